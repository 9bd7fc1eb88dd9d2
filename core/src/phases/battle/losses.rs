//! The forces that a battle kills. Each side's losses are one group; a joint destruction is one group for all.

use super::{current, dialed, update, won_by_traitor};
use crate::phases::casualties;
use crate::rules::prelude::*;

/// Adds transfers to the Tanks to what each side has lost.
fn count(e: &mut Engine, fallen: &[Transfer]) {
    update(e, |battle| {
        for Transfer { faction, forces, .. } in fallen {
            match battle.sides.iter_mut().find(|side| side.members.contains(*faction)) {
                Some(side) if side.army == *faction => side.lost += *forces,
                Some(side) => side.ally_lost += forces.total(),
                None => {}
            }
        }
    });
}

/// Kills forces as losses of this battle.
pub(crate) fn fall(e: &mut Engine, fallen: &[Transfer]) {
    count(e, fallen);
    e.transfer(fallen.iter().copied());
}

/// Ends a form whose transfers are losses of this battle.
fn fall_as_chosen(f: &mut Form) -> Quoted {
    let fallen = f.draft.transfers.clone();
    f.then(move |e| count(e, &fallen))
}

pub(super) fn loser(e: &mut Engine, battle: &Battle) {
    if battle.explosion {
        return explosion(e, battle);
    }
    let beaten: Factions =
        battle.sides.iter().filter(|side| Some(side.fighter) != battle.winner).map(|side| side.members).collect();
    let rule = if battle.has_traitor() { Rule::TRAITOR_LOSER } else { Rule::BATTLE_LOSSES };
    if let Some(world) = battle.area.world() {
        cite!(e, Rule::HOMEWORLD_LOSSES, "losses come from the forces on {world}");
        let order = if battle.winner.is_some() { Rule::HOMEWORLD_BATTLE_STEPS } else { Rule::OCCUPATION_SIMULTANEOUS };
        cite!(e, order, "{beaten} lose their forces, and then the worlds are observed");
    }
    if e.stand_in_at(battle).is_some_and(|owner| beaten.contains(owner)) {
        e.reveal_stand_in_among(battle.field);
    }
    cite!(e, Rule::AFTER_BATTLE_LOSER, "the loser's forces die before its cards go");
    fall(e, &e.table().slaughter(beaten, battle.field, rule));
    battle.loser().into_iter().for_each(|loser| e.announce(BattleLost { loser }));
}

/// The native's forces on an exploding world, and how many of them die.
fn blast(t: &Table, battle: &Battle, world: World) -> (Forces, u8) {
    let native = world.native();
    let number =
        if battle.fighters().contains(native) { battle.side(native).battle_number } else { t.battle_number(world) };
    let there = t.forces(native, world.into());
    (there, number.min(there.total()))
}

fn garrisons(t: &Table, world: World) -> Vec<Transfer> {
    cite!(t, Rule::OCCUPATION_SIMULTANEOUS, "the garrisons and the native's loss are one group");
    t.slaughter(t.seated() - world.native(), Place::World(world).into(), Rule::HOMEWORLD_EXPLOSION)
}

fn explosion(e: &mut Engine, battle: &Battle) {
    let places = battle.area.places();
    e.reveal_stand_in_among(places);
    if let Some(world) = battle.area.world() {
        let (there, count) = blast(&e.table(), battle, world);
        term!(
            e,
            Rule::HOMEWORLD_EXPLOSION,
            "every garrison dies; the battle number caps the {} loss, which is {count}",
            world.native()
        );
        if casualties::has_choice(there, count) {
            return e.ask(world.native(), Question::Blast);
        }
        let native =
            Groups::one(world.into(), there.first(count)).sent(world.native(), Place::Tanks, Rule::HOMEWORLD_EXPLOSION);
        return fall(e, &garrisons(&e.table(), world).into_iter().chain(native).collect::<Vec<_>>());
    }
    e.destroy_spice(places, Rule::EXPLOSION_RESULT);
    e.rules.bystanders().cite_losses(&e.table(), places);
    fall(e, &e.table().slaughter(e.seated(), places, Rule::EXPLOSION_RESULT));
    battle.area.territory().into_iter().for_each(|territory| e.announce(Razed { territory }));
}

pub(in crate::phases) fn native_chooses(v: &View, f: &mut Form) -> Quoted {
    let battle = current(v, f)?;
    let Some(world) = battle.area.world() else { refuse!(f, Rule::GAME_NOT_NOW, "the battle is not on a world") };
    let (there, count) = blast(v, battle, world);
    let lost = f.forces(Groups::one(world.into(), there), count..=count)?;
    does!(f, "loses {} to the explosion", lost.total());
    f.draft.transfers.extend(garrisons(v, world));
    f.send(lost, Place::Tanks, Rule::HOMEWORLD_EXPLOSION);
    fall_as_chosen(f)
}

pub(super) fn winner(e: &mut Engine, battle: &Battle) {
    let Some(winner) = battle.winner.filter(|winner| !won_by_traitor(battle, *winner)) else { return };
    let side = battle.side(winner);
    let groups = dialed::named(e, side.army).unwrap_or_else(|| e.groups(side.army, battle.field));
    let mut sets = dialed::sets(e, battle, side);
    cite!(e, Rule::AFTER_BATTLE_WINNER_LOSSES, "the winner's dialed forces die after the loser's");
    match (sets.next().unwrap_or(groups.total()), sets.next()) {
        (set, None) if !groups.gives_choice(set) => {
            cite!(e, Rule::HOMEWORLD_AUTOMATIC, "only {set} can make the dial, so nothing is asked");
            fall(e, &groups.take(set).sent(side.army, Place::Tanks, Rule::BATTLE_LOSSES).collect::<Vec<_>>());
        }
        _ => e.ask(winner, Question::WinnerLosses),
    }
    e.announce(LossesTaken { winner });
}

pub(in crate::phases) fn winner_chooses(v: &View, f: &mut Form) -> Quoted {
    let battle = current(v, f)?;
    let (army, lost) = (battle.side(v.seat).army, dialed::read(v, f, battle)?);
    if v.groups(army, battle.field).gives_choice(lost.total()) {
        cite!(v, Rule::COMBAT_SECTORS, "the losses are {lost}");
    }
    does!(f, "loses {}", lost.total());
    f.draft.transfers.extend(lost.sent(army, Place::Tanks, Rule::BATTLE_LOSSES));
    fall_as_chosen(f)
}
