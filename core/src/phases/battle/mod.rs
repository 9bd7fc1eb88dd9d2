//! Battle: one stage at a time, from naming it to its aftermath.

pub(crate) mod arsenal;
pub(crate) mod cards;
pub(crate) mod choice;
pub(crate) mod commitments;
pub(crate) mod dialed;
pub(crate) mod losses;
pub(crate) mod plan;
pub(crate) mod result;
pub(crate) mod sealing;
pub(crate) mod stake;
pub(crate) mod traitors;

use crate::rules::prelude::*;

pub(super) fn run_stage(e: &mut Engine) {
    use BattleStage::*;
    let Some(battle) = e.battle else { return };
    let (run, next): (fn(&mut Engine, &Battle), _) = match battle.stage {
        Opening => (open, Plans),
        Plans => (sealing::ask_for_plans, Reveal),
        Reveal if sealing::recall_broken(e, &battle) || commitments::answer_afresh(e, &battle) => {
            return e.then(Task::Battle);
        }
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
        Close => return close(e, &battle),
    };
    update(e, |battle| battle.stage = next);
    run(e, &battle);
    e.then(Task::Battle);
}

/// Queues a step behind all that is left of the battle's present stage.
pub(crate) fn before_next_stage(e: &mut Engine, step: PowerStep) {
    if let Some(next_stage) = e.agenda.iter().rposition(|step| *step == Task::Battle.into()) {
        e.insert_step(next_stage + 1, step.into());
    }
}

/// Changes the battle under way.
pub(crate) fn update(e: &mut Engine, change: impl FnOnce(&mut Battle)) {
    e.battle.as_mut().map(change);
}

/// Puts a fighter's side first, so that it wins a tie.
pub(crate) fn make_aggressor(e: &mut Engine, fighter: Faction) {
    update(e, |battle| battle.sides.sort_by_key(|side| side.fighter != fighter));
}

/// The battle under way, for a form.
pub(crate) fn current<'a>(t: &'a Table, f: &mut Form) -> Result<&'a Battle, Halt> {
    let Some(battle) = &t.public.battle else { refuse!(f, Rule::GAME_NOT_NOW, "no battle is under way") };
    Ok(battle)
}

fn open(e: &mut Engine, battle: &Battle) {
    // A side of two has yet to learn its fighter.
    if battle.sides.iter().all(|side| side.members.len() == 1) {
        sealing::announce_missing_leaders(e);
    }
    e.announce(BattleBegan {});
    e.ask(e.card_holders(), Question::BattleWindow);
}

fn reveal(e: &mut Engine, battle: &Battle) {
    cite!(e, Rule::AFTER_BATTLE_REVEAL, "the plans are shown first");
    e.reveal_stand_in_with_plans(battle);
    for fighter in battle.sides.map(|side| side.fighter) {
        let plan = e.secrets(fighter).sealed.plan.take().unwrap_or_default();
        let battle_number = e.table().home_advantage(fighter, battle.area);
        tell!(e, Rule::BATTLE_REVEAL, fighter, "{fighter} shows: {plan}");
        e.reveal_cards(None, Whereabouts::Hand(fighter), &plan.cards());
        update(e, |battle| {
            let side = battle.side_mut(fighter);
            *side = Combatant {
                plan,
                weapon: plan.weapon.and_then(Card::weapon),
                battle_number,
                on_table: plan.cards(),
                ..*side
            };
        });
    }
    e.dialers = battle.fighters();
    e.announce(PlansRevealed {});
}

/// Whether a side won by calling a traitor, and so counts as having used nothing.
pub(crate) fn won_by_traitor(battle: &Battle, fighter: Faction) -> bool {
    battle.winner == Some(fighter) && battle.has_traitor()
}

fn aftermath(e: &mut Engine, battle: &Battle) {
    battle.sides.iter().for_each(|side| cards::keep(e, side.fighter, &side.on_table));
    for side in battle.sides.iter().filter(|side| !won_by_traitor(battle, side.fighter)) {
        let joined = side.plan.companion().map(|(leader, _)| leader);
        let living = [side.plan.disc(), joined].into_iter().flatten().filter(|leader| !e.dead.contains(*leader));
        let used: List<_, 2> = living.map(|leader| (leader, battle.area)).collect();
        e.fought.extend(used);
    }
    cite!(e, Rule::BATTLE_AFTER, "after-battle advantages follow the losses and discards");
    e.announce(BattleOver { winner: battle.winner });
}

fn close(e: &mut Engine, battle: &Battle) {
    if e.stand_in_at(battle).is_some() {
        e.reveal_stand_in_among(battle.field);
    }
    e.battle = None;
    e.expire(Span::Battle);
    e.commitments.retain(|commitment| matches!(commitment.clause, Clause::Ships { .. }));
    for secrets in e.state.secrets.values_mut() {
        (secrets.learned.foresight, secrets.learned.plan, secrets.learned.stand_in) = (None, None, None);
    }
    cite!(e, Rule::AFTER_BATTLE_CLEANUP, "the battle is over");
    e.observer().settle_bystanders();
}
