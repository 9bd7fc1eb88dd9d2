//! Keeping `g` in a table after each input, and offering it back after a crash.
//!
//! Each REPL has a file of its own, which it keeps locked and removes as it leaves. So a file that is there and can be
//! locked was left by a crash, and no REPL can take or spoil the game of another that is still running.

use std::fs;
use std::path::PathBuf;

use sandtable_core::Journal;
use sandtable_scripting::{Limits, listed};

use crate::output::{self, show};
use crate::play::Console;
use crate::play::table::PrivateTable;
use crate::{Error, home};

pub(super) struct CrashRecovery {
    folder: PathBuf,
    limits: Limits,
    /// There is none until `g` first changes.
    table: Option<PrivateTable>,
}

impl CrashRecovery {
    /// Offers each game that a crash has left, the latest first, until one is taken.
    pub(super) fn start(limits: Limits) -> Result<CrashRecovery, Error> {
        let recovery = CrashRecovery { folder: home::folder("repl")?, limits, table: None };
        let mut left: Vec<_> = fs::read_dir(&recovery.folder)?.flatten().map(|entry| entry.path()).collect();
        left.retain(|path| path.extension().is_some_and(|extension| extension == "table"));
        left.sort_unstable();
        for path in left.iter().rev() {
            let table = match PrivateTable::abandoned(path, limits) {
                Ok(Some(table)) => table,
                Ok(None) => continue,
                Err(error) => {
                    output::complain(format_args!("{error}. An earlier REPL left it; delete it if it is of no use"));
                    continue;
                }
            };
            match is_wanted(table.journal())? {
                Some(true) => return Ok(CrashRecovery { table: Some(table), ..recovery }),
                Some(false) => table.remove()?,
                None => break,
            }
        }
        Ok(recovery)
    }

    /// The game that was taken back, if one was.
    pub(super) fn game(&self) -> Option<Journal> {
        self.table.as_ref().map(|table| table.journal().clone())
    }

    pub(super) fn keep(&mut self, journal: Journal) -> Result<(), Error> {
        match &mut self.table {
            Some(table) => table.replace(journal)?,
            None => {
                let path = home::fresh_table(&self.folder)?;
                self.table = Some(PrivateTable::new(&path, self.limits, journal)?);
            }
        }
        Ok(())
    }

    /// The REPL is being left on purpose, so there will be nothing to offer.
    pub(super) fn finish(self) -> Result<(), Error> {
        if let Some(table) = self.table {
            table.remove()?;
        }
        Ok(())
    }
}

/// Only a plain no gives a game up. With no answer, it is left for next time.
fn is_wanted(journal: &Journal) -> Result<Option<bool>, Error> {
    let game = journal.game();
    let mut console = Console::new()?;
    show(format_args!(
        "A REPL that ended unexpectedly left a game: {}; turn {}, {}.",
        listed(game.seats()),
        game.turn(),
        game.phase()
    ));
    while let Some(answer) = console.read("Take it back as g? [Enter: yes; no deletes it; later keeps it] > ")? {
        match answer.to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(Some(true)),
            "n" | "no" => return Ok(Some(false)),
            "l" | "later" => break,
            _ => {}
        }
    }
    Ok(None)
}
