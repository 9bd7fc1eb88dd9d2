// Emperor forces sent back to reserves go to the world of their type, where the Emperor likes, or all to Kaitain.

// Both of the Emperor's worlds are empty. It has 2 normals and 2 Sardaukar in Carthag.
fn table(option, third, phase, more) {
    position(#{
        seats: ["emperor", "guild", third],
        mode: "advanced",
        phase: phase,
        rulings: #{ emperor_returns: option },
        forces: #{ emperor: #{ reserves: 0, carthag: #{ normal: 2, elite: 2 } }, guild: #{ carthag: 1 } },
    } + more)
}

fn win(g, cards) {
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" } + cards));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
}

fn face_danced(option) {
    let g = table(option, "tleilaxu", "battle", #{ traitors: #{ tleilaxu: ["caid"] } });
    win(g, #{});
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    g
}

// The normals and Sardaukar on Kaitain, and those on Salusa Secundus.
fn at_home(g) {
    g.settle();
    ["kaitain", "salusa_secundus"].map(|world| [g.forces("emperor", world).normal, g.forces("emperor", world).elite])
}

test("by_type: a Face Dancer sends the normals to Kaitain and the Sardaukar to Salusa Secundus", || {
    assert_eq(at_home(face_danced("by_type")), [[2, 0], [0, 2]]);
});

test("emperor_picks: the Emperor names those that go to Salusa Secundus, and the rest go to Kaitain", || {
    let g = face_danced("emperor_picks");
    g.act("emperor", choose(#{ normal: 2, elite: 1 }));
    assert_eq(at_home(g), [[0, 1], [2, 1]]);
});

test("kaitain: they all go to Kaitain", || {
    assert_eq(at_home(face_danced("kaitain")), [[2, 2], [0, 0]]);
});

fn withdrawn(option) {
    let g = table(option, "harkonnen", "battle", #{ hands: #{ emperor: ["harass_and_withdraw"] } });
    win(g, #{ weapon: "harass_and_withdraw" });
    g
}

test("Harass and Withdraw follows the same ruling", || {
    assert_eq(at_home(withdrawn("by_type")), [[2, 0], [0, 2]]);
    assert_eq(at_home(withdrawn("kaitain")), [[2, 2], [0, 0]]);
    let g = withdrawn("emperor_picks");
    g.act("emperor", choose(#{ normal: 1 }));
    assert_eq(at_home(g), [[1, 2], [1, 0]]);
});

fn sent_to_gamont(option) {
    let g = table(option, "choam", "mentat", #{ hands: #{ choam: ["trip_to_gamont"] } });
    g.act("choam", play("trip_to_gamont", #{ faction: "emperor", from: "carthag", forces: #{ elite: 1 } }));
    g
}

test("so does Trip to Gamont", || {
    assert_eq(at_home(sent_to_gamont("by_type")), [[0, 0], [0, 1]]);
    assert_eq(at_home(sent_to_gamont("kaitain")), [[0, 1], [0, 0]]);
    let g = sent_to_gamont("emperor_picks");
    g.act("emperor", choose(0));
    assert_eq(at_home(g), [[0, 1], [0, 0]]);
});

test("kaitain: a revival still goes by type", || {
    let g = table("kaitain", "harkonnen", "revival", #{});
    g.act("emperor", revive(#{ forces: #{ normal: 1, elite: 1 } }));
    assert_eq(at_home(g), [[1, 0], [0, 1]]);
});

test("a shipment home lands on the world that it names", || {
    let g = table("by_type", "harkonnen", "shipment", #{});
    g.act("guild", power("junction.high", #{ faction: "emperor", price: "full" }));
    g.act("emperor", ship(#{ from: "carthag", to: "salusa_secundus", forces: #{ normal: 2, elite: 1 } }));
    assert_eq(at_home(g), [[0, 0], [2, 1]]);
});
