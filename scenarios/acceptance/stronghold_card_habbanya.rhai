// In Habbanya Sietch the holder of that card wins a tie.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ habbanya_sietch: "emperor" } } }

// The first seat has named the battle in Habbanya Sietch. Each side has 14 forces there and 10 spice.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: [], phase: "battle", spice: #{ guild: 10 },
        forces: #{ emperor: #{ habbanya_sietch: 14 }, guild: #{ habbanya_sietch: 14 } },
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

fn defending() { #{ seats: ["guild", "emperor"] } }

test("at 6 against 6 the holder wins as the defender, which it does not with the module off", || {
    let g = fought(on() + defending(), #{ dial: 3 }, #{ dial: 3 });
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("guild")], [3 + 3, 3 + 3]);
    assert_eq(g.last_battle.winner, "emperor");
    assert_eq(fought(defending(), #{ dial: 3 }, #{ dial: 3 }).last_battle.winner, "guild");
});

test("it wins as the aggressor against Juice of Sapho, which it does not with the module off", || {
    for row in [[on(), "emperor"], [#{}, "guild"]] {
        let g = battle(row[0] + #{ hands: #{ guild: ["juice_of_sapho"] } });
        g.act("guild", play("juice_of_sapho", #{ choice: "aggressor" }));
        seal(g, #{ dial: 3 }, #{ dial: 3 });
        g.settle();
        assert_eq(g.last_battle.winner, row[1]);
    }
});

test("it wins under a Stone Burner with 2 undialed forces each, which it does not with the module off", || {
    for row in [[on(), "emperor"], [#{}, "guild"]] {
        let g = battle(row[0] + defending() + #{ hands: #{ guild: ["stone_burner"] } });
        seal(g, #{ dial: (14 - 2) / 2 }, #{ dial: (14 - 2) / 2, weapon: "stone_burner" });
        g.act("guild", choose("zero"));
        g.settle();
        assert_eq(g.last_battle.winner, row[1]);
    }
});

test("at 6 against 6.5 it loses", || {
    assert_eq(fought(on(), #{ dial: 3 }, #{ dial: 3.5 }).last_battle.winner, "guild");
});

test("a Karama cannot stop it", || {
    let g = battle(on() + defending() + #{ hands: #{ guild: ["karama"] } });
    let karama = play("karama", #{ cancel: "stronghold_card.habbanya_sietch" });
    assert_refused(g, "guild", karama, "stronghold_card.karama");
    seal(g, #{ dial: 3 }, #{ dial: 3 });
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
});
