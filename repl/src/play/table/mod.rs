//! A table: a game kept in a file that several processes may share.
//!
//! Each process holds the game as it last read it. It writes only by compare-and-swap on the table's version, so
//! whatever it worked out from an older game is dropped, and nothing is done twice.

mod draft;
mod file;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sandtable_core::{Action, Event, Faction, Game, Journal, Level};
use sandtable_scripting::{Limits, compile_stored_variant};

use crate::Error;

pub(super) use draft::Draft;
pub(crate) use file::Access;
use file::{Mark, TableFile, Write};

/// The seats that bots play. People play the others.
pub(crate) type Seating = BTreeMap<Faction, Level>;

/// A seat, and what it does.
type Move = (Faction, Action);

/// The game in a table's file. Reading it writes nothing.
pub(crate) fn read_table(path: &Path, limits: Limits) -> Result<Journal, Error> {
    Ok(Table::existing(path, limits)?.journal)
}

pub(crate) struct Table {
    file: TableFile,
    /// A table with no path lasts only as long as the process.
    path: Option<PathBuf>,
    limits: Limits,
    seating: Seating,
    /// How far the table had got when it held `journal`.
    mark: Mark,
    journal: Journal,
    /// The number of the journal's events, kept so that finding the latest never takes a pass over them all.
    events: usize,
    /// Whether another process has stored anything since this one opened it.
    has_company: bool,
}

impl Table {
    /// The table in a file, if there is a file and it has a game yet.
    pub(super) fn open(path: &Path, limits: Limits) -> Result<Option<Table>, Error> {
        about(Some(path), || Table::read(path, Access::Shared, limits))
    }

    /// The same, for this process alone, unless another has it.
    pub(crate) fn abandoned(path: &Path, limits: Limits) -> Result<Option<Table>, Error> {
        about(Some(path), || match Table::read(path, Access::Sole, limits) {
            Err(error) if file::is_locked(&error) => Ok(None),
            other => other,
        })
    }

    fn read(path: &Path, access: Access, limits: Limits) -> Result<Option<Table>, Error> {
        let Some(mut file) = path.exists().then(|| TableFile::open(path, access)).transpose()? else {
            return Ok(None);
        };
        if !file.has_game()? {
            return Ok(None);
        }
        let ((mark, journal), seating) = (load(&mut file, limits)?, file.seating()?);
        Ok(Some(Table::with(file, Some(path), limits, seating, mark, journal)))
    }

    pub(super) fn existing(path: &Path, limits: Limits) -> Result<Table, Error> {
        Table::open(path, limits)?.ok_or_else(|| format!("there is no table {}", path.display()).into())
    }

    /// Makes a table or, if another process has just made one in that file, opens that.
    pub(crate) fn create(
        path: Option<&Path>,
        access: Access,
        limits: Limits,
        journal: Journal,
        seating: Seating,
    ) -> Result<Table, Error> {
        about(path, || {
            let mut file = path.map_or_else(TableFile::in_memory, |path| TableFile::open(path, access))?;
            let ((mark, journal), seating) = match file.create(&journal, &seating)? {
                Some(mark) => ((mark, journal), seating),
                None => (load(&mut file, limits)?, file.seating()?),
            };
            Ok(Table::with(file, path, limits, seating, mark, journal))
        })
    }

