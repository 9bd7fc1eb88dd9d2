// The free Fremen shipment reaches a location in Plastic Basin, those in False Wall West and Pasty Mesa, or none.

// The territories in which a location can be reached for free.
fn reached(option) {
    let found = [];
    for parent in ["cielago_east", "meridian", "gara_kulon", "pasty_mesa", "plastic_basin", "false_wall_west"] {
        let locations = #{};
        let is_hiereg = parent in ["cielago_east", "meridian", "gara_kulon"];
        locations[parent] = if is_hiereg { "cistern" } else { "orgiz_processing_station" };
        let g = position(#{
            seats: ["fremen", "emperor"], modules: ["discoveries"], rulings: #{ fremen_to_locations: option },
            storm: 10, locations: locations,
        });
        if g.quote("fremen", ship(#{ to: locations[parent], forces: 3 })).cost == 0 { found.push(parent); }
        assert(g.quote("fremen", ship(#{ to: "plastic_basin:13", forces: 3 })).ok);
        assert(!g.quote("fremen", ship(#{ to: "pasty_mesa:7", forces: 3 })).ok);
    }
    found
}

test("by_distance: only a location in Plastic Basin is within two territories of the Great Flat", || {
    assert_eq(reached("by_distance"), ["plastic_basin"]);
});

test("west_and_mesa: it reaches those in Pasty Mesa and False Wall West", || {
    assert_eq(reached("west_and_mesa"), ["pasty_mesa", "false_wall_west"]);
});

test("none: it reaches no location", || {
    assert_eq(reached("none"), []);
});
