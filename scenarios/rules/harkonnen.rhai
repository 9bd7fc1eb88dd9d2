// Harkonnen's traitors, cards and captives, and a Karama against those that can be stopped.

fn table(keys) {
    position(#{ seats: ["harkonnen", "guild"], modules: [] } + keys)
}

// A battle in Carthag, just named by the first seat.
fn battle(keys) {
    let forces = #{ harkonnen: #{ carthag: 5 }, guild: #{ carthag: 5 } };
    let g = table(#{ mode: "advanced", phase: "battle", forces: forces } + keys);
    g.act(g.seats[0], fight(#{ place: "carthag" }));
    g
}

fn two_fronts() {
    #{ harkonnen: #{ carthag: 5, arrakeen: 5 }, guild: #{ carthag: 5, arrakeen: 5 } }
}

// The first two seats dial 0 behind these leaders.
fn lead(g, first, second) {
    g.act(g.seats[0], plan(#{ dial: 0, leader: first }));
    g.act(g.seats[1], plan(#{ dial: 0, leader: second }));
}

fn guild_leaders_but(living) {
    ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"].filter(|it| it !in living)
}

fn junk(count) {
    ["baliset", "kulon", "la_la_la", "jubba_cloak", "trip_to_gamont", "shield", "snooper", "hajr"].extract(0, count)
}

fn buy(g) {
    g.act("harkonnen", bid(1));
    g.settle();
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("Harkonnen starts with 10 in Carthag, 10 in reserve, 10 spice, 2 cards, 2 free revivals and 4 traitors", || {
    let g = new_game(#{ seats: ["harkonnen", "guild"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.forces.harkonnen, #{ carthag: 10, reserves: 10, tanks: 0 });
    let seat = g.seat("harkonnen");
    assert_eq([seat.spice, seat.hand.len(), seat.free_revival, seat.traitors.len()], [10, 2, 2, 4]);
    assert_eq(g.seat("guild").traitors.len(), 1);
});

test("no Karama stops Harkonnen's traitors in its own battle, or its hand limit", || {
    let g = battle(#{ traitors: #{ harkonnen: ["staban_tuek"] }, hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", karama("harkonnen.traitors"), "karama.immune");
    assert_refused(g, "guild", karama("harkonnen.hand"), "karama.immune");
    assert_refused(g, "guild", karama("harkonnen.alliance"), "game.not_now");
    lead(g, "umman_kudu", "staban_tuek");
    g.act("harkonnen", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "harkonnen");
});

test("Harkonnen may bid with 7 cards, but not with 8", || {
    assert(table(#{ phase: "bidding", hands: #{ harkonnen: junk(7) } }).quote("harkonnen", bid(1)).ok);
    let g = table(#{ phase: "bidding", hands: #{ harkonnen: junk(8) } });
    assert_eq(g.seat("harkonnen").hand_limit, 8);
    assert_refused(g, "harkonnen", bid(1), "bidding.hand_limit");
});

test("a card is dealt for Harkonnen until it holds 8", || {
    for held in [7, 8] {
        let g = table(#{ phase: "bidding", hands: #{ harkonnen: junk(held) } });
        while g.auction == () { g.step(); }
        assert_eq(1 + g.auction.cards_waiting, if held == 8 { 1 } else { 2 });
    }
});

test("each card that Harkonnen buys brings the top of the deck, free and unseen", || {
    let g = table(#{ phase: "bidding", decks: #{ treachery: ["shield", "snooper", "lasgun"] } });
    buy(g);
    assert("lasgun" in g.seat("harkonnen").hand, "the first two cards are the row");
    assert_eq(g.seat("harkonnen").hand.len(), 2);
    assert_eq(g.spice.harkonnen, 10 - 1);
    assert(!g.view("guild").to_json().contains("lasgun"));
});

test("a card bought with a Karama brings the bonus too", || {
    let g = table(#{ phase: "bidding", hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", play("karama"));
    assert_eq(g.seat("harkonnen").hand.len(), 1 - 1 + 2);
});

test("there is a bonus after the seventh card, and none after the eighth", || {
    for held in [6, 7] {
        let g = table(#{ phase: "bidding", hands: #{ harkonnen: junk(held) } });
        buy(g);
        assert_eq(g.seat("harkonnen").hand.len(), 8);
    }
});

test("a Karama stops the bonus card of one purchase", || {
    let g = table(#{ phase: "bidding", hands: #{ guild: ["karama"] } });
    g.act("harkonnen", bid(1));
    g.act("guild", karama("harkonnen.bonus_card"));
    assert_eq(g.seat("harkonnen").hand.len(), 1);
    buy(g);
    assert_eq(g.seat("harkonnen").hand.len(), 1 + 2);
});

let allys_battle = #{
    seats: ["emperor", "guild", "harkonnen"], alliances: [["harkonnen", "emperor"]],
    forces: #{ emperor: #{ carthag: 5 }, guild: #{ carthag: 5 } },
    traitors: #{ harkonnen: ["staban_tuek"] }, hands: #{ guild: ["karama"] },
};

test("Harkonnen may call a traitor for its ally, who wins and takes the bounty; nobody is captured", || {
    let g = battle(allys_battle);
    lead(g, "bashar", "staban_tuek");
    g.act("harkonnen", reveal_traitor());
    assert_refused(g, "harkonnen", power("harkonnen.capture"), "game.not_now");
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
    assert_eq([g.spice.emperor, g.spice.harkonnen], [10 + 5, 10]);
});

test("Harkonnen cannot call a traitor for a faction that is not its ally", || {
    let g = battle(allys_battle + #{ alliances: [] });
    lead(g, "bashar", "staban_tuek");
    assert_refused(g, "harkonnen", reveal_traitor(), "game.not_now");
});

test("a Karama before the reveal stops the call for the ally", || {
    let g = battle(allys_battle);
    g.act("guild", karama("harkonnen.alliance"));
    lead(g, "bashar", "staban_tuek");
    assert_refused(g, "harkonnen", reveal_traitor(), "game.not_now");
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
});

test("after the reveal it is too late to stop the call for the ally", || {
    let g = battle(allys_battle);
    lead(g, "bashar", "staban_tuek");
    assert_refused(g, "guild", karama("harkonnen.alliance"), "karama.battle");
});

test("a winning Harkonnen may capture the leader just used, and kill it face down for 2 spice", || {
    let g = battle(#{ dead_leaders: guild_leaders_but(["staban_tuek"]) });
    lead(g, "feyd_rautha", "staban_tuek");
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("kill"));
    assert_eq(g.spice.harkonnen, 10 + 2);
    assert_eq(g.face_down_leaders, ["staban_tuek"]);
});

test("a killed captive waits until the others have died twice", || {
    let g = battle(#{ dead_leaders: guild_leaders_but(["guild_rep"]), decks: #{ spice: ["old_gap", "red_chasm"] } });
    lead(g, "feyd_rautha", "guild_rep");
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("kill"));
    g.skip_to("revival");
    assert_refused(g, "guild", revive(#{ leader: "guild_rep" }), "revival.leader_again");
    assert(g.quote("guild", revive(#{ leader: "soo_soo_sook" })).ok);
});

test("a leader used in another territory this turn cannot be captured", || {
    for seed in 0..4 {
        let dead = guild_leaders_but(["staban_tuek", "guild_rep"]);
        let g = battle(#{ seed: seed, forces: two_fronts(), dead_leaders: dead });
        lead(g, "umman_kudu", "staban_tuek");
        assert_refused(g, "harkonnen", power("harkonnen.capture"), "game.not_now", "a loser captures nobody");
        g.settle();
        g.act("harkonnen", fight(#{ place: "arrakeen" }));
        lead(g, "feyd_rautha", "guild_rep");
        g.act("harkonnen", power("harkonnen.capture"));
        g.act("harkonnen", choose("keep"));
        assert_eq(g.captives, ["guild_rep"]);
    }
});

test("the captive is drawn at random", || {
    let drawn = #{};
    for seed in 0..4 {
        let g = battle(#{ seed: seed });
        lead(g, "feyd_rautha", "guild_rep");
        g.act("harkonnen", power("harkonnen.capture"));
        drawn[g.captives[0]] = true;
    }
    assert(drawn.len() > 1);
});

test("Harkonnen need not capture, and in the Basic game cannot", || {
    let g = battle(#{});
    lead(g, "feyd_rautha", "guild_rep");
    g.settle();
    assert_eq(g.captives, []);

    let basic = battle(#{ mode: "basic" });
    lead(basic, "feyd_rautha", "guild_rep");
    assert_refused(basic, "harkonnen", power("harkonnen.capture"), "game.advanced");
});

test("a captive serves for one battle and then goes home", || {
    let g = battle(#{ captives: ["staban_tuek"] });
    assert_refused(g, "guild", plan(#{ dial: 0, leader: "staban_tuek" }), "battle.leader");
    lead(g, "staban_tuek", "guild_rep");
    g.settle();
    assert_eq(g.last_battle.total("harkonnen"), 5);
    assert("staban_tuek" in g.seat("guild").leaders);
    assert("staban_tuek" !in g.seat("harkonnen").leaders);
});

test("an unused captive is kept into later turns", || {
    let g = table(#{ mode: "advanced", phase: "mentat", captives: ["staban_tuek"] });
    g.skip_to("storm");
    assert("staban_tuek" in g.seat("harkonnen").leaders);
});

test("a captive killed in battle goes to the Tanks, where its own faction may revive it", || {
    let g = battle(#{ captives: ["staban_tuek"], hands: #{ guild: ["chaumas", "ghola"] } });
    g.act("harkonnen", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas" }));
    g.settle();
    assert_eq([g.dead_leaders, g.face_down_leaders], [["staban_tuek"], []]);
    g.act("guild", play("ghola", #{ leader: "staban_tuek" }));
    assert("staban_tuek" in g.seat("guild").leaders);
});

test("all captives go home when the last of Harkonnen's own leaders dies", || {
    let g = battle(#{
        captives: ["staban_tuek", "master_bewt"], hands: #{ guild: ["chaumas"] },
        dead_leaders: ["feyd_rautha", "beast_rabban", "piter_de_vries", "captain_iakin_nefud"],
    });
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas" }));
    g.settle();
    assert_eq(g.seat("harkonnen").leaders, []);
    assert_eq(g.seat("guild").leaders.len(), 5);
});

test("a captive can be called traitor by its own faction only with its card", || {
    let without = battle(#{ captives: ["staban_tuek"] });
    lead(without, "staban_tuek", "guild_rep");
    assert_refused(without, "guild", reveal_traitor(), "traitor.call");

    let g = battle(#{ captives: ["staban_tuek"], traitors: #{ guild: ["staban_tuek"] } });
    lead(g, "staban_tuek", "guild_rep");
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders], ["guild", ["staban_tuek"]]);
});

test("a Karama stops a capture as it is tried, and leaves an earlier captive where it is", || {
    let g = battle(#{ captives: ["staban_tuek"], hands: #{ guild: ["karama"] } });
    lead(g, "feyd_rautha", "guild_rep");
    g.declare("harkonnen", power("harkonnen.capture"));
    g.act("guild", karama("harkonnen.capture"));
    assert_refused(g, "harkonnen", power("harkonnen.capture"), "game.not_now");
    g.settle();
    assert_eq(g.captives, ["staban_tuek"]);
});

let swap = #{
    mode: "advanced", phase: "bidding",
    hands: #{ harkonnen: junk(7) + ["karama"], guild: ["crysknife", "chaumas", "lasgun", "ghola"] },
};

test("with its special Karama Harkonnen takes up to 4 cards, past its limit, and gives back any 4", || {
    let g = table(swap);
    g.act("harkonnen", power("harkonnen.special_karama", #{ faction: "guild", count: 4 }));
    assert_eq(g.seat("harkonnen").hand.len(), 8 - 1 + 4);
    assert_refused(g, "harkonnen", choose(junk(3)), "harkonnen.special_karama");
    g.act("harkonnen", choose(junk(3) + ["ghola"]));
    let hand = g.seat("guild").hand;
    hand.sort();
    assert_eq(hand, ["baliset", "ghola", "kulon", "la_la_la"]);
    assert("lasgun" in g.seat("harkonnen").hand);
});

test("the special Karama may take fewer than 4 cards but no more, and only in Bidding", || {
    let take = |count| power("harkonnen.special_karama", #{ faction: "guild", count: count });
    assert_refused(table(swap + #{ phase: "revival" }), "harkonnen", take.call(1), "game.not_now");
    let g = table(swap);
    assert_refused(g, "harkonnen", take.call(5), "harkonnen.special_karama");
    g.act("harkonnen", take.call(1));
    assert_eq(g.seat("guild").hand.len(), 4 - 1);
});
