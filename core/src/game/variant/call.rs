//! One call of a variant's function: what it is asked about, what it may read, and the effects that it asks for.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Map, Value as Json};

use super::effects::{self, Effects};
use super::facts::{self, Facts};
use super::points::{HookPoint, PointKind};
use crate::rules::prelude::*;
use crate::rules::{Limit, SharedQuestion};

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
    /// A choice has been made.
    Picked(Map<String, Json>),
}

impl Call {
    /// The name of each reader of the table that takes no argument.
    pub const PROPERTIES: &[&str] = facts::PROPERTIES;

    /// The name of each reader that takes one or two.
    pub const READERS: &[&str] = facts::READERS;

    /// The name of each effect.
    pub const EFFECTS: &[&str] = effects::NAMES;

    /// Why a secret choice may not set a slot.
    pub const SECRET_SLOT: &str = "a `secret` choice cannot call `set_slot`, since every seat can read a slot and \
                                   would learn what was picked; remove `secret`, or do without the slot";

    /// The name of every field that the subject of some call has.
    pub fn field_names() -> impl Iterator<Item = &'static str> {
        let of_points = HookPoint::all().flat_map(|point| point.fields.iter().chain(point.answers).copied());
        of_points.chain(["seat", "about"]).chain(Key::ALL.iter().map(|key| key.id()))
    }

    /// A call of a function of `rule`, which can `offer` only if it `has_choice`.
    pub(super) fn new(t: &Table, rule: Rule, has_choice: bool, occasion: Occasion) -> Self {
        Self::with(Facts::new(t, rule, None), has_choice, occasion)
    }

    /// A call on behalf of a seat that is choosing, and so may read its own secrets.
    pub(super) fn for_seat(v: &SeatView, rule: Rule, occasion: Occasion) -> Self {
        Self::with(Facts::new(v, rule, Some(v)), true, occasion)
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
            Occasion::Picking(pick) | Occasion::Picked(pick) => pick.keys().map(String::as_str).collect(),
        }
    }

    /// One of those fields.
    pub fn field(&self, name: &str) -> Result<Json, String> {
        let has = |point: &HookPoint| point.fields.contains(&name) || point.answers.contains(&name);
        let value = match &self.0.occasion {
            Occasion::Question(point, asked) if has(point) => asked.borrow().field(name),
            Occasion::Question(..) => None,
            Occasion::Moment(_, moment) => moment.field(name),
            Occasion::Picking(pick) | Occasion::Picked(pick) => pick.get(name).cloned(),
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
        self.0.facts.read(reader, arguments).map_err(|fault| format!("table.{reader:.60}: {fault}"))
    }

    /// Asks for one of [`Self::EFFECTS`], which happens once the function has returned.
    pub fn effect(&self, name: &str, arguments: &[Json]) -> Result<(), String> {
        let CallContext { occasion, facts, has_choice, effects } = &*self.0;
        let added = match (occasion, name) {
            (Occasion::Question(..) | Occasion::Picking(_), _) => {
                Err("only a reaction to a moment, or the `run` of a choice, has effects".into())
            }
            (Occasion::Moment(..), "refuse") => {
                Err("a moment has already happened; answer a question to forbid it".into())
            }
            (_, "offer") if !has_choice => Err("this rule has no `choice` to offer".into()),
            _ => effects.borrow_mut().add(facts, facts.bounds(Limit::None), name, arguments),
        };
        added.map_err(|fault| format!("{name}: {fault}"))
    }

    fn subject(&self) -> String {
        match &self.0.occasion {
            Occasion::Question(point, _) | Occasion::Moment(point, _) => format!("`{}`", point.id),
            Occasion::Picking(_) | Occasion::Picked(_) => "this choice".into(),
        }
    }
}
