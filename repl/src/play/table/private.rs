//! A table that one process keeps to itself, as the REPL does with its game.

use std::path::Path;

use sandtable_core::Journal;
use sandtable_play::BotSeats;
use sandtable_scripting::Limits;

use super::database::TableChange;
use super::{OpenedTable, TableAccess, TableFile, naming};
use crate::Error;

/// Its file stays locked until it is dropped or the process ends, however that ends.
pub(crate) struct PrivateTable(OpenedTable);

impl PrivateTable {
    pub(crate) fn new(path: &Path, limits: Limits, journal: Journal) -> Result<PrivateTable, Error> {
        TableFile::create(path, TableAccess::Sole, limits, journal, BotSeats::new()).map(PrivateTable)
    }

    /// The table in a file, unless it has no game or another process has it.
    pub(crate) fn abandoned(path: &Path, limits: Limits) -> Result<Option<PrivateTable>, Error> {
        Ok(TableFile::open(path, TableAccess::Sole, limits)?.map(PrivateTable))
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.0.journal
    }

    /// Makes the table hold `journal`, whether that has gone on from its game, gone back, or is another altogether.
    pub(crate) fn replace(&mut self, journal: Journal) -> Result<(), Error> {
        let OpenedTable { file, journal: stored, .. } = &mut self.0;
        let shared = journal.steps_shared_with(stored);
        let dropped = stored.steps() - shared;
        if dropped == 0 && journal.steps() == shared {
            return Ok(());
        }
        // A loaded journal's first step stands for many rows, so the rows to keep are counted back from the last.
        let kept = if shared == 0 { 0 } else { file.revision.steps - u32::try_from(dropped)? };
        let change = TableChange { from: file.revision, kept, journal: &journal, shared, actions: &[] };
        if file.write(&change)?.is_none() {
            return Err(naming(&file.path, &"another process changed it".into()));
        }
        *stored = journal;
        Ok(())
    }

    /// Deletes its file.
    pub(crate) fn remove(self) -> Result<(), Error> {
        let TableFile { database, path, .. } = self.0.file;
        drop(database);
        super::remove(&path)
    }
}
