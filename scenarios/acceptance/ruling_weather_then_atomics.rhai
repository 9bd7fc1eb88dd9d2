// Family Atomics may answer Weather Control, or is then too late.

fn storm(option) {
    position(#{
        seats: ["emperor", "guild"], phase: "storm", storm: 9, next_storm: 1,
        rulings: #{ weather_then_atomics: option },
        forces: #{ emperor: #{ "shield_wall:8": 1 }, guild: #{ carthag: 3 } },
        hands: #{ emperor: ["family_atomics"], guild: ["weather_control"] },
    })
}

fn weather() { play("weather_control", #{ sectors: 2 }) }

// Weather Control is played as the phase starts, or else once the usual distance is known.
fn controlled(option, waits) {
    let g = storm(option);
    while waits && g.prompts[0].kind == "phase_start" { g.step(); }
    g.declare("guild", weather());
    g
}

test("before_move: the wall falls after Weather Control, and the storm takes Carthag", || {
    for waits in [false, true] {
        let g = controlled("before_move", waits);
        g.declare("emperor", play("family_atomics"));
        g.skip_to("spice_blow");
        assert_eq([g.storm, g.forces("guild", "carthag").total], [9 + 2, 0]);
    }
});

test("too_late: Family Atomics is refused, and Carthag keeps its shelter", || {
    for waits in [false, true] {
        let g = controlled("too_late", waits);
        assert_refused(g, "emperor", play("family_atomics"), "storm.window");
        g.skip_to("spice_blow");
        assert_eq([g.storm, g.forces("guild", "carthag").total], [9 + 2, 3]);
    }
});

test("too_late: Weather Control may still follow Family Atomics", || {
    let g = storm("too_late");
    g.declare("emperor", play("family_atomics"));
    g.declare("guild", weather());
    g.skip_to("spice_blow");
    assert_eq([g.storm, g.forces("guild", "carthag").total], [9 + 2, 0]);
});
