//! How the tests went, as the JUnit XML that CI services read.

use askama::Template;
use sandtable_scripting::printable;

use super::report::{ReportedTest, TestReport};

#[derive(Template)]
#[template(path = "junit.xml")]
pub(super) struct JunitReport<'a>(pub(super) &'a TestReport);

impl JunitReport<'_> {
    /// One suite for each file.
    fn suites(&self) -> impl Iterator<Item = &[ReportedTest]> {
        self.0.tests.chunk_by(|a, b| a.file == b.file)
    }
}

fn failures(cases: &[ReportedTest]) -> usize {
    cases.iter().filter(|case| case.message.is_some()).count()
}

fn headline(message: &str) -> &str {
    message.lines().next().unwrap_or_default().trim_start_matches("error: ")
}
