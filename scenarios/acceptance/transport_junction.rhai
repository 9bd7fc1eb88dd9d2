// While Junction is high, the Guild may offer another faction any route, to or from any world, at half or full price.

// The Emperor has forces at home, in Arrakeen and on Caladan, and holds the Guild's offer.
fn offered(price) {
    let g = position(#{
        seats: ["emperor", "guild", "atreides"],
        mode: "advanced",
        forces: #{ emperor: #{ arrakeen: #{ normal: 3, elite: 1 }, caladan: 3 } },
    });
    g.act("guild", power("junction.high", #{ faction: "emperor", price: price }));
    g
}

// From, to, and the fare for three forces at full price and at half.
const ROUTES = [
    ["arrakeen", "junction", 3, 2],
    ["arrakeen", "kaitain", 3, 2],
    ["caladan", "salusa_secundus", 3, 2],
    ["caladan", "junction", 3, 2],
    ["caladan", "carthag", 3, 2],
    ["caladan", "polar_sink", 6, 3],
    ["kaitain", "caladan", 3, 2],
];

for price in ["full", "half"] {
    test(`at ${price} price the offer goes to and from worlds, the shipper's own too, and the bank is paid`, || {
        let start = offered(price);
        for row in ROUTES {
            let g = start.fork();
            g.act("emperor", ship(#{ from: row[0], to: row[1], forces: 3, offer: true }));
            assert_eq(g.forces("emperor", row[0]).normal, start.forces("emperor", row[0]).normal - 3);
            assert_eq(g.forces("emperor", row[1]).normal, start.forces("emperor", row[1]).normal + 3);
            assert_eq(g.seat("emperor").spice, 10 - if price == "full" { row[2] } else { row[3] });
            assert_eq(g.seat("guild").spice, 5);
        }
    });

    test(`at ${price} price two Emperor origins make one shipment with one fare`, || {
        let g = offered(price);
        g.act("emperor", ship(#{ to: "junction", from: #{ kaitain: 5, salusa_secundus: #{ elite: 3 } }, offer: true }));
        assert_eq(g.forces.emperor.junction, #{ normal: 5, elite: 3 });
        assert_eq(g.seat("emperor").spice, 10 - if price == "full" { 8 } else { 8 / 2 }, "not 3 + 2");
        assert_eq([g.world("kaitain").population, g.world("salusa_secundus").population], [9 - 5, 4 - 3]);
        assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["low", "low"]);
    });
}

test("a shipment home lands on the world that it names, whatever the types", || {
    let g = offered("half");
    g.act("emperor", ship(#{ from: "arrakeen", to: "kaitain", forces: #{ normal: 1, elite: 1 } }));
    assert_eq(g.forces.emperor.kaitain, #{ normal: 9 + 1, elite: 1 });
    assert_eq(g.world("salusa_secundus").population, 4);
});

test("the offer can take forces from one Emperor world to the other", || {
    let g = offered("half");
    g.act("emperor", ship(#{ from: "kaitain", to: "salusa_secundus", forces: 4 }));
    assert_eq(g.forces.emperor.salusa_secundus, #{ normal: 4, elite: 4 });
    assert_eq([g.seat("emperor").spice, g.seat("emperor").moved], [10 - 2, false]);
});

test("from reserves to Arrakis the offered fare is still the Guild's, and the offer may be left unused", || {
    let g = offered("half");
    for offer in [true, false] {
        let payments = g.quote("emperor", ship(#{ to: "carthag", forces: 3, offer: offer })).payments;
        assert_eq(payments.map(|it| [it.to, it.spice]), [["guild", if offer { 2 } else { 3 }]]);
    }
});

test("the offer is for one faction, and for one source", || {
    let g = offered("half");
    assert_refused(g, "atreides", ship(#{ to: "kaitain", forces: 1, offer: true }), "homeworld.junction_route");
    assert_refused(g, "emperor", ship(#{ to: "junction", from: #{ kaitain: 1, caladan: 1 } }), "shipment.reserves");
});

test("the Fremen pay the offered price, and the Guild's ally gets no further discount", || {
    let g = position(#{ seats: ["fremen", "atreides", "guild"], alliances: [["atreides", "guild"]] });
    g.act("guild", power("junction.high", #{ faction: "fremen", price: "half" }));
    g.act("guild", power("junction.high", #{ faction: "atreides", price: "half" }));
    assert_eq(g.quote("fremen", ship(#{ to: "arrakeen", forces: 5 })).cost, 3);
    assert_eq(g.quote("atreides", ship(#{ to: "arrakeen", forces: 8, offer: true })).cost, 8 / 2);
});

test("the offer lapses when Junction turns low, and low Junction makes none", || {
    let forces = #{ guild: #{ junction: 5 }, atreides: #{ arrakeen: 3 } };
    let g = position(#{ seats: ["guild", "atreides"], forces: forces });
    let offer = power("junction.high", #{ faction: "atreides", price: "half" });
    g.act("guild", offer);
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    assert_refused(g, "atreides", ship(#{ from: "arrakeen", to: "caladan", forces: 3 }), "homeworld.no_other_route");
    assert_refused(g, "guild", offer, "junction.high");
});
