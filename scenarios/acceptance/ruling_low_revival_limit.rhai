// A low world's extra free revival raises the limit on revivals only as far as the free rate, or always by 1.

// `faction` has `reserves` at home, and the rest in the Tanks.
fn revival(option, faction, reserves, more) {
    let forces = #{};
    forces[faction] = #{ reserves: reserves };
    position(#{
        seats: [faction, "harkonnen"],
        phase: "revival",
        rulings: #{ low_revival_limit: option },
        forces: forces,
    } + more)
}

fn assert_limit(g, faction, limit, price) {
    assert_refused(g, faction, revive(#{ forces: limit + 1 }), "revival.limit");
    let spice = g.seat(faction).spice;
    g.act(faction, revive(#{ forces: limit }));
    assert_eq(g.seat(faction).spice, spice - price);
}

test("at_least_free: low Atreides revive 3, all free", || {
    assert_limit(revival("at_least_free", "atreides", 0, #{}), "atreides", 3, 0);
});

test("plus_one: low Atreides revive 3 free, and may buy a fourth", || {
    assert_limit(revival("plus_one", "atreides", 0, #{}), "atreides", 3 + 1, 2);
});

test("a low Guild has 2 free, within a limit of 3 or of 4", || {
    assert_limit(revival("at_least_free", "guild", 0, #{}), "guild", 3, 2);
    assert_limit(revival("plus_one", "guild", 0, #{}), "guild", 3 + 1, 2 * 2);
});

test("low Fremen revive 4 free under either option", || {
    for option in ["at_least_free", "plus_one"] {
        assert_limit(revival(option, "fremen", 0, #{}), "fremen", 4, 0);
    }
});

test("plus_one: a high world's limit is still 3", || {
    assert_limit(revival("plus_one", "atreides", 6, #{}), "atreides", 3, 2);
});

test("under either option the limit with Recruits is 7", || {
    for option in ["at_least_free", "plus_one"] {
        let g = revival(option, "atreides", 0, #{ hands: #{ atreides: ["recruits"] } });
        g.act("atreides", play("recruits"));
        assert_limit(g, "atreides", 7, 2);  // twice 2 + 1 are free
    }
});
