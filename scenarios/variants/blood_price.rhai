// Harkonnen take 1 spice for each enemy force they kill, and Giedi Prime is high from 4.

fn variant() {
    #{
        patch: #{ giedi_prime: #{ high_from: 4 } },
        rules: [#{
            id: "harkonnen.blood_price",
            text: `Harkonnen take 1 spice from the bank for each enemy force that dies in a battle against them, win
                or lose. An explosion pays nothing.`,
            owner: "harkonnen",
            on: #{
                killed: |death| if death.by == "harkonnen" {
                    pay(#{ from: "bank", to: "harkonnen", spice: death.forces.total });
                },
            },
        }],
    }
}

// 6 Harkonnen forces under Umman Kudu (1) fight 5 Atreides forces under Dr. Yueh (1).
fn battle(harkonnen_dial, atreides_dial) {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "battle",
        forces: #{ harkonnen: #{ arrakeen: 6 }, atreides: #{ arrakeen: 5 } },
        variant: "blood_price",
    });
    g.act("harkonnen", fight(#{ place: "arrakeen", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: harkonnen_dial, leader: "umman_kudu" }));
    g.act("atreides", plan(#{ dial: atreides_dial, leader: "dr_wellington_yueh" }));
    g.settle();
    g
}

test("a win kills all 5, and pays 5; their own dead pay nothing", || {
    let g = battle(4, 2);
    assert_eq(g.last_battle.winner, "harkonnen");
    assert_eq(g.spice.harkonnen, 10 + 5);
    assert_eq(g.spice.atreides, 10);
});

test("a loss still pays for the 3 forces that the winner dialed", || {
    let g = battle(1, 3);
    assert_eq(g.last_battle.winner, "atreides");
    assert_eq(g.spice.harkonnen, 10 + 3);
});

test("forces that the storm kills pay nothing", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "storm",
        storm: 6,
        next_storm: 1,
        forces: #{ atreides: #{ red_chasm: 3 } },
        variant: "blood_price",
    });
    g.skip_to("spice_blow");
    assert_eq(g.forces("atreides", "tanks").total, 3);
    assert_eq(g.spice.harkonnen, 10);
    print(g.why("harkonnen.blood_price"));
});

test("Giedi Prime is high with 4, and low with 3", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        forces: #{ harkonnen: #{ giedi_prime: 4 } },
        variant: "blood_price",
    });
    assert_eq(g.world("giedi_prime").side, "high");
    g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
    assert_eq(g.world("giedi_prime").side, "low");
});
