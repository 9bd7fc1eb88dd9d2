//! A shipment: its route, its fare and who is paid.

use super::{arrival, promises};
use crate::catalog::rulings::GarrisonDeparture;
use crate::rules::Origin;
use crate::rules::prelude::*;

/// Where the general rules let a faction ship from an origin.
fn routes(t: &Table, faction: Faction, from: Area, by_offer: bool) -> Routes {
    let foreign = t.rules.world_places() - t.rules.homes(faction);
    let to = match from {
        _ if by_offer => Places::EMPTY,
        Area::Reserves => t.arrakis() | foreign,
        Area::World(_) if t.rules.rulings.garrison_departure == GarrisonDeparture::Anyone => t.arrakis() | foreign,
        Area::World(_) => foreign,
        Area::Territory(_) | Area::Tanks => Places::EMPTY,
    };
    Routes { faction, from, by_offer, to }
}

pub(crate) fn destinations(t: &Table, faction: Faction, from: Area) -> Places {
    (t.peek(routes(t, faction, from, false)).to | t.peek(routes(t, faction, from, true)).to) - from.places()
}

/// The territories and garrisons that a faction can ship from.
pub(super) fn origins(t: &Table, faction: Faction) -> Set<Area> {
    let standing = t.seats[faction].forces.places() & (t.clear() | t.garrisons(faction));
    Area::holding(standing).filter(|from| !destinations(t, faction, from).is_empty())
}

