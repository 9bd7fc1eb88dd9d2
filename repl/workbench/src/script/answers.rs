//! What a script's searches found, with a way to open each game and scenario in it.

use sandtable_core::Journal;
use sandtable_scripting::lab::{AnswerLink, LabAnswer};
use sandtable_scripting::printable;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub(super) struct AnswerCard {
    /// The script function that gave it.
    function: &'static str,
    rows: Vec<AnswerCardRow>,
}

#[derive(Serialize, TS)]
struct AnswerCardRow {
    text: String,
    opens: Option<RowTarget>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum RowTarget {
    Game { number: usize, title: String },
    Script { name: String, text: String },
}

impl AnswerCard {
    /// Adds the answer's games to those of the run, and gives each its number among them.
    pub(super) fn of(answer: &dyn LabAnswer, games: &mut Vec<Journal>) -> AnswerCard {
        let mut target = |link| match link {
            AnswerLink::Game { title, journal } => {
                games.push(journal);
                RowTarget::Game { number: games.len(), title }
            }
            AnswerLink::Script { name, text } => RowTarget::Script { name, text },
        };
        let rows = answer.rows().into_iter();
        let rows = rows.map(|row| AnswerCardRow { text: printable(&row.text), opens: row.link.map(&mut target) });
        AnswerCard { function: answer.function(), rows: rows.collect() }
    }
}
