// Under Recruits a faction whose world is low revives at most 7 forces, or 8.

// Caladan and Southern Hemisphere are low, and Junction is high.
fn recruited(option, more) {
    let g = position(#{
        seats: ["atreides", "fremen", "guild"], phase: "revival", rulings: #{ recruits_low_limit: option } + more,
        forces: #{ atreides: #{ caladan: 1 }, fremen: #{ southern_hemisphere: 1 }, guild: #{ tanks: 8 } },
        hands: #{ atreides: ["recruits"] }, spice: #{ guild: 20 },
    });
    g.act("atreides", play("recruits"));
    g
}

fn forces(count) { revive(#{ forces: count }) }

test("seven: the limit is 7, and so is the Fremen's free revival", || {
    let g = recruited("seven", #{});
    assert_refused(g, "atreides", forces(8), "revival.limit");
    assert_refused(g, "fremen", forces(8), "revival.limit");
    assert_eq(g.quote("fremen", forces(7)).cost, 0);
});

test("eight: the Atreides buy 2 beside their 6 free forces, and the Fremen revive 8 free", || {
    let g = recruited("eight", #{});
    assert_eq(g.quote("atreides", forces(8)).cost, (8 - (2 + 1) * 2) * 2);
    g.act("fremen", forces((3 + 1) * 2));
    assert_eq(g.spice.fremen, 3);
});

test("eight: a faction whose world is high still has a limit of 7", || {
    assert_refused(recruited("eight", #{}), "guild", forces(8), "revival.limit");
});

test("eight: the ruling that a low world raises the usual limit adds nothing more", || {
    let g = recruited("eight", #{ low_revival_limit: "plus_one" });
    assert(g.quote("atreides", forces(8)).ok);
    assert_refused(g, "atreides", forces(9), "revival.limit");
});
