//! What each faction has in each stronghold, and what it could send there.

use super::outlook::{self, FightingStrength};
use super::race::still_to_act;
use super::worth::{Price, PriceList};
use crate::phases::{fares, movement, routes};
use crate::rules::prelude::*;

/// One stronghold. Each strength counts leaders and cards, and is 0 for a faction that has or can send nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Front {
    pub(super) place: Place,
    pub(super) occupants: Factions,
    /// Whether the storm or a second faction keeps everyone else out for this turn.
    pub(super) is_closed: bool,
    pub(super) garrison: ByFaction<Price>,
    pub(super) by_ship: ByFaction<Price>,
    pub(super) by_move: ByFaction<Price>,
}

impl Front {
    /// Each stronghold of the game.
    pub(super) fn all(v: &PriceList, might: &ByFaction<FightingStrength>) -> Vec<Self> {
        let (strongholds, stormbound) = (v.strongholds() & v.arrakis(), v.stormbound());
        let mut fronts = Vec::with_capacity(strongholds.len());
        fronts.extend(strongholds.iter().map(|place| Self { place, ..Self::default() }));
        for faction in v.seated() {
            let (might, occupied) = (&might[faction], v.occupied_by(faction));
            let range = movement::range_of(v, faction, Forces::elites(1), Area::Reserves).min(3);
            let (landings, landing) = likely_landing(v, faction, might);
            for front in &mut fronts {
                let place = front.place;
                if occupied.contains(place) {
                    front.occupants.insert(faction);
                    front.garrison[faction] = might.total(outlook::army(v, faction, place.into()));
                }
                let near = place.piece().map_or(Places::EMPTY, |piece| piece.within(range));
                // A faction that cannot land in a stronghold may land beside it, and move in.
                let can_land = landings.contains(place) || landings.meets(near - place);
                front.by_ship[faction] = if can_land { landing } else { 0.0 };
                for start in occupied & (near - place) {
                    let left_behind = Forces::normals(start.is_stronghold().into());
                    let dial = might.dial(v.forces(faction, start) - left_behind.within(v.forces(faction, start)));
                    if dial > 0.0 {
                        front.by_move[faction] = front.by_move[faction].max(might.edge + v.weights.foe_march * dial);
                    }
                }
            }
        }
        for front in &mut fronts {
            front.is_closed = front.occupants.len() > 1 || stormbound.contains(front.place);
        }
        fronts
    }

    /// The strongest garrison among some factions, if any of them is there.
    pub(super) fn strongest(&self, factions: Factions) -> Option<Price> {
        (self.occupants & factions).iter().map(|faction| self.garrison[faction]).reduce(Price::max)
    }

    /// The strongest attack that any of some factions could make.
    pub(super) fn threat_of(&self, factions: Factions) -> Price {
        factions.iter().map(|faction| self.by_ship[faction].max(self.by_move[faction])).fold(0.0, Price::max)
    }
}

/// Where a faction can ship, and the strength that it could well land in a stronghold.
fn likely_landing(v: &PriceList, faction: Faction, might: &FightingStrength) -> (Places, Price) {
    let reserves = v.forces_in(faction, v.rules.homes(faction));
    // Routes and fares take long to ask for, and matter much only while the faction has yet to ship.
    let (landings, fare) =
        if still_to_act(v).contains(faction) { route_and_fare(v, faction) } else { (v.arrakis(), 1.0) };
    // Its last spice would rather pay a fare than stay at home.
    let budget = (v.weights.foe_fare * might.spice).max(1.0).min(might.spice);
    let count = if fare == 0.0 { reserves.total() } else { reserves.total().min((budget / fare) as u8) };
    let elites = count.min(reserves.elite);
    let left = might.with_spice(might.spice - fare * Price::from(count));
    (landings, if count == 0 { 0.0 } else { left.total(Forces::new(count - elites, elites)) })
}

/// Where a faction can ship, and what it pays for each force to a stronghold.
fn route_and_fare(t: &Table, faction: Faction) -> (Places, Price) {
    let landings = routes::destinations(t, faction, Area::Reserves) & t.arrakis();
    let to = (landings & t.strongholds()).first().or(landings.first());
    (landings, to.map_or(0.0, |to| 0.5 * Price::from(fares::from_reserves(t, faction, to, 2))))
}
