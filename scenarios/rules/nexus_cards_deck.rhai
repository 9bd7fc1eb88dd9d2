// The Nexus deck: setup, positions, readers, when cards are drawn, and who is asked about them.

const CARDS = [
    "atreides", "bene_gesserit", "choam", "ecaz", "emperor", "fremen", "guild", "harkonnen", "ixians", "moritani",
    "richese", "tleilaxu",
];

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn sorted(list) {
    list.sort();
    list
}

fn knows(g, seat, words) { g.view(seat).log.some(|event| event.text.contains(words)) }

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

fn drawing(cards, spice, keys) {
    worm(["guild", "fremen", "emperor", "atreides"], cards, #{
        alliances: [["emperor", "atreides"]], decks: #{ spice: spice },
    } + keys)
}

test("setup shuffles all twelve, whoever is seated, and deals none", || {
    let decks = [1, 2].map(|seed| {
        let g = new_game(#{ seats: ["guild", "emperor"], modules: ["nexus_cards"], seed: seed });
        g.skip_to("storm");
        assert_eq([g.modules, g.nexus_cards, sorted(g.decks.nexus)], [["nexus_cards"], #{}, CARDS]);
        g.decks.nexus
    });
    assert(decks[0] != decks[1]);
});

test("a position refuses an allied or absent holder, a card used twice, and cards without the module", || {
    let seats = ["guild", "emperor", "atreides"];
    assert_error(|| table(seats, #{ guild: "choam" }, #{ alliances: [["guild", "emperor"]] }), "has an ally");
    assert_error(|| table(seats, #{ fremen: "choam" }, #{}), "Fremen");
    assert_error(|| table(seats, #{ guild: "choam", emperor: "choam" }, #{}), "CHOAM");
    assert_error(|| table(seats, #{ guild: "choam" }, #{ nexus_discards: ["choam"] }), "CHOAM");
    assert_error(|| table(seats, #{ guild: "choam" }, #{ decks: #{ nexus: ["choam"] } }), "CHOAM");
    assert_error(|| table(seats, #{}, #{ nexus_discards: ["choam", "choam"] }), "CHOAM");
    for keys in [#{ nexus_cards: #{ guild: "choam" } }, #{ nexus_discards: ["choam"] }] {
        assert_error(|| position(#{ seats: seats } + keys), "Nexus");
    }
});

test("the discards are face up, the deck is hidden, and a position can be written out and saved", || {
    let g = table(["guild", "emperor"], #{ guild: "choam" }, #{
        nexus_discards: ["ecaz", "fremen"], decks: #{ nexus: ["ixians", "richese"] },
    });
    assert_eq([g.decks.nexus.extract(0, 2), g.decks.nexus.len()], [["ixians", "richese"], 12 - 3]);
    assert_eq(g.view("emperor").nexus_discards, ["ecaz", "fremen"]);
    assert(!g.view("guild").to_json().contains("ixians"));
    assert("nexus_discards" in g.to_script());
    let loaded = from_json(g.to_json());
    assert_eq([loaded.nexus_cards, loaded.nexus_discards, loaded.decks], [g.nexus_cards, g.nexus_discards, g.decks]);
});

test("each card can be looked up, with the texts of its three effects", || {
    for id in CARDS {
        let found = nexus_card(id);
        let texts = ["betrayal", "cunning", "secret_ally"].map(|mode| rule(`nexus_card.${id}_${mode}`).text);
        assert_eq([found.id, found.betrayal, found.cunning, found.secret_ally], [id] + texts);
    }
});

test("factions draw in storm order, and one that has passed is not asked again", || {
    let g = drawing(#{}, [], #{ storm: 3, decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["choam"] } });
    let passed = g.fork();
    g.act("fremen", nexus("draw"));
    assert(can(g, "guild", nexus("draw")));
    assert(knows(g, "fremen", "CHOAM") && !knows(g, "guild", "CHOAM"));
    passed.act("guild", nexus("draw"));
    assert(!can(passed, "fremen", nexus("draw")));
});

test("the Nexus of a Thumper or of a called worm allows a draw, after the ride", || {
    let g = drawing(#{}, ["old_gap"], #{ hands: #{ emperor: ["thumper"] } });
    g.act("emperor", play("thumper"));
    assert(can(g, "guild", nexus("draw")));

    let g = drawing(#{}, ["old_gap", "broken_land"], ADVANCED + #{
        hands: #{ fremen: ["karama"] }, forces: #{ fremen: #{ basin: 2 } },
    });
    g.act("fremen", power("fremen.special_karama", #{ to: "basin" }));
    g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 2 }));
    assert(can(g, "guild", nexus("draw")));
});

test("the Fremen cannot call a worm once the drawing has begun", || {
    let g = drawing(#{}, ["shai_hulud", "old_gap", "broken_land"], ADVANCED + #{ hands: #{ fremen: ["karama"] } });
    g.act("guild", nexus("draw"));
    assert(!can(g, "fremen", power("fremen.special_karama", #{ to: "basin" })));
});

test("a worm on turn 1, one that the Sandtrout cancels, and last turn's worm allow none", || {
    for keys in [#{ turn: 1, last_blows: [] }, #{ sandtrout: true }] {
        assert(!can(drawing(#{}, ["shai_hulud", "old_gap"], keys), "guild", nexus("draw")));
    }
    let g = drawing(#{}, ["shai_hulud", "old_gap", "broken_land"], #{});
    g.skip_to("spice_blow", 3);
    assert(!can(g, "guild", nexus("draw")));
});

test("breaking the only alliance allows no draw, but with another left the parted allies may draw", || {
    let g = drawing(#{}, ["shai_hulud", "old_gap"], #{});
    g.act("emperor", break_alliance());
    assert(!can(g, "emperor", nexus("draw")));
    g.act("guild", ally("fremen"));
    g.act("fremen", ally("guild"));
    assert_eq(g.nexus_cards, #{});
    assert(can(g, "emperor", nexus("draw")));
});

test("a card discarded in order to draw is shuffled into an empty deck", || {
    let rest = CARDS.filter(|card| card != "atreides");
    let g = drawing(#{ guild: "atreides" }, ["shai_hulud", "old_gap"], #{ nexus_discards: rest });
    g.act("guild", nexus("draw"));
    assert_eq([g.decks.nexus.len(), g.nexus_discards], [12 - 1, []]);
});

test("an own card may be kept, and one held from before cannot be redrawn", || {
    let g = drawing(#{ fremen: "fremen" }, [], #{ decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["guild"] } });
    g.act("guild", nexus("draw"));
    assert(!can(g, "fremen", nexus("redraw")));
    g.skip_to("charity");
    assert_eq(g.nexus_cards, #{ guild: "guild", fremen: "fremen" });
    assert(!can(g, "guild", nexus("redraw")));
});

test("a card can be played in the turn in which it is drawn, and only once", || {
    let g = drawing(#{}, [], #{ decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["ecaz"] } });
    let question = nexus("ecaz_secret_ally", #{ faction: "emperor" });
    g.act("guild", nexus("draw"));
    assert(!can(g, "fremen", question));
    g.skip_to("charity");
    g.act("guild", question);
    assert_eq([g.seat("guild").has_nexus_card, g.view("fremen").nexus_discards], [false, ["ecaz"]]);
    assert_refused(g, "guild", question, "nexus_card.modes");
});

test("another card does not serve, and a refusal spends nothing", || {
    let g = table(["guild", "emperor"], #{ guild: "choam" }, #{});
    assert_refused(g, "guild", nexus("richese_secret_ally"), "nexus_card.modes");
    assert_eq(g.nexus_cards, #{ guild: "choam" });
});

test("the game waits for the holder of any card, and for nobody who has none", || {
    for cards in [#{ emperor: "guild" }, #{ emperor: "choam" }, #{}] {
        let g = table(["harkonnen", "guild", "emperor"], cards, #{});
        g.declare("harkonnen", send("basin", 1));
        assert_eq(count(g, "harkonnen", "basin"), if cards == #{} { 1 } else { 0 });
    }
});

test("what takes Treachery cards leaves a Nexus card alone", || {
    let g = table(["guild", "moritani"], #{ guild: "choam" }, #{ terror: #{ carthag: ["sabotage"] } });
    g.act("guild", send("carthag", 1));
    g.act("moritani", power("terror.trigger", #{ token: "sabotage" }));
    g.settle();
    assert_eq([g.nexus_cards, g.seat("guild").hand_size], [#{ guild: "choam" }, 0]);
});

test("a Secret Ally is no ally, so three strongholds still win", || {
    let g = table(["emperor", "harkonnen", "atreides"], #{ emperor: "richese" }, #{
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1 } },
    });
    g.act("emperor", nexus("richese_secret_ally"));
    g.act("emperor", send("sietch_tabr", 5));
    g.skip_to("storm");
    assert_eq([g.seat("emperor").ally, g.winners], [(), ["emperor"]]);
});

test("a homebrew faction draws and plays like anyone, and has no card of its own", || {
    let g = worm(["zensunni", "emperor", "atreides"], #{}, #{
        variant: "zensunni", alliances: [["emperor", "atreides"]],
        decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["richese"] },
    });
    g.act("zensunni", nexus("draw"));
    assert_eq(g.decks.nexus.len(), 12 - 1);
    assert_refused(g, "zensunni", nexus("redraw"), "nexus_card.redraw");
    g.skip_to("shipment");
    g.act("zensunni", nexus("richese_secret_ally"));
    assert_eq(g.quote("zensunni", send("red_wall", 5)).cost, 1);
    assert_error(|| table(["zensunni", "guild"], #{ guild: "zensunni" }, #{ variant: "zensunni" }), "zensunni");
});

test("why says what kept the factions from drawing", || {
    let g = drawing(#{}, ["old_gap"], #{});
    g.skip_to("charity");
    assert("no Nexus" in g.why("nexus_card.draw").text);
    let g = drawing(#{}, ["shai_hulud", "old_gap"], #{ alliances: [] });
    g.skip_to("charity");
    assert("no alliance" in g.why("nexus_card.draw").text);
});

test("nobody is awaited for an effect that the seating or the Basic game closes to it", || {
    let g = table(["harkonnen", "guild", "emperor"], #{ guild: "choam" }, #{});
    g.declare("harkonnen", send("basin", 1));
    assert_eq(count(g, "harkonnen", "basin"), 1, "the Guild cannot hold a Betrayal of itself");
    let g = table(["harkonnen", "emperor"], #{ emperor: "choam" }, #{});
    g.declare("harkonnen", send("basin", 1));
    assert_eq(count(g, "harkonnen", "basin"), 1, "nobody can betray a Guild that is not there");
});

test("with nothing passed for it, a holder with no Treachery card is awaited at a moment when it can play", || {
    let together = #{ alliances: [["ecaz", "emperor"]], forces: #{ ecaz: #{ basin: 1 }, emperor: #{ basin: 1 } } };
    let bereaved = #{ phase: "revival", dead_leaders: ["guild_rep"] };
    for it in [
        ["guild", "harkonnen", "secret_ally", #{}, #{ phase: "mentat" }],
        ["guild", "tleilaxu", "secret_ally", #{ leader: "guild_rep" }, bereaved],
        ["guild", "ecaz", "betrayal", #{}, together],
        ["moritani", "moritani", "cunning", #{ token: "robbery", to: "basin" }, #{ phase: "mentat" }],
    ] {
        let cards = #{};
        cards[it[0]] = it[1];
        let g = table(["ecaz", "emperor", "guild", "moritani"], cards, it[4]);
        g.strict = true;
        let action = nexus(it[1] + "_" + it[2], it[3]);
        while !(can(g, it[0], action) && g.prompts.some(|prompt| prompt.seat == it[0])) && g.turn == 2 { g.step(); }
        assert_eq(g.turn, 2, action);
    }
});

test("a faction that replaces a printed one does not take over its card", || {
    let g = table(["desert_fremen", "guild"], #{ guild: "fremen" }, #{ variant: "desert_fremen", phase: "revival" });
    assert_refused(g, "guild", nexus("fremen_betrayal"), "nexus_card.modes");
});

test("why tells of the draw, the seating, a Secret Ally and the hand limit", || {
    let g = drawing(#{}, [], #{ decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["richese"] } });
    g.act("guild", nexus("draw"));
    for id in ["draw_once", "not_treachery"] { assert(g.why("nexus_card." + id).applied, id); }
    g.skip_to("shipment");
    g.act("guild", nexus("richese_secret_ally"));
    for id in ["modes", "no_ally", "play"] { assert(g.why("nexus_card." + id).applied, id); }
    g.act("guild", send("basin", 1));
    assert_eq([g.why("nexus_card.shipments").applied, g.why("nexus_card.worlds").applied], [true, false]);
});
