//! `sandtable test`.

mod junit;
mod report;

use std::path::PathBuf;

use sandtable_scripting::lab::{OUTSIDE_TESTS, Reruns, RuleChange, ScriptRun, TestImpact, TestVerdict};
use sandtable_scripting::{Outcome, Script, Settings, compile_variant, map_in_parallel, record, run_quietly};

use super::coverage::Coverage;
use super::golden::GoldenFile;
use crate::cli::{Format, FormatFlag};
use crate::interrupt::on_ctrl_c;
use crate::output::{self, Status};
use crate::progress::progress_bar;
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
  sandtable test cases/ --coverage=faces            the faces that no test reached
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

    /// List the rules that no test reached: all, or only the faces, the advantages, or those of a chapter, a faction,
    /// a world or the start of an id
    // Without the `=`, a path after the flag would be taken for a filter.
    #[arg(long, value_name = "FILTER,...", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    coverage: Option<Vec<String>>,

    #[command(flatten, next_help_heading = "Trying a change")]
    change: ChangeArgs,
}

pub(crate) fn test(args: TestArgs, mut settings: Settings, layout: FormatFlag, force: Force) -> Result<Status, Error> {
    let format = if layout == FormatFlag::Junit { None } else { Some(layout.format()?) };
    settings.filter = args.filter;
    let mut files = gather(&args.paths, &settings).map_err(|fault| match args.coverage.as_deref() {
        Some([]) => {
            format!("{fault}\nA filter for the coverage follows an equals sign, as in --coverage=faces.").into()
        }
        _ => fault,
    })?;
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
            let reruns = match try_change(&files, &change, &settings)? {
                Ok(reruns) => reruns,
                Err(limit) => return Ok(output::fail(limit)),
            };
            if reruns.complete {
                change.check_names()?;
            }
            for effects in reruns.effects.chunk_by(|a, b| a.file == b.file) {
                if let Some(file) = files.iter().find(|file| file.script.name() == effects[0].file) {
                    file.judge(effects, &mut report);
                }
            }
            report.met.add(&reruns.reached, &reruns.homebrew, reruns.variants);
            report.unfinished = reruns.unfinished;
        }
    }
    report.complete = report.unfinished.is_empty();
    // After Ctrl-C, a rule that has not been reached may only be in a file that has not been run.
    if let Some(filters) = args.coverage.filter(|_| report.complete) {
        report.coverage = Some(Coverage::of(&report.met, &filters)?);
    }
    if report.tests.is_empty() && report.complete {
        // A test would have met a variant's mistakes, and a designer may not have written one yet.
        let variants = scripts.iter().filter(|script| script.has_variant());
        variants.filter_map(|script| compile_variant(script, settings.limits).err()).for_each(output::complain);
        output::complain("no test was run");
    }
    let status = Status::of(report.complete && report.passed > 0 && report.failed == 0);
    match format {
        Some(Format::Text) => output::conclude(report, status),
        Some(Format::Json) => output::conclude_json(&report, status),
        None => output::conclude(JunitReport(&report), status),
    }
}

/// Compares each file with itself under a change, until Ctrl-C. The inner error is a limit that one of them met.
fn try_change(files: &[TestFile], change: &RuleChange, settings: &Settings) -> Result<Result<Reruns, String>, Error> {
    on_ctrl_c(&settings.interrupt)?;
    let progress = progress_bar(files.len() as u64, "files. Ctrl-C gives those so far.");
    progress.tick();
    let scripts: Vec<_> = files.iter().map(|file| file.script.clone()).collect();
    let compare = |script: &Script| ScriptRun::of(script, settings)?.under(change);
    let reruns = Reruns::of(&scripts, &compare, &|| settings.interrupt.is_raised(), &|| progress.inc(1));
    progress.finish_and_clear();
    Ok(reruns)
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
    report.met.add(&outcome.reached, &outcome.homebrew, outcome.variants.clone());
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
    fn judge(&self, effects: &[TestImpact], report: &mut TestReport) {
        let is_golden = self.golden.as_ref().is_some_and(GoldenFile::exists);
        for mut effect in effects.iter().cloned() {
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
