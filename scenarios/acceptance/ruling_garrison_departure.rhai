// A garrison may be shipped to Arrakis by the Guild alone or by anyone, or only the Guild and its ally may ship one.

// Harkonnen, Fremen and the Guild each have 3 forces on Caladan.
fn garrisons(option, more) {
    position(#{
        seats: ["harkonnen", "fremen", "guild", "atreides"],
        rulings: #{ garrison_departure: option },
        forces: #{ harkonnen: #{ caladan: 3 }, fremen: #{ caladan: 3 }, guild: #{ caladan: 3 } },
    } + more)
}

fn depart(to) {
    ship(#{ from: "caladan", to: to, forces: 3 })
}

test("guild_only: Harkonnen's garrison can only go on to another foreign world", || {
    let g = garrisons("guild_only", #{});
    assert_refused(g, "harkonnen", depart("carthag"), "homeworld.garrison_departure");
    g.act("harkonnen", depart("junction"));
    assert_eq(g.forces("harkonnen", "junction").total, 3);
});

test("anyone: Harkonnen's garrison may land, at 1 a force in a stronghold and 2 elsewhere", || {
    let g = garrisons("anyone", #{});
    assert_eq(g.quote("harkonnen", depart("red_chasm")).cost, 3 * 2);
    g.act("harkonnen", depart("carthag"));
    assert_eq(g.forces("harkonnen", "carthag").total, 3);
    assert_eq(g.seat("harkonnen").spice, 10 - 3);
});

test("under guild_only and anyone the Guild's garrison may land, at half price", || {
    for option in ["guild_only", "anyone"] {
        let g = garrisons(option, #{});
        g.act("guild", depart("carthag"));
        assert_eq(g.seat("guild").spice, 5 - 2);    // half of 3, rounded up
    }
});

test("guild_only: an alliance with the Guild does not open the route", || {
    let g = garrisons("guild_only", #{ alliances: [["harkonnen", "guild"]] });
    assert_refused(g, "harkonnen", depart("carthag"), "homeworld.garrison_departure");
});

test("anyone: Fremen pay like the rest, inside their own range or beyond it", || {
    let g = garrisons("anyone", #{});
    assert_eq(g.quote("fremen", depart("tueks_sietch")).cost, 3);
    g.act("fremen", depart("sietch_tabr"));
    assert_eq(g.seat("fremen").spice, 3 - 3);
});

test("anyone: the storm and a full stronghold still bar the landing, and there is no route home", || {
    let g = garrisons("anyone", #{
        storm: 10,
        forces: #{ harkonnen: #{ caladan: 3 }, fremen: #{ carthag: 1 }, guild: #{ carthag: 1 } },
    });
    assert_refused(g, "harkonnen", depart("arrakeen"), "shipment.storm");
    assert_refused(g, "harkonnen", depart("carthag"), "stronghold.limit");
    assert_refused(g, "harkonnen", depart("giedi_prime"), "homeworld.no_other_route");
});

test("guild_and_ally: another faction's garrison can go nowhere, though its reserves may still invade", || {
    let g = garrisons("guild_and_ally", #{});
    for to in ["carthag", "junction"] { assert_refused(g, "harkonnen", depart(to), "homeworld.garrison_departure"); }
    assert(g.quote("harkonnen", ship(#{ to: "junction", forces: 1 })).ok);
});

test("guild_and_ally: the Guild and its ally may ship a garrison to Arrakis or to another world", || {
    let g = garrisons("guild_and_ally", #{ alliances: [["harkonnen", "guild"]] });
    for to in ["carthag", "southern_hemisphere"] {
        assert_eq([g.quote("harkonnen", depart(to)).cost, g.quote("guild", depart(to)).cost], [3, 2]);
    }
    assert(!g.quote("harkonnen", depart("giedi_prime")).ok);
    g.act("harkonnen", depart("carthag"));
    assert_eq(g.forces("harkonnen", "carthag").total, 3);
});
