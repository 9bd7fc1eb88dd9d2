//! `sandtable test`.

mod junit;
mod report;

use std::path::PathBuf;

use sandtable_scripting::lab::{OUTSIDE_TESTS, ScriptRun, TestImpact, TestVerdict};
use sandtable_scripting::{Outcome, Script, Settings, compile_variant, map_in_parallel, record, run_quietly};

use super::coverage::Coverage;
use super::golden::GoldenFile;
use crate::cli::{Format, FormatFlag};
use crate::output::{self, Status};
use crate::storage::Force;
use crate::{Error, storage};

use super::change::ChangeArgs;
use junit::JunitReport;
pub(super) use report::ReportedTest;
use report::TestReport;

const GOLDEN: &str = "(golden transcript)";

const EXAMPLES: &str = "\
Examples:
  sandtable test cases/                             every file in a folder
  sandtable test --bundled --filter acceptance/     the acceptance catalog
  sandtable test cases/ --format junit              for a CI service
  sandtable test cases/ --patch tupile.high_from=8  which tests a change breaks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct TestArgs {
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
    #[arg(long, conflicts_with_all = ["filter", "bundled", "ruling", "patch", "variant", "param"])]
    bless: bool,

    /// List the rules that no test reached
    #[arg(long)]
    coverage: bool,

    #[command(flatten, next_help_heading = "Trying a change")]
    change: ChangeArgs,
}

pub(crate) fn test(args: TestArgs, mut settings: Settings, layout: FormatFlag, force: Force) -> Result<Status, Error> {
    let format = if layout == FormatFlag::Junit { None } else { Some(layout.format()?) };
    settings.filter = args.filter;
    let mut files = gather(&args.paths, &settings)?;
    let bundled: Vec<_> = if args.bundled { settings.bundle.scripts().collect() } else { Vec::new() };

    let scripts: Vec<_> = files.iter().map(|file| file.script.clone()).collect();
    let mut report = TestReport::default();
    match args.change.for_scripts(&settings)? {
        None => {
            // The user's files run one at a time, so that one that runs away cannot use up another's time or memory.
            for file in files {
                file.examine(&settings, args.bless.then_some(force), &mut report)?;
            }
            if args.bundled {
                let outcomes = map_in_parallel(&bundled, |script| Ok(run_quietly(script, &settings)))?;
                for (script, outcome) in bundled.iter().zip(&outcomes) {
                    add_outcome(&mut report, script, outcome);
                }
            }
        }
        Some(change) => {
            files.extend(bundled.into_iter().map(|script| TestFile { script, golden: None }));
            let compare = |file: &TestFile| ScriptRun::of(&file.script, &settings)?.under(&change);
            let reruns = match map_in_parallel(&files, compare) {
                Ok(reruns) => reruns,
                Err(limit) => return Ok(output::fail(limit)),
            };
            change.check_names()?;
            for (file, rerun) in files.iter().zip(reruns) {
                report.reached.extend(rerun.reached);
                report.homebrew.extend(rerun.homebrew);
                file.judge(rerun.effects, &mut report);
            }
        }
    }
    report.coverage = args.coverage.then(|| Coverage::of(&report.reached, &report.homebrew));
    if report.tests.is_empty() {
        // A test would have met a variant's mistakes, and a designer may not have written one yet.
        let variants = scripts.iter().filter(|script| script.has_variant());
        variants.filter_map(|script| compile_variant(script, settings.limits).err()).for_each(output::complain);
        output::complain("no test was run");
    }
    let status = Status::of(report.passed > 0 && report.failed == 0);
    match format {
        Some(Format::Text) => output::conclude(report, status),
        Some(Format::Json) => output::conclude_json(&report, status),
        None => output::conclude(JunitReport(&report), status),
    }
}

/// A script to test. A bundled one has nowhere to keep a golden file.
struct TestFile {
    script: Script,
    golden: Option<GoldenFile>,
}

/// Reads every script first, so that a wrong path is reported before any time is spent.
fn gather(paths: &[PathBuf], settings: &Settings) -> Result<Vec<TestFile>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        files.extend(storage::scripts_under(path)?);
    }
    let mut tests = Vec::new();
    for path in &files {
        let golden = super::file_meant(path).map(|file| GoldenFile::beside(&file));
        tests.push(TestFile { script: super::open(path, settings)?, golden });
    }
    Ok(tests)
}

fn add_outcome(report: &mut TestReport, script: &Script, outcome: &Outcome) {
    report.reached.extend(&outcome.reached);
    report.homebrew.extend(&outcome.homebrew);
    for test in &outcome.tests {
        report.add(ReportedTest::of(test, script));
    }
    if let Some(error) = &outcome.error {
        report.add(ReportedTest::new(OUTSIDE_TESTS, script, Some(error.to_string())));
    }
}

impl TestFile {
    fn examine(self, settings: &Settings, bless: Option<Force>, report: &mut TestReport) -> Result<(), Error> {
        let TestFile { script, golden } = self;
        // A filtered or failed run leaves only part of a transcript, which is not compared.
        let golden = golden.filter(|golden| settings.filter.is_none() && (bless.is_some() || golden.exists()));
        let Some(golden) = golden else {
            add_outcome(report, &script, &run_quietly(&script, settings));
            return Ok(());
        };
        let (outcome, transcript) = record(&script, settings);
        add_outcome(report, &script, &outcome);
        if !outcome.is_ok() {
            return Ok(());
        }
        if let Some(force) = bless {
            golden.bless(&transcript, force)?;
        }
        let difference = golden.difference(&transcript, settings.limits)?;
        if difference.is_some() || outcome.tests.is_empty() {
            report.add(ReportedTest::new(GOLDEN, &script, difference));
        }
        Ok(())
    }

    /// Reports what a change does to the file's tests. A golden file asserts every step, so any step that differs
    /// breaks its test.
    fn judge(&self, effects: Vec<TestImpact>, report: &mut TestReport) {
        let is_golden = self.golden.as_ref().is_some_and(GoldenFile::exists);
        for mut effect in effects {
            let passes = effect.failure.is_none();
            if is_golden && passes && effect.verdict == TestVerdict::Differs {
                effect.verdict = TestVerdict::Broken;
                effect.failure = Some(format!("{GOLDEN}: the steps are not those that were blessed"));
            }
            let says_nothing = passes && effect.test == OUTSIDE_TESTS && effect.verdict == TestVerdict::Same;
            if is_golden || !says_nothing {
                report.add(ReportedTest::under_change(effect));
            }
        }
    }
}
