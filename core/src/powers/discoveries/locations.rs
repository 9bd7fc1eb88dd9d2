//! A revealed location as a place: its free first entry, and who may ship there. The general rules do the rest, since
//! it lies inside its parent as the mobile stronghold does.

use super::{discovery_power, inside, revealed};
use crate::catalog::rulings::{FremenToLocations, LocationCapacity, LocationStorm};
use crate::phases::arrival;
use crate::phases::movement::MovingGroup;
use crate::powers::factions::richese::no_field::MAY_MOVE_NO_FIELD;
use crate::powers::first_step;
use crate::rules::prelude::*;

const ENTER: Rule = Rule::DISCOVERY_ENTER;
const SHIP: Rule = Rule::DISCOVERY_SHIP;
const IN_TURN: Stage = Stage::named("in_turn");

pub(super) fn write(book: &mut Book) {
    discovery_power(book, ENTER)
        .works(&[Rule::DISCOVERY_ENTER_ORDER])
        .ranked(Rank::SET)
        .during(Phase::Storm, |e, _: PhaseBegan| offer_entries(e))
        .runs(IN_TURN, |e, step| {
            if e.occupies(step.seat, parent_of(e, step.about.place)) {
                e.then(step.at(Stage::USE));
            }
        })
        .offers(Stage::USE, enter);

    // The Fremen's own advantage has by now narrowed their routes to the printed map around The Great Flat.
    discovery_power(book, SHIP)
        .ranked(Rank::SET)
        .amends(ROUTES, |t, routes| {
            let ships_free = t.rules.users(Rule::FREMEN_SHIPMENT).contains(routes.faction);
            if ships_free && routes.from == Area::Reserves && !routes.by_offer {
                routes.to |=
                    revealed(t).filter(|(_, site)| fremen_reach(t, *site)).map(|(token, _)| inside(token)).collect();
            }
        })
        .amends(FARE, |_, fare| {
            if fare.route == SHIP {
                fare.spice = 0;
            }
        });

    discovery_power(book, Rule::DISCOVERY_CAPACITY).fixed().ranked(Rank::SET).amends(FACTION_LIMIT, |t, limit| {
        let is_unlimited =
            |(token, _)| token != Discovery::JacurutuSietch && Area::holding(inside(token)).first() == limit.place;
        if t.rules.rulings.location_capacity == LocationCapacity::NoLimit && revealed(t).any(is_unlimited) {
            limit.number = CIRCLES as u16;
        }
    });

    discovery_power(book, Rule::DISCOVERY_LOCATION)
        .fixed()
        .on(|e, Entered { faction, place, .. }| cite_entry(e, faction, place))
        .on(|e, _: StormMoved| cite_storm(e))
        .explains(explain);
}

/// Adds the module's own rule where a general one refuses forces a way into a location.
fn explain(v: &SeatView, f: &mut Form, denial: Denial) {
    let is_a_location = |place| Discovery::at(place).is_some();
    match denial {
        Denial::Unrevealed(to) => match v.rules.modules.contains(Module::Discoveries) {
            true => fault!(f, Rule::DISCOVERY_LOCATION, "{to} has not been revealed"),
            false => fault!(f, Rule::DISCOVERY_MODULE, "{to} belongs to the Discoveries module, which is off"),
        },
        Denial::Full(to) if is_a_location(to) => {
            fault!(f, Rule::DISCOVERY_CAPACITY, "{to} holds two factions, as a stronghold does");
        }
        Denial::Storm(to) if is_a_location(to) && v.stormbound().contains(to) => {
            fault!(f, Rule::DISCOVERY_STORM, "the storm covers the way into {to}");
        }
        Denial::Route { to, by: Rule::FREMEN_SHIPMENT } if is_a_location(to) => {
            fault!(f, SHIP, "{to} is beyond the reach of a Fremen shipment");
        }
        _ => {}
    }
}

/// Puts a location on the board.
pub(super) fn open(e: &mut Engine, token: Discovery, site: DiscoverySite) {
    let Some(location) = token.location() else { return };
    e.set_door(location, site.piece());
    if e.rules.rulings.location_storm == LocationStorm::Open {
        e.tokens.open_in_storm.insert(location.territory());
    }
}

fn parent_of(p: &Public, location: Place) -> Area {
    p.around(location.into()).first().unwrap_or_default().area()
}

