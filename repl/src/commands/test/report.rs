//! How the tests went, as text or JSON.

use std::fmt;

use sandtable_scripting::lab::{Reruns, TestImpact, TestVerdict};
use sandtable_scripting::{Script, ScriptError, TestResult, printable};
use serde::Serialize;
use textwrap::indent;

use crate::commands::coverage::{Coverage, RulesMet};
use crate::output::{self, BAD, BOLD, GOOD};

/// One row of the report.
#[derive(Serialize)]
pub(in crate::commands) struct ReportedTest {
    pub(super) name: String,
    pub(super) file: String,
    ok: bool,
    pub(super) message: Option<String>,
    /// What the change being tried does to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<TestImpact>,
}

impl ReportedTest {
    pub(super) fn new(name: &str, script: &Script, message: Option<String>) -> ReportedTest {
        ReportedTest {
            name: name.to_owned(),
            file: script.name().to_owned(),
            ok: message.is_none(),
            message,
            change: None,
        }
    }

    pub(super) fn under_change(effect: TestImpact) -> ReportedTest {
        let message = effect.failure.is_some().then(|| effect.details());
        ReportedTest {
            name: effect.test.clone(),
            file: effect.file.clone(),
            ok: message.is_none(),
            message,
            change: Some(effect),
        }
    }

    pub(in crate::commands) fn of(test: &TestResult, script: &Script) -> ReportedTest {
        ReportedTest::new(&test.name, script, test.failure.as_ref().map(ScriptError::to_string))
    }
}

#[derive(Default, Serialize)]
pub(super) struct TestReport {
    pub(super) passed: usize,
    pub(super) failed: usize,
    /// Whether every file was run, which Ctrl-C prevents.
    pub(super) complete: bool,
    /// The files that were not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) unfinished: Vec<String>,
    pub(super) tests: Vec<ReportedTest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) coverage: Option<Coverage>,
    #[serde(skip)]
    pub(super) met: RulesMet,
}

impl TestReport {
    pub(super) fn add(&mut self, case: ReportedTest) {
        if case.ok {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
        self.tests.push(case);
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effects: Vec<_> = self.tests.iter().filter_map(|case| case.change.clone()).collect();
        if effects.is_empty() {
            self.list(f)?;
        } else {
            list_changed(&effects, f)?;
        }
        if let Some(coverage) = &self.coverage {
            writeln!(f, "\n{coverage}")?;
        }
        write!(f, "\n{} passed, {} failed", self.passed, self.failed)?;
        match Reruns::shortfall(&self.unfinished) {
            Some(warning) => write!(f, "\n{BAD}{warning}{BAD:#}"),
            None => Ok(()),
        }
    }
}

impl TestReport {
    fn list(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
        Ok(())
    }
}

/// Only the tests that go otherwise, or that fail either way.
fn list_changed(effects: &[TestImpact], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let notable: Vec<_> = effects.iter().filter(|it| it.verdict != TestVerdict::Same || it.failure.is_some()).collect();
    for effects in notable.chunk_by(|a, b| a.file == b.file) {
        writeln!(f, "{BOLD}{}{BOLD:#}", printable(&effects[0].file))?;
        for effect in effects {
            writeln!(f, "{}", indent(&output::effect(effect), "  "))?;
        }
        writeln!(f)?;
    }
    writeln!(f, "{}", printable(&TestImpact::tally(effects)))
}
