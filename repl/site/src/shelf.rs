//! Games and progress in the browser's storage. That can only be read between requests, so the worker hands in the
//! record that a request will need.
//!
//! A game's record is three lines: its version, its bots as JSON, and its save.

use std::cell::RefCell;
use std::collections::BTreeMap;

use sandtable_core::{Action, Faction, Journal};
use sandtable_play::{BotSeats, PackProgress, ProgressStore, StoreError, StoredGame, TableStore};
use sandtable_scripting::{Limits, load_save};
use sandtable_workbench::{Shelf, ShelvedTable, TableId};

const PROGRESS: &str = "progress";

thread_local! {
    static RECORDS: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

pub(crate) fn restore(key: &str, record: &str) {
    RECORDS.with_borrow_mut(|records| records.insert(key.into(), record.into()));
}

fn record(key: &str) -> Option<String> {
    RECORDS.with_borrow(|records| records.get(key).cloned())
}

fn keep(key: &str, record: &str) {
    restore(key, record);
    crate::keep(key.as_ptr(), key.len(), record.as_ptr(), record.len());
}

pub(crate) struct BrowserShelf;

impl Shelf for BrowserShelf {
    fn create_table(&mut self, id: TableId, journal: Journal, bots: BotSeats) -> Result<(), StoreError> {
        BrowserTable { id, bots }.write(0, &journal).map(drop)
    }

    fn open_table(&mut self, id: TableId) -> Result<ShelvedTable, StoreError> {
        let (version, bots, save) = BrowserTable::read(id)?;
        let game = StoredGame { version, journal: load_save(&save, Limits::default())? };
        // A bot may play a faction that only this game has, so the game is read first.
        let bots: BotSeats = serde_json::from_str(&bots)?;
        Ok(ShelvedTable { store: Box::new(BrowserTable { id, bots: bots.clone() }), game, bots })
    }

    fn stops(&mut self, id: TableId) -> Result<Option<String>, StoreError> {
        Ok(record(&format!("{id}.stops")))
    }

    fn keep_stops(&mut self, id: TableId, stops: &str) -> Result<(), StoreError> {
        keep(&format!("{id}.stops"), stops);
        Ok(())
    }

    fn progress(&mut self) -> Box<dyn ProgressStore> {
        Box::new(BrowserShelf)
    }

    fn random(&mut self) -> Result<u64, StoreError> {
        Ok(crate::random())
    }
}

fn all_progress() -> Result<BTreeMap<String, PackProgress>, StoreError> {
    Ok(record(PROGRESS).map(|text| serde_json::from_str(&text)).transpose()?.unwrap_or_default())
}

impl ProgressStore for BrowserShelf {
    fn read(&mut self, pack: &str) -> Result<PackProgress, StoreError> {
        Ok(all_progress()?.remove(pack).unwrap_or_default())
    }

    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError> {
        let mut packs = all_progress()?;
        change(packs.entry(pack.into()).or_default());
        keep(PROGRESS, &serde_json::to_string(&packs)?);
        self.read(pack)
    }
}

/// The worker refuses to store a record over one that another tab has changed, so a write here need not compare.
struct BrowserTable {
    id: TableId,
    bots: BotSeats,
}

impl BrowserTable {
    fn read(id: TableId) -> Result<(u32, String, String), StoreError> {
        let record = record(&id.to_string()).ok_or("this game is not kept in this browser.")?;
        let lines: Vec<_> = record.splitn(3, '\n').collect();
        let [version, bots, save] = lines[..] else { return Err("this game's record is damaged.".into()) };
        Ok((version.parse()?, bots.into(), save.into()))
    }

    fn write(&self, version: u32, journal: &Journal) -> Result<Option<u32>, StoreError> {
        keep(
            &self.id.to_string(),
            &format!("{version}\n{}\n{}", serde_json::to_string(&self.bots)?, journal.to_json()),
        );
        Ok(Some(version))
    }
}

impl TableStore for BrowserTable {
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, StoreError> {
        let (version, _, save) = BrowserTable::read(self.id)?;
        if version == known.version {
            return Ok(None);
        }
        Ok(Some(StoredGame { version, journal: load_save(&save, Limits::default())? }))
    }

    fn append(&mut self, from: u32, journal: &Journal, _: &[(Faction, Action)]) -> Result<Option<u32>, StoreError> {
        self.write(from.wrapping_add(1), journal)
    }

    fn rewind(&mut self, from: u32, journal: &Journal, _: usize) -> Result<Option<u32>, StoreError> {
        self.write(from.wrapping_add(1), journal)
    }
}
