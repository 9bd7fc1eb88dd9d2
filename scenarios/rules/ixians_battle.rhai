// Cyborgs and Suboids in battle: what they dial, and how Suboids die in a Cyborg's place.

// 2 Cyborgs and 6 Suboids have named their battle.
fn battle(keys) {
    let g = position(#{
        seats: ["ixians", "guild"], modules: [], phase: "battle", hands: #{ guild: ["karama"] },
        forces: #{ ixians: #{ carthag: #{ normal: 6, elite: 2 } }, guild: #{ carthag: 10 } },
    } + keys);
    g.act("ixians", fight(#{ against: "guild" }));
    g
}

fn army(forces) {
    #{ forces: #{ ixians: #{ carthag: forces }, guild: #{ carthag: 10 } } }
}

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "ctair_pilru" }) }

// The Ixians win behind this plan, against a total of 1.
fn win(g, dial, spice) {
    g.act("ixians", dialing(dial, spice));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn substitute(suboids) { power("ixians.substitution", #{ forces: suboids }) }

fn count(g, place) {
    let forces = g.forces("ixians", place);
    #{ normal: forces.normal, elite: forces.elite }
}

test("in the Basic game a Cyborg dials as 2 and a Suboid as a half", || {
    let g = battle(#{});
    assert(g.quote("ixians", dialing(2 * 2 + 6 * 0.5, 0)).ok);
    assert_refused(g, "ixians", dialing(7.5, 0), "battle.dial");
    win(g, 0.5, 0);
    g.settle();
    assert_eq(g.last_battle.total("ixians"), 0.5 + 5);
    assert_eq(count(g, "tanks"), #{ normal: 1, elite: 0 });
});

test("in Advanced a Cyborg dials as 2 with a spice, and as 1 without", || {
    let g = battle(army(#{ elite: 2 }) + #{ mode: "advanced" });
    assert(g.quote("ixians", dialing(2 + 2, 2)).ok);
    assert(g.quote("ixians", dialing(1 + 1, 0)).ok);
    assert_refused(g, "ixians", dialing(3, 0), "combat.legal");
    win(g, 2 + 1, 1);
    g.settle();
    assert_eq([g.spice.ixians, count(g, "tanks").elite], [10 - 1, 2]);
});

test("in Advanced a Suboid is still a half, which spice cannot raise and no Karama can change", || {
    let g = battle(army(4) + #{ mode: "advanced" });
    assert_refused(g, "guild", karama("ixians.suboid_strength"), "karama.immune");
    assert_refused(g, "ixians", dialing(1, 1), "combat.legal");
    assert_refused(g, "ixians", dialing(4, 4), "combat.legal");
    win(g, 4 * 0.5, 0);
    g.settle();
    assert_eq(count(g, "tanks").normal, 4);
});

test("after a Karama a Cyborg dials as 1 in the Basic game", || {
    let g = battle(#{});
    g.act("guild", karama("ixians.cyborg_strength"));
    assert_refused(g, "ixians", dialing(5.5, 0), "battle.dial");
    win(g, 2 * 1 + 6 * 0.5, 0);
    g.settle();
    assert_eq(count(g, "carthag"), #{ normal: 0, elite: 0 });
});

test("and in Advanced as 1 with a spice, and as a half without", || {
    let g = battle(army(#{ elite: 2 }) + #{ mode: "advanced" });
    g.act("guild", karama("ixians.cyborg_strength"));
    assert(g.quote("ixians", dialing(1 + 1, 2)).ok);
    assert(g.quote("ixians", dialing(1 + 0.5, 1)).ok);
    assert(!g.quote("ixians", dialing(2, 0)).ok);
    assert(!g.quote("ixians", dialing(4, 2)).ok);
});

test("that Karama must come before the reveal", || {
    let g = battle(#{});
    win(g, 6, 0);
    assert_refused(g, "guild", karama("ixians.cyborg_strength"), "karama.battle");
});

test("after a win, each surviving Suboid may die to bring back a Cyborg lost in that battle", || {
    let g = battle(#{});
    win(g, 2 * 2 + 4 * 0.5, 0);
    g.act("ixians", power("ixians.substitution"));
    assert_eq(count(g, "carthag"), #{ normal: 0, elite: 2 });
    assert_eq(count(g, "tanks"), #{ normal: 4 + 2, elite: 0 });
});

test("the Ixians may exchange fewer, or none", || {
    let g = battle(#{});
    win(g, 6, 0);
    let none = g.fork();
    g.act("ixians", substitute(1));
    assert_eq(count(g, "carthag"), #{ normal: 1, elite: 1 });
    none.settle();
    assert_eq(count(none, "carthag"), #{ normal: 2, elite: 0 });
});

test("a Cyborg that was already in the Tanks does not come back", || {
    let ixians = #{ carthag: #{ normal: 3, elite: 1 }, tanks: #{ elite: 3 } };
    let g = battle(#{ forces: #{ ixians: ixians, guild: #{ carthag: 1 } } });
    win(g, 2, 0);
    assert_refused(g, "ixians", substitute(2), "ixians.substitution");
    g.act("ixians", power("ixians.substitution"));
    assert_eq(count(g, "carthag"), #{ normal: 2, elite: 1 });
});

test("Suboids in another territory cannot be exchanged", || {
    let g = battle(#{ forces: #{ ixians: #{ carthag: #{ elite: 1 }, arrakeen: 5 }, guild: #{ carthag: 1 } } });
    win(g, 2, 0);
    assert(!g.quote("ixians", power("ixians.substitution")).ok);
});

test("Suboids in another sector of the battle's territory can", || {
    let ixians = #{ "old_gap:9": #{ elite: 1 }, "old_gap:11": 1 };
    let g = battle(#{ forces: #{ ixians: ixians, guild: #{ "old_gap:10": 1 } } });
    win(g, 2, 0);
    g.act("ixians", power("ixians.substitution"));
    assert_eq(count(g, "old_gap"), #{ normal: 0, elite: 1 });
});

test("a loser exchanges nothing", || {
    let g = battle(#{});
    g.act("ixians", dialing(4, 0));
    g.act("guild", plan(#{ dial: 10, leader: "guild_rep" }));
    assert(!g.quote("ixians", power("ixians.substitution")).ok);
    g.settle();
    assert_eq(count(g, "tanks"), #{ normal: 6, elite: 2 });
});

test("a Karama stops the exchange as it is tried", || {
    let g = battle(#{});
    win(g, 6, 0);
    g.declare("ixians", power("ixians.substitution"));
    g.act("guild", karama("ixians.substitution"));
    assert(!g.quote("ixians", substitute(1)).ok);
    g.settle();
    assert_eq(count(g, "carthag"), #{ normal: 2, elite: 0 });
});
