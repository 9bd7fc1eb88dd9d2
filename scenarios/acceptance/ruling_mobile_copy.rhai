// The Hidden Mobile Stronghold copies a card that its holder has, or that of a stronghold that it controls now.

// The Ixians have left Arrakeen, whose card they hold. The Emperor holds the card of Habbanya Sietch.
fn battle(option, ixians) {
    let g = position(#{
        seats: ["emperor", "ixians"], mode: "advanced", modules: ["stronghold_cards"], phase: "battle",
        rulings: #{ mobile_copy: option },
        stronghold_cards: #{ hidden_mobile_stronghold: "ixians", arrakeen: "ixians", habbanya_sietch: "emperor" },
        forces: #{
            emperor: #{ hidden_mobile_stronghold: 4, sietch_tabr: 1 },
            ixians: #{ hidden_mobile_stronghold: #{ elite: 3 } } + ixians,
        },
    });
    g.act("emperor", fight(#{ place: "hidden_mobile_stronghold" }));
    g
}

// Each side totals 5, and the Ixians support 2 forces. This gives the winner and the Ixians' spice.
fn tie(g) {
    g.act("ixians", plan(#{ dial: 2 * 2, spice: 2, leader: "cammar_pilru" }));
    g.act("emperor", plan(#{ dial: 0, leader: "captain_aramsham" }));
    g.settle();
    [g.last_battle.winner, g.spice.ixians]
}

fn copy(place) { power("stronghold_card.hidden_mobile_stronghold", #{ place: place }) }

test("card_held: the Ixians copy Arrakeen, though they are now in Habbanya Sietch instead", || {
    assert_eq(tie(battle("card_held", #{ habbanya_sietch: 1 })), ["emperor", 10]);
});

test("controls_now: they copy Habbanya Sietch, though the Emperor has its card", || {
    assert_eq(tie(battle("controls_now", #{ habbanya_sietch: 1 })), ["ixians", 10 - 2]);
});

test("controls_now: they choose among the strongholds that they control, and not one that is left or contested", || {
    let g = battle("controls_now", #{ habbanya_sietch: 1, carthag: 1, sietch_tabr: 1 });
    for place in ["arrakeen", "sietch_tabr", "hidden_mobile_stronghold"] {
        assert_refused(g, "ixians", copy(place), "stronghold_card.hidden_mobile_stronghold");
    }
    g.act("ixians", copy("carthag"));
    assert_eq(g.battle.copied_card, "carthag");
});

test("controls_now: with no other stronghold they copy nothing", || {
    assert_eq(tie(battle("controls_now", #{})), ["emperor", 10 - 2]);
});
