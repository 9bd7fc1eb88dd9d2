// A Karama on Harkonnen's traitor call for its ally must come before the reveal, or may come after it.

// Harkonnen holds the Traitor card of Staban Tuek, who would beat its ally's Bashar.
fn battle(option) {
    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], phase: "battle", rulings: #{ karama_after_reveal: option },
        alliances: [["emperor", "harkonnen"]],
        forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        traitors: #{ harkonnen: ["staban_tuek"] }, hands: #{ guild: ["karama"] },
    });
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    g
}

fn reveal(g) {
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.declare("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g
}

fn karama() { play("karama", #{ cancel: "harkonnen.alliance" }) }

// Harkonnen calls if it can.
fn winner(g) {
    if g.quote("harkonnen", reveal_traitor()).ok { g.act("harkonnen", reveal_traitor()); }
    g.settle();
    g.last_battle.winner
}

test("split: after the reveal the Karama is too late", || {
    let g = reveal(battle("split"));
    assert_refused(g, "guild", karama(), "karama.battle");
    assert_eq(winner(g), "emperor");
});

test("on_attempt: a Karama after the reveal stops the call", || {
    let g = reveal(battle("on_attempt"));
    g.act("guild", karama());
    assert_eq(winner(g), "guild");
});

test("on_attempt: with no Karama the call stands", || {
    assert_eq(winner(reveal(battle("on_attempt"))), "emperor");
});

test("under either option a Karama before the reveal stops the call", || {
    for option in ["split", "on_attempt"] {
        let g = battle(option);
        g.act("guild", karama());
        assert_eq(winner(reveal(g)), "guild");
    }
});
