// A concealed No-Field takes nothing from Richese, and its reveal draws the forces once.

fn shipped(at_home, value) {
    let forces = #{ richese: #{ richese: at_home }, harkonnen: #{ carthag: 3 } };
    let g = position(#{ seats: ["richese", "harkonnen"], forces: forces });
    g.act("richese", ship(#{ to: "carthag", no_field: value }));
    g
}

fn home(g) {
    [g.world("richese").population, g.world("richese").side]
}

let reveal = power("richese.no_field_reveal");

test("a concealed token takes nothing from Richese, whatever it is worth", || {
    for value in [0, 3, 5] {
        let g = shipped(10, value);
        assert_eq(home(g), [10, "high"]);
        assert_eq(home(g.view("harkonnen")), [10, "high"]);
        assert_eq(g.seat("richese").spice, 5 - 1);
    }
});

test("the reveal draws its forces once, across a reload too", || {
    let g = from_json(shipped(14, 5).to_json());
    g.act("richese", reveal);
    assert_eq(home(g), [14 - 5, "low"]);

    let g = from_json(g.to_json());
    assert(!g.quote("richese", reveal).ok);
    g.skip_to("battle");
    assert_eq([g.forces("richese", "carthag").total, g.world("richese").population], [5, 14 - 5]);
    assert_eq(g.seat("richese").spice, 5 - 1, "the reveal costs nothing more");
});

test("a 0 draws nothing, and a 5 draws only the reserves that there are", || {
    for row in [[10, 0, 0], [2, 5, 2]] {
        let g = shipped(row[0], row[1]);
        g.act("richese", reveal);
        assert_eq([g.forces("richese", "carthag").total, g.world("richese").population], [row[2], row[0] - row[2]]);
    }
});

test("a reveal never draws on a garrison", || {
    let g = position(#{
        seats: ["richese", "harkonnen"],
        forces: #{ richese: #{ richese: 1, giedi_prime: 6 } },
        no_field: #{ place: "carthag", value: 5 },
    });
    g.act("richese", reveal);
    assert_eq([g.forces("richese", "carthag").total, g.forces("richese", "giedi_prime").total], [1, 6]);
});

test("in a battle the forces are drawn with the plans, and only then", || {
    let g = shipped(12, 3);
    g.skip_to("battle");
    g.act("richese", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("richese", plan(#{ dial: 1, leader: "lady_helena" }));
    assert_eq(home(g), [12, "high"]);
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    assert_eq(home(g), [12 - 3, "low"]);
    g.settle();
    assert_eq([g.forces("richese", "carthag").total, g.world("richese").population], [3 - 1, 12 - 3]);
});

test("a token that the storm kills draws its forces from Richese to the Tanks", || {
    let g = position(#{
        seats: ["richese", "harkonnen"],
        phase: "storm",
        storm: 6,
        next_storm: 1,
        forces: #{ richese: #{ richese: 12, arrakeen: 8 } },
        no_field: #{ place: "red_chasm", value: 3 },
    });
    g.skip_to("spice_blow");
    assert_eq(home(g), [12 - 3, "low"]);
    assert_eq(g.forces("richese", "tanks").total, 3);
});

test("an ally's No-Field draws on the ally's world, not on Richese", || {
    let g = position(#{
        seats: ["atreides", "richese", "harkonnen"],
        forces: #{ atreides: #{ caladan: 8 } },
        alliances: [["atreides", "richese"]],
    });
    g.act("richese", power("richese.alliance_no_field"));
    g.act("atreides", ship(#{ to: "arrakeen", no_field: 3 }));
    assert_eq([g.world("caladan").population, g.world("caladan").side], [8 - 3, "low"]);
    assert_eq(home(g), [20, "high"]);
});

test("a No-Field cannot be shipped to a world", || {
    let g = position(#{ seats: ["richese", "harkonnen"] });
    assert_refused(g, "richese", ship(#{ to: "giedi_prime", no_field: 3 }), "homeworld.no_field");
});
