// An invader wins on Ecaz but dials every force. Who is the occupier and who has the Duke after each step, under
// each ruling?

fn standing(g) {
    `${g.world("ecaz").occupier ?? "-"} / ${g.duke ?? "-"}`
}

// Feyd Rautha and 5 forces make 11. Ilesa Ecaz, 2 forces and the battle number of 2 make 7.
fn invade() {
    let g = position(#{
        seats: ["harkonnen", "ecaz"],
        forces: #{ ecaz: #{ ecaz: 2, arrakeen: 10 } },
    });
    let after = #{};

    g.act("harkonnen", ship(#{ to: "ecaz", forces: 5 }));
    after["1 landing"] = standing(g);

    g.skip_to("battle");
    g.act("harkonnen", fight(#{ place: "ecaz", against: "ecaz" }));
    g.act("harkonnen", plan(#{ dial: 5, leader: "feyd_rautha" }));
    g.act("ecaz", plan(#{ dial: 2, leader: "ilesa_ecaz" }));
    g.settle();
    after["2 battle"] = standing(g);

    g.skip_to("mentat");
    after["3 collection"] = standing(g);

    g.skip_to("storm");
    after["4 next turn"] = standing(g);
    after
}

test("the loser's forces go first, so the invader is alone for a moment, and its claim lasts the turn", || {
    let after = invade();
    assert_eq(after["1 landing"], "- / -");
    assert_eq(after["2 battle"], "harkonnen / harkonnen");
    assert_eq(after["3 collection"], "harkonnen / harkonnen");
    assert_eq(after["4 next turn"], "- / -");
});

test("only two rulings change the answer", || {
    let each = under_rulings(|| invade());
    print("The occupier / who has the Duke, under each option that makes a difference:");
    print(each);
    assert_eq(each.rows.map(|row| row.rulings), [
        "as written",
        "occupation_expiry = last_force_leaves",
        "occupation_expiry = while_alone",
        "duke_tenure = until_used",
    ]);
});

test("the Duke outlasts the turn only if the claim outlasts the battle and he is kept until used", || {
    let both = under_rulings(["occupation_expiry", "duke_tenure"], || invade());
    print("The same, under every combination of the two:");
    print(both);
    let keeping = both.rows.filter(|row| row["4 next turn"] != "- / -");
    assert_eq(keeping.map(|row| row.rulings), [
        "occupation_expiry = rest_of_turn, duke_tenure = until_used",
        "occupation_expiry = until_retaken, duke_tenure = until_used",
    ]);
    assert_eq(keeping[0]["4 next turn"], "- / harkonnen");
});
