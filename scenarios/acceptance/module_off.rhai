// With Homeworlds off there are no worlds, faces or low bonuses, and turning it on enables no other module.

// Each faction, its worlds, and its printed free revival.
const FACTIONS = [
    ["atreides", ["caladan"], 2],
    ["harkonnen", ["giedi_prime"], 2],
    ["fremen", ["southern_hemisphere"], 3],
    ["guild", ["junction"], 1],
    ["bene_gesserit", ["wallach_ix"], 1],
    ["emperor", ["kaitain", "salusa_secundus"], 1],
    ["ixians", ["ix"], 1],
    ["tleilaxu", ["tleilax"], 2],
    ["choam", ["tupile"], 0],
    ["richese", ["richese"], 2],
    ["ecaz", ["ecaz"], 2],
    ["moritani", ["grumman"], 2],
];

fn off(setup) {
    position(#{ modules: [] } + setup)
}

// A penniless faction with so many reserves, as CHOAM Charity begins.
fn penniless(faction, reserves) {
    let rival = if faction == "atreides" { "harkonnen" } else { "atreides" };
    let setup = #{ seats: [faction, rival], mode: "advanced", phase: "charity", forces: #{}, spice: #{} };
    setup.forces[faction] = #{ reserves: reserves };
    setup.spice[faction] = 0;
    off(setup)
}

test("there are no worlds to start on, stand on or ship to", || {
    let g = new_game(#{ seats: ["atreides", "harkonnen"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.worlds, #{});
    assert_eq(g.forces.atreides, #{ arrakeen: 10, reserves: 10, tanks: 0 });

    assert_refused(off(#{ seats: g.seats }), "atreides", ship(#{ to: "giedi_prime", forces: 1 }), "homeworld.module");
    assert_error(|| off(#{ seats: ["atreides", "harkonnen"], forces: #{ atreides: #{ caladan: 5 } } }), "caladan");
});

test("a face that is in force with the module on is not with it off", || {
    let setup = #{ seats: ["atreides", "harkonnen"] };
    assert(position(setup).why("caladan.high").in_force);
    assert(!off(setup).why("caladan.high").in_force);
});

for row in FACTIONS {
    let faction = row[0];
    test(`${faction} has no face with any number of reserves, and no low bonus with few`, || {
        let many = penniless(faction, 13);
        let few = penniless(faction, 1);
        for world in row[1] {
            for face in world_card(world).faces {
                assert(!many.why(face).in_force && !few.why(face).in_force, face);
            }
        }
        assert_eq(few.seat(faction).free_revival, row[2]);
        if faction == "choam" {
            few.skip_to("bidding");
        } else {
            few.act(faction, charity());
        }
        assert_eq(few.seat(faction).spice, if faction == "choam" { 2 * 2 } else { 2 });
    });
}

test("with few reserves Atreides still foresees, the Guild keeps a whole fare, and an advisor still comes", || {
    let g = off(#{
        seats: ["atreides", "guild", "bene_gesserit"],
        forces: #{ atreides: #{ reserves: 4 }, guild: #{ reserves: 1 }, bene_gesserit: #{ reserves: 1 } },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 4 }));
    g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor"));
    assert_eq(g.events("atreides.spice_foresight").len(), 1);
    assert_eq(g.seat("guild").spice, 5 + 4);
    assert_eq(g.events("homeworld.flip"), []);
});

test("with full reserves the Guild makes no offer, only one advisor comes, and CHOAM sells a Worthless card", || {
    let g = off(#{ seats: ["choam", "guild", "bene_gesserit"], hands: #{ choam: ["kulon"] } });
    assert_refused(g, "guild", power("junction.high", #{ faction: "choam", price: "half" }), "homeworld.module");
    g.act("choam", ship(#{ to: "arrakeen", forces: 1 }));
    let advisor = "bene_gesserit.spiritual_advisor";
    assert_refused(g, "bene_gesserit", power(advisor, #{ forces: 2 }), advisor);
    g.act("choam", power("choam.sell_worthless", #{ cards: ["kulon"] }));
    assert_eq(g.seat("choam").spice, 2 - 1 + 2);
});

test("with few reserves a No-Field still moves, and one force still triggers Terror", || {
    let g = off(#{
        seats: ["richese", "moritani"],
        forces: #{ richese: #{ reserves: 1 }, moritani: #{ reserves: 1 } },
        no_field: #{ place: "imperial_basin:10", value: 0 },
        terror: #{ arrakeen: ["robbery"] },
    });
    g.act("richese", move(#{ from: "imperial_basin", to: "arrakeen", no_field: true }));
    g.act("moritani", power("terror.trigger", #{ token: "robbery" }));
    g.act("moritani", choose("spice"));
    assert_eq(g.seat("moritani").spice, 12 + 3);
});

test("in the Basic game the starred counters are then ordinary ones", || {
    let g = off(#{ seats: ["emperor", "fremen"] });
    assert_eq([g.forces("emperor", "reserves").normal, g.forces("fremen", "reserves").normal], [20, 20]);
});

test("turning Homeworlds on brings no Tech Tokens, no Advanced rules and no expansion cards", || {
    let g = new_game(#{ seats: ["fremen", "emperor"], modules: ["homeworlds"], card_sets: [] });
    g.skip_to("spice_blow");
    assert_eq([g.modules, g.mode, g.card_sets], [["homeworlds"], "basic", []]);
    assert_eq(g.tech_tokens, #{});
    assert_eq(g.decks.treachery.len(), 33 - 2);
    assert_eq(g.decks.spice.len(), 15 + 6);
    assert_eq(g.worlds.keys(), ["kaitain", "southern_hemisphere"]);
});
