// Richese's cache, its auctions and the Black Market, and a Karama against those that can be stopped.

const CACHE = [
    "distrans", "juice_of_sapho", "karama", "mirror_weapon", "nullentropy_box", "ornithopter", "portable_snooper",
    "residual_poison", "semuta_drug", "stone_burner",
];
const THREE_CARDS = ["baliset", "kulon", "la_la_la"];
const FULL_HAND = ["baliset", "kulon", "la_la_la", "jubba_cloak"];

fn table(keys) {
    position(#{ seats: ["richese", "guild", "emperor"], modules: [], phase: "bidding" } + keys)
}

fn cache_lot(choice) { power("richese.cache_auction", #{ card: "stone_burner", choice: choice }) }

// Stone Burner is up, ahead of the row.
fn auction(choice, keys) {
    let g = table(keys);
    g.act("richese", choose("first"));
    g.act("richese", cache_lot(choice));
    g
}

fn market(keys) { table(#{ mode: "advanced", hands: #{ richese: ["shield"] } } + keys) }

fn market_lot(choice) { power("richese.black_market", #{ card: "shield", choice: choice }) }

// The Shield is up, face down.
fn black_market(choice, keys) {
    let g = market(keys);
    g.act("richese", market_lot(choice));
    g
}

fn buy(g, seat, spice) {
    g.act(seat, bid(spice));
    g.settle();
}

fn sealed_bids(g, bids) {
    for seat in bids.keys() { g.act(seat, bid(bids[seat])); }
}

// Has the cache card wait, and gives the length of the row that is then dealt.
fn row_before_cache(g) {
    g.act("richese", choose("last"));
    row(g)
}

fn row(g) {
    while g.auction == () { g.step(); }
    g.auction.cards_waiting + 1
}

fn awaited(g) { g.prompts.map(|prompt| prompt.seat) }

fn knows(g, seat, name) {
    let log = g.view(seat).log;
    log.some(|event| event.text.contains(name))
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("Richese starts with 20 in reserve, 5 spice, 2 free revivals and a hand limit of 4", || {
    let g = new_game(#{ seats: ["richese", "guild"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.forces.richese, #{ reserves: 20, tanks: 0 });
    let seat = g.seat("richese");
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit, seat.hand.len()], [5, 2, 4, 1]);
    assert_eq(g.cache.len(), 10);
});

test("the ten cache cards are outside the hand and the deck", || {
    let g = table(#{});
    let cache = g.cache;
    cache.sort();
    assert_eq(cache, CACHE);
    assert_eq(g.hands.richese, []);
    assert_eq(g.decks.treachery.len(), 33 + 14 + 3);
});

test("a cache card that is used goes to the ordinary discards", || {
    let g = table(#{ phase: "shipment", hands: #{ guild: ["distrans", "baliset"] } });
    g.act("guild", play("distrans", #{ card: "baliset", faction: "emperor" }));
    assert_eq(g.discards, ["distrans"]);
    assert("distrans" !in g.cache);
});

test("a cache card that goes first is sold before the row, which is one card short", || {
    let g = auction("once_around", #{});
    assert_eq(g.events("bidding.deal"), []);
    buy(g, "guild", 1);
    assert_eq([g.hands.guild, g.cache.len()], [["stone_burner"], 10 - 1]);
    assert_eq(row(g), 3 - 1);
});

test("the row is counted before the cache card fills a hand", || {
    let g = auction("once_around", #{ hands: #{ guild: THREE_CARDS } });
    buy(g, "guild", 1);
    assert_eq(row(g), 3 - 1);
});

test("the Ixians draw for the row only after a cache card that goes first", || {
    let g = auction("once_around", #{ seats: ["richese", "guild", "ixians"] });
    assert_eq(g.seat("ixians").shown, []);
    buy(g, "guild", 1);
    while g.prompts[0].rule != "ixians.bidding" { g.step(); }
    assert_eq(g.seat("ixians").shown.len(), 3 - 1 + 1);
});

test("a full hand shortens the row further", || {
    assert_eq(row_before_cache(table(#{ hands: #{ guild: FULL_HAND } })), 3 - 1 - 1);
});

test("a cache card that goes last is picked only then, and is sold though nobody bid on the row", || {
    let g = table(#{});
    assert_eq(row_before_cache(g), 3 - 1);
    assert(!knows(g, "guild", "Stone Burner"));
    g.act("richese", cache_lot("once_around"));
    assert_eq(g.view("guild").auction.card, "stone_burner");
    assert_order(g.log, ["bidding.deal", "bidding.all_pass", "richese.cache_auction"]);
    buy(g, "guild", 1);
    assert_eq(g.hands.guild, ["stone_burner"]);
});

test("Richese must auction a card of the cache, Once Around or Silent, even with a full hand", || {
    let g = table(#{ hands: #{ richese: FULL_HAND } });
    assert(!g.quote("richese", pass()).ok);
    g.act("richese", choose("first"));
    assert_refused(g, "richese", pass(), "richese.cache_auction");
    assert_refused(g, "richese", cache_lot("normal"), "richese.cache_auction");
    let from_hand = power("richese.cache_auction", #{ card: "baliset", choice: "silent" });
    assert_refused(g, "richese", from_hand, "richese.cache_auction");
    assert(g.quote("richese", cache_lot("silent")).ok);
});

test("a Karama as Bidding starts stops the cache auction for that turn, and the row is whole again", || {
    let g = table(#{ hands: #{ guild: ["karama"] } });
    g.act("guild", karama("richese.cache_auction"));
    assert_eq(row(g), 3);
    g.skip_to("revival");
    assert_eq(g.cache.len(), 10);
    g.skip_to("bidding");
    assert(g.quote("richese", choose("first")).ok);
});

test("once the cache card is shown it is too late for a Karama", || {
    let g = table(#{ hands: #{ guild: ["karama"] } });
    g.act("richese", choose("first"));
    g.declare("richese", cache_lot("once_around"));
    assert(!g.quote("guild", karama("richese.cache_auction")).ok);
});

test("with the cache empty the row is whole", || {
    // A position takes the deck's two Karamas before the cache's.
    let g = table(#{ removed_cards: CACHE + ["karama", "karama"] });
    assert_eq([row(g), g.events("richese.cache_auction")], [3, []]);
});

test("Once Around, each raises or passes once, Richese last, and the high bid wins", || {
    let g = auction("once_around", #{});
    assert_eq(awaited(g), ["guild"]);
    g.act("guild", bid(2));
    assert_eq(awaited(g), ["emperor"]);
    assert(!g.quote("emperor", bid(2)).ok);
    g.act("emperor", bid(3));
    assert_eq(awaited(g), ["richese"]);
    g.act("richese", pass());
    assert_eq(g.hands.emperor, ["stone_burner"], "the Guild has no second turn");
    assert_eq(g.spice, #{ richese: 5 + 3, guild: 5, emperor: 10 - 3 });
});

test("Once Around starts beside Richese, in the direction that it picks, and skips a full hand", || {
    let seats = ["guild", "richese", "emperor", "fremen"];
    for trial in [
        ["once_around", #{}, ["emperor", "fremen", "guild", "richese"]],
        ["once_around_clockwise", #{}, ["guild", "fremen", "emperor", "richese"]],
        ["once_around", #{ fremen: FULL_HAND }, ["emperor", "guild", "richese"]],
    ] {
        let g = auction(trial[0], #{ seats: seats, hands: trial[1] });
        for seat in trial[2] {
            assert_eq(awaited(g), [seat]);
            g.act(seat, pass());
        }
    }
});

test("Silent bids are secret until all are in, and only the highest is paid", || {
    let g = auction("silent", #{});
    assert_eq(awaited(g), ["richese", "guild", "emperor"]);
    let other = g.fork();
    g.act("guild", bid(4));
    other.act("guild", bid(0));
    assert_eq(g.view("emperor").to_json(), other.view("emperor").to_json());
    assert(!g.quote("guild", bid(5)).ok, "one bid each");
    sealed_bids(g, #{ emperor: 3, richese: 0 });
    assert_eq(g.hands.guild, ["stone_burner"]);
    assert_eq(g.spice, #{ richese: 5 + 4, guild: 5 - 4, emperor: 10 });
});

test("a Silent tie goes to the earlier in storm order", || {
    // The Guild sits at sector 5 and the Emperor at 8.
    for trial in [[1, "guild"], [6, "emperor"]] {
        let g = auction("silent", #{ storm: trial[0] });
        sealed_bids(g, #{ guild: 2, emperor: 2, richese: 2 - 1 });
        assert_eq(g.seat(trial[1]).hand, ["stone_burner"]);
    }
});

test("a full hand makes no Silent bid", || {
    assert_eq(awaited(auction("silent", #{ hands: #{ guild: FULL_HAND } })), ["richese", "emperor"]);
});

test("with no bid above 0, Richese takes the card free or removes it from the game", || {
    let g = auction("silent", #{});
    sealed_bids(g, #{ guild: 0, emperor: 0, richese: 0 });
    let other = g.fork();
    g.act("richese", choose("keep"));
    assert_eq([g.hands.richese, g.spice.richese], [["stone_burner"], 5]);
    other.act("richese", choose("remove"));
    assert_eq([other.hands.richese, other.removed_cards, other.discards], [[], ["stone_burner"], []]);
    assert_eq([g.cache.len(), other.cache.len()], [9, 9]);
});

test("with a full hand Richese cannot take the unsold card", || {
    let g = auction("once_around", #{ hands: #{ richese: FULL_HAND } });
    g.act("guild", pass());
    g.act("emperor", pass());
    assert(!g.quote("richese", choose("keep")).ok);
    g.skip_to("revival");
    assert_eq(g.removed_cards, ["stone_burner"]);
});

test("Richese pays the Emperor for its own card, or the bank without one", || {
    let g = auction("once_around", #{});
    buy(g, "richese", 2);
    assert_eq(g.spice, #{ richese: 5 - 2, guild: 5, emperor: 10 + 2 });
    let g = auction("once_around", #{ seats: ["richese", "guild"] });
    buy(g, "richese", 2);
    assert_eq(g.spice, #{ richese: 5 - 2, guild: 5 });
});

test("an ally may fund a bid, and its share goes to Richese too", || {
    let g = auction("once_around", #{ alliances: [["guild", "emperor"]] });
    assert_refused(g, "guild", bid(8), "bidding.funds");
    g.act("emperor", power("alliance.pay", #{ spice: 3 }));
    buy(g, "guild", 8);
    assert_eq(g.spice, #{ richese: 5 + 8, guild: 5 - 5, emperor: 10 - 3 });
});

test("what Richese puts toward its ally's bid goes to the Emperor", || {
    let g = auction("once_around", #{ alliances: [["guild", "richese"]] });
    g.act("richese", power("alliance.pay", #{ spice: 3 }));
    buy(g, "guild", 8);
    assert_eq(g.spice, #{ richese: 5 - 3 + 5, guild: 5 - 5, emperor: 10 + 3 });
});

test("Harkonnen draws its bonus card on cache and Black Market purchases", || {
    let keys = #{ seats: ["richese", "harkonnen"], decks: #{ treachery: ["lasgun"] } };
    for g in [auction("once_around", keys), black_market("once_around", keys)] {
        buy(g, "harkonnen", 1);
        assert_eq(g.hands.harkonnen.len(), 1 + 1);
        assert("lasgun" in g.hands.harkonnen);
    }
});

test("a Karama can neither buy nor pay for a cache or Black Market card", || {
    let keys = #{ hands: #{ guild: ["karama"], richese: ["shield"] } };
    for g in [auction("once_around", keys), black_market("normal", keys)] {
        assert_refused(g, "guild", play("karama"), "karama.buy");
        assert_refused(g, "guild", bid(5 + 1), "bidding.funds");
    }
});

test("the Black Market comes first, pays Richese, and takes one more card off the row", || {
    let g = black_market("once_around", #{});
    buy(g, "guild", 2);
    assert_eq([g.hands.richese, g.hands.guild], [[], ["shield"]]);
    assert_eq(g.spice, #{ richese: 5 + 2, guild: 5 - 2, emperor: 10 });
    assert_eq(row_before_cache(g), 3 - 1 - 1);
});

test("the bidders are counted after the Black Market, and the row is never below 0", || {
    let hands = #{ richese: ["shield"], guild: THREE_CARDS };
    let g = black_market("once_around", #{ seats: ["richese", "guild"], hands: hands });
    buy(g, "guild", 1);
    g.act("richese", choose("last"));
    g.act("richese", cache_lot("once_around"));
    assert_eq(g.events("bidding.opener"), [], "1 bidder, less 2");
    assert_eq(awaited(g), ["richese"]);
});

test("with no bid Richese keeps its Black Market card, and the row is no shorter for it", || {
    let g = black_market("normal", #{});
    g.settle();
    assert_eq(g.hands.richese, ["shield"]);
    assert(!g.quote("richese", market_lot("silent")).ok, "one card a turn");
    assert_eq(row_before_cache(g), 3 - 1);
});

test("the Black Market card is face down, Richese may lie about it, and Atreides may look", || {
    let g = market(#{ seats: ["richese", "guild", "atreides"] });
    g.act("richese", power("richese.black_market", #{ card: "shield", choice: "normal", text: "It is the Lasgun" }));
    assert(knows(g, "guild", "It is the Lasgun"));
    assert(!knows(g, "guild", "Shield"));
    assert_eq([g.view("guild").auction.card, g.view("atreides").auction.card], [(), "shield"]);
});

test("Richese does not bid on its Black Market card", || {
    let g = black_market("silent", #{});
    assert_eq(awaited(g), ["guild", "emperor"]);
    sealed_bids(g, #{ guild: 1, emperor: 2 });
    assert_eq([g.hands.emperor, g.spice.richese], [["shield"], 5 + 2]);
});

test("after normal bidding on the Black Market the opener rotates on into the row; otherwise not", || {
    for trial in [["normal", "emperor"], ["once_around", "guild"]] {
        let g = black_market(trial[0], #{ seats: ["guild", "emperor", "richese"] });
        buy(g, "guild", 1);
        row_before_cache(g);
        assert_eq(awaited(g), [trial[1]]);
    }
});

test("normal bidding on the Black Market goes round and round", || {
    let g = black_market("normal", #{});
    g.act("guild", bid(1));
    g.act("emperor", bid(2));
    buy(g, "guild", 3);
    assert_eq([g.hands.guild, g.spice.richese], [["shield"], 5 + 3]);
});

test("the Black Market is for the Advanced game, and for a card in hand", || {
    assert(!market(#{ mode: "basic" }).quote("richese", market_lot("normal")).ok);
    let from_cache = power("richese.black_market", #{ card: "stone_burner", choice: "normal" });
    assert_refused(market(#{}), "richese", from_cache, "richese.black_market");
});

test("a Karama closes the Black Market for the turn, and the cache auction goes on", || {
    let g = market(#{ hands: #{ richese: ["shield"], guild: ["karama"] } });
    g.declare("richese", market_lot("normal"));
    g.act("guild", karama("richese.black_market"));
    assert(!knows(g, "guild", "Shield"));
    assert(!g.quote("richese", market_lot("silent")).ok);
    assert_eq(g.hands.richese, ["shield"]);
    assert_eq(row_before_cache(g), 3 - 1);
});

fn allied(hands) {
    table(#{ phase: "collection", alliances: [["richese", "guild"]], hands: hands })
}

fn gift(card) { power("richese.alliance_gift", #{ card: card }) }

test("Richese may give its ally a Richese card from its hand, unseen by others", || {
    let g = allied(#{ richese: ["stone_burner", "shield"] });
    assert_refused(g, "richese", gift("shield"), "richese.alliance_gift");
    assert_refused(g, "richese", gift("mirror_weapon"), "richese.alliance_gift", "that one is in the cache");
    g.act("richese", gift("stone_burner"));
    assert_eq([g.hands.richese, g.hands.guild], [["shield"], ["stone_burner"]]);
    assert(knows(g, "guild", "Stone Burner") && !knows(g, "emperor", "Stone Burner"));
});

test("the gift needs an ally with hand room", || {
    assert(!allied(#{ richese: ["stone_burner"], guild: FULL_HAND }).quote("richese", gift("stone_burner")).ok);
    assert(!table(#{ hands: #{ richese: ["stone_burner"] } }).quote("richese", gift("stone_burner")).ok);
});

test("a Karama keeps the gift in Richese's hand", || {
    let g = allied(#{ richese: ["stone_burner"], emperor: ["karama"] });
    g.declare("richese", gift("stone_burner"));
    g.act("emperor", karama("richese.alliance_gift"));
    assert_eq([g.hands.richese, g.hands.guild], [["stone_burner"], []]);
    assert(!knows(g, "emperor", "Stone Burner"));
});

test("Richese in Tuek's Sietch spoils the Fremen special victory", || {
    for trial in [[#{ tueks_sietch: 1 }, "guild"], [#{ carthag: 1 }, "fremen"]] {
        let seats = ["richese", "guild", "fremen"];
        let g = table(#{ seats: seats, turn: 10, phase: "mentat", forces: #{ richese: trial[0] } });
        g.skip_to("storm");
        assert_eq(g.winners, [trial[1]]);
    }
});

fn with_karama(keys) {
    table(#{ mode: "advanced", phase: "shipment", hands: #{ richese: ["karama"] } } + keys)
}

fn take(card) { power("richese.special_karama", #{ card: card }) }

test("the special Karama secretly buys a cache card for 3 spice, paid to the Emperor", || {
    let g = with_karama(#{});
    assert_refused(g, "richese", take("lasgun"), "richese.special_karama");
    g.act("richese", take("mirror_weapon"));
    assert_eq([g.hands.richese, g.discards, g.cache.len()], [["mirror_weapon"], ["karama"], 10 - 1]);
    assert_eq(g.spice, #{ richese: 5 - 3, guild: 5, emperor: 10 + 3 });
    assert(!knows(g, "emperor", "Mirror Weapon"));
    assert(!g.view("emperor").to_json().contains("mirror_weapon"));
});

test("without an Emperor the bank is paid, and the spent Karama makes room in a full hand", || {
    let g = with_karama(#{ seats: ["richese", "guild"], hands: #{ richese: THREE_CARDS + ["karama"] } });
    g.act("richese", take("mirror_weapon"));
    assert_eq([g.hands.richese.len(), g.spice], [4, #{ richese: 5 - 3, guild: 5 }]);
});

test("the special Karama needs the Advanced game, a Karama card and 3 spice", || {
    for keys in [#{ mode: "basic" }, #{ hands: #{} }, #{ spice: #{ richese: 2 } }] {
        assert(!with_karama(keys).quote("richese", take("mirror_weapon")).ok);
    }
    assert(with_karama(#{ spice: #{ richese: 3 } }).quote("richese", take("mirror_weapon")).ok);
});

test("the special Karama works once a game, and no Karama stops it", || {
    let g = with_karama(#{ spice: #{ richese: 6 }, hands: #{ richese: ["karama"], guild: ["karama"] } });
    g.declare("richese", take("karama"));
    assert_refused(g, "guild", karama("richese.special_karama"), "karama.immune");
    assert_eq(g.hands.richese, ["karama"]);
    assert_refused(g, "richese", take("mirror_weapon"), "expansions.special_karama");
});

test("with every hand full there is no cache auction, and the cache keeps its cards", || {
    let g = position(#{
        seats: ["richese", "guild"], modules: [], phase: "bidding",
        hands: #{
            richese: ["shield", "shield", "kulon", "baliset"], guild: ["snooper", "snooper", "stunner", "lasgun"],
        },
    });
    g.skip_to("revival");
    assert_eq(g.cache.len(), 10);
});
