// A house rule: a leader is optional in battle.

fn variant() {
    #{
        rules: [#{
            id: "house.optional_leader",
            title: "A leader is optional",
            text: "A fighter may choose to play no leader. It then plays no cards either.",
            on: #{ may_go_without_leader: |it| it.allowed = true },
        }],
    }
}

test("a plan needs no leader, but a weapon does", || {
    let g = position(#{
        seats: ["emperor", "guild"],
        phase: "battle",
        forces: #{ emperor: #{ arrakeen: 3 }, guild: #{ arrakeen: 3 } },
        hands: #{ emperor: ["crysknife"] },
        variant: "optional_leader",
    });
    g.act("emperor", fight(#{ place: "arrakeen", against: "guild" }));
    assert_refused(g, "emperor", plan(#{ dial: 3, weapon: "crysknife" }), "battle.no_leader");
    g.act("emperor", plan(#{ dial: 3 }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 3);
});
