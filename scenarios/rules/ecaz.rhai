// Ecaz sharing ground, battles, spice and victory with its ally, and its leaders and special Karama.

// Harkonnen is Ecaz's ally, and the Guild their enemy.
fn table(keys) {
    position(#{ seats: ["ecaz", "guild", "harkonnen"], alliances: [["ecaz", "harkonnen"]], modules: [] } + keys)
}

fn with_ally(faction) { #{ seats: ["ecaz", "guild", faction], alliances: [["ecaz", faction]] } }

fn armies(ecaz) { #{ ecaz: #{ carthag: ecaz }, harkonnen: #{ carthag: 4 }, guild: #{ carthag: 10 } } }

// The first seat has named the battle in Carthag.
fn named(keys) {
    let g = table(#{ phase: "battle", forces: armies(5) } + keys);
    let enemy = if g.seats[0] == "guild" { "ecaz" } else { g.seats[1] };
    g.act(g.seats[0], fight(#{ place: "carthag", against: enemy }));
    g
}

fn battle(fighter, keys) {
    let g = named(keys);
    g.act("ecaz", choose(fighter));
    g
}

// The Guild answers with Guild Rep., who is worth 1, and the battle runs to its end.
fn against(g, dial) {
    g.act("guild", plan(#{ dial: dial, leader: "guild_rep" }));
    g.settle();
}

fn in_carthag(g) { ["ecaz", "harkonnen", "guild"].map(|faction| g.forces(faction, "carthag").total) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("Ecaz starts with 6 in any sector of Imperial Basin, 14 in reserve, 12 spice and 2 free revivals", || {
    let g = new_game(#{ seats: ["ecaz", "guild"], modules: [] });
    while g.prompts[0].rule != "ecaz.start" { g.step(); }
    assert_refused(g, "ecaz", power("ecaz.start", #{ to: "arrakeen" }), "ecaz.start");
    g.act("ecaz", power("ecaz.start", #{ to: "imperial_basin:11" }));
    g.skip_to("storm");
    assert_eq(g.forces.ecaz, #{ "imperial_basin:11": 6, reserves: 14, tanks: 0 });
    let seat = g.seat("ecaz");
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit, seat.leaders.len()], [12, 2, 4, 5]);
});

test("Ecaz and its ally may each enter the other's territory and stay, with their own forces", || {
    let g = table(#{ forces: #{ ecaz: #{ basin: 1 }, harkonnen: #{ carthag: 2, sihaya_ridge: 3 } } });
    g.act("ecaz", ship(#{ to: "carthag", forces: 4 }));
    assert(!g.quote("ecaz", move(#{ from: "carthag", to: "arsunt:11", forces: 4 + 1 })).ok);
    g.act("harkonnen", move(#{ from: "sihaya_ridge", to: "basin", forces: 3 }));
    g.skip_to("collection");
    assert_eq(g.forces.ecaz, #{ basin: 1, carthag: 4, reserves: 15, tanks: 0 });
    assert_eq(g.forces.harkonnen, #{ basin: 3, carthag: 2, reserves: 15, tanks: 0 });
});

test("the two count as one faction for the stronghold limit", || {
    let landing = ship(#{ to: "carthag", forces: 1 });
    for late in ["ecaz", "guild", "harkonnen"] {
        let forces = armies(5);
        forces.remove(late);
        assert(table(#{ forces: forces }).quote(late, landing).ok);
    }
    let seats = ["ecaz", "guild", "harkonnen", "emperor"];
    assert_refused(table(#{ seats: seats, forces: armies(5) }), "emperor", landing, "stronghold.limit");
    let full = #{ guild: #{ carthag: 1 }, emperor: #{ carthag: 1 } };
    assert_refused(table(#{ seats: seats, forces: full }), "ecaz", landing, "stronghold.limit");
});

test("a shared city gives each ornithopters and the rate of 3, but the ally's own city gives Ecaz neither", || {
    for inside in [1, 0] {
        let forces = #{ ecaz: #{ carthag: inside, red_chasm: 1 }, harkonnen: #{ carthag: 1, sihaya_ridge: 1 } };
        let g = table(#{ forces: forces, board_spice: #{ red_chasm: 8, sihaya_ridge: 6 } });
        assert_eq(g.quote("ecaz", move(#{ from: "red_chasm", to: "sihaya_ridge", forces: 1 })).ok, inside == 1);
        assert(g.quote("harkonnen", move(#{ from: "sihaya_ridge", to: "red_chasm", forces: 1 })).ok);
        g.skip_to("mentat");
        assert_eq([g.spice.ecaz, g.spice.harkonnen], [12 + 2 + inside, 10 + 3]);
    }
});

test("the sharing does not reach Homeworlds, and no Karama stops it", || {
    let g = table(#{ modules: ["homeworlds"], forces: #{ harkonnen: #{ carthag: 1 } }, hands: #{ guild: ["karama"] } });
    assert_refused(g, "ecaz", ship(#{ to: "giedi_prime", forces: 1 }), "homeworld.alliance");
    g.declare("ecaz", ship(#{ to: "carthag", forces: 1 }));
    assert_refused(g, "guild", karama("ecaz.occupy"), "karama.immune");
});

test("allied Bene Gesserit may accompany Ecaz, and flip to fighters beside it", || {
    let keys = with_ally("bene_gesserit") + #{ mode: "advanced" };
    let g = table(keys);
    g.act("ecaz", ship(#{ to: "carthag", forces: 1 }));
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    assert_eq(g.forces("bene_gesserit", "carthag").advisors, 1);
    let g = table(keys + #{ forces: #{ ecaz: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 2 } } } });
    g.act("bene_gesserit", power("bene_gesserit.declare_battle", #{ place: "carthag" }));
    assert_eq(g.forces("bene_gesserit", "carthag").normal, 2);
});

test("whoever is first in storm order calls the one battle, and Ecaz then picks which ally fights", || {
    for seats in [["harkonnen", "guild", "ecaz"], ["guild", "ecaz", "harkonnen"]] {
        let g = named(#{ seats: seats });
        assert(!g.quote("harkonnen", choose("harkonnen")).ok);
        assert_refused(g, "ecaz", choose("guild"), "ecaz.occupy_battle");
        g.act("ecaz", choose("harkonnen"));
        assert(!g.quote("ecaz", plan(#{ dial: 0, leader: "sanya_ecaz" })).ok);
        g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
        against(g, 5);
        assert_eq([in_carthag(g), g.phase], [[0, 0, 10 - 5], "collection"], "one defeat costs both all they have");
    }
});

test("the fighter supplies the leader, cards and traitors", || {
    let g = battle("ecaz", #{ hands: #{ harkonnen: ["crysknife"] }, traitors: #{ ecaz: ["guild_rep"] } });
    assert_refused(g, "ecaz", plan(#{ dial: 0, leader: "feyd_rautha" }), "battle.leader");
    assert_refused(g, "ecaz", plan(#{ dial: 0, leader: "sanya_ecaz", weapon: "crysknife" }), "battle.cards");
    let g = battle("harkonnen", #{ traitors: #{ ecaz: ["guild_rep"] } });
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    assert(!g.quote("ecaz", reveal_traitor()).ok);
    assert(!g.quote("harkonnen", reveal_traitor()).ok);
});

test("the fighter's own place in storm order settles a tie", || {
    // Both leaders are worth 2. The Guild sits between the allies.
    for trial in [["ecaz", "bindikk_narvi", "ecaz"], ["harkonnen", "captain_iakin_nefud", "guild"]] {
        let g = battle(trial[0], #{});
        g.act(trial[0], plan(#{ dial: 1, leader: trial[1] }));
        against(g, 1 + 3 + 2 - 1);
        assert_eq(g.last_battle.total(trial[0]), g.last_battle.total("guild"));
        assert_eq(g.last_battle.winner, trial[2]);
    }
});

test("beside allied advisors Ecaz fights alone, with its own forces", || {
    let forces = #{ ecaz: #{ carthag: 5 }, guild: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 2 } } };
    let g = named(with_ally("bene_gesserit") + #{ mode: "advanced", forces: forces });
    g.act("ecaz", plan(#{ dial: 5, spice: 5, leader: "sanya_ecaz" }));
    against(g, 0);
    assert_eq([g.last_battle.total("ecaz"), g.forces("bene_gesserit", "carthag").total], [5 + 4, 2]);
});

test("whoever fights, the ally's forces are dialed and half of Ecaz's, rounded up, are added and lost", || {
    for trial in [["ecaz", "sanya_ecaz", 5, 3], ["harkonnen", "beast_rabban", 5, 3], ["ecaz", "sanya_ecaz", 4, 2]] {
        let fighter = trial[0];
        let half = trial[3];
        let g = battle(fighter, #{ forces: armies(trial[2]) });
        assert_refused(g, fighter, plan(#{ dial: 4 + 1, leader: trial[1] }), "battle.dial");
        g.act(fighter, plan(#{ dial: 3, leader: trial[1] }));
        against(g, 0);
        assert_eq(g.last_battle.total(fighter), 3 + half + 4);
        assert_eq(in_carthag(g), [trial[2] - half, 4 - 3, 0]);
    }
});

test("in the Advanced game the fighter pays for the ally's forces, and Ecaz's half is free and at full strength", || {
    let g = battle("ecaz", #{ mode: "advanced" });
    g.act("ecaz", plan(#{ dial: 3, spice: 2, leader: "sanya_ecaz" }));
    against(g, 0);
    assert_eq(g.last_battle.total("ecaz"), 2 + 2 * 0.5 + 3 + 4);
    assert_eq([g.spice.ecaz, g.spice.harkonnen, in_carthag(g)], [12 - 2, 10, [5 - 3, 0, 0]]);
});

test("the dial follows the ally's own rules though Ecaz fights: Fedaykin count 2 and Fremen need no spice", || {
    let forces = #{ ecaz: #{ carthag: 1 }, fremen: #{ carthag: #{ normal: 1, elite: 2 } }, guild: #{ carthag: 1 } };
    let g = battle("ecaz", with_ally("fremen") + #{ mode: "advanced", forces: forces });
    g.act("ecaz", plan(#{ dial: 2 * 2, leader: "sanya_ecaz" }));
    against(g, 0);
    assert_eq([g.last_battle.total("ecaz"), g.spice.ecaz], [2 * 2 + 1 + 4, 12]);
    assert_eq(g.forces("fremen", "tanks").elite, 2);
});

test("an allied No-Field is dialed as the forces that it will bring, whoever fights", || {
    for trial in [["richese", "lady_helena"], ["ecaz", "sanya_ecaz"]] {
        let forces = #{ ecaz: #{ carthag: 2 }, guild: #{ carthag: 1 } };
        let g = battle(trial[0], with_ally("richese") + #{ forces: forces, no_field: #{ place: "carthag", value: 3 } });
        g.act(trial[0], plan(#{ dial: 2, leader: trial[1] }));
        against(g, 0);
        assert_eq([g.last_battle.total(trial[0]), g.forces("richese", "carthag").total], [2 + 1 + 4, 3 - 2]);
    }
});

test("a traitor win costs neither ally anything", || {
    let g = battle("ecaz", #{ traitors: #{ ecaz: ["guild_rep"] } });
    g.act("ecaz", plan(#{ dial: 4, leader: "sanya_ecaz" }));
    g.act("guild", plan(#{ dial: 10, leader: "guild_rep" }));
    g.act("ecaz", reveal_traitor());
    g.settle();
    assert_eq(in_carthag(g), [5, 4, 0]);
});

test("a traitor called against the fighter costs both allies all their forces there", || {
    let g = battle("ecaz", #{ traitors: #{ guild: ["sanya_ecaz"] } });
    g.act("ecaz", plan(#{ dial: 4, leader: "sanya_ecaz" }));
    g.act("guild", plan(#{ dial: 1, leader: "guild_rep" }));
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq(in_carthag(g), [0, 0, 10]);
});

test("after a Karama the fighter dials only its own forces, and the other loses nothing unless the side loses", || {
    for trial in [["ecaz", "sanya_ecaz", 5, [0, 4, 0]], ["harkonnen", "beast_rabban", 4, [5, 0, 0]]] {
        let fighter = trial[0];
        let g = battle(fighter, #{ hands: #{ guild: ["karama"] } });
        g.act("guild", karama("ecaz.occupy_dial"));
        assert_refused(g, fighter, plan(#{ dial: trial[2] + 1, leader: trial[1] }), "battle.dial");
        g.act(fighter, plan(#{ dial: trial[2], leader: trial[1] }));
        let defeat = g.fork();
        against(g, 0);
        assert_eq([g.last_battle.total(fighter), in_carthag(g)], [trial[2] + 4, trial[3]]);
        against(defeat, 9);
        assert_eq(in_carthag(defeat), [0, 0, 10 - 9]);
    }
});

// 3 of Ecaz and 1 of Harkonnen can pick up 8 between them.
fn lot(spice, keys) {
    let forces = #{ ecaz: #{ red_chasm: 3 }, harkonnen: #{ red_chasm: 1 } };
    table(#{ phase: "collection", forces: forces, board_spice: #{ red_chasm: spice } } + keys)
}

fn gains(g) {
    g.skip_to("mentat");
    [g.spice.ecaz - 12, g.spice.harkonnen - 10]
}

fn share(spice) { power("ecaz.shared_spice", #{ spice: spice }) }

test("what both can pick up is pooled, and without agreement split evenly, the odd spice to the ally", || {
    let g = lot(10, #{});
    assert_eq([gains(g), g.spice_at("red_chasm")], [[4, 4], 10 - 8]);
    assert_eq(gains(lot(7, #{})), [3, 4]);
});

test("the allies may agree on any split of the lot, and a refusal leaves it even", || {
    for trial in [[true, [7, 8 - 7]], [false, [4, 4]]] {
        let g = lot(10, #{});
        assert_refused(g, "ecaz", share(8 + 1), "ecaz.shared_spice");
        g.act("ecaz", share(7));
        g.act("harkonnen", choose(trial[0]));
        assert_eq(gains(g), trial[1]);
    }
});

test("an ally that picks up nothing there has no share", || {
    let forces = #{ ecaz: #{ "old_gap:10": 2 }, harkonnen: #{ "old_gap:9": 2 } };
    assert_eq(gains(table(#{ phase: "collection", forces: forces, board_spice: #{ "old_gap:10": 6 } })), [2 * 2, 0]);
});

test("no Karama stops the pooling", || {
    assert_refused(lot(10, #{ hands: #{ guild: ["karama"] } }), "guild", karama("ecaz.shared_spice"), "karama.immune");
});

fn both_in(places) {
    let forces = #{};
    for place in places { forces[place] = 1; }
    #{ ecaz: forces, harkonnen: forces }
}

test("in the Advanced game each ally takes the full income of a shared stronghold", || {
    let keys = #{ phase: "collection", forces: both_in(["arrakeen", "carthag", "tueks_sietch"]) };
    assert_eq(gains(table(keys + #{ mode: "advanced" })), [2 + 2 + 1, 2 + 2 + 1]);
    assert_eq(gains(table(keys)), [0, 0]);
});

test("a Karama takes Ecaz's income from all shared strongholds, but not the ally's or that of its own", || {
    let forces = both_in(["arrakeen", "carthag"]);
    forces.ecaz.tueks_sietch = 1;
    let g = table(#{ mode: "advanced", phase: "collection", forces: forces, hands: #{ guild: ["karama"] } });
    g.act("guild", karama("ecaz.collection"));
    assert_eq(gains(g), [1, 2 + 2]);
});

fn winners(forces, keys) {
    let g = table(#{ phase: "mentat", forces: forces } + keys);
    g.skip_to("storm");
    let winners = g.winners;
    winners.sort();
    winners
}

test("three strongholds win if both allies are in each, and not if one is unshared", || {
    let forces = both_in(["arrakeen", "carthag", "sietch_tabr"]);
    assert_eq(winners(forces, #{}), ["ecaz", "harkonnen"]);
    forces.harkonnen.remove("sietch_tabr");
    assert_eq(winners(forces, #{}), [], "two shared and one more count as 3, not 5");
    forces.harkonnen.habbanya_sietch = 1;
    assert_eq(winners(forces, #{}), ["ecaz", "harkonnen"], "the usual 4");
});

test("a shared stronghold counts once when the last turn goes to whoever has most", || {
    let forces = both_in(["arrakeen"]) + #{ emperor: #{ carthag: 1 } };
    let keys = #{ seats: ["ecaz", "emperor", "harkonnen"], turn: 10 };
    assert_eq(winners(forces, keys), ["ecaz", "emperor", "harkonnen"]);
});

test("a shared stronghold that an enemy contests under the storm does not count", || {
    let forces = both_in(["arrakeen", "carthag", "sietch_tabr"]) + #{ guild: #{ carthag: 1 } };
    assert_eq(winners(forces, #{ storm: 11 }), []);
});

test("Tech Tokens cannot stand in for one of the three", || {
    let tokens = #{ heighliners: "ecaz", axlotl_tanks: "ecaz", spice_production: "ecaz" };
    assert_eq(winners(both_in(["arrakeen", "carthag"]), #{ modules: ["tech_tokens"], tech_tokens: tokens }), []);
});

test("Ecaz sharing a sietch with allied Fremen leaves their special victory; alone there it spoils it", || {
    let keys = with_ally("fremen") + #{ turn: 10 };
    let ecaz = #{ ecaz: #{ sietch_tabr: 1 } };
    assert_eq(winners(ecaz + #{ fremen: #{ sietch_tabr: 1 } }, keys), ["ecaz", "fremen"]);
    assert_eq(winners(ecaz, keys), ["guild"]);
});

test("no Karama stops the joint victory", || {
    let g = table(#{ phase: "mentat", hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", karama("ecaz.joint_victory"), "karama.immune");
});

const FOUR = ["sanya_ecaz", "whitmore_bludd", "rivvy_dinari", "ilesa_ecaz"];

fn mourning(dead) { position(#{ seats: ["ecaz", "guild"], modules: [], phase: "revival", dead_leaders: dead }) }

fn raise(leader) { revive(#{ leader: leader }) }

test("Ecaz may revive the Duke for 5 spice however few leaders are dead", || {
    let g = mourning(["duke_prad_vidal", "sanya_ecaz"]);
    assert_refused(g, "ecaz", raise("sanya_ecaz"), "revival.leader_open");
    g.act("ecaz", raise("duke_prad_vidal"));
    assert_eq([g.dead_leaders, g.spice.ecaz], [["sanya_ecaz"], 12 - 5]);
});

test("its other leaders open once 5 are in the Tanks, counting the Duke", || {
    assert(!mourning(FOUR).quote("ecaz", raise("sanya_ecaz")).ok);
    for fifth in ["duke_prad_vidal", "bindikk_narvi"] {
        assert_eq(mourning(FOUR + [fifth]).quote("ecaz", raise("sanya_ecaz")).cost, 4);
    }
});

test("the Duke is its one leader for the turn", || {
    for order in [["duke_prad_vidal", "sanya_ecaz"], ["sanya_ecaz", "duke_prad_vidal"]] {
        let g = mourning(FOUR + ["duke_prad_vidal"]);
        g.act("ecaz", raise(order[0]));
        assert(!g.quote("ecaz", raise(order[1])).ok);
    }
});

test("in the Advanced game one random Ecaz Traitor card is set aside face up before the deal", || {
    let loyal = #{};
    for seed in 0..4 {
        // With the Tleilaxu's Face Dancers, most of the deck is dealt.
        let g = new_game(#{ seats: ["ecaz", "harkonnen", "tleilaxu"], mode: "advanced", modules: [], seed: seed });
        let dealt = g.traitors.ecaz + g.traitors.harkonnen;
        g.skip_to("storm");
        let told = g.view("harkonnen").events("ecaz.loyalty")[0].text;
        let named = g.seat("ecaz").leaders.filter(|id| told.contains(leader(id).name));
        assert_eq(named.len(), 1);
        assert(named[0] !in dealt + g.traitors.tleilaxu);
        loyal[named[0]] = true;
    }
    assert(loyal.len() > 1);
    assert_eq(new_game(#{ seats: ["ecaz", "harkonnen"], modules: [] }).events("ecaz.loyalty"), []);
});

// Ecaz, alone in Carthag, has dialed 1 behind Bindikk Narvi (2) unless `mine` says otherwise. Both plans are shown.
fn duel(mine, theirs, keys) {
    let enemy = leader(theirs.leader).faction;
    let forces = #{ ecaz: #{ carthag: 5 } };
    forces[enemy] = #{ carthag: 5 };
    let g = named(#{
        seats: ["ecaz", enemy], alliances: [], mode: "advanced", forces: forces,
        hands: #{ ecaz: ["karama", "crysknife", "shield"] },
    } + keys);
    g.act("ecaz", plan(#{ dial: 1, spice: 1, leader: "bindikk_narvi" } + mine));
    g.declare(enemy, plan(#{ dial: 0 } + theirs));
    g
}

fn special() { power("ecaz.special_karama") }

test("the special Karama adds the gap between the leaders, whichever is stronger, and costs no forces", || {
    for trial in [["staban_tuek", 5 - 2], ["guild_rep", 2 - 1]] {
        let g = duel(#{}, #{ leader: trial[0] }, #{});
        g.act("ecaz", special());
        g.settle();
        assert_eq([g.last_battle.total("ecaz"), g.last_battle.winner], [1 + 2 + trial[1], "ecaz"]);
        assert_eq([g.forces("ecaz", "carthag").total, g.discards], [5 - 1, ["karama"]]);
    }
});

test("there is no gap against a plan with no leader, and a Cheap Hero counts as a leader of 0", || {
    let dead = ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"];
    for trial in [[#{}, [], 0], [#{ leader: "cheap_hero" }, ["cheap_hero"], 2 - 0]] {
        let g = position(#{
            seats: ["ecaz", "guild"], mode: "advanced", modules: [], phase: "battle", dead_leaders: dead,
            hands: #{ ecaz: ["karama"], guild: trial[1] }, forces: #{ ecaz: #{ carthag: 5 }, guild: #{ carthag: 5 } },
        });
        g.act("ecaz", fight(#{}));
        g.act("ecaz", plan(#{ dial: 1, spice: 1, leader: "bindikk_narvi" }));
        g.declare("guild", plan(#{ dial: 0 } + trial[0]));
        g.act("ecaz", special());
        g.settle();
        assert_eq(g.last_battle.total("ecaz"), 1 + 2 + trial[2]);
    }
});

test("the gap leaves out the Kwisatz Haderach", || {
    let g = duel(#{}, #{ leader: "lady_jessica", kwisatz_haderach: true }, #{ kwisatz_haderach: true });
    g.act("ecaz", special());
    g.settle();
    assert_eq([g.last_battle.total("ecaz"), g.last_battle.total("atreides")], [1 + 2 + (5 - 2), 5 + 2]);
});

test("the special Karama needs a plan with no weapon and no defense, and works once, in the Advanced game", || {
    let staban = #{ leader: "staban_tuek" };
    for g in [
        duel(#{ weapon: "crysknife" }, staban, #{}),
        duel(#{ defense: "shield" }, staban, #{}),
        duel(#{}, staban, #{ special_karama_used: ["ecaz"] }),
        duel(#{ spice: 0 }, staban, #{ mode: "basic" }),
    ] {
        assert(!g.quote("ecaz", special()).ok);
    }
});

test("the special Karama is played after the reveal, not before", || {
    let forces = #{ ecaz: #{ carthag: 5 }, guild: #{ carthag: 5 } };
    let g = named(#{ mode: "advanced", forces: forces, hands: #{ ecaz: ["karama"] } });
    g.act("ecaz", plan(#{ dial: 0, leader: "bindikk_narvi" }));
    assert(!g.quote("ecaz", special()).ok);
});
