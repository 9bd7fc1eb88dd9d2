// Junction: high sells other factions any route, low halves the Guild's fares, and its occupier gets the other half.

// Harkonnen ships first, and has 3 forces in Carthag.
fn table(reserves, more) {
    position(#{
        seats: ["harkonnen", "guild", "fremen"],
        forces: #{ guild: #{ reserves: reserves }, harkonnen: #{ carthag: 3 } },
    } + more)
}

fn offer(faction, price) {
    power("junction.high", #{ faction: faction, price: price })
}

fn from_carthag(to) {
    ship(#{ from: "carthag", to: to, forces: 3 })
}

test("high: an offer at half price opens a route from one territory to another", || {
    let g = table(5, #{});
    assert_refused(g, "harkonnen", from_carthag("arrakeen"), "shipment.one_way");
    g.act("guild", offer("harkonnen", "half"));
    g.act("harkonnen", from_carthag("arrakeen"));
    assert_eq(g.forces("harkonnen", "arrakeen").total, 3);
    assert_eq(g.seat("harkonnen").spice, 10 - 2);   // half of 3, rounded up
});

test("high: at full price a force costs 1 to a stronghold or a world, and 2 elsewhere", || {
    let g = table(5, #{});
    g.act("guild", offer("harkonnen", "full"));
    assert_eq(g.quote("harkonnen", from_carthag("arrakeen")).cost, 3);
    assert_eq(g.quote("harkonnen", from_carthag("southern_hemisphere")).cost, 3);
    assert_eq(g.quote("harkonnen", from_carthag("red_chasm")).cost, 3 * 2);
});

test("high: the route includes the shipper's own world", || {
    let g = table(5, #{});
    g.act("guild", offer("harkonnen", "full"));
    g.act("harkonnen", from_carthag("giedi_prime"));
    assert_eq(g.world("giedi_prime").population, 17 + 3);
});

test("high: the route may start from a garrison", || {
    let g = table(5, #{ forces: #{ harkonnen: #{ southern_hemisphere: 3 } } });
    g.act("guild", offer("harkonnen", "full"));
    g.act("harkonnen", ship(#{ from: "southern_hemisphere", to: "carthag", forces: 3 }));
    assert_eq(g.forces("harkonnen", "carthag").total, 3);
});

test("high: the shipper may ship normally instead, which is its one shipment", || {
    let g = table(5, #{});
    g.act("guild", offer("harkonnen", "half"));
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 4, offer: false }));
    assert_eq(g.seat("harkonnen").spice, 10 - 4);
    assert_refused(g, "harkonnen", from_carthag("arrakeen"), "game.not_now");
});

test("high: the shipper may pass, and the offer does not last into the next turn", || {
    let g = table(5, #{ next_storm: 1, decks: #{ spice: ["red_chasm"] } });
    g.act("guild", offer("harkonnen", "half"));
    g.skip_to("shipment", 3);
    assert_refused(g, "harkonnen", from_carthag("arrakeen"), "shipment.one_way");
});

test("high: an offer lapses when Junction turns low, and stays lapsed when it turns high again", || {
    let g = table(5, #{ seats: ["guild", "harkonnen"], hands: #{ guild: ["ghola"] } });
    g.act("guild", offer("harkonnen", "half"));
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 1 }));
    assert_refused(g, "harkonnen", from_carthag("arrakeen"), "shipment.one_way");
    g.act("guild", play("ghola", #{ forces: 1 }));
    assert_refused(g, "harkonnen", from_carthag("arrakeen"), "shipment.one_way");
});

test("high: every other faction may have an offer in one turn, and Fremen pay too", || {
    let g = table(5, #{});
    g.act("guild", offer("harkonnen", "half"));
    g.act("harkonnen", from_carthag("arrakeen"));
    g.act("guild", offer("fremen", "full"));
    g.act("fremen", ship(#{ to: "tueks_sietch", forces: 2 }));
    assert_eq(g.seat("fremen").spice, 3 - 2);
});

test("high: the Guild cannot make itself an offer", || {
    assert_refused(table(5, #{}), "guild", offer("guild", "half"), "junction.high");
});

test("high: neither an alliance with the Guild nor a Karama discounts the route further", || {
    let g = table(5, #{ alliances: [["harkonnen", "guild"]], hands: #{ harkonnen: ["karama"] } });
    let shipment = ship(#{ to: "red_chasm", forces: 4, offer: true });
    g.act("guild", offer("harkonnen", "half"));
    assert_eq(g.quote("harkonnen", shipment).cost, 4 * 2 / 2);
    g.act("harkonnen", play("karama"));
    assert_eq(g.quote("harkonnen", shipment).cost, 4 * 2 / 2);
});

test("high: with 4 on Junction there is no offer", || {
    assert_refused(table(4, #{}), "guild", offer("harkonnen", "half"), "junction.high");
});

test("high: with the module off there is no offer", || {
    assert_refused(table(5, #{ modules: [] }), "guild", offer("harkonnen", "half"), "homeworld.module");
});

test("high: no Karama stops the offer or the route", || {
    let g = table(5, #{ hands: #{ fremen: ["karama"] } });
    g.declare("guild", offer("harkonnen", "half"));
    assert_refused(g, "fremen", play("karama", #{ cancel: "junction.high" }), "homeworld.karama");
    g.declare("harkonnen", from_carthag("arrakeen"));
    assert_eq(g.forces("harkonnen", "arrakeen").total, 3, "they arrived with no window for a response");
});

// What the Guild and Fremen gain when Harkonnen pays a fare of 5.
fn shares(g) {
    g.act("harkonnen", ship(#{ to: "carthag", forces: 5 }));
    [g.seat("guild").spice - 5, g.seat("fremen").spice - 3]
}

test("low: the Guild keeps half of a fare, rounded up, and the shipper still pays it all", || {
    let g = table(4, #{});
    assert_eq(shares(g), [3, 0]);
    assert_eq(g.seat("harkonnen").spice, 10 - 5);
});

test("low: each fare is halved by itself", || {
    let g = table(4, #{ seats: ["harkonnen", "emperor", "guild"] });
    g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
    g.act("emperor", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(g.seat("guild").spice, 5 + 1 + 1);
});

test("low: with 5 on Junction, or with the module off, the Guild keeps the whole fare", || {
    assert_eq(shares(table(5, #{})), [5, 0]);
    assert_eq(shares(table(4, #{ modules: [] })), [5, 0]);
});

test("low: no Karama restores the fare", || {
    let g = table(4, #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "junction.low" }), "homeworld.karama");
    assert_eq(shares(g), [3, 0]);
});

fn invaded(natives, invader) {
    let forces = #{ guild: #{ junction: natives } };
    forces[invader] = #{ junction: 1 };
    #{ forces: forces }
}

test("occupied: the occupier gets the other half of a fare", || {
    assert_eq(shares(table(0, invaded(0, "fremen"))), [3, 2]);
});

test("occupied: the occupier gets back half of its own fare, but must be able to pay it all", || {
    let g = table(0, invaded(0, "harkonnen") + #{ spice: #{ harkonnen: 5 } });
    assert_refused(g, "harkonnen", ship(#{ to: "carthag", forces: 6 }), "shipment.price");
    assert_eq(shares(g), [3, 0]);
    assert_eq(g.seat("harkonnen").spice, 5 - 5 + 2);
});

test("occupied: what the Guild pays for its own shipment goes to the bank unsplit", || {
    let g = table(4, #{ occupiers: #{ junction: "fremen" } });
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 4 }));
    assert_eq(g.seat("guild").spice, 5 - 2);
    assert_eq(g.seat("fremen").spice, 3);
});

test("occupied: an invader that faces 1 native force gets nothing", || {
    assert_eq(shares(table(1, invaded(1, "fremen"))), [3, 0]);
});

test("occupied: with the module off a Guild with no reserves keeps the whole fare", || {
    assert_eq(shares(table(0, #{ modules: [] })), [5, 0]);
});

test("occupied: a Karama on the Guild's income sends its half to the bank, and still pays the occupier", || {
    let g = table(0, invaded(0, "fremen") + #{ hands: #{ harkonnen: ["karama"] } });
    g.declare("harkonnen", ship(#{ to: "carthag", forces: 5 }));
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "junction.occupied" }), "homeworld.karama");
    g.act("harkonnen", play("karama", #{ cancel: "guild.income" }));
    assert_eq(g.seat("guild").spice, 5);
    assert_eq(g.seat("fremen").spice, 3 + 2);
});
