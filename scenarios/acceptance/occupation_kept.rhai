// A claim outlasts its garrison and the native's return until the turn ends, and keeps the low face in force.

// The Guild is alone on Caladan, and ships its garrison home.
fn garrison_leaves(rulings) {
    let g = position(#{
        seats: ["guild", "atreides"], rulings: rulings,
        forces: #{ guild: #{ caladan: 2 }, atreides: #{ arrakeen: 20 } },
    });
    assert_eq(g.world("caladan").occupier, "guild");
    g.act("guild", ship(#{ from: "caladan", to: "junction", forces: 2 }));
    g
}

// The Guild is alone on Caladan, and Atreides revives 3 forces beside it.
fn native_returns(rulings, hand) {
    let g = position(#{
        seats: ["atreides", "guild"], phase: "revival", rulings: rulings, hands: #{ atreides: hand },
        forces: #{ guild: #{ caladan: 2 }, atreides: #{ caladan: 0, arrakeen: 10 } },
    });
    g.act("atreides", revive(#{ forces: 3 }));
    g
}

test("the claim outlasts the garrison for the rest of the turn, and is paid", || {
    let g = garrison_leaves(#{});
    assert_eq(g.world("caladan").occupier, "guild");
    g.skip_to("mentat");
    assert_eq(g.seat("guild").spice, 5 - 1 + 2);

    g.skip_to("storm");
    assert_eq(g.world("caladan").occupier, ());
    assert_eq(g.world("caladan").claims, [#{ faction: "guild", turn: 2, cause: "sole", live: false }]);
});

test("under the other two options it ends with the garrison", || {
    for option in ["last_force_leaves", "while_alone"] {
        let g = garrison_leaves(#{ occupation_expiry: option });
        assert_eq(g.world("caladan").occupier, ());
        g.skip_to("mentat");
        assert_eq(g.seat("guild").spice, 5 - 1);
    }
});

test("a native revival ends sole presence but not the claim", || {
    let g = native_returns(#{}, []);
    assert_eq(g.world("caladan").population, 3);
    assert_eq(g.world("caladan").occupier, "guild");
    assert_eq(g.world("caladan").claims.len(), 1);
});

test("only under while_alone does that revival end the claim", || {
    assert_eq(native_returns(#{ occupation_expiry: "last_force_leaves" }, []).world("caladan").occupier, "guild");
    assert_eq(native_returns(#{ occupation_expiry: "while_alone" }, []).world("caladan").occupier, ());
});

test("the low face stays while the world is occupied, though the native is back at high", || {
    let g = native_returns(#{}, ["ghola"]);
    g.act("atreides", play("ghola", #{ forces: 3 }));
    assert_eq(g.world("caladan").side, "high");
    assert_eq(g.world("caladan").faces, ["caladan.high", "caladan.low", "caladan.occupied"]);
    assert_eq(g.seat("atreides").free_revival, 2, "the low bonus is gone");

    g.skip_to("battle");
    assert_eq(g.events("atreides.spice_foresight").len(), 0, "the low face denies the look");
});

test("a native that destroys the garrison is free only when the turn ends", || {
    let g = position(#{
        seats: ["atreides", "guild"], phase: "battle", occupiers: #{ caladan: "guild" },
        forces: #{ guild: #{ caladan: 2 } },
    });
    g.act("atreides", fight(#{ place: "caladan" }));
    g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("guild", plan(#{ dial: 2, leader: "guild_rep" }));
    g.skip_to("mentat");
    assert_eq(g.forces("guild", "caladan").total, 0);
    assert_eq(g.seat("guild").spice, 5 + 2);
    assert("caladan.low" in g.world("caladan").faces);

    g.skip_to("storm");
    assert_eq(g.world("caladan").faces, ["caladan.high"]);
});

test("an occupier that stays through the turn's end never stops being the occupier", || {
    let g = position(#{
        seats: ["atreides", "emperor", "guild"], phase: "mentat", occupiers: #{ caladan: "guild" },
        alliances: [["emperor", "guild"]], forces: #{ guild: #{ caladan: 2 }, emperor: #{ caladan: 2 } },
    });
    let events = g.skip_to("storm");
    assert_eq(g.world("caladan").occupier, "guild", "it outranks a newcomer that is earlier in storm order");
    assert(!events.some(|event| event.rule == "occupation.occupier"));
});
