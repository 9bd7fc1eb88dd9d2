//! One rule of a variant: how it is written into a book, and how its functions are called.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value as Json;

use super::call::{Asked, Call, Occasion};
use super::choice::Choice;
use super::points::{HookPoint, PointKind};
use super::{Homebrew, blame};
use crate::rules::prelude::*;
use crate::rules::{Brew, Subscription};
use crate::state::input::Brief;

/// The number of one of a variant's functions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Function(pub(super) usize);

/// Whose a new rule is, and when it is in force.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Terms {
    pub(super) owner: Option<Faction>,
    pub(super) face: Option<(World, Face)>,
    /// How long a Karama stops it, if one can.
    pub(super) karama: Option<Span>,
    pub(super) advanced: bool,
}

pub(super) struct HomebrewRule {
    pub(super) id: Rule,
    pub(super) text: String,
    pub(super) terms: Terms,
    /// Its place among the other subscribers, if it names one.
    pub(super) rank: Option<Rank>,
    pub(super) hooks: Vec<(HookPoint, Function)>,
    pub(super) choice: Option<Choice>,
    pub(super) functions: Arc<dyn Homebrew>,
}

impl HomebrewRule {
    /// Subscribes its functions. One that stands in for a `printed` subscription takes that one's place in the order.
    pub(super) fn write(self: &Arc<Self>, book: &mut Book, printed: &[Subscription], variants_rules: &[Rule]) {
        let (id, mut entry) = (self.id, self.terms.apply(book.brew(self.id, self.clone())));
        for &(point, function) in &self.hooks {
            let printed = printed.iter().find(|it| it.rule == id && point.is_that_of(it));
            entry = entry.ranked(self.rank.or(printed.map(|it| it.rank)).unwrap_or(Rank::USUAL));
            entry = match point.kind {
                PointKind::Moment(kind) => entry
                    .reaction(kind, Box::new(move |e, at| e.then(Task::Homebrew { rule: id, work: Work::React(*at) }))),
                PointKind::Question(asking) => {
                    // A fare within Arrakis is due under its route, which one of the variant's rules may have opened.
                    let routes = variants_rules.iter().filter(|it| it.is_homebrew() && point.id == "fare_payee");
                    let topics = asking.topics.iter().chain(routes).copied().map(Some);
                    let topics = topics.chain(asking.topics.is_empty().then_some(None));
                    topics.fold(entry, |entry, topic| (asking.subscribe)(entry, topic, self.clone(), point, function))
                }
            };
        }
        if let Some(choice) = &self.choice {
            choice.write(entry.ranked(Rank::USUAL), id);
        }
    }

