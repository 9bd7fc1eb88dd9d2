// The Tuek's Sietch card always pays, or pays unless both sides call a traitor.

// The Emperor holds the card, and plays Baliset and a Shield against a Lasgun. These factions then call a traitor.
fn earned(option, callers) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: ["stronghold_cards"], phase: "battle",
        rulings: #{ tueks_without_winner: option }, stronghold_cards: #{ tueks_sietch: "emperor" },
        forces: #{ emperor: #{ tueks_sietch: 4 }, guild: #{ tueks_sietch: 4 } },
        hands: #{ emperor: ["baliset", "shield"], guild: ["lasgun"] },
        traitors: #{ emperor: ["master_bewt"], guild: ["caid"] },
    });
    g.act("emperor", fight());
    g.act("emperor", plan(#{ dial: 0, leader: "caid", weapon: "baliset", defense: "shield" }));
    g.act("guild", plan(#{ dial: 0, leader: "master_bewt", weapon: "lasgun" }));
    for caller in callers { g.act(caller, reveal_traitor()); }
    g.settle();
    g.spice.emperor - 10
}

test("always: it pays when both call a traitor", || {
    assert_eq(earned("always", ["emperor", "guild"]), 2);
});

test("not_two_traitors: it does not", || {
    assert_eq(earned("not_two_traitors", ["emperor", "guild"]), 0);
});

test("under both it pays after an explosion, and after either side's lone call", || {
    for option in ["always", "not_two_traitors"] {
        assert_eq([[], ["guild"], ["emperor"]].map(|callers| earned(option, callers)), [2, 2, 2 + 3]);
    }
});
