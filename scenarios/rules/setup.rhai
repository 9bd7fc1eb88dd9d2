// Setting up a game, in order: seats, the prediction, traitors, spice, forces and cards.

const SIX = ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"];

fn game(seats, keys) {
    new_game(#{ seats: seats, modules: [], card_sets: [] } + keys)
}

fn awaited(g) {
    g.prompts.map(|prompt| prompt.seat)
}

fn step_to(g, rule) {
    while g.prompts[0].rule != rule { g.step(); }
}

test("the decks are shuffled by the seed", || {
    let decks = [1, 1, 2].map(|seed| game(["atreides", "emperor"], #{ seed: seed }).decks);
    assert_eq(decks[0].treachery.len(), 33);
    assert_eq(decks[0].spice.len(), 15 + 6);
    assert_eq(decks[0], decks[1]);
    assert(decks[0].treachery != decks[2].treachery && decks[0].spice != decks[2].spice);
});

test("a game takes two to six different factions", || {
    assert_error(|| game(["atreides"], #{}), "seats");
    assert_error(|| game(global::SIX + ["ixians"], #{}), "seats");
    assert_error(|| game(["atreides", "atreides"], #{}), "seats");
});

test("Bene Gesserit predicts once all are seated, before any Traitor card is dealt", || {
    let g = game(["atreides", "bene_gesserit"], #{});
    assert_eq(awaited(g), ["bene_gesserit"]);
    assert_eq(g.seat("bene_gesserit").traitors, []);
    g.act("bene_gesserit", power("bene_gesserit.prediction", #{ faction: "atreides", turn: 4 }));
    assert_eq(g.seat("bene_gesserit").traitors.len(), 4);
});

test("each faction is dealt 4 different leaders of the factions in play, and keeps 1", || {
    let g = game(["atreides", "emperor"], #{});
    let leaders = g.seat("atreides").leaders + g.seat("emperor").leaders;
    let dealt = g.seat("atreides").traitors;
    let others = g.seat("emperor").traitors;
    assert_eq([dealt.len(), others.len()], [4, 4]);
    assert((dealt + others).all(|name| name in leaders));
    assert(!dealt.some(|name| name in others));

    assert_refused(g, "atreides", choose(others[0]), "setup.traitors");
    assert_refused(g, "atreides", pass(), "setup.traitors");
    g.act("atreides", choose(dealt[2]));
    assert_eq(g.seat("atreides").traitors, [dealt[2]]);
});

test("a faction may keep the Traitor card of its own leader", || {
    let g = game(["atreides", "emperor"], #{ seed: 1 });
    let own = g.seat("atreides").traitors.find(|name| leader(name).faction == "atreides");
    g.act("atreides", choose(own));
    assert_eq(g.seat("atreides").traitors, [own]);
});

test("Harkonnen keeps all 4 without being asked", || {
    let g = game(["atreides", "harkonnen"], #{});
    assert_eq(awaited(g), ["atreides"]);
    g.skip_to("storm");
    assert_eq(g.seat("harkonnen").traitors.len(), 4);
});

test("six factions take their seats, then their printed spice, forces and cards", || {
    let g = game(global::SIX, #{});
    g.skip_to("storm");
    assert_eq(g.turn, 1);
    assert_order(g.log, ["setup.seats", "setup.traitors", "setup.spice", "atreides.start", "setup.cards"]);
    let seating = g.events("setup.seats")[0].text;
    for seat in ["Atreides at sector 2,", "Fremen at sector 8,", "Bene Gesserit at sector 17"] {
        assert(seating.contains(seat), seat);
    }
    assert_eq(g.spice, #{ atreides: 10, harkonnen: 10, fremen: 3, emperor: 10, guild: 5, bene_gesserit: 5 });
    assert_eq(global::SIX.map(|faction| g.forces(faction, "reserves").total), [10, 10, 10, 20, 15, 19]);
    assert_eq(g.forces("atreides", "arrakeen").total, 10);
    assert_eq(g.forces("harkonnen", "carthag").total, 10);
    assert_eq(g.forces("guild", "tueks_sietch").total, 5);
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 1);
    assert_eq(global::SIX.map(|faction| g.seat(faction).hand.len()), [1, 2, 1, 1, 1, 1]);
    assert_eq(g.decks.treachery.len(), 33 - 7);
});

test("in Advanced the Fremen place before Bene Gesserit, and no card is dealt until both have", || {
    let g = game(["bene_gesserit", "fremen"], #{ mode: "advanced" });
    step_to(g, "fremen.start");
    let advisor = power("bene_gesserit.start_advisor", #{ to: "sietch_tabr" });
    assert_refused(g, "bene_gesserit", advisor, "game.not_now");
    g.act("fremen", power("fremen.start", #{ to: "sietch_tabr", forces: 10 }));
    assert_eq(g.hands, #{ bene_gesserit: [], fremen: [] });
    g.act("bene_gesserit", advisor);
    assert_eq(g.forces("bene_gesserit", "sietch_tabr").advisors, 1);
    assert_eq(g.seat("fremen").hand.len(), 1);
});
