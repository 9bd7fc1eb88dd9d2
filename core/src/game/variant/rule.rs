//! One rule of a variant: how it is written into a book, and how its functions are called.

use std::sync::Arc;

use super::blame;
use super::call::{Call, Occasion};
use super::choice::Choice;
use super::functions::Functions;
use super::keys::ChoiceRule;
use super::points::{HookPoint, PointKind};
use super::reading::Function;
use crate::rules::prelude::*;
use crate::rules::{Answerer, HomebrewBehaviour, SharedQuestion, Subscription};

/// Who owns a new rule, and when it is in force.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RuleTerms {
    pub(super) owner: Option<Faction>,
    pub(super) face: Option<(World, Face)>,
    /// How long a Karama stops it, if one can.
    pub(super) karama: Option<Span>,
    pub(super) advanced: bool,
}

pub(super) struct HomebrewRule {
    pub(super) id: Rule,
    pub(super) title: Option<String>,
    pub(super) text: String,
    pub(super) terms: RuleTerms,
    /// Its place among the other subscribers, if it names one.
    pub(super) rank: Option<Rank>,
    pub(super) hooks: Vec<(HookPoint, Function)>,
    pub(super) choice: Option<Choice>,
    pub(super) functions: Functions,
}

impl HomebrewRule {
    /// Subscribes its functions. One that stands in for a `printed` subscription takes that one's place in the order.
    pub(super) fn write(self: &Arc<Self>, book: &mut Book, printed: &[Subscription]) {
        let id = self.id;
        let mut entry = self.terms.apply(book.homebrew_rule(self.id, self.clone()));
        for &(point, function) in &self.hooks {
            let printed = printed.iter().find(|it| it.rule == id && it.point == point.id);
            entry = entry.ranked(self.rank.or(printed.map(|it| it.rank)).unwrap_or(Rank::USUAL));
            entry = match point.kind {
                PointKind::Moment(kind) => {
                    let queue_reaction = move |e: &mut Engine, moment: &Moment| {
                        e.then(Task::Homebrew { rule: id, work: Work::React(*moment) });
                    };
                    entry.reaction(kind, Set::all(), Box::new(queue_reaction))
                }
                PointKind::Question(listing) => {
                    (listing.subscribe)(entry, Arc::new(HomebrewHook { rule: self.clone(), point, function }))
                }
            };
        }
        if let Some(choice) = &self.choice {
            choice.write(entry.ranked(Rank::USUAL), id);
        }
    }

    fn call_at(&self, t: &Table, occasion: Occasion) -> Call {
        Call::new(t, self.id, self.choice.is_some(), occasion)
    }

    fn as_choice_rule(&self) -> ChoiceRule<'_> {
        ChoiceRule { id: self.id, functions: &self.functions }
    }
}

/// One function of a rule, at the question that it answers.
struct HomebrewHook {
    rule: Arc<HomebrewRule>,
    point: HookPoint,
    function: Function,
}

impl HomebrewHook {
    fn call(&self, t: &Table, question: SharedQuestion) -> Result<(), String> {
        let Self { rule, point, function } = self;
        let returned =
            rule.functions.call(*function, &rule.call_at(t, Occasion::Question(*point, question.clone())))?;
        if returned.is_null() || question.borrow().is_answered() {
            return Ok(());
        }
        let advice = format!("set a field of the question, as in `it.{} = ...`", point.answers[0]);
        Err(rule.functions.misplaced(*function, &returned, &advice))
    }
}

impl Answerer for HomebrewHook {
    fn answer(&self, t: &Table, question: SharedQuestion) -> bool {
        if blame::is_left_out(t, self.rule.id) {
            return false;
        }
        let Err(fault) = self.call(t, question) else { return true };
        // `why` also asks what a rule that is out of force would have said, and it need not have an answer to that.
        if t.in_force(self.rule.id) {
            t.log.fail(self.rule.id, fault);
        }
        false
    }

    /// Some questions are only ever asked quietly, which leaves no term in the log, so `why` gets a note instead. No
    /// seat sees that note, since the question may be about a seat's secrets.
    fn note_change(&self, t: &Table, words: &dyn Fn() -> String) {
        let rule = self.rule.id;
        if t.log.is_listening() && !t.is_listening() && !self.point.has_window() && t.in_force(rule) {
            t.log.write(t, rule, Some(Factions::EMPTY), || What::Aside { bearing: Bearing::Applied, text: words() });
        }
    }
}

impl RuleTerms {
    fn apply(self, mut entry: PowerBuilder<'_>) -> PowerBuilder<'_> {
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

impl HomebrewBehaviour for HomebrewRule {
    fn is_timely(&self, t: &Table, seat: Faction) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.is_timely(self.as_choice_rule(), t, seat))
    }

    fn choose(&self, v: &SeatView, f: &mut Form, offer: Option<PowerStep>) -> Quoted {
        let Some(choice) = &self.choice else { refuse!(f, self.id, "{} offers no choice", self.id) };
        choice.judge(self.as_choice_rule(), v, f, offer)
    }

    fn blame_effects(&self, fault: &str) -> String {
        let reactions = self.hooks.iter().filter(|(point, _)| !point.is_question()).map(|(_, function)| *function);
        let first = reactions.chain(self.choice.as_ref().map(|choice| choice.run)).next();
        match first {
            Some(function) => self.functions.blame(function, fault),
            None => fault.into(),
        }
    }

    fn react(&self, e: &mut Engine, moment: Moment, may_be_stopped: bool) {
        let is_this_moment =
            |(point, _): &&(HookPoint, _)| matches!(point.kind, PointKind::Moment(it) if it == moment.kind());
        let Some(&(point, function)) = self.hooks.iter().find(is_this_moment) else { return };
        let call = self.call_at(&e.table(), Occasion::Moment(point, moment));
        if let Err(fault) = self.functions.run(function, &call) {
            e.log.fail(self.id, fault);
            return;
        }
        let effects = call.take_effects();
        // An offer opens no Karama window, since the choice gets one when it is used. A slot is only bookkeeping.
        let is_a_use = |it: &Alteration| !matches!(it, Alteration::Offer { .. } | Alteration::SetSlot { .. });
        if effects.is_empty() {
            why_not!(e, self.id, "it was called at `{}`, and did nothing", point.id);
        } else if may_be_stopped && effects.alterations.iter().any(is_a_use) {
            e.open_window([self.id].into_iter().collect());
            e.then(Task::Homebrew { rule: self.id, work: Work::Proceed(moment) });
        } else {
            effects.queue(e, self.id);
        }
    }
}
