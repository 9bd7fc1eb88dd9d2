// A world is no stronghold: it has no limit of two factions and gives no ornithopters, income or victory point.

test("a fourth faction may land on a world, where a stronghold would refuse a third", || {
    let g = position(#{
        seats: ["atreides", "emperor", "harkonnen", "guild"],
        forces: #{ emperor: #{ junction: 1, carthag: 1 }, harkonnen: #{ junction: 1, carthag: 1 } },
    });
    assert_refused(g, "atreides", ship(#{ to: "carthag", forces: 1 }), "stronghold.limit");
    g.act("atreides", ship(#{ to: "junction", forces: 1 }));
    assert_eq(g.forces("atreides", "junction").total, 1);
});

test("neither its own world nor an occupied one gives a faction ornithopters", || {
    let g = position(#{
        seats: ["emperor", "guild"],
        forces: #{ emperor: #{ junction: 1, polar_sink: 1 }, guild: #{ tueks_sietch: 20 } },
    });
    assert_eq(g.world("junction").occupier, "emperor");
    assert_refused(g, "emperor", move(#{ from: "polar_sink", to: "carthag", forces: 1 }), "movement.range");
    assert(g.quote("emperor", move(#{ from: "polar_sink", to: "arsunt:11", forces: 1 })).ok);
});

test("a world gives no stronghold income, and not a city's collection rate of 3", || {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", phase: "collection", board_spice: #{ red_chasm: 8 },
        forces: #{ emperor: #{ junction: 1, red_chasm: 2 }, guild: #{ polar_sink: 20 } },
    });
    g.skip_to("mentat");
    assert_eq(g.events("collection.income"), []);
    assert_eq(g.seat("emperor").spice, 10 + 2 * 2 + 2, "the desert, and the occupier's 2");
});

test("two strongholds and two occupied worlds win nothing, and a native that has lost its world plays on", || {
    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], phase: "mentat",
        forces: #{
            emperor: #{ arrakeen: 1, carthag: 1, junction: 1, giedi_prime: 1 },
            guild: #{ junction: 0 }, harkonnen: #{ giedi_prime: 0 },
        },
    });
    g.skip_to("storm");
    assert_eq([g.turn, g.winners], [3, []]);
    assert_eq(g.storm_order, ["emperor", "guild", "harkonnen"]);
});

test("worlds do not count for the most strongholds after the last turn", || {
    let g = position(#{
        seats: ["emperor", "atreides", "harkonnen"], turn: 10, phase: "mentat",
        forces: #{
            emperor: #{ caladan: 1, giedi_prime: 1 }, atreides: #{ arrakeen: 20 }, harkonnen: #{ giedi_prime: 0 },
        },
    });
    g.skip_to("storm");
    assert_eq(g.winners, ["atreides"]);
});

// Ecaz and the Emperor share Arrakeen, Carthag and one more place.
fn ecaz_shares(place) {
    let army = #{ arrakeen: 1, carthag: 1 };
    army[place] = 1;
    let g = position(#{
        seats: ["ecaz", "emperor", "guild"], phase: "mentat", alliances: [["ecaz", "emperor"]],
        forces: #{ ecaz: army, emperor: army, guild: #{ junction: 0 } },
    });
    g.skip_to("storm");
    g
}

test("a shared world is not one of Ecaz's three shared strongholds", || {
    assert_eq(ecaz_shares("sietch_tabr").winners, ["emperor", "ecaz"]);
    assert_eq(ecaz_shares("junction").winners, []);
});

// Moritani faces the Guild in Carthag and in one more place as Shipment and Movement ends.
fn moritani_faces(place) {
    let army = #{ carthag: 1 };
    army[place] = 1;
    let g = position(#{ seats: ["moritani", "guild"], forces: #{ moritani: army, guild: army } });
    g.skip_to("battle");
    g
}

test("a battle on a world, foreign or its own, is not one of the two that give Moritani the Duke", || {
    assert_eq(moritani_faces("arrakeen").duke, "moritani");
    assert_eq(moritani_faces("junction").duke, ());
    assert_eq(moritani_faces("grumman").duke, ());
});
