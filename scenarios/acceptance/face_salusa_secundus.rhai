// Salusa Secundus: high supports Sardaukar free, low makes their revival cost spice, and occupied it weakens them.

// The Emperor, with 2 normals and 1 Sardaukar in Arrakeen and `at_home` Sardaukar in reserves, attacks `enemy`.
fn battle(at_home, enemy, more) {
    let forces = #{ emperor: #{ reserves: #{ normal: 10, elite: at_home }, arrakeen: #{ normal: 2, elite: 1 } } };
    forces[enemy] = #{ arrakeen: 1 };
    let g = position(#{ seats: ["emperor", enemy], mode: "advanced", phase: "battle", forces: forces } + more);
    g.act("emperor", fight(#{ place: "arrakeen", against: enemy }));
    g
}

fn dialing(dial, spice) {
    plan(#{ dial: dial, spice: spice, leader: "hasimir_fenring" })
}

// With this much spice the Emperor can dial `most`, and not a half more.
fn assert_dials_up_to(g, most, spice) {
    assert_refused(g, "emperor", dialing(most + 0.5, spice), "combat.legal");
    g.act("emperor", dialing(most, spice));
}

test("high: a Sardaukar dials its full 2 with no spice, while an unsupported normal is still a half", || {
    let g = battle(2, "harkonnen", #{});
    assert_dials_up_to(g, 2 + 0.5 + 0.5, 0);
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 3 + 6);
    assert_eq(g.seat("emperor").spice, 10);
});

test("high: normals still pay for their full strength", || {
    assert_dials_up_to(battle(2, "harkonnen", #{}), 2 + 1 + 1, 2);
});

test("high: against Fremen a Sardaukar's full strength is 1, and that is free too", || {
    assert_dials_up_to(battle(2, "fremen", #{}), 1 + 0.5 + 0.5, 0);
});

test("high: it holds on a world as on Arrakis", || {
    let g = position(#{
        seats: ["emperor", "harkonnen"],
        mode: "advanced",
        phase: "battle",
        forces: #{ emperor: #{ giedi_prime: #{ elite: 2 } } },
    });
    g.act("emperor", fight(#{ place: "giedi_prime", against: "harkonnen" }));
    assert_dials_up_to(g, 2 + 2, 0);
});

test("high: another faction's elites gain nothing", || {
    let g = battle(2, "ixians", #{ forces: #{ emperor: #{ arrakeen: 1 }, ixians: #{ arrakeen: #{ elite: 1 } } } });
    assert_refused(g, "ixians", plan(#{ dial: 2, leader: "cammar_pilru" }), "combat.legal");
});

test("high: a plan is priced when it is committed, and turning high afterwards refunds nothing", || {
    let g = battle(1, "harkonnen", #{ hands: #{ emperor: ["ghola"] } });
    g.act("emperor", dialing(2 + 1 + 1, 3));
    g.act("emperor", play("ghola", #{ forces: #{ elite: 1 } }));
    assert_eq(g.world("salusa_secundus").side, "high");
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.seat("emperor").spice, 10 - 3);
    assert_eq(g.forces("emperor", "arrakeen").total, 0);
});

test("high: a plan is not repriced when the battle itself turns the world low", || {
    let g = battle(2, "harkonnen", #{ hands: #{ emperor: ["reinforcements"] } });
    g.act("emperor", plan(#{ dial: 2, leader: "hasimir_fenring", weapon: "reinforcements" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("emperor", lose(#{ normal: 1, elite: 2 }));
    g.settle();
    assert_eq(g.world("salusa_secundus").side, "low");
    assert_eq(g.forces("emperor", "arrakeen").normal, 2, "the Sardaukar alone covers the dial of 2");
    assert_eq(g.seat("emperor").spice, 10);
});

test("high: with 1 Sardaukar at home, or with the module off, an unsupported Sardaukar dials 1", || {
    assert_dials_up_to(battle(1, "harkonnen", #{}), 1 + 0.5 + 0.5, 0);
    assert_dials_up_to(battle(2, "harkonnen", #{ modules: [] }), 1 + 0.5 + 0.5, 0);
});

test("high: a Karama can cut a Sardaukar's strength to 1, but cannot make it pay", || {
    let g = battle(2, "harkonnen", #{ hands: #{ harkonnen: ["karama"] } });
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "salusa_secundus.high" }), "homeworld.karama");
    g.act("harkonnen", play("karama", #{ cancel: "emperor.sardaukar" }));
    assert_dials_up_to(g, 1 + 0.5 + 0.5, 0);
});

// The Tanks hold 5 normals and every Sardaukar that is not at home.
fn revival(at_home, more) {
    position(#{
        seats: ["emperor", "harkonnen"],
        mode: "advanced",
        phase: "revival",
        forces: #{ emperor: #{ reserves: #{ normal: 10, elite: at_home } } },
    } + more)
}

const SARDAUKAR = #{ forces: #{ elite: 1 } };

test("low: a Sardaukar must be paid for, and the free revival is left for a normal", || {
    let g = revival(1, #{});
    assert_refused(g, "emperor", revive(SARDAUKAR + #{ free: #{ elite: 1 } }), "salusa_secundus.low");
    g.act("emperor", revive(SARDAUKAR));
    g.act("emperor", revive(#{ forces: 1 }));
    assert_eq(g.seat("emperor").spice, 10 - 2);
});

test("low: a Ghola and the special Karama still revive a Sardaukar free", || {
    for gift in [play("ghola", SARDAUKAR), power("emperor.special_karama", SARDAUKAR)] {
        let g = revival(1, #{ hands: #{ emperor: ["ghola", "karama"] } });
        g.act("emperor", gift);
        assert_eq(g.world("salusa_secundus").population, 1 + 1);
        assert_eq(g.seat("emperor").spice, 10);
    }
});

test("low: it gives neither low bonus", || {
    let g = revival(1, #{ phase: "charity", spice: #{ emperor: 0 } });
    g.act("emperor", charity());
    assert_eq(g.seat("emperor").spice, 2);
    assert_eq(g.seat("emperor").free_revival, 1);
});

test("low: a Fedaykin is still free", || {
    let g = revival(1, #{
        seats: ["fremen", "emperor"],
        forces: #{ emperor: #{ salusa_secundus: #{ elite: 1 } }, fremen: #{ tanks: #{ elite: 1 } } },
    });
    assert_eq(g.quote("fremen", revive(#{ forces: #{ elite: 1 } })).cost, 0);
});

test("low: with 2 Sardaukar at home, or with the module off, a Sardaukar may be the free revival", || {
    assert_eq(revival(2, #{}).quote("emperor", revive(SARDAUKAR)).cost, 0);
    assert_eq(revival(1, #{ modules: [] }).quote("emperor", revive(SARDAUKAR)).cost, 0);
});

test("low: no Karama makes the Sardaukar free", || {
    let g = revival(1, #{ hands: #{ emperor: ["karama"] } });
    assert_refused(g, "emperor", play("karama", #{ cancel: "salusa_secundus.low" }), "homeworld.karama");
    assert_eq(g.quote("emperor", revive(SARDAUKAR)).cost, 2);
});

fn invaded(natives) {
    #{
        forces: #{
            emperor: #{ salusa_secundus: #{ normal: natives, elite: 0 }, arrakeen: #{ normal: 2, elite: 1 } },
            harkonnen: #{ salusa_secundus: 1, arrakeen: 1 },
        },
    }
}

test("occupied: a Sardaukar has strength 1, and still goes to the Tanks as a Sardaukar", || {
    let g = battle(0, "harkonnen", invaded(0));
    assert_dials_up_to(g, 1 + 1 + 1, 3);
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.forces("emperor", "tanks").elite, 4 + 1);
});

test("occupied: it has strength 1 against any faction, not only the occupier", || {
    let third_party = #{ seats: ["emperor", "guild", "harkonnen"], occupiers: #{ salusa_secundus: "harkonnen" } };
    assert_dials_up_to(battle(0, "guild", third_party), 0.5 + 0.5 + 0.5, 0);
});

test("occupied: while the world is high as well, that strength of 1 needs no spice", || {
    let g = battle(2, "harkonnen", #{ occupiers: #{ salusa_secundus: "harkonnen" } });
    assert_dials_up_to(g, 1 + 0.5 + 0.5, 0);
});

test("occupied: strength is read when the plan is committed, though the battle brings an occupier", || {
    let g = position(#{
        seats: ["emperor", "harkonnen"],
        mode: "advanced",
        phase: "battle",
        forces: #{ emperor: #{ salusa_secundus: #{ elite: 2 } }, harkonnen: #{ salusa_secundus: 8 } },
    });
    g.act("emperor", fight(#{ place: "salusa_secundus", against: "harkonnen" }));
    g.act("emperor", dialing(2 + 2, 0));
    g.act("harkonnen", plan(#{ dial: 8, spice: 8, leader: "feyd_rautha" }));
    g.settle();
    assert_eq(g.world("salusa_secundus").occupier, "harkonnen");
    assert_eq(g.last_battle.total("emperor"), 4 + 6 + 3);
});

test("occupied: Sardaukar are still revived one a turn, and to Salusa Secundus", || {
    let g = revival(0, invaded(0));
    assert_refused(g, "emperor", revive(#{ forces: #{ elite: 2 } }), "revival.elite");
    g.act("emperor", revive(SARDAUKAR));
    assert_eq(g.forces("emperor", "salusa_secundus").elite, 1);
});

test("occupied: 1 normal on Salusa Secundus keeps the invader from occupying it", || {
    assert_dials_up_to(battle(0, "harkonnen", invaded(1)), 2 + 1 + 1, 3);
});

test("occupied: with the module off a Sardaukar has strength 2, even with none in reserves", || {
    assert_dials_up_to(battle(0, "harkonnen", #{ modules: [] }), 2 + 1 + 1, 3);
});

test("occupied: no Karama restores the strength", || {
    let g = battle(0, "harkonnen", invaded(0) + #{ hands: #{ emperor: ["karama"] } });
    assert_refused(g, "emperor", play("karama", #{ cancel: "salusa_secundus.occupied" }), "homeworld.karama");
    assert_dials_up_to(g, 1 + 1 + 1, 3);
});
