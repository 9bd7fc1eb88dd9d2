// Nexus cards in Bidding: who pays for a card, who is paid, and swapping it.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn sorted(list) {
    list.sort();
    list
}

// The seat bids, and the auction stops just after the last pass, before anyone pays.
fn win(g, seat, offer) {
    g.declare(seat, offer);
    while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
}

fn bidding(seats, cards, keys) {
    let deck = #{ treachery: ["baliset", "kulon", "lasgun", "hajr", "snooper"] };
    table(seats, cards, #{ phase: "bidding", decks: deck } + keys)
}

fn cache(cards, choice, keys) {
    let g = bidding(["richese", "guild", "harkonnen"], cards, keys);
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "stone_burner", choice: choice }));
    g
}

fn market(cards) {
    let g = bidding(["richese", "guild", "harkonnen"], cards, #{ mode: "advanced", hands: #{ richese: ["shield"] } });
    g.act("richese", power("richese.black_market", #{ card: "shield", choice: "once_around" }));
    win(g, "guild", bid(3));
    g
}

test("the Emperor is betrayed only when its ally has won", || {
    for buyer in ["emperor", "fremen", "atreides"] {
        let g = bidding(["atreides", "emperor", "guild", "fremen"], #{ guild: "emperor" }, #{
            alliances: [["atreides", "emperor"]],
        });
        win(g, buyer, bid(2));
        assert_eq(can(g, "guild", nexus("emperor_betrayal")), buyer == "atreides");
    }
});

test("the Betrayal covers one card, and for a cache card the Emperor pays Richese", || {
    let g = cache(#{ harkonnen: "emperor" }, "once_around", #{
        seats: ["richese", "guild", "emperor", "harkonnen"], alliances: [["guild", "emperor"]],
    });
    win(g, "guild", bid(4));
    g.act("harkonnen", nexus("emperor_betrayal"));
    assert_eq([g.spice.emperor, g.spice.guild, g.spice.richese], [10 - 4, 5, 5 + 4]);
    win(g, "guild", bid(2));
    g.settle();
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 4 + 2, 5 - 2]);
});

test("a card paid for with a Karama leaves nothing to betray", || {
    let g = bidding(["atreides", "emperor", "guild"], #{ guild: "emperor" }, #{
        alliances: [["atreides", "emperor"]], hands: #{ atreides: ["karama"] },
    });
    win(g, "atreides", bid(4));
    g.declare("atreides", play("karama"));
    assert(!can(g, "guild", nexus("emperor_betrayal")));
});

