// Advanced combat: spice supports forces, the dial moves in halves, and the winner picks its losses.

// The Emperor, with 1 Sardaukar and 5 normal forces, has attacked the Guild's 4 in Basin.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: [], mode: "advanced", phase: "battle",
        forces: #{ emperor: #{ basin: #{ normal: 5, elite: 1 } }, guild: #{ basin: 4 } },
    } + keys);
    g.act("emperor", fight(#{ place: "basin", against: "guild" }));
    g
}

fn under(leader, dial, spice) {
    plan(#{ dial: dial, spice: spice, leader: leader })
}

// Every dial that may go with this much spice.
fn dials(g, faction, spice) {
    let leader = g.seat(faction).leaders[0];
    let legal = [];
    for halves in 0..=20 {
        if g.quote(faction, under(leader, halves / 2.0, spice)).ok { legal.push(halves / 2.0); }
    }
    legal
}

fn won_with(dial, spice) {
    let g = battle(#{});
    g.act("emperor", under("hasimir_fenring", dial, spice));
    g.act("guild", under("guild_rep", 2, 2));
    g
}

test("a normal force is worth a half unsupported, and 1 supported", || {
    let g = battle(#{});
    assert_eq(dials(g, "guild", 0), [0, 0.5, 1, 1.5, 2]);
    assert_eq(dials(g, "guild", 3), [3, 3.5]);
    assert_eq(dials(g, "guild", 4), [4]);
});

test("an elite is worth 1 unsupported, and 2 supported", || {
    let g = battle(#{ forces: #{ emperor: #{ basin: #{ elite: 2 } }, guild: #{ basin: 4 } } });
    assert_eq([0, 1, 2].map(|spice| dials(g, "emperor", spice)), [[0, 1, 2], [2, 3], [4]]);
});

test("each spice supports exactly one of the dialed forces", || {
    let g = battle(#{});
    assert_refused(g, "guild", under("guild_rep", 4, 5), "combat.support");
    assert_refused(g, "guild", under("guild_rep", 1, 2), "combat.legal");
    assert_refused(g, "guild", under("guild_rep", 3, 1), "combat.legal");
});

test("support comes from spice in hand, not from a bounty to come", || {
    let g = battle(#{ spice: #{ emperor: 1 }, hands: #{ emperor: ["lasgun"] } });
    assert_refused(g, "emperor", plan(#{ dial: 2, spice: 2, leader: "caid", weapon: "lasgun" }), "combat.pay");
});

test("both sides pay the bank, win or lose", || {
    let g = won_with(7, 6);
    g.settle();
    assert_eq(g.spice, #{ emperor: 10 - 6, guild: 5 - 2 });
    assert_eq(g.forces("emperor", "tanks").total, 6);
});

test("half a point wins a battle", || {
    let g = battle(#{});
    g.act("emperor", under("caid", 1, 0));
    g.act("guild", under("esmar_tuek", 1.5, 0));
    g.settle();
    assert_eq(g.last_battle.total("guild"), 1.5 + 3);
    assert_eq(g.forces("guild", "basin").total, 4 - 3);
});

test("the winner loses any set of forces that fits its dial and spice", || {
    let g = won_with(3, 1);
    assert_refused(g, "emperor", lose(3), "combat.losses");
    assert_refused(g, "emperor", lose(#{ normal: 4, elite: 1 }), "combat.losses");
    assert(g.quote("emperor", lose(5)).ok, "1 + 4 halves");
    assert(g.quote("emperor", lose(#{ normal: 3, elite: 1 })).ok, "an unsupported elite, 1, and 2 halves");
    g.act("emperor", lose(#{ normal: 2, elite: 1 }));
    assert_eq(g.forces.emperor.basin, #{ normal: 5 - 2, elite: 0 });
});
