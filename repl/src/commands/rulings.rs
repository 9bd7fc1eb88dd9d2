//! `sandtable rulings`.

use std::fmt;
use std::path::PathBuf;

use sandtable_core::{RulingOption, Rulings};
use sandtable_scripting::lab::{Disputes, OptionImpact, RulingImpact, ScriptRun};
use sandtable_scripting::{Settings, listed, printable};
use serde::Serialize;
use textwrap::indent;

use crate::Error;
use crate::cli::Format;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, BAD, BOLD, DIM, Status, paragraph};
use crate::progress::progress_bar;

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

#[derive(Serialize)]
struct RulingsReport<'a> {
    file: &'a str,
    /// Whether the scenario passes as it is written. That is unknown if it was stopped before its end.
    ok: Option<bool>,
    #[serde(flatten)]
    disputes: Disputes,
}

pub(crate) fn rulings(args: &RulingsArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    let mut settings = settings.clone();
    settings.filter.clone_from(&args.filter);
    let script = super::open(&args.file, &settings)?;

    on_ctrl_c(&settings.interrupt)?;
    let halt = || settings.interrupt.is_raised();
    let progress = progress_bar(Rulings::ALL.len() as u64, "rulings. Ctrl-C gives those so far.");
    progress.tick();
    let written = ScriptRun::of(&script, &settings);
    if halt() {
        progress.finish_and_clear();
        return RulingsReport { file: script.name(), ok: None, disputes: Disputes::untried() }.conclude(format);
    }
    let found = written.and_then(|written| {
        // A test that fails as written may pass under another ruling, which is worth knowing.
        progress.suspend(|| output::show_errors(&written.outcome));
        if args.filter.is_some() && written.outcome.tests.is_empty() {
            return Err("no test was run".into());
        }
        Ok((Disputes::of(&written, &halt, &|| progress.inc(1))?, written.outcome))
    });
    progress.finish_and_clear();
    let (disputes, outcome) = match found {
        Ok(found) => found,
        Err(fault) => return Ok(output::fail(fault)),
    };
    if format == Format::Text && disputes.complete && disputes.rulings.is_empty() && outcome.error.is_some() {
        return Ok(Status::Failed);
    }
    RulingsReport { file: script.name(), ok: Some(outcome.is_ok()), disputes }.conclude(format)
}

impl RulingsReport<'_> {
    fn conclude(&self, format: Format) -> Result<Status, Error> {
        let status = Status::of(self.ok == Some(true) && self.disputes.complete);
        match format {
            Format::Text => output::conclude(self, status),
            Format::Json => output::conclude_json(self, status),
        }
    }
}

impl fmt::Display for RulingsReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Disputes { complete, unfinished, rulings, .. } = &self.disputes;
        let file = printable(self.file);
        let (decisive, idle): (Vec<_>, Vec<_>) = rulings.iter().partition(|dispute| dispute.matters);
        let ids = |disputes: &[&RulingImpact]| listed(disputes.iter().map(|dispute| dispute.ruling));
        for dispute in &decisive {
            writeln!(f, "{}\n", section(dispute))?;
        }
        match (decisive.is_empty(), complete) {
            (true, true) => write!(f, "{file} goes the same way under every option of every ruling.")?,
            (true, false) => write!(f, "No ruling has been found to change {file} so far.")?,
            (false, _) => write!(f, "{file} depends on {}.", ids(&decisive))?,
        }
        if !idle.is_empty() {
            write!(f, "\nIt touches these too, but no option changes it: {}.", ids(&idle))?;
        }
        if !complete {
            let warning = "This report is partial. It was stopped before it had tried these rulings:";
            write!(f, "\n{BAD}{warning}{BAD:#}\n{}", paragraph(&listed(unfinished)))?;
        }
        Ok(())
    }
}

fn section(dispute: &RulingImpact) -> String {
    let options: String =
        dispute.options.iter().map(|option| format!("\n{}", indent(&alternative(option), "  "))).collect();
    format!("{BOLD}{}{BOLD:#}\n{}\n{options}", dispute.ruling, paragraph(dispute.question))
}

fn alternative(alternative: &OptionImpact) -> String {
    let OptionImpact { option, text, played_by, as_written, effects, .. } = alternative;
    let standing = match (as_written, effects.is_empty()) {
        (true, true) => "as written",
        (true, false) => "as some games are written; imposed on the others",
        (false, true) => "no difference",
        (false, false) => "the outcomes part",
    };
    let effects: String = effects.iter().map(|it| format!("\n{}", indent(&output::effect(it), "    "))).collect();
    let text = paragraph(&RulingOption::describe(text, played_by));
    format!("{BOLD}{option}{BOLD:#}: {standing}\n{DIM}{text}{DIM:#}{effects}")
}
