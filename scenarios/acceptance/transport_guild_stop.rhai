// The Guild's special Karama stops a declared shipment before anything is paid, moved or claimed.

// Caladan is empty, so whoever lands there occupies it.
fn table(shipper, forces) {
    let setup = #{
        seats: [shipper, "guild", "atreides"],
        mode: "advanced",
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ heighliners: "atreides" },
        forces: #{ atreides: #{ arrakeen: 20 } },
        hands: #{ guild: ["karama"] },
    };
    setup.forces[shipper] = forces;
    position(setup)
}

fn standing(g) {
    [g.forces, g.spice, g.worlds]
}

let stop = power("guild.special_karama");
let invasion = ship(#{ to: "caladan", forces: 3 });

test("a declaration pays and moves nothing until the Guild lets it go", || {
    let g = table("harkonnen", #{ giedi_prime: 8 });
    let before = standing(g);
    g.declare("harkonnen", invasion);
    assert_eq(standing(g), before);

    g.act("guild", pass());
    assert_eq(g.seat("harkonnen").spice, 10 - 3);
    assert_eq([g.world("giedi_prime").side, g.world("caladan").occupier], ["low", "harkonnen"]);
    assert_refused(g, "guild", stop, "game.not_now");
});

test("a stopped shipment moves nothing, pays nothing, makes no claim and fires no Heighliners", || {
    let g = table("harkonnen", #{ giedi_prime: 8 });
    let before = standing(g);
    g.declare("harkonnen", invasion);
    g.act("guild", stop);
    assert_eq(g.discards, ["karama"]);
    g.skip_to("battle");
    assert_eq(standing(g), before);
    assert_eq(g.world("caladan").claims, []);
});

test("the victim has lost its shipment but may still move", || {
    let g = table("harkonnen", #{ carthag: 2 });
    g.declare("harkonnen", invasion);
    g.act("guild", stop);
    assert_refused(g, "harkonnen", ship(#{ to: "carthag", forces: 1 }), "game.not_now");
    g.act("harkonnen", move(#{ from: "carthag", to: "polar_sink", forces: 2 }));
    assert_eq(g.forces("harkonnen", "polar_sink").total, 2);
});

test("an ally's share of a stopped shipment is not paid either", || {
    let g = position(#{
        seats: ["harkonnen", "guild", "emperor"],
        mode: "advanced",
        hands: #{ guild: ["karama"] },
        alliances: [["harkonnen", "emperor"]],
    });
    let before = standing(g);
    g.declare("harkonnen", ship(#{ to: "junction", forces: 5, ally_pays: 4 }));
    g.act("guild", stop);
    g.skip_to("battle");
    assert_eq(standing(g), before);
});

test("a garrison's onward shipment and a Fremen invasion can be stopped", || {
    for shipper in [["harkonnen", "junction"], ["fremen", "southern_hemisphere"]] {
        let g = table(shipper[0], #{ junction: 3 });
        let before = standing(g);
        g.declare(shipper[0], ship(#{ from: shipper[1], to: "caladan", forces: 3 }));
        g.act("guild", stop);
        assert_eq(standing(g), before);
    }
});

test("the Fremen's free arrival cannot be stopped", || {
    let g = table("fremen", #{});
    g.declare("fremen", ship(#{ to: "sietch_tabr", forces: 3 }));
    assert_refused(g, "guild", stop, "game.not_now");
    assert_eq(g.forces("fremen", "sietch_tabr").total, 3);
});

test("a Junction route cannot be stopped", || {
    let g = table("harkonnen", #{});
    g.act("guild", power("junction.high", #{ faction: "harkonnen", price: "half" }));
    g.declare("harkonnen", invasion);
    assert_refused(g, "guild", stop, "game.not_now");
    assert_eq(g.world("caladan").occupier, "harkonnen");
});
