//! A quote as it is shown before committing, with warnings of what is easily overlooked.

use sandtable_core::{Quote, Verb, View};
use sandtable_scripting::printable;

use crate::text::style;
use crate::wording::warnings::warnings;

pub(super) fn title(quote: &Quote) -> String {
    printable(&format!("{} {}", quote.seat, quote.summary))
}

/// What the action pays and moves with its rules, then what is at stake and the warnings.
pub(super) fn itemised(view: View, quote: &Quote) -> String {
    let mut lines = Vec::new();
    // A bid's price is the bid.
    if quote.action.verb() != Verb::Bid || quote.payments.len() > 1 || quote.terms().count() > 1 {
        lines.extend(quote.items().iter().map(|item| style::cited("    ", &printable(&item.text), &item.rules)));
    }
    for stakes in &quote.stakes {
        for (index, (sentence, rule)) in stakes.sentences.iter().enumerate() {
            lines.push(match index {
                0 => style::advice(&format!("  ! {sentence}  [{rule}]")),
                _ => style::cited("    ", &printable(sentence), &[*rule]),
            });
        }
    }
    for (warning, rule) in warnings(view, quote) {
        let citation = rule.map(|rule| format!("  [{rule}]")).unwrap_or_default();
        lines.push(style::advice(&format!("  ! {warning}{citation}")));
    }
    lines.iter().map(|line| format!("\n{line}")).collect()
}
