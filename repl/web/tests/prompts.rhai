// A game for each kind of prompt, left where a seat can answer that prompt with something other than a pass.

fn reach(g, kind) {
    while !g.prompts.some(|prompt| prompt.kind == kind) { g.step(); }
    assert(g.winners.is_empty());
}

fn two(keys) {
    position(#{ seats: ["emperor", "guild"], storm: 18 } + keys)
}

fn armies() {
    #{ phase: "battle", forces: #{ emperor: #{ carthag: 5 }, guild: #{ carthag: 3 } } }
}

fn battle(keys) {
    let g = two(armies() + keys);
    g.act(g.seats[0], fight(#{ place: "carthag" }));
    g
}

fn plans(g, dial, card) {
    g.declare("emperor", plan(#{ dial: dial, leader: "caid" } + card));
    g.declare("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
}

test("phase_start", || reach(two(#{ hands: #{ emperor: ["tleilaxu_ghola"] }, dead_leaders: ["caid"] }), "phase_start"));
test("phase_end", || reach(two(#{ seats: ["choam", "guild"], hands: #{ choam: ["shield", "shield"] } }), "phase_end"));
test("keep_traitor", || reach(new_game(#{ seats: ["emperor", "guild"] }), "keep_traitor"));
test("dial", || reach(new_game(#{ seats: ["emperor", "guild"] }), "dial"));
test("storm", || reach(two(#{ phase: "storm", hands: #{ emperor: ["weather_control"] } }), "storm"));
test("nexus", || reach(two(#{ seats: ["emperor", "guild", "ecaz"], phase: "spice_blow", decks: #{ spice: ["shai_hulud"] } }), "nexus"));
test("charity", || reach(two(#{ phase: "charity", spice: #{ emperor: 0 } }), "charity"));
test("bid", || reach(two(#{ phase: "bidding" }), "bid"));
test("revive", || reach(two(#{ phase: "revival", forces: #{ emperor: #{ tanks: 4 } } }), "revive"));
test("cut_in", || reach(two(#{ mode: "advanced" }), "cut_in"));
test("ship", || reach(two(#{}), "ship"));
test("move", || reach(two(#{ forces: #{ emperor: #{ basin: 3 } } }), "move"));
test("fight", || reach(two(armies()), "fight"));

test("plan", || reach(battle(#{}), "plan"));

test("interrupt", || {
    let g = two(#{ seats: ["guild", "emperor"], hands: #{ emperor: ["karama"] } });
    g.declare("guild", ship(#{ to: "basin", forces: 4 }));
    reach(g, "interrupt");
});

test("sale", || {
    let g = two(#{ phase: "bidding", hands: #{ emperor: ["karama"] } });
    g.act("emperor", bid(3));
    reach(g, "sale");
});

test("battle", || {
    let g = two(armies() + #{ hands: #{ emperor: ["residual_poison"] } });
    reach(g, "fight");
    g.submit("emperor", fight(), g.version);
    reach(g, "battle");
});

test("revise_plan", || {
    let g = battle(#{
        seats: ["atreides", "fremen"], mode: "advanced", hands: #{ atreides: ["karama"] },
        forces: #{ atreides: #{ carthag: 8 }, fremen: #{ carthag: #{ elite: 3 } } },
    });
    g.act("atreides", power("atreides.prescience", #{ ask: "dial" }));
    g.act("fremen", choose(6));
    g.act("atreides", play("karama", #{ cancel: "fremen.fedaykin" }));
    g.act("atreides", plan(#{ dial: 0, leader: "lady_jessica" }));
    g.declare("fremen", plan(#{ dial: 3, leader: "jamis" }));
    reach(g, "revise_plan");
});

test("traitor", || {
    let g = battle(#{ traitors: #{ emperor: ["staban_tuek"] } });
    plans(g, 1, #{});
    reach(g, "traitor");
});

test("lose", || {
    let g = battle(#{ forces: #{ emperor: #{ carthag: #{ normal: 4, elite: 2 } }, guild: #{ carthag: 3 } } });
    plans(g, 3, #{});
    reach(g, "lose");
});

test("discard", || {
    let g = battle(#{ hands: #{ emperor: ["shield"] } });
    plans(g, 3, #{ defense: "shield" });
    reach(g, "discard");
});

test("return", || {
    let g = battle(#{ mode: "advanced", rulings: #{ emperor_returns: "emperor_picks" }, hands: #{ emperor: ["harass_and_withdraw"] } });
    plans(g, 0, #{ weapon: "harass_and_withdraw" });
    reach(g, "return");
});

test("power", || reach(new_game(#{ seats: ["bene_gesserit", "guild"] }), "power"));
