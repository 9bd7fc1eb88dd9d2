//! Asking for battle plans, sealing them, and sending back one that no longer stands.

use std::borrow::Cow;

use super::arsenal::{Arsenal, possible_leaders};
use super::{current, plan, update};
use crate::rules::Filler;
use crate::rules::prelude::*;

pub(super) fn ask_for_plans(e: &mut Engine, battle: &Battle) {
    let unsealed: Factions = battle.sides.iter().filter(|side| !side.sealed).map(|side| side.fighter).collect();
    announce_missing_leaders(e);
    e.ask(unsealed, Question::Plan);
}

/// Has each side that is left with no leader or Cheap Hero say so, once.
pub(crate) fn announce_missing_leaders(e: &mut Engine) {
    let (rule, Some((area, fighters))) = (Rule::BATTLE_NO_LEADER, e.battle.as_ref().map(|it| (it.area, it.fighters())))
    else {
        return;
    };
    for fighter in fighters {
        if possible_leaders(&e.view(fighter), area).is_empty() && !e.marked(rule, fighter) {
            tell!(e, rule, fighter, "{fighter} has no leader or Cheap Hero to play");
            e.note(rule, fighter, Span::Battle);
        }
    }
}

pub(in crate::phases) fn reopen(e: &mut Engine) {
    let sealed = e.battle.iter().flat_map(|battle| battle.sides).filter(|side| side.sealed).map(|side| side.fighter);
    e.ask(sealed.collect::<Factions>(), Question::RevisePlan);
}

/// Sends back each sealed plan that has become illegal, and says whether there was one.
pub(super) fn recall_broken(e: &mut Engine, battle: &Battle) -> bool {
    let broken = battle.fighters().filter(|fighter| !stands(&e.view(fighter), battle));
    e.ask(broken, Question::RevisePlan);
    !broken.is_empty()
}

pub(in crate::phases) fn seal(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    if let Some(rule) = v.quiet().forbidder(change_permit(seat))
        && battle.side(seat).sealed
    {
        require!(f, !stands(v, battle), rule, "{seat} may not change its plan");
    }
    let plan = plan::read(v, f, battle, Arsenal::of(v, battle))?;
    f.secret(seat, "seals its plan");
    does!(f, "seals its plan: {plan}");
    f.draft.plan = Some(plan);
    f.then(move |e| {
        lay_down(e, seat, plan);
        update(e, |battle| battle.side_mut(seat).sealed = true);
    })
}

fn change_permit(seat: Faction) -> Permit {
    MAY_CHANGE_PLAN.of(seat)
}

fn battle_stops(p: &Public) -> u8 {
    p.stops.iter().filter(|stop| stop.span == Span::Battle).count() as u8
}

fn lay_down(e: &mut Engine, seat: Faction, plan: Plan) {
    (e.secrets(seat).sealed.plan, e.secrets(seat).sealed.stops) = (Some(plan), battle_stops(e));
    for watcher in e.seated() {
        if e.state.secrets[watcher].learned.plan.is_some_and(|(of, seen)| of == seat && seen != plan) {
            e.secrets(watcher).learned.plan = Some((seat, plan));
            // The power that showed it the old plan is the one that holds the seat to its plans.
            let rule = e.table().peek(change_permit(seat)).by.unwrap_or(Rule::BATTLE_COMMIT);
            whisper!(e, rule, watcher, "{watcher} sees the {seat} plan: {plan}");
            let has_sealed = e.battle.is_some_and(|it| it.fighters().contains(watcher) && it.side(watcher).sealed);
            e.ask(has_sealed.then_some(watcher), Question::RevisePlan);
        }
    }
}

/// Reads the sealed plan again, as things now stand.
fn reread(v: &View, battle: &Battle) -> Result<Plan, Halt> {
    let plan = v.secrets.sealed.plan.unwrap_or_default();
    let priced = (v.secrets.sealed.stops == battle_stops(v)).then_some(plan.worths);
    let arsenal = Arsenal::priced(v, battle, priced);
    plan::read(v, &mut Form::new(v, Cow::Owned(plan.action()), Filler::Strict), battle, arsenal)
}

fn stands(v: &View, battle: &Battle) -> bool {
    reread(&v.quiet(), battle).is_ok()
}

/// Leaves a sealed plan as it is, if it is still legal.
pub(in crate::phases) fn keep(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    let Ok(plan) = reread(&v.quiet(), battle) else {
        refuse!(f, Rule::BATTLE_COMMIT, "the plan that {seat} sealed is no longer legal, so it must plan again");
    };
    f.secret(seat, "seals its plan");
    f.then(move |e| lay_down(e, seat, plan))
}