test("the Emperor's Secret Ally must be the buyer, and have the spice that it bid", || {
    for use_of in [["guild", 5, true], ["guild", 5 + 1, false], ["atreides", 1, false]] {
        let g = bidding(["guild", "atreides"], #{ guild: "emperor" }, #{ hands: #{ guild: ["karama"] } });
        win(g, use_of[0], bid(use_of[1]));
        assert_eq(can(g, "guild", nexus("emperor_secret_ally")), use_of[2]);
    }
});

test("it pays for one card only", || {
    let g = bidding(["guild", "atreides"], #{ guild: "emperor" }, #{});
    win(g, "guild", bid(5));
    g.act("guild", nexus("emperor_secret_ally"));
    win(g, "guild", bid(2));
    g.settle();
    assert_eq([g.spice.guild, g.hands.guild.len()], [5 - 2, 2]);
});

test("neither it nor the Ixian Secret Ally works on a cache card, and only the Ixian on the Black Market", || {
    for card in ["emperor", "ixians"] {
        let g = cache(#{ guild: card }, "once_around", #{});
        win(g, "guild", bid(3));
        assert(!can(g, "guild", nexus(card + "_secret_ally")));
        assert_eq(can(market(#{ guild: card }), "guild", nexus(card + "_secret_ally")), card == "ixians");
    }
});

test("the Ixian Secret Ally swaps its own purchase, and not Harkonnen's bonus card", || {
    let g = bidding(["harkonnen", "guild"], #{ harkonnen: "ixians" }, #{});
    let outbid = g.fork();
    win(outbid, "guild", bid(1));
    assert(!can(outbid, "harkonnen", nexus("ixians_secret_ally")));
    win(g, "harkonnen", bid(1));
    g.act("harkonnen", nexus("ixians_secret_ally"));
    g.settle();
    assert_eq([sorted(g.hands.harkonnen), g.discards], [["hajr", "lasgun"], ["baliset"]]);
});

test("the Ixian card stops Technology, and then has not stopped the look at the cards", || {
    let g = bidding(["ixians", "guild"], #{ guild: "ixians" }, ADVANCED + #{ hands: #{ ixians: ["shield"] } });
    g.act("ixians", power("ixians.bidding", #{ card: "lasgun", choice: "bottom" }));
    let swap = power("ixians.technology", #{ card: "shield" });
    g.declare("ixians", swap);
    g.act("guild", nexus("ixians_betrayal"));
    assert_eq([g.hands.ixians, can(g, "ixians", swap)], [["shield"], false]);
});

test("having stopped the look, it leaves Technology", || {
    let g = bidding(["ixians", "guild"], #{ guild: "ixians" }, ADVANCED + #{ hands: #{ ixians: ["shield"] } });
    g.act("guild", nexus("ixians_betrayal"));
    assert(can(g, "ixians", power("ixians.technology", #{ card: "shield" })));
});

test("the buyer can betray a Black Market sale, and a silent auction can be betrayed", || {
    let g = market(#{ guild: "richese" });
    g.act("guild", nexus("richese_betrayal"));
    assert_eq([g.spice.guild, g.spice.richese, g.hands.guild], [5 - 3, 5, ["shield"]]);

    let g = cache(#{ guild: "richese" }, "silent", #{});
    for offer in [["richese", 0], ["guild", 1], ["harkonnen", 2]] { g.declare(offer[0], bid(offer[1])); }
    g.act("guild", nexus("richese_betrayal"));
    g.settle();
    assert_eq([g.spice.harkonnen, g.spice.richese, g.hands.harkonnen.len()], [10 - 2, 5, 1 + 1]);
});

test("an unsold cache card and an ordinary card are out of reach", || {
    let g = cache(#{ guild: "richese" }, "once_around", #{});
    for seat in ["guild", "harkonnen", "richese"] { g.declare(seat, pass()); }
    assert(!can(g, "guild", nexus("richese_betrayal")));
    g.act("richese", choose("keep"));
    win(g, "richese", bid(1));
    assert(!can(g, "guild", nexus("richese_betrayal")));
});

test("the occupier of Richese still gets its share of a betrayed sale", || {
    let g = bidding(["richese", "guild", "emperor"], #{ guild: "richese" }, WORLDS + #{
        occupiers: #{ richese: "emperor" },
    });
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ choice: "once_around" }));
    g.act("emperor", power("richese.occupied", #{ card: "stone_burner" }));
    win(g, "guild", bid(5));
    g.act("guild", nexus("richese_betrayal"));
    assert_eq(g.spice, #{ richese: 5, guild: 5 - 5, emperor: 10 + 5 / 2 });
});

test("an Emperor with no spice pays nothing, and its ally all", || {
    let g = bidding(["atreides", "emperor", "guild"], #{ guild: "emperor" }, #{
        alliances: [["atreides", "emperor"]], spice: #{ emperor: 0 },
    });
    win(g, "atreides", bid(4));
    g.act("guild", nexus("emperor_betrayal"));
    assert_eq([g.spice.emperor, g.spice.atreides], [4, 10 - 4]);
});

test("when a second Betrayal discards the card, the Emperor does not pay for the next one instead", || {
    let g = cache(#{ guild: "emperor", harkonnen: "richese" }, "once_around", #{
        seats: ["richese", "guild", "harkonnen", "emperor"], alliances: [["richese", "emperor"]],
    });
    win(g, "richese", bid(4));
    g.act("guild", nexus("emperor_betrayal"));
    g.act("harkonnen", nexus("richese_betrayal"));
    win(g, "richese", bid(3));
    g.settle();
    assert_eq([g.spice.emperor, g.spice.richese], [10 + 3, 5 - 3]);
});

test("a betrayed sale leaves Richese's next one alone", || {
    let g = market(#{ guild: "richese" });
    g.act("guild", nexus("richese_betrayal"));
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "stone_burner", choice: "once_around" }));
    win(g, "harkonnen", bid(2));
    g.settle();
    assert_eq(g.spice.richese, 5 + 2);
});

test("the Ixian Secret Ally swaps a card bought with a Karama, for which the Emperor's is not offered", || {
    for card in ["ixians", "emperor"] {
        let g = bidding(["guild", "atreides"], #{ guild: card }, #{ hands: #{ guild: ["karama"] } });
        win(g, "guild", bid(1));
        g.declare("guild", play("karama"));
        assert_eq(can(g, "guild", nexus(card + "_secret_ally")), card == "ixians");
    }
});

test("the holder of the only card at the table is asked before the Ixians look", || {
    let g = bidding(["ixians", "guild"], #{ guild: "ixians" }, #{});
    g.strict = true;
    while !can(g, "guild", nexus("ixians_betrayal")) && g.auction == () { g.step(); }
    assert_eq([g.auction, g.prompts.some(|prompt| prompt.seat == "guild")], [(), true]);
});

test("until the card is paid for, the Emperor Betrayal tells nobody how little spice the Emperor has", || {
    let marks = [1, 3].map(|purse| {
        let g = table(["richese", "guild", "harkonnen", "emperor"], #{ guild: "emperor", harkonnen: "richese" }, #{
            phase: "bidding", alliances: [["richese", "emperor"]], spice: #{ emperor: purse },
        });
        g.act("richese", choose("first"));
        g.act("richese", power("richese.cache_auction", #{ card: "stone_burner", choice: "once_around" }));
        g.declare("richese", bid(4));
        while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
        g.declare("guild", nexus("emperor_betrayal"));
        g.view("harkonnen").marks
    });
    assert(marks[0].some(|mark| mark.rule == "nexus_card.emperor_betrayal"));
    assert_eq(marks[0], marks[1]);
});
