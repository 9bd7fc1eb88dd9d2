// The Atreides and Bene Gesserit Nexus cards stop, double or lend Prescience and the Voice.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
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

fn ask(element) { power("atreides.prescience", #{ ask: element }) }

const ARMED = #{ hands: #{ harkonnen: ["crysknife"] } };

test("a third faction betrays Prescience", || {
    let g = battle(["atreides", "harkonnen", "guild"], #{ guild: "atreides" }, ARMED);
    g.declare("atreides", ask("weapon"));
    g.act("guild", nexus("atreides_betrayal"));
    assert_eq([g.commitments, g.nexus_cards, g.nexus_discards], [[], #{}, ["atreides"]]);
    assert(!can(g, "atreides", ask("dial")));
});

test("a third faction betrays the Voice", || {
    let g = battle(["bene_gesserit", "harkonnen", "guild"], #{ guild: "bene_gesserit" }, ARMED);
    g.declare("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "projectile_weapon" }));
    g.act("guild", nexus("bene_gesserit_betrayal"));
    assert(!can(g, "bene_gesserit", power("bene_gesserit.voice", #{ must_not: "poison_weapon" })));
    assert(can(g, "harkonnen", plan(#{ dial: 0, leader: "umman_kudu", weapon: "crysknife" })));
});

test("with Cunning the Atreides ask for the weapon and then the dial, and both answers bind", || {
    let g = battle(["atreides", "harkonnen"], #{ atreides: "atreides" }, ARMED);
    g.act("atreides", ask("weapon"));
    g.act("harkonnen", choose("crysknife"));
    assert_refused(g, "atreides", nexus("atreides_cunning", #{ ask: "weapon" }), "nexus_card.atreides_cunning");
    g.act("atreides", nexus("atreides_cunning", #{ ask: "dial" }));
    g.act("harkonnen", choose(3));
    let promised = #{ dial: 3, leader: "umman_kudu", weapon: "crysknife" };
    for broken in [promised + #{ dial: 4 }, #{ dial: 3, leader: "umman_kudu" }] {
        assert_refused(g, "harkonnen", plan(broken), "atreides.prescience_binding");
    }
    assert(can(g, "harkonnen", plan(promised)));
});

test("a Secret Ally's Voice comes before the Atreides ask, and no Karama stops it", || {
    let g = battle(["atreides", "harkonnen"], #{ harkonnen: "bene_gesserit" }, #{
        hands: #{ atreides: ["karama", "shield"] },
    });
    let voice = nexus("bene_gesserit_secret_ally", #{ must_not: "projectile_defense" });
    let late = g.fork();
    late.act("atreides", ask("weapon"));
    late.act("harkonnen", choose("none"));
    assert(!can(late, "harkonnen", voice));

    g.declare("harkonnen", voice);
    for rule in ["bene_gesserit.voice", "nexus_card.bene_gesserit_secret_ally"] {
        assert(!can(g, "atreides", karama(rule)));
    }
    g.act("atreides", ask("weapon"));
    g.act("harkonnen", choose("none"));
    assert_refused(g, "atreides", plan(#{ dial: 0, leader: "duncan_idaho", defense: "shield" }), "voice.obey");
});

test("each effect needs its own seating", || {
    for card in ["atreides", "bene_gesserit"] { assert_modes(card); }
});
