// Spice Collection: what forces gather from the sand, and what strongholds pay in Advanced.

fn collected(forces, keys) {
    let g = position(#{
        seats: ["harkonnen", "emperor"], modules: [], phase: "collection", spice: #{ harkonnen: 0, emperor: 0 },
        forces: forces,
    } + keys);
    g.skip_to("mentat");
    g
}

test("each force collects 2, and the rest stays", || {
    let g = collected(#{ harkonnen: #{ red_chasm: 3, sietch_tabr: 1 } }, #{ board_spice: #{ red_chasm: 8 } });
    assert_eq([g.spice.harkonnen, g.spice_at("red_chasm")], [3 * 2, 8 - 6]);
});

test("either city makes it 3, in every territory, up to what is there", || {
    for city in [#{ arrakeen: 1 }, #{ carthag: 1 }, #{ arrakeen: 1, carthag: 1 }] {
        let g = collected(
            #{ harkonnen: city + #{ red_chasm: 2, funeral_plain: 3 } },
            #{ board_spice: #{ red_chasm: 8, funeral_plain: 6 } },
        );
        assert_eq(g.spice.harkonnen, 2 * 3 + 6);
    }
});

test("spice in another sector of the territory is out of reach", || {
    let g = collected(#{ harkonnen: #{ "south_mesa:4": 4, "south_mesa:5": 1 } }, #{
        board_spice: #{ "south_mesa:5": 10 },
    });
    assert_eq(g.spice.harkonnen, 1 * 2);
});

test("an elite collects as one force", || {
    let g = collected(#{ emperor: #{ red_chasm: #{ elite: 2 } } }, #{
        mode: "advanced", board_spice: #{ red_chasm: 8 },
    });
    assert_eq(g.spice.emperor, 2 * 2);
});

test("an ally's city does not raise the rate", || {
    let g = collected(#{ harkonnen: #{ red_chasm: 2 }, emperor: #{ carthag: 1 } }, #{
        seats: ["harkonnen", "emperor", "guild"], alliances: [["harkonnen", "emperor"]], board_spice: #{ red_chasm: 8 },
    });
    assert_eq(g.spice.harkonnen, 2 * 2);
});

test("in Advanced each city pays 2 and Tuek's Sietch 1, and the other sietches nothing", || {
    let forces = #{
        harkonnen: #{ arrakeen: 1, carthag: 1, tueks_sietch: 1 }, emperor: #{ sietch_tabr: 1, habbanya_sietch: 1 },
    };
    assert_eq(collected(forces, #{ mode: "advanced" }).spice, #{ harkonnen: 2 + 2 + 1, emperor: 0 });
    assert_eq(collected(forces, #{}).spice, #{ harkonnen: 0, emperor: 0 });
});

test("enemies that share a city under the storm both have its income and its rate", || {
    let g = collected(
        #{ harkonnen: #{ carthag: 1, red_chasm: 1 }, emperor: #{ carthag: 1 } },
        #{ mode: "advanced", storm: 11, board_spice: #{ red_chasm: 8 } },
    );
    assert_eq(g.spice, #{ harkonnen: 3 + 2, emperor: 2 });
});

test("income goes by who is there at Collection, not by who won the battle", || {
    let g = position(#{
        seats: ["harkonnen", "emperor"], modules: [], mode: "advanced", phase: "battle",
        forces: #{ harkonnen: #{ carthag: 2 }, emperor: #{ carthag: 1 } },
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "emperor" }));
    g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha" }));      // two unsupported forces, which is all
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.skip_to("mentat");
    assert_eq(g.spice, #{ harkonnen: 10, emperor: 10 });
});
