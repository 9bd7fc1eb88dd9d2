//! Events, as a player is told them.

use anstyle::Style;
use sandtable_core::{Event, Phase, PromptKind, Rule, What};
use sandtable_scripting::{listed, printable, sentence};

use super::TextOutput;
use super::style::{BOLD, DIM, NOTABLE, cited};

impl TextOutput {
    /// Shows each event with its rule. The caller leaves out those that the reader may not see.
    pub(super) fn narrate<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        let events: Vec<_> = events.into_iter().filter(|event| is_news(event)).collect();
        // Passes of one kind in a row share a line. Every other run is of one event.
        let is_same_pass = |a: &&Event, b: &&Event| pass_heading(a).is_some() && pass_heading(a) == pass_heading(b);
        let mut runs = events.chunk_by(is_same_pass).peekable();
        while let Some(run) = runs.next() {
            let event = run[0];
            let is_carried_out = runs.peek().is_some_and(|next| next[0].carries_out(event));
            if let Some(heading) = pass_heading(event) {
                let seats = listed(run.iter().filter_map(|event| event.seat()));
                self.show(format_args!("  {DIM}{heading}: {seats}{DIM:#}"));
            } else if !(matches!(event.what, What::Declared { .. }) && is_carried_out) {
                self.show(line(event));
            }
        }
    }
}

/// Whether an event only spells out a shipment, a move or a sale that another has told, or tells of nothing at all.
pub(super) fn is_detail(event: &Event) -> bool {
    match event.what {
        What::Term { .. } => matches!(event.phase, Phase::Bidding | Phase::Shipment),
        What::Transferred(_) => matches!(event.rule, Rule::SHIPMENT_RESERVES | Rule::MOVEMENT_GROUP),
        _ => event.outward && event.rule == Rule::BATTLE_TRAITOR_CALL,
    }
}

fn is_news(event: &Event) -> bool {
    match &event.what {
        // Who let a window close would hint at who holds a card for it.
        What::Passed { .. } => pass_heading(event).is_some(),
        // The transfer before it has said as much.
        What::Entered { .. } => false,
        _ => true,
    }
}

/// The words before the seats that passed, if the event is a pass that is worth telling.
fn pass_heading(event: &Event) -> Option<&'static str> {
    let What::Passed { kind, .. } = &event.what else { return None };
    match kind {
        PromptKind::Bid => Some("Passed"),
        PromptKind::Ship => Some("No shipment"),
        PromptKind::Move => Some("No move"),
        _ => None,
    }
}

fn line(event: &Event) -> String {
    if event.what == What::Began {
        return format!("\n{BOLD}{event}{BOLD:#}");
    }
    let stands_out = matches!(event.what, What::Flipped { .. } | What::Occupied { .. } | What::Fought(_));
    let style = if stands_out { NOTABLE } else { Style::new() };
    let secret = if event.audience.is_some() && !event.outward { " (secret)" } else { "" };
    let text = printable(&sentence(event));
    cited("  ", &format!("{style}{text}{style:#}{secret}"), event.rule)
}
