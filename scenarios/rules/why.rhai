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

test("a rule that is not in force says what keeps it out", || {
    let g = table(#{});
    explains(g, "collection.income", false, ["Advanced"]);
    explains(g, "fremen.movement", false, ["not playing"]);
    explains(g, "kaitain.low", false, ["population 20", "high from 5"]);
    explains(table(#{ modules: [] }), "homeworld.shipment", false, ["module is off"]);
    for rule in ["collection.income", "fremen.movement", "kaitain.low"] { assert(!g.why(rule).in_force, rule); }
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

test("enemies that did not fight are explained", || {
    let g = table(#{ phase: "battle", storm: 11, forces: #{ harkonnen: #{ carthag: 1 }, emperor: #{ carthag: 1 } } });
    g.skip_to("collection");
    explains(g, "battle.storm", true, ["Carthag"]);
});

test("a blow with no worm says why there was no Nexus", || {
    let g = table(#{ phase: "spice_blow", decks: #{ spice: ["red_chasm"] } });
    g.skip_to("charity");
    explains(g, "nexus.timing", false, []);
});

test("a collection is explained by forces, rate and what was there", || {
    let g = table(#{
        phase: "collection", forces: #{ emperor: #{ red_chasm: 2, carthag: 1 } }, board_spice: #{ red_chasm: 8 },
    });
    g.skip_to("mentat");
    explains(g, "collection.rate", true, ["2 forces", "rate of 3", "8 is there", "6 spice"]);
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
    assert_error(|| table(#{}).why("shipment.prise"), "shipment.price");
});
