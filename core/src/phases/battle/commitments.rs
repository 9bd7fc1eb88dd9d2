//! Voice, Prescience and Truthtrance are one list of commitments. Each binds a plan if some plan can keep it along
//! with those before it.

use super::arsenal::{self, Arsenal};
use super::plan::{card_forbidder, misfit};
use super::under_way;
use crate::rules::prelude::*;

/// The two parts of a plan, which do not depend on each other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PlanPart {
    Dial,
    /// The leader and the cards.
    Cards,
}

impl PlanPart {
    pub(crate) fn of(commitment: &Commitment) -> Self {
        if matches!(commitment.clause, Clause::Dial(_) | Clause::DialAtLeast(_)) { Self::Dial } else { Self::Cards }
    }
}

/// Whether one part of a plan keeps each commitment that is about it.
pub(crate) fn keeps_all(commitments: &[Commitment], plan: &Plan, part: PlanPart) -> bool {
    commitments.iter().all(|it| PlanPart::of(it) != part || is_kept(it, plan))
}

/// Whether a dial keeps each commitment that is about the dial.
pub(crate) fn allow_dial(commitments: &[Commitment], dial: Strength) -> bool {
    keeps_all(commitments, &Plan { dial, ..Plan::default() }, PlanPart::Dial)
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
    let is_so = match commitment.clause {
        Clause::PlaysPrinted(kind) => plays(kind, true),
        Clause::Plays(kind) => plays(kind, false),
        Clause::PlaysCard(card) => plan.cards().contains(&card),
        Clause::Leader(leader) => plan.leader == leader,
        Clause::Weapon(card) => as_seen(plan.weapon) == card,
        Clause::Defense(card) => as_seen(plan.defense) == card,
        Clause::Dial(dial) => plan.dial == dial,
        Clause::DialAtLeast(dial) => plan.dial >= dial,
        // No plan can break a promise about a shipment.
        Clause::Ships { .. } => return true,
    };
    is_so == commitment.holds
}

/// A leader or Cheap Hero is compulsory, unless there is none, the only one is a hero that the Voice forbids, or a
/// power says otherwise.
pub(crate) fn may_go_without_leader(arsenal: &Arsenal, commitments: &[Commitment]) -> bool {
    let no_hero =
        |it: &Commitment| it.rule == Rule::VOICE_OBEY && it.clause == Clause::Plays(Kind::CheapHero) && !it.holds;
    let mut leaders = arsenal.leaders;
    if commitments.iter().any(no_hero) {
        leaders.remove(Leader::CheapHero);
    }
    leaders.is_empty() || arsenal.is_leader_optional
}

/// Whether some plan keeps them all, given that some plan keeps all but the last. Only its part need be searched.
fn can_keep(v: &SeatView, arsenal: &Arsenal, commitments: &[Commitment]) -> bool {
    match commitments.last() {
        Some(&Commitment { clause: Clause::Dial(dial), holds: true, .. }) => {
            allow_dial(commitments, dial) && arsenal.has_dial(dial)
        }
        Some(last) if PlanPart::of(last) == PlanPart::Dial => {
            arsenal.each_dial().any(|dial| allow_dial(commitments, dial))
        }
        _ => cards_can_keep(v, arsenal, commitments),
    }
}

fn cards_can_keep(v: &SeatView, arsenal: &Arsenal, commitments: &[Commitment]) -> bool {
    let spare = v.battle.as_ref().map_or(0, |battle| arsenal::reserves_at_reveal(v, battle));
    let is_allowed = |card| card_forbidder(v, card, spare).is_none();
    let weapons = arsenal.weapons.filter(is_allowed);
    let defenses = arsenal.defenses.filter(is_allowed);
    let no_leader = may_go_without_leader(arsenal, commitments).then_some(None);
    for leader in arsenal.leaders.iter().map(Some).chain(no_leader) {
        // No choice of cards makes up for the wrong leader.
        let alone = Plan { leader, ..Plan::default() };
        if commitments.iter().any(|it| matches!(it.clause, Clause::Leader(_)) && !is_kept(it, &alone)) {
            continue;
        }
        for weapon in (weapons | arsenal.specials_for(leader)).iter().map(Some).chain([None]) {
            for defense in defenses.iter().map(Some).chain([None]) {
                let plan = Plan { weapon, defense, ..alone };
                if misfit(&plan).is_none() && keeps_all(commitments, &plan, PlanPart::Cards) {
                    return true;
                }
            }
        }
    }
    false
}

