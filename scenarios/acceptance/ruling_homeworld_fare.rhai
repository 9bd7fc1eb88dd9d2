// The fare for a shipment to a world, from a garrison or on a Junction route goes to the bank, or to the Guild.

fn table(option, more) {
    position(#{
        seats: ["harkonnen", "guild", "atreides"],
        rulings: #{ homeworld_fare: option, garrison_departure: "anyone" },
        forces: #{ harkonnen: #{ carthag: 4, caladan: 4 } },
    } + more)
}

// What the Guild gains from this Harkonnen shipment.
fn guild_income(g, shipment) {
    g.act("harkonnen", ship(#{ forces: 4 } + shipment));
    g.seat("guild").spice - 5
}

test("bank: the Guild gets nothing for an invasion", || {
    let g = table("bank", #{});
    assert_eq(guild_income(g, #{ to: "caladan" }), 0);
    assert_eq(g.seat("harkonnen").spice, 10 - 4);
});

test("guild: the Guild gets the fare for an invasion", || {
    let g = table("guild", #{});
    assert_eq(guild_income(g, #{ to: "caladan" }), 4);
    assert_eq(g.seat("harkonnen").spice, 10 - 4);
});

test("a shipment that starts from a garrison pays the same payee", || {
    assert_eq(guild_income(table("bank", #{}), #{ from: "caladan", to: "arrakeen" }), 0);
    assert_eq(guild_income(table("guild", #{}), #{ from: "caladan", to: "arrakeen" }), 4);
});

test("so does a Junction route that starts on Arrakis", || {
    let crossing = |option| {
        let g = table(option, #{});
        g.act("guild", power("junction.high", #{ faction: "harkonnen", price: "full" }));
        guild_income(g, #{ from: "carthag", to: "arrakeen" })
    };
    assert_eq(crossing.call("bank"), 0);
    assert_eq(crossing.call("guild"), 4);
});

test("bank: reserves shipped to Arrakis still pay the Guild, even on a Junction route", || {
    let g = table("bank", #{});
    g.act("guild", power("junction.high", #{ faction: "harkonnen", price: "half" }));
    assert_eq(guild_income(g, #{ to: "arrakeen" }), 4 / 2);
});

test("guild: the fare is split with Junction's occupier", || {
    let g = table("guild", #{ occupiers: #{ junction: "atreides" } });
    assert_eq(guild_income(g, #{ to: "caladan" }), 4 / 2);
    assert_eq(g.seat("atreides").spice, 10 + 4 / 2);
});

test("guild: what the Guild itself pays goes to the bank, for its ally or for itself", || {
    let g = table("guild", #{ alliances: [["harkonnen", "guild"]] });
    assert_eq(guild_income(g, #{ to: "caladan", ally_pays: 1 }), 3 - 1);
    g.act("guild", ship(#{ to: "caladan", forces: 4 }));
    assert_eq(g.seat("guild").spice, 5 + 3 - 1 - 4 / 2);
});

test("guild: with no Guild at the table the bank is paid", || {
    let g = table("guild", #{ seats: ["harkonnen", "atreides"] });
    let payments = g.quote("harkonnen", ship(#{ to: "caladan", forces: 4 })).payments;
    assert_eq(payments.map(|payment| payment.to), ["bank"]);
});
