// The Cistern pays 2 spice a turn, and Orgiz takes 1 from each lot that another faction collects.

fn collected(forces, more) {
    let g = position(#{
        seats: ["emperor", "harkonnen", "bene_gesserit"], modules: ["discoveries"], phase: "collection", storm: 18,
        locations: #{ meridian: "cistern", pasty_mesa: "orgiz_processing_station" }, forces: forces,
        spice: #{ emperor: 0, harkonnen: 0, bene_gesserit: 0 },
    } + more);
    g.skip_to("mentat");
    g
}

fn gains(g) { [g.spice.emperor, g.spice.harkonnen, g.spice.bene_gesserit] }

test("the Cistern pays its occupant 2 in Basic, and nothing to a faction outside", || {
    assert_eq(gains(collected(#{ emperor: #{ cistern: 3 }, harkonnen: #{ "meridian:1": 1 } }, #{})), [2, 0, 0]);
});

test("it pays nothing to an advisor beside its occupant", || {
    let forces = #{ emperor: #{ cistern: 1 }, bene_gesserit: #{ cistern: #{ advisors: 1 } } };
    assert_eq(gains(collected(forces, #{ mode: "advanced" })), [2, 0, 0]);
});

test("two others collect 6 and 1: they keep 5 and 0, Orgiz's occupant gains 2, and the board loses 7", || {
    let g = collected(
        #{ emperor: #{ orgiz_processing_station: 1 }, harkonnen: #{ red_chasm: 3 }, bene_gesserit: #{ basin: 1 } },
        #{ board_spice: #{ red_chasm: 8, basin: 1 } },
    );
    assert_eq(gains(g), [1 + 1, 3 * 2 - 1, 1 - 1]);
    assert_eq(g.board_spice, #{ red_chasm: 8 - 6 });
});

test("the occupant's own pile, and the income of Arrakeen and the Cistern, are untouched", || {
    let g = collected(
        #{ emperor: #{ orgiz_processing_station: 1, red_chasm: 2 }, harkonnen: #{ arrakeen: 1, cistern: 1 } },
        #{ mode: "advanced", board_spice: #{ red_chasm: 8 } },
    );
    assert_eq([gains(g), g.spice_at("red_chasm")], [[2 * 2, 2 + 2, 0], 8 - 4]);
});
