// Forces on another faction's world are a garrison, which is nobody's reserves.

test("a garrison is neither its owner's reserves nor the native's", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        forces: #{ harkonnen: #{ giedi_prime: 2, caladan: 8 }, atreides: #{ caladan: 3 } },
    });
    assert_eq([g.forces("harkonnen", "reserves").total, g.forces("atreides", "reserves").total], [2, 3]);
    assert_eq([g.world("giedi_prime").side, g.world("caladan").side], ["low", "low"]);

    assert_refused(g, "harkonnen", ship(#{ to: "carthag", forces: 3 }), "shipment.reserves");
    assert_refused(g, "atreides", ship(#{ to: "arrakeen", forces: 4 }), "shipment.reserves");
    g.act("atreides", ship(#{ to: "arrakeen", forces: 3 }));
    assert_eq(g.forces("harkonnen", "caladan").total, 8);
});

test("a shipment cannot draw on a garrison and reserves together", || {
    let g = position(#{ seats: ["harkonnen", "atreides", "guild"], forces: #{ harkonnen: #{ caladan: 8 } } });
    assert(g.quote("harkonnen", ship(#{ to: "junction", from: #{ caladan: 1 } })).ok);
    let both = ship(#{ to: "junction", from: #{ giedi_prime: 1, caladan: 1 } });
    assert_refused(g, "harkonnen", both, "shipment.reserves");
});

test("a garrison cannot pay for Reinforcements", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "battle",
        forces: #{ harkonnen: #{ giedi_prime: 2, caladan: 8 } },
        hands: #{ harkonnen: ["reinforcements"] },
    });
    g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
    let reinforced = plan(#{ dial: 1, leader: "feyd_rautha", weapon: "reinforcements" });
    assert_refused(g, "harkonnen", reinforced, "card.reinforcements");
});

test("the Guild's going home debits the foreign world and credits Junction", || {
    let g = position(#{
        seats: ["guild", "atreides"],
        forces: #{ guild: #{ junction: 2, caladan: 5 }, atreides: #{ caladan: 6 } },
    });
    g.act("guild", ship(#{ from: "caladan", to: "junction", forces: 3 }));
    assert_eq(g.forces.guild, #{ caladan: 5 - 3, junction: 2 + 3, tanks: 13 });
    assert_eq(g.forces("guild", "reserves").total, 5);
    assert_eq(g.world("junction").side, "high");
    assert_eq([g.world("caladan").population, g.world("caladan").side], [6, "high"], "the natives are untouched");
    assert_eq(g.seat("guild").spice, 5 - 2, "half of 3, rounded up");
});
