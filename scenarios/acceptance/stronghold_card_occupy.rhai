// When Ecaz and its ally fight as one side, a Stronghold Card works only if its holder is the fighter.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ arrakeen: "ecaz" } } }

fn battle(fighter, keys) {
    let g = position(#{
        seats: ["ecaz", "guild", "emperor"], mode: "advanced", modules: [], phase: "battle",
        forces: #{ ecaz: #{ arrakeen: 2 }, emperor: #{ arrakeen: 6 }, guild: #{ arrakeen: 3 } },
        alliances: [["ecaz", "emperor"]], hands: #{ guild: ["karama"] },
    } + keys);
    g.act("ecaz", fight(#{ against: "guild" }));
    g.act("ecaz", choose(fighter));
    g
}

// What Ecaz and the Emperor have left after the fighter supports 4 of the Emperor's forces.
fn left(fighter, keys) {
    let g = battle(fighter, keys);
    g.act(fighter, plan(#{ dial: 4, spice: 4, leader: g.seat(fighter).leaders[0] }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    [g.spice.ecaz, g.spice.emperor]
}

test("if Ecaz fights, its card pays 2 for the Emperor's forces", || {
    assert_eq(left("ecaz", on()), [12 - (4 - 2), 10]);
});

test("if the Emperor fights, it pays all 4", || {
    assert_eq(left("emperor", on()), [12, 10 - 4]);
});

test("with the module off Ecaz pays all 4 too", || {
    assert_eq(left("ecaz", #{}), [12 - 4, 10]);
});

test("a Karama cannot stop the card", || {
    let g = battle("ecaz", on());
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.arrakeen" }), "stronghold_card.karama");
});
