//! Shrinks a failure: starts it later, then drops moves and keys for as long as the same claim is still breached.

use sandtable_core::{Game, Journal};
use serde_json::Value as Json;

use super::breach::Breach;
use super::panics::catching;
use super::passive::{Clock, clock};
use super::random::{PlayedMove, RandomStart};
use super::replay::{Cue, replay};
use super::trial::{FailedGame, Inspector, Trial};
use crate::lab::prune;

/// The most actions to spend on shrinking one failure.
const BUDGET: usize = 300_000;

/// Keys that a random position has and few failures need. To drop them together saves many attempts.
const USUAL_KEYS: [&str; 10] =
    ["seats", "variant", "mode", "modules", "turn", "phase", "forces", "spice", "hands", "dead_leaders"];

struct FailureShrinker<'a, 'i> {
    best: FailedGame,
    cues: Vec<Cue>,
    /// From when the last move was played to where it led. Nothing earlier needs inspecting.
    watched: (Clock, Clock),
    spent: usize,
    inspect: &'a mut Inspector<'i>,
    halt: &'a dyn Fn() -> bool,
}

impl FailedGame {
    /// The same failure in a game from which no one move or key can be taken, or the best so far if `halt` says so.
    #[must_use]
    pub fn shrunk(&self, inspect: &mut Inspector, halt: &dyn Fn() -> bool) -> Self {
        let games = self.games();
        let Some(last) = games.last() else { return self.with_fewest_keys(inspect) };
        let _catalog = last.catalog().in_force();
        let cues: Vec<_> = games.iter().zip(&self.moves).map(|(game, played)| Cue::new(game, played)).collect();
        let watched = (cues.last().map_or(clock(last), |cue| cue.clock), clock(last));
        let mut shrinker = FailureShrinker { best: self.clone(), cues, watched, spent: 0, inspect, halt };
        if self.start.is_given {
            shrinker.drop_passes();
            while shrinker.drop_moves() | shrinker.simplify_moves() {}
        } else {
            shrinker.start_later(&games);
            shrinker.drop_passes();
            shrinker.drop_moves();
            shrinker.drop_unusual_keys();
            while shrinker.drop_keys() | shrinker.drop_moves() | shrinker.simplify_moves() {}
            shrinker.drop_turn();
            shrinker.simplify_forces();
        }
        shrinker.best
    }

    /// Whether the very same moves breach the same claim under this inspector.
    pub fn recurs(&self, inspect: &mut Inspector) -> bool {
        let trial = Trial { start: &self.start, plays_on: false };
        let record = trial.run(&mut |_, past| self.moves.get(past.len()).cloned(), inspect);
        record.failures.iter().any(|failure| self.breach.is_a_case_of(&failure.breach))
    }

    /// Shrinks a game that fails as it starts.
    fn with_fewest_keys(&self, inspect: &mut Inspector) -> Self {
        let mut best = self.clone();
        prune(self.start.setup.keys.clone(), |keys| {
            let smaller = FailedGame { start: self.start.with_keys(keys.clone()), ..self.clone() };
            let fails = !self.start.is_given && keeps_pinned(&self.start, keys) && smaller.recurs(inspect);
            if fails {
                best = smaller;
            }
            fails
        });
        best
    }

    /// The game before each move, and after the last unless that one goes wrong.
    pub(super) fn games(&self) -> Vec<Game> {
        let first = catching(|| Game::start(&self.start.setup).ok()).ok().flatten();
        let mut moves = self.moves.iter();
        let next = |game: &Game| {
            let played = moves.next()?;
            let mut game = game.clone();
            catching(|| game.act(played.seat, &played.action)).ok()?.ok().map(|()| game)
        };
        std::iter::successors(first, next).collect()
    }
}

fn keeps_pinned(start: &RandomStart, keys: &Json) -> bool {
    start.pinned.iter().all(|key| keys.get(key) == start.setup.keys.get(key))
}

impl FailureShrinker<'_, '_> {
    /// Keeps this start and these cues if they fail in the same way, within so many actions.
    fn attempt(&mut self, start: &RandomStart, cues: Vec<Cue>, most_actions: usize) -> bool {
        if self.spent > BUDGET || (self.halt)() {
            return false;
        }
        let (from, end) = self.watched;
        let must_start_sound = !self.best.moves.is_empty();
        let mut inspect = |before: &Game, journal: &Journal, moves: &[PlayedMove]| {
            if !moves.is_empty() && clock(journal.game()) < from {
                return Vec::new();
            }
            let breaches = (self.inspect)(before, journal, moves);
            if moves.is_empty() && must_start_sound && !breaches.is_empty() {
                return vec![Breach::new("play is what goes wrong", "the position is wrong already")];
            }
            breaches
        };
        let record = {
            let mut next = replay(&cues, end);
            // A stall shows only when one more move is tried.
            let mut player = |game: &Game, past: &[PlayedMove]| next(game).filter(|_| past.len() <= most_actions);
            Trial { start, plays_on: false }.run(&mut player, &mut inspect)
        };
        self.spent += record.moves.len() + 1;
        let is_same = |it: &FailedGame| self.best.breach.is_a_case_of(&it.breach) && it.moves.len() <= most_actions;
        // A halt makes a variant's functions fail, which is not the failure that is wanted.
        let Some(failure) = record.failures.into_iter().find(is_same).filter(|_| !(self.halt)()) else { return false };
        self.best = failure;
        self.cues = cues;
        true
    }

