// Harass and Withdraw takes the undialed forces out of an explosion, or they are caught in it.

// The Emperor dials 2 of its 5 forces. Returns how many it then has in the Tanks.
fn dead(option, guilds) {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle", rulings: #{ harass_explosion: option },
        forces: #{ emperor: #{ carthag: 5 }, guild: #{ carthag: 1 } },
        hands: #{ emperor: ["harass_and_withdraw"], guild: ["lasgun", "shield"] },
    });
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    g.act("emperor", plan(#{ dial: 2, leader: "bashar", defense: "harass_and_withdraw" }));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" } + guilds));
    g.settle();
    g.forces("emperor", "tanks").total
}

test("withdraws: only the 2 dialed forces die", || {
    assert_eq(dead("withdraws", #{ weapon: "lasgun", defense: "shield" }), 2);
});

test("caught: all 5 die", || {
    assert_eq(dead("caught", #{ weapon: "lasgun", defense: "shield" }), 5);
});

test("caught: with no explosion the undialed forces withdraw as usual", || {
    assert_eq(dead("caught", #{ weapon: "lasgun" }), 2);
});
