// The Richese Nexus card ships two No-Fields, spoils a cache auction, or ships five forces for the price of one.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

// The seat bids, and the auction stops just after the last pass, before anyone pays.
fn win(g, seat, offer) {
    g.declare(seat, offer);
    while g.prompts[0].kind == "bid" { g.declare(g.prompts[0].seat, pass()); }
}

// Each seating opens one effect of the card and refuses the other two. With the module off, all three are refused.
fn assert_modes(card) {
    let others = ["guild", "emperor", "atreides"].filter(|seat| seat != card);
    let seatings = #{ cunning: [card, others[0]], betrayal: [others[0], card], secret_ally: others.extract(0, 2) };
    for open in seatings.keys() {
        let seats = seatings[open];
        let cards = #{};
        cards[seats[0]] = card;
        let g = table(seats, cards, #{ mode: "advanced" });
        for mode in seatings.keys() {
            if mode != open { assert_refused(g, seats[0], nexus(card + "_" + mode), "nexus_card.modes"); }
        }
        assert_refused(position(#{ seats: seats }), seats[0], nexus(card + "_" + open), "nexus_card.module");
    }
}

fn cache_auction() {
    let g = table(["richese", "guild", "emperor"], #{ emperor: "richese" }, #{ phase: "bidding" });
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ card: "stone_burner", choice: "once_around" }));
    g
}

test("Cunning ships two tokens for one fare, and one is revealed at once", || {
    let g = table(["richese", "guild"], #{ richese: "richese" }, #{});
    g.act("richese", nexus("richese_cunning", #{ no_field: 3 }));
    g.act("richese", ship(#{ to: "carthag", no_field: 5 }));
    assert_eq([g.spice.richese, count(g, "richese", "reserves"), g.no_field.value], [5 - 1, 20 - 3, 5]);
    g.act("richese", power("richese.no_field_reveal"));
    assert_eq([count(g, "richese", "reserves"), count(g, "richese", "carthag")], [20 - 3 - 5, 3 + 5]);
});

test("betrayed as it wins its own card, Richese keeps its spice and the card is discarded", || {
    let g = cache_auction();
    win(g, "richese", bid(4));
    g.act("emperor", nexus("richese_betrayal"));
    assert_eq([g.spice.richese, g.spice.emperor, g.hands.richese, g.discards], [5, 10, [], ["stone_burner"]]);
});

test("betrayed as it sells, Richese gets nothing, and the buyer pays and has the card", || {
    let g = cache_auction();
    win(g, "guild", bid(4));
    g.act("emperor", nexus("richese_betrayal"));
    assert_eq([g.spice, g.hands.guild], [#{ richese: 5, guild: 5 - 4, emperor: 10 }, ["stone_burner"]]);
});

test("the Secret Ally ships up to 5 for the fare of one, which the Guild gets", || {
    let g = table(["harkonnen", "guild"], #{ harkonnen: "richese" }, #{});
    g.act("harkonnen", nexus("richese_secret_ally"));
    assert_refused(g, "harkonnen", send("basin", 6), "nexus_card.richese_secret_ally");
    g.act("harkonnen", send("basin", 5));
    assert_eq([g.spice, count(g, "harkonnen", "basin")], [#{ harkonnen: 10 - 2, guild: 5 + 2 }, 5]);
});

test("each effect needs its own seating", || assert_modes("richese"));
