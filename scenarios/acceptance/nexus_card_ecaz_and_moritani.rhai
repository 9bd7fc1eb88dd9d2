// The Ecaz and Moritani Nexus cards part allies, take the Duke, place or remove Terror, and save a loser's card.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn knows(g, seat, words) { g.view(seat).log.some(|event| event.text.contains(words)) }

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

fn sharing(phase) {
    table(["ecaz", "emperor", "guild"], #{ guild: "ecaz" }, #{
        phase: phase, alliances: [["ecaz", "emperor"]], forces: #{ ecaz: #{ carthag: 3 }, emperor: #{ carthag: 5 } },
    })
}

test("Betrayal sends the forces of Ecaz's ally home, but not once anyone has shipped", || {
    let betrayal = nexus("ecaz_betrayal", #{ place: "carthag" });
    let g = sharing("bidding");
    g.act("guild", betrayal);
    assert_eq([count(g, "ecaz", "carthag"), count(g, "emperor", "reserves")], [3, 20]);

    let g = sharing("shipment");
    assert(can(g, "guild", betrayal));
    g.act("ecaz", send("arrakeen", 1));
    assert_refused(g, "guild", betrayal, "nexus_card.ecaz_betrayal");
});

test("Cunning takes the Duke from the Tanks for nothing, until the turn ends", || {
    let g = table(["ecaz", "guild"], #{ ecaz: "ecaz" }, #{ dead_leaders: ["duke_prad_vidal"] });
    g.act("ecaz", nexus("ecaz_cunning"));
    g.skip_to("mentat");
    assert_eq([g.duke, g.dead_leaders, g.spice.ecaz], ["ecaz", [], 12]);
    g.skip_to("storm");
    assert_eq([g.duke, g.dead_leaders], [(), []]);
});

test("Robbery placed in the Basin fires there, unless it is betrayed back to the supply", || {
    let g = table(["guild", "moritani"], #{ moritani: "moritani" }, #{ phase: "mentat" });
    g.act("moritani", nexus("moritani_cunning", #{ token: "robbery", to: "basin" }));
    assert_eq(g.terror, #{ basin: ["robbery"] });

    let g = table(["guild", "moritani"], #{ guild: "moritani" }, #{ terror: g.terror });
    let betrayed = g.fork();
    g.act("guild", send("basin", 1));
    g.act("moritani", power("terror.trigger", #{ token: "robbery" }));
    g.act("moritani", choose("spice"));
    assert_eq(g.spice.moritani, 12 + (5 - 1) / 2);

    betrayed.act("guild", nexus("moritani_betrayal", #{ place: "basin" }));
    assert_eq([betrayed.terror, betrayed.seat("moritani").terror_supply.len()], [#{}, 6]);
    assert(!knows(betrayed, "guild", "Robbery"));
});

test("a losing Secret Ally keeps its Snooper, but could not keep its Artillery Strike", || {
    let g = battle(["guild", "emperor"], #{ emperor: "moritani" }, #{
        hands: #{ emperor: ["artillery_strike", "snooper"] },
    });
    plans(g, #{ dial: 1, leader: "guild_rep" }, #{
        dial: 0, leader: "bashar", weapon: "artillery_strike", defense: "snooper",
    });
    assert(!can(g, "emperor", nexus("moritani_secret_ally", #{ card: "artillery_strike" })));
    g.act("emperor", nexus("moritani_secret_ally", #{ card: "snooper" }));
    g.settle();
    assert_eq([g.hands.emperor, g.discards], [["snooper"], ["artillery_strike"]]);
});

test("each effect needs its own seating", || {
    for card in ["ecaz", "moritani"] { assert_modes(card); }
});
