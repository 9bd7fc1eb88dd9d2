//! `sandtable learn --check`. Loading a lesson proves it, so this only reports.

use sandtable_play::LessonFile;
use sandtable_scripting::{ScriptError, printable};
use serde_json::json;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, BAD, GOOD, Status, table};

pub(super) fn check(files: &[LessonFile], format: Format) -> Result<Status, Error> {
    let errors: Vec<_> = files.iter().filter_map(|file| file.outline.as_ref().err()).collect();
    for error in &errors {
        output::show_error(error);
    }
    let passed = files.len() - errors.len();
    let failed = errors.len();
    let status = Status::of(errors.is_empty());

    if format == Format::Json {
        let lesson = |file: &LessonFile| {
            let outline = file.outline.as_ref();
            json!({
                "title": file.title(),
                "file": file.script.name(),
                "ok": outline.is_ok(),
                "guesses": outline.ok().map(|outline| outline.guesses),
                "goals": outline.ok().map(|outline| outline.goals),
                "message": outline.err().map(ScriptError::to_string),
            })
        };
        let lessons: Vec<_> = files.iter().map(lesson).collect();
        return output::conclude_json(&json!({ "passed": passed, "failed": failed, "lessons": lessons }), status);
    }
    let row = |file: &LessonFile| match &file.outline {
        Ok(it) => [format!("{GOOD}ok{GOOD:#}"), file.title(), it.guesses.to_string(), it.goals.to_string()],
        Err(_) => [format!("{BAD}FAILED{BAD:#}"), printable(file.script.name()), String::new(), String::new()],
    };
    let rows = table(["", "Lesson", "Guesses", "Goals"], files.iter().map(row));
    output::conclude(format_args!("{rows}\n\n{passed} passed, {failed} failed"), status)
}
