// The Ixian Nexus card strengthens Suboids, blinds the Ixians in Bidding, or swaps a card just bought.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

// Seals both plans, the aggressor's first.
fn plans(g, first, second) {
    let sides = g.battle;
    g.act(sides.aggressor, plan(first));
    g.act(sides.defender, plan(second));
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

fn dialing(dial, leader) { plan(#{ dial: dial, leader: leader }) }

test("with Cunning Suboids dial 1 each, in every battle left in the turn", || {
    let army = #{ normal: 4, elite: 1 };
    let g = battle(["ixians", "guild"], #{ ixians: "ixians" }, #{
        forces: #{ ixians: #{ basin: army, carthag: army }, guild: #{ basin: 1, carthag: 1 } }, next_storm: 18 / 6,
    });
    assert(can(g, "ixians", dialing(4 * 0.5 + 2, "ctair_pilru")) && !can(g, "ixians", dialing(5, "ctair_pilru")));
    g.act("ixians", nexus("ixians_cunning"));
    assert(!can(g, "ixians", dialing(4 + 2 + 1, "ctair_pilru")));
    plans(g, #{ dial: 4 + 2, leader: "ctair_pilru" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    assert_eq([g.last_battle.total("ixians"), count(g, "ixians", "basin")], [6 + 5, 0]);

    g.act("ixians", fight(#{ place: "carthag" }));
    assert(can(g, "ixians", dialing(4 + 2, "tessia_vernius")));
    plans(g, #{ dial: 0, leader: "tessia_vernius" }, #{ dial: 0, leader: "soo_soo_sook" });

    g.skip_to("shipment");
    g.act("guild", send("carthag", 1));
    g.skip_to("battle");
    g.act("guild", fight(#{ place: "carthag" }));
    assert(can(g, "ixians", dialing(4, "ctair_pilru")) && !can(g, "ixians", dialing(5, "ctair_pilru")));
});

test("betrayed in Bidding, the Ixians draw no extra card and see none", || {
    let g = table(["ixians", "guild", "emperor"], #{ guild: "ixians" }, #{
        phase: "bidding", decks: #{ treachery: ["lasgun", "baliset", "kulon", "hajr"] },
    });
    g.act("guild", nexus("ixians_betrayal"));
    while g.auction == () { g.step(); }
    assert_eq([g.auction.cards_waiting + 1, g.decks.treachery[0]], [3, "hajr"]);
    assert(!g.view("ixians").to_json().contains("lasgun"));
});

test("the Secret Ally swaps the card that it bought for the top of the deck", || {
    let g = table(["guild", "emperor"], #{ guild: "ixians" }, #{
        phase: "bidding", decks: #{ treachery: ["baliset", "kulon", "lasgun"] },
    });
    win(g, "guild", bid(2));
    g.act("guild", nexus("ixians_secret_ally"));
    assert_eq([g.hands.guild, g.discards, g.spice.guild], [["lasgun"], ["baliset"], 5 - 2]);
});

test("each effect needs its own seating", || assert_modes("ixians"));
