// An invasion runs from a paid shipment to a battle on the world, in which only the native adds the battle number.

fn battle(g, place, aggressor, attack, defender, defence) {
    g.act(aggressor, fight(#{ place: place, against: defender }));
    g.act(aggressor, plan(attack));
    g.act(defender, plan(defence));
    g.settle();
}

// Five Harkonnen forces face four natives on Caladan, whose battle number is 2.
fn invaded(storm) {
    position(#{
        seats: ["harkonnen", "atreides"], phase: "battle", storm: storm,
        forces: #{ harkonnen: #{ caladan: 5 }, atreides: #{ arrakeen: 16 } },
    })
}

test("an invasion runs from the fare through both plans to the aftermath", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"], storm: 11,
        forces: #{ harkonnen: #{ carthag: 5 }, atreides: #{ arrakeen: 16 } },
        hands: #{ harkonnen: ["chaumas"], atreides: ["shield"] },
    });
    g.act("harkonnen", ship(#{ to: "caladan", forces: 5 }));
    assert_eq(g.seat("harkonnen").spice, 10 - 5);

    g.skip_to("battle");
    battle(g, "caladan",
        "harkonnen", #{ dial: 2, leader: "beast_rabban", weapon: "chaumas" },
        "atreides", #{ dial: 3, leader: "thufir_hawat", defense: "shield" });
    assert_eq(g.last_battle.total("harkonnen"), 2 + 4);
    assert_eq(g.last_battle.total("atreides"), 3 + 2, "a Shield does not stop poison");
    assert_eq(g.seat("harkonnen").spice, 10 - 5 + 5, "the bounty on Thufir Hawat");
    assert_eq(g.seat("harkonnen").hand, ["chaumas"]);
    assert_eq(g.discards, ["shield"]);
    assert_eq(g.forces("harkonnen", "caladan").total, 5 - 2);
    assert_eq(g.forces("atreides", "tanks").total, 4, "a native that loses gives up more than its dial");
    assert_eq(g.world("caladan").occupier, "harkonnen");
});

test("the battle is due wherever the storm is", || {
    for storm in 1..=18 {
        // Harkonnen sits at sector 2 and Atreides at 5, so only a storm in 2, 3 or 4 reaches Atreides first.
        let aggressor = if storm in 2..=4 { "atreides" } else { "harkonnen" };
        assert(invaded(storm).quote(aggressor, fight(#{ place: "caladan" })).ok, `storm in sector ${storm}`);
    }
});

test("the phase cannot end before the battle is fought", || {
    let g = invaded(1);
    g.step();
    assert(!g.quote("harkonnen", pass()).ok);
    assert_error(|| g.skip_to("collection"), "must answer for itself");
});

test("the native alone adds the battle number, and loses no force for it", || {
    let g = invaded(1);
    battle(g, "caladan",
        "harkonnen", #{ dial: 2, leader: "beast_rabban" }, "atreides", #{ dial: 1, leader: "gurney_halleck" });
    assert_eq(g.last_battle.total("harkonnen"), 2 + 4);
    assert_eq(g.last_battle.total("atreides"), 1 + 4 + 2);
    assert_eq(g.forces("atreides", "caladan").total, 4 - 1);
    assert_eq(g.forces("harkonnen", "tanks").total, 5);
});

test("a tie that the battle number makes goes to the aggressor", || {
    let g = invaded(1);
    battle(g, "caladan",
        "harkonnen", #{ dial: 3, leader: "beast_rabban" }, "atreides", #{ dial: 1, leader: "gurney_halleck" });
    assert_eq(g.last_battle.total("atreides"), 1 + 4 + 2);
    assert_eq(g.last_battle.winner, "harkonnen");
});

test("nobody adds a battle number on Arrakis", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"], phase: "battle",
        forces: #{ harkonnen: #{ arrakeen: 2 }, atreides: #{ arrakeen: 2 } },
    });
    battle(g, "arrakeen",
        "harkonnen", #{ dial: 2, leader: "beast_rabban" }, "atreides", #{ dial: 1, leader: "gurney_halleck" });
    assert_eq(g.last_battle.total("harkonnen"), 2 + 4);
    assert_eq(g.last_battle.total("atreides"), 1 + 4);
});

test("the battle number is not dialled and needs no spice", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"], mode: "advanced", phase: "battle",
        forces: #{ harkonnen: #{ caladan: 5 }, atreides: #{ arrakeen: 16 } },
    });
    g.act("harkonnen", fight(#{ place: "caladan" }));
    assert_refused(g, "atreides", plan(#{ dial: 4 + 2, spice: 4, leader: "gurney_halleck" }), "battle.dial");
    g.act("harkonnen", plan(#{ dial: 1, leader: "beast_rabban" }));
    g.act("atreides", plan(#{ dial: 0, leader: "gurney_halleck" }));
    g.settle();
    assert_eq(g.last_battle.total("atreides"), 0 + 4 + 2);
    assert_eq(g.seat("atreides").spice, 10);
    assert_eq(g.forces("atreides", "caladan").total, 4);
});

test("the battle number is read when the plans are revealed", || {
    let g = position(#{
        seats: ["harkonnen", "bene_gesserit"], phase: "battle",
        forces: #{ harkonnen: #{ wallach_ix: 5 }, bene_gesserit: #{ wallach_ix: 10 } },
        hands: #{ bene_gesserit: ["ghola"] },
    });
    g.act("harkonnen", fight(#{ place: "wallach_ix" }));
    assert_eq(g.world("wallach_ix").battle_number, 2);

    // An eleventh force turns Wallach IX high, where its number is 3.
    g.act("bene_gesserit", play("ghola", #{ forces: 1 }));
    g.act("harkonnen", plan(#{ dial: 2, leader: "beast_rabban" }));
    g.act("bene_gesserit", plan(#{ dial: 1, leader: "alia" }));
    g.settle();
    assert_eq(g.last_battle.total("bene_gesserit"), 1 + 5 + 3);
});

test("once read, the battle number stays fixed", || {
    let g = position(#{
        seats: ["harkonnen", "bene_gesserit"], phase: "battle",
        forces: #{ harkonnen: #{ wallach_ix: 5 }, bene_gesserit: #{ wallach_ix: 11 } },
        hands: #{ bene_gesserit: ["reinforcements"] },
    });
    // Reinforcements adds 2 and kills 3 reserves, which turns the world low before the totals are made.
    battle(g, "wallach_ix",
        "harkonnen", #{ dial: 2, leader: "beast_rabban" },
        "bene_gesserit", #{ dial: 0, leader: "alia", weapon: "reinforcements" });
    assert_eq(g.last_battle.total("bene_gesserit"), 0 + 2 + 5 + 3);
    assert_eq(g.world("wallach_ix").population, 11 - 3);
    assert_eq(g.world("wallach_ix").battle_number, 2);
});

test("losses come from that very world, not from the native's other world or the invader's own", || {
    let g = position(#{
        seats: ["guild", "emperor"], mode: "advanced", phase: "battle",
        forces: #{ guild: #{ kaitain: 6 }, emperor: #{ kaitain: 5, salusa_secundus: #{ normal: 10, elite: 5 } } },
    });
    g.act("guild", fight(#{ place: "kaitain" }));
    assert_refused(g, "emperor", plan(#{ dial: 6, spice: 6, leader: "bashar" }), "battle.dial");
    g.act("guild", plan(#{ dial: 2, spice: 2, leader: "staban_tuek" }));
    g.act("emperor", plan(#{ dial: 1, spice: 1, leader: "bashar" }));
    g.settle();
    assert_eq(g.forces("emperor", "kaitain").total, 0);
    assert_eq(g.forces("emperor", "salusa_secundus").total, 10 + 5);
    assert_eq(g.forces("guild", "kaitain").total, 6 - 2);
    assert_eq(g.forces("guild", "junction").total, 20 - 6);
});
