//! A table's SQLite database, and the few statements that are ever run on it.

use std::fs;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior, params};
use sandtable_core::{Action, Faction, Journal, Level, Named};
use sandtable_play::BotSeats;

use crate::Error;
use crate::storage::behind_links;

/// "SAND", which tells a table from any other database.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"SAND");

/// The version of [`SCHEMA`].
const FORMAT: i32 = 1;

const SCHEMA: &str = "
    CREATE TABLE game (version INTEGER NOT NULL, steps INTEGER NOT NULL, head TEXT NOT NULL) STRICT;
    CREATE TABLE steps (number INTEGER PRIMARY KEY, seat TEXT, action TEXT, record TEXT NOT NULL) STRICT;
    CREATE TABLE bots (seat TEXT PRIMARY KEY, level TEXT NOT NULL) STRICT;
    INSERT INTO game VALUES (0, 0, '');";

/// In MiB. A long game takes about 2.
const LARGEST_FILE: u64 = 256;

/// How long to wait for a lock. A write takes milliseconds, so a process that holds one this long has been stopped.
const PATIENCE: Duration = Duration::from_secs(30);

/// Long enough for another process to see whether a file is free, and to let go of it again.
const GLANCE: Duration = Duration::from_millis(50);

/// A seat, and what it does.
type SeatAction = (Faction, Action);

/// Who else may use a file while this process has it open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableAccess {
    Shared,
    /// Nobody, until the process ends, however it ends.
    Sole,
}

/// A table's version, and how many steps it had then.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TableRevision {
    /// It only ever rises, unlike a game's own version, which an undo takes back.
    pub(super) version: u32,
    pub(super) steps: u32,
}

/// A table as it stood at one moment.
pub(super) struct TableSnapshot<T> {
    pub(super) revision: TableRevision,
    pub(super) head: String,
    pub(super) steps: Vec<T>,
}

/// A change to a table. It keeps its first `kept` steps, and gains the steps that `journal` has after its first `shared`.
pub(super) struct TableChange<'a> {
    pub(super) from: TableRevision,
    pub(super) kept: u32,
    pub(super) journal: &'a Journal,
    pub(super) shared: usize,
    /// The action of each new step, if they are known.
    pub(super) actions: &'a [SeatAction],
}

pub(super) struct TableDatabase(Connection);

impl TableDatabase {
    /// Opens a file, which is made if it is not there. Whatever else is there is left as it is.
    pub(super) fn open(path: &Path, access: TableAccess) -> Result<TableDatabase, Error> {
        if let Ok(found) = fs::metadata(path) {
            // SQLite takes a file of one byte for an empty one, and would write over it.
            if !found.is_file() || found.len() == 1 {
                return Err("it is not a table".into());
            }
            if found.len() > LARGEST_FILE << 20 {
                return Err(format!("it is larger than {LARGEST_FILE} MiB").into());
            }
        }
        // SQLite would make it writable by its owner alone, whatever the umask lets the other players do. If it cannot
        // be made, SQLite says so below.
        drop(behind_links(path).and_then(File::create_new));

        // Even a reader asks to write, or SQLite could not roll back what a killed process left half written. The
        // path is made absolute so that no name, such as ":memory:", means anything special.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        // A file from elsewhere gets to run none of its own SQL.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        connection.busy_timeout(if access == TableAccess::Sole { GLANCE } else { PATIENCE })?;
        connection.pragma_update(None, "synchronous", "EXTRA")?;
        // On macOS, a plain fsync leaves the data in the drive's own cache.
        connection.pragma_update(None, "fullfsync", true)?;
        if access == TableAccess::Sole {
            connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")?;
        }
        Ok(TableDatabase(connection))
    }

    /// Whether it has a game. It has none if whoever was making it was killed.
    pub(super) fn has_game(&mut self) -> Result<bool, Error> {
        let reading = self.0.transaction()?;
        if !is_made(&reading)? {
            return Ok(false);
        }
        match reading.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?.as_str() {
            "ok" => Ok(true),
            _ => Err("it is damaged".into()),
        }
    }

    /// Writes a new table whole, unless another process has just done so.
    pub(super) fn create(&mut self, journal: &Journal, bots: &BotSeats) -> Result<Option<TableRevision>, Error> {
        let writing = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if is_made(&writing)? {
            return Ok(None);
        }
        writing.pragma_update(None, "application_id", APPLICATION_ID)?;
        writing.pragma_update(None, "user_version", FORMAT)?;
        writing.execute_batch(SCHEMA)?;
        for (seat, level) in bots {
            writing.execute("INSERT INTO bots VALUES (?, ?)", [seat.id(), level.id()])?;
        }
        swap(writing, &TableChange { from: TableRevision::default(), kept: 0, journal, shared: 0, actions: &[] })
    }

    /// Makes a change if the table is still at the version that it starts from, and otherwise does nothing.
    pub(super) fn write(&mut self, change: &TableChange) -> Result<Option<TableRevision>, Error> {
        swap(self.0.transaction_with_behavior(TransactionBehavior::Immediate)?, change)
    }

