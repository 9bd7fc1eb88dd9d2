// With exactly 2 Sardaukar, Salusa Secundus is high, is low, or keeps the side that it had.

// Its side at 3 Sardaukar, then at 2, at 1 and at 2 again.
fn sides(option) {
    let g = position(#{
        seats: ["emperor", "harkonnen"],
        mode: "advanced",
        rulings: #{ salusa_at_two: option },
        forces: #{ emperor: #{ salusa_secundus: #{ elite: 3 } } },
        hands: #{ emperor: ["ghola"] },
    });
    let one = #{ forces: #{ elite: 1 } };
    let sides = [g.world("salusa_secundus").side];
    for action in [
        ship(one + #{ to: "arrakeen" }),
        move(one + #{ from: "salusa_secundus", to: "kaitain" }),
        play("ghola", one),
    ] {
        g.act("emperor", action);
        sides.push(g.world("salusa_secundus").side);
    }
    sides
}

test("high: 2 Sardaukar are high, from above or from below", || {
    assert_eq(sides("high"), ["high", "high", "low", "high"]);
});

test("low: 2 Sardaukar are low, from above or from below", || {
    assert_eq(sides("low"), ["high", "low", "low", "low"]);
});

test("unchanged: 2 Sardaukar leave the card as it lies", || {
    assert_eq(sides("unchanged"), ["high", "high", "low", "low"]);
});

test("under every option a third Sardaukar turns the card high", || {
    for option in ["high", "low", "unchanged"] {
        let g = position(#{
            seats: ["emperor", "harkonnen"],
            mode: "advanced",
            rulings: #{ salusa_at_two: option },
            forces: #{ emperor: #{ salusa_secundus: #{ elite: 1 }, kaitain: #{ normal: 15, elite: 2 } } },
        });
        g.act("emperor", move(#{ from: "kaitain", to: "salusa_secundus", forces: #{ elite: 2 } }));
        assert_eq(g.world("salusa_secundus").side, "high");
    }
});
