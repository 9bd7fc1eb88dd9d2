// A world has no sector and no neighbour, so nothing that travels over Arrakis reaches it; Heighliners still fires.

// Natives and invaders on two worlds, one of them the Fremen's, and Fremen in a city and in the desert.
fn table(extra) {
    position(#{
        seats: ["fremen", "harkonnen"],
        forces: #{
            fremen: #{ arrakeen: 3, the_great_flat: 3, giedi_prime: 2 },
            harkonnen: #{ the_great_flat: 3, southern_hemisphere: 2 },
        },
    } + extra)
}

fn on_worlds(g) {
    let counts = [];
    for world in ["southern_hemisphere", "giedi_prime"] {
        counts += [g.forces("fremen", world).total, g.forces("harkonnen", world).total];
    }
    counts
}

const UNTOUCHED = [12, 2, 2, 15];

test("no sector of the storm harms a world", || {
    // Between them the two storms sweep all 18 sectors.
    for storm in [1, 10] {
        let g = table(#{ phase: "storm", storm: storm, next_storm: 9 });
        g.skip_to("spice_blow");
        assert_eq(g.forces("harkonnen", "the_great_flat").total, if storm == 10 { 0 } else { 3 });
        assert_eq(on_worlds(g), UNTOUCHED);
    }
});

test("no sector of the storm blocks a shipment between worlds", || {
    for storm in 1..=18 {
        let g = position(#{ seats: ["harkonnen", "fremen"], storm: storm });
        assert(g.quote("harkonnen", ship(#{ to: "southern_hemisphere", forces: 1 })).ok, `sector ${storm}`);
    }
});

test("a world has no sector to name", || {
    assert_error(|| ship(#{ to: "giedi_prime:1", forces: 1 }), "unknown place");
});

test("a worm devours nothing on a world, cannot be called there, and cannot be ridden there", || {
    let g = table(#{ mode: "advanced", phase: "spice_blow", hands: #{ fremen: ["karama"] } });
    let worm = "fremen.special_karama";
    assert_refused(g, "fremen", power(worm, #{ to: "southern_hemisphere" }), worm);
    g.act("fremen", power(worm, #{ to: "the_great_flat" }));
    assert_eq(g.forces("harkonnen", "the_great_flat").total, 0);

    for world in ["southern_hemisphere", "giedi_prime"] {
        assert_refused(g, "fremen", power("fremen.worm_ride", #{ to: world, forces: 3 }), "fremen.worm_ride");
    }
    g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 3 }));
    assert_eq(on_worlds(g), UNTOUCHED);
});

test("neither ornithopters nor the Fremen's range lead onto or off a world", || {
    let g = table(#{});
    assert(g.quote("fremen", move(#{ from: "arrakeen", to: "carthag", forces: 1 })).ok);
    for world in ["southern_hemisphere", "giedi_prime"] {
        for way in [["arrakeen", world], [world, "the_great_flat"]] {
            assert_refused(g, "fremen", move(#{ from: way[0], to: way[1], forces: 1 }), "homeworld.not_territory");
        }
    }
});

test("the Fremen's free shipment stops at Arrakis, and brings no garrison there", || {
    let g = table(#{});
    assert_eq(g.quote("fremen", ship(#{ to: "giedi_prime", forces: 2 })).cost, 2);
    let landing = ship(#{ from: "giedi_prime", to: "the_great_flat", forces: 1 });
    assert_refused(g, "fremen", landing, "homeworld.garrison_departure");
});

test("Hajr's move leads neither onto nor off a world", || {
    let g = table(#{ hands: #{ fremen: ["hajr"] } });
    g.act("fremen", move(#{ from: "arrakeen", to: "polar_sink", forces: 1 }));
    for way in [["polar_sink", "southern_hemisphere"], ["giedi_prime", "polar_sink"]] {
        assert_refused(g, "fremen", play("hajr", #{ from: way[0], to: way[1], forces: 1 }), "homeworld.not_territory");
    }
    g.act("fremen", play("hajr", #{ from: "polar_sink", to: "carthag", forces: 1 }));
    assert_eq(on_worlds(g), UNTOUCHED);
});

test("the Ornithopter card leads neither onto nor off a world", || {
    let g = position(#{
        seats: ["richese", "harkonnen"],
        forces: #{ richese: #{ polar_sink: 2, giedi_prime: 2 } },
        hands: #{ richese: ["ornithopter"] },
    });
    g.act("richese", play("ornithopter", #{ choice: "far" }));
    for way in [["polar_sink", "giedi_prime"], ["giedi_prime", "polar_sink"]] {
        assert_refused(g, "richese", move(#{ from: way[0], to: way[1], forces: 1 }), "homeworld.not_territory");
    }
});

test("the mobile stronghold cannot go to a world, and nobody walks from it onto one", || {
    let setup = #{ seats: ["ixians", "harkonnen"], forces: #{ ixians: #{ hidden_mobile_stronghold: 3 } } };
    let g = position(setup + #{ phase: "storm" });
    assert(g.quote("ixians", power("hms.move", #{ to: "imperial_basin:10" })).ok);
    assert_refused(g, "ixians", power("hms.move", #{ to: "ix" }), "hms.move");

    let walk = move(#{ from: "hidden_mobile_stronghold", to: "ix", forces: 1 });
    assert_refused(position(setup), "ixians", walk, "homeworld.not_territory");
    assert_error(|| position(setup + #{ mobile_stronghold: "ix" }), "mobile_stronghold");
});

test("Heighliners fires for a shipment to a world from anywhere, the Fremen's too, but not the Guild's own", || {
    let shipments = [
        ["harkonnen", "giedi_prime", "junction", 1],
        ["harkonnen", "southern_hemisphere", "junction", 1],
        ["harkonnen", "carthag", "giedi_prime", 1],
        ["fremen", "southern_hemisphere", "junction", 1],
        ["fremen", "southern_hemisphere", "sietch_tabr", 0],
        ["guild", "junction", "giedi_prime", 0],
    ];
    let start = position(#{
        seats: ["harkonnen", "fremen", "guild", "atreides"],
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ heighliners: "atreides" },
        forces: #{ harkonnen: #{ carthag: 2, southern_hemisphere: 2 } },
    });
    for row in shipments {
        let g = start.fork();
        if row[1] == "carthag" {
            g.act("guild", power("junction.high", #{ faction: row[0], price: "full" }));
        }
        g.act(row[0], ship(#{ from: row[1], to: row[2], forces: 2 }));
        g.skip_to("battle");
        assert_eq(g.seat("atreides").spice, 10 + row[3], `${row}`);
    }
});
