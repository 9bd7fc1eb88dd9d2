//! `simulate` and `compare`, and asking one bot for one action.

use std::ops::Range;
use std::rc::Rc;

use rhai::Map;
use sandtable_core::{Action, Bot, Level, Setup, nearest};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{named, thrown, to_json};
use super::values::{Field, describe};
use crate::host::{Fallible, Stage};
use crate::simulation::{Comparison, Run, Series, Start, Summary, compare, lay_over, simulate};
use crate::table::Table;

/// The keys of `simulate` besides those of a game.
const KEYS: [&str; 6] = ["games", "first_game", "bots", "players", "rotate", "from"];

const SUMMARY: &[Field<Summary>] = &[
    ("simulation.games", "How many games were played.", |it| json!(it.games)),
    ("simulation.bots", "The levels that played them.", |it| json!(it.bots)),
    ("simulation.actions", "Their actions, not counting passed windows.", |it| json!(it.actions)),
    ("simulation.wins", "Faction to games won. A shared win counts for each winner.", |it| json!(it.wins)),
    (
        "simulation.factions",
        "Faction to its share of wins: .count, .of, .rate, and the 95% interval .low and .high.",
        |it| json!(it.factions),
    ),
    ("simulation.levels", "Level of bot to its share of wins.", |it| json!(it.levels)),
    ("simulation.victories", "The rule of each way of winning to its share of games.", |it| json!(it.victories)),
    ("simulation.turns", "The length of a game: .mean, .low and .high.", |it| json!(it.turns)),
    ("simulation.endings", "How many games ended in each turn, from the first.", |it| json!(it.endings)),
    ("simulation.battles", "The battles in a game: .mean, .low and .high.", |it| json!(it.battles)),
    ("simulation.homeworld_battles", "The share of games with a battle on a world.", |it| json!(it.homeworld_battles)),
    (
        "simulation.worlds",
        "World to .games, the share of time .low, and the mean .invasions, .occupations and .battles.",
        |it| json!(it.worlds),
    ),
];

const COMPARISON: &[Field<Comparison>] = &[
    ("comparison.games", "How many pairs of games were played.", |it| json!(it.games)),
    ("comparison.changed", "The share of pairs whose two games went differently.", |it| json!(it.changed)),
    (
        "comparison.factions",
        "Faction to its rates of winning .first and .second, their .difference, and its 95% interval .low and .high.",
        |it| json!(it.factions),
    ),
    ("comparison.victories", "The same for each way of winning.", |it| json!(it.victories)),
    ("comparison.homeworld_battles", "The same for games with a battle on a world.", |it| json!(it.homeworld_battles)),
    ("comparison.turns", "The change in a game's length: .mean, .low and .high.", |it| json!(it.turns)),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "simulate(#{ games, bots, ... })",
            "Has bots play whole games on every core, and prints as tables. It takes the keys of new_game or position, \
             or a game in `from`; also `first_game`, `players` and `rotate`.",
        )
        .call(with!(stage, |keys: Map| {
            let (series, games) = Request::new(keys)?.read(&stage)?;
            within_limits(&stage, games, |run| simulate(&series, run, |_| {}))
        }));
    describe(registry, stage, "simulation", SUMMARY);
    registry
        .entry(
            "compare(#{ games, bots, ... }, #{ ... })",
            "Plays each game twice on one seed: with the keys of simulate, then with the second map laid over them.",
        )
        .call(with!(stage, |keys: Map, changes: Map| {
            let request = Request::new(keys)?;
            let ((first, games), (second, _)) =
                (request.clone().read(&stage)?, request.changed(Request::new(changes)?)?.read(&stage)?);
            within_limits(&stage, games, |run| compare([&first, &second], run, |_, _| {}))
        }));
    describe(registry, stage, "comparison", COMPARISON);
    registry
        .entry("comparison.first", "The first set-up's games, as simulate gives them.")
        .get(|it: &mut Comparison| Ok(it.first.clone()));
    registry.entry("comparison.second", "The second's.").get(|it: &mut Comparison| Ok(it.second.clone()));
    registry
        .entry(
            "g.suggest(seat, [level])",
            "The action that a bot would take for a seat that is awaited. By default it is a hard one.",
        )
        .call(|table: Table, seat: &str| suggest(&table, seat, Level::Hard))
        .call(|table: Table, seat: &str, level: &str| suggest(&table, seat, named(level)?));
}

