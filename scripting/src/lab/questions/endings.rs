//! What `explore` has found.

use std::fmt;
use std::sync::OnceLock;

use sandtable_core::search::{Exploration, ExploredEnding, Exploring, LineOfPlay, SeatAction};
use sandtable_core::{Factions, Game, Journal};
use serde_json::{Value as Json, json};

use super::changes::{TableFacts, in_words};
use super::patience::{SearchPatience, SearchStop};
use super::tree::{EndingTree, choice_in_words};
use super::{journal_after, line_as_json, line_of, what_is_left_out};
use crate::host::{ScriptContext, alarm};
use crate::lab::{AnswerLink, AnswerRow, LabAnswer};
use crate::output::counted;

/// How many of the endings that the tree leaves out can still be opened from a row of their own.
const MOST_LINKS: usize = 100;

pub(crate) struct EndingsAnswer {
    pub(crate) start: Journal,
    /// The answers that were passed on the way to the action's moment.
    approach: Vec<SeatAction>,
    /// The game at that moment.
    pub(super) moment: Game,
    action: SeatAction,
    exploring: Exploring,
    pub(crate) exploration: Exploration,
    stop: Option<SearchStop>,
    changes: OnceLock<Vec<Vec<String>>>,
}

impl EndingsAnswer {
    /// `answers` lead from the start to the action, which is the last of them.
    pub(crate) fn explore(
        context: &ScriptContext,
        start: Journal,
        mut answers: Vec<SeatAction>,
        exploring: Exploring,
        limit: u64,
    ) -> Result<EndingsAnswer, String> {
        let action = answers.pop().ok_or("there is no action to explore")?;
        let moment = journal_after(&start, &answers)?.game().clone();
        let (exploration, stop) = SearchPatience::over(context, limit, |patience| {
            exploring.run(&moment, action.clone(), &mut |searched| patience.lasts(searched))
        });
        let exploration = exploration.map_err(|stall| format!("on the way to one of the endings, {stall}"))?;
        let stop = (!exploration.is_complete).then_some(stop);
        let changes = OnceLock::new();
        Ok(EndingsAnswer { start, approach: answers, moment, action, exploring, exploration, stop, changes })
    }

    fn answers(&self, ending: usize) -> Vec<SeatAction> {
        [&self.approach[..], &self.exploration.endings[ending].answers].concat()
    }

    pub(crate) fn line(&self, ending: usize) -> Result<LineOfPlay, String> {
        line_of(&self.start, &self.answers(ending))
    }

    pub(crate) fn journal(&self, ending: usize) -> Result<Journal, String> {
        journal_after(&self.start, &self.answers(ending))
    }

    /// For each ending, how it differs from the game before the action.
    pub(crate) fn changes(&self) -> &[Vec<String>] {
        let compare = || {
            let before = TableFacts::of(&self.moment);
            self.exploration.endings.iter().map(|ending| before.changes_in(&ending.game)).collect()
        };
        self.changes.get_or_init(|| alarm::unheeded(compare))
    }

    pub(crate) fn ending_in_words(&self, ending: usize) -> String {
        format!("Ending {}: {}", ending + 1, in_words(&self.changes()[ending]))
    }

    pub(crate) fn assumptions(&self) -> Vec<String> {
        let _catalog = self.moment.catalog().in_force();
        let left_out = "No bribe, promise of spice or Truthtrance is tried.";
        let mut assumptions = vec![what_is_left_out(&self.exploring.only, self.moment.catalog(), left_out)];
        let rest = Factions::from_iter(self.moment.seats()) - self.exploring.seats;
        if !rest.is_empty() {
            assumptions.push(format!("For {rest}, only a pass or the least answer is tried."));
        }
        if self.exploration.endings.iter().any(|ending| ending.is_by_chance) {
            assumptions.push(format!(
                "Where it says \"by chance\", a card was drawn or something was picked at random. That is fixed by \
                 seed {}, and another seed may give another ending.",
                self.start.seed().0
            ));
        }
        assumptions
    }

    fn heading(&self) -> String {
        let endings = counted(self.exploration.endings.len() as u64, "ending");
        let extent = if self.exploration.is_complete { "and no other" } else { "and there may be more" };
        format!("{}. That has {endings}, {extent}.", choice_in_words(&self.moment, &self.action))
    }

    /// Each row, with the ending that it stands for.
    fn text_rows(&self) -> Vec<(String, Option<usize>)> {
        let _catalog = self.moment.catalog().in_force();
        let mut rows = vec![(alarm::unheeded(|| self.heading()), None)];
        rows.extend(alarm::unheeded(|| EndingTree::of(self).rows()));
        let mut notes: Vec<String> = self.stop.iter().map(SearchStop::to_string).collect();
        if self.has_endings_that_look_alike() {
            notes.push(
                "Some endings have the same pieces. They differ in what the rules remember, such as who has shipped, \
                 which leader has fought or which token is used up."
                    .into(),
            );
        }
        notes.push("Assuming:".into());
        notes.extend(self.assumptions().iter().map(|assumption| format!("- {assumption}")));
        rows.extend(notes.into_iter().map(|note| (note, None)));
        rows
    }

    fn has_endings_that_look_alike(&self) -> bool {
        let mut changes: Vec<_> = self.changes().iter().collect();
        changes.sort();
        changes.windows(2).any(|pair| pair[0] == pair[1])
    }
}

impl fmt::Display for EndingsAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.text_rows().into_iter().map(|(text, _)| text).collect();
        f.write_str(&rows.join("\n"))
    }
}

impl LabAnswer for EndingsAnswer {
    fn function(&self) -> &'static str {
        "explore"
    }

    fn to_json(&self) -> Json {
        let _catalog = self.moment.catalog().in_force();
        let ending = |(index, ending): (usize, &ExploredEnding)| {
            let line = self.line(index).ok().as_ref().map(line_as_json);
            json!({ "line": line, "changes": self.changes()[index], "by_chance": ending.is_by_chance })
        };
        json!({
            "endings": self.exploration.endings.iter().enumerate().map(ending).collect::<Vec<_>>(),
            "searched": self.exploration.searched,
            "complete": self.exploration.is_complete,
            "assumptions": self.assumptions(),
        })
    }

    fn rows(&self) -> Vec<AnswerRow> {
        let link = |ending: usize| {
            Some(AnswerLink::Game { title: format!("Ending {}", ending + 1), journal: self.journal(ending).ok()? })
        };
        let mut rows = self.text_rows();
        let is_in_the_tree = |ending: &usize| rows.iter().any(|(_, shown)| *shown == Some(*ending));
        let rest = (0..self.exploration.endings.len()).filter(|ending| !is_in_the_tree(ending));
        let rest: Vec<_> = rest.take(MOST_LINKS).map(|ending| (self.ending_in_words(ending), Some(ending))).collect();
        rows.extend(rest);
        rows.into_iter().map(|(text, ending)| AnswerRow { text, link: ending.and_then(link) }).collect()
    }
}
