//! Cutting a game into its actions, each with the rules that shaped it.

use std::collections::BTreeMap;
use std::mem;

use sandtable_core::{Action, Episode, Event, Faction, Game, Refusal, Rule, Verb, What};

/// One action with all that it brings about, one whole battle, or what an automatic step does to one faction.
#[derive(Clone, Default)]
pub(super) struct ActionRules {
    /// Each rule that applied, with the number of the answer in which it first did, and what it did there.
    pub(super) rules: BTreeMap<Rule, (usize, Event)>,
}

impl ActionRules {
    /// The answers in which two rules applied, if both did.
    pub(super) fn meeting(&self, rules: [Rule; 2]) -> Option<[usize; 2]> {
        Some([self.rules.get(&rules[0])?.0, self.rules.get(&rules[1])?.0])
    }

    fn add(&mut self, number: usize, event: Event) {
        // What a rule did says more than that it was declared, or held back.
        let is_slight = |event: &Event| matches!(event.what, What::Declared { .. }) || !event.applied();
        if self.rules.get(&event.rule).is_none_or(|(_, first)| is_slight(first)) {
            self.rules.insert(event.rule, (number, event));
        }
    }
}

/// Plays answers on a game, and gathers the moments.
#[derive(Clone)]
pub(super) struct ActionRecorder {
    pub(super) game: Game,
    /// How many answers it has played.
    pub(super) answers: usize,
    /// The moment that an action or a battle has begun, while it lasts.
    open: Option<ActionRules>,
    closed: Vec<ActionRules>,
}

impl ActionRecorder {
    pub(super) fn new(game: Game) -> ActionRecorder {
        ActionRecorder { game, answers: 0, open: None, closed: Vec::new() }
    }

    pub(super) fn act(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        let episode = self.game.under_way();
        let mut events = self.game.act_aloud(seat, action)?;
        let number = self.answers;
        self.answers += 1;

        events.retain(|event| event.is_for(None));
        events.truncate(events.iter().position(|event| event.what == What::Began).unwrap_or(events.len()));
        // A pass that ends an auction or lets an arrival through belongs to that action. Any other only sets
        // off automatic steps.
        if self.open.is_some() || episode.is_some() || action.verb() != Verb::Pass {
            let moment = self.open.get_or_insert_default();
            for event in events {
                moment.add(number, event);
            }
        } else {
            self.closed.extend(by_faction(number, events));
        }
        if !self.goes_on(episode) {
            self.closed.extend(self.open.take());
        }
        Ok(())
    }

    /// Whether what was under way before the last answer, or began with it, has more to come. Each bid stands alone.
    fn goes_on(&self, before: Option<Episode>) -> bool {
        match (before, self.game.under_way()) {
            (Some(before), now) if now != Some(before) => false,
            (_, Some(Episode::Battle(_) | Episode::Action)) => true,
            _ => self.game.is_at_window() && !self.game.is_at_phase_start(),
        }
    }

    /// The moments that have ended since this was last asked.
    pub(super) fn take_closed(&mut self) -> Vec<ActionRules> {
        mem::take(&mut self.closed)
    }

    /// The first moment, over or not, in which two rules have met.
    pub(super) fn meeting(&self, rules: [Rule; 2]) -> Option<&ActionRules> {
        self.closed.iter().chain(&self.open).find(|moment| moment.meeting(rules).is_some())
    }
}

/// Splits the events of an automatic step, such as Spice Collection, by faction, because two rules that apply to
/// different factions have not met. A term names no faction, so it goes with the payment that follows it.
fn by_faction(number: usize, events: Vec<Event>) -> impl Iterator<Item = ActionRules> {
    let mut seats: Vec<_> = events.iter().map(Event::seat).collect();
    for index in (1..seats.len()).rev() {
        seats[index - 1] = seats[index - 1].or(seats[index]);
    }
    let mut moments: BTreeMap<Option<Faction>, ActionRules> = BTreeMap::new();
    for (event, seat) in events.into_iter().zip(seats) {
        moments.entry(seat).or_default().add(number, event);
    }
    moments.into_values()
}
