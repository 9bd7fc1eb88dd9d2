//! Cutting a game into the steps that a reader pages through.
//!
//! Only what the reader saw decides where a step ends, so not even the number of steps tells of a secret.

use std::mem;

use sandtable_core::{Event, Fact, Faction, Frame, Phase, What};
use sandtable_scripting::{listed, prompt_subject};

/// An action that showed something, with the passes and declarations that led up to it.
pub(super) struct ReplayStep<'a> {
    pub(super) turn: u8,
    pub(super) phase: Phase,
    passes: Vec<&'a Event>,
    pub(super) events: Vec<&'a Event>,
    pub(super) gone: Vec<Fact>,
    pub(super) come: Vec<Fact>,
}

/// The first step is the table as it was laid out.
pub(super) fn steps(frames: Vec<Frame<'_>>) -> Vec<ReplayStep<'_>> {
    let mut steps = Vec::new();
    let mut passes = Vec::new();
    let mut events = Vec::<&Event>::new();
    let mut moment = (1, Phase::Setup);
    for Frame { events: seen, gone, come, .. } in frames {
        // An action may run on into the next phase, but belongs to the one in which it was taken.
        if let Some(event) = if steps.is_empty() { seen.last() } else { seen.first() } {
            moment = (event.turn, event.phase);
        }
        let mut has_news = !gone.is_empty() || !come.is_empty();
        for event in seen {
            match &event.what {
                // A step's heading names its phase, and a transfer tells of an arrival. Windows close at nearly every step.
                What::Began | What::Entered { .. } | What::Passed { window: true, .. } => {}
                What::Passed { .. } => passes.push(event),
                What::Declared { .. } => events.push(event),
                _ => {
                    events.pop_if(|last| event.carries_out(last));
                    events.push(event);
                    has_news = true;
                }
            }
        }
        if has_news {
            let passes = mem::take(&mut passes);
            let events = mem::take(&mut events);
            steps.push(ReplayStep { turn: moment.0, phase: moment.1, passes, events, gone, come });
        }
    }
    if let Some(&&Event { turn, phase, .. }) = events.last().or(passes.last()) {
        steps.push(ReplayStep { turn, phase, passes, events, gone: Vec::new(), come: Vec::new() });
    }
    steps
}

impl ReplayStep<'_> {
    /// Who passed what since the step before: `Atreides (ship, move); Fremen, Guild (bid)`.
    pub(super) fn passed(&self) -> Option<String> {
        let mut by_seat: Vec<(Faction, Vec<&str>)> = Vec::new();
        for event in &self.passes {
            let What::Passed { seat, kind, .. } = &event.what else { continue };
            let subject = prompt_subject(*kind, event.rule);
            match by_seat.iter_mut().find(|(passer, _)| passer == seat) {
                Some((_, subjects)) if subjects.contains(&subject) => {}
                Some((_, subjects)) => subjects.push(subject),
                None => by_seat.push((*seat, vec![subject])),
            }
        }
        let alike = by_seat.chunk_by(|one, other| one.1 == other.1);
        let parts: Vec<_> =
            alike.map(|run| format!("{} ({})", listed(run.iter().map(|it| it.0)), listed(&run[0].1))).collect();
        (!parts.is_empty()).then(|| parts.join("; ").replace(['_', '.'], " "))
    }
}
