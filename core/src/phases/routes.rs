//! Where a faction may ship, and under which rule: by a right of its own, or by another faction's offer.

use crate::catalog::rulings::GarrisonDeparture;
use crate::rules::prelude::*;

/// The route of a shipment that goes by an offer.
pub(super) const BY_OFFER: Rule = Rule::HOMEWORLD_JUNCTION_ROUTE;

/// Where the general rules let a faction ship from an origin.
fn routes(t: &Table, faction: Faction, from: Area, by_offer: bool) -> Routes {
    let foreign = t.rules.world_places() - t.rules.homes(faction);
    let to = match from {
        _ if by_offer => Places::EMPTY,
        Area::Reserves => t.arrakis() | foreign,
        Area::World(_) => match t.rules.rulings.garrison_departure {
            GarrisonDeparture::GuildOnly => foreign,
            GarrisonDeparture::Anyone => t.arrakis() | foreign,
            GarrisonDeparture::GuildAndAlly => Places::EMPTY,
        },
        Area::Territory(_) | Area::Tanks => Places::EMPTY,
    };
    Routes { faction, from, by_offer, to }
}

/// Where an offer that a faction holds lets it ship from an origin.
fn offered(t: &Table, faction: Faction, from: Area) -> Places {
    t.peek(routes(t, faction, from, true)).to
}

pub(crate) fn destinations(t: &Table, faction: Faction, from: Area) -> Places {
    (t.peek(routes(t, faction, from, false)).to | offered(t, faction, from)) - from.places()
}

/// The territories and garrisons that a faction can ship from.
pub(crate) fn origins(t: &Table, faction: Faction) -> Set<Area> {
    let standing = t.seats[faction].forces.places() & (t.clear() | t.garrisons(faction));
    Area::holding(standing).filter(|from| !destinations(t, faction, from).is_empty())
}

/// The rule that opens a route by right, or else the one that keeps it shut.
pub(super) fn by_right(t: &Table, faction: Faction, from: Area, to: Place) -> Result<Rule, Rule> {
    let (open, by) = t.decide(routes(t, faction, from, false), |routes| routes.to.contains(to));
    let general = match (from, to) {
        (_, Place::World(_)) if open => Rule::HOMEWORLD_SHIPMENT,
        (Area::World(_), _) if open => Rule::HOMEWORLD_GARRISON_DEPARTURE,
        (Area::World(_), _) | (_, Place::World(_)) => Rule::HOMEWORLD_NO_OTHER_ROUTE,
        (Area::Reserves, _) => Rule::SHIPMENT_RESERVES,
        _ => Rule::SHIPMENT_ONE_WAY,
    };
    if open { Ok(by.unwrap_or(general)) } else { Err(by.unwrap_or(general)) }
}

/// The routes that are open to one shipment. There is at least one.
#[derive(Clone, Copy)]
pub(super) struct OpenRoutes {
    from: Area,
    to: Place,
    by_right: Option<Rule>,
    is_offered: bool,
}

impl OpenRoutes {
    /// Refuses the seat's shipment if no route is open to it.
    pub(super) fn find(v: &SeatView, f: &mut Form, from: Area, to: Place) -> Result<Self, Halt> {
        let faction = v.seat;
        let is_offered = offered(v, faction, from).contains(to);
        let by_right = by_right(&v.quiet(), faction, from, to);
        if !is_offered && let Err(rule) = by_right {
            let is_stranded = v.rules.rulings.garrison_departure == GarrisonDeparture::GuildAndAlly;
            let departs = from.world().is_some() && (to.piece().is_some() || is_stranded);
            check!(f, !departs, Rule::HOMEWORLD_GARRISON_DEPARTURE, "a garrison is not reserves");
            let names_offer = f.action.get(Key::Offer) == Some(&Value::Flag(true));
            check!(f, !names_offer, BY_OFFER, "{faction} holds no offer for that route");
            f.deny(v, Denial::Route { to, by: rule });
            refuse!(f, rule, "{faction} has no route from {from} to {}", to.area());
        }
        Ok(Self { from, to, by_right: by_right.ok(), is_offered })
    }

    pub(super) fn routes(self) -> impl Iterator<Item = Rule> {
        self.by_right.into_iter().chain(self.is_offered.then_some(BY_OFFER))
    }

    /// Reads `offer`, and gives the route. Without that key, an offer is used if it is the only way or the cheaper.
    pub(super) fn choose(self, v: &SeatView, f: &mut Form, price: impl Fn(Rule) -> Spice) -> Result<Rule, Halt> {
        let Self { from, to, is_offered, .. } = self;
        let named = f.maybe_flag(Key::Offer, if is_offered { &[true, false] } else { &[] })?;
        if !is_offered {
            f.drop_key(Key::Offer);
            require!(f, named != Some(true), BY_OFFER, "{} holds no offer for that route", v.seat);
        }
        let offer_is_best = is_offered && self.by_right.is_none_or(|route| price(BY_OFFER) < price(route));
        if named.unwrap_or(offer_is_best) {
            return Ok(BY_OFFER);
        }
        // The question is asked again so that a power that opens the route counts as used. The usual route needs none.
        if self.by_right == Some(Rule::SHIPMENT_RESERVES) {
            return Ok(Rule::SHIPMENT_RESERVES);
        }
        match by_right(v, v.seat, from, to) {
            Ok(route) => Ok(route),
            Err(rule) => refuse!(f, rule, "{} has no route from {from} to {} without the offer", v.seat, to.area()),
        }
    }
}
