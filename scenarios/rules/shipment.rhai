// Shipping from reserves to Arrakis: the order, the price and where forces may land.

fn table(keys) {
    position(#{ seats: ["harkonnen", "emperor", "guild"], modules: [] } + keys)
}

fn to(place, forces) {
    ship(#{ to: place, forces: forces })
}

test("each faction ships once and then moves once, before the next acts", || {
    let g = table(#{});
    g.act("harkonnen", to("carthag", 2));
    g.strict = true;
    assert_refused(g, "harkonnen", to("carthag", 1), "game.not_now");
    assert_refused(g, "emperor", to("arrakeen", 1), "game.not_now");
    g.act("harkonnen", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }));
    assert_refused(g, "harkonnen", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }), "game.not_now");
    g.act("emperor", to("arrakeen", 1));
    assert_eq(g.forces("harkonnen", "arsunt").total, 1, "forces may move in the turn that they land");
});

test("a faction that moves first has given up its shipment", || {
    let g = table(#{ forces: #{ harkonnen: #{ carthag: 2 } } });
    g.act("harkonnen", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }));
    assert_refused(g, "harkonnen", to("carthag", 1), "game.not_now");
    assert_eq([g.seat("harkonnen").shipped, g.seat("harkonnen").moved], [false, true]);
});

test("a shipment is of any number of reserves, from one to all", || {
    let g = table(#{ forces: #{ harkonnen: #{ reserves: 7 } } });
    assert_refused(g, "harkonnen", to("carthag", 0), "shipment.reserves");
    assert_refused(g, "harkonnen", to("carthag", 8), "shipment.reserves");
    g.act("harkonnen", to("carthag", 7));
    assert_eq(g.forces("harkonnen", "reserves").total, 0);
});

test("it lands in one named sector", || {
    let g = table(#{});
    assert_error(|| g.act("harkonnen", to("old_gap", 2)), "sector");
    g.act("harkonnen", to("old_gap:11", 2));
    assert_eq(g.forces.harkonnen["old_gap:11"], 2);
});

test("a force costs 1 into a stronghold, held or not, and 2 anywhere else", || {
    let g = table(#{ forces: #{ emperor: #{ arrakeen: 5 } } });
    for place in ["arrakeen", "carthag", "sietch_tabr", "habbanya_sietch", "tueks_sietch"] {
        assert_eq(g.quote("harkonnen", to(place, 3)).cost, 3, place);
    }
    for place in ["red_chasm", "rim_wall_west", "imperial_basin:10", "polar_sink"] {
        assert_eq(g.quote("harkonnen", to(place, 3)).cost, 3 * 2, place);
    }
    assert_refused(g, "harkonnen", to("red_chasm", 6), "shipment.price");
});

test("an elite costs the same as a normal force", || {
    let g = table(#{ seats: ["emperor", "harkonnen"], mode: "advanced" });
    g.act("emperor", to("red_chasm", #{ normal: 1, elite: 3 }));
    assert_eq(g.seat("emperor").spice, 10 - 4 * 2);
});

test("the fare goes to the Guild, or to the bank if the Guild is absent", || {
    let g = table(#{});
    g.act("harkonnen", to("carthag", 4));
    assert_eq(g.spice, #{ harkonnen: 10 - 4, emperor: 10, guild: 5 + 4 });
    let g = table(#{ seats: ["harkonnen", "emperor"] });
    g.act("harkonnen", to("carthag", 4));
    assert_eq(g.spice, #{ harkonnen: 10 - 4, emperor: 10 });
});

test("the sector must be clear of storm, though the rest of its territory need not be", || {
    let g = table(#{ storm: 10 });
    assert_refused(g, "harkonnen", to("old_gap:10", 1), "shipment.storm");
    assert_refused(g, "harkonnen", to("arrakeen", 1), "shipment.storm");
    assert(g.quote("harkonnen", to("old_gap:9", 1)).ok);
});

test("only the Guild ships forces that are already on the board", || {
    let g = table(#{ forces: #{ harkonnen: #{ carthag: 2 }, guild: #{ carthag: 2 } } });
    for place in ["arrakeen", "reserves"] {
        let shipment = ship(#{ from: "carthag", to: place, forces: 2 });
        assert_refused(g, "harkonnen", shipment, "shipment.one_way");
        assert(g.quote("guild", shipment).ok);
    }
});

test("nobody ships into a stronghold that two other factions occupy, but those two may", || {
    let g = table(#{ forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } } });
    assert_refused(g, "harkonnen", to("carthag", 1), "stronghold.limit");
    g.act("emperor", to("carthag", 1));
    assert_eq(g.forces("emperor", "carthag").total, 2);
});

test("an ally counts as one of the two", || {
    let g = table(#{
        alliances: [["harkonnen", "emperor"]], forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } },
    });
    assert_refused(g, "harkonnen", to("carthag", 1), "stronghold.limit");
});

test("advisors do not occupy, so they are not one of the two", || {
    let g = table(#{
        seats: ["harkonnen", "emperor", "bene_gesserit"], mode: "advanced",
        forces: #{ emperor: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 3 } } },
    });
    assert(g.quote("harkonnen", to("carthag", 1)).ok);
});

test("other territories have no such limit", || {
    let g = table(#{ forces: #{ emperor: #{ red_chasm: 1 }, guild: #{ red_chasm: 1 } } });
    g.act("harkonnen", to("red_chasm", 1));
    assert_eq(g.forces("harkonnen", "red_chasm").total, 1);
});

test("a shipment from empty reserves is refused for that reason", || {
    let g = position(#{ seats: ["emperor", "guild"], modules: [], forces: #{ emperor: #{ carthag: 20 } } });
    assert("Emperor has no forces in its reserves" in g.quote("emperor", ship(#{ to: "basin" })).reason);
});
