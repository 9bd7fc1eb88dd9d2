// The Emperor starts on two worlds in the Advanced game, and on Kaitain alone in the Basic game.

fn set_up(mode) {
    let g = new_game(#{ seats: ["emperor", "harkonnen"], mode: mode });
    g.skip_to("storm");
    g
}

fn emperor(g, place) {
    let it = g.forces("emperor", place);
    [it.normal, it.elite]
}

test("in the Advanced game Kaitain starts with 15 normals and Salusa Secundus with 5 Sardaukar", || {
    let g = set_up("advanced");
    assert_eq(emperor(g, "kaitain"), [15, 0]);
    assert_eq(emperor(g, "salusa_secundus"), [0, 5]);
    assert_eq(emperor(g, "reserves"), [15, 5]);
    assert_eq([g.world("kaitain").population, g.world("salusa_secundus").population], [15, 5]);
    assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["high", "high"]);
});

test("in the Basic game Kaitain holds all 20, and there is no Salusa Secundus", || {
    let g = set_up("basic");
    assert_eq(emperor(g, "kaitain"), [15, 5]);
    assert_eq(g.world("kaitain").population, 20);
    assert_eq(g.worlds.keys(), ["giedi_prime", "kaitain"]);
});

test("in the Basic game nothing goes to Salusa Secundus, and a revived starred counter lands on Kaitain", || {
    let g = position(#{ seats: ["emperor", "harkonnen"], phase: "revival", forces: #{ emperor: #{ kaitain: 10 } } });
    g.act("emperor", revive(#{ forces: #{ elite: 2 } }));
    assert_eq(emperor(g, "kaitain"), [10, 2]);

    g.skip_to("shipment");
    let transfer = move(#{ from: "kaitain", to: "salusa_secundus", forces: 1 });
    assert_refused(g, "emperor", transfer, "homeworld.no_other_route");
    assert_refused(g, "harkonnen", ship(#{ to: "salusa_secundus", forces: 1 }), "homeworld.module");
});
