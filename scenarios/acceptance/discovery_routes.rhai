// A location is a territory of its own: how it is reached, how many it holds, who fights there and when it is closed.

fn table(forces, more) {
    position(#{
        seats: ["emperor", "harkonnen", "fremen"], modules: ["discoveries"], storm: 12,
        locations: #{ meridian: "cistern" }, forces: forces,
    } + more)
}

fn shipment(to) { ship(#{ to: to, forces: 4 }) }

fn walk(from, to) { move(#{ from: from, to: to, forces: 2 }) }

test("shipping 4 into the Cistern costs 4, and into Meridian 8", || {
    let g = table(#{}, #{});
    assert_eq(g.quote("emperor", shipment("meridian:1")).cost, 4 * 2);
    g.act("emperor", shipment("cistern"));
    assert_eq([g.spice.emperor, g.forces("emperor", "cistern").total], [10 - 4 * 1, 4]);
    assert_eq(g.forces("emperor", "meridian").total, 0);
});

test("a group in Cielago West reaches it with the Fremen's range of 2, and not with a range of 1", || {
    let g = table(#{ emperor: #{ "cielago_west:1": 2 }, fremen: #{ "cielago_west:1": 2 } }, #{});
    assert_refused(g, "emperor", walk("cielago_west", "cistern"), "movement.range");
    g.act("fremen", walk("cielago_west", "cistern"));
    assert_eq(g.forces("fremen", "cistern").total, 2);
});

test("a third faction is refused", || {
    let g = table(#{ emperor: #{ "meridian:1": 2 }, harkonnen: #{ cistern: 1 }, fremen: #{ cistern: 1 } }, #{});
    assert_refused(g, "emperor", shipment("cistern"), "stronghold.limit");
    assert_refused(g, "emperor", walk("meridian", "cistern"), "stronghold.limit");
    assert(g.quote("harkonnen", shipment("cistern")).ok);
});

test("two factions inside fight, and one inside does not fight one outside", || {
    let g = table(#{ emperor: #{ cistern: 2 }, harkonnen: #{ cistern: 1 } }, #{ phase: "battle" });
    g.act("emperor", fight(#{ place: "cistern" }));
    assert_eq(g.battle.place, "cistern");
    let g = table(#{ emperor: #{ cistern: 2 }, harkonnen: #{ "meridian:1": 1 } }, #{ phase: "battle" });
    g.skip_to("collection");
    assert_eq(g.last_battle, ());
});

test("under the storm nothing enters, leaves or fights", || {
    let g = table(#{ emperor: #{ cistern: 2, "meridian:2": 2 }, harkonnen: #{ cistern: 1 } }, #{ storm: 1 });
    for action in [shipment("cistern"), walk("meridian", "cistern"), walk("cistern", "meridian:2")] {
        assert_refused(g, "emperor", action, "storm.block");
    }
    g.skip_to("collection");
    assert_eq(g.last_battle, ());
});

test("the Fremen ship free to Orgiz in Plastic Basin, and not to Orgiz in False Wall West", || {
    let orgiz = "orgiz_processing_station";
    assert_eq(table(#{}, #{ locations: #{ plastic_basin: orgiz } }).quote("fremen", shipment(orgiz)).cost, 0);
    let g = table(#{}, #{ locations: #{ false_wall_west: orgiz } });
    assert_refused(g, "fremen", shipment(orgiz), "fremen.shipment");
});
