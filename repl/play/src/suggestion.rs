//! What a bot would do in a person's place, which the terminal and the workbench both offer.

use sandtable_core::{Bot, Level, Quote, View};
use sandtable_scripting::printable;

/// Always the same, so that asking again gives the same answer, and no answer depends on the game's secret seed.
const SEED: u64 = 0;

/// A bot's action as the seat would be quoted it, with the bot's reason.
pub struct QuotedAdvice {
    /// The action, and what it would cost and change.
    pub quote: Quote,
    /// One sentence, which is safe to print.
    pub reason: String,
}

/// What a `hard` bot would do with this view, or else a sentence that says why there is no suggestion.
pub fn suggest(view: View) -> Result<QuotedAdvice, String> {
    if view.prompt().is_none() {
        return Err(format!("Nothing is asked of {} now, so there is nothing to suggest.", view.seat()));
    }
    let advice = Bot::new(Level::Hard, SEED).advise(&view);
    let quote = view.quote(&advice.action).map_err(|refusal| format!("The bot's choice is refused: {refusal}"))?;
    Ok(QuotedAdvice { quote, reason: printable(&advice.reason) })
}
