// In Tuek's Sietch each Worthless card in the plan of that card's holder earns 2 spice.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ tueks_sietch: "emperor" } } }

// The first seat has named the battle in Tuek's Sietch. Each side has 14 forces there and 10 spice.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: [], phase: "battle", spice: #{ guild: 10 },
        forces: #{ emperor: #{ tueks_sietch: 14 }, guild: #{ tueks_sietch: 14 } },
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

let hands = #{ hands: #{ emperor: ["baliset", "shield"], guild: ["lasgun", "kulon", "la_la_la", "karama"] } };

test("one Worthless card earns 2, win or lose, and nothing with the module off", || {
    for row in [[0, "emperor"], [1, "guild"]] {
        let g = fought(on() + hands, #{ weapon: "baliset" }, #{ dial: row[0] });
        assert_eq([g.last_battle.winner, g.spice.emperor], [row[1], 10 + 2]);
    }
    assert_eq(fought(hands, #{ weapon: "baliset" }, #{}).spice.emperor, 10);
});

test("it still earns 2 when a Lasgun meets the holder's Shield", || {
    let g = fought(on() + hands, #{ weapon: "baliset", defense: "shield" }, #{ weapon: "lasgun" });
    assert_eq([g.last_battle.explosion, g.spice.emperor], [true, 10 + 2]);
});

test("the opponent's Worthless cards earn nobody anything", || {
    assert_eq(fought(on() + hands, #{}, #{ weapon: "kulon", defense: "la_la_la" }).spice, #{ emperor: 10, guild: 10 });
});

test("that spice comes too late to support the plan", || {
    let g = battle(on() + hands + #{ spice: #{ emperor: 0 } });
    assert_refused(g, "emperor", plan(#{ dial: 1, spice: 1, leader: "caid", weapon: "baliset" }), "combat.pay");
});

test("a Karama cannot stop it", || {
    let g = battle(on() + hands);
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.tueks_sietch" }), "stronghold_card.karama");
    seal(g, #{ weapon: "baliset" }, #{});
    g.settle();
    assert_eq(g.spice.emperor, 10 + 2);
});
