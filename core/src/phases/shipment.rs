//! A shipment: which forces go where, and what follows their landing. Routes and fares have files of their own.

use super::allowance::Allowance;
use super::routes::{self, OpenRoutes};
use super::{arrival, fares, promises, separation};
use crate::catalog::rulings::RicheseHighFare;
use crate::rules::prelude::*;
use crate::rules::{Origin, ShippedStandIn};

pub(super) fn ship(v: &SeatView, f: &mut Form) -> Quoted {
    Allowance::SHIPMENTS.spend(v, f, |f| {
        let shipment = read(v, f)?;
        promises::check(v, f, Some((shipment.to, shipment.entering)))?;
        f.then(move |e| land(e, shipment))
    })
}

/// A shipment found legal.
#[derive(Clone, Copy)]
pub(crate) struct Shipment {
    pub(crate) faction: Faction,
    pub(crate) to: Place,
    pub(crate) forces: Forces,
    /// How many counters arrive. A concealed token counts as one.
    pub(crate) entering: u8,
    pub(crate) off_planet: bool,
    pub(crate) stand_in: Option<ShippedStandIn>,
}

/// Reads and prices a shipment, leaving promises aside.
pub(super) fn read(v: &SeatView, f: &mut Form) -> Result<Shipment, Halt> {
    let faction = v.seat;
    let origin = f.origin(v, true, || routes::origins(v, faction))?;
    let from = origin.area;
    let to = read_destination(v, f, origin)?;
    if v.has_bystanders_in(faction, from) {
        v.rules.bystanders().check_shipment(f, to);
    }
    let fewest = promises::fewest_worth_listing(v, f, to)?.max(1);
    let ways = OpenRoutes::find(v, f, from, to)?;
    let stand_in = v.rules.stand_in().read_shipped(v, f, from, to)?;
    let groups = match stand_in {
        Some(token) => v.rules.stand_in().read_forces(v, f, token)?,
        None => read_forces(v, f, origin, to, ways, fewest)?,
    };
    let forces = groups.total();
    let entering = forces.total() + u8::from(stand_in.is_some_and(|token| !token.revealed_at_once));
    // A stand-in is paid for as one force, whatever it turns out to be.
    let count = match stand_in {
        Some(token) if token.revealed_at_once => 1,
        Some(_) if v.rules.rulings.richese_high_fare == RicheseHighFare::ForcesOnly => forces.total().max(1),
        _ => entering,
    };

    check_size(v, f, from, to, count);
    let fare = |route| fares::base(v, faction, route, from, to, count);
    let route = ways.choose(v, f, |route| v.peek(fare(route)).spice)?;
    f.draft.rule = route;
    let off_planet = fares::charge(v, f, fare(route))?;
    let free = f.draft.payments.iter().all(|payment| payment.spice == 0);

    f.send(groups, to, route);
    f.draft.deed = Deed::Shipment { by: faction, route, off_planet, free };
    arrival::cite_side(v, faction, to);
    if v.is_listening() {
        cite_route(v, from, to);
    }
    match stand_in {
        None => does!(f, "ships {groups} to {to}"),
        Some(token) => v.rules.stand_in().draft_shipment(f, token, forces, to),
    }
    let unveiled = match stand_in.and_then(|token| token.twin) {
        Some(value) => send_unveiled(v, f, &groups, value, to),
        None => Forces::NONE,
    };
    f.checkpoint()?;
    Ok(Shipment { faction, to, forces: forces + unveiled, entering: entering + unveiled.total(), off_planet, stand_in })
}

/// Sends the forces of a second token that is revealed as it lands, as far as the reserves have any left.
#[cold]
fn send_unveiled(v: &SeatView, f: &mut Form, shipped: &Groups, value: u8, to: Place) -> Forces {
    let unveiled = v.reserves(v.seat).without(shipped).take(Forces::normals(value));
    f.send(unveiled, to, f.draft.rule);
    unveiled.total()
}

fn size(faction: Faction, to: Place) -> Quantity {
    SHIPMENT_SIZE.of(faction, Faction::FORCES).at(to.area())
}

fn check_size(v: &SeatView, f: &mut Form, from: Area, to: Place, count: u8) {
    let size = size(v.seat, to);
    if from == Area::Reserves
        && v.is_amended(&size)
        && let (false, Some(rule)) = v.decide(size, |size| size.count() >= count)
    {
        fault!(f, rule, "this shipment can bring at most {}", Counted(v.peek(size).count(), "force"));
    }
}

