//! Reading a battle plan from its action, and judging it.
//!
//! Each part of a plan has a check. A form runs each as soon as it has read that part, and a plan that is already
//! whole goes through the same checks with nothing to read.

use std::borrow::Cow;

use super::arsenal::{self, Arsenal, available_leaders, support_permit};
use super::commitments::{self, PlanPart};
use super::companion;
use crate::catalog::rulings::UndialedTokens;
use crate::rules::Filler;
use crate::rules::prelude::*;

/// The rule that a plan's cards break by how they are combined, with how.
pub(crate) fn misfit(plan: &Plan) -> Option<(Rule, &'static str)> {
    match (plan.weapon.map(Card::class), plan.defense.map(Card::class)) {
        (None, None) => None,
        _ if plan.leader.is_none() => Some((Rule::BATTLE_NO_LEADER, "a side without a leader plays no cards")),
        _ if plan.weapon == plan.defense => Some((Rule::BATTLE_CARDS, "one card cannot fill both slots")),
        (Some(Class::Defense), Some(Class::Defense)) | (Some(Class::Weapon), Some(Class::Weapon)) => None,
        (Some(Class::Defense), _) => Some((Rule::MATRIX_SECOND_ROLE, "that is a weapon only beside another defense")),
        (_, Some(Class::Weapon)) => Some((Rule::MATRIX_SECOND_ROLE, "that is a defense only beside another weapon")),
        _ => None,
    }
}

/// The rule that keeps a card out of a seat's plan.
pub(super) fn card_forbidder(v: &SeatView, card: Card, spare_reserves: u8) -> Option<Rule> {
    let answer = v.peek(PlanCard { faction: v.seat, card, spare_reserves, allowed: true });
    answer.by.filter(|_| !answer.allowed)
}

/// The companion that may join the seat's leader in this battle.
pub(crate) fn available_companion(v: &SeatView, battle: &Battle) -> Option<Leader> {
    let may_join = v.peek(MAY_ADD_COMPANION.of(v.seat).at(battle.area).if_granted()).allowed;
    if may_join { companion(v, v.seat).leader } else { None }
}

pub(super) fn read(v: &SeatView, f: &mut Form, battle: &Battle, arsenal: &Arsenal) -> Result<Plan, Halt> {
    let binding = commitments::binding(v, arsenal);
    let mut plan = read_dial(v, f, arsenal)?;
    commitments::check(f, &binding, &plan, PlanPart::Dial);
    // At home a card can need forces that the dial needs too, and a leader can need its spice. Otherwise the halves are independent.
    if !battle.field.meets(v.rules.homes(v.seat)) && arsenal.backed_leaders.is_empty() {
        f.afresh();
    }
    plan.leader = read_leader(v, f, battle, arsenal, commitments::may_go_without_leader(arsenal, &binding))?;
    if f.has(Key::SkillSpice) || arsenal.backed_leaders.meets(plan.leader.into()) {
        plan.skill_spice =
            f.amount(Key::SkillSpice, || Candidates::Numbers(1..=most_backing(v, &plan).into()))?.min(99) as u8;
        check_backing(v, f, arsenal, &plan);
    }
    plan.weapon = read_card(v, f, Key::Weapon, arsenal.weapons | arsenal.specials_for(plan.leader), plan.leader)?;
    plan.defense = read_card(v, f, Key::Defense, arsenal.defenses, plan.leader)?;
    check_cards(v, f, battle, arsenal, &plan)?;
    commitments::check(f, &binding, &plan, PlanPart::Cards);
    plan.companion = read_companion(v, f, battle, plan.leader.is_some())?;
    for commitment in &binding {
        why_applied!(v, commitment.rule, "the plan complies: {commitment}");
    }
    f.checkpoint()?;
    Ok(plan)
}

/// Whether the seat could seal a plan now.
pub(super) fn is_legal(v: &SeatView, battle: &Battle, arsenal: &Arsenal, plan: &Plan) -> bool {
    // The form only gathers the faults.
    let mut form = Form::new(v, Cow::Owned(Verb::Plan.into()), Filler::Strict);
    check_whole(v, &mut form, battle, arsenal, plan).is_ok_and(|is_complete| is_complete)
}

