//! Plays one game, and inspects it after every action.

use std::collections::BTreeSet;

use sandtable_core::{Catalog, Event, Game, Journal, Phase, Rule, SetupFaults, Watchdog, What};

use super::breach::{Breach, BreachKind};
use super::panics::catching;
use super::passive::{self, clock, finish_phase};
use super::random::{PlayedMove, RandomStart};

/// Each time that a phase has taken so many more answers, a copy of the game is played to see whether it can end.
const LONG_PHASE: usize = 100;

/// Chooses the next move from the game and the moves so far. The trial is over when it has none.
pub type TrialPlayer<'a> = dyn FnMut(&Game, &[PlayedMove]) -> Option<PlayedMove> + 'a;

/// Is shown the game before the last move, the journal after it, and all the moves. At the start there are none.
pub type Inspector<'a> = dyn FnMut(&Game, &Journal, &[PlayedMove]) -> Vec<Breach> + 'a;

/// A game up to the point at which it went wrong.
#[derive(Clone)]
pub struct FailedGame {
    /// What went wrong.
    pub breach: Breach,
    pub(super) start: RandomStart,
    pub(super) moves: Vec<PlayedMove>,
}

impl FailedGame {
    /// The catalog by which its moves are read.
    pub fn catalog(&self) -> Catalog {
        self.start.variant.as_ref().map_or(Catalog::PRINTED, |variant| variant.catalog().clone())
    }
}

/// How one game went.
#[derive(Default)]
pub struct TrialRecord {
    /// What was played, passes included.
    pub moves: Vec<PlayedMove>,
    /// Every rule that applied.
    pub rules: BTreeSet<Rule>,
    /// The rules whose compulsory choice was skipped, since it had no legal answer.
    pub(super) skipped: BTreeSet<Rule>,
    /// The first breach of each claim.
    pub failures: Vec<FailedGame>,
    /// Whether the last of them ended the game.
    pub(super) is_cut_short: bool,
}

/// One game to play.
pub struct Trial<'a> {
    /// Where it starts.
    pub start: &'a RandomStart,
    /// Whether to play on after a breach that does not stop the game, so that it hides no other.
    pub plays_on: bool,
}

impl Trial<'_> {
    /// A panic, a stall, a loop or a fault in a variant's function is a breach, whatever `inspect` says.
    pub fn run(&self, player: &mut TrialPlayer, inspect: &mut Inspector) -> TrialRecord {
        let mut record = TrialRecord::default();
        if let Err(breach) = catching(|| self.play(&mut record, player, inspect)).flatten() {
            record.is_cut_short = true;
            self.keep(breach, &mut record);
        }
        record
    }

    fn play(&self, record: &mut TrialRecord, player: &mut TrialPlayer, inspect: &mut Inspector) -> Result<(), Breach> {
        let mut journal = Journal::start(&self.start.setup).map_err(|faults| refused_start(self.start, &faults))?;
        let _catalog = journal.game().catalog().in_force();
        let mut before = journal.game().clone();
        let mut watchdog = Watchdog::default();
        let mut answers_in_phase = 0;
        loop {
            let game = journal.game();
            record.rules.extend(journal.rules_just_applied());
            for breach in inspect(&before, &journal, &record.moves) {
                if !self.plays_on || breach.kind == BreachKind::Engine {
                    return Err(breach);
                }
                self.keep(breach, record);
            }
            self.look_for_a_loop(game, answers_in_phase, record)?;

            let Some(played) = player(game, &record.moves) else {
                record.skipped.extend(journal.events().filter(|event| tells_of_a_skip(event)).map(|event| event.rule));
                return Ok(());
            };
            watchdog.watch(game, played.seat, &played.action).map_err(passive::endless)?;
            before = game.clone();
            record.moves.push(played.clone());
            if let Err(refusal) = journal.act(played.seat, &played.action) {
                let breach = passive::refused(&before, &refusal);
                if breach.kind == BreachKind::Stall {
                    record.moves.pop();
                }
                return Err(breach);
            }
            answers_in_phase = if clock(&before) == clock(journal.game()) { answers_in_phase + 1 } else { 0 };
        }
    }

    /// Random plans soon lose a war that careful ones would keep going, so every Battle phase is looked into.
    fn look_for_a_loop(&self, game: &Game, answers_in_phase: usize, record: &mut TrialRecord) -> Result<(), Breach> {
        let is_long = answers_in_phase > 0 && answers_in_phase.is_multiple_of(LONG_PHASE);
        let has_looped = record.failures.iter().any(|failure| failure.breach.kind == BreachKind::Loop);
        let begins_battles = answers_in_phase == 0 && game.phase() == Phase::Battle && !has_looped;
        if game.variant().is_none() || !(is_long || begins_battles) {
            return Ok(());
        }
        match finish_phase(game) {
            Err(breach) if is_long || !self.plays_on => Err(breach),
            Err(breach) => {
                self.keep(breach, record);
                Ok(())
            }
            Ok(()) => Ok(()),
        }
    }

    fn keep(&self, breach: Breach, record: &mut TrialRecord) {
        if !record.failures.iter().any(|known| breach.is_a_case_of(&known.breach)) {
            record.failures.push(FailedGame { breach, start: self.start.clone(), moves: record.moves.clone() });
        }
    }
}

/// Whether an event says that a compulsory choice had no legal answer.
pub(crate) fn tells_of_a_skip(event: &Event) -> bool {
    matches!(&event.what, What::Told { text, .. } if text.contains(" has no way to do what "))
}

/// Why a game cannot start. One of a variant's functions may have failed in setup.
pub(super) fn refused_start(start: &RandomStart, faults: &SetupFaults) -> Breach {
    let of_function = |fault: &String| {
        let (id, words) = fault.split_once(": ")?;
        let rule = start.variant.as_ref()?.rules().find(|rule| rule.id() == id)?;
        Some(Breach::of_function(rule, words))
    };
    let of_keys = || Breach::new("the game can start", faults.to_string());
    faults.faults().iter().find_map(of_function).unwrap_or_else(of_keys)
}
