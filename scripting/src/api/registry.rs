//! The one table of what scripts can call.

use std::fmt::Display;
use std::rc::Rc;

use rhai::{Engine, RhaiNativeFunc, Variant};
use serde_json::Value as Json;

use super::OfGame;
use super::convert::to_rhai;
use crate::host::{Fallible, ScriptContext};

/// A part of the script interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HelpTopic {
    /// Making, copying and loading games.
    Games,
    /// What `new_game` and `position` take, and a game gives back under the same names.
    Keys,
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
    /// Tests and assertions.
    Tests,
    /// The battle calculator.
    Odds,
    /// Trying every choice that one game offers.
    Searching,
    /// Asking many games one question.
    Lab,
    /// Having bots play whole games.
    Simulation,
    /// Writing lessons.
    Lessons,
}

impl HelpTopic {
    /// The topic's heading.
    pub fn title(self) -> &'static str {
        match self {
            HelpTopic::Games => "Making a game",
            HelpTopic::Keys => "The keys of a game",
            HelpTopic::Actions => "Actions",
            HelpTopic::Driving => "Driving a game",
            HelpTopic::Reading => "Reading a game",
            HelpTopic::Values => "Quotes, events, battles, options and reasons",
            HelpTopic::Reference => "Rules and cards",
            HelpTopic::Tests => "Tests",
            HelpTopic::Odds => "The battle calculator",
            HelpTopic::Searching => "Endings and lines",
            HelpTopic::Lab => "The lab",
            HelpTopic::Simulation => "Simulation",
            HelpTopic::Lessons => "Lessons",
        }
    }
}

/// The help for one function or property.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HelpEntry {
    /// The part of the interface that it belongs to.
    pub topic: HelpTopic,
    /// How it is written: `g.act(seat, action)`. Optional arguments are in square brackets.
    pub usage: String,
    /// What it does, with code in backticks.
    pub summary: &'static str,
}

impl HelpEntry {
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

/// A property's usage, its summary, and how to read it.
pub(super) type RecordField<T> = (&'static str, &'static str, fn(&T) -> Json);

/// Registers functions with an engine under the names in their help.
pub(super) struct Registry<'e> {
    engine: &'e mut Engine,
    topic: HelpTopic,
    entries: Vec<HelpEntry>,
}

impl<'e> Registry<'e> {
    pub(super) fn new(engine: &'e mut Engine) -> Registry<'e> {
        Registry { engine, topic: HelpTopic::Games, entries: Vec::new() }
    }

    /// Files what follows under `topic`.
    pub(super) fn topic(&mut self, topic: HelpTopic) -> &mut Self {
        self.topic = topic;
        self
    }

    /// Adds a line of help. What it describes is then given to the result.
    pub(super) fn entry(&mut self, usage: impl Into<String>, summary: &'static str) -> DocumentedName<'_> {
        let entry = self.entries.push_mut(HelpEntry { topic: self.topic, usage: usage.into(), summary });
        DocumentedName { engine: self.engine, name: entry.name() }
    }

    /// Names a type for error messages, and lets scripts print it. Inside an array or a map it takes one line.
    pub(super) fn printable<T: Variant + Clone + Display>(&mut self, name: &str) {
        self.engine
            .register_type_with_name::<T>(name)
            .register_fn("to_string", |value: &mut T| value.to_string())
            .register_fn("to_debug", |value: &mut T| value.to_string().replace("\n  ", "; "));
    }

    /// Lets scripts compare two values of a type.
    pub(super) fn comparable<T: Variant + Clone + PartialEq>(&mut self) {
        self.engine
            .register_fn("==", |left: &mut T, right: T| *left == right)
            .register_fn("!=", |left: &mut T, right: T| *left != right);
    }

    /// Gives scripts a type that prints and compares, and whose properties are plain data.
    pub(super) fn record<T>(&mut self, context: &Rc<ScriptContext>, name: &str, fields: &[RecordField<T>])
    where
        T: Variant + Clone + PartialEq + Display,
    {
        self.printable::<T>(name);
        self.comparable::<T>();
        for &(usage, summary, read) in fields {
            self.entry(usage, summary).get(with!(context, |value: &mut T| to_rhai(&context, read(value))));
        }
    }

    /// The same for a type that names a game's factions, cards or places, which scripts hold as an [`OfGame`].
    pub(super) fn record_of_game<T>(
        &mut self,
        context: &Rc<ScriptContext>,
        name: &str,
        fields: &'static [RecordField<T>],
    ) where
        T: Variant + Clone + PartialEq + Display,
    {
        self.printable::<OfGame<T>>(name);
        // What a value says in words may leave out some of its properties, such as the turn of an event.
        let are_equal = |left: &OfGame<T>, right: &OfGame<T>| {
            left == right && fields.iter().all(|(.., read)| left.read(read) == right.read(read))
        };
        self.engine
            .register_fn("==", move |left: &mut OfGame<T>, right: OfGame<T>| are_equal(left, &right))
            .register_fn("!=", move |left: &mut OfGame<T>, right: OfGame<T>| !are_equal(left, &right));
        for &(usage, summary, read) in fields {
            self.entry(usage, summary).get(with!(context, |held: &mut OfGame<T>| to_rhai(&context, held.read(read))));
        }
    }

    pub(super) fn finish(self) -> Vec<HelpEntry> {
        self.entries
    }
}

/// A documented name, waiting for its functions.
pub(super) struct DocumentedName<'e> {
    engine: &'e mut Engine,
    name: &'e str,
}

impl DocumentedName<'_> {
    /// Makes the name a property of one type.
    pub(super) fn get<T: Variant + Clone, R: Variant + Clone>(
        &mut self,
        getter: impl Fn(&mut T) -> Fallible<R> + 'static,
    ) -> &mut Self {
        self.engine.register_get(self.name, getter);
        self
    }

    /// Lets the property be assigned to.
    pub(super) fn set<T: Variant + Clone, V: Variant + Clone>(
        &mut self,
        setter: impl Fn(&mut T, V) -> Fallible<()> + 'static,
    ) {
        self.engine.register_set(self.name, setter);
    }

    /// Adds one overload.
    pub(super) fn call<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) -> &mut Self {
        self.engine.register_fn(self.name, function);
        self
    }
}
