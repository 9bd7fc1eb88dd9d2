fn giedi_prime_invaded() {
    position(#{
        seats: ["emperor", "harkonnen"], phase: "battle",
        forces: #{ emperor: #{ giedi_prime: 5 }, harkonnen: #{ giedi_prime: 7, carthag: 10 } },
        traitors: #{ emperor: ["feyd_rautha"] },
    })
}

lesson("Battle at home", || {
    scene(giedi_prime_invaded(), "harkonnen", `
        The Emperor has landed on Giedi Prime. A battle on a world goes much as it does on Arrakis, and your army is
        all your reserves there.

        But the native has the ground on its side: it adds its card's battle number ("Battle" in the table) to its
        total. That bonus is not dialed, so it costs no forces.
    `);
    guess("You dial 3 with Beast Rabban (strength 4), and nobody plays a weapon. What is your total?", #{
        answer: |g| {
            g.act("emperor", fight(#{ place: "giedi_prime", against: "harkonnen" }));
            g.act("emperor", plan(#{ dial: 3, leader: "captain_aramsham" }));
            g.act("harkonnen", plan(#{ dial: 3, leader: "beast_rabban" }));
            g.settle();
            g.last_battle.total("harkonnen")
        },
        expect: 9,
        hints: ["Add the dial, the leader and Giedi Prime's battle number."],
        because: `You won by 9 to 8, and lost only the 3 that you dialed. They came out of your population, though, and
            had you lost the battle, all 7 would have died.`,
    });

    scene(giedi_prime_invaded(), "emperor", `
        Change chairs: now you are the invader, and you hold the Traitor card for Feyd Rautha.
    `);
    guess("Harkonnen reveals his plan, and his leader is Feyd Rautha. May you call your traitor?", #{
        answer: |g| {
            g.act("emperor", fight(#{ place: "giedi_prime", against: "harkonnen" }));
            g.act("emperor", plan(#{ dial: 3, leader: "captain_aramsham" }));
            g.declare("harkonnen", plan(#{ dial: 3, leader: "feyd_rautha" }));
            g.quote("emperor", reveal_traitor())
        },
        expect: false,
        because: `On a world, only its native may call a traitor. Your leaders can still betray you, but his
            cannot betray him.`,
    });

    let g = position(#{
        seats: ["harkonnen", "emperor"], phase: "battle",
        forces: #{ emperor: #{ kaitain: 4, carthag: #{ normal: 7, elite: 5 } }, harkonnen: #{ kaitain: 7 } },
    });
    scene(g, "emperor", `
        Harkonnen strikes back at Kaitain, 7 against 4. He will dial 6 with Beast Rabban (strength 4), and as the
        aggressor he wins a tie. Your best leader is Hasimir Fenring (6).

        Look at your battle number. Kaitain is the one world that fights harder when it is low.
    `);
    goal("Throw the invaders out, and keep at least 2 forces on Kaitain.", #{
        needs: #{
            "Harkonnen is gone from Kaitain": |g| g.forces("harkonnen", "kaitain").total == 0,
            "You have at least 2 forces there": |g| g.forces("emperor", "kaitain").total >= 2,
        },
        others: #{ harkonnen: plan(#{ dial: 6, leader: "beast_rabban" }) },
        solution: plan(#{ dial: 2, leader: "hasimir_fenring" }),
        mistakes: [plan(#{ dial: 1, leader: "hasimir_fenring" }), plan(#{ dial: 3, leader: "hasimir_fenring" })],
        hints: [
            "Harkonnen's total will be 10, so you need 11.",
            "Hasimir Fenring and Kaitain give you 9 between them.",
        ],
        missed: "You need exactly 11: your best leader, the battle number, and a dial for the rest.",
        because: "Two forces and the home ground beat seven.",
    });
});
