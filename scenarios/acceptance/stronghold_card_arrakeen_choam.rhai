// CHOAM takes its half of the support that the bank pays in Arrakeen too.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ arrakeen: "emperor" } } }

fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild", "choam"], mode: "advanced", modules: [], phase: "battle", spice: #{ choam: 10 },
        forces: #{ emperor: #{ arrakeen: 8 }, guild: #{ arrakeen: 8 } },
    } + keys);
    g.act("emperor", fight());
    g
}

// What the Emperor and CHOAM have after the Emperor's support. Each had 10.
fn left(g, support) {
    g.act("emperor", plan(#{ dial: support.spice, leader: "caid" } + support));
    g.act("guild", plan(#{ dial: 0, leader: "master_bewt" }));
    g.settle();
    [g.spice.emperor, g.spice.choam]
}

test("of a support of 6 the holder pays 4, and CHOAM gains 3", || {
    assert_eq(left(battle(on()), #{ spice: 6 }), [10 - (6 - 2), 10 + 6 / 2]);
});

test("of a support of 2 the holder pays nothing, and CHOAM gains 1", || {
    assert_eq(left(battle(on()), #{ spice: 2 }), [10, 10 + 2 / 2]);
});

test("CHOAM takes no half of what it pays as the ally", || {
    let g = battle(on() + #{ alliances: [["emperor", "choam"]] });
    assert_eq(left(g, #{ spice: 6, ally_pays: 2 }), [10 - (6 - 2 - 2), 10 - 2 + (6 - 2) / 2]);
});

test("with the module off the Emperor pays it all", || {
    assert_eq(left(battle(#{}), #{ spice: 6 }), [10 - 6, 10 + 6 / 2]);
});

test("a Karama cannot stop the card", || {
    let g = battle(on() + #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.arrakeen" }), "stronghold_card.karama");
    assert_eq(left(g, #{ spice: 6 }), [10 - (6 - 2), 10 + 6 / 2]);
});
