// Spice Blow and Nexus: blows, worms, the order in which they resolve, and the two piles of Advanced.

fn table(cards, keys) {
    let seats = ["atreides", "harkonnen", "emperor"];
    position(#{ seats: seats, modules: [], card_sets: [], phase: "spice_blow", decks: #{ spice: cards } } + keys)
}

fn blown(cards, keys) {
    let g = table(cards, keys);
    g.skip_to("charity");
    g
}

test("a territory card puts its printed spice in its marked sector, on top of what is there", || {
    let g = blown(["south_mesa", "red_chasm"], #{ board_spice: #{ "south_mesa:5": 3 } });
    assert_eq(g.board_spice, #{ "south_mesa:5": 3 + 10 }, "Basic turns one card");
    assert_eq(g.decks.spice.len(), 21 - 1);
    assert_eq(g.events("nexus.timing"), []);
});

test("a blow in the storm places nothing, but its card still tops the pile", || {
    let g = blown(["south_mesa"], #{ storm: 5 });
    assert_eq(g.spice_at("south_mesa"), 0);
    assert_eq(g.last_blows, ["south_mesa"]);
});

test("the storm in another sector of the territory does not stop a blow", || {
    assert_eq(blown(["south_mesa"], #{ storm: 4 }).spice_at("south_mesa:5"), 10);
});

test("on turn 1 worms are set aside and shuffled back, and there is no Nexus", || {
    let g = table(["shai_hulud", "shai_hulud", "red_chasm"], #{ turn: 1 });
    assert_refused(g, "atreides", ally("emperor"), "game.not_now");
    g.skip_to("charity");
    assert_eq(g.spice_at("red_chasm"), 8);
    assert_eq(g.events("nexus.timing"), []);
    assert_eq(g.decks.spice.filter(|card| card == "shai_hulud").len(), 6);
});

test("on turn 1 a worm set aside on pile A stays out while pile B is turned", || {
    let g = blown(["shai_hulud", "red_chasm", "shai_hulud", "old_gap"], #{ turn: 1, mode: "advanced" });
    assert_eq(g.last_blows, ["red_chasm", "old_gap"]);
    assert_eq(g.decks.spice.len(), 21 - 2);
});

test("a worm devours all spice and forces in the whole territory on top of the pile, storm or not", || {
    let g = blown(["shai_hulud", "red_chasm"], #{
        last_blows: ["south_mesa"], storm: 4, board_spice: #{ "south_mesa:5": 10, "old_gap:10": 6 },
        forces: #{
            atreides: #{ "south_mesa:4": 2, "south_mesa:5": 3, "old_gap:10": 1 }, emperor: #{ "south_mesa:6": 4 },
        },
    });
    assert_eq(g.forces("atreides", "tanks").total, 2 + 3);
    assert_eq(g.forces("emperor", "tanks").total, 4);
    assert_eq(g.board_spice, #{ "old_gap:10": 6, red_chasm: 8 });
});

test("further worms in the run devour nothing, and the run gives one Nexus", || {
    let g = blown(["shai_hulud", "shai_hulud", "shai_hulud", "red_chasm"], #{
        last_blows: ["south_mesa"], forces: #{ atreides: #{ red_chasm: 2 } },
    });
    assert_eq(g.events("worm.devour").len(), 1);
    assert_eq(g.events("nexus.timing").len(), 1);
    assert_eq([g.forces("atreides", "red_chasm").total, g.spice_at("red_chasm")], [2, 8]);
    assert_eq(g.decks.spice.len(), 21 - 1 - 4, "South Mesa was already on the pile");
});

test("the order is devouring, the new blow, the Nexus, and then the ride", || {
    let g = table(["shai_hulud", "red_chasm"], #{
        seats: ["fremen", "harkonnen", "emperor"], last_blows: ["the_great_flat"],
        forces: #{ fremen: #{ the_great_flat: 4 }, emperor: #{ the_great_flat: 3 } },
    });
    g.act("fremen", ally("emperor"));
    g.act("emperor", ally("fremen"));
    g.act("fremen", power("fremen.worm_ride", #{ to: "red_chasm", forces: 4 }));
    assert_order(g.log, ["worm.devour", "blow.territory", "nexus.timing", "alliance.nexus", "fremen.worm_ride"]);
    assert_eq(g.forces("emperor", "tanks").total, 3, "the alliance came too late to save them");
});

test("Advanced turns a card for each of two piles", || {
    let g = blown(["red_chasm", "old_gap", "south_mesa"], #{ mode: "advanced" });
    assert_eq(g.board_spice, #{ red_chasm: 8, "old_gap:10": 6 });
    assert_eq(g.last_blows, ["red_chasm", "old_gap"]);
});

test("a worm looks only at its own pile", || {
    let g = blown(["red_chasm", "shai_hulud", "old_gap"], #{
        mode: "advanced", last_blows: ["funeral_plain", "the_great_flat"],
        forces: #{ atreides: #{ red_chasm: 1, funeral_plain: 2, the_great_flat: 4 } },
    });
    assert_eq(g.forces("atreides", "tanks").total, 4);
    assert_eq(g.spice_at("red_chasm"), 8);
});

test("pile A's whole run, with its Nexus, comes before pile B's, so a turn can have two", || {
    let g = table(["shai_hulud", "red_chasm", "shai_hulud", "old_gap"], #{
        mode: "advanced", last_blows: ["funeral_plain", "the_great_flat"],
        forces: #{ atreides: #{ funeral_plain: 2, the_great_flat: 4 } },
    });
    g.act("atreides", ally("emperor"));
    assert_eq([g.forces("atreides", "tanks").total, g.spice_at("old_gap")], [2, 0]);
    g.skip_to("charity");
    assert_eq([g.forces("atreides", "tanks").total, g.spice_at("old_gap")], [2 + 4, 6]);
    assert_eq(g.events("nexus.timing").len(), 2);
});

test("an alliance made at pile A's Nexus is in time for pile B's worm", || {
    let g = table(["shai_hulud", "red_chasm", "shai_hulud", "old_gap"], #{
        seats: ["fremen", "harkonnen", "emperor"], mode: "advanced", last_blows: ["funeral_plain", "the_great_flat"],
        forces: #{ emperor: #{ funeral_plain: 2, the_great_flat: 4 } },
    });
    g.act("fremen", ally("emperor"));
    g.act("emperor", ally("fremen"));
    g.act("fremen", power("fremen.alliance_worm"));
    g.skip_to("charity");
    assert_eq(g.forces("emperor", "tanks").total, 2);
});
