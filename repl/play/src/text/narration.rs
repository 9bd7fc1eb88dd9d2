//! Events in full, as a learner is told them and as `log` has them.

use anstyle::Style;
use sandtable_core::{Event, Passage, PromptKind, What, retell};
use sandtable_scripting::{listed, printable};

use super::TextOutput;
use super::style::{BOLD, DIM, NOTABLE, cited};

impl TextOutput {
    /// Says each thing once, with its rules. The caller leaves out the events that the reader may not see.
    pub(super) fn narrate<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        let mut passages = retell(events);
        // Who let a window close would hint at who holds a card for it.
        passages.retain(|it| !matches!(it.event.what, What::Passed { .. }) || pass_heading(it.event).is_some());
        // Passes of one kind in a row share a line. Every other run is of one passage.
        let is_same_pass =
            |a: &Passage, b: &Passage| pass_heading(a.event).is_some_and(|it| Some(it) == pass_heading(b.event));
        for run in passages.chunk_by(is_same_pass) {
            match pass_heading(run[0].event) {
                Some(heading) => {
                    let seats = listed(run.iter().filter_map(|passage| passage.event.seat()));
                    self.show(format_args!("  {DIM}{heading}: {seats}{DIM:#}"));
                }
                None if run[0].event.what == What::Began => self.show(format_args!("\n{BOLD}{}{BOLD:#}", run[0].text)),
                None => self.show(cited("  ", &styled(&run[0]), &run[0].rules)),
            }
        }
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

/// A passage's words, safe to print, and marked if they are a secret or are easily overlooked.
pub(super) fn styled(Passage { event, text, .. }: &Passage) -> String {
    let style = if stands_out(event) { NOTABLE } else { Style::new() };
    let secret = if event.audience.is_some() && !event.outward { " (secret)" } else { "" };
    format!("{style}{}{style:#}{secret}", printable(text))
}

fn stands_out(event: &Event) -> bool {
    matches!(event.what, What::Flipped { .. } | What::Occupied { .. } | What::Fought(_))
}
