// After a Nexus, and while any alliance exists, each faction without an ally may draw one Nexus card.

const CARDS = [
    "atreides", "bene_gesserit", "choam", "ecaz", "emperor", "fremen", "guild", "harkonnen", "ixians", "moritani",
    "richese", "tleilaxu",
];

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn sorted(list) {
    list.sort();
    list
}

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

fn four(cards, keys) { worm(["atreides", "harkonnen", "emperor", "guild"], cards, keys) }

fn allied(cards, top, keys) {
    four(cards, #{
        alliances: [["atreides", "harkonnen"]], decks: #{ spice: ["shai_hulud", "old_gap"], nexus: top },
    } + keys)
}

test("two ally at the Nexus, and the other two draw", || {
    let g = four(#{}, #{ decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["fremen", "choam"] } });
    g.act("atreides", ally("harkonnen"));
    g.act("harkonnen", ally("atreides"));
    for seat in ["atreides", "harkonnen"] { assert_refused(g, seat, nexus("draw"), "nexus_card.draw"); }
    for seat in ["emperor", "guild"] { g.act(seat, nexus("draw")); }
    assert_eq(g.nexus_cards, #{ emperor: "fremen", guild: "choam" });
    assert_eq(g.decks.nexus.len(), 12 - 2);
});

test("nobody draws without an alliance, without a worm, or with the module off", || {
    assert(can(allied(#{}, [], #{}), "guild", nexus("draw")));
    assert(!can(four(#{}, #{}), "guild", nexus("draw")));
    assert(!can(allied(#{}, [], #{ decks: #{ spice: ["old_gap"] } }), "guild", nexus("draw")));
    assert_refused(position(#{ seats: ["guild", "emperor"] }), "guild", nexus("draw"), "nexus_card.module");
});

test("a worm on each pile still gives one draw each, after both", || {
    let g = allied(#{}, [], #{
        mode: "advanced", last_blows: ["red_chasm", "south_mesa"],
        decks: #{ spice: ["shai_hulud", "old_gap", "shai_hulud", "broken_land"] },
    });
    for seat in ["emperor", "guild"] {
        g.act(seat, nexus("draw"));
        assert_eq(g.events("nexus.timing").len(), 2);
        assert(!can(g, seat, nexus("draw")));
    }
    assert_eq(g.decks.nexus.len(), 12 - 2);
});

test("a holder discards its card before it draws, or keeps it and draws none", || {
    let g = allied(#{ emperor: "ecaz", guild: "ixians" }, ["choam"], #{});
    g.act("emperor", nexus("draw"));
    g.skip_to("charity");
    assert_eq([g.nexus_cards, g.nexus_discards], [#{ emperor: "choam", guild: "ixians" }, ["ecaz"]]);
});

test("only a faction's own card may be drawn again", || {
    let g = allied(#{}, ["emperor", "atreides", "choam"], #{});
    g.act("emperor", nexus("draw"));
    g.act("emperor", nexus("redraw"));
    assert_eq([g.seat("emperor").nexus_card, g.nexus_discards], ["atreides", ["emperor"]]);
    assert_refused(g, "emperor", nexus("redraw"), "nexus_card.redraw");
    g.act("guild", nexus("draw"));
    assert_refused(g, "guild", nexus("redraw"), "nexus_card.redraw");
});

test("an empty deck is rebuilt from the discards", || {
    let g = allied(#{}, [], #{ nexus_discards: CARDS });
    g.act("guild", nexus("draw"));
    assert_eq([g.decks.nexus.len(), g.nexus_discards], [12 - 1, []]);
    assert_eq(sorted(g.decks.nexus + [g.nexus_cards.guild]), CARDS);
});