/// Runs every check. The answer covers what a form settles by the values that it offers.
fn check_whole(v: &SeatView, f: &mut Form, battle: &Battle, arsenal: &Arsenal, plan: &Plan) -> Result<bool, Halt> {
    let binding = commitments::binding(v, arsenal);
    let spice = Spice::from(plan.spice);
    check_dial(v, f, arsenal, plan.dial)?;
    check_support(v, f, arsenal, plan.dial, spice)?;
    f.afford(arsenal.unsubsidised(spice).saturating_sub(plan.ally_pays), Rule::COMBAT_PAY);
    check_backing(v, f, arsenal, plan);
    if let Some(leader) = plan.leader {
        check_leader(v, f, battle, arsenal, leader)?;
    }
    check_slot(v, f, Key::Weapon, arsenal.weapons | arsenal.specials_for(plan.leader), plan.weapon)?;
    check_slot(v, f, Key::Defense, arsenal.defenses, plan.defense)?;
    check_cards(v, f, battle, arsenal, plan)?;
    commitments::check(f, &binding, plan, PlanPart::Dial);
    commitments::check(f, &binding, plan, PlanPart::Cards);
    f.checkpoint()?;

    let ally_can_pay = plan.ally_pays == 0
        || (v.ally(v.seat).is_some()
            && plan.ally_pays <= payable_by_ally(v, arsenal.unsubsidised(spice)).min(v.secrets.promised));
    let has_its_leader = plan.leader.is_some() || commitments::may_go_without_leader(arsenal, &binding);
    let companion_may_join =
        plan.companion.is_none() || (plan.leader.is_some() && plan.companion == available_companion(v, battle));
    let names_its_forces =
        plan.forces.is_none_or(|named| plan.worths.sets(arsenal.army, plan.dial, plan.spice).any(|set| set == named));
    Ok(ally_can_pay && names_its_forces && has_its_leader && companion_may_join)
}

fn read_dial(v: &SeatView, f: &mut Form, arsenal: &Arsenal) -> Result<Plan, Halt> {
    let Arsenal { army, worths, funds, .. } = *arsenal;
    let dial = f.dial(Key::Dial, || Candidates::dials(arsenal.dials()))?;
    check_dial(v, f, arsenal, dial)?;
    let spice = f.amount(Key::Spice, || {
        let amounts = (1..=funds).filter(|spice| arsenal.can_dial(dial, *spice));
        Candidates::Values(amounts.map(|spice| Value::Number(spice.into())).collect())
    })?;
    check_support(v, f, arsenal, dial, spice)?;
    let ally_pays = f.ally_pays(v, payable_by_ally(v, arsenal.unsubsidised(spice)))?;
    let own_share = arsenal.unsubsidised(spice) - ally_pays;
    f.afford(own_share, Rule::COMBAT_PAY);
    if arsenal.from_bank > 0 && !f.can_afford(own_share) {
        let rule = v.peek(arsenal::bank_support(v.seat)).by.unwrap_or(Rule::COMBAT_PAY);
        fault!(f, rule, "the bank pays only {} of those {spice}", arsenal.from_bank);
    }

    why_applied!(v, Rule::BATTLE_DIAL, "{army} can dial up to {}", worths.most(army));
    if v.rules.is_advanced() {
        why_applied!(v, Rule::COMBAT_LEGAL, "some of {army} dial exactly {dial} with {spice} spice");
        why_applied!(v, Rule::COMBAT_SUPPORT, "{spice} spice supports as many forces");
        why_applied!(v, Rule::COMBAT_NORMAL, "a normal dials {}", worths.normal);
        if army.elite > 0 {
            why_applied!(v, Rule::COMBAT_ELITE, "an elite dials {}", worths.elite);
        }
    }
    let plan = Plan { dial, spice: spice as u8, ally_pays, worths, ..Plan::default() };
    match v.rules.rulings.undialed_tokens {
        UndialedTokens::AfterReveal => Ok(plan),
        UndialedTokens::InPlan => Ok(Plan { forces: read_dialed(v, f, army, &plan)?, ..plan }),
    }
}

/// Reads the forces that the dial stands for. They need no naming if only one set of them makes it.
#[cold]
fn read_dialed(v: &SeatView, f: &mut Form, army: Forces, plan: &Plan) -> Result<Option<Forces>, Halt> {
    let Plan { worths, dial, spice, .. } = *plan;
    let sets: Vec<Forces> = worths.sets(army, dial, spice).collect();
    let named =
        match f.any_or_none(Key::Forces, sets.len() == 1, || sets.iter().map(|set| Value::from(*set)).collect())? {
            None => return Ok(None),
            Some(Value::Forces(count)) => count.of(army, v.rules.stars_are_plain(v.seat)),
            Some(other) => refuse!(f, Rule::COMBAT_LEGAL, "a plan names its forces by type alone, and not as {other}"),
        };
    if !sets.contains(&named) {
        let sets = super::dialed::alternatives(sets.into_iter());
        refuse!(f, Rule::COMBAT_LEGAL, "dial {dial} with {spice} spice is {sets}; not {named}");
    }
    f.normalise(Key::Forces, named.into());
    Ok(Some(named))
}

