// An explosion on a world kills every garrison, but costs the native only its battle number.

// The aggressor fires a Lasgun at a Shield.
fn explode(g, place, aggressor, defender, dial) {
    g.act(aggressor, fight(#{ place: place, against: defender }));
    g.act(aggressor, plan(#{ dial: 0, leader: g.seat(aggressor).leaders[0], weapon: "lasgun" }));
    g.act(defender, plan(#{ dial: dial, leader: g.seat(defender).leaders[0], defense: "shield" }));
}

// Harkonnen brings 4 forces and a Lasgun to the world, and the native has a Shield.
fn armed(native, world, army) {
    let setup = #{ seats: ["harkonnen", native], phase: "battle", forces: #{ harkonnen: #{} } };
    setup.forces.harkonnen[world] = 4;
    setup.forces[native] = #{};
    setup.forces[native][world] = army;
    setup.hands = #{ harkonnen: ["lasgun"] };
    setup.hands[native] = ["shield"];
    position(setup)
}

test("the native loses the battle number, whether it dialled less or more", || {
    for dial in [0, 8] {
        let g = armed("guild", "junction", 8);
        explode(g, "junction", "harkonnen", "guild", dial);
        g.settle();
        assert(g.last_battle.explosion);
        assert_eq(g.forces("guild", "junction").total, 8 - 2);
        assert_eq(g.forces("harkonnen", "junction").total, 0);
    }
});

test("both leaders and both cards go as usual, and nobody wins or is paid", || {
    let g = armed("guild", "junction", 8);
    explode(g, "junction", "harkonnen", "guild", 1);
    g.settle();
    assert_eq(g.last_battle.winner, ());
    assert_eq(g.last_battle.killed, ["feyd_rautha", "staban_tuek"]);
    assert_eq(g.hands, #{ harkonnen: [], guild: [] });
    assert_eq(g.spice, #{ harkonnen: 10, guild: 5 });
});

test("the number is that of the side that showed, though the loss turns the card", || {
    let g = armed("bene_gesserit", "wallach_ix", 11);
    explode(g, "wallach_ix", "harkonnen", "bene_gesserit", 0);
    g.settle();
    assert_eq(g.world("wallach_ix").population, 11 - 3);
    assert_eq(g.world("wallach_ix").side, "low");
});

test("a native with fewer forces than the number loses them all", || {
    let g = armed("emperor", "kaitain", 2);
    assert_eq(g.world("kaitain").battle_number, 3);
    explode(g, "kaitain", "harkonnen", "emperor", 0);
    g.settle();
    assert_eq(g.forces("emperor", "tanks").total, 20);
});

test("the native chooses the types that it loses, and each counter counts as one", || {
    let g = armed("fremen", "southern_hemisphere", #{ normal: 4, elite: 2 });
    explode(g, "southern_hemisphere", "harkonnen", "fremen", 5);
    assert_refused(g, "fremen", lose(#{ elite: 1 }), "homeworld.explosion");
    assert_refused(g, "fremen", lose(3), "homeworld.explosion");
    g.act("fremen", lose(#{ normal: 1, elite: 1 }));
    assert_eq(g.forces("fremen", "southern_hemisphere").normal, 4 - 1);
    assert_eq(g.forces("fremen", "southern_hemisphere").elite, 2 - 1);
    assert_eq(g.forces("harkonnen", "southern_hemisphere").total, 0);
});

test("a blast on Salusa Secundus takes 3 Sardaukar and leaves Kaitain alone", || {
    let g = position(#{
        seats: ["harkonnen", "emperor"], mode: "advanced", phase: "battle",
        forces: #{ harkonnen: #{ salusa_secundus: 4 } }, hands: #{ harkonnen: ["lasgun"], emperor: ["shield"] },
    });
    explode(g, "salusa_secundus", "harkonnen", "emperor", 10);
    g.settle();
    assert_eq(g.world("salusa_secundus").population, 5 - 3);
    assert_eq(g.world("kaitain").population, 15);
});

test("every garrison on the world dies, a bystander's too, and none elsewhere", || {
    let g = position(#{
        seats: ["harkonnen", "guild", "emperor", "fremen"], phase: "battle",
        forces: #{
            harkonnen: #{ junction: 4 }, emperor: #{ junction: 3, southern_hemisphere: 2 },
            fremen: #{ sietch_tabr: 20 },
        },
        hands: #{ harkonnen: ["lasgun"], guild: ["shield"] },
    });
    explode(g, "junction", "harkonnen", "guild", 0);
    g.settle();
    assert_eq(g.forces("emperor", "junction").total, 0);
    assert_eq(g.forces("emperor", "southern_hemisphere").total, 2);
    assert_eq(g.phase, "collection", "no battle is left");
});

test("a native that only stands by loses the battle number as well", || {
    let g = position(#{
        seats: ["harkonnen", "emperor", "guild"], phase: "battle",
        forces: #{ harkonnen: #{ junction: 4 }, emperor: #{ junction: 3 } },
        hands: #{ harkonnen: ["lasgun"], emperor: ["shield"] },
    });
    explode(g, "junction", "harkonnen", "emperor", 0);
    g.settle();
    assert_eq(g.forces("guild", "junction").total, 20 - 2);
    assert_eq(g.forces("emperor", "junction").total + g.forces("harkonnen", "junction").total, 0);
});

test("a native that loses to a Stone Burner loses every force there", || {
    let g = position(#{
        seats: ["richese", "guild"], phase: "battle",
        forces: #{ richese: #{ junction: 6 }, guild: #{ junction: 8 } }, hands: #{ richese: ["stone_burner"] },
    });
    g.act("richese", fight(#{ place: "junction" }));
    g.act("richese", plan(#{ dial: 1, leader: "talis_balt", weapon: "stone_burner" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    g.act("richese", choose("kill"));
    g.settle();

    // 5 undialled forces against 4: the battle number is no force, so it is not counted.
    assert_eq(g.last_battle.winner, "richese");
    assert(!g.last_battle.explosion);
    assert_eq(g.forces("guild", "junction").total, 0);
    assert_eq(g.forces("richese", "junction").total, 6 - 1);
});

test("a native that wins under a Stone Burner loses its whole dial", || {
    let g = position(#{
        seats: ["richese", "guild"], phase: "battle",
        forces: #{ richese: #{ junction: 3 }, guild: #{ junction: 8 } }, hands: #{ richese: ["stone_burner"] },
    });
    g.act("richese", fight(#{ place: "junction" }));
    g.act("richese", plan(#{ dial: 1, leader: "talis_balt", weapon: "stone_burner" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    g.act("richese", choose("zero"));
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
    assert_eq(g.forces("guild", "junction").total, 8 - 4);
});
