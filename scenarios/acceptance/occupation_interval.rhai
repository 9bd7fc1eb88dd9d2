// A winner that is alone on a world only until it takes its own losses still gains the claim.

// The Emperor is about to win on Junction. Only the Guild has yet to decline to call a traitor.
fn pyrrhic(army, attack) {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle",
        forces: #{ emperor: #{ junction: army }, guild: #{ junction: 2 } },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    g.act("emperor", plan(attack));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", pass());
    g
}

test("one action removes the loser, gives the claim and then removes the winner", || {
    let g = pyrrhic(3, #{ dial: 3, leader: "caid" });

    // Declining to call a traitor is the last decision of the battle.
    let events = g.act("guild", pass());
    assert_order(events, ["battle.losses", "occupation.sole", "battle.losses"]);
    assert_eq(g.forces("emperor", "junction").total, 0);
    assert_eq(g.world("junction").claims, [#{ faction: "emperor", turn: 2, cause: "sole", live: true }]);
});

test("that claim is paid in Collection, with no force there", || {
    let g = pyrrhic(3, #{ dial: 3, leader: "caid" });
    g.skip_to("mentat");
    assert_eq(g.seat("emperor").spice, 10 + 2);
});

test("the claim is there between the two removals, and a reload there keeps it without repeating it", || {
    // The winner must choose which of its counters the dial stands for, so the game rests between the removals.
    let g = pyrrhic(#{ normal: 2, elite: 1 }, #{ dial: 2, leader: "caid" });
    g.act("guild", pass());
    assert_eq(g.forces("guild", "junction").total, 0);
    assert_eq(g.forces("emperor", "junction").total, 3);
    assert_eq(g.world("junction").occupier, "emperor");

    let loaded = from_json(g.to_json());
    loaded.act("emperor", lose(2));
    assert_eq(loaded.world("junction").claims, g.world("junction").claims);
    assert_eq(loaded.events("occupation.sole").len(), 1);
});

test("a reload just before the removals gives the same claim to a winner with nobody left", || {
    let g = from_json(pyrrhic(3, #{ dial: 3, leader: "caid" }).to_json());
    assert_eq(g.world("junction").claims, []);
    g.settle();

    let loaded = from_json(g.to_json());
    assert_eq(loaded.forces("emperor", "junction").total, 0);
    assert_eq(loaded.world("junction").occupier, "emperor");
    assert_eq(loaded.events("occupation.sole").len(), 1);
});

test("a reload between the removals keeps the claim of a winner whose dial then takes every force", || {
    // Moritani's ally is asked which card it keeps, after its forces have died and before the winner's do.
    let g = position(#{
        seats: ["emperor", "guild", "moritani"], phase: "battle", alliances: [["guild", "moritani"]],
        forces: #{ emperor: #{ junction: 3 }, guild: #{ junction: 2 } }, hands: #{ guild: ["shield"] },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    g.act("emperor", plan(#{ dial: 3, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", defense: "shield" }));
    while g.forces("guild", "junction").total > 0 {
        g.step();
    }
    assert_eq(g.forces("emperor", "junction").total, 3);

    let loaded = from_json(g.to_json());
    loaded.settle();
    assert_eq(loaded.forces("emperor", "junction").total, 0);
    assert_eq(loaded.world("junction").occupier, "emperor");
    assert_eq(loaded.events("occupation.sole").len(), 1);
});

test("with a bystander on the world the winner is never alone, and the claim goes to the bystander", || {
    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], phase: "battle",
        forces: #{ emperor: #{ junction: 3 }, guild: #{ junction: 2 }, harkonnen: #{ junction: 1 } },
    });
    g.act("emperor", fight(#{ place: "junction", against: "guild" }));
    g.act("emperor", plan(#{ dial: 3, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.world("junction").claims.map(|claim| claim.faction), ["harkonnen"]);
});
