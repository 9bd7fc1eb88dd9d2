lesson("What occupation pays", || {
    let g = position(#{
        seats: ["atreides", "emperor", "bene_gesserit"], phase: "collection", spice: #{ atreides: 0 },
        forces: #{
            atreides: #{ kaitain: 1, wallach_ix: 4, arrakeen: 8 },
            emperor: #{ kaitain: 0, carthag: 16 },
            bene_gesserit: #{ wallach_ix: 0, polar_sink: 12 },
        },
    });
    scene(g, "atreides", `
        You occupy two worlds. In each Spice Collection, the bank pays a world's occupier the spice on its card. For
        most that is 2, as it is for Kaitain. Wallach IX pays 1.
    `);
    guess("You have 1 force on Kaitain and 4 on Wallach IX. How much spice do you collect?", #{
        answer: |g| {
            g.skip_to("mentat");
            g.seat("atreides").spice
        },
        expect: 3,
        hints: ["It is paid for each world, not for each force."],
    });

    let g = position(#{
        seats: ["harkonnen", "atreides", "emperor"], phase: "bidding", spice: #{ atreides: 0 },
        forces: #{
            atreides: #{ kaitain: 1, arrakeen: 10 },
            emperor: #{ kaitain: 0, tueks_sietch: 16 },
            harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "atreides", `
        Some worlds pay more, because their occupier takes a cut of the native's income. The Emperor is paid for the
        cards that others buy. While you occupy Kaitain he keeps half of each price, rounded up, and the rest is yours.
    `);
    guess("Harkonnen buys a card for 5. How much of it do you get?", #{
        answer: |g| {
            g.act("harkonnen", bid(5));
            g.act("atreides", pass());
            g.act("emperor", pass());
            g.seat("atreides").spice
        },
        expect: 2,
        hints: ["The odd spice stays with the Emperor."],
        because: `And so on every card that he is paid for. Junction's occupier takes the same cut of the Guild's
            fares [junction.occupied].`,
    });

    let g = position(#{
        seats: ["harkonnen", "atreides"], spice: #{ harkonnen: 3 },
        forces: #{ harkonnen: #{ giedi_prime: 8, carthag: 8 }, atreides: #{ caladan: 0, arrakeen: 14 } },
    });
    scene(g, "harkonnen", `
        You are Harkonnen, with 3 spice, and Caladan lies empty. While Giedi Prime is high, it pays you 2 more in any
        Spice Collection in which you get spice from the desert or from an occupied world [giedi_prime.high].
    `);
    goal("End Spice Collection with 6 spice.", #{
        needs: #{ "You have at least 6 spice": |g| g.seat("harkonnen").spice >= 6 },
        deadline: "mentat",
        solution: ship(#{ to: "caladan", forces: 1 }),
        mistakes: [ship(#{ to: "caladan", forces: 2 })],
        hints: ["Caladan pays its occupier 2, however small the garrison.", "Giedi Prime is high from 7."],
        missed: "You need Caladan's 2 and Giedi Prime's 2, and can afford to spend only 1 on the way.",
        because: "One spice spent, four earned. A second force would have cost you Giedi Prime's bonus.",
    });
});
