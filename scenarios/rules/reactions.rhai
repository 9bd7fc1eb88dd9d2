// What counts as an entry, the order of the reactions to one and of a battle's aftermath, and reloading amid both.

fn table(keys) {
    position(#{ modules: [] } + keys)
}

// Ecaz's Emperor token and Moritani's Robbery both wait in this stronghold.
fn watched(faction, place, keys) {
    let setup = #{ seats: [faction, "ecaz", "moritani"], ambassadors: #{}, terror: #{} };
    setup.ambassadors[place] = "emperor";
    setup.terror[place] = ["robbery"];
    table(setup + keys)
}

fn ambassador() { power("ambassador.trigger") }

fn terror() { power("terror.trigger") }

fn both_may_react(g) { [g.quote("ecaz", ambassador()).ok, g.quote("moritani", terror()).ok] }

fn awaited(g) { g.prompts.map(|prompt| prompt.seat) }

fn count(g, faction, place) { g.forces(faction, place).total }

fn karama(rule) { play("karama", #{ cancel: rule }) }

// Plays these [seat, action] pairs. `act` cannot go back, so they are accepted only in the rules' order.
fn play_out(g, steps) {
    for step in steps { g.act(step[0], step[1]); }
    g.settle();
    g
}

// The same, but stops at every prompt and window, and there swaps the game for a reload of its save.
fn play_out_reloading(g, steps) {
    for step in steps {
        loop {
            g = from_json(g.to_json());
            g.strict = true;
            let due = g.quote(step[0], step[1]).ok;
            g.strict = false;
            if due { break; }
            g.step();
        }
        g.declare(step[0], step[1]);
    }
    g = from_json(g.to_json());
    g.settle();
    g
}

fn assert_same(g, reloaded) {
    assert_eq(reloaded.log.map(|event| event.text), g.log.map(|event| event.text));
    for faction in g.seats { assert_eq(reloaded.view(faction).to_json(), g.view(faction).to_json()); }
    assert_eq(reloaded.decks, g.decks);
}

test("a shipment or a move is an entry, even where the faction already has forces", || {
    let g = watched("guild", "carthag", #{ forces: #{ guild: #{ carthag: 1, "arsunt:11": 2 } } });
    let from_arsunt = #{ from: "arsunt", to: "carthag", forces: 1 };
    for action in [ship(#{ to: "carthag", forces: 1 }), ship(from_arsunt), move(from_arsunt)] {
        let h = g.fork();
        h.act("guild", action);
        assert_eq(both_may_react(h), [true, true]);
    }
});

test("a worm ride is an entry", || {
    let g = watched("fremen", "carthag", #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
        forces: #{ fremen: #{ red_chasm: 2 } },
    });
    g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 2 }));
    assert_eq(both_may_react(g), [true, true]);
});

test("passing through, leaving and changing sector are not entries", || {
    let forces = #{ guild: #{ arrakeen: 1, "tsimpo:12": 1, carthag: 1 } };
    let g = watched("guild", "carthag", #{ forces: forces });
    for trial in [["tsimpo", "arsunt:11", 1], ["carthag", "arsunt:11", 1], ["tsimpo", "tsimpo:13", 0]] {
        let h = g.fork();
        h.act("guild", move(#{ from: trial[0], to: trial[1], forces: 1 }));
        assert_eq([both_may_react(h), h.events("entry.definition").len()], [[false, false], trial[2]]);
    }
});

test("flipping advisors is not an entry", || {
    let forces = #{ bene_gesserit: #{ carthag: #{ advisors: 2 } }, ecaz: #{ carthag: 1 } };
    let g = watched("bene_gesserit", "carthag", #{ mode: "advanced", forces: forces });
    g.act("bene_gesserit", power("bene_gesserit.declare_battle", #{ place: "carthag" }));
    assert_eq(both_may_react(g), [false, false]);
});

test("Face Dancing is not an entry", || {
    let forces = #{ ecaz: #{ carthag: 3 }, moritani: #{ carthag: 1 } };
    let dancers = #{ tleilaxu: ["sanya_ecaz"] };
    let g = watched("tleilaxu", "carthag", #{ phase: "battle", forces: forces, traitors: dancers });
    g.act("ecaz", fight(#{ place: "carthag" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "sanya_ecaz" }));
    g.act("moritani", plan(#{ dial: 0, leader: "vando_terboli" }));
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    assert_eq([count(g, "tleilaxu", "carthag"), both_may_react(g)], [3, [false, false]]);
});

test("a Homeworld's placement is not an entry", || {
    let keys = #{ modules: ["homeworlds"], phase: "revival", forces: #{ tleilaxu: #{ tanks: 2 } } };
    let g = watched("tleilaxu", "carthag", keys);
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.act("tleilaxu", power("tleilax.high", #{ to: "carthag" }));
    assert_eq([count(g, "tleilaxu", "carthag"), both_may_react(g)], [2, [false, false]]);
});

test("a shipment that the Guild stops pays nothing and wakes nobody", || {
    let seats = ["harkonnen", "ecaz", "moritani", "guild"];
    let g = watched("harkonnen", "carthag", #{ seats: seats, mode: "advanced", hands: #{ guild: ["karama"] } });
    g.declare("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    g.act("guild", power("guild.special_karama"));
    assert_eq([g.spice.harkonnen, count(g, "harkonnen", "carthag"), both_may_react(g)], [10, 0, [false, false]]);
});

test("nor does a move stopped by Baliset, or by a Karama on the advantage that it needs", || {
    for answer in [play("baliset", #{ faction: "fremen", to: "carthag" }), karama("fremen.movement")] {
        let g = watched("fremen", "carthag", #{
            seats: ["fremen", "ecaz", "moritani", "choam"], hands: #{ choam: ["baliset", "karama"] },
            forces: #{ fremen: #{ polar_sink: 1 }, choam: #{ carthag: 1 } },
        });
        g.declare("fremen", move(#{ from: "polar_sink", to: "carthag", forces: 1 }));
        g.act("choam", answer);
        assert_eq([count(g, "fremen", "carthag"), both_may_react(g)], [0, [false, false]]);
    }
});

test("Fremen who ship into the storm take their losses before anyone reacts", || {
    let g = watched("fremen", "sietch_tabr", #{ mode: "advanced", storm: 14 });
    g.act("fremen", ship(#{ to: "sietch_tabr", forces: 4 }));
    assert_eq([awaited(g), count(g, "fremen", "sietch_tabr")], [["ecaz"], 4 - 2]);
});

// Harkonnen is about to ship into Carthag, where Bene Gesserit fighters, an Ambassador and Terror all wait.
fn gauntlet(keys) {
    watched("harkonnen", "carthag", #{
        seats: ["harkonnen", "moritani", "ecaz", "bene_gesserit"], mode: "advanced",
        forces: #{ bene_gesserit: #{ carthag: 2 } },
    } + keys)
}

fn landing() { ["harkonnen", ship(#{ to: "carthag", forces: 3 })] }

test("the fare and the forces come first; then intrusion, Ambassador, Terror and the accompanying advisor", || {
    let g = gauntlet(#{});
    g.act("harkonnen", landing()[1]);
    assert_eq([g.spice.harkonnen, count(g, "harkonnen", "carthag")], [10 - 3, 3]);
    for step in [["bene_gesserit", power("bene_gesserit.intrusion")], ["ecaz", ambassador()], ["moritani", terror()],
        ["moritani", choose("spice")], ["bene_gesserit", power("bene_gesserit.accompany")]] {
        assert_eq(awaited(g), [step[0]]);
        g.act(step[0], step[1]);
    }
    assert_eq([g.spice.ecaz, g.spice.moritani], [12 + 5, 12 + 4], "half of the 7 left, rounded up");
    assert_eq(g.forces("bene_gesserit", "carthag").advisors, 2 + 1);
});

test("the accompanying advisor is a new entry, which can trigger Terror but no Ambassador", || {
    let g = gauntlet(#{ forces: #{} });
    g.act("harkonnen", landing()[1]);
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    assert_eq(both_may_react(g), [false, true]);
    play_out(g, [["moritani", terror()], ["moritani", choose("spice")]]);
    assert_eq([g.spice.bene_gesserit, g.spice.harkonnen], [5 - 3, 10 - 3]);
});

test("each step is judged when it is reached: Terror spent by a nested entry is not offered again", || {
    let g = gauntlet(#{ ambassadors: #{ carthag: "guild" }, forces: #{} });
    play_out(g, [
        landing(), ["ecaz", ambassador()], ["ecaz", power("ambassador.guild", #{ to: "carthag", forces: 1 })],
        ["moritani", terror()], ["moritani", choose("spice")],
    ]);
    assert_eq([g.spice.ecaz, g.spice.harkonnen, g.events("terror.trigger").len()], [12 - 6, 10 - 3, 1]);
});

// The Guild Ambassador sends Ecaz into Arrakeen, where Assassination lies, before Carthag's own Terror is offered.
fn nested() {
    gauntlet(#{
        ambassadors: #{ carthag: "guild" }, terror: #{ carthag: ["sabotage"], arrakeen: ["assassination"] },
        hands: #{ harkonnen: ["kulon", "baliset", "lasgun"], moritani: ["shield"] },
    })
}

fn nested_steps() {
    [
        landing(),
        ["bene_gesserit", power("bene_gesserit.intrusion")],
        ["ecaz", ambassador()],
        ["ecaz", power("ambassador.guild", #{ to: "arrakeen", forces: 2 })],
        ["moritani", power("terror.trigger", #{ token: "assassination" })],
        ["bene_gesserit", power("bene_gesserit.spiritual_advisor")],
        ["moritani", power("terror.trigger", #{ token: "sabotage" })],
        ["moritani", power("terror.sabotage", #{ card: "shield" })],
        ["bene_gesserit", power("bene_gesserit.accompany")],
    ]
}

test("an arrival caused by a step runs the whole table first", || {
    let g = play_out(nested(), nested_steps());
    assert_eq([g.seat("ecaz").dead_leaders.len(), g.hands.harkonnen.len()], [1, 3 - 1 + 1]);
    assert_eq([count(g, "bene_gesserit", "polar_sink"), count(g, "bene_gesserit", "carthag")], [1, 2 + 1]);
});

test("the Fremen Ambassador's move is an entry too, but no advisor follows it", || {
    let g = gauntlet(#{
        ambassadors: #{ carthag: "fremen" }, terror: #{ arrakeen: ["robbery"] }, forces: #{ ecaz: #{ basin: 1 } },
    });
    play_out(g, [
        landing(), ["ecaz", ambassador()],
        ["ecaz", power("ambassador.fremen", #{ from: "basin", to: "arrakeen", forces: 1 })],
        ["moritani", terror()], ["moritani", choose("spice")], ["bene_gesserit", power("bene_gesserit.accompany")],
    ]);
    assert_eq([g.spice.ecaz, count(g, "bene_gesserit", "carthag"), count(g, "bene_gesserit", "arrakeen")], [6, 1, 0]);
});

test("a game reloaded at every step of an entry goes on the same, its random effects too", || {
    assert_same(play_out(nested(), nested_steps()), play_out_reloading(nested(), nested_steps()));
});

// Harkonnen allies with Ecaz, and then either leaves it for Moritani or is robbed.
fn courted(accepts) {
    [
        landing(), ["ecaz", ambassador()], ["ecaz", power("ambassador.ecaz", #{ choice: "alliance" })],
        ["harkonnen", choose(true)], ["ecaz", choose(true)],
        ["moritani", power("moritani.enemy_of_my_enemy")], ["harkonnen", choose(accepts)],
    ] + if accepts { [] } else { [["moritani", choose("card")]] }
}

test("so does one reloaded amid two offers of alliance to the same entrant", || {
    for trial in [[true, "moritani"], [false, "ecaz"]] {
        let keys = #{ ambassadors: #{ carthag: "ecaz" } };
        let g = play_out(gauntlet(keys), courted(trial[0]));
        assert_eq(g.seat("harkonnen").ally, trial[1]);
        assert_same(g, play_out_reloading(gauntlet(keys), courted(trial[0])));
    }
});

// An Advanced battle in Carthag. No one battle can hold every step, so three share them out.
fn battle(keys) {
    table(#{ mode: "advanced", phase: "battle" } + keys)
}

fn sides(first, plan_of_first, second, plan_of_second) {
    [[first, fight(#{ place: "carthag" })], [first, plan(plan_of_first)], [second, plan(plan_of_second)]]
}

// Harkonnen beats Moritani while CHOAM and the Tleilaxu look on.
fn rout() {
    battle(#{
        seats: ["harkonnen", "moritani", "choam", "tleilaxu"], modules: ["tech_tokens"],
        tech_tokens: #{ heighliners: "moritani", spice_production: "moritani" },
        forces: #{ harkonnen: #{ carthag: 5 }, moritani: #{ carthag: 3 } },
        hands: #{ harkonnen: ["poison_tooth", "chemistry"], moritani: ["karama", "shield"] },
        traitors: #{ moritani: ["piter_de_vries"], tleilaxu: ["feyd_rautha"] },
    })
}

fn rout_steps() {
    let attack = #{ dial: 2, spice: 2, leader: "feyd_rautha", weapon: "poison_tooth", defense: "chemistry" };
    sides("harkonnen", attack, "moritani", #{ dial: 2, spice: 2, leader: "lupino_ord", defense: "shield" }) + [
        ["harkonnen", choose("use")],
        ["moritani", power("moritani.special_karama", #{ cards: ["chemistry"] })],
        ["moritani", power("moritani.assassinate", #{ leader: "piter_de_vries" })],
        ["harkonnen", choose("heighliners")],
        ["harkonnen", power("harkonnen.capture")],
        ["harkonnen", choose("kill")],
        ["tleilaxu", power("tleilaxu.face_dance")],
    ]
}

test("result, spice, loser, winner's losses and cards, assassination, Tech Token, capture, then Face Dancer", || {
    let g = play_out(rout(), rout_steps());
    assert_order(g.log, [
        "battle.reveal", "battle.bounty", "choam.force_payments", "battle.losses",
        "moritani.special_karama", "moritani.assassinate", "tech.capture", "harkonnen.capture", "tleilaxu.face_dance",
    ]);
    assert_eq(g.discards, ["shield", "poison_tooth", "karama", "chemistry"]);
    // Harkonnen pays its support, and gains Lupino Ord's bounty and 2 for the captive.
    assert_eq(g.spice, #{ harkonnen: 10 - 2 + 5 + 2, moritani: 12 - 2 + 3, choam: 2 + 1 + 1, tleilaxu: 5 });
    assert_eq([count(g, "tleilaxu", "carthag"), g.tech_tokens.heighliners], [5 - 2, "harkonnen"]);
});

// The Ixians beat CHOAM, which is Moritani's ally and is led by its Auditor.
fn audited() {
    battle(#{
        seats: ["ixians", "choam", "moritani"], alliances: [["choam", "moritani"]], modules: ["tech_tokens"],
        tech_tokens: #{ axlotl_tanks: "choam", spice_production: "choam" },
        forces: #{ ixians: #{ carthag: #{ elite: 1, normal: 1 } }, choam: #{ carthag: 2 } },
        hands: #{ ixians: ["shield", "lasgun", "hajr", "kulon"], choam: ["crysknife", "snooper"] },
    })
}

fn audited_steps() {
    let attack = #{ dial: 2, spice: 1, leader: "ctair_pilru", defense: "shield" };
    sides("ixians", attack, "choam", #{ dial: 0, leader: "auditor", weapon: "crysknife", defense: "snooper" }) + [
        ["choam", power("moritani.alliance", #{ card: "crysknife" })],
        ["ixians", power("ixians.substitution")],
        ["ixians", choose(["shield"])],
        ["choam", power("choam.audit")],
        ["ixians", choose(false)],
        ["ixians", choose("axlotl_tanks")],
    ]
}

test("the loser's kept card, then Suboid substitution, the winner's cards, the audit and the Tech Token", || {
    let g = play_out(audited(), audited_steps());
    assert_order(g.log, ["moritani.alliance", "ixians.substitution", "battle.discard", "choam.audit", "tech.capture"]);
    assert_eq([g.discards, g.forces("ixians", "carthag").elite], [["snooper", "shield"], 1]);
});

// Atreides beats the Duke and Ecaz's ally, whose No-Field is there, while Caladan is high.
fn reinforced() {
    battle(#{
        seats: ["atreides", "ecaz", "richese", "tleilaxu"], alliances: [["ecaz", "richese"]], modules: ["homeworlds"],
        forces: #{ atreides: #{ carthag: 9 }, ecaz: #{ carthag: 1 } }, no_field: #{ place: "carthag", value: 3 },
        duke: "ecaz", hands: #{ ecaz: ["karama"] }, traitors: #{ tleilaxu: ["thufir_hawat"] },
    })
}

fn reinforced_steps() {
    [
        ["atreides", fight(#{ place: "carthag", against: "ecaz" })],
        ["ecaz", choose("ecaz")],
        ["atreides", plan(#{ dial: 6, spice: 6, leader: "thufir_hawat" })],
        ["ecaz", plan(#{ dial: 0, leader: "duke_prad_vidal" })],
        ["ecaz", power("ecaz.special_karama")],
        ["atreides", power("caladan.high")],
        ["tleilaxu", power("tleilaxu.face_dance")],
    ]
}

test("No-Field and Ecaz's Karama come at the reveal, Caladan before the Face Dancer, and the Duke leaves last", || {
    let g = play_out(reinforced(), reinforced_steps());
    assert_order(g.log, [
        "richese.no_field_reveal", "ecaz.special_karama", "battle.losses", "caladan.high", "tleilaxu.face_dance",
        "duke.release",
    ]);
    assert_eq([g.last_battle.total("atreides"), g.last_battle.total("ecaz")], [6 + 5, 1 + 6 + (6 - 5)]);
    assert_eq([count(g, "ecaz", "tanks"), count(g, "richese", "tanks"), g.duke], [1, 3, ()]);
    assert_eq(count(g, "tleilaxu", "carthag"), 9 - 6 + 1, "Caladan's force is replaced too");
});

test("a game reloaded at every step of those battles goes on the same", || {
    assert_same(play_out(rout(), rout_steps()), play_out_reloading(rout(), rout_steps()));
    assert_same(play_out(audited(), audited_steps()), play_out_reloading(audited(), audited_steps()));
    assert_same(play_out(reinforced(), reinforced_steps()), play_out_reloading(reinforced(), reinforced_steps()));
});

test("choices made on the reveal come before the traitor calls, Harkonnen's for an ally included", || {
    let g = battle(#{
        seats: ["ecaz", "guild", "harkonnen"], alliances: [["guild", "harkonnen"]], hands: #{ ecaz: ["karama"] },
        forces: #{ ecaz: #{ carthag: 1 }, guild: #{ carthag: 1 } }, traitors: #{ harkonnen: ["sanya_ecaz"] },
    });
    play_out(g, sides("ecaz", #{ dial: 0, leader: "sanya_ecaz" }, "guild", #{ dial: 0, leader: "guild_rep" }) + [
        ["ecaz", power("ecaz.special_karama")], ["harkonnen", reveal_traitor()],
    ]);
    assert_order(g.log, ["battle.reveal", "ecaz.special_karama", "traitor.call", "traitor.winner"]);
    assert_eq([g.last_battle.winner, g.discards], ["guild", ["karama"]]);
});

test("Reinforcements and Harass and Withdraw move their forces before the winner is paid and the loser's die", || {
    let g = table(#{
        seats: ["guild", "emperor"], phase: "battle", forces: #{ guild: #{ carthag: 4 }, emperor: #{ carthag: 4 } },
        hands: #{ guild: ["reinforcements", "crysknife"], emperor: ["harass_and_withdraw"] },
    });
    let attack = #{ dial: 1, leader: "guild_rep", weapon: "crysknife", defense: "reinforcements" };
    play_out(g, sides("guild", attack, "emperor", #{ dial: 1, leader: "bashar", weapon: "harass_and_withdraw" }));
    for card in ["card.reinforcements", "card.harass_and_withdraw"] {
        assert_order(g.log, [card, "battle.bounty", "battle.losses"]);
    }
    assert_eq([count(g, "guild", "tanks"), count(g, "emperor", "tanks")], [3 + 1, 1]);
});

test("advisors left alone by a battle become fighters only when it is all over", || {
    let g = battle(#{
        seats: ["harkonnen", "guild", "bene_gesserit"],
        forces: #{ harkonnen: #{ carthag: 1 }, guild: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 2 } } },
    });
    let attack = #{ dial: 1, spice: 1, leader: "feyd_rautha" };
    play_out(g, sides("harkonnen", attack, "guild", #{ dial: 0, leader: "guild_rep" }) + [
        ["harkonnen", power("harkonnen.capture")], ["harkonnen", choose("keep")],
    ]);
    assert_order(g.log, ["harkonnen.capture", "advisor.alone"]);
    assert_eq(g.forces("bene_gesserit", "carthag").normal, 2);
});
