//! `sandtable run`.

use std::path::Path;

use sandtable_scripting::{ScriptError, Settings, record};
use serde_json::json;

use super::test::Case;
use crate::Error;
use crate::cli::Format;
use crate::output::{self, Status};

pub(crate) fn run(file: &Path, settings: &Settings, format: Format) -> Result<Status, Error> {
    let script = super::open(file, settings.bundle)?;
    match format {
        Format::Text => {
            let outcome = sandtable_scripting::run(&script, settings, output::show_line);
            outcome.errors().for_each(output::show_error);
            Ok(Status::of(outcome.is_ok()))
        }
        Format::Json => {
            let (outcome, transcript) = record(&script, settings);
            outcome.errors().for_each(output::show_error);
            let result = json!({
                "ok": outcome.is_ok(),
                "transcript": transcript,
                "tests": outcome.tests.iter().map(|test| Case::of(test, &script)).collect::<Vec<_>>(),
                "error": outcome.error.as_ref().map(ScriptError::to_string),
            });
            output::conclude_json(&result, Status::of(outcome.is_ok()))
        }
    }
}
