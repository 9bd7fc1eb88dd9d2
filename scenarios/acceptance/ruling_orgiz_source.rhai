// Orgiz takes its spice from each other collector, or from each pile that is about to be collected.

// The Emperor holds Orgiz. Harkonnen can carry 4 of 8, the Guild 4 of 3, and the Emperor 2 of 6.
fn collected(option) {
    let g = position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], rulings: #{ orgiz_source: option },
        phase: "collection", locations: #{ pasty_mesa: "orgiz_processing_station" },
        forces: #{
            emperor: #{ orgiz_processing_station: 1, funeral_plain: 1 }, harkonnen: #{ red_chasm: 2 },
            guild: #{ basin: 2 },
        },
        board_spice: #{ red_chasm: 8, basin: 3, funeral_plain: 6, the_great_flat: 10 },
        spice: #{ emperor: 0, harkonnen: 0, guild: 0 },
    });
    g.skip_to("mentat");
    g
}

test("collector: each other faction gives up 1 of what it collected", || {
    let g = collected("collector");
    assert_eq(g.spice, #{ emperor: 2 + 1 + 1, harkonnen: 4 - 1, guild: 3 - 1 });
    assert_eq(g.board_spice, #{ red_chasm: 8 - 4, funeral_plain: 6 - 2, the_great_flat: 10 });
});

test("pile: 1 first comes off each pile that has a collector, the occupant's own too", || {
    let g = collected("pile");
    assert_eq(g.spice, #{ emperor: 2 + 1 + 1 + 1, harkonnen: 4, guild: 3 - 1 });
    assert_eq(g.board_spice, #{ red_chasm: 8 - 1 - 4, funeral_plain: 6 - 1 - 2, the_great_flat: 10 });
});
