//! Spacing Guild: fares, routes and timing.

use crate::catalog::Faction::{Fremen, Guild};
use crate::catalog::rulings::{CrossShipPayee, GarrisonDeparture, GuildAllyWorldFare, GuildStop, HomeworldFare};
use crate::phases::{setup, shipping_order};
use crate::powers::{deploy, during, is_ally_of, may_play_special_karama};
use crate::rules::prelude::*;

/// Its two other kinds of shipment, which are one advantage.
const OWN_ROUTES: &[Rule] = &[Rule::GUILD_CROSS_SHIP, Rule::GUILD_SHIP_BACK];

pub(super) fn write(book: &mut Book) {
    book.advantage(Guild, Rule::GUILD_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Guild, Piece::TueksSietch5, Forces::normals(5)));

    book.lendable(Guild, Rule::GUILD_INCOME)
        .stoppable(Span::Use)
        .amends_with_users(FARE_PAYEE, |t, users, fare| {
            claim(t, users, fare);
        })
        .stopped_amends(FARE_PAYEE, |t, fare| fare.forfeit = claim(t, t.rules.users(Rule::GUILD_INCOME), fare));

    book.lendable(Guild, Rule::GUILD_HALF_PRICE)
        .stoppable(Span::Use)
        .ranked(Rank::SCALE)
        .amends_for_users(FARE, |_, fare| fare.halve());

    own_routes(book);
    allys_routes(book);

    book.lendable(Guild, Rule::GUILD_TIMING)
        .only_advanced()
        .stoppable(Span::Phase)
        .amends_with_users(FLOATING_TURN, |_, users, free| free.seats |= users);

    book.lendable_by(Guild, Rule::VICTORY_GUILD, &[Rule::VICTORY_GUILD, Rule::GUILD_VICTORY])
        .works(&[Rule::GUILD_VICTORY])
        .beyond_prediction()
        .amends_with_users(LAST_TURN_WINNERS, |t, users, end| {
            if end.seats.is_empty() {
                why_applied!(t, Rule::GUILD_VICTORY, "nobody else has won by the end");
                end.seats = users.iter().map(|user| t.alliance(user)).collect();
            }
        });

    book.lendable(Guild, Rule::GUILD_SPECIAL_KARAMA)
        .costs_a_karama()
        .amends_with_users(INTERRUPTERS, |t, users, window| {
            let is_able = |user| may_play_special_karama(t, user) && stoppable_shipper(window.deed, user).is_some();
            if !stops_in_advance(t) {
                window.seats |= users.filter(is_able);
            }
        })
        .usable(|t, seat| !stoppable_shippers(t, seat).is_empty(), stop_shipment)
        .ranked(Rank::LAST)
        .marked_amends(ROUTES, close_routes);
}

/// Has a fare paid to the first of `users` that does not pay it, unless it has a payee. Returns whether it is due to one.
fn claim(t: &Table, users: Factions, fare: &mut Payee) -> bool {
    let covered = match fare.under {
        Rule::SHIPMENT_PRICE => true,
        Rule::HOMEWORLD_FARE => t.rules.rulings.homeworld_fare == HomeworldFare::Guild,
        Rule::GUILD_ALLIANCE | Rule::GUILD_ALLIANCE_FREMEN => t.rules.rulings.cross_ship_payee == CrossShipPayee::Guild,
        _ => false,
    };
    let payee = (users - fare.buyer - fare.funder).first().filter(|_| covered);
    fare.payee = fare.payee.or(payee);
    payee.is_some()
}

/// Opens routes from a territory, or else from a garrison.
fn route(from_arrakis: bool, to: fn(&Table, Faction) -> Places) -> impl Fn(&Table, &mut Routes) {
    move |t, routes| {
        let origin_fits = if from_arrakis { routes.from.territory().is_some() } else { routes.from.world().is_some() };
        if origin_fits && !routes.by_offer {
            routes.to |= to(t, routes.faction);
        }
    }
}

