//! Cutting a game into its actions, each with the rules that shaped it.

use std::collections::BTreeMap;
use std::mem;

use sandtable_core::{Action, Episode, Event, Faction, Game, Prompt, Refusal, Rule, Verb, What};

/// An answer, with what its seat was being asked.
#[derive(Clone)]
pub(super) struct RecordedAnswer {
    pub(super) seat: Faction,
    pub(super) action: Action,
    pub(super) prompt: Option<Prompt>,
}

/// One action with all that it brings about, one whole battle, or what an automatic step does to one faction.
#[derive(Clone)]
pub(in crate::lab) struct ActionRules {
    /// The game just before it.
    pub(super) start: Game,
    pub(super) answers: Vec<RecordedAnswer>,
    /// The faction, if it is one faction's part of an automatic step.
    pub(super) part_of: Option<Faction>,
    pub(in crate::lab) events: Vec<Event>,
    /// Each rule that applied, with the number of the answer in which it first did, and what it did there.
    pub(super) rules: BTreeMap<Rule, (usize, Event)>,
}

impl ActionRules {
    fn new(start: Game) -> ActionRules {
        ActionRules { start, answers: Vec::new(), part_of: None, events: Vec::new(), rules: BTreeMap::new() }
    }

    /// The answers in which two rules applied, if both did.
    pub(super) fn meeting(&self, rules: [Rule; 2]) -> Option<[usize; 2]> {
        Some([self.rules.get(&rules[0])?.0, self.rules.get(&rules[1])?.0])
    }

    fn add(&mut self, number: usize, event: Event) {
        // What a rule did says more than that it was declared, or held back.
        let is_slight = |event: &Event| matches!(event.what, What::Declared { .. }) || !event.applied();
        if self.rules.get(&event.rule).is_none_or(|(_, first)| is_slight(first)) {
            self.rules.insert(event.rule, (number, event.clone()));
        }
        self.events.push(event);
    }
}

/// Plays answers on a game, and gathers the moments.
#[derive(Clone)]
pub(in crate::lab) struct ActionRecorder {
    pub(super) game: Game,
    /// How many answers it has played.
    pub(super) answers: usize,
    /// The moment that an action or a battle has begun, while it lasts.
    open: Option<ActionRules>,
    pub(super) closed: Vec<ActionRules>,
}

impl ActionRecorder {
    pub(super) fn new(game: Game) -> ActionRecorder {
        ActionRecorder { game, answers: 0, open: None, closed: Vec::new() }
    }

    pub(super) fn act(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        let before = self.game.clone();
        let episode = before.under_way();
        let answer = RecordedAnswer { seat, action: action.clone(), prompt: before.view(seat).prompt() };
        let events = act_within_phase(&mut self.game, seat, action)?;
        let number = self.answers;
        self.answers += 1;

        // A pass that ends an auction or lets an arrival through belongs to that action. Any other only sets
        // off automatic steps.
        if self.open.is_some() || episode.is_some() || action.verb() != Verb::Pass {
            let moment = self.open.get_or_insert_with(|| ActionRules::new(before));
            moment.answers.push(answer);
            for event in events {
                moment.add(number, event);
            }
        } else {
            let mut parts = BTreeMap::new();
            for (part_of, event) in by_faction(events) {
                let part =
                    || ActionRules { answers: vec![answer.clone()], part_of, ..ActionRules::new(before.clone()) };
                parts.entry(part_of).or_insert_with(part).add(number, event);
            }
            self.closed.extend(parts.into_values());
        }
        if !goes_on(episode, &self.game) {
            self.closed.extend(self.open.take());
        }
        Ok(())
    }

    /// The moments that have ended since this was last asked.
    pub(super) fn take_closed(&mut self) -> Vec<ActionRules> {
        mem::take(&mut self.closed)
    }

    /// Every moment, over or not.
    pub(in crate::lab) fn moments(&self) -> impl Iterator<Item = &ActionRules> {
        self.closed.iter().chain(&self.open)
    }
}

/// Does an action, and gives all that the rules did up to the start of the next phase.
pub(super) fn act_within_phase(game: &mut Game, seat: Faction, action: &Action) -> Result<Vec<Event>, Refusal> {
    let mut events = game.act_aloud(seat, action)?;
    events.retain(|event| event.is_for(None));
    events.truncate(events.iter().position(|event| event.what == What::Began).unwrap_or(events.len()));
    Ok(events)
}

/// Whether what was under way before the last answer, or began with it, has more to come. Each bid stands alone.
pub(super) fn goes_on(before: Option<Episode>, game: &Game) -> bool {
    match (before, game.under_way()) {
        (Some(before), now) if now != Some(before) => false,
        (_, Some(Episode::Battle(_) | Episode::Action)) => true,
        _ => game.is_at_window() && !game.is_at_phase_start(),
    }
}

/// Gives each event of an automatic step, such as Spice Collection, its faction, because two rules that apply to
/// different factions have not met. A term names no faction, so it goes with the payment that follows it.
pub(super) fn by_faction(events: Vec<Event>) -> impl Iterator<Item = (Option<Faction>, Event)> {
    let mut seats: Vec<_> = events.iter().map(Event::seat).collect();
    for index in (1..seats.len()).rev() {
        seats[index - 1] = seats[index - 1].or(seats[index]);
    }
    seats.into_iter().zip(events)
}
