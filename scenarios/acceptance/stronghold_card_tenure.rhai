// A Stronghold Card stays with its holder until the Mentat Pause, whoever is in the stronghold.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ arrakeen: "harkonnen" } } }

// Harkonnen has left Arrakeen, the Emperor has moved in, and Harkonnen ships 3 forces back.
fn returned(keys) {
    let g = position(#{
        seats: ["harkonnen", "emperor"], mode: "advanced", modules: [],
        forces: #{ emperor: #{ arrakeen: 6 } }, hands: #{ emperor: ["karama"] },
    } + keys);
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 3 }));
    g.skip_to("battle");
    g.act("harkonnen", fight());
    g
}

fn lose_it(g) {
    g.act("harkonnen", plan(#{ dial: 3, spice: 3, leader: "umman_kudu" }));
    g.act("emperor", plan(#{ dial: 4, spice: 4, leader: "caid" }));
    g.settle();
}

test("the card pays for the holder that comes back, and goes to the winner only in the Mentat Pause", || {
    let g = returned(on());
    lose_it(g);
    assert_eq([g.last_battle.winner, g.spice], ["emperor", #{ harkonnen: 10 - 3 - (3 - 2), emperor: 10 - 4 }]);
    g.skip_to("mentat");
    assert_eq(g.stronghold_cards, #{ arrakeen: "harkonnen" });
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, #{ arrakeen: "emperor" });
});

test("with the module off both pay in full", || {
    let g = returned(#{});
    lose_it(g);
    assert_eq(g.spice, #{ harkonnen: 10 - 3 - 3, emperor: 10 - 4 });
});

test("a Karama cannot stop the card", || {
    let g = returned(on());
    assert_refused(g, "emperor", play("karama", #{ cancel: "stronghold_card.arrakeen" }), "stronghold_card.karama");
});
