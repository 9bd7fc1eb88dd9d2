//! `sandtable learn --check`. Loading a lesson proves it, so this only reports.

use sandtable_scripting::{ScriptError, printable};
use serde_json::json;

use super::pack::Entry;
use crate::Error;
use crate::cli::Format;
use crate::output::{self, BAD, GOOD, Status, table};

pub(super) fn check(entries: &[Entry], format: Format) -> Result<Status, Error> {
    let errors: Vec<_> = entries.iter().filter_map(|entry| entry.outline.as_ref().err()).collect();
    errors.iter().copied().for_each(output::show_error);
    let (passed, failed, status) = (entries.len() - errors.len(), errors.len(), Status::of(errors.is_empty()));

    if format == Format::Json {
        let lesson = |entry: &Entry| {
            let outline = entry.outline.as_ref();
            json!({
                "title": entry.title(),
                "file": entry.script.name(),
                "ok": outline.is_ok(),
                "guesses": outline.ok().map(|outline| outline.guesses),
                "goals": outline.ok().map(|outline| outline.goals),
                "message": outline.err().map(ScriptError::to_string),
            })
        };
        let lessons: Vec<_> = entries.iter().map(lesson).collect();
        return output::conclude_json(&json!({ "passed": passed, "failed": failed, "lessons": lessons }), status);
    }
    let row = |entry: &Entry| match &entry.outline {
        Ok(it) => [format!("{GOOD}ok{GOOD:#}"), entry.title(), it.guesses.to_string(), it.goals.to_string()],
        Err(_) => [format!("{BAD}FAILED{BAD:#}"), printable(entry.script.name()), String::new(), String::new()],
    };
    let rows = table(["", "Lesson", "Guesses", "Goals"], entries.iter().map(row));
    output::conclude(format_args!("{rows}\n\n{passed} passed, {failed} failed"), status)
}
