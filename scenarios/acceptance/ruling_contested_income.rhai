// Two opponents in a stronghold under storm are both paid, or neither is.

// They share Arrakeen under the storm. The Emperor also has 2 forces on 8 spice.
fn collected(option, emperor, more) {
    let g = position(#{
        seats: ["emperor", "guild", "ecaz"], mode: "advanced", phase: "collection", storm: 10,
        rulings: #{ contested_income: option },
        forces: #{ emperor: #{ arrakeen: 1, red_chasm: 2 } + emperor, guild: #{ arrakeen: 1 } },
        board_spice: #{ red_chasm: 8 },
    } + more);
    g.skip_to("mentat");
    g.spice
}

test("both: each gets the income of 2, and the Emperor collects 3 a force", || {
    let spice = collected("both", #{}, #{});
    assert_eq([spice.emperor, spice.guild], [10 + 2 + 2 * 3, 5 + 2]);
});

test("neither: nobody gets the income, and the Emperor collects 2 a force", || {
    let spice = collected("neither", #{}, #{});
    assert_eq([spice.emperor, spice.guild], [10 + 2 * 2, 5]);
});

test("neither: another city that the Emperor holds alone still pays, and gives the rate of 3", || {
    assert_eq(collected("neither", #{ carthag: 1 }, #{}).emperor, 10 + 2 + 2 * 3);
});

test("neither: Ecaz and its ally are no opponents, so both are paid", || {
    let spice = collected("neither", #{}, #{
        alliances: [["ecaz", "guild"]], forces: #{ ecaz: #{ arrakeen: 1 }, guild: #{ arrakeen: 1 } },
    });
    assert_eq([spice.ecaz, spice.guild], [12 + 2, 5 + 2]);
});
