// Moritani's Terror tokens: placing them, who triggers them, and each of the six effects.

const FULL_HAND = ["baliset", "kulon", "la_la_la", "jubba_cloak"];

fn table(keys) {
    position(#{ seats: ["harkonnen", "moritani"], modules: [] } + keys)
}

fn mentat(keys) { table(#{ phase: "mentat" } + keys) }

fn place(token, to) { power("terror.place", #{ token: token, to: to }) }

fn trigger(token) { power("terror.trigger", #{ token: token }) }

// The first seat has paid 1 to ship a force into Carthag, where this token lies.
fn entered(token, keys) {
    let g = table(#{ terror: #{ carthag: [token] } } + keys);
    g.act(g.seats[0], ship(#{ to: "carthag", forces: 1 }));
    g
}

fn triggered(token, keys) {
    let g = entered(token, keys);
    g.act("moritani", trigger(token));
    g
}

fn three(keys) { #{ seats: ["harkonnen", "moritani", "emperor"] } + keys }

fn can(g, action) { g.quote("moritani", action).ok }

fn supply(g) { g.seat("moritani").terror_supply }

fn count(g, faction, place) { g.forces(faction, place).total }

fn knows(g, seat, name) {
    let log = g.view(seat).log;
    log.some(|event| event.text.contains(name))
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("all six tokens start in the supply", || {
    let g = new_game(#{ seats: ["harkonnen", "moritani"], modules: [] });
    g.skip_to("storm");
    assert_eq(supply(g), ["assassination", "atomics", "extortion", "robbery", "sabotage", "sneak_attack"]);
    assert_eq(g.terror, #{});
});

test("Moritani places one token in a Mentat Pause, free; all see where, and only it sees which", || {
    let g = mentat(#{});
    g.act("moritani", place("robbery", "carthag"));
    assert_eq([g.spice.moritani, supply(g).len()], [12, 6 - 1]);
    assert_eq([g.view("moritani").terror, g.view("harkonnen").terror], [#{ carthag: ["robbery"] }, #{ carthag: [()] }]);
    assert(!knows(g, "harkonnen", "Robbery") && !g.view("harkonnen").to_json().contains("robbery"));
    assert(!can(g, place("atomics", "arrakeen")) && !can(g, place("robbery", "arrakeen")));
    assert(!can(table(#{ phase: "collection" }), place("robbery", "carthag")));
});

test("it may instead move a token that is out", || {
    let g = mentat(#{ terror: #{ carthag: ["robbery"] } });
    g.act("moritani", place("robbery", "arrakeen"));
    assert_eq([g.terror, supply(g).len()], [#{ arrakeen: ["robbery"] }, 6 - 1]);
    assert(!can(g, place("atomics", "carthag")));
});

test("a token goes to a stronghold without one, even in storm, but never the mobile one or a Homeworld", || {
    let g = mentat(#{
        seats: ["ixians", "moritani"], modules: ["homeworlds"], storm: 10,
        terror: #{ carthag: ["robbery"] }, terror_spent: ["sabotage"],
    });
    for to in ["carthag", "basin", "hidden_mobile_stronghold", "ix"] {
        assert_refused(g, "moritani", place("atomics", to), "terror.place");
    }
    assert_refused(g, "moritani", place("sabotage", "arrakeen"), "terror.place", "that one has left the game");
    assert(can(g, place("atomics", "arrakeen")));
});

test("a Karama stops all placing and moving this turn", || {
    let g = mentat(#{ terror: #{ carthag: ["robbery"] }, hands: #{ harkonnen: ["karama"] } });
    g.declare("moritani", place("atomics", "arrakeen"));
    g.act("harkonnen", karama("terror.place"));
    assert(!can(g, place("robbery", "sietch_tabr")) && !knows(g, "harkonnen", "Atomics"));
    assert_eq([g.terror, supply(g).len()], [#{ carthag: ["robbery"] }, 6 - 1]);
});

test("neither the storm nor an explosion removes a token", || {
    let terror = #{ terror: #{ carthag: ["robbery"] } };
    let g = table(terror + #{ phase: "storm", storm: 10, next_storm: 1, shield_wall_destroyed: true });
    g.skip_to("spice_blow");
    assert_eq(g.terror, terror.terror);
    let forces = #{ harkonnen: #{ carthag: 1 }, moritani: #{ carthag: 1 } };
    let g = table(terror + #{ phase: "battle", forces: forces, hands: #{ harkonnen: ["lasgun", "shield"] } });
    g.act("harkonnen", fight(#{ place: "carthag" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu", weapon: "lasgun", defense: "shield" }));
    g.act("moritani", plan(#{ dial: 0, leader: "vando_terboli" }));
    g.settle();
    assert_eq([g.last_battle.explosion, g.terror], [true, terror.terror]);
});

test("Moritani may leave the token hidden, or reveal it, and then it leaves the game", || {
    let g = entered("sabotage", #{});
    assert_refused(g, "moritani", trigger("atomics"), "terror.trigger");
    let left = g.fork();
    left.act("moritani", pass());
    assert_eq([left.terror, knows(left, "harkonnen", "Sabotage")], [#{ carthag: ["sabotage"] }, false]);
    g.act("moritani", trigger("sabotage"));
    assert_eq([g.terror, g.view("harkonnen").terror_spent, "sabotage" in supply(g)], [#{}, ["sabotage"], false]);
});

test("Moritani and its ally do not trigger it", || {
    assert(!can(entered("robbery", #{ seats: ["moritani", "harkonnen"] }), trigger("robbery")));
    assert(!can(entered("robbery", three(#{ alliances: [["harkonnen", "moritani"]] })), trigger("robbery")));
});

test("advisors and No-Fields do", || {
    let forces = #{ bene_gesserit: #{ carthag: #{ advisors: 1 } }, moritani: #{ carthag: 1 } };
    let g = entered("robbery", #{ seats: ["bene_gesserit", "moritani"], mode: "advanced", forces: forces });
    assert(can(g, trigger("robbery")));
    let g = table(#{ seats: ["richese", "moritani"], terror: #{ carthag: ["robbery"] } });
    g.act("richese", ship(#{ to: "carthag", no_field: 0 }));
    assert(can(g, trigger("robbery")));
});

test("no Karama stops a token or its effect", || {
    let g = entered("atomics", #{ hands: #{ harkonnen: ["karama"] } });
    g.declare("moritani", trigger("atomics"));
    assert_refused(g, "harkonnen", karama("terror.trigger"), "karama.immune");
    assert_refused(g, "harkonnen", karama("terror.atomics"), "karama.immune");
});

test("Assassination kills a random living leader of the entrant, and the bank pays Moritani its strength", || {
    let victims = #{};
    for seed in 0..4 {
        let g = triggered("assassination", #{ seed: seed, dead_leaders: ["umman_kudu"] });
        let killed = g.dead_leaders.filter(|id| id != "umman_kudu");
        assert_eq([killed.len(), leader(killed[0]).faction], [1, "harkonnen"]);
        assert_eq(g.spice, #{ harkonnen: 10 - 1, moritani: 12 + leader(killed[0]).strength });
        victims[killed[0]] = true;
    }
    assert(victims.len() > 1);
});

test("Assassination pays 3 for Zoal, and nothing if the entrant has no leader", || {
    let others = ["hidar_fen_ajidica", "master_zaaf", "wykk", "blin"];
    for trial in [[others, 3], [others + ["zoal"], 0]] {
        let g = triggered("assassination", #{ seats: ["tleilaxu", "moritani"], dead_leaders: trial[0] });
        assert_eq([g.seat("tleilaxu").leaders, g.spice.moritani], [[], 12 + trial[1]]);
    }
});

test("Assassination can strike any leader that the entrant now controls, such as the Duke", || {
    let own = ["sanya_ecaz", "whitmore_bludd", "rivvy_dinari", "ilesa_ecaz", "bindikk_narvi"];
    let g = triggered("assassination", #{ seats: ["ecaz", "moritani"], dead_leaders: own, duke: "ecaz" });
    assert_eq(["duke_prad_vidal" in g.dead_leaders, g.duke, g.spice.moritani], [true, (), 12 + 6]);
});

test("Atomics kills every force in the territory, Moritani's and advisors too, and leaves the Aftermath", || {
    let g = triggered("atomics", #{
        seats: ["harkonnen", "moritani", "bene_gesserit"], mode: "advanced",
        forces: #{ moritani: #{ carthag: 3, "arsunt:11": 1 }, bene_gesserit: #{ carthag: #{ advisors: 2 } } },
    });
    assert_eq(["harkonnen", "moritani", "bene_gesserit"].map(|faction| count(g, faction, "tanks")), [1, 3, 2]);
    assert_eq([g.aftermath, g.dead_leaders], ["carthag", []]);
});

test("Atomics reveals a No-Field there and kills its forces", || {
    let g = table(#{ seats: ["richese", "moritani"], terror: #{ carthag: ["atomics"] } });
    g.act("richese", ship(#{ to: "carthag", no_field: 5 }));
    g.act("moritani", trigger("atomics"));
    assert_eq([g.forces.richese, g.no_field.place], [#{ reserves: 20 - 5, tanks: 5 }, ()]);
});

fn limits(g) { ["harkonnen", "moritani", "emperor"].map(|faction| g.seat(faction).hand_limit) }

test("Atomics lowers the hand limits of Moritani and its ally by 1, and a hand over it discards at random", || {
    let hands = #{ moritani: FULL_HAND, emperor: ["shield", "snooper", "lasgun"] };
    let g = triggered("atomics", three(#{ alliances: [["moritani", "emperor"]], hands: hands }));
    assert_eq(limits(g), [8, 4 - 1, 4 - 1]);
    assert_eq([g.hands.moritani.len(), g.hands.emperor.len(), g.discards.len()], [3, 3, 1]);
    assert(g.discards[0] in FULL_HAND);
});

test("the lower limit follows whoever is Moritani's ally now", || {
    let g = table(three(#{
        phase: "spice_blow", aftermath: "carthag", decks: #{ spice: ["shai_hulud", "old_gap"] },
        alliances: [["moritani", "harkonnen"]], hands: #{ emperor: FULL_HAND },
    }));
    assert_eq(limits(g), [8 - 1, 4 - 1, 4]);
    g.act("moritani", break_alliance());
    g.act("moritani", ally("emperor"));
    g.act("emperor", ally("moritani"));
    g.skip_to("charity");
    assert_eq([limits(g), g.hands.emperor.len()], [[8, 4 - 1, 4 - 1], 3]);
});

test("nobody may ship into the Aftermath: not Moritani, the Fremen, the Guild across Arrakis or a No-Field", || {
    let seats = ["moritani", "fremen", "guild", "richese"];
    let g = table(#{ seats: seats, aftermath: "sietch_tabr", forces: #{ guild: #{ "plastic_basin:14": 1 } } });
    for trial in [
        ["moritani", #{ forces: 1 }], ["fremen", #{ forces: 1 }], ["guild", #{ from: "plastic_basin", forces: 1 }],
        ["richese", #{ no_field: 3 }],
    ] {
        assert_refused(g, trial[0], ship(#{ to: "sietch_tabr" } + trial[1]), "terror.aftermath");
    }
    g.act("guild", move(#{ from: "plastic_basin", to: "sietch_tabr", forces: 1 }));
    assert_eq(count(g, "guild", "sietch_tabr"), 1, "moving in is allowed");
});

test("no advisor may accompany the shipment that set off Atomics, though one may go to the Polar Sink", || {
    let g = triggered("atomics", #{ seats: ["harkonnen", "moritani", "bene_gesserit"], mode: "advanced" });
    assert_refused(g, "bene_gesserit", power("bene_gesserit.accompany"), "terror.aftermath");
    assert(g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
});

fn extorted(keys) {
    let g = triggered("extortion", three(keys));
    g.skip_to("mentat");
    g
}

test("Extortion's 5 spice wait until the Mentat Pause; if nobody pays, the token is back in time to be placed", || {
    let g = extorted(#{});
    assert_eq([g.spice.moritani, g.held_spice.moritani, "extortion" in supply(g)], [12, 5, false]);
    g.act("moritani", place("extortion", "arrakeen"));
    assert_eq(g.spice, #{ harkonnen: 10 - 1, moritani: 12 + 5, emperor: 10 });
    assert_eq([g.terror, g.terror_spent], [#{ arrakeen: ["extortion"] }, []]);
});

test("the others may pay 3 in storm order, and the first payment removes Extortion from the game", || {
    let g = extorted(#{});
    let later = g.fork();
    g.act("harkonnen", power("terror.extortion"));
    assert(!g.quote("emperor", power("terror.extortion")).ok);
    assert_eq(g.spice, #{ harkonnen: 10 - 1 - 3, moritani: 12 + 5 + 3, emperor: 10 });
    assert_refused(g, "moritani", place("extortion", "arrakeen"), "terror.place");
    later.act("emperor", power("terror.extortion"));
    assert_eq(later.spice, #{ harkonnen: 10 - 1, moritani: 12 + 5 + 3, emperor: 10 - 3 });
});

test("paying off Extortion takes 3 spice, and is offered only in the turn that it was revealed", || {
    let g = extorted(#{ spice: #{ emperor: 2 } });
    assert(!g.quote("emperor", power("terror.extortion")).ok && !can(g, power("terror.extortion")));
    let g = mentat(#{ terror_spent: ["extortion"] });
    assert(!g.quote("harkonnen", power("terror.extortion")).ok && !can(g, place("extortion", "arrakeen")));
});

test("Robbery takes half of the spice that the entrant has left, rounded up", || {
    for trial in [[10, 5], [9, 4], [1, 0]] {
        let g = triggered("robbery", #{ spice: #{ harkonnen: trial[0] } });
        g.act("moritani", choose("spice"));
        assert_eq(g.spice, #{ harkonnen: trial[0] - 1 - trial[1], moritani: 12 + trial[1] });
    }
});

test("or Robbery draws the top card, and Moritani, if then over its limit, discards any one", || {
    let deck = #{ decks: #{ treachery: ["lasgun"] } };
    let g = triggered("robbery", deck);
    g.act("moritani", choose("card"));
    assert_eq([g.hands.moritani, g.spice.harkonnen, knows(g, "harkonnen", "Lasgun")], [["lasgun"], 10 - 1, false]);
    for card in ["kulon", "lasgun"] {
        let g = triggered("robbery", deck + #{ hands: #{ moritani: FULL_HAND } });
        g.act("moritani", choose("card"));
        g.act("moritani", choose([card]));
        assert_eq([g.hands.moritani.len(), g.discards], [4, [card]]);
    }
});

test("Sabotage discards a random card of the entrant", || {
    let lost = #{};
    for seed in 0..4 {
        let g = triggered("sabotage", #{ seed: seed, hands: #{ harkonnen: FULL_HAND } });
        assert_eq([g.hands.harkonnen.len(), g.discards.len()], [4 - 1, 1]);
        lost[g.discards[0]] = true;
    }
    assert(lost.len() > 1);
});

test("after Sabotage Moritani may give the entrant one card, even if it had none to lose", || {
    for hand in [["lasgun"], []] {
        let g = triggered("sabotage", three(#{ hands: #{ harkonnen: hand, moritani: ["kulon", "baliset"] } }));
        assert(can(g, pass()));
        g.act("moritani", power("terror.sabotage", #{ card: "kulon" }));
        assert_eq([g.hands.harkonnen, g.hands.moritani, g.discards], [["kulon"], ["baliset"], hand]);
        assert(!can(g, power("terror.sabotage", #{ card: "baliset" })) && !knows(g, "emperor", "Kulon"));
    }
});

fn sneak(forces) { power("terror.sneak_attack", #{ forces: forces }) }

test("Sneak Attack puts up to 5 from reserves there, free, even past the Aftermath", || {
    let forces = #{ harkonnen: #{ "arsunt:11": 1 } };
    let g = table(#{ terror: #{ carthag: ["sneak_attack"] }, aftermath: "carthag", forces: forces });
    g.act("harkonnen", move(#{ from: "arsunt", to: "carthag", forces: 1 }));
    g.act("moritani", trigger("sneak_attack"));
    assert_refused(g, "moritani", sneak(6), "terror.sneak_attack");
    g.act("moritani", sneak(5));
    assert_eq([g.forces.moritani, g.spice.moritani], [#{ carthag: 5, reserves: 20 - 5, tanks: 0 }, 12]);
});

test("Sneak Attack needs the reserves, room in the stronghold, and no storm", || {
    let g = triggered("sneak_attack", #{ forces: #{ moritani: #{ reserves: 2 } } });
    assert(can(g, sneak(2)) && !can(g, sneak(3)));
    assert(!can(triggered("sneak_attack", three(#{ forces: #{ emperor: #{ carthag: 1 } } })), sneak(1)));
    let g = table(#{
        seats: ["fremen", "moritani"], mode: "advanced", storm: 14, terror: #{ sietch_tabr: ["sneak_attack"] },
    });
    g.act("fremen", ship(#{ to: "sietch_tabr", forces: 4 }));
    g.act("moritani", trigger("sneak_attack"));
    assert(!can(g, sneak(1)));
});

test("Sneak Attack is an entry, but no shipment", || {
    let seats = ["guild", "moritani", "ecaz", "bene_gesserit"];
    let g = table(#{
        seats: seats, forces: #{ guild: #{ "arsunt:11": 1 } }, hands: #{ moritani: ["lasgun"] },
        terror: #{ carthag: ["sneak_attack"] }, ambassadors: #{ carthag: "atreides" },
    });
    g.act("guild", move(#{ from: "arsunt", to: "carthag", forces: 1 }));
    g.act("moritani", trigger("sneak_attack"));
    g.act("moritani", sneak(3));
    g.act("ecaz", power("ambassador.trigger"));
    assert(knows(g, "ecaz", "Lasgun"));
    assert(!g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
    assert_eq([g.spice.guild, can(g, ship(#{ to: "arrakeen", forces: 1 }))], [5, true]);
});

test("Atomics sends an Ambassador there back to the supply", || {
    let g = position(#{
        seats: ["guild", "moritani", "ecaz"], modules: [], terror: #{ carthag: ["atomics"] },
        ambassadors: #{ carthag: "fremen" },
    });
    g.act("guild", ship(#{ to: "carthag", forces: 2 }));
    g.act("moritani", power("terror.trigger", #{ token: "atomics" }));
    assert_eq([g.ambassadors, "fremen" in g.ambassador_supply], [#{}, true]);
});

test("after Atomics a new ally with a full hand discards at random, whatever alliance it has left", || {
    for alliances in [[], [["atreides", "guild"]], [["moritani", "guild"]]] {
        let g = position(#{
            seats: ["atreides", "moritani", "guild"], modules: [], alliances: alliances, aftermath: "arrakeen",
            terror_spent: ["atomics"], terror: #{ carthag: ["robbery"] },
            hands: #{ atreides: ["lasgun", "shield", "snooper", "baliset"] },
        });
        g.act("atreides", ship(#{ to: "carthag", forces: 3 }));
        g.act("moritani", power("moritani.enemy_of_my_enemy", #{ token: "robbery" }));
        g.act("atreides", choose(true));
        assert_eq(g.seat("atreides").hand_size, 4 - 1);
    }
});
