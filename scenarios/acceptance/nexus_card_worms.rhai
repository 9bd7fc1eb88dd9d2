// The Fremen Nexus card calls an idle worm, stops a ride, or saves forces from a worm.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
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

fn ride_from(from) { nexus("fremen_cunning", #{ from: from, to: "carthag", forces: 4 }) }

const FREMEN = #{ fremen: #{ the_great_flat: 5, "false_wall_west:16": 4 } };

test("with Cunning, Fremen on any sand ride a worm that struck an empty territory", || {
    let g = worm(["fremen", "guild"], #{ fremen: "fremen" }, #{ forces: FREMEN });
    assert_refused(g, "fremen", ride_from("false_wall_west"), "nexus_card.fremen_cunning");
    g.act("fremen", ride_from("the_great_flat"));
    assert_eq([count(g, "fremen", "carthag"), count(g, "fremen", "the_great_flat")], [4, 5 - 4]);
});

test("they cannot if the worm found anyone, even an advisor", || {
    let g = worm(["fremen", "bene_gesserit"], #{ fremen: "fremen" }, #{
        mode: "advanced", decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
        forces: FREMEN + #{ bene_gesserit: #{ red_chasm: #{ advisors: 1 } } },
    });
    assert(!can(g, "fremen", ride_from("the_great_flat")));
});

test("betrayed, the Fremen under a worm live but cannot ride", || {
    let g = worm(["fremen", "guild"], #{ guild: "fremen" }, #{ forces: #{ fremen: #{ red_chasm: 6 } } });
    let ride = power("fremen.worm_ride", #{ to: "carthag", forces: 6 });
    g.declare("fremen", ride);
    g.act("guild", nexus("fremen_betrayal"));
    assert(!can(g, "fremen", ride));
    g.skip_to("charity");
    assert_eq(count(g, "fremen", "red_chasm"), 6);
});

test("the Secret Ally's forces survive, while another's and the spice are devoured", || {
    let g = worm(["guild", "emperor"], #{ guild: "fremen" }, #{
        forces: #{ guild: #{ red_chasm: 3 }, emperor: #{ red_chasm: 2 } }, board_spice: #{ red_chasm: 8 },
    });
    g.act("guild", nexus("fremen_secret_ally"));
    assert(!can(g, "guild", power("fremen.worm_ride", #{ to: "carthag", forces: 3 })));
    g.skip_to("charity");
    assert_eq([count(g, "guild", "red_chasm"), count(g, "emperor", "tanks"), g.spice_at("red_chasm")], [3, 2, 0]);
});

test("each effect needs its own seating", || assert_modes("fremen"));
