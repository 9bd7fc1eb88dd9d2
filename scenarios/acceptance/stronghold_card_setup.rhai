// Nobody holds a Stronghold Card until the first Mentat Pause, and the Basic game has none.

fn game(keys) {
    new_game(#{ seats: ["atreides", "harkonnen", "ixians"], mode: "advanced", modules: ["stronghold_cards"] } + keys)
}

test("the starting strongholds give their cards only from turn 2", || {
    let g = game(#{});
    assert_eq(g.stronghold_cards, #{});
    g.skip_to("battle");
    assert_eq([g.turn, g.stronghold_cards], [1, #{}]);
    g.skip_to("storm", 2);
    assert_eq(g.stronghold_cards, #{ arrakeen: "atreides", carthag: "harkonnen", hidden_mobile_stronghold: "ixians" });
    assert_eq(g.seat("ixians").stronghold_cards, ["hidden_mobile_stronghold"]);
});

test("in a battle of turn 1 the Atreides pay for all their support in Arrakeen", || {
    let g = game(#{});
    g.skip_to("shipment");
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 1 }));
    g.skip_to("battle");
    g.act(g.storm_order.find(|faction| faction != "ixians"), fight());
    g.act("atreides", plan(#{ dial: 3, spice: 3, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.spice.atreides, 10 - 3);
});

test("a Basic game with the module is refused", || {
    assert_error(|| game(#{ mode: "basic" }), "stronghold_card.module");
});

test("with the module off nobody gains a card", || {
    let g = game(#{ modules: [] });
    g.skip_to("storm", 2);
    assert_eq([g.stronghold_cards, g.events("stronghold_card.claim")], [#{}, []]);
});

test("a Karama cannot keep a faction from its card", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"], mode: "advanced", modules: ["stronghold_cards"], turn: 1, phase: "mentat",
        forces: #{ atreides: #{ arrakeen: 10 } }, hands: #{ harkonnen: ["karama"] },
    });
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "stronghold_card.claim" }), "stronghold_card.karama");
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, #{ arrakeen: "atreides" });
});