/// What `simulate` is given.
#[derive(Clone)]
struct Request {
    from: Option<Table>,
    keys: Json,
}

impl Request {
    fn new(mut keys: Map) -> Fallible<Request> {
        let is_known =
            |key: &str| KEYS.iter().chain(Setup::GAME_KEYS).chain(Setup::POSITION_KEYS).any(|known| *known == key);
        if let Some((key, near)) =
            keys.keys().filter(|key| !is_known(key)).find_map(|key| Some((key, nearest(key, KEYS)?)))
        {
            return Err(format!("unknown key {key:?}; did you mean {near:?}?").into());
        }
        let from =
            keys.remove("from").map(|game| game.try_cast::<Table>().ok_or("from: expected a game")).transpose()?;
        Ok(Request { from, keys: to_json(&keys.into())? })
    }

    fn changed(mut self, changes: Request) -> Fallible<Request> {
        if let Some(key) = ["games", "first_game", "seed"].into_iter().find(|key| changes.keys.get(key).is_some()) {
            return Err(format!("both set-ups play the same games, so `{key}` belongs in the first map").into());
        }
        lay_over(&mut self.keys, &changes.keys);
        Ok(Request { from: changes.from.or(self.from), ..self })
    }

    fn take<T: DeserializeOwned>(&mut self, key: &str, wanted: &str) -> Fallible<Option<T>> {
        let json = self.keys.as_object_mut().and_then(|keys| keys.remove(key)).unwrap_or_default();
        Ok(Option::deserialize(&json).map_err(|_| format!("{key}: expected {wanted}, not {json}"))?)
    }

    fn read(mut self, stage: &Stage) -> Fallible<(Series, Range<u32>)> {
        let whole = "a whole number, 0 or more";
        let (games, first) = (self.take("games", whole)?.unwrap_or(1000), self.take("first_game", whole)?.unwrap_or(0));
        let last = u32::checked_add(first, games)
            .filter(|_| games > 0)
            .ok_or("play at least 1 game, numbered below 4294967295")?;
        let (seed, players, rotate) =
            (self.take("seed", whole)?, self.take("players", whole)?, self.take("rotate", "true or false")?);
        if players.is_some() && (self.from.is_some() || self.keys.get("seats").is_some()) {
            return Err("`players` is for games that draw their seats".into());
        }
        if self.keys["bots"].is_string() {
            self.keys["bots"] = json!([self.keys["bots"]]);
        }
        let bots: Option<Vec<String>> = self.take("bots", "a level, or a list with one for each seat")?;
        let bots = bots.map_or(Ok(vec![Level::Medium]), |levels| levels.iter().map(|level| named(level)).collect())?;

        let variant = stage.amend(&mut self.keys)?;
        let start = match (self.from, self.keys) {
            (Some(table), Json::Object(changes)) => Start::game(table.journal().clone(), &changes, variant)?,
            (_, keys) => Start::keys(keys, variant),
        };
        let mut series = Series::new(start, bots);
        (series.seed, series.rotate) = (seed.unwrap_or(0), rotate.unwrap_or(false));
        series.players = players.unwrap_or(series.players);
        Ok((series, first..last))
    }
}

/// A script never goes on with part of the games that it asked for.
fn within_limits<T>(stage: &Stage, games: Range<u32>, play: impl FnOnce(&Run) -> Result<T, String>) -> Fallible<T> {
    let alarm = stage.budget.alarm();
    let result = play(&Run { halt: &alarm, ..Run::of(games) });
    stage.budget.check()?;
    thrown(result)
}

fn suggest(table: &Table, seat: &str, level: Level) -> Fallible<Action> {
    let (seat, journal) = (named(seat)?, table.journal());
    let game = journal.game();
    match game.awaited().contains(seat) {
        true => Ok(Bot::new(level, game.version()).choose(&game.view(seat))),
        false => Err(format!("the game is not waiting for {seat}; g.prompts says for whom").into()),
    }
}
