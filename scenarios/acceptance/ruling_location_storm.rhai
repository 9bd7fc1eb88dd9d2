// The storm closes a location altogether, or only bars the way on foot.

// With the storm on the Cistern: may forces ship in, ship out, walk in, walk out and fight?
fn allowed(option) {
    let keys = #{
        seats: ["guild", "harkonnen"], modules: ["discoveries"], rulings: #{ location_storm: option }, storm: 1,
        locations: #{ meridian: "cistern" },
        forces: #{ guild: #{ cistern: 2, "meridian:2": 2 }, harkonnen: #{ cistern: 1 } },
    };
    let g = position(keys);
    let actions = [
        ship(#{ to: "cistern", forces: 1 }), ship(#{ from: "cistern", to: "carthag", forces: 1 }),
        move(#{ from: "meridian", to: "cistern", forces: 1 }), move(#{ from: "cistern", to: "meridian:2", forces: 1 }),
    ];
    let fights = position(keys + #{ phase: "battle" }).quote("guild", fight(#{ place: "cistern" })).ok;
    actions.map(|action| g.quote("guild", action).ok) + [fights]
}

test("closed: nothing enters, leaves or fights", || {
    assert_eq(allowed("closed"), [false, false, false, false, false]);
});

test("open: forces ship in and out, and fight, but cannot walk through the storm", || {
    assert_eq(allowed("open"), [true, true, false, false, true]);
});
