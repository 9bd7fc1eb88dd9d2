// Richese: high ships forces beside a No-Field, low pins the token, and its occupier picks and taxes the cache card.

fn table(reserves, more) {
    position(#{ seats: ["richese", "emperor"], forces: #{ richese: #{ reserves: reserves } } } + more)
}

fn escorted(to, forces) {
    ship(#{ to: to, no_field: 3, forces: forces })
}

test("high: a No-Field may bring open forces, and costs as 1 more of them", || {
    let g = table(10, #{});
    g.act("richese", escorted("carthag", 4));
    assert_eq(g.seat("richese").spice, 5 - (4 + 1));
    assert_eq(g.world("richese").population, 10 - 4);
    assert_eq(g.view("emperor").forces("richese", "carthag").normal, 4);
    assert_eq(g.view("emperor").no_field.place, "carthag");
    assert_eq(g.view("emperor").no_field.value, ());
});

test("high: any number may come, at 2 each outside a stronghold", || {
    let g = table(10, #{ spice: #{ richese: 30 } });
    g.act("richese", escorted("red_chasm", 10));
    assert_eq(g.seat("richese").spice, 30 - (10 + 1) * 2);
});

test("high: an ally's No-Field brings no more than its own value", || {
    let g = table(10, #{ alliances: [["richese", "emperor"]] });
    g.act("richese", power("richese.alliance_no_field"));
    assert(!g.quote("emperor", escorted("carthag", 4)).ok);
    g.act("emperor", escorted("carthag", 3));
    assert_eq(g.forces("emperor", "carthag").total, 3);
});

test("high: with 9 on Richese the token comes alone", || {
    assert_refused(table(9, #{}), "richese", escorted("carthag", 1), "richese.high");
});

test("high: with the module off the token comes alone", || {
    assert_refused(table(10, #{ modules: [] }), "richese", escorted("carthag", 1), "richese.no_field_ship");
});

test("high: no Karama stops the open forces", || {
    let g = table(10, #{ hands: #{ emperor: ["karama"] } });
    g.declare("richese", escorted("carthag", 4));
    assert_refused(g, "emperor", play("karama", #{ cancel: "richese.high" }), "homeworld.karama");
    g.settle();
    assert_eq(g.forces("richese", "carthag").normal, 4);
});

// The No-Field of 3 lies in Carthag, with 2 open forces.
fn concealed(reserves, more) {
    table(reserves, #{
        forces: #{ richese: #{ reserves: reserves, carthag: 2 } },
        no_field: #{ place: "carthag", value: 3 },
    } + more)
}

const TOKEN = #{ from: "carthag", to: "arsunt:11", no_field: true };

test("low: with 9 on Richese the token cannot move, alone or with forces", || {
    let g = concealed(9, #{});
    assert_refused(g, "richese", move(TOKEN), "richese.low");
    assert_refused(g, "richese", move(TOKEN + #{ forces: 2 }), "richese.low");
});

test("low: forces may leave it behind, and Hajr cannot bring it after them", || {
    let g = concealed(9, #{ hands: #{ richese: ["hajr"] } });
    g.act("richese", move(#{ from: "carthag", to: "arsunt:11", forces: 2 }));
    assert_eq(g.no_field.place, "carthag");
    assert_refused(g, "richese", play("hajr", TOKEN), "richese.low");
});

test("low: nor can the Fremen Ambassador move it", || {
    let g = concealed(9, #{
        seats: ["emperor", "richese", "ecaz"],
        alliances: [["richese", "ecaz"]],
        ambassadors: #{ arrakeen: "fremen" },
    });
    g.act("emperor", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger", #{ faction: "richese" }));
    assert_refused(g, "richese", power("ambassador.fremen", TOKEN), "richese.low");
});

test("low: the token may still be revealed, and another shipped", || {
    let g = concealed(9, #{});
    g.act("richese", power("richese.no_field_reveal"));
    assert_eq(g.forces("richese", "carthag").total, 2 + 3);
    g.act("richese", ship(#{ to: "arrakeen", no_field: 5 }));
    assert_eq(g.no_field.place, "arrakeen");
});

test("low: the forces that came with the token can turn Richese low and pin it", || {
    let g = table(10, #{});
    g.act("richese", escorted("carthag", 1));
    assert_refused(g, "richese", move(TOKEN), "richese.low");
});

test("low: with 10 on Richese, or with the module off, the token moves", || {
    for g in [concealed(10, #{}), concealed(9, #{ modules: [] })] {
        g.act("richese", move(TOKEN));
        assert_eq(g.no_field.place, "arsunt:11");
    }
});

test("low: no Karama frees the token", || {
    let g = concealed(9, #{ hands: #{ richese: ["karama"] } });
    assert_refused(g, "richese", play("karama", #{ cancel: "richese.low" }), "homeworld.karama");
    assert_refused(g, "richese", move(TOKEN), "richese.low");
});

// The Guild has 1 force on Richese, beside `natives`.
fn bidding(natives, more) {
    position(#{
        seats: ["richese", "emperor", "guild"],
        phase: "bidding",
        forces: #{ richese: #{ richese: natives }, guild: #{ richese: 1 } },
    } + more)
}

// Richese sets the time and the form, and the occupier picks the card.
fn offer_distrans(g) {
    g.act("richese", choose("first"));
    g.act("richese", power("richese.cache_auction", #{ choice: "once_around" }));
    g.act("guild", power("richese.occupied", #{ card: "distrans" }));
}

// What Richese and the Guild gain when the Emperor buys the card for 5.
fn shares(g) {
    g.act("emperor", bid(5));
    g.settle();
    [g.seat("richese").spice - 5, g.seat("guild").spice - 5]
}

const OWN_PICK = power("richese.cache_auction", #{ card: "distrans", choice: "once_around" });

test("occupied: the occupier picks the cache card, and gets half of its price, rounded down", || {
    let g = bidding(0, #{});
    offer_distrans(g);
    assert_eq(shares(g), [3, 2]);
    assert_eq(g.seat("emperor").hand, ["distrans"]);
});

test("occupied: Richese cannot pick the card, and only the occupier is shown the cache", || {
    let g = bidding(0, #{});
    g.act("richese", choose("first"));
    assert_refused(g, "richese", OWN_PICK, "richese.occupied");
    g.act("richese", power("richese.cache_auction", #{ choice: "silent" }));
    assert(g.view("guild").to_json().contains("stone_burner"));
    assert(!g.view("emperor").to_json().contains("stone_burner"));
});

test("occupied: an unsold card is still Richese's to keep", || {
    let g = bidding(0, #{});
    offer_distrans(g);
    g.act("richese", choose("keep"));
    assert_eq(g.seat("richese").hand, ["distrans"]);
});

test("occupied: what Richese pays the Emperor for its own card is not split", || {
    let g = bidding(0, #{});
    offer_distrans(g);
    g.act("richese", bid(4));
    g.settle();
    assert_eq(g.seat("emperor").spice, 10 + 4);
    assert_eq(g.seat("guild").spice, 5);
});

test("occupied: a Black Market sale is not split", || {
    let g = bidding(0, #{ mode: "advanced", hands: #{ richese: ["kulon"] } });
    g.act("richese", power("richese.black_market", #{ card: "kulon", choice: "once_around" }));
    assert_eq(shares(g), [5, 0]);
});

test("occupied: with 1 native force at home, or with the module off, Richese picks and keeps the whole price", || {
    for g in [bidding(1, #{}), bidding(0, #{ modules: [], forces: #{ richese: #{ reserves: 0 } } })] {
        g.act("richese", choose("first"));
        g.act("richese", OWN_PICK);
        assert_eq(shares(g), [5, 0]);
    }
});

test("occupied: no Karama stops the split", || {
    let g = bidding(0, #{ hands: #{ richese: ["karama"] } });
    offer_distrans(g);
    assert_refused(g, "richese", play("karama", #{ cancel: "richese.occupied" }), "homeworld.karama");
    assert_eq(shares(g), [3, 2]);
});

test("occupied: a Karama still stops the cache auction itself, which leaves the occupier nothing to pick", || {
    let g = bidding(0, #{ hands: #{ emperor: ["karama"] } });
    g.act("emperor", play("karama", #{ cancel: "richese.cache_auction" }));
    assert_refused(g, "guild", power("richese.occupied", #{ card: "distrans" }), "game.not_now");
    g.skip_to("revival");
    assert_eq(g.cache.len(), 10);
});
