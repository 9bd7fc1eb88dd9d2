//! Reading a battle plan from its action, and judging it.

use super::arsenal::{Arsenal, available_leaders, support_permit};
use super::commitments::{self, Part};
use crate::rules::prelude::*;

impl Plan {
    /// The action that seals it.
    pub fn action(&self) -> Action {
        let amount = |amount: Spice| (amount > 0).then_some(Value::Number(amount));
        let keys = [
            (Key::Dial, Some(Value::Dial(self.dial))),
            (Key::Spice, amount(self.spice.into())),
            (Key::AllyPays, amount(self.ally_pays)),
            (Key::Leader, self.leader.map(Value::from)),
            (Key::Weapon, self.weapon.map(Value::from)),
            (Key::Defense, self.defense.map(Value::from)),
            (Key::KwisatzHaderach, self.kwisatz_haderach.then_some(Value::Flag(true))),
        ];
        let named = keys.into_iter().filter_map(|(key, value)| Some((key, value?)));
        named.fold(Verb::Plan.into(), |action: Action, (key, value)| action.with(key, value))
    }
}

/// The rule that a plan's cards break by how they are combined, with how.
pub(crate) fn misfit(plan: &Plan) -> Option<(Rule, &'static str)> {
    let class = |card: Option<Card>| card.map(Card::class);
    match (class(plan.weapon), class(plan.defense)) {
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
pub(super) fn card_bar(v: &View, card: Card, spare_reserves: u8) -> Option<Rule> {
    let answer = v.peek(PlanCard { faction: v.seat, card, spare_reserves, allowed: true });
    answer.by.filter(|_| !answer.allowed)
}

pub(super) fn read(v: &View, f: &mut Form, battle: &Battle, arsenal: Arsenal) -> Result<Plan, Halt> {
    let binding = commitments::binding(v, &arsenal);
    let mut plan = read_dial(v, f, &arsenal)?;
    commitments::check(f, &binding, &plan, Part::Dial);
    if !battle.field.meets(v.rules.homes(v.seat)) {
        f.afresh();
    }
    plan.leader = read_leader(v, f, battle, &arsenal, commitments::may_go_without_leader(&arsenal, &binding))?;
    plan.weapon = read_card(v, f, Key::Weapon, arsenal.weapons, plan.leader)?;
    plan.defense = read_card(v, f, Key::Defense, arsenal.defenses, plan.leader)?;
    check_cards(v, f, battle, &arsenal, &plan)?;
    commitments::check(f, &binding, &plan, Part::Cards);
    plan.kwisatz_haderach = read_companion(v, f, battle, plan.leader.is_some())?;
    binding.iter().for_each(|commitment| cite!(v, commitment.rule, "the plan complies: {commitment}"));
    f.checkpoint().map(|()| plan)
}

fn read_dial(v: &View, f: &mut Form, arsenal: &Arsenal) -> Result<Plan, Halt> {
    let Arsenal { army, worths, funds, .. } = *arsenal;
    let dial = f.dial(Key::Dial, || Candidates::dials(arsenal.dials()))?;
    let most = worths.most(army);
    check!(f, dial <= most || !v.rules.is_advanced(), Rule::COMBAT_LEGAL, "no set of its forces makes {dial}");
    require!(f, dial <= most, Rule::BATTLE_DIAL, "{army} can dial at most {most}, not {dial}");
    let makes_dial = |spice: u8| worths.sets(army, dial, spice).next().is_some();
    let amounts = || (1..=funds).filter(|spice| makes_dial(*spice)).map(|spice| Value::Number(spice.into())).collect();
    let spice = f.amount(Key::Spice, || Candidates::Values(amounts()))?;
    require!(
        f,
        spice == 0 || v.rules.is_advanced(),
        Rule::COMBAT_SUPPORT,
        "spice supports forces only in the Advanced game"
    );
    let supportable = worths.supportable(army);
    check!(
        f,
        spice <= supportable.into(),
        Rule::COMBAT_SUPPORT,
        "at most {supportable} of these forces can take spice"
    );
    let rule = if v.rules.is_advanced() { Rule::COMBAT_LEGAL } else { Rule::BATTLE_DIAL };
    require!(
        f,
        u8::try_from(spice).is_ok_and(makes_dial),
        rule,
        "no part of {army} dials exactly {dial}{}",
        if v.rules.is_advanced() { format!(" with exactly {spice} spice") } else { String::new() }
    );
    let ally_pays = f.ally_pays(v, if v.quiet().permits(support_permit(v.seat)) { spice } else { 0 })?;
    f.afford(spice - ally_pays, Rule::COMBAT_PAY);
    cite!(v, Rule::BATTLE_DIAL, "{army} can dial up to {most}");
    if v.rules.is_advanced() {
        cite!(v, Rule::COMBAT_LEGAL, "some of {army} dial exactly {dial} with {spice} spice");
        cite!(v, Rule::COMBAT_SUPPORT, "{spice} spice supports as many forces");
        cite!(v, Rule::COMBAT_NORMAL, "a normal dials {}", worths.normal);
        if army.elite > 0 {
            cite!(v, Rule::COMBAT_ELITE, "an elite dials {}", worths.elite);
        }
    }
    Ok(Plan { dial, spice: spice as u8, ally_pays, worths, ..Plan::default() })
}

fn read_leader(
    v: &View,
    f: &mut Form,
    battle: &Battle,
    arsenal: &Arsenal,
    optional: bool,
) -> Result<Option<Leader>, Halt> {
    let asked_under = std::mem::replace(&mut f.draft.rule, Rule::BATTLE_LEADER);
    let leaders = || arsenal.leaders;
    let leader = if optional { f.maybe_given(Key::Leader, leaders)? } else { Some(f.given(Key::Leader, leaders)?) };
    f.draft.rule = asked_under;
    let Some(leader) = leader else { return Ok(None) };
    let fought_elsewhere =
        (v.leaders() & Leader::DISCS).contains(leader) && !available_leaders(v, battle.area).contains(leader);
    require!(f, !fought_elsewhere, Rule::BATTLE_LEADER_TERRITORY, "{leader} has fought elsewhere this turn");
    require!(f, arsenal.leaders.contains(leader), Rule::BATTLE_LEADER, "{} does not have {leader} to play", v.seat);
    cite!(v, Rule::BATTLE_LEADER, "{leader} leads");
    Ok(Some(leader))
}

fn read_card(
    v: &View,
    f: &mut Form,
    slot: Key,
    fitting: Set<Card>,
    leader: Option<Leader>,
) -> Result<Option<Card>, Halt> {
    let card = f.maybe_given(slot, || if leader.is_some() { fitting } else { Set::EMPTY })?;
    if let Some(card) = card {
        require!(f, v.holds(card), Rule::BATTLE_CARDS, "{} does not hold {card}", v.seat);
        require!(f, fitting.contains(card), Rule::BATTLE_CARDS, "{card} does not fit the {slot} slot");
    }
    Ok(card)
}

fn check_cards(v: &View, f: &mut Form, battle: &Battle, arsenal: &Arsenal, plan: &Plan) -> Result<(), Halt> {
    if let Some((rule, why)) = misfit(plan) {
        refuse!(f, rule, "{why}");
    }
    let spare = || arsenal.spare_reserves(v, battle, plan);
    for card in [plan.weapon, plan.defense].into_iter().flatten() {
        // No printed rule bars a plain weapon or defense.
        if (card.class() == Class::Special || v.rules.homebrew.is_some())
            && let Some(rule) = card_bar(v, card, spare())
        {
            check!(f, false, rule, "{} cannot play {card} in this battle", v.seat);
            if rule == card.rule() && v.in_force(rule) {
                f.deny(v, Denial::PlanCard { card, spare_reserves: spare() });
            }
        }
        cite!(v, Rule::BATTLE_CARDS, "{card} fills a slot");
    }
    let [weapon, defense] = [plan.weapon, plan.defense].map(|card| card.map(Card::class));
    if weapon == defense && matches!(weapon, Some(Class::Weapon | Class::Defense)) {
        cite!(v, Rule::MATRIX_SECOND_ROLE, "one of the cards takes its second role");
    }
    Ok(())
}

/// Whether a companion joins the leader, which takes a power.
fn read_companion(v: &View, f: &mut Form, battle: &Battle, has_leader: bool) -> Result<bool, Halt> {
    let permit = MAY_ADD_COMPANION.of(v.seat).at(battle.area).if_granted();
    let may_join = has_leader && v.peek(permit).allowed;
    let joins = f.flag(Key::KwisatzHaderach, may_join)?;
    if joins && !may_join {
        f.deny(v, Denial::Companion { has_leader });
    }
    Ok(joins)
}
