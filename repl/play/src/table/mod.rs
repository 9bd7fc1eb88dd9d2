//! A table: a stored game that several sessions may share.
//!
//! Each session holds the game as it last read it. It writes only by compare-and-swap on the table's version, so
//! whatever it worked out from an older game is dropped, and nothing is done twice.

mod automatic;
mod store;
mod unstored;

use std::collections::BTreeMap;
use std::{error, fmt};

use sandtable_core::{Action, Endless, Event, Faction, Game, Journal, Level, Refusal};

use crate::StoreError;

pub(crate) use automatic::may_pass_for;
pub use store::{MemoryTableStore, StoredGame, TableStore};
use unstored::UnstoredActions;

/// The seats that bots play, each with its level. People play the others.
pub type BotSeats = BTreeMap<Faction, Level>;

/// One user's hold on a table: the game as it was last read, and the store that keeps it.
///
/// A [`PlaySession`](crate::PlaySession) sits people down at one. A program can also use it directly:
///
/// ```
/// use sandtable_core::{Faction, Journal, Level, Setup};
/// use sandtable_play::{BotSeats, MemoryTableStore, SharedTable};
///
/// let setup = Setup::new_game_of([Faction::Atreides, Faction::Harkonnen]).with_seed(1);
/// let store = MemoryTableStore::new(Journal::start(&setup)?);
/// let bots = BotSeats::from([(Faction::Harkonnen, Level::Easy)]);
/// let mut table = SharedTable::new(store.clone(), store.game(), bots);
///
/// table.carry_on()?;
/// assert!(table.game().awaited().contains(Faction::Atreides));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SharedTable<S> {
    store: S,
    bots: BotSeats,
    known: StoredGame,
    /// The number of the journal's events, kept so that finding the latest never takes a pass over them all.
    event_count: usize,
    has_company: bool,
}

/// What became of an action that was submitted to a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    /// It is done and stored.
    Stored,
    /// Another session stored something first, so it was not done.
    Stale,
    /// The rules forbid it.
    Refused(Refusal),
}

/// Why play at a table cannot go on.
#[derive(Debug)]
#[non_exhaustive]
pub enum TableError {
    /// Its store cannot be read or written.
    Store(StoreError),
    /// A variant keeps a phase from ever ending.
    Endless(Endless),
    /// An automatic answer was refused, as when a variant's function fails.
    Stuck {
        /// The seat that the answer was for.
        seat: Faction,
        /// Why it was refused.
        refusal: Refusal,
    },
}

impl<S: TableStore> SharedTable<S> {
    /// Joins the table in `store`. `known` is the game that was just read from it or put in it.
    pub fn new(store: S, known: StoredGame, bots: BotSeats) -> Self {
        let event_count = known.journal.events().count();
        SharedTable { store, bots, known, event_count, has_company: false }
    }

    /// The game and its past, with every seat's secrets.
    pub fn journal(&self) -> &Journal {
        &self.known.journal
    }

    /// The game, with every seat's secrets.
    pub fn game(&self) -> &Game {
        self.known.journal.game()
    }

    /// The version of the table that was last read or written.
    pub fn version(&self) -> u32 {
        self.known.version
    }

    /// The seats that bots play.
    pub fn bots(&self) -> &BotSeats {
        &self.bots
    }

    /// The seats that people play.
    pub fn people(&self) -> Vec<Faction> {
        self.game().seats().into_iter().filter(|seat| !self.bots.contains_key(seat)).collect()
    }

    /// Whether another session has stored anything since this one joined.
    pub fn has_company(&self) -> bool {
        self.has_company
    }

    /// Catches up with what other sessions have stored.
    pub fn refresh(&mut self) -> Result<(), TableError> {
        self.game().catalog().leave_in_force();
        if let Some(newer) = self.store.read_newer(&self.known).map_err(TableError::Store)? {
            self.event_count = newer.journal.events().count();
            self.known = newer;
            self.has_company = true;
        }
        Ok(())
    }

    /// Does an action and stores it, provided that the table has not moved on since it was last read.
    pub fn submit(&mut self, seat: Faction, action: &Action) -> Result<Submission, TableError> {
        let mut unstored = UnstoredActions::on(self);
        if let Err(refusal) = unstored.act(seat, action.clone()) {
            return Ok(Submission::Refused(refusal));
        }
        Ok(if unstored.store()? { Submission::Stored } else { Submission::Stale })
    }

    /// Goes back to when the journal had this many steps, and stores that. It says whether it could, which it cannot if
    /// another session has stored anything since.
    pub(crate) fn take_back(&mut self, steps: usize) -> Result<bool, TableError> {
        let mut journal = self.journal().clone();
        while journal.steps() > steps && journal.undo() {}
        let dropped = self.journal().steps() - journal.steps();
        let rewound = self.store.rewind(self.known.version, &journal, dropped).map_err(TableError::Store)?;
        let Some(version) = rewound else { return Ok(false) };
        self.event_count = journal.events().count();
        self.known = StoredGame { version, journal };
        Ok(true)
    }

    pub(crate) fn event_count(&self) -> usize {
        self.event_count
    }

    /// The events after the first `seen`, oldest first.
    pub(crate) fn events_after(&self, seen: usize) -> Vec<&Event> {
        let mut events: Vec<_> = self.journal().events().rev().take(self.event_count.saturating_sub(seen)).collect();
        events.reverse();
        events
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TableError::Store(error) => error.fmt(f),
            TableError::Endless(endless) => write!(f, "the game cannot go on: {endless}"),
            TableError::Stuck { seat, refusal } => write!(f, "the game cannot go on for {seat}: {refusal}"),
        }
    }
}

impl error::Error for TableError {}