fn own_routes(book: &mut Book) {
    book.lendable_by(Guild, Rule::GUILD_CROSS_SHIP, OWN_ROUTES)
        .stoppable(Span::Turn)
        .one_with(&[Rule::GUILD_SHIP_BACK])
        .amends_for_users(ROUTES, route(true, |t, _| t.arrakis()));

    book.lendable_by(Guild, Rule::GUILD_SHIP_BACK, OWN_ROUTES)
        .stoppable(Span::Turn)
        .one_with(&[Rule::GUILD_CROSS_SHIP])
        .amends_for_users(ROUTES, route(true, |t, user| t.rules.homes(user)))
        .amends_for_users(FARE, |_, fare| {
            if fare.route == Rule::GUILD_SHIP_BACK {
                fare.halve();
            }
        });

    book.lendable_by(Guild, Rule::GUILD_SHIP_LIMITS, OWN_ROUTES)
        .fixed()
        .remarks_on(FARE, |t, fare| {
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
            .serving(Guild, OWN_ROUTES)
            .amends_for_users(ROUTES, move |t, routes| {
                if !t.is_stopped(Rule::GUILD_CROSS_SHIP) {
                    open(t, routes);
                }
            })
            .amends_for_users(FARE, move |t, fare| {
                if fare.route == rule && crosses_by_advantage(t, fare) {
                    t.uses(Rule::GUILD_CROSS_SHIP);
                }
            });
    };
    world_route(Rule::HOMEWORLD_GUILD_LIFT, true, |t, user| t.rules.world_places() - t.rules.homes(user));
    world_route(Rule::HOMEWORLD_SHIP_HOME, false, |t, user| t.rules.homes(user));
    world_route(Rule::HOMEWORLD_GARRISON_DEPARTURE, false, |t, user| t.arrakis() | worlds_closed_to_others(t, user));
}

/// The worlds to which a garrison can ship on only by the Guild's advantages.
fn worlds_closed_to_others(t: &Table, faction: Faction) -> Places {
    match t.rules.rulings.garrison_departure {
        GarrisonDeparture::GuildAndAlly => t.rules.world_places() - t.rules.homes(faction),
        GarrisonDeparture::GuildOnly | GarrisonDeparture::Anyone => Places::EMPTY,
    }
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
    book.lendable(Guild, rule)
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
                Some((
                    ally,
                    Rule::SHIPMENT_RESERVES | Rule::HOMEWORLD_SHIPMENT | Rule::HOMEWORLD_GARRISON_DEPARTURE,
                )) => e.forget(rule, ally),
                Some((ally, _)) => e.note(rule, ally, Span::Phase),
                None => {}
            }
        })
        .stoppable(Span::Use)
        .stopped_amends(FARE, move |t, fare| {
            if t.marked(rule, fare.faction) && is_half_price_for_an_ally(t, fare) {
                fare.halve();
            }
        })
        .amends_with_users(ROUTES, |t, users, routes| {
            let may_leave = routes.from.territory().is_some()
                || routes.from.world().is_some()
                    && t.rules.rulings.garrison_departure == GarrisonDeparture::GuildAndAlly;
            if may_leave && is_ally_of(t, users, routes.faction) && !routes.by_offer {
                routes.to |= t.arrakis();
                if routes.from.world().is_some() {
                    routes.to |= worlds_closed_to_others(t, routes.faction);
                }
            }
        })
        .ranked(Rank::SCALE)
        .amends_with_users(FARE, |t, users, fare| {
            if is_ally_of(t, users, fare.faction) && is_half_price_for_an_ally(t, fare) {
                fare.halve();
            }
        });

    let fremen = book.catalog().playing_as(Fremen);
    let others = book.catalog().borrowers(Rule::FREMEN_SHIPMENT);
    book.lendable_by(Guild, Rule::GUILD_ALLIANCE_FREMEN, &[rule]).needs_either(fremen, others).amends_about(
        others | fremen,
        ROUTES,
        move |t, routes| {
            let from_reserves = routes.from == Area::Reserves && !routes.by_offer;
            if from_reserves && is_ally_of(t, t.rules.users(rule), routes.faction) && t.in_force(rule) {
                routes.to |= t.arrakis();
            }
        },
    );
}

fn is_half_price_for_an_ally(t: &Table, fare: &Fare) -> bool {
    if fare.from.world().is_some() || fare.to.world().is_some() {
        t.rules.rulings.guild_ally_world_fare == GuildAllyWorldFare::Half
            && fare.route != Rule::HOMEWORLD_JUNCTION_ROUTE
    } else {
        [Rule::SHIPMENT_RESERVES, Rule::GUILD_ALLIANCE, Rule::GUILD_ALLIANCE_FREMEN].contains(&fare.route)
    }
}

fn stops_in_advance(t: &Table) -> bool {
    t.rules.rulings.guild_stop == GuildStop::InAdvance
}

fn stoppable_shipper(deed: Deed, user: Faction) -> Option<Faction> {
    match deed {
        Deed::Shipment { by, route, off_planet: true, .. } if by != user && route != Rule::HOMEWORLD_JUNCTION_ROUTE => {
            Some(by)
        }
        _ => None,
    }
}

/// The factions whose shipments `user` could stop now.
fn stoppable_shippers(t: &Table, user: Faction) -> Factions {
    if !stops_in_advance(t) {
        t.declared_deed().and_then(|deed| stoppable_shipper(deed, user)).into()
    } else if during(t, Phase::Shipment) {
        (t.seated() - user).filter(|faction| shipping_order::is_still_to_ship(t, faction))
    } else {
        Factions::EMPTY
    }
}

/// Leaves a faction that was stopped in advance only the routes that are not from off-planet.
fn close_routes(t: &Table, routes: &mut Routes) {
    if t.marked(Rule::GUILD_SPECIAL_KARAMA, routes.faction) && !routes.by_offer {
        routes.to = routes.to.filter(|to| !t.quiet().is_off_planet(routes.faction, routes.from, to));
    }
}

fn stop_shipment(v: &SeatView, f: &mut Form) -> Quoted {
    let shipper: Faction = f.pick(Key::Faction, stoppable_shippers(v, v.seat))?;
    if stops_in_advance(v) {
        does!(f, "bars {shipper} from shipping from off-planet in this phase");
        return f.then(move |e| e.note(Rule::GUILD_SPECIAL_KARAMA, shipper, Span::Phase));
    }
    why_applied!(v, Rule::ENTRY_PREVENT, "a stopped shipment pays nothing");
    if v.rules.has_homeworlds() {
        why_applied!(v, Rule::HOMEWORLD_GUILD_STOP, "nothing has left its world");
    }
    does!(f, "stops the {shipper} shipment");
    f.then(|e| e.abandon_declared())
}
