//! `:record`.

use std::path::Path;

use sandtable_scripting::{Session, printable, read_text};

use crate::{Error, storage};

/// Adds the session's test to the end of a file, which need not exist, and says what it did.
pub(super) fn record(session: &Session, file: &Path) -> Result<String, Error> {
    // `sandtable test FOLDER` finds no other files, and a save must not be mistaken for one.
    if file.extension().is_none_or(|extension| extension != "rhai") {
        return Err(format!("a test is kept in a .rhai file, such as {}", file.with_extension("rhai").display()).into());
    }
    let earlier = if file.exists() { read_text(file, session.limits())? } else { String::new() };
    let recording = session.recording(file, &earlier)?;
    let verb = if earlier.trim().is_empty() { "Wrote" } else { "Added" };
    storage::write(file, &recording.text)?;
    Ok(printable(&format!("{verb} the test \"{}\" to {}. It passes.", recording.name, file.display())))
}
