// `g.why(rule)` tells whether a rule applied in the last call, whether it is in force, and the numbers behind both.

fn table(keys) {
    position(#{ seats: ["harkonnen", "emperor", "guild"] } + keys)
}

// Prints the explanation, and checks its verdict and that it has each of these phrases above the rule's own text.
fn explains(g, rule, applied, phrases) {
    let why = g.why(rule);
    print(why);
    assert_eq(why.applied, applied, rule);
    let reasons = why.text.split("The rule:")[0];
    assert(!reasons.contains("Nothing on record") || !why.in_force, `${rule} is explained`);
    for phrase in phrases { assert(reasons.contains(phrase), `${rule}: ${phrase}`); }
}

fn battle(harkonnen, emperor) {
    let g = table(#{ phase: "battle", forces: #{ harkonnen: #{ basin: 4 }, emperor: #{ basin: 4 } } });
    g.act("harkonnen", fight(#{ place: "basin", against: "emperor" }));
    g.act("harkonnen", plan(harkonnen));
    g.act("emperor", plan(emperor));
    g.settle();
    g
}

test("a price is explained term by term", || {
    let g = table(#{ seats: ["guild", "harkonnen"] });
    g.act("guild", ship(#{ to: "sietch_tabr", forces: 3 }));
    explains(g, "shipment.price", true, ["3 forces at 1 each: 3"]);
    explains(g, "guild.half_price", true, ["rounded up: 2"]);
    explains(g, "guild.income", false, ["is due to the bank"]);
});

test("a rule that applied earlier says when, and is not taken to apply now", || {
    let g = table(#{});
    g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    g.act("harkonnen", move(#{ from: "carthag", to: "sietch_tabr", forces: 2 }));
    explains(g, "movement.ornithopters", true, ["3 territories", "range of 3"]);
    explains(g, "shipment.price", false, ["turn 2", "3 forces at 1 each"]);
});

test("a move on foot says why there were no ornithopters", || {
    let g = table(#{ forces: #{ harkonnen: #{ basin: 1 } } });
    g.act("harkonnen", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    explains(g, "movement.ornithopters", false, []);
});

test("a faction that has ornithopters is told that a short move needed none", || {
    let g = table(#{ forces: #{ harkonnen: #{ carthag: 1 } } });
    g.act("harkonnen", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }));
    explains(g, "movement.ornithopters", false, ["needs none"]);
});

test("a shipment leaves a world only with the module on", || {
    for modules in [["homeworlds"], []] {
        let g = table(#{ modules: modules });
        g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
        assert_eq(g.why("homeworld.ship_to_arrakis").applied, modules != []);
    }
});

test("forces return to a world only with the module on", || {
    for modules in [["homeworlds"], []] {
        let g = table(#{
            seats: ["choam", "guild"], modules: modules, phase: "mentat",
            hands: #{ choam: ["trip_to_gamont"] }, forces: #{ guild: #{ basin: 1 } },
        });
        g.act("choam", play("trip_to_gamont", #{ faction: "guild", from: "basin", forces: 1 }));
        assert_eq(g.why("homeworld.returns").applied, modules != []);
    }
});

test("low Salusa Secundus is the reason for a Sardaukar's price only while a free revival is left", || {
    let g = table(#{ mode: "advanced", phase: "revival", forces: #{ emperor: #{ tanks: #{ normal: 1, elite: 5 } } } });
    let spent = g.fork();
    g.act("emperor", revive(#{ forces: #{ elite: 1 } }));
    assert(g.why("salusa_secundus.low").applied);
    spent.act("emperor", revive(#{ forces: 1 }));
    spent.act("emperor", revive(#{ forces: #{ elite: 1 } }));
    assert(!spent.why("salusa_secundus.low").applied);
});

test("the fallen Shield Wall is blamed for the storm's dead in Imperial Basin, and not for those on open sand", || {
    for place in ["imperial_basin:9", "basin"] {
        let forces = #{ guild: #{} };
        forces.guild[place] = 1;
        let g = table(#{ phase: "storm", storm: 8, next_storm: 1, shield_wall_destroyed: true, forces: forces });
        g.skip_to("spice_blow");
        assert_eq([g.forces("guild", "tanks").total, g.why("atomics.after").applied], [1, place != "basin"]);
    }
});

test("a rule that is not in force says what keeps it out", || {
    let g = table(#{});
    explains(g, "collection.income", false, ["Advanced"]);
    explains(g, "fremen.movement", false, ["not playing"]);
    explains(g, "kaitain.low", false, ["population 20", "high from 5"]);
    explains(table(#{ modules: [] }), "homeworld.shipment", false, ["module is off"]);
    for rule in ["collection.income", "fremen.movement", "kaitain.low"] { assert(!g.why(rule).in_force, rule); }
});

test("a new game explains what came out of the box", || {
    let g = new_game(#{ seats: ["emperor", "guild"], card_sets: [] });
    explains(g, "deck.treachery", true, ["33 cards"]);
    explains(g, "homeworld.basic_elites", true, ["5 Emperor counters"]);
});

test("a rule with one Advanced clause is still in force in Basic", || {
    let g = battle(#{ dial: 1, leader: "feyd_rautha" }, #{ dial: 1, leader: "caid" });
    explains(g, "battle.losses", true, ["4 forces"]);
    assert(g.why("battle.losses").in_force);
});

test("a battle is explained by its totals", || {
    let g = battle(#{ dial: 2, leader: "piter_de_vries" }, #{ dial: 3, leader: "bashar" });
    explains(g, "battle.total", true, ["5 to 5"]);
    explains(g, "battle.tie", true, ["Harkonnen"]);
});

test("a battle with no tie and no dead leader says so", || {
    let g = battle(#{ dial: 1, leader: "feyd_rautha" }, #{ dial: 1, leader: "caid" });
    explains(g, "battle.tie", false, ["7", "4"]);
    explains(g, "battle.bounty", false, []);
});

test("what an elite dials has a part only in the plan of an army that has one", || {
    for elite in [0, 1] {
        let g = table(#{
            mode: "advanced", phase: "battle",
            forces: #{ harkonnen: #{ basin: 1 }, emperor: #{ basin: #{ normal: 1, elite: elite } } },
        });
        g.act("harkonnen", fight());
        g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
        assert_eq(g.why("combat.elite").applied, elite > 0);
    }
});

test("enemies that did not fight are explained", || {
    let g = table(#{ phase: "battle", storm: 11, forces: #{ harkonnen: #{ carthag: 1 }, emperor: #{ carthag: 1 } } });
    g.skip_to("collection");
    explains(g, "battle.storm", true, ["Carthag"]);
});

test("advisors are the reason for a peace that no storm or alliance made", || {
    let g = table(#{
        seats: ["harkonnen", "bene_gesserit"], mode: "advanced", phase: "battle",
        forces: #{ harkonnen: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 1 } } },
    });
    g.skip_to("collection");
    explains(g, "advisor.peaceful", true, ["share Carthag without a battle"]);
    assert(!g.why("battle.storm").applied && !g.why("alliance.no_battle").applied);
});

test("a blow with no worm says why there was no Nexus", || {
    let g = table(#{ phase: "spice_blow", decks: #{ spice: ["red_chasm"] } });
    g.skip_to("charity");
    explains(g, "nexus.timing", false, []);
});

test("a low world adds nothing to a charity that is not collected", || {
    let g = table(#{
        seats: ["bene_gesserit", "guild"], mode: "advanced", phase: "charity",
        hands: #{ guild: ["karama"] }, forces: #{ bene_gesserit: #{ wallach_ix: 1 } },
    });
    g.act("guild", play("karama", #{ cancel: "bene_gesserit.charity" }));
    g.skip_to("bidding");
    assert_eq(g.spice.bene_gesserit, 5);
    assert(!g.why("homeworld.low_charity").applied);
});

test("a collection is explained by forces, rate and what was there", || {
    let g = table(#{
        phase: "collection", forces: #{ emperor: #{ red_chasm: 2, carthag: 1 } }, board_spice: #{ red_chasm: 8 },
    });
    g.skip_to("mentat");
    explains(g, "collection.rate", true, ["2 forces", "at 3 each", "8 is there", "6 spice"]);
});

test("a victory that was missed is explained by the count", || {
    let g = table(#{
        phase: "mentat", storm: 11,
        forces: #{ harkonnen: #{ arrakeen: 1, carthag: 1, sietch_tabr: 1 }, emperor: #{ carthag: 1 } },
    });
    g.skip_to("storm");
    explains(g, "victory.solo", false, ["Harkonnen: 2 of the 3"]);
    explains(g, "victory.contested", true, ["Carthag"]);
});

test("an advantage that a Karama stopped says so", || {
    let g = table(#{ hands: #{ emperor: ["karama"] } });
    g.declare("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    g.act("emperor", play("karama", #{ cancel: "guild.income" }));
    explains(g, "guild.income", false, ["Karama"]);
});

test("a quote leaves no trace, and an undo takes the explanation back", || {
    let g = table(#{});
    let before = g.why("shipment.price").text;
    g.quote("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    assert_eq(g.why("shipment.price").text, before);
    g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    g.undo();
    assert_eq(g.why("shipment.price").text, before);
});

test("a seat's own `why` leaves out what it may not know", || {
    let g = table(#{ phase: "bidding", hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", bid(15));
    explains(g.view("harkonnen"), "karama.overbid", true, ["only 10"]);
    assert(!g.view("guild").why("karama.overbid").applied);
    assert(!g.view("guild").why("karama.overbid").text.contains("only 10"));
});

test("an unknown rule is an error that suggests the nearest", || {
    assert_error(|| table(#{}).why("shipment.prise"), `did you mean "shipment.price"`);
});

test("a rule that shaped a plan has applied, though the battle has since gone on to its end", || {
    let g = position(#{
        seats: ["emperor", "harkonnen"], mode: "advanced", phase: "battle",
        forces: #{ emperor: #{ carthag: #{ normal: 2, elite: 2 } }, harkonnen: #{ carthag: 3 } },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", plan(#{ dial: 2 + 2 * 2, spice: 2, leader: "bashar" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert(g.why("salusa_secundus.high").applied);
});

test("a rule that another forbids names it", || {
    let g = position(#{
        seats: ["guild", "moritani"], terror: #{ carthag: ["robbery"] }, forces: #{ moritani: #{ grumman: 3 } },
    });
    g.act("guild", ship(#{ to: "carthag", forces: 2 }));
    let why = g.why("terror.trigger");
    assert(!why.applied && "grumman.low" in why.text, why.text);
});
