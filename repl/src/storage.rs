//! Writing files.

use std::io::Write;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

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
