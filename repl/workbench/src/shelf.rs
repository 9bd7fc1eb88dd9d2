//! Where a workbench keeps what must outlast it.

use std::collections::HashMap;

use sandtable_core::{Journal, scramble};
use sandtable_play::{
    BotSeats, MemoryProgressStore, MemoryTableStore, ProgressStore, StoreError, StoredGame, TableStore,
};

use crate::TableId;

/// The files of `sandtable web`, or the browser's storage.
pub trait Shelf {
    /// Keeps a new game under a name that is not yet in use.
    fn create_table(&mut self, id: TableId, journal: Journal, bots: BotSeats) -> Result<(), StoreError>;

    /// A game that was created earlier, perhaps by another workbench.
    fn open_table(&mut self, id: TableId) -> Result<ShelvedTable, StoreError>;

    /// What `keep_stops` was last given for a game.
    fn stops(&mut self, id: TableId) -> Result<Option<String>, StoreError>;

    /// Keeps a line of text beside a game, which says where its players want to be asked.
    fn keep_stops(&mut self, id: TableId, stops: &str) -> Result<(), StoreError>;

    /// Where the learner's progress is kept.
    fn progress(&mut self) -> Box<dyn ProgressStore>;

    /// A number that no player can guess.
    fn random(&mut self) -> Result<u64, StoreError>;
}

/// A game as it was found, and the store that takes its further actions.
pub struct ShelvedTable {
    /// Where it is kept.
    pub store: Box<dyn TableStore>,
    /// What the store holds now.
    pub game: StoredGame,
    /// The seats that bots play.
    pub bots: BotSeats,
}

/// A shelf for tests. It keeps nothing for long, and its numbers are the same in every run.
#[derive(Default)]
pub struct MemoryShelf {
    stops: HashMap<TableId, String>,
    tables: HashMap<TableId, (MemoryTableStore, BotSeats)>,
    last_number: u64,
}

impl MemoryShelf {
    /// One whose numbers follow from this seed.
    pub fn seeded(seed: u64) -> MemoryShelf {
        MemoryShelf { last_number: seed << u32::BITS, ..MemoryShelf::default() }
    }
}

impl Shelf for MemoryShelf {
    fn create_table(&mut self, id: TableId, journal: Journal, bots: BotSeats) -> Result<(), StoreError> {
        self.tables.insert(id, (MemoryTableStore::new(journal), bots));
        Ok(())
    }

    fn open_table(&mut self, id: TableId) -> Result<ShelvedTable, StoreError> {
        let (store, bots) = self.tables.get(&id).ok_or("there is no such game")?;
        Ok(ShelvedTable { store: Box::new(store.clone()), game: store.game(), bots: bots.clone() })
    }

    fn stops(&mut self, id: TableId) -> Result<Option<String>, StoreError> {
        Ok(self.stops.get(&id).cloned())
    }

    fn keep_stops(&mut self, id: TableId, stops: &str) -> Result<(), StoreError> {
        self.stops.insert(id, stops.into());
        Ok(())
    }

    fn progress(&mut self) -> Box<dyn ProgressStore> {
        Box::new(MemoryProgressStore::default())
    }

    fn random(&mut self) -> Result<u64, StoreError> {
        self.last_number += 1;
        Ok(scramble(self.last_number))
    }
}
