//! What a power subscribes with, and what makes a type a question that it can subscribe to.

use serde_json::Value as Json;

use super::query::Hooks;
use super::reply::Bounds;
use super::subscriber::{Subject, Subscriber};
use super::subscribers::Subscribers;
use crate::catalog::{Named, Rule};
use crate::rules::engine::Engine;
use crate::rules::table::Table;
use crate::state::TermRole;
use crate::state::moment::Moment;

/// Where a subscriber comes among the others. Equal ranks keep the order of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    /// Replaces the general rule's answer, or comes first.
    pub(crate) const SET: Self = Self(0);
    /// Adds to it. Most subscribers have this rank.
    pub(crate) const USUAL: Self = Self(100);
    /// Reads the sum of those, and adds to it or limits it.
    pub(crate) const ON_TOP: Self = Self(125);
    /// Doubles or halves the sum so far.
    pub(crate) const SCALE: Self = Self(150);
    /// Caps or forbids, and so has the last word.
    pub(crate) const LAST: Self = Self(200);
}

/// What a power does to the answer to a question.
pub(crate) type Amendment<Q> = Box<dyn Fn(&Table, &mut Q) + Send + Sync>;

/// A question that is about one faction or card, so that a power can subscribe for only some of those.
pub(crate) trait HasSubject: Query {
    type Subject: Named;
}

pub(crate) type Hook<Q> = Subscriber<Amendment<Q>>;

/// What a power does at a moment. Its subjects are the phases in which it does so.
pub(crate) type React = Box<dyn Fn(&mut Engine, &Moment) + Send + Sync>;

/// How a power is named in a note that is about it.
pub(crate) const THIS_RULE: &str = "this rule";

/// A question that powers may amend.
pub(crate) trait Query: Copy + PartialEq + 'static {
    fn hooks(all: &Hooks) -> &Subscribers<Amendment<Self>>;
    fn hooks_mut(all: &mut Hooks) -> &mut Subscribers<Amendment<Self>>;
    /// The question with its present answer, as the text and the role of a term. `power` names what gave the answer.
    fn term(&self, power: &str) -> (String, TermRole);
    /// The same in words alone.
    fn words(&self) -> String {
        let (text, role) = self.term(THIS_RULE);
        role.completing(&text)
    }
    /// The rule that a general question is asked about.
    fn topic(&self) -> Option<Rule>;
    /// The faction or card that it is about.
    fn subject(&self) -> Subject;

    /// One of its fields, as a homebrew rule reads it.
    fn field(&self, name: &str) -> Option<Json>;
    /// Gives a homebrew rule's answer in one field, if it is one that the engine can go on with.
    fn answer(&mut self, name: &str, json: &Json, bounds: Bounds) -> Result<(), String>;
}

/// Declares each question, and the [`Hooks`] that hold the subscribers to them all.
macro_rules! queries {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident $id:ident $([$topic:ident])? $(about $subject:ident: $subject_type:ident)? {
            $($(#[$meta:meta])* $field:ident: $type:ty),*; $($answer:ident: $reply:ty),* $(,)?
        }
        => |$q:ident $(, $power:ident)?| $words:expr $(, as $role:expr)?;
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

            $(impl HasSubject for $name {
                type Subject = $subject_type;
            })?

            impl Query for $name {

                fn hooks(all: &Hooks) -> &Subscribers<Amendment<Self>> {
                    &all.$id
                }

                fn hooks_mut(all: &mut Hooks) -> &mut Subscribers<Amendment<Self>> {
                    &mut all.$id
                }

                fn term(&self, _power: &str) -> (String, TermRole) {
                    let $q = self;
                    $(let $power = _power;)?
                    ($words, None $(.or(Some($role)))?.unwrap_or_default())
                }

                fn topic(&self) -> Option<Rule> {
                    None $(.or(Some(self.$topic)))?
                }

                #[inline(always)]
                fn subject(&self) -> Subject {
                    let _subject = Subject::Any;
                    $(let _subject = Option::<$subject_type>::from(self.$subject)
                        .map_or(Subject::Nobody, |subject| Subject::At(subject.index()));)?
                    _subject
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
        pub(crate) struct Hooks { $($id: Subscribers<Amendment<$name>>,)* }

        impl Hooks {
            pub(super) fn close(&mut self, rows: &mut SubscriberRows) {
                $(self.$id.close(rows);)*
            }
        }
    };
}

pub(in crate::rules) use queries;
