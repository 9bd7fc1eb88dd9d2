//! A bot's suggestion, as a question that is laid over the player's own until they take it or leave it.

use anstyle::Style;
use sandtable_core::{Action, View};

use super::question::{AnswerForm, DialogueQuestion};
use super::quote;
use super::stage::ActionStage;
use crate::suggestion::{QuotedAdvice, suggest};
use crate::text::style;

const HOW_TO_ANSWER: &str = "A hard bot chose this from what you can see. Nothing has been done. Press Enter to do it, \
    or type `back` to go on with your own choice.";

/// Follows the advice on a mistake, which is about the player's own question.
pub(super) const STILL_OPEN: &str = "Enter still does what was suggested. `back` returns to your own question.";

/// What a player makes of a suggestion.
pub(super) enum SuggestionVerdict {
    Taken(Action),
    Left,
}

/// The quote of the bot's action, with its reason.
pub(super) fn question(view: View) -> Result<DialogueQuestion, String> {
    let QuotedAdvice { quote, reason } = suggest(view)?;
    let title = format!("Suggestion: {}", quote::title(&quote));
    let why = style::prose(&format!("Why: {reason}"), Style::new());
    let form = AnswerForm::Quote(quote.action.clone(), format!("{}\n{why}", quote::itemised(view, &quote)));
    let default = Some(("do as suggested".into(), ActionStage::Done(quote.action)));
    Ok(DialogueQuestion { default, tip: HOW_TO_ANSWER.into(), ..DialogueQuestion::new(title, form) })
}

/// The verdict on a line, if the whole of it is a yes or a no. A longer one may name a choice, as "no leader" does.
pub(super) fn verdict(suggestion: &DialogueQuestion, line: &str) -> Option<SuggestionVerdict> {
    let AnswerForm::Quote(action, _) = &suggestion.form else { return None };
    match line.to_lowercase().as_str() {
        "" | "y" | "yes" => Some(SuggestionVerdict::Taken(action.clone())),
        "n" | "no" => Some(SuggestionVerdict::Left),
        _ => None,
    }
}