fn read_destination(v: &SeatView, f: &mut Form, origin: Origin) -> Result<Place, Halt> {
    let faction = v.seat;
    let from = origin.area;
    let mut unstormed = STORM_ACCESS.of(faction, Places::all() - v.stormbound());
    unstormed.from_reserves = from == Area::Reserves;
    let open = || v.peek(unstormed).to - arrival::closed_strongholds(v, faction) - v.allys_worlds(faction);
    let to = match f.given(Key::To, || routes::destinations(v, faction, from) & open())? {
        Place::Reserves => f.replace(Key::To, v.rules.home(faction)),
        to => to,
    };
    arrival::check_exists(v, f, to)?;
    require!(
        f,
        !from.places().contains(to) || from == Area::Reserves,
        Rule::SHIPMENT_ONE_WAY,
        "the forces are already in {from}"
    );
    match v.decide(unstormed, |access| access.to.contains(to)) {
        (true, Some(rule)) => term!(v, rule, "{faction} may ship into the storm"),
        (true, None) => {}
        (false, _) => {
            fault!(f, Rule::SHIPMENT_STORM, "{to} is in the storm");
            fault!(f, Rule::STORM_BLOCK, "nothing ships into it");
            f.deny(v, Denial::Storm(to));
        }
    }
    if from.territory().is_some()
        && !(origin.places & v.presence(faction)).meets(v.clear())
        && origin.places.meets(v.stormbound())
    {
        f.deny(v, Denial::ShipmentOutOfStorm);
        refuse!(f, Rule::STORM_BLOCK, "nothing ships out of it");
    }
    arrival::check_capacity(v, f, to);
    arrival::check_shipment_access(v, f, Rule::SHIPMENT_RESERVES, to);
    Ok(to)
}

fn read_forces(
    v: &SeatView,
    f: &mut Form,
    origin: Origin,
    to: Place,
    ways: OpenRoutes,
    fewest: u8,
) -> Result<Groups, Halt> {
    let most = if f.has(Key::Forces) {
        Faction::FORCES
    } else {
        ways.routes().fold(1, |most, route| most.max(fares::most_affordable(v, route, origin.area, to)))
    };
    let groups = f.forces_at(v, origin, Places::all() - v.stormbound(), fewest..=most)?;
    require!(f, !groups.total().is_empty(), Rule::SHIPMENT_RESERVES, "ship at least one force");
    require!(f, !groups.places().contains(to), Rule::HOMEWORLD_NO_OTHER_ROUTE, "those forces are already on {to}");
    Ok(groups)
}

#[cold]
fn cite_route(v: &SeatView, from: Area, to: Place) {
    if v.rules.has_homeworlds() {
        why_applied!(v, Rule::HOMEWORLD_ATOMIC, "the shipment names its exact forces and sources");
    }
    match (from, to) {
        (_, Place::World(world)) => {
            let follower = v.rules.bystanders().name();
            why_applied!(v, Rule::HOMEWORLD_ARRIVAL, "an arrival on {world} is no entry, and brings no {follower}");
            why_applied!(v, Rule::HOMEWORLD_LOCATION, "{world} has no sector");
            why_applied!(v, Rule::HOMEWORLD_NOT_STRONGHOLD, "{world} holds any number of factions");
        }
        (Area::Reserves, _) if v.rules.has_homeworlds() => {
            why_applied!(
                v,
                Rule::HOMEWORLD_SHIP_TO_ARRAKIS,
                "{} ships from its own world by the ordinary rules",
                v.seat
            );
        }
        _ => {}
    }
}

fn land(e: &mut Engine, shipment: Shipment) {
    let faction = shipment.faction;
    e.seats[faction].this_turn.shipped = true;
    if let Some(token) = shipment.stand_in {
        e.rules.stand_in().land(e, faction, token);
    }
    separation::note_shipment(e, shipment);
    arrive(e, shipment);
}

/// Lets powers react to a shipment that has landed.
pub(crate) fn arrive(e: &mut Engine, Shipment { faction, to, forces, entering, off_planet, .. }: Shipment) {
    e.announce(Shipped { faction, to, forces, off_planet });
    arrival::enter(e, faction, to, entering, off_planet);
}
