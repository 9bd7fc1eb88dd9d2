//! The workbench's games and progress, in the same kinds of file that the terminal uses.

use std::path::PathBuf;

use sandtable_core::Journal;
use sandtable_play::{BotSeats, ProgressStore};
use sandtable_scripting::Limits;
use sandtable_workbench::{Shelf, ShelvedTable, TableId};

use crate::learn::progress::ProgressFile;
use crate::play::table::{TableAccess, TableFile};
use crate::{Error, home};

pub(super) struct FileShelf {
    pub(super) limits: Limits,
}

fn path_of(id: TableId) -> Result<PathBuf, Error> {
    Ok(home::folder("web/games")?.join(format!("{id}.table")))
}

impl Shelf for FileShelf {
    fn create_table(&mut self, id: TableId, journal: Journal, bots: BotSeats) -> Result<(), Error> {
        TableFile::create(&path_of(id)?, TableAccess::Shared, self.limits, journal, bots).map(drop)
    }

    /// A player on another device may read the error, so it does not name the file.
    fn open_table(&mut self, id: TableId) -> Result<ShelvedTable, Error> {
        match TableFile::open(&path_of(id)?, TableAccess::Shared, self.limits) {
            Ok(Some(opened)) => Ok(opened.into_shelved()),
            Ok(None) => Err("this game is no longer kept here.".into()),
            Err(error) => {
                crate::output::complain(error);
                Err("this game's file cannot be read. The terminal that runs `sandtable web` says why.".into())
            }
        }
    }

    fn stops(&mut self, id: TableId) -> Result<Option<String>, Error> {
        let path = path_of(id)?.with_extension("stops");
        Ok(path.exists().then(|| std::fs::read_to_string(path)).transpose()?)
    }

    fn keep_stops(&mut self, id: TableId, stops: &str) -> Result<(), Error> {
        crate::storage::write(&path_of(id)?.with_extension("stops"), stops).map_err(|error| {
            crate::output::complain(error);
            "that choice cannot be kept. The terminal that runs `sandtable web` says why.".into()
        })
    }

    fn progress(&mut self) -> Box<dyn ProgressStore> {
        Box::new(ProgressFile { named: None })
    }

    fn random(&mut self) -> Result<u64, Error> {
        Ok(getrandom::u64()?)
    }
}
