// Where battles are fought, who names them, and where a leader may fight again.

fn table(forces, keys) {
    position(#{ seats: ["harkonnen", "emperor", "guild"], modules: [], phase: "battle", forces: forces } + keys)
}

fn against(faction, place) {
    fight(#{ place: place, against: faction })
}

// A whole battle in which nobody dials a force, so the stronger leader wins.
fn duel(g, place, aggressor, champion, defender, opponent) {
    g.act(aggressor, against(defender, place));
    g.act(aggressor, plan(#{ dial: 0, leader: champion }));
    g.act(defender, plan(#{ dial: 0, leader: opponent }));
    g.settle();
}

fn assert_peace(g) {
    g.skip_to("collection");
    assert_eq(g.last_battle, ());
}

test("enemies in one territory must fight, whatever their sectors", || {
    let g = table(#{ harkonnen: #{ "pasty_mesa:5": 1 }, emperor: #{ "pasty_mesa:8": 1 } }, #{});
    g.step();
    assert_refused(g, "harkonnen", pass(), "battle.start");
    assert_refused(g, "harkonnen", against("guild", "pasty_mesa"), "battle.where");
    duel(g, "pasty_mesa", "harkonnen", "feyd_rautha", "emperor", "bashar");
    assert_eq(g.forces("emperor", "tanks").total, 1);
});

test("nobody fights in the Polar Sink", || {
    assert_peace(table(#{ harkonnen: #{ polar_sink: 3 }, emperor: #{ polar_sink: 3 } }, #{}));
});

test("advisors do not fight", || {
    assert_peace(table(
        #{ harkonnen: #{ carthag: 3 }, bene_gesserit: #{ carthag: #{ advisors: 3 } } },
        #{ seats: ["harkonnen", "bene_gesserit"], mode: "advanced" },
    ));
});

test("forces in the storm do not fight, even in a stronghold", || {
    let g = table(#{ harkonnen: #{ carthag: 3 }, emperor: #{ carthag: 2 } }, #{ storm: 11 });
    assert_peace(g);
    assert_eq([g.forces("harkonnen", "carthag").total, g.forces("emperor", "carthag").total], [3, 2]);
});

test("nor do forces with the storm between them, or with one side in it", || {
    for storm in [6, 8] {
        assert_peace(table(#{ harkonnen: #{ "pasty_mesa:5": 1 }, emperor: #{ "pasty_mesa:8": 1 } }, #{ storm: storm }));
    }
});

test("forces that the storm cuts off from a battle are neither dialed nor lost", || {
    let g = table(#{ harkonnen: #{ "pasty_mesa:5": 2, "pasty_mesa:8": 6 }, emperor: #{ "pasty_mesa:5": 1 } }, #{
        storm: 7,
    });
    g.act("harkonnen", against("emperor", "pasty_mesa"));
    assert_refused(g, "harkonnen", plan(#{ dial: 3, leader: "umman_kudu" }), "battle.dial");
    g.act("harkonnen", plan(#{ dial: 2, leader: "umman_kudu" }));
    g.act("emperor", plan(#{ dial: 0, leader: "hasimir_fenring" }));
    g.settle();
    assert_eq([g.forces("harkonnen", "tanks").total, g.forces("harkonnen", "pasty_mesa:8").total], [2, 6]);
});

test("a territory that the storm divides has a battle on each side", || {
    let both = #{ "pasty_mesa:5": 1, "pasty_mesa:8": 1 };
    let g = table(#{ harkonnen: both, emperor: both }, #{ storm: 7 });
    for round in 0..2 { duel(g, "pasty_mesa", "harkonnen", "feyd_rautha", "emperor", "bashar"); }
    assert_eq(g.forces("emperor", "tanks").total, 2);
});

test("the aggressor may name the side that it fights on first", || {
    let both = #{ "pasty_mesa:5": 1, "pasty_mesa:8": 2 };
    let g = table(#{ harkonnen: both, emperor: both }, #{ storm: 7 });
    duel(g, "pasty_mesa:8", "harkonnen", "feyd_rautha", "emperor", "bashar");
    assert_eq(g.forces("emperor", "tanks").total, 2);
});

test("the first in storm order fights all its battles as aggressor, in the order that it likes", || {
    let g = table(
        #{
            harkonnen: #{ arrakeen: 1, basin: 1 },
            emperor: #{ arrakeen: 1, carthag: 1 },
            guild: #{ carthag: 1, basin: 1 },
        },
        #{ storm: 3 },
    );
    duel(g, "carthag", "emperor", "caid", "guild", "guild_rep");
    assert_refused(g, "guild", against("harkonnen", "basin"), "game.not_now");
    duel(g, "arrakeen", "emperor", "burseg", "harkonnen", "umman_kudu");
    assert_refused(g, "harkonnen", against("guild", "basin"), "game.not_now");
    duel(g, "basin", "guild", "staban_tuek", "harkonnen", "beast_rabban");
    assert_eq(g.phase, "collection");
});

test("among several enemies the aggressor picks its opponents, and a leader may fight them all", || {
    let g = table(#{ harkonnen: #{ basin: 1 }, emperor: #{ basin: 1 }, guild: #{ basin: 1 } }, #{});
    duel(g, "basin", "harkonnen", "feyd_rautha", "guild", "guild_rep");
    duel(g, "basin", "harkonnen", "feyd_rautha", "emperor", "bashar");
    assert_eq([g.forces("harkonnen", "basin").total, g.phase], [1, "collection"]);
});

test("when the aggressor is beaten, those that remain fight on", || {
    let g = table(#{ harkonnen: #{ basin: 1 }, emperor: #{ basin: 1 }, guild: #{ basin: 1 } }, #{});
    duel(g, "basin", "harkonnen", "umman_kudu", "guild", "master_bewt");
    duel(g, "basin", "emperor", "caid", "guild", "master_bewt");
    assert_eq(g.last_battle.winner, "emperor", "the new aggressor wins the tie");
});

test("a leader cannot fight in a second territory, whether it won or lost in the first", || {
    let g = table(#{ harkonnen: #{ arrakeen: 1, carthag: 1 }, emperor: #{ arrakeen: 1, carthag: 1 } }, #{});
    duel(g, "arrakeen", "harkonnen", "feyd_rautha", "emperor", "bashar");
    g.act("harkonnen", against("emperor", "carthag"));
    assert_refused(g, "harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }), "battle.leader_territory");
    assert_refused(g, "emperor", plan(#{ dial: 0, leader: "bashar" }), "battle.leader_territory");
});

test("a side whose only leader has fought elsewhere goes without", || {
    let g = table(
        #{ harkonnen: #{ arrakeen: 1, carthag: 1 }, emperor: #{ arrakeen: 1, carthag: 1 } },
        #{ dead_leaders: ["hasimir_fenring", "captain_aramsham", "caid", "burseg"] },
    );
    duel(g, "arrakeen", "harkonnen", "feyd_rautha", "emperor", "bashar");
    g.act("harkonnen", against("emperor", "carthag"));
    assert(g.quote("emperor", plan(#{ dial: 1 })).ok);
});

test("surviving leaders are free again once all battles are over", || {
    let g = table(#{ harkonnen: #{ arrakeen: 1, carthag: 1 }, emperor: #{ arrakeen: 1 } }, #{});
    duel(g, "arrakeen", "harkonnen", "feyd_rautha", "emperor", "bashar");
    g.skip_to("shipment");
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    g.skip_to("battle");
    duel(g, "carthag", "emperor", "bashar", "harkonnen", "feyd_rautha");
    assert_eq(g.last_battle.winner, "harkonnen");
});
