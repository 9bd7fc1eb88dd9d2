//! Events, refusals and other sentences, each with the rules that it rests on.

use sandtable_core::{Event, Faction, Passage, Place, Refusal, Rule, Transfer, What, retell};
use sandtable_play::wording::actions::telling_faults;
use sandtable_scripting::{listed, printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct StoryLine {
    tone: Tone,
    text: String,
    pub(crate) rules: Vec<Id<Rule>>,
    /// The faction that acts.
    seat: Option<Id<Faction>>,
    /// Who alone saw it.
    known_to: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    Action,
    Event,
    Passes,
    Warning,
}

impl StoryLine {
    /// Rules that the text cites at its end join the others, so that the line has one way to them all.
    pub(crate) fn new(tone: Tone, mut text: &str, rules: impl IntoIterator<Item = Rule>) -> StoryLine {
        let mut rules: Vec<_> = rules.into_iter().map(Id).collect();
        let given = rules.len();
        while let Some((rest, id)) = text.strip_suffix(']').and_then(|text| text.rsplit_once(" ["))
            && let Ok(rule) = Rule::parse(id)
        {
            if !rules.contains(&Id(rule)) {
                rules.insert(given, Id(rule));
            }
            text = rest;
        }
        StoryLine { tone, text: sentence(printable(text)), rules, seat: None, known_to: None }
    }

    pub(crate) fn of(Passage { event, text, rules, .. }: &Passage) -> StoryLine {
        let known_to = event.audience.filter(|_| !event.outward).map(listed);
        let rules = rules.iter().copied();
        match event.what {
            // A transcript leaves a sealed plan until it is revealed, but here that is another step.
            What::Acted { seat, .. } | What::Declared { seat, .. } => {
                let line = StoryLine::new(Tone::Action, &Passage::of(event).text, rules);
                StoryLine { seat: Some(Id(seat)), known_to, ..line }
            }
            _ => StoryLine { known_to, ..StoryLine::new(Tone::Event, text, rules) },
        }
    }

    pub(crate) fn of_refusal(refusal: &Refusal) -> Vec<StoryLine> {
        telling_faults(refusal).map(|it| StoryLine::new(Tone::Warning, &it.reason.to_string(), [it.rule])).collect()
    }
}

/// The events in words, without those that only mark time.
pub(crate) fn told<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<StoryLine> {
    let is_news = |event: &&Event| !matches!(event.what, What::Began | What::Entered { .. } | What::Passed { .. });
    retell(events.into_iter().filter(is_news)).iter().map(StoryLine::of).collect()
}

/// Forces on their way, for an arrow on the map.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Journey {
    faction: Id<Faction>,
    from: Id<Place>,
    to: Id<Place>,
}

impl Journey {
    pub(crate) fn of(transfer: &Transfer) -> Option<Journey> {
        let journey = Journey { faction: Id(transfer.faction), from: Id(transfer.from), to: Id(transfer.to) };
        (transfer.to != Place::Tanks).then_some(journey)
    }
}
