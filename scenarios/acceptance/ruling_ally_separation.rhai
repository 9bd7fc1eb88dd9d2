// New allies who share a territory must part in the next turn, or in the same one, or each as its own move ends.

// Atreides and Harkonnen, who ships later, ally in turn 2 while both stand in the Basin.
fn new_allies(option) {
    let g = position(#{
        seats: ["atreides", "harkonnen", "emperor"],
        phase: "spice_blow",
        next_storm: 1,
        rulings: #{ ally_separation: option },
        last_blows: ["red_chasm"],
        decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
        forces: #{ atreides: #{ "pasty_mesa:5": 2 }, harkonnen: #{ "pasty_mesa:5": 3 } },
        storm: 17,
    });
    g.act("atreides", ally("harkonnen"));
    g.act("harkonnen", ally("atreides"));
    g
}

fn together(g) {
    ["atreides", "harkonnen"].map(|faction| g.forces(faction, "pasty_mesa").total)
}

test("next_turn: both may stay for this turn, and in the next the later one loses its forces", || {
    let g = new_allies("next_turn");
    g.skip_to("battle");
    assert_eq(together(g), [2, 3]);
    g.skip_to("battle", 3);
    assert_eq(together(g), [2, 0]);
});

test("next_turn: an ally that adds to its forces there loses only those that it added", || {
    let g = new_allies("next_turn");
    g.skip_to("shipment");
    g.act("harkonnen", ship(#{ to: "pasty_mesa:5", forces: 2 }));
    g.skip_to("battle");
    assert_eq(together(g), [2, 3]);
});

test("same_turn: the later one loses its forces in the turn in which they allied", || {
    let g = new_allies("same_turn");
    g.skip_to("battle");
    assert_eq(together(g), [2, 0]);
});

test("each_ally: the earlier one is the first to end its move there, and so loses its own", || {
    let g = new_allies("each_ally");
    g.skip_to("battle");
    assert_eq(together(g), [0, 3]);
});
