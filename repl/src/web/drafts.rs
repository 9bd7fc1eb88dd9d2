//! The page's own work, such as its studies and scripts. It is kept here and not in the browser, which would lose it
//! whenever the port changed.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use sha2::{Digest, Sha256};

use crate::{Error, output, storage};

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    key: String,
    value: Json,
}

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
                    Ok(StoredDraft { key, value }) => drop(drafts.insert(key, value)),
                    Err(error) => {
                        output::complain(format_args!("{} is damaged, and is left out: {error}", path.display()))
                    }
                }
            }
        }
        Ok(drafts)
    }

    /// A null removes it. A key holds names that the user typed, so the file is named by its hash.
    pub(super) fn keep(&self, key: String, value: Json) -> Result<(), Error> {
        let path = self.0.join(format!("{:.32x}.json", Sha256::digest(&key)));
        match value {
            Json::Null if path.exists() => Ok(fs::remove_file(path)?),
            Json::Null => Ok(()),
            value => storage::write(&path, serde_json::to_vec(&StoredDraft { key, value })?),
        }
    }
}
