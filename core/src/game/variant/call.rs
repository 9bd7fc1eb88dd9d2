//! One call of a variant's function: what it is asked about, what it may read, and the effects that it asks for.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Map, Value as Json};

use super::effect_reader::USAGES;
use super::effects::Effects;
use super::facts::{Facts, Insight};
use super::points::{HookPoint, PointKind};
use super::readers;
use crate::rules::SharedQuestion;
use crate::rules::prelude::*;

/// What a [`Homebrew`](super::Homebrew) function is given. It works on a copy of the table, so it can change the game
/// only by its answer or its effects. Clones share the call.
#[derive(Clone)]
pub struct Call(Rc<CallContext>);

struct CallContext {
    occasion: Occasion,
    facts: Facts,
    has_choice: bool,
    effects: RefCell<Effects>,
}

pub(super) enum Occasion {
    Question(HookPoint, SharedQuestion),
    Moment(HookPoint, Moment),
    /// The time for a choice or one of its keys is being worked out, from what has been picked so far.
    Picking(Map<String, Json>),
    /// A choice has been made, or is being quoted.
    Picked(Map<String, Json>),
    /// A choice has been carried out.
    Followed(Map<String, Json>),
}

/// The rule whose function is called.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) rule: Rule,
    pub(super) has_choice: bool,
    pub(super) is_referee: bool,
}

impl Call {
    /// The name of each reader of the table that takes no argument.
    pub const PROPERTIES: &[&str] = readers::PROPERTIES;

    /// The name of each reader that takes up to three.
    pub const READERS: &[&str] = readers::READERS;

    /// The name of each effect.
    pub fn effect_names() -> impl Iterator<Item = &'static str> {
        USAGES.iter().map(|(name, _)| *name)
    }

    /// Why a secret choice may not set a public slot.
    pub const SECRET_SLOT: &str = "a `secret` choice cannot call `set_slot` for a slot that every seat can read, since \
                                   they would learn what was picked; give the slot `secret: true`, or remove `secret` \
                                   from the choice";

    /// The name of every field that the subject of some call has.
    pub fn field_names() -> impl Iterator<Item = &'static str> {
        let of_points = HookPoint::all().flat_map(|point| point.fields.iter().chain(point.answers).copied());
        of_points.chain(["seat", "about"]).chain(Key::ALL.iter().map(|key| key.id()))
    }

    /// A call of a function of `rule`, which can `offer` only if it `has_choice`.
    pub(super) fn new(t: &Table, rule: Rule, has_choice: bool, occasion: Occasion) -> Self {
        Self::with(Facts::new(t, rule, Insight::default()), has_choice, occasion)
    }

    /// A call on behalf of a seat that is choosing, and so may read its own secrets.
    pub(super) fn for_seat(v: &SeatView, rule: Rule, occasion: Occasion) -> Self {
        Self::with(Facts::new(v, rule, Insight::of_seat(v)), true, occasion)
    }

    /// A call that no quote or option depends on. It may draw from the game's stream and, for a referee, read secrets.
    pub(super) fn in_play(e: &Engine, caller: Caller, occasion: Occasion) -> Self {
        let insight = if caller.is_referee { Insight::of_referee(e) } else { Insight::default() };
        let call = Self::with(Facts::new(&e.table(), caller.rule, insight), caller.has_choice, occasion);
        call.0.effects.borrow_mut().chance = Some(e.state.hidden.chance);
        call
    }

    fn with(facts: Facts, has_choice: bool, occasion: Occasion) -> Self {
        Self(Rc::new(CallContext { occasion, facts, has_choice, effects: RefCell::default() }))
    }

    pub(super) fn take_effects(&self) -> Effects {
        self.0.effects.take()
    }

    /// The names of the fields of the question, moment or choice.
    pub fn fields(&self) -> Vec<&str> {
        match &self.0.occasion {
            Occasion::Question(point, _) | Occasion::Moment(point, _) => [point.fields, point.answers].concat(),
            Occasion::Picking(pick) | Occasion::Picked(pick) | Occasion::Followed(pick) => {
                pick.keys().map(String::as_str).collect()
            }
        }
    }

    /// One of those fields.
    pub fn field(&self, name: &str) -> Result<Json, String> {
        let has = |point: &HookPoint| point.fields.contains(&name) || point.answers.contains(&name);
        let value = match &self.0.occasion {
            Occasion::Question(point, asked) if has(point) => asked.borrow().field(name),
            Occasion::Question(..) => None,
            Occasion::Moment(_, moment) => moment.field(name),
            Occasion::Picking(pick) | Occasion::Picked(pick) | Occasion::Followed(pick) => pick.get(name).cloned(),
        };
        value.ok_or_else(|| format!("{} has no field `{name:.60}`; it has {}", self.subject(), Listed(self.fields())))
    }

    /// Sets a field of a question's answer. Any field may be given the value that it has.
    pub fn set_field(&self, name: &str, value: &Json) -> Result<(), String> {
        match &self.0.occasion {
            Occasion::Question(HookPoint { answers, kind: PointKind::Question(asking), .. }, asked)
                if answers.contains(&name) =>
            {
                let answered = asked.borrow_mut().answer(name, value, self.0.facts.bounds(asking.limit));
                answered.map_err(|fault| format!("`{name}` of {}: {fault}", self.subject()))
            }
            _ if self.field(name)? == *value => Ok(()),
            Occasion::Question(point, _) => {
                Err(format!("`{name}` can only be read; `{}` is answered in {}", point.id, Listed(point.answers)))
            }
            _ => Err(format!("the fields of {} can only be read; effects change the game", self.subject())),
        }
    }

    /// Reads the table by one of [`Self::PROPERTIES`] or [`Self::READERS`].
    pub fn read(&self, reader: &str, arguments: &[Json]) -> Result<Json, String> {
        readers::read(&self.0.facts, reader, arguments).map_err(|fault| format!("table.{reader:.60}: {fault}"))
    }

    /// A number below `bound`, from the game's own stream of chance.
    pub fn random(&self, bound: usize) -> Result<usize, String> {
        match &mut self.0.effects.borrow_mut().chance {
Some(chance) => Ok(chance.roll(|dice| dice.below(bound))),
None => Err("random: a quote must not depend on chance, so draw in a reaction to a moment, or in the `then` of a choice".into()), }
    }

    /// Asks for one of [`Self::effect_names`], which happens once the function has returned.
    pub fn effect(&self, name: &str, arguments: &[Json]) -> Result<(), String> {
        let CallContext { occasion, facts, has_choice, effects } = &*self.0;
        let added = match (occasion, name) {
            (Occasion::Question(..) | Occasion::Picking(_), _) => {
                Err("only a reaction to a moment, or the `run` of a choice, has effects".into())
            }
            (Occasion::Moment(..), "refuse") => {
                Err("a moment has already happened; answer a question to forbid it".into())
            }
            (Occasion::Followed(_), "refuse") => Err("the choice has been made by then; refuse it in `run`".into()),
            (_, "offer") if !has_choice => Err("this rule has no `choice` to offer".into()),
            _ => effects.borrow_mut().add(facts, name, arguments),
        };
        added.map_err(|fault| format!("{name}: {fault}"))
    }

    fn subject(&self) -> String {
        match &self.0.occasion {
            Occasion::Question(point, _) | Occasion::Moment(point, _) => format!("`{}`", point.id),
            Occasion::Picking(_) | Occasion::Picked(_) | Occasion::Followed(_) => "this choice".into(),
        }
    }
}
