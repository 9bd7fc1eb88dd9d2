// A Terror token removed by high Grumman goes back to the supply, or out of the game, unrevealed either way.

// Moritani has removed `token` from Carthag, and the Mentat Pause begins.
fn removed(option, token) {
    let g = position(#{
        seats: ["moritani", "emperor"],
        phase: "collection",
        rulings: #{ grumman_removed_token: option },
        terror: #{ carthag: [token] },
    });
    g.act("moritani", power("grumman.high", #{ token: token }));
    g.skip_to("mentat");
    g
}

fn place(token) {
    power("terror.place", #{ token: token, to: "arrakeen" })
}

test("supply: the token can be placed again in the same turn", || {
    let g = removed("supply", "robbery");
    assert_eq(g.seat("moritani").terror_supply.len(), 6);
    g.act("moritani", place("robbery"));
    assert_eq(g.terror, #{ arrakeen: ["robbery"] });
});

test("out_of_game: the token is gone for good", || {
    let g = removed("out_of_game", "robbery");
    assert_eq(g.seat("moritani").terror_supply.len(), 6 - 1);
    assert_refused(g, "moritani", place("robbery"), "terror.place");
});

// All that the Emperor knows once Moritani has removed `token` and placed Sabotage.
fn emperors_knowledge(option, token) {
    let g = removed(option, token);
    g.act("moritani", place("sabotage"));
    [g.view("emperor").to_json(), g.view("emperor").log.map(|event| event.text)]
}

test("supply: others cannot tell whether the token that comes back is the one removed", || {
    assert_eq(emperors_knowledge("supply", "sabotage"), emperors_knowledge("supply", "robbery"));
});

test("out_of_game: others cannot tell which token has gone", || {
    assert_eq(emperors_knowledge("out_of_game", "atomics"), emperors_knowledge("out_of_game", "robbery"));
});
