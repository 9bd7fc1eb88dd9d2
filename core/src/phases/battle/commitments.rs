//! Voice, Prescience and Truthtrance are one list of commitments. Each binds a plan if some plan can keep it along
//! with those before it.

use super::arsenal::{self, Arsenal};
use super::plan::{card_bar, misfit};
use crate::rules::prelude::*;

/// The two parts of a plan, which do not depend on each other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Dial,
    /// The leader and the cards.
    Cards,
}

impl Part {
    pub(crate) fn of(commitment: &Commitment) -> Self {
        if matches!(commitment.clause, Clause::Dial(_) | Clause::DialAtLeast(_)) { Self::Dial } else { Self::Cards }
    }
}

/// Whether one part of a plan keeps each commitment that is about it.
pub(crate) fn keeps_all(commitments: &[Commitment], plan: &Plan, part: Part) -> bool {
    commitments.iter().all(|it| Part::of(it) != part || is_kept(it, plan))
}

/// Whether a dial keeps each commitment that is about the dial.
pub(crate) fn allow_dial(commitments: &[Commitment], dial: Strength) -> bool {
    keeps_all(commitments, &Plan { dial, ..Plan::default() }, Part::Dial)
}

/// A slot's card as Prescience sees it: one that is neither weapon, defense nor Worthless reads as none.
pub(crate) fn as_seen(card: Option<Card>) -> Option<Card> {
    card.filter(|card| card.class() != Class::Special)
}

pub(crate) fn is_kept(commitment: &Commitment, plan: &Plan) -> bool {
    let plays = |kind: Kind, printed: bool| {
        let counts = |card: &Card| !printed || kind.covers(*card);
        plan.weapon.filter(counts).is_some_and(|card| kind.covers_weapon(card))
            || plan.defense.filter(counts).is_some_and(|card| kind.covers_defense(card))
            || (kind == Kind::CheapHero && plan.leader == Some(Leader::CheapHero))
    };
    commitment.holds
        == match commitment.clause {
            Clause::PlaysPrinted(kind) => plays(kind, true),
            Clause::Plays(kind) => plays(kind, false),
            Clause::PlaysCard(card) => plan.cards().contains(&card),
            Clause::Leader(leader) => plan.leader == leader,
            Clause::Weapon(card) => as_seen(plan.weapon) == card,
            Clause::Defense(card) => as_seen(plan.defense) == card,
            Clause::Dial(dial) => plan.dial == dial,
            Clause::DialAtLeast(dial) => plan.dial >= dial,
            Clause::Ships { .. } => commitment.holds,
        }
}

/// A leader or Cheap Hero is compulsory, unless there is none or the only one is a hero that the Voice forbids.
pub(crate) fn may_go_without_leader(arsenal: &Arsenal, commitments: &[Commitment]) -> bool {
    let no_hero =
        |it: &Commitment| it.rule == Rule::VOICE_OBEY && it.clause == Clause::Plays(Kind::CheapHero) && !it.holds;
    (arsenal.leaders - commitments.iter().any(no_hero).then_some(Leader::CheapHero)).is_empty()
}

/// Whether some plan keeps them all. Each part is searched alone.
fn can_keep(v: &View, arsenal: &Arsenal, commitments: &[Commitment]) -> bool {
    let dial_fits = || arsenal.each_dial().any(|dial| allow_dial(commitments, dial));
    let spare = v.battle.as_ref().map_or(0, |battle| arsenal::reserves_at_reveal(v, battle));
    let slot =
        |cards: Set<Card>| cards.filter(|card| card_bar(v, card, spare).is_none()).iter().map(Some).chain([None]);
    let (weapons, defenses) = (slot(arsenal.weapons), slot(arsenal.defenses));
    let mut leaders =
        arsenal.leaders.iter().map(Some).chain(may_go_without_leader(arsenal, commitments).then_some(None));
    let cards_fit = leaders.any(|leader| {
        let pairs = weapons.clone().flat_map(|weapon| defenses.clone().map(move |defense| (weapon, defense)));
        let mut plans = pairs.map(|(weapon, defense)| Plan { leader, weapon, defense, ..Plan::default() });
        plans.any(|plan| misfit(&plan).is_none() && keeps_all(commitments, &plan, Part::Cards))
    });
    cards_fit && (!commitments.iter().any(|it| Part::of(it) == Part::Dial) || dial_fits())
}

/// The commitments that bind the seat's plan, the Voice first.
pub(crate) fn binding(v: &View, arsenal: &Arsenal) -> Vec<Commitment> {
    let all = v.commitments.iter().chain(&v.secrets.learned.foresight).copied();
    let mut own: Vec<_> = all
        .filter(|it| it.faction == v.seat && !matches!(it.clause, Clause::Ships { .. }) && !v.is_stopped(it.by))
        .collect();
    own.sort_by_key(|commitment| commitment.rule != Rule::VOICE_OBEY);
    let mut kept = Vec::new();
    for commitment in own {
        kept.push(commitment);
        if !can_keep(v, arsenal, &kept) {
            kept.pop();
            skip!(v, commitment.rule, "it cannot comply, so it is free: {commitment}");
        }
    }
    kept
}

/// Those of some clauses that the seat could commit to as well.
pub(crate) fn keepable(v: &View, battle: &Battle, offered: impl IntoIterator<Item = Commitment>) -> Vec<Commitment> {
    let v = &v.quiet();
    let arsenal = Arsenal::of(v, battle);
    let binding = binding(v, &arsenal);
    offered.into_iter().filter(|one| can_keep(v, &arsenal, &[&binding[..], &[*one]].concat())).collect()
}

/// Notes each broken commitment about one part of a plan.
pub(super) fn check(f: &mut Form, binding: &[Commitment], plan: &Plan, part: Part) {
    for commitment in binding.iter().filter(|it| Part::of(it) == part && !is_kept(it, plan)) {
        refuse_breach(f, commitment);
    }
}

/// If a foreseen element has become impossible, gives the new answer and lets the other side think again.
pub(super) fn answer_afresh(e: &mut Engine, battle: &Battle) -> bool {
    for fighter in battle.fighters() {
        let Secrets { learned, sealed, .. } = &e.state.secrets[fighter];
        let (Some(old), Some(plan)) = (learned.foresight.filter(|it| it.faction == fighter), sealed.plan) else {
            continue;
        };
        if is_kept(&old, &plan) || e.is_stopped(old.by) {
            continue;
        }
        let clause = match old.clause {
            Clause::Leader(_) => Clause::Leader(plan.leader),
            Clause::Weapon(_) => Clause::Weapon(as_seen(plan.weapon)),
            Clause::Defense(_) => Clause::Defense(as_seen(plan.defense)),
            _ => Clause::Dial(plan.dial),
        };
        let told = e.seated().filter(|seat| e.state.secrets[seat].learned.foresight.is_some());
        let new = Commitment { clause, ..old };
        told.iter().for_each(|seat| e.secrets(seat).learned.foresight = Some(new));
        whisper!(e, old.rule, told, "The earlier answer became impossible; now {new}");
        e.ask(battle.against(fighter).fighter, Question::RevisePlan);
        return true;
    }
    false
}

pub(crate) fn refuse_breach(f: &mut Form, commitment: &Commitment) {
    check!(f, false, commitment.rule, "{commitment}");
    check!(f, false, commitment.by, "{} is bound, and can comply", commitment.faction);
}
