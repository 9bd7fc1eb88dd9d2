//! Which games are played: where each starts, and who plays it.

use std::ops::ControlFlow;

use sandtable_core::{Action, Bot, Catalog, Faction, Game, Journal, Level, Setup, Variant, What, scramble};
use serde_json::{Map, Value as Json, json};

use super::condition;
use super::firing::{count_firings, rules_of};
use super::record::{BotSeat, GameRecord, GameRecorder};
use super::seating::{dice_for_seats, draw_seats};
use crate::Line;
use crate::game::tell;

/// Where every game of a series starts.
#[derive(Clone)]
pub struct SeriesStart(pub(super) StartKind);

#[derive(Clone)]
pub(super) enum StartKind {
    Keys(Json, Option<Variant>),
    Game(Box<Journal>),
}

impl SeriesStart {
    /// From the keys of `new_game` or, if there is any other, of `position`. Without `seats`, each game draws its own.
    pub fn keys(keys: Json, variant: Option<Variant>) -> SeriesStart {
        SeriesStart(StartKind::Keys(keys, variant))
    }

    /// From a game as it stands, with the cards that no seat has seen shuffled afresh. Other `rulings`, `params`, a `patch` or a
    /// variant can be laid over one that rests at the start of a phase.
    pub fn game(
        journal: Journal,
        changes: &Map<String, Json>,
        variant: Option<Variant>,
    ) -> Result<SeriesStart, String> {
        if changes.is_empty() && variant.is_none() {
            return Ok(SeriesStart(StartKind::Game(Box::new(journal))));
        }
        let mut setup =
            journal.game().to_setup().map_err(|why| format!("the rules of that game cannot be changed: {why}"))?;
        for (key, change) in changes {
            if !["rulings", "patch", "params", "variant"].contains(&key.as_str()) {
                return Err(format!("a game that is under way has its own `{key}`"));
            }
            lay_over(&mut setup.keys[key], change);
        }
        if let Some(variant) = variant {
            setup = setup.with_variant(variant);
        }
        let journal = Journal::start(&setup).map_err(|faults| faults.to_string())?;
        Ok(SeriesStart(StartKind::Game(Box::new(journal))))
    }
}

/// Replaces `value` with `change`. If both are maps, the entries that `change` does not name are kept.
pub(crate) fn lay_over(value: &mut Json, change: &Json) {
    match (value, change) {
        (Json::Object(map), Json::Object(changes)) => {
            for (key, change) in changes {
                lay_over(map.entry(key).or_insert(Json::Null), change);
            }
        }
        (value, change) => *value = change.clone(),
    }
}

/// An endless numbered series of games.
#[derive(Clone)]
#[non_exhaustive]
pub struct Series {
    /// Where they start.
    pub start: SeriesStart,
    /// One level for all, or one for each seat in the order of the circles.
    pub bots: Vec<Level>,
    /// Another seed gives other games.
    pub seed: u64,
    /// How many factions a game draws, if none are named.
    pub players: usize,
    /// Whether each deal is played once for every seat, with the levels moved one seat on each time.
    pub rotate: bool,
    /// Whether each deal seats the named factions in a random order. Each takes its level of bot along.
    pub shuffle_seats: bool,
    /// A Rhai expression over a game's row. Only the games of which it is true are added up.
    pub condition: Option<String>,
    /// How many games each deal lasts, where that is set by another series with which this one keeps step.
    games_of_a_deal: Option<u32>,
}

/// The seed of one deal in a series: the series' seed in the upper half, and the deal's number in the lower. A seed
/// that does not fit in a half is scrambled over both, so that it shares no deals with a small one.
pub(crate) fn seed_in_series(series: u64, deal: u32) -> u64 {
    let first = if series <= u32::MAX.into() { series << u32::BITS } else { scramble(series) };
    first ^ u64::from(deal)
}

impl Series {
    /// The series of seed 0, drawing six factions where it must, with no rotation.
    pub fn new(start: SeriesStart, bots: Vec<Level>) -> Series {
        Series {
            start,
            bots,
            seed: 0,
            players: 6,
            rotate: false,
            shuffle_seats: false,
            condition: None,
            games_of_a_deal: None,
        }
    }

    /// Says what is wrong with the series, which is whatever is wrong with its first game.
    pub fn check(&self) -> Result<(), String> {
        self.first_game().map(drop)
    }

    /// The catalog of its games, by which their added factions and worlds are named.
    pub fn catalog(&self) -> Result<Catalog, String> {
        Ok(self.first_game()?.catalog().clone())
    }

