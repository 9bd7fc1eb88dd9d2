// A side says which forces its dial stands for after the reveal, or in its plan.

// A dial of 2 with no spice is 4 ordinary forces, 2 of them and 1 Sardaukar, or 2 Sardaukar.
fn battle(option) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", phase: "battle", modules: [],
        rulings: #{ undialed_tokens: option },
        forces: #{ emperor: #{ carthag: #{ normal: 4, elite: 2 } }, guild: #{ carthag: 3 } },
        hands: #{ guild: ["stone_burner"] },
    });
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    g
}

fn burn(g, emperors) {
    g.act("emperor", plan(#{ dial: 2, leader: "bashar" } + emperors));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "stone_burner" }));
    g.act("guild", choose("kill"));
}

fn outcome(g) {
    g.settle();
    [g.last_battle.winner, g.forces("emperor", "carthag").total]
}

test("after_reveal: the Emperor sees the Stone Burner, then names its Sardaukar, and wins by 4 undialed to 3", || {
    let g = battle("after_reveal");
    burn(g, #{});
    g.act("emperor", lose(#{ elite: 2 }));
    assert_eq(outcome(g), ["emperor", 6 - 2]);
});

test("in_plan: a plan that named the 4 ordinary forces leaves 2 undialed, and loses", || {
    let g = battle("in_plan");
    burn(g, #{ forces: 4 });
    assert(!g.quote("emperor", lose(#{ elite: 2 })).ok);
    assert_eq(outcome(g), ["guild", 0]);
});

test("in_plan: a winner loses the forces that its plan named", || {
    let g = battle("in_plan");
    g.act("emperor", plan(#{ dial: 2, leader: "bashar", forces: #{ normal: 2, elite: 1 } }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    let left = g.forces("emperor", "carthag");
    assert_eq([left.normal, left.elite], [4 - 2, 2 - 1]);
});

test("in_plan: the named forces must make the dial", || {
    assert(!battle("in_plan").quote("emperor", plan(#{ dial: 2, leader: "bashar", forces: 3 })).ok);
});
