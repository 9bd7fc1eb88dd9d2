// What Atreides may see, how Prescience binds, the life of the Kwisatz Haderach, and a Karama against each.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen"], modules: [] } + keys)
}

// A battle in Arrakeen, just named by the first seat.
fn battle(keys) {
    let g = table(#{ phase: "battle", forces: armies(8, 8) } + keys);
    g.act(g.seats[0], fight(#{ place: "arrakeen" }));
    g
}

fn armies(atreides, harkonnen) {
    #{ atreides: #{ arrakeen: atreides }, harkonnen: #{ arrakeen: harkonnen } }
}

fn two_fronts() {
    #{ atreides: #{ arrakeen: 7, carthag: 3 }, harkonnen: #{ arrakeen: 5, carthag: 5 } }
}

fn awake(keys) {
    battle(#{ mode: "advanced", kwisatz_haderach: true } + keys)
}

// Both plans, the first seat's first, and all that follows from them.
fn resolve(g, first, second) {
    g.act(g.seats[0], plan(first));
    g.act(g.seats[1], plan(second));
    g.settle();
    g.last_battle
}

fn with_kwisatz() { #{ dial: 0, leader: "duncan_idaho", kwisatz_haderach: true } }

fn prescience(element) { power("atreides.prescience", #{ ask: element }) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn step_to(g, kind) {
    while !g.prompts.some(|prompt| prompt.kind == kind) { g.step(); }
}

// What a seat knows of the answer to Prescience.
fn answer(g, seat) {
    g.view(seat).commitments.reduce(|text, it| text + it.text, "")
}

test("Atreides starts with 10 in Arrakeen, 10 in reserve, 10 spice, a card and 2 free revivals", || {
    let g = new_game(#{ seats: ["atreides", "harkonnen"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.forces.atreides, #{ arrakeen: 10, reserves: 10, tanks: 0 });
    let seat = g.seat("atreides");
    assert_eq([seat.spice, seat.hand.len(), seat.free_revival], [10, 1, 2]);
});

test("Atreides alone sees each card before any bid, but no later card and not the Harkonnen bonus", || {
    let g = table(#{ phase: "bidding", decks: #{ treachery: ["lasgun", "hajr", "kulon"] } });
    step_to(g, "bid");
    let seen = g.view("atreides");
    assert_eq(seen.auction.card, "lasgun");
    assert_eq(g.view("harkonnen").auction.card, ());
    assert(!seen.to_json().contains("\"hajr\""));

    g.act("harkonnen", bid(1));
    g.settle();
    step_to(g, "bid");
    assert_eq(g.view("atreides").auction.card, "hajr");
    assert("kulon" in g.seat("harkonnen").hand);
    assert(!g.view("atreides").to_json().contains("\"kulon\""));
});

test("a Karama blinds Atreides for one card", || {
    let g = table(#{ phase: "bidding", hands: #{ harkonnen: ["karama"] }, decks: #{ treachery: ["lasgun", "hajr"] } });
    g.act("harkonnen", karama("atreides.bidding"));
    assert_eq(g.view("atreides").auction.card, ());
    g.act("harkonnen", bid(1));
    g.settle();
    step_to(g, "bid");
    assert_eq(g.view("atreides").auction.card, "hajr");
});

test("Atreides sees one Spice card as Shipment and Movement starts, even with two blows to come", || {
    let g = table(#{ mode: "advanced", decks: #{ spice: ["red_chasm", "old_gap"] } });
    assert_eq(g.view("atreides").decks.spice, ());
    step_to(g, "ship");
    assert_eq(g.view("atreides").decks.spice, ["red_chasm"]);
    assert_eq(g.view("harkonnen").decks.spice, ());
});

test("a Karama denies Atreides the turn's look at the Spice deck", || {
    let g = table(#{ hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", karama("atreides.spice_foresight"));
    g.skip_to("battle");
    assert_eq(g.view("atreides").decks.spice, ());
});

for asked in [
    #{ element: "leader", answer: "feyd_rautha", shown: "Feyd", other: "umman_kudu" },
    #{ element: "weapon", answer: "crysknife", shown: "Crysknife", other: "chaumas" },
    #{ element: "defense", answer: "shield", shown: "Shield", other: "snooper" },
    #{ element: "dial", answer: 3, shown: "3", other: 4 },
] {
    test(`Prescience shows the opponent's ${asked.element}, and the answer binds`, || {
        let g = battle(#{ hands: #{ harkonnen: ["crysknife", "chaumas", "shield", "snooper"] } });
        g.act("atreides", prescience(asked.element));
        g.act("harkonnen", choose(asked.answer));
        assert(answer(g, "atreides").contains(asked.shown));

        let intended = #{ dial: 3, leader: "feyd_rautha", weapon: "crysknife", defense: "shield" };
        assert(g.quote("harkonnen", plan(intended)).ok);
        intended[asked.element] = asked.other;
        assert_refused(g, "harkonnen", plan(intended), "atreides.prescience_binding");
    });
}

test("Prescience is optional", || {
    let g = battle(#{});
    g.act("atreides", pass());
    assert_eq(resolve(g, #{ dial: 2, leader: "lady_jessica" }, #{ dial: 0, leader: "feyd_rautha" }).winner, "atreides");
    assert_eq(g.events("atreides.prescience_binding"), []);
});

test("no weapon is a full answer, and there is no second question", || {
    let g = battle(#{ hands: #{ harkonnen: ["crysknife"] } });
    g.act("atreides", prescience("weapon"));
    g.act("harkonnen", choose("none"));
    assert_refused(g, "atreides", prescience("defense"), "game.not_now");
    let armed = plan(#{ dial: 0, leader: "feyd_rautha", weapon: "crysknife" });
    assert_refused(g, "harkonnen", armed, "atreides.prescience_binding");
});

test("the answer is the card in that slot, a Worthless card included", || {
    let g = battle(#{ hands: #{ harkonnen: ["baliset", "shield"] } });
    g.act("atreides", prescience("weapon"));
    assert_refused(g, "harkonnen", choose("shield"), "atreides.prescience_scope");
    assert_refused(g, "harkonnen", choose("lasgun"), "atreides.prescience_scope");
    let denied = g.fork();
    denied.act("harkonnen", choose("none"));
    let bluff = plan(#{ dial: 0, leader: "feyd_rautha", weapon: "baliset" });
    assert_refused(denied, "harkonnen", bluff, "atreides.prescience_binding");
    g.act("harkonnen", choose("baliset"));
    assert(g.quote("harkonnen", bluff).ok);
});

test("a card in its second role is shown in the slot that it fills", || {
    let g = battle(#{ hands: #{ harkonnen: ["weirding_way", "chaumas"] } });
    g.act("atreides", prescience("defense"));
    g.act("harkonnen", choose("weirding_way"));
    let feyd = #{ dial: 0, leader: "feyd_rautha" };
    assert_refused(g, "harkonnen", plan(feyd + #{ weapon: "weirding_way" }), "atreides.prescience_binding");
    assert(g.quote("harkonnen", plan(feyd + #{ weapon: "chaumas", defense: "weirding_way" })).ok);
});

test("the dial comes without the spice", || {
    let g = battle(#{ mode: "advanced" });
    g.act("atreides", prescience("dial"));
    g.act("harkonnen", choose(3));
    for spice in 0..=3 {
        assert(g.quote("harkonnen", plan(#{ dial: 3, spice: spice, leader: "feyd_rautha" })).ok);
    }
});

test("an answer that becomes impossible is given afresh before the reveal", || {
    let g = battle(#{
        seats: ["atreides", "fremen"], mode: "advanced", hands: #{ atreides: ["karama"] },
        forces: #{ atreides: #{ arrakeen: 8 }, fremen: #{ arrakeen: #{ elite: 3 } } },
    });
    g.act("atreides", prescience("dial"));
    g.act("fremen", choose(3 * 2));
    g.act("atreides", karama("fremen.fedaykin"));
    g.act("atreides", plan(#{ dial: 0, leader: "lady_jessica" }));
    g.declare("fremen", plan(#{ dial: 3, leader: "jamis" }));
    step_to(g, "revise_plan");
    assert(answer(g, "atreides").contains("3"));
    g.act("atreides", plan(#{ dial: 1, leader: "lady_jessica" }));
    g.settle();
    assert_eq(g.last_battle.total("atreides"), 1 + 5);
});

test("a Karama stops Prescience for one battle", || {
    let g = battle(#{ forces: two_fronts(), hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", karama("atreides.prescience"));
    assert_refused(g, "atreides", prescience("dial"), "karama.redo");
    resolve(g, #{ dial: 0, leader: "duncan_idaho" }, #{ dial: 0, leader: "umman_kudu" });
    g.act("atreides", fight(#{ place: "carthag" }));
    assert(g.quote("atreides", prescience("dial")).ok);
});

let allys_battle = #{
    seats: ["guild", "harkonnen", "atreides", "emperor"], alliances: [["atreides", "guild"]],
    forces: #{ guild: #{ arrakeen: 5 }, harkonnen: #{ arrakeen: 5 } }, hands: #{ harkonnen: ["karama"] },
};
let for_ally = power("atreides.alliance", #{ ask: "leader" });

test("Atreides may use Prescience for its ally, who sees the answer while others do not", || {
    let g = battle(allys_battle);
    g.act("atreides", for_ally);
    g.act("harkonnen", choose("feyd_rautha"));
    assert(answer(g, "guild").contains("Feyd"));
    assert_eq(answer(g, "emperor"), "");
    assert_refused(g, "harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }), "atreides.prescience_binding");
});

test("Atreides has no question in a battle between others", || {
    assert_refused(battle(allys_battle + #{ alliances: [] }), "atreides", for_ally, "game.not_now");
});

test("a Karama stops Prescience for the ally", || {
    let g = battle(allys_battle);
    g.act("harkonnen", karama("atreides.alliance"));
    assert_refused(g, "atreides", for_ally, "karama.redo");
});

test("the Kwisatz Haderach wakes at 7 forces lost in battle, in time for the very next one", || {
    let g = battle(#{ mode: "advanced", forces: two_fronts(), hands: #{ harkonnen: ["karama"] } });
    assert_refused(g, "atreides", plan(with_kwisatz()), "atreides.kwisatz");
    assert_refused(g, "harkonnen", karama("atreides.kwisatz_wake"), "karama.immune");
    resolve(g, #{ dial: 0, leader: "dr_wellington_yueh" }, #{ dial: 0, leader: "feyd_rautha" });
    g.act("atreides", fight(#{ place: "carthag" }));
    assert_eq(resolve(g, with_kwisatz(), #{ dial: 0, leader: "umman_kudu" }).total("atreides"), 2 + 2);
});

test("losses add up over battles, a winner's too, and 6 are not enough", || {
    for earlier in [4, 5] {
        let g = battle(#{ mode: "advanced", battle_losses: earlier });
        resolve(g, #{ dial: 2, spice: 2, leader: "lady_jessica" }, #{ dial: 0, leader: "umman_kudu" });
        assert_eq(g.kwisatz_haderach, earlier + 2 >= 7);
    }
});

test("losses to storm and worm do not count toward waking", || {
    let g = table(#{
        mode: "advanced", phase: "storm", next_storm: 1,
        forces: #{ atreides: #{ "meridian:2": 7, red_chasm: 7 } },
        last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap", "broken_land"] },
    });
    g.skip_to("charity");
    assert_eq(g.forces("atreides", "tanks").total, 7 + 7);
    assert(!g.kwisatz_haderach);
});

test("the Basic game has no Kwisatz Haderach", || {
    let g = battle(#{});
    resolve(g, #{ dial: 0, leader: "duncan_idaho" }, #{ dial: 0, leader: "feyd_rautha" });
    assert_eq(g.forces("atreides", "tanks").total, 8);
    assert(!g.kwisatz_haderach);
});

test("the Kwisatz Haderach may join a Cheap Hero", || {
    let g = awake(#{ hands: #{ atreides: ["cheap_hero"] } });
    let result = resolve(g, with_kwisatz() + #{ leader: "cheap_hero" }, #{ dial: 0, leader: "umman_kudu" });
    assert_eq(result.total("atreides"), 0 + 2);
});

test("when its leader is killed it adds nothing, survives and earns no bounty", || {
    let g = awake(#{ hands: #{ harkonnen: ["chaumas"] } });
    let result = resolve(g, with_kwisatz(), #{ dial: 0, leader: "umman_kudu", weapon: "chaumas" });
    assert_eq(result.total("atreides"), 0);
    assert_eq(g.dead_leaders, ["duncan_idaho"]);
    assert_eq(g.spice.harkonnen, 10 + 2);
});

test("a leader with the Kwisatz Haderach cannot be called traitor", || {
    let g = awake(#{ traitors: #{ harkonnen: ["duncan_idaho"] } });
    g.act("atreides", plan(with_kwisatz()));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    assert_refused(g, "harkonnen", reveal_traitor(), "atreides.kwisatz");
});

test("the Kwisatz Haderach fights in one territory a turn", || {
    let g = awake(#{ forces: two_fronts() });
    resolve(g, with_kwisatz(), #{ dial: 0, leader: "umman_kudu" });
    g.act("atreides", fight(#{ place: "carthag" }));
    assert_refused(g, "atreides", plan(with_kwisatz() + #{ leader: "lady_jessica" }), "atreides.kwisatz");
});

let all_five = ["thufir_hawat", "lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"];

test("the Kwisatz Haderach never fights alone", || {
    let g = awake(#{ dead_leaders: all_five });
    assert_refused(g, "atreides", plan(#{ dial: 0, kwisatz_haderach: true }), "atreides.kwisatz_death");
    assert_refused(g, "atreides", plan(#{ dial: 0, leader: "kwisatz_haderach" }), "battle.leader");
});

test("an explosion kills the Kwisatz Haderach only if it is in the plan", || {
    for joins in [true, false] {
        let g = awake(#{ hands: #{ harkonnen: ["lasgun", "shield"] } });
        let bomb = #{ dial: 0, leader: "umman_kudu", weapon: "lasgun", defense: "shield" };
        resolve(g, with_kwisatz() + #{ kwisatz_haderach: joins }, bomb);
        assert_eq("kwisatz_haderach" in g.dead_leaders, joins);
    }
});

test("it returns for 2 spice as the turn's leader revival", || {
    let g = table(#{ mode: "advanced", phase: "revival", dead_leaders: all_five + ["kwisatz_haderach"] });
    g.act("atreides", revive(#{ leader: "kwisatz_haderach" }));
    assert_eq(g.spice.atreides, 10 - 2);
    assert_refused(g, "atreides", revive(#{ leader: "duncan_idaho" }), "revival.leader");
});

test("while leader revival is closed only a Ghola brings it back", || {
    let g = table(#{
        mode: "advanced", phase: "revival", dead_leaders: ["kwisatz_haderach"], hands: #{ atreides: ["ghola"] },
    });
    assert_refused(g, "atreides", revive(#{ leader: "kwisatz_haderach" }), "revival.leader_open");
    g.act("atreides", play("ghola", #{ leader: "kwisatz_haderach" }));
    assert_eq(g.dead_leaders, []);
});

test("a living Kwisatz Haderach does not keep leader revival closed", || {
    let g = table(#{ mode: "advanced", phase: "revival", kwisatz_haderach: true, dead_leaders: all_five });
    assert_eq(g.quote("atreides", revive(#{ leader: "gurney_halleck" })).cost, 4);
});

test("a Karama keeps the Kwisatz Haderach out of one battle", || {
    let g = awake(#{ forces: two_fronts(), hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", karama("atreides.kwisatz"));
    assert_refused(g, "atreides", plan(with_kwisatz()), "atreides.kwisatz");
    resolve(g, #{ dial: 0, leader: "lady_jessica" }, #{ dial: 0, leader: "umman_kudu" });
    g.act("atreides", fight(#{ place: "carthag" }));
    assert(g.quote("atreides", plan(with_kwisatz())).ok);
});

let see_plan = power("atreides.special_karama", #{ faction: "harkonnen" });

test("with its special Karama Atreides sees a whole plan, which is made first and cannot change", || {
    let g = battle(#{ mode: "advanced", hands: #{ atreides: ["karama"], harkonnen: ["chaumas", "truthtrance"] } });
    g.act("atreides", see_plan);
    assert_refused(g, "atreides", plan(#{ dial: 0, leader: "duncan_idaho" }), "game.not_now");
    g.act("harkonnen", plan(#{ dial: 2, spice: 1, leader: "feyd_rautha", weapon: "chaumas" }));
    let seen = g.view("atreides").battle.plans.harkonnen;
    assert_eq([seen.dial, seen.spice, seen.leader, seen.weapon], [2, 1, "feyd_rautha", "chaumas"]);
    assert_eq(g.seat("atreides").hand, []);

    // A Truthtrance would otherwise let a sealed plan be changed.
    g.act("harkonnen", play("truthtrance", #{ faction: "atreides", ask: "hand", card: "snooper" }));
    assert_refused(g, "harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }), "atreides.special_karama");
});

test("the special Karama works in a battle between others, and no Karama stops it", || {
    let hands = #{ atreides: ["karama"], harkonnen: ["karama"] };
    let g = battle(allys_battle + #{ mode: "advanced", alliances: [], hands: hands });
    g.declare("atreides", see_plan);
    assert_refused(g, "harkonnen", karama("atreides.special_karama"), "karama.immune");
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    assert_eq(g.view("atreides").battle.plans.harkonnen.leader, "feyd_rautha");
    assert_eq(g.view("guild").battle.plans.harkonnen, ());
});
