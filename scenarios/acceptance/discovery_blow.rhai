// A Discovery blow destroys everything in its territory, and then places 6 spice and a token.

fn old_gap(more) {
    position(#{
        seats: ["fremen", "harkonnen"], modules: ["discoveries"], phase: "spice_blow", storm: 18, next_storm: 1,
        decks: #{ spice: ["old_gap_discovery", "shai_hulud", "red_chasm"] }, board_spice: #{ "old_gap:10": 4 },
        forces: #{ fremen: #{ "old_gap:9": 3 }, harkonnen: #{ "old_gap:11": 2 } },
    } + more)
}

fn outcome(g) {
    g.skip_to("charity");
    let dead = ["fremen", "harkonnen"].map(|seat| g.forces(seat, "tanks").total);
    dead + [g.spice_at("old_gap"), g.discoveries.keys()]
}

test("the forces in every sector die, Fremen too, and the 6 new spice replace the old 4", || {
    assert_eq(outcome(old_gap(#{})), [3, 2, 6, ["false_wall_west"]]);
});

test("a Harvester doubles the spice and not the token", || {
    let g = old_gap(#{ hands: #{ harkonnen: ["harvester"] } });
    g.act("harkonnen", play("harvester"));
    assert_eq(outcome(g), [3, 2, 6 * 2, ["false_wall_west"]]);
    assert_eq(g.decks.smuggler.len(), 4 - 1);
});

test("with the storm on the spice's sector, the forces die and the token is placed, but no spice is left", || {
    assert_eq(outcome(old_gap(#{ storm: 10 })), [3, 2, 0, ["false_wall_west"]]);
});

test("it brings no Nexus, and the next worm strikes its territory", || {
    let g = old_gap(#{});
    g.skip_to("shipment");
    assert_eq([g.events("nexus.timing"), g.last_blows], [[], ["old_gap"]]);
    g.act("harkonnen", ship(#{ to: "old_gap:9", forces: 4 }));
    g.skip_to("charity", 3);
    assert_eq([g.forces("harkonnen", "old_gap").total, g.spice_at("old_gap")], [0, 0]);
});
