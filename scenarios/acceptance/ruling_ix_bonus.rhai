// High Ix gives 2 Suboids for each paid Cyborg, 2 once a turn, 2 each within the revival limit, or 2 for each revival.

// Ix holds 5 Suboids. The other 8, and all 7 Cyborgs, are in the Tanks.
fn revival(option, more) {
    position(#{
        seats: ["ixians", "tleilaxu"],
        phase: "revival",
        rulings: #{ ix_bonus: option },
        forces: #{ ixians: #{ ix: 5 } },
    } + more)
}

// The Suboids that come with these Cyborgs, of which the turn's first is free.
fn bonus(g, cyborgs) {
    let before = g.forces("ixians", "ix").normal;
    g.act("ixians", revive(#{ forces: #{ elite: cyborgs } }));
    g.forces("ixians", "ix").normal - before
}

test("per_elite: two paid Cyborgs bring 4 Suboids, beyond the limit of 3", || {
    assert_eq(bonus(revival("per_elite", #{}), 3), 2 + 2);
});

test("once_a_turn: they bring 2 in all", || {
    assert_eq(bonus(revival("once_a_turn", #{}), 3), 2);
});

test("within_limit: they bring none, since three Cyborgs fill the limit", || {
    assert_eq(bonus(revival("within_limit", #{}), 3), 0);
});

test("revived one by one, each paid Cyborg earns under per_elite, and only the first under once_a_turn", || {
    let one_by_one = |g| [bonus(g, 1), bonus(g, 1), bonus(g, 1)];
    assert_eq(one_by_one.call(revival("per_elite", #{})), [0, 2, 2]);
    assert_eq(one_by_one.call(revival("once_a_turn", #{})), [0, 2, 0]);
});

test("within_limit: the Suboids are cut to fit the limit, and then count toward it", || {
    let g = revival("within_limit", #{});
    assert_eq(bonus(g, 2), 3 - 2);
    assert_refused(g, "ixians", revive(#{ forces: 1 }), "revival.limit");
});

test("within_limit: a limit raised to 5 has room for both Suboids", || {
    let g = revival("within_limit", #{});
    g.act("tleilaxu", power("tleilaxu.raise_limit", #{ faction: "ixians" }));
    assert_eq(bonus(g, 2), 2);
});

test("per_elite: the Suboids do not use up the free revival", || {
    let g = revival("per_elite", #{});
    g.act("ixians", revive(#{ forces: #{ elite: 1 }, free: 0 }));
    g.act("ixians", revive(#{ forces: 1 }));
    assert_eq(g.forces("ixians", "ix").normal, 5 + 2 + 1);
    assert_eq(g.seat("ixians").spice, 10 - 3);
});

test("per_revival: two Cyborgs that are paid for at once bring 2, and 2 each if they are paid for one by one", || {
    assert_eq(bonus(revival("per_revival", #{}), 3), 2);
    let g = revival("per_revival", #{});
    assert_eq([bonus(g, 1), bonus(g, 1), bonus(g, 1)], [0, 2, 2]);
});
