// Where forces stand in several sectors of a territory, whoever has the choice names the sector, and it is honoured.

fn table(keys) { position(#{ modules: [] } + keys) }

fn spread(west, east) { #{ "pasty_mesa:6": west, "pasty_mesa:8": east } }

fn left(g, faction) { ["pasty_mesa:6", "pasty_mesa:8"].map(|sector| g.forces(faction, sector).total) }

test("Trip to Gamont takes its force from the sector that is named, which must have one", || {
    let g = table(#{
        seats: ["choam", "guild"], phase: "mentat", hands: #{ choam: ["trip_to_gamont"] },
        forces: #{ guild: spread(2, 1) },
    });
    let trip = |sector| play("trip_to_gamont", #{ faction: "guild", from: sector });
    assert_refused(g, "choam", trip.call("pasty_mesa:5"), "choam.trip_to_gamont");
    g.act("choam", trip.call("pasty_mesa:8"));
    assert_eq(left(g, "guild"), [2, 0]);
});

test("Ecaz picks the sectors of the forces that it adds to its ally's dial", || {
    let g = table(#{
        seats: ["ecaz", "guild", "harkonnen"], alliances: [["ecaz", "harkonnen"]], phase: "battle",
        forces: #{ ecaz: spread(2, 2), harkonnen: #{ "pasty_mesa:6": 3 }, guild: #{ "pasty_mesa:6": 1 } },
    });
    g.act("ecaz", fight(#{ against: "guild" }));
    g.act("ecaz", choose("harkonnen"));
    g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("ecaz", lose(#{ "pasty_mesa:8": 4 / 2 }));
    assert_eq(left(g, "ecaz"), [2, 0]);
});

test("under Harass and Withdraw the dialed forces are those of the sectors named, and the others go home", || {
    let g = table(#{
        seats: ["emperor", "guild"], phase: "battle", hands: #{ emperor: ["harass_and_withdraw"] },
        forces: #{ emperor: spread(2, 2), guild: #{ "pasty_mesa:6": 1 } },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", plan(#{ dial: 2, leader: "caid", defense: "harass_and_withdraw" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    let events = g.act("emperor", lose(#{ "pasty_mesa:8": 2 }));
    assert(events.some(|event| "2 forces from Pasty Mesa 6 to reserves" in event.text));
    g.settle();
    assert_eq([g.forces("emperor", "reserves").total, g.forces("emperor", "tanks").total], [20 - 2, 2]);
});

test("forces that move with a No-Field come from the sector that is named", || {
    let g = table(#{
        seats: ["richese", "guild"], forces: #{ richese: spread(2, 2) }, no_field: #{ place: "pasty_mesa:8", value: 3 },
    });
    g.act("richese", move(#{ from: "pasty_mesa:8", to: "red_chasm", no_field: true, forces: 1 }));
    assert_eq(left(g, "richese"), [2, 2 - 1]);
});
