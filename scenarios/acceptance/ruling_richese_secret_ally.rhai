// The Richese Nexus card's Secret Ally ships five forces for the price of one, or swaps a card just bought.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

// The seat bids, and the auction stops just after the last pass, before anyone pays.
fn win(g, seat, offer) {
    g.declare(seat, offer);
    while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
}

fn bought(option) {
    let g = table(["harkonnen", "guild"], #{ guild: "richese" }, #{
        phase: "bidding", rulings: #{ richese_secret_ally: option },
        decks: #{ treachery: ["baliset", "kulon", "lasgun"] },
    });
    win(g, "guild", bid(1));
    g
}

test("five_for_one: it cheapens a shipment, and swaps no card", || {
    let g = bought("five_for_one");
    assert(!can(g, "guild", nexus("richese_secret_ally")));
    g.skip_to("shipment");
    g.act("guild", nexus("richese_secret_ally"));
    assert_eq(g.quote("guild", send("basin", 5)).cost, 2 / 2);
});

test("swap_card: it swaps the card, and does nothing for a shipment", || {
    let g = bought("swap_card");
    let later = g.fork();
    later.skip_to("shipment");
    assert(!can(later, "guild", nexus("richese_secret_ally")));
    g.act("guild", nexus("richese_secret_ally"));
    assert_eq([g.hands.guild, g.discards, g.nexus_discards], [["lasgun"], ["baliset"], ["richese"]]);
});
