// The Fremen, Emperor and Tleilaxu Nexus cards each help a Secret Ally to revive.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn count(g, seat, place) { g.forces(seat, place).total }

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

// The Guild has 5 spice, and 12 forces and a leader in the Tanks.
fn revival(card, other) {
    table(["guild", other], #{ guild: card }, #{
        phase: "revival", forces: #{ guild: #{ tanks: 12 } }, dead_leaders: ["staban_tuek"],
    })
}

test("the Fremen card makes 3 free, within the usual limit", || {
    let g = revival("fremen", "atreides");
    g.act("guild", nexus("fremen_secret_ally"));
    assert_refused(g, "guild", revive(#{ forces: 4 }), "revival.limit");
    g.act("guild", revive(#{ forces: 3 }));
    assert_eq([count(g, "guild", "tanks"), g.spice.guild], [12 - 3, 5]);
});

test("the Emperor's card gives 3 free beyond the limit and the free allowance", || {
    let g = revival("emperor", "atreides");
    g.act("guild", nexus("emperor_secret_ally", #{ forces: 3 }));
    g.act("guild", revive(#{ forces: 1 + 2 }));
    assert_eq([count(g, "guild", "tanks"), g.spice.guild], [12 - 3 - 3, 5 - 2 * 2]);
});

test("the Tleilaxu card gives a free leader and 5 forces at 1 each, and the free force is still to come", || {
    let g = revival("tleilaxu", "atreides");
    g.act("guild", nexus("tleilaxu_secret_ally", #{ forces: 5, leader: "staban_tuek" }));
    g.act("guild", revive(#{ forces: 1 }));
    assert_eq([count(g, "guild", "tanks"), g.spice.guild, g.dead_leaders], [12 - 5 - 1, 5 - 5, []]);
});

test("the Emperor's card and the usual free force pay the Tleilaxu only once", || {
    let g = revival("emperor", "tleilaxu");
    g.act("guild", nexus("emperor_secret_ally", #{ forces: 3 }));
    assert_eq(g.spice.tleilaxu, 5 + 1);
    g.act("guild", revive(#{ forces: 1 }));
    assert_eq(g.spice.tleilaxu, 5 + 1);
});

test("each effect needs its own seating", || {
    for card in ["fremen", "emperor", "tleilaxu"] { assert_modes(card); }
});
