//! The choice that a variant's rule gives a seat, at a prompt or at will. It is a form like any other, so its quotes,
//! its options and a bot's use of it agree.

use serde_json::{Value as Json, json};

use super::call::{Call, Occasion};
use super::effects::Effects;
use super::keys::KeySpec;
use super::keys::{ChoiceHalt, ChoiceRule, PickedKeys};
use super::reading::Function;
use super::reading::{function, key, one_of, required, span};
use super::work;
use super::work::is_spent;
use crate::phases::turn;
use crate::rules::prelude::*;
use crate::state::input::{Read, flag, list, record};

pub(super) struct Choice {
    keys: Vec<KeySpec>,
    pub(super) run: Function,
    at_will: Option<Timing>,
    when: Option<Function>,
    /// If it may be used only once in a battle, phase, turn or game, which of those.
    once: Option<Span>,
    compulsory: bool,
    secret: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    AnyTime,
    PhaseEnd,
}

impl Choice {
    pub(super) fn read(json: &Json) -> Read<Self> {
        let json = record(json, &["keys", "run", "at_will", "when", "once", "compulsory", "secret"])?;
        let timings = [("any_time", Timing::AnyTime), ("phase_end", Timing::PhaseEnd)];
        let choice = Self {
            keys: key(json, "keys", |json| KeySpec::read_all(list(json)?))?.unwrap_or_default(),
            run: required(json, "run", function)?,
            at_will: key(json, "at_will", |json| one_of(json, &timings))?,
            when: key(json, "when", function)?,
            once: key(json, "once", span)?,
            compulsory: key(json, "compulsory", flag)?.unwrap_or(false),
            secret: key(json, "secret", flag)?.unwrap_or(false),
        };
        match choice {
            Self { at_will: None, when: Some(_), .. } => Err("`when` is for a choice that is `at_will`".into()),
            Self { at_will: Some(_), compulsory: true, .. } => Err("a choice at will cannot be `compulsory`".into()),
            _ => Ok(choice),
        }
    }

    pub(super) fn is_at_will(&self) -> bool {
        self.at_will.is_some()
    }

    pub(super) fn write(&self, entry: PowerBuilder<'_>, rule: Rule) {
        let verb = Card::of_rule(rule).map_or(Verb::Power(rule), Verb::Play);
        let urgency = if self.compulsory { Urgency::Compulsory } else { Urgency::Optional };
        let entry = entry.prompts(Stage::USE, verb, urgency, |v, f, offer| form(v, f, offer.rule, Some(offer)));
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
        let Some(when) = self.when else { return Ok(true) };
        let pick = PickedKeys::from_iter([("seat".into(), json!(seat))]);
        let answer = rule.functions.call(when, &Call::new(t, rule.id, true, Occasion::Picking(pick)))?;
        flag(&answer).map_err(|fault| rule.functions.blame(when, &format!("when: {fault}")))
    }

