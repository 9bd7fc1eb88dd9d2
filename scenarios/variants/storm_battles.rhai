// A house rule: battles are fought under the storm too.

fn variant() {
    #{
        rules: [#{
            id: "house.storm_battles",
            title: "Battles under the storm",
            text: "The storm prevents no battle, and divides no territory for one.",
            on: #{ battlefields: |it, table| it.places += table.stormbound },
        }],
    }
}

test("two factions fight in Carthag under the storm", || {
    let g = position(#{
        seats: ["emperor", "guild"],
        phase: "battle",
        storm: 11,
        forces: #{ emperor: #{ carthag: 3 }, guild: #{ carthag: 3 } },
        variant: "storm_battles",
    });
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    assert_eq(g.battle.place, "carthag");
});
