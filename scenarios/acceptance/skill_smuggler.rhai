// The Smuggler ships one force free to an empty territory, and takes spice from a battle before the Sandmaster acts.

fn cost(seat, leader, keys, shipment) {
    let skilled = if leader == () { #{ modules: [] } } else { #{ modules: ["leader_skills"], skills: #{} } };
    if leader != () { skilled.skills[leader] = "smuggler"; }
    position(#{ seats: [seat, "fremen"] } + skilled + keys).quote(seat, ship(shipment)).cost
}

let five = #{ to: "polar_sink", forces: 5 };

test("one force beyond the first travels free, before any half price", || {
    assert_eq(cost("harkonnen", "feyd_rautha", #{}, five), (5 - 1) * 2);
    assert_eq(cost("guild", "guild_rep", #{}, five), (5 - 1) * 2 / 2);
    assert_eq(cost("harkonnen", "feyd_rautha", #{}, #{ to: "polar_sink", forces: 1 }), 2);
});

test("any force in the territory, even one's own, takes that away", || {
    for forces in [#{ fremen: #{ polar_sink: 1 } }, #{ harkonnen: #{ polar_sink: 1 } }] {
        assert_eq(cost("harkonnen", "feyd_rautha", #{ forces: forces }, five), 5 * 2);
    }
});

test("one force goes free beside a No-Field", || {
    assert_eq(cost("richese", "talis_balt", #{}, #{ to: "carthag", no_field: 3, forces: 1 }), 1);
});

// Feyd Rautha loses to Stilgar, and lives. The result is Harkonnen's spice and what lies in the territory.
fn defeat(spice, keys) {
    let g = position(#{
        seats: ["harkonnen", "fremen"], phase: "battle", modules: [], board_spice: #{ red_chasm: spice },
        forces: #{ harkonnen: #{ red_chasm: 2 }, fremen: #{ red_chasm: 2 } },
    } + keys);
    g.act("harkonnen", fight(#{}));
    if "skills" in keys {
        for seat in g.seats { g.act(seat, power("skill.shield")); }
    }
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("fremen", plan(#{ dial: 0, leader: "stilgar" }));
    g.settle();
    [g.spice.harkonnen, g.spice_at("red_chasm")]
}

test("a losing Smuggler takes his strength in spice, and the Sandmaster adds 3 only if some is left", || {
    let skilled = #{ modules: ["leader_skills"], skills: #{ feyd_rautha: "smuggler", stilgar: "sandmaster" } };
    assert_eq(defeat(8, skilled), [10 + 6, 8 - 6 + 3]);
    assert_eq(defeat(6, skilled), [10 + 6, 0]);
});

test("with the module off, every force is paid for and the spice stays", || {
    assert_eq(cost("harkonnen", (), #{}, five), 5 * 2);
    assert_eq(defeat(8, #{}), [10, 8]);
});
