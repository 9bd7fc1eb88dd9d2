// The Emperor's income, its help for an ally and its Sardaukar, and a Karama against each.

fn table(keys) {
    position(#{ seats: ["emperor", "guild", "atreides"], modules: [], hands: #{ atreides: ["karama"] } } + keys)
}

fn allied(keys) {
    table(#{ alliances: [["emperor", "guild"]] } + keys)
}

// Three Sardaukar have named their battle.
fn battle(enemy, keys) {
    let forces = #{ emperor: #{ arrakeen: #{ elite: 3 } } };
    forces[enemy] = #{ arrakeen: 5 };
    let g = table(#{ seats: ["emperor", enemy, "atreides"], mode: "advanced", phase: "battle", forces: forces } + keys);
    g.act("emperor", fight(#{ place: "arrakeen" }));
    g
}

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "bashar" }) }

fn buy(g, seat, price) {
    g.act(seat, bid(price));
    g.settle();
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn gift(spice) { power("emperor.alliance_gift", #{ spice: spice }) }

fn revive_ally(forces) { power("emperor.alliance_revival", #{ forces: forces }) }

fn special(keys) { power("emperor.special_karama", keys) }

test("the Emperor starts with 20 in reserve, 10 spice, a card and 1 free revival; in Advanced 5 are elite", || {
    for mode in ["basic", "advanced"] {
        let g = new_game(#{ seats: ["emperor", "guild"], mode: mode, modules: [] });
        g.skip_to("storm");
        let reserves = g.forces("emperor", "reserves");
        assert_eq([reserves.total, reserves.elite], [20, if mode == "advanced" { 5 } else { 0 }]);
        let seat = g.seat("emperor");
        assert_eq([seat.spice, seat.hand.len(), seat.free_revival], [10, 1, 1]);
    }
});

test("the Emperor is paid for others' cards, and pays the bank for its own", || {
    let g = table(#{ phase: "bidding" });
    buy(g, "guild", 3);
    assert_eq(g.spice, #{ emperor: 10 + 3, guild: 5 - 3, atreides: 10 });
    buy(g, "emperor", 4);
    assert_eq(g.spice, #{ emperor: 10 + 3 - 4, guild: 5 - 3, atreides: 10 });
});

test("the Emperor's ally pays the full bid", || {
    let g = allied(#{ phase: "bidding" });
    buy(g, "guild", 4);
    assert_eq([g.spice.emperor, g.spice.guild], [10 + 4, 5 - 4]);
});

test("a Karama sends one payment for a card to the bank", || {
    let g = table(#{ phase: "bidding" });
    g.act("guild", bid(3));
    g.act("atreides", karama("emperor.income"));
    assert_eq([g.spice.emperor, g.spice.guild], [10, 5 - 3]);
    buy(g, "guild", 2);
    assert_eq(g.spice.emperor, 10 + 2);
});

test("the Emperor may give its ally spice, which can be spent at once", || {
    let g = allied(#{ phase: "bidding" });
    assert_refused(g, "guild", bid(9), "bidding.funds");
    assert_refused(g, "emperor", gift(11), "emperor.alliance_gift");
    g.act("emperor", gift(4));
    buy(g, "guild", 5 + 4);
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 4 + 9, 0]);
});

for phase in ["storm", "spice_blow", "charity", "revival", "shipment", "battle", "collection", "mentat"] {
    test(`the gift can be made in ${phase}`, || {
        assert_eq(allied(#{ phase: phase }).quote("emperor", gift(2)).cost, 2);
    });
}

test("without an ally there is no gift and no extra revival", || {
    let g = table(#{ phase: "revival", forces: #{ guild: #{ tanks: 8 } } });
    assert_refused(g, "emperor", gift(1), "emperor.alliance_gift");
    assert_refused(g, "emperor", revive_ally(1), "emperor.alliance_revival");
});

test("a Karama stops the gift, but the Emperor may still pay toward its ally's shipment", || {
    let g = allied(#{ spice: #{ guild: 0 } });
    g.act("emperor", pass());
    g.declare("emperor", gift(3));
    g.act("atreides", karama("emperor.alliance_gift"));
    assert_eq([g.spice.emperor, g.spice.guild], [10, 0]);
    assert_refused(g, "emperor", gift(3), "karama.redo");
    g.act("guild", ship(#{ to: "carthag", forces: 6, ally_pays: 3 }));
    assert_eq(g.spice.emperor, 10 - 3);
});

let fallen = #{ phase: "revival", forces: #{ guild: #{ tanks: 8 } } };

test("the Emperor may pay the bank 2 each for up to 3 of its ally's forces beyond the ally's limit", || {
    let g = allied(fallen);
    g.act("guild", revive(#{ forces: 3 }));
    assert_refused(g, "emperor", revive_ally(4), "emperor.alliance_revival");
    g.act("emperor", revive_ally(2));
    assert_refused(g, "emperor", revive_ally(2), "emperor.alliance_revival");
    g.act("emperor", revive_ally(1));
    assert_eq(g.forces("guild", "tanks").total, 8 - 3 - 3);
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 3 * 2, 5 - 2 * 2]);
});

test("extra revivals bought first leave the ally's own limit and free revival whole", || {
    let g = allied(fallen);
    g.act("emperor", revive_ally(3));
    assert_eq(g.quote("guild", revive(#{ forces: 3 })).cost, (3 - 1) * 2);
});

test("a Karama stops the extra revivals for the turn", || {
    let g = allied(fallen);
    g.declare("emperor", revive_ally(3));
    g.act("atreides", karama("emperor.alliance_revival"));
    assert_eq([g.spice.emperor, g.forces("guild", "tanks").total], [10, 8]);
    assert_refused(g, "emperor", revive_ally(1), "karama.redo");
    assert(g.quote("guild", revive(#{ forces: 3 })).ok);
});

test("a Sardaukar counts as two forces in the dial and in losses", || {
    let g = battle("guild", #{});
    assert(g.quote("emperor", dialing(3 * 2, 3)).ok);
    g.act("emperor", dialing(2 * 2, 2));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 4 + 2);
    assert_eq(g.forces("emperor", "arrakeen").elite, 3 - 2);
});

test("against Fremen a Sardaukar counts as one", || {
    let g = battle("fremen", #{});
    assert_refused(g, "emperor", dialing(4, 3), "battle.dial");
    assert(g.quote("emperor", dialing(3, 3)).ok);
    assert(g.quote("emperor", dialing(1.5, 0)).ok);
});

test("a Karama makes Sardaukar normal for the battle", || {
    let g = battle("guild", #{});
    g.act("atreides", karama("emperor.sardaukar"));
    assert_refused(g, "emperor", dialing(4, 2), "battle.dial");
    g.act("emperor", dialing(2, 2));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.forces("emperor", "arrakeen").elite, 3 - 2);
});

let mourning = #{
    mode: "advanced", phase: "revival", hands: #{ emperor: ["karama"] },
    forces: #{ emperor: #{ tanks: #{ normal: 8, elite: 3 } } }, dead_leaders: ["hasimir_fenring"],
};

test("the special Karama revives up to 3 forces free, on top of the usual revivals", || {
    let g = table(mourning);
    assert_refused(g, "emperor", special(#{ forces: 4 }), "emperor.special_karama");
    g.act("emperor", special(#{ forces: 3 }));
    g.act("emperor", revive(#{ forces: 3 }));
    assert_eq(g.forces("emperor", "tanks").normal, 8 - 3 - 3);
    assert_eq(g.spice.emperor, 10 - (3 - 1) * 2);
});

test("or it revives one leader free, though leader revival is not open", || {
    let g = table(mourning);
    assert_refused(g, "emperor", special(#{ leader: "hasimir_fenring", forces: 1 }), "emperor.special_karama");
    g.act("emperor", special(#{ leader: "hasimir_fenring" }));
    assert_eq([g.dead_leaders, g.spice.emperor], [[], 10]);
});

test("the special Karama keeps to one Sardaukar a turn", || {
    let g = table(mourning);
    assert_refused(g, "emperor", special(#{ forces: #{ elite: 2 } }), "revival.elite");
    g.act("emperor", special(#{ forces: #{ elite: 1 } }));
    assert_refused(g, "emperor", revive(#{ forces: #{ elite: 1 } }), "revival.elite");
});

test("the special Karama works only in Revival", || {
    assert_refused(table(mourning + #{ phase: "shipment" }), "emperor", special(#{ forces: 1 }), "game.not_now");
});

// Under the ruling that lets the Emperor pick their world, its 4 forces withdraw from two sectors of a battle.
fn withdrawn(mode) {
    let g = table(#{
        mode: mode, modules: ["homeworlds"], rulings: #{ emperor_returns: "emperor_picks" }, phase: "battle",
        hands: #{ emperor: ["harass_and_withdraw"] },
        forces: #{ emperor: #{ reserves: 0, "old_gap:9": 2, "old_gap:10": 2 }, guild: #{ "old_gap:9": 1 } },
    });
    g.act("emperor", fight());
    g.act("emperor", plan(#{ dial: 0, leader: "bashar", weapon: "harass_and_withdraw" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g
}

test("forces that return from several sectors are divided between the worlds as one group", || {
    let g = withdrawn("advanced");
    g.act("emperor", choose(3));
    assert_eq([g.forces("emperor", "salusa_secundus").total, g.forces("emperor", "kaitain").total], [3, 4 - 3]);
});

test("in Basic there is only Kaitain to return to, so the Emperor is not asked", || {
    let g = withdrawn("basic");
    assert_refused(g, "emperor", choose(0), "game.not_now");
    g.settle();
    assert_eq(g.forces("emperor", "kaitain").total, 4);
});

test("it pays for an ally's revivals at that ally's price, to whomever the ally would pay", || {
    // The ally, the forces, their price, and how much of it the Tleilaxu get.
    let trials = [
        ["tleilaxu", #{ normal: 3 }, 3 * 2 / 2, 0],
        ["ixians", #{ normal: 1, elite: 1 }, 2 + 3, 2 + 3],
        ["choam", #{ normal: 3 }, 3 * 2, 3 * 2],
    ];
    for trial in trials {
        let forces = #{};
        forces[trial[0]] = #{ tanks: trial[1] };
        let g = position(#{
            seats: ["emperor", "tleilaxu", "ixians", "choam"], modules: [], phase: "revival",
            alliances: [["emperor", trial[0]]], forces: forces,
        });
        g.act("emperor", power("emperor.alliance_revival", #{ forces: trial[1] }));
        assert_eq([10 - g.spice.emperor, g.spice.tleilaxu - 5], [trial[2], trial[3]], trial[0]);
    }
});
