// The Ixians start with 3 Cyborgs in the mobile stronghold and 4 on Ix, and Ix can later hold all 7.

fn ixians(g, place) {
    let it = g.forces("ixians", place);
    [it.normal, it.elite]
}

for mode in ["basic", "advanced"] {
    test(`3 Cyborgs start in the mobile stronghold and 4 on Ix (${mode})`, || {
        let g = new_game(#{ seats: ["ixians", "harkonnen"], mode: mode });
        g.skip_to("storm");
        assert_eq(ixians(g, "hidden_mobile_stronghold"), [3, 3]);
        assert_eq(ixians(g, "ix"), [10, 4]);
        assert_eq(g.world("ix").population, 10 + 4);
    });
}

test("all 7 Cyborgs can be at home, and leave it together", || {
    let g = position(#{
        seats: ["ixians", "harkonnen"],
        mode: "advanced",
        phase: "revival",
        forces: #{ ixians: #{ ix: #{ normal: 13, elite: 4 } } },
        spice: #{ ixians: 13 },
    });
    g.act("ixians", revive(#{ forces: #{ elite: 3 } }));
    assert_eq(g.seat("ixians").spice, 13 - 2 * 3, "one is free, and Cyborgs have no cap of one a turn");
    assert_eq(ixians(g, "ix"), [13, 7]);
    assert_eq(ixians(from_json(g.to_json()), "reserves"), [13, 7]);

    g.skip_to("shipment");
    g.act("ixians", ship(#{ to: "hidden_mobile_stronghold", forces: #{ elite: 7 } }));
    assert_eq(ixians(g, "ix"), [13, 0]);
});

test("there is no eighth Cyborg", || {
    let forces = #{ ixians: #{ ix: #{ elite: 7 }, hidden_mobile_stronghold: #{ elite: 1 } } };
    assert_error(|| position(#{ seats: ["ixians", "harkonnen"], forces: forces }), "7");
});
