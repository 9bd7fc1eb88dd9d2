//! The one table of what scripts can call.

use std::fmt::Display;

use rhai::{Dynamic, Engine, RhaiNativeFunc, Variant};

use crate::host::Fallible;

/// A part of the script interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Making, copying and loading games.
    Games,
    /// The values that say what a seat does.
    Actions,
    /// Moving a game on.
    Driving,
    /// Asking about a game.
    Reading,
    /// The parts of what a game hands out.
    Values,
    /// Looking up rules and cards.
    Reference,
    /// Asking many games, or many plans, one question.
    Lab,
    /// Tests and assertions.
    Tests,
    /// Writing lessons.
    Lessons,
}

impl Topic {
    /// The topic's heading.
    pub fn title(self) -> &'static str {
        match self {
            Topic::Games => "Making a game",
            Topic::Actions => "Actions",
            Topic::Driving => "Driving a game",
            Topic::Reading => "Reading a game",
            Topic::Values => "Quotes, events, battles, options and reasons",
            Topic::Reference => "The reference",
            Topic::Lab => "The lab",
            Topic::Tests => "Tests",
            Topic::Lessons => "Lessons",
        }
    }
}

/// The help for one function or property.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The part of the interface that it belongs to.
    pub topic: Topic,
    /// How it is written: `g.act(seat, action)`. Optional arguments are in square brackets.
    pub usage: String,
    /// What it does.
    pub summary: &'static str,
}

impl Entry {
    /// The bare name: `act`.
    pub fn name(&self) -> &str {
        let head = self.head();
        head.rsplit_once('.').map_or(head, |(_, name)| name)
    }

    /// Whether it is written after a dot.
    pub fn is_member(&self) -> bool {
        self.head().contains('.')
    }

    /// The usage without its arguments: `g.act`.
    pub fn head(&self) -> &str {
        self.usage.split_once(['(', ' ']).map_or(&self.usage, |(head, _)| head)
    }
}

/// Registers functions with an engine under the names in their help.
pub(crate) struct Registry<'e> {
    engine: &'e mut Engine,
    topic: Topic,
    entries: Vec<Entry>,
}

impl<'e> Registry<'e> {
    pub(crate) fn new(engine: &'e mut Engine) -> Registry<'e> {
        Registry { engine, topic: Topic::Games, entries: Vec::new() }
    }

    /// Files what follows under `topic`.
    pub(crate) fn topic(&mut self, topic: Topic) -> &mut Self {
        self.topic = topic;
        self
    }

    /// Adds a line of help. What it describes is then given to the result.
    pub(crate) fn entry(&mut self, usage: impl Into<String>, summary: &'static str) -> Binding<'_> {
        let entry = self.entries.push_mut(Entry { topic: self.topic, usage: usage.into(), summary });
        Binding { engine: self.engine, name: entry.name() }
    }

    /// Names a type for error messages, and lets scripts print it. Inside an array or a map it takes one line.
    pub(crate) fn printable<T: Variant + Clone + Display>(&mut self, name: &str) {
        self.engine
            .register_type_with_name::<T>(name)
            .register_fn("to_string", |value: &mut T| value.to_string())
            .register_fn("to_debug", |value: &mut T| value.to_string().replace("\n  ", "; "));
    }

    /// Lets scripts compare two values of a type.
    pub(crate) fn comparable<T: Variant + Clone + PartialEq>(&mut self) {
        self.engine
            .register_fn("==", |left: &mut T, right: T| *left == right)
            .register_fn("!=", |left: &mut T, right: T| *left != right);
    }

    pub(crate) fn finish(self) -> Vec<Entry> {
        self.entries
    }
}

/// A documented name, waiting for its functions.
pub(crate) struct Binding<'e> {
    engine: &'e mut Engine,
    name: &'e str,
}

impl Binding<'_> {
    /// Makes the name a property of one type.
    pub(crate) fn get<T: Variant + Clone, R: Variant + Clone>(
        &mut self,
        getter: impl Fn(&mut T) -> Fallible<R> + 'static,
    ) -> &mut Self {
        self.engine.register_get(self.name, getter);
        self
    }

    /// Lets the property be assigned to.
    pub(crate) fn set<T: Variant + Clone, V: Variant + Clone>(&mut self, setter: impl Fn(&mut T, V) + 'static) {
        self.engine.register_set(self.name, setter);
    }

    /// The same, for an assignment that may be refused.
    pub(crate) fn try_set<T: Variant + Clone>(&mut self, setter: impl Fn(&mut T, Dynamic) -> Fallible<()> + 'static) {
        self.engine.register_set(self.name, setter);
    }

    /// Adds one overload.
    pub(crate) fn call<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) -> &mut Self {
        self.engine.register_fn(self.name, function);
        self
    }
}
