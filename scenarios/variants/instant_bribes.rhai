// A house rule: bribes are paid at once.

fn variant() {
    #{
        rules: [#{
            id: "house.instant_bribes",
            title: "Bribes are paid at once",
            text: "A bribe goes straight behind the shield, and can be spent at once.",
            on: #{ may_spend_bribe: |it| it.allowed = true },
        }],
    }
}

test("a bribe of 3 is behind the shield at once", || {
    let g = position(#{ seats: ["emperor", "guild"], mode: "advanced", variant: "instant_bribes" });
    g.act("emperor", bribe(#{ to: "guild", spice: 3 }));
    assert_eq(g.spice, #{ emperor: 10 - 3, guild: 5 + 3 });
    assert_eq(g.held_spice.guild, 0);
});
