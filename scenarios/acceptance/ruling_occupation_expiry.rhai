// How long a claim lasts: the turn, until the last force leaves, while its faction is alone, or until the natives are.

// Harkonnen has 2 forces on Caladan, beside `natives`.
fn caladan(option, natives, more) {
    position(#{
        seats: ["harkonnen", "atreides", "guild"],
        rulings: #{ occupation_expiry: option },
        forces: #{ harkonnen: #{ caladan: 2 }, atreides: #{ caladan: natives } },
    } + more)
}

// The occupier after a native returns, and after the garrison then leaves.
fn occupiers(option) {
    let g = caladan(option, 0, #{ phase: "revival" });
    assert_eq(g.world("caladan").occupier, "harkonnen");
    g.act("atreides", revive(#{ forces: 1 }));
    let in_company = g.world("caladan").occupier;

    g.skip_to("shipment");
    g.act("harkonnen", ship(#{ from: "caladan", to: "junction", forces: 2 }));
    [in_company, g.world("caladan").occupier]
}

test("rest_of_turn: the claim outlasts both the natives' return and the garrison's departure", || {
    assert_eq(occupiers("rest_of_turn"), ["harkonnen", "harkonnen"]);
});

test("last_force_leaves: the claim outlasts the natives' return, and ends with the departure", || {
    assert_eq(occupiers("last_force_leaves"), ["harkonnen", ()]);
});

test("while_alone: the natives' return ends the claim", || {
    assert_eq(occupiers("while_alone"), [(), ()]);
});

fn next_turn(g) {
    g.skip_to("storm");
    g.world("caladan")
}

test("rest_of_turn: a claim with no garrison behind it ends at the rollover", || {
    let g = caladan("rest_of_turn", 1, #{ phase: "mentat", forces: #{}, occupiers: #{ caladan: "harkonnen" } });
    assert_eq(next_turn(g).occupier, ());
});

test("only under rest_of_turn does a garrison in company gain a claim at the rollover", || {
    assert_eq(next_turn(caladan("rest_of_turn", 1, #{ phase: "mentat" })).occupier, "harkonnen");
    assert_eq(next_turn(caladan("last_force_leaves", 1, #{ phase: "mentat" })).occupier, ());
    assert_eq(next_turn(caladan("while_alone", 1, #{ phase: "mentat" })).occupier, ());
});

test("under every option a garrison that is alone stays the occupier through the rollover", || {
    for option in ["rest_of_turn", "last_force_leaves", "while_alone", "until_retaken"] {
        assert_eq(next_turn(caladan(option, 0, #{ phase: "mentat" })).occupier, "harkonnen");
    }
});

test("last_force_leaves: a claim lasts across turns, even in company", || {
    let g = caladan("last_force_leaves", 1, #{ phase: "mentat", occupiers: #{ caladan: "harkonnen" } });
    assert_eq(next_turn(g).occupier, "harkonnen");
});

test("while_alone: a second invader ends the claim too", || {
    let g = caladan("while_alone", 0, #{});
    g.act("guild", ship(#{ to: "caladan", forces: 1 }));
    assert_eq(g.world("caladan").occupier, ());
});

test("a garrison that dies in battle keeps its claim under rest_of_turn, but not under last_force_leaves", || {
    let after_defeat = |option| {
        let g = caladan(option, 1, #{ phase: "battle", occupiers: #{ caladan: "harkonnen" } });
        g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
        g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
        g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" }));
        g.settle();
        g.world("caladan").occupier
    };
    assert_eq(after_defeat.call("rest_of_turn"), "harkonnen");
    assert_eq(after_defeat.call("last_force_leaves"), ());
});

test("until_retaken: the claim outlasts the natives' return, and ends once they are alone", || {
    assert_eq(occupiers("until_retaken"), ["harkonnen", ()]);
});

test("until_retaken: a claim to a world that is left empty lasts the turn", || {
    let g = caladan("until_retaken", 0, #{
        forces: #{ harkonnen: #{ caladan: 2 }, atreides: #{ caladan: 0 }, guild: #{ junction: 0 } },
    });
    g.act("harkonnen", ship(#{ from: "caladan", to: "junction", forces: 2 }));
    assert_eq(g.world("caladan").occupier, "harkonnen");
    assert_eq(next_turn(g).occupier, ());
});

test("until_retaken: only a garrison that is alone is the occupier after the rollover", || {
    let held = #{ phase: "mentat", occupiers: #{ caladan: "harkonnen" } };
    assert_eq(next_turn(caladan("until_retaken", 1, held)).occupier, ());
    assert_eq(next_turn(caladan("until_retaken", 0, held)).occupier, "harkonnen");
});