    fn with(
        file: TableFile,
        path: Option<&Path>,
        limits: Limits,
        seating: Seating,
        mark: Mark,
        journal: Journal,
    ) -> Table {
        let events = journal.events().count();
        Table { file, path: path.map(Path::to_owned), limits, seating, mark, journal, events, has_company: false }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(super) fn game(&self) -> &Game {
        self.journal.game()
    }

    pub(super) fn version(&self) -> u32 {
        self.mark.version
    }

    pub(super) fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The seats that people play.
    pub(super) fn people(&self) -> Vec<Faction> {
        self.game().seats().into_iter().filter(|seat| !self.seating.contains_key(seat)).collect()
    }

    pub(super) fn has_company(&self) -> bool {
        self.has_company
    }

    pub(super) fn event_count(&self) -> usize {
        self.events
    }

    /// The events after the first `seen`, oldest first.
    pub(super) fn events_after(&self, seen: usize) -> Vec<&Event> {
        let mut events: Vec<_> = self.journal.events().rev().take(self.events.saturating_sub(seen)).collect();
        events.reverse();
        events
    }

    /// Catches up with what other processes have stored.
    ///
    /// Doing their actions again costs less than loading the whole past. The stored state has the last word, though:
    /// it differs if they run a release with other rules.
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        about(self.path.clone().as_deref(), || {
            if self.file.version()? == self.mark.version {
                return Ok(());
            }
            self.has_company = true;
            let news = self.file.moves(self.mark.steps)?;
            let mut draft = Draft::on(&mut self.journal);
            let replayed = news.steps.into_iter().all(|it| it.is_some_and(|(seat, it)| draft.act(seat, it).is_ok()));
            if replayed && draft.journal.head_json() == news.head {
                self.events += draft.keep();
                self.mark = news.mark;
            } else {
                drop(draft);
                (self.mark, self.journal) = load(&mut self.file, self.limits)?;
                self.events = self.journal.events().count();
            }
            Ok(())
        })
    }

    /// Stores whatever `play` does, all or nothing. If the table has moved on since it was last read, it is nothing.
    pub(super) fn store<E>(&mut self, play: impl FnOnce(&mut Draft) -> Result<(), E>) -> Result<Stored<E>, Error> {
        let (from, shared) = (self.mark, self.journal.steps());
        let mut draft = Draft::on(&mut self.journal);
        if let Err(refusal) = play(&mut draft) {
            return Ok(Stored::Refused(refusal));
        }
        if draft.moves.is_empty() {
            return Ok(Stored::Nothing);
        }
        let write = Write { from, kept: from.steps, journal: draft.journal, shared, moves: &draft.moves };
        let Some(mark) = about(self.path.as_deref(), || self.file.write(&write))? else { return Ok(Stored::Stale) };
        self.events += draft.keep();
        self.mark = mark;
        Ok(Stored::Done)
    }

    /// Makes the table hold `journal`, whether that has gone on from its game, gone back, or is another altogether.
    pub(crate) fn replace(&mut self, journal: Journal) -> Result<(), Error> {
        let shared = journal.steps_shared_with(&self.journal);
        let dropped = self.journal.steps() - shared;
        if dropped == 0 && journal.steps() == shared {
            return Ok(());
        }
        // A journal that was loaded has all the steps before that as its first.
        let kept = if shared == 0 { 0 } else { self.mark.steps - u32::try_from(dropped)? };
        let write = Write { from: self.mark, kept, journal: &journal, shared, moves: &[] };
        self.mark =
            about(self.path.as_deref(), || Ok(self.file.write(&write)?.ok_or("another process changed it")?))?;
        (self.events, self.journal) = (journal.events().count(), journal);
        Ok(())
    }

    /// Deletes its file.
    pub(crate) fn remove(self) -> Result<(), Error> {
        let Table { file, path: Some(path), .. } = self else { return Ok(()) };
        drop(file);
        fs::remove_file(&path).map_err(|error| format!("cannot remove {}: {error}", path.display()).into())
    }
}

/// What became of a call of [`Table::store`].
pub(super) enum Stored<E> {
    /// It is on the disk.
    Done,
    /// There was nothing to store.
    Nothing,
    /// Another process stored something first.
    Stale,
    Refused(E),
}

fn load(file: &mut TableFile, limits: Limits) -> Result<(Mark, Journal), Error> {
    let table = file.records()?;
    let compile = |source: &str| compile_stored_variant(source, limits);
    Ok((table.mark, Journal::from_parts(&table.head, &table.steps, compile)?))
}

/// Names the table in any error of `work`.
fn about<T>(path: Option<&Path>, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let name = || path.map(|path| format!(" {}", path.display())).unwrap_or_default();
    work().map_err(|error| format!("cannot use the table{}: {}", name(), file::cause(&error)).into())
}
