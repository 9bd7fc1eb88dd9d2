// When Harkonnen's share of a lot collected with Ecaz is 0, high Giedi Prime pays nothing, or pays all the same.

// The allies stand together on `lot` spice in Red Chasm.
fn collection(option, lot) {
    position(#{
        seats: ["harkonnen", "ecaz"],
        phase: "collection",
        rulings: #{ giedi_shared_lot: option },
        alliances: [["harkonnen", "ecaz"]],
        forces: #{ harkonnen: #{ red_chasm: 1 }, ecaz: #{ red_chasm: 1 } },
        board_spice: #{ red_chasm: lot },
    })
}

fn income(g) {
    g.skip_to("mentat");
    g.seat("harkonnen").spice - 10
}

// Harkonnen agrees to take only `share` of a lot of 4.
fn income_with_share(option, share) {
    let g = collection(option, 4);
    g.act("ecaz", power("ecaz.shared_spice", #{ spice: 4 - share }));
    g.act("harkonnen", choose(true));
    income(g)
}

test("own_share: a share of 0 earns no bonus", || {
    assert_eq(income_with_share("own_share", 0), 0);
});

test("any_lot: a share of 0 earns the 2", || {
    assert_eq(income_with_share("any_lot", 0), 0 + 2);
});

test("under either option a share of 1 earns the 2, once", || {
    for option in ["own_share", "any_lot"] {
        assert_eq(income_with_share(option, 1), 1 + 2);
    }
});

test("any_lot: a territory with no spice is no lot", || {
    assert_eq(income(collection("any_lot", 0)), 0);
});