    /// A fault ends the form as if all were well, so that the choice stays among the options, and a bot that takes it
    /// is stopped with the error.
    pub(super) fn judge(&self, rule: ChoiceRule, v: &SeatView, f: &mut Form, offer: Option<PowerStep>) -> Quoted {
        require!(f, !is_spent(v, rule.id, v.seat), rule.id, "{} has had its one use", v.seat);
        match self.fill(rule, v, f, offer) {
            Ok(effects) => self.settle(rule.id, v, f, effects),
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
    ) -> Result<Effects, ChoiceHalt> {
        if offer.is_none() {
            self.asks_when(rule, v, v.seat).map_err(ChoiceHalt::Faulty)?;
        }
        let at_will = PowerStep::new(rule.id, v.seat, Stage::USE).faction(v.seat).place(Place::Reserves);
        let About { faction, place, number, .. } = offer.unwrap_or(at_will).about;
        let about = json!({ "faction": faction, "place": place.shown(), "number": number });
        let mut pick = PickedKeys::from_iter([("seat".into(), json!(v.seat)), ("about".into(), about)]);
        for spec in &self.keys {
            let value = spec.fill(rule, v, f, &pick)?;
            pick.insert(spec.key.id().into(), value);
        }
        let call = Call::for_seat(v, rule.id, Occasion::Picked(pick));
        rule.functions.run(self.run, &call).map_err(ChoiceHalt::Faulty)?;
        let effects = call.take_effects();
        if self.secret && effects.alterations.iter().any(|it| matches!(it, Alteration::SetSlot { .. })) {
            return Err(ChoiceHalt::Faulty(rule.functions.blame(self.run, Call::SECRET_SLOT)));
        }
        Ok(effects)
    }

    /// Puts in the quote what can be foreseen of the effects, and leaves the others to follow.
    fn settle(&self, rule: Rule, v: &SeatView, f: &mut Form, mut effects: Effects) -> Quoted {
        if let Some(words) = &effects.refusal {
            refuse!(f, rule, "{words}");
        }
        let seat = v.seat;
        let mut cost = 0;
        let mut moved = Vec::new();
        let mut hand = v.secrets.hand;
        let mut give_up = |f: &mut Form, card: Card| {
            check!(f, take_copy(&mut hand, card), rule, "{seat} has no {card} to give up");
        };
        if let Some(card) = f.draft.spends {
            give_up(f, card);
        }
        for alteration in std::mem::take(&mut effects.alterations) {
            match alteration {
                Alteration::Pay { from, to, spice } if from == seat.into() => {
                    cost = spice.saturating_add(cost);
                    f.pay(from, to, spice, rule);
                    continue;
                }
                Alteration::Pay { from: Purse::Bank, to, spice } if to == seat.into() => {
                    let gained: Spice = f.draft.payments.iter().filter(|it| it.to == to).map(|it| it.spice).sum();
                    let room = work::room_in(v.secrets.spice.saturating_add(gained));
                    f.pay(Purse::Bank, to, spice.min(room), rule);
                    continue;
                }
                Alteration::Transfer(passage) => {
                    let transfers = passage_transfers(v, f, passage, &moved, rule)?;
                    moved.extend(&transfers);
                    if work::blocker(v, alteration).is_none() {
                        f.draft.transfers.extend(transfers);
                        continue;
                    }
                    term!(v, rule, "the forces move once what is under way no longer rests on them");
                }
                Alteration::Discard { faction, cards } if faction == seat => {
                    for card in cards {
                        give_up(f, card);
                    }
                }
                Alteration::GiveCard { from, card: Some(card), .. } if from == seat => give_up(f, card),
                _ => {}
            }
            effects.alterations.push(alteration);
        }
        f.afford(cost, rule);

        let picks = f.words(|| f.action.args().map(|(key, value)| format!(", {key} {value}")).collect());
        let verb = if f.draft.spends.is_some() { "plays" } else { "uses" };
        let title = f.words(|| v.rules.named(rule));
        does!(f, "{verb} {title}{picks}");
        if self.secret {
            f.secret(seat, format_args!("{verb} {title}"));
        }
        let once = self.once;
        let moves = !f.draft.transfers.is_empty();
        let closes = self.at_will == Some(Timing::PhaseEnd);
        f.then(move |e| {
            if let Some(span) = once {
                e.note(rule, seat, span);
            }
            if moves {
                work::reconsider_battles(e);
            }
            effects.queue(e, rule);
            if closes {
                e.then(Task::Homebrew { rule, work: Work::ReopenPhaseEnd });
            }
        })
    }
}

fn form(v: &SeatView, f: &mut Form, rule: Rule, offer: Option<PowerStep>) -> Quoted {
    let Some(homebrew) = v.rules.homebrew_of(rule) else { refuse!(f, rule, "{rule} is not in this game") };
    homebrew.choose(v, f, offer)
}

/// The transfers of a passage. The seat's own forces are a price, so it must have them all.
fn passage_transfers(
    v: &SeatView,
    f: &mut Form,
    passage: ForceTransfer,
    moved: &[Transfer],
    rule: Rule,
) -> Result<Vec<Transfer>, Halt> {
    let transfers = match work::route(v, passage, moved, rule) {
        Ok(transfers) => transfers,
        Err(why) => refuse!(f, rule, "{why}"),
    };
    let needs = passage.forces.of(Forces::NONE, false);
    let has = transfers.iter().map(|it| it.forces).sum::<Forces>();
    if passage.faction == v.seat && has.total() < needs.total() {
        f.fault(rule, Reason::Forces { place: passage.from.places().only(), needs, has });
    }
    Ok(transfers)
}
