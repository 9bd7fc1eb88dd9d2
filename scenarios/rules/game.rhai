// The frame of the game: its turns and phases, its pieces, its order of play and its empty decks.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [], card_sets: [] } + keys)
}

// The storm order once the storm has moved on by one sector.
fn order_with_storm_in(sector) {
    let g = table(#{ phase: "storm", storm: sector - 1, next_storm: 1 });
    g.skip_to("spice_blow");
    g.storm_order
}

test("a turn runs through nine phases, and then the next begins", || {
    let g = table(#{ phase: "storm", next_storm: 2, decks: #{ spice: ["red_chasm"] } });
    g.skip_to("storm", 3);
    let phases = g.events("game.length").filter(|event| event.turn == 2).map(|event| event.phase);
    assert_eq(phases, [
        "storm", "spice_blow", "charity", "bidding", "revival", "shipment", "battle", "collection", "mentat",
    ]);
    assert_eq([g.turn, g.phase], [3, "storm"]);
});

test("there is no eleventh turn", || {
    let g = table(#{ turn: 10, phase: "mentat", forces: #{ atreides: #{ arrakeen: 1 } } });
    g.skip_to("storm");
    assert_eq(g.turn, 10);
    assert_eq(g.prompts, []);
    assert_refused(g, "atreides", pass(), "game.not_now");
});

test("an action of another phase is refused, and for that reason alone", || {
    let g = table(#{ phase: "revival" });
    for action in [bid(1), charity(), dial(1), ship(#{ to: "arrakeen", forces: 20 })] {
        assert_refused(g, "atreides", action, "game.not_now");
        assert_eq(g.quote("atreides", action).rules, ["game.not_now"]);
    }
});

test("a faction has 20 forces and 5 leaders", || {
    let g = table(#{ forces: #{ atreides: #{ arrakeen: 6, tanks: 3 } } });
    assert_eq(g.forces("atreides", "reserves").total, 20 - 6 - 3);
    assert_eq(g.seat("atreides").leaders.len(), 5);
    assert_error(|| table(#{ forces: #{ atreides: #{ arrakeen: 21 } } }), "20");
});

test("in Basic the Sardaukar are normal forces, unless the Homeworlds module tells them apart", || {
    assert_eq(table(#{}).forces("emperor", "reserves").normal, 20);
    assert_eq(table(#{ modules: ["homeworlds"] }).forces("emperor", "reserves").elite, 5);
    assert_eq(table(#{ mode: "advanced" }).forces("emperor", "reserves").elite, 5);
});

test("Basic advantages still apply in Advanced", || {
    let g = table(#{ mode: "advanced", phase: "bidding" });
    g.act("atreides", bid(3));
    g.settle();
    assert_eq(g.seat("emperor").spice, 10 + 3);
    assert_eq(g.seat("harkonnen").hand_limit, 8);
});

test("an advantage beats a general rule", || {
    let g = table(#{ seats: ["fremen", "harkonnen"] });
    assert_eq(g.quote("harkonnen", ship(#{ to: "the_great_flat", forces: 3 })).cost, 3 * 2);
    assert_eq(g.quote("fremen", ship(#{ to: "the_great_flat", forces: 3 })).cost, 0);
});

// The three seats are at sectors 2, 5 and 8.
test("the first player is the one whose circle the storm will reach next", || {
    assert_eq(order_with_storm_in(4), ["harkonnen", "emperor", "atreides"]);
    assert_eq(order_with_storm_in(7), ["emperor", "atreides", "harkonnen"]);
});

test("a circle in the storm's own sector goes last", || {
    assert_eq(order_with_storm_in(5), ["emperor", "atreides", "harkonnen"]);
});

test("empty circles are skipped", || {
    assert_eq(order_with_storm_in(10), ["atreides", "harkonnen", "emperor"]);
});

test("storm order holds for the whole turn", || {
    let g = table(#{ phase: "bidding", storm: 6 });
    g.strict = true;
    for phase in ["bidding", "revival", "shipment"] {
        g.skip_to(phase);
        while g.prompts[0].window { g.step(); }
        assert_eq(g.prompts.map(|prompt| prompt.seat), ["emperor"], phase);
    }
});

test("an empty Treachery deck is rebuilt from its discards", || {
    let all = position(#{ seats: ["atreides", "emperor"], card_sets: [] }).decks.treachery;
    let g = table(#{ phase: "bidding", discards: all.extract(1) });
    assert_eq(g.decks.treachery.len(), 1);
    g.skip_to("revival");
    assert_eq(g.events("game.reshuffle").len(), 1);
    assert_eq(g.discards, []);
    assert_eq(g.decks.treachery.len(), 33, "nobody bid, so the row went back");
});

// Seven turns use the 6 worms and 14 of the 15 territories. Pile A then takes the last card.
test("an empty Spice deck is rebuilt from both piles, and a worm then finds nothing on its pile", || {
    let worms = [];
    worms.pad(6, "shai_hulud");
    let g = table(#{
        seats: ["harkonnen", "emperor"], mode: "advanced", phase: "spice_blow", decks: #{ spice: worms }, seed: 2,
    });
    g.skip_to("spice_blow", 9);
    assert_eq(g.decks.spice.len(), 21 - 6 - 7 * 2);

    // With this seed Old Gap tops pile B, and the new deck begins with one worm.
    assert_eq(g.last_blows[1], "old_gap");
    g.skip_to("charity");
    assert_eq(g.decks.spice.len(), 21 - 2);
    assert(g.events("worm.devour").all(|event| event.turn < 9 || event.place != "old_gap"));
});