    /// Its first game as it is dealt, if nothing is wrong with the series.
    pub(super) fn first_game(&self) -> Result<Game, String> {
        if !(2..=6).contains(&self.players) {
            return Err(format!("a game seats 2 to 6 factions, not {}", self.players));
        }
        if self.shuffle_seats && matches!(self.start.0, StartKind::Game(_)) {
            return Err("a game that is under way has its own seats, so they cannot be shuffled".into());
        }
        let game = self.deal(0)?;
        if let Some(condition) = &self.condition {
            condition::check(condition, &game)?;
        }
        match (self.bots.len(), game.seats().len()) {
            (levels, seats) if levels == 1 || levels == seats => Ok(game),
            (levels, seats) => Err(format!("name one level of bot, or one for each of {seats} seats, not {levels}")),
        }
    }

    /// Whether each of its games is that of the same number in another series.
    pub(super) fn has_same_games(&self, other: &Series) -> bool {
        let Series { start, bots, seed, players, rotate, shuffle_seats, condition, games_of_a_deal } = self;
        let same_variant =
            |one: Option<&Variant>, other: Option<&Variant>| one.map(Variant::source) == other.map(Variant::source);
        let same_start = match (&start.0, &other.start.0) {
            (StartKind::Keys(keys, variant), StartKind::Keys(other_keys, other_variant)) => {
                keys == other_keys && same_variant(variant.as_ref(), other_variant.as_ref())
            }
            (StartKind::Game(one), StartKind::Game(other)) => {
                one.game() == other.game() && same_variant(one.game().variant(), other.game().variant())
            }
            _ => false,
        };
        same_start
            && (bots, seed, players) == (&other.bots, &other.seed, &other.players)
            && (rotate, games_of_a_deal) == (&other.rotate, &other.games_of_a_deal)
            && (shuffle_seats, condition) == (&other.shuffle_seats, &other.condition)
    }

    /// How many games it takes for its levels to go round the table.
    fn round(&self) -> u32 {
        if self.rotate { self.bots.len().max(1) as u32 } else { 1 }
    }

    /// Copies of two series in which games with the same number have the same deal, even if only one of the series
    /// rotates its bots.
    pub(super) fn in_step(both: [&Series; 2]) -> Result<[Series; 2], String> {
        let [first, second] = both.map(Series::round);
        if first != second && first.min(second) > 1 {
            return Err(format!("bots cannot take {first} seats in turn in one set-up and {second} in the other"));
        }
        Ok(both.map(|series| Series { games_of_a_deal: Some(first.max(second)), ..series.clone() }))
    }

    pub(super) fn deal_of(&self, number: u32) -> u32 {
        number / self.games_of_a_deal.unwrap_or(self.round())
    }

    /// The seed of one game. Neighbouring series share none.
    fn seed_of(&self, number: u32) -> u64 {
        seed_in_series(self.seed, self.deal_of(number))
    }

    /// Whether it shuffles any seats. Factions that are drawn sit in a random order as it is.
    pub(super) fn is_shuffled(&self) -> bool {
        self.shuffle_seats && matches!(&self.start.0, StartKind::Keys(keys, _) if keys.get("seats").is_some())
    }

    /// Puts what is listed for the named factions in the order of a deal's circles. Lists of one length move alike.
    fn shuffle<T>(&self, by_faction: &mut [T], seed: u64) {
        if self.is_shuffled() {
            dice_for_seats(seed).shuffle(by_faction);
        }
    }

    fn setup(&self, keys: &Json, variant: Option<&Variant>, seed: u64) -> Result<Setup, String> {
        let mut names = keys.as_object().into_iter().flat_map(Map::keys);
        let is_position = names.any(|name| Setup::position_keys().contains(&name.as_str()));
        let mut keys = keys.clone();
        if let Some(keys) = keys.as_object_mut() {
            keys.insert("seed".into(), seed.into());
            if let Some(Json::Array(seats)) = keys.get_mut("seats") {
                self.shuffle(seats, seed);
            }
            if !keys.contains_key("seats") {
                let catalog = variant.map_or(Catalog::PRINTED, |variant| variant.catalog().clone());
                keys.insert("seats".into(), json!(draw_seats(self.players, &catalog, &mut dice_for_seats(seed))?));
            }
        }
        let setup = if is_position { Setup::position(keys) } else { Setup::new_game(keys) };
        Ok(match variant {
            Some(variant) => setup.with_variant(variant.clone()),
            None => setup,
        })
    }

    fn deal(&self, number: u32) -> Result<Game, String> {
        let seed = self.seed_of(number);
        match &self.start.0 {
            StartKind::Keys(keys, variant) => {
                Game::start(&self.setup(keys, variant.as_ref(), seed)?).map_err(|it| it.to_string())
            }
            StartKind::Game(journal) => Ok(journal.game().reseeded(seed)),
        }
    }

