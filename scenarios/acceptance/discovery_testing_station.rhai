// The occupant of the Ecological Testing Station may move the storm 1 sector more or less.

fn storm(distance) {
    position(#{
        seats: ["emperor", "harkonnen"], modules: ["discoveries"], phase: "storm", storm: 4, next_storm: distance,
        locations: #{ meridian: "ecological_testing_station" }, hands: #{ harkonnen: ["weather_control"] },
        forces: #{ emperor: #{ ecological_testing_station: 1, "south_mesa:4": 2, "south_mesa:5": 3 } },
    })
}

fn change(sectors) { power("discovery.ecological_testing_station", #{ sectors: sectors }) }

fn end(g) {
    g.skip_to("spice_blow");
    g.storm
}

test("from sector 4 a distance of 3 ends on 8 or 6, or on 7 if it is left alone", || {
    for sectors in [1, -1] {
        let g = storm(3);
        g.act("emperor", change(sectors));
        assert(!g.quote("emperor", change(sectors)).ok, "it works once");
        assert_eq(end(g), 4 + 3 + sectors);
    }
    assert_eq(end(storm(3)), 4 + 3);
});

test("a distance of 1 may become 0, and hit nothing", || {
    let g = storm(1);
    g.act("emperor", change(-1));
    assert_eq([end(g), g.forces("emperor", "tanks").total], [4, 0]);
});

test("a change of 2, or of 0, is refused", || {
    for sectors in [2, -2, 0] {
        assert_refused(storm(3), "emperor", change(sectors), "discovery.ecological_testing_station");
    }
});

test("Weather Control's 5 ends on 9, whatever was chosen", || {
    for sectors in [1, -1] {
        let g = storm(3);
        g.declare("emperor", change(sectors));
        g.act("harkonnen", play("weather_control", #{ sectors: 5 }));
        assert_eq(end(g), 4 + 5);
    }
});