/// The rule that opens a route by right, or else the one that keeps it shut.
fn route_by_right(t: &Table, faction: Faction, from: Area, to: Place) -> Result<Rule, Rule> {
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

pub(super) fn ship(v: &View, f: &mut Form) -> Quoted {
    let shipment = read(v, f)?;
    promises::check(v, f, Some((shipment.to, shipment.entering)))?;
    f.then(move |e| land(e, shipment))
}

/// A shipment found legal.
#[derive(Clone, Copy)]
pub(crate) struct Shipment {
    pub(crate) faction: Faction,
    pub(crate) to: Place,
    pub(crate) forces: Forces,
    /// The counters that arrive, a concealed token being one.
    pub(crate) entering: u8,
    pub(crate) off_planet: bool,
    /// The value of a No-Field, and whether it is revealed at once.
    pub(crate) no_field: Option<(u8, bool)>,
}

/// Reads and prices a shipment, leaving promises aside.
pub(super) fn read(v: &View, f: &mut Form) -> Result<Shipment, Halt> {
    let faction = v.seat;
    let origin = f.origin(v, true, || origins(v, faction))?;
    let from = origin.area;
    let to = read_destination(v, f, origin)?;
    let offered = v.peek(routes(v, faction, from, true)).to.contains(to);
    let by_right = route_by_right(&v.quiet(), faction, from, to);
    let advisors_leave = v.has_advisors_in(faction, from) && to.world().is_some();
    check!(f, !advisors_leave, Rule::HOMEWORLD_ADVISORS, "advisors cannot be sent to a world");
    if let (Err(rule), false) = (by_right, offered) {
        let departs = from.world().is_some() && to.piece().is_some();
        check!(f, !departs, Rule::HOMEWORLD_GARRISON_DEPARTURE, "a garrison is not reserves");
        let names_offer = f.action.get(Key::Offer) == Some(&Value::Flag(true));
        check!(f, !names_offer, Rule::HOMEWORLD_JUNCTION_ROUTE, "{faction} holds no offer for that route");
        refuse!(f, rule, "{faction} has no route from {from} to {}", to.area());
    }
    let no_field = read_no_field(v, f, from, to)?;
    let routes = by_right.ok().into_iter().chain(offered.then_some(Rule::HOMEWORLD_JUNCTION_ROUTE));
    let most = match f.has(Key::Forces) {
        true => Faction::FORCES,
        false => routes.map(|route| most_affordable(v, route, from, to)).max().unwrap_or(1),
    };
    let groups = read_forces(v, f, origin, to, no_field, most)?;
    let forces = groups.total();
    let concealed = u8::from(no_field.is_some_and(|(_, terms)| !terms.revealed_at_once));
    let count = if no_field.is_some() { 1 + forces.total() * concealed } else { forces.total() };

    let price = |route| v.peek(base_fare(v, faction, route, from, to, count)).spice;
    let offer = f.maybe_flag(Key::Offer, if offered { &[true, false] } else { &[] })?;
    if !offered {
        f.drop_key(Key::Offer);
    }
    require!(
        f,
        offered || offer != Some(true),
        Rule::HOMEWORLD_JUNCTION_ROUTE,
        "{faction} holds no offer for that route"
    );
    let by_offer =
        offer.unwrap_or(offered && by_right.ok().is_none_or(|it| price(Rule::HOMEWORLD_JUNCTION_ROUTE) < price(it)));
    let route = match if by_offer { Ok(Rule::HOMEWORLD_JUNCTION_ROUTE) } else { route_by_right(v, faction, from, to) } {
        Ok(route) => route,
        Err(rule) => refuse!(f, rule, "{faction} has no route from {from} to {} without the offer", to.area()),
    };
    f.draft.rule = route;
    let off_planet = charge(v, f, base_fare(v, faction, route, from, to, count))?;

    f.send(groups, to, route);
    f.draft.deed = Deed::Shipment { by: faction, route, off_planet };
    arrival::cite_side(v, faction, to);
    cite_route(v, from, to);
    let source = if groups.len() == 1 { groups.places().first().map_or(from, Place::area) } else { from };
    match no_field {
        None => does!(f, "ships {forces} from {source} to {to}"),
        Some((value, terms)) if terms.revealed_at_once => {
            does!(f, "ships {forces} to {to} under the No-Field of {value}")
        }
        Some((value, _)) => {
            let company = f.words(|| if forces.is_empty() { String::new() } else { format!(" and {forces}") });
            does!(f, "ships a No-Field (worth {value}){company} to {to}");
            f.secret(faction, format_args!("ships a No-Field{company} to {to}"));
            f.draft.no_field_to = Some(to);
        }
    }
    let no_field = no_field.map(|(value, terms)| (value, terms.revealed_at_once));
    f.checkpoint().map(|()| Shipment {
        faction,
        to,
        forces,
        entering: forces.total() + concealed,
        off_planet,
        no_field,
    })
}

fn read_destination(v: &View, f: &mut Form, origin: Origin) -> Result<Place, Halt> {
    let (faction, from) = (v.seat, origin.area);
    let unstormed = Access::by(Rule::SHIPMENT_STORM, faction, Places::all() - v.stormbound());
    let open = || v.peek(unstormed).to - arrival::closed_strongholds(v, faction) - v.allys_worlds(faction);
    let to = match f.given(Key::To, || destinations(v, faction, from) & open())? {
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
        (clear, _) => {
            check!(f, clear, Rule::SHIPMENT_STORM, "{to} is in the storm");
            check!(f, clear, Rule::STORM_BLOCK, "nothing ships into it");
        }
    }
    if from.territory().is_some()
        && !(origin.places & v.presence(faction)).meets(v.clear())
        && origin.places.meets(v.stormbound())
    {
        check!(f, false, Rule::GUILD_SHIP_LIMITS, "a shipment cannot start in the storm");
        refuse!(f, Rule::STORM_BLOCK, "nothing ships out of it");
    }
    arrival::check_capacity(v, f, to);
    arrival::check_access(v, f, Rule::SHIPMENT_RESERVES, to);
    Ok(to)
}

fn read_no_field(v: &View, f: &mut Form, from: Area, to: Place) -> Result<Option<(u8, Concealment)>, Halt> {
    let terms = Concealment { faction: v.seat, to, allowed: false, revealed_at_once: false, with_forces: false };
    let usable = |value: &u8| v.tokens.no_field.is_none() && v.tokens.last_no_field != Some(*value);
    let tokens = || NO_FIELDS.into_iter().filter(|it| from == Area::Reserves && v.peek(terms).allowed && usable(it));
    let candidates = || Candidates::Values(tokens().map(|value| Value::Number(value.into())).collect());
    let Some(value) = f.maybe_number(Key::NoField, candidates)? else { return Ok(None) };
    let (terms, rule) = (v.ask(terms).value, Rule::RICHESE_NO_FIELD_SHIP);
    check!(f, terms.allowed || to.world().is_none(), Rule::HOMEWORLD_NO_FIELD, "a No-Field goes only to Arrakis");
    let is_the_ally = v.ally(v.seat).is_some_and(|ally| v.rules.owner(rule) == Some(ally));
    check!(
        f,
        terms.allowed || !is_the_ally,
        Rule::RICHESE_ALLIANCE_NO_FIELD,
        "an ally needs consent, and to ship from off-planet"
    );
    require!(f, terms.allowed && from == Area::Reserves, rule, "{} cannot ship a No-Field from {from} to {to}", v.seat);
    let Some(value) = NO_FIELDS.into_iter().find(|token| u16::from(*token) == value) else {
        refuse!(f, rule, "a No-Field is worth 0, 3 or 5, not {value}");
    };
    require!(
        f,
        v.tokens.no_field.is_none(),
        Rule::RICHESE_NO_FIELD_LIMITS,
        "the No-Field on the board must be revealed first"
    );
    require!(f, usable(&value), Rule::RICHESE_NO_FIELD_LIMITS, "the {value} cannot be shipped twice running");
    Ok(Some((value, terms)))
}

fn read_forces(
    v: &View,
    f: &mut Form,
    origin: Origin,
    to: Place,
    no_field: Option<(u8, Concealment)>,
    most: u8,
) -> Result<Groups, Halt> {
    let usable = Places::all() - v.stormbound();
    let groups = match no_field {
        None => f.forces_at(v, origin, usable, 1..=most)?,
        Some((value, terms)) if terms.revealed_at_once => {
            let count = value.min(v.reserves(v.seat).total().total());
            if v.rules.homes(v.seat).len() == 1 {
                return f.forces_or_most(v.reserves(v.seat), count..=count);
            }
            return f.reserves(v, count..=count);
        }
        Some((_, terms)) => {
            let most = if terms.with_forces { Faction::FORCES } else { 0 };
            let beside = f
                .maybe_forces(Key::Forces, v.reserves(v.seat), 0..=most, Rule::RICHESE_NO_FIELD_SHIP)?
                .unwrap_or_default();
            check!(
                f,
                beside.total().total() <= most || !v.rules.has_homeworlds(),
                Rule::RICHESE_HIGH,
                "only while its world is high may forces come too"
            );
            check!(
                f,
                beside.total().total() <= most,
                Rule::RICHESE_NO_FIELD_SHIP,
                "no forces may come with the No-Field"
            );
            return Ok(beside);
        }
    };
    require!(f, !groups.total().is_empty(), Rule::SHIPMENT_RESERVES, "ship at least one force");
    require!(f, !groups.places().contains(to), Rule::HOMEWORLD_NO_OTHER_ROUTE, "those forces are already on {to}");
    Ok(groups)
}

/// The largest shipment worth trying, and at least 1 so that a refusal can name the price. Fares only rise with the count.
fn most_affordable(v: &View, route: Rule, from: Area, to: Place) -> u8 {
    let counts: [u8; Faction::FORCES as usize] = std::array::from_fn(|index| index as u8 + 1);
    let funds = v.spendable().saturating_add(v.secrets.promised);
    counts.partition_point(|count| v.peek(base_fare(v, v.seat, route, from, to, *count)).spice <= funds).max(1) as u8
}

/// What a faction would pay to ship so many from its reserves, by right.
pub(crate) fn fare_from_reserves(t: &Table, faction: Faction, to: Place, count: u8) -> Spice {
    let (Ok(route) | Err(route)) = route_by_right(&t.quiet(), faction, Area::Reserves, to);
    t.peek(base_fare(t, faction, route, Area::Reserves, to, count)).spice
}

fn rate(t: &Table, to: Place) -> Spice {
    match to.piece() {
        None => 1,
        Some(_) => t.rules.figure(if to.is_stronghold() { Figure::StrongholdFare } else { Figure::OtherFare }),
    }
}

fn base_fare(t: &Table, faction: Faction, route: Rule, from: Area, to: Place, count: u8) -> Fare {
    Fare { faction, route, from, to, count, spice: rate(t, to) * Spice::from(count), halved: false }
}

/// Writes the fare's payments, and returns whether the shipment is from off-planet.
fn charge(v: &View, f: &mut Form, fare: Fare) -> Result<bool, Halt> {
    let Fare { faction, route, from, to, count, spice, .. } = fare;
    let by_rule = if to.world().is_some() { route } else { Rule::SHIPMENT_PRICE };
    term!(v, by_rule, "{} at {} each: {spice}", Counted(count, "force"), rate(v, to));
    let spice = v.ask(fare).spice;
    let off_planet =
        v.ask(Journey { faction, from, to, off_planet: from.territory().is_none() || to.world().is_some() }).off_planet;
    let due = match (from, to) {
        (Area::Reserves, Place::Piece(_)) if off_planet => Rule::SHIPMENT_PRICE,
        (Area::World(_), _) | (_, Place::World(_)) => Rule::HOMEWORLD_FARE,
        _ if route == Rule::HOMEWORLD_JUNCTION_ROUTE => Rule::HOMEWORLD_FARE,
        _ => route,
    };
    let ally_pays = f.ally_pays(v, spice)?;
    f.afford(spice - ally_pays, Rule::SHIPMENT_PRICE);
    check!(
        f,
        by_rule == Rule::SHIPMENT_PRICE || spice - ally_pays <= v.spendable(),
        by_rule,
        "that route costs {spice}"
    );
    f.pay_all(v.settle(Bill { by_way_of: route, ally_pays, ..Bill::new("the shipment", due, faction, spice) }));
    Ok(off_planet)
}

fn cite_route(v: &View, from: Area, to: Place) {
    if v.rules.has_homeworlds() {
        cite!(v, Rule::HOMEWORLD_ATOMIC, "the shipment names its exact forces and sources");
    }
    match (from, to) {
        (_, Place::World(world)) => {
            cite!(v, Rule::HOMEWORLD_ARRIVAL, "an arrival on {world} is no entry, and brings no advisor");
            cite!(v, Rule::HOMEWORLD_LOCATION, "{world} has no sector");
            cite!(v, Rule::HOMEWORLD_NOT_STRONGHOLD, "{world} holds any number of factions");
        }
        (Area::Reserves, _) if v.rules.has_homeworlds() => {
            cite!(v, Rule::HOMEWORLD_SHIP_TO_ARRAKIS, "{} ships from its own world by the ordinary rules", v.seat);
        }
        _ => {}
    }
}

fn land(e: &mut Engine, shipment: Shipment) {
    let faction = shipment.faction;
    e.seats[faction].this_turn.shipped = true;
    match shipment.no_field {
        Some((value, true)) => e.tokens.last_no_field = Some(value),
        Some((value, false)) => e.secrets(faction).own.no_field = Some(value),
        None => {}
    }
    arrive(e, shipment);
}

/// Lets powers react to a shipment that has landed.
pub(crate) fn arrive(e: &mut Engine, Shipment { faction, to, forces, entering, off_planet, .. }: Shipment) {
    e.announce(Shipped { faction, to, forces, off_planet });
    arrival::enter(e, faction, to, entering, off_planet);
}
