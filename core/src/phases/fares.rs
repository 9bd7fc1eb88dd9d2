//! What a shipment costs, and who is paid.

use super::routes;
use crate::rules::prelude::*;

/// What each force costs to ship to a world, or back to reserves.
const WORLD_FARE: Spice = 1;

/// Whether a larger shipment might cost less than a smaller. No printed rule makes it so.
pub(super) fn may_fall(t: &Table, faction: Faction) -> bool {
    t.is_homebrewed(&base(t, faction, Rule::SHIPMENT_RESERVES, Area::Reserves, Place::Reserves, 1))
}

/// The largest shipment worth trying, and at least 1 so that a refusal can name the price.
pub(super) fn most_affordable(v: &SeatView, route: Rule, from: Area, to: Place) -> u8 {
    let funds = v.spendable().saturating_add(v.secrets.promised);
    let is_affordable = |count: u8| v.peek(base(v, v.seat, route, from, to, count)).spice <= funds;
    if may_fall(v, v.seat) {
        return (1..=Faction::FORCES).rfind(|count| is_affordable(*count)).unwrap_or(1);
    }
    // The search starts at what the usual rate allows, since the answer is seldom far from that.
    let at_usual_rate = funds.checked_div(rate(v, to)).unwrap_or(Spice::MAX).min(Faction::FORCES.into()) as u8;
    let mut most = if is_affordable(at_usual_rate.max(1)) { at_usual_rate } else { 0 };
    let mut too_many = if most < at_usual_rate { at_usual_rate } else { Faction::FORCES + 1 };
    let mut count = most + 1;
    while most + 1 < too_many {
        if is_affordable(count) {
            most = count;
        } else {
            too_many = count;
        }
        count = most.midpoint(too_many);
    }
    most.max(1)
}

/// What a faction would pay to ship `count` forces from its reserves, without using another faction's offer.
pub(crate) fn from_reserves(t: &Table, faction: Faction, to: Place, count: u8) -> Spice {
    between(t, faction, Area::Reserves, to, count)
}

/// The same, from anywhere.
pub(crate) fn between(t: &Table, faction: Faction, from: Area, to: Place, count: u8) -> Spice {
    let (Ok(route) | Err(route)) = routes::by_right(&t.quiet(), faction, from, to);
    t.peek(base(t, faction, route, from, to, count)).spice
}

/// What one force costs to ship to a place, by the general rules.
pub(crate) fn rate(t: &Table, to: Place) -> Spice {
    match to.piece() {
        None => WORLD_FARE,
        Some(_) => {
            t.rules.figure(if Place::ENCLOSED.contains(to) { Figure::StrongholdFare } else { Figure::OtherFare })
        }
    }
}

/// The fare by the general rules, for powers to amend.
pub(super) fn base(t: &Table, faction: Faction, route: Rule, from: Area, to: Place, count: u8) -> Fare {
    Fare { faction, route, from, to, count, spice: rate(t, to) * Spice::from(count), halved: false }
}

impl Table<'_> {
    /// Whether a shipment is from off-planet.
    #[inline]
    pub(crate) fn is_off_planet(&self, faction: Faction, from: Area, to: Place) -> bool {
        let off_planet = from.territory().is_none() || to.world().is_some();
        self.ask(Journey { faction, from, to, off_planet }).off_planet
    }
}

/// Writes the fare's payments, and returns whether the shipment is from off-planet.
pub(super) fn charge(v: &SeatView, f: &mut Form, fare: Fare) -> Result<bool, Halt> {
    let Fare { faction, route, from, to, count, spice, .. } = fare;
    let by_rule = if to.world().is_some() { route } else { Rule::SHIPMENT_PRICE };
    term!(v, by_rule, as Sum(spice), "{} at {} each", Counted(count, "force"), rate(v, to));
    let spice = v.ask(fare).spice;
    let off_planet = v.is_off_planet(faction, from, to);
    let due = match (from, to) {
        (Area::Reserves, Place::Piece(_)) if off_planet => Rule::SHIPMENT_PRICE,
        (Area::World(_), _) | (_, Place::World(_)) => Rule::HOMEWORLD_FARE,
        _ if route == routes::BY_OFFER => Rule::HOMEWORLD_FARE,
        _ => route,
    };
    let ally_pays = f.ally_pays(v, spice)?;
    f.afford(spice - ally_pays, Rule::SHIPMENT_PRICE);
    check!(f, by_rule == Rule::SHIPMENT_PRICE || f.can_afford(spice - ally_pays), by_rule, "that route costs {spice}");
    f.pay_all(v.settle(Bill { due, by_way_of: route, ally_pays, ..Bill::new(FARE_PAYEE, faction, spice) }));
    Ok(off_planet)
}
