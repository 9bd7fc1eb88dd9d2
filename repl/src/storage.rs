//! Finding and writing files.

use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};

use crate::Error;

/// Replaces the file whole or not at all, so that a crash or a full disk loses nothing.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Error> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// The Rhai files in a folder and below it, by name. Editors and file managers leave hidden ones, which are no scripts.
pub(crate) fn scripts_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let mut files = entries.map(|entry| entry.map(DirEntry::into_path)).collect::<Result<Vec<_>, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rhai") && file.is_file());
    Ok(files)
}
