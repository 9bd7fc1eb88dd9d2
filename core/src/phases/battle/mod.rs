//! Battle: one stage at a time, from naming it to its aftermath.
//!
//! A stage reads the battle from the engine each time that it needs it, since the stage's own work changes it.

pub(crate) mod arsenal;
pub(crate) mod cards;
pub(crate) mod choice;
pub(crate) mod commitments;
pub(crate) mod dialed;
mod itemised;
pub(crate) mod losses;
pub(crate) mod plan;
pub(crate) mod resolver;
mod result;
pub(crate) mod sealing;
pub(crate) mod sparing;
pub(crate) mod stake;
pub(crate) mod traitors;
pub(crate) mod trial;

use crate::catalog::rulings::TraitorPlanSpent;
use crate::rules::Ruleset;
use crate::rules::prelude::*;

pub(super) fn run_stage(e: &mut Engine) {
    let Some(battle) = &e.battle else { return };
    let stage = battle.stage;
    if stage == BattleStage::Close {
        return close(e);
    }
    if stage <= BattleStage::Reveal
        && let Some(absent) = side_without_forces(e, battle)
    {
        return call_off(e, absent);
    }
    e.lastly([Task::Battle]);
    if !is_held_up(e, stage) {
        let (work, next) = work_of(stage);
        under_way_mut(e).stage = next;
        work(e);
    }
}

/// A variant's rule can kill or move a whole side between the naming of a battle and its plans.
fn side_without_forces(p: &Public, battle: &Battle) -> Option<Factions> {
    let is_there = |side: &Factions| side.iter().any(|member| p.occupied_by(member).meets(battle.field));
    battle.sides.iter().map(|side| side.members).find(|side| !is_there(side))
}

/// Ends a battle unfought. Any plan that was sealed goes back to its owner unseen.
#[cold]
fn call_off(e: &mut Engine, absent: Factions) {
    let area = under_way(e).area;
    tell!(
        e,
        Rule::BATTLE_WHERE,
        None,
        "There is no battle {} {area}, since no forces of {absent} are left there",
        area.preposition()
    );
    for secrets in e.state.secrets.values_mut() {
        secrets.sealed.plan = None;
    }
    clear_away(e);
}

/// What a stage does, and the stage that follows it.
fn work_of(stage: BattleStage) -> (fn(&mut Engine), BattleStage) {
    use BattleStage::*;
    match stage {
        Opening => (open, Plans),
        Plans => (sealing::ask_for_plans, Reveal),
        Reveal => (reveal, Calls),
        Calls => (traitors::ask_for_calls, Traitors),
        Traitors => (traitors::show_calls, Result),
        Result => (result::decide, LoserForces),
        LoserForces => (losses::loser, LoserCards),
        LoserCards => (cards::loser_discards, WinnerForces),
        WinnerForces => (losses::winner, WinnerCards),
        WinnerCards => (cards::forced_discards, WinnerKeeps),
        WinnerKeeps => (cards::ask_winner, Aftermath),
        Aftermath => (aftermath, Close),
        Close => (close, Close),
    }
}

/// Asks whatever has to be answered before a stage can run, and says whether there was anything.
fn is_held_up(e: &mut Engine, stage: BattleStage) -> bool {
    match stage {
        BattleStage::Reveal => sealing::recall_broken(e) || commitments::answer_afresh(e),
        BattleStage::Result if under_way(e).pauses_before_result => {
            under_way_mut(e).pauses_before_result = false;
            e.ask(under_way(e).sides[0].fighter, Question::BattleWindow);
            true
        }
        _ => false,
    }
}

/// The battle under way, for code that runs only during one.
#[inline]
pub(crate) fn under_way(p: &Public) -> &Battle {
    p.battle.as_ref().expect("a battle is under way")
}

#[inline]
fn under_way_mut(p: &mut Public) -> &mut Battle {
    p.battle.as_mut().expect("a battle is under way")
}

/// The battle under way, for a form, which is refused if there is none.
pub(crate) fn current<'a>(t: &'a Table, f: &mut Form) -> Result<&'a Battle, Halt> {
    let Some(battle) = &t.public.battle else { refuse!(f, Rule::GAME_NOT_NOW, "no battle is under way") };
    Ok(battle)
}

/// Changes the battle under way, if there is one.
pub(crate) fn update(e: &mut Engine, change: impl FnOnce(&mut Battle)) {
    if let Some(battle) = &mut e.battle {
        change(battle);
    }
}

