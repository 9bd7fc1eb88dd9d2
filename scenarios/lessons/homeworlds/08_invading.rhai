lesson("Invading a world", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        forces: #{ harkonnen: #{ giedi_prime: 13, carthag: 7 }, atreides: #{ caladan: 3, arrakeen: 17 } },
    });
    scene(g, "harkonnen", `
        The Atreides have left Caladan almost empty. You can invade: use your one shipment to send forces from your
        own world to another faction's, at the same price as to a stronghold.
    `);
    guess("What does it cost to ship 5 forces from Giedi Prime to Caladan?", #{
        answer: |g| g.quote("harkonnen", ship(#{ to: "caladan", forces: 5 })),
        expect: 5,
        hints: ["It is 1 spice a force."],
    });
    guess("You would rather not thin out Giedi Prime. May you ship 5 from Carthag to Caladan instead?", #{
        answer: |g| g.quote("harkonnen", ship(#{ from: "carthag", to: "caladan", forces: 5 })),
        expect: false,
        because: `Forces on Arrakis cannot lift off, unless they are the Guild's or the Guild offers them the trip
            [junction.high]. Nor can they march there: a world is not a territory, and borders nothing.`,
    });

    let g = position(#{
        seats: ["harkonnen", "atreides"], turn: 3,
        forces: #{ harkonnen: #{ giedi_prime: 6, caladan: 5, carthag: 7 }, atreides: #{ caladan: 0, arrakeen: 17 } },
    });
    scene(g, "harkonnen", `
        A turn later, Caladan is yours. Your forces there are a garrison. They are not reserves, and they add to no
        world's population: without them, Giedi Prime is low.
    `);
    guess("May you ship 2 of the garrison back home to Giedi Prime?", #{
        answer: |g| g.quote("harkonnen", ship(#{ from: "caladan", to: "giedi_prime", forces: 2 })),
        expect: false,
        because: `A garrison can ship on to another foreign world, but only the Guild can ship one home without
            an offer. Send no more than you can do without.`,
    });

    let g = position(#{
        seats: ["guild", "harkonnen"], spice: #{ guild: 3 },
        forces: #{ guild: #{ junction: 7, tueks_sietch: 9 }, harkonnen: #{ giedi_prime: 2, carthag: 18 } },
    });
    g.step();
    scene(g, "guild", `
        Now you are the Guild, and the ships are yours. You pay half price, and you may lift forces off Arrakis to any
        world. Harkonnen has left just 2 at home.
    `);
    goal("Land 6 forces on Giedi Prime, and keep Junction high.", #{
        needs: #{
            "Giedi Prime has at least 6 of your forces": |g| g.forces("guild", "giedi_prime").total >= 6,
            "Junction is high": |g| g.world("junction").side == "high",
        },
        missed_if: |g| g.seat("guild").shipped,
        solution: ship(#{ from: "tueks_sietch", to: "giedi_prime", forces: 6 }),
        mistakes: [ship(#{ to: "giedi_prime", forces: 6 })],
        hints: ["Junction can spare only 2, and you have only one shipment.", "Ship from Tuek's Sietch."],
        missed: "All 6 have to come in one shipment, from a place that can spare them.",
        because: `With the Guild in the game, no thinly held world is safe. The next lesson is about the battle
            that follows.`,
    });
});
