// Where several Terror tokens share a stronghold, one entry may reveal one of them, or any number.

// The Emperor enters Carthag, which holds three tokens, and pays 2 of its 10 spice.
fn entry(option) {
    let g = position(#{
        seats: ["emperor", "moritani", "guild"],
        rulings: #{ terror_stack: option },
        terror: #{ carthag: ["assassination", "extortion", "robbery"] },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 2 }));
    g
}

fn reveal(token) {
    power("terror.trigger", #{ token: token })
}

fn offer(token) {
    power("moritani.enemy_of_my_enemy", #{ token: token })
}

fn rob(g) {
    g.act("moritani", reveal("robbery"));
    assert_refused(g, "moritani", reveal("extortion"), "game.not_now");
    g.act("moritani", choose("spice"));
    assert_eq(g.seat("emperor").spice, (10 - 2) / 2);
}

test("one: Moritani picks a token, and the rest stay", || {
    let g = entry("one");
    rob(g);
    assert_refused(g, "moritani", reveal("extortion"), "game.not_now");
    assert_eq(g.terror.carthag, ["assassination", "extortion"]);
});

test("any: Moritani resolves one token fully, picks another, and may then stop", || {
    let g = entry("any");
    rob(g);
    g.act("moritani", reveal("extortion"));
    g.settle();
    assert_eq(g.terror.carthag, ["assassination"]);
});

test("any: it may go on until none is left", || {
    let g = entry("any");
    rob(g);
    g.act("moritani", reveal("extortion"));
    g.act("moritani", reveal("assassination"));
    assert_eq(g.terror, #{});
});

test("under either option Moritani may decline, and no token is picked for it", || {
    for option in ["one", "any"] {
        let g = entry(option);
        assert(!g.quote("moritani", power("terror.trigger")).ok);
        g.settle();
        assert_eq(g.terror.carthag.len(), 3);
    }
});

test("one: a refused offer of alliance reveals the token that was picked, and no other", || {
    let g = entry("one");
    g.act("moritani", offer("extortion"));
    g.act("emperor", choose(false));
    assert_eq(g.terror.carthag, ["assassination", "robbery"]);
    assert_refused(g, "moritani", reveal("robbery"), "game.not_now");
});

test("any: after a refused offer another token may be revealed, but no second offer made", || {
    let g = entry("any");
    g.act("moritani", offer("extortion"));
    g.act("emperor", choose(false));
    assert(!g.quote("moritani", offer("robbery")).ok);
    g.act("moritani", reveal("assassination"));
    assert_eq(g.terror.carthag, ["robbery"]);
});

test("any: an accepted offer returns the picked token, and ends the entry", || {
    let g = entry("any");
    g.act("moritani", offer("extortion"));
    g.act("emperor", choose(true));
    assert_eq(g.seat("emperor").ally, "moritani");
    assert_eq(g.terror.carthag, ["assassination", "robbery"]);
    assert_refused(g, "moritani", reveal("robbery"), "game.not_now");
});
