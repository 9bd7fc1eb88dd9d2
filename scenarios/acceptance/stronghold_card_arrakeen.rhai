// In Arrakeen the bank pays the first 2 spice of the support of that card's holder.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ arrakeen: "emperor" } } }

// The first seat has named the battle in Arrakeen. Each side has 14 forces there and 10 spice.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: [], phase: "battle", spice: #{ guild: 10 },
        forces: #{ emperor: #{ arrakeen: 14 }, guild: #{ arrakeen: 14 } },
    } + keys);
    g.act(g.seats[0], fight());
    g
}

// Both seal these plans. Unless a plan says otherwise, it dials 0 behind a leader of strength 3.
fn seal(g, emperor, guild) {
    g.act("emperor", plan(#{ dial: 0, leader: "caid" } + emperor));
    g.act("guild", plan(#{ dial: 0, leader: "master_bewt" } + guild));
}

fn fought(keys, emperor, guild) {
    let g = battle(keys);
    seal(g, emperor, guild);
    g.settle();
    g
}

test("with 3 spice the holder can support 5 forces, and not 6", || {
    let g = battle(on() + #{ spice: #{ emperor: 3 } });
    assert_refused(g, "emperor", plan(#{ dial: 6, spice: 6, leader: "caid" }), "combat.pay");
    seal(g, #{ dial: 5, spice: 5 }, #{});
    g.settle();
    assert_eq([g.last_battle.total("emperor"), g.spice.emperor], [5 + 3, 3 - (5 - 2)]);
});

test("what the support does not need is not paid out", || {
    assert_eq(fought(on(), #{ dial: 1, spice: 1 }, #{}).spice.emperor, 10 - (1 - 1));
});

test("the same plans cost in full in Carthag, and with the module off", || {
    let carthag = on() + #{ forces: #{ emperor: #{ carthag: 14 }, guild: #{ carthag: 14 } } };
    for keys in [carthag, #{}] {
        for spice in [1, 5] {
            assert_eq(fought(keys, #{ dial: spice, spice: spice }, #{}).spice.emperor, 10 - spice);
        }
        let g = battle(keys + #{ spice: #{ emperor: 3 } });
        assert_refused(g, "emperor", plan(#{ dial: 4, spice: 4, leader: "caid" }), "combat.pay");
    }
});

test("a Karama cannot stop it", || {
    let g = battle(on() + #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.arrakeen" }), "stronghold_card.karama");
    seal(g, #{ dial: 5, spice: 5 }, #{});
    g.settle();
    assert_eq(g.spice.emperor, 10 - (5 - 2));
});