    fn attempt_cues(&mut self, cues: Vec<Cue>) -> bool {
        self.attempt(&self.best.start.clone(), cues, usize::MAX)
    }

    /// Without `turn` or `phase` the game may well get there, but only by a longer way.
    fn attempt_keys(&mut self, keys: &Json) -> bool {
        let start = self.best.start.with_keys(keys.clone());
        keeps_pinned(&self.best.start, keys) && self.attempt(&start, self.cues.clone(), self.best.moves.len())
    }

    /// Replaces the past with a position, at the latest start of a phase that will do.
    fn start_later(&mut self, games: &[Game]) {
        for (index, pair) in games.windows(2).enumerate().rev() {
            if clock(&pair[0]) == clock(&pair[1]) || (self.halt)() {
                continue;
            }
            let Some(start) = self.best.start.resumed_at(&pair[1]) else { continue };
            if self.attempt(&start, self.cues[index + 1..].to_vec(), usize::MAX) {
                return;
            }
        }
    }

    /// Passes are given by default, so they are needed only to make a move wait.
    fn drop_passes(&mut self) {
        self.attempt_cues(self.cues.iter().filter(|cue| !cue.is_pass()).cloned().collect());
    }

    /// Drops runs of moves, the longest and latest first.
    fn drop_moves(&mut self) -> bool {
        let count = self.cues.len();
        for length in std::iter::successors(Some(count), |length| Some(length / 2)).take_while(|length| *length > 0) {
            for from in (0..self.cues.len()).step_by(length).rev() {
                let rest = self.cues.get(from + length..).unwrap_or_default();
                self.attempt_cues([&self.cues[..from], rest].concat());
            }
        }
        self.cues.len() < count
    }

    fn simplify_moves(&mut self) -> bool {
        let mut has_changed = false;
        for index in 0..self.cues.len() {
            has_changed |= self.cues[index].simpler().into_iter().any(|simpler| {
                let mut cues = self.cues.clone();
                cues[index] = simpler;
                self.attempt(&self.best.start.clone(), cues, self.best.moves.len())
            });
        }
        has_changed
    }

    fn drop_unusual_keys(&mut self) {
        let mut keys = self.best.start.setup.keys.clone();
        if let Some(keys) = keys.as_object_mut() {
            keys.retain(|key, _| USUAL_KEYS.contains(&key.as_str()) || self.best.start.pinned.contains(key));
        }
        self.attempt_keys(&keys);
    }

    /// Moves the whole game to the turn that a position has if it names none.
    fn drop_turn(&mut self) {
        let mut keys = self.best.start.setup.keys.clone();
        let Some(turn) = keys.as_object_mut().and_then(|keys| keys.shift_remove("turn")?.as_u64()) else { return };
        let start = self.best.start.with_keys(keys);
        let Ok(Ok(game)) = catching(|| Game::start(&start.setup)) else { return };
        let Some(turns) = (turn as u8).checked_sub(game.turn()) else { return };
        let watched = self.watched;
        for (turn, _) in [&mut self.watched.0, &mut self.watched.1] {
            *turn = turn.saturating_sub(turns);
        }
        let cues = self.cues.iter().map(|cue| cue.earlier_by(turns)).collect();
        if !self.attempt(&start, cues, self.best.moves.len()) {
            self.watched = watched;
        }
    }

    /// Writes each group of forces as a plain number where that will do, and as 1 where that will.
    fn simplify_forces(&mut self) {
        let forces = self.best.start.setup.keys["forces"].clone();
        for (faction, groups) in forces.as_object().into_iter().flatten() {
            for (place, group) in groups.as_object().into_iter().flatten() {
                let total: u64 = group.as_object().into_iter().flatten().filter_map(|(_, count)| count.as_u64()).sum();
                for count in [1, total].into_iter().filter(|count| *count > 0 && group != count) {
                    let mut keys = self.best.start.setup.keys.clone();
                    keys["forces"][faction][place] = count.into();
                    if self.attempt_keys(&keys) {
                        break;
                    }
                }
            }
        }
    }

    fn drop_keys(&mut self) -> bool {
        prune(self.best.start.setup.keys.clone(), |keys| self.attempt_keys(keys))
    }
}
