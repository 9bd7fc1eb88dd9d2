// A betrayed Emperor pays for its ally's card, or only loses its income from that card.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

// The seat bids, and the auction stops just after the last pass, before anyone pays.
fn win(g, seat, offer) {
    g.declare(seat, offer);
    while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
}

// The spice of the Emperor and of its ally, after the ally has won a card for 4.
fn betrayed(option, offer) {
    let g = table(["atreides", "emperor", "guild"], #{ guild: "emperor" }, #{
        phase: "bidding", alliances: [["atreides", "emperor"]], rulings: #{ emperor_betrayal_price: option },
    });
    win(g, "atreides", offer);
    g.act("guild", nexus("emperor_betrayal"));
    g.settle();
    [g.spice.emperor, g.spice.atreides]
}

test("whole_price: the Emperor pays itself, and the ally pays nothing", || {
    assert_eq(betrayed("whole_price", bid(4)), [10 - 4 + 4, 10]);
    assert_eq(betrayed("whole_price", bid(4, #{ ally_pays: 1 })), [10 - 4 + 4, 10]);
});

test("income_lost: each pays as was bid, and the spice goes to the bank", || {
    assert_eq(betrayed("income_lost", bid(4)), [10, 10 - 4]);
    assert_eq(betrayed("income_lost", bid(4, #{ ally_pays: 1 })), [10 - 1, 10 - 3]);
});
