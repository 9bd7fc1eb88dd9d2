// In Basic with Homeworlds, the 3 starred Fremen counters keep their identity but are worth no more than the rest.

fn fremen(g, place) {
    let it = g.forces("fremen", place);
    [it.normal, it.elite]
}

fn offered(g, name, key) {
    g.options("fremen").find(|it| it.name == name).keys.find(|it| it.key == key)
}

// The three starred counters are in the Tanks.
fn bereaved(mode) {
    let forces = #{ fremen: #{ tanks: #{ elite: 3 } } };
    position(#{ seats: ["fremen", "harkonnen"], mode: mode, phase: "revival", forces: forces })
}

// Two normal and three starred Fremen meet one Harkonnen in Sietch Tabr, and plans are awaited.
fn battle() {
    let g = position(#{
        seats: ["fremen", "harkonnen"],
        phase: "battle",
        forces: #{ fremen: #{ sietch_tabr: #{ normal: 2, elite: 3 } }, harkonnen: #{ sietch_tabr: 1 } },
    });
    g.act("fremen", fight(#{ place: "sietch_tabr", against: "harkonnen" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g
}

test("at setup the Fremen choose which starred counters stay at home", || {
    let g = new_game(#{ seats: ["fremen", "harkonnen"] });
    while g.prompts[0].rule != "fremen.start" {
        g.step();
    }
    let four_stars = power("fremen.start", #{ to: "sietch_tabr", forces: #{ normal: 6, elite: 4 } });
    assert_refused(g, "fremen", four_stars, "fremen.start");
    g.act("fremen", power("fremen.start", #{ to: "sietch_tabr", forces: #{ normal: 8, elite: 2 } }));
    assert_eq(fremen(g, "sietch_tabr"), [8, 2]);
    assert_eq(fremen(g, "southern_hemisphere"), [17 - 8, 3 - 2]);
});

test("a shipment and a move take the types that they name, and a bare number takes normals first", || {
    let g = position(#{ seats: ["fremen", "harkonnen"] });
    g.act("fremen", ship(#{ to: "sietch_tabr", forces: #{ normal: 2, elite: 2 } }));
    assert_eq(fremen(g, "southern_hemisphere"), [17 - 2, 3 - 2]);

    g.act("fremen", move(#{ from: "sietch_tabr", to: "plastic_basin:14", forces: 3 }));
    assert_eq(fremen(g, "plastic_basin"), [2, 1]);
    assert_eq(fremen(g, "sietch_tabr"), [0, 1]);
});

test("a starred counter has strength 1", || {
    let g = battle();
    assert_refused(g, "fremen", plan(#{ dial: 6, leader: "jamis" }), "battle.dial");
    g.act("fremen", plan(#{ dial: 5, leader: "jamis" }));
    g.settle();
    assert_eq(g.last_battle.total("fremen"), 5 + 2);
    assert_eq(fremen(g, "tanks"), [2, 3]);
});

test("the winner chooses which type it loses, and the Tanks keep them apart", || {
    let g = battle();
    g.act("fremen", plan(#{ dial: 3, leader: "jamis" }));
    assert_refused(g, "fremen", lose(#{ normal: 1, elite: 1 }), "battle.losses", "a star does not count double");
    g.act("fremen", lose(#{ normal: 1, elite: 2 }));
    assert_eq(fremen(g, "sietch_tabr"), [1, 1]);
    assert_eq(fremen(from_json(g.to_json()), "tanks"), [1, 2]);
});

test("all three can be revived in one turn, though only one can in the Advanced game", || {
    let all_three = revive(#{ forces: #{ elite: 3 } });
    let g = bereaved("basic");
    g.act("fremen", all_three);
    assert_eq(fremen(g, "southern_hemisphere"), [17, 3]);
    assert_eq(g.seat("fremen").spice, 3);

    assert_refused(bereaved("advanced"), "fremen", all_three, "revival.elite");
});

test("the options offer the same: a dial of at most 5, either type as a loss, and three starred revivals", || {
    let g = battle();
    assert_eq(offered(g, "plan", "dial").max, 2 + 3);
    g.act("fremen", plan(#{ dial: 3, leader: "jamis" }));
    while g.prompts[0].optional {
        g.step();
    }
    assert_eq(offered(g, "lose", "forces").values, [#{ normal: 2, elite: 1 }, #{ normal: 1, elite: 2 }, #{ elite: 3 }]);

    let g = bereaved("basic");
    g.step();
    assert_eq(offered(g, "revive", "forces").values, [#{ elite: 1 }, #{ elite: 2 }, #{ elite: 3 }]);
});
