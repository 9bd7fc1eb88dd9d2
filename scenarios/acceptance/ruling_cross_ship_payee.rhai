// The Guild's ally pays the bank for a cross-shipment, or pays the Guild.

// What the ally and the Guild hold after the ally ships 4 forces to Carthag.
fn spice(option, ally, keys) {
    let g = position(#{
        seats: [ally, "guild"], alliances: [[ally, "guild"]], rulings: #{ cross_ship_payee: option },
        forces: #{ guild: #{ red_chasm: 4 } } + if ally == "emperor" { #{ emperor: #{ basin: 4 } } } else { #{} },
    });
    g.act(ally, ship(#{ to: "carthag", forces: 4 } + keys));
    [g.spice[ally], g.spice.guild]
}

test("bank: the Guild gains nothing", || {
    assert_eq(spice("bank", "emperor", #{ from: "basin" }), [10 - 4 / 2, 5]);
    assert_eq(spice("bank", "fremen", #{}), [3 - 4 / 2, 5]);
});

test("guild: the Guild is paid, by the Fremen for a cross-shipment from their reserves too", || {
    assert_eq(spice("guild", "emperor", #{ from: "basin" }), [10 - 4 / 2, 5 + 4 / 2]);
    assert_eq(spice("guild", "fremen", #{}), [3 - 4 / 2, 5 + 4 / 2]);
});
