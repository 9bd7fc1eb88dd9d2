lesson("Charity, bidding and revival", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], phase: "charity",
        forces: #{ atreides: #{ arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
        spice: #{ atreides: 1 },
    });
    scene(g, "atreides", `
        Spice pays for everything, and you are nearly out. The third phase is for you: CHOAM Charity tops up any
        faction that has less than 2 spice, to 2.
    `);
    guess("You have 1 spice and claim Charity. How much do you have then?", #{
        answer: |g| {
            g.act("atreides", charity());
            g.seat("atreides").spice
        },
        expect: 2,
        hints: ["Charity is a top-up, not a gift of 2."],
    });

    let g = position(#{
        seats: ["harkonnen", "atreides"], modules: [], phase: "bidding",
        forces: #{ atreides: #{ arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
        spice: #{ atreides: 6, harkonnen: 4 },
        decks: #{ treachery: ["crysknife", "baliset", "kulon"] },
    });
    scene(g, "atreides", `
        Next, Treachery cards are auctioned face down, one at a time. Each bid must beat the last, and nobody may bid
        spice that they do not have. The Atreides alone get to see the card, and this one is a weapon.

        Spice is secret, but you have been counting. Harkonnen has exactly 4, and will spend it all if he has to.
    `);
    goal("Buy the Crysknife, and keep 2 spice for later.", #{
        needs: #{
            "You hold the Crysknife": |g| "crysknife" in g.seat("atreides").hand,
            "You still have 2 spice": |g| g.seat("atreides").spice >= 2,
        },
        missed_if: |g| g.events("bidding.sale").len() > 0,
        others: #{ harkonnen: [bid(2), bid(4)] },
        solution: bid(4),
        mistakes: [[bid(3), bid(5)], bid(6)],
        hints: ["You may raise by more than 1.", "Which is the lowest bid that Harkonnen cannot beat?"],
        missed: "If Harkonnen gets to bid 4, the card will cost you 5. Get there first.",
        because: "He could not bid 5, so 4 was enough. It pays to count the others' spice.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], phase: "revival",
        forces: #{ atreides: #{ arrakeen: 10, tanks: 5 }, harkonnen: #{ carthag: 10 } },
        spice: #{ atreides: 4 },
    });
    scene(g, "atreides", `
        Then comes Revival, when the dead return from the Tanks to your reserves: up to 3 forces a turn. Some of those
        are free (2, for the Atreides), and each of the rest costs 2 spice.
    `);
    guess("What does it cost you to revive 3 forces?", #{
        answer: |g| g.quote("atreides", revive(#{ forces: 3 })),
        expect: 2,
        hints: ["Only one of the three has to be paid for."],
    });
    guess("You have the spice for one more. May you revive 4?", #{
        answer: |g| g.quote("atreides", revive(#{ forces: 4 })),
        expect: false,
        because: "The free ones count toward the 3. Heavy losses take turns to make good, however rich you are.",
    });
});
