//! `sandtable test`.

mod change;
mod junit;
mod report;

use std::path::PathBuf;

use rayon::prelude::*;
use sandtable_scripting::lab::{OUTSIDE_TESTS, ScriptRun, TestImpact, TestVerdict, in_parallel};
use sandtable_scripting::{Script, Settings, record};

use super::coverage::Coverage;
use super::golden::Golden;
use crate::cli::{Format, Layout};
use crate::output::{self, Status};
use crate::storage::Force;
use crate::{Error, storage};

use change::ChangeArgs;
use junit::Junit;
pub(super) use report::Case;
use report::Report;

const GOLDEN: &str = "(golden transcript)";

const EXAMPLES: &str = "\
Examples:
  sandtable test cases/                             every file in a folder
  sandtable test --bundled --filter acceptance/     the acceptance catalog
  sandtable test cases/ --format junit              for a CI service
  sandtable test cases/ --patch tupile.high_from=8  which tests a change breaks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Rhai files, folders to search for them, or names of bundled scenarios
    #[arg(value_name = "PATH", required_unless_present = "bundled")]
    paths: Vec<PathBuf>,

    /// Run every bundled scenario
    #[arg(long)]
    bundled: bool,

    /// Run only the tests with these words in their name or their file's
    #[arg(long, value_name = "WORDS")]
    filter: Option<String>,

    /// Keep each passing file's transcript beside it, as NAME.golden, and compare with it from then on
    #[arg(long, conflicts_with_all = ["filter", "bundled", "ruling", "patch", "variant"])]
    bless: bool,

    /// List the rules that no test reached
    #[arg(long)]
    coverage: bool,

    #[command(flatten, next_help_heading = "Trying a change")]
    change: ChangeArgs,
}

pub(crate) fn test(args: Args, mut settings: Settings, layout: Layout, force: Force) -> Result<Status, Error> {
    let format = (layout != Layout::Junit).then(|| layout.format()).transpose()?;
    settings.filter = args.filter;
    let mut subjects = gather(&args.paths, &settings)?;
    if args.bundled {
        subjects.extend(settings.bundle.scripts().map(|script| Subject { script, golden: None }));
    }

    let mut report = Report::default();
    match args.change.change(&settings)? {
        None => {
            let bless = args.bless.then_some(force);
            subjects.into_iter().try_for_each(|subject| subject.examine(&settings, bless, &mut report))?
        }
        Some(change) => {
            let compare = |subject: &Subject| ScriptRun::of(&subject.script, &settings)?.under(&change);
            let reruns = match in_parallel(|| subjects.par_iter().map(compare).collect::<Result<Vec<_>, _>>())? {
                Ok(reruns) => reruns,
                Err(limit) => return Ok(output::fail(limit)),
            };
            for (subject, rerun) in subjects.iter().zip(reruns) {
                report.reached.extend(rerun.reached);
                report.homebrew.extend(rerun.homebrew);
                subject.judge(rerun.effects, &mut report);
            }
        }
    }
    report.coverage = args.coverage.then(|| Coverage::of(&report.reached, &report.homebrew));
    if report.tests.is_empty() {
        output::complain("no test was run");
    }
    let status = Status::of(report.passed > 0 && report.failed == 0);
    match format {
        Some(Format::Text) => output::conclude(report, status),
        Some(Format::Json) => output::conclude_json(&report, status),
        None => output::conclude(Junit(&report), status),
    }
}

/// A script to test. A bundled one has nowhere to keep a golden file.
struct Subject {
    script: Script,
    golden: Option<Golden>,
}

/// Reads every script first, so that a wrong path is reported before any time is spent.
fn gather(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Subject>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        files.extend(storage::scripts_under(path)?);
    }
    let subject = |file: &PathBuf| {
        let golden = super::file_meant(file).map(|file| Golden::beside(&file));
        Ok(Subject { script: super::open(file, settings)?, golden })
    };
    files.iter().map(subject).collect()
}

impl Subject {
    fn examine(self, settings: &Settings, bless: Option<Force>, report: &mut Report) -> Result<(), Error> {
        let Subject { script, golden } = self;
        let (outcome, transcript) = record(&script, settings);
        report.reached.extend(&outcome.reached);
        report.homebrew.extend(&outcome.homebrew);
        for test in &outcome.tests {
            report.add(Case::of(test, &script));
        }
        if let Some(error) = &outcome.error {
            report.add(Case::new(OUTSIDE_TESTS, &script, Some(error.to_string())));
        }

        // A failed or filtered run leaves only part of a transcript.
        let Some(golden) = golden.filter(|_| outcome.is_ok() && settings.filter.is_none()) else { return Ok(()) };
        if let Some(force) = bless {
            golden.bless(&transcript, force)?;
        }
        if golden.exists() {
            let difference = golden.difference(&transcript, settings.limits)?;
            if difference.is_some() || outcome.tests.is_empty() {
                report.add(Case::new(GOLDEN, &script, difference));
            }
        }
        Ok(())
    }

    /// A golden file asserts every step, so any that goes otherwise breaks it.
    fn judge(&self, mut effects: Vec<TestImpact>, report: &mut Report) {
        let is_golden = self.golden.as_ref().is_some_and(Golden::exists);
        for effect in
            effects.iter_mut().filter(|it| is_golden && it.verdict == TestVerdict::Differs && it.failure.is_none())
        {
            effect.verdict = TestVerdict::Broken;
            effect.failure = Some(format!("{GOLDEN}: the steps are not those that were blessed"));
        }
        effects.retain(|it| {
            is_golden || it.test != OUTSIDE_TESTS || it.verdict != TestVerdict::Same || it.failure.is_some()
        });
        effects.into_iter().for_each(|effect| report.add(Case::under_change(effect)));
    }
}
