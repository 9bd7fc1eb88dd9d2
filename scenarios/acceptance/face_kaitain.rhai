// Kaitain: high lets the Emperor pay to discard, low halves its card income, and its occupier gets the other half.

// Harkonnen opens the bidding, and the Emperor holds three cards.
fn auction(reserves, more) {
    position(#{
        seats: ["harkonnen", "emperor", "guild"],
        phase: "bidding",
        forces: #{ emperor: #{ reserves: reserves } },
        hands: #{ emperor: ["baliset", "ghola", "shield"] },
        decks: #{ treachery: ["crysknife", "stunner", "chaumas", "lasgun"] },
    } + more)
}

fn discard(cards) {
    power("kaitain.high", #{ cards: cards })
}

test("high: after the auctions the Emperor pays the bank 2 for each card it discards, and no text fires", || {
    let g = auction(5, #{});
    g.act("emperor", discard(["baliset", "ghola"]));
    assert_eq(g.seat("emperor").hand, ["shield"]);
    assert_eq(g.seat("emperor").spice, 10 - 2 * 2);
    assert_eq(g.world("kaitain").population, 5, "the Ghola revived nothing");
});

test("high: a card just bought may go, and the room that it leaves reopens no auction", || {
    let g = auction(5, #{});
    g.act("emperor", bid(1));
    g.act("emperor", discard(["crysknife"]));
    assert_eq(g.seat("emperor").spice, 10 - 1 - 2);
    assert_refused(g, "emperor", bid(1), "game.not_now");
});

test("high: the Emperor cannot discard during an auction, or in another phase", || {
    let g = auction(5, #{});
    g.act("harkonnen", bid(1));
    g.strict = true;
    assert_refused(g, "emperor", discard(["baliset"]), "game.not_now");
    assert_refused(auction(5, #{ phase: "revival" }), "emperor", discard(["baliset"]), "game.not_now");
});

test("high: the Emperor must hold the cards and the spice", || {
    let g = auction(5, #{ spice: #{ emperor: 3 } });
    assert_refused(g, "emperor", discard(["lasgun"]), "kaitain.high");
    assert_refused(g, "emperor", discard(["baliset", "ghola"]), "kaitain.high");
});

test("high: the phase's end stays open to the Emperor and CHOAM until both pass", || {
    let g = auction(5, #{
        seats: ["emperor", "choam", "guild"],
        alliances: [["emperor", "choam"]],
        forces: #{ choam: #{ tupile: 10 } },
        hands: #{ emperor: ["baliset", "ghola"], choam: ["kulon", "shield"] },
    });
    g.act("emperor", discard(["baliset"]));
    g.act("emperor", pass());
    g.act("choam", power("choam.sell_worthless", #{ cards: ["kulon"] }));
    g.act("emperor", discard(["ghola"]));
    assert_eq(g.seat("emperor").spice, 10 - 2 - 2);
    assert_eq(g.seat("choam").spice, 2 + 2);
});

test("high: a low Salusa Secundus is no bar", || {
    let g = auction(#{ normal: 5, elite: 0 }, #{ mode: "advanced" });
    g.act("emperor", discard(["baliset"]));
    assert_eq(g.seat("emperor").spice, 10 - 2);
});

test("high: with 4 on Kaitain the Emperor cannot discard, however many are on Salusa Secundus", || {
    let g = auction(#{ normal: 4, elite: 5 }, #{ mode: "advanced" });
    assert_refused(g, "emperor", discard(["baliset"]), "kaitain.high");
});

test("high: with the module off the Emperor cannot discard", || {
    assert_refused(auction(5, #{ modules: [] }), "emperor", discard(["baliset"]), "homeworld.module");
});

test("high: no Karama stops the discard", || {
    let g = auction(5, #{ hands: #{ emperor: ["baliset"], guild: ["karama"] } });
    g.declare("emperor", discard(["baliset"]));
    assert_eq(g.seat("emperor").hand, [], "it went with no window for a response");
    assert_refused(g, "guild", play("karama", #{ cancel: "kaitain.high" }), "homeworld.karama");
});

fn buy(g, buyer, price) {
    g.act(buyer, bid(price));
    g.settle();
}

// What the Emperor and the Guild gain when Harkonnen buys a card for 5.
fn shares(g) {
    buy(g, "harkonnen", 5);
    [g.seat("emperor").spice - 10, g.seat("guild").spice - 5]
}

test("low: the Emperor keeps half of a card's price, rounded up, and the buyer still pays it all", || {
    let g = auction(4, #{});
    assert_eq(shares(g), [3, 0]);
    assert_eq(g.seat("harkonnen").spice, 10 - 5);
});

test("low: each payment is halved by itself", || {
    let g = auction(4, #{});
    buy(g, "harkonnen", 1);
    buy(g, "guild", 1);
    assert_eq(g.seat("emperor").spice, 10 + 1 + 1);
});

test("low: what Richese pays the Emperor for its own card is halved too", || {
    let g = auction(4, #{ seats: ["richese", "emperor"], mode: "advanced", hands: #{ richese: ["karama"] } });
    g.act("richese", power("richese.special_karama", #{ card: "distrans" }));
    assert_eq(g.seat("emperor").spice, 10 + 2);     // half of 3, rounded up
});

test("low: with 5 on Kaitain, or with the module off, the Emperor keeps the whole price", || {
    assert_eq(shares(auction(5, #{})), [5, 0]);
    assert_eq(shares(auction(4, #{ modules: [] })), [5, 0]);
});

test("low: a low Salusa Secundus halves nothing", || {
    assert_eq(shares(auction(#{ normal: 5, elite: 0 }, #{ mode: "advanced" })), [5, 0]);
});

test("low: no Karama restores the price", || {
    let g = auction(4, #{ hands: #{ emperor: ["karama"] } });
    assert_refused(g, "emperor", play("karama", #{ cancel: "kaitain.low" }), "homeworld.karama");
    assert_eq(shares(g), [3, 0]);
});

fn invaded(natives) {
    #{ forces: #{ emperor: #{ kaitain: natives }, guild: #{ kaitain: 1 } } }
}

test("occupied: the occupier gets the other half of a card's price", || {
    assert_eq(shares(auction(0, invaded(0))), [3, 2]);
});

test("occupied: the occupier gets back half of its own purchase", || {
    let g = auction(0, invaded(0));
    buy(g, "guild", 5);
    assert_eq(g.seat("guild").spice, 5 - 5 + 2);
    assert_eq(g.seat("emperor").spice, 10 + 3);
});

test("occupied: the Emperor's own purchase pays the bank, unsplit", || {
    let g = auction(0, invaded(0));
    buy(g, "emperor", 4);
    assert_eq(g.seat("emperor").spice, 10 - 4);
    assert_eq(g.seat("guild").spice, 5);
});

test("occupied: an invader that faces 1 native force gets nothing", || {
    assert_eq(shares(auction(1, invaded(1))), [3, 0]);
});

test("occupied: the occupier of Salusa Secundus gets nothing", || {
    assert_eq(shares(auction(4, #{ mode: "advanced", occupiers: #{ salusa_secundus: "guild" } })), [3, 0]);
});

test("occupied: with the module off an Emperor with no reserves keeps the whole price", || {
    assert_eq(shares(auction(0, #{ modules: [] })), [5, 0]);
});

test("occupied: a Karama on the Emperor's income sends its half to the bank, and still pays the occupier", || {
    let g = auction(0, invaded(0) + #{ hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", bid(5));
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "kaitain.occupied" }), "homeworld.karama");
    g.act("harkonnen", play("karama", #{ cancel: "emperor.income" }));
    g.settle();
    assert_eq(g.seat("emperor").spice, 10);
    assert_eq(g.seat("guild").spice, 5 + 2);
});