/// Queues a step behind all that is left of the battle's present stage.
pub(crate) fn before_next_stage(e: &mut Engine, step: PowerStep) {
    if let Some(next_stage) = e.agenda.iter().rposition(|step| *step == Task::Battle.into()) {
        e.insert_step(next_stage + 1, step.into());
    }
}

/// Puts a fighter's side first, so that it wins a tie.
pub(crate) fn make_aggressor(e: &mut Engine, fighter: Faction) {
    update(e, |battle| battle.sides.sort_by_key(|side| side.fighter != fighter));
}

/// Whether a side won by calling a traitor, and so counts as having used nothing.
pub(crate) fn won_by_traitor(battle: &Battle, fighter: Faction) -> bool {
    battle.winner == Some(fighter) && battle.has_traitor()
}

/// Whether a side's leader counts as having fought. One whose side won by calling a traitor does only by a ruling.
pub(crate) fn has_used_its_leader(rules: &Ruleset, battle: &Battle, fighter: Faction) -> bool {
    !won_by_traitor(battle, fighter) || rules.rulings.traitor_plan_spent == TraitorPlanSpent::CardsKept
}

/// The companion that a power gives a faction's leaders. Whether it may join a given battle is asked separately.
pub(crate) fn companion(t: &Table, faction: Faction) -> Companion {
    t.peek(Companion { faction, dies_by: Rule::EXPLOSION_RESULT, leader: None }).value
}

fn open(e: &mut Engine) {
    // A side of two has yet to learn its fighter.
    if under_way(e).sides.iter().all(|side| side.members.len() == 1) {
        sealing::announce_missing_leaders(e);
    }
    e.announce(BattleBegan {});
    let watchers = e.table().peek(BATTLE_WATCHERS.of(e.card_holders())).seats;
    e.ask(watchers, Question::BattleWindow);
}

fn reveal(e: &mut Engine) {
    why_applied!(e, Rule::AFTER_BATTLE_REVEAL, "the plans are shown first");
    for fighter in under_way(e).fighters() {
        let view = e.view(fighter);
        let idle_card = view.secrets.sealed.plan.and_then(|plan| plan::idle_card(&view, under_way(e), &plan));
        under_way_mut(e).side_mut(fighter).idle_card = idle_card;
    }
    e.reveal_stand_in_with_plans();
    for fighter in under_way(e).fighters_in_order() {
        let plan = e.secrets(fighter).sealed.plan.take().unwrap_or_default();
        let battle_number = e.table().home_advantage(fighter, under_way(e).area);
        tell!(e, Rule::BATTLE_REVEAL, fighter, "{fighter} shows: {plan}");
        e.reveal_cards(None, Whereabouts::Hand(fighter), &plan.cards());
        let side = under_way_mut(e).side_mut(fighter);
        side.plan = plan;
        side.weapon = plan.weapon.and_then(Card::weapon);
        side.battle_number = battle_number;
        side.on_table = plan.cards();
    }
    e.dialers = under_way(e).fighters();
    e.announce(PlansRevealed {});
}

fn aftermath(e: &mut Engine) {
    cards::keep_the_rest(e);
    let Battle { area, winner, .. } = *under_way(e);
    for fighter in under_way(e).fighters_in_order() {
        if !has_used_its_leader(e.rules, under_way(e), fighter) {
            continue;
        }
        let plan = under_way(e).side(fighter).plan;
        for leader in [plan.disc(), plan.companion].into_iter().flatten() {
            if !e.dead.contains(leader) {
                e.fought.push((leader, area));
            }
        }
    }
    why_applied!(e, Rule::BATTLE_AFTER, "after-battle advantages follow the losses and discards");
    e.announce(BattleOver { winner });
}

fn close(e: &mut Engine) {
    if e.stand_in_at(under_way(e)).is_some() {
        e.reveal_stand_in_among(under_way(e).field);
    }
    clear_away(e);
}

/// Ends all that lasts only for the battle.
fn clear_away(e: &mut Engine) {
    e.battle = None;
    e.expire(Span::Battle);
    e.commitments.retain(|commitment| matches!(commitment.clause, Clause::Ships { .. }));
    for secrets in e.state.secrets.values_mut() {
        secrets.learned.foresight = None;
        secrets.learned.second_foresight = None;
        secrets.modules.traitors_shown.clear();
        secrets.learned.plan = None;
        secrets.learned.stand_in = None;
    }
    why_applied!(e, Rule::AFTER_BATTLE_CLEANUP, "the battle is over");
    e.observer().settle_bystanders();
}
