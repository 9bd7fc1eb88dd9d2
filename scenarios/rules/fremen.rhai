// The Fremen on the sand, among worms, in the storm and in battle, their special victory, and a Karama against each.

fn table(keys) {
    position(#{ seats: ["fremen", "guild", "harkonnen"], modules: [], hands: #{ harkonnen: ["karama"] } } + keys)
}

fn advanced(keys) { table(#{ mode: "advanced" } + keys) }

// So many worms are about to rise in the Red Chasm.
fn worms(count, keys) {
    let deck = ["old_gap", "broken_land"];
    for _worm in 0..count { deck.insert(0, "shai_hulud"); }
    table(#{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: deck },
        forces: #{ fremen: #{ red_chasm: 6 }, guild: #{ red_chasm: 3, funeral_plain: 2 } },
    } + keys)
}

// Two Fedaykin and three others have named their battle.
fn battle() {
    let forces = #{ fremen: #{ arrakeen: #{ normal: 3, elite: 2 } }, guild: #{ arrakeen: 5 } };
    let g = advanced(#{ phase: "battle", forces: forces });
    g.act("fremen", fight(#{ place: "arrakeen" }));
    g
}

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "jamis" }) }

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

fn march(from, to) { move(#{ from: from, to: to, forces: 1 }) }

fn ride(to, forces) { power("fremen.worm_ride", #{ to: to, forces: forces }) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

// Harkonnen answers a Fremen action with its Karama.
fn stop(g, action, rule) {
    g.declare("fremen", action);
    g.act("harkonnen", karama(rule));
}

fn winners(keys) {
    let g = table(#{ turn: 10, phase: "mentat" } + keys);
    g.skip_to("storm");
    let winners = g.winners;
    winners.sort();
    winners
}

test("the Fremen split 10 forces over three territories, and have 10 in reserve, 3 spice and 3 free revivals", || {
    let g = new_game(#{ seats: ["fremen", "guild"], mode: "advanced", modules: [] });
    while g.prompts[0].rule != "fremen.start" { g.step(); }
    let start = |to, forces| power("fremen.start", #{ to: to, forces: forces });
    assert_refused(g, "fremen", start.call("the_great_flat", 1), "fremen.start");
    g.act("fremen", start.call("sietch_tabr", #{ normal: 3, elite: 2 }));
    g.act("fremen", start.call("false_wall_south:5", 3));
    assert_refused(g, "fremen", start.call("false_wall_west:17", 3), "fremen.start");
    g.act("fremen", start.call("false_wall_west:17", 2));
    g.skip_to("storm");
    assert_eq(g.forces.fremen.reserves, #{ normal: 17 - 8, elite: 3 - 2 });
    let seat = g.seat("fremen");
    assert_eq([seat.spice, seat.hand.len(), seat.free_revival], [3, 1, 3]);
});

test("the Fremen ship free to The Great Flat or within two of it, counted on the map whatever the storm", || {
    // The storm lies on Sietch Tabr and on the way to everything north of it.
    let g = table(#{ storm: 14 });
    for to in [
        "the_great_flat", "the_greater_flat", "funeral_plain", "plastic_basin:12", "wind_pass:16", "polar_sink",
        "wind_pass_north:17", "cielago_west:1", "false_wall_west:18", "habbanya_erg:17", "bight_of_the_cliff:15",
        "rock_outcroppings:13", "broken_land:11", "tsimpo:11", "hagga_basin:12",
    ] {
        assert_eq(g.quote("fremen", land(to, 10)).cost, 0, to);
    }
    assert_refused(g, "fremen", land("sietch_tabr", 1), "shipment.storm");
    for to in ["carthag", "habbanya_sietch", "habbanya_ridge_flat:17", "arsunt:12"] {
        assert_refused(g, "fremen", land(to, 1), "fremen.shipment");
    }
});

test("the stronghold limit applies to their shipment", || {
    let g = table(#{ forces: #{ guild: #{ sietch_tabr: 1 }, harkonnen: #{ sietch_tabr: 1 } } });
    assert_refused(g, "fremen", land("sietch_tabr", 1), "stronghold.limit");
});

test("their shipment is not from off-planet: no income, no advisor, and no Karama of any kind stops it", || {
    let g = advanced(#{ seats: ["fremen", "guild", "bene_gesserit"], hands: #{ guild: ["karama"] } });
    g.declare("fremen", land("sietch_tabr", 5));
    assert_refused(g, "guild", karama("fremen.shipment"), "karama.immune");
    assert_refused(g, "guild", power("guild.special_karama"), "game.not_now");
    assert_refused(g, "bene_gesserit", power("bene_gesserit.spiritual_advisor"), "game.not_now");
    g.settle();
    assert_eq([g.forces("fremen", "sietch_tabr").total, g.spice.fremen, g.spice.guild], [5, 3, 5]);
});

test("the Fremen move two territories, or three with ornithopters", || {
    let g = table(#{ forces: #{ fremen: #{ sietch_tabr: 5 } } });
    assert(g.quote("fremen", march("sietch_tabr", "the_great_flat")).ok);
    assert_refused(g, "fremen", march("sietch_tabr", "the_greater_flat"), "movement.range");

    let flying = table(#{ forces: #{ fremen: #{ sietch_tabr: 5, carthag: 1 } } });
    assert(flying.quote("fremen", march("sietch_tabr", "the_greater_flat")).ok);
    assert_refused(flying, "fremen", march("sietch_tabr", "habbanya_erg:16"), "movement.range");
});

test("after a Karama their move is chosen anew, with a range of one", || {
    let g = table(#{ forces: #{ fremen: #{ sietch_tabr: 5 } } });
    stop(g, march("sietch_tabr", "the_great_flat"), "fremen.movement");
    assert_refused(g, "fremen", march("sietch_tabr", "funeral_plain"), "movement.range");
    g.act("fremen", march("sietch_tabr", "plastic_basin:14"));
    assert_eq(g.forces("fremen", "plastic_basin").total, 1);
});

test("a Karama does not touch their ornithopters", || {
    let g = table(#{ forces: #{ fremen: #{ sietch_tabr: 5, carthag: 1 } } });
    g.declare("fremen", march("sietch_tabr", "the_great_flat"));
    assert_refused(g, "harkonnen", karama("fremen.movement"), "game.not_now");
    g.settle();
    assert_eq(g.forces("fremen", "the_great_flat").total, 1);
});

test("a worm spares the Fremen, and after the Nexus some may ride it anywhere, devouring nothing", || {
    let g = worms(1, #{});
    g.act("fremen", ride("funeral_plain", 4));
    assert_order(g.log, ["worm.devour", "blow.territory", "alliance.nexus", "fremen.worm_ride"]);
    assert_eq([g.forces("fremen", "red_chasm").total, g.forces("fremen", "funeral_plain").total], [6 - 4, 4]);
    assert_eq([g.forces("guild", "tanks").total, g.forces("guild", "funeral_plain").total], [3, 2]);
    assert_eq([g.spice.fremen, g.seat("fremen").moved], [3, false]);
});

for rule in ["fremen.worm_safe", "fremen.worm_ride"] {
    test(`a Karama on ${rule} lets that worm devour them, so there is no ride`, || {
        let g = worms(1, #{});
        if rule == "fremen.worm_ride" { g.declare("fremen", ride("carthag", 6)); }
        g.act("harkonnen", karama(rule));
        assert_eq(g.forces("fremen", "tanks").total, 6);
        assert_refused(g, "fremen", ride("carthag", 1), "game.not_now");
    });
}

test("a ride cannot end in the storm, in a full stronghold or with the ally", || {
    let forces = #{ fremen: #{ red_chasm: 6 }, guild: #{ carthag: 1, arrakeen: 1 }, harkonnen: #{ carthag: 1 } };
    let g = worms(1, #{ forces: forces });
    assert_refused(g, "fremen", ride("meridian:1", 1), "fremen.ride_limits");
    assert_refused(g, "fremen", ride("carthag", 1), "stronghold.limit");
    let allied = worms(1, #{ forces: forces, alliances: [["fremen", "guild"]] });
    assert_refused(allied, "fremen", ride("arrakeen", 1), "alliance.entry");
});

test("Fremen in the storm are safe from the worm, but cannot ride", || {
    let g = worms(1, #{ storm: 7 });
    assert_refused(g, "fremen", ride("carthag", 1), "game.not_now");
    g.skip_to("charity");
    assert_eq(g.forces("fremen", "red_chasm").total, 6);
});

test("each worm gives one ride, so a second worm carries those left behind", || {
    let g = worms(2, #{});
    g.act("fremen", ride("carthag", 2));
    g.act("fremen", ride("arrakeen", 2));
    assert_refused(g, "fremen", ride("sietch_tabr", 2), "game.not_now");
    assert_eq(g.forces("fremen", "red_chasm").total, 6 - 2 - 2);
});

let allies = #{ alliances: [["fremen", "guild"]] };
let allys_worm = allies + #{ forces: #{ guild: #{ red_chasm: 3 } } };

test("the Fremen may shield their ally from a worm, but the ally cannot ride", || {
    let g = worms(1, allys_worm);
    g.act("fremen", power("fremen.alliance_worm"));
    assert_refused(g, "guild", ride("carthag", 3), "game.not_now");
    g.skip_to("charity");
    assert_eq(g.forces("guild", "red_chasm").total, 3);
});

test("the ally is devoured if the Fremen decline, or if a Karama stops them", || {
    for stopped in [false, true] {
        let g = worms(1, allys_worm);
        if stopped { stop(g, power("fremen.alliance_worm"), "fremen.alliance_worm"); }
        g.skip_to("charity");
        assert_eq(g.forces("guild", "tanks").total, 3);
    }
});

let fallen = allies + #{ phase: "revival", forces: #{ fremen: #{ tanks: 5 }, guild: #{ tanks: 5 } } };

test("the Fremen revive 3 free and cannot buy more", || {
    let g = table(fallen);
    assert_refused(g, "fremen", revive(#{ forces: 4 }), "fremen.revival");
    g.act("fremen", revive(#{ forces: 3 }));
    assert_eq(g.spice.fremen, 3);
});

test("they can buy revivals once the Tleilaxu have raised their limit", || {
    let g = table(fallen + #{ seats: ["fremen", "guild", "tleilaxu"], hands: #{} });
    g.act("tleilaxu", power("tleilaxu.raise_limit", #{ faction: "fremen" }));
    assert_eq(g.quote("fremen", revive(#{ forces: 4 })).cost, (4 - 3) * 2);
});

test("the Fremen may make their ally's free revival 3, within its usual limit", || {
    let g = table(fallen);
    assert_eq(g.quote("guild", revive(#{ forces: 3 })).cost, (3 - 1) * 2, "nothing is granted yet");
    g.act("fremen", power("fremen.alliance_revival"));
    assert_refused(g, "guild", revive(#{ forces: 4 }), "revival.limit");
    g.act("guild", revive(#{ forces: 3 }));
    assert_eq(g.spice.guild, 5);
});

test("after a Karama the ally has its own allowance", || {
    let g = table(fallen);
    stop(g, power("fremen.alliance_revival"), "fremen.alliance_revival");
    assert_refused(g, "fremen", power("fremen.alliance_revival"), "karama.redo");
    g.act("guild", revive(#{ forces: 3 }));
    assert_eq(g.spice.guild, 5 - (3 - 1) * 2);
});

test("the Fremen alone see next turn's storm card", || {
    let g = advanced(#{ phase: "storm", next_storm: 1 });
    g.skip_to("spice_blow");
    assert(g.next_storm in 1..=6);
    assert_eq([g.view("fremen").next_storm, g.view("guild").next_storm], [g.next_storm, ()]);
});

test("after a Karama they do not see the storm card, and it still sets the distance", || {
    let g = advanced(#{ phase: "storm", next_storm: 1 });
    g.act("harkonnen", karama("fremen.storm_foresight"));
    assert_eq(g.view("fremen").next_storm, ());
    let card = g.next_storm;
    g.skip_to("spice_blow", 3);
    assert_eq(g.storm, 1 + 1 + card);
});

let exposed = #{
    phase: "storm", next_storm: 2,
    forces: #{ fremen: #{ "meridian:2": #{ normal: 3, elite: 2 }, "cielago_east:3": 4 } },
};

test("the storm kills half of the Fremen in each sector, rounded up, and they choose which", || {
    let g = advanced(exposed);
    assert_refused(g, "fremen", lose(#{ normal: 2 }), "fremen.storm_losses");
    g.act("fremen", lose(#{ normal: 2, elite: 1 }));
    g.skip_to("spice_blow");
    assert_eq(g.forces.fremen.tanks, #{ normal: 2 + 4 / 2, elite: 1 });
});

test("a Karama has one group lost to the storm in full", || {
    let g = advanced(exposed);
    g.act("harkonnen", karama("fremen.storm_losses"));
    g.skip_to("spice_blow");
    assert_eq(g.forces("fremen", "tanks").total, 5 + 4 / 2);
});

test("in the Basic game the storm kills them all", || {
    let g = table(exposed + #{ forces: #{ fremen: #{ "meridian:2": 5 } } });
    g.skip_to("spice_blow");
    assert_eq(g.forces("fremen", "tanks").total, 5);
});

let stormy = #{ storm: 15, forces: #{ fremen: #{ the_great_flat: 2, the_greater_flat: 2 } } };

test("they may ship into the storm, losing half of those shipped, but not move into, out of or through it", || {
    let g = advanced(stormy);
    g.act("fremen", land("the_great_flat", 5));
    assert_eq([g.forces("fremen", "the_great_flat").total, g.forces("fremen", "tanks").total], [2 + 5 - 3, 3]);
    assert_refused(g, "fremen", march("the_great_flat", "the_greater_flat"), "movement.storm");
    assert_refused(g, "fremen", march("the_greater_flat", "the_great_flat"), "movement.storm");
    assert_refused(g, "fremen", march("the_greater_flat", "plastic_basin:14"), "movement.storm");
});

test("a Karama cannot stop a shipment into the storm, but one on the storm losses kills all those shipped", || {
    let g = advanced(stormy);
    g.declare("fremen", land("the_great_flat", 5));
    assert_refused(g, "harkonnen", karama("fremen.storm_shipment"), "karama.immune");
    g.act("harkonnen", karama("fremen.storm_losses"));
    assert_eq([g.forces("fremen", "the_great_flat").total, g.forces("fremen", "tanks").total], [2, 5]);
});

test("their forces on the board cannot cross-ship into the storm", || {
    let g = advanced(stormy + #{ alliances: [["fremen", "guild"]], forces: #{ fremen: #{ sietch_tabr: 4 } } });
    let crossing = ship(#{ from: "sietch_tabr", to: "the_great_flat", forces: 2 });
    assert_refused(g, "fremen", crossing, "shipment.storm");
});

let send_worm = power("fremen.extra_worms", #{ to: "funeral_plain" });
let two_camps = #{
    mode: "advanced", forces: #{ fremen: #{ red_chasm: 6, funeral_plain: 4 }, guild: #{ funeral_plain: 2 } },
};

test("the Fremen may send a run's second worm to any sand territory, where it devours and can be ridden", || {
    let g = worms(2, two_camps);
    assert_refused(g, "fremen", power("fremen.extra_worms", #{ to: "pasty_mesa" }), "fremen.extra_worms");
    g.act("fremen", send_worm);
    g.act("fremen", ride("carthag", 1));
    g.act("fremen", ride("arrakeen", 4));
    assert_refused(g, "fremen", ride("sietch_tabr", 1), "game.not_now");
    assert_eq([g.forces("fremen", "red_chasm").total, g.forces("fremen", "funeral_plain").total], [6 - 1, 0]);
    assert_eq(g.forces("guild", "tanks").total, 2);
});

test("the first worm of pile B is not an extra one", || {
    let deck = ["shai_hulud", "old_gap", "shai_hulud", "broken_land"];
    let g = worms(0, two_camps + #{ last_blows: ["red_chasm", "south_mesa"], decks: #{ spice: deck } });
    assert_refused(g, "fremen", send_worm, "game.not_now");
});

test("after a Karama the extra worm is not placed", || {
    let g = worms(2, two_camps);
    stop(g, send_worm, "fremen.extra_worms");
    g.skip_to("charity");
    assert_eq(g.forces("guild", "funeral_plain").total, 2);
});

test("Fedaykin count double in the dial and in losses, and no Fremen need spice", || {
    let g = battle();
    assert_refused(g, "fremen", dialing(8, 0), "battle.dial");
    g.act("fremen", dialing(3 + 2 * 2 - 1, 0));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.settle();
    assert_eq(g.forces.fremen.tanks, #{ normal: 2, elite: 2 });
    assert_eq(g.spice.fremen, 3);
});

test("a Karama makes Fedaykin normal, but they still need no spice", || {
    let g = battle();
    g.act("harkonnen", karama("fremen.fedaykin"));
    assert_refused(g, "fremen", dialing(6, 0), "battle.dial");
    assert(g.quote("fremen", dialing(3 + 2, 0)).ok);
});

test("a Karama makes the Fremen pay for support, but Fedaykin still count double", || {
    let g = battle();
    g.act("harkonnen", karama("fremen.free_support"));
    assert_refused(g, "fremen", dialing(4, 0), "combat.legal");
    g.act("fremen", dialing(2 * 2 + 3 * 0.5, 2));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.settle();
    assert_eq(g.spice.fremen, 3 - 2);
});

let call_worm = power("fremen.special_karama", #{ to: "funeral_plain" });
let caller = two_camps + #{ hands: #{ fremen: ["karama"] }, board_spice: #{ funeral_plain: 6 } };

test("the special Karama calls a worm that devours, brings a Nexus and can be ridden, with no card drawn", || {
    let g = worms(0, caller + #{ decks: #{ spice: ["old_gap", "broken_land", "south_mesa"] } });
    g.act("fremen", call_worm);
    assert_eq([g.forces("guild", "tanks").total, g.spice_at("funeral_plain")], [2, 0]);
    g.act("guild", ally("harkonnen"));
    g.act("harkonnen", ally("guild"));
    assert_eq([g.spice_at("old_gap"), g.spice_at("broken_land")], [6, 8], "the Nexus comes as the phase ends");
    g.act("fremen", ride("carthag", 4));
    assert_eq([g.forces("fremen", "carthag").total, g.decks.spice[0]], [4, "south_mesa"]);
});

test("a worm is called only to sand, in Spice Blow, and not on turn 1", || {
    let to_a_city = power("fremen.special_karama", #{ to: "carthag" });
    assert_refused(worms(0, caller), "fremen", to_a_city, "fremen.special_karama");
    assert_refused(worms(0, caller + #{ phase: "charity" }), "fremen", call_worm, "game.not_now");
    assert_refused(worms(0, caller + #{ turn: 1, last_blows: [] }), "fremen", call_worm, "fremen.special_karama");
});

test("the Fremen and their ally win after the last turn, even with both sietches empty", || {
    assert_eq(winners(#{}), ["fremen"]);
    assert_eq(winners(#{ alliances: [["fremen", "harkonnen"]] }), ["fremen", "harkonnen"]);
});

test("any other faction in Sietch Tabr or Habbanya Sietch spoils it, even their ally", || {
    assert_eq(winners(#{ forces: #{ guild: #{ sietch_tabr: 1 } } }), ["guild"]);
    let allied = #{ alliances: [["fremen", "harkonnen"]], forces: #{ harkonnen: #{ habbanya_sietch: 1 } } };
    assert_eq(winners(allied), ["guild"]);
});

test("Atreides, Harkonnen, the Emperor or Richese in Tuek's Sietch spoils it, and Bene Gesserit does not", || {
    for faction in ["atreides", "harkonnen", "emperor", "richese", "bene_gesserit"] {
        let forces = #{};
        forces[faction] = #{ tueks_sietch: 1 };
        let winners = winners(#{ seats: ["fremen", "guild", faction], hands: #{}, forces: forces });
        assert_eq(winners, if faction == "bene_gesserit" { ["fremen"] } else { ["guild"] });
    }
});

test("an allied Ecaz may share a sietch with them", || {
    let forces = #{ fremen: #{ sietch_tabr: 1 }, ecaz: #{ sietch_tabr: 1 } };
    let keys = #{ seats: ["fremen", "guild", "ecaz"], hands: #{}, alliances: [["fremen", "ecaz"]], forces: forces };
    assert_eq(winners(keys), ["ecaz", "fremen"]);
});

test("no Karama stops the special victory", || {
    assert_refused(table(#{ turn: 10, phase: "mentat" }), "harkonnen", karama("fremen.victory"), "faction.fixed");
});