    /// The same deal, with a journal.
    fn deal_with_journal(&self, number: u32) -> Result<Journal, String> {
        let seed = self.seed_of(number);
        match &self.start.0 {
            StartKind::Keys(keys, variant) => {
                Journal::start(&self.setup(keys, variant.as_ref(), seed)?).map_err(|it| it.to_string())
            }
            StartKind::Game(journal) => Ok(journal.reseeded(seed)),
        }
    }

    /// The bots of one game: one level for all, or one for each seat in the order of the circles.
    pub fn levels_in(&self, number: u32) -> Vec<Level> {
        let mut levels = self.bots.clone();
        levels.rotate_right((number % self.round()) as usize);
        self.shuffle(&mut levels, self.seed_of(number));
        levels
    }

    fn seating(&self, game: &Game, number: u32) -> (Vec<BotSeat>, Bot) {
        let levels = self.levels_in(number).into_iter().cycle();
        let seats: Vec<_> =
            game.seats().into_iter().zip(levels).map(|(faction, bot)| BotSeat { faction, bot }).collect();
        let mut bot = Bot::new(Level::Easy, self.seed_of(number));
        for seat in &seats {
            bot = bot.with_level(seat.faction, seat.bot);
        }
        (seats, bot)
    }

    fn fault(&self, number: u32, fault: impl ToString) -> String {
        format!("game {number} of seed {} did not finish: {}", self.seed, fault.to_string())
    }

    /// Plays one game, unless `halt` stops it first.
    pub(super) fn play(&self, number: u32, halt: &dyn Fn() -> bool) -> Result<Option<GameRecord>, String> {
        // A game is large, so it is played where it was dealt.
        let mut dealt = self.deal(number);
        let played =
            dealt.as_mut().map_err(std::mem::take).and_then(|game| Ok((self.play_out(game, number, halt)?, &*game)));
        match played {
            // A halt stops a variant's functions too, and that is no fault of theirs.
            Err(_) if halt() => Ok(None),
            Err(fault) => Err(self.fault(number, fault)),
            Ok((None, _)) => Ok(None),
            Ok((Some(mut record), game)) => {
                if let Some(condition) = &self.condition {
                    record.is_kept = condition::is_met(condition, &record, game.catalog(), rules_of(game))?;
                }
                Ok(Some(record))
            }
        }
    }

    fn play_out(&self, game: &mut Game, number: u32, halt: &dyn Fn() -> bool) -> Result<Option<GameRecord>, String> {
        let _catalog = game.catalog().in_force();
        let (seats, mut bot) = self.seating(game, number);
        let mut recorder = GameRecorder::new(number, self.deal_of(number), seats, game);
        let has_rules = rules_of(game).next().is_some();
        let mut answers = Vec::new();
        let watch = |game: &Game, seat: Faction, action: &Action| {
            recorder.watch(game, action);
            if has_rules {
                answers.push((seat, action.clone()));
            }
            if halt() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        // To count what a variant's rules did, every pass has to be given again too.
        let actions = if has_rules { bot.play_watched(game, watch) } else { bot.play_skimmed(game, watch) };
        let Some(mut record) = recorder.finish(game, actions.map_err(|stall| stall.to_string())?) else {
            return Ok(None);
        };
        if has_rules {
            let start = self.deal_with_journal(number)?;
            // What happened before a position or a saved game is no part of these games.
            let counts_setup = start.has_history() && matches!(self.start.0, StartKind::Keys(..));
            record.rules = count_firings(&start, counts_setup, &answers)?;
        }
        Ok(Some(record))
    }

    /// Plays one game again with a journal, handing on each line of its transcript. It stops where a fault arises.
    pub fn replay(&self, number: u32, mut transcript: impl FnMut(Line)) -> Result<Journal, String> {
        self.check()?;
        let mut journal = self.deal_with_journal(number)?;
        let _catalog = journal.game().catalog().in_force();
        let mut game = journal.game().clone();
        let mut answers = Vec::new();
        let (_, mut bot) = self.seating(&game, number);
        let ending = bot.play_watched(&mut game, |_, seat, action| {
            answers.push((seat, action.clone()));
            ControlFlow::Continue(())
        });
        for (seat, action) in answers {
            if journal.act(seat, &action).is_err() {
                break;
            }
        }
        for passage in tell(journal.events(), false) {
            if !matches!(passage.event.what, What::Passed { .. }) {
                transcript(Line::telling(passage));
            }
        }
        ending.map(|_| journal).map_err(|stall| self.fault(number, stall))
    }
}
