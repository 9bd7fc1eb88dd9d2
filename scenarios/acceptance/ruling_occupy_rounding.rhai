// Of 5 forces beside its ally, Ecaz adds 3 and loses 3, adds 2 and loses 2, or adds 3 and loses 2.

// Ecaz leads with a dial of 0 and Ilesa Ecaz, who is worth 3. Returns the side's total, and the Ecaz forces lost.
fn fought(option, count, cards) {
    let g = position(#{
        seats: ["harkonnen", "ecaz", "guild"], phase: "battle", rulings: #{ occupy_rounding: option },
        alliances: [["ecaz", "guild"]], hands: #{ ecaz: cards.values() },
        forces: #{ harkonnen: #{ carthag: 1 }, ecaz: #{ carthag: count }, guild: #{ carthag: 1 } },
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "ecaz" }));
    g.act("ecaz", choose("ecaz"));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "ilesa_ecaz" } + cards));
    g.settle();
    [g.last_battle.total("ecaz"), g.forces("ecaz", "tanks").total]
}

test("round_up: it adds 3 and loses 3", || assert_eq(fought("round_up", 5, #{}), [3 + 3, 3]));

test("round_down: it adds 2 and loses 2", || assert_eq(fought("round_down", 5, #{}), [3 + 2, 2]));

test("mixed: it adds 3 and loses 2", || assert_eq(fought("mixed", 5, #{}), [3 + 3, 2]));

test("mixed: it still adds 3 when its undialed forces withdraw", || {
    assert_eq(fought("mixed", 5, #{ defense: "harass_and_withdraw" }), [3 + 3, 2]);
});

test("mixed: a lone force adds 1 and survives", || assert_eq(fought("mixed", 1, #{}), [3 + 1, 0]));

test("under every option 4 forces add 2 and lose 2", || {
    for option in ["round_up", "round_down", "mixed"] {
        assert_eq(fought(option, 4, #{}), [3 + 2, 2]);
    }
});
