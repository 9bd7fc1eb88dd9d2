//! The choice that a variant's rule gives a seat, at a prompt or at will. It is a form like any other, so its quotes,
//! its options and a bot's use of it agree.

use serde_json::{Value as Json, json};

use super::call::{Call, Caller, Occasion};
use super::effects::Effects;
use super::faults::FaultList;
use super::functions::Functions;
use super::keys::{ChoiceHalt, ChoiceRule, KeySpec, PickedKeys};
use super::reading::{Function, function, one_of, span};
use super::work::is_spent;
use super::{passage, quoting};
use crate::phases::turn;
use crate::rules::prelude::*;
use crate::state::input::{Read, flag};

pub(super) struct Choice {
    keys: Vec<KeySpec>,
    pub(super) run: Function,
    /// What follows once the choice has been made, and is no part of its quote.
    then: Option<Function>,
    /// What happens in its place if a Karama stops it.
    if_stopped: Option<Function>,
    at_will: Option<Timing>,
    when: Option<Function>,
    /// If it may be used only once in a battle, phase, turn or game, which of those.
    once: Option<Span>,
    urgency: Urgency,
    /// Whether whatever can be used at any time can be used while it is offered.
    is_between_actions: bool,
    secret: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    AnyTime,
    PhaseEnd,
}

impl Choice {
    pub(super) fn read(json: &Json, faults: &mut FaultList) -> Option<Self> {
        let keys = [
            "keys",
            "run",
            "then",
            "if_stopped",
            "at_will",
            "when",
            "once",
            "compulsory",
            "window",
            "between_actions",
            "secret",
        ];
        (!json.is_null() && faults.record(json, &keys)).then_some(())?;
        let mut is_set = |key| faults.key(json, key, flag).unwrap_or(false);
        let [compulsory, window, is_between_actions, secret] =
            ["compulsory", "window", "between_actions", "secret"].map(&mut is_set);
        let timings = [("any_time", Timing::AnyTime), ("phase_end", Timing::PhaseEnd)];
        let at_will = faults.key(json, "at_will", |json| one_of(json, &timings));
        let when = faults.key(json, "when", function);
        if when.is_some() && json["at_will"].is_null() {
            faults.add("`when` is for a choice that is `at_will`");
        }
        if compulsory && at_will.is_some() {
            faults.add("a choice at will cannot be `compulsory`");
        }
        if compulsory && window {
            faults.add("a `window` can always be passed, so it cannot be `compulsory`");
        }
        Some(Self {
            keys: KeySpec::read_all(json, faults),
            then: faults.key(json, "then", function),
            if_stopped: faults.key(json, "if_stopped", function),
            at_will,
            when,
            once: faults.key(json, "once", span),
            urgency: match (compulsory, window) {
                (true, _) => Urgency::Compulsory,
                (_, true) => Urgency::Window,
                _ => Urgency::Optional,
            },
            is_between_actions,
            secret,
            run: faults.required(
                json,
                ("run", "|pick| pay(#{ from: \"bank\", to: pick.seat, spice: 1 })"),
                function,
            )?,
        })
    }

    pub(super) fn is_at_will(&self) -> bool {
        self.at_will.is_some()
    }

    pub(super) fn is_always_timely(&self) -> bool {
        self.at_will == Some(Timing::AnyTime) && self.when.is_none()
    }

    pub(super) fn write(&self, entry: PowerBuilder<'_>, rule: Rule) {
        let verb = Card::of_rule(rule).map_or(Verb::Power(rule), Verb::Play);
        let entry = entry.prompts(Stage::USE, verb, self.urgency, |v, f, offer| form(v, f, offer.rule, Some(offer)));
        let entry = if self.is_between_actions { entry.between_actions() } else { entry };
        let stopped = |e: &mut Engine, step: PowerStep| {
            e.rules.homebrew_of(step.rule).into_iter().for_each(|it| it.stopped(e, step))
        };
        let entry = if self.if_stopped.is_some() { entry.if_stopped(stopped) } else { entry };
        let at_will = |v: &SeatView, f: &mut Form| form(v, f, f.draft.rule, None);
        match self.at_will {
            None => entry,
            Some(Timing::AnyTime) => entry.usable(|t, _| t.is_between_actions(), at_will),
            Some(Timing::PhaseEnd) => {
                entry.usable(|t, _| turn::is_phase_end(t), at_will).amends(PHASE_CLOSERS, move |t, closers| {
                    let users = t.rules.owner(rule).map_or(t.seated(), Factions::from);
                    let homebrew = t.rules.homebrew_of(rule).filter(|_| t.in_force(rule));
                    closers.seats |= users
                        .filter(|seat| !is_spent(t, rule, seat) && homebrew.is_some_and(|it| it.is_timely(t, seat)));
                })
            }
        };
    }

    /// Whether the seat may use the choice now. A `when` that fails counts as yes, so that whoever tries the choice is
    /// told of the fault.
    pub(super) fn is_timely(&self, rule: ChoiceRule, t: &Table, seat: Faction) -> bool {
        let face = t.rules.power(rule.id).and_then(|power| power.gate.face);
        let is_anothers = face.is_some_and(|(world, face)| face == Face::Occupied && t.occupier(world) != Some(seat));
        !is_anothers && (!t.in_force(rule.id) || self.asks_when(rule, t, seat) != Ok(false))
    }