/// How much spice may add to the strength of a plan's leader.
fn most_backing(v: &SeatView, plan: &Plan) -> u8 {
    plan.leader.map_or(0, |leader| v.peek(arsenal::leading(v.seat, leader)).spice)
}

/// The rule by which spice adds to the strength of a fighter's leader.
pub(super) fn backing_rule(t: &Table, fighter: Faction, plan: &Plan) -> Rule {
    let leading = arsenal::leading(fighter, plan.leader.unwrap_or_default());
    t.quiet().decide(leading, |terms| terms.spice > 0).1.unwrap_or(Rule::BATTLE_LEADER)
}

fn check_backing(v: &SeatView, f: &mut Form, arsenal: &Arsenal, plan: &Plan) {
    if plan.skill_spice == 0 {
        return;
    }
    let (rule, most) = (backing_rule(v, v.seat, plan), most_backing(v, plan));
    if most == 0 {
        fault!(f, rule, "no spice can add to the strength of this plan's leader");
        return f.deny(v, Denial::BackedLeader);
    }
    check!(f, plan.skill_spice <= most, rule, "at most {most} spice can add to the leader's strength");
    let support = arsenal.unsubsidised(plan.spice.into()).saturating_sub(plan.ally_pays);
    f.afford(support + Spice::from(plan.skill_spice), rule);
}

/// The card in a plan's weapon slot, if it is there only by its leader's leave and its own conditions are not met.
pub(super) fn idle_card(v: &SeatView, battle: &Battle, plan: &Plan) -> Option<Card> {
    let card = plan.weapon.filter(|card| card.class() == Class::Special)?;
    let arsenal = Arsenal::priced(&v.quiet(), battle, Some(plan.worths));
    let has_leave = arsenal.specials_for(plan.leader).contains(card);
    (has_leave && card_forbidder(v, card, arsenal.spare_reserves(v, battle, plan)).is_some()).then_some(card)
}

/// How much of the support the rules let an ally pay, if it has promised anything.
fn payable_by_ally(v: &SeatView, support: Spice) -> Spice {
    if v.secrets.promised > 0 && v.quiet().permits(support_permit(v.seat)) { support } else { 0 }
}

fn check_dial(v: &SeatView, f: &mut Form, arsenal: &Arsenal, dial: Strength) -> Result<(), Halt> {
    let army = arsenal.army;
    let most = arsenal.worths.most(arsenal.army);
    check!(f, dial <= most || !v.rules.is_advanced(), Rule::COMBAT_LEGAL, "no set of its forces makes {dial}");
    require!(f, dial <= most, Rule::BATTLE_DIAL, "{army} can dial at most {most}, not {dial}");
    Ok(())
}

fn check_support(v: &SeatView, f: &mut Form, arsenal: &Arsenal, dial: Strength, spice: Spice) -> Result<(), Halt> {
    let army = arsenal.army;
    let is_advanced = v.rules.is_advanced();
    let rule = Rule::COMBAT_SUPPORT;
    let supportable = arsenal.worths.supportable(army);
    require!(f, spice == 0 || is_advanced, rule, "spice supports forces only in the Advanced game");
    check!(f, spice <= supportable.into(), rule, "at most {supportable} of these forces can take spice");
    if u8::try_from(spice).is_ok_and(|spice| arsenal.can_dial(dial, spice)) {
        return Ok(());
    }
    if is_advanced {
        refuse!(f, Rule::COMBAT_LEGAL, "no part of {army} dials exactly {dial} with exactly {spice} spice");
    }
    refuse!(f, Rule::BATTLE_DIAL, "no part of {army} dials exactly {dial}")
}

