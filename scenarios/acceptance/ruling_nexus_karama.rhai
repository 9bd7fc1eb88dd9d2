// A Karama can stop no Nexus card, or it can stop any Cunning but those of Harkonnen and the Tleilaxu.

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

fn against_karama(option, keys) { #{ rulings: #{ nexus_karama: option }, hands: #{ guild: ["karama"] } } + keys }

fn duke(option) {
    let g = table(["ecaz", "guild"], #{ ecaz: "ecaz" }, against_karama(option, #{}));
    g.declare("ecaz", nexus("ecaz_cunning"));
    g
}

test("immune: Ecaz takes the Duke, whatever the Guild holds", || {
    let g = duke("immune");
    assert_refused(g, "guild", karama("nexus_card.ecaz_cunning"), "nexus_card.karama");
    g.skip_to("battle");
    assert_eq(g.duke, "ecaz");
});

test("cunning_stoppable: a Karama stops that, and both cards are spent", || {
    let g = duke("cunning_stoppable");
    g.act("guild", karama("nexus_card.ecaz_cunning"));
    g.skip_to("battle");
    assert_eq([g.duke, g.nexus_discards, g.discards], [(), ["ecaz"], ["karama"]]);
});

test("cunning_stoppable: it stops a Cunning in a battle too", || {
    let g = battle(["ixians", "guild"], #{ ixians: "ixians" }, against_karama("cunning_stoppable", #{}));
    g.declare("ixians", nexus("ixians_cunning"));
    g.act("guild", karama("nexus_card.ixians_cunning"));
    assert_refused(g, "ixians", plan(#{ dial: 6 / 2 + 1, leader: "ctair_pilru" }), "battle.dial");
    assert_eq(g.nexus_discards, ["ixians"]);
});

test("cunning_stoppable: the Harkonnen and Tleilaxu Cunning, a Betrayal and a Secret Ally are still immune", || {
    for use_of in [
        ["harkonnen", "harkonnen", "cunning"], ["tleilaxu", "tleilaxu", "cunning"],
        ["harkonnen", "choam", "betrayal"], ["harkonnen", "richese", "secret_ally"],
    ] {
        let cards = #{};
        cards[use_of[0]] = use_of[1];
        let g = table(["harkonnen", "tleilaxu", "choam", "guild"], cards, against_karama("cunning_stoppable", #{
            hands: #{ guild: ["karama"], choam: ["shield"] },
            traitors: #{ tleilaxu: ["guild_rep"] }, spent_face_dancers: ["guild_rep"],
        }));
        let effect = use_of[1] + "_" + use_of[2];
        g.declare(use_of[0], nexus(effect));
        assert(!can(g, "guild", karama("nexus_card." + effect)), effect);
    }
});

test("cunning_stoppable: each of the other Cunnings can be stopped, is spent, and leaves the table as it was", || {
    let advisor = #{ bene_gesserit: #{ basin: #{ advisors: 1 } }, emperor: #{ basin: 1 } };
    let worm = #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
        forces: #{ fremen: #{ basin: 2 } },
    };
    for it in [
        ["bene_gesserit", #{}, #{ forces: advisor }],
        ["choam", #{ choice: "kulon" }, #{ hands: #{ choam: ["shield"], emperor: ["karama"] } }],
        ["fremen", #{ from: "basin", to: "carthag", forces: 2 }, worm],
        ["guild", #{}, #{}],
        ["moritani", #{ token: "robbery", to: "basin" }, #{ phase: "mentat" }],
        ["richese", #{ no_field: 3 }, #{}],
    ] {
        let seat = it[0];
        let cards = #{};
        cards[seat] = seat;
        let keys = #{ mode: "advanced", hands: #{ emperor: ["karama"] } } + it[2];
        let g = table([seat, "emperor"], cards, against_karama("cunning_stoppable", keys));
        let before = [g.forces, g.terror, g.hands[seat]];
        g.declare(seat, nexus(seat + "_cunning", it[1]));
        g.act("emperor", karama(`nexus_card.${seat}_cunning`));
        assert_eq([g.nexus_discards, [g.forces, g.terror, g.hands[seat]]], [[seat], before], seat);
    }
});