    pub(super) fn version(&self) -> Result<u32, Error> {
        Ok(self.0.query_one("SELECT version FROM game", [], |row| row.get(0))?)
    }

    pub(super) fn bots(&self) -> Result<BotSeats, Error> {
        let mut statement = self.0.prepare("SELECT seat, level FROM bots")?;
        let mut rows = statement.query([])?;
        let mut bots = BotSeats::new();
        while let Some(row) = rows.next()? {
            bots.insert(Faction::parse(row.get_ref(0)?.as_str()?)?, Level::parse(row.get_ref(1)?.as_str()?)?);
        }
        Ok(bots)
    }

    /// The whole table, with the record of each step.
    pub(super) fn records(&mut self) -> Result<TableSnapshot<String>, Error> {
        self.snapshot("record", 0, |row| row.get(0))
    }

    /// The table with the action of each step after the first `known`, or `None` where that cannot be read.
    pub(super) fn actions(&mut self, known: u32) -> Result<TableSnapshot<Option<SeatAction>>, Error> {
        let parse = |seat: Option<String>, action: Option<String>| {
            Some((Faction::parse(&seat?).ok()?, serde_json::from_str::<Action>(&action?).ok()?))
        };
        self.snapshot("seat, action", known, |row| Ok(parse(row.get(0)?, row.get(1)?)))
    }

    fn snapshot<T>(
        &mut self,
        columns: &str,
        known: u32,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<TableSnapshot<T>, Error> {
        let reading = self.0.transaction()?;
        let (revision, head) = reading.query_one("SELECT version, steps, head FROM game", [], |row| {
            Ok((TableRevision { version: row.get(0)?, steps: row.get(1)? }, row.get(2)?))
        })?;
        let mut rows = reading.prepare(&format!("SELECT {columns} FROM steps WHERE number >= ? ORDER BY number"))?;
        let steps: Vec<T> = rows.query_map([known], read)?.collect::<Result<_, _>>()?;
        // With a gap in the numbers, the next write would take the steps after it for its own to replace.
        let span = "SELECT (SELECT min(number) FROM steps), (SELECT max(number) + 1 FROM steps)";
        let span = reading.query_one(span, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        if span != (Some(0), Some(revision.steps)) || steps.len() != revision.steps.saturating_sub(known) as usize {
            return Err(format!("it is damaged: it does not have the {} steps that it should", revision.steps).into());
        }
        Ok(TableSnapshot { revision, head, steps })
    }
}

/// Whether a database is a table of this format, rather than a blank one. Anything else is an error.
fn is_made(database: &Connection) -> Result<bool, Error> {
    let pragma = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, FORMAT) => Ok(true),
        (APPLICATION_ID, format) => {
            Err(format!("it has format {format}, and this version reads format {FORMAT}").into())
        }
        (0, 0) if pragma("schema_version")? == 0 => Ok(false),
        _ => Err("it is another program's database".into()),
    }
}

/// The compare-and-swap by which everything is stored.
fn swap(writing: Transaction, change: &TableChange) -> Result<Option<TableRevision>, Error> {
    let &TableChange { from, kept, journal, shared, actions } = change;
    let steps = u32::try_from(kept as usize + journal.steps() - shared)?;
    // A table is made at version 0, and from then on its version counts its actions.
    let rise = if from.steps == 0 { 0 } else { actions.len().max(1) };
    let version = from.version.checked_add(u32::try_from(rise)?).ok_or("its version is too high")?;
    let swap = "UPDATE game SET version = ?, steps = ?, head = ? WHERE version = ?";
    if writing.execute(swap, params![version, steps, journal.head_json(), from.version])? == 0 {
        return Ok(None);
    }
    writing.execute("DELETE FROM steps WHERE number >= ?", [kept])?;
    for (index, (number, record)) in (kept..).zip(journal.steps_json(shared)).enumerate() {
        let seat = actions.get(index).map(|(seat, _)| seat.id());
        let action = actions.get(index).map(|(_, action)| serde_json::to_string(action)).transpose()?;
        writing.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", params![number, seat, action, record])?;
    }
    writing.commit()?;
    Ok(Some(TableRevision { version, steps }))
}

pub(super) fn is_locked(error: &Error) -> bool {
    error.downcast_ref::<rusqlite::Error>().and_then(|error| error.sqlite_error_code()) == Some(ErrorCode::DatabaseBusy)
}

/// An error's cause, in a player's words where SQLite's own would mislead.
pub(super) fn cause(error: &Error) -> String {
    match error.downcast_ref::<rusqlite::Error>().map(|error| error.sqlite_error_code()) {
        Some(Some(ErrorCode::DatabaseBusy)) => "another process is keeping it locked".into(),
        Some(Some(ErrorCode::ReadOnly)) => "it, or its folder, is read-only".into(),
        Some(Some(ErrorCode::CannotOpen)) => "it cannot be opened; check its folder and its permissions".into(),
        Some(Some(ErrorCode::NotADatabase)) => "it is damaged, or it is not a table".into(),
        Some(Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None) => {
            format!("it is damaged ({error})")
        }
        _ => error.to_string(),
    }
}
