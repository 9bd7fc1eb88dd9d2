//! Asking a script's goal about each game that a search comes to.
//!
//! A search keeps no log, which makes it many times quicker. Most goals need none. One that does is caught as it first
//! reads the past, and the search then begins again, giving it each game with its log.

use std::cell::{Cell, RefCell};

use sandtable_core::search::{LineFinding, LineSearch, SeatAction};
use sandtable_core::{Game, Journal};

use super::{SearchPatience, journal_after};
use crate::host::{ScriptContext, alarm};
use crate::output::ScriptError;

/// Notes whether a script has asked how a game came about, and not only how it stands.
#[derive(Default)]
pub(crate) struct PastWatch {
    was_read: Cell<bool>,
    /// A world is read as one map, which has its past claims whether or not they are wanted.
    minds_claims: Cell<bool>,
}

impl PastWatch {
    pub(crate) fn note_reading(&self) {
        self.was_read.set(true);
    }

    pub(crate) fn note_claims(&self) {
        self.was_read.update(|was_read| was_read || self.minds_claims.get());
    }
}

/// Says whether a game meets a goal.
type JournalTest<'a> = &'a dyn Fn(Journal) -> Result<bool, ScriptError>;

/// Runs a search, and leaves it saying whether the goal reads the past.
pub(crate) fn seek(
    context: &ScriptContext,
    search: &mut LineSearch,
    start: &Journal,
    test: JournalTest,
    patience: &mut SearchPatience,
) -> Result<LineFinding, ScriptError> {
    context.past.minds_claims.set(context.mentions("claims"));
    let outer_reading = context.past.was_read.take();
    let mut finding = seek_once(context, search, start, test, patience);
    if context.past.was_read.get() {
        search.reads_the_past = true;
        finding = seek_once(context, search, start, test, patience);
    }
    context.past.was_read.update(|was_read| was_read || outer_reading);
    finding
}

fn seek_once(
    context: &ScriptContext,
    search: &LineSearch,
    start: &Journal,
    test: JournalTest,
    patience: &mut SearchPatience,
) -> Result<LineFinding, ScriptError> {
    let mut past = search.reads_the_past.then(|| FollowingJournal::new(start));
    let failure = RefCell::new(None);
    let lacks_the_past = || !search.reads_the_past && context.past.was_read.get();
    let mut is_met = |game: &Game, answers: &[SeatAction]| {
        let journal = match &mut past {
            Some(past) => past.after(answers),
            None => Ok(start.beginning_at(game.clone())),
        };
        journal.map_err(ScriptError::new).and_then(test).unwrap_or_else(|error| {
            failure.replace(Some(error));
            false
        })
    };
    let mut goes_on = |searched| failure.borrow().is_none() && !lacks_the_past() && patience.lasts(searched);
    let finding = search.run(start.game(), &mut is_met, &mut goes_on);
    match (finding, failure.take()) {
        (Ok(finding), None) => Ok(finding),
        // Ctrl-C or the limit on time makes the goal fail too, and what was found before that still holds.
        (Ok(mut finding), Some(_)) if alarm::reason_to_stop().is_some() => {
            finding.is_complete = false;
            Ok(finding)
        }
        (_, Some(error)) => Err(error),
        (Err(stall), None) => Err(ScriptError::new(format!("in one of the lines that were tried, {stall}"))),
    }
}

/// A journal that follows a search from line to line, and plays again only where they differ.
struct FollowingJournal {
    journal: Journal,
    answers: Vec<SeatAction>,
    /// How many answers had been given at the start of each of its steps of undo.
    steps: Vec<usize>,
}

impl FollowingJournal {
    fn new(start: &Journal) -> FollowingJournal {
        FollowingJournal { journal: start.clone(), answers: Vec::new(), steps: Vec::new() }
    }

    fn after(&mut self, answers: &[SeatAction]) -> Result<Journal, String> {
        let shared = self.answers.iter().zip(answers).take_while(|(old, new)| old == new).count();
        while let Some(before) = self.steps.pop_if(|_| self.answers.len() > shared) {
            self.journal.undo();
            self.answers.truncate(before);
        }
        let rest = &answers[self.answers.len()..];
        if !rest.is_empty() {
            self.journal = journal_after(&self.journal, rest)?;
            self.steps.push(self.answers.len());
            self.answers.extend_from_slice(rest);
        }
        Ok(self.journal.clone())
    }
}
