// A skilled leader goes behind the shield once and for all after Prescience, or goes back and forth until the plan.

fn battle(option) {
    let g = position(#{
        seats: ["emperor", "atreides"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ skill_shield_timing: option }, skills: #{ caid: "warmaster", thufir_hawat: "killer_medic" },
        forces: #{ emperor: #{ basin: 3 }, atreides: #{ basin: 3 } }, hands: #{ emperor: ["baliset"] },
    });
    g.act("emperor", fight(#{}));
    g
}

let shield = power("skill.shield");
let prescience = power("atreides.prescience", #{ ask: "dial" });
let with_bashar = plan(#{ dial: 0, leader: "bashar", weapon: "baliset" });
let with_duncan = plan(#{ dial: 0, leader: "duncan_idaho" });

test("after_prescience: the aggressor chooses first, after Prescience, and the choice is final", || {
    let g = battle("after_prescience");
    g.act("emperor", shield);
    assert(!g.quote("atreides", prescience).ok);
    assert(!g.quote("emperor", shield).ok);
    assert(g.quote("atreides", shield).ok);

    let g = battle("after_prescience");
    g.act("atreides", shield);
    assert(!g.quote("emperor", shield).ok);
});

test("until_plan: either side may choose first, before Prescience too, and may change its mind", || {
    let g = battle("until_plan");
    g.act("emperor", shield);
    assert(g.quote("atreides", prescience).ok);
    g.act("atreides", shield);
    g.act("emperor", shield);
    assert_eq(g.skills_behind, ["thufir_hawat"]);
    g.act("emperor", with_bashar);
    g.act("atreides", with_duncan);
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 2 + 1);
});

test("until_plan: nobody is asked, and only a side's own plan ends its choice", || {
    let g = battle("until_plan");
    g.step();
    assert(g.prompts.all(|prompt| prompt.rule != "skill.shield"));
    g.act("emperor", with_bashar);
    assert(!g.quote("emperor", shield).ok);
    g.act("atreides", shield);
    assert(g.quote("atreides", plan(#{ dial: 0, leader: "thufir_hawat" })).ok);
});

test("until_plan: a leader that Prescience has named cannot come back in front", || {
    let g = battle("until_plan");
    g.act("atreides", power("atreides.prescience", #{ ask: "leader" }));
    g.act("emperor", choose("caid"));
    g.act("emperor", shield);
    assert_refused(g, "emperor", shield, "skill.shield_forced");
});

test("until_plan: an only leader can be named to Prescience, and goes behind openly as his plan is made", || {
    let g = position(#{
        seats: ["emperor", "atreides"], modules: ["leader_skills"], phase: "battle",
        rulings: #{ skill_shield_timing: "until_plan" }, skills: #{ caid: "warmaster" },
        forces: #{ emperor: #{ basin: 3 }, atreides: #{ basin: 3 } },
        dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg", "bashar"],
    });
    g.act("emperor", fight(#{}));
    g.act("atreides", power("atreides.prescience", #{ ask: "leader" }));
    g.act("emperor", choose("caid"));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    assert_eq(g.view("atreides").skills_behind, ["caid"]);
});
