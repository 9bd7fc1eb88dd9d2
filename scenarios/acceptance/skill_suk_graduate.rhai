// The Suk Graduate saves 1 of a winner's dialed forces from in front of the shield, and up to 3 by fighting.

// Atreides dials all 5 of its forces, and wins.
fn win(keys, leader, enemy_cards) {
    let g = position(#{
        seats: ["atreides", "harkonnen"], phase: "battle", modules: [],
        forces: #{ atreides: #{ basin: 5 }, harkonnen: #{ basin: 1 } }, hands: #{ harkonnen: enemy_cards.values() },
    } + keys);
    g.act("atreides", fight(#{}));
    if leader == "dr_wellington_yueh" && "skills" in keys { g.act("atreides", power("skill.shield")); }
    g.act("atreides", plan(#{ dial: 5, leader: leader } + if g.mode == "advanced" { #{ spice: 5 } } else { #{} }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" } + enemy_cards));
    g
}

fn counts(g) {
    g.settle();
    ["tanks", "basin", "reserves"].map(|place| g.forces("atreides", place).total)
}

let suk = #{ modules: ["leader_skills"], skills: #{ dr_wellington_yueh: "suk_graduate" } };

test("in front, he sends 1 to reserves", || {
    assert_eq(counts(win(suk, "duncan_idaho", #{})), [5 - 1, 0, 15 + 1]);
});

test("fighting, he keeps 1 in place and sends 2 to reserves, and only the dead count for the Kwisatz Haderach", || {
    let g = win(suk + #{ mode: "advanced" }, "dr_wellington_yueh", #{});
    assert_eq(counts(g), [5 - 3, 1, 15 + 2]);
    assert_eq(g.battle_losses, 5 - 3);
});

test("the force that stayed lets a high Caladan add another", || {
    let g = win(suk + #{ modules: ["leader_skills", "homeworlds"] }, "dr_wellington_yueh", #{});
    g.act("atreides", power("caladan.high"));
    assert_eq(counts(g), [5 - 3, 1 + 1, 15 + 2 - 1]);
});

test("fighting but killed, he saves none", || {
    assert_eq(counts(win(suk, "dr_wellington_yueh", #{ weapon: "chaumas" })), [5, 0, 15]);
});

test("with the module off, all 5 die", || {
    assert_eq(counts(win(#{}, "dr_wellington_yueh", #{})), [5, 0, 15]);
});
