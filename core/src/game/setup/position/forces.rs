//! The `forces` key: where every counter is.

use serde_json::Value as Json;

use super::{owner_of, seat};
use crate::rules::SetupKeys;
use crate::rules::prelude::*;
use crate::state::input::{Read, location, map, number};

type PlacedForces = Vec<(Place, Count)>;

pub(super) fn lay_out(e: &mut Engine, keys: &mut SetupKeys) {
    keys.entries("removed_forces", |_, name, json| remove(e, seat(e, name)?, Count::from_json(json)?));
    keys.entries("forces", |keys, name, places| {
        let faction = seat(e, name)?;
        let mut placed = PlacedForces::new();
        let mut whole = true;
        for (place, json) in map(places)?.iter().filter(|(_, json)| !json.is_null()) {
            let read = read_group(e, faction, place, json, &mut placed);
            whole &= keys.note(format_args!("forces.{name}.{place:.60}"), read).is_some();
        }
        if whole { place_all(e, faction, placed) } else { Ok(()) }
    });
}

/// Takes counters out of the game, while all are still in reserve.
fn remove(e: &mut Engine, faction: Faction, count: Count) -> Read {
    let reserves = e.table().reserves(faction);
    let forces = count.of(reserves.total(), e.rules.stars_are_plain(faction));
    ensure!(reserves.total().covers(forces), "{faction} has only {}", reserves.total());
    let seat = &mut e.seats[faction];
    for (place, taken) in reserves.take(forces).iter() {
        seat.forces.set(place, seat.forces.at(place) - taken);
    }
    seat.removed = forces;
    Ok(())
}

/// Refuses a stronghold that holds more than two factions. A faction that can share a territory with its ally is not
/// counted, since it stays there if the alliance ends.
pub(super) fn stronghold_limits(e: &Engine, keys: &mut SetupKeys) {
    // A variant can put forces anywhere.
    if e.rules.homebrew.is_some() {
        return;
    }
    for territory in Territory::holding(e.arrakis() & Place::ENCLOSED) {
        let occupants = e.occupants(territory.places());
        let is_crowded = (occupants - owner_of(e, Rule::ECAZ_OCCUPY).ok()).len() > 2;
        if is_crowded && occupants.iter().any(|faction| e.table().is_full(faction, territory.first_place())) {
            let holder = if territory.is_stronghold() { "a stronghold" } else { "it" };
            keys.fault(format_args!("forces: {occupants} all occupy {territory}, and {holder} holds two factions"));
        }
    }
}

fn read_group(e: &mut Engine, faction: Faction, name: &str, json: &Json, placed: &mut PlacedForces) -> Read {
    let place = location(name)?.exact()?;
    let mut fighters = json.clone();
    let bystanders = match fighters.as_object_mut().and_then(|map| map.remove(Presence::BYSTANDERS)) {
        Some(json) => number(&json, Faction::FORCES.into())? as u8,
        None => 0,
    };
    let mut count = Count::from_json(&fighters)?;
    let forces = count.of(Forces::NONE, false);
    if let Some(territory) = place.territory()
        && (bystanders > 0 || !forces.is_empty())
    {
        let has_others = placed.iter().any(|(at, _)| at.territory() == Some(territory));
        let others_stand_by = e.seats[faction].bystanders.contains(territory);
        if (bystanders > 0 && !forces.is_empty()) || (has_others && others_stand_by != (bystanders > 0)) {
            return Err(format!("all in {territory} are {}, or none is", Presence::BYSTANDERS));
        }
        e.seats[faction].bystanders.set(territory, bystanders > 0);
    }
    if bystanders > 0 {
        e.rules.bystanders().check_position(e, faction, place)?;
        count = Count::Number(bystanders);
    }
    let home = e.rules.home(faction);
    let elite_home = e.rules.elite_home(faction);
    let groups = match place {
        Place::Reserves if home == elite_home => vec![(home, count)],
        Place::Reserves => {
            vec![(home, Count::Number(forces.normal)), (elite_home, Count::Typed(Forces::elites(forces.elite)))]
        }
        _ if e.table().allys_worlds(faction).contains(place) && !forces.is_empty() => {
            return Err(format!("{faction} cannot be on its ally's world"));
        }
        _ if e.table().places_for(faction).contains(place) => vec![(place, count)],
        _ if forces.is_empty() && bystanders == 0 => Vec::new(),
        _ => return Err(e.rules.why_not_in_game(place.area())),
    };
    if let Some((twice, _)) = groups.iter().find(|(place, _)| placed.iter().any(|(at, _)| at == place)) {
        return Err(format!("{twice} is named twice"));
    }
    placed.extend(groups);
    Ok(())
}

/// Counters left unplaced stand at home or, if the position names that place, in the Tanks.
fn place_all(e: &mut Engine, faction: Faction, mut placed: PlacedForces) -> Read {
    let removed = e.seats[faction].removed;
    let (counters, elites) = (e.rules.forces(faction) - removed.total(), e.rules.elites(faction) - removed.elite);
    let home = e.rules.home(faction);
    let elite_home = e.rules.elite_home(faction);
    let named: Places = placed.iter().map(|(place, _)| *place).collect();
    let rest_goes = |home: Place, left: u8| {
        if !named.contains(home) {
            return Ok(home);
        }
        if named.contains(Place::Tanks) && left > 0 {
            return Err(format!("{home} and the Tanks are both named, which leaves {left} of its {counters} nowhere"));
        }
        Ok(Place::Tanks)
    };
    let stated = |placed: &PlacedForces| placed.iter().map(|(_, count)| count.of(Forces::NONE, false)).sum::<Forces>();
    let sum = stated(&placed);
    if sum.total() > counters {
        let who = if counters == Faction::FORCES { "a faction" } else { faction.name() };
        return Err(format!("{} forces are placed, and {who} has {counters}", sum.total()));
    }
    if sum.elite > elites {
        return Err(format!("{} are placed, and {faction} has {elites} in this game", Counted(sum.elite, "elite")));
    }
    if e.rules.stars_are_plain(faction) {
        let left = counters - sum.total();
        placed.push((rest_goes(home, left)?, Count::Number(left)));
        assign_stars(&mut placed, home, elites - sum.elite);
    }
    let all = Forces::new(counters - elites, elites);
    let sum = stated(&placed);
    if sum.normal > all.normal {
        return Err(format!(
            "{} normals are placed, and {faction} has {} (and {elites} elites)",
            sum.normal, all.normal
        ));
    }
    let left = all - sum;
    placed.push((rest_goes(home, left.normal)?, Count::Number(left.normal)));
    placed.push((rest_goes(elite_home, left.elite)?, Count::Typed(Forces::elites(left.elite))));
    let ledger = &mut e.seats[faction].forces;
    *ledger = Default::default();
    for (place, count) in placed {
        ledger.set(place, ledger.at(place) + count.of(Forces::NONE, false));
    }
    Ok(())
}

/// Puts the starred counters among the plain numbers: in the Tanks first, then at home, then on the board.
fn assign_stars(placed: &mut PlacedForces, home: Place, mut stars: u8) {
    placed.sort_by_key(|(place, _)| (*place != Place::Tanks, *place != home, *place));
    for (_, count) in placed {
        if let Count::Number(number) = *count {
            let elite = number.min(stars);
            stars -= elite;
            *count = Count::Typed(Forces::new(number - elite, elite));
        }
    }
}
