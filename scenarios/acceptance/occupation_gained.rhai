// A foreign faction gains a claim to a world by being alone there, or by being there as a turn ends or starts.

// Each claim on record, as "faction turn cause".
fn record(g, world) {
    g.world(world).claims.map(|claim| `${claim.faction} ${claim.turn} ${claim.cause}`)
}

// The Emperor shares Junction with its native as the turn is about to end.
fn shared_junction() {
    position(#{ seats: ["emperor", "guild"], phase: "mentat", forces: #{ emperor: #{ junction: 2 } } })
}

test("a faction that lands on an empty world occupies it at once, with no battle", || {
    let g = position(#{ seats: ["emperor", "guild"], forces: #{ guild: #{ tueks_sietch: 20 } } });
    g.act("emperor", ship(#{ to: "junction", forces: 1 }));
    assert_eq(g.phase, "shipment");
    assert_eq(g.world("junction").occupier, "emperor");
    assert_eq(record(g, "junction"), ["emperor 2 sole"]);
});

test("a single native force prevents it", || {
    let g = position(#{ seats: ["emperor", "guild"], forces: #{ guild: #{ tueks_sietch: 19 } } });
    g.act("emperor", ship(#{ to: "junction", forces: 10 }));
    assert_eq(record(g, "junction"), []);
});

test("so does the invader's own ally", || {
    let g = position(#{
        seats: ["guild", "emperor", "harkonnen"], alliances: [["emperor", "harkonnen"]],
        forces: #{ guild: #{ tueks_sietch: 19 }, emperor: #{ junction: 1 }, harkonnen: #{ junction: 1 } },
    });
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 1 }));
    assert_eq(g.world("junction").population, 0);
    assert_eq(record(g, "junction"), []);
});

test("natives that ship away leave the garrison as occupier", || {
    let g = position(#{
        seats: ["guild", "emperor"], forces: #{ guild: #{ tueks_sietch: 17 }, emperor: #{ junction: 1 } },
    });
    let events = g.act("guild", ship(#{ to: "tueks_sietch", forces: 3 }));
    assert_order(events, ["occupation.sole", "occupation.occupier"]);
    assert_eq(g.world("junction").occupier, "emperor");
});

test("a garrison among natives gains one claim as the turn ends and another as the next starts", || {
    let g = shared_junction();
    assert_eq(g.world("junction").occupier, ());
    g.skip_to("storm");
    assert_eq(g.world("junction").occupier, "emperor");
    assert_eq(record(g, "junction"), ["emperor 2 turn_end", "emperor 3 turn_start"]);
    assert_eq(g.world("junction").claims.map(|claim| claim.live), [false, true]);
});

test("those are two events, either side of the new turn number, and both come before the Storm phase", || {
    let g = shared_junction();
    let events = g.skip_to("storm");
    assert_eq(g.events("occupation.turn_end").map(|event| event.turn), [2]);
    assert_eq(g.events("occupation.turn_start").map(|event| event.turn), [3]);
    assert_order(events, ["occupation.turn_end", "occupation.turn_start", "game.length"]);
    assert_eq(g.storm, 1, "the storm has not moved");
});

test("a position at the start of Storm gives each garrison its turn-start claim", || {
    let g = position(#{ seats: ["emperor", "guild"], phase: "storm", forces: #{ emperor: #{ junction: 2 } } });
    assert_eq(record(g, "junction"), ["emperor 2 turn_start"]);
});

fn before_the_voyage(forces) {
    let g = position(#{ seats: ["emperor", "ixians"], phase: "mentat", forces: forces });
    g.skip_to("storm");
    g
}

test("both claims come before the mobile stronghold moves", || {
    let g = before_the_voyage(#{ ixians: #{ hidden_mobile_stronghold: 3, kaitain: 2 } });
    g.act("ixians", power("hms.move", #{ to: "imperial_basin:9" }));
    assert_order(g.log, ["occupation.turn_end", "occupation.turn_start", "hms.move"]);
});

test("so a garrison on Ix brings out the low face in time to keep it still", || {
    let g = before_the_voyage(#{ ixians: #{ hidden_mobile_stronghold: 3 }, emperor: #{ ix: 2 } });
    assert_eq(g.world("ix").side, "high");
    assert_refused(g, "ixians", power("hms.move", #{ to: "imperial_basin:9" }), "ix.low");
});
