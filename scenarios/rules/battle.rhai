// One battle in the Basic game: what a plan may hold, who wins, and what each side loses.

// The Emperor, with 6 forces, has attacked the Guild's 4 in Arrakeen.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], phase: "battle",
        forces: #{ emperor: #{ arrakeen: 6 }, guild: #{ arrakeen: 4 } },
    } + keys);
    g.act("emperor", fight(#{ against: "guild" }));
    g
}

fn plans(g, emperor, guild) {
    g.act("emperor", plan(emperor));
    g.act("guild", plan(guild));
}

fn fought(keys, emperor, guild) {
    let g = battle(keys);
    plans(g, emperor, guild);
    g.settle();
    g
}

const GUILD = ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"];

test("the dial is a whole number, from 0 up to the forces in the battle", || {
    let g = battle(#{});
    for dial in [0, 6] { assert(g.quote("emperor", plan(#{ dial: dial, leader: "caid" })).ok); }
    for dial in [2.5, 7] { assert_refused(g, "emperor", plan(#{ dial: dial, leader: "caid" }), "battle.dial"); }
    assert_refused(g, "emperor", plan(#{ dial: 1, spice: 1, leader: "caid" }), "combat.support");
});

test("a plan needs one of the faction's own living leaders", || {
    let g = battle(#{ dead_leaders: ["caid"] });
    for leader in ["caid", "staban_tuek", "cheap_hero"] {
        assert_refused(g, "emperor", plan(#{ dial: 1, leader: leader }), "battle.leader");
    }
    assert_refused(g, "emperor", plan(#{ dial: 1 }), "battle.leader");
});

test("a side with no leader must play its Cheap Hero", || {
    let g = battle(#{ dead_leaders: global::GUILD, hands: #{ guild: ["cheap_hero", "stunner"] } });
    plans(g, #{ dial: 0, leader: "caid" }, #{ dial: 1, weapon: "stunner" });
    g.settle();
    assert_eq(g.last_battle.total("guild"), 1 + 0);
    assert_eq(g.hands.guild, ["stunner"]);
    assert("cheap_hero" in g.discards);
});

test("a side with neither says so beforehand, dials as usual and plays no cards", || {
    let g = battle(#{ dead_leaders: global::GUILD, hands: #{ guild: ["stunner", "shield"] } });
    assert_eq(g.view("emperor").events("battle.no_leader").len(), 1);
    assert_refused(g, "guild", plan(#{ dial: 4, weapon: "stunner" }), "battle.no_leader");
    assert_refused(g, "guild", plan(#{ dial: 4, defense: "shield" }), "battle.no_leader");
    plans(g, #{ dial: 0, leader: "caid" }, #{ dial: 4 });
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
});

test("each slot takes a card of its own kind from the hand, or a Worthless card", || {
    let g = battle(#{ hands: #{ emperor: ["stunner", "shield", "baliset", "kulon"] } });
    let base = #{ dial: 1, leader: "caid" };
    let twice = #{ weapon: "kulon", defense: "kulon" };
    for cards in [#{ weapon: "shield" }, #{ defense: "stunner" }, #{ weapon: "lasgun" }, twice] {
        assert_refused(g, "emperor", plan(base + cards), "battle.cards");
    }
    for cards in [#{ weapon: "stunner", defense: "shield" }, #{ weapon: "baliset", defense: "kulon" }] {
        assert(g.quote("emperor", plan(base + cards)).ok);
    }
});

test("either side may plan first, and both plans are shown together", || {
    let g = battle(#{});
    g.act("guild", plan(#{ dial: 2, leader: "esmar_tuek" }));
    assert_eq(g.events("battle.reveal"), []);
    assert_refused(g, "guild", plan(#{ dial: 3, leader: "esmar_tuek" }), "game.not_now");
    g.act("emperor", plan(#{ dial: 1, leader: "caid" }));
    assert_eq(g.events("battle.reveal").len(), 2);
});

test("the Voice comes before Prescience, and both before the plans", || {
    let g = position(#{
        seats: ["atreides", "bene_gesserit"], modules: [], phase: "battle",
        forces: #{ atreides: #{ arrakeen: 1 }, bene_gesserit: #{ arrakeen: 1 } },
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "bene_gesserit" }));
    let voice = power("bene_gesserit.voice", #{ must_not: "poison_defense" });
    let question = power("atreides.prescience", #{ ask: "leader" });

    let late = g.fork();
    late.act("atreides", question);
    assert_refused(late, "bene_gesserit", voice, "game.not_now");

    g.act("bene_gesserit", voice);
    g.act("atreides", question);
    g.act("bene_gesserit", choose("alia"));
    assert(!g.quote("bene_gesserit", plan(#{ dial: 0, leader: "wanna_yueh" })).ok);
    assert(g.quote("bene_gesserit", plan(#{ dial: 0, leader: "alia" })).ok);
});

test("a Truthtrance may come after a plan is made, and what it has not fixed may then be changed", || {
    let g = battle(#{ hands: #{ emperor: ["truthtrance"], guild: ["stunner"] } });
    g.act("guild", plan(#{ dial: 1, leader: "guild_rep" }));
    g.act("emperor", play("truthtrance", #{ faction: "guild", ask: "hand", card: "stunner" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.settle();
    assert_eq(g.last_battle.total("guild"), 4 + 5);
});

test("the choice of a Poison Tooth comes after the reveal and before any traitor call", || {
    let g = battle(#{ hands: #{ emperor: ["poison_tooth"] }, traitors: #{ guild: ["caid"] } });
    plans(g, #{ dial: 1, leader: "caid", weapon: "poison_tooth" }, #{ dial: 1, leader: "esmar_tuek" });
    assert_eq(g.prompts.map(|prompt| prompt.seat), ["emperor"]);
    g.act("emperor", choose("use"));
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.killed, ["caid"], "the call replaces the weapons");
});

test("the higher total of dial and leader wins; the loser loses all, and the winner what it dialed", || {
    let g = fought(#{}, #{ dial: 2, leader: "caid" }, #{ dial: 1, leader: "staban_tuek" });
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("guild")], [2 + 3, 1 + 5]);
    assert_eq([g.forces("emperor", "tanks").total, g.forces("guild", "tanks").total], [6, 1]);
    assert_eq(g.dead_leaders, [], "losing does not kill a leader");
    assert_eq(g.spice, #{ emperor: 10, guild: 5 });
});

test("the aggressor wins a tie", || {
    let g = fought(#{}, #{ dial: 2, leader: "caid" }, #{ dial: 2, leader: "esmar_tuek" });
    assert_eq(g.last_battle.winner, "emperor");
    assert(g.events("battle.tie").len() == 1);
});

test("a side that dials all its forces still wins", || {
    let g = fought(#{}, #{ dial: 6, leader: "caid" }, #{ dial: 0, leader: "esmar_tuek" });
    assert_eq(g.last_battle.winner, "emperor");
    assert_eq([g.forces("emperor", "arrakeen").total, g.forces("guild", "arrakeen").total], [0, 0]);
});

test("a killed leader adds nothing and earns the winner its strength, and the right defense saves one", || {
    let g = fought(
        #{ hands: #{ emperor: ["stunner", "snooper"], guild: ["chaumas"] } },
        #{ dial: 1, leader: "caid", weapon: "stunner", defense: "snooper" },
        #{ dial: 3, leader: "staban_tuek", weapon: "chaumas" },
    );
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("guild")], [1 + 3, 3]);
    assert_eq(g.dead_leaders, ["staban_tuek"]);
    assert_eq(g.spice, #{ emperor: 10 + 5, guild: 5 });
});

test("both weapons act at once, and the winner is paid for its own leader too", || {
    let g = fought(
        #{ hands: #{ emperor: ["stunner"], guild: ["chaumas"] } },
        #{ dial: 1, leader: "caid", weapon: "stunner" },
        #{ dial: 2, leader: "staban_tuek", weapon: "chaumas" },
    );
    assert_eq(g.last_battle.killed.len(), 2);
    assert_eq(g.spice, #{ emperor: 10, guild: 5 + 5 + 3 });
});

test("the loser discards what it played, and the winner keeps or discards each card as it likes", || {
    let g = battle(#{ hands: #{ emperor: ["stunner", "baliset"], guild: ["shield", "kulon"] } });
    plans(g,
        #{ dial: 3, leader: "caid", weapon: "stunner", defense: "baliset" },
        #{ dial: 0, leader: "guild_rep", defense: "shield" },
    );
    g.act("emperor", choose(["baliset"]));
    assert_eq(g.hands, #{ emperor: ["stunner"], guild: ["kulon"] });
    assert_eq(g.discards.len(), 2);
});

test("the winner cannot discard a card that it did not play", || {
    let g = battle(#{ hands: #{ emperor: ["stunner", "baliset"] } });
    plans(g, #{ dial: 3, leader: "caid", weapon: "stunner" }, #{ dial: 0, leader: "guild_rep" });
    assert_refused(g, "emperor", choose(["baliset"]), "battle.discard");
});

test("a kept card serves in the next battle, but a Cheap Hero goes even from the winner", || {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], phase: "battle", hands: #{ emperor: ["cheap_hero", "stunner"] },
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1 }, guild: #{ arrakeen: 1, carthag: 1 } },
    });
    g.act("emperor", fight(#{ place: "arrakeen" }));
    plans(g, #{ dial: 0, leader: "cheap_hero", weapon: "stunner" }, #{ dial: 0, leader: "guild_rep" });
    g.act("emperor", fight(#{ place: "carthag" }));
    assert_eq(g.hands.emperor, ["stunner"]);
    assert(g.quote("emperor", plan(#{ dial: 0, leader: "caid", weapon: "stunner" })).ok);
});

test("the winner picks the sectors that its losses come from", || {
    let g = battle(#{ forces: #{ emperor: #{ "pasty_mesa:5": 3, "pasty_mesa:8": 3 }, guild: #{ "pasty_mesa:6": 1 } } });
    plans(g, #{ dial: 3, leader: "caid" }, #{ dial: 0, leader: "guild_rep" });
    assert(!g.quote("emperor", lose(#{ "pasty_mesa:8": 2 })).ok);
    g.act("emperor", lose(#{ "pasty_mesa:5": 1, "pasty_mesa:8": 2 }));
    assert_eq([g.forces.emperor["pasty_mesa:5"], g.forces.emperor["pasty_mesa:8"]], [3 - 1, 3 - 2]);
});

test("the steps after the reveal come in order, with the Harkonnen capture last", || {
    let g = position(#{
        seats: ["harkonnen", "guild"], modules: [], mode: "advanced", phase: "battle",
        forces: #{ harkonnen: #{ carthag: 3 }, guild: #{ carthag: 2 } }, hands: #{ harkonnen: ["stunner"] },
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "guild" }));
    g.act("harkonnen", plan(#{ dial: 1, spice: 1, leader: "feyd_rautha", weapon: "stunner" }));
    g.act("guild", plan(#{ dial: 1, leader: "guild_rep" }));
    g.act("harkonnen", choose(["stunner"]));
    g.act("harkonnen", power("harkonnen.capture"));
    assert_order(g.log, [
        "battle.start", "battle.commit", "battle.reveal", "matrix.projectile", "battle.total", "battle.bounty",
        "combat.pay", "battle.losses", "battle.discard", "harkonnen.capture",
    ]);
});
