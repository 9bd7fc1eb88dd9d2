//! What a script did, as lines for people to read.

use std::fmt;

use sandtable_core::Rule;
use serde::Serialize;

use crate::output::printable;

/// What a line of a transcript tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LineKind {
    /// A test begins.
    Test,
    /// The test passed.
    Passed,
    /// The test failed.
    Failed,
    /// A game was made, loaded, forked or taken back, or a phase began.
    Scene,
    /// An action that the script took.
    Action,
    /// Answers that were given on the script's behalf.
    Answer,
    /// Something that happened in the game.
    Event,
    /// A refusal or an error that the script asserted.
    Refusal,
    /// What the script printed.
    Print,
}

/// One entry of a transcript. Its text is safe to write to a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// What the line tells.
    pub kind: LineKind,
    /// The words, which may run over several lines.
    pub text: String,
    /// The rule at work.
    pub rule: Option<Rule>,
}

impl Line {
    pub(crate) fn new(kind: LineKind, text: impl AsRef<str>) -> Line {
        Line { kind, text: printable(text.as_ref()), rule: None }
    }

    pub(crate) fn citing(self, rule: Rule) -> Line {
        Line { rule: Some(rule), ..self }
    }

    /// The line as it is laid out, without its rule.
    pub fn body(&self) -> String {
        let (first, rest) = match self.kind {
            LineKind::Print | LineKind::Scene => ("", ""),
            LineKind::Test => ("\n== ", "   "),
            LineKind::Passed | LineKind::Failed => ("-- ", "   "),
            LineKind::Action => ("> ", "  "),
            LineKind::Refusal => ("x ", "    "),
            LineKind::Answer => ("  . ", "    "),
            LineKind::Event => ("    ", "      "),
        };
        format!("{first}{}", self.text.replace('\n', &format!("\n{rest}")))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.body())?;
        if let Some(rule) = self.rule {
            write!(f, "  [{rule}]")?;
        }
        Ok(())
    }
}
