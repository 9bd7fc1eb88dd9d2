//! `simulate` and `compare`, which have bots play whole games.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rhai::Map;
use sandtable_core::Level;
use serde_json::{Value as Json, json};

use super::bot_keys::{self, WHOLE, take, take_levels};
use super::convert::{thrown, to_json};
use super::registry::RecordField;
use super::{OfGame, Registry};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext, alarm};
use crate::lab::LabNews;
use crate::simulation::{Baseline, Batch, Comparison, Series, SeriesStart, SeriesSummary, lay_over, simulate};

/// The keys of `simulate` besides those of a game.
const KEYS: [&str; 8] = ["games", "first_game", "bots", "players", "rotate", "shuffle_seats", "where", "from"];

const SUMMARY: &[RecordField<SeriesSummary>] = &[
    ("simulation.games", "How many games the figures are for. With `where`, those are the games that met it.", |it| {
        json!(it.games)
    }),
    ("simulation.played", "How many games were played.", |it| json!(it.played)),
    ("simulation.kept", "With `where`, the numbers of the games that met it, and otherwise `()`.", |it| json!(it.kept)),
    ("simulation.bots", "The levels that played them.", |it| json!(it.bots)),
    ("simulation.actions", "Their actions, not counting passed windows.", |it| json!(it.actions)),
    ("simulation.wins", "Faction to games won. A shared win counts for each winner.", |it| json!(it.wins)),
    (
        "simulation.factions",
        "Faction to its share of wins, out of the games that it played. A share has `.count`, `.of`, `.rate`, \
         and the 95% interval `.low` and `.high`.",
        |it| json!(it.factions),
    ),
    ("simulation.levels", "Level of bot to its share of wins, out of the seats that it took.", |it| json!(it.levels)),
    ("simulation.victories", "The rule of each way of winning to its share of games.", |it| json!(it.victories)),
    ("simulation.turns", "The last turn of a game: its `.mean`, and the 95% interval `.low` and `.high`.", |it| {
        json!(it.turns)
    }),
    ("simulation.endings", "How many games ended in each turn, from the first.", |it| json!(it.endings)),
    ("simulation.battles", "The battles in a game: `.mean`, `.low` and `.high`.", |it| json!(it.battles)),
    ("simulation.homeworld_battles", "The share of games with a battle on a world.", |it| json!(it.homeworld_battles)),
    (
        "simulation.worlds",
        "World to its `.games`, the share of phases that it began `.low`, and its mean `.invasions`, \
         `.occupations` and `.battles`.",
        |it| json!(it.worlds),
    ),
    (
        "simulation.homebrew",
        "Each rule of the variant to the `.games` that had it, the share in which it `.fired`, its `.wins`, and its mean \
         `.times`, `.spice`, `.cards`, `.leaders`, and forces `.moved`, `.killed` and `.revived`. Unless it is \
         `.fully_counted`, it may have done more, and `.fired` and `.times` are `()` in place of 0.",
        |it| json!(it.homebrew),
    ),
];

const COMPARISON: &[RecordField<Comparison>] = &[
    ("comparison.games", "How many pairs of games were played.", |it| json!(it.games)),
    ("comparison.changed", "The share of pairs whose two games went differently.", |it| json!(it.changed)),
    (
        "comparison.factions",
        "Faction to its rates of winning `.first` and `.second`, their `.difference`, and the 95% interval of \
         that, `.low` and `.high`.",
        |it| json!(it.factions),
    ),
    ("comparison.victories", "The same for each way of winning.", |it| json!(it.victories)),
    ("comparison.homeworld_battles", "The same for games with a battle on a world.", |it| json!(it.homeworld_battles)),
    ("comparison.turns", "The change in a game's length: `.mean`, `.low` and `.high`.", |it| json!(it.turns)),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "simulate(#{ games, bots, ... })",
            "Has bots play whole games on every core. It takes `games`, `seed`, `first_game`, `bots`, `rotate`, \
             `shuffle_seats`, `players` and the condition `where`; and the keys of `new_game` or `position`, or a game \
             in `from`. The result, a `simulation`, prints as tables.",
        )
        .call(with!(context, |keys: Map| {
            let (series, games) = SimulationRequest::new(keys)?.read(&context)?;
            let count = context.progress("games", games.len());
            let summary = within_limits(&context, games, |batch| simulate(&series, batch, |_| count()))?;
            let summary = held(summary);
            summary.read(|summary| context.show(|| LabNews::Simulated(summary)));
            Fallible::Ok(summary)
        }));
    registry.record_of_game(context, "simulation", SUMMARY);
    let baseline = RefCell::new(Baseline::default());
    registry
        .entry(
            "compare(#{ games, bots, ... }, #{ ... })",
            "Plays each game twice on one seed: with the keys of `simulate`, and then with the second map laid over \
             them. The result, a `comparison`, prints as tables.",
        )
        .call(with!(context, |keys: Map, changes: Map| {
            let request = SimulationRequest::new(keys)?;
            let (first, games) = request.clone().read(&context)?;
            let (second, _) = request.changed(SimulationRequest::new(changes)?)?.read(&context)?;
            let count = context.progress("pairs of games", games.len());
            let play = |batch: &Batch| baseline.borrow_mut().compare([&first, &second], batch, |_, _| count());
            let comparison = within_limits(&context, games, play)?;
            let comparison = OfGame { catalog: comparison.first.catalog.clone(), value: comparison };
            comparison.read(|comparison| context.show(|| LabNews::Compared(comparison)));
            Fallible::Ok(comparison)
        }));
    registry.record_of_game(context, "comparison", COMPARISON);
    registry
        .entry("comparison.first", "The games of the first set-up, as a `simulation`.")
        .get(|it: &mut OfGame<Comparison>| Ok(held(it.value.first.clone())));
    registry
        .entry("comparison.second", "Those of the second.")
        .get(|it: &mut OfGame<Comparison>| Ok(held(it.value.second.clone())));
}

