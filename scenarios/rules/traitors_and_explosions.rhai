// A traitor, or a Lasgun with a Shield, decides a battle whatever was dialed.

// In Advanced, the Emperor has attacked the Guild in Red Chasm, where Harkonnen and 8 spice also lie.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], modules: [], mode: "advanced", phase: "battle",
        forces: #{ emperor: #{ red_chasm: 6 }, guild: #{ red_chasm: 4 }, harkonnen: #{ red_chasm: 2 } },
        board_spice: #{ red_chasm: 8 }, hands: #{ emperor: ["lasgun", "snooper"], guild: ["shield", "stunner"] },
    } + keys);
    g.act("emperor", fight(#{ place: "red_chasm", against: "guild" }));
    g
}

// The Emperor pays for 3 forces under Caid (3), and the Guild for 2 under Staban Tuek (5).
fn plans(g, emperor, guild) {
    g.act("emperor", plan(#{ dial: 3, spice: 3, leader: "caid" } + emperor));
    g.act("guild", plan(#{ dial: 2, spice: 2, leader: "staban_tuek" } + guild));
}

fn survivors(g) {
    let seats = g.seats;
    seats.map(|faction| g.forces(faction, "red_chasm").total)
}

test("only the holder of the opposing leader's Traitor card may call, and it need not", || {
    let g = battle(#{ traitors: #{ emperor: ["staban_tuek"], guild: ["bashar"], harkonnen: ["caid"] } });
    plans(g, #{}, #{});
    assert_refused(g, "guild", reveal_traitor(), "traitor.call");
    assert(!g.quote("harkonnen", reveal_traitor()).ok);
    assert(g.quote("emperor", reveal_traitor()).ok);
    g.settle();
    assert_eq(g.last_battle.winner, "guild", "2 + 5 beats 3 + 3");
});

test("the caller wins, loses nothing, and is paid the traitor's strength", || {
    let g = battle(#{ traitors: #{ emperor: ["staban_tuek"] } });
    plans(g, #{ defense: "snooper" }, #{ weapon: "stunner" });
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(survivors(g), [6, 0, 2]);
    assert_eq(g.dead_leaders, ["staban_tuek"], "the Stunner never fires");
    assert_eq([g.spice.emperor, g.spice.guild], [10 + 5, 5 - 2]);
    assert_eq([g.hands.emperor, g.hands.guild], [["lasgun", "snooper"], ["shield"]]);
    assert_eq(g.traitors.emperor, ["staban_tuek"], "the card is kept");
});

test("a traitor prevents an explosion", || {
    let g = battle(#{ traitors: #{ guild: ["caid"] } });
    plans(g, #{ weapon: "lasgun" }, #{ defense: "shield" });
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.last_battle.explosion], ["guild", false]);
    assert_eq(survivors(g), [0, 4, 2]);
});

test("the caller may keep even a Cheap Hero", || {
    let g = battle(#{ traitors: #{ emperor: ["staban_tuek"] }, hands: #{ emperor: ["cheap_hero"] } });
    plans(g, #{ leader: "cheap_hero" }, #{});
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(g.hands.emperor, ["cheap_hero"]);
});

test("the same card works again once the leader is revived", || {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], phase: "battle",
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1 }, guild: #{ arrakeen: 1, carthag: 1 } },
        traitors: #{ emperor: ["staban_tuek"] }, hands: #{ guild: ["ghola"] },
    });
    for place in ["arrakeen", "carthag"] {
        if place == "carthag" { g.act("guild", play("ghola", #{ leader: "staban_tuek" })); }
        g.act("emperor", fight(#{ place: place, against: "guild" }));
        g.act("emperor", plan(#{ dial: 0, leader: "caid" }));       // a caller's leader counts as unused
        g.act("guild", plan(#{ dial: 1, leader: "staban_tuek" }));
        g.act("emperor", reveal_traitor());
        g.settle();
    }
    assert_eq(g.spice.emperor, 10 + 5 + 5);
});

test("each side calls without knowing the other's choice, and if both call both lose", || {
    let g = battle(#{ traitors: #{ emperor: ["staban_tuek"], guild: ["caid"] } });
    plans(g, #{ defense: "snooper" }, #{ weapon: "stunner" });
    let silent = g.fork();
    silent.act("emperor", pass());
    g.act("emperor", reveal_traitor());
    assert_eq(g.view("guild").to_json(), silent.view("guild").to_json());

    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders.len()], [(), 2]);
    assert_eq(survivors(g), [0, 0, 2]);
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 3, 5 - 2]);
    assert_eq([g.hands.emperor, g.hands.guild], [["lasgun"], ["shield"]]);
    assert_eq(g.spice_at("red_chasm"), 8);
});

test("an explosion takes both leaders, every force and the spice, and nobody wins", || {
    let g = battle(#{});
    plans(g, #{ weapon: "lasgun" }, #{ defense: "shield" });
    g.settle();
    assert_eq([g.last_battle.winner, g.last_battle.explosion, g.dead_leaders.len()], [(), true, 2]);
    assert_eq(survivors(g), [0, 0, 0]);
    assert_eq(g.spice_at("red_chasm"), 0);
    assert_eq(g.spice, #{ emperor: 10 - 3, guild: 5 - 2, harkonnen: 10 });
    assert_eq([g.hands.emperor, g.hands.guild], [["snooper"], ["stunner"]]);
});

test("a Lasgun and a Shield in the same plan explode too, and advisors die with the rest", || {
    let g = battle(#{
        seats: ["emperor", "guild", "bene_gesserit"], hands: #{ emperor: ["lasgun", "shield"] },
        forces: #{
            emperor: #{ red_chasm: 6 }, guild: #{ red_chasm: 4 }, bene_gesserit: #{ red_chasm: #{ advisors: 2 } },
        },
    });
    plans(g, #{ weapon: "lasgun", defense: "shield" }, #{});
    g.settle();
    assert_eq(survivors(g), [0, 0, 0]);
});

test("an explosion reaches the whole territory, even beyond the storm", || {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], phase: "battle", storm: 7, hands: #{ emperor: ["lasgun", "shield"] },
        forces: #{ emperor: #{ "pasty_mesa:5": 1 }, guild: #{ "pasty_mesa:5": 2, "pasty_mesa:8": 3 } },
    });
    g.act("emperor", fight(#{ place: "pasty_mesa", against: "guild" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar", weapon: "lasgun", defense: "shield" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.forces("guild", "tanks").total, 2 + 3);
});

test("a leader that only fought an earlier battle there survives the explosion", || {
    let g = battle(#{ hands: #{ emperor: ["lasgun"], harkonnen: ["shield"] } });
    plans(g, #{ leader: "hasimir_fenring" }, #{});
    g.act("emperor", fight(#{ place: "red_chasm", against: "harkonnen" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar", weapon: "lasgun" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu", defense: "shield" }));
    g.settle();
    assert_eq(g.dead_leaders, ["umman_kudu", "bashar"]);
    assert(g.why("explosion.earlier_leaders").applied);
});
