lesson("Playing CHOAM", || {
    let g = position(#{
        seats: ["choam", "atreides", "harkonnen", "emperor"], phase: "charity", spice: #{ choam: 2, atreides: 0 },
        forces: #{ choam: #{ tupile: 12 }, atreides: #{ arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
    });
    scene(g, "choam", `
        You are CHOAM, the great trading company. You start with 2 spice and nobody on Arrakis, but your income is
        steady. As each Charity phase begins, the bank pays you 2 spice for every faction in the game, counting you. In
        return, the others' Charity comes out of your pocket [choam.charity].
    `);
    guess("Four are playing. You have 2 spice, and Atreides, with none, claims Charity. How much do you have then?", #{
        answer: |g| {
            g.act("atreides", charity());
            g.seat("choam").spice
        },
        expect: 2 + 4 * 2 - 2,
        hints: ["First add your income, for all four factions.", "Then pay to bring Atreides up to 2."],
        because: `Once a game, in a Mentat Pause, you may also declare Inflation. It doubles all Charity for one turn,
            your income included, and cancels it the next, or the other way round [choam.inflation].`,
    });
    say(`Revival comes later in the turn. You get no forces free, but you have no limit either, and you pay only half of
        the usual 2 spice for each [choam.revival].`);
    guess("What would it cost you to revive 7 forces?", #{
        answer: |g| {
            g.skip_to("revival");
            g.quote("choam", revive(#{ forces: 7 }))
        },
        expect: 7 * 1,
        hints: ["None is free, and the limit of 3 is not for you."],
        because: "You can lose a whole army and have it back next turn, which nobody but the Tleilaxu can match.",
    });

    let g = position(#{
        seats: ["choam", "harkonnen"], spice: #{ choam: 2 },
        hands: #{ choam: ["shield", "shield", "jubba_cloak", "la_la_la"] },
        forces: #{ choam: #{ tupile: 12 }, harkonnen: #{ carthag: 10 } },
    });
    g.step();
    scene(g, "choam", `
        You may hold 5 cards, and at the end of any phase you may sell some to the bank. A spare copy of a card brings 3
        spice [choam.sell_duplicates], and a Worthless card brings 2 [choam.sell_worthless].

        But your world, Tupile, works backwards: its high side is the bad one. While 11 or more of your forces are at
        home, you cannot sell Worthless cards [tupile.high]. You have 12 there now, and Arrakeen is empty.
    `);
    goal("End this phase with at least 7 spice.", #{
        needs: #{ "You have at least 7 spice": |g| g.seat("choam").spice >= 7 },
        solution: [
            ship(#{ to: "arrakeen", forces: 2 }),
            power("choam.sell_duplicates", #{ cards: ["shield"] }),
            power("choam.sell_worthless", #{ cards: ["jubba_cloak", "la_la_la"] }),
        ],
        mistakes: [power("choam.sell_duplicates", #{ cards: ["shield"] })],
        hints: [
            "The spare Shield is not enough. Jubba Cloak and La La La are Worthless, so Tupile has to turn low.",
            "Ship 2 forces to a stronghold. When the phase ends, sell a Shield and both Worthless cards.",
        ],
        missed: "Turn Tupile low by shipping 2 forces to a stronghold, and then sell all that you can.",
        because: `You spent 2 and took in 7. Low Tupile also gives you the usual extra free revival and extra spice of
            Charity, so you will often want it low.`,
    });

    let g = position(#{
        seats: ["choam", "harkonnen", "atreides"], phase: "mentat", hands: #{ choam: ["trip_to_gamont"] },
        forces: #{
            choam: #{ polar_sink: 4 },
            harkonnen: #{ carthag: 6, sietch_tabr: 2, habbanya_sietch: 1 },
            atreides: #{ arrakeen: 10 },
        },
    });
    scene(g, "choam", `
        Think before you sell a Worthless card, because in your hand each has a use, whichever side Tupile shows
        [choam.worthless_effects].

        - Baliset stops one faction from moving into a territory of yours, though not from shipping in.
        - Jubba Cloak shelters your forces in one territory from the storm.
        - Kull Wahad stops a faction from playing Karama for a phase.
        - Kulon takes your move one territory further.
        - La La La denies one faction its free revival.
        - Trip to Gamont sends one force of another faction home, in the Mentat Pause.

        It is the Mentat Pause now, and Harkonnen holds three strongholds.
    `);
    goal("Stop Harkonnen from winning this turn.", #{
        needs: #{
            "Harkonnen is down to two strongholds": |g| {
                ["carthag", "sietch_tabr", "habbanya_sietch"].some(|place| g.forces("harkonnen", place).total == 0)
            },
        },
        deadline: "storm",
        solution: play("trip_to_gamont", #{ faction: "harkonnen", from: "habbanya_sietch" }),
        mistakes: [play("trip_to_gamont", #{ faction: "harkonnen", from: "sietch_tabr" })],
        hints: ["Your card removes just one force. Where would that be enough?"],
        missed: "One force is enough to hold a stronghold, so send home the one that stands alone.",
        because: "The trip comes before victory is checked. Against you, one force is never a safe garrison.",
    });

    let g = position(#{
        seats: ["emperor", "harkonnen", "choam"], mode: "advanced", phase: "battle", spice: #{ choam: 0 },
        forces: #{ emperor: #{ carthag: 6 }, harkonnen: #{ carthag: 6 }, choam: #{ arrakeen: 5 } },
    });
    scene(g, "choam", `
        In the Advanced game, factions pay spice to bring their forces to full strength in battle. You take half of what
        each of the others pays, rounded down, unless a traitor is revealed [choam.force_payments]. You also get a sixth
        leader, the Auditor, who looks at some of your opponent's cards after his battle [choam.audit].

        In either game, you may swap one card with your ally once a turn [choam.alliance_trade]. In the Advanced game
        you may also pay for its forces in battle [choam.alliance_support].
    `);
    guess("The Emperor pays 5 spice for his forces in Carthag, and Harkonnen pays 3. How much do you get?", #{
        answer: |g| {
            g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
            g.act("emperor", plan(#{ dial: 5, spice: 5, leader: "caid" }));
            g.act("harkonnen", plan(#{ dial: 3, spice: 3, leader: "piter_de_vries" }));
            g.settle();
            g.seat("choam").spice
        },
        expect: 5 / 2 + 3 / 2,
        hints: ["Halve each payment by itself, and round each down."],
        because: "You get 2 from one and 1 from the other, whoever wins. Other people's wars are good for business.",
    });

    let g = position(#{
        seats: ["atreides", "choam", "harkonnen"], phase: "bidding", spice: #{ harkonnen: 7 },
        hands: #{ harkonnen: ["crysknife", "chaumas", "shield"] },
        forces: #{
            choam: #{ tupile: 0, giedi_prime: 1, tueks_sietch: 12 },
            atreides: #{ tupile: 2, arrakeen: 10 },
            harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "choam", `
        With 10 forces or fewer at home, Tupile is low, and you may spy on a faction whose world you are on, or which is
        on yours. Once a game for each faction, you learn its spice, and how many weapons or how many defenses it holds
        [tupile.low].

        But do not empty Tupile. Here Atreides occupies it, collects 2 spice a turn, and may hold one card more than
        usual, as may its ally [tupile.occupied].
    `);
    guess("Tupile is low, and you have a force on Harkonnen's world, Giedi Prime. May you spy on Harkonnen?", #{
        answer: |g| g.quote("choam", power("tupile.low", #{ faction: "harkonnen", ask: "weapons" })),
        expect: false,
        because: `While Tupile is occupied you cannot spy on anybody. So keep just under 11 forces at home, which
            leaves it low but well guarded.`,
    });
});