    fn asks_when(&self, rule: ChoiceRule, t: &Table, seat: Faction) -> Read<bool> {
        self.when.map_or(Ok(true), |when| rule.asks(when, "when", t, seat))
    }

    /// A fault ends the form as if all were well, so that the choice stays among the options, and a bot that takes it
    /// is stopped with the error.
    pub(super) fn judge(&self, rule: ChoiceRule, v: &SeatView, f: &mut Form, offer: Option<PowerStep>) -> Quoted {
        require!(f, !is_spent(v, rule.id, v.seat), rule.id, "{} has had its one use", v.seat);
        match self.fill(rule, v, f, offer) {
            Ok((pick, effects)) => self.settle(rule, v, f, pick, effects),
            Err(ChoiceHalt::Halted(halt)) => Err(halt),
            Err(ChoiceHalt::Faulty(fault)) => {
                v.log.fail(rule.id, fault);
                f.done()
            }
        }
    }

    fn fill(
        &self,
        rule: ChoiceRule,
        v: &SeatView,
        f: &mut Form,
        offer: Option<PowerStep>,
    ) -> Result<(PickedKeys, Effects), ChoiceHalt> {
        if offer.is_none() {
            self.asks_when(rule, v, v.seat).map_err(ChoiceHalt::Faulty)?;
        }
        let at_will = PowerStep::new(rule.id, v.seat, Stage::USE).faction(v.seat).place(Place::Reserves);
        let mut pick = before_any_pick(v.seat, offer.unwrap_or(at_will).about);
        for spec in &self.keys {
            let value = spec.fill(rule, v, f, &pick)?;
            pick.insert(spec.key.id().into(), value);
        }
        let call = Call::for_seat(v, rule.id, Occasion::Picked(pick.clone()));
        rule.functions.run(self.run, &call).map_err(ChoiceHalt::Faulty)?;
        let effects = call.take_effects();
        if self.secret && effects.alterations.iter().any(|it| matches!(it, Alteration::SetSlot { .. })) {
            return Err(ChoiceHalt::Faulty(rule.functions.blame(self.run, Call::SECRET_SLOT)));
        }
        Ok((pick, effects))
    }

    pub(super) fn stopped(&self, rule: ChoiceRule, e: &mut Engine, step: PowerStep) {
        if let Some(function) = self.if_stopped {
            follow(e, function, rule.functions, rule.as_caller(true), before_any_pick(step.seat, step.about));
        }
    }

    /// Puts in the quote what can be foreseen of the effects, and leaves the others to follow.
    fn settle(&self, owner: ChoiceRule, v: &SeatView, f: &mut Form, pick: PickedKeys, mut effects: Effects) -> Quoted {
        let (rule, seat) = (owner.id, v.seat);
        quoting::draft(rule, v, f, &mut effects)?;

        let picks = f.words(|| f.action.args().map(|(key, value)| format!(", {key} {}", value.in_words())).collect());
        let verb = if f.draft.spends.is_some() { "plays" } else { "uses" };
        let title = f.words(|| v.rules.named(rule));
        does!(f, "{verb} {title}{picks}");
        if self.secret {
            f.secret(seat, format_args!("{verb} {title}"));
        }
        let once = self.once;
        let then = self.then.map(|function| (function, owner.functions.clone(), owner.as_caller(true)));
        let moves = !f.draft.transfers.is_empty();
        let closes = self.at_will == Some(Timing::PhaseEnd);
        f.then(move |e| {
            if let Some(span) = once {
                e.note(rule, seat, span);
            }
            if moves {
                passage::reconsider_battles(e);
            }
            effects.queue(e, rule);
            if let Some((function, functions, caller)) = then {
                follow(e, function, &functions, caller, pick);
            }
            if closes {
                e.then(Task::Homebrew { rule, work: Work::ReopenPhaseEnd });
            }
        })
    }
}

fn before_any_pick(seat: Faction, About { faction, place, number, .. }: About) -> PickedKeys {
    let about = json!({ "faction": faction, "place": place.shown(), "number": number });
    PickedKeys::from_iter([("seat".into(), json!(seat)), ("about".into(), about)])
}

/// Calls a function that is no part of a quote, and queues its effects.
fn follow(e: &mut Engine, function: Function, functions: &Functions, caller: Caller, pick: PickedKeys) {
    let rule = caller.rule;
    let call = Call::in_play(e, caller, Occasion::Followed(pick));
    match functions.run(function, &call) {
        Ok(()) => call.take_effects().queue(e, rule),
        Err(fault) => e.log.fail(rule, fault),
    }
}

fn form(v: &SeatView, f: &mut Form, rule: Rule, offer: Option<PowerStep>) -> Quoted {
    let Some(homebrew) = v.rules.homebrew_of(rule) else { refuse!(f, rule, "{rule} is not in this game") };
    homebrew.choose(v, f, offer)
}
