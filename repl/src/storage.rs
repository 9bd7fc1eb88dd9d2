//! Finding and writing files.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use sandtable_core::Journal;
use walkdir::{DirEntry, WalkDir};

use crate::Error;

/// Replaces the file whole or not at all, so that a crash or a full disk loses nothing. A table is never replaced.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Error> {
    if is_table(path) {
        return Err(format!("{} is a table; name another file", path.display()).into());
    }
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// Writes a save, unless its name is a script's.
pub(crate) fn save(path: &Path, journal: &Journal) -> Result<(), Error> {
    if path.extension().is_some_and(|extension| extension == "rhai") {
        return Err(format!("a save is not a script; name it {}", path.with_extension("json").display()).into());
    }
    write(path, &journal.to_json())
}

/// Whether a file is an SQLite database, and so neither a script nor a save.
pub(crate) fn is_table(path: &Path) -> bool {
    let mut header = [0; 16];
    // Opening a named pipe would wait for its writer.
    let read = path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    read && header == *b"SQLite format 3\0"
}

/// The Rhai files in a folder and below it, by name. Editors and file managers leave hidden ones, which are no scripts.
pub(crate) fn scripts_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let mut files = entries.map(|entry| entry.map(DirEntry::into_path)).collect::<Result<Vec<_>, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rhai") && file.is_file());
    Ok(files)
}
