//! Running a script as it is written and again under a change, to see what the change does to each test.

mod divergence;
mod end;
mod holdings;
mod rulings;
mod run;
mod scripts;
mod trace;

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

pub use divergence::Divergence;
pub use end::EndComparison;
pub use holdings::{CountDifference, GameDifference, WinnersDifference};
pub use rulings::{Disputes, OptionImpact, RulingImpact};
pub use run::{Rerun, ScriptRun};
pub use scripts::Reruns;
pub(crate) use trace::{Trace, TracedGame};

use crate::output::{listed, printable};

/// What reports call the part of a script that is in no test.
pub const OUTSIDE_TESTS: &str = "(outside any test)";

/// What a change does to a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TestVerdict {
    /// Every step goes as before, and it ends as before.
    Same,
    /// Some step goes otherwise, but it passes or fails as before.
    Differs,
    /// It passed, and now fails.
    Broken,
    /// It failed, and now passes.
    Mended,
}

impl fmt::Display for TestVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            TestVerdict::Same => "same",
            TestVerdict::Differs => "differs",
            TestVerdict::Broken => "broken",
            TestVerdict::Mended => "mended",
        })
    }
}

/// One test under a change.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TestImpact {
    /// The script.
    pub file: String,
    /// The test's name, or [`OUTSIDE_TESTS`].
    pub test: String,
    /// What the change does to it.
    pub verdict: TestVerdict,
    /// The first step that goes otherwise.
    pub parting: Option<Divergence>,
    /// How its games come out, unless it is the same or has none.
    pub end: Option<EndComparison>,
    /// Where and why it fails under the change, if it does.
    pub failure: Option<String>,
    /// What its games set for themselves, otherwise than the change: `rulings.duke_tenure`, `variant`.
    pub own: BTreeSet<String>,
}

impl TestImpact {
    /// How many tests a change breaks, and so on, in a sentence or two.
    #[doc(hidden)]
    pub fn tally(effects: &[TestImpact]) -> String {
        let count = |verdict| effects.iter().filter(|effect| effect.verdict == verdict).count();
        let mended = match count(TestVerdict::Mended) {
            0 => String::new(),
            mended => format!(", mends {mended}"),
        };
        let mut tally = format!(
            "The change breaks {}{}, alters the course of {} more, and leaves {} the same.",
            count(TestVerdict::Broken),
            mended,
            count(TestVerdict::Differs),
            count(TestVerdict::Same),
        );
        let own: BTreeSet<_> = effects.iter().flat_map(|effect| &effect.own).collect();
        if !own.is_empty() {
            let keeping = effects.iter().filter(|effect| !effect.own.is_empty()).count();
            tally.push_str(&format!(" In {keeping}, a game sets its own {} and keeps it.", listed(own)));
        }
        tally
    }

    /// Where it parts, where it fails and how it ends, on lines of their own.
    #[doc(hidden)]
    pub fn details(&self) -> String {
        let mut lines = Vec::new();
        if let Some(parting) = &self.parting {
            lines.push(parting.to_string());
        }
        if let Some(failure) = &self.failure {
            lines.push(format!("fails at {failure}"));
        }
        if let Some(end) = &self.end {
            lines.push(end.to_string());
        }
        printable(&lines.join("\n"))
    }
}

/// Does one part of a job, unless the job is halted. A part that was under way then may have been cut short, so
/// whatever it came to is dropped.
fn unless_halted<T>(
    halt: &dyn Fn() -> bool,
    progress: &dyn Fn(),
    work: impl FnOnce() -> Result<T, String>,
) -> Result<Option<T>, String> {
    if halt() {
        return Ok(None);
    }
    let result = work();
    if halt() {
        return Ok(None);
    }
    progress();
    result.map(Some)
}
