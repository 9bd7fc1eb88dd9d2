//! The result of a search, in the forms that every front end needs.

use std::fmt;

use sandtable_core::Journal;
use serde_json::Value as Json;

/// What `explore`, `find_line` or another search has found. It displays as a script prints it.
pub trait LabAnswer: fmt::Display + Send + Sync {
    /// The script function that gave it.
    fn function(&self) -> &'static str;

    /// All of it, for another program.
    fn to_json(&self) -> Json;

    /// Its words a row at a time, with whatever each row can open.
    fn rows(&self) -> Vec<AnswerRow> {
        AnswerRow::of_text(&self.to_string())
    }
}

impl fmt::Debug for dyn LabAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.function())
    }
}

/// One row of a [`LabAnswer`].
#[derive(Clone)]
#[non_exhaustive]
pub struct AnswerRow {
    /// Its words, with any indent.
    pub text: String,
    /// What it stands for.
    pub link: Option<AnswerLink>,
}

/// Something that a front end can open.
#[derive(Clone)]
pub enum AnswerLink {
    /// A game.
    Game {
        /// What to call it.
        title: String,
        /// The game, with how it came about.
        journal: Journal,
    },
    /// A scenario.
    Script {
        /// A name for its file, without the ending.
        name: String,
        /// Its Rhai.
        text: String,
    },
}

impl AnswerRow {
    pub(crate) fn of_text(text: &str) -> Vec<AnswerRow> {
        text.lines().map(|line| AnswerRow { text: line.into(), link: None }).collect()
    }

    /// The rows of a text, and then one for each scenario, which comes as its name and its Rhai.
    pub(crate) fn with_scenarios(text: &str, scenarios: Vec<(String, String)>) -> Vec<AnswerRow> {
        let row = |(name, text): (String, String)| AnswerRow {
            text: format!("{name}.rhai"),
            link: Some(AnswerLink::Script { name, text }),
        };
        AnswerRow::of_text(text).into_iter().chain(scenarios.into_iter().map(row)).collect()
    }
}
