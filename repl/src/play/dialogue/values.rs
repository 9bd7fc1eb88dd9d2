//! Asking for the value of one key.
//!
//! A key can have hundreds of values, so those with parts are asked for part by part: a territory and then its sector,
//! forces by place and type, cards one by one. Each answer narrows the legal values until one is left.

use sandtable_core::{
    Area, Card, Choices, Count, Key, Location, Named, Partial, Payment, Place, Strength, Transfer, Value, Verb, View,
};
use sandtable_scripting::{listed, sentence};

use super::pile::{Pile, piles};
use super::question::{Form, Question};
use super::stage::Stage;
use super::why_not::{self, WhyNot};
use super::{scene, words};
use crate::play::menu::Menu;

/// A key, with the values that it can still take.
#[derive(Clone)]
pub(super) struct Open {
    partial: Partial,
    key: Key,
    optional: bool,
    values: Vec<Value>,
    /// The cards that have been picked so far, of several.
    picked: Vec<Card>,
}

impl Open {
    pub(super) fn new(partial: Partial, Choices { key, optional, values, .. }: Choices) -> Open {
        // By default the dearest forces are the free ones, and nobody wants otherwise.
        let values = if optional && key == Key::Free { Vec::new() } else { values };
        Open { partial, key, optional, values, picked: Vec::new() }
    }

