// A house rule: a Karama lasts the phase.

fn variant() {
    #{
        rules: [#{
            id: "house.lasting_karama",
            title: "A Karama lasts the phase",
            text: "A Karama that would stop an advantage for one use or one battle stops it for the rest of the phase.",
            on: #{ karama_span: |it| if it.lasts in ["use", "battle"] { it.lasts = "phase" } },
        }],
    }
}

test("one Karama takes the Guild's income from two shipments", || {
    let g = position(#{ seats: ["emperor", "harkonnen", "guild"], hands: #{ emperor: ["karama"] }, variant: "lasting_karama" });
    g.declare("emperor", ship(#{ to: "arrakeen", forces: 2 }));
    g.act("emperor", play("karama", #{ cancel: "guild.income" }));
    g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
    assert_eq(g.spice, #{ emperor: 10 - 2, harkonnen: 10 - 3, guild: 5 });
    g.skip_to("collection");
    assert_eq(g.stopped, []);
});
