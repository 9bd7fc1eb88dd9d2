// With a Shai-Hulud in the same run, the Great Maker's vote is skipped, or decides the run's one Nexus.

fn both(option, cards) {
    position(#{
        seats: ["emperor", "guild", "harkonnen"], modules: ["discoveries"], phase: "spice_blow",
        rulings: #{ maker_with_worm: option }, decks: #{ spice: cards + ["old_gap"] }, last_blows: ["red_chasm"],
    })
}

fn nexuses(g) {
    g.skip_to("charity");
    g.events("nexus.timing").len()
}

const RUNS = [["great_maker", "shai_hulud"], ["shai_hulud", "great_maker"]];

test("nexus_anyway: there is a Nexus, and nobody votes", || {
    for cards in RUNS {
        let g = both("nexus_anyway", cards);
        assert(!g.quote("emperor", choose(false)).ok);
        assert_eq(nexuses(g), 1);
    }
});

test("vote_decides: there is a Nexus only if two of the three vote for it", || {
    for cards in RUNS {
        let g = both("vote_decides", cards);
        g.act("emperor", choose(true));
        assert_eq(nexuses(g.fork()), 0);
        g.act("guild", choose(true));
        assert_eq(nexuses(g), 1);
    }
});

test("vote_decides: a Shai-Hulud by itself needs no vote", || {
    assert_eq(nexuses(both("vote_decides", ["shai_hulud"])), 1);
});