    /// Subscribes a function to one type of question.
    pub(super) fn answers<Q: Query>(
        entry: Entry<'_>,
        topic: Option<Rule>,
        rule: Arc<Self>,
        point: HookPoint,
        function: Function,
    ) -> Entry<'_> {
        let amend = move |t: &Table, query: &mut Q| match rule.answer(t, point, function, *query) {
            Ok(answered) if answered != *query => {
                *query = answered;
                rule.note_unseen(t, point, query);
            }
            Ok(_) => {}
            // `why` also asks what a rule out of force would have said, which it need not have an answer to.
            Err(fault) if t.in_force(rule.id) => t.log.fail(rule.id, fault),
            Err(_) => {}
        };
        entry.hook(topic, false, Box::new(amend))
    }

    /// Some questions are only ever asked in passing, which leaves no term. They may be about a seat's secrets, so the
    /// note that `why` gets instead is for no seat's eyes.
    fn note_unseen(&self, t: &Table, point: HookPoint, answer: &impl Query) {
        if t.log.is_listening() && !t.is_listening() && !point.has_window() && t.in_force(self.id) {
            t.log.write(t, self.id, Some(Factions::EMPTY), || What::Aside {
                bearing: Bearing::Applied,
                text: answer.words(),
            });
        }
    }

    fn answer<Q: Query>(&self, t: &Table, point: HookPoint, function: Function, query: Q) -> Result<Q, String> {
        if blame::is_left_out(t, self.id) {
            return Ok(query);
        }
        let asked = Rc::new(RefCell::new(Asked { query, is_answered: false }));
        let returned = self.call(function, &Call::new(t, self, Occasion::Question(point, asked.clone())))?;
        let Asked { query, is_answered } = *asked.borrow();
        if returned.is_null() || is_answered {
            return Ok(query);
        }
        let advice = format!("set a field of the question, as in `it.{} = ...`", point.answers[0]);
        Err(self.misplaced(function, &returned, &advice))
    }

    pub(super) fn call(&self, function: Function, call: &Call) -> Result<Json, String> {
        self.functions.call(function.0, call)
    }

    /// Calls a function that works by its effects alone.
    pub(super) fn run(&self, function: Function, call: &Call) -> Result<(), String> {
        match self.call(function, call)? {
            Json::Null => Ok(()),
            returned => Err(self.misplaced(function, &returned, "call an effect, such as pay(#{ ... })")),
        }
    }

    /// A fault in what a function returned, with the function's file and line.
    pub(super) fn blame(&self, function: Function, fault: &str) -> String {
        format!("{}: {fault}", self.functions.site(function.0))
    }

    fn misplaced(&self, function: Function, returned: &Json, advice: &str) -> String {
        self.blame(function, &format!("this function returned {}, which changes nothing; {advice}", Brief(returned)))
    }
}

impl Terms {
    fn apply(self, mut entry: Entry<'_>) -> Entry<'_> {
        if let Some((world, face)) = self.face {
            entry = entry.on_face(world, face);
        }
        if let Some(owner) = self.owner {
            entry = match self.karama {
                None => entry.owned_by(owner),
                Some(Span::Battle) => {
                    entry.owned_by(owner).stoppable_in(move |t, battle| battle.fighters().meets(t.alliance(owner)))
                }
                Some(span) => entry.owned_by(owner).stoppable(span),
            };
        }
        if self.advanced { entry.only_advanced() } else { entry }
    }
}

impl Brew for HomebrewRule {
    fn is_timely(&self, t: &Table, seat: Faction) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.is_timely(self, t, seat))
    }

    fn choose(&self, v: &View, f: &mut Form, offer: Option<PowerStep>) -> Quoted {
        let Some(choice) = &self.choice else { refuse!(f, self.id, "{} offers no choice", self.id) };
        choice.judge(self, v, f, offer)
    }

    fn blame_effects(&self, fault: &str) -> String {
        let reactions = self.hooks.iter().filter(|(point, _)| !point.is_question()).map(|(_, function)| *function);
        let first = reactions.chain(self.choice.as_ref().map(|choice| choice.run)).next();
        first.map_or_else(|| fault.into(), |function| self.blame(function, fault))
    }

    fn react(&self, e: &mut Engine, moment: Moment, may_be_stopped: bool) {
        let is_its = |(point, _): &&(HookPoint, _)| matches!(point.kind, PointKind::Moment(it) if it == moment.kind());
        let Some(&(point, function)) = self.hooks.iter().find(is_its) else { return };
        let call = Call::new(&e.table(), self, Occasion::Moment(point, moment));
        if let Err(fault) = self.run(function, &call) {
            return e.log.fail(self.id, fault);
        }
        let effects = call.take_effects();
        // A choice has its window when it is used, and a slot is only bookkeeping.
        let is_a_use = |it: &Alteration| !matches!(it, Alteration::Offer { .. } | Alteration::SetSlot { .. });
        if effects.is_empty() {
            skip!(e, self.id, "it was called at `{}`, and did nothing", point.id);
        } else if may_be_stopped && effects.alterations.iter().any(is_a_use) {
            e.open_window([self.id].into_iter().collect());
            e.then(Task::Homebrew { rule: self.id, work: Work::Proceed(moment) });
        } else {
            effects.queue(e, self.id);
        }
    }
}