/// The commitments that bind the seat's plan, the Voice first.
pub(crate) fn binding(v: &SeatView, arsenal: &Arsenal) -> Vec<Commitment> {
    if v.commitments.is_empty() && v.secrets.learned.foresight.is_none() {
        return Vec::new();
    }
    let all = v.commitments.iter().copied().chain(v.secrets.learned.foreseen());
    let mut own: Vec<_> = all
        .filter(|it| it.faction == v.seat && !matches!(it.clause, Clause::Ships { .. }) && !v.is_stopped(it.by))
        .collect();
    own.sort_by_key(|commitment| commitment.rule != Rule::VOICE_OBEY);
    let mut kept = 0;
    while kept < own.len() {
        if can_keep(v, arsenal, &own[..=kept]) {
            kept += 1;
        } else {
            let commitment = own.remove(kept);
            why_not!(v, commitment.rule, "it cannot comply, so it is free: {commitment}");
        }
    }
    own
}

/// Whether the seat could make a legal plan that one of its leaders is not in.
pub(crate) fn can_do_without(v: &SeatView, battle: &Battle, leader: Leader) -> bool {
    let v = &v.quiet();
    let mut arsenal = Arsenal::of(v, battle);
    arsenal.leaders.insert(leader);
    let mut all = binding(v, &arsenal);
    let clause = Clause::Leader(Some(leader));
    all.push(Commitment { rule: Rule::BATTLE_LEADER, by: Rule::BATTLE_LEADER, faction: v.seat, clause, holds: false });
    cards_can_keep(v, &arsenal, &all)
}

/// What a seat has to plan with and what already binds it, for trying further commitments on top.
pub(crate) struct CommitmentTrial<'a> {
    v: SeatView<'a>,
    pub(crate) arsenal: Arsenal,
    binding: Vec<Commitment>,
}

impl<'a> CommitmentTrial<'a> {
    pub(crate) fn new(v: &SeatView<'a>, battle: &Battle) -> Self {
        let v = v.quiet();
        let arsenal = Arsenal::of(&v, battle);
        Self { binding: binding(&v, &arsenal), v, arsenal }
    }

    /// Whether the seat could keep this commitment too.
    pub(crate) fn could_add(&mut self, commitment: Commitment) -> bool {
        self.binding.push(commitment);
        let could = can_keep(&self.v, &self.arsenal, &self.binding);
        self.binding.pop();
        could
    }
}

/// Notes each broken commitment about one part of a plan.
pub(super) fn check(f: &mut Form, binding: &[Commitment], plan: &Plan, part: PlanPart) {
    for commitment in binding.iter().filter(|it| PlanPart::of(it) == part && !is_kept(it, plan)) {
        refuse_breach(f, commitment);
    }
}

/// If a foreseen element has become impossible, gives the new answer and lets the other side think again.
pub(super) fn answer_afresh(e: &mut Engine) -> bool {
    for fighter in under_way(e).fighters() {
        let Secrets { learned, sealed, .. } = &e.state.secrets[fighter];
        let Some(plan) = sealed.plan else { continue };
        let is_broken = |it: &Commitment| it.faction == fighter && !is_kept(it, &plan) && !e.is_stopped(it.by);
        let Some(old) = learned.foreseen().find(is_broken) else { continue };
        let clause = match old.clause {
            Clause::Leader(_) => Clause::Leader(plan.leader),
            Clause::Weapon(_) => Clause::Weapon(as_seen(plan.weapon)),
            Clause::Defense(_) => Clause::Defense(as_seen(plan.defense)),
            _ => Clause::Dial(plan.dial),
        };
        let told = e.seated().filter(|seat| e.state.secrets[seat].learned.foreseen().any(|it| it == old));
        let new = Commitment { clause, ..old };
        foretell(e, told, new);
        whisper!(e, old.rule, told, "The earlier answer became impossible; now {new}");
        e.ask(under_way(e).against(fighter).fighter, Question::RevisePlan);
        return true;
    }
    false
}

/// Tells some seats one element of a plan.
pub(crate) fn foretell(e: &mut Engine, told: Factions, answer: Commitment) {
    for seat in told {
        e.secrets(seat).learned.foresee(answer);
    }
    e.reveal_cards(Some(told), Whereabouts::Hand(answer.faction), answer.card_to_play().as_slice());
}

pub(crate) fn refuse_breach(f: &mut Form, commitment: &Commitment) {
    fault!(f, commitment.rule, "{commitment}");
    fault!(f, commitment.by, "{} is bound, and can comply", commitment.faction);
}
