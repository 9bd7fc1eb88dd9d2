// A house rule: the Shield Wall is a stronghold after the fourth worm.

fn variant() {
    #{
        slots: #{ worms: #{ of: "table" } },
        rules: [#{
            id: "house.shield_wall",
            title: "The Shield Wall as a stronghold",
            text: `Once four worms have been turned after turn 1, the Shield Wall counts as a stronghold for victory. It
                then holds at most two factions, and a shipment to it costs what one to a stronghold does.`,
            order: "first",
            on: #{
                worm_turned: |it, table| set_slot("worms", table.slot("worms") + 1),
                fare: |it, table| if is_the_fort(table, it.to) { it.spice = it.count },
                faction_limit: |it, table| if is_the_fort(table, it.place) { it.number = 2 },
                standing: |it, table| {
                    let holders = table.occupants("shield_wall");
                    let side = it.side;
                    let is_held = holders != [] && holders.all(|holder| holder in side);
                    if is_held && is_the_fort(table, "shield_wall") { it.strongholds += 1 }
                },
            },
        }],
    }
}

fn is_the_fort(table, place) {
    place == "shield_wall" && table.slot("worms") >= 4
}

fn after_a_worm(worms_before) {
    let g = position(#{
        seats: ["emperor", "harkonnen", "atreides"],
        phase: "spice_blow",
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1, "shield_wall:9": 1 }, harkonnen: #{ polar_sink: 1 } },
        decks: #{ spice: ["shai_hulud", "old_gap"] },
        slots: #{ worms: worms_before },
        variant: "shield_wall_stronghold",
    });
    g.skip_to("shipment");
    g
}

test("with the fourth worm it is a third stronghold, and with the third it is not", || {
    let g = after_a_worm(3);
    assert_eq(g.quote("harkonnen", ship(#{ to: "shield_wall:8", forces: 3 })).cost, 3 * 1);
    g.skip_to("storm");
    assert_eq(g.winners, ["emperor"]);

    let g = after_a_worm(2);
    assert_eq(g.quote("harkonnen", ship(#{ to: "shield_wall:8", forces: 3 })).cost, 3 * 2);
    g.skip_to("storm");
    assert_eq(g.winners, []);
});

test("it then has no room for a third faction", || {
    let g = position(#{
        seats: ["emperor", "harkonnen", "atreides"],
        forces: #{ harkonnen: #{ "shield_wall:8": 1 }, atreides: #{ "shield_wall:9": 1 } },
        slots: #{ worms: 4 },
        variant: "shield_wall_stronghold",
    });
    assert_refused(g, "emperor", ship(#{ to: "shield_wall:9", forces: 1 }), "stronghold.limit");
});
