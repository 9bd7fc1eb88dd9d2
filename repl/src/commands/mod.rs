//! One file for each command.

pub(crate) mod change;
pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod completions;
mod coverage;
mod golden;
pub(crate) mod interactions;
pub(crate) mod new;
pub(crate) mod rules;
pub(crate) mod rulings;
pub(crate) mod run;
mod run_printer;
pub(crate) mod schema;
mod series;
pub(crate) mod setup;
pub(crate) mod sim;
pub(crate) mod source;
pub(crate) mod test;

use std::path::{Path, PathBuf};

use sandtable_scripting::{Script, Settings};

use crate::Error;
use crate::storage::is_table;

/// The script that a name on the command line means: the file, with or without `.rhai`, or else a bundled scenario.
pub(crate) fn open(path: &Path, settings: &Settings) -> Result<Script, Error> {
    match file_meant(path).filter(|file| !file.is_dir() || settings.bundle.find(&path.to_string_lossy()).is_none()) {
        Some(file) if is_table(&file) => {
            let advice = "`sandtable play --table` and `sandtable report` open one";
            Err(format!("cannot read {}: it is a table, not text; {advice}", file.display()).into())
        }
        Some(file) => Ok(Script::read(&file, settings.limits)?),
        None => Ok(settings.bundle.instead_of_a_file(&path.to_string_lossy())?),
    }
}

/// A broken link counts as a file, so that it is reported and no bundled scenario stands in for it.
pub(crate) fn file_meant(path: &Path) -> Option<PathBuf> {
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok();
    let files = [path.to_owned(), path.with_added_extension("rhai")];
    files.into_iter().filter(is_there).min_by_key(|file| file.is_dir())
}