fn read_leader(
    v: &SeatView,
    f: &mut Form,
    battle: &Battle,
    arsenal: &Arsenal,
    is_optional: bool,
) -> Result<Option<Leader>, Halt> {
    let asked_under = std::mem::replace(&mut f.draft.rule, Rule::BATTLE_LEADER);
    let leaders = || arsenal.leaders;
    let leader = if is_optional { f.maybe_given(Key::Leader, leaders)? } else { Some(f.given(Key::Leader, leaders)?) };
    f.draft.rule = asked_under;
    if let Some(leader) = leader {
        check_leader(v, f, battle, arsenal, leader)?;
        why_applied!(v, Rule::BATTLE_LEADER, "{leader} leads");
    } else if arsenal.is_leader_optional && !arsenal.leaders.is_empty() {
        // The question is asked again with the log listening, so that the power that allows it is cited.
        v.permits(MAY_GO_LEADERLESS.of(v.seat).if_granted());
    }
    Ok(leader)
}

fn check_leader(v: &SeatView, f: &mut Form, battle: &Battle, arsenal: &Arsenal, leader: Leader) -> Result<(), Halt> {
    if arsenal.leaders.contains(leader) {
        return Ok(());
    }
    let fought_elsewhere = ((v.leaders() & Leader::DISCS) - available_leaders(v, battle.area)).contains(leader);
    require!(f, !fought_elsewhere, Rule::BATTLE_LEADER_TERRITORY, "{leader} has fought elsewhere this turn");
    if let (false, Some(rule)) = v.decide(arsenal::leading(v.seat, leader), |terms| terms.allowed) {
        f.deny(v, Denial::Leader(leader));
        refuse!(f, rule, "{leader} cannot lead this plan");
    }
    refuse!(f, Rule::BATTLE_LEADER, "{} does not have {leader} to play", v.seat)
}

fn read_card(
    v: &SeatView,
    f: &mut Form,
    slot: Key,
    fitting: Set<Card>,
    leader: Option<Leader>,
) -> Result<Option<Card>, Halt> {
    let card = f.maybe_given(slot, || if leader.is_some() { fitting } else { Set::EMPTY })?;
    check_slot(v, f, slot, fitting, card)?;
    Ok(card)
}

fn check_slot(v: &SeatView, f: &mut Form, slot: Key, fitting: Set<Card>, card: Option<Card>) -> Result<(), Halt> {
    if let Some(card) = card {
        require!(f, v.holds(card), Rule::BATTLE_CARDS, "{} does not hold {card}", v.seat);
        if slot == Key::Weapon && card.class() == Class::Special && !fitting.contains(card) {
            f.deny(v, Denial::SpecialAsWeapon);
        }
        require!(f, fitting.contains(card), Rule::BATTLE_CARDS, "{card} does not fit the {slot} slot");
    }
    Ok(())
}

fn check_cards(v: &SeatView, f: &mut Form, battle: &Battle, arsenal: &Arsenal, plan: &Plan) -> Result<(), Halt> {
    if let Some((rule, why)) = misfit(plan) {
        refuse!(f, rule, "{why}");
    }
    for card in [plan.weapon, plan.defense].into_iter().flatten() {
        let has_leave =
            card.fills_slot() && plan.weapon == Some(card) && arsenal.specials_for(plan.leader).contains(card);
        if !has_leave {
            check_card_is_allowed(v, f, card, arsenal.spare_reserves(v, battle, plan));
        }
        why_applied!(v, Rule::BATTLE_CARDS, "{card} fills a slot");
    }
    let [weapon, defense] = [plan.weapon, plan.defense].map(|card| card.map(Card::class));
    if weapon == defense && matches!(weapon, Some(Class::Weapon | Class::Defense)) {
        why_applied!(v, Rule::MATRIX_SECOND_ROLE, "one of the cards takes its second role");
    }
    Ok(())
}

fn check_card_is_allowed(v: &SeatView, f: &mut Form, card: Card, spare_reserves: u8) {
    let Some(rule) = card_forbidder(v, card, spare_reserves) else { return };
    fault!(f, rule, "{} cannot play {card} in this battle", v.seat);
    if rule == card.rule() && v.in_force(rule) {
        f.deny(v, Denial::PlanCard { card, spare_reserves });
    }
}

fn read_companion(v: &SeatView, f: &mut Form, battle: &Battle, has_leader: bool) -> Result<Option<Leader>, Halt> {
    let available = if has_leader { available_companion(v, battle) } else { None };
    if !f.flag(Plan::COMPANION_KEY, available.is_some())? {
        return Ok(None);
    }
    if available.is_none() {
        f.deny(v, Denial::Companion { has_leader });
    }
    Ok(available)
}
