// The CHOAM Nexus card costs CHOAM a card, makes any card Worthless, sells a Worthless card, or looks into a hand.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn walk(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn sorted(list) {
    list.sort();
    list
}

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

test("betrayed, CHOAM discards a random card for no spice", || {
    let hand = ["baliset", "kulon", "shield"];
    let g = table(["guild", "choam"], #{ guild: "choam" }, #{ hands: #{ choam: hand } });
    g.act("guild", nexus("choam_betrayal"));
    assert_eq([g.hands.choam.len(), g.spice.choam], [3 - 1, 2]);
    assert_eq(sorted(g.hands.choam + g.discards), hand);
});

test("Cunning spends a Shield as Kulon", || {
    let g = table(["choam", "guild"], #{ choam: "choam" }, #{
        hands: #{ choam: ["shield"] }, forces: #{ choam: #{ the_great_flat: 2 } },
    });
    let far = walk("the_great_flat", "polar_sink", 2);
    assert_refused(g, "choam", far, "movement.range");
    g.act("choam", nexus("choam_cunning", #{ card: "shield", choice: "kulon" }));
    g.act("choam", far);
    assert_eq([count(g, "choam", "polar_sink"), g.discards, g.nexus_discards], [2, ["shield"], ["choam"]]);
});

test("the Secret Ally sells one Worthless card, and only in Spice Collection", || {
    let g = table(["guild", "emperor"], #{ guild: "choam" }, #{ hands: #{ guild: ["baliset", "kulon", "shield"] } });
    let sale = nexus("choam_secret_ally", #{ card: "baliset" });
    assert(!can(g, "guild", sale));
    g.skip_to("collection");
    assert_refused(g, "guild", nexus("choam_secret_ally", #{ card: "shield" }), "nexus_card.choam_secret_ally");
    g.act("guild", sale);
    assert_eq([g.spice.guild, g.discards, g.hands.guild.len()], [5 + 2, ["baliset"], 3 - 1]);
});

test("or, after a win, it privately sees a card that the loser did not play", || {
    let g = battle(["guild", "emperor", "fremen"], #{ guild: "choam" }, #{ hands: #{ emperor: ["shield", "lasgun"] } });
    plans(g, #{ dial: 1, leader: "staban_tuek" }, #{ dial: 0, leader: "bashar", defense: "shield" });
    g.act("guild", nexus("choam_secret_ally"));
    assert(knows(g, "guild", "Lasgun") && !knows(g, "fremen", "Lasgun"));
});

test("each effect needs its own seating", || assert_modes("choam"));
