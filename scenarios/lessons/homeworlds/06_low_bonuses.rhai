fn hard_times(phase, spice) {
    position(#{
        seats: ["atreides", "harkonnen"], phase: phase, spice: #{ atreides: spice },
        forces: #{ atreides: #{ caladan: 3, arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
    })
}

lesson("The two low bonuses", || {
    scene(hard_times("charity", 0), "atreides", `
        A low world is not all bad news. While yours is low you get two bonuses to help you back:

        - 1 more spice from the bank whenever you collect CHOAM Charity;
        - 1 more free revival.
    `);
    guess("You have no spice, and claim Charity. How much do you have then?", #{
        answer: |g| {
            g.act("atreides", charity());
            g.seat("atreides").spice
        },
        expect: 3,
        hints: ["Charity tops you up to 2, as ever. The bonus comes on top."],
    });

    scene(hard_times("charity", 2), "atreides", "The same low Caladan, but this time you have 2 spice.");
    guess("May you claim Charity, for the sake of the bonus?", #{
        answer: |g| g.quote("atreides", charity()),
        expect: false,
        because: "The bonus only adds to Charity that you could claim anyway [homeworld.low_charity].",
    });

    scene(hard_times("revival", 2), "atreides", "On to Revival. The Atreides usually revive 2 forces free.");
    guess("What does it cost you to revive 3?", #{
        answer: |g| {
            g.act("atreides", revive(#{ forces: 3 }));
            2 - g.seat("atreides").spice
        },
        expect: 0,
        hints: ["Caladan is low as you revive, so the second bonus counts."],
        because: "All three were free. Revived forces go home, so Caladan is high again, and the bonuses stop.",
    });

    let g = position(#{
        seats: ["guild", "harkonnen"], phase: "charity", spice: #{ guild: 0 },
        forces: #{ guild: #{ junction: 2, tueks_sietch: 10 }, harkonnen: #{ carthag: 10 } },
    });
    scene(g, "guild", `
        Now you are the Guild: penniless, with Junction low. The Guild usually revives 1 force free, and pays 2 spice
        for each other. Charity, Bidding and Revival lie ahead.
    `);
    goal("Have Junction high again by the end of Revival.", #{
        needs: #{ "Junction is high": |g| g.world("junction").side == "high" },
        deadline: "shipment",
        solution: [charity(), revive(#{ forces: 3 })],
        mistakes: [[charity(), bid(2), revive(#{ forces: 2 })]],
        hints: [
            "Junction needs 3 more forces. Two will be free, and the third costs 2 spice.",
            "Claim Charity, keep your purse shut at the auction, and revive 3.",
        ],
        missed: "Junction needs 3 revived forces, and you must still have 2 spice to pay for the third.",
        because: "Without the bonuses that would have cost 4 spice, and you would have had only 2.",
    });
});
