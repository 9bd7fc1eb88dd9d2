//! Spacing Guild: fares, routes and timing.

use crate::catalog::Faction::{Fremen, Guild};
use crate::catalog::rulings::{GarrisonDeparture, HomeworldFare};
use crate::phases::setup;
use crate::powers::deploy;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.advantage(Guild, Rule::GUILD_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Guild, Piece::TueksSietch5, Forces::normals(5)));

    book.advantage(Guild, Rule::GUILD_INCOME)
        .stoppable(Span::Use)
        .amends(FARE_PAYEE, |t, fare| {
            claim(t, fare);
        })
        .stopped_amends(FARE_PAYEE, |t, fare| fare.forfeit = claim(t, fare));

    book.lendable(Guild, Rule::GUILD_HALF_PRICE)
        .stoppable(Span::Use)
        .ranked(Rank::SCALE)
        .amends_for_users(FARE, |_, fare| fare.halve());

    own_routes(book);
    allys_routes(book);

    book.advanced(Guild, Rule::GUILD_TIMING)
        .stoppable(Span::Phase)
        .amends(FLOATING_TURN, |_, free| free.seats.insert(Guild));

    book.advantage(Guild, Rule::VICTORY_GUILD).works(&[Rule::GUILD_VICTORY]).beyond_prediction().amends(
        LAST_TURN_WINNERS,
        |t, end| {
            if end.seats.is_empty() {
                why_applied!(t, Rule::GUILD_VICTORY, "nobody else has won by the end");
                end.seats = t.alliance(Guild);
            }
        },
    );

    book.special_karama(Guild, Rule::GUILD_SPECIAL_KARAMA)
        .amends(INTERRUPTERS, |t, window| {
            let able = crate::powers::may_play_special_karama(t, Guild);
            if able && stoppable_shipper(window.deed).is_some() {
                window.seats.insert(Guild);
            }
        })
        .usable(|t, _| t.declared_deed().and_then(stoppable_shipper).is_some(), stop_shipment);
}

/// Makes the Guild the payee of a fare that is due to it, unless the fare has one. Returns whether it is due.
fn claim(t: &Table, fare: &mut Payee) -> bool {
    let covered = match fare.under {
        Rule::SHIPMENT_PRICE => true,
        Rule::HOMEWORLD_FARE => t.rules.rulings.homeworld_fare == HomeworldFare::Guild,
        _ => false,
    };
    let due = covered && fare.buyer != Guild && fare.funder != Guild;
    if due && fare.payee.is_none() {
        fare.payee = Some(Guild);
    }
    due
}

/// Opens routes from a territory, or else from a garrison.
fn route(from_arrakis: bool, to: fn(&Table) -> Places) -> impl Fn(&Table, &mut Routes) {
    move |t, routes| {
        let origin_fits = if from_arrakis { routes.from.territory().is_some() } else { routes.from.world().is_some() };
        if origin_fits && !routes.by_offer {
            routes.to |= to(t);
        }
    }
}

fn own_routes(book: &mut Book) {
    book.advantage(Guild, Rule::GUILD_CROSS_SHIP)
        .stoppable(Span::Turn)
        .one_with(&[Rule::GUILD_SHIP_BACK])
        .amends_about(Guild, ROUTES, route(true, |t| t.arrakis()));

    book.advantage(Guild, Rule::GUILD_SHIP_BACK)
        .stoppable(Span::Turn)
        .one_with(&[Rule::GUILD_CROSS_SHIP])
        .amends_about(Guild, ROUTES, route(true, |t| t.rules.homes(Guild)))
        .amends_about(Guild, FARE, |_, fare| {
            if fare.route == Rule::GUILD_SHIP_BACK {
                fare.halve();
            }
        });

    book.advantage(Guild, Rule::GUILD_SHIP_LIMITS)
        .fixed()
        .amends(FARE, |t, fare| {
            if fare.from.territory().is_some() {
                why_applied!(t, Rule::GUILD_SHIP_LIMITS, "the forces leave {} from out of the storm", fare.from);
            }
        })
        .explains(|_, f, denial| {
            let rule = Rule::GUILD_SHIP_LIMITS;
            check!(f, denial != Denial::ShipmentOutOfStorm, rule, "a shipment cannot start in the storm");
        });

    // These carry the same advantage to and from the worlds, so they are used with it and stopped with it.
    let mut world_route = |rule, from_arrakis, to| {
        let open = route(from_arrakis, to);
        book.module(Module::Homeworlds, rule)
            .needs(Guild)
            .amends_about(Guild, ROUTES, move |t, routes| {
                if !t.is_stopped(Rule::GUILD_CROSS_SHIP) {
                    open(t, routes);
                }
            })
            .amends_about(Guild, FARE, move |t, fare| {
                if fare.route == rule && crosses_by_advantage(t, fare) {
                    t.uses(Rule::GUILD_CROSS_SHIP);
                }
            });
    };
    world_route(Rule::HOMEWORLD_GUILD_LIFT, true, |t| t.rules.world_places() - t.rules.homes(Guild));
    world_route(Rule::HOMEWORLD_SHIP_HOME, false, |t| t.rules.homes(Guild));
    world_route(Rule::HOMEWORLD_GARRISON_DEPARTURE, false, |t| t.arrakis());
}

