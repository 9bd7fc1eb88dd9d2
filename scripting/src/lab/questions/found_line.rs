//! What `find_line` has found, and what that rests on.

use std::fmt;

use sandtable_core::search::{Cheapest, FoundLine, LineFinding, LineOfPlay, LineSearch, OtherSeats};
use sandtable_core::{Factions, Journal, Phase};
use serde_json::{Value as Json, json};

use super::patience::SearchStop;
use super::{in_thousands, journal_after, line_as_json, line_of, what_is_left_out};
use crate::lab::{AnswerLink, AnswerRow, LabAnswer};
use crate::output::counted;

pub(crate) struct LineAnswer {
    pub(crate) start: Journal,
    search: LineSearch,
    pub(crate) finding: LineFinding,
    pub(crate) line: Option<LineOfPlay>,
    /// The game in which the goal is met.
    pub(crate) end: Option<Journal>,
    stop: Option<SearchStop>,
}

impl LineAnswer {
    pub(crate) fn new(
        start: Journal,
        search: LineSearch,
        finding: LineFinding,
        stop: SearchStop,
    ) -> Result<LineAnswer, String> {
        let answers = finding.line.as_ref().map(|found| &found.answers);
        let line = answers.map(|answers| line_of(&start, answers)).transpose()?;
        let end = answers.map(|answers| journal_after(&start, answers)).transpose()?;
        Ok(LineAnswer { start, search, line, end, stop: (!finding.is_complete).then_some(stop), finding })
    }

    pub(crate) fn assumptions(&self) -> Vec<String> {
        let game = self.start.game();
        let _catalog = game.catalog().in_force();
        let LineSearch { seats, ref others, ref only, budget, .. } = self.search;
        let rest = Factions::from_iter(game.seats()) - seats;
        let one = rest.len() == 1;
        let mut assumptions = Vec::new();
        match others {
            _ if rest.is_empty() => {}
            OtherSeats::Bots(level) => assumptions.push(format!(
                "{rest} {} played by a {level} bot, whose luck is fixed. Another player may answer the line better.",
                if one { "is" } else { "are each" }
            )),
            _ => assumptions.push(format!(
                "{rest} {} whenever that is allowed, and otherwise {} the least answer. In battle that is a dial of 0.",
                if one { "passes" } else { "pass" },
                if one { "gives" } else { "give" }
            )),
        }
        assumptions.push(what_is_left_out(only, game.catalog(), "No bribe or Truthtrance is tried."));
        assumptions.extend(budget.map(|budget| format!("The line may cost at most {}.", self.price(budget))));
        assumptions.push(format!(
            "Cards, storms and other chance fall as seed {} has them, and the line may count on that and on any secret.",
            self.start.seed().0
        ));
        assumptions
    }

    fn price(&self, amount: u32) -> String {
        match self.search.cheapest {
            Cheapest::Spice => format!("{amount} spice"),
            Cheapest::Actions => counted(amount.into(), "action"),
        }
    }

    fn cost(&self, found: &FoundLine) -> String {
        match self.search.cheapest {
            Cheapest::Spice => self.price(found.spice),
            Cheapest::Actions => format!("{} and {} spice", self.price(found.actions), found.spice),
        }
    }

    fn deadline(&self) -> String {
        match self.search.deadline {
            (turn, Phase::Storm) => format!("by the end of turn {}", turn - 1),
            (turn, phase) => format!("before {phase} of turn {turn}"),
        }
    }

    fn verdict(&self) -> String {
        let (seats, deadline) = (self.search.seats, self.deadline());
        let better = if self.search.cheapest == Cheapest::Spice { "cheaper" } else { "shorter" };
        match (&self.finding.line, self.finding.is_complete) {
            (Some(found), true) => {
                format!("{seats} can reach the goal {deadline}, for {}. No line is {better}.", self.cost(found))
            }
            (Some(found), false) => {
                format!(
                    "{seats} can reach the goal {deadline}, for {}. There may be a {better} line.",
                    self.cost(found)
                )
            }
            (None, true) => format!("There is no way for {seats} to reach the goal {deadline}, assuming what follows."),
            (None, false) => format!("It is not known whether {seats} can reach the goal {deadline}."),
        }
    }

    /// All that follows the verdict.
    fn particulars(&self) -> String {
        let mut rows: Vec<String> = self.line.iter().map(LineOfPlay::to_string).collect();
        if self.line.is_none() && self.search.deadline.1 == Phase::Mentat {
            let turn = self.search.deadline.0;
            rows.push(format!(
                "Victory is checked in the Mentat Pause. To ask about it, give `turn: {turn}` and no `by`."
            ));
        }
        rows.push(match self.stop {
            Some(stop) => stop.to_string(),
            None => format!("The search was complete, after {} positions.", in_thousands(self.finding.searched)),
        });
        rows.push("Assuming:".into());
        rows.extend(self.assumptions().iter().map(|assumption| format!("- {assumption}")));
        rows.join("\n")
    }
}

impl fmt::Display for LineAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let _catalog = self.start.game().catalog().in_force();
        write!(f, "{}\n{}", self.verdict(), self.particulars())
    }
}

impl LabAnswer for LineAnswer {
    fn function(&self) -> &'static str {
        "find_line"
    }

    fn to_json(&self) -> Json {
        let _catalog = self.start.game().catalog().in_force();
        json!({
            "found": self.line.is_some(),
            "line": self.line.as_ref().map(line_as_json),
            "spice": self.finding.line.as_ref().map(|found| found.spice),
            "searched": self.finding.searched,
            "complete": self.finding.is_complete,
            "assumptions": self.assumptions(),
        })
    }

    fn rows(&self) -> Vec<AnswerRow> {
        let mut rows = AnswerRow::of_text(&self.to_string());
        let link = |journal| AnswerLink::Game { title: "The line that was found".into(), journal };
        rows[0].link = self.end.clone().map(link);
        rows
    }
}
