// The Bene Gesserit prediction, Voice, charity, Worthless cards and advisors, and a Karama against each.

fn table(keys) {
    let seats = ["bene_gesserit", "emperor", "harkonnen"];
    position(#{ seats: seats, modules: [], hands: #{ harkonnen: ["karama"] } } + keys)
}

fn advanced(keys) { table(#{ mode: "advanced" } + keys) }

// Bene Gesserit has these forces, and the Emperor is in Carthag and Arrakeen.
fn among(own, keys) {
    advanced(#{ forces: #{ bene_gesserit: own, emperor: #{ carthag: 3, arrakeen: 3 } } } + keys)
}

fn advisors(count) { #{ advisors: count } }

// Its fighters and its advisors in a territory.
fn sides(g, place) {
    let forces = g.forces("bene_gesserit", place);
    [forces.normal, forces.advisors]
}

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

fn march(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn sisters(advantage) { power("bene_gesserit." + advantage) }

fn rise_in(place) { power("bene_gesserit.declare_battle", #{ place: place }) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

// Harkonnen answers a Bene Gesserit action with its Karama.
fn stop(g, action, advantage) {
    g.declare("bene_gesserit", action);
    g.act("harkonnen", karama("bene_gesserit." + advantage));
}

fn step_to(g, rule) {
    while g.prompts[0].rule != rule { g.step(); }
}

// Who wins at this Mentat Pause, given a prediction.
fn winners(faction, turn, keys) {
    let forces = #{ emperor: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1 } };
    let g = table(#{ phase: "mentat", prediction: #{ faction: faction, turn: turn }, forces: forces } + keys);
    g.skip_to("storm");
    g.winners
}

test("Bene Gesserit starts with 1 in the Polar Sink, 19 in reserve, 5 spice, a card and 1 free revival", || {
    let g = new_game(#{ seats: ["bene_gesserit", "emperor"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.forces.bene_gesserit, #{ polar_sink: 1, reserves: 19, tanks: 0 });
    let seat = g.seat("bene_gesserit");
    assert_eq([seat.spice, seat.hand.len(), seat.free_revival], [5, 1, 1]);
});

test("in the Advanced game it starts anywhere, after the Fremen: as an advisor, or alone as a fighter", || {
    for start in [#{ to: "sietch_tabr", sides: [0, 1] }, #{ to: "carthag", sides: [1, 0] }] {
        let g = new_game(#{ seats: ["bene_gesserit", "fremen"], mode: "advanced", modules: [] });
        step_to(g, "fremen.start");
        g.act("fremen", power("fremen.start", #{ to: "sietch_tabr" }));
        g.act("bene_gesserit", power("bene_gesserit.start_advisor", #{ to: start.to }));
        assert_eq([sides(g, start.to), sides(g, "polar_sink")], [start.sides, [0, 0]]);
    }
});

test("the prediction names another faction and a turn, in secret, before traitors are dealt", || {
    let g = new_game(#{ seats: ["bene_gesserit", "emperor"], modules: [] });
    let predict = |faction, turn| power("bene_gesserit.prediction", #{ faction: faction, turn: turn });
    assert_eq(g.seat("bene_gesserit").traitors, []);
    assert_refused(g, "bene_gesserit", predict.call("bene_gesserit", 3), "bene_gesserit.prediction");
    assert_refused(g, "bene_gesserit", predict.call("emperor", 11), "bene_gesserit.prediction");
    g.act("bene_gesserit", predict.call("emperor", 3));
    assert_eq(g.view("bene_gesserit").prediction, #{ faction: "emperor", turn: 3 });
    assert_eq(g.view("emperor").prediction, ());
});

test("a prediction takes the win only if both faction and turn are right", || {
    assert_eq(winners("emperor", 2, #{}), ["bene_gesserit"]);
    assert_eq(winners("emperor", 3, #{}), ["emperor"]);
    assert_eq(winners("harkonnen", 2, #{}), ["emperor"]);
});

test("it wins alone when the predicted faction wins in any alliance, its own included", || {
    let forces = #{ emperor: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1, tueks_sietch: 1 } };
    assert_eq(winners("harkonnen", 2, #{ forces: forces, alliances: [["emperor", "harkonnen"]] }), ["bene_gesserit"]);
    assert_eq(winners("emperor", 2, #{ forces: forces, alliances: [["emperor", "bene_gesserit"]] }), ["bene_gesserit"]);
});

test("the Fremen and Guild special victories cannot be predicted", || {
    for faction in ["fremen", "guild"] {
        let last_turn = #{ seats: ["bene_gesserit", faction, "harkonnen"], turn: 10, forces: #{} };
        assert_eq(winners(faction, 10, last_turn), [faction]);
    }
});

test("Bene Gesserit can also win with strongholds", || {
    let forces = #{ bene_gesserit: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1 } };
    assert_eq(winners("emperor", 7, #{ forces: forces }), ["bene_gesserit"]);
});

test("each shipment by another faction lets it put 1 force in the Polar Sink, free, besides its own shipment", || {
    let g = table(#{});
    g.act("bene_gesserit", land("sietch_tabr", 2));
    assert_eq(g.prompts[0].kind, "move", "its own shipment brings none");
    for seat in ["emperor", "harkonnen"] {
        g.act(seat, land("carthag", 3));
        g.act("bene_gesserit", sisters("spiritual_advisor"));
    }
    assert_eq([sides(g, "polar_sink"), g.spice.bene_gesserit], [[2, 0], 5 - 2]);
});

test("a cross-shipment brings no spiritual advisor", || {
    let g = table(#{ seats: ["bene_gesserit", "guild", "harkonnen"], forces: #{ guild: #{ tueks_sietch: 5 } } });
    g.act("guild", ship(#{ from: "tueks_sietch", to: "carthag", forces: 2 }));
    assert_refused(g, "bene_gesserit", sisters("spiritual_advisor"), "game.not_now");
});

for advantage in ["spiritual_advisor", "accompany"] {
    test(`a Karama on bene_gesserit.${advantage} leaves no free force for that shipment, but one for the next`, || {
        let g = advanced(#{});
        g.act("emperor", land("carthag", 3));
        stop(g, sisters(advantage), advantage);
        assert_refused(g, "bene_gesserit", sisters("spiritual_advisor"), "game.not_now");
        assert_refused(g, "bene_gesserit", sisters("accompany"), "game.not_now");
        g.act("harkonnen", land("arrakeen", 3));
        g.act("bene_gesserit", sisters(advantage));
        assert_eq(g.forces("bene_gesserit", "reserves").total, 20 - 1);
    });
}

for voice in [
    #{ rule: "voice", fighter: "bene_gesserit", battle: "in its own battle" },
    #{ rule: "alliance", fighter: "emperor", battle: "in its ally's battle" },
] {
    let forces = #{ harkonnen: #{ carthag: 5 } };
    forces[voice.fighter] = #{ carthag: 5 };
    let battle = #{
        phase: "battle", forces: forces, alliances: [["bene_gesserit", "emperor"]],
        hands: #{ harkonnen: ["karama", "shield"] },
    };
    let order = power("bene_gesserit." + voice.rule, #{ must_not: "projectile_defense" });
    let shielded = plan(#{ dial: 0, leader: "feyd_rautha", defense: "shield" });

    test(`the Voice binds the opponent ${voice.battle}`, || {
        let g = table(battle);
        g.act(voice.fighter, fight(#{ place: "carthag" }));
        g.act("bene_gesserit", order);
        assert_refused(g, "harkonnen", shielded, "voice.obey");
    });

    test(`a Karama stops the Voice ${voice.battle}`, || {
        let g = table(battle);
        g.act(voice.fighter, fight(#{ place: "carthag" }));
        stop(g, order, voice.rule);
        assert(!g.quote("bene_gesserit", order).ok);
        assert(g.quote("harkonnen", shielded).ok);
    });
}

test("in the Advanced game it takes 2 charity whatever it holds, once, and need not ask", || {
    for held in [1, 5] {
        let g = advanced(#{ phase: "charity", spice: #{ bene_gesserit: held } });
        if held == 1 { g.act("bene_gesserit", charity()); }
        g.skip_to("bidding");
        assert_eq(g.spice.bene_gesserit, held + 2);
    }
    assert_refused(table(#{ phase: "charity" }), "bene_gesserit", charity(), "charity.claim");
});

test("a Karama leaves it only ordinary charity", || {
    for held in [1, 5] {
        let g = advanced(#{ phase: "charity", spice: #{ bene_gesserit: held } });
        g.act("harkonnen", karama("bene_gesserit.charity"));
        g.skip_to("bidding");
        assert_eq(g.spice.bene_gesserit, max(held, 2));
    }
});

let worthless = #{ phase: "bidding", hands: #{ bene_gesserit: ["baliset", "kulon"], harkonnen: ["karama"] } };

test("any Worthless card serves it as a Karama, as often as it likes", || {
    let g = advanced(worthless + #{ decks: #{ treachery: ["lasgun"] } });
    g.act("bene_gesserit", play("baliset"));
    g.act("harkonnen", bid(2));
    g.act("bene_gesserit", play("kulon", #{ cancel: "emperor.income" }));
    assert_eq([g.seat("bene_gesserit").hand, g.spice.bene_gesserit, g.spice.emperor], [["lasgun"], 5, 10]);
});

test("a Worthless card is no Karama in the Basic game, or for anyone else", || {
    assert_refused(table(worthless), "bene_gesserit", play("baliset"), "deck.no_free_discard");
    let other = advanced(#{ phase: "bidding", hands: #{ emperor: ["baliset"] } });
    assert_refused(other, "emperor", play("baliset"), "deck.no_free_discard");
});

test("a Karama stops a Worthless card used as one, which is discarded all the same", || {
    let g = advanced(worthless);
    stop(g, play("baliset"), "worthless_karama");
    assert_eq(g.seat("bene_gesserit").hand, ["kulon"]);
    assert("baliset" in g.discards);
    assert_eq(g.auction.bidder, ());
});

test("the advantage that a stopped Worthless card was to cancel goes ahead", || {
    let g = advanced(worthless);
    g.act("harkonnen", bid(2));
    stop(g, play("kulon", #{ cancel: "emperor.income" }), "worthless_karama");
    g.settle();
    assert_eq([g.seat("bene_gesserit").hand, g.spice.emperor], [["baliset"], 10 + 2]);
});

test("the free force may instead accompany the shipment to its sector, as an advisor", || {
    let g = advanced(#{});
    g.act("emperor", land("pasty_mesa:7", 2));
    g.act("bene_gesserit", sisters("accompany"));
    assert_eq(g.forces.bene_gesserit["pasty_mesa:7"], advisors(1));
    assert_refused(g, "bene_gesserit", sisters("spiritual_advisor"), "game.not_now");
});

test("it cannot accompany to where it has fighters, or to where its ally is", || {
    let g = among(#{ sietch_tabr: 2 }, #{});
    g.act("emperor", land("sietch_tabr", 2));
    assert_refused(g, "bene_gesserit", sisters("accompany"), "bene_gesserit.accompany");

    let allied = advanced(#{ alliances: [["bene_gesserit", "emperor"]] });
    allied.act("emperor", land("sietch_tabr", 2));
    assert_refused(allied, "bene_gesserit", sisters("accompany"), "advisor.ally");
    assert(allied.quote("bene_gesserit", sisters("spiritual_advisor")).ok);
});

test("a shipment onto its fighters lets it flip them all to advisors, and then accompany", || {
    let g = among(#{ sietch_tabr: 2 }, #{});
    g.act("emperor", land("sietch_tabr", 2));
    g.act("bene_gesserit", sisters("intrusion"));
    g.act("bene_gesserit", sisters("accompany"));
    assert_eq(sides(g, "sietch_tabr"), [0, 2 + 1]);
});

test("a move is an intrusion too, even by a faction that was there already", || {
    let g = among(#{ carthag: 2 }, #{});
    g.act("emperor", march("arrakeen", "carthag", 1));
    g.act("bene_gesserit", sisters("intrusion"));
    assert_eq(sides(g, "carthag"), [0, 2]);
});

test("so is a worm ride", || {
    let g = advanced(#{
        seats: ["bene_gesserit", "fremen", "harkonnen"], phase: "spice_blow", last_blows: ["red_chasm"],
        forces: #{ fremen: #{ red_chasm: 3 }, bene_gesserit: #{ carthag: 2 } },
        decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
    });
    g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 3 }));
    g.act("bene_gesserit", sisters("intrusion"));
    assert_eq(sides(g, "carthag"), [0, 2]);
});

test("after a Karama on the intrusion they stay fighters", || {
    let g = among(#{ sietch_tabr: 2 }, #{});
    g.act("emperor", land("sietch_tabr", 2));
    stop(g, sisters("intrusion"), "intrusion");
    assert_refused(g, "bene_gesserit", sisters("intrusion"), "game.not_now");
    assert_eq(sides(g, "sietch_tabr"), [2, 0]);
});

let in_both = #{ carthag: advisors(2), arrakeen: advisors(2) };

test("advisors may declare battle, territory by territory, after Spice Blow and before the first shipment", || {
    assert_refused(among(in_both, #{ phase: "storm" }), "bene_gesserit", rise_in("carthag"), "game.not_now");
    let g = among(in_both, #{});
    g.act("bene_gesserit", rise_in("carthag"));
    assert_eq([sides(g, "carthag"), sides(g, "arrakeen")], [[2, 0], [0, 2]]);
    g.act("emperor", land("sietch_tabr", 1));
    assert_refused(g, "bene_gesserit", rise_in("arrakeen"), "game.not_now");
});

test("a Karama keeps one group as advisors for the turn", || {
    let g = among(in_both, #{ phase: "revival" });
    stop(g, rise_in("carthag"), "declare_battle");
    g.skip_to("shipment");
    assert_refused(g, "bene_gesserit", rise_in("carthag"), "karama.redo");
    g.act("bene_gesserit", rise_in("arrakeen"));
    assert_eq([sides(g, "carthag"), sides(g, "arrakeen")], [[0, 2], [2, 0]]);
});

let outside = #{ forces: #{ bene_gesserit: #{ "tsimpo:11": advisors(2) }, emperor: #{ "tsimpo:11": 1, carthag: 3 } } };
let enter = |side| move(#{ from: "tsimpo", to: "carthag", forces: 2, choice: side });

test("advisors that move in among others may stay advisors or become fighters", || {
    for side in [#{ name: "advisors", sides: [0, 2] }, #{ name: "fighters", sides: [2, 0] }] {
        let g = advanced(outside);
        g.act("bene_gesserit", enter.call(side.name));
        assert_eq(sides(g, "carthag"), side.sides);
    }
});

test("after a Karama the moving advisors stay advisors", || {
    let g = advanced(outside);
    stop(g, enter.call("fighters"), "flip_on_move");
    assert_eq(sides(g, "carthag")[0], 0);
    assert(!g.quote("bene_gesserit", enter.call("fighters")).ok);
    g.act("bene_gesserit", enter.call("advisors"));
    assert_eq(sides(g, "carthag"), [0, 2]);
});

test("arrivals take the side of those already there", || {
    let g = among(#{ carthag: advisors(2), "tsimpo:11": 3 }, #{});
    let out = g.fork();
    g.act("bene_gesserit", land("carthag", 1));
    g.act("bene_gesserit", march("tsimpo", "carthag", 3));
    assert_eq(sides(g, "carthag"), [0, 2 + 1 + 3]);
    out.act("bene_gesserit", march("carthag", "tsimpo:11", 2));
    assert_eq(sides(out, "tsimpo"), [3 + 2, 0]);
});

test("otherwise paid shipments and moving fighters arrive as fighters", || {
    let g = among(#{ "tsimpo:11": 3 }, #{});
    g.act("bene_gesserit", land("arrakeen", 2));
    assert_refused(g, "bene_gesserit", enter.call("advisors"), "movement.group");
    g.act("bene_gesserit", march("tsimpo", "carthag", 3));
    assert_eq([sides(g, "arrakeen"), sides(g, "carthag")], [[2, 0], [3, 0]]);
});

test("advisors do not fight, collect spice or income, or contest a stronghold", || {
    let g = advanced(#{
        phase: "battle", board_spice: #{ red_chasm: 8 },
        forces: #{
            bene_gesserit: in_both + #{ red_chasm: advisors(2) },
            emperor: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1, red_chasm: 1 },
        },
    });
    assert_refused(g, "bene_gesserit", fight(#{ place: "carthag", against: "emperor" }), "game.not_now");
    g.skip_to("storm");
    assert_eq([g.spice.bene_gesserit, g.spice_at("red_chasm"), g.winners], [5, 8 - 3, ["emperor"]]);
});

test("advisors do not count toward the stronghold limit", || {
    assert(among(in_both, #{}).quote("harkonnen", land("carthag", 1)).ok);
});

test("advisors give no ornithopters, and have none when fighters hold a city", || {
    let g = among(#{ carthag: advisors(2), sietch_tabr: 2 }, #{});
    assert_refused(g, "bene_gesserit", march("sietch_tabr", "the_great_flat", 1), "movement.range");
    let flying = among(#{ carthag: advisors(2), arrakeen: 2 }, #{});
    assert(flying.quote("bene_gesserit", march("arrakeen", "polar_sink", 1)).ok);
    assert_refused(flying, "bene_gesserit", march("carthag", "polar_sink", 1), "movement.range");
});

test("advisors do not enable Family Atomics", || {
    let g = advanced(#{
        phase: "storm", next_storm: 1, hands: #{ bene_gesserit: ["family_atomics"] },
        forces: #{ bene_gesserit: #{ "shield_wall:8": advisors(1) }, emperor: #{ "shield_wall:8": 1 } },
    });
    assert_refused(g, "bene_gesserit", play("family_atomics"), "atomics.reach");
});

test("advisors may enter a stronghold that two others occupy, but not become fighters there", || {
    let crowded = outside + #{ forces: outside.forces + #{ harkonnen: #{ carthag: 1 } } };
    let g = advanced(crowded);
    assert_refused(g, "bene_gesserit", land("carthag", 1), "stronghold.limit");
    assert_refused(g, "bene_gesserit", enter.call("fighters"), "advisor.no_flip");
    g.act("bene_gesserit", enter.call("advisors"));
    g.act("emperor", land("carthag", 1));
    g.act("bene_gesserit", sisters("accompany"));
    assert_eq(sides(g, "carthag"), [0, 2 + 1]);
});

test("a paid shipment may join advisors in a stronghold that two others occupy", || {
    let forces = #{ bene_gesserit: #{ carthag: advisors(1) }, emperor: #{ carthag: 1 }, harkonnen: #{ carthag: 1 } };
    let g = advanced(#{ forces: forces });
    assert_refused(g, "bene_gesserit", rise_in("carthag"), "advisor.no_flip");
    g.act("bene_gesserit", land("carthag", 2));
    assert_eq(sides(g, "carthag"), [0, 1 + 2]);
});

test("advisors cannot declare battle under the storm or beside an ally", || {
    assert_refused(among(in_both, #{ storm: 11 }), "bene_gesserit", rise_in("carthag"), "advisor.no_flip");
    let allied = among(in_both, #{ alliances: [["bene_gesserit", "emperor"]] });
    assert_refused(allied, "bene_gesserit", rise_in("carthag"), "advisor.no_flip");
});

test("the storm, Family Atomics and a worm kill advisors", || {
    let places = ["meridian:2", "shield_wall:8", "red_chasm"];
    let forces = #{ bene_gesserit: #{}, emperor: #{} };
    for place in places {
        forces.bene_gesserit[place] = advisors(2);
        forces.emperor[place] = 1;
    }
    let g = advanced(#{
        phase: "storm", next_storm: 1, forces: forces, hands: #{ emperor: ["family_atomics"] },
        last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
    });
    g.act("emperor", play("family_atomics"));
    g.skip_to("charity");
    assert_eq(g.forces("bene_gesserit", "tanks").total, 3 * 2);
});

let onlookers = #{
    phase: "battle", hands: #{ emperor: ["lasgun", "shield"] },
    forces: #{ bene_gesserit: #{ carthag: advisors(2) }, emperor: #{ carthag: 1 }, harkonnen: #{ carthag: 1 } },
};

// The Emperor plays this plan against Harkonnen, in front of the advisors.
fn watch(g, emperors) {
    g.act("emperor", fight(#{ place: "carthag" }));
    g.act("emperor", plan(#{ dial: 0.5, leader: "hasimir_fenring" } + emperors));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
}

test("an explosion kills advisors", || {
    let g = advanced(onlookers);
    watch(g, #{ weapon: "lasgun", defense: "shield" });
    assert_eq(g.forces("bene_gesserit", "tanks").total, 2);
});

test("advisors left alone by a battle become fighters", || {
    let g = advanced(onlookers);
    watch(g, #{});
    assert_eq(sides(g, "carthag"), [2, 0]);
});

test("advisors become fighters as the last other faction leaves, and no Karama stops that", || {
    let g = among(in_both, #{});
    g.declare("emperor", march("carthag", "arrakeen", 3));
    assert_refused(g, "harkonnen", karama("advisor.alone"), "karama.immune");
    g.settle();
    assert_eq(sides(g, "carthag"), [2, 0]);
});

let emperor_first = #{ seats: ["emperor", "bene_gesserit", "harkonnen"] };

test("an accompanying advisor keeps its territory's advisors peaceful this turn, whatever joins them", || {
    let g = among(#{ "tsimpo:11": 2 }, emperor_first);
    g.act("emperor", land("carthag", 1));
    g.act("bene_gesserit", sisters("accompany"));
    assert_refused(g, "bene_gesserit", rise_in("carthag"), "game.not_now");
    assert_refused(g, "bene_gesserit", enter.call("fighters"), "movement.group");
    g.act("bene_gesserit", march("tsimpo", "carthag", 2));
    assert_eq(sides(g, "carthag"), [0, 1 + 2]);
});

test("an advisor that has just accompanied still becomes a fighter if it is left alone", || {
    let g = advanced(emperor_first);
    g.act("emperor", land("carthag", 1));
    g.act("bene_gesserit", sisters("accompany"));
    g.act("emperor", march("carthag", "arrakeen", 1));
    assert_eq(sides(g, "carthag"), [1, 0]);
});

test("advisors cannot enter their ally's territory, nor the ally theirs", || {
    let g = advanced(#{
        alliances: [["bene_gesserit", "harkonnen"]],
        forces: outside.forces + #{ harkonnen: #{ carthag: 2 } },
    });
    assert_refused(g, "bene_gesserit", enter.call("advisors"), "alliance.entry");
    assert_refused(g, "harkonnen", march("carthag", "tsimpo:11", 1), "alliance.entry");
});

test("advisors and a new ally in one territory must part, whichever acts later", || {
    for later in [#{ seat: "emperor", keys: #{}, lost: 3 }, #{ seat: "bene_gesserit", keys: emperor_first, lost: 2 }] {
        let g = among(#{ carthag: advisors(2) }, later.keys + #{ alliances: [["bene_gesserit", "emperor"]] });
        g.skip_to("battle");
        assert_eq(g.forces(later.seat, "tanks").total, later.lost);
    }
});

test("an advisor that accompanies an Ambassador's shipment before Shipment and Movement cannot declare battle", || {
    let g = advanced(#{
        seats: ["bene_gesserit", "fremen", "ecaz"], phase: "spice_blow", hands: #{}, last_blows: ["red_chasm"],
        forces: #{ fremen: #{ red_chasm: 3 } }, ambassadors: #{ carthag: "guild" },
        decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
    });
    g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 3 }));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", power("ambassador.guild", #{ to: "arrakeen", forces: 4 }));
    g.act("bene_gesserit", sisters("accompany"));
    g.skip_to("shipment");
    assert_refused(g, "bene_gesserit", rise_in("arrakeen"), "advisor.fresh");
});
