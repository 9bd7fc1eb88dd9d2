// A bribe leaves the payer at once and waits in the open until the Mentat Pause.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [], mode: "advanced" } + keys)
}

test("bribe spice cannot be spent before the next Mentat Pause", || {
    let g = table(#{ spice: #{ atreides: 1 } });
    g.act("emperor", bribe(#{ to: "atreides", spice: 4 }));
    assert_eq([g.seat("emperor").spice, g.seat("atreides").spice], [10 - 4, 1]);
    assert_refused(g, "atreides", ship(#{ to: "arrakeen", forces: 2 }), "shipment.price");
    assert(!g.quote("atreides", bribe(#{ to: "harkonnen", spice: 2 })).ok);
    g.skip_to("storm");
    assert_eq([g.seat("atreides").spice, g.seat("atreides").held_spice], [1 + 4, 0]);
    assert_eq(g.events("mentat.bribes")[0].phase, "mentat");
});

test("the amount and the terms are open to all", || {
    let g = table(#{});
    g.act("emperor", bribe(#{ to: "atreides", spice: 4, text: "keep out of Carthag this turn" }));
    let view = g.view("harkonnen");
    assert_eq(view.held_spice.atreides, 4);
    assert(view.events("bribe.deal")[0].text.contains("keep out of Carthag"));
});

test("a bribe is of spice that the payer holds, and never of cards, leaders or forces", || {
    let g = table(#{ hands: #{ emperor: ["lasgun"] } });
    assert_refused(g, "emperor", bribe(#{ to: "atreides", spice: 11 }), "bribe.held");
    assert_refused(g, "emperor", bribe(#{ to: "atreides", spice: 0 }), "bribe.deal");
    assert_error(|| g.act("emperor", bribe(#{ to: "atreides", spice: 1, card: "lasgun" })), "card");
    assert_error(|| g.act("emperor", bribe(#{ to: "atreides", spice: 1, leader: "caid" })), "leader");
    assert_error(|| g.act("emperor", bribe(#{ to: "atreides", spice: 1, forces: 1 })), "forces");
});

test("allies cannot bribe each other, and nobody can bribe an absent faction", || {
    let g = table(#{ alliances: [["atreides", "harkonnen"]] });
    assert_refused(g, "atreides", bribe(#{ to: "harkonnen", spice: 1 }), "bribe.limits");
    assert_refused(g, "atreides", bribe(#{ to: "guild", spice: 1 }), "players.absent");
});

test("the Basic game has no bribes", || {
    assert_refused(table(#{ mode: "basic" }), "emperor", bribe(#{ to: "atreides", spice: 1 }), "bribe.deal");
});
