//! Writing games and tests as Rhai.

use std::fmt::Display;

use sandtable_core::{Journal, Rhai, Setup};
use serde_json::Value as Json;

/// The setup of a game at the start of a phase, with its variant under the name that it was given.
pub(crate) fn setup_of(journal: &Journal) -> Result<Setup, String> {
    let mut setup = journal.game().to_setup()?;
    if let Some(variant) = journal.setup().get("variant").filter(|name| !name.is_null()) {
        setup.keys["variant"] = variant.clone();
    }
    Ok(setup)
}

/// A `test` of a game `g`, which `start` makes. An empty statement is a blank line.
pub(super) fn test(name: &str, start: impl Display, statements: &[String]) -> String {
    let body = format!("let g = {start};\n{}", statements.join("\n"));
    let lines: String = body.lines().map(|line| format!("{}\n", format!("    {line}").trim_end())).collect();
    format!("test({}, || {{\n{lines}}});\n", Json::from(name))
}

pub(super) fn assert_eq(reading: &str, value: &Json) -> String {
    format!("assert_eq({reading}, {});", Rhai(value))
}
