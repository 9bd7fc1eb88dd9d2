// The Great Maker devours like any worm, but its Nexus needs the votes of more than half of the factions.

fn maker(cards, more) {
    position(#{
        seats: ["emperor", "guild", "harkonnen", "atreides"], modules: ["discoveries"], phase: "spice_blow",
        decks: #{ spice: cards + ["old_gap"] }, last_blows: ["red_chasm"], forces: #{ guild: #{ red_chasm: 3 } },
    } + more)
}

// Plays out the phase, and gives the number of Nexuses and of devoured forces.
fn outcome(g) {
    g.skip_to("charity");
    [g.events("nexus.timing").len(), g.forces("guild", "tanks").total]
}

fn voted(votes, more) {
    let g = maker(["great_maker"], more);
    for i in 0..votes.len() { g.act(g.storm_order[i], choose(votes[i])); }
    outcome(g)
}

test("with four seats, 3 to 1 holds a Nexus and 2 to 2 does not, and the victims die either way", || {
    assert_eq(voted([true, false, true, true], #{}), [1, 3]);
    assert_eq(voted([true, false, false, true], #{}), [0, 3]);
});

test("with five seats, 3 to 2 holds one and 2 to 3 does not", || {
    let five = #{ seats: ["emperor", "guild", "harkonnen", "atreides", "fremen"] };
    assert_eq(voted([false, false, true, true, true], five), [1, 3]);
    assert_eq(voted([true, true, false, false, false], five), [0, 3]);
});

test("with a Shai-Hulud before or after it, there is one Nexus and no vote", || {
    for cards in [["great_maker", "shai_hulud"], ["shai_hulud", "great_maker"]] {
        let g = maker(cards, #{});
        assert(!g.quote("emperor", choose(true)).ok);
        assert_eq(outcome(g), [1, 3]);
    }
});

test("on turn 1 there is neither, and the card is shuffled back", || {
    let g = maker(["great_maker"], #{ turn: 1, last_blows: [] });
    assert(!g.quote("emperor", choose(true)).ok);
    assert_eq(outcome(g), [0, 0]);
    assert("great_maker" in g.decks.spice);
});

test("after the Sandtrout there is neither, and the next blow is doubled", || {
    let g = maker(["sandtrout", "great_maker"], #{});
    assert(!g.quote("emperor", choose(true)).ok);
    assert_eq([outcome(g), g.spice_at("old_gap")], [[0, 0], 6 * 2]);
});
