// High Giedi Prime pays Harkonnen 2 spice, once, in a Collection in which it takes spice from the desert or a world.

// Runs Spice Collection. Harkonnen starts with 10 spice, and Giedi Prime is high.
fn collect(setup) {
    let g = position(#{ seats: ["harkonnen", "guild"], phase: "collection" } + setup);
    g.skip_to("mentat");
    g
}

fn bonuses(g) {
    g.events("giedi_prime.high").map(|event| event.spice).filter(|spice| spice != ())
}

// One force of each ally stands on the spice in Red Chasm.
fn shared_lot(spice, rulings) {
    position(#{
        seats: ["harkonnen", "ecaz", "guild"], phase: "collection", alliances: [["ecaz", "harkonnen"]],
        forces: #{ harkonnen: #{ red_chasm: 1 }, ecaz: #{ red_chasm: 1 } },
        board_spice: #{ red_chasm: spice }, rulings: rulings,
    })
}

fn agree(g, for_ecaz) {
    g.act("ecaz", power("ecaz.shared_spice", #{ spice: for_ecaz }));
    g.act("harkonnen", choose(true));
    g.skip_to("mentat");
}

test("there is no bonus when nothing is collected", || {
    let g = collect(#{ forces: #{ harkonnen: #{ red_chasm: 2 } } });
    assert_eq(g.seat("harkonnen").spice, 10);
    assert(!g.why("giedi_prime.high").applied);
});

test("nor for what another faction collects", || {
    let g = collect(#{ forces: #{ guild: #{ red_chasm: 2 } }, board_spice: #{ red_chasm: 8 } });
    assert_eq(g.spice, #{ harkonnen: 10, guild: 5 + 2 * 2 });
});

test("nor for stronghold income alone", || {
    let g = collect(#{ mode: "advanced", forces: #{ harkonnen: #{ carthag: 2 } } });
    assert_eq(g.seat("harkonnen").spice, 10 + 2);
    assert_eq(bonuses(g), []);
});

test("a single spice from the desert earns 2", || {
    let g = collect(#{ forces: #{ harkonnen: #{ red_chasm: 2 } }, board_spice: #{ red_chasm: 1 } });
    assert_eq(g.seat("harkonnen").spice, 10 + 1 + 2);
});

test("so does the spice of an occupied world", || {
    let g = collect(#{ forces: #{ harkonnen: #{ junction: 2 }, guild: #{ junction: 0 } } });
    assert_eq(g.seat("harkonnen").spice, 10 + 2 + 2);
    assert_eq(bonuses(g), [2]);
});

test("occupying Salusa Secundus, which pays nothing, earns nothing", || {
    let g = collect(#{
        seats: ["harkonnen", "emperor"], mode: "advanced", occupiers: #{ salusa_secundus: "harkonnen" },
    });
    assert_eq(g.seat("harkonnen").spice, 10);
});

test("two desert territories and two worlds still earn 2, after all of them", || {
    let g = collect(#{
        seats: ["harkonnen", "guild", "atreides"],
        forces: #{ harkonnen: #{ red_chasm: 1, funeral_plain: 1 } }, board_spice: #{ red_chasm: 8, funeral_plain: 6 },
        occupiers: #{ junction: "harkonnen", caladan: "harkonnen" },
    });
    assert_eq(g.seat("harkonnen").spice, 10 + (2 + 2) + (2 + 2) + 2);
    assert_eq(bonuses(g), [2]);
    assert_order(g.log, ["collection.rate", "occupation.income", "occupation.income", "giedi_prime.high"]);
});

test("world spice earns it even when all of that spice is given to the ally", || {
    let g = position(#{
        seats: ["harkonnen", "guild", "atreides"], phase: "collection",
        alliances: [["harkonnen", "atreides"]], occupiers: #{ junction: "harkonnen" },
    });
    g.act("harkonnen", power("occupation.share", #{ spice: 2 }));
    assert_eq(g.seat("harkonnen").spice, 10 + 2 - 2 + 2);
});

test("a lot shared with Ecaz earns nothing when Harkonnen's share is 0", || {
    let g = shared_lot(8, #{});
    agree(g, 2 + 2);
    assert_eq([g.seat("harkonnen").spice, g.seat("ecaz").spice], [10, 12 + 4]);
});

test("it earns 2 when that share is 1 or more", || {
    let g = shared_lot(8, #{});
    agree(g, 3);
    assert_eq([g.seat("harkonnen").spice, g.seat("ecaz").spice], [10 + 1 + 2, 12 + 3]);
});

test("with no agreement the odd spice goes to Harkonnen, and earns the bonus", || {
    let g = shared_lot(1, #{});
    g.skip_to("mentat");
    assert_eq([g.seat("harkonnen").spice, g.seat("ecaz").spice], [10 + 1 + 2, 12]);
});

test("under any_lot a share of 0 earns it too", || {
    let g = shared_lot(8, #{ giedi_shared_lot: "any_lot" });
    agree(g, 4);
    assert_eq(g.seat("harkonnen").spice, 10 + 2);
});
