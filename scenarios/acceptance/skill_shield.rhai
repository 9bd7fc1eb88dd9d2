// A skilled leader helps another from in front of the shield, gains more by fighting, and does nothing while hiding.

fn battle(keys) {
    let g = position(#{
        seats: ["atreides", "harkonnen"], phase: "battle",
        forces: #{ atreides: #{ basin: 5 }, harkonnen: #{ basin: 5 } },
        hands: #{ atreides: ["crysknife", "cheap_hero"], harkonnen: ["shield", "chaumas", "karama"] },
    } + keys);
    g.act("atreides", fight(#{}));
    g
}

fn total(g, leader, enemy_cards) {
    g.act("atreides", plan(#{ dial: 2, leader: leader, weapon: "crysknife" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha", defense: "shield" } + enemy_cards));
    g.settle();
    g.last_battle.total("atreides")
}

let g = battle(#{ modules: ["leader_skills"], skills: #{ gurney_halleck: "swordmaster_of_ginaz" } });

test("in front, Gurney gives Duncan 1 and cannot be played", || {
    assert_refused(g, "atreides", plan(#{ dial: 2, leader: "gurney_halleck" }), "skill.shield");
    assert_eq(total(g, "duncan_idaho", #{}), 2 + 2 + 1);
});

test("behind and fighting, he gains 3, and is in front again afterwards", || {
    g.act("atreides", power("skill.shield"));
    assert_eq(g.view("harkonnen").skills_behind, ["gurney_halleck"]);
    assert_eq(total(g, "gurney_halleck", #{}), 2 + 4 + 3);
    assert_eq(g.skills_behind, []);
});

test("behind and not fighting, he gives nothing", || {
    g.act("atreides", power("skill.shield"));
    assert_eq(total(g, "duncan_idaho", #{}), 2 + 2);
    assert_eq(g.skills_behind, []);
});

test("killed, he adds nothing, is worth his printed strength, and gives up the card", || {
    g.act("atreides", power("skill.shield"));
    assert_eq(total(g, "gurney_halleck", #{ weapon: "chaumas" }), 2);
    assert_eq(g.spice.harkonnen, 10 + 4);
    assert_eq([g.skills, g.skills_behind, g.decks.skills.len()], [#{}, [], 14]);
});

test("a Cheap Hero gains nothing", || {
    assert_eq(total(g, "cheap_hero", #{}), 2);
});

test("a Karama has nothing to cancel", || {
    for rule in ["skill.shield", "skill.swordmaster_of_ginaz", "skill.swordmaster_of_ginaz_battle"] {
        assert_refused(g, "harkonnen", play("karama", #{ cancel: rule }), "skill.karama");
    }
});

test("with the module off, Gurney is an ordinary leader", || {
    let g = battle(#{ modules: [] });
    assert_refused(g, "atreides", power("skill.shield"), "skill.module");
    assert_eq(total(g, "gurney_halleck", #{}), 2 + 4);
});
