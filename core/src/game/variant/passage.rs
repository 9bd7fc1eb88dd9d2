//! The forces that a variant's effect takes from one place to another: which go, where they land, and what follows.

use crate::phases::arrival;
use crate::phases::shipment::{self, Shipment};
use crate::rules::prelude::*;

/// Where a faction's forces may be put and left, within storm, stronghold and ally limits.
pub(super) fn open_places(t: &Table, faction: Faction) -> Places {
    arrival::open_ground(t, faction) | (t.rules.world_places() - t.allys_worlds(faction))
}

/// A plain transfer of some forces to the Tanks.
pub(super) fn to_the_tanks(faction: Faction, from: Location, forces: Count) -> ForceTransfer {
    ForceTransfer { faction, from, to: Place::Tanks.into(), forces, by_sector: None, travel: None }
}

fn places(t: &Table, faction: Faction, at: Location) -> Places {
    if at.area() == Area::Reserves { t.rules.homes(faction) } else { at.places() }
}

/// As many of a passage's forces as are there. Those that the transfers in `taken` already move are not counted.
pub(super) fn leaving(t: &Table, passage: ForceTransfer, taken: &[Transfer]) -> Groups {
    let ForceTransfer { faction, from, forces, by_sector, travel, .. } = passage;
    let held_by_storm = if travel.is_some() { t.stormbound() } else { Places::EMPTY };
    let gone = taken.iter().filter(|it| it.faction == faction).map(|it| (it.from, it.forces)).collect();
    let there = t.groups(faction, places(t, faction, from) - held_by_storm).without(&gone);
    match (by_sector, forces) {
        (Some(picked), _) => {
            let sectors = from.area().places().iter().zip(picked);
            sectors.map(|(place, forces)| (place, forces.within(there.at(place)))).collect()
        }
        (None, Count::Number(count)) => there.take(there.total().first(count)),
        (None, Count::Typed(forces)) => there.take(forces),
    }
}

/// The transfers that take some forces where a passage goes, or the reason that they cannot go there.
pub(super) fn route(t: &Table, passage: ForceTransfer, groups: Groups, rule: Rule) -> Result<Vec<Transfer>, String> {
    let ForceTransfer { faction, to, travel, .. } = passage;
    let mut open = places(t, faction, to) & t.places_for(faction);
    ensure!(!open.meets(t.allys_worlds(faction)), "{faction} forces cannot go to its ally's world");
    if travel.is_some() {
        open = open & open_places(t, faction);
    }
    // In a territory of several sectors, prefer a sector clear of the storm, and one where the faction has forces.
    let sectors = [open & t.presence(faction) & t.clear(), open & t.clear(), open];
    let Some(place) = sectors.into_iter().find_map(Places::first) else {
        return Err(format!("the storm, other factions or its ally keep {faction} out of {to}"));
    };
    let mut transfers = match to.area() {
        Area::Reserves => t.homeward(faction, groups, rule),
        _ => groups.sent(faction, place, rule).collect(),
    };
    transfers.retain(|transfer| transfer.from != transfer.to && !transfer.forces.is_empty());
    Ok(transfers)
}

/// What follows the transfers of a passage, if it is a shipment or a move.
pub(super) fn arrival(passage: ForceTransfer, transfers: &[Transfer]) -> Option<Alteration> {
    let &Transfer { faction, from, to, .. } = transfers.first()?;
    let forces = transfers.iter().map(|transfer| transfer.forces).sum();
    Some(Alteration::Arrive { faction, from, to, forces, travel: passage.travel? })
}

/// Lets powers react to forces that have arrived.
pub(super) fn arrive(e: &mut Engine, faction: Faction, (from, to): (Place, Place), forces: Forces, travel: Travel) {
    let from = if e.rules.homes(faction).contains(from) { Area::Reserves } else { from.area() };
    match travel {
        Travel::Move if from == to.area() => {}
        Travel::Move => arrival::enter(e, faction, to, forces.total(), false),
        Travel::Shipment => {
            let off_planet = e.table().quiet().is_off_planet(faction, from, to);
            shipment::arrive(e, Shipment { faction, to, forces, entering: forces.total(), off_planet, stand_in: None });
        }
    }
}

/// Makes a passage now.
pub(super) fn make(e: &mut Engine, rule: Rule, passage: ForceTransfer) {
    let groups = leaving(&e.table(), passage, &[]);
    let transfers = match route(&e.table(), passage, groups, rule) {
        Ok(transfers) if transfers.is_empty() => {
            return why_not!(e, rule, "{} has no such forces in {}", passage.faction, passage.from.area());
        }
        Ok(transfers) => transfers,
        Err(why) => return tell!(e, rule, passage.faction, "{}", sentence(why)),
    };
    let arrival = arrival(passage, &transfers);
    e.transfer(transfers);
    reconsider_battles(e);
    if let Some(arrival) = arrival {
        e.then(Task::Homebrew { rule, work: Work::Make(arrival) });
    }
}

/// Takes forces out of the game.
pub(super) fn remove(e: &mut Engine, rule: Rule, faction: Faction, from: Location, forces: Count) {
    let groups = leaving(&e.table(), to_the_tanks(faction, from, forces), &[]);
    if groups.total().is_empty() {
        return why_not!(e, rule, "{faction} has no such forces in {}", from.area());
    }
    e.watch(None, &[], |observer| observer.remove(faction, groups, rule));
    reconsider_battles(e);
}

/// Forces or allies have changed, so whoever was to name a battle may have none. The next to have one is asked afresh.
pub(super) fn reconsider_battles(e: &mut Engine) {
    for step in &mut e.agenda {
        if let Step::Ask { question: Question::Fight, waiting } = step {
            *waiting = Factions::EMPTY;
        }
    }
}
