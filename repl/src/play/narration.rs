//! Events, as a player is told them.

use sandtable_core::{Event, Phase, Rule, What};
use sandtable_scripting::{listed, printable, sentence};

use super::style::cited;
use crate::output::{BOLD, DIM, NOTABLE, show};

/// Prints each event with its rule. The caller leaves out those that the reader may not see.
pub(crate) fn narrate<'a>(events: impl IntoIterator<Item = &'a Event>) {
    lines(&events.into_iter().filter(|event| is_news(event)).collect::<Vec<_>>()).into_iter().for_each(show);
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
        What::Passed { kind, .. } => matches!(kind.as_str(), "bid" | "ship" | "move"),
        // The transfer before it has said as much.
        What::Entered { .. } => false,
        _ => true,
    }
}

fn lines(events: &[&Event]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = events;
    for run in events.chunk_by(|a, b| passed(a).is_some() && passed(a) == passed(b)) {
        rest = &rest[run.len()..];
        let event = run[0];
        let seats = || listed(run.iter().filter_map(|event| event.seat()));
        lines.push(match &event.what {
            What::Began => format!("\n{BOLD}{event}{BOLD:#}"),
            What::Passed { kind, .. } if kind == "bid" => format!("  {DIM}Passed: {}{DIM:#}", seats()),
            What::Passed { kind, .. } if kind == "ship" => format!("  {DIM}No shipment: {}{DIM:#}", seats()),
            What::Passed { .. } => format!("  {DIM}No move: {}{DIM:#}", seats()),
            What::Declared { .. } if rest.first().is_some_and(|next| next.carries_out(event)) => continue,
            what => {
                let stands_out = matches!(what, What::Flipped { .. } | What::Occupied { .. } | What::Fought(_));
                let style = if stands_out { NOTABLE } else { anstyle::Style::new() };
                let secret = if event.audience.is_some() && !event.outward { " (secret)" } else { "" };
                let text = printable(&sentence(event));
                cited("  ", &format!("{style}{text}{style:#}{secret}"), event.rule)
            }
        });
    }
    lines
}

fn passed(event: &Event) -> Option<&str> {
    if let What::Passed { kind, .. } = &event.what { Some(kind) } else { None }
}
