// However the Emperor revives, normals land on Kaitain and Sardaukar on Salusa Secundus, and each way is counted apart.

// Both worlds are one short of high, and the rest are in the Tanks.
fn bereaved(rival) {
    position(#{
        seats: ["emperor", rival],
        mode: "advanced",
        phase: "revival",
        forces: #{ emperor: #{ kaitain: 4, salusa_secundus: #{ elite: 1 } } },
        hands: #{ emperor: ["ghola", "karama"] },
    })
}

// Normals and Sardaukar on Kaitain, then on Salusa Secundus.
fn homes(g) {
    let kaitain = g.forces("emperor", "kaitain");
    let salusa = g.forces("emperor", "salusa_secundus");
    [[kaitain.normal, kaitain.elite], [salusa.normal, salusa.elite]]
}

fn revival(way, forces) {
    switch way {
        "ordinary" => revive(#{ forces: forces }),
        "Ghola" => play("ghola", #{ forces: forces }),
        "special Karama" => power("emperor.special_karama", #{ forces: forces }),
    }
}

const WAYS = ["ordinary", "Ghola", "special Karama"];

for way in WAYS {
    test(`${way} revival puts normals on Kaitain and a Sardaukar on Salusa Secundus`, || {
        let g = bereaved("harkonnen");
        g.act("emperor", revival(way, #{ normal: 2, elite: 1 }));
        assert_eq(homes(g), [[4 + 2, 0], [0, 1 + 1]]);
        assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["high", "high"]);
        // Low Kaitain makes two free, and low Salusa Secundus makes the Sardaukar the paid one.
        assert_eq(g.seat("emperor").spice, if way == "ordinary" { 10 - 2 } else { 10 });

        for other in WAYS.filter(|it| it != way) {
            assert_refused(g, "emperor", revival(other, #{ elite: 1 }), "revival.elite", "one a turn by all means");
        }
    });
}

test("the cards leave the ordinary allowance and its free revival whole", || {
    let g = bereaved("harkonnen");
    g.act("emperor", revival("Ghola", 5));
    assert_refused(g, "emperor", revival("ordinary", 4), "revival.limit");
    g.act("emperor", revival("special Karama", 3));
    g.act("emperor", revival("ordinary", 3));
    assert_eq(homes(g), [[4 + 5 + 3 + 3, 0], [0, 1]]);
    assert_eq(g.seat("emperor").spice, 10 - 2 * 2, "Kaitain is high by then, so one is free");
});

test("a spent ordinary allowance leaves each card its own, and no more", || {
    let g = bereaved("harkonnen");
    g.act("emperor", revival("ordinary", 3));
    assert_refused(g, "emperor", revival("special Karama", 4), "emperor.special_karama");
    assert_refused(g, "emperor", revival("Ghola", 6), "card.ghola");
    g.act("emperor", revival("special Karama", 3));
    g.act("emperor", revival("Ghola", 5));
    assert_eq(homes(g), [[4 + 3 + 3 + 5, 0], [0, 1]]);
});

test("each way earns the Tleilaxu its own income, whatever came before", || {
    let g = bereaved("tleilaxu");
    g.act("emperor", revival("special Karama", 3));
    assert_eq(g.seat("tleilaxu").spice, 5, "it is neither free revival nor a Ghola");
    g.act("emperor", revival("Ghola", #{ normal: 1, elite: 1 }));
    assert_eq(g.seat("tleilaxu").spice, 5 + 1, "one for the card, not one for each world");
    g.act("emperor", revival("ordinary", 3));
    assert_eq(g.seat("tleilaxu").spice, 5 + 1 + 1 + 2 * 2);
    assert_eq(g.seat("emperor").spice, 10 - 2 * 2);
});
