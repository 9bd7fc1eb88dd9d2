//! What was seen of each rule, and how it reads.

use std::fmt;

use sandtable_core::{Circumstance, Named, Rule};
use serde::Serialize;

use crate::output::{columns, counted, printable};

/// How the rules of a variant meet a Karama and each circumstance.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MeetingReport {
    /// How many games were played to find the rules at work.
    pub games: u32,
    /// How many of those could not be played to their end.
    pub unfinished: u32,
    /// Why the first of them could not.
    pub fault: Option<String>,
    /// Whether the search was stopped early.
    pub partial: bool,
    /// Each rule that the variant writes, in its order.
    pub rules: Vec<RuleMeetings>,
}

/// What was seen of one rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RuleMeetings {
    /// The rule.
    pub rule: Rule,
    /// What it is called.
    pub title: String,
    /// In how many actions of the games it applied.
    pub applied: usize,
    /// Whether a Karama can stop it.
    pub karama: KaramaAnswer,
    /// One answer for each circumstance, or two if it changes the rule in two ways.
    pub meets: Vec<CircumstanceMeeting>,
}

/// Whether a Karama can stop a rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KaramaAnswer {
    /// What the rule declares.
    pub can_stop: bool,
    /// The answer in words.
    pub sentence: String,
    /// A scenario in which a Karama stops it or is refused. It has been run, and passes.
    pub scenario: Option<String>,
}

/// How a rule meets one circumstance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CircumstanceMeeting {
    /// The circumstance.
    pub circumstance: Circumstance,
    /// What came of it.
    pub outcome: MeetingOutcome,
    /// What was seen, in words.
    pub sentence: String,
    /// A scenario that plays one moment with the circumstance and without it. It has been run, and passes.
    pub scenario: Option<String>,
}

/// What a circumstance was seen to do to a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MeetingOutcome {
    /// It changes what the rule does.
    Changes,
    /// The rule did the same with it as without, wherever that was tried.
    Same,
    /// The two were never seen together.
    NotSeen,
}

impl MeetingReport {
    /// Each scenario, after a name that is fit for a file and has no extension, such as `reavers-raid-allies`.
    pub fn scenarios(&self) -> Vec<(String, String)> {
        let mut all: Vec<(String, String)> = Vec::new();
        for rule in &self.rules {
            let meets = rule.meets.iter().map(|meeting| (meeting.circumstance.id(), &meeting.scenario));
            for (subject, scenario) in [("karama", &rule.karama.scenario)].into_iter().chain(meets) {
                // No id has a hyphen, so two rules cannot come to one name.
                let mut name = format!("{}-{subject}", rule.rule.id().replace('.', "-"));
                if all.last().is_some_and(|(last, _)| *last == name) {
                    name += "-2";
                }
                all.extend(scenario.clone().map(|scenario| (name, scenario)));
            }
        }
        all
    }
}

impl RuleMeetings {
    /// A change is marked, since those are the lines to read.
    fn rows(&self) -> Vec<Vec<String>> {
        let row = |mark: &str, subject: &str, sentence: &str| {
            vec![format!("{mark:>2}"), subject.to_owned(), printable(sentence).replace('\n', " ")]
        };
        let mut rows = vec![row("", "Karama", &self.karama.sentence)];
        if let [first, rest @ ..] = &self.meets[..]
            && rest.iter().all(|meeting| meeting.sentence == first.sentence)
        {
            rows.push(row("", "The rest", &first.sentence));
            return rows;
        }
        for meeting in &self.meets {
            let mark = if meeting.outcome == MeetingOutcome::Changes { "*" } else { "" };
            rows.push(row(mark, meeting.circumstance.name(), &meeting.sentence));
        }
        rows
    }
}

/// With a width, as in `{report:80}`, its tables are made to fit.
impl fmt::Display for MeetingReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.is_empty() {
            return f.write_str("The variant writes no rule of its own.");
        }
        f.write_str("How each new rule meets the rest of the game. A * marks what changes it.")?;
        if self.partial {
            f.write_str("\nThe search was stopped early, so this is only a part.")?;
        }
        if self.unfinished > 0 {
            write!(f, "\n{} of the {} for this did not finish.", self.unfinished, counted(self.games.into(), "game"))?;
        }
        for rule in &self.rules {
            let table = columns(rule.rows(), 1, f.width(), |column| column == 0);
            write!(f, "\n\n{} [{}]\n{table}", printable(&rule.title), rule.rule)?;
        }
        Ok(())
    }
}
