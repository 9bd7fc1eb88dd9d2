//! Asking for battle plans, sealing them, and sending back one that no longer stands.

use super::arsenal::{Arsenal, possible_leaders};
use super::{current, plan, under_way, under_way_mut};
use crate::rules::prelude::*;

fn sealed_fighters(battle: &Battle) -> Factions {
    battle.sides.iter().filter(|side| side.sealed).map(|side| side.fighter).collect()
}

pub(super) fn ask_for_plans(e: &mut Engine) {
    announce_missing_leaders(e);
    let battle = under_way(e);
    let unsealed = battle.fighters() - sealed_fighters(battle);
    e.ask(unsealed, Question::Plan);
}

/// Has each side that is left with no leader or Cheap Hero say so, once.
pub(crate) fn announce_missing_leaders(e: &mut Engine) {
    let Some(battle) = &e.battle else { return };
    let rule = Rule::BATTLE_NO_LEADER;
    let area = battle.area;
    for fighter in battle.fighters() {
        if possible_leaders(&e.view(fighter), area).is_empty() && !e.marked(rule, fighter) {
            tell!(e, rule, fighter, "{fighter} has no leader or Cheap Hero to play");
            e.note(rule, fighter, Span::Battle);
        }
    }
}

pub(in crate::phases) fn reopen(e: &mut Engine) {
    let sealed = e.battle.as_ref().map_or(Factions::EMPTY, sealed_fighters);
    e.ask(sealed, Question::RevisePlan);
}

/// Sends back each sealed plan that has become illegal, and says whether there was one.
pub(super) fn recall_broken(e: &mut Engine) -> bool {
    let battle = under_way(e);
    let broken = battle.fighters().filter(|fighter| standing_plan(&e.view(fighter), battle).is_none());
    e.ask(broken, Question::RevisePlan);
    !broken.is_empty()
}

pub(in crate::phases) fn seal(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let battle = current(v, f)?;
    if let Some(rule) = v.quiet().forbidder(MAY_CHANGE_PLAN.of(seat))
        && battle.side(seat).sealed
    {
        require!(f, standing_plan(v, battle).is_none(), rule, "{seat} may not change its plan");
    }
    let plan = plan::read(v, f, battle, &Arsenal::of(v, battle))?;
    f.secret(seat, "seals its plan");
    does!(f, "seals its plan: {plan}");
    f.draft.plan = Some(plan);
    f.then(move |e| {
        lay_down(e, seat, plan);
        under_way_mut(e).side_mut(seat).sealed = true;
        e.announce(PlanSealed { faction: seat });
    })
}

/// Leaves a sealed plan as it is, if it is still legal.
pub(in crate::phases) fn keep(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let battle = current(v, f)?;
    let Some(plan) = standing_plan(v, battle) else {
        refuse!(f, Rule::BATTLE_COMMIT, "the plan that {seat} sealed is no longer legal, so it must plan again");
    };
    f.secret(seat, "seals its plan");
    f.then(move |e| lay_down(e, seat, plan))
}

/// How many advantages a Karama has stopped for this battle.
fn battle_stops(t: &Table) -> u8 {
    let is_of_battles =
        |stop: &&Stop| t.rules.power(stop.rule).is_some_and(|power| power.gate.stoppable == Some(Span::Battle));
    t.stops.iter().filter(is_of_battles).count() as u8
}

/// Seals a plan, and shows it to anyone who had seen the one that it replaces.
fn lay_down(e: &mut Engine, seat: Faction, plan: Plan) {
    let stops = battle_stops(&e.table());
    let sealed = &mut e.secrets(seat).sealed;
    sealed.plan = Some(plan);
    sealed.stops = stops;
    for watcher in e.seated() {
        if !e.state.secrets[watcher].learned.plan.is_some_and(|(of, seen)| of == seat && seen != plan) {
            continue;
        }
        e.secrets(watcher).learned.plan = Some((seat, plan));
        // The power that showed the old plan is the one that forbids changing it.
        let rule = e.table().peek(MAY_CHANGE_PLAN.of(seat)).by.unwrap_or(Rule::BATTLE_COMMIT);
        whisper!(e, rule, watcher, "{watcher} sees the {seat} plan: {plan}");
        if sealed_fighters(under_way(e)).contains(watcher) {
            e.ask(watcher, Question::RevisePlan);
        }
    }
}

/// The seat's sealed plan, if it is still legal. Its forces keep their worth unless a Karama has been played since.
fn standing_plan(v: &SeatView, battle: &Battle) -> Option<Plan> {
    let v = &v.quiet();
    let sealed = v.secrets.sealed.plan.unwrap_or_default();
    let worths = (v.secrets.sealed.stops == battle_stops(v)).then_some(sealed.worths);
    let arsenal = Arsenal::priced(v, battle, worths);
    let plan = Plan { worths: arsenal.worths, ..sealed };
    plan::is_legal(v, battle, &arsenal, &plan).then_some(plan)
}
