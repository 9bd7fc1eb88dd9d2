// Leader Skills: the moves of the Planetologist and the Sandmaster.

fn table(seats, keys) {
    position(#{ seats: seats, modules: ["leader_skills"] } + keys)
}

let duel = ["emperor", "guild"];
let planetologist = #{ skills: #{ caid: "planetologist" } };

// The Basin is 1 territory from Old Gap, 2 from Broken Land, 3 from Rock Outcroppings and 4 from Sietch Tabr.
fn reach(g, seat, forces) {
    let road = ["old_gap:9", "broken_land:12", "rock_outcroppings:14", "sietch_tabr"];
    road.filter(|to| g.quote(seat, move(#{ from: "basin", to: to, forces: forces })).ok).len()
}

fn gather(from, to) {
    move(#{ from: from, to: to })
}

test("the longer range is not the ally's, comes on top of a Cyborg's, and Kulon comes on top of it", || {
    let g = table(duel, planetologist + #{ alliances: [duel], forces: #{ guild: #{ basin: 1 } } });
    assert_eq(reach(g, "guild", 1), 1);
    let g = table(["ixians", "guild"], #{
        skills: #{ ctair_pilru: "planetologist" }, forces: #{ ixians: #{ basin: #{ normal: 1, elite: 1 } } },
    });
    assert_eq([reach(g, "ixians", 1), reach(g, "ixians", #{ elite: 1 })], [1 + 1, 2 + 1]);
    for row in [[#{ basin: 1 }, 1 + 1 + 1], [#{ basin: 1, carthag: 1 }, 3 + 1]] {
        let g = table(["choam", "guild"], #{
            skills: #{ lady_jalma: "planetologist" }, forces: #{ choam: row[0] }, hands: #{ choam: ["kulon"] },
        });
        g.act("choam", play("kulon"));
        assert_eq(reach(g, "choam", 1), row[1]);
    }
});

test("a Karama can still stop the Fremen's own range, which leaves the skill's", || {
    let g = table(["fremen", "guild"], #{
        skills: #{ jamis: "planetologist" }, forces: #{ fremen: #{ basin: 1 } }, hands: #{ guild: ["karama"] },
    });
    g.declare("fremen", move(#{ from: "basin", to: "rock_outcroppings:14", forces: 1 }));
    g.act("guild", play("karama", #{ cancel: "fremen.movement" }));
    assert_eq(reach(g, "fremen", 1), 1 + 1);
});

let scattered = planetologist + #{
    forces: #{ emperor: #{ basin: 2, rim_wall_west: 2, "tsimpo:11": 1, "tsimpo:12": 1, sihaya_ridge: 1 } },
};

test("two groups go to one sector, each within its usual range, as the faction's one move", || {
    let g = table(duel, scattered);
    assert_refused(g, "emperor", gather(#{ basin: 1, sihaya_ridge: 1 }, "old_gap:10"), "movement.range");
    assert_refused(g, "emperor", gather(#{ basin: 1, rim_wall_west: 1 }, "arrakeen"), "movement.range");
    assert(!g.quote("emperor", gather(#{ basin: 1, rim_wall_west: 1, "tsimpo:11": 1 }, "old_gap:10")).ok);
    assert(!g.quote("emperor", gather(#{ basin: 3, rim_wall_west: 1 }, "old_gap:10")).ok);
    g.act("emperor", gather(#{ basin: 1, "tsimpo:11": 1, "tsimpo:12": 1 }, "old_gap:10"));
    assert_eq(["old_gap:10", "basin", "tsimpo"].map(|place| g.forces("emperor", place).total), [1 + 2, 2 - 1, 0]);
    assert(!g.quote("emperor", move(#{ from: "basin", to: "old_gap:9", forces: 1 })).ok);
});

test("the storm stops either group, and another skill gives no second group", || {
    let both = gather(#{ basin: 1, "tsimpo:11": 1 }, "old_gap:10");
    for storm in [9, 11] { assert(!table(duel, scattered + #{ storm: storm }).quote("emperor", both).ok); }
    assert_refused(table(duel, scattered + #{ skills: #{ caid: "mentat" } }), "emperor", both, "movement.group");
});

test("Hajr's move can use the skill too", || {
    let g = table(duel, scattered + #{ hands: #{ emperor: ["hajr"] } });
    g.act("emperor", gather(#{ rim_wall_west: 1, "tsimpo:11": 1 }, "old_gap:10"));
    g.act("emperor", play("hajr"));
    assert_eq(reach(g, "emperor", 1), 1 + 1);
    assert(g.quote("emperor", gather(#{ basin: 1, "tsimpo:12": 1 }, "old_gap:10")).ok);
});

test("the Ornithopter card's far move takes one group 3 territories and no more", || {
    let g = table(duel, scattered + #{ hands: #{ emperor: ["ornithopter"] } });
    g.act("emperor", play("ornithopter", #{ choice: "far" }));
    assert_eq(reach(g, "emperor", 1), 3);
    assert(!g.quote("emperor", gather(#{ basin: 1, rim_wall_west: 1 }, "old_gap:10")).ok);
});

test("a Cyborg speeds only its own group", || {
    let mixed = #{ normal: 1, elite: 1 };
    let g = table(["ixians", "guild"], #{
        skills: #{ ctair_pilru: "planetologist" }, forces: #{ ixians: #{ basin: mixed, rim_wall_west: mixed } },
    });
    assert(g.quote("ixians", gather(#{ basin: mixed, rim_wall_west: 1 }, "arrakeen")).ok);
    assert_refused(g, "ixians", gather(#{ basin: 1, rim_wall_west: mixed }, "arrakeen"), "movement.range");
});

test("advisors and fighters that arrive together are all fighters, and two groups of advisors stay advisors", || {
    for row in [[1, 0], [#{ advisors: 1 }, 2]] {
        let g = table(["bene_gesserit", "guild"], #{
            mode: "advanced", skills: #{ alia: "planetologist" },
            forces: #{
                bene_gesserit: #{ basin: #{ advisors: 1 }, rim_wall_west: row[0] },
                guild: #{ basin: 1, rim_wall_west: 1, "old_gap:9": 1 },
            },
        });
        g.act("bene_gesserit", gather(#{ basin: 1, rim_wall_west: 1 }, "old_gap:9"));
        let arrived = g.forces("bene_gesserit", "old_gap");
        assert_eq([arrived.total, arrived.advisors], [2, row[1]]);
    }
});

test("the Fremen Ambassador moves only one group, and takes no spice for a Sandmaster", || {
    for skill in ["planetologist", "sandmaster"] {
        let g = table(["guild", "ecaz"], #{
            skills: #{ sanya_ecaz: skill }, ambassadors: #{ carthag: "fremen" }, board_spice: #{ "old_gap:10": 6 },
            forces: #{ ecaz: #{ basin: 1, rim_wall_west: 1 } },
        });
        g.act("guild", ship(#{ to: "carthag", forces: 1 }));
        g.act("ecaz", power("ambassador.trigger"));
        let both = power("ambassador.fremen", #{ from: #{ basin: 1, rim_wall_west: 1 }, to: "old_gap:10" });
        assert(!g.quote("ecaz", both).ok);
        g.act("ecaz", power("ambassador.fremen", #{ from: "basin", to: "old_gap:10", forces: 1 }));
        assert_eq(g.spice.ecaz, 12);
    }
});

// The Emperor holds Arrakeen, and so moves 3 territories.
fn desert(keys) {
    table(["emperor", "guild", "fremen"], #{
        skills: #{ caid: "sandmaster" }, forces: #{ emperor: #{ arrakeen: 2, basin: 2, "old_gap:10": 2 } },
        board_spice: #{ "old_gap:10": 6, sihaya_ridge: 6, hole_in_the_rock: 6, "broken_land:12": 6 },
    } + keys)
}

// The territories that a move takes spice from.
fn taken(g, keys) {
    let before = g.fork();
    g.act("emperor", move(#{ from: "basin", forces: 1 } + keys));
    let places = ["broken_land", "hole_in_the_rock", "old_gap", "sihaya_ridge"];
    let found = places.filter(|place| g.spice_at(place) == before.spice_at(place) - 1);
    assert_eq(g.spice.emperor, before.spice.emperor + found.len());
    found
}

test("the Sandmaster takes the route with the most spice, even a longer one", || {
    assert_eq(taken(desert(#{}), #{ to: "rim_wall_west" }), ["hole_in_the_rock", "sihaya_ridge"]);
    assert_eq(taken(desert(#{}), #{ to: "tsimpo:12" }), ["broken_land", "old_gap"]);
});

test("`via` picks the route, and `spice` is the most that he takes", || {
    assert_eq(taken(desert(#{}), #{ to: "rim_wall_west", via: "old_gap" }), ["old_gap"]);
    assert_eq(taken(desert(#{}), #{ to: "tsimpo:12", spice: 1 }).len(), 1);
    assert_eq(taken(desert(#{}), #{ to: "tsimpo:12", spice: 0 }), []);
    assert(!desert(#{}).quote("emperor", move(#{ from: "basin", to: "arrakeen", forces: 1, via: "red_chasm" })).ok);
});

test("of equal routes he takes the one whose spice comes first by id", || {
    let g = desert(#{ board_spice: #{ "old_gap:10": 6, hole_in_the_rock: 6 } });
    assert_eq(taken(g, #{ to: "rim_wall_west" }), ["hole_in_the_rock"]);
});

test("the starting territory gives none, even on a route that comes back to it, and no territory gives twice", || {
    let only_old_gap = #{ board_spice: #{ "old_gap:10": 6 } };
    assert_eq(taken(desert(only_old_gap), #{ from: "old_gap:10", to: "basin" }), []);
    assert_eq(taken(desert(only_old_gap), #{ from: "old_gap:10", to: "old_gap:9" }), []);
    assert_eq(taken(desert(only_old_gap), #{ to: "old_gap:9" }), ["old_gap"]);
});

test("his route keeps within the range, out of the storm and out of a full stronghold", || {
    assert_eq(taken(desert(#{ forces: #{ emperor: #{ basin: 2 } } }), #{ to: "rim_wall_west" }), []);
    let spice = #{ board_spice: #{ "broken_land:12": 6 }, forces: #{ emperor: #{ arrakeen: 1, "old_gap:10": 2 } } };
    let trip = #{ from: "old_gap:10", to: "imperial_basin:10" };
    assert_eq(taken(desert(spice), trip), ["broken_land"]);
    assert_eq(taken(desert(spice + #{ storm: 11 }), trip), []);
    for row in [[#{}, ["old_gap"]], [#{ guild: #{ carthag: 1 }, fremen: #{ carthag: 1 } }, []]] {
        let forces = #{ emperor: #{ arrakeen: 1, "hagga_basin:12": 1 } } + row[0];
        let g = desert(#{ forces: forces, board_spice: #{ "old_gap:10": 6 } });
        let through = move(#{ from: "hagga_basin:12", to: "old_gap:10", forces: 1, via: "carthag" });
        assert_eq(g.quote("emperor", through).ok, row[1] != []);
    }
});

test("a quote shows the gain, and Hajr's move takes spice again", || {
    let g = desert(#{ forces: #{ emperor: #{ basin: 2 } }, hands: #{ emperor: ["hajr"] } });
    let walk = #{ from: "basin", to: "sihaya_ridge", forces: 1 };
    assert_eq(g.quote("emperor", move(walk)).payments.map(|it| [it.rule, it.spice]), [["skill.sandmaster", 1]]);
    g.act("emperor", move(walk));
    g.act("emperor", play("hajr", walk));
    assert_eq([g.spice.emperor, g.spice_at("sihaya_ridge")], [10 + 1 + 1, 6 - 2]);
});

test("a shipment, another faction's move and a group of advisors take none", || {
    let g = desert(#{ forces: #{ guild: #{ basin: 1 } } });
    g.act("emperor", ship(#{ to: "sihaya_ridge", forces: 1 }));
    assert(!g.quote("guild", move(#{ from: "basin", to: "sihaya_ridge", forces: 1, spice: 1 })).ok);
    g.act("guild", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    assert_eq(g.spice_at("sihaya_ridge"), 6);
    let g = desert(#{
        seats: ["bene_gesserit", "guild"], mode: "advanced", skills: #{ alia: "sandmaster" },
        forces: #{ bene_gesserit: #{ basin: #{ advisors: 1 } }, guild: #{ basin: 1, sihaya_ridge: 1 } },
    });
    g.act("bene_gesserit", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    assert_eq(g.spice_at("sihaya_ridge"), 6);
});

test("a No-Field takes spice as a force does", || {
    let g = desert(#{
        seats: ["richese", "guild"], skills: #{ talis_balt: "sandmaster" }, forces: #{},
        no_field: #{ place: "basin", value: 0 },
    });
    g.act("richese", move(#{ from: "basin", to: "sihaya_ridge", no_field: true }));
    assert_eq(g.spice.richese, 5 + 1);
});

test("the second territory may be named by `also_from`, and a No-Field may be one of the two groups", || {
    let g = table(duel, scattered);
    g.act("emperor", move(#{ from: "basin", also_from: "rim_wall_west", forces: 3, to: "old_gap:9" }));
    assert_eq(g.forces("emperor", "old_gap").total, 2 + 1);
    let g = table(["richese", "guild"], #{
        skills: #{ talis_balt: "planetologist" }, no_field: #{ place: "basin", value: 3 },
        forces: #{ richese: #{ rim_wall_west: 2 } },
    });
    g.act("richese", move(#{ from: "basin", also_from: "rim_wall_west", no_field: true, forces: 2, to: "old_gap:9" }));
    assert_eq([g.no_field.place, g.forces("richese", "rim_wall_west").total], ["old_gap:9", 0]);
});

test("`from` and `also_from` must agree with forces that name their own places", || {
    let g = table(duel, scattered);
    let both = #{ forces: #{ basin: 1, rim_wall_west: 1 }, to: "old_gap:9" };
    assert(g.quote("emperor", move(both + #{ from: "basin" })).ok);
    assert_refused(g, "emperor", move(both + #{ from: "basin", also_from: "sihaya_ridge" }), "movement.group");
    assert_refused(g, "emperor", move(both + #{ from: "sihaya_ridge", also_from: "basin" }), "movement.group");
});

test("two groups obey the stronghold limit, and cannot join an ally", || {
    let both = gather(#{ "tsimpo:11": 1, "arsunt:11": 1 }, "carthag");
    let own = #{ emperor: #{ "tsimpo:11": 1, "arsunt:11": 1 }, guild: #{ carthag: 1 } };
    let full = planetologist + #{ forces: own + #{ fremen: #{ carthag: 1 } } };
    assert_refused(table(duel + ["fremen"], full), "emperor", both, "stronghold.limit");
    assert_refused(table(duel, planetologist + #{ forces: own, alliances: [duel] }), "emperor", both, "alliance.entry");
});

test("a group that is already in the territory does not enter it, and each group must have a force", || {
    let g = table(["emperor", "moritani"], planetologist + #{
        forces: #{ emperor: #{ "old_gap:9": 2, basin: 1, sihaya_ridge: 1 } },
    });
    assert(!g.quote("emperor", gather(#{ "old_gap:9": 2, basin: 1 }, "old_gap:9")).ok);
    let one_group = #{ from: "basin", also_from: "sihaya_ridge", forces: #{ basin: 1 }, to: "hole_in_the_rock" };
    assert_refused(g, "emperor", move(one_group), "skill.planetologist");
    g.act("emperor", gather(#{ "old_gap:9": 2, basin: 1 }, "old_gap:10"));
    assert(g.events("entry.definition")[0].text.ends_with("with 1"));
});

test("a Karama can stop the Fremen's range when only a Sandmaster's detour needs it", || {
    let g = desert(#{
        seats: ["fremen", "guild"], skills: #{ jamis: "sandmaster" }, forces: #{ fremen: #{ basin: 2 } },
        hands: #{ guild: ["karama"] },
    });
    g.declare("fremen", move(#{ from: "basin", to: "rim_wall_west", forces: 1 }));
    assert(g.quote("guild", play("karama", #{ cancel: "fremen.movement" })).ok);
});

test("a sector in `from` or `also_from` says where that group comes from", || {
    let forces = #{ emperor: #{ "tsimpo:11": 2, "tsimpo:12": 2, "arsunt:11": 1 } };
    for origins in [#{ from: "tsimpo:12", also_from: "arsunt" }, #{ from: "arsunt", also_from: "tsimpo:12" }] {
        let g = table(duel, planetologist + #{ forces: forces });
        assert_refused(g, "emperor", move(origins + #{ forces: 4, to: "carthag" }), "movement.group");
        g.act("emperor", move(origins + #{ forces: 2 + 1, to: "carthag" }));
        assert_eq(["tsimpo:11", "tsimpo:12"].map(|sector| g.forces("emperor", sector).total), [2, 0]);
    }
});
