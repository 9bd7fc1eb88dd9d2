//! What a power subscribes with, and what makes a type a question that it can subscribe to.

use serde_json::Value as Json;

use super::power::Gate;
use super::query::Hooks;
use super::reply::Bounds;
use crate::catalog::{Phase, Rule, Set};
use crate::rules::engine::Engine;
use crate::rules::table::Table;
use crate::state::moment::Moment;

/// Where a subscriber comes among the others. Equal ranks keep the order of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    /// Replaces the general rule's answer, or comes first.
    pub(crate) const SET: Self = Self(0);
    /// Adds to it. Most subscribers have this rank.
    pub(crate) const USUAL: Self = Self(100);
    /// Doubles or halves the sum so far.
    pub(crate) const SCALE: Self = Self(150);
    /// Caps or forbids, and so has the last word.
    pub(crate) const LAST: Self = Self(200);
}

pub(crate) type Amend<Q> = Box<dyn Fn(&Table, &mut Q) + Send + Sync>;

/// A power's amendment to a query.
pub(crate) struct Hook<Q> {
    pub(crate) gate: Gate,
    /// Its rank, and then its power's place in the book.
    pub(crate) rank: (Rank, usize),
    /// Whether it speaks only while a Karama has the power stopped.
    pub(crate) while_stopped: bool,
    pub(crate) amend: Amend<Q>,
}

pub(crate) type React = Box<dyn Fn(&mut Engine, &Moment) + Send + Sync>;

/// A power's reaction to a moment.
pub(crate) struct Reaction {
    pub(crate) gate: Gate,
    /// Its rank, and then its power's place in the book.
    pub(crate) rank: (Rank, usize),
    /// The phases in which it reacts.
    pub(crate) phases: Set<Phase>,
    pub(crate) react: React,
}

/// A question that powers may amend.
pub(crate) trait Query: Copy + PartialEq + 'static {
    fn hooks(all: &Hooks) -> &[Vec<Hook<Self>>];
    fn hooks_mut(all: &mut Hooks) -> &mut Vec<Vec<Hook<Self>>>;
    /// The question with its present answer, in words.
    fn words(&self) -> String;
    /// The rule that a general question is asked about.
    fn topic(&self) -> Option<Rule>;

    /// One of its fields, as a homebrew rule reads it.
    fn field(&self, name: &str) -> Option<Json>;
    /// Gives a homebrew rule's answer in one field, if it is one that the engine can go on with.
    fn answer(&mut self, name: &str, json: &Json, bounds: Bounds) -> Result<(), String>;
}

/// Declares each question, and the [`Hooks`] that hold the subscribers to them all.
macro_rules! queries {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident $id:ident $([$topic:ident])? {
            $($(#[$meta:meta])* $field:ident: $type:ty),*; $($answer:ident: $reply:ty),* $(,)?
        }
        => |$q:ident| $words:expr;
    )*) => {
        $(
            $(#[doc = $doc])+
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub(crate) struct $name {
                $(
                    /// The topic of its hook point.
                    pub(in crate::rules) $topic: Rule,
                    /// The rule that it is asked under, which is one of those that its point is about.
                    pub(crate) under: Rule,
                    pub(in crate::rules) what: QuestionLabel,
                )?
                $($(#[$meta])* pub(crate) $field: $type,)*
                $(pub(crate) $answer: $reply,)*
            }

            impl Query for $name {

                fn hooks(all: &Hooks) -> &[Vec<Hook<Self>>] {
                    &all.$id
                }

                fn hooks_mut(all: &mut Hooks) -> &mut Vec<Vec<Hook<Self>>> {
                    &mut all.$id
                }

                fn words(&self) -> String {
                    let $q = self;
                    $words
                }

                fn topic(&self) -> Option<Rule> {
                    None $(.or(Some(self.$topic)))?
                }

                fn field(&self, name: &str) -> Option<Json> {
                    match name {
                        $(stringify!($field) => Some(self.$field.shown()),)*
                        $(stringify!($answer) => Some(self.$answer.shown()),)*
                        _ => None,
                    }
                }

                fn answer(&mut self, name: &str, json: &Json, bounds: Bounds) -> Result<(), String> {
                    match name {
                        $(stringify!($answer) => self.$answer.read(json, bounds).map(|it| self.$answer = it),)*
                        _ => Err("it is no part of the answer".into()),
                    }
                }
            }
        )*

        /// Each question's subscribers, in a list for each topic.
        #[derive(Default)]
        pub(crate) struct Hooks { $($id: Vec<Vec<Hook<$name>>>,)* }
    };
}

pub(in crate::rules) use queries;
