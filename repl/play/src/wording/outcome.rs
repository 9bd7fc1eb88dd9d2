//! What a half-built action comes to, so that two answers which do the same are offered as one.

use sandtable_core::{Partial, Payment, Transfer, View};

/// What the least action that completes a [`Partial`] would do.
#[derive(Debug, PartialEq)]
pub struct ActionOutcome {
    /// The summary of its quote.
    pub summary: String,
    payments: Vec<Payment>,
    transfers: Vec<Transfer>,
}

impl ActionOutcome {
    /// There is none if no legal action completes it.
    pub fn of(view: View, partial: &Partial) -> Option<ActionOutcome> {
        let quote = view.quote(&view.complete(partial)?).ok()?;
        Some(ActionOutcome { summary: quote.summary, payments: quote.payments, transfers: quote.transfers })
    }
}
