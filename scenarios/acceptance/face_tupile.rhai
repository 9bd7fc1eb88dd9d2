// Tupile: high bars the sale of Worthless cards, low lets CHOAM spy, and its occupier holds one more card.

// CHOAM holds a Kulon, two Shields and a Karama.
fn market(reserves, more) {
    position(#{
        seats: ["choam", "emperor"],
        phase: "collection",
        forces: #{ choam: #{ reserves: reserves } },
        hands: #{ choam: ["kulon", "shield", "shield", "karama"], emperor: ["lasgun"] },
    } + more)
}

const KULON = #{ cards: ["kulon"] };
const SELL_KULON = power("choam.sell_worthless", KULON);

test("high: with 11 on Tupile CHOAM cannot sell a Worthless card", || {
    assert_refused(market(11, #{}), "choam", SELL_KULON, "tupile.high");
});

test("high: nor can it pass one off as a duplicate, though it still sells real duplicates", || {
    let g = market(11, #{});
    assert_refused(g, "choam", power("choam.sell_duplicates", KULON), "choam.sell_duplicates");
    g.act("choam", power("choam.sell_duplicates", #{ cards: ["shield"] }));
    assert_eq(g.seat("choam").spice, 2 + 3);
});

// The Emperor enters Carthag, and Ecaz gives the CHOAM Ambassador's effect to `taker`.
fn ambassador(taker) {
    let g = market(11, #{
        seats: ["emperor", "ecaz", "choam"],
        phase: "shipment",
        alliances: [["ecaz", "choam"]],
        ambassadors: #{ carthag: "choam" },
        hands: #{ choam: ["kulon", "shield"], ecaz: ["baliset"] },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger", #{ faction: taker }));
    g
}

test("high: the CHOAM Ambassador buys CHOAM's other cards, but not a Worthless one", || {
    let g = ambassador("choam");
    assert_refused(g, "choam", power("ambassador.choam", KULON), "tupile.high");
    g.act("choam", power("ambassador.choam", #{ cards: ["shield"] }));
    assert_eq(g.seat("choam").spice, 2 + 3);
});

test("high: it still buys a Worthless card from Ecaz", || {
    let g = ambassador("ecaz");
    g.act("ecaz", power("ambassador.choam", #{ cards: ["baliset"] }));
    assert_eq(g.seat("ecaz").spice, 12 + 3);
});

test("high: the special Karama still turns a Worthless card into spice", || {
    let g = market(11, #{ mode: "advanced" });
    g.act("choam", power("choam.special_karama", KULON));
    assert_eq(g.seat("choam").spice, 2 + 3);
});

test("high: a Worthless card keeps its special effect", || {
    let g = market(11, #{ phase: "shipment", forces: #{ choam: #{ tupile: 11, polar_sink: 1 } } });
    g.act("choam", play("kulon"));
    g.act("choam", move(#{ from: "polar_sink", to: "arrakeen", forces: 1 }));   // two territories away
    assert_eq(g.forces("choam", "arrakeen").total, 1);
});

test("high: a Worthless card may still be traded to the ally", || {
    let g = market(11, #{ alliances: [["choam", "emperor"]] });
    g.act("choam", power("choam.alliance_trade", #{ card: "kulon" }));
    g.act("emperor", choose("lasgun"));
    assert_eq(g.seat("emperor").hand, ["kulon"]);
});

test("high: with 10 on Tupile, or with the module off, a Worthless card sells for 2", || {
    for g in [market(10, #{}), market(11, #{ modules: [] })] {
        g.act("choam", SELL_KULON);
        assert_eq(g.seat("choam").spice, 2 + 2);
    }
});

test("high: no Karama lifts the ban", || {
    let g = market(11, #{});
    assert_refused(g, "choam", play("karama", #{ cancel: "tupile.high" }), "homeworld.karama");
    assert_refused(g, "choam", SELL_KULON, "tupile.high");
});

// CHOAM has a force on Giedi Prime, and the Emperor has one on Tupile. The Guild is out of reach.
fn spies(reserves, more) {
    position(#{
        seats: ["choam", "harkonnen", "emperor", "guild"],
        forces: #{ choam: #{ tupile: reserves, giedi_prime: 1 }, emperor: #{ tupile: 1 } },
        spice: #{ harkonnen: 7, emperor: 9 },
        hands: #{
            harkonnen: ["crysknife", "lasgun", "weirding_way", "shield", "chemistry", "kulon", "karama"],
            emperor: ["snooper"],
        },
    } + more)
}

fn spy(faction, ask) {
    power("tupile.low", #{ faction: faction, ask: ask })
}

fn is_told(g, seat, words) {
    g.view(seat).events("tupile.low").some(|event| event.text.contains(words))
}

test("low: CHOAM privately learns the spice and the weapons of a faction whose world it is on", || {
    let g = spies(10, #{});
    g.act("choam", spy("harkonnen", "weapons"));
    assert(is_told(g, "choam", "7 spice"));
    assert(is_told(g, "choam", "3 weapons"), "Weirding Way is a weapon, and neither Chemistry nor Kulon is");
    assert(!is_told(g, "emperor", "7 spice"));
});

test("low: or its defenses, in any phase", || {
    let g = spies(10, #{ phase: "charity" });
    g.act("choam", spy("harkonnen", "defenses"));
    assert(is_told(g, "choam", "2 defenses"), "Chemistry is a defense, and neither Weirding Way nor Kulon is");
});

test("low: a faction on Tupile is within reach too, and one with neither link is not", || {
    let g = spies(10, #{});
    assert_refused(g, "choam", spy("guild", "weapons"), "tupile.low");
    g.act("choam", spy("emperor", "defenses"));
    assert(is_told(g, "choam", "9 spice"));
});

test("low: it works once a game against each faction", || {
    let g = spies(10, #{ phase: "mentat" });
    g.act("choam", spy("harkonnen", "weapons"));
    g.act("choam", spy("emperor", "weapons"));
    assert_refused(g, "choam", spy("harkonnen", "defenses"), "tupile.low");

    let g = spies(10, #{ phase: "mentat", forces: #{ choam: #{ tupile: 10, giedi_prime: 1 } } });
    g.act("choam", spy("harkonnen", "weapons"));
    g.skip_to("storm");
    assert_refused(g, "choam", spy("harkonnen", "defenses"), "tupile.low");
});

test("low: either of the Emperor's worlds gives the one look", || {
    let g = spies(10, #{ mode: "advanced", forces: #{ choam: #{ tupile: 10, salusa_secundus: 1 } } });
    g.act("choam", spy("emperor", "weapons"));
    g.act("choam", ship(#{ to: "kaitain", forces: 1 }));
    assert_refused(g, "choam", spy("emperor", "defenses"), "tupile.low");
});

test("low: with 11 on Tupile CHOAM cannot spy", || {
    assert_refused(spies(11, #{}), "choam", spy("harkonnen", "weapons"), "tupile.low");
});

test("low: with the module off CHOAM cannot spy", || {
    assert_refused(market(10, #{ modules: [] }), "choam", spy("emperor", "weapons"), "homeworld.module");
});

test("low: no Karama stops the look", || {
    let g = spies(10, #{});
    g.declare("choam", spy("harkonnen", "weapons"));
    assert(is_told(g, "choam", "7 spice"), "it looked with no window for a response");
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "tupile.low" }), "homeworld.karama");
});

// The Emperor has 1 force on Tupile, beside `natives`. Harkonnen is its ally.
fn invaded(natives, more) {
    position(#{
        seats: ["emperor", "harkonnen", "guild", "choam"],
        alliances: [["emperor", "harkonnen"]],
        forces: #{ choam: #{ tupile: natives }, emperor: #{ tupile: 1 } },
    } + more)
}

fn limits(g) {
    let seats = g.seats;
    seats.map(|faction| g.seat(faction).hand_limit)
}

const FOUR_CARDS = ["crysknife", "stunner", "shield", "snooper"];
const FIVE_CARDS = FOUR_CARDS + ["kulon"];

test("occupied: the occupier and its ally may each hold 1 more card", || {
    let g = invaded(0, #{ phase: "bidding", hands: #{ emperor: FOUR_CARDS } });
    assert_eq(limits(g), [4 + 1, 8 + 1, 4, 5]);
    g.act("emperor", bid(1));
    g.settle();
    assert_eq(g.seat("emperor").hand.len(), 5);
});

test("occupied: an occupier that loses the world discards down, choosing the card", || {
    let g = invaded(0, #{
        forces: #{ choam: #{ tupile: 0 } },
        occupiers: #{ tupile: "emperor" },
        hands: #{ emperor: FIVE_CARDS },
    });
    g.act("guild", ship(#{ to: "tupile", forces: 1 }));
    assert_eq(limits(g), [4, 8, 4 + 1, 5]);
    g.act("emperor", choose(["stunner"]));
    assert_eq(g.discards, ["stunner"]);
});

test("occupied: so does an ally that leaves the alliance", || {
    let g = invaded(0, #{
        phase: "spice_blow",
        alliances: [["emperor", "guild"]],
        hands: #{ guild: FIVE_CARDS },
        decks: #{ spice: ["shai_hulud", "red_chasm"] },
    });
    g.act("guild", break_alliance());
    g.act("guild", choose(["kulon"]));
    assert_eq(g.seat("guild").hand.len(), 4);
});

test("occupied: CHOAM cannot spy, but keeps its low bonuses", || {
    let g = invaded(0, #{ phase: "charity" });
    assert_refused(g, "choam", spy("emperor", "weapons"), "tupile.occupied");
    assert_eq(g.seat("choam").free_revival, 0 + 1);
    g.skip_to("bidding");
    assert_eq(g.seat("choam").spice, 2 + 2 * 4 + 1);
});

test("occupied: with 1 native force at home, or with the module off, the limits are as printed", || {
    assert_eq(limits(invaded(1, #{})), [4, 8, 4, 5]);
    assert_eq(limits(invaded(0, #{ modules: [], forces: #{ choam: #{ reserves: 0 } } })), [4, 8, 4, 5]);
});

test("occupied: no Karama lowers the limit", || {
    let g = invaded(0, #{ hands: #{ choam: ["karama"] } });
    assert_refused(g, "choam", play("karama", #{ cancel: "tupile.occupied" }), "homeworld.karama");
    assert_eq(g.seat("emperor").hand_limit, 4 + 1);
});
