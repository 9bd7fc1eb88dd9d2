//! A learner's progress in every pack, kept in one JSON file. A file that cannot be understood is never overwritten.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sandtable_play::{PackProgress, ProgressStore};
use sandtable_scripting::{Limits, read_text};
use serde::{Deserialize, Serialize};

use crate::{Error, home, storage};

/// The version of the file's layout.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    format: u64,
    packs: BTreeMap<String, PackProgress>,
}

/// The one key that every format of the file has.
#[derive(Deserialize)]
struct ProgressFormat {
    format: u64,
}

pub(crate) struct ProgressFile {
    /// The file that the user named. Without one, it is in the program's data folder.
    pub(crate) named: Option<PathBuf>,
}

impl ProgressFile {
    fn path(&self) -> Result<PathBuf, Error> {
        match &self.named {
            Some(path) => Ok(path.clone()),
            None => home::path("progress.json").map_err(|error| format!("{error}; name a file with --progress").into()),
        }
    }
}

impl ProgressStore for ProgressFile {
    fn read(&mut self, pack: &str) -> Result<PackProgress, Error> {
        Ok(load(&self.path()?)?.packs.remove(pack).unwrap_or_default())
    }

    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, Error> {
        let path = self.path()?;
        let _lock = lock(&path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        let mut stored = load(&path)?;
        let progress = stored.packs.entry(pack.to_owned()).or_default();
        change(progress);
        let changed = progress.clone();
        storage::write(&path, serde_json::to_string_pretty(&stored)?)?;
        Ok(changed)
    }
}

/// Keeps other terminals from writing until the result is dropped. The lock is on a file of its own, because each write
/// replaces the file of progress.
fn lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let lock = File::options().create(true).append(true).read(true).open(path.with_added_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn load(path: &Path) -> Result<StoredProgress, Error> {
    if !path.exists() {
        return Ok(StoredProgress { format: FORMAT, packs: BTreeMap::new() });
    }
    let text = read_text(path, Limits::default())?;
    let damaged =
        |error| format!("{} cannot be read as progress: {error}; move the file away to start afresh", path.display());
    if serde_json::from_str::<ProgressFormat>(&text).map_err(damaged)?.format > FORMAT {
        return Err(format!("{} is from a newer sandtable", path.display()).into());
    }
    Ok(serde_json::from_str(&text).map_err(damaged)?)
}
