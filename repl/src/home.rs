//! Where the program keeps what the user has not named a place for.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, process};

use crate::Error;

/// The path of one of the program's own files or folders.
pub(crate) fn path(name: &str) -> Result<PathBuf, Error> {
    Ok(dirs::data_local_dir().ok_or("there is no home folder")?.join("sandtable").join(name))
}

/// One of its folders, which is made if need be.
pub(crate) fn folder(name: &str) -> Result<PathBuf, Error> {
    let folder = path(name)?;
    fs::create_dir_all(&folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    Ok(folder)
}

/// A name for a table that no other process will choose, and that sorts after those chosen before.
pub(crate) fn fresh_name() -> String {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    format!("{seconds}-{}.table", process::id())
}
