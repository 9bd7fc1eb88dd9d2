// A winning Sandmaster adds 3 spice whatever the winner has left, or only if a force of the winner's survives.

// The Emperor has 3 forces on 8 spice, and wins.
fn spice_after(option, dial) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ sandmaster_survivor: option }, skills: #{ caid: "sandmaster" },
        forces: #{ emperor: #{ red_chasm: 3 }, guild: #{ red_chasm: 3 } }, board_spice: #{ red_chasm: 8 },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: dial, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    g.spice_at("red_chasm")
}

test("not_needed: the win is enough", || {
    assert_eq([spice_after("not_needed", 3), spice_after("not_needed", 2)], [8 + 3, 8 + 3]);
});

test("needed: a winner that dialed every force adds nothing", || {
    assert_eq([spice_after("needed", 3), spice_after("needed", 2)], [8, 8 + 3]);
});
