//! One rule of a variant: how it is written into a book, and how its functions are called.

use std::sync::Arc;

use serde_json::Value as Json;

use super::call::{Call, Occasion};
use super::choice::Choice;
use super::functions::Functions;
use super::keys::ChoiceRule;
use super::points::{HookPoint, PointKind};
use super::reading::{Function, function};
use super::{blame, printed};
use crate::powers::foresight;
use crate::rules::prelude::*;
use crate::rules::{Answerer, HomebrewBehaviour, SharedQuestion, Subscription};
use crate::state::input::{Brief, Read};

/// Who owns a new rule, and when it is in force.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RuleTerms {
    pub(super) owner: Option<Faction>,
    pub(super) face: Option<(World, Face)>,
    /// How long a Karama stops it, if one can.
    pub(super) karama: Option<Span>,
    pub(super) advanced: bool,
    /// Whether it is an alliance advantage, which is in force only while its owner has an ally.
    pub(super) needs_an_ally: bool,
    pub(super) is_special_karama: bool,
    pub(super) is_beyond_prediction: bool,
}

/// Where a rule comes among the others on a hook point.
#[derive(Clone, Copy)]
pub(super) enum RuleOrder {
    At(Rank),
    /// Where a printed rule does, whether or not that one is in the game.
    Beside(Rule),
}

/// What a rule tells the bots that they cannot find out by trying it, in spice.
#[derive(Clone, Copy)]
pub(super) enum WorthHint {
    /// What its card, or one use of its choice, is worth.
    OfUse(i16),
    /// Says what a faction's position is worth.
    OfPosition(Function),
}

impl WorthHint {
    /// Far more than a bot would give to win the game.
    const MOST: i64 = 999;

    pub(super) fn read(json: &Json) -> Read<Self> {
        if json.is_object() { function(json).map(Self::OfPosition) } else { Self::spice(json).map(Self::OfUse) }
    }

    fn spice(json: &Json) -> Read<i16> {
        let most = Self::MOST;
        let spice = json.as_i64().filter(|spice| (-most..=most).contains(spice));
        let fault = || format!("a worth is a whole number of spice from -{most} to {most}, not {}", Brief(json));
        spice.map(|spice| spice as i16).ok_or_else(fault)
    }
}

pub(super) struct HomebrewRule {
    pub(super) id: Rule,
    pub(super) title: Option<String>,
    pub(super) text: String,
    pub(super) terms: RuleTerms,
    /// Its place among the other subscribers, if it names one.
    pub(super) order: Option<RuleOrder>,
    /// Says whether it has a part in a battle, so that a Karama can stop it there.
    pub(super) in_battle: Option<Function>,
    /// Whether its reactions may read every seat's secrets.
    pub(super) is_referee: bool,
    pub(super) hooks: Vec<(HookPoint, Function)>,
    pub(super) choice: Option<Choice>,
    pub(super) worth: Option<WorthHint>,
    pub(super) functions: Functions,
}

impl HomebrewRule {
    /// Subscribes its functions. One that stands in for a `dropped` subscription takes that one's place in the order.
    pub(super) fn write(self: &Arc<Self>, book: &mut Book, dropped: &[Subscription]) {
        let id = self.id;
        let mut entry = self.with_terms(book.homebrew_rule(self.id, self.clone()));
        for &(point, function) in &self.hooks {
            let replaced = dropped.iter().find(|it| it.rule == id && it.point == point.id);
            let rank = match self.order {
                Some(RuleOrder::At(rank)) => Some(rank),
                Some(RuleOrder::Beside(other)) => printed::rank_of(other, point.id),
                None => replaced.map(|it| it.rank),
            };
            entry = entry.ranked(rank.unwrap_or(Rank::USUAL));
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
        entry = entry.ranked(Rank::USUAL);
        if self.choice.is_some() || self.hooks.iter().any(|(point, _)| !point.is_question()) {
            entry = foresight::sees_plans(foresight::asks_elements(entry), id);
        }
        if let Some(choice) = &self.choice {
            choice.write(entry, id);
        }
    }

    fn with_terms<'a>(self: &Arc<Self>, mut entry: PowerBuilder<'a>) -> PowerBuilder<'a> {
        let terms = self.terms;
        if let Some((world, face)) = terms.face {
            entry = entry.on_face(world, face);
        }
        if let Some(owner) = terms.owner {
            let rule = Arc::clone(self);
            entry = match terms.karama {
                None => entry.owned_by(owner),
                Some(Span::Battle) => {
                    entry.owned_by(owner).stoppable_in(move |t, battle| rule.has_a_part(t, battle, owner))
                }
                Some(span) => entry.owned_by(owner).stoppable(span),
            };
        }
        if terms.is_special_karama {
            entry = entry.costs_a_karama();
        }
        if terms.is_beyond_prediction {
            entry = entry.beyond_prediction();
        }
        if terms.advanced { entry.only_advanced() } else { entry }
    }

    fn has_a_part(&self, t: &Table, battle: &Battle, owner: Faction) -> bool {
        if self.lacks_its_ally(t) {
            return false;
        }
        let Some(function) = self.in_battle else { return battle.fighters().meets(t.alliance(owner)) };
        self.as_choice_rule().asks(function, "in_battle", t, owner).unwrap_or_else(|fault| {
            t.log.fail(self.id, fault);
            false
        })
    }

    fn call_at(&self, t: &Table, occasion: Occasion) -> Call {
        Call::new(t, self.id, self.choice.is_some(), occasion)
    }

    fn as_choice_rule(&self) -> ChoiceRule<'_> {
        ChoiceRule { id: self.id, functions: &self.functions, is_referee: self.is_referee }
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
        if t.log.ignores_homebrew() || self.rule.lacks_its_ally(t) || blame::is_left_out(t, self.rule.id) {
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
        t.log.note_homebrew();
        if t.log.is_listening() && !t.is_listening() && !self.point.has_window() && t.in_force(rule) {
            t.log.write(t, rule, Some(Factions::EMPTY), || What::Aside { bearing: Bearing::Applied, text: words() });
        }
    }
}

