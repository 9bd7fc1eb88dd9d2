//! Saving a game at a prompt, in the REPL or in play.

use std::path::Path;

use sandtable_core::Journal;
use sandtable_scripting::printable;

use crate::Error;
use crate::storage::{Content, Destination, Force};

/// Writes a save to the file that `typed` names, which may have `--force` before or after it, and says what it did.
pub(crate) fn save(typed: &str, journal: &Journal, force: Force) -> Result<String, Error> {
    let (name, force) = file_named(typed, force);
    Destination::claim(name, Content::Save, force)?.write(journal.to_json())?;
    Ok(printable(&format!("Saved to {}", name.display())))
}

/// The file in what was typed after a command, and whether it may be replaced whatever it is.
pub(crate) fn file_named(typed: &str, force: Force) -> (&Path, Force) {
    let forced = typed.strip_suffix(" --force").or_else(|| typed.strip_prefix("--force "));
    (Path::new(forced.unwrap_or(typed).trim().trim_matches('"')), Force(force.0 || forced.is_some()))
}
