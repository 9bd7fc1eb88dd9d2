//! The one table of what scripts can call.

use rhai::{Engine, RhaiNativeFunc, Variant};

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
    /// Looking up rules and cards.
    Reference,
    /// Tests and assertions.
    Tests,
}

impl Topic {
    /// The topic's heading.
    pub fn title(self) -> &'static str {
        match self {
            Topic::Games => "Making a game",
            Topic::Actions => "Actions",
            Topic::Driving => "Driving a game",
            Topic::Reading => "Reading a game",
            Topic::Reference => "The reference",
            Topic::Tests => "Tests",
        }
    }
}

/// The help for one function or property.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The part of the interface that it belongs to.
    pub topic: Topic,
    /// How it is written: `g.act(seat, action)`. Optional arguments are in square brackets.
    pub usage: &'static str,
    /// What it does.
    pub summary: &'static str,
}

impl Entry {
    /// The bare name: `act`.
    pub fn name(&self) -> &'static str {
        let head = self.head();
        head.rsplit_once('.').map_or(head, |(_, name)| name)
    }

    /// Whether it is written after a dot.
    pub fn is_member(&self) -> bool {
        self.head().contains('.')
    }

    fn head(&self) -> &'static str {
        self.usage.split_once(['(', ' ']).map_or(self.usage, |(head, _)| head)
    }
}

/// Registers functions with an engine under the names in their help.
pub(super) struct Registry<'e> {
    engine: &'e mut Engine,
    topic: Topic,
    entries: Vec<Entry>,
}

impl<'e> Registry<'e> {
    pub(super) fn new(engine: &'e mut Engine) -> Registry<'e> {
        Registry { engine, topic: Topic::Games, entries: Vec::new() }
    }

    /// Files what follows under `topic`.
    pub(super) fn topic(&mut self, topic: Topic) -> &mut Self {
        self.topic = topic;
        self
    }

    /// Adds a line of help. What it describes is then given to the result.
    pub(super) fn entry(&mut self, usage: &'static str, summary: &'static str) -> Binding<'_> {
        let entry = Entry { topic: self.topic, usage, summary };
        self.entries.push(entry);
        Binding { engine: self.engine, name: entry.name() }
    }

    pub(super) fn finish(self) -> Vec<Entry> {
        self.entries
    }
}

/// A documented name, waiting for its functions.
pub(super) struct Binding<'e> {
    engine: &'e mut Engine,
    name: &'static str,
}

impl Binding<'_> {
    /// Adds one overload.
    pub(super) fn call<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) -> &mut Self {
        self.engine.register_fn(self.name, function);
        self
    }
}
