// Southern Hemisphere pays its occupier 2 spice or none, and its occupied face applies either way.

// The Guild occupies it, and Fremen collect 6 spice.
fn guild_income(option) {
    let g = position(#{
        seats: ["fremen", "guild"],
        phase: "collection",
        rulings: #{ southern_spice: option },
        forces: #{ fremen: #{ southern_hemisphere: 0, red_chasm: 3 }, guild: #{ southern_hemisphere: 1 } },
        board_spice: #{ red_chasm: 6 },
    });
    g.skip_to("mentat");
    g.seat("guild").spice - 5
}

test("two: the occupier takes 2 from the bank, and half of the Fremen harvest", || {
    assert_eq(guild_income("two"), 2 + 6 / 2);
});

test("none: the occupier takes only half of the Fremen harvest", || {
    assert_eq(guild_income("none"), 6 / 2);
});
