// Every two factions on a world that are not allied fight there, one pair at a time and each with its own forces.

fn battle(g, place, aggressor, attack, defender, defence) {
    g.act(aggressor, fight(#{ place: place, against: defender }));
    g.act(aggressor, plan(attack));
    g.act(defender, plan(defence));
    g.settle();
}

fn crowded_junction() {
    position(#{
        seats: ["harkonnen", "emperor", "guild"], phase: "battle",
        forces: #{ harkonnen: #{ junction: 6 }, emperor: #{ junction: 3 }, guild: #{ junction: 4 } },
    })
}

test("two invaders and a native fight until one is left, and a leader may fight twice on the world", || {
    let g = crowded_junction();
    battle(g, "junction", "harkonnen", #{ dial: 2, leader: "feyd_rautha" }, "guild", #{ dial: 1, leader: "guild_rep" });
    assert_eq(g.last_battle.total("guild"), 1 + 1 + 2);
    assert_eq(g.world("junction").occupier, (), "two invaders are still there");

    battle(g, "junction", "harkonnen", #{ dial: 1, leader: "feyd_rautha" }, "emperor", #{ dial: 3, leader: "bashar" });
    assert_eq(g.forces("harkonnen", "junction").total, 6 - 2 - 1);
    assert_eq(g.world("junction").occupier, "harkonnen");
    assert_eq(g.phase, "collection");
});

test("the aggressor may take on the other invader first, and the native then meets the survivor", || {
    let g = crowded_junction();
    battle(g, "junction", "harkonnen", #{ dial: 0, leader: "umman_kudu" }, "emperor", #{ dial: 1, leader: "caid" });
    assert_eq(g.last_battle.total("emperor"), 1 + 3);
    assert_eq(g.forces("guild", "junction").total, 4, "the native stood by");

    battle(g, "junction", "emperor", #{ dial: 2, leader: "caid" }, "guild", #{ dial: 1, leader: "esmar_tuek" });
    assert_eq(g.last_battle.total("guild"), 1 + 3 + 2);
    assert_eq(g.forces("guild", "junction").total, 4 - 1);
    assert_eq(g.world("junction").claims, []);
});

test("two foreigners alone on a world fight with no battle number, and the absent native does not fight", || {
    let g = position(#{
        seats: ["guild", "harkonnen", "emperor"], phase: "battle",
        forces: #{ guild: #{ tueks_sietch: 20 }, harkonnen: #{ junction: 3 }, emperor: #{ junction: 3 } },
    });
    assert_eq(g.world("junction").occupier, ());
    assert_refused(g, "harkonnen", fight(#{ place: "junction", against: "guild" }), "battle.where");
    battle(g, "junction", "harkonnen", #{ dial: 1, leader: "umman_kudu" }, "emperor", #{ dial: 1, leader: "bashar" });
    assert_eq(g.last_battle.total("harkonnen"), 1 + 1);
    assert_eq(g.last_battle.total("emperor"), 1 + 2);
    assert_eq(g.world("junction").occupier, "emperor");
});

test("two allies share a world without a battle", || {
    let g = position(#{
        seats: ["guild", "harkonnen", "emperor"], phase: "battle", alliances: [["harkonnen", "emperor"]],
        forces: #{ guild: #{ tueks_sietch: 20 }, harkonnen: #{ junction: 3 }, emperor: #{ junction: 3 } },
    });
    g.skip_to("collection");
    assert_eq(g.last_battle, ());
    assert_eq([g.forces("harkonnen", "junction").total, g.forces("emperor", "junction").total], [3, 3]);
});

test("Ecaz and its ally do not merge on a world: each fights the native with its own forces", || {
    let g = position(#{
        seats: ["emperor", "ecaz", "guild"], phase: "battle", alliances: [["ecaz", "emperor"]],
        forces: #{ emperor: #{ junction: 2 }, ecaz: #{ junction: 6 }, guild: #{ junction: 4 } },
    });
    // In a territory, half of Ecaz's 6 would be added, and this battle would be won.
    battle(g, "junction", "emperor", #{ dial: 2, leader: "bashar" }, "guild", #{ dial: 1, leader: "esmar_tuek" });
    assert_eq(g.last_battle.total("emperor"), 2 + 2);
    assert_eq(g.last_battle.total("guild"), 1 + 3 + 2);
    assert_eq(g.forces("ecaz", "junction").total, 6, "Ecaz does not share its ally's defeat");

    battle(g, "junction", "ecaz", #{ dial: 4, leader: "sanya_ecaz" }, "guild", #{ dial: 2, leader: "esmar_tuek" });
    assert_eq(g.last_battle.total("ecaz"), 4 + 4);
    assert_eq(g.forces("ecaz", "junction").total, 6 - 4);
    assert_eq(g.world("junction").occupier, "ecaz");
});

test("Kaitain and Salusa Secundus are two battles, each with its own forces, leaders, number and occupier", || {
    let g = position(#{
        seats: ["guild", "emperor"], mode: "advanced", phase: "battle",
        forces: #{ guild: #{ kaitain: 4, salusa_secundus: 2 }, emperor: #{ kaitain: 5 } },
    });
    battle(g, "kaitain",
        "guild", #{ dial: 1, spice: 1, leader: "staban_tuek" }, "emperor", #{ dial: 0, leader: "caid" });
    assert_eq(g.last_battle.total("emperor"), 0 + 3 + 2, "high Kaitain adds 2");
    assert_eq(g.forces("emperor", "salusa_secundus").elite, 5);

    g.act("guild", fight(#{ place: "salusa_secundus" }));
    assert_refused(g, "guild", plan(#{ dial: 0, leader: "staban_tuek" }), "battle.leader_territory");
    assert_refused(g, "emperor", plan(#{ dial: 0, leader: "caid" }), "battle.leader_territory");
    g.act("guild", plan(#{ dial: 1, leader: "esmar_tuek" }));
    g.act("emperor", plan(#{ dial: 0, leader: "burseg" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 0 + 3 + 3, "high Salusa Secundus adds 3");
    assert_eq(g.forces("guild", "kaitain").total, 4 - 1);
    assert_eq(g.occupiers, #{ kaitain: "guild" });
});
