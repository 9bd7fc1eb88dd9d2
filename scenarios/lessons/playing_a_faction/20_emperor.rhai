lesson("Playing the Emperor", || {
    let g = position(#{
        seats: ["harkonnen", "emperor"], modules: [], phase: "bidding",
        forces: #{ harkonnen: #{ carthag: 10 } }, spice: #{ emperor: 10, harkonnen: 6 },
        decks: #{ treachery: ["crysknife", "shield", "kulon"] },
    });
    scene(g, "emperor", `
        The Emperor starts with nobody on Arrakis, but soon has more spice than anyone. Whenever another faction buys
        a Treachery card, it pays you instead of the bank [emperor.income]. So a high price is good for you, even on a
        card that you do not want.

        You have 10 spice. Harkonnen has exactly 6, and he is desperate for the first card: he will top any bid of
        yours by 1 for as long as he can.
    `);
    goal("Make Harkonnen pay you all 6 of his spice for this card.", #{
        needs: #{ "You have 16 spice": |g| g.seat("emperor").spice >= 10 + 6 },
        missed_if: |g| g.events("bidding.sale").len() > 0,
        others: #{ harkonnen: [bid(1), bid(3), bid(4), bid(5), bid(6)] },
        solution: [bid(5), pass()],
        mistakes: [bid(2), bid(3), bid(4), bid(6)],
        hints: ["Bid against him, but leave him room to beat you.", "Bid 5, and pass when he bids 6."],
        missed: "He pays only as much as you push him to, and he cannot top a bid of 6. Your last bid should be 5.",
        because: "Left alone, he would have paid you 1. It pays to keep count of what the others can afford.",
    });
    guess("Suppose that you push too far, and win the card with a bid of 6. How much of your 10 spice is left?", #{
        answer: |g| {
            g.act("harkonnen", bid(1));
            g.act("emperor", bid(6));
            g.settle();
            g.seat("emperor").spice
        },
        expect: 10 - 6,
        hints: ["It is only the other factions that pay you."],
        because: "You pay the bank for your own cards, so driving up the price is always a gamble.",
    });

    let g = position(#{
        seats: ["fremen", "emperor", "harkonnen"], modules: [], phase: "revival", alliances: [["emperor", "fremen"]],
        forces: #{ fremen: #{ sietch_tabr: 8, tanks: 10 }, harkonnen: #{ carthag: 10 } },
        spice: #{ emperor: 12, fremen: 0 },
    });
    scene(g, "emperor", `
        Your wealth makes you a fine ally. You may give your ally spice at any time [emperor.alliance_gift]. And in
        Revival you may pay for up to 3 of its forces beyond its usual limit, at 2 spice each
        [emperor.alliance_revival].

        Your Fremen allies have 10 forces in the Tanks. They will revive 3 for free, which is all that they may do for
        themselves.
    `);
    goal("See that the Fremen get 6 forces back this turn.", #{
        needs: #{ "The Fremen have only 4 forces in the Tanks": |g| g.forces("fremen", "tanks").total <= 10 - 3 - 3 },
        others: #{ fremen: revive(#{ forces: 3 }) },
        solution: power("emperor.alliance_revival", #{ forces: 3 }),
        mistakes: [power("emperor.alliance_gift", #{ spice: 6 })],
        hints: ["A gift of spice will not lift their limit. You have to pay for the extra revivals yourself."],
        missed: "The Fremen cannot revive more than 3, however rich they are. The other 3 have to be your doing.",
        because: "For 6 spice, your ally recovers twice as fast.",
    });

    let g = position(#{
        seats: ["emperor", "harkonnen"], mode: "advanced", phase: "battle", spice: #{ emperor: 0 },
        forces: #{ emperor: #{ carthag: #{ normal: 3, elite: 2 } }, harkonnen: #{ carthag: 6 } },
    });
    g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
    scene(g, "emperor", `
        In the Advanced game your 5 starred forces are Sardaukar, which the board lists as elite. Each is worth two
        ordinary forces in battle [emperor.sardaukar]. A force normally fights at half strength unless you pay 1 spice
        for it.

        With the Homeworlds module the Sardaukar have a world of their own, Salusa Secundus. It is high while at least
        2 of them are at home, and then they fight at full strength for free [salusa_secundus.high].

        You are out of spice, and in Carthag Harkonnen's total will be 10. Your best leader is Hasimir Fenring
        (strength 6), and you win a tie.
    `);
    let attack = plan(#{ dial: 4, leader: "hasimir_fenring" });
    let defense = plan(#{ dial: 4, spice: 4, leader: "feyd_rautha" });
    goal("Win Carthag, and keep at least 3 forces there.", #{
        needs: #{
            "Harkonnen is driven out of Carthag": |g| g.forces("harkonnen", "carthag").total == 0,
            "You have at least 3 forces there": |g| g.forces("emperor", "carthag").total >= 3,
        },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: defense },
        solution: attack,
        mistakes: [plan(#{ dial: 3, leader: "hasimir_fenring" }), plan(#{ dial: 5, leader: "hasimir_fenring" })],
        hints: [
            "With no spice, each ordinary force counts a half, but each Sardaukar still counts 2.",
            "Your two Sardaukar make a dial of 4 by themselves.",
        ],
        missed: "You need Hasimir Fenring and a dial of exactly 4, which the two Sardaukar can supply alone.",
        because: "Without high Salusa Secundus, all five of your forces together would have made only 3 and a half.",
    });

    let g = position(#{
        seats: ["emperor", "fremen"], mode: "advanced", phase: "battle", spice: #{ emperor: 5 },
        forces: #{ emperor: #{ sietch_tabr: #{ elite: 3 } }, fremen: #{ sietch_tabr: 3 } },
    });
    g.act("emperor", fight(#{ place: "sietch_tabr", against: "fremen" }));
    scene(g, "emperor", `
        Now 3 of your Sardaukar face the Fremen, the one people who are not afraid of them. Salusa Secundus is still
        high, and this time you have spice to spare.
    `);
    guess("What is the most that you can dial?", #{
        answer: |g| {
            let most = 10;
            while !g.quote("emperor", plan(#{ dial: most, leader: "hasimir_fenring" })).ok { most -= 1; }
            g.act("emperor", plan(#{ dial: most, leader: "hasimir_fenring" }));
            most
        },
        expect: 3 * 1,
        hints: ["Against the Fremen, a Sardaukar is no better than an ordinary force at full strength."],
        because: "Against the Fremen each Sardaukar counts only 1 [emperor.sardaukar].",
    });
    say(`
        While Salusa Secundus is occupied, your Sardaukar count only 1 against everybody [salusa_secundus.occupied].
        While it is low, they need spice like other forces, and you cannot use your free revival on one
        [salusa_secundus.low].

        Once in an Advanced game, you may spend a Karama card to revive up to 3 forces or one leader for free
        [emperor.special_karama].
    `);

    let g = position(#{
        seats: ["harkonnen", "emperor"], phase: "bidding", spice: #{ emperor: 10 },
        forces: #{ emperor: #{ kaitain: 4, tueks_sietch: #{ normal: 11, elite: 5 } }, harkonnen: #{ carthag: 10 } },
        hands: #{ emperor: ["baliset", "kulon"] },
    });
    scene(g, "emperor", `
        Your main world is Kaitain, and in the Basic game it is your only one. It is high while at least 5 of your
        forces are at home. High Kaitain lets you clear out your hand at the end of Bidding, by paying 2 spice for each
        card that you discard [kaitain.high].

        But you have left only 4 at home, so Kaitain is low. You now get only half of the price of each card, rounded
        up [kaitain.low].
    `);
    guess("Harkonnen buys a card for 5. How much of that do you get?", #{
        answer: |g| {
            g.act("harkonnen", bid(5));
            g.settle();
            g.seat("emperor").spice - 10
        },
        expect: 5 - 2,
        hints: ["Halve the 5, and keep the odd spice for yourself."],
        because: `The other 2 went to the bank. If Kaitain were occupied, they would have gone to its occupier, who
            also collects 2 spice a turn [kaitain.occupied].`,
    });
    guess("When Bidding ends, may you pay 4 spice to be rid of your two worthless cards?", #{
        answer: |g| g.quote("emperor", power("kaitain.high", #{ cards: ["baliset", "kulon"] })).ok,
        expect: false,
        why: "kaitain.high",
        because: "Only high Kaitain allows that. However large an army you ship, try to leave 5 forces at home.",
    });
});
