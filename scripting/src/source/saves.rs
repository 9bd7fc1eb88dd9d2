//! Loading a stored game, with the variant that it carries.

use sandtable_core::Journal;

use crate::host::Limits;
use crate::variant::compile_stored_variant;

/// The game in the text of a save. Its catalog is left in force.
pub fn load_save(text: &str, limits: Limits) -> Result<Journal, String> {
    load_save_in_parts(text, &[], limits)
}

/// The game in a save that is stored as a head and its steps, as a table is.
pub fn load_save_in_parts(head: &str, steps: &[String], limits: Limits) -> Result<Journal, String> {
    let compile = |source: &str| compile_stored_variant(source, limits);
    let journal = Journal::from_parts(head, steps, compile).map_err(|error| error.to_string())?;
    journal.game().catalog().leave_in_force();
    Ok(journal)
}
