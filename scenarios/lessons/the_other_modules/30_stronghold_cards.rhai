fn table(keys) {
    position(#{ seats: ["emperor", "guild"], mode: "advanced", modules: ["stronghold_cards"], phase: "battle" } + keys)
}

lesson("Stronghold Cards", || {
    scene(table(#{
        phase: "mentat", stronghold_cards: #{ carthag: "guild" },
        forces: #{ emperor: #{ carthag: 1 }, guild: #{ tueks_sietch: 5 } },
    }), "guild", `
        Stronghold Cards are an option for the Advanced game. Each stronghold has a card, which helps its holder in
        battles there [stronghold_card.scope]. Nobody starts with one. In every Mentat Pause, each card goes to the
        faction that is alone in its stronghold.

        You have held the Carthag card all this turn, but the Emperor has just beaten you there.
    `);
    guess("The Mentat Pause begins. Who will hold the Carthag card next turn?", #{
        answer: |g| { g.skip_to("storm"); g.stronghold_cards.get("carthag") },
        expect: "emperor",
        choices: ["guild", "emperor", ()],
        hints: ["One force is enough to control a stronghold."],
        because: "Cards change hands only now. Until this moment, the card would still have worked for you.",
    });

    scene(table(#{
        stronghold_cards: #{ arrakeen: "guild" }, spice: #{ guild: 3 },
        forces: #{ emperor: #{ arrakeen: 4 }, guild: #{ arrakeen: 6 } },
    }), "guild", `
        In the Advanced game a force fights at full strength only if you support it with 1 spice. You hold the Arrakeen
        card, so in Arrakeen the bank pays the first 2 spice of your support [stronghold_card.arrakeen].
    `);
    guess("You have 3 spice, and support 4 forces in Arrakeen. How much spice do you have after the battle?", #{
        answer: |g| {
            g.act("emperor", fight());
            g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
            g.act("guild", plan(#{ dial: 4, spice: 4, leader: "master_bewt" }));
            g.settle();
            g.spice.guild
        },
        expect: 1,
        hints: ["The support costs 4 in all. Take off the bank's part, and you pay the rest."],
        because: "The bank paid 2 and you paid 2. You could have supported as many as 5 forces.",
    });

    scene(table(#{
        stronghold_cards: #{ carthag: "guild" }, spice: #{ guild: 0 },
        forces: #{ emperor: #{ carthag: 4 }, guild: #{ carthag: 4 } },
        hands: #{ emperor: ["gom_jabbar"], guild: ["shield", "chaumas", "stunner"] },
    }), "guild", `
        The Carthag card makes your Shield a Snooper too, but only if your own weapon is not a poison
        [stronghold_card.carthag].

        The Emperor will dial 2 with Hasimir Fenring, who is worth 6, and play the poison Gom Jabbar with no defense.
    `);
    goal("Win the battle in Carthag, and keep your leader alive.", #{
        needs: #{
            "You win the battle": |g| g.last_battle != () && g.last_battle.winner == "guild",
            "All your leaders are alive": |g| g.seat("guild").dead_leaders == [],
        },
        others: #{ emperor: plan(#{ dial: 2, leader: "hasimir_fenring", weapon: "gom_jabbar" }) },
        solution: plan(#{ dial: 0, leader: "staban_tuek", weapon: "stunner", defense: "shield" }),
        mistakes: [
            plan(#{ dial: 2, leader: "staban_tuek", weapon: "chaumas", defense: "shield" }),
            plan(#{ dial: 2, leader: "staban_tuek", defense: "shield" }),
        ],
        hints: ["You cannot win unless Fenring dies.", "Chaumas is a poison, and the Stunner is a projectile."],
        missed: "You need a weapon that kills Fenring and still lets your Shield stop poison.",
        because: "With a projectile weapon and a Shield, your leader is safe in Carthag from both projectiles and ordinary poisons.",
    });

    scene(table(#{
        seats: ["emperor", "ixians"], spice: #{ ixians: 2 },
        stronghold_cards: #{ hidden_mobile_stronghold: "ixians", habbanya_sietch: "ixians", sietch_tabr: "ixians" },
        forces: #{ emperor: #{ hidden_mobile_stronghold: 6 }, ixians: #{ hidden_mobile_stronghold: #{ elite: 2 } } },
    }), "ixians", `
        There are four more cards:

        - In Habbanya Sietch you win ties [stronghold_card.habbanya_sietch].
        - In Sietch Tabr a win pays you your opponent's dial in spice [stronghold_card.sietch_tabr].
        - In Tuek's Sietch each Worthless card in your plan pays you 2 spice [stronghold_card.tueks_sietch].
        - In the Hidden Mobile Stronghold you copy one other card that you hold, and name it as the battle begins
          [stronghold_card.hidden_mobile_stronghold].

        You hold that last card, and those of Habbanya Sietch and Sietch Tabr. The Emperor is the aggressor, and will
        total 9 with no cards. Each of your 2 Cyborgs dials 2 if you support it.
    `);
    let copy = |place| power("stronghold_card.hidden_mobile_stronghold", #{ place: place });
    let all_in = plan(#{ dial: 4, spice: 2, leader: "ctair_pilru" });
    goal("Win the battle in the Hidden Mobile Stronghold.", #{
        needs: #{ "You win the battle": |g| g.last_battle != () && g.last_battle.winner == "ixians" },
        others: #{ emperor: plan(#{ dial: 3, leader: "hasimir_fenring" }) },
        solution: [copy.call("habbanya_sietch"), all_in],
        mistakes: [[copy.call("sietch_tabr"), all_in]],
        hints: ["Work out your highest total before you name a card."],
        missed: "Your highest total is 4 + 5 = 9, and the aggressor usually wins a tie.",
        because: "Sietch Tabr's card pays only a winner, so it would have given you nothing here.",
    });
});
