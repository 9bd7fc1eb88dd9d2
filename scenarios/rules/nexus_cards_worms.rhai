// The Fremen Nexus card with extra worms, called worms, the storm and a second pile.

const ADVANCED = #{ mode: "advanced" };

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

fn ride(to, forces) { nexus("fremen_cunning", #{ from: "the_great_flat", to: to, forces: forces }) }

fn cunning(spice, keys) {
    worm(["fremen", "guild", "richese"], #{ fremen: "fremen" }, #{
        forces: #{ fremen: #{ the_great_flat: 5 } }, decks: #{ spice: spice },
    } + keys)
}

const ONE_WORM = ["shai_hulud", "old_gap", "broken_land"];

const TWO_PILES = #{
    mode: "advanced", last_blows: ["red_chasm", "funeral_plain"],
    decks: #{ spice: ["shai_hulud", "old_gap", "shai_hulud", "broken_land"] },
};

test("the ride obeys the storm and the stronghold limit, and needs a worm", || {
    let g = cunning(ONE_WORM, #{
        forces: #{ fremen: #{ the_great_flat: 5 }, guild: #{ arrakeen: 1 }, richese: #{ arrakeen: 1 } },
    });
    assert(can(g, "fremen", ride("carthag", 5)));
    for wrong in [ride("carthag", 6), ride("carthag", 0), ride("meridian:1", 5)] { assert(!can(g, "fremen", wrong)); }
    assert_refused(g, "fremen", ride("arrakeen", 5), "stronghold.limit");
    assert(!can(cunning(ONE_WORM, #{ storm: 15 }), "fremen", ride("carthag", 5)));
    assert(!can(cunning(["old_gap"], #{}), "fremen", ride("carthag", 5)));
});

test("the Fremen's own forces or a No-Field under the worm bar it, and spice does not", || {
    for keys in [
        #{ forces: #{ fremen: #{ the_great_flat: 5, red_chasm: 1 } } },
        #{ no_field: #{ place: "red_chasm", value: 0 } },
    ] {
        assert(!can(cunning(ONE_WORM, keys), "fremen", ride("carthag", 5)));
    }
    assert(can(cunning(ONE_WORM, #{ board_spice: #{ red_chasm: 8 } }), "fremen", ride("carthag", 5)));
});

test("a Thumper's worm, a called worm and an extra worm all count", || {
    let g = cunning(["old_gap"], #{ hands: #{ guild: ["thumper"] } });
    g.act("guild", play("thumper"));
    assert(can(g, "fremen", ride("carthag", 5)));

    let g = cunning(["old_gap", "broken_land"], ADVANCED + #{ hands: #{ fremen: ["karama"] } });
    g.act("fremen", power("fremen.special_karama", #{ to: "basin" }));
    assert(can(g, "fremen", ride("carthag", 5)));

    let g = cunning(["shai_hulud"] + ONE_WORM, ADVANCED + #{
        forces: #{ fremen: #{ the_great_flat: 5 }, guild: #{ red_chasm: 1 } },
    });
    g.act("fremen", power("fremen.extra_worms", #{ to: "basin" }));
    assert(can(g, "fremen", ride("carthag", 5)));
});

test("the ride comes after the Nexus, and is an entry", || {
    let g = cunning(ONE_WORM, #{ seats: ["fremen", "moritani", "guild"], terror: #{ carthag: ["atomics"] } });
    g.act("fremen", ride("carthag", 2));
    assert_order(g.log, ["nexus.timing", "nexus_card.fremen_cunning"]);
    g.act("moritani", power("terror.trigger", #{ token: "atomics" }));
    assert_eq(count(g, "fremen", "tanks"), 2);
});

test("a Betrayal played early stops every ride of the turn, and none of the next", || {
    let g = worm(["fremen", "guild"], #{ guild: "fremen" }, TWO_PILES + #{
        forces: #{ fremen: #{ red_chasm: 2, funeral_plain: 2, "old_gap:10": 2 } }, next_storm: 1,
        decks: #{ spice: TWO_PILES.decks.spice + ["shai_hulud", "south_mesa", "hagga_basin"] },
    });
    let usual = power("fremen.worm_ride", #{ to: "carthag", forces: 2 });
    g.act("guild", nexus("fremen_betrayal"));
    assert(!can(g, "fremen", usual));
    g.skip_to("spice_blow", 3);
    assert_eq(count(g, "fremen", "tanks"), 0);
    assert(can(g, "fremen", usual));
});

test("the Secret Ally is saved from one worm only, and needs forces under it", || {
    let g = worm(["guild", "emperor"], #{ guild: "fremen" }, TWO_PILES + #{
        forces: #{ guild: #{ red_chasm: 3, funeral_plain: 2 } },
    });
    g.act("guild", nexus("fremen_secret_ally"));
    g.skip_to("charity");
    assert_eq([count(g, "guild", "red_chasm"), count(g, "guild", "tanks")], [3, 2]);
    let g = worm(["guild", "emperor"], #{ guild: "fremen" }, #{ forces: #{ emperor: #{ red_chasm: 1 } } });
    assert(!can(g, "guild", nexus("fremen_secret_ally")));
});

test("it saves a No-Field without revealing it", || {
    let g = worm(["richese", "guild"], #{ richese: "fremen" }, #{ no_field: #{ place: "red_chasm", value: 5 } });
    g.act("richese", nexus("fremen_secret_ally"));
    g.skip_to("charity");
    assert_eq([g.no_field.place, count(g, "richese", "tanks")], ["red_chasm", 0]);
});

test("a second worm at a territory that the first has emptied counts, and one sent onto forces does not", || {
    let victims = #{ forces: #{ fremen: #{ the_great_flat: 5 }, guild: #{ red_chasm: 1, basin: 1 } } };
    assert(can(cunning(["shai_hulud"] + ONE_WORM, victims), "fremen", ride("carthag", 5)));
    let g = cunning(["shai_hulud"] + ONE_WORM, victims + ADVANCED);
    g.act("fremen", power("fremen.extra_worms", #{ to: "basin" }));
    assert(!can(g, "fremen", ride("carthag", 5)));
});

test("Fremen with nobody on clear sand are not asked to ride", || {
    for place in ["basin", "meridian:1", "carthag"] {
        let forces = #{};
        forces[place] = 1;
        let g = cunning(ONE_WORM, #{ forces: #{ fremen: forces } });
        let asked = false;
        while g.phase == "spice_blow" {
            asked = asked || g.prompts[0].rule == "nexus_card.fremen_cunning";
            g.step();
        }
        assert_eq(asked, place == "basin");
    }
});

test("the Great Maker does not open the Cunning, though it finds empty what a worm has just devoured", || {
    let g = worm(["fremen", "guild"], #{ fremen: "fremen" }, #{
        modules: ["nexus_cards", "discoveries"], decks: #{ spice: ["shai_hulud", "great_maker", "old_gap"] },
        forces: #{ fremen: #{ the_great_flat: 4 }, guild: #{ red_chasm: 2 } },
    });
    assert(!can(g, "fremen", ride("carthag", 4)));
});

test("the riders come from the sector that `from` names", || {
    let g = worm(["fremen", "guild"], #{ fremen: "fremen" }, #{
        storm: 5, forces: #{ fremen: #{ "meridian:1": 3, "meridian:2": 3 } },
    });
    g.act("fremen", nexus("fremen_cunning", #{ from: "meridian:2", to: "carthag", forces: 3 }));
    assert_eq([count(g, "fremen", "meridian:1"), count(g, "fremen", "meridian:2")], [3, 3 - 3]);
});
