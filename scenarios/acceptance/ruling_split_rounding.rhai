// When two allies fund one payment, the native's half is rounded up once for the payment, or once for each payer.

// Harkonnen has 1 spice, and Atreides for an ally. Fremen occupy both Junction and Kaitain.
fn table(option, phase) {
    position(#{
        seats: ["harkonnen", "atreides", "guild", "emperor", "fremen"],
        phase: phase,
        rulings: #{ split_rounding: option },
        spice: #{ harkonnen: 1 },
        alliances: [["harkonnen", "atreides"]],
        occupiers: #{ junction: "fremen", kaitain: "fremen" },
    })
}

// What the Guild and the occupier get of a fare of 1 + 1.
fn fare(option) {
    let g = table(option, "shipment");
    g.act("harkonnen", ship(#{ to: "carthag", forces: 2, ally_pays: 1 }));
    [g.seat("guild").spice - 5, g.seat("fremen").spice - 3]
}

// What the Emperor and the occupier get of a winning bid of 1 + 1.
fn card_price(option) {
    let g = table(option, "bidding");
    g.act("atreides", power("alliance.pay", #{ spice: 1 }));
    g.act("harkonnen", bid(2));
    g.settle();
    [g.seat("emperor").spice - 10, g.seat("fremen").spice - 3]
}

test("per_payment: a fare of 1 + 1 is split as 2", || {
    assert_eq(fare("per_payment"), [1, 1]);
});

test("per_payer: each 1 of that fare is rounded up for the native", || {
    assert_eq(fare("per_payer"), [1 + 1, 0]);
});

test("a card's price is rounded in the same two ways", || {
    assert_eq(card_price("per_payment"), [1, 1]);
    assert_eq(card_price("per_payer"), [1 + 1, 0]);
});
