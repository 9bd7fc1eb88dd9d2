//! What a script did, as lines for people to read.

use std::fmt;

use sandtable_core::{Passage, Rule, What};
use serde::Serialize;

use crate::output::{listed, printable};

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
    /// Any other rules that shaped what it tells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_rules: Vec<Rule>,
}

impl Line {
    pub(crate) fn new(kind: LineKind, text: impl AsRef<str>) -> Line {
        Line { kind, text: printable(text.as_ref()), rule: None, other_rules: Vec::new() }
    }

    /// A passage as a reader who sees everything is told it.
    pub(crate) fn telling(passage: Passage) -> Line {
        let Passage { event, text, rules, .. } = passage;
        if event.what == What::Began {
            return Line::new(LineKind::Scene, text);
        }
        let secret = event.audience.map(|seats| format!(" (known to {})", listed(seats.iter()))).unwrap_or_default();
        let mut rules = rules.into_iter();
        Line {
            rule: rules.next(),
            other_rules: rules.collect(),
            ..Line::new(LineKind::Event, format!("{text}{secret}"))
        }
    }

    /// What follows the body: each rule in square brackets.
    pub fn citations(&self) -> String {
        let cited: String = self.rule.iter().chain(&self.other_rules).map(|rule| format!(" [{rule}]")).collect();
        if cited.is_empty() { cited } else { format!(" {cited}") }
    }

    /// The line as it is laid out, without its rules.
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
        write!(f, "{}{}", self.body(), self.citations())
    }
}
