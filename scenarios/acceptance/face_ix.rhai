// Ix: high adds 2 Suboids to a paid Cyborg, low grounds the mobile stronghold, and its occupier sorts the auction row.

// Ixians have `suboids` at home, and all the rest in the Tanks.
fn revival(suboids, more) {
    position(#{
        seats: ["ixians", "emperor"],
        phase: "revival",
        forces: #{ ixians: #{ reserves: suboids } },
    } + more)
}

const CYBORG = #{ forces: #{ elite: 1 } };
const PAID_CYBORG = revive(#{ forces: #{ normal: 1, elite: 1 }, free: #{ normal: 1 } });

fn suboids_after(g, seat, action) {
    g.act(seat, action);
    g.forces("ixians", "reserves").normal
}

test("high: a paid Cyborg brings 2 Suboids back with it, free", || {
    let g = revival(5, #{});
    assert_eq(suboids_after(g, "ixians", PAID_CYBORG), 5 + 1 + 2);
    assert_eq(g.seat("ixians").spice, 10 - 3);
});

test("high: a Cyborg at the Tleilaxu ally's half price is still paid for", || {
    let g = revival(5, #{ seats: ["ixians", "tleilaxu"], alliances: [["ixians", "tleilaxu"]] });
    g.act("tleilaxu", power("tleilaxu.alliance"));
    assert_eq(suboids_after(g, "ixians", PAID_CYBORG), 5 + 1 + 2);
    assert_eq(g.seat("ixians").spice, 10 - 2);  // half of 3, rounded up
});

test("high: only as many Suboids come as the Tanks hold after the chosen group", || {
    assert_eq(suboids_after(revival(11, #{}), "ixians", PAID_CYBORG), 11 + 1 + 1);
});

test("high: a free Cyborg earns none, even beside paid Suboids", || {
    let free_cyborg = revive(#{ forces: #{ normal: 2, elite: 1 }, free: #{ elite: 1 } });
    assert_eq(suboids_after(revival(5, #{}), "ixians", free_cyborg), 5 + 2);
});

test("high: a Cyborg revived by a Ghola, or at the Emperor's expense, earns none", || {
    let g = revival(5, #{ alliances: [["ixians", "emperor"]], hands: #{ ixians: ["ghola"] } });
    assert_eq(suboids_after(g, "ixians", play("ghola", CYBORG)), 5);
    assert_eq(suboids_after(g, "emperor", power("emperor.alliance_revival", CYBORG)), 5);
});

test("high: with 4 on Ix a paid Cyborg earns none, though that revival turns Ix high", || {
    let g = revival(4, #{});
    assert_eq(suboids_after(g, "ixians", revive(#{ forces: #{ normal: 2, elite: 1 }, free: 2 })), 4 + 2);
    assert_eq(g.seat("ixians").spice, 10 - 3);
});

test("high: an earlier revival in the same phase can turn Ix high in time", || {
    let g = revival(4, #{});
    g.act("ixians", revive(#{ forces: 1 }));
    assert_eq(suboids_after(g, "ixians", revive(CYBORG)), 4 + 1 + 2);
});

test("high: with the module off a paid Cyborg earns none", || {
    assert_eq(suboids_after(revival(5, #{ modules: [] }), "ixians", PAID_CYBORG), 5 + 1);
});

test("high: no Karama stops the Suboids", || {
    let g = revival(5, #{ hands: #{ emperor: ["karama"] } });
    assert_refused(g, "emperor", play("karama", #{ cancel: "ix.high" }), "homeworld.karama");
    assert_eq(suboids_after(g, "ixians", PAID_CYBORG), 5 + 1 + 2);
});

// The mobile stronghold points at Cielago North, with 3 Suboids inside.
fn stronghold(reserves, phase, more) {
    position(#{
        seats: ["ixians", "emperor"],
        phase: phase,
        mobile_stronghold: "cielago_north:3",
        forces: #{ ixians: #{ reserves: reserves, hidden_mobile_stronghold: 3 } },
    } + more)
}

const TO_THE_SINK = #{ to: "polar_sink" };

test("low: with 4 on Ix the mobile stronghold cannot move", || {
    assert_refused(stronghold(4, "storm", #{}), "ixians", power("hms.move", TO_THE_SINK), "ix.low");
});

test("low: nor can the special Karama move it", || {
    let g = stronghold(4, "shipment", #{ mode: "advanced", hands: #{ ixians: ["karama"] } });
    assert_refused(g, "ixians", power("ixians.special_karama", TO_THE_SINK), "ix.low");
});

test("low: forces still ship into it and walk out of it", || {
    let g = stronghold(4, "shipment", #{});
    g.act("ixians", ship(#{ to: "hidden_mobile_stronghold", forces: 2 }));
    g.act("ixians", move(#{ from: "hidden_mobile_stronghold", to: "cielago_north:3", forces: 4 }));
    assert_eq(g.forces("ixians", "hidden_mobile_stronghold").total, 3 + 2 - 4);
});

test("low: it still shelters its forces from the storm", || {
    let g = stronghold(4, "storm", #{ next_storm: 3 });
    g.skip_to("spice_blow");
    assert_eq(g.forces("ixians", "hidden_mobile_stronghold").total, 3);
});

test("low: its first placement is no move", || {
    // Ix starts with 14, so only a changed card is low this early.
    let g = new_game(#{ seats: ["ixians", "emperor"], patch: #{ ix: #{ high_from: 15 } } });
    while g.prompts[0].rule != "hms.place" {
        g.step();
    }
    assert_eq(g.world("ix").side, "low");
    g.act("ixians", power("hms.place", #{ to: "red_chasm" }));
    assert_eq(g.mobile_stronghold, "red_chasm");
});

test("low: with 5 on Ix, or with the module off, it moves", || {
    for g in [stronghold(5, "storm", #{}), stronghold(4, "storm", #{ modules: [] })] {
        g.act("ixians", power("hms.move", TO_THE_SINK));
        assert_eq(g.mobile_stronghold, "polar_sink");
    }
});

test("low: no Karama frees it", || {
    let g = stronghold(4, "storm", #{ hands: #{ ixians: ["karama"] } });
    assert_refused(g, "ixians", play("karama", #{ cancel: "ix.low" }), "homeworld.karama");
    assert_refused(g, "ixians", power("hms.move", TO_THE_SINK), "ix.low");
});

// The Emperor has 1 force on Ix, beside `natives`. Three seats make a draw of four cards.
fn auction(natives, more) {
    position(#{
        seats: ["guild", "ixians", "emperor"],
        phase: "bidding",
        forces: #{ ixians: #{ ix: natives }, emperor: #{ ix: 1 } },
        decks: #{ treachery: ["lasgun", "crysknife", "stunner", "chaumas", "hajr"] },
    } + more)
}

const LASGUN_ON_TOP = #{ card: "lasgun", choice: "top" };

fn has_seen(g, seat, name) {
    g.view(seat).log.some(|event| event.text.contains(name))
}

test("occupied: the occupier sees the drawn cards instead of Ixians, and returns one to the top", || {
    let g = auction(0, #{});
    assert_refused(g, "ixians", power("ixians.bidding", LASGUN_ON_TOP), "ix.occupied");
    g.act("emperor", power("ix.occupied", LASGUN_ON_TOP));
    assert_eq(g.decks.treachery[0], "lasgun");
    assert(has_seen(g, "emperor", "Chaumas"));
    assert(!has_seen(g, "ixians", "Chaumas"));
});

test("occupied: the card may go to the bottom instead", || {
    let g = auction(0, #{});
    g.act("emperor", power("ix.occupied", #{ card: "lasgun", choice: "bottom" }));
    assert_eq(g.decks.treachery[-1], "lasgun");
});

test("occupied: Technology and the alliance power stay with Ixians", || {
    let g = auction(0, #{
        mode: "advanced",
        alliances: [["ixians", "guild"]],
        hands: #{ ixians: ["kulon"], emperor: ["baliset"] },
    });
    g.act("emperor", power("ix.occupied", LASGUN_ON_TOP));
    assert(!g.quote("emperor", power("ixians.technology", #{ card: "baliset" })).ok);
    g.act("ixians", power("ixians.technology", #{ card: "kulon" }));
    g.act("guild", bid(1));
    g.act("guild", power("ixians.alliance"));
    assert_eq(g.discards, ["kulon"]);
    assert_eq(g.seat("guild").hand, ["lasgun"]);
});

test("occupied: an invader that faces 1 native force leaves the choice to Ixians", || {
    let g = auction(1, #{});
    assert_refused(g, "emperor", power("ix.occupied", LASGUN_ON_TOP), "ix.occupied");
    g.act("ixians", power("ixians.bidding", LASGUN_ON_TOP));
    assert(!has_seen(g, "emperor", "Chaumas"));
});

test("occupied: with the module off Ixians choose, even with no reserves", || {
    let g = auction(0, #{ modules: [], forces: #{ ixians: #{ reserves: 0 } } });
    assert_refused(g, "emperor", power("ix.occupied", LASGUN_ON_TOP), "homeworld.module");
    g.act("ixians", power("ixians.bidding", LASGUN_ON_TOP));
    assert_eq(g.decks.treachery[0], "lasgun");
});

test("occupied: no Karama stops the occupier", || {
    let g = auction(0, #{ hands: #{ ixians: ["karama"] } });
    assert_refused(g, "ixians", play("karama", #{ cancel: "ix.occupied" }), "homeworld.karama");
    g.declare("emperor", power("ix.occupied", LASGUN_ON_TOP));
    assert_eq(g.decks.treachery[0], "lasgun", "it went back with no window for a response");
});

test("occupied: nor can a Karama on the Ixian advantage deny the occupier its look", || {
    let g = auction(0, #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "ixians.bidding" }), "game.not_now");
    g.act("emperor", power("ix.occupied", LASGUN_ON_TOP));
    assert(has_seen(g, "emperor", "Chaumas"));
});