impl HomebrewBehaviour for HomebrewRule {
    fn lacks_its_ally(&self, p: &Public) -> bool {
        self.terms.needs_an_ally && self.terms.owner.is_some_and(|owner| p.ally(owner).is_none())
    }

    fn is_timely(&self, t: &Table, seat: Faction) -> bool {
        !self.lacks_its_ally(t)
            && self.choice.as_ref().is_some_and(|choice| choice.is_timely(self.as_choice_rule(), t, seat))
    }

    fn is_always_timely(&self) -> bool {
        self.choice.as_ref().is_some_and(Choice::is_always_timely)
    }

    fn acts_unasked(&self) -> bool {
        !self.hooks.is_empty() || matches!(self.worth, Some(WorthHint::OfPosition(_)))
    }

    fn worth_of_use(&self) -> Option<i16> {
        if let Some(WorthHint::OfUse(spice)) = self.worth { Some(spice) } else { None }
    }

    fn worth_of_position(&self, t: &Table, faction: Faction) -> i16 {
        let Some(WorthHint::OfPosition(function)) = self.worth else { return 0 };
        if !t.in_force(self.id) || self.lacks_its_ally(t) || self.terms.owner.is_some_and(|owner| owner != faction) {
            return 0;
        }
        self.as_choice_rule().asks_for(function, "worth", t, faction, WorthHint::spice).unwrap_or_else(|fault| {
            t.log.fail(self.id, fault);
            0
        })
    }

    fn choose(&self, v: &SeatView, f: &mut Form, offer: Option<PowerStep>) -> Quoted {
        let Some(choice) = &self.choice else { refuse!(f, self.id, "{} offers no choice", self.id) };
        choice.judge(self.as_choice_rule(), v, f, offer)
    }

    fn stopped(&self, e: &mut Engine, step: PowerStep) {
        if let Some(choice) = &self.choice {
            choice.stopped(self.as_choice_rule(), e, step);
        }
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
        if self.lacks_its_ally(e) {
            return why_not!(e, self.id, "its owner has no ally");
        }
        let call =
            Call::in_play(e, self.as_choice_rule().as_caller(self.choice.is_some()), Occasion::Moment(point, moment));
        if let Err(fault) = self.functions.run(function, &call) {
            e.log.fail(self.id, fault);
            return;
        }
        let effects = call.take_effects();
        if may_be_stopped && effects.is_a_use() {
            e.open_window([self.id].into_iter().collect());
            e.then(Task::Homebrew { rule: self.id, work: Work::Proceed(moment) });
            return;
        }
        if effects.is_empty() {
            // That a referee did nothing at all, not even in secret, could tell a seat what it has read.
            let text = || format!("it was called at `{}`, and did nothing", point.id);
            e.write(self.id, self.is_referee.then_some(Factions::EMPTY), || What::Aside {
                bearing: Bearing::Unmet,
                text: text(),
            });
        } else {
            e.log.note_homebrew();
        }
        effects.queue(e, self.id);
    }
}
