//! What a bot would do in a seat's place, and why.

use sandtable_core::View;
use sandtable_play::suggestion::{QuotedAdvice, suggest};
use serde::Serialize;
use ts_rs::TS;

use super::QuoteCard;
use crate::Answer;

#[derive(Serialize, TS)]
pub(crate) struct SuggestionCard {
    quote: QuoteCard,
    /// One sentence, addressed to the seat.
    reason: String,
}

impl SuggestionCard {
    pub(crate) fn of(view: View) -> Answer<SuggestionCard> {
        let QuotedAdvice { quote, reason } = suggest(view)?;
        Ok(SuggestionCard { quote: QuoteCard::of(view, &quote), reason })
    }
}
