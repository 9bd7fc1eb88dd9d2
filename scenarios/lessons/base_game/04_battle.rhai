fn standoff(hands) {
    position(#{
        seats: ["emperor", "harkonnen"], modules: [], phase: "battle", hands: hands,
        forces: #{ emperor: #{ carthag: 6 }, harkonnen: #{ carthag: 5 } },
    })
}

lesson("Battle and victory", || {
    scene(standoff(#{ emperor: ["chaumas"], harkonnen: ["shield"] }), "emperor", `
        You and Harkonnen are both in Carthag, so you must fight. Each side secretly dials some of its forces, and
        picks a leader and perhaps a weapon and a defense. A weapon kills the other leader unless the right defense
        meets it: a Shield stops a projectile, and a Snooper stops poison.

        Your total is your dial plus your leader, if he lives. The loser loses every force there. The winner loses
        those that it dialed.
    `);
    guess(`You dial 2 with Hasimir Fenring (strength 6) and Chaumas, a poison. Harkonnen dials 4 with Feyd Rautha (6)
        and a Shield. How many of your 6 forces are left afterwards?`, #{
        answer: |g| {
            g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
            g.act("emperor", plan(#{ dial: 2, leader: "hasimir_fenring", weapon: "chaumas" }));
            g.act("harkonnen", plan(#{ dial: 4, leader: "feyd_rautha", defense: "shield" }));
            g.settle();
            g.forces("emperor", "carthag").total
        },
        expect: 4,
        hints: ["A Shield is no use against poison, and a dead leader adds nothing.", "You win. What did you dial?"],
        because: "Feyd died, so you won by 8 to 4 and lost only the 2 that you dialed. The bank also paid you for him.",
    });

    scene(standoff(#{ emperor: ["shield", "snooper"], harkonnen: ["crysknife"] }), "emperor", `
        The same armies, with other cards. Your spies have Harkonnen's whole plan: he will dial 4 with Beast Rabban
        (strength 4) and a Crysknife, which is a projectile.

        You come first in this turn's order, which makes you the aggressor, and the aggressor wins a tie. Your best
        leader is Hasimir Fenring (6). If you win, you may keep the cards that you played.
    `);
    goal("Win Carthag, and keep at least 4 forces there.", #{
        needs: #{
            "Harkonnen is driven out of Carthag": |g| g.forces("harkonnen", "carthag").total == 0,
            "You have at least 4 forces there": |g| g.forces("emperor", "carthag").total >= 4,
        },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: plan(#{ dial: 4, leader: "beast_rabban", weapon: "crysknife" }) },
        solution: plan(#{ dial: 2, leader: "hasimir_fenring", defense: "shield" }),
        mistakes: [
            plan(#{ dial: 2, leader: "hasimir_fenring", defense: "snooper" }),
            plan(#{ dial: 3, leader: "hasimir_fenring", defense: "shield" }),
        ],
        hints: [
            "Harkonnen's total will be 8, and a tie is yours.",
            "Hasimir Fenring adds 6 only if he survives the Crysknife. Which defense stops a projectile?",
        ],
        missed: "You need a total of 8 from a dial of no more than 2, so your best leader has to come through alive.",
        because: `That is the art of it: dial just enough. In a real game, also fear that your leader is a traitor,
            for then you lose whatever you planned [traitor.call].`,
    });

    let g = position(#{
        seats: ["emperor", "harkonnen", "atreides"], modules: [], phase: "mentat",
        forces: #{
            emperor: #{ carthag: 1, tueks_sietch: 1, habbanya_sietch: 1 },
            atreides: #{ arrakeen: 12 },
            harkonnen: #{ sietch_tabr: 10 },
        },
    });
    scene(g, "emperor", `
        The turn ends with the Mentat Pause, when victory is checked. There are five strongholds. A faction on its own
        needs three of them, and two allies need four. (With only two players, it takes four.)
    `);
    guess("Your three strongholds have only one force each. Do you win?", #{
        answer: |g| {
            g.skip_to("storm");
            g.winners == ["emperor"]
        },
        expect: true,
        because: "One force holds a stronghold as well as twenty do, if it is still there at the Mentat Pause.",
    });
});
