// The six Worthless cards, each of which has an effect in CHOAM's hand.

// CHOAM holds this card, and the Guild a Karama.
fn holding(card, keys) {
    position(#{
        seats: ["choam", "guild", "emperor"], modules: [], hands: #{ choam: [card], guild: ["karama"] },
    } + keys)
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn walk(from, to) { move(#{ from: from, to: to, forces: 1 }) }

fn baliset(to) { play("baliset", #{ faction: "emperor", to: to }) }

fn gamont(faction, from) { play("trip_to_gamont", #{ faction: faction, from: from }) }

let neighbours = #{
    forces: #{
        choam: #{ carthag: 1, "tsimpo:11": 1 }, emperor: #{ "imperial_basin:11": 2 }, guild: #{ "arsunt:11": 1 },
    },
};

test("Baliset keeps one player from moving into one territory that CHOAM occupies, and earns no spice", || {
    let g = holding("baliset", neighbours);
    assert_refused(g, "choam", baliset("arrakeen"), "choam.baliset");
    g.act("choam", baliset("carthag"));
    assert_eq([g.discards, g.spice.choam], [["baliset"], 2]);
    assert(g.quote("guild", walk("arsunt:11", "carthag")).ok);
    assert(g.quote("emperor", walk("imperial_basin:11", "tsimpo:11")).ok);
    assert_refused(g, "emperor", walk("imperial_basin:11", "carthag"), "choam.baliset");
    assert(g.quote("emperor", ship(#{ to: "carthag", forces: 1 })).ok, "shipping in is allowed");
});

test("it can answer a move as it is declared, and the mover then chooses again", || {
    let g = holding("baliset", neighbours);
    g.declare("emperor", walk("imperial_basin:11", "carthag"));
    g.act("choam", baliset("carthag"));
    assert_eq(g.forces("emperor", "carthag").total, 0);
    g.act("emperor", walk("imperial_basin:11", "arrakeen"));
    assert_eq(g.forces("emperor", "arrakeen").total, 1);
});

test("it lasts the phase, so Hajr is no way in", || {
    let g = holding("baliset", neighbours + #{ hands: #{ choam: ["baliset"], emperor: ["hajr"] } });
    g.act("choam", baliset("carthag"));
    g.act("emperor", walk("imperial_basin:11", "arrakeen"));
    let again = play("hajr", #{ from: "imperial_basin:11", to: "carthag", forces: 1 });
    assert_refused(g, "emperor", again, "choam.baliset");
});

test("a Karama leaves the card in hand, with no effect for that phase; it can still be sold", || {
    let g = holding("baliset", neighbours);
    g.declare("choam", baliset("carthag"));
    g.act("guild", karama("choam.worthless_effects"));
    assert_eq(g.hands.choam, ["baliset"]);
    assert(!g.quote("choam", baliset("tsimpo")).ok);
    g.act("emperor", walk("imperial_basin:11", "carthag"));
    g.act("choam", power("choam.sell_worthless", #{ cards: ["baliset"] }));
    assert_eq(g.spice.choam, 2 + 2);
});

test("another Worthless card still works after that Karama", || {
    let g = holding("baliset", neighbours + #{ hands: #{ choam: ["baliset", "kulon"], guild: ["karama"] } });
    g.declare("choam", baliset("carthag"));
    g.act("guild", karama("choam.worthless_effects"));
    g.act("choam", play("kulon"));
    assert_eq(g.hands.choam, ["baliset"]);
});

test("CHOAM's ally has no such use for a Worthless card", || {
    let g = holding("baliset", neighbours + #{ alliances: [["choam", "emperor"]], hands: #{ emperor: ["kulon"] } });
    assert(!g.quote("emperor", play("kulon")).ok);
    assert(!g.quote("emperor", power("choam.sell_worthless", #{ cards: ["kulon"] })).ok);
});

test("each effect has its own phase", || {
    let g = holding("baliset", neighbours + #{
        phase: "collection", hands: #{ choam: ["baliset", "jubba_cloak", "kulon", "la_la_la", "trip_to_gamont"] },
    });
    for action in [
        baliset("carthag"), play("jubba_cloak", #{ to: "tsimpo" }), play("kulon"),
        play("la_la_la", #{ faction: "guild" }), gamont("guild", "arsunt:11"),
    ] {
        assert_refused(g, "choam", action, "game.not_now");
    }
});

let gale = #{
    phase: "storm", storm: 5, next_storm: 3, board_spice: #{ "the_minor_erg:8": 8 },
    forces: #{ choam: #{ "the_minor_erg:6": 2, "the_minor_erg:8": 3, red_chasm: 4 }, guild: #{ "the_minor_erg:7": 1 } },
};

test("Jubba Cloak saves CHOAM's forces in one territory from the storm, and nothing else", || {
    let g = holding("jubba_cloak", gale);
    g.act("choam", play("jubba_cloak", #{ to: "the_minor_erg" }));
    g.skip_to("spice_blow");
    assert_eq([g.forces("choam", "the_minor_erg").total, g.forces("choam", "tanks").total], [2 + 3, 4]);
    assert_eq([g.forces("guild", "tanks").total, g.spice_at("the_minor_erg")], [1, 0]);
});

test("after a Karama the storm takes them all", || {
    let g = holding("jubba_cloak", gale);
    g.declare("choam", play("jubba_cloak", #{ to: "the_minor_erg" }));
    g.act("guild", karama("choam.worthless_effects"));
    g.skip_to("spice_blow");
    assert_eq([g.forces("choam", "tanks").total, g.hands.choam], [2 + 3 + 4, ["jubba_cloak"]]);
});

test("it is good for one storm move", || {
    let forces = #{ choam: #{ "the_minor_erg:6": 2, "the_minor_erg:7": 3 } };
    let g = holding("jubba_cloak", gale + #{ next_storm: 1, forces: forces, decks: #{ spice: ["old_gap"] } });
    g.act("choam", play("jubba_cloak", #{ to: "the_minor_erg" }));
    g.skip_to("spice_blow", 3);
    assert_eq(g.forces("choam", "tanks").total, 3);
});

test("Kull Wahad stops a Karama as it is tried; its player keeps it, and plays none in that phase", || {
    let g = holding("kull_wahad", #{ phase: "bidding" });
    g.declare("guild", play("karama"));
    g.act("choam", play("kull_wahad"));
    assert_eq([g.hands.guild, g.discards], [["karama"], ["kull_wahad"]]);
    assert_refused(g, "guild", play("karama"), "choam.kull_wahad");
    g.skip_to("shipment");
    assert(g.quote("guild", play("karama")).ok);
});

test("it needs a Karama to answer", || {
    assert_refused(holding("kull_wahad", #{}), "choam", play("kull_wahad"), "game.not_now");
});

test("an advantage that the Karama would have stopped goes ahead", || {
    let g = holding("kull_wahad", #{ phase: "charity" });
    g.declare("guild", karama("choam.charity"));
    g.act("choam", play("kull_wahad"));
    g.skip_to("bidding");
    assert_eq([g.spice.choam, g.hands.guild], [2 + 3 * 2, ["karama"]]);
});

test("it blocks a special Karama power, which is not used up", || {
    let g = holding("kull_wahad", #{
        mode: "advanced", phase: "revival", forces: #{ emperor: #{ tanks: 3 } },
        hands: #{ choam: ["kull_wahad"], emperor: ["karama"] },
    });
    g.declare("emperor", power("emperor.special_karama", #{ forces: 3 }));
    g.act("choam", play("kull_wahad"));
    assert_eq([g.forces("emperor", "tanks").total, g.hands.emperor, g.special_karama_used], [3, ["karama"], []]);
});

test("it blocks Bene Gesserit's Worthless cards too", || {
    let g = holding("kull_wahad", #{
        seats: ["choam", "bene_gesserit"], mode: "advanced", phase: "bidding",
        hands: #{ choam: ["kull_wahad"], bene_gesserit: ["baliset", "kulon"] },
    });
    g.declare("bene_gesserit", play("baliset"));
    g.act("choam", play("kull_wahad"));
    assert_eq(g.hands.bene_gesserit, ["baliset", "kulon"]);
    assert_refused(g, "bene_gesserit", play("kulon"), "choam.kull_wahad");
});

test("only another player can stop Kull Wahad, and the first Karama then works", || {
    let g = holding("kull_wahad", #{
        phase: "charity", hands: #{ choam: ["kull_wahad"], guild: ["karama"], emperor: ["karama"] },
    });
    g.declare("guild", karama("choam.charity"));
    g.declare("choam", play("kull_wahad"));
    assert(!g.quote("guild", karama("choam.worthless_effects")).ok);
    g.act("emperor", karama("choam.worthless_effects"));
    g.skip_to("bidding");
    assert_eq([g.spice.choam, g.hands.choam, g.hands.guild], [2, ["kull_wahad"], []]);
});

test("Kulon lets CHOAM move one territory further", || {
    let g = holding("kulon", #{ forces: #{ choam: #{ polar_sink: 1 } } });
    assert_refused(g, "choam", walk("polar_sink", "the_minor_erg:7"), "movement.range");
    g.act("choam", play("kulon"));
    assert_refused(g, "choam", walk("polar_sink", "pasty_mesa:7"), "movement.range");
    g.act("choam", walk("polar_sink", "the_minor_erg:7"));
    assert_eq(g.forces("choam", "the_minor_erg").total, 1);
});

test("with ornithopters that makes 4", || {
    let g = holding("kulon", #{ forces: #{ choam: #{ polar_sink: 1, carthag: 1 } } });
    g.act("choam", play("kulon"));
    assert_refused(g, "choam", walk("carthag", "cielago_south:2"), "movement.range", "that is 5 away");
    g.act("choam", walk("polar_sink", "red_chasm"));
    assert_eq(g.forces("choam", "red_chasm").total, 1);
});

test("it is for one move, and not for a Hajr after it", || {
    let g = holding("kulon", #{ forces: #{ choam: #{ polar_sink: 1 } }, hands: #{ choam: ["kulon", "hajr"] } });
    g.act("choam", play("kulon"));
    g.act("choam", walk("polar_sink", "the_minor_erg:7"));
    let again = play("hajr", #{ from: "the_minor_erg:7", to: "red_chasm", forces: 1 });
    assert_refused(g, "choam", again, "movement.range");
});

test("La La La takes away one player's free revival, and it may still pay", || {
    let g = holding("la_la_la", #{ phase: "revival", forces: #{ guild: #{ tanks: 3 }, emperor: #{ tanks: 3 } } });
    g.act("choam", play("la_la_la", #{ faction: "emperor" }));
    g.act("guild", revive(#{ forces: 1 }));
    g.act("emperor", revive(#{ forces: 3 }));
    assert_eq([g.spice.guild, g.spice.emperor], [5, 10 - 3 * 2]);
});

let on_the_brink = #{
    phase: "mentat", forces: #{ choam: #{ basin: 1 }, guild: #{ arrakeen: 1, carthag: 2, tueks_sietch: 1 } },
};

test("Trip to Gamont sends one force of another player home before the victory check, even from the storm", || {
    let g = holding("trip_to_gamont", on_the_brink + #{ storm: 10 });
    assert_refused(g, "choam", gamont("choam", "basin"), "choam.trip_to_gamont");
    g.act("choam", gamont("guild", "arrakeen"));
    g.skip_to("storm");
    assert_eq([g.forces("guild", "reserves").total, g.winners], [16 + 1, []]);
});

test("it is one force only", || {
    let g = holding("trip_to_gamont", on_the_brink);
    assert(!g.quote("choam", play("trip_to_gamont", #{ faction: "guild", from: "carthag", forces: 2 })).ok);
    g.act("choam", gamont("guild", "carthag"));
    g.skip_to("storm");
    assert_eq(g.winners, ["guild"]);
});

test("CHOAM picks which kind", || {
    let forces = #{ emperor: #{ carthag: #{ normal: 2, elite: 1 } } };
    let g = holding("trip_to_gamont", #{ mode: "advanced", phase: "mentat", forces: forces });
    g.act("choam", play("trip_to_gamont", #{ faction: "emperor", from: "carthag", forces: #{ elite: 1 } }));
    assert_eq(g.forces.emperor.carthag, #{ normal: 2, elite: 0 });
});

test("a No-Field is revealed first, and then loses one force if it has any", || {
    for token in [[3, 3 - 1], [0, 0]] {
        let g = holding("trip_to_gamont", #{
            seats: ["choam", "guild", "richese"], phase: "mentat", no_field: #{ place: "carthag", value: token[0] },
        });
        g.act("choam", gamont("richese", "carthag"));
        assert_eq([g.no_field.place, g.forces("richese", "carthag").total], [(), token[1]]);
    }
});
