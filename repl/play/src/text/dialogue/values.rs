//! Asking for the value of one key.
//!
//! A key can have hundreds of values, so those with parts are asked for part by part: a territory and then its sector,
//! forces by place and type, and the members of a set one by one. Each answer narrows the legal values until one is left.

use sandtable_core::{Area, Choices, Count, Key, KeyWording, Location, Named, Partial, Strength, Value, Verb, View};
use sandtable_scripting::{listed, sentence};

use super::question::{AnswerForm, DialogueQuestion};
use super::stage::ActionStage;
use super::why_not::{ValueReading, WhyNot};
use crate::text::menu::ChoiceMenu;
use crate::wording::choices::{are_sets, members};
use crate::wording::outcome::ActionOutcome;
use crate::wording::pile::{ForcePile, piles};
use crate::wording::{actions as words, situation};

/// A key of an action, with the values that it can still take.
#[derive(Clone)]
pub(super) struct OpenKey {
    partial: Partial,
    key: Key,
    optional: bool,
    values: Vec<Value>,
    /// The members of a set that have been picked so far.
    picked: Vec<Value>,
}

impl OpenKey {
    pub(super) fn new(partial: Partial, Choices { key, optional, values, .. }: Choices) -> OpenKey {
        // By default the dearest forces are the free ones, and nobody wants otherwise.
        let values = if optional && key == Key::Free { Vec::new() } else { values };
        OpenKey { partial, key, optional, values, picked: Vec::new() }
    }

    /// What to ask or, where there is no choice, the action with this key settled.
    pub(super) fn question(&self, view: View) -> Result<DialogueQuestion, Partial> {
        let all = |test: fn(&Value) -> bool| self.values.iter().all(test);
        let mut question = match (self.values.as_slice(), self.optional) {
            ([], _) => return Err(self.settled(None)),
            ([only], false) => return Err(self.settled(Some(only))),
            ([only], true) if self.outcome(view, Some(only)) == self.outcome(view, None) => {
                return Err(self.settled(None));
            }
            _ if all(|value| matches!(value, Value::Forces(_) | Value::ByPlace(_))) => self.ask_forces(),
            _ if all(|value| number(value).is_some()) => self.ask_number(view),
            _ if are_sets(&self.values) => self.ask_member(view),
            _ if all(|value| matches!(value, Value::Place(_))) => self.ask_place(view),
            _ => self.ask_name(view),
        };
        if self.optional {
            self.offer_to_leave_out(view, &mut question);
        }
        let action = self.partial.action();
        question.settled = words::settled(view, action);
        if action.verb() == Verb::Ship && self.key == Key::To && action.get(Key::From).is_none() {
            question.implied = words::homes(view).into_iter().map(Named::name).collect();
            question.implied.push(Area::Reserves.name());
        }
        Ok(question)
    }

    fn offer_to_leave_out(&self, view: View, question: &mut DialogueQuestion) {
        let label = words::left_out(view, self.partial.action(), self.key);
        let stage = ActionStage::Key(self.settled(None));
        let has_own_zero = KeyWording::of(self.partial.action().verb(), self.key).is_some_and(|it| it.has_zero);
        let zero_leaves_it_out = label == words::NONE && !has_own_zero;
        match &mut question.form {
            AnswerForm::Menu(menu) => menu.add_zero(sentence(&label), stage.clone()),
            AnswerForm::Amount(amounts) if zero_leaves_it_out && amounts[0].0 != Strength::ZERO => {
                amounts.insert(0, (Strength::ZERO, stage.clone()));
            }
            _ => {}
        }
        if label == words::BY_DEFAULT
            && let Some(ActionOutcome { summary, .. }) = self.outcome(view, None)
        {
            question.tip += &format!("By default, {} {summary}.", view.seat());
        }
        question.default = Some((label, stage));
    }

    fn settled(&self, value: Option<&Value>) -> Partial {
        self.partial.with(self.key, value.cloned())
    }

    fn outcome(&self, view: View, value: Option<&Value>) -> Option<ActionOutcome> {
        ActionOutcome::of(view, &self.settled(value))
    }

    fn narrowed(&self, keep: impl Fn(&Value) -> bool) -> OpenKey {
        let values = self.values.iter().filter(|value| keep(value)).cloned().collect();
        OpenKey { partial: self.partial.clone(), key: self.key, optional: false, values, picked: self.picked.clone() }
    }

