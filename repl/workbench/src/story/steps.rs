//! Cutting a game into the steps that a reader pages through.
//!
//! Only what the reader saw decides where a step ends, so not even the number of steps tells of a secret.

use std::mem;

use sandtable_core::{Event, Fact, Faction, Frame, Named, Phase, PromptKind, Rule, What};
use sandtable_scripting::listed;
use serde::Serialize;
use ts_rs::TS;

use super::battle::BattleCard;
use super::{Journey, StoryLine, Tone, told};
use crate::id::Id;

/// An action that showed something, with the passes and declarations that led up to it.
pub(crate) struct CutStep<'a> {
    turn: u8,
    phase: Phase,
    passes: Vec<&'a Event>,
    events: Vec<&'a Event>,
    /// All that holds after it.
    pub(crate) facts: Vec<Fact>,
    /// How many events the reader had seen when it last had something to tell.
    pub(crate) events_seen: usize,
}

/// A step in words.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Step {
    turn: u8,
    phase: &'static str,
    battles: Vec<BattleCard>,
    lines: Vec<StoryLine>,
    journeys: Vec<Journey>,
}

/// The first step is the table as it was laid out. A last one may hold only passes, or a declaration.
pub(crate) fn cut(frames: Vec<Frame<'_>>) -> Vec<CutStep<'_>> {
    let mut steps: Vec<CutStep> = Vec::new();
    let (mut passes, mut events) = (Vec::new(), Vec::<&Event>::new());
    let mut facts = Vec::new();
    let mut moment = (1, Phase::Setup);
    let mut events_seen = 0;
    // What others see of a secret action is told when it is declared, and again when it is carried out.
    let mut announced: Option<&Event> = None;
    for Frame { events: seen, gone, come, .. } in frames {
        // An action may run on into the next phase, but belongs to the one in which it was taken.
        if let Some(event) = if steps.is_empty() { seen.last() } else { seen.first() } {
            moment = (event.turn, event.phase);
        }
        events_seen += seen.len();
        facts.retain(|fact| !gone.contains(fact));
        facts.extend(&come);
        let (mut has_words, mut is_echo) = (false, false);
        for event in seen {
            match &event.what {
                // A step's heading names its phase, and a transfer tells of an arrival. Windows close at nearly every step.
                What::Began | What::Entered { .. } | What::Passed { window: true, .. } => {}
                What::Passed { .. } => passes.push(event),
                What::Declared { .. } => events.push(event),
                _ if announced.take_if(|first| event.outward && first.what == event.what).is_some() => is_echo = true,
                _ => {
                    events.pop_if(|last| event.carries_out(last));
                    events.push(event);
                    has_words = true;
                }
            }
        }
        let has_changes = !gone.is_empty() || !come.is_empty();
        match steps.last_mut() {
            Some(last) if is_echo => {
                last.events.append(&mut events);
                (last.facts, last.events_seen) = (facts.clone(), events_seen);
            }
            Some(last) if !has_words && (!has_changes || (passes.is_empty() && events.is_empty())) => {
                if has_changes {
                    last.facts.clone_from(&facts);
                }
            }
            _ => {
                announced = events.last().copied().filter(|event| event.outward && !has_changes);
                let (passes, events) = (mem::take(&mut passes), mem::take(&mut events));
                steps.push(CutStep {
                    turn: moment.0,
                    phase: moment.1,
                    passes,
                    events,
                    facts: facts.clone(),
                    events_seen,
                });
            }
        }
    }
    if let Some(&&Event { turn, phase, .. }) = events.last().or(passes.last()) {
        steps.push(CutStep { turn, phase, passes, events, facts, events_seen });
    }
    steps
}

impl CutStep<'_> {
    pub(crate) fn is_only_passes(&self) -> bool {
        self.events.is_empty() && !self.passes.is_empty()
    }

    pub(crate) fn in_words(&self) -> Step {
        let (mut battles, mut journeys) = (Vec::new(), Vec::new());
        for event in &self.events {
            match &event.what {
                What::Fought(report) => battles.push(BattleCard::of(event, report)),
                What::Transferred(transfer) => journeys.extend(Journey::of(transfer)),
                _ => {}
            }
        }
        let mut lines = Vec::from_iter(self.passed().map(|passed| StoryLine::new(Tone::Passes, &passed, [])));
        lines.extend(told(self.events.iter().copied()));
        if lines.is_empty() {
            lines.push(StoryLine::new(Tone::Passes, "The table is laid out.", []));
        }
        Step { turn: self.turn, phase: self.phase.name(), battles, lines, journeys }
    }

    /// Who passed what since the step before: `Passed: Atreides (ship, move); Fremen, Guild (bid)`.
    fn passed(&self) -> Option<String> {
        let mut by_seat: Vec<(Faction, Vec<String>)> = Vec::new();
        for event in &self.passes {
            let What::Passed { seat, kind, .. } = &event.what else { continue };
            let subject = match kind {
                PromptKind::Power => event.rule.title().split(':').next().unwrap_or_default().into(),
                PromptKind::CutIn | PromptKind::RevisePlan => kind.in_words().into(),
                _ => kind.id().to_owned(),
            };
            match by_seat.iter_mut().find(|(passer, _)| passer == seat) {
                Some((_, subjects)) if subjects.contains(&subject) => {}
                Some((_, subjects)) => subjects.push(subject),
                None => by_seat.push((*seat, vec![subject])),
            }
        }
        let alike = by_seat.chunk_by(|one, other| one.1 == other.1);
        let parts: Vec<_> =
            alike.map(|run| format!("{} ({})", listed(run.iter().map(|it| it.0)), listed(&run[0].1))).collect();
        (!parts.is_empty()).then(|| format!("Passed: {}", parts.join("; ")))
    }
}

impl Step {
    /// Every rule that it cites.
    pub(crate) fn rules(&self) -> impl Iterator<Item = &Id<Rule>> {
        let terms = self.battles.iter().flat_map(|battle| &battle.sides).flat_map(|side| &side.terms);
        let results = self.battles.iter().map(|battle| &battle.result);
        self.lines.iter().chain(terms).chain(results).flat_map(|line| &line.rules)
    }
}
