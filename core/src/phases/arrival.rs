//! What every arrival shares: where forces may land, which side they land on, and the entry that follows.

use crate::rules::prelude::*;

/// The strongholds that are closed to a faction. None is closed where it already has bystanders.
pub(crate) fn closed_strongholds(t: &Table, faction: Faction) -> Places {
    t.full_strongholds(faction).filter(|place| !t.has_bystanders_in(faction, place.area()))
}

/// Where on Arrakis a faction's forces may be put and left.
pub(crate) fn open_ground(t: &Table, faction: Faction) -> Places {
    t.clear() - closed_strongholds(t, faction) - t.allys_ground(faction)
}

/// Refuses a place that this game does not have.
pub(crate) fn check_exists(v: &SeatView, f: &mut Form, to: Place) -> Result<(), Halt> {
    if Place::MAP.contains(to) {
        return Ok(());
    }
    let is_second_home =
        to.world().is_some_and(|world| world.card().elites_only && v.rules.has_homeworlds() && v.plays(world.native()));
    check!(f, !is_second_home || v.rules.is_advanced(), Rule::HOMEWORLD_EMPEROR, "{to} belongs to the Advanced game");
    let rule = if to.world().is_some() { Rule::HOMEWORLD_MODULE } else { f.draft.rule };
    let exists = (v.places_for(f.seat) - Place::Tanks).contains(to);
    if !exists && Discovery::at(to).is_some() {
        f.deny(v, Denial::Unrevealed(to));
        return f.checkpoint();
    }
    require!(f, exists, rule, "forces cannot go to {to} in this game");
    Ok(())
}

#[inline]
pub(crate) fn check_capacity(v: &SeatView, f: &mut Form, to: Place) {
    let seat = v.seat;
    if v.is_full(seat, to) && !v.has_bystanders_in(seat, to.area()) {
        fault!(f, Rule::STRONGHOLD_LIMIT, "{} already occupy {}", v.occupants(to.area().places()) - seat, to.area());
        f.deny(v, Denial::Full(to));
    }
    check!(f, !v.allys_worlds(seat).contains(to), Rule::HOMEWORLD_ALLIANCE, "{to} is the world of {seat}'s ally");
}

pub(crate) fn check_ally(t: &Table, f: &mut Form, to: Place) {
    let seat = f.seat;
    let area = to.area();
    if t.allys_ground(seat).contains(to) {
        fault!(f, Rule::ALLIANCE_ENTRY, "{seat} may not end in {area}, where its ally is");
        t.rules.bystanders().explain_ally_refusal(t, f, area);
    }
}

/// Refuses a place that a power closes to the seat's move.
pub(crate) fn check_move_access(t: &Table, f: &mut Form, to: Place) {
    let (open, by) = t.decide(MOVE_ACCESS.of(f.seat, to.into()), |access| access.to.contains(to));
    check!(f, open, by.unwrap_or(Rule::MOVEMENT_GROUP), "{} may not move into {}", f.seat, to.area());
}

/// Refuses a place that a power closes to forces that come from off the board, under the rule `way`.
pub(crate) fn check_shipment_access(t: &Table, f: &mut Form, way: Rule, to: Place) {
    let mut access = SHIPMENT_ACCESS.of(f.seat, to.into());
    access.under = way;
    let (open, by) = t.decide(access, |access| access.to.contains(to));
    check!(f, open, by.unwrap_or(way), "{} may not ship into {}", f.seat, to.area());
}

/// Reads `to` for forces that are put somewhere on Arrakis to stay, within storm, capacity and ally limits.
pub(crate) fn landing(v: &SeatView, f: &mut Form, among: Places) -> Result<Place, Halt> {
    let to: Place = f.given(Key::To, || among & (open_ground(v, v.seat) | (Place::WORLDS - v.allys_worlds(v.seat))))?;
    check_exists(v, f, to)?;
    check!(f, among.contains(to) || to.world().is_none(), Rule::HOMEWORLD_NOT_TERRITORY, "{to} is no territory");
    check!(f, among.contains(to), f.draft.rule, "{to} is not one of the places that this allows");
    check!(f, !v.stormbound().contains(to), Rule::STORM_BLOCK, "{to} is in the storm");
    check_capacity(v, f, to);
    check_ally(v, f, to);
    f.checkpoint()?;
    Ok(to)
}

/// Notes which side a faction's forces arrive on.
pub(crate) fn cite_side(t: &Table, faction: Faction, to: Place) {
    if t.is_listening() {
        t.rules.bystanders().cite_arrival(t, faction, to);
    }
}

/// Records and announces that a group has entered a territory from outside it. Arriving on a world is not an entry.
pub(crate) fn enter(e: &mut Engine, faction: Faction, place: Place, count: u8, off_planet: bool) {
    let Some(territory) = place.territory() else { return };
    if count == 0 {
        return;
    }
    e.seats[faction].this_turn.entered.insert(territory);
    e.write(Rule::ENTRY_DEFINITION, None, || What::Entered { seat: faction, place, count });
    why_applied!(e, Rule::ENTRY_ARRIVE, "{faction} has paid and arrived in {territory}; reactions follow");
    let as_bystanders = e.has_bystanders_in(faction, place.area());
    e.announce(Entered { faction, place, count, as_bystanders, off_planet });
}
