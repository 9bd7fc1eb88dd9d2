//! Where the program keeps what the user has not named a place for.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io, process};

use crate::Error;

/// The path of one of the program's own files or folders.
pub(crate) fn path(name: &str) -> Result<PathBuf, Error> {
    Ok(dirs::data_local_dir().ok_or("there is no home folder")?.join("sandtable").join(name))
}

/// One of its folders of games, which is made if need be. Only the user can look into it.
pub(crate) fn folder(name: &str) -> Result<PathBuf, Error> {
    let folder = path(name)?;
    let make = || -> io::Result<()> {
        fs::create_dir_all(&folder)?;
        for own_folder in folder.ancestors().take(2) {
            keep_private(own_folder, 0o700)?;
        }
        Ok(())
    };
    make().map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    Ok(folder)
}

/// An empty file for a private table. No other process will choose its name, which sorts after those chosen before.
pub(crate) fn fresh_table(folder: &Path) -> Result<PathBuf, Error> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let file = folder.join(format!("{seconds}-{}.table", process::id()));
    let made = File::create_new(&file).and_then(|_| keep_private(&file, 0o600));
    made.map_err(|error| format!("cannot make {}: {error}", file.display()))?;
    Ok(file)
}

#[cfg(unix)]
fn keep_private(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// Elsewhere a user's data folder is private already.
#[cfg(not(unix))]
fn keep_private(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
