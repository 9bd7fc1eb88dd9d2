// Southern Hemisphere: high places revived Fedaykin, low has no penalty, and its occupier takes half of the harvest.

// Fremen hold Sietch Tabr and Red Chasm. All three Fedaykin are in the Tanks.
fn revival(reserves, more) {
    position(#{
        seats: ["fremen", "harkonnen"],
        phase: "revival",
        forces: #{ fremen: #{ reserves: reserves, sietch_tabr: 2, red_chasm: 2 } },
    } + more)
}

fn fedaykin(count) {
    #{ forces: #{ elite: count } }
}

fn place_one(to) {
    power("southern_hemisphere.high", #{ to: to } + fedaykin(1))
}

test("high: each revived Fedaykin may go to a territory of its own, or stay at home", || {
    let g = revival(3, #{});
    g.act("fremen", revive(fedaykin(3)));
    g.act("fremen", place_one("sietch_tabr"));
    g.act("fremen", place_one("red_chasm"));
    g.settle();
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
    assert_eq(g.forces("fremen", "red_chasm").elite, 1);
    assert_eq(g.forces("fremen", "southern_hemisphere").elite, 3 - 2);
    assert_eq(g.seat("fremen").spice, 3);
    assert(!g.seat("fremen").shipped && !g.seat("fremen").moved);
});

test("high: the Advanced game's one Fedaykin a turn may be placed, even if the world then turns low", || {
    let g = revival(2, #{ mode: "advanced" });
    g.act("fremen", revive(fedaykin(1)));
    g.act("fremen", place_one("sietch_tabr"));
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
    assert_eq(g.world("southern_hemisphere").side, "low");
});

test("high: a Fedaykin revived by a Ghola may be placed, in any phase", || {
    let g = revival(3, #{ phase: "battle", hands: #{ fremen: ["ghola"] } });
    g.act("fremen", play("ghola", fedaykin(1)));
    g.act("fremen", place_one("sietch_tabr"));
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
});

test("high: a Fedaykin that the Emperor pays for may be placed", || {
    let g = revival(3, #{ seats: ["fremen", "harkonnen", "emperor"], alliances: [["fremen", "emperor"]] });
    g.act("emperor", power("emperor.alliance_revival", fedaykin(1)));
    g.act("fremen", place_one("sietch_tabr"));
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
});

test("high: only the Fedaykin just revived may be placed, not normals or those already at home", || {
    let g = revival(#{ normal: 3, elite: 2 }, #{});
    g.act("fremen", revive(#{ forces: #{ normal: 1, elite: 1 } }));
    for forces in [#{ normal: 1 }, #{ elite: 2 }] {
        let placing = power("southern_hemisphere.high", #{ to: "sietch_tabr", forces: forces });
        assert_refused(g, "fremen", placing, "southern_hemisphere.high");
    }
});

test("high: the chance passes once Fremen do something else", || {
    let g = revival(3, #{});
    g.act("fremen", revive(fedaykin(1)));
    g.act("fremen", revive(#{ forces: #{ normal: 1 } }));
    assert_refused(g, "fremen", place_one("sietch_tabr"), "game.not_now");
});

test("high: the territory must hold Fremen forces and be out of the storm", || {
    let g = revival(3, #{ storm: 7 });
    g.act("fremen", revive(fedaykin(1)));
    assert_refused(g, "fremen", place_one("carthag"), "southern_hemisphere.high");
    assert_refused(g, "fremen", place_one("red_chasm"), "storm.block");
});

test("high: a world is closed though it holds Fremen forces, and the mobile stronghold is open if it does", || {
    let g = revival(3, #{
        seats: ["fremen", "ixians"],
        forces: #{ fremen: #{ southern_hemisphere: 3, sietch_tabr: 1, ix: 1, hidden_mobile_stronghold: 1 } },
    });
    g.act("fremen", revive(fedaykin(1)));
    assert_refused(g, "fremen", place_one("ix"), "southern_hemisphere.high");
    g.act("fremen", place_one("hidden_mobile_stronghold"));
    assert_eq(g.forces("fremen", "hidden_mobile_stronghold").total, 1 + 1);
});

test("high: a territory shared with a new ally is closed", || {
    let g = revival(3, #{
        seats: ["fremen", "harkonnen", "guild"],
        alliances: [["fremen", "guild"]],
        forces: #{ fremen: #{ reserves: 3, sietch_tabr: 2, red_chasm: 2 }, guild: #{ red_chasm: 1 } },
    });
    g.act("fremen", revive(fedaykin(1)));
    assert_refused(g, "fremen", place_one("red_chasm"), "alliance.entry");
});

test("high: a placement is no entry, so it sets off no Terror", || {
    let g = revival(3, #{ seats: ["fremen", "moritani"], terror: #{ sietch_tabr: ["robbery"] } });
    g.act("fremen", revive(fedaykin(3)));
    g.act("fremen", power("southern_hemisphere.high", #{ to: "sietch_tabr" } + fedaykin(3)));
    assert_refused(g, "moritani", power("terror.trigger"), "game.not_now");
});

test("high: a revival that leaves 2 at home places nothing", || {
    let g = revival(1, #{});
    g.act("fremen", revive(fedaykin(1)));
    assert_refused(g, "fremen", place_one("sietch_tabr"), "southern_hemisphere.high");
});

test("high: with the module off a revived Fedaykin stays in reserves", || {
    let g = revival(3, #{ mode: "advanced", modules: [] });
    g.act("fremen", revive(fedaykin(1)));
    assert_refused(g, "fremen", place_one("sietch_tabr"), "homeworld.module");
});

test("high: no Karama stops the placement", || {
    let g = revival(3, #{ hands: #{ harkonnen: ["karama"] } });
    g.act("fremen", revive(fedaykin(1)));
    g.declare("fremen", place_one("sietch_tabr"));
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1, "it arrived with no window for a response");
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "southern_hemisphere.high" }), "homeworld.karama");
});

test("low: with 2 at home Fremen have the low bonus, and still arrive free", || {
    let g = revival(2, #{ phase: "shipment" });
    assert_eq(g.world("southern_hemisphere").faces, ["southern_hemisphere.low"]);
    assert_eq(g.seat("fremen").free_revival, 3 + 1);
    g.act("fremen", ship(#{ to: "the_great_flat", forces: 2 }));
    assert_eq(g.seat("fremen").spice, 3);
});

test("low: with 3 at home, or with the module off, there is no low bonus", || {
    assert_eq(revival(3, #{}).seat("fremen").free_revival, 3);
    assert_eq(revival(2, #{ modules: [] }).seat("fremen").free_revival, 3);
});

test("low: no Karama affects the face", || {
    let g = revival(2, #{ hands: #{ harkonnen: ["karama"] } });
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "southern_hemisphere.low" }), "homeworld.karama");
});

// Fremen are about to collect all the `spice` in Red Chasm. The Guild has 1 force on their empty world.
fn harvest(spice, places, more) {
    position(#{
        seats: ["fremen", "guild"],
        phase: "collection",
        forces: #{ fremen: #{ reserves: 0, red_chasm: 3 } + places, guild: #{ southern_hemisphere: 1 } },
        board_spice: #{ red_chasm: spice },
    } + more)
}

fn fremen_spice(g) {
    g.skip_to("mentat");
    g.seat("fremen").spice
}

test("occupied: the occupier takes half of what Fremen collected, rounded down, on top of its income", || {
    let g = harvest(5, #{}, #{});
    assert_eq(fremen_spice(g), 3 + 5 - 2);
    assert_eq(g.seat("guild").spice, 5 + 2 + 2);
});

test("occupied: a harvest of 1 costs nothing, whatever Fremen held before", || {
    assert_eq(fremen_spice(harvest(1, #{}, #{})), 3 + 1);
});

test("occupied: desert, strongholds and occupation income are added up, then halved once", || {
    let g = harvest(3, #{ tueks_sietch: 1 }, #{ mode: "advanced", occupiers: #{ junction: "fremen" } });
    assert_eq(fremen_spice(g), 3 + (3 + 1 + 2) - 3);    // halving each would take 1 + 0 + 1
});

test("occupied: income that Fremen passed to their ally was not kept, and is not counted", || {
    let g = harvest(4, #{}, #{
        seats: ["fremen", "guild", "harkonnen"],
        alliances: [["fremen", "harkonnen"]],
        occupiers: #{ junction: "fremen" },
    });
    g.act("fremen", power("occupation.share", #{ spice: 2 }));
    assert_eq(fremen_spice(g), 3 + 4 + 2 - 2 - 4 / 2);
});

test("occupied: the occupier may pass its half to its ally", || {
    let g = harvest(6, #{}, #{ seats: ["fremen", "guild", "harkonnen"], alliances: [["guild", "harkonnen"]] });
    g.act("guild", power("occupation.share", #{ spice: 2 }));   // its income
    g.act("guild", power("occupation.share", #{ spice: 3 }));
    assert_eq(g.seat("harkonnen").spice, 10 + 2 + 3);
});

test("occupied: an invader that faces 1 native force takes nothing", || {
    assert_eq(fremen_spice(harvest(5, #{ reserves: 1 }, #{})), 3 + 5);
});

test("occupied: with the module off Fremen keep it all", || {
    let g = harvest(5, #{}, #{ modules: [], forces: #{ fremen: #{ reserves: 0, red_chasm: 3 } } });
    assert_eq(fremen_spice(g), 3 + 5);
});

test("occupied: no Karama saves the half", || {
    let g = harvest(5, #{}, #{ hands: #{ fremen: ["karama"] } });
    assert_refused(g, "fremen", play("karama", #{ cancel: "southern_hemisphere.occupied" }), "homeworld.karama");
    assert_eq(fremen_spice(g), 3 + 5 - 2);
});
