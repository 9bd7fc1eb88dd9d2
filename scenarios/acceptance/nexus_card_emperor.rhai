// The Emperor's Nexus card makes it pay for its ally's card, pays for a card, or turns five forces into Sardaukar.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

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

fn ally_wins(emperor_spice) {
    let g = table(["atreides", "emperor", "guild"], #{ guild: "emperor" }, #{
        phase: "bidding", alliances: [["atreides", "emperor"]], spice: #{ emperor: emperor_spice },
    });
    win(g, "atreides", bid(4));
    g
}

fn cunning(opponent, keys) { battle(["emperor", opponent], #{ emperor: "emperor" }, #{ mode: "advanced" } + keys) }

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "bashar" }) }

test("betrayed, the Emperor pays itself for its ally's card", || {
    let g = ally_wins(10);
    let usual = g.fork();
    usual.settle();
    assert_eq([usual.spice.emperor, usual.spice.atreides], [10 + 4, 10 - 4]);
    g.act("guild", nexus("emperor_betrayal"));
    g.settle();
    assert_eq([g.spice.emperor, g.spice.atreides, g.hands.atreides.len()], [10 - 4 + 4, 10, 1]);
});

test("an Emperor with 3 spice pays those, and its ally the last 1", || {
    let g = ally_wins(3);
    g.act("guild", nexus("emperor_betrayal"));
    g.settle();
    assert_eq([g.spice.emperor, g.spice.atreides], [3 - 3 + 4, 10 - 1]);
});

test("the Secret Ally keeps the bid, and Harkonnen still draws its bonus card", || {
    let g = table(["harkonnen", "guild"], #{ harkonnen: "emperor" }, #{ phase: "bidding" });
    win(g, "harkonnen", bid(6));
    g.act("harkonnen", nexus("emperor_secret_ally"));
    g.settle();
    assert_eq([g.spice.harkonnen, g.hands.harkonnen.len()], [10, 1 + 1]);
});

test("with Cunning, five of six forces dial as Sardaukar", || {
    let g = cunning("harkonnen", #{});
    assert(!can(g, "emperor", dialing(5 * 2 + 1, 6)));
    g.act("emperor", nexus("emperor_cunning"));
    assert(can(g, "emperor", dialing(5 * 2 + 1, 6)) && !can(g, "emperor", dialing(6 * 2, 6)));
    assert(can(g, "emperor", dialing(5 + 0.5, 0)) && !can(g, "emperor", dialing(6, 0)));
});

test("against the Fremen they are ordinary forces", || {
    let g = cunning("fremen", #{});
    g.act("emperor", nexus("emperor_cunning"));
    assert(can(g, "emperor", dialing(6, 6)) && !can(g, "emperor", dialing(6 + 1, 6)));
    assert(!can(g, "fremen", plan(#{ dial: 6 + 1, leader: "jamis" })), "the Fremen are not promoted");
});

test("it is refused with a Sardaukar in the battle, and in Basic", || {
    let g = cunning("guild", #{ forces: #{ emperor: #{ basin: #{ normal: 5, elite: 1 } }, guild: #{ basin: 1 } } });
    assert_refused(g, "emperor", nexus("emperor_cunning"), "nexus_card.emperor_cunning");
    assert_refused(cunning("guild", #{ mode: "basic" }), "emperor", nexus("emperor_cunning"), "nexus_card.basic");
});

test("each effect needs its own seating", || assert_modes("emperor"));
