// A location that is no stronghold holds two factions, or any number.

// Whether the Emperor may ship, move and make the free entry into a location that two others occupy.
fn ways_in(option, location) {
    let inside = #{};
    inside[location] = 1;
    let keys = #{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], rulings: #{ location_capacity: option },
        locations: #{ gara_kulon: location },
        forces: #{ emperor: #{ gara_kulon: 1 }, harkonnen: inside, guild: inside },
    };
    let g = position(keys);
    let fresh = position(keys + #{ phase: "storm", new_locations: [location] });
    [
        g.quote("emperor", ship(#{ to: location, forces: 1 })).ok,
        g.quote("emperor", move(#{ from: "gara_kulon", to: location, forces: 1 })).ok,
        fresh.quote("emperor", power("discovery.enter", #{ forces: 1 })).ok,
    ]
}

test("two_factions: a third faction cannot enter the Cistern", || {
    assert_eq(ways_in("two_factions", "cistern"), [false, false, false]);
});

test("no_limit: it can, but Jacurutu Sietch is still a stronghold", || {
    assert_eq(ways_in("no_limit", "cistern"), [true, true, true]);
    assert_eq(ways_in("no_limit", "jacurutu_sietch"), [false, false, false]);
});

test("a position may put three factions in the Cistern only under no_limit", || {
    let keys = #{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], locations: #{ gara_kulon: "cistern" },
        forces: #{ emperor: #{ cistern: 1 }, harkonnen: #{ cistern: 1 }, guild: #{ cistern: 1 } },
    };
    assert_error(|| position(keys), "Cistern");
    assert_eq(position(keys + #{ rulings: #{ location_capacity: "no_limit" } }).forces("guild", "cistern").total, 1);
});
