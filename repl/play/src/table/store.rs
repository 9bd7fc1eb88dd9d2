//! Where a table's game is kept.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sandtable_core::{Action, Faction, Journal};

use crate::StoreError;

/// A table's game as it stood at one version.
#[derive(Clone)]
pub struct StoredGame {
    /// It starts at 0 and only ever rises, by one for each action and each undo.
    pub version: u32,
    /// The game and its past.
    pub journal: Journal,
}

/// Storage for one table, which other sessions may be writing to as well. [`MemoryTableStore`] is the simplest.
pub trait TableStore {
    /// The game as it is now stored, unless it is still at the version of `known`.
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, StoreError>;

    /// Stores `journal`, which is the game of version `from` with `actions` done to it, and returns the new version.
    ///
    /// If the table is no longer at `from`, it stores nothing and returns `None`. The check and the write must be one
    /// step that no other writer can come between.
    fn append(
        &mut self,
        from: u32,
        journal: &Journal,
        actions: &[(Faction, Action)],
    ) -> Result<Option<u32>, StoreError>;

    /// Stores `journal`, which is the game of version `from` without its last `dropped` steps, on the same terms.
    fn rewind(&mut self, from: u32, journal: &Journal, dropped: usize) -> Result<Option<u32>, StoreError>;
}

impl<S: TableStore + ?Sized> TableStore for Box<S> {
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, StoreError> {
        (**self).read_newer(known)
    }

    fn append(
        &mut self,
        from: u32,
        journal: &Journal,
        actions: &[(Faction, Action)],
    ) -> Result<Option<u32>, StoreError> {
        (**self).append(from, journal, actions)
    }

    fn rewind(&mut self, from: u32, journal: &Journal, dropped: usize) -> Result<Option<u32>, StoreError> {
        (**self).rewind(from, journal, dropped)
    }
}

/// A table that lasts only as long as the program. Its clones are the same table, so several sessions can share it.
///
/// ```
/// use sandtable_core::{Action, Faction, Journal, Setup};
/// use sandtable_play::{BotSeats, MemoryTableStore, SharedTable};
///
/// let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]);
/// let store = MemoryTableStore::new(Journal::start(&setup)?);
/// let mut here = SharedTable::new(store.clone(), store.game(), BotSeats::new());
/// let mut there = SharedTable::new(store.clone(), store.game(), BotSeats::new());
///
/// here.submit(Faction::Atreides, &Action::pass())?;
/// there.refresh()?;
/// assert_eq!(there.version(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct MemoryTableStore(Arc<Mutex<StoredGame>>);

impl MemoryTableStore {
    /// A new table that holds this game.
    pub fn new(journal: Journal) -> MemoryTableStore {
        MemoryTableStore(Arc::new(Mutex::new(StoredGame { version: 0, journal })))
    }

    /// The game as it is now stored.
    pub fn game(&self) -> StoredGame {
        self.lock().clone()
    }

    fn swap(&self, from: u32, journal: &Journal, rise: usize) -> Result<Option<u32>, StoreError> {
        let mut stored = self.lock();
        if stored.version != from {
            return Ok(None);
        }
        let version = from.checked_add(u32::try_from(rise)?).ok_or("the table's version is too high")?;
        *stored = StoredGame { version, journal: journal.clone() };
        Ok(Some(version))
    }

    /// The game is only ever replaced whole, so it is sound even after a panic elsewhere.
    fn lock(&self) -> MutexGuard<'_, StoredGame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl TableStore for MemoryTableStore {
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, StoreError> {
        let stored = self.lock();
        Ok((stored.version != known.version).then(|| stored.clone()))
    }

    fn append(
        &mut self,
        from: u32,
        journal: &Journal,
        actions: &[(Faction, Action)],
    ) -> Result<Option<u32>, StoreError> {
        self.swap(from, journal, actions.len())
    }

    fn rewind(&mut self, from: u32, journal: &Journal, _: usize) -> Result<Option<u32>, StoreError> {
        self.swap(from, journal, 1)
    }
}
