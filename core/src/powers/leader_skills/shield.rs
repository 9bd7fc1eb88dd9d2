//! Taking a skilled leader behind the shield, so that he may fight. A mark names each leader that is there.

use super::{skill_of, skill_power};
use crate::catalog::rulings::SkillShieldTiming;
use crate::phases::battle::{arsenal, commitments};
use crate::powers::{after_battle, before_plans, first_step};
use crate::rules::Ruleset;
use crate::rules::prelude::*;

const RULE: Rule = Rule::SKILL_SHIELD;
/// The mark of a fighter whose time to choose has come.
const CHOOSING: Memo = Memo::Done;
/// The mark of a fighter that has left its skilled leader in front.
const LEFT: Memo = Memo::Word(Word::Keep);

pub(super) fn write(book: &mut Book) {
    skill_power(book, RULE)
        .fixed()
        .ranked(before_plans::SHIELD)
        .on(|e, _: BattleBegan| {
            for fighter in e.battle.iter().flat_map(Battle::fighters_in_order).collect::<Vec<_>>() {
                e.remember(RULE, fighter, Span::Battle, CHOOSING);
                offer(e, fighter);
            }
        })
        .offers(Stage::USE, |v, f, _| change_sides(v, f))
        .between_actions()
        .if_declined(|e, step| {
            leave_in_front(e, step.seat);
            go_behind_if_needed(e, step.seat);
        })
        .usable(may_change_at_will, change_sides)
        .on(|e, PlanSealed { faction }| follow_plan(e, faction))
        .amends(LEADING, |t, terms| terms.allowed &= kept_in_front(t, terms.faction) != Some(terms.leader))
        .explains(|v, f, denial| {
            if let Denial::Leader(leader) = denial {
                let is_in_front = kept_in_front(v, v.seat) == Some(leader);
                check!(
                    f,
                    !is_in_front,
                    RULE,
                    "{leader} is in front of the shield, and must be taken behind it to fight"
                );
            }
        });
    // Each of these may take away the only other leader or Cheap Hero.
    skill_power(book, Rule::SKILL_SHIELD_FORCED)
        .fixed()
        .during(Phase::Battle, |e, _: LeadersChanged| review(e))
        .during(Phase::Battle, |e, _: Discarded| review(e))
        .during(Phase::Battle, |e, _: CardTaken| review(e));
    skill_power(book, Rule::SKILL_RETURN).fixed().ranked(after_battle::CLEANUP).on(|e, _: BattleOver| {
        for leader in e.leaders_marked(RULE) - e.modules.open_captives() {
            tell!(e, Rule::SKILL_RETURN, leader.faction(), "{leader} is in front of the shield again");
        }
    });
}

/// The skilled leaders that are behind a shield. A captive always is.
pub(crate) fn leaders_behind(p: &Public) -> Set<Leader> {
    p.leaders_marked(RULE) | p.modules.open_captives()
}

pub(crate) fn put_behind(e: &mut Engine, fighter: Faction, leader: Leader) {
    e.remember(RULE, fighter, Span::Battle, Memo::Leader(leader));
}

pub(crate) fn put_in_front(p: &mut Public, leader: Leader) {
    p.marks.retain(|mark| (mark.rule, mark.memo) != (RULE, Memo::Leader(leader)));
}

/// Ends a fighter's chance to take its skilled leader behind the shield.
pub(crate) fn leave_in_front(e: &mut Engine, fighter: Faction) {
    e.remember(RULE, fighter, Span::Battle, LEFT);
}

/// Whether a skilled leader can change places until his side's plan, which takes him behind the shield if he leads it.
pub(crate) fn is_free_to_change(rules: &Ruleset) -> bool {
    rules.rulings.skill_shield_timing == SkillShieldTiming::UntilPlan
}

