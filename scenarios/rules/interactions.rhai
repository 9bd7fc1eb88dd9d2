// Where two cards or powers meet.

fn table(keys) { position(#{ modules: [] } + keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn awaited(g) { g.prompts.map(|prompt| prompt.seat) }

// The Battle phase of an Advanced game, with three forces of each of two factions in Carthag.
fn facing(one, other, keys) {
    let forces = #{};
    forces[one] = #{ carthag: 3 };
    forces[other] = #{ carthag: 3 };
    table(#{ seats: [one, other], mode: "advanced", phase: "battle", forces: forces } + keys)
}

// The same, with the battle named.
fn duel(one, other, keys) {
    let g = facing(one, other, keys);
    g.act(one, fight(#{ place: "carthag" }));
    g
}

fn bare(leader) { plan(#{ dial: 0, leader: leader }) }

// One seat replaces its illegal plan and the other makes its first, in the order in which they are asked.
fn plan_again(g, seat, again, other, first) {
    let at_once = g.quote(seat, again).ok;
    if at_once { g.act(seat, again); }
    g.act(other, first);
    if !at_once { g.act(seat, again); }
    g.settle();
}

test("a sealed plan must be made again once its Kull Wahad has been played against a Karama", || {
    let g = duel("choam", "emperor", #{ hands: #{ choam: ["kull_wahad"], emperor: ["karama"] } });
    g.act("choam", plan(#{ dial: 0, leader: "viscount_tull", weapon: "kull_wahad" }));
    g.declare("emperor", karama("choam.force_payments"));
    g.act("choam", play("kull_wahad"));
    plan_again(g, "choam", bare("viscount_tull"), "emperor", bare("hasimir_fenring"));
    assert_eq(g.last_battle.winner, "emperor");
});

test("a sealed plan must be made again if its card is sold while the opponent reconsiders", || {
    let g = duel("choam", "atreides", #{ hands: #{ choam: ["distrans", "crysknife", "karama", "shield"] } });
    g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
    g.act("choam", choose("crysknife"));
    g.act("choam", play("distrans", #{ card: "crysknife", faction: "atreides" }));
    g.act("choam", plan(#{ dial: 0, leader: "viscount_tull", defense: "shield" }));
    g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("choam", power("choam.special_karama", #{ cards: ["shield"] }));
    g.act("choam", bare("viscount_tull"));
    g.settle();
    assert_eq(g.last_battle.winner, "atreides");
});

test("a plan sealed early for Atreides to see must be made again if its card is given away", || {
    let g = duel("guild", "atreides", #{ hands: #{ guild: ["distrans", "shield"], atreides: ["karama", "baliset"] } });
    g.declare("atreides", power("atreides.special_karama", #{ faction: "guild" }));
    g.declare("guild", plan(#{ dial: 0, leader: "guild_rep", defense: "shield" }));
    g.act("guild", play("distrans", #{ card: "shield", faction: "atreides" }));
    plan_again(g, "guild", bare("guild_rep"), "atreides", bare("thufir_hawat"));
    assert_eq(g.last_battle.winner, "atreides");
});

test("Atreides sees the new plan if the one that its special Karama showed has to be made again", || {
    let g = duel("guild", "atreides", #{ hands: #{ guild: ["distrans", "baliset", "lasgun"], atreides: ["karama"] } });
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", defense: "baliset" }));
    g.act("atreides", power("atreides.special_karama", #{ faction: "guild" }));
    g.act("guild", play("distrans", #{ card: "baliset", faction: "atreides" }));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek", weapon: "lasgun" }));
    let seen = g.view("atreides").log;
    assert(seen.some(|event| event.rule == "atreides.special_karama" && event.text.contains("Lasgun")));
});

test("a Truthtrance answer bars adding the Portable Snooper after the reveal", || {
    let g = duel("guild", "emperor", #{ hands: #{ guild: ["portable_snooper"], emperor: ["truthtrance", "chaumas"] } });
    g.act("emperor", play("truthtrance", #{ faction: "guild", ask: "plan", card: "portable_snooper" }));
    g.act("guild", choose(false));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("emperor", plan(#{ dial: 0, leader: "hasimir_fenring", weapon: "chaumas" }));
    assert_refused(g, "guild", play("portable_snooper"), "truthtrance.binding");
});

test("Kull Wahad stops the Karama that an overbid forces, and the auction starts again", || {
    let g = table(#{ seats: ["guild", "choam"], phase: "bidding", hands: #{ guild: ["karama"], choam: ["kull_wahad"] } });
    g.act("guild", bid(30));
    g.declare("choam", pass());
    g.declare("guild", pass());
    g.act("choam", play("kull_wahad"));
    assert_eq(g.seat("guild").hand, ["karama"]);
    assert_eq(awaited(g), ["guild"]);
});

test("Juice of Sapho, played before a battle is named, changes who names it", || {
    for drink in [["emperor", "first"], ["guild", "last"]] {
        let hands = #{};
        hands[drink[0]] = ["juice_of_sapho"];
        let g = facing("guild", "emperor", #{ hands: hands });
        g.step();
        assert_eq(awaited(g), ["guild"]);
        g.act(drink[0], play("juice_of_sapho", #{ choice: drink[1] }));
        assert_eq(awaited(g), ["emperor"]);
    }
});

test("Juice of Sapho, played before the first bid on a card, makes its player the opener", || {
    let g = table(#{ seats: ["guild", "emperor", "fremen"], phase: "bidding", hands: #{ fremen: ["juice_of_sapho"] } });
    g.step();
    assert_eq(awaited(g), ["guild"]);
    g.act("fremen", play("juice_of_sapho", #{ choice: "first" }));
    assert_eq(awaited(g), ["fremen"]);
});

test("Juice of Sapho works a second time in a phase when Semuta Drug has taken it back", || {
    let g = table(#{ seats: ["guild", "emperor", "fremen"], hands: #{ guild: ["juice_of_sapho"], fremen: ["semuta_drug"] } });
    g.declare("guild", play("juice_of_sapho", #{ choice: "last" }));
    g.act("fremen", play("semuta_drug"));
    g.act("fremen", play("juice_of_sapho", #{ choice: "first" }));
    g.step();
    assert_eq(awaited(g), ["fremen"]);
});

test("Ornithopter's second group cannot be the Cyborg that has just joined a Suboid", || {
    let g = table(#{
        seats: ["ixians", "emperor"],
        forces: #{ ixians: #{ "false_wall_south:4": #{ elite: 1 }, tueks_sietch: 1 } },
        hands: #{ ixians: ["ornithopter"] },
    });
    g.act("ixians", play("ornithopter", #{ choice: "twice" }));
    g.act("ixians", move(#{ from: "false_wall_south", to: "tueks_sietch", forces: #{ elite: 1 } }));
    assert_refused(g, "ixians", move(#{ from: "tueks_sietch", to: "red_chasm", forces: #{ elite: 1 } }), "card.ornithopter");
});

test("Ornithopter's second group cannot be the No-Field that has just joined a force", || {
    let g = table(#{
        seats: ["richese", "emperor"],
        forces: #{ richese: #{ tueks_sietch: 1 } },
        no_field: #{ place: "false_wall_south:4", value: 5 },
        hands: #{ richese: ["ornithopter"] },
    });
    g.act("richese", play("ornithopter", #{ choice: "twice" }));
    g.act("richese", move(#{ from: "false_wall_south", to: "tueks_sietch", no_field: true }));
    assert_refused(g, "richese", move(#{ from: "tueks_sietch", to: "pasty_mesa:5", no_field: true }), "card.ornithopter");
});

test("a dead ghola can be bought back by a first owner whose leader revival is open", || {
    let g = facing("tleilaxu", "atreides", #{
        phase: "revival",
        dead_leaders: ["blin", "thufir_hawat", "lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"],
        hands: #{ atreides: ["crysknife"] },
    });
    g.act("tleilaxu", revive(#{ leader: "thufir_hawat" }));
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    g.skip_to("battle");
    g.act("tleilaxu", fight(#{ place: "carthag" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho", weapon: "crysknife" }));
    g.skip_to("revival", 3);
    assert_refused(g, "atreides", revive(#{ leader: "thufir_hawat" }), "revival.leader_again");
    g.act("tleilaxu", power("tleilaxu.early_revival", #{ leader: "thufir_hawat", spice: 4 }));
    assert_eq(g.quote("atreides", revive(#{ leader: "thufir_hawat" })).cost, 4);
});

test("an ally cannot take back the spice that stands behind a silent bid", || {
    let g = table(#{ seats: ["richese", "guild", "emperor"], phase: "bidding", alliances: [["guild", "emperor"]] });
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "silent" }));
    g.act("emperor", power("alliance.pay", #{ spice: 10 }));
    g.act("guild", bid(12));
    assert(!g.quote("emperor", power("alliance.pay", #{ spice: 0 })).ok);
});

test("Reinforcements needs three reserves beyond those that the No-Field will bring", || {
    let g = table(#{
        seats: ["richese", "emperor"],
        phase: "battle",
        forces: #{ richese: #{ reserves: 5 }, emperor: #{ carthag: 3 } },
        no_field: #{ place: "carthag", value: 5 },
        hands: #{ richese: ["reinforcements"] },
    });
    g.act("richese", fight(#{ place: "carthag" }));
    assert_refused(g, "richese", plan(#{ dial: 5, leader: "talis_balt", weapon: "reinforcements" }), "card.reinforcements");
});

test("a No-Field of 0 that wins on a world is a garrison for long enough to claim it", || {
    let g = position(#{
        seats: ["richese", "choam"],
        phase: "battle",
        rulings: #{ no_field_worlds: "allowed" },
        no_field: #{ place: "tupile", value: 0 },
        forces: #{ choam: #{ tupile: 5, arrakeen: 15 } },
    });
    g.act("richese", fight());
    g.act("richese", plan(#{ dial: 0, leader: "premier_ein_calimar" }));
    g.act("choam", plan(#{ dial: 0, leader: "viscount_tull" }));    // 5 against 2 and the battle number of 2
    g.skip_to("mentat");
    assert_eq([g.world("tupile").occupier, g.spice.richese], ["richese", 5 + 2]);
    assert_eq([g.no_field.place, g.no_field.last], [(), 0]);
});

test("the Emperor pays 3 for its ally's Cyborg, and 2 for a Suboid", || {
    let g = position(#{
        seats: ["emperor", "ixians", "guild"],
        phase: "revival",
        alliances: [["emperor", "ixians"]],
        forces: #{ ixians: #{ tanks: #{ normal: 1, elite: 1 } } },
    });
    assert_eq(g.quote("emperor", power("emperor.alliance_revival", #{ forces: #{ normal: 1, elite: 1 } })).cost, 2 + 3);
});

test("a side without a leader says so before the Voice", || {
    let g = position(#{
        seats: ["bene_gesserit", "guild"],
        phase: "battle",
        forces: #{ bene_gesserit: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        dead_leaders: ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"],
    });
    g.act("bene_gesserit", fight());
    assert_eq([g.events("battle.no_leader").len(), g.prompts[0].rule], [1, "bene_gesserit.voice"]);
});
