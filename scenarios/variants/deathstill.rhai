// A new advantage for the Fremen: they save the water of their dead, and spend it in battle.

fn variant() {
    let most = 6;
    #{
        slots: #{ water: "game", poured: "battle" },
        rules: [
            #{
                id: "fremen.deathstill",
                text: `The Fremen save 1 water for each of their forces that dies on Arrakis, and can hold ${most}.`,
                owner: "fremen",
                on: #{
                    killed: |it, table| if it.faction == "fremen" && table.terrain(it.place) !in [(), "world"] {
                        set_slot("water", "fremen", min(table.slot("water", "fremen") + it.forces.total, most))
                    },
                },
            },
            #{
                id: "fremen.water_debt",
                text: `Once the plans of their battle are shown, the Fremen may spend 2 water for each 1 that they
                    add to their total. Karama: played before the reveal, they spend none in this battle.`,
                owner: "fremen",
                karama: "battle",
                on: #{
                    plans_revealed: |it, table| if "fremen" in table.battle.sides {
                        if table.slot("water", "fremen") >= 2 { offer() }
                    },
                    total: |it, table| it.total += table.slot("poured", it.faction),
                },
                choice: #{
                    keys: [#{ key: "count", max: |pick, table| table.slot("water", "fremen") / 2 }],
                    run: |pick, table| {
                        set_slot("water", "fremen", table.slot("water", "fremen") - 2 * pick.count);
                        set_slot("poured", "fremen", pick.count);
                    },
                },
            },
        ],
    }
}

// The storm is about to kill so many Fremen in Red Chasm. 4 more face 4 Harkonnen in Carthag.
fn after_the_storm(dead) {
    let g = position(#{
        seats: ["harkonnen", "fremen"],
        phase: "storm",
        storm: 6,
        next_storm: 1,
        forces: #{ fremen: #{ red_chasm: dead, carthag: 4 }, harkonnen: #{ carthag: 4 } },
        hands: #{ harkonnen: ["karama"] },
        variant: "deathstill",
    });
    g.skip_to("battle");
    g
}

// Jamis (2) and a dial of 1 make 3, against Beast Rabban (4) and no dial.
fn plans(g) {
    g.act("fremen", plan(#{ dial: 1, leader: "jamis" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "beast_rabban" }));
}

test("each death on Arrakis is 1 water, up to 6", || {
    assert_eq(after_the_storm(5).slots.water.fremen, 5);
    assert_eq(after_the_storm(9).slots.water.fremen, 6);
});

test("4 water turn 3 against 4 into a win, even across a save", || {
    let g = after_the_storm(5);
    g.act("harkonnen", fight(#{ place: "carthag", against: "fremen" }));
    plans(g);
    let g = from_json(g.to_json());
    let debt = g.options("fremen").find(|option| option.name == "power");
    assert_eq([debt.keys[0].min, debt.keys[0].max], [1, 2]);
    assert_refused(g, "fremen", power("fremen.water_debt", #{ count: 3 }), "fremen.water_debt");

    g.act("fremen", power("fremen.water_debt", #{ count: 2 }));
    g.settle();
    assert_eq(g.last_battle.total("fremen"), 1 + 2 + 2);
    assert_eq(g.last_battle.winner, "fremen");
    assert_eq(g.slots.water.fremen, 5 - 4 + 1, "the dialed force's water is saved too");
    assert_eq(g.slots.poured.fremen, 0);
});

test("a Karama before the reveal stops it for the battle", || {
    let g = after_the_storm(5);
    g.act("harkonnen", fight(#{ place: "carthag", against: "fremen" }));
    g.act("harkonnen", play("karama", #{ cancel: "fremen.water_debt" }));
    plans(g);
    assert_refused(g, "fremen", power("fremen.water_debt", #{ count: 2 }), "fremen.water_debt");
    g.settle();
    assert_eq(g.last_battle.winner, "harkonnen");
});
