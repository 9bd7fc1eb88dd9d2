//! A table in a file, which several processes may share.

mod database;
mod private;

use std::fs;
use std::path::{Path, PathBuf};

use sandtable_core::{Action, Faction, Journal};
use sandtable_play::{BotSeats, SharedTable, StoredGame, TableStore};
use sandtable_scripting::{Limits, load_save_in_parts};
use sandtable_workbench::ShelvedTable;

use crate::Error;

pub(crate) use database::TableAccess;
use database::{TableChange, TableDatabase, TableRevision};
pub(crate) use private::PrivateTable;

/// The game in a table's file. Reading it writes nothing.
pub(crate) fn read_table(path: &Path, limits: Limits) -> Result<Journal, Error> {
    Ok(TableFile::existing(path, limits)?.journal)
}

/// Deletes a table's file, which must be closed.
pub(crate) fn remove(path: &Path) -> Result<(), Error> {
    fs::remove_file(path).map_err(|error| format!("cannot remove {}: {error}", path.display()).into())
}

/// An open file that has a game.
pub(crate) struct TableFile {
    database: TableDatabase,
    path: PathBuf,
    limits: Limits,
    /// The revision that this process last read or wrote.
    revision: TableRevision,
}

/// A file, with what it held when it was opened.
pub(crate) struct OpenedTable {
    file: TableFile,
    journal: Journal,
    bots: BotSeats,
}

impl OpenedTable {
    pub(crate) fn into_shelved(self) -> ShelvedTable {
        let game = StoredGame { version: self.file.revision.version, journal: self.journal };
        ShelvedTable { store: Box::new(self.file), game, bots: self.bots }
    }

    pub(crate) fn into_shared(self) -> SharedTable<Box<dyn TableStore>> {
        let ShelvedTable { store, game, bots } = self.into_shelved();
        SharedTable::new(store, game, bots)
    }
}

impl TableFile {
    /// The table in a file, if there is a file and it has a game yet. With sole access, there is also none if another
    /// process has it.
    pub(crate) fn open(path: &Path, access: TableAccess, limits: Limits) -> Result<Option<OpenedTable>, Error> {
        if !path.exists() {
            return Ok(None);
        }
        let open = || {
            let mut database = TableDatabase::open(path, access)?;
            if database.has_game()? { TableFile::read(database, path, limits).map(Some) } else { Ok(None) }
        };
        match open() {
            Err(error) if access == TableAccess::Sole && database::is_locked(&error) => Ok(None),
            opened => opened.map_err(|error| naming(path, &error)),
        }
    }

    pub(crate) fn existing(path: &Path, limits: Limits) -> Result<OpenedTable, Error> {
        let opened = TableFile::open(path, TableAccess::Shared, limits)?;
        opened.ok_or_else(|| format!("there is no table {}", path.display()).into())
    }

    /// Makes a table or, if another process has just made one in that file, opens that.
    pub(crate) fn create(
        path: &Path,
        access: TableAccess,
        limits: Limits,
        journal: Journal,
        bots: BotSeats,
    ) -> Result<OpenedTable, Error> {
        let create = || {
            let mut database = TableDatabase::open(path, access)?;
            let Some(revision) = database.create(&journal, &bots)? else {
                return TableFile::read(database, path, limits);
            };
            Ok(OpenedTable { file: TableFile { database, path: path.to_owned(), limits, revision }, journal, bots })
        };
        create().map_err(|error| naming(path, &error))
    }

    fn read(database: TableDatabase, path: &Path, limits: Limits) -> Result<OpenedTable, Error> {
        let mut file = TableFile { database, path: path.to_owned(), limits, revision: TableRevision::default() };
        let journal = file.load()?;
        let bots = file.database.bots()?;
        Ok(OpenedTable { file, journal, bots })
    }

    fn load(&mut self) -> Result<Journal, Error> {
        let stored = self.database.records()?;
        let journal = load_save_in_parts(&stored.head, &stored.steps, self.limits)?;
        self.revision = stored.revision;
        Ok(journal)
    }

    /// Reads what other processes have stored. Replaying their actions costs less than loading the whole table, so
    /// that is tried first. The table is loaded if the replay gives another state than the stored one, as it can
    /// when another process runs a release with other rules.
    fn catch_up(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, Error> {
        if self.database.version()? == known.version {
            return Ok(None);
        }
        let news = self.database.actions(self.revision.steps)?;
        let journal = match replayed(&known.journal, news.steps) {
            Some(journal) if journal.head_json() == news.head => {
                self.revision = news.revision;
                journal
            }
            _ => self.load()?,
        };
        Ok(Some(StoredGame { version: self.revision.version, journal }))
    }

    /// Makes a change and returns the new version, unless the table has moved on.
    fn write(&mut self, change: &TableChange) -> Result<Option<u32>, Error> {
        let written = self.database.write(change).map_err(|error| naming(&self.path, &error))?;
        let Some(revision) = written else { return Ok(None) };
        self.revision = revision;
        Ok(Some(revision.version))
    }
}

impl TableStore for TableFile {
    fn read_newer(&mut self, known: &StoredGame) -> Result<Option<StoredGame>, Error> {
        self.catch_up(known).map_err(|error| naming(&self.path, &error))
    }

    fn append(&mut self, from: u32, journal: &Journal, actions: &[(Faction, Action)]) -> Result<Option<u32>, Error> {
        let from = TableRevision { version: from, ..self.revision };
        self.write(&TableChange { from, kept: from.steps, journal, shared: journal.steps() - actions.len(), actions })
    }

    fn rewind(&mut self, from: u32, journal: &Journal, dropped: usize) -> Result<Option<u32>, Error> {
        let from = TableRevision { version: from, ..self.revision };
        let kept = from.steps - u32::try_from(dropped)?;
        self.write(&TableChange { from, kept, journal, shared: journal.steps(), actions: &[] })
    }
}

/// The journal after these actions, unless one could not be read or is refused.
fn replayed(journal: &Journal, actions: Vec<Option<(Faction, Action)>>) -> Option<Journal> {
    let mut journal = journal.clone();
    for action in actions {
        let (seat, action) = action?;
        journal.act(seat, &action).ok()?;
    }
    Some(journal)
}

/// An error that names the table, with its cause in a player's words.
fn naming(path: &Path, error: &Error) -> Error {
    format!("cannot use the table {}: {}", path.display(), database::cause(error)).into()
}
