// Forces that come with a No-Field are paid for with the token, or without it.

// What a No-Field and some forces cost to a stronghold, at 1 a force.
fn fare(option, keys) {
    let g = position(#{ seats: ["richese", "guild"], rulings: #{ richese_high_fare: option } });
    g.act("richese", ship(#{ to: "carthag", no_field: 5 } + keys));
    5 - g.spice.richese
}

test("with_token: 3 forces and the token cost as 4", || assert_eq(fare("with_token", #{ forces: 3 }), 3 + 1));

test("forces_only: they cost as 3", || assert_eq(fare("forces_only", #{ forces: 3 }), 3));

test("under either option a token alone costs as 1", || {
    assert_eq([fare("with_token", #{}), fare("forces_only", #{})], [1, 1]);
});
