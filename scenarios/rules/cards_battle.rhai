// Battle cards beyond the matrix: who keeps what, Cheap Heroes, second roles, and the special weapons and tactics.

// The Emperor has named its battle with the Guild, 6 forces against 6.
fn battle(emperor, guild, keys) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], phase: "battle", hands: #{ emperor: emperor, guild: guild },
        forces: #{ emperor: #{ carthag: 6 }, guild: #{ carthag: 6 } },
    } + keys);
    g.act(g.seats[0], fight(#{ place: "carthag" }));
    g
}

// The ten cache cards exist only with Richese.
fn cache() { #{ seats: ["emperor", "guild", "richese"] } }

fn caid(keys) { plan(#{ dial: 0, leader: "caid" } + keys) }

fn staban(keys) { plan(#{ dial: 0, leader: "staban_tuek" } + keys) }

// Caid (3) leads the first plan and Staban Tuek (5) the second, with a dial of 0 unless they say otherwise.
fn reveal(g, emperor, guild) {
    g.act("emperor", caid(emperor));
    g.act("guild", staban(guild));
}

fn resolve(g, emperor, guild) {
    reveal(g, emperor, guild);
    g.settle();
}

fn totals(g) { [g.last_battle.total("emperor"), g.last_battle.total("guild")] }

fn sorted(list) {
    list.sort();
    list
}

// A faction's forces in Carthag, in reserves and in the Tanks.
fn whereabouts(g, faction) { ["carthag", "reserves", "tanks"].map(|place| g.forces(faction, place).total) }

test("the winner may keep or discard each ordinary card, and the loser discards all", || {
    let g = battle(["chaumas", "baliset"], ["crysknife", "shield"], #{});
    reveal(g, #{ dial: 1, weapon: "chaumas", defense: "baliset" }, #{ weapon: "crysknife", defense: "shield" });
    g.act("emperor", choose(["baliset"]));
    assert_eq(g.hands, #{ emperor: ["chaumas"], guild: [] });
    assert_eq(sorted(g.discards), ["baliset", "crysknife", "shield"]);
});

test("a card that was not played cannot be discarded, with them or by itself", || {
    let g = battle(["chaumas", "baliset"], [], #{});
    reveal(g, #{ weapon: "chaumas" }, #{});
    assert_refused(g, "emperor", choose(["baliset"]), "battle.discard");
    assert_refused(g, "emperor", play("baliset"), "deck.no_free_discard");
});

test("a Lasgun explodes with a Shield in its own plan", || {
    let g = battle(["lasgun", "shield"], [], #{});
    resolve(g, #{ weapon: "lasgun", defense: "shield" }, #{});
    assert(g.last_battle.explosion);
    assert_eq([g.dead_leaders.len(), g.hands.emperor], [2, []]);
});

test("a Cheap Hero leads at strength 0 though leaders are free, carries cards, and is always discarded", || {
    let g = battle(["cheap_hero", "chaumas"], [], #{});
    assert_refused(g, "emperor", caid(#{ weapon: "cheap_hero" }), "battle.cards");
    assert_refused(g, "emperor", caid(#{ defense: "cheap_hero" }), "battle.cards");
    resolve(g, #{ dial: 2, leader: "cheap_hero", weapon: "chaumas" }, #{});
    assert_eq([totals(g), g.hands.emperor, g.discards], [[2 + 0, 0], ["chaumas"], ["cheap_hero"]]);
});

test("the Cheap Hero Traitor card matches any Cheap Hero, as often as one is played", || {
    let g = battle([], ["cheap_hero", "cheap_hero"], #{
        traitors: #{ emperor: ["cheap_hero"] },
        forces: #{ emperor: #{ carthag: 1, arrakeen: 1 }, guild: #{ carthag: 6, arrakeen: 6 } },
    });
    for place in ["carthag", "arrakeen"] {
        if place == "arrakeen" { g.act("emperor", fight(#{ place: place })); }
        reveal(g, #{}, #{ dial: 6, leader: "cheap_hero" });
        g.act("emperor", reveal_traitor());
        g.settle();
        assert_eq([g.last_battle.winner, g.spice.emperor], ["emperor", 10 + 0]);
    }
});

test("a lone traitor caller keeps even the cards that are always discarded", || {
    let g = battle(["cheap_hero", "artillery_strike"], [], #{ traitors: #{ emperor: ["staban_tuek"] } });
    reveal(g, #{ leader: "cheap_hero", weapon: "artillery_strike" }, #{});
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(sorted(g.hands.emperor), ["artillery_strike", "cheap_hero"]);
});

test("Weirding Way and Chemistry take a second role only beside a real weapon or defense", || {
    let g = battle(["weirding_way", "chemistry", "baliset"], [], #{});
    for cards in [
        #{ defense: "weirding_way" }, #{ weapon: "baliset", defense: "weirding_way" },
        #{ weapon: "chemistry" }, #{ weapon: "chemistry", defense: "baliset" },
    ] {
        assert_refused(g, "emperor", caid(cards), "matrix.second_role");
    }
});

test("played together, Weirding Way is the weapon and Chemistry the defense", || {
    let g = battle(["weirding_way", "chemistry"], ["chaumas"], #{});
    assert_refused(g, "emperor", caid(#{ weapon: "chemistry", defense: "weirding_way" }), "matrix.second_role");
    resolve(g, #{ weapon: "weirding_way", defense: "chemistry" }, #{ weapon: "chaumas" });
    assert_eq(g.dead_leaders, ["staban_tuek"]);
});

test("Weirding Way beside a Lasgun stops a projectile, and is no Shield", || {
    let g = battle(["lasgun", "weirding_way"], ["crysknife"], #{});
    resolve(g, #{ weapon: "lasgun", defense: "weirding_way" }, #{ weapon: "crysknife" });
    assert_eq([g.last_battle.explosion, g.dead_leaders], [false, ["staban_tuek"]]);
});

test("a used Poison Tooth attacks both leaders, and is discarded even by the winner", || {
    let g = battle(["poison_tooth", "snooper"], [], #{});
    reveal(g, #{ weapon: "poison_tooth", defense: "snooper" }, #{});
    g.act("emperor", choose("use"));
    g.settle();
    assert_eq([sorted(g.dead_leaders), g.hands.emperor], [["caid", "staban_tuek"], ["snooper"]]);
    assert_eq(g.spice.emperor, 10 + 3 + 5);
});

test("Chemistry saves the Poison Tooth's own leader", || {
    let g = battle(["poison_tooth", "chemistry"], [], #{});
    reveal(g, #{ weapon: "poison_tooth", defense: "chemistry" }, #{});
    g.act("emperor", choose("use"));
    g.settle();
    assert_eq(g.dead_leaders, ["staban_tuek"]);
});

test("an unused Poison Tooth harms nobody, and only a winner keeps it", || {
    for dial in [1, 2] {
        let g = battle(["poison_tooth"], [], #{});
        resolve(g, #{ dial: dial, weapon: "poison_tooth" }, #{});
        assert_eq([g.dead_leaders, "poison_tooth" in g.hands.emperor], [[], dial + 3 >= 5]);
    }
});

test("Artillery Strike attacks both leaders, survivors add nothing, nobody has a bounty, and it is discarded", || {
    let g = battle(["artillery_strike"], ["shield"], #{});
    resolve(g, #{ dial: 2, weapon: "artillery_strike" }, #{ dial: 1, defense: "shield" });
    assert_eq([totals(g), g.dead_leaders, g.spice.emperor, g.hands.emperor], [[2, 1], ["caid"], 10, []]);
});

test("a leader dies if any weapon kills it, and under Artillery Strike earns no bounty even so", || {
    let g = battle(["artillery_strike", "shield"], ["chaumas", "shield"], #{});
    resolve(g, #{ weapon: "artillery_strike", defense: "shield" }, #{ dial: 1, weapon: "chaumas", defense: "shield" });
    assert_eq([g.dead_leaders, g.last_battle.winner, g.spice.guild], [["caid"], "guild", 5]);
});

test("where a leader adds nothing, neither does the Kwisatz Haderach", || {
    let g = battle(["artillery_strike"], [], #{
        seats: ["emperor", "atreides"], mode: "advanced", kwisatz_haderach: true,
        hands: #{ emperor: ["artillery_strike"], atreides: ["shield"] },
        forces: #{ emperor: #{ carthag: 6 }, atreides: #{ carthag: 6 } },
    });
    g.act("emperor", caid(#{ weapon: "artillery_strike" }));
    g.act("atreides", plan(#{ dial: 1, leader: "lady_jessica", kwisatz_haderach: true, defense: "shield" }));
    g.settle();
    assert_eq([g.last_battle.total("atreides"), g.dead_leaders], [1, ["caid"]]);
});

test("Mirror Weapon acts as the opponent's weapon, and is always discarded", || {
    for defense in ["shield", "snooper"] {
        let g = battle(["mirror_weapon", "snooper"], ["chaumas", defense], cache());
        resolve(g, #{ dial: 3, weapon: "mirror_weapon", defense: "snooper" }, #{ weapon: "chaumas", defense: defense });
        assert_eq(g.dead_leaders, if defense == "shield" { ["staban_tuek"] } else { [] });
        assert_eq(g.hands.emperor, ["snooper"]);
    }
});

test("Mirror Weapon does nothing opposite an empty slot or a Worthless card", || {
    for guild in [#{}, #{ weapon: "baliset" }] {
        let g = battle(["mirror_weapon"], ["baliset"], cache());
        resolve(g, #{ weapon: "mirror_weapon" }, guild);
        assert_eq(g.dead_leaders, []);
    }
});

test("a mirrored Poison Tooth gives each side its own choice, the Mirror's first", || {
    let g = battle(["poison_tooth"], ["mirror_weapon"], cache());
    reveal(g, #{ dial: 1, weapon: "poison_tooth" }, #{ weapon: "mirror_weapon" });
    assert_eq(g.prompts.map(|prompt| prompt.seat), ["guild"]);
    g.act("guild", choose("use"));
    g.act("emperor", pass());
    g.settle();
    assert_eq([sorted(g.dead_leaders), g.hands.emperor], [["caid", "staban_tuek"], ["poison_tooth"]]);
});

test("a mirrored Stone Burner does too, and either choice to kill is enough", || {
    let g = battle(["stone_burner"], ["mirror_weapon"], cache());
    reveal(g, #{ weapon: "stone_burner" }, #{ weapon: "mirror_weapon" });
    assert_refused(g, "emperor", choose("zero"), "game.not_now");
    g.act("guild", choose("kill"));
    g.act("emperor", choose("zero"));
    g.settle();
    assert_eq(sorted(g.dead_leaders), ["caid", "staban_tuek"]);
});

test("under Stone Burner the side with more undialed forces wins, and losses and bounty are as usual", || {
    for mode in ["kill", "zero"] {
        let g = battle(["stone_burner"], [], cache());
        reveal(g, #{ dial: 1, weapon: "stone_burner" }, #{ dial: 2 });
        g.act("emperor", choose(mode));
        g.settle();
        assert_eq([g.last_battle.winner, g.forces("emperor", "carthag").total], ["emperor", 6 - 1]);
        assert_eq([g.dead_leaders.len(), g.spice.emperor], if mode == "kill" { [2, 10 + 3 + 5] } else { [0, 10] });
        assert_eq(g.hands.emperor, []);
    }
});

test("a Stone Burner tie goes to the aggressor, the other weapon still kills, and Reinforcements adds nothing", || {
    let g = battle(["chaumas"], ["stone_burner", "reinforcements"], cache());
    reveal(g, #{ dial: 2, weapon: "chaumas" }, #{ dial: 2, weapon: "stone_burner", defense: "reinforcements" });
    g.act("guild", choose("zero"));
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders], ["emperor", ["staban_tuek"]]);
});

test("Stone Burner counts tokens, and a side with a choice picks its dialed set after the reveal", || {
    // A dial of 2 with no spice is both Sardaukar, which leaves 4, or the 4 others, which leaves 2.
    for pick in [#{ set: #{ elite: 2 }, winner: "emperor" }, #{ set: #{ normal: 4 }, winner: "guild" }] {
        let forces = #{ emperor: #{ carthag: #{ normal: 4, elite: 2 } }, guild: #{ carthag: 3 } };
        let g = battle(["stone_burner"], [], cache() + #{ mode: "advanced", forces: forces });
        reveal(g, #{ dial: 2, weapon: "stone_burner" }, #{});
        g.act("emperor", choose("zero"));
        g.act("emperor", lose(pick.set));
        g.settle();
        assert_eq(g.last_battle.winner, pick.winner);
        assert_eq(g.forces("emperor", "carthag").total, if pick.winner == "emperor" { 4 } else { 0 });
    }
});

test("a traitor overrides Stone Burner", || {
    let g = battle(["stone_burner"], [], cache() + #{ traitors: #{ guild: ["caid"] } });
    reveal(g, #{ weapon: "stone_burner" }, #{ dial: 6 });
    g.act("emperor", choose("kill"));
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders], ["guild", ["caid"]]);
});

test("an explosion overrides Stone Burner", || {
    let g = battle(["stone_burner", "shield"], ["lasgun"], cache());
    reveal(g, #{ weapon: "stone_burner", defense: "shield" }, #{ dial: 6, weapon: "lasgun" });
    g.act("emperor", choose("zero"));
    g.settle();
    assert_eq([g.last_battle.explosion, g.last_battle.winner], [true, ()]);
});

test("a Portable Snooper may be added after the reveal, and is discarded even by the winner", || {
    let g = battle(["chaumas"], ["portable_snooper"], cache());
    reveal(g, #{ weapon: "chaumas" }, #{});
    g.act("guild", play("portable_snooper"));
    g.settle();
    assert_eq([g.dead_leaders, g.last_battle.winner, g.hands.guild], [[], "guild", []]);
});

test("the plan needs no defense and a free slot; a lone Worthless card, which fits either, leaves one", || {
    for cards in [#{ defense: "shield" }, #{ weapon: "crysknife", defense: "baliset" }, #{ defense: "baliset" }] {
        let g = battle(["chaumas"], ["portable_snooper"] + cards.values(), cache());
        reveal(g, #{ weapon: "chaumas" }, cards);
        assert_eq(g.quote("guild", play("portable_snooper")).ok, cards == #{ defense: "baliset" });
    }
});

test("Reinforcements adds 2 and sends 3 reserves to the Tanks, win or lose, and is discarded", || {
    for guild in [1, 2] {
        let g = battle(["reinforcements"], [], #{});
        resolve(g, #{ dial: 1, weapon: "reinforcements" }, #{ dial: guild });
        let left = if guild == 1 { 6 - 1 } else { 0 };
        assert_eq(totals(g), [1 + 2 + 3, guild + 5]);
        assert_eq([whereabouts(g, "emperor"), g.hands.emperor], [[left, 14 - 3, 6 - left + 3], []]);
    }
});

test("Reinforcements needs 3 forces in reserves", || {
    for reserves in [2, 3] {
        let forces = #{ emperor: #{ carthag: 6, reserves: reserves }, guild: #{ carthag: 6 } };
        let g = battle(["reinforcements"], [], #{ forces: forces });
        assert_eq(g.quote("emperor", caid(#{ defense: "reinforcements" })).ok, reserves == 3);
    }
});

test("the extra 2 needs no support, and the owner picks the 3 reserves", || {
    let g = battle(["reinforcements"], [], #{ mode: "advanced" });
    reveal(g, #{ defense: "reinforcements" }, #{});
    g.act("emperor", lose(#{ normal: 1, elite: 2 }));
    g.settle();
    assert_eq([totals(g), g.spice.emperor], [[2 + 3, 5], 10]);
    assert_eq(g.forces.emperor.tanks, #{ normal: 1, elite: 2 });
});

test("only a lone traitor caller is spared the cost of Reinforcements", || {
    for caller in ["emperor", "guild"] {
        let g = battle(["reinforcements"], [], #{ traitors: #{ emperor: ["staban_tuek"], guild: ["caid"] } });
        reveal(g, #{ weapon: "reinforcements" }, #{});
        g.act(caller, reveal_traitor());
        g.settle();
        assert_eq(g.forces("emperor", "reserves").total, if caller == "emperor" { 14 } else { 14 - 3 });
    }
});

test("on its own Homeworld a side cannot spend on Reinforcements the forces that it dials", || {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle", hands: #{ guild: ["reinforcements"] },
        forces: #{ emperor: #{ junction: 6 }, guild: #{ junction: 5 } },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    assert(g.quote("guild", staban(#{ dial: 5 - 3, weapon: "reinforcements" })).ok);
    assert_refused(g, "guild", staban(#{ dial: 3, weapon: "reinforcements" }), "card.reinforcements");
});

test("Harass and Withdraw sends undialed forces to reserves, win or lose, and is discarded", || {
    for guild in [0, 1] {
        let g = battle(["harass_and_withdraw"], [], #{});
        resolve(g, #{ dial: 2, defense: "harass_and_withdraw" }, #{ dial: guild });
        assert_eq(g.last_battle.winner, if guild == 0 { "emperor" } else { "guild" });
        assert_eq([whereabouts(g, "emperor"), g.hands.emperor], [[0, 14 + 4, 2], []]);
    }
});

test("Harass and Withdraw is void if the opponent calls traitor", || {
    let g = battle(["harass_and_withdraw"], [], #{ traitors: #{ guild: ["caid"] } });
    reveal(g, #{ dial: 2, weapon: "harass_and_withdraw" }, #{});
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq(whereabouts(g, "emperor"), [0, 14, 6]);
});

test("the undialed forces escape an explosion, though the leader does not", || {
    let g = battle(["harass_and_withdraw"], ["lasgun", "shield"], #{});
    resolve(g, #{ dial: 2, weapon: "harass_and_withdraw" }, #{ weapon: "lasgun", defense: "shield" });
    assert_eq(whereabouts(g, "emperor"), [0, 14 + 4, 2]);
    assert("caid" in g.dead_leaders);
});

test("where several sets fit the dial, the side that withdraws picks one after the reveal", || {
    let forces = #{ emperor: #{ carthag: #{ normal: 4, elite: 2 } }, guild: #{ carthag: 3 } };
    let g = battle(["harass_and_withdraw"], [], #{ mode: "advanced", forces: forces });
    reveal(g, #{ dial: 1, weapon: "harass_and_withdraw" }, #{});
    g.act("emperor", lose(#{ normal: 2 }));
    g.settle();
    assert_eq(g.forces.emperor.tanks, #{ normal: 2, elite: 0 });
});

test("a Face Dancer does not replace forces that have withdrawn", || {
    let keys = #{ seats: ["emperor", "guild", "tleilaxu"], traitors: #{ tleilaxu: ["caid", "bashar", "burseg"] } };
    let g = battle(["harass_and_withdraw"], [], keys);
    reveal(g, #{ dial: 2, weapon: "harass_and_withdraw" }, #{});
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    g.settle();
    assert_eq([g.forces("tleilaxu", "carthag").total, g.dead_leaders], [0, ["caid"]]);
    assert_eq(whereabouts(g, "emperor"), [0, 14 + 4, 2]);
});

test("Harass and Withdraw cannot be played on one's own Homeworld", || {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle", hands: #{ guild: ["harass_and_withdraw"] },
        forces: #{ emperor: #{ junction: 6 } },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    assert_refused(g, "guild", staban(#{ weapon: "harass_and_withdraw" }), "homeworld.withdraw");
});

test("Prescience on a slot that holds Reinforcements or Harass and Withdraw is answered none", || {
    for special in ["reinforcements", "harass_and_withdraw"] {
        let g = battle([], [], #{
            seats: ["emperor", "atreides"], hands: #{ emperor: [special] },
            forces: #{ emperor: #{ carthag: 6 }, atreides: #{ carthag: 6 } },
        });
        g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
        assert_refused(g, "emperor", choose(special), "atreides.prescience_scope");
        g.act("emperor", choose("none"));
        g.act("emperor", caid(#{ weapon: special }));
    }
});
