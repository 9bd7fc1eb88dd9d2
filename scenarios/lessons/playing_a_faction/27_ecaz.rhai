lesson("Playing Ecaz", || {
    let g = position(#{
        seats: ["emperor", "harkonnen", "ecaz"], phase: "revival", spice: #{ ecaz: 6 },
        ambassador_supply: ["ecaz", "emperor", "atreides", "harkonnen", "guild", "fremen"],
        forces: #{ ecaz: #{ "imperial_basin:10": 6 }, harkonnen: #{ carthag: 10 } },
    });
    g.step();
    scene(g, "ecaz", `
        You are Ecaz, the diplomats. At the end of Revival you may place Ambassadors, face up, in strongholds that have
        none. The first in a turn costs 1 spice, and each after it costs 1 more than the last [ambassador.place].

        When another faction enters, you may trigger the Ambassador there for its effect, or give that effect to your
        ally [ecaz.alliance]. It does not work on you, your ally, or the faction that it is named for
        [ambassador.trigger]. You hold your own and five of the other ten:

        - Your own Ambassador brings you Duke Vidal, a leader of strength 6, for one battle. If neither you nor the
          visitor has an ally, it may offer an alliance instead.
        - The Emperor Ambassador brings you 5 spice from the bank.
        - The Atreides Ambassador shows you the visitor's cards.
        - The Harkonnen Ambassador shows you one of the visitor's traitors.
        - The Guild Ambassador ships up to 4 of your forces free.
        - The Fremen Ambassador moves a group of yours any distance.

        The five that you do not hold mostly deal in cards and revivals.
    `);
    say("You have heard that the Emperor will ship into Arrakeen this turn, and Harkonnen into Tuek's Sietch.");
    goal("Use an Ambassador to turn your 6 spice into 10.", #{
        needs: #{ "You have at least 10 spice": |g| g.seat("ecaz").spice >= 10 },
        deadline: "battle",
        missed_if: |g| g.seat("harkonnen").shipped && g.prompts.some(|prompt| prompt.seat == "ecaz" && !prompt.window),
        others: #{
            emperor: ship(#{ to: "arrakeen", forces: 4 }),
            harkonnen: ship(#{ to: "tueks_sietch", forces: 3 }),
        },
        solution: [power("ambassador.place", #{ token: "emperor", to: "tueks_sietch" }), power("ambassador.trigger")],
        mistakes: [power("ambassador.place", #{ token: "emperor", to: "arrakeen" })],
        hints: ["The Emperor Ambassador pays 5. Which of the two visitors can set it off?"],
        missed: `To reach 10, place the Emperor Ambassador and no other. The Emperor never sets it off, so put it where
            Harkonnen is going, and trigger it when he arrives.`,
        because: `A used Ambassador is set aside, and when all five are gone you draw five afresh [ambassador.cycle].
            Your own always comes straight back.`,
    });
    guess("Suppose that you had placed three Ambassadors instead. What would they have cost in all?", #{
        answer: |g| {
            let before = g.seat("ecaz").spice;
            g.act("ecaz", power("ambassador.place", #{ token: "guild", to: "arrakeen" }));
            g.act("ecaz", power("ambassador.place", #{ token: "atreides", to: "carthag" }));
            g.act("ecaz", power("ambassador.place", #{ token: "fremen", to: "sietch_tabr" }));
            before - g.seat("ecaz").spice
        },
        expect: 1 + 2 + 3,
        hints: ["The second costs 2. Add up all three."],
        because: "The price starts again at 1 each turn, so it is cheapest to place a few at a time.",
    });

    let g = position(#{
        seats: ["ecaz", "fremen", "harkonnen"], phase: "battle", alliances: [["ecaz", "fremen"]], duke: "ecaz",
        forces: #{ ecaz: #{ carthag: 5 }, fremen: #{ carthag: 4 }, harkonnen: #{ carthag: 8 } },
    });
    g.act("ecaz", fight(#{ place: "carthag", against: "harkonnen" }));
    scene(g, "ecaz", `
        You need an ally more than anyone, because only you can share a territory with one [ecaz.occupy]. There you
        fight as one side, and you choose which of you makes the plan, with its own leaders and cards
        [ecaz.occupy_battle].

        Whoever plans, the dial counts only your ally's forces, so the number that you dial here is a number of Fremen.
        Half of your own forces, rounded up, are added to it automatically [ecaz.occupy_dial]. If you win, you lose
        that half, and your ally loses the forces that were dialed [ecaz.occupy_losses].

        Harkonnen will dial 5 with Feyd Rautha (strength 6), and has no cards. You have Duke Vidal (6), and a tie goes
        to you. The Fremen would rather leave the planning to you.
    `);
    goal("Win Carthag, and leave the Fremen at least 2 forces there.", #{
        needs: #{
            "Harkonnen is driven out of Carthag": |g| g.forces("harkonnen", "carthag").total == 0,
            "The Fremen have at least 2 forces there": |g| g.forces("fremen", "carthag").total >= 2,
        },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: plan(#{ dial: 5, leader: "feyd_rautha" }) },
        solution: [choose("ecaz"), plan(#{ dial: 2, leader: "duke_prad_vidal" })],
        mistakes: [
            [choose("ecaz"), plan(#{ dial: 4, leader: "duke_prad_vidal" })],
            [choose("ecaz"), plan(#{ dial: 2, leader: "sanya_ecaz" })],
            choose("fremen"),
        ],
        hints: ["You need a total of 11, and your own 5 forces add 3.", "Make the plan yourself, and use the Duke."],
        missed: "Make the plan yourself. The Duke and half your forces make 9, and the dial must bring that to 11.",
        because: `You lost 3, the Fremen lost 2, and you still share the city. The Duke has no Traitor card, so he is
            always safe to use [duke.disc]. In the Advanced game, one of your own leaders is too [ecaz.loyalty].`,
    });

    let g = position(#{
        seats: ["ecaz", "fremen", "harkonnen"], phase: "mentat", alliances: [["ecaz", "fremen"]],
        forces: #{
            ecaz: #{ arrakeen: 4, carthag: 2, sietch_tabr: 1 },
            fremen: #{ arrakeen: 1, carthag: 2, sietch_tabr: 6 },
            harkonnen: #{ tueks_sietch: 5, habbanya_sietch: 5 },
        },
    });
    scene(g, "ecaz", `
        Sharing has other rewards. Where you both collect spice in the desert, you split it as you agree
        [ecaz.shared_spice]. In the Advanced game, each of you gets the full income of a stronghold that you share
        [ecaz.collection]. And sharing counts for something when victory is checked, as it is about to be.
    `);
    guess("Two allies usually need four strongholds. You and the Fremen have three, and share them all. Do you win?", #{
        answer: |g| {
            g.skip_to("storm");
            "ecaz" in g.winners
        },
        expect: true,
        because: "Three are enough, but only if both of you have forces in every one of them [ecaz.joint_victory].",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen", "ecaz"], phase: "battle", spice: #{ ecaz: 0 },
        hands: #{ atreides: ["gom_jabbar", "snooper"], harkonnen: ["chaumas", "shield"] },
        forces: #{ ecaz: #{ ecaz: 7, arrakeen: 6 }, atreides: #{ carthag: 6 }, harkonnen: #{ carthag: 4 } },
    });
    scene(g, "ecaz", `
        Your world, also called Ecaz, is high while at least 7 of your forces are at home. Then the bank pays you 3
        spice whenever anyone discards a poison weapon. High Ecaz also gives you and your ally another way to win: share
        one stronghold, and occupy the worlds of two other factions [ecaz.high]. Lesson 16 is about that.
    `);
    guess(`Atreides and Harkonnen each play a poison in Carthag. Atreides wins, and keeps its cards. How much spice
        do you get?`, #{
        answer: |g| {
            g.act("atreides", fight(#{ place: "carthag", against: "harkonnen" }));
            g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat", weapon: "gom_jabbar", defense: "snooper" }));
            g.act("harkonnen", plan(#{ dial: 2, leader: "beast_rabban", weapon: "chaumas" }));
            g.settle();
            g.seat("ecaz").spice
        },
        expect: 1 * 3,
        hints: ["You are paid when a poison is discarded, not when it is played. A loser discards what it played."],
        because: "Only the loser's poison was discarded. You did not even have to be there.",
    });

    let g = position(#{
        seats: ["ecaz", "fremen", "harkonnen", "atreides"], phase: "battle", alliances: [["ecaz", "fremen"]],
        duke: "atreides",
        forces: #{
            ecaz: #{ ecaz: 0, carthag: 5 }, fremen: #{ carthag: 4 }, harkonnen: #{ carthag: 8 },
            atreides: #{ arrakeen: 10, ecaz: 2 },
        },
    });
    scene(g, "ecaz", `
        With 6 forces or fewer at home, Ecaz is low, and in a shared battle it is your opponent who chooses which ally
        makes the plan [ecaz.low]. And whoever occupies your world collects 2 spice a turn, and takes Duke Vidal for
        itself or its ally [ecaz.occupied].

        Here both have happened: your world is empty, and Atreides occupies it.
    `);
    guess("You and the Fremen face Harkonnen in Carthag again. Who chooses which of you makes the plan?", #{
        answer: |g| {
            g.act("ecaz", fight(#{ place: "carthag", against: "harkonnen" }));
            g.prompts[0].seat
        },
        expect: "harkonnen",
        choices: ["ecaz", "fremen", "harkonnen", "atreides"],
        why: "ecaz.low",
        hints: ["The choice goes to your opponent in the battle, not to the occupier."],
        because: "He will pick whichever of you has the worse cards, or the one whose leaders he holds as traitors.",
    });
});
