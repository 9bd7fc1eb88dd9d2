//! `:record`.

use sandtable_scripting::{Session, printable, read_text, with_ending};

use crate::Error;
use crate::saving::file_named;
use crate::storage::{Content, Destination, Force};

/// Adds the session's test to the end of a file, which need not exist, and says what it did.
pub(super) fn record(session: &Session, typed: &str, force: Force) -> Result<String, Error> {
    let (file, force) = file_named(typed, force);
    // `sandtable test FOLDER` finds no other files, and a save must not be mistaken for one.
    if !Content::Script.fits(file) {
        return Err(format!("a test is kept in a .rhai file, such as {}", file.with_extension("rhai").display()).into());
    }
    let destination = Destination::claim(file, Content::Script, force)?;
    let earlier = if file.is_file() { read_text(file, session.limits())? } else { String::new() };
    let recording = session.recording(file, &earlier)?;
    let verb = if earlier.trim().is_empty() { "Wrote" } else { "Added" };
    if file.is_file() {
        let added = &recording.text[earlier.trim_end().len()..];
        destination.write(with_ending(file, added, session.limits())?)?;
    } else {
        destination.write(&recording.text)?;
    }
    Ok(printable(&format!("{verb} the test \"{}\" to {}. It passes.", recording.name, file.display())))
}
