//! Shrinks a failure: starts it later, then drops moves and keys for as long as the same claim is still breached.

use sandtable_core::Game;
use sandtable_scripting::lab::prune;

use super::replay::{Clock, Cue, clock, replay};
use super::trial::{Probes, Trial};
use super::{Failure, catching};
use crate::random::Start;

/// The most actions to spend on shrinking one failure.
const BUDGET: usize = 300_000;

struct Shrinker {
    best: Failure,
    cues: Vec<Cue>,
    /// From when the last move was played to where it led. Nothing earlier needs checking.
    watched: (Clock, Clock),
    spent: usize,
}

impl Failure {
    /// The same failure in a game from which no one move or key can be taken.
    #[must_use]
    pub fn shrunk(&self) -> Self {
        let games = self.games();
        let cues: Vec<_> = games.iter().zip(&self.moves).map(|(game, played)| Cue::new(game, played)).collect();
        let end = games.last().map_or((0, Default::default()), clock);
        let watched = (cues.last().map_or(end, |cue| cue.clock), end);
        let mut shrinker = Shrinker { best: self.clone(), cues, watched, spent: 0 };
        shrinker.start_later(&games);
        // In a smaller game the same refusal might be right, so from here a stall must be one that no default ends.
        shrinker.cues.retain(|cue| cue.refusal.is_none());
        shrinker.drop_passes();
        shrinker.drop_probes();
        while shrinker.drop_moves() | shrinker.drop_keys() {}
        shrinker.best
    }

    /// The game before each move, and after the last unless that one goes wrong.
    pub(super) fn games(&self) -> Vec<Game> {
        let first = catching(|| Game::start(&self.start.setup()).ok()).ok().flatten();
        let mut moves = self.moves.iter();
        let next = |game: &Game| {
            let (mut game, played) = (game.clone(), moves.next()?);
            catching(|| game.act(played.seat, &played.action)).ok()?.ok().map(|()| game)
        };
        std::iter::successors(first, next).collect()
    }
}

impl Shrinker {
    /// Keeps this start and these cues if they fail in the same way.
    fn attempt(&mut self, start: &Start, cues: Vec<Cue>) -> bool {
        self.attempt_within(start, cues, usize::MAX)
    }

    /// The same, if they do so within so many actions.
    fn attempt_within(&mut self, start: &Start, cues: Vec<Cue>, most_actions: usize) -> bool {
        if self.spent > BUDGET {
            return false;
        }
        let (Failure { seed, property, probe, breach, .. }, (from, end)) = (&self.best, self.watched);
        let trial = Trial { seed: *seed, start, properties: property.as_slice(), probes: Probes::Fixed(probe) };
        let catch = trial.run(replay(&cues, end), |game| clock(game) >= from);
        self.spent += catch.actions + 1;
        let is_same = |failure: &Failure| failure.breach.claim == breach.claim && failure.moves.len() <= most_actions;
        let Some(failure) = catch.failure.filter(is_same) else { return false };
        (self.best, self.cues) = (failure, cues);
        true
    }

    /// Replaces the past with a position, at the latest start of a phase that will do.
    fn start_later(&mut self, games: &[Game]) {
        for (index, pair) in games.windows(2).enumerate().take(self.cues.len().saturating_sub(1)).rev() {
            let start = (clock(&pair[0]) != clock(&pair[1])).then(|| self.best.start.resumed_at(&pair[1])).flatten();
            if start.is_some_and(|start| self.attempt(&start, self.cues[index + 1..].to_vec())) {
                return;
            }
        }
    }

    /// Passes are given by default, so they are needed only to make a move wait.
    fn drop_passes(&mut self) {
        self.attempt(&self.best.start.clone(), self.cues.iter().filter(|cue| !cue.is_pass()).cloned().collect());
    }

    /// Leaves only what has to be tried, which is all the evidence that a panic has.
    fn drop_probes(&mut self) {
        for index in (0..self.best.probe.moves.len()).rev() {
            let tried = self.best.probe.moves.remove(index);
            if !self.attempt(&self.best.start.clone(), self.cues.clone()) {
                self.best.probe.moves.insert(index, tried);
            }
        }
    }

    /// Drops runs of moves, the longest and latest first.
    fn drop_moves(&mut self) -> bool {
        let (start, count) = (self.best.start.clone(), self.cues.len());
        for length in std::iter::successors(Some(count), |length| Some(length / 2)).take_while(|length| *length > 0) {
            for from in (0..self.cues.len()).step_by(length).rev() {
                let rest = self.cues.get(from + length..).unwrap_or_default();
                self.attempt(&start, [&self.cues[..from], rest].concat());
            }
        }
        self.cues.len() < count
    }

    /// Without `turn` or `phase` the game may well get there, but only by a longer way.
    fn drop_keys(&mut self) -> bool {
        prune(self.best.start.keys.clone(), |keys| {
            let start = Start { keys: keys.clone(), ..self.best.start };
            self.attempt_within(&start, self.cues.clone(), self.best.moves.len())
        })
    }
}
