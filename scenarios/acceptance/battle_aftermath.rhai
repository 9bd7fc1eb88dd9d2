// After a battle on a world the audit, the Tech Token, the capture and a Face Dancer each settle once, in that order.
//
// Harass and Withdraw works on another faction's world, but not on one's own.

// Harkonnen beats CHOAM's Auditor on Tleilax. The natives stand by, so the winner is not left alone there.
let g = position(#{
    seats: ["harkonnen", "choam", "tleilaxu"], phase: "battle",
    mode: "advanced", modules: ["homeworlds", "tech_tokens"],
    forces: #{ harkonnen: #{ tleilax: 4 }, choam: #{ tleilax: 2 }, tleilaxu: #{ carthag: 5 } },
    hands: #{ harkonnen: ["baliset", "lasgun"] },
    traitors: #{ tleilaxu: ["feyd_rautha", "lady_jalma", "frankos_aru"] },
    tech_tokens: #{ heighliners: "choam", spice_production: "choam", axlotl_tanks: "tleilaxu" },
});
g.act("harkonnen", fight(#{ place: "tleilax", against: "choam" }));
g.act("harkonnen", plan(#{ dial: 1, spice: 1, leader: "feyd_rautha" }));
g.act("choam", plan(#{ dial: 0, leader: "auditor" }));

test("the audit comes first, and once", || {
    g.act("choam", power("choam.audit"));
    g.act("harkonnen", choose(true));
    assert_eq([g.seat("harkonnen").spice, g.seat("choam").spice], [10 - 1 - 2, 2 + 2], "it is bought off for 2");
    assert_refused(g, "choam", power("choam.audit"), "game.not_now");
});

test("the winner takes one Tech Token", || {
    g.act("harkonnen", choose("heighliners"));
    assert_eq(g.tech_tokens, #{ heighliners: "harkonnen", spice_production: "choam", axlotl_tanks: "tleilaxu" });
    assert(!g.quote("harkonnen", choose("spice_production")).ok);
});

test("it then captures one leader", || {
    assert_refused(g, "harkonnen", power("harkonnen.capture"), "game.not_now");
    g.act("harkonnen", choose("heighliners"));
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("keep"));
    assert_eq([g.seat("harkonnen").leaders.len(), g.seat("choam").leaders.len()], [5 + 1, 6 - 1]);
    assert_refused(g, "harkonnen", power("harkonnen.capture"), "game.not_now");
});

test("the Face Dancer comes last and once, and the winner keeps its rewards", || {
    g.act("harkonnen", choose("heighliners"));
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("kill"));
    g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: #{ carthag: 3 } }));
    assert("feyd_rautha" in g.dead_leaders);
    assert_eq(g.forces("harkonnen", "giedi_prime").total, 20 - 1);
    assert_eq(g.forces("tleilaxu", "tleilax").total, 15 + 3);
    assert_eq([g.tech_tokens.heighliners, g.seat("harkonnen").spice], ["harkonnen", 10 - 1 + 2]);
    assert_eq(g.phase, "collection");
});

test("high Caladan adds its force before the Face Dancer, which sends that one home too", || {
    let g = position(#{
        seats: ["atreides", "guild", "tleilaxu"], phase: "battle",
        forces: #{ atreides: #{ tleilax: 3 }, guild: #{ tleilax: 1 }, tleilaxu: #{ carthag: 5 } },
        traitors: #{ tleilaxu: ["thufir_hawat", "master_bewt", "esmar_tuek"] },
    });
    g.act("atreides", fight(#{ place: "tleilax", against: "guild" }));
    g.act("atreides", plan(#{ dial: 1, leader: "thufir_hawat" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("atreides", power("caladan.high"));
    g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: #{ carthag: 3 - 1 + 1 } }));
    assert_eq(g.world("caladan").population, 20 - 1);
});

// The Emperor, holding Harass and Withdraw, is attacked by the Guild on `world`.
fn harasser(world, army) {
    let forces = #{ guild: #{}, emperor: #{} };
    forces.guild[world] = 6;
    forces.emperor[world] = army;
    let g = position(#{
        seats: ["guild", "emperor"], mode: "advanced", phase: "battle",
        forces: forces, hands: #{ emperor: ["harass_and_withdraw"] },
    });
    g.act("guild", fight(#{ place: world }));
    g
}

test("Harass and Withdraw is refused on either of one's own worlds, in either slot", || {
    for world in ["kaitain", "salusa_secundus"] {
        let g = harasser(world, 5);
        for card in [#{ weapon: "harass_and_withdraw" }, #{ defense: "harass_and_withdraw" }] {
            assert_refused(g, "emperor", plan(#{ dial: 0, leader: "caid" } + card), "homeworld.withdraw");
        }
    }
});

test("on another's world it sends the undialled forces home, and a loser loses only its dial", || {
    let g = harasser("junction", #{ normal: 4, elite: 1 });
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("emperor", plan(#{ dial: 1, spice: 1, leader: "caid", defense: "harass_and_withdraw" }));
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
    assert_eq(g.forces("emperor", "tanks").total, 1);
    assert_eq([g.world("kaitain").population, g.world("salusa_secundus").population], [15 - 1, 5]);
    assert_eq(g.seat("emperor").hand, []);
});

test("a winner that has withdrawn every force was never alone, and gains no claim", || {
    let g = harasser("junction", 4);
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", plan(#{ dial: 0, leader: "hasimir_fenring", defense: "harass_and_withdraw" }));
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
    assert_eq(g.world("junction").claims, []);
});
