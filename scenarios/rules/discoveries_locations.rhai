// Locations as territories: the free entry, routes, shelter, and the factions, worlds and variants that meet them.

fn table(forces, more) {
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], storm: 18, forces: forces,
        locations: #{ meridian: "shrine", gara_kulon: "cistern", cielago_east: "jacurutu_sietch" },
        decks: #{ spice: ["red_chasm", "old_gap"] },
    } + more)
}

// The turn after the Shrine was revealed.
fn dawn(forces, more) { table(forces, #{ phase: "storm", new_locations: ["shrine"] } + more) }

fn enter(forces) { power("discovery.enter", #{ forces: forces }) }

fn walk(from, to) { move(#{ from: from, to: to, forces: 1 }) }

fn count(g, seat, places) { places.map(|place| g.forces(seat, place).total) }

const TWO_SECTORS = #{ emperor: #{ "meridian:1": 2, "meridian:2": 3 } };
const WITH_WORLDS = #{ modules: ["discoveries", "homeworlds"] };

test("the free entry takes from the lowest sector first, or from those named, and no more than are there", || {
    for entry in [[3, [0, 2, 3]], [5, [0, 0, 5]], [#{ "meridian:1": 1, "meridian:2": 2 }, [1, 1, 3]]] {
        let g = dawn(TWO_SECTORS, #{});
        g.act("emperor", enter(entry[0]));
        assert_eq(count(g, "emperor", ["meridian:1", "meridian:2", "shrine"]), entry[1]);
        assert(!g.quote("emperor", enter(1)).ok, "it is offered once");
    }
    let g = dawn(#{ emperor: #{ "meridian:1": 2, gara_kulon: 1 }, harkonnen: #{ "cielago_west:1": 1 } }, #{});
    for forces in [0, 3, #{ gara_kulon: 1 }] { assert(!g.quote("emperor", enter(forces)).ok); }
    assert(!g.quote("emperor", power("discovery.enter", #{ to: "cistern", forces: 1 })).ok);
    assert(!g.quote("harkonnen", enter(1)).ok);
});

test("the storm does not bar it", || {
    for storm in [1, 2] {
        let g = dawn(TWO_SECTORS, #{ storm: storm });
        g.act("emperor", enter(5));
        assert_eq(count(g, "emperor", ["shrine"]), [5]);
    }
});

test("it comes before the mobile stronghold moves and before the dials", || {
    let forces = TWO_SECTORS + #{ ixians: #{ hidden_mobile_stronghold: 1 } };
    let g = dawn(forces, #{ seats: ["ixians", "emperor"] });
    g.act("emperor", enter(1));
    assert_eq(g.prompts[0].rule, "hms.move");
});

test("locations go in the order revealed, and factions in the storm order of the turn just ended", || {
    let both = #{ "meridian:2": 1, gara_kulon: 1 };
    let g = dawn(#{ emperor: both, guild: both }, #{ storm: 6, new_locations: ["cistern", "shrine"] });
    g.step();
    for to in ["cistern", "shrine"] {
        for seat in ["guild", "emperor"] {
            assert_eq(g.prompts[0].seat, seat);
            g.act(seat, enter(1));
            assert_eq(count(g, seat, [to]), [1]);
            g = from_json(g.to_json());
        }
    }
});

test("an ally cannot follow its partner in, unless one of them is Ecaz", || {
    for partner in ["guild", "ecaz"] {
        let forces = TWO_SECTORS;
        forces[partner] = #{ "meridian:2": 1 };
        let g = dawn(forces, #{ seats: ["emperor", partner, "harkonnen"], alliances: [["emperor", partner]] });
        g.act("emperor", enter(1));
        assert_eq(g.quote(partner, enter(1)).ok, partner == "ecaz");
    }
});

test("advisors cannot make it, and fighters who have gone in may flip when another faction follows", || {
    let keys = #{ seats: ["bene_gesserit", "emperor"], mode: "advanced" };
    let g = dawn(TWO_SECTORS + #{ bene_gesserit: #{ "meridian:1": #{ advisors: 2 } } }, keys);
    assert(!g.quote("bene_gesserit", enter(1)).ok);
    let g = dawn(TWO_SECTORS + #{ bene_gesserit: #{ "meridian:1": 2 } }, keys);
    g.act("bene_gesserit", enter(2));
    g.act("emperor", enter(1));
    g.act("bene_gesserit", power("bene_gesserit.intrusion"));
    assert_eq(g.forces("bene_gesserit", "shrine").advisors, 2);
});

test("it can set off a Terror token that was put in Jacurutu Sietch the turn before", || {
    let g = dawn(#{ emperor: #{ "cielago_east:4": 3 } }, #{
        seats: ["emperor", "moritani"], new_locations: ["jacurutu_sietch"], terror: #{ jacurutu_sietch: ["atomics"] },
    });
    g.act("emperor", enter(2));
    g.act("moritani", power("terror.trigger", #{ token: "atomics" }));
    assert_eq(count(g, "emperor", ["tanks", "cielago_east"]), [2, 3 - 2]);
});

test("a No-Field may go in, alone or with forces, or be left behind, but cannot move while Richese is low", || {
    let keys = #{ seats: ["richese", "emperor"], no_field: #{ place: "meridian:2", value: 3 } };
    for entry in [
        [#{ no_field: true }, "shrine", 0], [#{ no_field: true, forces: 1 }, "shrine", 1],
        [#{ forces: 2 }, "meridian:2", 2],
    ] {
        let g = dawn(#{ richese: #{ "meridian:1": 2 } }, keys);
        g.act("richese", power("discovery.enter", entry[0]));
        assert_eq([g.no_field.place, g.forces("richese", "shrine").normal], [entry[1], entry[2]]);
    }
    let low = dawn(#{ richese: #{ "meridian:1": 2, richese: 9 } }, keys + WITH_WORLDS);
    assert_refused(low, "richese", power("discovery.enter", #{ no_field: true }), "richese.low");
});

test("going out costs a territory of range too, and a location leads only to the territory around it", || {
    let g = table(#{ emperor: #{ shrine: 1, "meridian:2": 1 }, harkonnen: #{ cistern: 1, carthag: 1 } }, #{});
    assert(g.quote("emperor", walk("shrine", "meridian:2")).ok && g.quote("emperor", walk("meridian", "shrine")).ok);
    assert_refused(g, "emperor", walk("shrine", "cielago_west:1"), "movement.range");
    // Gara Kulon, Shield Wall and Imperial Basin make 3.
    assert(g.quote("harkonnen", walk("cistern", "imperial_basin:9")).ok);
    assert_refused(g, "harkonnen", walk("cistern", "arrakeen"), "movement.range");
});

test("the way in leads through the token's own sector", || {
    let forces = #{ emperor: #{ "pasty_mesa:5": 1 }, harkonnen: #{ "pasty_mesa:8": 1 } };
    let g = table(forces, #{ storm: 6, locations: #{ pasty_mesa: "orgiz_processing_station" } });
    let inward = walk("pasty_mesa", "orgiz_processing_station");
    assert_eq([g.quote("emperor", inward).ok, g.quote("harkonnen", inward).ok], [false, true]);
});

test("each location is closed by the storm in its own sector, and by no other", || {
    for site in [
        ["cielago_east", 3], ["meridian", 1], ["gara_kulon", 8], ["pasty_mesa", 7], ["plastic_basin", 13],
        ["false_wall_west", 17],
    ] {
        let locations = #{};
        locations[site[0]] = if site[1] in [3, 1, 8] { "jacurutu_sietch" } else { "orgiz_processing_station" };
        for storm in [site[1], site[1] + 1] {
            let g = table(#{}, #{ storm: storm, locations: locations });
            assert_eq(g.quote("emperor", ship(#{ to: locations[site[0]], forces: 1 })).ok, storm != site[1]);
        }
    }
});

test("allies may be inside and outside, but not both inside", || {
    let allied = #{ alliances: [["emperor", "harkonnen"]] };
    let g = table(#{ harkonnen: #{ cistern: 1, "meridian:1": 1 }, emperor: #{ gara_kulon: 1 } }, allied);
    assert_refused(g, "emperor", walk("gara_kulon", "cistern"), "alliance.entry");
    g.act("emperor", ship(#{ to: "shrine", forces: 2 }));
    g.skip_to("battle");
    assert_eq(count(g, "emperor", ["shrine", "gara_kulon", "tanks"]), [2, 1, 0]);
});

test("an explosion outside spares those inside, who collect no spice from outside either", || {
    let g = table(#{ emperor: #{ gara_kulon: 1 }, harkonnen: #{ gara_kulon: 1 }, guild: #{ cistern: 2, shrine: 1 } }, #{
        phase: "battle", hands: #{ emperor: ["lasgun", "shield"] }, board_spice: #{ "meridian:1": 5 },
    });
    g.act("emperor", fight(#{ place: "gara_kulon" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid", weapon: "lasgun", defense: "shield" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.skip_to("mentat");
    assert_eq([count(g, "guild", ["cistern"]), g.spice_at("meridian"), g.spice.guild], [[2], 5, 5 + 2]);
});

test("a worm cannot be placed in a location or called there, and spares it when it strikes outside", || {
    let g = table(#{ emperor: #{ cistern: 2, gara_kulon: 3 } }, #{
        seats: ["fremen", "emperor"], mode: "advanced", phase: "spice_blow", hands: #{ fremen: ["karama"] },
        last_blows: ["south_mesa"], decks: #{ spice: ["shai_hulud", "shai_hulud", "red_chasm", "old_gap"] },
    });
    for rule in ["fremen.extra_worms", "fremen.special_karama"] {
        assert_refused(g, "fremen", power(rule, #{ to: "cistern" }), rule);
    }
    g.act("fremen", power("fremen.extra_worms", #{ to: "gara_kulon" }));
    g.skip_to("charity");
    assert_eq(count(g, "emperor", ["cistern", "tanks"]), [2, 3]);
});

test("a worm ride, the Great Maker's ride and the Fremen Ambassador may end inside", || {
    for ride in [["shai_hulud", "fremen.worm_ride"], ["great_maker", "discovery.maker_ride"]] {
        let g = table(#{ fremen: #{ red_chasm: 2 } }, #{
            seats: ["fremen", "emperor"], phase: "spice_blow", last_blows: ["red_chasm"],
            decks: #{ spice: [ride[0], "old_gap"] },
        });
        let unrevealed = power(ride[1], #{ to: "orgiz_processing_station", forces: 2 });
        assert_refused(g, "fremen", unrevealed, "discovery.location");
        g.act("fremen", power(ride[1], #{ to: "shrine", forces: 2 }));
        assert_eq(count(g, "fremen", ["shrine"]), [2]);
    }
    let g = table(#{ ecaz: #{ basin: 2 } }, #{
        seats: ["emperor", "ecaz"], ambassadors: #{ jacurutu_sietch: "fremen" },
    });
    g.act("emperor", ship(#{ to: "jacurutu_sietch", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", power("ambassador.fremen", #{ from: "basin", to: "shrine", forces: 2 }));
    assert_eq(count(g, "ecaz", ["shrine"]), [2]);
});

test("an advisor may accompany a shipment in, and does not count toward the two factions", || {
    let g = table(#{}, #{ seats: ["emperor", "guild", "bene_gesserit"], mode: "advanced" });
    g.act("emperor", ship(#{ to: "shrine", forces: 1 }));
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    g.act("guild", ship(#{ to: "shrine", forces: 4 }));
    assert_eq([g.forces("bene_gesserit", "shrine").advisors, g.spice.guild], [1, 5 + 1 - 4 / 2]);
});

test("Ecaz and its ally count as one of the two", || {
    let g = table(#{ ecaz: #{ shrine: 1 }, guild: #{ shrine: 1 } }, #{
        seats: ["emperor", "ecaz", "guild"], alliances: [["ecaz", "guild"]],
    });
    assert(g.quote("emperor", ship(#{ to: "shrine", forces: 1 })).ok);
});

test("a shipment into a location triggers Heighliners", || {
    let g = table(#{}, #{ seats: ["emperor", "ixians"], modules: ["discoveries", "tech_tokens"] });
    g.act("emperor", ship(#{ to: "shrine", forces: 1 }));
    g.skip_to("battle");
    assert_eq(g.spice.ixians, 10 + 1);
});

test("the mobile stronghold cannot point at a location, and one inside it is not next to the Shield Wall", || {
    let g = table(#{ ixians: #{ hidden_mobile_stronghold: 1, cistern: 1 }, emperor: #{ gara_kulon: 1 } }, #{
        seats: ["ixians", "emperor"], phase: "storm", next_storm: 1, mobile_stronghold: "gara_kulon",
        hands: #{ ixians: ["family_atomics"] },
    });
    assert(!g.quote("ixians", power("hms.move", #{ to: "cistern" })).ok);
    assert(!g.quote("ixians", power("hms.move", #{ to: "sihaya_ridge", via: "cistern" })).ok);
    assert_refused(g, "ixians", play("family_atomics"), "atomics.reach");
    assert_error(|| table(#{}, #{ seats: ["ixians", "emperor"], mobile_stronghold: "cistern" }), "mobile");
});

test("Caladan adds a force in a location, and a Face Dancer then takes it over", || {
    let g = table(#{ atreides: #{ shrine: 3 }, emperor: #{ shrine: 1 } }, WITH_WORLDS + #{
        seats: ["atreides", "emperor", "tleilaxu"], phase: "battle", traitors: #{ tleilaxu: ["thufir_hawat"] },
    });
    g.act("atreides", fight(#{ place: "shrine" }));
    g.act("atreides", plan(#{ dial: 1, leader: "thufir_hawat" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.act("atreides", power("caladan.high"));
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    assert_eq(count(g, "tleilaxu", ["shrine"]), [3 - 1 + 1]);
});

test("Southern Hemisphere and Tleilax place revived forces in a location", || {
    let forces = #{ fremen: #{ shrine: 1, tanks: #{ elite: 1 } }, tleilaxu: #{ tanks: 2 } };
    let g = table(forces, WITH_WORLDS + #{ seats: ["fremen", "tleilaxu"], phase: "revival" });
    g.act("fremen", revive(#{ forces: #{ elite: 1 } }));
    g.act("fremen", power("southern_hemisphere.high", #{ to: "shrine", forces: #{ elite: 1 } }));
    g.act("tleilaxu", revive(#{ forces: 2 }));
    g.act("tleilaxu", power("tleilax.high", #{ to: "cistern" }));
    assert_eq([count(g, "fremen", ["shrine"]), count(g, "tleilaxu", ["cistern"])], [[1 + 1], [2]]);
});

test("Junction's route joins two locations at the stronghold price", || {
    let g = table(#{ emperor: #{ shrine: 3 } }, WITH_WORLDS);
    g.act("guild", power("junction.high", #{ faction: "emperor", price: "full" }));
    assert_eq(g.quote("emperor", ship(#{ from: "shrine", to: "cistern", forces: 3 })).cost, 3 * 1);
});

test("a location and a variant's place can lie in one sector, and a variant's faction can use both", || {
    let orgiz = "orgiz_processing_station";
    let g = table(#{ zensunni: #{ red_wall: 2, "pasty_mesa:7": 1 }, emperor: #{ red_chasm: 1 } }, #{
        seats: ["zensunni", "emperor"], variant: "zensunni", phase: "collection", next_storm: 1, locations: #{},
        discoveries: #{ pasty_mesa: orgiz },
    });
    g.act("zensunni", power("discovery.reveal"));
    g.skip_to("storm");
    g.act("zensunni", enter(1));
    g.skip_to("shipment");
    g.act("zensunni", walk("red_wall", orgiz));
    g.skip_to("mentat");
    assert_eq([count(g, "zensunni", [orgiz, "red_wall"]), g.spice.zensunni], [[1 + 1, 2 - 1], 4 + 1]);
});

const ORGIZ = "orgiz_processing_station";

test("the free Fremen shipment into a location is not from off-planet, and nobody else ships there free", || {
    let keys = #{
        seats: ["fremen", "guild", "bene_gesserit", "ixians"], modules: ["discoveries", "tech_tokens", "homeworlds"],
        mode: "advanced", locations: #{ plastic_basin: ORGIZ, meridian: "shrine" }, hands: #{ guild: ["karama"] },
    };
    let g = table(#{}, keys);
    let shipment = ship(#{ to: ORGIZ, forces: 4 });
    assert_eq(g.quote("ixians", shipment).cost, 4);
    assert(!g.quote("fremen", ship(#{ to: "shrine", forces: 4 })).ok);
    let declared = g.fork();
    declared.declare("fremen", shipment);
    assert(!declared.quote("guild", power("guild.special_karama")).ok);
    g.act("fremen", shipment);
    assert(!g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
    g.skip_to("battle");
    assert_eq([g.spice.fremen, g.spice.guild, g.spice.ixians], [3, 5, 10]);
});

test("the Fremen pay to reach it from the board, or by the Guild's routes to a location out of their range", || {
    let keys = WITH_WORLDS + #{ seats: ["fremen", "guild"], locations: #{ plastic_basin: ORGIZ, meridian: "shrine" } };
    let across = ship(#{ from: "basin", to: ORGIZ, forces: 2 });
    let g = table(#{ fremen: #{ basin: 2 } }, keys);
    assert(!g.quote("fremen", across).ok);
    g.act("guild", power("junction.high", #{ faction: "fremen", price: "full" }));
    assert_eq([across, ship(#{ to: ORGIZ, forces: 2, offer: true })].map(|it| g.quote("fremen", it).cost), [2, 2]);

    let g = table(#{}, keys + #{ seats: ["fremen", "guild", "emperor"], alliances: [["fremen", "guild"]] });
    assert_eq(["shrine", ORGIZ].map(|to| g.quote("fremen", ship(#{ to: to, forces: 4 })).cost), [4 / 2, 0]);
});

test("in Advanced the Fremen ship into a location in the storm as into a stronghold there, and lose half", || {
    let g = table(#{}, #{
        seats: ["fremen", "guild"], mode: "advanced", storm: 13, locations: #{ plastic_basin: ORGIZ },
    });
    g.act("fremen", ship(#{ to: ORGIZ, forces: 4 }));
    assert_eq(count(g, "fremen", [ORGIZ, "tanks"]), [4 / 2, 4 / 2]);
});

fn applied(g, rules) { rules.filter(|rule| g.why(`discovery.${rule}`).applied) }

test("why names the rules by which forces came into a location, and none of them for another territory", || {
    let rules = ["location", "capacity", "move", "ship", "jacurutu_sietch"];
    for way in [
        [ship(#{ to: "jacurutu_sietch", forces: 1 }), ["location", "capacity", "ship", "jacurutu_sietch"]],
        [walk("meridian", "shrine"), ["location", "capacity", "move"]], [walk("meridian", "cielago_west:1"), []],
    ] {
        let g = table(TWO_SECTORS, #{});
        g.act("emperor", way[0]);
        assert_eq(applied(g, rules), way[1]);
    }
});

test("why tells when a location sheltered forces, and when the storm stopped on it", || {
    for storm in [[#{ shrine: 1 }, 2, ["shelter"]], [#{}, 1, ["storm"]]] {
        let g = table(#{ emperor: storm[0] }, #{ phase: "storm", next_storm: storm[1] });
        g.skip_to("spice_blow");
        assert_eq(applied(g, ["shelter", "storm"]), storm[2]);
    }
});

test("the free entry can be made into a later location by naming it, and takes no No-Field that is not there", || {
    let both = #{ "meridian:2": 1, gara_kulon: 1 };
    let g = dawn(#{ emperor: both }, #{ new_locations: ["cistern", "shrine"] });
    assert(!g.quote("emperor", power("discovery.enter", #{ no_field: true, forces: 1 })).ok);
    g.act("emperor", power("discovery.enter", #{ to: "shrine", forces: 1 }));
    assert_eq(count(g, "emperor", ["cistern", "shrine"]), [0, 1]);
});

test("a No-Field counts as one of the three entering forces that a low Grumman needs for Terror", || {
    for forces in [1, 2] {
        let g = dawn(#{ richese: #{ "cielago_east:4": 2 }, moritani: #{ grumman: 7 } }, WITH_WORLDS + #{
            seats: ["richese", "moritani"], new_locations: ["jacurutu_sietch"],
            terror: #{ jacurutu_sietch: ["robbery"] }, no_field: #{ place: "cielago_east:4", value: 0 },
        });
        g.act("richese", power("discovery.enter", #{ no_field: true, forces: forces }));
        assert_eq(g.quote("moritani", power("terror.trigger", #{ token: "robbery" })).ok, forces + 1 >= 3);
    }
});

test("a refusal names the module's rule at a location, and only for its own reason", || {
    let ours = |g, seat, to| {
        let rules = g.quote(seat, ship(#{ to: to, forces: 1 })).rules;
        rules.filter(|rule| rule.starts_with("discovery."))
    };
    let keys = #{
        seats: ["emperor", "guild", "harkonnen", "fremen"], modules: ["discoveries"], storm: 18,
        locations: #{ gara_kulon: "cistern" },
    };
    let full = #{ cistern: 1, carthag: 1 };
    let g = position(keys + #{ forces: #{ guild: full, harkonnen: full } });
    assert_eq([ours.call(g, "emperor", "cistern"), ours.call(g, "emperor", "carthag")], [["discovery.capacity"], []]);
    let g = position(keys + #{ storm: 8 });
    assert_eq([ours.call(g, "emperor", "cistern"), ours.call(g, "emperor", "gara_kulon")], [["discovery.storm"], []]);
    let g = position(keys);
    assert_eq([ours.call(g, "fremen", "cistern"), ours.call(g, "fremen", "gara_kulon")], [["discovery.ship"], []]);
    assert_eq(ours.call(g, "emperor", "shrine"), ["discovery.location"]);
});
