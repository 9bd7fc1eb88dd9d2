//! The forces that a battle kills. Each side's losses are one group; a joint destruction is one group for all.

use super::{current, dialed, sparing, under_way, update, won_by_traitor};
use crate::phases::casualties;
use crate::rules::prelude::*;

/// Adds transfers to the Tanks to what each side has lost.
pub(super) fn count(battle: &mut Battle, fallen: &[Transfer]) {
    for Transfer { faction, forces, .. } in fallen {
        match battle.sides.iter_mut().find(|side| side.members.contains(*faction)) {
            Some(side) if side.army == *faction => side.lost += *forces,
            Some(side) => side.ally_lost += forces.total(),
            None => {}
        }
    }
}

/// Kills forces as losses of this battle.
pub(crate) fn fall(e: &mut Engine, fallen: &[Transfer]) {
    update(e, |battle| count(battle, fallen));
    e.transfer(fallen.iter().copied());
}

/// Ends a form whose transfers are losses of this battle.
fn fall_as_chosen(f: &mut Form) -> Quoted {
    let fallen = f.draft.transfers.clone();
    f.then(move |e| update(e, |battle| count(battle, &fallen)))
}

pub(super) fn loser(e: &mut Engine) {
    let battle = under_way(e);
    if battle.explosion {
        return explosion(e);
    }
    let field = battle.field;
    let loser = battle.loser();
    let beaten: Factions =
        battle.sides.iter().filter(|side| Some(side.fighter) != battle.winner).map(|side| side.members).collect();
    let rule = if battle.has_traitor() { Rule::TRAITOR_LOSER } else { Rule::BATTLE_LOSSES };
    if let Some(world) = battle.area.world() {
        why_applied!(e, Rule::HOMEWORLD_LOSSES, "losses come from the forces on {world}");
        let order = if battle.winner.is_some() { Rule::HOMEWORLD_BATTLE_STEPS } else { Rule::OCCUPATION_SIMULTANEOUS };
        why_applied!(e, order, "{beaten} lose their forces, and then the worlds are observed");
    }
    if e.stand_in_at(battle).is_some_and(|owner| beaten.contains(owner)) {
        e.reveal_stand_in_among(field);
    }
    why_applied!(e, Rule::AFTER_BATTLE_LOSER, "the loser's forces die before its cards go");
    fall(e, &e.table().slaughter(beaten, field, rule));
    if let Some(loser) = loser {
        e.announce(BattleLost { loser });
    }
}

/// The native's forces on an exploding world, and how many of them die.
fn native_losses(t: &Table, world: World) -> (Forces, u8) {
    let battle = under_way(t);
    let native = world.native();
    let number =
        if battle.fighters().contains(native) { battle.side(native).battle_number } else { t.battle_number(world) };
    let there = t.forces(native, world.into());
    (there, number.min(there.total()))
}

fn garrison_losses(t: &Table, world: World) -> Vec<Transfer> {
    why_applied!(t, Rule::OCCUPATION_SIMULTANEOUS, "the garrisons and the native's loss are one group");
    t.slaughter(t.seated() - world.native(), Place::World(world).into(), Rule::HOMEWORLD_EXPLOSION).to_vec()
}

fn explosion(e: &mut Engine) {
    let area = under_way(e).area;
    let places = area.places();
    e.reveal_stand_in_among(places);
    if let Some(world) = area.world() {
        return explosion_on_world(e, world);
    }
    e.destroy_spice(places, Rule::EXPLOSION_RESULT);
    e.rules.bystanders().cite_losses(&e.table(), places);
    fall(e, &e.table().slaughter(e.seated(), places, Rule::EXPLOSION_RESULT));
    if let Some(territory) = area.territory() {
        e.announce(Razed { territory });
    }
}

fn explosion_on_world(e: &mut Engine, world: World) {
    let rule = Rule::HOMEWORLD_EXPLOSION;
    let native = world.native();
    let (there, count) = native_losses(&e.table(), world);
    term!(e, rule, "every garrison dies; the battle number caps the {native} loss, which is {count}");
    if casualties::has_choice(there, count) {
        e.ask(native, Question::Blast);
        return;
    }
    let mut fallen = garrison_losses(&e.table(), world);
    fallen.extend(Groups::one(world.into(), there.first(count)).sent(native, Place::Tanks, rule));
    fall(e, &fallen);
}

pub(in crate::phases) fn native_chooses(v: &SeatView, f: &mut Form) -> Quoted {
    let battle = current(v, f)?;
    let Some(world) = battle.area.world() else { refuse!(f, Rule::GAME_NOT_NOW, "the battle is not on a world") };
    let (there, count) = native_losses(v, world);
    let lost = f.forces(Groups::one(world.into(), there), count..=count)?;
    does!(f, "loses {} to the explosion", lost.total());
    f.draft.transfers.extend(garrison_losses(v, world));
    f.send(lost, Place::Tanks, Rule::HOMEWORLD_EXPLOSION);
    fall_as_chosen(f)
}

pub(super) fn winner(e: &mut Engine) {
    let battle = under_way(e);
    let Some(winner) = battle.winner.filter(|winner| !won_by_traitor(battle, *winner)) else { return };
    let side = battle.side(winner);
    let army = side.army;
    let groups = dialed::named(e, army).unwrap_or_else(|| e.groups(army, battle.field));
    let mut sets = dialed::sets(e, battle, side);
    let set = sets.next().unwrap_or(groups.total());
    why_applied!(e, Rule::AFTER_BATTLE_WINNER_LOSSES, "the winner's dialed forces die after the loser's");
    if army == winner && sparing::spares_any(&e.table(), winner) {
        dialed::ask_types(e, winner);
        e.then(Task::NameLosses(Rule::BATTLE_LOSSES));
    } else if sets.next().is_some() || groups.gives_choice(set) {
        e.ask(winner, Question::WinnerLosses);
    } else {
        why_applied!(e, Rule::HOMEWORLD_AUTOMATIC, "only {set} can make the dial, so nothing is asked");
        fall(e, &groups.take(set).sent(army, Place::Tanks, Rule::BATTLE_LOSSES).collect::<Vec<_>>());
    }
    e.announce(LossesTaken { winner });
}

pub(in crate::phases) fn winner_chooses(v: &SeatView, f: &mut Form) -> Quoted {
    let battle = current(v, f)?;
    let army = battle.side(v.seat).army;
    let lost = dialed::read(v, f, battle)?;
    if v.groups(army, battle.field).gives_choice(lost.total()) {
        why_applied!(v, Rule::COMBAT_SECTORS, "the losses are {lost}");
    }
    does!(f, "loses {}", lost.total());
    f.draft.transfers.extend(lost.sent(army, Place::Tanks, Rule::BATTLE_LOSSES));
    fall_as_chosen(f)
}