    /// What to ask or, where there is no choice, the action with this key settled.
    pub(super) fn question<'a>(&self, view: View<'a>) -> Result<Question<'a>, Partial> {
        let all = |test: fn(&Value) -> bool| self.values.iter().all(test);
        let mut question = match (self.values.as_slice(), self.optional) {
            ([], _) => return Err(self.settled(None)),
            ([only], false) => return Err(self.settled(Some(only))),
            ([only], true) if self.outcome(view, Some(only)) == self.outcome(view, None) => {
                return Err(self.settled(None));
            }
            _ if all(|value| matches!(value, Value::Forces(_) | Value::ByPlace(_))) => self.forces(view),
            _ if all(|value| number(value).is_some()) => self.number(view),
            _ if all(|value| matches!(value, Value::Cards(_))) => self.cards(view),
            _ if all(|value| matches!(value, Value::Place(_))) => self.place(view),
            _ => self.name(view),
        };
        if self.optional {
            let (label, stage) =
                (words::left_out(view, self.partial.action(), self.key), Stage::Key(self.settled(None)));
            match &mut question.form {
                Form::Menu(menu) => menu.add_zero(sentence(&label), stage.clone()),
                Form::Amount(amounts) if label == words::NONE && amounts[0].0 != Strength::ZERO => {
                    // Richese's tokens are numbers, and one of them is a 0.
                    amounts.splice(..0, (self.key != Key::NoField).then(|| (Strength::ZERO, stage.clone())));
                }
                _ => {}
            }
            if let Some((summary, ..)) = self.outcome(view, None).filter(|_| label == words::BY_DEFAULT) {
                question.aside += &format!("By default, {} {summary}.", view.seat());
            }
            question.default = Some((label, stage));
        }
        let action = self.partial.action();
        question.settled = words::settled(action);
        if (action.verb(), self.key, action.get(Key::From)) == (Verb::Ship, Key::To, None) {
            question.implied = words::homes(view).into_iter().map(Named::name).chain([Area::Reserves.name()]).collect();
        }
        Ok(question)
    }

    fn settled(&self, value: Option<&Value>) -> Partial {
        self.partial.with(self.key, value.cloned())
    }

    /// What the least action with this value does.
    fn outcome(&self, view: View, value: Option<&Value>) -> Option<(String, Vec<Payment>, Vec<Transfer>)> {
        let quote = view.quote(&view.complete(&self.settled(value))?).ok()?;
        Some((quote.summary, quote.payments, quote.transfers))
    }

    fn narrowed(&self, keep: impl Fn(&Value) -> bool) -> Open {
        let values = self.values.iter().filter(|value| keep(value)).cloned().collect();
        Open { partial: self.partial.clone(), key: self.key, optional: false, values, picked: self.picked.clone() }
    }

    fn title(&self) -> &'static str {
        words::question(self.partial.action(), self.key, &self.values[0])
    }

    /// Explains an answer that is of the right sort for this key, but is not legal.
    pub(super) fn why_not<'a>(&self, view: View<'a>) -> WhyNot<'a> {
        let like = self.values.first().cloned();
        self.trying(view, move |text| why_not::read_like(like.as_ref()?, text))
    }

    fn trying<'a>(&self, view: View<'a>, read: impl Fn(&str) -> Option<Value> + 'a) -> WhyNot<'a> {
        why_not::value(view, self.partial.action(), self.key, read)
    }

    /// An amount, which `measure` reads off each value.
    fn amounts(&self, measure: impl Fn(&Value) -> Strength) -> Form {
        let mut amounts: Vec<_> = self.values.iter().map(&measure).collect();
        amounts.sort_unstable();
        amounts.dedup();
        let entry = |amount| (amount, Stage::Value(self.narrowed(|value| measure(value) == amount)));
        Form::Amount(amounts.into_iter().map(entry).collect())
    }

    fn number<'a>(&self, view: View<'a>) -> Question<'a> {
        let form = self.amounts(|value| number(value).unwrap_or_default());
        Question { why_not: self.why_not(view), ..Question::new(self.title(), form) }
    }

    /// The first pile of which the values take different numbers.
    fn forces<'a>(&self, view: View<'a>) -> Question<'a> {
        let mut piles: Vec<Pile> = self.values.iter().flat_map(piles).map(|(pile, _)| pile).collect();
        piles.sort_by_key(|pile| (pile.place.map(|place| place.places().iter().next()), pile.elite));
        piles.dedup();
        let first = &self.values[0];
        let varies = |pile: &&Pile| self.values.iter().any(|value| pile.count(value) != pile.count(first));
        let pile = piles.iter().find(varies).or(piles.first()).copied().unwrap_or_default();

        let is_mixed = piles.iter().any(|pile| pile.elite);
        let kind = if pile.elite {
            "elite "
        } else if is_mixed {
            "normal "
        } else {
            ""
        };
        let source = pile.place.map(|place| format!(" from {}", words::location(place))).unwrap_or_default();
        let form = self.amounts(|value| Strength::whole(pile.count(value)));
        let is_last = piles.last() == Some(&pile);
        let like = if is_last { first.clone() } else { Value::Forces(Count::Number(0)) };
        let read = move |text: &str| Some(pile.with_count(&like, why_not::count(text)?));
        Question { why_not: self.trying(view, read), ..Question::new(format!("How many {kind}forces{source}?"), form) }
    }

    /// One more card, of those that some legal set has besides the ones picked.
    fn cards<'a>(&self, view: View<'a>) -> Question<'a> {
        let beyond = |value: &Value| {
            let mut cards = if let Value::Cards(cards) = value { cards.to_vec() } else { Vec::new() };
            for picked in &self.picked {
                cards.iter().position(|card| card == picked).map(|index| cards.remove(index));
            }
            cards
        };
        let mut menu = Menu::default();
        for &card in Card::ALL {
            let mut next = self.narrowed(|value| beyond(value).contains(&card));
            next.picked.push(card);
            if !next.values.is_empty() {
                menu.add(card.name(), words::note(view, &card.into()), Stage::Value(next));
            }
        }
        let enough = self.values.iter().find(|value| beyond(value).is_empty()).filter(|_| !self.optional);
        let default = enough.map(|cards| ("no more".to_owned(), Stage::Key(self.settled(Some(cards)))));
        default.iter().for_each(|(_, stage)| menu.add_zero("No more", stage.clone()));
        let first = if view.prompt().is_some_and(|it| it.kind == "discard") { "Discard which" } else { "Which" };
        let title =
            if self.picked.is_empty() { format!("{first} card?") } else { format!("{}, and?", listed(&self.picked)) };
        Question { default, ..Question::new(title, Form::Menu(menu)) }
    }

    /// A territory or world, those with something in them first; then a sector, asked by its number.
    fn place<'a>(&self, view: View<'a>) -> Question<'a> {
        let area = |value: &Value| if let Value::Place(location) = value { location.area() } else { Area::Tanks };
        let mut areas: Vec<_> = self.values.iter().map(area).collect();
        areas.sort_unstable();
        areas.dedup();
        if let ([only], false) = (areas.as_slice(), self.optional) {
            return self.sector(view, *only);
        }
        let mut noted: Vec<_> = areas.into_iter().map(|it| (it, scene::contents(view, it.into()))).collect();
        noted.sort_by_key(|(_, note)| note.is_empty());
        let mut menu = Menu::default();
        for (it, note) in noted {
            if (self.partial.action().verb(), it) == (Verb::Move, Area::Reserves) {
                self.add_worlds(view, &mut menu);
            } else {
                let name = if it == Area::Reserves { words::reserves(view) } else { it.to_string() };
                menu.add(sentence(name), note, Stage::Value(self.narrowed(|value| area(value) == it)));
            }
        }
        // A place that is no source of a shipment was more likely meant as its destination.
        let key = if self.partial.action().verb() == Verb::Ship { Key::To } else { self.key };
        let why_not = Open { key, ..self.clone() }.why_not(view);
        Question { why_not, ..Question::new(self.title(), Form::Menu(menu)) }
    }

    /// A move out of the reserves is one between a seat's two worlds, so it is asked for by world.
    fn add_worlds(&self, view: View, menu: &mut Menu<Stage>) {
        for home in words::homes(view).into_iter().map(|world| Location::Place(world.into())) {
            let partial = self.settled(Some(&Value::Place(home)));
            let Some(choices) = view.choices(&partial) else { continue };
            let from_home = |value: &Value| piles(value).iter().all(|(pile, _)| pile.place == Some(home));
            let open = Open::new(partial, choices).narrowed(from_home);
            if !open.values.is_empty() {
                menu.add(words::location(home), scene::contents(view, home), Stage::Value(open));
            }
        }
    }

    fn sector<'a>(&self, view: View<'a>, area: Area) -> Question<'a> {
        let number = |place: Place| place.piece().and_then(|piece| piece.sector()).map_or(0, |it| it.number());
        let sector = |value: &Value| match value {
            Value::Place(Location::Place(place)) => Strength::whole(number(*place)),
            _ => Strength::ZERO,
        };
        let contents = area.places().iter().map(|place| (place, scene::contents(view, Location::Place(place))));
        let contents =
            contents.filter(|(_, it)| !it.is_empty()).map(|(at, it)| format!("Sector {}: {it}.", number(at)));
        let read = move |text: &str| {
            let named = area.places().iter().find(|place| text.parse() == Ok(number(*place)))?;
            Some(Value::Place(Location::Place(named)))
        };
        Question {
            aside: contents.collect::<Vec<_>>().join(" "),
            why_not: self.trying(view, read),
            ..Question::new(format!("Which sector of {area}?"), self.amounts(sector))
        }
    }

    fn name<'a>(&self, view: View<'a>) -> Question<'a> {
        let mut menu = Menu::default();
        let is_few = self.values.len() <= words::MOST_NOTES;
        for value in &self.values {
            let partial = self.settled(Some(value));
            // What a bare word or a yes would do is best told by the action that it makes.
            let note = match value {
                Value::Word(_) | Value::Flag(_) if view.choices(&partial).is_none() && self.values.len() > 1 => {
                    view.quote(partial.action()).map(|quote| quote.summary).unwrap_or_default()
                }
                _ if is_few => words::note(view, value),
                _ => String::new(),
            };
            menu.add(words::value(value), note, Stage::Key(partial));
        }
        Question { why_not: self.why_not(view), ..Question::new(self.title(), Form::Menu(menu)) }
    }
}

fn number(value: &Value) -> Option<Strength> {
    match value {
        Value::Number(number) => Some(Strength::from_halves(number.saturating_mul(2))),
        Value::Dial(dial) => Some(*dial),
        _ => None,
    }
}
