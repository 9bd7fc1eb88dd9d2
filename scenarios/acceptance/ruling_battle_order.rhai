// Battles on worlds come in storm order, after those on Arrakis, or at the invader's call.

// Atreides is first in storm order. Harkonnen faces it on Caladan, and faces the Guild in Carthag.
fn battles(option, more) {
    position(#{
        seats: ["atreides", "harkonnen", "guild"],
        phase: "battle",
        rulings: #{ battle_order: option },
        forces: #{ harkonnen: #{ caladan: 2, carthag: 2 }, guild: #{ carthag: 2 } },
    } + more)
}

// Dr. Yueh's 1 and Caladan's 2 tie with Piter's 3, so the aggressor wins.
fn winner_on_caladan(g, aggressor, defender) {
    g.act(aggressor, fight(#{ place: "caladan", against: defender }));
    g.act("atreides", plan(#{ dial: 0, leader: "dr_wellington_yueh" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "piter_de_vries" }));
    g.settle();
    g.last_battle.winner
}

const CARTHAG = fight(#{ place: "carthag", against: "guild" });

test("storm_order: the native is earlier, so it fights first and wins the tie", || {
    let g = battles("storm_order", #{});
    assert_refused(g, "harkonnen", CARTHAG, "game.not_now");
    assert_eq(winner_on_caladan(g, "atreides", "harkonnen"), "atreides");
});

test("worlds_last: Carthag comes first, and then storm order starts again for Caladan", || {
    let g = battles("worlds_last", #{});
    assert_refused(g, "atreides", fight(#{ place: "caladan", against: "harkonnen" }), "game.not_now");
    assert(!g.quote("harkonnen", fight(#{ place: "caladan", against: "atreides" })).ok);
    g.act("harkonnen", CARTHAG);
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(winner_on_caladan(g, "atreides", "harkonnen"), "atreides");
});

test("invader_attacks: the invader picks the battle in its own turn, and wins the tie", || {
    let g = battles("invader_attacks", #{});
    assert_refused(g, "atreides", fight(#{ place: "caladan", against: "harkonnen" }), "game.not_now");
    assert(g.quote("harkonnen", CARTHAG).ok);
    assert_eq(winner_on_caladan(g, "harkonnen", "atreides"), "harkonnen");
});

test("storm_order: an invader that is earlier picks among all its battles, and wins the tie", || {
    let g = battles("storm_order", #{ seats: ["harkonnen", "atreides", "guild"] });
    assert(g.quote("harkonnen", CARTHAG).ok);
    assert_eq(winner_on_caladan(g, "harkonnen", "atreides"), "harkonnen");
});

test("invader_attacks: between two foreigners storm order decides", || {
    let g = battles("invader_attacks", #{ forces: #{ harkonnen: #{ caladan: 2 }, guild: #{ caladan: 2 } } });
    assert_refused(g, "guild", fight(#{ place: "caladan", against: "harkonnen" }), "game.not_now");
    assert(g.quote("harkonnen", fight(#{ place: "caladan", against: "guild" })).ok);
    assert(g.quote("harkonnen", fight(#{ place: "caladan", against: "atreides" })).ok);
});
