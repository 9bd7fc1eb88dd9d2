// A house rule: the defender wins a tied battle.

fn variant() {
    #{
        rules: [#{
            id: "house.defender_wins_ties",
            title: "The defender wins ties",
            text: "When the totals of a battle are equal, the defender wins.",
            on: #{ tie: |it| it.winner = it.defender },
        }],
    }
}

test("5 against 5 goes to the defender", || {
    let g = position(#{
        seats: ["emperor", "guild"],
        phase: "battle",
        forces: #{ emperor: #{ arrakeen: 3 }, guild: #{ arrakeen: 3 } },
        variant: "defender_wins_ties",
    });
    g.act("emperor", fight(#{ place: "arrakeen", against: "guild" }));
    g.act("emperor", plan(#{ dial: 2, leader: "caid" }));
    g.act("guild", plan(#{ dial: 2, leader: "master_bewt" }));
    g.settle();
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("guild")], [2 + 3, 2 + 3]);
    assert_eq(g.last_battle.winner, "guild");
});
