// Moving on Arrakis: groups, range, ornithopters, and what the storm and full strongholds block.

// Harkonnen has `own` and is the one that moves.
fn table(own, keys) {
    let forces = #{ harkonnen: own } + (keys.remove("others") ?? #{});
    position(#{ seats: ["harkonnen", "emperor", "guild"], modules: [], forces: forces } + keys)
}

fn march(from, to, forces) {
    move(#{ from: from, to: to, forces: forces })
}

fn allowed(g, action) {
    g.quote("harkonnen", action).ok
}

// Three borders: the Great Flat, Wind Pass, the Polar Sink.
fn flight() {
    march("funeral_plain", "polar_sink", 1)
}

test("a move takes any number of forces from one territory to one sector of the next, free", || {
    let g = table(#{ red_chasm: 5 }, #{});
    assert_refused(g, "harkonnen", march("red_chasm", "pasty_mesa:7", 6), "movement.group");
    assert_refused(g, "harkonnen", march("red_chasm", "pasty_mesa:7", 0), "movement.group");
    assert_refused(g, "harkonnen", march("basin", "sihaya_ridge", 1), "movement.group");
    g.act("harkonnen", march("red_chasm", "pasty_mesa:7", 3));
    assert_eq([g.forces.harkonnen.red_chasm, g.forces.harkonnen["pasty_mesa:7"]], [5 - 3, 3]);
    assert_eq(g.seat("harkonnen").spice, 10);
});

test("a move of too many is told what the whole territory holds", || {
    let g = table(#{ "old_gap:9": 2, "old_gap:10": 2 }, #{});
    assert(g.quote("harkonnen", march("old_gap", "basin", 5)).reason.contains("out of only 4"));
});

test("a move from where the seat has nobody says so, even with no `forces`", || {
    let g = table(#{ red_chasm: 5 }, #{});
    assert(g.quote("harkonnen", move(#{ from: "basin" })).reason.contains("has no forces that can leave Basin"));
});

test("a group may gather from several sectors of one territory, but not from two territories", || {
    let g = table(#{ "pasty_mesa:5": 2, "pasty_mesa:8": 3, "south_mesa:6": 1 }, #{});
    let two_territories = move(#{ from: #{ "pasty_mesa:5": 2, "south_mesa:6": 1 }, to: "red_chasm" });
    assert_refused(g, "harkonnen", two_territories, "movement.group");
    g.act("harkonnen", move(#{ from: #{ "pasty_mesa:5": 2, "pasty_mesa:8": 1 }, to: "red_chasm" }));
    assert_eq([g.forces.harkonnen.red_chasm, g.forces.harkonnen["pasty_mesa:8"]], [2 + 1, 3 - 1]);
});

test("it cannot gather forces that the storm cuts off", || {
    let g = table(#{ "pasty_mesa:5": 2, "pasty_mesa:8": 3 }, #{ storm: 6 });
    assert_refused(g, "harkonnen", march("pasty_mesa", "red_chasm", 5), "movement.group");
    g.act("harkonnen", march("pasty_mesa:8", "red_chasm", 3));
    assert_eq(g.forces("harkonnen", "red_chasm").total, 3);
});

test("a number taken from a territory that the storm divides comes from the part that can make the move", || {
    let g = table(#{ "pasty_mesa:5": 2, "pasty_mesa:8": 3 }, #{ storm: 6 });
    g.act("harkonnen", march("pasty_mesa", "red_chasm", 2));
    assert_eq(g.forces("harkonnen", "pasty_mesa:8").total, 3 - 2);
});

test("the range is one territory, however many sectors the way crosses", || {
    let g = table(#{ tueks_sietch: 2 }, #{});
    assert_refused(g, "harkonnen", march("tueks_sietch", "red_chasm", 2), "movement.range");
    g.act("harkonnen", march("tueks_sietch", "pasty_mesa:8", 2));
    assert_eq(g.forces("harkonnen", "pasty_mesa:8").total, 2);
});

test("a city gives any group a range of 3, and both cities give no more", || {
    assert_refused(table(#{ funeral_plain: 1, sietch_tabr: 1 }, #{}), "harkonnen", flight(), "movement.range");
    assert(allowed(table(#{ funeral_plain: 1, arrakeen: 1 }, #{}), flight()));
    let g = table(#{ funeral_plain: 1, arrakeen: 1, carthag: 1 }, #{});
    assert_refused(g, "harkonnen", march("funeral_plain", "harg_pass:4", 1), "movement.range");
    g.act("harkonnen", flight());
    assert(g.why("movement.ornithopters").applied);
});

test("a city just shipped into counts", || {
    let g = table(#{ funeral_plain: 1 }, #{});
    g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
    assert(allowed(g, flight()));
});

test("a city shared with an enemy counts, and so does one under the storm", || {
    assert(allowed(table(#{ funeral_plain: 1, carthag: 1 }, #{ others: #{ emperor: #{ carthag: 9 } } }), flight()));
    assert(allowed(table(#{ funeral_plain: 1, carthag: 1 }, #{ storm: 11 }), flight()));
});

test("the last force to leave a city still flies, but one on its way to a city does not", || {
    assert(allowed(table(#{ carthag: 1 }, #{}), march("carthag", "sietch_tabr", 1)));
    assert_refused(table(#{ sietch_tabr: 1 }, #{}), "harkonnen", march("sietch_tabr", "carthag", 1), "movement.range");
});

test("the Fremen range and ornithopters do not add up", || {
    let g = position(#{
        seats: ["fremen", "emperor"], modules: [], forces: #{ fremen: #{ funeral_plain: 1, carthag: 1 } },
    });
    assert(g.quote("fremen", flight()).ok);
    assert_refused(g, "fremen", march("funeral_plain", "harg_pass:4", 1), "movement.range");
});

// The only way of three borders from Habbanya Sietch to Cielago South crosses Habbanya Ridge Flat and Meridian.
test("other factions' forces do not block the way", || {
    let flat = #{ "habbanya_ridge_flat:18": 9 };
    let g = table(#{ habbanya_sietch: 2, carthag: 1 }, #{ storm: 7, others: #{ emperor: flat, guild: flat } });
    g.act("harkonnen", march("habbanya_sietch", "cielago_south:2", 2));
    assert_eq(g.forces("harkonnen", "cielago_south").total, 2);
});

test("no move ends in a stronghold that two other factions occupy", || {
    let g = table(#{ "arsunt:11": 2 }, #{ others: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } } });
    assert_refused(g, "harkonnen", march("arsunt", "carthag", 2), "stronghold.limit");
});

test("a flight goes round a full stronghold", || {
    let full = #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } };
    assert(allowed(table(#{ "arsunt:11": 2, arrakeen: 1 }, #{ others: full }), march("arsunt", "broken_land:11", 2)));
});

test("the way must be clear of storm from end to end", || {
    let g = table(#{ tueks_sietch: 2 }, #{ storm: 7 });
    assert_refused(g, "harkonnen", march("tueks_sietch", "pasty_mesa:7", 2), "movement.storm");
    assert_refused(g, "harkonnen", march("tueks_sietch", "pasty_mesa:8", 2), "movement.storm");
    g.act("harkonnen", march("tueks_sietch", "pasty_mesa:6", 2));
    assert_eq(g.forces("harkonnen", "pasty_mesa").total, 2, "the clear part of the territory is usable");
});

test("forces in the storm stay, while those beside it may leave", || {
    let g = table(#{ "pasty_mesa:7": 2, "pasty_mesa:8": 3 }, #{ storm: 7 });
    assert_refused(g, "harkonnen", march("pasty_mesa:7", "gara_kulon", 1), "movement.storm");
    assert_refused(g, "harkonnen", march("pasty_mesa", "gara_kulon", 4), "movement.group");
    g.act("harkonnen", march("pasty_mesa", "gara_kulon", 3));
    assert_eq(g.forces("harkonnen", "pasty_mesa:7").total, 2);
});

test("a flight may go round the storm by the Polar Sink", || {
    let g = table(#{ "false_wall_east:5": 2, carthag: 1 }, #{ storm: 7 });
    g.act("harkonnen", march("false_wall_east", "shield_wall:8", 2));
    assert_eq(g.forces("harkonnen", "shield_wall").total, 2);
});

test("changing sector within a territory uses the move", || {
    let g = table(#{ "the_minor_erg:5": 2 }, #{});
    g.act("harkonnen", march("the_minor_erg:5", "the_minor_erg:8", 2));
    assert_eq(g.forces("harkonnen", "the_minor_erg:8").total, 2);
    assert_refused(g, "harkonnen", march("the_minor_erg", "shield_wall:8", 2), "game.not_now");
});

test("changing sector cannot cross the storm either", || {
    let g = table(#{ "the_minor_erg:5": 2 }, #{ storm: 6 });
    assert_refused(g, "harkonnen", march("the_minor_erg:5", "the_minor_erg:8", 2), "movement.storm");
});

test("a move off a faction's only world is refused for its route, even with no `to`", || {
    let g = position(#{ seats: ["guild", "harkonnen"] });
    assert_refused(g, "guild", move(#{ from: "junction", forces: 1 }), "homeworld.no_other_route");
});

test("a move by a faction with nothing on Arrakis is refused for that reason", || {
    let g = position(#{ seats: ["atreides", "guild"] });
    assert("Atreides has no forces on Arrakis" in g.quote("atreides", move(#{ to: "carthag" })).reason);
});
