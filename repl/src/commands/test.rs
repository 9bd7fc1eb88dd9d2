//! `sandtable test`.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use sandtable_core::Rule;
use sandtable_scripting::{Bundle, Script, ScriptError, Settings, TestResult, printable, record};
use serde::Serialize;
use walkdir::WalkDir;

use super::coverage::Coverage;
use super::golden::Golden;
use crate::Error;
use crate::cli::Format;
use crate::output::{self, BAD, BOLD, GOOD, Status};

#[derive(clap::Args)]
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
    #[arg(long, conflicts_with_all = ["filter", "bundled"])]
    bless: bool,

    /// List the rules that no test reached
    #[arg(long)]
    coverage: bool,
}

pub(crate) fn test(args: Args, settings: Settings, format: Format) -> Result<Status, Error> {
    let settings = Settings { filter: args.filter, ..settings };
    let mut subjects = gather(&args.paths, settings.bundle)?;
    if args.bundled {
        subjects.extend(settings.bundle.scripts().map(|script| Subject { script, golden: None }));
    }

    let mut report = Report::default();
    for subject in subjects {
        subject.examine(&settings, args.bless, &mut report)?;
    }
    report.coverage = args.coverage.then(|| Coverage::of(&report.reached));
    if report.tests.is_empty() {
        output::complain("no test was run");
    }
    let status = Status::of(report.passed > 0 && report.failed == 0);
    match format {
        Format::Text => output::conclude(report, status),
        Format::Json => output::conclude_json(&report, status),
    }
}

/// A script to test. A bundled one has nowhere to keep a golden file.
struct Subject {
    script: Script,
    golden: Option<Golden>,
}

/// Reads every script first, so that a wrong path is reported before any time is spent.
fn gather(paths: &[PathBuf], bundle: Bundle) -> Result<Vec<Subject>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path).sort_by_file_name() {
            let file = entry?.into_path();
            if file.extension().is_some_and(|extension| extension == "rhai") && file.is_file() {
                files.push(file);
            }
        }
    }
    let subject = |file: &PathBuf| {
        Ok(Subject { script: super::open(file, bundle)?, golden: file.exists().then(|| Golden::beside(file)) })
    };
    files.iter().map(subject).collect()
}

impl Subject {
    fn examine(self, settings: &Settings, bless: bool, report: &mut Report) -> Result<(), Error> {
        let Subject { script, golden } = self;
        let (outcome, transcript) = record(&script, settings);
        report.reached.extend(&outcome.reached);
        for test in &outcome.tests {
            report.add(Case::of(test, &script));
        }
        if let Some(error) = &outcome.error {
            report.add(Case::new("(outside any test)", &script, Some(error.to_string())));
        }

        // A failed or filtered run leaves only part of a transcript.
        let Some(golden) = golden.filter(|_| outcome.is_ok() && settings.filter.is_none()) else { return Ok(()) };
        if bless {
            golden.bless(&transcript)?;
        }
        if golden.exists() {
            let difference = golden.difference(&transcript)?;
            if difference.is_some() || outcome.tests.is_empty() {
                report.add(Case::new("(golden transcript)", &script, difference));
            }
        }
        Ok(())
    }
}

/// One row of the report.
#[derive(Serialize)]
pub(super) struct Case {
    name: String,
    file: String,
    ok: bool,
    message: Option<String>,
}

impl Case {
    fn new(name: &str, script: &Script, message: Option<String>) -> Case {
        Case { name: name.to_owned(), file: script.name().to_owned(), ok: message.is_none(), message }
    }

    pub(super) fn of(test: &TestResult, script: &Script) -> Case {
        Case::new(&test.name, script, test.failure.as_ref().map(ScriptError::to_string))
    }
}

#[derive(Default, Serialize)]
struct Report {
    passed: usize,
    failed: usize,
    tests: Vec<Case>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<Coverage>,
    #[serde(skip)]
    reached: BTreeSet<Rule>,
}

impl Report {
    fn add(&mut self, case: Case) {
        *if case.ok { &mut self.passed } else { &mut self.failed } += 1;
        self.tests.push(case);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cases in self.tests.chunk_by(|a, b| a.file == b.file) {
            writeln!(f, "{BOLD}{}{BOLD:#}", printable(&cases[0].file))?;
            for case in cases {
                let (style, mark) = if case.ok { (GOOD, "ok") } else { (BAD, "FAILED") };
                writeln!(f, "  {style}{mark:6}{style:#} {}", printable(&case.name))?;
            }
        }
        for case in &self.tests {
            if let Some(message) = &case.message {
                writeln!(f, "\n{BAD}FAILED{BAD:#} {}: {}\n{message}", printable(&case.file), printable(&case.name))?;
            }
        }
        self.coverage.iter().try_for_each(|coverage| writeln!(f, "\n{coverage}"))?;
        write!(f, "\n{} passed, {} failed", self.passed, self.failed)
    }
}
