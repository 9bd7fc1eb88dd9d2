//! `sandtable rulings`.

use std::path::PathBuf;

use sandtable_scripting::lab::{OptionImpact, RulingImpact, ScriptRun, disputes};
use sandtable_scripting::{Settings, listed, printable};
use serde_json::json;
use textwrap::indent;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, BOLD, DIM, Status, paragraph};

const EXAMPLES: &str = "\
Examples:
  sandtable rulings ecaz_dials_all           a bundled scenario
  sandtable rulings case.rhai --filter duke  some tests of a file";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RulingsArgs {
    /// A Rhai file, or the name of a bundled scenario
    file: PathBuf,

    /// Run only the tests with these words in their name
    #[arg(long, value_name = "WORDS")]
    filter: Option<String>,
}

pub(crate) fn rulings(args: &RulingsArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    let mut settings = settings.clone();
    settings.filter.clone_from(&args.filter);
    let script = super::open(&args.file, &settings)?;
    let written = match ScriptRun::of(&script, &settings) {
        Ok(written) => written,
        Err(limit) => return Ok(output::fail(limit)),
    };
    // A test that fails as written may pass under another ruling, which is worth knowing.
    output::show_errors(&written.outcome);
    if args.filter.is_some() && written.outcome.tests.is_empty() {
        return Ok(output::fail("no test was run"));
    }
    let (status, disputes) = match disputes(&written) {
        Ok(disputes) => (Status::of(written.outcome.is_ok()), disputes),
        Err(limit) => return Ok(output::fail(limit)),
    };
    match format {
        Format::Text if disputes.is_empty() && written.outcome.error.is_some() => Ok(status),
        Format::Text => output::conclude(page(script.name(), &disputes), status),
        Format::Json => {
            let result = json!({ "file": script.name(), "ok": written.outcome.is_ok(), "rulings": disputes });
            output::conclude_json(&result, status)
        }
    }
}

fn page(file: &str, disputes: &[RulingImpact]) -> String {
    let (decisive, idle): (Vec<_>, Vec<_>) = disputes.iter().partition(|dispute| dispute.matters);
    let ids = |disputes: &[&RulingImpact]| listed(disputes.iter().map(|dispute| dispute.ruling));
    let mut parts: Vec<_> = decisive.iter().map(|dispute| section(dispute)).collect();
    let mut verdict = if decisive.is_empty() {
        format!("{} goes the same way under every option of every ruling.", printable(file))
    } else {
        format!("{} depends on {}.", printable(file), ids(&decisive))
    };
    if !idle.is_empty() {
        verdict.push_str(&format!("\nIt touches these too, but no option changes it: {}.", ids(&idle)));
    }
    parts.push(verdict);
    parts.join("\n\n")
}

fn section(dispute: &RulingImpact) -> String {
    let options: String =
        dispute.options.iter().map(|option| format!("\n{}", indent(&alternative(option), "  "))).collect();
    format!("{BOLD}{}{BOLD:#}\n{}\n{options}", dispute.ruling, paragraph(dispute.question))
}

fn alternative(alternative: &OptionImpact) -> String {
    let OptionImpact { option, text, as_written, effects, .. } = alternative;
    let standing = match (as_written, effects.is_empty()) {
        (true, true) => "as written",
        (true, false) => "as some games are written; imposed on the others",
        (false, true) => "no difference",
        (false, false) => "the outcomes part",
    };
    let effects: String = effects.iter().map(|it| format!("\n{}", indent(&output::effect(it), "    "))).collect();
    format!("{BOLD}{option}{BOLD:#}: {standing}\n{DIM}{}{DIM:#}{effects}", paragraph(text))
}
