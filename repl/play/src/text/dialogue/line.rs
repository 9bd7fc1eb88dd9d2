//! Following a line that answers several questions in a row, such as `ship arrakeen 5`.

use std::mem;

use sandtable_core::{Action, View};

use super::question::DialogueQuestion;
use super::stage::ActionStage;

/// How far a line went.
pub(super) struct FollowedLine {
    /// The questions that it led to. The last is still to be answered.
    pub(super) questions: Vec<DialogueQuestion>,
    /// Names at its end that must wait until that last question has had its amount.
    pub(super) held: String,
    /// The action that it confirmed, if any, or the mistake at which it stopped.
    pub(super) end: Result<Option<Action>, String>,
}

/// Follows the answers on a line from the question that is `shown`. `first` is the choice of what to do, and `held` is
/// what an earlier line left waiting.
pub(super) fn follow<'a>(
    view: View,
    first: &DialogueQuestion,
    shown: &DialogueQuestion,
    line: &'a str,
    mut held: &'a str,
) -> FollowedLine {
    let mut questions: Vec<DialogueQuestion> = Vec::new();
    let mut rest = line;
    let end = loop {
        let answer = if let Some(question) = questions.last() {
            if rest.is_empty() {
                rest = mem::take(&mut held);
            }
            if rest.is_empty() {
                break Ok(None);
            }
            if !question.takes(rest)
                && let Some(after_padding) = question.after_padding(rest)
            {
                rest = after_padding;
                continue;
            }
            if question.must_hold(view, rest) {
                return FollowedLine { questions, held: rest.to_owned(), end: Ok(None) };
            }
            answer_unshown(view, question, rest)
        } else {
            shown.answer(view, rest, Some(first))
        };
        let (stage, after_answer) = match answer {
            Ok(answer) => answer,
            Err(advice) => break Err(advice),
        };
        match stage.question(view) {
            Ok(question) => questions.push(question),
            Err(ending) => break ending.map(Some),
        }
        rest = after_answer;
    };
    FollowedLine { questions, held: String::new(), end }
}

/// Answers a question that the player has not seen. If it is optional and the line answers the question after it
/// instead, its key is left out.
fn answer_unshown<'a>(
    view: View,
    question: &DialogueQuestion,
    line: &'a str,
) -> Result<(ActionStage, &'a str), String> {
    let answer = question.answer(view, line, None);
    if answer.is_err()
        && let Some((_, left_out @ ActionStage::Key(_))) = &question.default
        && let Ok(next) = left_out.clone().question(view)
        && !next.takes_text()
        && next.answer(view, line, None).is_ok()
    {
        return Ok((left_out.clone(), line));
    }
    answer
}
