// The Advanced Emperor may spend its move, and nothing else, to shift forces between Kaitain and Salusa Secundus.

fn empire(extra) {
    position(#{
        seats: ["emperor", "bene_gesserit"],
        mode: "advanced",
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ heighliners: "bene_gesserit" },
    } + extra)
}

// Normals and Sardaukar on Kaitain, then on Salusa Secundus.
fn homes(g) {
    let kaitain = g.forces("emperor", "kaitain");
    let salusa = g.forces("emperor", "salusa_secundus");
    [[kaitain.normal, kaitain.elite], [salusa.normal, salusa.elite]]
}

let out = move(#{ from: "kaitain", to: "salusa_secundus", forces: 15 });
let back = move(#{ from: "salusa_secundus", to: "kaitain", forces: 15 });

test("normals can move to Salusa Secundus, where they are reserves but no population", || {
    let g = empire(#{});
    g.act("emperor", out);
    assert_eq(homes(g), [[0, 0], [15, 5]]);
    assert_eq(g.forces("emperor", "reserves").total, 20);
    assert_eq([g.world("kaitain").side, g.world("salusa_secundus").population], ["low", 5]);
});

test("a withdrawal from the emptied Kaitain is refused though reserves suffice", || {
    let g = empire(#{ forces: #{ emperor: #{ salusa_secundus: #{ normal: 15, elite: 5 } } } });
    assert_refused(g, "emperor", ship(#{ to: "arrakeen", from: #{ kaitain: 1 } }), "homeworld.emperor");
    assert_refused(g, "emperor", ship(#{ to: "arrakeen", forces: 1 }), "homeworld.emperor");
    g.act("emperor", ship(#{ to: "arrakeen", from: #{ salusa_secundus: 1 } }));
    assert_eq(homes(g), [[0, 0], [14, 5]]);
});

test("the reverse move, a turn later, restores the start", || {
    let g = empire(#{ storm: 3, next_storm: 1, decks: #{ spice: ["red_chasm", "old_gap"] } });
    let start = g.forces;
    g.act("emperor", out);
    g.skip_to("shipment", 3);
    g.act("emperor", back);
    assert_eq(g.forces, start);
    assert_eq(g.world("kaitain").side, "high");
});

for transfer in [out, back] {
    let way = if transfer == out { "to" } else { "from" };
    test(`a transfer ${way} Salusa Secundus costs the move and no spice, and triggers nothing`, || {
        let on_salusa = #{ normal: if transfer == out { 0 } else { 15 }, elite: 5 };
        let g = empire(#{ forces: #{ emperor: #{ salusa_secundus: on_salusa } } });
        g.act("emperor", transfer);
        assert_eq([g.seat("emperor").moved, g.seat("emperor").shipped], [true, false]);
        assert_refused(g, "emperor", if transfer == out { back } else { out }, "game.not_now");
        assert_refused(g, "bene_gesserit", power("bene_gesserit.spiritual_advisor"), "game.not_now");
        g.skip_to("battle");
        assert_eq(g.spice, #{ emperor: 10, bene_gesserit: 5 }, "no fare, and no Heighliners");
    });
}

test("any mix can go, after a shipment and among invaders, and Sardaukar count on Kaitain", || {
    let g = empire(#{ forces: #{
        emperor: #{ kaitain: 3, salusa_secundus: #{ normal: 1, elite: 5 } },
        bene_gesserit: #{ kaitain: 2, salusa_secundus: 2 },
    } });
    g.act("emperor", ship(#{ to: "arrakeen", forces: 3 }));
    g.act("emperor", move(#{ from: "salusa_secundus", to: "kaitain", forces: #{ normal: 1, elite: 4 } }));
    assert_eq(homes(g), [[1, 4], [0, 1]]);
    assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["high", "low"]);
});

test("Hajr's move cannot be a transfer", || {
    let g = empire(#{ forces: #{ emperor: #{ arrakeen: 2 } }, hands: #{ emperor: ["hajr"] } });
    g.act("emperor", move(#{ from: "arrakeen", to: "carthag", forces: 1 }));
    let again = play("hajr", #{ from: "kaitain", to: "salusa_secundus", forces: 1 });
    assert_refused(g, "emperor", again, "homeworld.emperor_transfer");
});