/// Whether a shipment to or from a world is one that only the Guild can make.
fn crosses_by_advantage(t: &Table, fare: &Fare) -> bool {
    let is_open_to_all = fare.route == Rule::HOMEWORLD_GARRISON_DEPARTURE
        && t.rules.rulings.garrison_departure == GarrisonDeparture::Anyone;
    t.in_force(Rule::GUILD_CROSS_SHIP) && !is_open_to_all
}

fn allys_routes(book: &mut Book) {
    // A Karama on a cross-shipment stops the route, and leaves the discount.
    let rule = Rule::GUILD_ALLIANCE;
    book.advantage(Guild, rule)
        .on(move |e, Stopped { advantage }| {
            if advantage != rule {
                return;
            }
            let declared = e.agenda.iter().rev().find_map(|step| match step {
                Step::Ask { question: Question::Interrupt { deed: Deed::Shipment { by, route, .. }, .. }, .. } => {
                    Some((*by, *route))
                }
                _ => None,
            });
            match declared {
                Some((ally, Rule::SHIPMENT_RESERVES)) => e.forget(rule, ally),
                Some((ally, _)) => e.note(rule, ally, Span::Phase),
                None => {}
            }
        })
        .stoppable(Span::Use)
        .stopped_amends(FARE, move |t, fare| {
            if t.marked(rule, fare.faction) && fare.route == Rule::SHIPMENT_RESERVES {
                fare.halve();
            }
        })
        .amends(ROUTES, |t, routes| {
            if t.allied(Guild, routes.faction) && routes.from.territory().is_some() && !routes.by_offer {
                routes.to |= t.arrakis();
            }
        })
        .ranked(Rank::SCALE)
        .amends(FARE, |t, fare| {
            let ordinary = [Rule::SHIPMENT_RESERVES, Rule::GUILD_ALLIANCE, Rule::GUILD_ALLIANCE_FREMEN];
            if t.allied(Guild, fare.faction) && ordinary.contains(&fare.route) {
                fare.halve();
            }
        });

    let fremen = book.catalog().playing_as(Fremen);
    book.advantage(Guild, Rule::GUILD_ALLIANCE_FREMEN).needs(fremen).amends_about(fremen, ROUTES, move |t, routes| {
        let from_reserves = routes.from == Area::Reserves && !routes.by_offer;
        if from_reserves && t.allied(Guild, fremen) && t.in_force(Rule::GUILD_ALLIANCE) {
            routes.to |= t.arrakis();
        }
    });
}

fn stoppable_shipper(deed: Deed) -> Option<Faction> {
    match deed {
        Deed::Shipment { by, route, off_planet: true } if by != Guild && route != Rule::HOMEWORLD_JUNCTION_ROUTE => {
            Some(by)
        }
        _ => None,
    }
}

fn stop_shipment(v: &SeatView, f: &mut Form) -> Quoted {
    let shipper: Faction = f.pick(Key::Faction, v.declared_deed().and_then(stoppable_shipper))?;
    why_applied!(v, Rule::ENTRY_PREVENT, "a stopped shipment pays nothing");
    if v.rules.has_homeworlds() {
        why_applied!(v, Rule::HOMEWORLD_GUILD_STOP, "nothing has left its world");
    }
    does!(f, "stops the {shipper} shipment");
    f.then(|e| e.abandon_declared())
}
