//! The questions that are asked of one game by trying its choices. The core searches; this asks the script's goal,
//! keeps the time, and puts the answer into words.

mod changes;
mod endings;
mod found_line;
mod goal;
mod patience;
mod tree;

use sandtable_core::search::{LineOfPlay, LineStep, SeatAction};
use sandtable_core::{Action, Catalog, Journal, Listed, Named, Refusal};
use serde_json::{Value as Json, json};

use crate::host::alarm;

pub(crate) use endings::EndingsAnswer;
pub(crate) use found_line::LineAnswer;
pub(crate) use goal::{PastWatch, seek};
pub(crate) use patience::{SearchPatience, SearchStop};

/// The journal after some answers that a search has found, which make one step of undo.
fn journal_after(start: &Journal, answers: &[SeatAction]) -> Result<Journal, String> {
    let mut journal = start.clone();
    alarm::unheeded(|| journal.act_all(answers.iter().map(|(seat, action)| (*seat, action))).map(drop))
        .map_err(not_again)?;
    Ok(journal)
}

/// Those answers as a line.
pub(crate) fn line_of(start: &Journal, answers: &[SeatAction]) -> Result<LineOfPlay, String> {
    alarm::unheeded(|| LineOfPlay::of_answers(start.game(), answers)).map_err(not_again)
}

/// What was accepted once is refused only if a variant's function now meets a limit, such as that on memory.
fn not_again(refusal: Refusal) -> String {
    format!("what the search found cannot be played again: {refusal}")
}

/// The catalog of the line's game must be in force.
fn line_as_json(line: &LineOfPlay) -> Json {
    let step = |step: &LineStep| match step {
        LineStep::Act(seat, action) => json!({ "seat": seat, "action": action }),
        LineStep::Until(turn, phase) => json!({ "skip_to": phase.id(), "turn": turn }),
        LineStep::UntilTheEnd => json!({ "skip_to": "end" }),
    };
    line.0.iter().map(step).collect()
}

/// What a search does not try, as a sentence. `left_out` is what it leaves out unless `only` says otherwise.
fn what_is_left_out(only: &[Action], catalog: &Catalog, left_out: &str) -> String {
    let _catalog = catalog.in_force();
    if only.is_empty() {
        return left_out.into();
    }
    format!("Besides the answers that must be given, the only actions tried are {}.", Listed(only))
}

/// With commas, since these counts run to millions.
fn in_thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", in_thousands(number / 1000), number % 1000),
    }
}
