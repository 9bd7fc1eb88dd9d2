//! One game of a check.

use std::cell::RefCell;
use std::collections::BTreeMap;

use sandtable_core::{Dice, Game, Journal, Verb};

use super::Check;
use super::breach::{Breach, BreachKind, engine_invariants};
use super::firing::RuleShowing;
use super::invariant::OwnInvariant;
use super::panics::catching;
use super::passive::finish_phase;
use super::random::{PlayedMove, RandomMover};
use super::trial::{FailedGame, Trial};
use super::unlimited::{choice_taken, use_up};
use crate::simulation::seed_in_series;
use crate::variant::tally::{self, FunctionTally};

/// How many uses of one choice in a game are tried again and again. What is picked may decide whether it runs out.
const USES_REPEATED: usize = 3;

/// What one game has shown.
pub(super) struct CheckedGame {
    pub(super) is_made_up: bool,
    pub(super) is_cut_short: bool,
    pub(super) failures: Vec<FailedGame>,
    /// One for each of the variant's rules, or none if the game could not start.
    pub(super) rules: Vec<RuleShowing>,
    /// Whether each invariant held, if it had a say.
    pub(super) invariants: Vec<Option<bool>>,
}

impl Check {
    pub(super) fn play(&self, number: u32, invariants: &[OwnInvariant], halt: &dyn Fn() -> bool) -> CheckedGame {
        let dice = &mut Dice::new(seed_in_series(self.seed, number));
        let is_fit = |journal: &Journal| invariants.iter().all(|it| !matches!(it.judge(journal), Some(Err(_))));
        let start = self.random.draw(dice, &is_fit);
        let mut mover = RandomMover::new(dice).leaning_to(&self.random.favourites);

        // Calls are counted only in silent play. For the sake of `why`, a journal also calls rules that are not in force.
        let calls = RefCell::new(FunctionTally::new());
        let first = catching(|| tally::keeping(&mut calls.borrow_mut(), || Game::start(&start.setup).ok()));
        let mut player = |game: &Game, _: &[PlayedMove]| {
            tally::keeping(&mut calls.borrow_mut(), || mover.choose(game)).filter(|_| !halt())
        };
        let mut held = vec![None; invariants.len()];
        let mut uses = BTreeMap::new();
        let mut inspect = |before: &Game, journal: &Journal, moves: &[PlayedMove]| {
            if moves_nothing(before, moves) {
                return Vec::new();
            }
            if let Some(played) = moves.last().filter(|_| !self.rules.is_empty()) {
                tally::keeping(&mut calls.borrow_mut(), || drop(before.clone().act(played.seat, &played.action)));
            }
            let mut breaches = Vec::from_iter(engine_invariants(journal.game()).err());
            if let Some(played) = moves.last()
                && let Some(rule) = choice_taken(before, played)
            {
                let times = uses.entry(rule).or_insert(0);
                *times += 1;
                if *times <= USES_REPEATED {
                    breaches.extend(use_up(journal.game(), played).err());
                }
            }
            for (invariant, held) in invariants.iter().zip(&mut held).filter(|(_, held)| **held != Some(false)) {
                let Some(verdict) = invariant.judge(journal) else { continue };
                *held = Some(verdict.is_ok());
                breaches.extend(verdict.err());
            }
            breaches
        };
        let record = Trial { start: &start, plays_on: true }.run(&mut player, &mut inspect);
        for echo in record.failures.iter().filter(|failure| failure.breach.is_an_echo()) {
            count_effects(echo, &mut calls.borrow_mut());
        }

        let showings = |game: Game| self.rules.iter().map(|it| it.showing(&game, &record, &calls.borrow())).collect();
        let rules = first.ok().flatten().map(showings).unwrap_or_default();
        CheckedGame {
            is_made_up: start.is_made_up,
            is_cut_short: record.is_cut_short,
            failures: record.failures,
            rules,
            invariants: held,
        }
    }
}

/// An action whose effects never end is refused and leaves no log, but the rules that called for them have fired.
fn count_effects(echo: &FailedGame, calls: &mut FunctionTally) {
    let mut games = echo.games();
    let is_at_a_move = games.len() == echo.moves.len();
    tally::keeping_every_effect(calls, &mut || match (games.pop(), echo.moves.last()) {
        (Some(mut game), Some(played)) if is_at_a_move => drop(game.act(played.seat, &played.action)),
        (Some(game), _) => drop(finish_phase(&game)),
        (None, _) => drop(Game::start(&echo.start.setup)),
    });
}

/// Shrinks a failure, asking only the invariant that it is about.
pub(super) fn shrink(failure: &FailedGame, invariant: Option<&OwnInvariant>, halt: &dyn Fn() -> bool) -> FailedGame {
    let mut inspect = |before: &Game, journal: &Journal, moves: &[PlayedMove]| -> Vec<Breach> {
        match invariant {
            _ if moves_nothing(before, moves) => Vec::new(),
            _ if failure.breach.kind == BreachKind::Unlimited => {
                let choice = moves.last().filter(|played| choice_taken(before, played).is_some());
                choice.and_then(|played| use_up(journal.game(), played).err()).into_iter().collect()
            }
            Some(invariant) => invariant.judge(journal).and_then(Result::err).into_iter().collect(),
            None => engine_invariants(journal.game()).err().into_iter().collect(),
        }
    };
    failure.shrunk(&mut inspect, halt)
}

/// Most answers pass a window that stays open for other seats.
fn moves_nothing(before: &Game, moves: &[PlayedMove]) -> bool {
    let is_pass = moves.last().is_some_and(|played| played.action.verb() == Verb::Pass);
    is_pass && before.is_at_window() && before.awaited().len() > 1
}
