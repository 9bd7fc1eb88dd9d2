// The bonus of 1 from a skilled leader in front of the shield goes only to a leader disc, or to a Cheap Hero too.

fn total(option, leader) {
    let g = position(#{
        seats: ["emperor", "guild"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ skill_cheap_hero: option }, skills: #{ caid: "warmaster" },
        forces: #{ emperor: #{ basin: 3 }, guild: #{ basin: 3 } }, hands: #{ emperor: ["baliset", "cheap_hero"] },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", plan(#{ dial: 2, leader: leader, weapon: "baliset" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    g.last_battle.total("emperor")
}

test("discs_only: a Cheap Hero gains nothing", || {
    assert_eq([total("discs_only", "cheap_hero"), total("discs_only", "bashar")], [2 + 0, 2 + 2 + 1]);
});

test("any_leader: a Cheap Hero gains 1, as a disc does", || {
    assert_eq([total("any_leader", "cheap_hero"), total("any_leader", "bashar")], [2 + 0 + 1, 2 + 2 + 1]);
});
