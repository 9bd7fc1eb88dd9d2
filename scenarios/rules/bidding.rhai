// The auction of Treachery cards: the row, the order of bids, the sale and the hand limit.

const FULL = ["baliset", "kulon", "jubba_cloak", "la_la_la"];

fn table(keys) {
    position(#{
        seats: ["guild", "fremen", "emperor"], modules: [], phase: "bidding",
        spice: #{ guild: 10, fremen: 10, emperor: 10 }, decks: #{ treachery: ["lasgun", "shield", "snooper", "hajr"] },
    } + keys)
}

// The faction whose bid is awaited.
fn bidder(g) {
    while g.prompts[0].kind != "bid" { g.step(); }
    g.prompts[0].seat
}

fn buy(g, faction, spice) {
    g.act(faction, bid(spice));
    g.settle();
}

test("one card is dealt for each faction with room, and the phase ends when they are sold", || {
    let g = table(#{ hands: #{ fremen: global::FULL } });
    buy(g, "guild", 1);
    buy(g, "emperor", 1);
    assert_eq(g.phase, "revival");
    assert_eq(g.decks.treachery.len(), 50 - 4 - 2);
    assert_eq(g.decks.treachery[0], "snooper");
});

test("no card is dealt when every hand is full", || {
    let g = table(#{
        seats: ["guild", "fremen"], spice: #{},
        hands: #{ guild: global::FULL, fremen: ["stunner", "chaumas", "shield", "snooper"] },
    });
    assert(!g.quote("guild", bid(1)).ok);
    g.skip_to("revival");
    assert_eq(g.decks.treachery[0], "lasgun");
});

test("a full hand cannot bid, even with a Karama", || {
    let g = table(#{ hands: #{ guild: ["baliset", "kulon", "jubba_cloak", "karama"] } });
    assert_eq(bidder(g), "fremen");
    assert_refused(g, "guild", bid(1), "bidding.hand_limit");
    assert(!g.quote("guild", play("karama")).ok);
});

test("a hand that fills takes no part in the later auctions", || {
    let g = table(#{ hands: #{ fremen: ["baliset", "kulon", "jubba_cloak"] } });
    buy(g, "fremen", 1);
    assert_eq(bidder(g), "emperor", "the Fremen would have opened");
    assert(!g.quote("fremen", bid(1)).ok);
});

test("Harkonnen has room until it holds 8", || {
    let g = table(#{ seats: ["harkonnen", "guild"], spice: #{}, hands: #{ harkonnen: global::FULL } });
    assert_eq([g.seat("guild").hand_limit, g.seat("harkonnen").hand_limit], [4, 8]);
    assert_eq(bidder(g), "harkonnen");
});

test("the first player opens the first card and the next faction the next, whoever bought", || {
    let g = table(#{ storm: 3 });
    for opener in ["fremen", "emperor", "guild"] {
        assert_eq(bidder(g), opener);
        buy(g, "guild", 1);
    }
    assert_eq(g.seat("guild").hand.len(), 3, "a faction may buy several");
});

test("a bid is at least 1, and more than the top bid", || {
    let g = table(#{});
    assert_refused(g, "guild", bid(0), "bidding.raise");
    g.act("guild", bid(3));
    assert_refused(g, "fremen", bid(3), "bidding.raise");
    g.act("fremen", bid(4));
    assert_eq([g.auction.bidder, g.auction.bid], ["fremen", 4]);
});

test("bids go round in storm order, and a faction that passed may bid when its turn returns", || {
    let g = table(#{});
    assert_eq(bidder(g), "guild");
    g.strict = true;
    assert_refused(g, "fremen", bid(1), "game.not_now");
    g.act("guild", pass());
    g.act("fremen", bid(1));
    g.act("emperor", pass());
    g.act("guild", bid(2));
    g.act("fremen", pass());
    assert_eq(g.seat("guild").hand, [], "the Emperor has not passed since the top bid");
    g.act("emperor", pass());
    assert_eq(g.seat("guild").hand, ["lasgun"]);
});

test("a bid may be all of the bidder's spice, but no more", || {
    let g = table(#{});
    assert_refused(g, "guild", bid(11), "bidding.funds");
    buy(g, "guild", 10);
    assert_eq(g.seat("guild").spice, 0);
});

test("an ally's promise adds to what may be bid", || {
    let g = table(#{ alliances: [["guild", "fremen"]] });
    g.act("fremen", power("alliance.pay", #{ spice: 3 }));
    assert_refused(g, "guild", bid(10 + 3 + 1), "bidding.funds");
    buy(g, "guild", 10 + 3);
    assert_eq(g.spice, #{ guild: 0, fremen: 10 - 3, emperor: 10 + 13 });
});

test("the holder of a Karama may bid beyond its spice", || {
    let g = table(#{ hands: #{ guild: ["karama"] } });
    buy(g, "guild", 25);
    assert_eq(g.seat("guild").hand, ["lasgun"]);
    assert_eq(g.spice, #{ guild: 10, fremen: 10, emperor: 10 });
});

test("only the top bidder pays, and it pays the Emperor", || {
    let g = table(#{});
    g.act("guild", bid(2));
    buy(g, "fremen", 5);
    assert_eq(g.spice, #{ guild: 10, fremen: 10 - 5, emperor: 10 + 5 });
    assert_eq(g.hands, #{ guild: [], fremen: ["lasgun"], emperor: [] });
});

test("with no Emperor at the table, the bank is paid", || {
    let g = table(#{ seats: ["guild", "fremen"], spice: #{} });
    buy(g, "guild", 4);
    assert_eq(g.spice, #{ guild: 5 - 4, fremen: 3 });
});

test("if nobody bids, the rest of the row goes back on the deck in order and the phase ends", || {
    let g = table(#{});
    buy(g, "guild", 1);
    for faction in ["fremen", "emperor", "guild"] { g.act(faction, pass()); }
    assert_eq(g.phase, "revival");
    assert_eq(g.decks.treachery.extract(0, 3), ["shield", "snooper", "hajr"]);
});
