// A win in Sietch Tabr pays the holder of that card its opponent's dial in spice.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ sietch_tabr: "emperor" } } }

// The first seat has named the battle in Sietch Tabr. Each side has 14 forces there and 10 spice.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: [], phase: "battle", spice: #{ guild: 10 },
        forces: #{ emperor: #{ sietch_tabr: 14 }, guild: #{ sietch_tabr: 14 } },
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

test("beating a dial of 4.5 pays 4, and nothing with the module off", || {
    assert_eq(fought(on(), #{ dial: 5 }, #{ dial: 4.5 }).spice.emperor, 10 + 4);
    assert_eq(fought(#{}, #{ dial: 5 }, #{ dial: 4.5 }).spice.emperor, 10);
});

test("a win by a traitor pays the dial as well as the traitor's strength", || {
    let g = battle(on() + #{ traitors: #{ emperor: ["master_bewt"] } });
    seal(g, #{}, #{ dial: 7 });
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(g.spice.emperor, 10 + 3 + 7);
});

test("Reinforcements is no part of the dial", || {
    let g = fought(on() + #{ hands: #{ guild: ["reinforcements"] } }, #{ dial: 5 }, #{
        dial: 2, weapon: "reinforcements",
    });
    assert_eq([g.last_battle.total("guild"), g.spice.emperor], [2 + 2 + 3, 10 + 2]);
});

test("a loss or an explosion pays nobody", || {
    assert_eq(fought(on(), #{ dial: 2 }, #{ dial: 4 }).spice, #{ emperor: 10, guild: 10 });
    let hands = #{ hands: #{ emperor: ["lasgun"], guild: ["shield"] } };
    let g = fought(on() + hands, #{ dial: 5, weapon: "lasgun" }, #{ dial: 4, defense: "shield" });
    assert_eq(g.spice, #{ emperor: 10, guild: 10 });
});

test("a Karama cannot stop it", || {
    let g = battle(on() + #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.sietch_tabr" }), "stronghold_card.karama");
    seal(g, #{ dial: 5 }, #{ dial: 4 });
    g.settle();
    assert_eq(g.spice.emperor, 10 + 4);
});
