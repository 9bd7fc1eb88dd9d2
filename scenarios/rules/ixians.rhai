// The Ixians' hold on the Treachery deck, and how their Cyborgs move, collect and revive.

fn table(keys) {
    position(#{ seats: ["ixians", "guild"], modules: [], hands: #{ guild: ["karama"] } } + keys)
}

fn bidding(keys) {
    table(#{ phase: "bidding", decks: #{ treachery: ["lasgun", "shield", "snooper", "hajr", "ghola"] } } + keys)
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn put_back(card, choice) { power("ixians.bidding", #{ card: card, choice: choice }) }

fn technology(card) { power("ixians.technology", #{ card: card }) }

fn buy(g, faction) {
    g.act(faction, bid(1));
    g.settle();
}

fn sorted(cards) {
    cards.sort();
    cards
}

fn count(g, place) {
    let forces = g.forces("ixians", place);
    #{ normal: forces.normal, elite: forces.elite }
}

// From the Polar Sink these are 1, 2, 3 and 4 territories away.
fn march(distance, forces) {
    let to = ["false_wall_east:7", "the_minor_erg:7", "pasty_mesa:7", "red_chasm"][distance - 1];
    move(#{ from: "polar_sink", to: to, forces: forces })
}

test("the Ixians start with 6 forces in the mobile stronghold, 14 in reserve, 10 spice and 1 free revival", || {
    let g = new_game(#{ seats: ["ixians", "guild"], modules: [] });
    g.skip_to("storm");
    assert_eq(count(g, "hidden_mobile_stronghold"), #{ normal: 3, elite: 3 });
    assert_eq(count(g, "reserves"), #{ normal: 10, elite: 4 });
    let seat = g.seat("ixians");
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit], [10, 1, 4]);
});

test("they keep one of the starting cards; the rest are dealt, and Harkonnen's second comes from the deck", || {
    let g = new_game(#{ seats: ["ixians", "guild", "harkonnen"], modules: [] });
    while g.prompts[0].rule != "ixians.starting_card" { g.step(); }
    let drawn = g.seat("ixians").shown;
    let next = g.decks.treachery[0];
    assert_eq(drawn.len(), 3);
    assert_eq(g.view("guild").seat("ixians").shown, ());
    assert_refused(g, "ixians", power("ixians.starting_card", #{ card: next }), "ixians.starting_card");

    g.act("ixians", power("ixians.starting_card", #{ card: drawn[2] }));
    assert_eq(g.hands.ixians, [drawn[2]]);
    assert_eq(sorted(g.hands.guild + g.hands.harkonnen), sorted([drawn[0], drawn[1], next]));
    assert(g.hands.guild[0] in drawn);
});

test("one extra card is drawn for the row, and the Ixians put one back on top of the deck or under it", || {
    let g = bidding(#{});
    assert_refused(g, "ixians", put_back("hajr", "top"), "ixians.bidding", "only 2 + 1 cards are drawn");
    let under = g.fork();
    g.act("ixians", put_back("lasgun", "top"));
    assert_eq(g.decks.treachery.extract(0, 2), ["lasgun", "hajr"]);

    under.act("ixians", put_back("lasgun", "bottom"));
    assert_eq([under.decks.treachery[0], under.decks.treachery[-1]], ["hajr", "lasgun"]);
    buy(under, "ixians");
    buy(under, "ixians");
    assert_eq(sorted(under.hands.ixians), ["shield", "snooper"]);
});

test("only the Ixians see those cards, and the row is shuffled so that they do not know its order", || {
    let first = #{};
    for seed in 0..4 {
        let g = bidding(#{ seed: seed });
        while g.prompts[0].rule != "ixians.bidding" || g.prompts[0].optional { g.step(); }
        assert_eq(sorted(g.view("ixians").seat("ixians").shown), ["lasgun", "shield", "snooper"]);
        g.act("ixians", put_back("lasgun", "bottom"));
        assert(!g.view("guild").to_json().contains("lasgun"));
        assert_eq(g.view("ixians").auction.card, ());
        first[g.auction.card] = true;
    }
    assert_eq(first.keys(), ["shield", "snooper"]);
});

test("they do so with a full hand too", || {
    let g = bidding(#{ hands: #{ ixians: ["baliset", "kulon", "la_la_la", "jubba_cloak"] } });
    assert_refused(g, "ixians", put_back("snooper", "top"), "ixians.bidding", "only 1 + 1 cards are drawn");
    g.act("ixians", put_back("lasgun", "top"));
    buy(g, "guild");
    assert_eq(g.hands.guild, ["shield"]);
});

test("after a Karama the usual number is drawn, and the Ixians see none", || {
    let g = bidding(#{});
    g.act("guild", karama("ixians.bidding"));
    assert_eq(g.decks.treachery[0], "snooper");
    assert(!g.view("ixians").to_json().contains("lasgun"));
    assert(!g.quote("ixians", put_back("lasgun", "top")).ok);
});

// The row is a Shield and a Snooper, in either order.
fn row(keys) {
    let g = bidding(#{ mode: "advanced", hands: #{ ixians: ["baliset", "kulon"], guild: ["karama"] } } + keys);
    g.act("ixians", put_back("lasgun", "bottom"));
    g
}

test("Technology swaps a hand card for the card coming up, in secret, once in a phase", || {
    let g = row(#{});
    assert_eq(g.view("ixians").auction?.card, (), "they commit blind");
    assert(!g.quote("ixians", technology("stunner")).ok);
    g.act("ixians", technology("baliset"));
    let taken = g.hands.ixians.filter(|card| card != "kulon")[0];
    assert(taken in ["shield", "snooper"]);
    for card in ["baliset", taken] { assert(!g.view("guild").to_json().contains(`"${card}"`)); }

    buy(g, "guild");
    assert("baliset" in g.hands.guild);
    assert(!g.quote("ixians", technology("kulon")).ok);
});

test("it may wait for a later card, but not come after a bid", || {
    let g = row(#{});
    g.act("ixians", bid(1));
    g.strict = true;
    assert_refused(g, "ixians", technology("baliset"), "game.not_now");
    g.strict = false;
    g.settle();
    g.act("ixians", technology("baliset"));
    assert_eq([g.auction.number, g.auction.card], [2, "baliset"]);
});

test("Atreides looks only after the swap", || {
    let g = row(#{ seats: ["ixians", "atreides"], hands: #{ ixians: ["baliset"] } });
    assert_eq(g.view("atreides").auction?.card, ());
    g.act("ixians", technology("baliset"));
    g.act("ixians", pass());
    assert_eq(g.view("atreides").auction.card, "baliset");
});

test("the Basic game has no Technology", || {
    assert_refused(row(#{ mode: "basic" }), "ixians", technology("baliset"), "game.advanced");
});

test("Technology swaps no Black Market or cache card", || {
    let g = bidding(#{
        seats: ["ixians", "richese"], mode: "advanced", hands: #{ ixians: ["kulon"], richese: ["stunner"] },
    });
    g.act("richese", power("richese.black_market", #{ card: "stunner", choice: "silent" }));
    assert(!g.quote("ixians", technology("kulon")).ok);
    g.settle();
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "silent" }));
    assert(!g.quote("ixians", technology("kulon")).ok);
});

test("a Karama stops the swap, and Technology is spent for the phase", || {
    let g = row(#{});
    g.declare("ixians", technology("baliset"));
    g.act("guild", karama("ixians.technology"));
    assert_eq(g.hands.ixians, ["baliset", "kulon"]);
    buy(g, "guild");
    assert(!g.quote("ixians", technology("baliset")).ok);
});

// The row is three Shields, and a Hajr tops the deck.
fn allied(ally, keys) {
    let g = table(#{
        seats: ["ixians", "guild", ally], alliances: [["ixians", ally]], phase: "bidding",
        decks: #{ treachery: ["lasgun", "shield", "shield", "shield", "hajr", "ghola"] },
    } + keys);
    g.act("ixians", put_back("lasgun", "bottom"));
    g
}

test("the ally may discard the card that it has just bought, and draw the top of the deck", || {
    let g = allied("emperor", #{});
    g.act("emperor", bid(2));
    g.act("emperor", power("ixians.alliance"));
    assert_eq([g.hands.emperor, g.discards, g.spice.emperor], [["hajr"], ["shield"], 10 - 2]);
});

test("neither the Ixians themselves nor a third faction may", || {
    for buyer in ["ixians", "guild"] {
        let g = allied("emperor", #{});
        g.act(buyer, bid(1));
        assert(!g.quote(buyer, power("ixians.alliance")).ok);
    }
});

test("an allied Harkonnen may replace the card that it bought, but not its bonus card", || {
    let g = allied("harkonnen", #{});
    g.act("harkonnen", bid(1));
    g.act("harkonnen", power("ixians.alliance"));
    assert(!g.quote("harkonnen", power("ixians.alliance")).ok);
    g.settle();
    assert_eq([sorted(g.hands.harkonnen), g.discards], [["ghola", "hajr"], ["shield"]]);
});

test("the ally may replace a Black Market card, but not a cache card", || {
    let g = bidding(#{
        seats: ["guild", "ixians", "richese"], alliances: [["ixians", "guild"]], mode: "advanced",
        hands: #{ richese: ["kulon"] },
    });
    g.act("richese", power("richese.black_market", #{ card: "kulon", choice: "normal" }));
    g.act("guild", bid(1));
    g.act("guild", power("ixians.alliance"));
    assert_eq(g.hands.guild, ["lasgun"]);

    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "distrans", choice: "once_around" }));
    g.act("guild", bid(1));
    assert(!g.quote("guild", power("ixians.alliance")).ok);
    g.settle();
    assert("distrans" in g.hands.guild);
});

test("after a Karama the ally keeps what it bought", || {
    let g = allied("emperor", #{});
    g.act("emperor", bid(2));
    g.declare("emperor", power("ixians.alliance"));
    g.act("guild", karama("ixians.alliance"));
    assert(!g.quote("emperor", power("ixians.alliance")).ok);
    assert_eq([g.hands.emperor, g.decks.treachery[0]], [["shield"], "hajr"]);
});

let mixed = #{ normal: 3, elite: 1 };

test("a group with a Cyborg moves 2 territories, and Suboids alone move 1", || {
    let g = table(#{ forces: #{ ixians: #{ polar_sink: mixed } } });
    assert(g.quote("ixians", march(1, 3)).ok);
    assert_refused(g, "ixians", march(2, 3), "movement.range");
    assert_refused(g, "ixians", march(3, mixed), "movement.range");
    g.act("ixians", march(2, mixed));
    assert_eq(count(g, "the_minor_erg"), mixed);
});

test("a Karama cuts that move to 1", || {
    let g = table(#{ forces: #{ ixians: #{ polar_sink: mixed } } });
    g.declare("ixians", march(2, mixed));
    g.act("guild", karama("ixians.cyborg_movement"));
    assert_refused(g, "ixians", march(2, mixed), "movement.range");
    g.act("ixians", march(1, mixed));
    assert_eq(count(g, "false_wall_east"), mixed);
});

test("ornithopters give 3, with a Cyborg or without, and leave a Karama nothing to stop", || {
    let g = table(#{ forces: #{ ixians: #{ polar_sink: mixed, arrakeen: 1 } } });
    assert(g.quote("ixians", march(3, 3)).ok);
    assert_refused(g, "ixians", march(4, mixed), "movement.range");
    g.declare("ixians", march(3, mixed));
    assert(!g.quote("guild", karama("ixians.cyborg_movement")).ok);
    g.settle();
    assert_eq(count(g, "pasty_mesa"), mixed);
});

fn collecting(forces) {
    table(#{ phase: "collection", forces: #{ ixians: forces }, board_spice: #{ red_chasm: 20 } })
}

test("a Cyborg collects 3 and a Suboid 2, and no Karama stops that", || {
    let g = collecting(#{ red_chasm: mixed });
    assert_refused(g, "guild", karama("ixians.cyborg_collection"), "karama.immune");
    g.skip_to("mentat");
    assert_eq(g.spice.ixians, 10 + 3 + 3 * 2);
});

test("with a city both collect 3", || {
    let g = collecting(#{ red_chasm: mixed, carthag: 1 });
    g.skip_to("mentat");
    assert_eq(g.spice.ixians, 10 + 4 * 3);
});

test("a Cyborg ships at the price of one force", || {
    assert_eq(table(#{}).quote("ixians", ship(#{ to: "carthag", forces: #{ normal: 1, elite: 2 } })).cost, 3);
});

let fallen = #{ phase: "revival", mode: "advanced", forces: #{ ixians: #{ tanks: #{ normal: 4, elite: 4 } } } };

test("the free revival is of either kind; then a Cyborg costs 3 and a Suboid 2", || {
    let g = table(fallen);
    assert_eq(g.quote("ixians", revive(#{ forces: #{ elite: 1 } })).cost, 0);
    g.act("ixians", revive(#{ forces: 1 }));
    g.act("ixians", revive(#{ forces: #{ normal: 1, elite: 1 } }));
    assert_eq(g.spice.ixians, 10 - 2 - 3);
});

test("3 Cyborgs may return in one turn, each as one force toward the limit", || {
    let g = table(fallen);
    assert_refused(g, "ixians", revive(#{ forces: #{ elite: 4 } }), "revival.limit");
    g.act("ixians", revive(#{ forces: #{ elite: 3 } }));
    assert_eq([g.spice.ixians, count(g, "tanks").elite], [10 - 2 * 3, 4 - 3]);
});
