//! A hook point is one question that the engine asks. Its constant carries the type of the question, the rule that it
//! is about, its label in a sentence, and the id by which a variant answers it.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value as Json;

use super::hooks::Query;
use super::power_builder::PowerBuilder;
use super::reply::{Bounds, Limit};
use crate::catalog::Rule;
use crate::rules::table::Table;

/// The point at which questions of type `Q` are asked for one purpose.
pub(crate) struct Point<Q> {
    pub(crate) id: &'static str,
    /// What tells it from the other points of its type. A type that has only one point needs none.
    pub(crate) topic: Option<Rule>,
    pub(crate) label: &'static str,
    query: PhantomData<fn(Q)>,
}

impl<Q> Clone for Point<Q> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q> Copy for Point<Q> {}

impl<Q> Point<Q> {
    /// The only point of its type.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self { id, topic: None, label: "", query: PhantomData }
    }

    /// One of several points of its type.
    pub(crate) const fn about(id: &'static str, rule: Rule, label: &'static str) -> Self {
        Self { id, topic: Some(rule), label, query: PhantomData }
    }

    /// The rule that it is about.
    pub(crate) fn rule(self) -> Rule {
        self.topic.expect("a point of a general type is declared with its rule")
    }
}

/// A hook point as a variant knows it.
#[derive(Debug)]
pub(crate) struct PointListing {
    pub(crate) id: &'static str,
    pub(crate) meaning: &'static str,
    /// The fields that a variant can only read.
    pub(crate) fields: &'static [&'static str],
    /// The fields that it can also set.
    pub(crate) answers: &'static [&'static str],
    /// The name of the question's type.
    pub(crate) query: &'static str,
    /// The rules that it is asked about. The first is its topic.
    pub(crate) rules: &'static [Rule],
    pub(crate) limit: Limit,
    /// Whether a rule that changes the answer opens a Karama window.
    pub(crate) has_window: bool,
    pub(crate) subscribe: for<'a> fn(PowerBuilder<'a>, Arc<dyn Answerer>) -> PowerBuilder<'a>,
}

/// A question of any type, whose fields go by name.
pub(crate) trait AnyQuestion {
    fn field(&self, name: &str) -> Option<Json>;
    fn answer(&mut self, name: &str, json: &Json, bounds: Bounds) -> Result<(), String>;
    /// Whether any field of the answer has been set, even to what it was.
    fn is_answered(&self) -> bool;
}

/// A question that is handed to a variant's function, which may keep hold of it.
pub(crate) type SharedQuestion = Rc<RefCell<dyn AnyQuestion>>;

/// A variant's function at one hook point.
pub(crate) trait Answerer: Send + Sync {
    /// Lets the function answer, and says whether what it set is to stand.
    fn answer(&self, t: &Table, question: SharedQuestion) -> bool;

    /// Hears that its answer changed the question, to what `words` say.
    fn note_change(&self, t: &Table, words: &dyn Fn() -> String);
}

struct OpenQuestion<Q> {
    query: Q,
    is_answered: bool,
}

impl<Q: Query> AnyQuestion for OpenQuestion<Q> {
    fn field(&self, name: &str) -> Option<Json> {
        self.query.field(name)
    }

    fn answer(&mut self, name: &str, json: &Json, bounds: Bounds) -> Result<(), String> {
        self.is_answered = true;
        self.query.answer(name, json, bounds)
    }

    fn is_answered(&self) -> bool {
        self.is_answered
    }
}

impl PowerBuilder<'_> {
    /// Has a variant's function amend the answer at a point.
    pub(crate) fn answered_by<Q: Query>(self, point: Point<Q>, answerer: Arc<dyn Answerer>) -> Self {
        self.amends(point, move |t, query| {
            let question = Rc::new(RefCell::new(OpenQuestion { query: *query, is_answered: false }));
            let stands = answerer.answer(t, question.clone());
            let answered = question.borrow().query;
            if stands && answered != *query {
                *query = answered;
                answerer.note_change(t, &|| answered.words());
            }
        })
    }
}

/// Declares hook points that a variant can answer too, and a list of them for [`Book::declares`](crate::rules::Book).
///
/// A row has the constant, its id, the type of its question and, for a general type, its rules and its label. Then
/// come the fields that a variant reads, those that it sets, and their [`Limit`]. It ends in `window` if a Karama can
/// stop an advantage that changes the answer.
macro_rules! points {
    ($list:ident; $(
        $(#[doc = $doc:literal])+
        $name:ident $id:literal: $query:ident $([$topic:ident $(, $rule:ident)*] $label:literal)?
        ($($field:ident),*) -> ($($answer:ident),+), $limit:expr $(, $window:ident)?;
    )*) => {
        $(
            $(#[doc = $doc])+
            pub(crate) const $name: $crate::rules::Point<$query> = $crate::rules::points!(@point $id $($topic $label)?);
        )*

        pub(crate) const $list: &[$crate::rules::PointListing] = &[$($crate::rules::PointListing {
            id: $id,
            meaning: concat!($($doc),+).trim_ascii(),
            fields: &[$(stringify!($field)),*],
            answers: &[$(stringify!($answer)),+],
            query: stringify!($query),
            rules: &[$(Rule::$topic $(, Rule::$rule)*)?],
            limit: { use $crate::rules::Limit::*; $limit },
            has_window: !stringify!($($window)?).is_empty(),
            subscribe: |entry, answerer| entry.answered_by($name, answerer),
        },)*];
    };
    (@point $id:literal) => { $crate::rules::Point::new($id) };
    (@point $id:literal $topic:ident $label:literal) => { $crate::rules::Point::about($id, Rule::$topic, $label) };
}

pub(crate) use points;