fn fremen_reach(t: &Table, site: DiscoverySite) -> bool {
    match t.rules.rulings.fremen_to_locations {
        FremenToLocations::ByDistance => site == DiscoverySite::PlasticBasin,
        FremenToLocations::WestAndMesa => matches!(site, DiscoverySite::FalseWallWest | DiscoverySite::PastyMesa),
        FremenToLocations::None => false,
    }
}

/// Reads a key that may name what the open prompt is about. If it names something else, its own prompt may yet come.
pub(super) fn check_named(f: &mut Form, key: Key, about: Area) -> Result<(), Halt> {
    if let Some(named) = f.has(key).then(|| f.given::<Area>(key, Set::default)).transpose()? {
        check!(f, named == about, f.draft.rule, "it is being asked about {about}");
        require!(f, named == about, Rule::GAME_NOT_NOW, "this is not the moment for {named}");
        f.drop_key(key);
    }
    Ok(())
}

fn offer_entries(e: &mut Engine) {
    for token in std::mem::take(&mut e.modules.new_locations) {
        why_applied!(e, Rule::DISCOVERY_ENTER_ORDER, "{token} may be entered in storm order, before the storm moves");
        for faction in e.storm_order() {
            e.then(first_step(ENTER, faction).at(IN_TURN).place(inside(token).first().unwrap_or_default()));
        }
    }
}

fn enter(v: &SeatView, f: &mut Form, PowerStep { seat, about, .. }: PowerStep) -> Quoted {
    let (to, parent) = (about.place, parent_of(v, about.place));
    check_named(f, Key::To, to.area())?;
    arrival::check_capacity(v, f, to);
    arrival::check_ally(v, f, to);
    let has_a_token = v.conceals_in(seat, parent.places());
    let with_token = f.flag(Key::NoField, has_a_token)?;
    if with_token {
        require!(f, has_a_token, ENTER, "{seat} has no No-Field in {parent}");
        if let Some(rule) = v.forbidder(MAY_MOVE_NO_FIELD.of(seat)) {
            refuse!(f, rule, "the No-Field cannot move");
        }
    }
    let there = v.groups(seat, parent.places());
    let forces = match with_token {
        true => f.maybe_forces(Key::Forces, there, 0..=Faction::FORCES, ENTER)?.unwrap_or_default(),
        false => f.forces(there, 1..=Faction::FORCES)?,
    };
    let count = forces.total().total() + u8::from(with_token);
    does!(
        f,
        "enters {to} from {parent} with {}",
        MovingGroup::new(v, forces, v.stand_in_of(seat).filter(|_| with_token))
    );
    f.send(forces, to, ENTER);
    f.draft.stand_in_to = with_token.then_some(to);
    f.then(move |e| arrival::enter(e, seat, to, count, false))
}

/// Notes for `why` what it means that forces have come into a location.
fn cite_entry(e: &Engine, faction: Faction, place: Place) {
    let Some((token, site)) = revealed(e).find(|(token, _)| inside(*token).contains(place)) else { return };
    why_applied!(e, Rule::DISCOVERY_LOCATION, "{token} is a territory of its own, apart from {site}");
    why_applied!(e, Rule::DISCOVERY_CAPACITY, "{token} has room for {faction}");
    why_applied!(e, Rule::DISCOVERY_FACTIONS, "the powers of {faction} treat {token} as any territory");
    match (e.phase, e.seats[faction].this_turn.moved) {
        (Phase::Shipment, true) => {
            why_applied!(e, Rule::DISCOVERY_MOVE, "the way into {token} is through {}", site.piece())
        }
        (Phase::Shipment, false) => {
            why_applied!(e, SHIP, "a shipment goes straight into {token}, as into a stronghold")
        }
        _ => why_applied!(e, Rule::DISCOVERY_OTHER_MODULES, "that was neither a move nor a shipment"),
    }
    if token == Discovery::JacurutuSietch {
        why_applied!(e, token.rule(), "{token} is a stronghold like any other");
    }
}

fn cite_storm(e: &Engine) {
    for (token, site) in revealed(e) {
        if !e.present_in(inside(token)).is_empty() {
            why_applied!(e, Rule::DISCOVERY_SHELTER, "no storm harms the forces in {token}");
        }
        if e.stormbound().contains(site.piece().into()) {
            why_applied!(e, Rule::DISCOVERY_STORM, "the storm covers the site of {token}");
        }
    }
}
