//! A store that all the sessions of one game share, and that writes their actions through once for each request.
//!
//! A person's move is followed by dozens of the bots', and a write waits for the disk.

use std::cell::RefCell;
use std::rc::Rc;

use sandtable_core::{Action, Faction, Journal};
use sandtable_play::{StoreError, StoredGame, TableStore};

#[derive(Clone)]
pub(super) struct PendingStore(Rc<RefCell<Unwritten>>);

struct Unwritten {
    store: Box<dyn TableStore>,
    stored: StoredGame,
    /// The stored game with the actions made. Its version is a count of our own, which only ever rises.
    live: StoredGame,
    actions: Vec<(Faction, Action)>,
}

const PLAYED_ELSEWHERE: &str = "this game was played on from somewhere else at the same moment, so look at it again";

impl PendingStore {
    pub(super) fn new(store: Box<dyn TableStore>, stored: StoredGame) -> PendingStore {
        let live = StoredGame { version: 0, journal: stored.journal.clone() };
        PendingStore(Rc::new(RefCell::new(Unwritten { store, stored, live, actions: Vec::new() })))
    }

    pub(super) fn live(&self) -> StoredGame {
        self.0.borrow().live.clone()
    }

    pub(super) fn version(&self) -> u32 {
        self.0.borrow().live.version
    }

    /// Takes in what another program has stored, and returns whether there was any.
    pub(super) fn catch_up(&self) -> Result<bool, StoreError> {
        let own = &mut *self.0.borrow_mut();
        let Some(newer) = own.store.read_newer(&own.stored)? else { return Ok(false) };
        own.advance(&newer.journal);
        own.stored = newer;
        Ok(true)
    }

    /// After a failure the sessions are ahead of the store, and must be dropped.
    pub(super) fn write_through(&self) -> Result<(), StoreError> {
        let own = &mut *self.0.borrow_mut();
        if !own.actions.is_empty() {
            let version = own.store.append(own.stored.version, &own.live.journal, &own.actions)?;
            own.stored = StoredGame { version: version.ok_or(PLAYED_ELSEWHERE)?, journal: own.live.journal.clone() };
            own.actions.clear();
        }
        Ok(())
    }
}

impl Unwritten {
    fn advance(&mut self, journal: &Journal) -> u32 {
        self.live = StoredGame { version: self.live.version.wrapping_add(1), journal: journal.clone() };
        self.live.version
    }
}

impl TableStore for PendingStore {
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, StoreError> {
        Ok((self.version() != known.version).then(|| self.live()))
    }

    fn append(
        &mut self,
        from: u32,
        journal: &Journal,
        actions: &[(Faction, Action)],
    ) -> Result<Option<u32>, StoreError> {
        let own = &mut *self.0.borrow_mut();
        if from != own.live.version {
            return Ok(None);
        }
        own.actions.extend_from_slice(actions);
        Ok(Some(own.advance(journal)))
    }

    fn rewind(&mut self, from: u32, journal: &Journal, dropped: usize) -> Result<Option<u32>, StoreError> {
        if from != self.version() {
            return Ok(None);
        }
        self.write_through()?;
        let own = &mut *self.0.borrow_mut();
        let Some(version) = own.store.rewind(own.stored.version, journal, dropped)? else { return Ok(None) };
        own.stored = StoredGame { version, journal: journal.clone() };
        Ok(Some(own.advance(journal)))
    }
}
