// Of two Terror tokens in one stronghold Moritani picks one, and nobody else learns anything of the other.

// The Emperor ships 1 force onto a stack in Carthag.
fn entered(stack) {
    let g = position(#{
        seats: ["emperor", "moritani", "fremen"], terror: #{ carthag: stack },
        hands: #{ emperor: ["baliset", "lasgun", "shield", "snooper"] },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    g
}

fn reveal(token) {
    power("terror.trigger", #{ token: token })
}

fn offered(stack, token) {
    let g = entered(stack);
    g.act("moritani", power("moritani.enemy_of_my_enemy", #{ token: token }));
    g
}

fn outside(g) {
    [g.view("emperor").to_json(), `${g.options("emperor")}`]
}

const STACK = ["assassination", "sabotage"];

test("Moritani may reveal either token, and the other stays", || {
    for (token, i) in STACK {
        let g = entered(STACK);
        g.act("moritani", reveal(token));
        g.settle();
        assert_eq([g.terror_spent, g.terror.carthag], [[token], [STACK[1 - i]]]);
        assert_refused(g, "moritani", reveal(STACK[1 - i]), "game.not_now");
    }
});

test("it must name the token, and one that is there", || {
    let g = entered(STACK);
    assert(!g.quote("moritani", power("terror.trigger")).ok);
    assert_refused(g, "moritani", reveal("atomics"), "terror.trigger");
});

test("the choice is still open after a reload", || {
    let g = from_json(entered(STACK).to_json());
    g.act("moritani", reveal("sabotage"));
    assert_eq([g.seat("emperor").hand.len(), g.dead_leaders], [4 - 1, []]);
});

test("the pick holds through an offer of alliance, a reload and a refusal", || {
    for token in STACK {
        let g = from_json(offered(STACK, token).to_json());
        g.act("emperor", choose(false));
        assert_eq(g.terror_spent, [token]);
    }
});

test("if the offer is accepted, the picked token returns to the supply and the entry is over", || {
    let g = from_json(offered(STACK, "sabotage").to_json());
    g.act("emperor", choose(true));
    assert_eq(g.seat("moritani").ally, "emperor");
    assert_eq([g.terror.carthag, g.terror_spent], [["assassination"], []]);
    assert("sabotage" in g.seat("moritani").terror_supply);
    assert(!g.quote("moritani", reveal("assassination")).ok);
});

test("another seat's view is the same whichever the tokens are, and whichever is picked for an offer", || {
    assert_eq(outside(entered(STACK)), outside(entered(["robbery", "atomics"])));
    assert_eq(outside(offered(STACK, "sabotage")), outside(offered(["atomics", "robbery"], "atomics")));
});

test("a reload rerolls neither the assassin's victim nor the sabotaged card", || {
    for token in STACK {
        let g = entered(STACK);
        let save = g.to_json();
        g.act("moritani", reveal(token));

        let loaded = from_json(save);
        loaded.act("moritani", reveal(token));
        assert_eq(loaded.to_json(), g.to_json());
    }
});

test("nobody can tell whether a returned token is the one that is placed next", || {
    let seen = ["sabotage", "robbery"].map(|next| {
        let g = offered(STACK, "sabotage");
        g.act("emperor", choose(true));
        g.skip_to("mentat");
        g.act("moritani", power("terror.place", #{ token: next, to: "arrakeen" }));
        outside(g)
    });
    assert_eq(seen[0], seen[1]);
});

test("nor which of a stack Grumman removed", || {
    let seen = ["assassination", "sabotage"].map(|token| {
        let g = position(#{ seats: ["emperor", "moritani"], phase: "collection", terror: #{ carthag: STACK } });
        g.act("moritani", power("grumman.high", #{ token: token }));
        outside(g)
    });
    assert_eq(seen[0], seen[1]);
});
