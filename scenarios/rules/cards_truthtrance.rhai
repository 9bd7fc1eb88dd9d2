// Truthtrance: questions of fact, answers that bind a plan or a shipment, and questions in free words.

fn table(keys) {
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: [], traitors: #{ harkonnen: ["caid"] },
        hands: #{ emperor: ["truthtrance"], harkonnen: ["chaumas", "shield"] },
    } + keys)
}

fn battle(keys) {
    let forces = #{ emperor: #{ carthag: 5, arrakeen: 5 }, harkonnen: #{ carthag: 5, arrakeen: 5 } };
    let g = table(#{ phase: "battle", forces: forces } + keys);
    g.act("emperor", fight(#{ place: "carthag" }));
    g
}

fn question(keys) { play("truthtrance", #{ faction: "harkonnen" } + keys) }

fn answered(g, keys, answer) {
    g.act("emperor", question(keys));
    g.act("harkonnen", choose(answer));
    g
}

fn feyd(keys) { plan(#{ dial: 0, leader: "feyd_rautha" } + keys) }

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

for fact in [
    ["a card in hand", #{ ask: "hand", card: "chaumas" }, #{ ask: "hand", card: "snooper" }],
    ["a kind of card", #{ ask: "hand", kind: "poison_weapon" }, #{ ask: "hand", kind: "poison_defense" }],
    ["a traitor", #{ ask: "traitor", leader: "caid" }, #{ ask: "traitor", leader: "bashar" }],
    ["spice", #{ ask: "spice", spice: 10 }, #{ ask: "spice", spice: 11 }],
] {
    test(`a question about ${fact[0]} is answered truly and in public, and the card is discarded`, || {
        for (answer, index) in ["yes", "no"] {
            let g = table(#{});
            g.act("emperor", question(fact[1 + index]));
            let heard = g.view("guild").events("card.truthtrance");
            assert(heard.some(|event| event.text == `Harkonnen answers ${answer}`));
            assert_eq(g.discards, ["truthtrance"]);
        }
    });
}

test("the question goes to another faction", || {
    let of_itself = question(#{ faction: "emperor", ask: "spice", spice: 1 });
    assert_refused(table(#{}), "emperor", of_itself, "card.truthtrance");
});

test("any time means between actions, not in the middle of one", || {
    let g = table(#{ seats: ["harkonnen", "emperor", "guild"] });
    let asking = question(#{ ask: "spice", spice: 7 });
    g.declare("harkonnen", land("carthag", 4));
    g.strict = true;
    assert_refused(g, "emperor", asking, "deck.any_time");
    g.settle();
    assert(g.quote("emperor", asking).ok);
});

for promise in [
    ["a kind of card", #{ kind: "poison_weapon" }, #{ weapon: "chaumas" }, #{}],
    ["one card", #{ card: "shield" }, #{ defense: "shield" }, #{}],
    ["a leader", #{ leader: "umman_kudu" }, #{ leader: "umman_kudu" }, #{}],
    ["the dial", #{ dial: 3 }, #{ dial: 3 }, #{ dial: 2 }],
] {
    test(`yes or no about ${promise[0]} binds the plan`, || {
        for yes in [true, false] {
            let g = answered(battle(#{}), #{ ask: "plan" } + promise[1], yes);
            assert(g.quote("harkonnen", feyd(promise[if yes { 2 } else { 3 }])).ok);
            assert_refused(g, "harkonnen", feyd(promise[if yes { 3 } else { 2 }]), "truthtrance.binding");
        }
    });
}

test("an answer that could not be kept is not true, so it cannot be given", || {
    let g = battle(#{});
    g.act("emperor", question(#{ ask: "plan", card: "lasgun" }));
    assert_refused(g, "harkonnen", choose(true), "truthtrance.binding");
    assert_refused(g, "harkonnen", pass(), "card.truthtrance");
    g.act("harkonnen", choose(false));
    assert_eq(g.hands.emperor, []);
});

test("an answer binds a plan that was already sealed", || {
    let g = battle(#{});
    g.act("harkonnen", feyd(#{ weapon: "chaumas" }));
    answered(g, #{ ask: "plan", card: "chaumas" }, false);
    assert_refused(g, "harkonnen", pass(), "battle.commit");
    g.act("harkonnen", feyd(#{}));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.settle();
    assert_eq(g.dead_leaders, []);
});

test("an answer about one battle does not bind the next", || {
    let g = answered(battle(#{}), #{ ask: "plan", card: "chaumas" }, false);
    g.act("harkonnen", feyd(#{}));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.settle();
    g.act("emperor", fight(#{ place: "arrakeen" }));
    assert(g.quote("harkonnen", feyd(#{ leader: "umman_kudu", weapon: "chaumas" })).ok);
});

test("nobody can be asked about a plan that it is not making", || {
    assert_refused(table(#{}), "emperor", question(#{ ask: "plan", dial: 3 }), "truthtrance.unknown");
});

let to_carthag = #{ ask: "shipment", to: "carthag", count: 6 };

test("a yes about a shipment must be kept", || {
    let g = answered(table(#{}), to_carthag, true);
    g.act("emperor", land("sietch_tabr", 1));
    g.act("emperor", pass());
    for breach in [land("carthag", 5), land("arrakeen", 6), pass()] {
        assert_refused(g, "harkonnen", breach, "truthtrance.binding");
    }
    assert(g.quote("harkonnen", land("carthag", 7)).ok);
});

test("a no about a shipment binds for this turn only", || {
    let g = answered(table(#{ next_storm: 0, decks: #{ spice: ["old_gap"] } }), to_carthag, false);
    assert_refused(g, "harkonnen", land("carthag", 6), "truthtrance.binding");
    assert(g.quote("harkonnen", land("carthag", 5)).ok);
    g.skip_to("shipment", 3);
    assert(g.quote("harkonnen", land("carthag", 6)).ok);
});

test("a shipment that only the ally's spice can pay for may be promised, and binds", || {
    let g = table(#{ alliances: [["harkonnen", "emperor"]], spice: #{ harkonnen: 0 } });
    g.act("emperor", power("alliance.pay", #{ spice: 5 * 2 }));
    answered(g, #{ ask: "shipment", to: "basin", count: 5 }, true);
    assert_refused(g, "harkonnen", ship(#{ to: "basin", forces: 4, ally_pays: 4 * 2 }), "truthtrance.binding");
});

test("a promise lapses when keeping it becomes impossible", || {
    let g = answered(table(#{ forces: #{ guild: #{ carthag: 1 } } }), to_carthag, true);
    g.act("emperor", land("carthag", 1));
    assert(g.quote("harkonnen", land("arrakeen", 2)).ok, "two other factions now occupy Carthag");
});

let in_words = #{ ask: "other", text: "Will the next Spice card be a worm?" };

test("a question in free words is recorded in public with its answer", || {
    let g = answered(table(#{}), #{ ask: "other", text: "Do you mean to ally with the Guild?" }, true);
    let heard = g.view("guild").events("card.truthtrance").map(|event| event.text);
    assert(heard.some(|text| text.contains("Do you mean to ally with the Guild?")));
    assert("Harkonnen answers yes" in heard);
    assert_eq(g.hands.emperor, []);
});

test("a faction that cannot know says so, and the asker keeps the card or asks again", || {
    let g = answered(table(#{}), in_words, "unknown");
    assert_eq(g.hands.emperor, ["truthtrance"]);
    g.act("emperor", question(#{ ask: "spice", spice: 5 }));
    assert_eq(g.hands.emperor, []);
});
