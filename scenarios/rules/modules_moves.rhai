// Moves from two territories, and moves that take spice on the way.
//
// A faction has only one skill, so the variant below lets every move take spice, beside the Planetologist's two groups.
// It also switches the Karama off and skims collected spice, for the last two tests.

fn variant() {
    #{
        off: ["card.karama"],
        rules: [#{
            id: "house.gleaners", title: "Gleaners", text: "A move takes 2 spice from each territory that it enters.",
            on: #{ gleaning: |it| it.spice += 2 },
        }, #{
            id: "house.tithe", title: "Tithe", text: "The Guild takes 1 spice of each collection.",
            on: #{ skim: |it| { it.taker = "guild"; it.spice = 1; } },
        }],
    }
}

fn table(keys) {
    position(#{ seats: ["emperor", "guild"], modules: ["leader_skills"], skills: #{ caid: "planetologist" } } + keys)
}

fn refused(g, seat, action, rule, words) {
    assert_refused(g, seat, action, rule);
    let reason = g.quote(seat, action).reason;
    assert(reason.contains(words), reason);
}

// The spice that a move would take, as pairs of a place and an amount.
fn takings(g, seat, keys) {
    let quote = g.quote(seat, move(keys));
    assert(quote.ok, `${quote.reason}`);
    quote.payments.filter(|it| it.spice > 0).map(|it| [it.from, it.spice])
}

const PAIR = #{ basin: 1, rim_wall_west: 1 };
const GLEANERS = #{ variant: "modules_moves" };

test("two groups cannot go to a world, the Tanks, a hidden location or the place of one of them", || {
    let g = table(#{ modules: ["leader_skills", "homeworlds", "discoveries"], forces: #{ emperor: PAIR } });
    for row in [
        ["kaitain", "movement.group", "cannot move to Kaitain"],
        ["caladan", "homeworld.module", "in this game"],
        ["tanks", "movement.group", "in this game"],
        ["shrine", "discovery.location", "has not been revealed"],
        ["basin", "movement.group", "already in Basin"],
        ["rim_wall_west", "movement.group", "already in Rim Wall West"],
    ] {
        refused(g, "emperor", move(#{ from: PAIR, to: row[0] }), row[1], row[2]);
    }
});

test("each group must be whole, come from a territory of its own, and have a force", || {
    let g = table(#{
        storm: 10, forces: #{ emperor: #{ "old_gap:9": 1, "old_gap:11": 1, rim_wall_west: 1, basin: 1 } },
    });
    let split = #{ "old_gap:9": 1, "old_gap:11": 1, rim_wall_west: 1 };
    refused(g, "emperor", move(#{ from: split, to: "basin" }), "movement.group", "the storm cuts that group in two");
    let keys = #{ from: "basin", also_from: "rim_wall_west", to: "hole_in_the_rock" };
    refused(g, "emperor", move(keys + #{ forces: #{ basin: 1 } }), "skill.planetologist", "none from Rim Wall West");
    assert(!g.quote("emperor", move(keys + #{ forces: #{ rim_wall_west: 1 } })).ok);
    for other in ["basin", "sihaya_ridge"] {
        assert(!g.quote("emperor", move(keys + #{ also_from: other, forces: 2 })).ok, other);
    }
    let three = move(#{ from: #{ basin: 1, rim_wall_west: 1, "old_gap:9": 1 }, to: "hole_in_the_rock" });
    refused(g, "emperor", three, "movement.group", "one territory");
    assert(!g.quote("emperor", three).rules.contains("skill.planetologist"));
});

test("without a Planetologist both ways of naming two territories are refused, and the skill is cited", || {
    for modules in [["leader_skills"], []] {
        let g = position(#{ seats: ["emperor", "guild"], modules: modules, forces: #{ emperor: PAIR } });
        for keys in [#{ from: PAIR }, #{ from: "basin", also_from: "rim_wall_west", forces: 2 }] {
            let action = move(keys + #{ to: "hole_in_the_rock" });
            refused(g, "emperor", action, "movement.group", "one territory or world at a time");
            assert_eq(g.quote("emperor", action).rules.contains("skill.planetologist"), modules != []);
        }
        for keys in [#{ via: "old_gap" }, #{ spice: 1 }] {
            let action = move(keys + #{ from: "basin", to: "hole_in_the_rock", forces: 1 });
            refused(g, "emperor", action, "movement.group", "takes no spice on its way");
            assert_eq(g.quote("emperor", action).rules.contains("skill.sandmaster"), modules != []);
        }
    }
});

test("a move of two groups is listed once for each place that both can reach", || {
    let g = table(#{ forces: #{ emperor: #{ basin: 1, gara_kulon: 1 } } });
    let pairs = g.actions("emperor", move(#{})).map(|it| it.arguments[0]).filter(|it| type_of(it.from) == "map");
    // Only Sihaya Ridge borders both.
    assert_eq(pairs, [#{ from: #{ basin: 1, gara_kulon: 1 }, to: "sihaya_ridge" }]);
    assert_eq(g.quote("emperor", move(#{ from: #{ basin: 1, gara_kulon: 1 } })).transfers.len(), 2);
});

test("a No-Field may be either group, and the listed move names both territories", || {
    for places in [["basin", "rim_wall_west"], ["rim_wall_west", "basin"]] {
        let forces = #{};
        forces[places[1]] = 1;
        let g = table(#{
            seats: ["richese", "guild"], skills: #{ talis_balt: "planetologist" }, forces: #{ richese: forces },
            no_field: #{ place: places[0], value: 3 },
        });
        let listed = g.actions("richese", move(#{ to: "hole_in_the_rock" }))
            .filter(|it| "also_from" in it.arguments[0]);
        assert_eq(listed.len(), 1);
        let keys = listed[0].arguments[0];
        assert(keys.from in places && keys.also_from in places && keys.from != keys.also_from, `${keys}`);
        g.act("richese", listed[0]);
        assert_eq([g.no_field.place, g.forces("richese", "hole_in_the_rock").total], ["hole_in_the_rock", 1]);
        assert(g.events("entry.definition")[0].text.ends_with("with 2"));
    }
});

// Bene Gesserit has one force in each of two territories beside Arrakeen, which the Guild and the Emperor fill.
fn sisters(old_gap, rim_wall, keys) {
    table(#{
        seats: ["bene_gesserit", "guild", "emperor"], mode: "advanced", skills: #{ alia: "planetologist" },
        forces: #{
            bene_gesserit: #{ "old_gap:10": old_gap, rim_wall_west: rim_wall },
            guild: #{ "old_gap:10": 1, rim_wall_west: 1, arrakeen: 1, basin: 1 }, emperor: #{ arrakeen: 1 },
        },
    } + keys)
}

const ADVISOR = #{ advisors: 1 };
const SISTERS = #{ "old_gap:10": 1, rim_wall_west: 1 };

test("two groups of advisors may enter a full stronghold, and no fighter may come with them", || {
    let action = move(#{ from: SISTERS, to: "arrakeen" });
    for row in [[ADVISOR, 1], [1, ADVISOR], [1, 1]] {
        assert_refused(sisters(row[0], row[1], #{}), "bene_gesserit", action, "stronghold.limit");
    }
    let g = sisters(ADVISOR, ADVISOR, #{});
    g.act("bene_gesserit", action);
    assert_eq(g.forces("bene_gesserit", "arrakeen").advisors, 1 + 1);
});

test("fighters from two territories become advisors where they join advisors, and why says so", || {
    let g = sisters(1, 1, #{ forces: #{ bene_gesserit: SISTERS + #{ basin: ADVISOR }, guild: #{ basin: 1 } } });
    g.act("bene_gesserit", move(#{ from: SISTERS, to: "basin" }));
    assert_eq(g.forces("bene_gesserit", "basin").advisors, 1 + 1 + 1);
    assert(g.why("advisor.sides").applied);
});

test("each of two groups takes spice on its own way, and no territory gives twice", || {
    let spice = #{ hole_in_the_rock: 6, sihaya_ridge: 6, "old_gap:9": 1, "old_gap:10": 6, "old_gap:11": 6 };
    let g = table(GLEANERS + #{ board_spice: spice, forces: #{ emperor: PAIR } });
    assert_eq(takings(g, "emperor", #{ from: PAIR, to: "hole_in_the_rock" }), [["hole_in_the_rock:9", 2]]);
    // The 2 spice of Old Gap come out of its piles together.
    g.act("emperor", move(#{ from: PAIR, to: "old_gap:9" }));
    assert_eq([g.spice.emperor, g.spice_at("old_gap")], [10 + 2, 1 + 6 + 6 - 2]);
});

test("of advisors and fighters that move together, only the fighters take spice", || {
    let keys = GLEANERS + #{ board_spice: #{ basin: 6 } };
    let walk = #{ from: SISTERS, to: "basin" };
    assert_eq(takings(sisters(ADVISOR, 1, keys), "bene_gesserit", walk), [["basin:9", 2]]);
    assert_eq(takings(sisters(ADVISOR, ADVISOR, keys), "bene_gesserit", walk), []);
});

// The Sandmaster holds Arrakeen, and so moves 3 territories.
fn desert(spice, keys) {
    table(#{
        skills: #{ caid: "sandmaster" }, board_spice: spice, forces: #{ emperor: #{ arrakeen: 1, basin: 1 } },
    } + keys)
}

test("equal routes are compared by the first id of each, in whatever order the map has them", || {
    // From the Basin to the Shield Wall, a way can take two of these three.
    let walk = #{ from: "basin", to: "shield_wall:9", forces: 1 };
    let g = desert(#{ gara_kulon: 6, sihaya_ridge: 6, hole_in_the_rock: 6 }, #{});
    assert_eq(takings(g, "emperor", walk), [["gara_kulon:8", 1], ["sihaya_ridge:9", 1]]);
    let g = desert(#{ gara_kulon: 6, sihaya_ridge: 6, hole_in_the_rock: 6, rim_wall_west: 6, "old_gap:9": 6 }, #{});
    assert_eq(takings(g, "emperor", walk), [["gara_kulon:8", 1], ["sihaya_ridge:9", 1]]);
    assert_eq(
        takings(g, "emperor", walk + #{ via: "rim_wall_west" }), [["hole_in_the_rock:9", 1], ["rim_wall_west:9", 1]]
    );
    assert_eq(takings(g, "emperor", walk + #{ spice: 1 }), [["gara_kulon:8", 1]]);
    assert_eq(takings(g, "emperor", walk + #{ via: "rim_wall_west", spice: 1 }), [["hole_in_the_rock:9", 1]]);
    let g = desert(#{ "old_gap:10": 6, "broken_land:12": 6, sihaya_ridge: 6 }, #{});
    assert_eq(takings(g, "emperor", walk + #{ to: "broken_land:12", spice: 1 }), [["broken_land:12", 1]]);
});

test("`via` must lie on a way within range, and a move that is out of range is refused for that alone", || {
    let g = desert(#{ "old_gap:10": 6 }, #{});
    let walk = #{ from: "basin", to: "arrakeen", forces: 1, via: "red_chasm" };
    refused(g, "emperor", move(walk), "skill.sandmaster", "passes Red Chasm");
    assert_eq(g.quote("emperor", move(walk + #{ to: "habbanya_sietch" })).rules, ["movement.range"]);
});

test("the listed moves offer each smaller amount of spice, and none that is the whole", || {
    let g = desert(#{ sihaya_ridge: 6 }, #{ forces: #{ emperor: #{ basin: 1 } } });
    let listed = g.actions("emperor", move(#{ to: "sihaya_ridge" })).map(|it| it.arguments[0]);
    assert_eq(listed.filter(|it| "via" !in it).map(|it| it.get("spice")), [(), 0]);
    let named = g.actions("emperor", move(#{ to: "sihaya_ridge", spice: 1 }));
    assert(named.all(|it| "spice" !in it.arguments[0]), `${named}`);
    g.act("emperor", move(#{ from: "basin", to: "old_gap:9", forces: 1 }));
    assert(g.why("skill.sandmaster").text.contains("enters a territory that has spice"));
});

test("under own_sector the way must touch the spice, though it need not end there", || {
    for row in [
        ["any_sector", 10, 9, 1], ["own_sector", 10, 9, 0], ["own_sector", 1, 10, 1], ["own_sector", 1, 11, 1],
    ] {
        let g = desert(#{ "old_gap:10": 6 }, #{
            rulings: #{ sandmaster_route: row[0] }, storm: row[1], forces: #{ emperor: #{ basin: 1 } },
        });
        assert_eq(
            takings(g, "emperor", #{ from: "basin", to: `old_gap:${row[2]}`, forces: 1 }).len(), row[3], `${row}`
        );
    }
});

test("in the Shrine no card serves as a Karama once that card is switched off", || {
    let g = table(GLEANERS + #{
        modules: ["discoveries"], skills: #{}, locations: #{ gara_kulon: "shrine" },
        forces: #{ emperor: #{ shrine: 1 } }, hands: #{ emperor: ["truthtrance"] },
    });
    refused(g, "emperor", play("truthtrance"), "card.karama", "switches it off");
});

test("spice that a house rule skims comes out of what the collector carries, unless it says otherwise", || {
    let g = table(GLEANERS + #{ phase: "collection", board_spice: #{ basin: 6 }, forces: #{ emperor: #{ basin: 1 } } });
    g.skip_to("mentat");
    assert_eq([g.spice.emperor, g.spice.guild, g.spice_at("basin")], [10 + 2 - 1, 5 + 1, 6 - 2]);
});
