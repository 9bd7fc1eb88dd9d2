// Each route to or from a world has its own price and payee, and every other direction is refused.

// Each seat has forces at home, on Arrakis and on a foreign world. Harkonnen is the Guild's ally.
let g = position(#{
    seats: ["atreides", "fremen", "harkonnen", "guild", "emperor"],
    forces: #{
        atreides: #{ arrakeen: 4, kaitain: 4 },
        fremen: #{ sietch_tabr: 4, kaitain: 4 },
        harkonnen: #{ carthag: 4, kaitain: 4 },
        guild: #{ tueks_sietch: 4, kaitain: 4 },
    },
    spice: #{ fremen: 10, guild: 10 },
    alliances: [["harkonnen", "guild"], ["atreides", "fremen"]],
});

fn three(from, to) {
    ship(#{ from: from, to: to, forces: 3 })
}

// Ships three forces in a copy of the game, and checks that they go and that only these purses change.
fn check(g, seat, shipment, from, to, route, changes) {
    let h = g.fork();
    assert_order(h.act(seat, shipment), [route]);
    assert_eq(h.forces(seat, from).total, g.forces(seat, from).total - 3);
    assert_eq(h.forces(seat, to).total, g.forces(seat, to).total + 3);
    assert(h.seat(seat).shipped, "it is the turn's one shipment");
    for purse in g.seats {
        assert_eq(h.seat(purse).spice - g.seat(purse).spice, changes.get(purse) ?? 0, `the spice of ${purse}`);
    }
}

fn route(g, seat, from, to, rule, changes) {
    check(g, seat, three(from, to), from, to, rule, changes);
}

fn with_help(g, seat, from, to, ally_pays, rule, changes) {
    check(g, seat, ship(#{ from: from, to: to, forces: 3, ally_pays: ally_pays }), from, to, rule, changes);
}

test("from one's own world to Arrakis the ordinary fare goes to the Guild, and the Fremen come free", || {
    route(g, "atreides", "caladan", "arrakeen", "shipment.reserves", #{ atreides: -3, guild: 3 });
    route(g, "atreides", "caladan", "polar_sink", "shipment.reserves", #{ atreides: -3 * 2, guild: 3 * 2 });
    route(g, "fremen", "southern_hemisphere", "sietch_tabr", "shipment.reserves", #{});
});

test("from one's own world or a garrison to a foreign world each force costs 1, paid to the bank", || {
    route(g, "atreides", "caladan", "junction", "homeworld.shipment", #{ atreides: -3 });
    route(g, "atreides", "kaitain", "giedi_prime", "homeworld.shipment", #{ atreides: -3 });
});

test("the Fremen pay to invade", || {
    route(g, "fremen", "southern_hemisphere", "kaitain", "homeworld.shipment", #{ fremen: -3 });
    route(g, "fremen", "kaitain", "junction", "homeworld.shipment", #{ fremen: -3 });

    let poor = position(#{ seats: ["fremen", "emperor"] });
    assert_refused(poor, "fremen", ship(#{ to: "kaitain", forces: 4 }), "shipment.price");
});

test("the Guild invades at half price, with the total rounded up once", || {
    route(g, "guild", "junction", "caladan", "homeworld.shipment", #{ guild: -2 });
    route(g, "guild", "kaitain", "caladan", "homeworld.shipment", #{ guild: -2 });
});

test("the Guild lifts forces from Arrakis to any world at half price", || {
    route(g, "guild", "tueks_sietch", "caladan", "homeworld.guild_lift", #{ guild: -2 });
    route(g, "guild", "tueks_sietch", "junction", "guild.ship_back", #{ guild: -2 });
});

test("the Guild ships a garrison home at half price", || {
    route(g, "guild", "kaitain", "junction", "homeworld.ship_home", #{ guild: -2 });
});

test("the Guild lands a garrison on Arrakis at half the ordinary fare", || {
    route(g, "guild", "kaitain", "arrakeen", "homeworld.garrison_departure", #{ guild: -2 });
    route(g, "guild", "kaitain", "polar_sink", "homeworld.garrison_departure", #{ guild: -3 });
});

test("a Junction offer opens any route, and its fare from a garrison goes to the bank", || {
    g.act("guild", power("junction.high", #{ faction: "atreides", price: "full" }));
    route(g, "atreides", "kaitain", "polar_sink", "homeworld.junction_route", #{ atreides: -3 * 2 });
});

test("an ally's share goes straight to the same payee, and is never more than the fare", || {
    with_help(g, "atreides", "caladan", "arrakeen", 2, "shipment.reserves", #{ atreides: -1, fremen: -2, guild: 3 });
    with_help(g, "atreides", "caladan", "junction", 2, "homeworld.shipment", #{ atreides: -1, fremen: -2 });
    with_help(g, "harkonnen", "kaitain", "caladan", 3, "homeworld.shipment", #{ guild: -3 });
    with_help(g, "guild", "tueks_sietch", "caladan", 1, "homeworld.guild_lift", #{ guild: -1, harkonnen: -1 });
    with_help(g, "guild", "kaitain", "junction", 2, "homeworld.ship_home", #{ harkonnen: -2 });
    with_help(g, "guild", "kaitain", "polar_sink", 1, "homeworld.garrison_departure", #{ guild: -2, harkonnen: -1 });
    assert_refused(g, "atreides", ship(#{ to: "junction", forces: 3, ally_pays: 4 }), "alliance.pay");
});

test("neither the Guild's alliance nor a Karama halves the fare to a world", || {
    route(g, "harkonnen", "giedi_prime", "carthag", "shipment.reserves", #{ harkonnen: -2, guild: 2 });
    route(g, "harkonnen", "giedi_prime", "caladan", "homeworld.shipment", #{ harkonnen: -3 });

    let h = position(#{ seats: ["atreides", "emperor"], hands: #{ atreides: ["karama"] } });
    h.act("atreides", play("karama"));
    assert_eq(h.quote("atreides", three("caladan", "arrakeen")).cost, 2);
    assert_eq(h.quote("atreides", three("caladan", "kaitain")).cost, 3);
});

test("every other direction is refused, to the Fremen and the Guild's ally too", || {
    let others = [
        ["atreides", "caladan", "arrakeen"],
        ["fremen", "southern_hemisphere", "sietch_tabr"],
        ["harkonnen", "giedi_prime", "carthag"],
    ];
    for row in others {
        let seat = row[0];
        let home = row[1];
        let ground = row[2];
        for way in [[ground, "kaitain"], [ground, home], ["kaitain", home], ["kaitain", ground], [home, home]] {
            assert_refused(g, seat, three(way[0], way[1]), "homeworld.no_other_route");
        }
    }
});

test("no move goes onto, off or between worlds, not even the Guild's", || {
    for way in [["tueks_sietch", "kaitain"], ["kaitain", "tueks_sietch"], ["junction", "kaitain"]] {
        assert_refused(g, "guild", move(#{ from: way[0], to: way[1], forces: 1 }), "homeworld.no_other_route");
    }
});

test("a shipment to a world is the faction's one shipment of the turn", || {
    g.act("atreides", three("caladan", "junction"));
    assert_refused(g, "atreides", three("caladan", "arrakeen"), "game.not_now");
});