    fn title(&self, view: View) -> &'static str {
        words::question(view, self.partial.action(), self.key, &self.values[0])
    }

    /// How to explain an answer that is of the right sort for this key, but is not legal.
    pub(super) fn why_not(&self) -> Option<WhyNot> {
        self.why_not_reading(self.key, ValueReading::Like(self.values.first()?.clone()))
    }

    fn why_not_reading(&self, key: Key, reading: ValueReading) -> Option<WhyNot> {
        Some(WhyNot::Value(self.partial.action().clone(), key, reading))
    }

    /// Asks for an amount, which `measure` reads off each value.
    fn amounts(&self, measure: impl Fn(&Value) -> Strength) -> AnswerForm {
        let mut amounts: Vec<_> = self.values.iter().map(&measure).collect();
        amounts.sort_unstable();
        amounts.dedup();
        let choice = |amount| (amount, ActionStage::Value(self.narrowed(|value| measure(value) == amount)));
        AnswerForm::Amount(amounts.into_iter().map(choice).collect())
    }

    fn ask_number(&self, view: View) -> DialogueQuestion {
        let form = self.amounts(|value| number(value).unwrap_or_default());
        DialogueQuestion { why_not: self.why_not(), ..DialogueQuestion::new(self.title(view), form) }
    }

    /// Asks about the first pile from which the values take different numbers.
    fn ask_forces(&self) -> DialogueQuestion {
        let mut piles: Vec<ForcePile> = self.values.iter().flat_map(piles).map(|(pile, _)| pile).collect();
        piles.sort_by_key(|pile| (pile.place.map(|place| place.places().iter().next()), pile.elite));
        piles.dedup();
        let first = &self.values[0];
        let varies = |pile: &&ForcePile| self.values.iter().any(|value| pile.count(value) != pile.count(first));
        let pile = piles.iter().find(varies).or(piles.first()).copied().unwrap_or_default();

        let kind = if pile.elite {
            "elite (starred) "
        } else if piles.iter().any(|pile| pile.elite) {
            "ordinary "
        } else {
            ""
        };
        let source = pile.place.map(|place| format!(" from {}", words::location(place))).unwrap_or_default();
        let form = self.amounts(|value| Strength::whole(pile.count(value)));
        // Only at the last pile is it known what the others give.
        let others = if piles.last() == Some(&pile) { first.clone() } else { Value::Forces(Count::Number(0)) };
        let why_not = self.why_not_reading(self.key, ValueReading::Forces(pile, others));
        let title = format!("How many {kind}forces{source}{}?", words::purpose_of_forces(self.partial.action().verb()));
        DialogueQuestion { why_not, ..DialogueQuestion::new(title, form) }
    }

    /// Asks for one more member, of those that some legal set has besides the ones picked.
    fn ask_member(&self, view: View) -> DialogueQuestion {
        let mut offered = Vec::new();
        for member in self.values.iter().flat_map(|value| self.unpicked(value)) {
            if !offered.contains(&member) {
                offered.push(member);
            }
        }
        offered.sort_by_key(|member| if let Value::Card(card) = member { Some(*card) } else { None });
        let mut menu = ChoiceMenu::default();
        for member in &offered {
            let mut next = self.narrowed(|value| self.unpicked(value).contains(member));
            next.picked.push(member.clone());
            menu.add(words::value(view, member), words::note(view, member), ActionStage::Value(next));
        }
        let mut default = None;
        if !self.optional
            && let Some(enough) = self.values.iter().find(|value| self.unpicked(value).is_empty())
        {
            let stage = ActionStage::Key(self.settled(Some(enough)));
            menu.add_zero("No more", stage.clone());
            default = Some(("no more".to_owned(), stage));
        }
        let picked = listed(self.picked.iter().map(|member| words::value(view, member)));
        let title = match (offered.first(), picked.is_empty()) {
            (Some(Value::Card(_)), false) => format!("Which card besides {picked}?"),
            (Some(Value::Card(_)), true) if situation::is_asked_to_discard(view) => "Discard which card?".into(),
            (Some(Value::Card(_)), true) => "Which card?".into(),
            (_, false) => format!("Which besides {picked}?"),
            (_, true) => self.title(view).into(),
        };
        DialogueQuestion { default, ..DialogueQuestion::new(title, AnswerForm::Menu(menu)) }
    }

    fn unpicked(&self, value: &Value) -> Vec<Value> {
        let mut left = members(value);
        for picked in &self.picked {
            if let Some(index) = left.iter().position(|member| member == picked) {
                left.remove(index);
            }
        }
        left
    }

    /// Asks for a territory or a world, with those that have something in them first.
    fn ask_place(&self, view: View) -> DialogueQuestion {
        let mut areas: Vec<_> = self.values.iter().filter_map(area).collect();
        areas.sort_unstable();
        areas.dedup();
        if let ([only], false) = (areas.as_slice(), self.optional) {
            return self.ask_sector(view, *only);
        }
        let note = |area: Area| words::note_under(view, self.partial.action(), self.key, &Value::Place(area.into()));
        let mut noted: Vec<_> = areas.into_iter().map(|area| (area, note(area))).collect();
        noted.sort_by_key(|(_, note)| note.is_empty());
        let verb = self.partial.action().verb();
        let mut menu = ChoiceMenu::default();
        for (choice, note) in noted {
            if verb == Verb::Move && choice == Area::Reserves {
                self.add_own_worlds(view, &mut menu);
                continue;
            }
            let name = if choice == Area::Reserves { words::reserves(view) } else { choice.to_string() };
            menu.add(sentence(name), note, ActionStage::Value(self.narrowed(|value| area(value) == Some(choice))));
        }
        // A place that is no source of a shipment was more likely meant as its destination.
        let key = if verb == Verb::Ship { Key::To } else { self.key };
        let why_not = self.why_not_reading(key, ValueReading::Like(self.values[0].clone()));
        DialogueQuestion { why_not, ..DialogueQuestion::new(self.title(view), AnswerForm::Menu(menu)) }
    }

    /// A move out of the reserves is one between a seat's two worlds, so it is asked for by world.
    fn add_own_worlds(&self, view: View, menu: &mut ChoiceMenu<ActionStage>) {
        for world in words::homes(view) {
            let home = Location::Place(world.into());
            let partial = self.settled(Some(&Value::Place(home)));
            let Some(choices) = view.choices(&partial) else { continue };
            let is_from_home = |value: &Value| piles(value).iter().all(|(pile, _)| pile.place == Some(home));
            let forces = OpenKey::new(partial, choices).narrowed(is_from_home);
            if !forces.values.is_empty() {
                menu.add(words::location(home), situation::contents(view, home), ActionStage::Value(forces));
            }
        }
    }

    /// Asks for a sector by its number.
    fn ask_sector(&self, view: View, area: Area) -> DialogueQuestion {
        let form = self.amounts(|value| match value {
            Value::Place(Location::Place(place)) => {
                words::sector_number(*place).map_or(Strength::ZERO, Strength::whole)
            }
            _ => Strength::ZERO,
        });
        let mut notes = Vec::new();
        for place in area.places().iter() {
            let contents = situation::contents(view, Location::Place(place));
            if let Some(number) = words::sector_number(place)
                && !contents.is_empty()
            {
                notes.push(format!("Sector {number}: {contents}."));
            }
        }
        DialogueQuestion {
            tip: notes.join(" "),
            why_not: self.why_not_reading(self.key, ValueReading::Sector(area)),
            ..DialogueQuestion::new(format!("Which sector of {area}?"), form)
        }
    }

    fn ask_name(&self, view: View) -> DialogueQuestion {
        let mut menu = ChoiceMenu::default();
        let is_few = self.values.len() <= words::MOST_NOTES;
        for value in &self.values {
            let partial = self.settled(Some(value));
            // What a bare word or a yes would do is best told by the action that it makes.
            let note = match value {
                Value::Word(_) | Value::Flag(_) if view.choices(&partial).is_none() && self.values.len() > 1 => {
                    let summary = view.quote(partial.action()).map(|quote| quote.summary).unwrap_or_default();
                    // One that only repeats the word at its end says no more than the label.
                    if summary.ends_with(&format!(" its {value}")) { String::new() } else { summary }
                }
                _ if is_few => words::note_under(view, self.partial.action(), self.key, value),
                _ => String::new(),
            };
            menu.add(words::value_under(view, self.partial.action(), value), note, ActionStage::Key(partial));
        }
        DialogueQuestion { why_not: self.why_not(), ..DialogueQuestion::new(self.title(view), AnswerForm::Menu(menu)) }
    }
}

fn area(value: &Value) -> Option<Area> {
    if let Value::Place(location) = value { Some(location.area()) } else { None }
}

fn number(value: &Value) -> Option<Strength> {
    match value {
        Value::Number(number) => Some(Strength::from_halves(number.saturating_mul(2))),
        Value::Dial(dial) => Some(*dial),
        _ => None,
    }
}
