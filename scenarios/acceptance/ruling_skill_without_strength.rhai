// Where leaders add nothing, a skill's bonus is lost and the Bureaucrat's penalty kept, or both are lost, or both kept.

// Each side dials 2 of its 7 forces in Carthag. The Emperor has a bonus of 3, and a Bureaucrat against it.
fn total(option, weapon) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ skill_without_strength: option }, skills: #{ caid: "prana_bindu_adept", guild_rep: "bureaucrat" },
        forces: #{ emperor: #{ carthag: 7 }, guild: #{ carthag: 7 } },
        hands: #{ emperor: ["shield"], guild: ["shield", weapon] },
    });
    g.act("emperor", fight(#{}));
    for seat in g.seats { g.act(seat, power("skill.shield")); }
    g.act("emperor", plan(#{ dial: 2, leader: "caid", defense: "shield" }));
    g.act("guild", plan(#{ dial: 2, leader: "guild_rep", weapon: weapon, defense: "shield" }));
    if weapon == "stone_burner" { g.act("guild", choose("zero")); }
    g.settle();
    g.last_battle.total("emperor")
}

fn totals(option) {
    [total(option, "artillery_strike"), total(option, "stone_burner")]
}

test("bonus_lost: only the penalty counts under Artillery Strike, and neither under Stone Burner", || {
    assert_eq(totals("bonus_lost"), [2 - 1, 7 - 2]);
});

test("all_lost: neither counts", || {
    assert_eq(totals("all_lost"), [2, 7 - 2]);
});

test("all_kept: both count, under Stone Burner too", || {
    assert_eq(totals("all_kept"), [2 + 3 - 1, 7 - 2 + 3 - 1]);
});

// The Emperor dials 2 and commits 2 spice to its Spice Banker, who has a Shield. The Bureaucrat has none.
fn banked(option, weapon) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ skill_without_strength: option }, skills: #{ caid: "spice_banker", guild_rep: "bureaucrat" },
        forces: #{ emperor: #{ carthag: 7 }, guild: #{ carthag: 7 } }, hands: #{ emperor: ["shield"], guild: [weapon] },
    });
    g.act("emperor", fight(#{}));
    for seat in g.seats { g.act(seat, power("skill.shield")); }
    g.act("emperor", plan(#{ dial: 2, leader: "caid", defense: "shield", skill_spice: 2 }));
    g.act("guild", plan(#{ dial: 2, leader: "guild_rep", weapon: weapon }));
    g.settle();
    g.last_battle.total("emperor")
}

test("the Spice Banker's spice is a bonus, and nothing counts for a leader who is killed", || {
    let options = ["bonus_lost", "all_lost", "all_kept"];
    assert_eq(options.map(|option| banked(option, "artillery_strike")), [2, 2, 2 + 2], "the Bureaucrat dies");
    for option in options {
        assert_eq([banked(option, "stunner"), banked(option, "chaumas")], [2 + 3 + 2 - 1, 2 - 1]);
    }
});
