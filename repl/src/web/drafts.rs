//! The page's own work, such as its studies and scripts. It is kept here and not in the browser, which would lose it
//! whenever the port changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use sha2::{Digest, Sha256};

use crate::{Error, output, storage};

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    key: String,
    value: Json,
    writer: String,
}

/// A change from a page. A null value removes the draft.
#[derive(Deserialize)]
pub(super) struct DraftChange {
    #[serde(flatten)]
    draft: StoredDraft,
    /// When the page last read the drafts, in milliseconds since 1970. It runs on this computer, so it has our clock.
    read_at: u64,
}

/// The kinds of draft that hold the user's own work.
const PRECIOUS: [&str; 2] = ["script", "study"];

/// One file for each key.
pub(super) struct DraftFolder(PathBuf);

impl DraftFolder {
    pub(super) fn new(folder: PathBuf) -> DraftFolder {
        DraftFolder(folder)
    }

    pub(super) fn all(&self) -> Result<Map<String, Json>, Error> {
        let mut drafts = Map::new();
        for entry in fs::read_dir(&self.0)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "json") {
                match serde_json::from_slice(&fs::read(&path)?) {
                    Ok(StoredDraft { key, value, .. }) => drop(drafts.insert(key, value)),
                    Err(error) => {
                        output::complain(format_args!("{} is damaged, and is left out: {error}", path.display()))
                    }
                }
            }
        }
        Ok(drafts)
    }

    /// A key holds names that the user typed, so its file is named by its hash.
    fn path_of(&self, key: &str) -> PathBuf {
        self.0.join(format!("{:.32x}.json", Sha256::digest(key)))
    }

    pub(super) fn keep(&self, DraftChange { draft, read_at }: DraftChange) -> Result<(), Error> {
        let path = self.path_of(&draft.key);
        if path.exists() && fs::metadata(&path)?.modified()? > UNIX_EPOCH + Duration::from_millis(read_at) {
            self.set_aside(&path, &draft.writer)?;
        }
        match draft.value {
            Json::Null if path.exists() => Ok(fs::remove_file(path)?),
            Json::Null => Ok(()),
            _ => storage::write(&path, serde_json::to_vec(&draft)?),
        }
    }

    /// Tabs of one browser tell one another of each change, but another browser's is unseen, and is kept as a copy.
    fn set_aside(&self, path: &Path, writer: &str) -> Result<(), Error> {
        let Ok(mut unseen) = serde_json::from_slice::<StoredDraft>(&fs::read(path)?) else { return Ok(()) };
        let (kind, name) = unseen.key.split_once('/').unwrap_or_default();
        if unseen.writer == writer || !PRECIOUS.contains(&kind) {
            return Ok(());
        }
        let mut keys = (2..).map(|number: u64| format!("{kind}/copy {number}/{name}"));
        unseen.key = keys.find(|key| !self.path_of(key).exists()).unwrap_or_default();
        storage::write(&self.path_of(&unseen.key), serde_json::to_vec(&unseen)?)
    }
}