fn held(summary: SeriesSummary) -> OfGame<SeriesSummary> {
    OfGame { catalog: summary.catalog.clone(), value: summary }
}

/// What `simulate` is given.
#[derive(Clone)]
struct SimulationRequest {
    from: Option<GameHandle>,
    keys: Json,
}

impl SimulationRequest {
    fn new(mut keys: Map) -> Fallible<SimulationRequest> {
        bot_keys::check(&keys, &KEYS)?;
        if keys.get("where").is_some_and(|condition| condition.is_fnptr()) {
            return Err("where: write the condition as text, as in `where: \"turns <= 2\"`".into());
        }
        let from =
            keys.remove("from").map(|game| game.try_cast::<GameHandle>().ok_or("from: expected a game")).transpose()?;
        Ok(SimulationRequest { from, keys: to_json(&keys.into())? })
    }

    fn changed(mut self, changes: SimulationRequest) -> Fallible<SimulationRequest> {
        if let Some(key) = ["games", "first_game", "seed"].into_iter().find(|key| changes.keys.get(key).is_some()) {
            return Err(format!("both set-ups play the same games, so `{key}` belongs in the first map").into());
        }
        lay_over(&mut self.keys, &changes.keys);
        Ok(SimulationRequest { from: changes.from.or(self.from), ..self })
    }

    fn read(mut self, context: &ScriptContext) -> Fallible<(Series, Range<u32>)> {
        let keys = &mut self.keys;
        let games = take(keys, "games", WHOLE)?.unwrap_or(1000);
        let first = take(keys, "first_game", WHOLE)?.unwrap_or(0);
        let last = match u32::checked_add(first, games) {
            Some(last) if games > 0 => last,
            _ => return Err("play at least 1 game, numbered below 4294967295".into()),
        };
        let seed = take(keys, "seed", WHOLE)?;
        let players = take(keys, "players", WHOLE)?;
        let rotate = take(keys, "rotate", "true or false")?;
        let shuffle_seats = take(keys, "shuffle_seats", "true or false")?;
        let condition = take(keys, "where", "a condition as text, such as \"turns <= 2\"")?;
        if players.is_some() && (self.from.is_some() || keys.get("seats").is_some()) {
            return Err("`players` is for games that draw their seats".into());
        }
        let bots = take_levels(keys)?.unwrap_or(vec![Level::Medium]);

        let variant = context.amend(&mut self.keys)?;
        if let Some(variant) = &variant {
            context.meet(Some(variant), variant.catalog());
        }
        let start = match (self.from, self.keys) {
            (Some(handle), Json::Object(changes)) => SeriesStart::game(handle.journal().clone(), &changes, variant)?,
            (_, keys) => SeriesStart::keys(keys, variant),
        };
        let mut series = Series::new(start, bots);
        series.seed = seed.unwrap_or(0);
        series.rotate = rotate.unwrap_or(false);
        series.shuffle_seats = shuffle_seats.unwrap_or(false);
        series.condition = condition;
        series.players = players.unwrap_or(series.players);
        Ok((series, first..last))
    }
}

/// Plays the games. If a limit cuts them short that is an error, so that a script never goes on with only some.
fn within_limits<T>(
    context: &ScriptContext,
    games: Range<u32>,
    play: impl FnOnce(&Batch) -> Result<T, String>,
) -> Fallible<T> {
    let play = || play(&Batch { halt: &|| alarm::reason_to_stop().is_some(), ..Batch::of(games) });
    let result = context.for_many_games(play);
    context.budget.check()?;
    thrown(result)
}
