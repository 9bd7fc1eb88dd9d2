// A shipment turns a world low and a revival turns it high, each at once and without asking anyone.

fn caladan_with(natives, phase) {
    position(#{ seats: ["atreides", "harkonnen"], phase: phase, forces: #{ atreides: #{ caladan: natives } } })
}

fn awaited(g) {
    g.prompts.map(|it| [it.seat, it.kind])
}

test("a shipment that leaves the minimum at home turns nothing", || {
    let g = caladan_with(7, "shipment");
    g.act("atreides", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(g.world("caladan").side, "high");
    assert_eq(g.events("homeworld.flip"), []);
});

test("a shipment turns a world low at once, and the next prompt is the shipper's move", || {
    let g = caladan_with(7, "shipment");
    let shipment = ship(#{ to: "arrakeen", forces: 2 });
    assert_eq(g.quote("atreides", shipment).flips, [#{ world: "caladan", side: "low" }]);
    assert_eq(g.world("caladan").side, "high", "a quote changes nothing");

    g.act("atreides", shipment);
    assert_eq(g.world("caladan").faces, ["caladan.low"]);
    assert_eq(g.seat("atreides").free_revival, 2 + 1);
    assert_eq(g.events("homeworld.flip").len(), 1);
    assert_eq(awaited(g), [["atreides", "move"]]);
});

test("a revival turns a world high at once, and the reviver carries on", || {
    let g = caladan_with(5, "revival");
    g.act("atreides", revive(#{ forces: 1 }));
    assert_eq(g.world("caladan").faces, ["caladan.high"]);
    assert_eq(g.seat("atreides").free_revival, 2);
    assert_eq(g.events("homeworld.flip").len(), 1);
    assert_eq(awaited(g), [["atreides", "revive"]]);
});

test("an action is judged by the side before it, not counter by counter", || {
    let g = caladan_with(5, "revival");
    g.act("atreides", revive(#{ forces: 3 }));
    assert_eq(g.seat("atreides").spice, 10, "all 2 + 1 are free, though the first reaches the minimum");
    assert_eq(g.world("caladan").side, "high");
});

test("a flip happens once, across a retry and a reload", || {
    let g = caladan_with(7, "shipment");
    while g.prompts[0].kind != "ship" {
        g.step();
    }
    let shipment = ship(#{ to: "arrakeen", forces: 2 });
    let version = g.version;
    g.submit("atreides", shipment, version);
    let g = from_json(g.to_json());
    assert_eq(g.submit("atreides", shipment, version), ());
    assert_eq(g.events("homeworld.flip").len(), 1);
    assert_eq([g.world("caladan").population, g.seat("atreides").spice], [7 - 2, 10 - 2]);
});

test("every seat sees the new side and population", || {
    let g = caladan_with(7, "shipment");
    g.act("atreides", ship(#{ to: "arrakeen", forces: 2 }));
    let seen = g.view("harkonnen").world("caladan");
    assert_eq([seen.side, seen.population], ["low", 5]);
});
