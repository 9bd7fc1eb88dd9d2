//! The forces that a battle kills. Each side's losses are one group; a joint destruction is one group for all.

use super::{current, update, won_by_traitor};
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
    if e.no_field_in(battle).is_some_and(|owner| beaten.contains(owner)) {
        e.reveal_no_field_in(battle.field);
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
    e.reveal_no_field_in(places);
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
    casualties::cite_advisors(&e.table(), places);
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

/// Each set of forces that a side's dial could stand for.
fn dialed_sets(p: &Public, battle: &Battle, side: &Combatant) -> impl Iterator<Item = Forces> + Clone + use<> {
    let (Plan { worths, dial, spice, .. }, named) = (side.plan, side.dialed);
    worths
        .sets(p.forces_in(side.army, battle.field), dial, spice)
        .filter(move |set| named.is_none_or(|named| named == *set))
}

/// Reads forces that make exactly a side's dial.
fn read_dialed(v: &View, f: &mut Form, battle: &Battle) -> Result<Groups, Halt> {
    let side = battle.side(v.seat);
    let sets = dialed_sets(v, battle, side);
    let totals = sets.clone().map(Forces::total);
    let range = totals.clone().min().unwrap_or(0)..=totals.max().unwrap_or(0);
    f.count_as(v, side.army);
    let chosen = f.given_forces(Key::Forces, v.groups(side.army, battle.field), range, f.draft.rule)?;
    let rule = if v.rules.is_advanced() { Rule::COMBAT_LOSSES } else { Rule::BATTLE_LOSSES };
    let Plan { dial, spice, .. } = side.plan;
    let fits = sets.clone().any(|set| set == chosen.total());
    let legal = sets.map(|set| set.to_string());
    require!(
        f,
        fits,
        rule,
        "dial {dial} with {spice} spice is {}; not {}",
        legal.collect::<Vec<_>>().join(", or "),
        chosen.total()
    );
    cite!(v, rule, "{} make dial {dial}", chosen.total());
    Ok(chosen)
}

/// Has a side say which forces its dial stands for, if a card needs to know before the result.
pub(crate) fn ask_dialed(e: &mut Engine, fighter: Faction) {
    let Some(battle) = e.battle.filter(|battle| battle.side(fighter).dialed.is_none()) else { return };
    let mut sets = dialed_sets(e, &battle, battle.side(fighter));
    match (sets.next(), sets.next()) {
        (Some(_), Some(_)) => e.ask(fighter, Question::Dialed),
        (set, _) => set_dialed(e, fighter, set.unwrap_or_default()),
    }
}

fn set_dialed(e: &mut Engine, fighter: Faction, dialed: Forces) {
    let Some(battle) = e.battle else { return };
    let all: u8 = battle.side(fighter).members.iter().map(|member| e.forces_in(member, battle.field).total()).sum();
    update(e, |battle| {
        let side = battle.side_mut(fighter);
        (side.dialed, side.undialed) = (Some(dialed), all.saturating_sub(dialed.total() + side.added));
    });
}

pub(in crate::phases) fn name_dialed(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    let dialed = read_dialed(v, f, battle)?.total();
    does!(f, "says that its dial stands for {dialed}");
    f.then(move |e| set_dialed(e, seat, dialed))
}

pub(super) fn winner(e: &mut Engine, battle: &Battle) {
    let Some(winner) = battle.winner.filter(|winner| !won_by_traitor(battle, *winner)) else { return };
    let side = battle.side(winner);
    let (groups, mut sets) = (e.groups(side.army, battle.field), dialed_sets(e, battle, side));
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
    let (army, lost) = (battle.side(v.seat).army, read_dialed(v, f, battle)?);
    if v.groups(army, battle.field).gives_choice(lost.total()) {
        cite!(v, Rule::COMBAT_SECTORS, "the losses are {lost}");
    }
    does!(f, "loses {}", lost.total());
    f.draft.transfers.extend(lost.sent(army, Place::Tanks, Rule::BATTLE_LOSSES));
    fall_as_chosen(f)
}
