// In a battle on a world, Karama cancels the Sardaukar advantage but neither the battle number nor a face.

// The Guild, holding a Karama, attacks the 5 Sardaukar on high Salusa Secundus.
let g = position(#{
    seats: ["guild", "emperor"], mode: "advanced", phase: "battle",
    forces: #{ guild: #{ salusa_secundus: 4 } }, hands: #{ guild: ["karama"] },
});
g.declare("guild", fight(#{ place: "salusa_secundus", against: "emperor" }));

fn emperor_dials(g, dial) {
    g.act("guild", plan(#{ dial: 2, leader: "esmar_tuek" }));
    g.act("emperor", plan(#{ dial: dial, leader: "bashar" }));
    g.settle();
}

test("with no Karama, a dial of 2 is one Sardaukar, and needs no spice", || {
    emperor_dials(g, 2);
    assert_eq(g.last_battle.total("emperor"), 2 + 2 + 3);
    assert_eq(g.forces("emperor", "salusa_secundus").elite, 5 - 1);
});

test("under Karama each Sardaukar is worth 1, while the high face and the battle number stand", || {
    g.act("guild", play("karama", #{ cancel: "emperor.sardaukar" }));
    assert_refused(g, "emperor", plan(#{ dial: 6, leader: "bashar" }), "battle.dial");

    // Without the high face, a dial of 2 with no spice would take four of them.
    emperor_dials(g, 2);
    assert_eq(g.last_battle.total("emperor"), 2 + 2 + 3);
    assert_eq(g.forces("emperor", "salusa_secundus").elite, 5 - 2);
    assert_eq(g.seat("emperor").spice, 10);
});

test("Karama cannot name the battle number or a face, and a refused card stays in hand", || {
    for rule in ["homeworld.battle_bonus", "salusa_secundus.high", "kaitain.high"] {
        assert_refused(g, "guild", play("karama", #{ cancel: rule }), "homeworld.karama");
    }
    assert_eq(g.seat("guild").hand, ["karama"]);
});

test("the battle's window offers the Sardaukar advantage and nothing of the world", || {
    let karama = g.options("guild").filter(|option| option.action == play("karama"))[0];
    assert_eq(karama.keys.filter(|key| key.key == "cancel")[0].values, ["emperor.sardaukar"]);
});
