// A revealed location starts empty, and the forces around it may go in for free before the next storm.

fn enter(forces) { power("discovery.enter", #{ forces: forces }) }

fn emperor(g) { ["shrine", "meridian", "tanks"].map(|place| g.forces("emperor", place).total) }

// The Emperor has just revealed the Shrine, and the storm is about to cross sectors 1 and 2.
fn revealed(distance) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: ["discoveries"], phase: "collection", storm: 18, next_storm: distance,
        discoveries: #{ meridian: "shrine" }, forces: #{ emperor: #{ "meridian:2": 5 } },
        decks: #{ spice: ["red_chasm", "old_gap"] },
    });
    g.act("emperor", power("discovery.reveal"));
    g.skip_to("storm");
    g
}

test("the Shrine stays empty when it is revealed", || {
    let g = revealed(3);
    assert_eq([g.locations, g.new_locations, g.discoveries], [#{ meridian: "shrine" }, ["shrine"], #{}]);
    assert_eq(emperor(g), [0, 5, 0]);
});

test("3 go in before the storm and live, the 2 outside die, and the Emperor may still move", || {
    let g = revealed(3);
    g.act("emperor", enter(3));
    g.skip_to("shipment");
    assert_eq([emperor(g), g.storm, g.spice.emperor], [[3, 0, 5 - 3], 3, 10]);
    g.act("emperor", move(#{ from: "shrine", to: "meridian:1", forces: 1 }));
    assert_eq(emperor(g), [3 - 1, 1, 2]);
});

test("the offer does not return, whether it was taken or not", || {
    for taken in [true, false] {
        let g = revealed(0);
        if taken { g.act("emperor", enter(3)); }
        g.skip_to("spice_blow");
        assert_eq(g.new_locations, []);
        g.skip_to("storm", 4);
        assert(g.forces("emperor", "meridian").total > 0 && !g.quote("emperor", enter(1)).ok);
    }
});