/// A fighter's own skilled leader, if he could fight in the battle that is being planned.
pub(crate) fn available(p: &Public, fighter: Faction) -> Option<Leader> {
    let battle = p.battle.as_ref().filter(|it| !it.is_revealed() && it.fighters().contains(fighter))?;
    let unavailable = p.dead | p.modules.open_captives() | p.fought_outside(battle.area);
    skill_of(p, fighter).map(|(_, leader)| leader).filter(|leader| !unavailable.contains(*leader))
}

/// That leader, if it is too late for him to be in the plan as things stand.
fn kept_in_front(t: &Table, fighter: Faction) -> Option<Leader> {
    available(t, fighter).filter(|leader| t.remembers(RULE, fighter, LEFT) && !leaders_behind(t).contains(*leader))
}

fn offer(e: &mut Engine, fighter: Faction) {
    if !is_free_to_change(e.rules) && available(e, fighter).is_some() {
        // A fighter that has no real choice is asked too, since that can rest on what it holds or has foretold.
        e.then(first_step(RULE, fighter));
    }
}

/// Gives the choice to a leader that has gained a skill after the time for it.
pub(super) fn offer_late(e: &mut Engine, fighter: Faction) {
    let is_its_prompt = |step: PowerStep| (step.rule, step.seat) == (RULE, fighter);
    let is_still_to_choose = e.agenda.iter().filter_map(Step::of_power).any(is_its_prompt);
    if e.remembers(RULE, fighter, CHOOSING) && !is_still_to_choose {
        e.marks.retain(|mark| (mark.rule, mark.faction, mark.memo) != (RULE, fighter, LEFT));
        offer(e, fighter);
    }
}

fn may_change_at_will(t: &Table, seat: Faction) -> bool {
    let is_unsealed = t.battle.as_ref().is_some_and(|battle| !battle.side(seat).sealed);
    is_free_to_change(t.rules) && t.is_between_actions() && is_unsealed && available(t, seat).is_some()
}

/// Where the choice is open until the plan, a plan that he leads takes him behind the shield, for all to see.
fn follow_plan(e: &mut Engine, fighter: Faction) {
    let leads = |leader: &Leader| e.state.secrets[fighter].sealed.plan.is_some_and(|plan| plan.leader == Some(*leader));
    if let Some(leader) = available(e, fighter).filter(leads).filter(|leader| !leaders_behind(e).contains(*leader)) {
        tell!(e, RULE, fighter, "{fighter} takes {leader} behind its shield");
        put_behind(e, fighter, leader);
    }
}

fn is_needed(v: &SeatView, leader: Leader) -> bool {
    let is_his_to_play = |battle: &Battle| arsenal::available_leaders(v, battle.area).contains(leader);
    v.battle.as_ref().is_some_and(|battle| is_his_to_play(battle) && !commitments::can_do_without(v, battle, leader))
}

fn change_sides(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let Some(leader) = available(v, seat) else { refuse!(f, RULE, "{seat} has no skilled leader for this battle") };
    if !leaders_behind(v).contains(leader) {
        does!(f, "takes {leader} behind its shield");
        return f.then(move |e| put_behind(e, seat, leader));
    }
    require!(f, !is_needed(v, leader), Rule::SKILL_SHIELD_FORCED, "{seat} has no legal plan without {leader}");
    does!(f, "puts {leader} in front of its shield again");
    f.then(move |e| put_in_front(e, leader))
}

fn review(e: &mut Engine) {
    for fighter in e.battle.map_or(Factions::EMPTY, |battle| battle.fighters()) {
        go_behind_if_needed(e, fighter);
    }
}

fn go_behind_if_needed(e: &mut Engine, fighter: Faction) {
    if let Some(leader) = kept_in_front(&e.table(), fighter).filter(|leader| is_needed(&e.view(fighter), *leader)) {
        tell!(
            e,
            Rule::SKILL_SHIELD_FORCED,
            fighter,
            "{leader} goes behind the shield, since no legal plan can do without that leader"
        );
        put_behind(e, fighter, leader);
    }
}
