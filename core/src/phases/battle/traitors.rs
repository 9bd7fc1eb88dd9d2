//! Traitor calls. Each side decides without knowing the other's choice.

use super::{current, update};
use crate::rules::prelude::*;

/// Who may call against a side's opponent: its fighter, and anyone whom a power lets.
fn callers(fighter: Faction) -> Who {
    TRAITOR_CALLERS.of(fighter).about(fighter)
}

/// The side for which a seat would be calling.
fn calls_for<'a>(t: &Table, battle: &'a Battle, seat: Faction) -> Option<&'a Combatant> {
    battle
        .sides
        .iter()
        .find(|side| side.fighter == seat)
        .or_else(|| battle.sides.iter().find(|side| t.allied(side.fighter, seat)))
}

pub(super) fn ask_for_calls(e: &mut Engine, battle: &Battle) {
    cite!(e, Rule::BATTLE_LATE_CHOICES, "choices that cards leave until the reveal are made before any call");
    cite!(e, Rule::AFTER_BATTLE_TRAITORS, "traitors are called before the result");
    let facing_a_leader = battle.fighters().filter(|fighter| battle.against(fighter).plan.leader.is_some());
    let callers = facing_a_leader.iter().map(|fighter| e.table().quiet().who(callers(fighter)));
    e.ask(callers.collect::<Factions>(), Question::TraitorCall);
}

/// On a world only its native calls, and only in its own battle.
pub(in crate::phases) fn check_place(v: &View, f: &mut Form) -> Result<(), Halt> {
    let battle = current(v, f)?;
    if let Some(world) = battle.area.world() {
        let at_home = world.native() == v.seat && battle.fighters().contains(v.seat);
        require!(
            f,
            at_home,
            Rule::HOMEWORLD_TRAITOR,
            "on {world} only {} may call a traitor, in its own battle",
            world.native()
        );
        cite!(v, Rule::HOMEWORLD_TRAITOR, "{} is at home", v.seat);
    }
    Ok(())
}

pub(in crate::phases) fn call(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    check_place(v, f)?;
    let opponent = calls_for(v, battle, seat).map(|side| battle.against(side.fighter));
    let Some((against, leader)) = opponent.and_then(|side| Some((side.fighter, side.plan.leader?))) else {
        refuse!(f, Rule::TRAITOR_CALL, "there is no leader for {seat} to call");
    };
    if let Some(rule) = v.quiet().forbidder(MAY_CALL_TRAITOR.of(seat).against(against)) {
        refuse!(f, rule, "{seat} cannot call {leader} a traitor");
    }
    require!(
        f,
        v.secrets.traitors.contains(leader),
        Rule::TRAITOR_CALL,
        "{seat} does not hold the Traitor card of {leader}"
    );
    f.secret(seat, "has decided whether to call a traitor");
    does!(f, "will call {leader} a traitor");
    f.then(move |e| e.secrets(seat).sealed.calls_traitor = true)
}

pub(in crate::phases) fn decline(f: &mut Form) -> Quoted {
    f.secret(f.seat, "has decided whether to call a traitor");
    f.done()
}

pub(super) fn show_calls(e: &mut Engine, battle: &Battle) {
    for caller in e.storm_order() {
        let called = std::mem::take(&mut e.secrets(caller).sealed.calls_traitor);
        let Some(fighter) = calls_for(&e.table(), battle, caller).filter(|_| called).map(|side| side.fighter) else {
            continue;
        };
        let Combatant { fighter: betrayed, plan, .. } = *battle.against(fighter);
        let leader = plan.leader.unwrap_or_default();
        tell!(e, Rule::TRAITOR_CALL, caller, "{caller} reveals {leader} as a traitor");
        e.reveal_traitor(None, caller, leader);
        if caller != fighter {
            // Asked aloud only now, so that the power that let it is cited.
            e.table().who(callers(fighter));
        }
        if leader == Leader::CheapHero {
            cite!(e, Rule::DECK_CHEAP_HERO_TRAITOR, "that card matches any Cheap Hero");
        }
        update(e, |battle| battle.side_mut(betrayed).betrayed_by = Some(caller));
    }
    e.announce(CallsMade {});
}
