//! Traitor calls. Each side decides without knowing the other's choice.

use super::{current, under_way, under_way_mut};
use crate::rules::prelude::*;

/// Who may call against a side's opponent: its fighter, and anyone whom a power lets.
fn callers(fighter: Faction) -> Who {
    TRAITOR_CALLERS.of(fighter).about(fighter)
}

/// The side against which a seat would be calling: the one that faces it, or else its ally.
fn opponent_of(p: &Public, seat: Faction) -> Option<&Combatant> {
    let battle = under_way(p);
    let fighter = if battle.fighters().contains(seat) { seat } else { p.ally(seat)? };
    battle.fighters().contains(fighter).then(|| battle.against(fighter))
}

/// On a world only its native calls, and only in its own battle.
fn place_allows_call(battle: &Battle, seat: Faction) -> bool {
    battle.area.world().is_none_or(|world| world.native() == seat && battle.fighters().contains(seat))
}

fn call_forbidder(t: &Table, seat: Faction, against: Faction) -> Option<Rule> {
    t.quiet().forbidder(MAY_CALL_TRAITOR.of(seat).against(against))
}

/// Whether a fighter that held the Traitor card of the opposing leader could call it.
pub(super) fn may_call(t: &Table, fighter: Faction) -> bool {
    let battle = under_way(t);
    let opponent = battle.against(fighter);
    opponent.plan.leader.is_some()
        && t.quiet().who(callers(fighter)).contains(fighter)
        && place_allows_call(battle, fighter)
        && call_forbidder(t, fighter, opponent.fighter).is_none()
}

pub(super) fn ask_for_calls(e: &mut Engine) {
    why_applied!(e, Rule::BATTLE_LATE_CHOICES, "choices that cards leave until the reveal are made before any call");
    why_applied!(e, Rule::AFTER_BATTLE_TRAITORS, "traitors are called before the result");
    let battle = under_way(e);
    let mut asked = Factions::EMPTY;
    for fighter in battle.fighters() {
        if battle.against(fighter).plan.leader.is_some() {
            asked |= e.table().quiet().who(callers(fighter));
        }
    }
    e.ask(asked, Question::TraitorCall);
}

pub(in crate::phases) fn check_place(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    let battle = current(v, f)?;
    let Some(world) = battle.area.world() else { return Ok(()) };
    let rule = Rule::HOMEWORLD_TRAITOR;
    let native = world.native();
    require!(
        f,
        place_allows_call(battle, v.seat),
        rule,
        "on {world} only {native} may call a traitor, in its own battle"
    );
    why_applied!(v, rule, "{} is at home", v.seat);
    Ok(())
}

pub(in crate::phases) fn call(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = Rule::TRAITOR_CALL;
    check_place(v, f)?;
    let Some(&Combatant { fighter: against, plan: Plan { leader: Some(leader), .. }, .. }) = opponent_of(v, seat)
    else {
        refuse!(f, rule, "there is no leader for {seat} to call");
    };
    if let Some(forbidder) = call_forbidder(v, seat, against) {
        refuse!(f, forbidder, "{seat} cannot call {leader} a traitor");
    }
    require!(f, v.secrets.traitors.contains(leader), rule, "{seat} does not hold the Traitor card of {leader}");
    f.secret(seat, "has decided whether to call a traitor");
    does!(f, "will call {leader} a traitor");
    f.then(move |e| e.secrets(seat).sealed.calls_traitor = true)
}

pub(in crate::phases) fn decline(f: &mut Form) -> Quoted {
    f.secret(f.seat, "has decided whether to call a traitor");
    f.done()
}

pub(super) fn show_calls(e: &mut Engine) {
    for caller in e.storm_order() {
        if std::mem::take(&mut e.secrets(caller).sealed.calls_traitor) {
            show_call(e, caller);
        }
    }
    e.announce(CallsMade {});
}

fn show_call(e: &mut Engine, caller: Faction) {
    let Some(&Combatant { fighter: betrayed, plan: Plan { leader: Some(leader), .. }, .. }) = opponent_of(e, caller)
    else {
        return;
    };
    tell!(e, Rule::TRAITOR_CALL, caller, "{caller} reveals {leader} as a traitor");
    e.reveal_traitor(None, caller, leader);
    let fighter = under_way(e).against(betrayed).fighter;
    if caller != fighter {
        // The question is asked with the log listening only now, so that the power that allowed the call is cited.
        e.table().who(callers(fighter));
    }
    if leader == Leader::CheapHero {
        why_applied!(e, Rule::DECK_CHEAP_HERO_TRAITOR, "that card matches any Cheap Hero");
    }
    under_way_mut(e).side_mut(betrayed).betrayed_by = Some(caller);
}
