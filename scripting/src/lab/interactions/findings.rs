//! What a search found, and how it reads.

use std::cmp::Reverse;
use std::fmt;

use sandtable_core::Rule;
use serde::Serialize;

use super::search::{FoundMeeting, GameFindings};
use crate::output::{columns, counted, listed, printable};

/// How many general rules go on a line.
const IN_A_ROW: usize = 4;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InteractionFindings {
    /// The one or two rules asked about.
    pub rules: Vec<Rule>,
    /// How many games were played.
    pub games: u32,
    /// How many actions each of those rules shaped.
    pub applied: Vec<usize>,
    /// The rules that met the first, the most frequent first.
    pub meets: Vec<Interaction>,
    /// A test in which the two rules meet, if they did.
    pub scenario: Option<String>,
}

/// A rule that met the one asked about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Interaction {
    /// The rule.
    pub rule: Rule,
    /// Whether it is an exception that a card, a faction or a world makes, rather than a general rule.
    pub power: bool,
    /// In how many actions the two met.
    pub times: usize,
    /// What it did the first time.
    pub example: String,
}

impl InteractionFindings {
    pub(super) fn new(rule: Rule, other: Option<Rule>) -> InteractionFindings {
        let rules: Vec<_> = [rule].into_iter().chain(other).collect();
        InteractionFindings { applied: vec![0; rules.len()], rules, games: 0, meets: Vec::new(), scenario: None }
    }

    /// Counts one game, and hands back its meeting of the two rules.
    pub(super) fn add(&mut self, found: GameFindings) -> Option<FoundMeeting> {
        self.games += 1;
        for (sum, times) in self.applied.iter_mut().zip(found.times) {
            *sum += times;
        }
        for (rule, (times, example)) in found.met {
            match self.meets.iter_mut().find(|meeting| meeting.rule == rule) {
                Some(meeting) => meeting.times += times,
                None => self.meets.push(Interaction { rule, power: found.powers.contains(&rule), times, example }),
            }
        }
        found.meeting
    }

    pub(super) fn sorted(mut self) -> InteractionFindings {
        self.meets.sort_by_key(|meeting| (Reverse(meeting.times), meeting.rule));
        self
    }

    /// Whether the two rules met or, of one, whether it ever applied.
    pub fn is_found(&self) -> bool {
        self.scenario.is_some() || (self.rules.len() == 1 && self.applied[0] > 0)
    }

    fn list(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (powers, general): (Vec<_>, Vec<_>) = self.meets.iter().partition(|meeting| meeting.power);
        if !powers.is_empty() {
            let example = |it: &Interaction| printable(&it.example).replace('\n', " ");
            let rows = powers.iter().map(|it| vec![it.rule.to_string(), it.times.to_string(), example(it)]);
            let rows: Vec<_> =
                [["It met", "times", "as when"].map(String::from).to_vec()].into_iter().chain(rows).collect();
            let table = columns(rows, 2, f.width(), |column| column == 1);
            write!(f, "\n\n{table}")?;
        } else {
            f.write_str("\n\nIt met no card, advantage or face.")?;
        }
        if !general.is_empty() {
            f.write_str("\n\nThe general rules that it met:")?;
        }
        let tallied = |it: &&Interaction| format!("{} {}", it.rule, it.times);
        for row in general.chunks(IN_A_ROW) {
            write!(f, "\n  {}", listed(row.iter().map(tallied)))?;
        }
        Ok(())
    }
}

/// With a width, as in `{findings:80}`, its table is made to fit.
impl fmt::Display for InteractionFindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(scenario) = &self.scenario {
            return f.write_str(scenario.trim_end());
        }
        let shaped = |(rule, times): (&Rule, &usize)| format!("{rule} shaped {}", counted(*times as u64, "action"));
        let shaped: Vec<_> = self.rules.iter().zip(&self.applied).map(shaped).collect();
        write!(f, "In {}, {}", counted(self.games.into(), "bot game"), shaped.join(" and "))?;
        match self.rules.iter().zip(&self.applied).find(|(_, times)| **times == 0) {
            Some((rule, _)) => {
                write!(f, ".\nThe bots never brought {rule} about, so this says nothing of what it meets.")
            }
            None if self.is_found() => {
                f.write_str(".")?;
                self.list(f)
            }
            None => f.write_str(", but never the same one.\nThat is no proof that they cannot meet."),
        }
    }
}
