//! What a search found, and how it reads.

use std::cmp::Ordering;
use std::fmt;

use sandtable_core::Rule;
use serde::Serialize;

use super::replay::Influence;
use super::search::{FoundMeeting, GameFindings};
use crate::output::{columns, counted, listed};

/// How many rules go on a line, where only their counts are given.
const IN_A_ROW: usize = 4;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InteractionFindings {
    /// The one or two rules asked about.
    pub rules: Vec<Rule>,
    /// How many games were played.
    pub games: u32,
    /// Whether the search was stopped early.
    pub partial: bool,
    /// How many actions each of those rules shaped.
    pub applied: Vec<usize>,
    /// The rules that met the first, ranked: those that interact with it, and then those that only occur with it.
    pub meets: Vec<Interaction>,
    /// A test in which the two rules meet, if they did.
    pub scenario: Option<String>,
    /// What switching either rule off changes in that test, as sentences. There are none if the two only occur together.
    pub changes: Vec<String>,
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
    /// How many of those actions could be played again with one of the two rules switched off.
    pub replayed: usize,
    /// In how many of them that changed what the other rule did.
    pub changed: usize,
    /// A sentence on what switching it off changed in the rule that was asked about.
    pub changes_it: Option<String>,
    /// A sentence on what switching that rule off changed in this one.
    pub changed_by_it: Option<String>,
}

impl Interaction {
    pub(super) fn new(rule: Rule, power: bool, example: String) -> Interaction {
        Interaction { rule, power, times: 0, example, replayed: 0, changed: 0, changes_it: None, changed_by_it: None }
    }

    /// Counts the two replays of one action.
    pub(super) fn note(&mut self, influences: &[Influence; 2]) {
        self.replayed += usize::from(influences.iter().any(|influence| *influence != Influence::Unknown));
        self.changed += usize::from(influences.iter().any(|influence| influence.change().is_some()));
        self.keep_shortest(influences.each_ref().map(|influence| influence.change().cloned()));
    }

    fn add(&mut self, later: Interaction) {
        self.times += later.times;
        self.replayed += later.replayed;
        self.changed += later.changed;
        self.keep_shortest([later.changes_it, later.changed_by_it]);
    }

    /// The shortest sentence is the plainest, such as one about an amount.
    fn keep_shortest(&mut self, sentences: [Option<String>; 2]) {
        for (kept, new) in [&mut self.changes_it, &mut self.changed_by_it].into_iter().zip(sentences) {
            *kept = kept.take().into_iter().chain(new).min_by_key(String::len);
        }
    }

    /// Those that interact come first, the powers before the general rules, by the share of replays that showed it.
    fn rank(&self, other: &Interaction) -> Ordering {
        let group = |it: &Interaction| (it.changed == 0, !it.power);
        let by_share = (other.changed * self.replayed).cmp(&(self.changed * other.replayed));
        group(self)
            .cmp(&group(other))
            .then(by_share)
            .then(other.times.cmp(&self.times))
            .then(self.rule.cmp(&other.rule))
    }

    fn row(&self) -> Vec<String> {
        let sentences: Vec<&str> = self.changes_it.iter().chain(&self.changed_by_it).map(String::as_str).collect();
        vec![self.rule.to_string(), format!("{} of {}", self.changed, self.replayed), sentences.join("\n")]
    }
}

impl InteractionFindings {
    pub(super) fn new(rule: Rule, other: Option<Rule>) -> InteractionFindings {
        let rules: Vec<_> = [rule].into_iter().chain(other).collect();
        let applied = vec![0; rules.len()];
        InteractionFindings {
            applied,
            rules,
            games: 0,
            partial: false,
            meets: Vec::new(),
            scenario: None,
            changes: Vec::new(),
        }
    }

    /// Counts one game, and hands back its meeting of the two rules.
    pub(super) fn add(&mut self, found: GameFindings) -> Option<FoundMeeting> {
        self.games += 1;
        for (sum, times) in self.applied.iter_mut().zip(found.times) {
            *sum += times;
        }
        for (rule, met) in found.met {
            match self.meets.iter_mut().find(|earlier| earlier.rule == rule) {
                Some(earlier) => earlier.add(met),
                None => self.meets.push(met),
            }
        }
        found.meeting
    }

    pub(super) fn sorted(mut self) -> InteractionFindings {
        self.meets.sort_by(Interaction::rank);
        self
    }

    /// Whether the two rules met or, of one, whether it ever applied.
    pub fn is_found(&self) -> bool {
        self.scenario.is_some() || (self.rules.len() == 1 && self.applied[0] > 0)
    }

    fn list(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let those = |is_one: fn(&Interaction) -> bool| self.meets.iter().filter(|it| is_one(it)).collect::<Vec<_>>();
        let powers = those(|it| it.changed > 0 && it.power);
        if powers.is_empty() {
            f.write_str("\n\nIt was not seen to interact with any card, advantage or face.")?;
        } else {
            let heading = ["It interacts with", "in replays", "as when"].map(String::from).to_vec();
            let rows = [heading].into_iter().chain(powers.iter().map(|it| it.row())).collect();
            write!(f, "\n\n{}", columns(rows, 2, f.width(), |column| column == 1))?;
        }
        let changed = |it: &Interaction| format!("{} {} of {}", it.rule, it.changed, it.replayed);
        let met = |it: &Interaction| format!("{} {}", it.rule, it.times);
        tally(f, "It changes what these general rules do:", &those(|it| it.changed > 0 && !it.power), changed)?;
        let together = those(|it| it.changed == 0 && it.replayed > 0 && it.power);
        tally(f, "These only occurred with it, so many times, and no replay showed a change:", &together, met)?;
        let general = those(|it| it.changed == 0 && it.replayed > 0 && !it.power);
        tally(f, "It changed nothing in these general rules, which cannot themselves be switched off:", &general, met)?;
        tally(f, "These occurred with it only where no replay was possible:", &those(|it| it.replayed == 0), met)
    }
}

fn tally(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    rules: &[&Interaction],
    entry: fn(&Interaction) -> String,
) -> fmt::Result {
    if !rules.is_empty() {
        write!(f, "\n\n{heading}")?;
    }
    for row in rules.chunks(IN_A_ROW) {
        write!(f, "\n  {}", listed(row.iter().map(|it| entry(it))))?;
    }
    Ok(())
}

/// With a width, as in `{findings:80}`, its table is made to fit.
impl fmt::Display for InteractionFindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(scenario) = &self.scenario {
            return f.write_str(scenario.trim_end());
        }
        if self.partial {
            f.write_str("The search was stopped early, so this is only a part.\n")?;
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
