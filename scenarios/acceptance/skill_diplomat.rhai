// The Diplomat turns a Worthless card into the opponent's defense, and leads a retreat from a battle that he loses.

fn battle(keys) {
    let g = position(#{
        seats: ["fremen", "guild", "bene_gesserit"], phase: "battle", modules: [],
        forces: #{ fremen: #{ red_chasm: 8 }, guild: #{ red_chasm: 8 } },
        hands: #{ fremen: ["baliset"], guild: ["chaumas", "snooper"] },
    } + keys);
    g.act("fremen", fight(#{}));
    g
}

fn face_poison(g) {
    g.act("fremen", plan(#{ dial: 0, leader: "stilgar", defense: "baliset" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas", defense: "snooper" }));
}

fn lose_with_otheym(g) {
    g.act("fremen", plan(#{ dial: 1, leader: "otheym" }));
    g.act("guild", plan(#{ dial: 6, leader: "staban_tuek" }));
}

fn retreat(to, forces) {
    power("skill.diplomat_battle", #{ to: to, forces: forces })
}

let diplomat = #{ modules: ["leader_skills"], skills: #{ otheym: "diplomat" } };

test("Baliset copies the Snooper and saves the leader, and is discarded although its side wins", || {
    let g = battle(diplomat);
    face_poison(g);
    g.act("fremen", power("skill.diplomat"));
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders, g.hands.fremen], ["fremen", [], []]);
});

test("a Diplomat of strength 5 retreats 5 forces and no more", || {
    let g = battle(diplomat);
    g.act("fremen", power("skill.shield"));
    lose_with_otheym(g);
    assert_refused(g, "fremen", retreat("south_mesa:6", 6), "skill.diplomat_battle");
    g.act("fremen", retreat("south_mesa:6", 5));
    g.settle();
    assert_eq([g.forces("fremen", "south_mesa:6").total, g.forces("fremen", "tanks").total], [5, 8 - 5]);
});

test("one advisor closes a territory to the retreat", || {
    let g = battle(diplomat + #{
        mode: "advanced",
        forces: #{
            fremen: #{ red_chasm: 8 }, guild: #{ red_chasm: 8 }, bene_gesserit: #{ "pasty_mesa:5": #{ advisors: 1 } },
        },
    });
    g.act("fremen", power("skill.shield"));
    g.act("fremen", plan(#{ dial: 1, leader: "otheym" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    assert_refused(g, "fremen", retreat("pasty_mesa:7", 5), "skill.diplomat_battle");
    assert(g.quote("fremen", retreat("south_mesa:6", 5)).ok);
});

test("with the module off, there is no copy and no retreat", || {
    let g = battle(#{});
    face_poison(g);
    assert_refused(g, "fremen", power("skill.diplomat"), "skill.module");
    let g = battle(#{});
    lose_with_otheym(g);
    assert_refused(g, "fremen", retreat("south_mesa:6", 5), "skill.module");
});
