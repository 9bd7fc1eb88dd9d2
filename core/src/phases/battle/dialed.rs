//! Which forces a side has put into a battle: those that its dial stands for, and those that an ally adds beside them.
//!
//! Their owner says which they are, and in which sectors, only once a loss or a card needs to know. Each group that it
//! names is kept as two marks, a place and then its forces.

use super::{current, under_way, under_way_mut};
use crate::rules::prelude::*;

/// Each set of forces that a side's dial could stand for.
pub(crate) fn sets(p: &Public, battle: &Battle, side: &Combatant) -> impl Iterator<Item = Forces> + Clone + use<> {
    let Plan { worths, dial, spice, .. } = side.plan;
    let named = side.dialed.or(side.plan.forces);
    worths
        .sets(p.forces_in(side.army, battle.field), dial, spice)
        .filter(move |set| named.is_none_or(|named| named == *set))
}

/// How many of the forces that an ally has beside an army join its dial, and by which rule.
pub(super) fn added_by(t: &Table, ally: Faction, there: Forces) -> Answer<Quantity> {
    t.peek(FORCES_ADDED.of(ally, 0u8).with(there))
}

/// Reads forces that make exactly a side's dial.
pub(super) fn read(v: &SeatView, f: &mut Form, battle: &Battle) -> Result<Groups, Halt> {
    let side = battle.side(v.seat);
    let sets: Vec<Forces> = sets(v, battle, side).collect();
    let totals = sets.iter().map(|set| set.total());
    let range = totals.clone().min().unwrap_or(0)..=totals.max().unwrap_or(0);
    f.count_as(v, side.army);
    let chosen = f.given_forces(Key::Forces, v.groups(side.army, battle.field), range, f.draft.rule)?;
    let rule = if v.rules.is_advanced() { Rule::COMBAT_LOSSES } else { Rule::BATTLE_LOSSES };
    let Plan { dial, spice, .. } = side.plan;
    if !sets.contains(&chosen.total()) {
        refuse!(
            f,
            rule,
            "dial {dial} with {spice} spice is {}; not {}",
            alternatives(sets.into_iter()),
            chosen.total()
        );
    }
    why_applied!(v, rule, "{} make dial {dial}", chosen.total());
    Ok(chosen)
}

/// As "3 forces, or 1 + 1 elite".
pub(super) fn alternatives(sets: impl Iterator<Item = Forces>) -> String {
    sets.map(|set| set.to_string()).collect::<Vec<_>>().join(", or ")
}

/// Has a side say which types of force its dial stands for, if a card needs to know before the result.
pub(crate) fn ask_types(e: &mut Engine, fighter: Faction) {
    let Some(battle) = e.battle.as_ref().filter(|battle| battle.side(fighter).dialed.is_none()) else { return };
    let mut sets = sets(e, battle, battle.side(fighter));
    match (sets.next(), sets.next()) {
        (Some(_), Some(_)) => e.ask(fighter, Question::Dialed),
        (set, _) => set_types(e, fighter, set.unwrap_or_default()),
    }
}

/// Has a faction say in which sectors the forces that it has put in stand, if that is still open to choice.
pub(crate) fn ask_sectors(e: &mut Engine, faction: Faction, rule: Rule) {
    let Some(battle) = &e.battle else { return };
    let side = *battle.side(faction);
    if named(e, faction).is_some() || !e.groups(faction, battle.field).gives_choice(put_in(&side, faction)) {
        return;
    }
    if faction == side.army { e.ask(side.fighter, Question::Dialed) } else { e.ask(faction, Question::Added(rule)) }
}

fn put_in(side: &Combatant, faction: Faction) -> Forces {
    if faction == side.army { side.dialed.unwrap_or_default() } else { Forces::normals(side.added) }
}

/// The forces that a faction has put in, place by place, once its side's dial stands for known types.
pub(crate) fn groups(p: &Public, battle: &Battle, faction: Faction) -> Groups {
    let there = p.groups(faction, battle.field);
    let forces = put_in(battle.side(faction), faction);
    named(p, faction).unwrap_or_else(|| there.take(forces))
}

/// The groups that a faction has named, if it has and they are all still there.
pub(super) fn named(p: &Public, faction: Faction) -> Option<Groups> {
    let mut memos = p.memos(Rule::COMBAT_SECTORS, faction);
    let mut groups = Groups::default();
    while let (Some(Memo::Place(place)), Some(Memo::Forces(forces))) = (memos.next(), memos.next()) {
        if !p.forces(faction, place).covers(groups.at(place) + forces) {
            return None;
        }
        groups.add(place, forces);
    }
    (groups.len() > 0).then_some(groups)
}

fn mark_groups(e: &mut Engine, faction: Faction, groups: Groups) {
    for (place, forces) in groups.iter() {
        e.remember(Rule::COMBAT_SECTORS, faction, Span::Battle, Memo::Place(place));
        e.remember(Rule::COMBAT_SECTORS, faction, Span::Battle, Memo::Forces(forces));
    }
}

/// Notes which types a side's dial stands for, unless it has already said.
fn set_types(e: &mut Engine, fighter: Faction, dialed: Forces) {
    let battle = under_way(e);
    let all: u8 = battle.side(fighter).members.iter().map(|member| e.forces_in(member, battle.field).total()).sum();
    let side = under_way_mut(e).side_mut(fighter);
    if side.dialed.is_none() {
        side.dialed = Some(dialed);
        side.undialed = all.saturating_sub(dialed.total() + side.added);
    }
}

pub(in crate::phases) fn name_dialed(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let battle = current(v, f)?;
    let army = battle.side(seat).army;
    let dialed = read(v, f, battle)?;
    if v.groups(army, battle.field).gives_choice(dialed.total()) {
        why_applied!(v, Rule::COMBAT_SECTORS, "the dialed forces are {dialed}");
    }
    does!(f, "says that its dial stands for {}", dialed.total());
    f.then(move |e| {
        set_types(e, seat, dialed.total());
        mark_groups(e, army, dialed);
    })
}

pub(in crate::phases) fn name_added(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let battle = current(v, f)?;
    let count = battle.side(seat).added;
    let added = f.forces(v.groups(seat, battle.field), count..=count)?;
    why_applied!(v, Rule::COMBAT_SECTORS, "the added forces are {added}");
    does!(f, "says that the forces that it added are {added}");
    f.then(move |e| mark_groups(e, seat, added))
}
