// Who occupies a world that two factions claim: the latest, the first, or the latest with both of them paid.

// Harkonnen held the empty Kaitain earlier this turn, and is gone.
fn kaitain(option, more) {
    position(#{
        seats: ["guild", "harkonnen", "emperor"],
        rulings: #{ occupation_rivals: option },
        forces: #{ emperor: #{ kaitain: 0 }, harkonnen: #{ giedi_prime: 6 } },
        occupiers: #{ kaitain: "harkonnen" },
    } + more)
}

// The Guild lands there alone. Gives the occupier, and what the Guild and Harkonnen then collect.
fn outcome(option) {
    let g = kaitain(option, #{});
    g.act("guild", ship(#{ to: "kaitain", forces: 2 }));
    g.skip_to("mentat");
    [g.world("kaitain").occupier, g.seat("guild").spice - (5 - 1), g.seat("harkonnen").spice - 10]
}

test("latest: the newcomer takes over, and alone collects", || {
    assert_eq(outcome("latest"), ["guild", 2, 0]);
});

test("first: the earlier claimant stays, and alone collects", || {
    assert_eq(outcome("first"), ["harkonnen", 0, 2]);
});

test("all_paid: the newcomer takes over, and both collect", || {
    assert_eq(outcome("all_paid"), ["guild", 2, 2]);
});

fn garrisons(guild, harkonnen) {
    #{ forces: #{ emperor: #{ kaitain: 0 }, guild: #{ kaitain: guild }, harkonnen: #{ kaitain: harkonnen } } }
}

test("all_paid: a split still goes to the one occupier", || {
    let g = kaitain("all_paid", garrisons(1, 0) + #{ phase: "bidding" });
    g.act("harkonnen", bid(4));
    g.settle();
    assert_eq(g.seat("guild").spice, 5 + 4 / 2);
    assert_eq(g.seat("harkonnen").spice, 10 - 4);
});

test("latest: a claimant that is alone again renews its claim and takes the world back", || {
    let g = kaitain("latest", garrisons(1, 0));
    assert_eq(g.world("kaitain").occupier, "guild");
    g.act("guild", ship(#{ from: "kaitain", to: "junction", forces: 1 }));
    g.act("harkonnen", ship(#{ to: "kaitain", forces: 1 }));
    assert_eq(g.world("kaitain").occupier, "harkonnen");
});

test("first: when the first claim ends, the next takes over", || {
    let g = kaitain("first", garrisons(1, 0) + #{ phase: "mentat" });
    assert_eq(g.world("kaitain").occupier, "harkonnen");
    g.skip_to("storm");
    assert_eq(g.world("kaitain").occupier, "guild");
});

fn after_rollover(option, occupiers) {
    let g = kaitain(option, garrisons(1, 1) + #{ phase: "mentat", occupiers: occupiers });
    g.skip_to("storm");
    g.world("kaitain").occupier
}

test("claims from one observation rank the previous occupier first, then storm order", || {
    for option in ["latest", "first"] {
        assert_eq(after_rollover(option, #{ kaitain: "harkonnen" }), "harkonnen");
        assert_eq(after_rollover(option, #{}), "guild");
    }
});
