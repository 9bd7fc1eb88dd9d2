// Of two factions in the Testing Station or in Orgiz, the earlier in storm order has the benefit, or neither has.

const FASTER = power("discovery.ecological_testing_station", #{ sectors: 1 });

// With the storm in sector 4, Harkonnen comes first in storm order and the Emperor last.
fn crowded(option, phase, others) {
    let inside = #{ ecological_testing_station: 1, orgiz_processing_station: 1, cistern: 1 };
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], rulings: #{ two_occupants: option },
        phase: phase, storm: 4, next_storm: 2, spice: #{ emperor: 0, harkonnen: 0, guild: 0 },
        locations: #{
            meridian: "ecological_testing_station", pasty_mesa: "orgiz_processing_station", gara_kulon: "cistern",
        },
        forces: #{ emperor: inside, harkonnen: inside, guild: #{ red_chasm: 2 } } + others,
        board_spice: #{ red_chasm: 8 },
    })
}

fn gains(g) {
    g.skip_to("mentat");
    g.spice
}

test("first: Harkonnen changes the storm, and the Emperor may only if Harkonnen declines", || {
    for seat in ["harkonnen", "emperor"] {
        let g = crowded("first", "storm", #{});
        g.act(seat, FASTER);
        assert(!g.quote("emperor", FASTER).ok && !g.quote("harkonnen", FASTER).ok);
        g.skip_to("spice_blow");
        assert_eq(g.storm, 4 + 2 + 1);
    }
});

test("first: Harkonnen alone takes from the Guild's lot, and the Cistern pays both", || {
    assert_eq(gains(crowded("first", "collection", #{})), #{ emperor: 2, harkonnen: 2 + 1, guild: 2 * 2 - 1 });
});

test("neither: nobody changes the storm or takes from the lot, and the Cistern still pays both", || {
    for seat in ["harkonnen", "emperor"] { assert(!crowded("neither", "storm", #{}).quote(seat, FASTER).ok); }
    assert_eq(gains(crowded("neither", "collection", #{})), #{ emperor: 2, harkonnen: 2, guild: 2 * 2 });
});

test("neither: a faction that is alone in them has both benefits", || {
    let alone = #{ harkonnen: #{} };
    assert(crowded("neither", "storm", alone).quote("emperor", FASTER).ok);
    assert_eq(gains(crowded("neither", "collection", alone)), #{ emperor: 2 + 1, harkonnen: 0, guild: 2 * 2 - 1 });
});
