// CHOAM Charity tops a faction with 0 or 1 spice up to 2.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [], phase: "charity" } + keys)
}

test("a faction with 0 or 1 spice takes enough to hold 2, and one with 2 takes nothing", || {
    let g = table(#{ spice: #{ atreides: 0, harkonnen: 1, emperor: 2 } });
    assert_refused(g, "emperor", charity(), "charity.claim");
    g.act("harkonnen", charity());
    g.act("atreides", charity());
    assert_eq(g.spice, #{ atreides: 2, harkonnen: 2, emperor: 2 });
});

test("charity must be claimed", || {
    let g = table(#{ spice: #{ atreides: 0 } });
    g.skip_to("bidding");
    assert_eq(g.seat("atreides").spice, 0);
    assert_refused(g, "atreides", charity(), "game.not_now");
});

test("charity comes once a turn, even to a faction that is poor again", || {
    let g = table(#{ mode: "advanced", spice: #{ atreides: 0 } });
    g.act("atreides", charity());
    g.act("atreides", bribe(#{ to: "emperor", spice: 2 }));
    assert_refused(g, "atreides", charity(), "charity.claim");
});

test("an uncollected bribe is not counted", || {
    let g = table(#{ mode: "advanced", spice: #{ atreides: 1 } });
    g.act("emperor", bribe(#{ to: "atreides", spice: 5 }));
    g.act("atreides", charity());
    assert_eq([g.seat("atreides").spice, g.seat("atreides").held_spice], [2, 5]);
});
