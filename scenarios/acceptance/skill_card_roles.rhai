// A card earns a bonus only in the role in which it is played, and the bonus counts only in the leader's own total.

// Stilgar dials 0 against Zoal.
fn duel(cards, enemy_cards, skilled) {
    let g = position(#{
        seats: ["fremen", "tleilaxu"], phase: "battle",
        forces: #{ fremen: #{ basin: 5 }, tleilaxu: #{ basin: 5 } },
        hands: #{ fremen: cards.values(), tleilaxu: enemy_cards.values() },
    } + if skilled { #{ modules: ["leader_skills"], skills: #{ stilgar: "master_of_assassins" } } } else { #{} });
    g.act("fremen", fight(#{}));
    if skilled { g.act("fremen", power("skill.shield")); }
    g.act("fremen", plan(#{ dial: 0, leader: "stilgar" } + cards));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "zoal" } + enemy_cards));
    g.settle();
    g.last_battle
}

test("Chemistry counts as the weapon but not as the defense, and Poison Blade counts", || {
    assert_eq(duel(#{ weapon: "chemistry", defense: "shield" }, #{}, true).total("fremen"), 7 + 3);
    assert_eq(duel(#{ defense: "chemistry" }, #{}, true).total("fremen"), 7);
    assert_eq(duel(#{ weapon: "poison_blade" }, #{}, true).total("fremen"), 7 + 3);
});

test("the weapon need not kill, and Zoal copies only the printed strength", || {
    let result = duel(#{ weapon: "poison_blade" }, #{ defense: "shield_snooper" }, true);
    assert_eq([result.total("fremen"), result.total("tleilaxu")], [7 + 3, 7]);
});

test("under Artillery Strike the bonus is lost with the leader's strength", || {
    let result = duel(#{ weapon: "chaumas", defense: "shield" }, #{ weapon: "artillery_strike" }, true);
    assert_eq([result.total("fremen"), result.killed], [0, ["zoal"]]);
});

test("with the module off, a poison weapon adds nothing", || {
    assert_eq(duel(#{ weapon: "poison_blade" }, #{}, false).total("fremen"), 7);
});
