// A No-Field goes only to Arrakis, or may also invade a world as a garrison of 1.

// Richese has 10 at home, and Tupile holds `natives`.
fn table(option, natives) {
    position(#{
        seats: ["richese", "choam", "guild"],
        rulings: #{ no_field_worlds: option },
        forces: #{ richese: #{ richese: 10 }, choam: #{ tupile: natives } },
    })
}

fn invade(value) {
    ship(#{ to: "tupile", no_field: value })
}

fn invaded(natives, value) {
    let g = table("allowed", natives);
    g.act("richese", invade(value));
    g
}

test("arrakis_only: the token cannot go to a world, and on Arrakis it takes nothing from the population", || {
    let g = table("arrakis_only", 5);
    assert_refused(g, "richese", invade(3), "homeworld.no_field");
    g.act("richese", ship(#{ to: "carthag", no_field: 3 }));
    assert_eq(g.world("richese").population, 10);
});

test("allowed: the token goes to a world for 1 spice, and takes nothing from the population", || {
    let g = invaded(5, 3);
    assert_eq(g.no_field.place, "tupile");
    assert_eq(g.seat("richese").spice, 5 - 1);
    assert_eq(g.world("richese").population, 10);
});

test("allowed: its reveal draws the forces from reserves", || {
    let g = invaded(5, 3);
    g.act("richese", power("richese.no_field_reveal"));
    assert_eq(g.forces("richese", "tupile").total, 3);
    assert_eq(g.world("richese").population, 10 - 3);
});

test("allowed: even the 0 gains a claim on an empty world", || {
    assert_eq(invaded(0, 0).world("tupile").occupier, "richese");
});

test("allowed: even the 0 puts Richese within reach of low Tupile", || {
    let spying = power("tupile.low", #{ faction: "richese", ask: "weapons" });
    assert_refused(table("allowed", 5), "choam", spying, "tupile.low");
    assert(invaded(5, 0).quote("choam", spying).ok);
});

test("allowed: the 0 fights a battle, and leaves no garrison when it is over", || {
    let g = invaded(5, 0);
    g.skip_to("battle");
    g.act("richese", fight(#{ place: "tupile", against: "choam" }));
    g.act("richese", plan(#{ dial: 0, leader: "premier_ein_calimar" }));
    g.act("choam", plan(#{ dial: 0, leader: "viscount_tull" }));
    g.settle();
    assert_eq(g.last_battle.winner, "richese");     // 5 against 2 + 2
    assert_eq(g.no_field.place, ());
    assert_eq(g.forces("richese", "tupile").total, 0);
    g.skip_to("storm");
    assert_eq(g.world("tupile").occupier, ());
});

fn landed(more) {
    position(#{
        seats: ["richese", "choam", "guild"],
        rulings: #{ no_field_worlds: "allowed" },
        forces: #{ choam: #{ tupile: 0 } },
        no_field: #{ place: "tupile", value: 3 },
    } + more)
}

test("allowed: the token cannot be shipped onward", || {
    let g = landed(#{});
    assert(!g.quote("richese", ship(#{ from: "tupile", to: "junction", no_field: 3 })).ok);
    assert(!g.quote("richese", ship(#{ from: "tupile", to: "junction", forces: 1 })).ok);
});

test("allowed: the reveal is one group, so the world is never seen empty", || {
    let g = landed(#{ rulings: #{ no_field_worlds: "allowed", occupation_expiry: "last_force_leaves" } });
    let events = g.act("richese", power("richese.no_field_reveal"));
    assert_eq(g.world("tupile").occupier, "richese");
    assert(!events.some(|event| event.rule == "occupation.occupier"));
});
