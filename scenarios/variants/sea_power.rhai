// A new Homeworld card for Atreides. Caladan keeps its name and its place, with other numbers and three new faces.

fn variant() {
    #{
        patch: #{ caladan: #{ high_from: 8, high_battle: 3, low_battle: 1, occupied_spice: 1 } },
        rules: [
            #{
                id: "caladan.high",
                text: "Pundi rice: in Spice Collection, Atreides takes 1 spice for every 4 of its forces on Caladan.",
                on: #{
                    collected: |it, table| {
                        pay(#{ from: "bank", to: "atreides", spice: table.world("caladan").population / 4 })
                    },
                },
            },
            #{
                id: "caladan.low",
                text: `Levy: once a turn, in Revival, Atreides may pay the bank 1 spice each to bring up to 2 more
                    forces from the Tanks.`,
                choice: #{
                    at_will: "any_time",
                    when: |pick, table| table.phase == "revival",
                    once: "turn",
                    keys: [#{ key: "forces", from: "tanks", max: 2 }],
                    run: |pick| {
                        pay(#{ from: "atreides", to: "bank", spice: pick.forces.total });
                        transfer(#{ faction: "atreides", from: "tanks", to: "reserves", forces: pick.forces });
                    },
                },
            },
            #{
                id: "caladan.occupied",
                text: "Blockade: Atreides pays its fares to the occupier.",
                on: #{ fare_payee: |it, table| if it.buyer == "atreides" { it.payee = table.occupier("caladan") } },
            },
        ],
    }
}

// The Atreides forces that are not named are in the Tanks.
fn table(phase, forces) {
    position(#{ seats: ["atreides", "harkonnen", "guild"], phase: phase, forces: forces, variant: "sea_power" })
}

test("high, 11 at home bring 2 spice and a battle number of 3", || {
    let g = table("collection", #{ atreides: #{ caladan: 11 } });
    assert_eq(g.world("caladan").battle_number, 3);
    g.skip_to("mentat");
    assert_eq(g.spice.atreides, 10 + 2);
});

test("with 7 it is low, and brings nothing", || {
    let g = table("collection", #{ atreides: #{ caladan: 7 } });
    g.skip_to("mentat");
    assert_eq(g.spice.atreides, 10);
    assert_eq(g.why("caladan.high").in_force, false);
    print(g.why("caladan.high"));
});

test("low, the levy is quoted with the flip that it causes", || {
    let g = table("revival", #{ atreides: #{ caladan: 6 } });
    let levy = power("caladan.low", #{ forces: 2 });
    assert_refused(g, "atreides", power("caladan.low", #{ forces: 3 }), "caladan.low");
    assert_eq(g.quote("atreides", levy).cost, 2);
    print(g.quote("atreides", levy));

    g.act("atreides", levy);
    assert_eq(g.spice.atreides, 10 - 2);
    assert_eq(g.world("caladan").side, "high");
});

test("the levy comes once a turn, and only in Revival", || {
    let g = table("revival", #{ atreides: #{ caladan: 2 } });
    let levy = power("caladan.low", #{ forces: 1 });
    g.act("atreides", levy);
    assert_refused(g, "atreides", levy, "caladan.low");
    assert_refused(table("shipment", #{ atreides: #{ caladan: 2 } }), "atreides", levy, "game.not_now");
});

test("occupied, the fare goes to the occupier and not to the Guild", || {
    let g = position(#{
        seats: ["atreides", "harkonnen", "guild"],
        forces: #{ atreides: #{ caladan: 4 }, harkonnen: #{ caladan: 1 } },
        occupiers: #{ caladan: "harkonnen" },
        variant: "sea_power",
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 3 }));
    assert_eq(g.spice, #{ atreides: 10 - 3, harkonnen: 10 + 3, guild: 5 });
});
