// A fighting Spice Banker buys up to 3 strength, and pays for it whether or not he lives.

fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild", "choam"], phase: "battle", modules: [],
        forces: #{ emperor: #{ basin: 5 }, guild: #{ basin: 5 } }, hands: #{ guild: ["chaumas"] },
    } + keys);
    g.act("emperor", fight(#{}));
    g
}

fn reveal(keys, own, other) {
    let g = battle(#{ modules: ["leader_skills"], skills: #{ caid: "spice_banker" } } + keys);
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 1, leader: "caid", skill_spice: 3 } + own));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" } + other));
    g
}

test("3 spice add 3 if he lives and nothing if he dies, and are paid either way", || {
    for row in [[#{}, 1 + 3 + 3], [#{ weapon: "chaumas" }, 1]] {
        let g = reveal(#{}, #{}, row[0]);
        g.settle();
        assert_eq([g.last_battle.total("emperor"), g.spice.emperor], [row[1], 10 - 3]);
    }
});

test("they are paid besides support, and CHOAM takes no half of them", || {
    let g = reveal(#{ mode: "advanced" }, #{ spice: 1 }, #{});
    g.settle();
    assert_eq([g.spice.emperor, g.spice.choam], [10 - 3 - 1, 2 + 1 / 2]);
});

test("a lone traitor caller pays nothing", || {
    let g = reveal(#{ traitors: #{ emperor: ["staban_tuek"] } }, #{}, #{});
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(g.spice.emperor, 10 + 5);
});

test("with the module off, a plan cannot commit such spice", || {
    assert(!battle(#{}).quote("emperor", plan(#{ dial: 1, leader: "caid", skill_spice: 3 })).ok);
});
