// The expansions' special cards: Amal, Recruits, and those of the Richese cache that are not part of a plan.

// Richese is seated so that its cache cards exist.
fn table(hand, keys) {
    position(#{ seats: ["emperor", "guild", "richese"], modules: [], hands: #{ emperor: hand } } + keys)
}

// The Emperor has named its battle with the Guild.
fn battle(hands, keys) {
    let forces = #{ emperor: #{ carthag: 5, arrakeen: 5 }, guild: #{ carthag: 5, arrakeen: 5 } };
    let g = table([], #{ phase: "battle", hands: hands, forces: forces } + keys);
    g.act("emperor", fight(#{ place: "carthag" }));
    g
}

// Two leaders of strength 3 and no dial: a tie.
fn tie(g, emperor) {
    g.act("emperor", plan(#{ dial: 0, leader: "caid" } + emperor));
    g.act("guild", plan(#{ dial: 0, leader: "master_bewt" }));
}

fn land(to) { ship(#{ to: to, forces: 1 }) }

fn march(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn sapho(choice) { play("juice_of_sapho", #{ choice: choice }) }

fn sorted(list) {
    list.sort();
    list
}

// Passes through the phase, and lists who is given this prompt, in order.
fn order_of(g, kind) {
    let phase = g.phase;
    let seats = [];
    while g.phase == phase {
        let prompt = g.prompts[0];
        if prompt.kind == kind && prompt.seat !in seats { seats.push(prompt.seat); }
        g.step();
    }
    seats
}

test("Amal takes half of every faction's spice, rounded up, the player's too, but not uncollected bribes", || {
    let g = table(["amal"], #{ mode: "advanced", spice: #{ richese: 1 }, held_spice: #{ guild: 4 } });
    g.act("emperor", play("amal"));
    assert_eq(g.spice, #{ emperor: 10 - 5, guild: 5 - 3, richese: 1 - 1 });
    assert_eq([g.held_spice.guild, g.discards], [4, ["amal"]]);
});

test("Amal is for the start of any phase, and no later", || {
    for phase in "storm spice_blow charity bidding revival shipment battle collection mentat".split() {
        assert(table(["amal"], #{ phase: phase }).quote("emperor", play("amal")).ok, phase);
    }
    let g = table(["amal"], #{});
    g.act("emperor", land("carthag"));
    assert_refused(g, "emperor", play("amal"), "game.not_now");
});

let fallen = #{
    seats: ["emperor", "atreides", "fremen"], phase: "revival", spice: #{ emperor: 20 },
    forces: #{ emperor: #{ tanks: 15 }, atreides: #{ tanks: 15 }, fremen: #{ tanks: 15 } },
};

test("Recruits doubles every faction's free revival and makes the limit 7", || {
    let g = table(["recruits"], fallen);
    g.act("emperor", play("recruits"));
    assert_refused(g, "emperor", revive(#{ forces: 8 }), "revival.limit");
    g.act("emperor", revive(#{ forces: 7 }));
    g.act("atreides", revive(#{ forces: 7 }));
    g.act("fremen", revive(#{ forces: 3 * 2 }));
    assert_eq(g.spice, #{ emperor: 20 - (7 - 1 * 2) * 2, atreides: 10 - (7 - 2 * 2) * 2, fremen: 3 });
    assert_eq(g.discards, ["recruits"]);
});

test("it doubles the current rate, and 7 caps the free ones too", || {
    let low = #{ modules: ["homeworlds"], forces: #{ fremen: #{ southern_hemisphere: 0 } } };
    let g = table(["recruits"], fallen + low);
    g.act("emperor", play("recruits"));
    // A low world's 3 + 1 would double to 8.
    assert_refused(g, "fremen", revive(#{ forces: 8 }), "revival.limit");
    assert_eq(g.quote("fremen", revive(#{ forces: 7 })).cost, 0);
});

test("Recruits refunds nothing, and lasts one turn", || {
    let g = table(["recruits"], fallen + #{ next_storm: 0, decks: #{ spice: ["old_gap"] } });
    g.act("emperor", revive(#{ forces: 3 }));
    g.act("emperor", play("recruits"));
    assert_eq(g.spice.emperor, 20 - (3 - 1) * 2);
    assert(g.quote("emperor", revive(#{ forces: 7 - 3 })).ok);
    g.skip_to("revival", 3);
    assert_refused(g, "emperor", revive(#{ forces: 4 }), "revival.limit");
    assert_eq(g.seat("emperor").free_revival, 1);
});

test("a faction that has had its revival may still use what Recruits adds", || {
    let g = table([], fallen + #{ hands: #{ fremen: ["recruits"] } });
    g.act("emperor", revive(#{ forces: 1 }));
    g.act("atreides", revive(#{ forces: 2 }));
    g.act("fremen", play("recruits"));
    assert_eq(g.quote("emperor", revive(#{ forces: 1 })).cost, 0);
});

test("Recruits is played only in Revival", || {
    assert_refused(table(["recruits"], #{}), "emperor", play("recruits"), "game.not_now");
});

let give = play("distrans", #{ card: "lasgun", faction: "guild" });

test("Distrans gives another card to any faction", || {
    let g = table(["distrans", "lasgun"], #{});
    assert_refused(g, "emperor", play("distrans", #{ card: "distrans", faction: "guild" }), "card.distrans");
    assert(g.quote("emperor", play("distrans", #{ card: "lasgun", to: "guild" })).ok, "`to` may name the faction");
    g.act("emperor", give);
    assert_eq([g.hands.emperor, g.hands.guild, g.discards], [[], ["lasgun"], ["distrans"]]);
    assert(!g.view("richese").to_json().contains("lasgun"));
});

test("the receiver must have room", || {
    let full = ["shield", "shield", "snooper", "snooper"];
    let g = table([], #{ hands: #{ emperor: ["distrans", "lasgun"], guild: full } });
    assert_refused(g, "emperor", give, "card.distrans");
});

test("Distrans may be played before the bidding, but not during a bid", || {
    let g = table(["distrans", "lasgun"], #{ phase: "bidding" });
    assert(g.quote("emperor", give).ok);
    while !g.prompts.some(|prompt| prompt.kind == "bid") { g.step(); }
    g.act(g.prompts[0].seat, bid(1));
    g.strict = true;
    assert_refused(g, "emperor", give, "card.distrans");
});

test("Juice of Sapho makes its player the aggressor, who wins a tie, even after the reveal", || {
    for early in [true, false] {
        let g = battle(#{ guild: ["juice_of_sapho"] }, #{});
        if early { g.act("guild", sapho("aggressor")); }
        tie(g, #{});
        if !early { g.act("guild", sapho("aggressor")); }
        g.settle();
        assert_eq([g.last_battle.winner, g.discards], ["guild", ["juice_of_sapho"]]);
    }
});

test("only a side in the battle can become its aggressor", || {
    assert_refused(battle(#{ richese: ["juice_of_sapho"] }, #{}), "richese", sapho("aggressor"), "card.juice_of_sapho");
});

test("or it goes first in one phase", || {
    let g = table([], #{ phase: "revival", hands: #{ richese: ["juice_of_sapho"] } });
    let later = g.fork();
    g.act("richese", sapho("first"));
    g.skip_to("shipment");
    assert_eq(order_of(g, "ship"), ["emperor", "guild", "richese"], "it was played in Revival");
    later.skip_to("shipment");
    later.act("richese", sapho("first"));
    assert_eq(order_of(later, "ship"), ["richese", "emperor", "guild"]);
});

test("going first in Battle, it chooses the battles", || {
    let forces = #{ emperor: #{ carthag: 5 }, guild: #{ carthag: 5 } };
    let g = table([], #{ phase: "battle", hands: #{ guild: ["juice_of_sapho"] }, forces: forces });
    g.act("guild", sapho("first"));
    g.act("guild", fight(#{ place: "carthag" }));
    assert_eq(g.battle.aggressor, "guild");
});

test("or it goes last, even after a Guild that waits", || {
    let g = table(["juice_of_sapho"], #{ mode: "advanced" });
    g.act("emperor", sapho("last"));
    assert_eq(order_of(g, "ship"), ["richese", "guild", "emperor"]);
});

test("going last in a Once Around auction, it bids even after Richese", || {
    let g = table(["juice_of_sapho"], #{ phase: "bidding" });
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "once_around" }));
    g.act("emperor", sapho("last"));
    g.act("guild", bid(1));
    g.act("richese", bid(2));
    g.act("emperor", bid(3));
    assert_eq(g.hands.emperor, ["distrans"]);
});

let pile = #{ discards: ["lasgun", "shield", "baliset"] };

test("Nullentropy Box takes any discard in secret for 2 spice, and goes on top of the pile", || {
    let g = table(["nullentropy_box"], pile);
    g.act("emperor", play("nullentropy_box"));
    assert_refused(g, "emperor", choose("nullentropy_box"), "card.nullentropy_box");
    g.act("emperor", choose("shield"));
    assert_eq([g.hands.emperor, g.spice.emperor], [["shield"], 10 - 2]);
    assert_eq(sorted(g.discards), ["baliset", "lasgun", "nullentropy_box"]);
    assert_eq(g.view("guild").discards, ["nullentropy_box"]);
    assert(!g.view("guild").to_json().contains("\"shield\""));
});

test("the Box works with a full hand, but not without 2 spice", || {
    let g = table(["nullentropy_box", "kulon", "snooper", "hajr"], pile);
    g.act("emperor", play("nullentropy_box"));
    g.act("emperor", choose("lasgun"));
    assert_eq(g.hands.emperor.len(), 4);
    let poor = table(["nullentropy_box"], pile + #{ spice: #{ emperor: 1 } });
    assert_refused(poor, "emperor", play("nullentropy_box"), "card.nullentropy_box");
});

let camps = #{ forces: #{ emperor: #{ sietch_tabr: 4, "tsimpo:11": 2 } } };

test("the Ornithopter card moves one group up to 3 territories", || {
    let g = table(["ornithopter"], camps);
    g.act("emperor", play("ornithopter", #{ choice: "far" }));
    assert_refused(g, "emperor", march("sietch_tabr", "habbanya_erg:16", 4), "movement.range");
    g.act("emperor", march("sietch_tabr", "the_greater_flat", 4));
    assert_refused(g, "emperor", march("tsimpo", "carthag", 2), "game.not_now");
    assert_eq(g.discards, ["ornithopter"]);
});

test("or two different groups, each by its usual range", || {
    let g = table(["ornithopter"], camps);
    g.act("emperor", play("ornithopter", #{ choice: "twice" }));
    assert_refused(g, "emperor", march("sietch_tabr", "the_great_flat", 4), "movement.range");
    g.act("emperor", march("sietch_tabr", "plastic_basin:14", 3));
    assert_refused(g, "emperor", march("plastic_basin", "the_great_flat", 3), "card.ornithopter");
    assert(g.quote("emperor", march("sietch_tabr", "rock_outcroppings:14", 1)).ok, "those left behind are a group");
    g.act("emperor", march("tsimpo", "carthag", 2));
    assert_refused(g, "emperor", march("sietch_tabr", "plastic_basin:14", 1), "game.not_now");
});

test("it is played for one's own move, not after it", || {
    let g = table(["ornithopter"], camps);
    g.act("emperor", march("tsimpo", "carthag", 2));
    assert_refused(g, "emperor", play("ornithopter", #{ choice: "twice" }), "game.not_now");
});

test("Residual Poison kills a leader of the opponent's that could fight this battle, for no bounty", || {
    for seed in 0..3 {
        let dead = ["staban_tuek", "esmar_tuek", "soo_soo_sook"];
        let g = battle(#{ emperor: ["residual_poison"] }, #{ seed: seed, dead_leaders: dead });
        tie(g, #{});
        g.settle();
        g.act("emperor", fight(#{ place: "arrakeen" }));
        g.act("emperor", play("residual_poison"));
        assert_eq(g.seat("guild").leaders, ["master_bewt"], "he fought in Carthag");
        g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
        g.act("guild", plan(#{ dial: 0 }));
        g.settle();
        assert_eq([g.spice.emperor, g.discards], [10, ["residual_poison"]]);
    }
});

test("its victim is drawn at random", || {
    let victims = #{};
    for seed in 0..4 {
        let g = battle(#{ emperor: ["residual_poison"] }, #{ seed: seed });
        g.act("emperor", play("residual_poison"));
        victims[g.dead_leaders[0]] = true;
    }
    assert(victims.len() > 1);
});

test("Residual Poison is for one's own battle, before leaders are chosen", || {
    let other = battle(#{ richese: ["residual_poison"] }, #{});
    assert_refused(other, "richese", play("residual_poison"), "card.residual_poison");
    let g = battle(#{ emperor: ["residual_poison"] }, #{});
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    assert_refused(g, "emperor", play("residual_poison"), "card.residual_poison");
});

let question = play("truthtrance", #{ faction: "richese", ask: "spice", spice: 1 });

test("Semuta Drug takes a card that another faction has just discarded, even into a full hand", || {
    let g = table([], #{ hands: #{ emperor: ["truthtrance"], guild: ["semuta_drug", "shield", "snooper", "kulon"] } });
    g.declare("emperor", question);
    g.act("guild", play("semuta_drug", #{ card: "truthtrance" }));
    assert_eq([sorted(g.hands.guild), g.discards], [["kulon", "shield", "snooper", "truthtrance"], ["semuta_drug"]]);
});

test("it picks one of several that went together, and nothing older", || {
    let g = battle(#{ emperor: ["baliset", "shield"], richese: ["semuta_drug"] }, #{ discards: ["lasgun"] });
    tie(g, #{ leader: "bashar", weapon: "baliset", defense: "shield" });
    assert_refused(g, "richese", play("semuta_drug", #{ card: "lasgun" }), "card.semuta_drug");
    g.act("richese", play("semuta_drug", #{ card: "shield" }));
    assert_eq([g.hands.richese, sorted(g.discards)], [["shield"], ["baliset", "lasgun", "semuta_drug"]]);
});

test("it cannot take back its holder's own discard, or one that is past", || {
    let take = play("semuta_drug", #{ card: "truthtrance" });
    let own = table(["truthtrance", "semuta_drug"], #{});
    own.declare("emperor", question);
    assert_refused(own, "emperor", take, "game.not_now");

    let g = table([], #{ hands: #{ emperor: ["truthtrance"], guild: ["semuta_drug"] } });
    g.act("emperor", question);
    g.act("emperor", land("carthag"));
    assert_refused(g, "guild", take, "game.not_now");
});

test("the cache holds a third Karama", || {
    let g = table(["karama", "karama", "karama"], #{});
    g.act("emperor", play("karama"));
    assert_eq(g.quote("emperor", ship(#{ to: "carthag", forces: 4 })).cost, 4 / 2);
});
