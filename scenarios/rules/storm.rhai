// The Storm phase: who sets the distance, what the storm destroys and what it spares.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [], phase: "storm" } + keys)
}

fn first_storm(keys) {
    table(#{ turn: 1, storm: () } + keys)
}

fn dials(g, dials) {
    for faction in dials.keys() { g.act(faction, dial(dials[faction])); }
    g.skip_to("spice_blow");
}

// The game once the storm has moved from `from` by `distance`.
fn blown(from, distance, keys) {
    let g = table(#{ storm: from, next_storm: distance } + keys);
    g.skip_to("spice_blow");
    g
}

test("the seats on either side of Storm Start dial the first storm, from 0 to 20", || {
    let g = first_storm(#{});
    assert_refused(g, "harkonnen", dial(3), "game.not_now");
    assert_refused(g, "atreides", dial(21), "storm.first");
    dials(g, #{ atreides: 0, emperor: 7 });
    assert_eq(g.storm, 1 + 0 + 7);
});

test("the first storm goes round the board as often as the dials say", || {
    let g = first_storm(#{});
    dials(g, #{ atreides: 20, emperor: 20 });
    assert_eq(g.storm, 1 + 40 % 18);
});

test("the first storm hits only the sector that it lands on", || {
    let g = first_storm(#{ forces: #{ harkonnen: #{ "the_minor_erg:6": 2, red_chasm: 3 } } });
    dials(g, #{ atreides: 2, emperor: 4 });
    assert_eq(g.forces("harkonnen", "the_minor_erg").total, 2);
    assert_eq(g.forces("harkonnen", "red_chasm").total, 0);
});

test("later storms are dialed from 1 to 3, by the same two while no battle is fought", || {
    let g = table(#{ storm: 4 });
    assert_refused(g, "atreides", dial(0), "storm.dial");
    assert_refused(g, "atreides", dial(4), "storm.dial");
    assert_refused(g, "harkonnen", dial(1), "game.not_now");
    dials(g, #{ atreides: 1, emperor: 3 });
    assert_eq(g.storm, 4 + 1 + 3);
    assert_eq(g.dialers, ["atreides", "emperor"]);
});

test("the two sides of the latest battle dial the next storm", || {
    let g = table(#{
        phase: "battle",
        forces: #{ atreides: #{ arrakeen: 1 }, harkonnen: #{ arrakeen: 1, carthag: 1 }, emperor: #{ carthag: 1 } },
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    g.act("harkonnen", fight(#{ place: "carthag", against: "emperor" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.skip_to("storm");
    assert_refused(g, "atreides", dial(1), "game.not_now");
    dials(g, #{ harkonnen: 2, emperor: 2 });
    assert_eq(g.storm, 1 + 2 + 2);
});

test("in Advanced with the Fremen a card, drawn after the first storm, replaces the dials", || {
    let g = first_storm(#{ seats: ["fremen", "emperor"], mode: "advanced" });
    dials(g, #{ fremen: 1, emperor: 1 });
    let distance = g.next_storm;
    assert(distance in 1..=6);
    g.skip_to("storm", 2);
    assert_refused(g, "emperor", dial(1), "game.not_now");
    g.skip_to("spice_blow");
    assert_eq(g.storm, 1 + 1 + 1 + distance);
});

test("all six storm cards are in every draw, so the same one may come twice running", || {
    let g = table(#{ seats: ["fremen", "emperor"], mode: "advanced", next_storm: 6, seed: 10 });
    g.skip_to("spice_blow");
    assert_eq(g.storm, 1 + 6);
    assert_eq(g.next_storm, 6, "this seed draws the 6 again");
});

test("Advanced without the Fremen keeps the dials, and so does Basic with them", || {
    for g in [table(#{ mode: "advanced" }), table(#{ seats: ["atreides", "fremen", "emperor"] })] {
        dials(g, #{ atreides: 2, emperor: 3 });
        assert_eq(g.storm, 1 + 2 + 3);
    }
});

test("Weather Control and Family Atomics wait until the distance is known", || {
    let g = table(#{
        hands: #{ harkonnen: ["weather_control", "family_atomics"] },
        forces: #{ harkonnen: #{ hole_in_the_rock: 1 } },
    });
    assert(!g.quote("harkonnen", play("family_atomics")).ok);
    g.act("atreides", dial(1));
    g.declare("emperor", dial(1));
    assert_eq([g.storm, g.next_storm], [1, 2]);
    assert(g.quote("harkonnen", play("family_atomics")).ok);
    g.act("harkonnen", play("weather_control", #{ sectors: 5 }));
    g.skip_to("spice_blow");
    assert_eq(g.storm, 1 + 5);
    assert(!g.quote("harkonnen", play("family_atomics")).ok);
});

test("the first storm has no such window", || {
    let g = first_storm(#{ hands: #{ harkonnen: ["weather_control"] } });
    g.act("atreides", dial(1));
    g.declare("emperor", dial(1));
    assert_eq(g.storm, 1 + 1 + 1);
    assert(!g.quote("harkonnen", play("weather_control", #{ sectors: 5 })).ok);
});

test("the storm hits each sector that it enters, but neither the one it leaves nor the next", || {
    let erg = #{ "the_minor_erg:5": 1, "the_minor_erg:6": 2, "the_minor_erg:7": 3, "the_minor_erg:8": 4 };
    let g = blown(5, 2, #{ forces: #{ harkonnen: erg }, board_spice: erg });
    assert_eq(g.forces("harkonnen", "tanks").total, 2 + 3);
    assert_eq(g.forces("harkonnen", "the_minor_erg").total, 1 + 4);
    assert_eq(g.board_spice, #{ "the_minor_erg:5": 1, "the_minor_erg:8": 4 });
});

test("the storm goes on from sector 18 to sector 1", || {
    let g = blown(17, 3, #{ forces: #{ harkonnen: #{ "cielago_west:18": 1, "meridian:1": 2, "meridian:2": 3 } } });
    assert_eq(g.storm, 17 + 3 - 18);
    assert_eq(g.forces("harkonnen", "tanks").total, 1 + 2 + 3);
});

test("a move of 0 hits nothing", || {
    let g = table(#{
        storm: 7, next_storm: 2, hands: #{ harkonnen: ["weather_control"] },
        forces: #{ harkonnen: #{ red_chasm: 3 } }, board_spice: #{ red_chasm: 8 },
    });
    g.act("harkonnen", play("weather_control", #{ sectors: 0 }));
    g.skip_to("spice_blow");
    assert_eq([g.storm, g.forces("harkonnen", "red_chasm").total, g.spice_at("red_chasm")], [7, 3, 8]);
});

test("rock, strongholds, the Polar Sink and Imperial Basin shelter forces", || {
    let g = blown(8, 6, #{
        forces: #{ harkonnen: #{
            rim_wall_west: 1, arrakeen: 1, carthag: 1, sietch_tabr: 1, polar_sink: 1, "imperial_basin:10": 1,
            "old_gap:10": 7,
        } },
    });
    assert_eq(g.forces("harkonnen", "tanks").total, 7, "only Old Gap is open sand");
});

test("without the Shield Wall, the cities and Imperial Basin are open to the storm", || {
    let g = blown(8, 6, #{
        shield_wall_destroyed: true,
        forces: #{
            harkonnen: #{ arrakeen: 1, carthag: 2, "imperial_basin:10": 4, "shield_wall:9": 5, sietch_tabr: 6 },
        },
    });
    assert_eq(g.forces("harkonnen", "tanks").total, 1 + 2 + 4);
});

test("shelter opens no way into or out of the storm's sector", || {
    let g = table(#{ phase: "shipment", storm: 10, forces: #{ atreides: #{ arrakeen: 2, rim_wall_west: 2 } } });
    assert_refused(g, "atreides", ship(#{ to: "arrakeen", forces: 1 }), "storm.block");
    assert_refused(g, "atreides", move(#{ from: "rim_wall_west", to: "arrakeen", forces: 1 }), "storm.block");
    assert_refused(g, "atreides", move(#{ from: "arrakeen", to: "rim_wall_west", forces: 1 }), "storm.block");
    g.act("atreides", ship(#{ to: "polar_sink", forces: 1 }));
    assert_eq(g.forces("atreides", "polar_sink").total, 1, "the Polar Sink is never in storm");
});
