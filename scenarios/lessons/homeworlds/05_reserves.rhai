lesson("Reserves and thresholds", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"],
        forces: #{ atreides: #{ arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
    });
    scene(g, "atreides", `
        With the Homeworlds module, your reserves live somewhere. Yours are on Caladan, and their number is its
        population.

        Each world has a card with a high side and a low side. It lies high side up while the population is at its
        threshold or above ("High from" in the table), and turns over the moment that it falls below.
    `);
    guess("You ship 4 forces to Arrakeen. Which side of Caladan's card is up?", #{
        answer: |g| {
            g.act("atreides", ship(#{ to: "arrakeen", forces: 4 }));
            g.world("caladan").side
        },
        expect: "high",
        choices: ["high", "low"],
        why: "caladan.high",
        because: "That leaves 6 at home, and 6 is just enough. One more, and the card would have turned.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"],
        forces: #{ atreides: #{ caladan: 5, arrakeen: 15 }, harkonnen: #{ carthag: 10 } },
    });
    scene(g, "atreides", `
        Suppose that you had shipped that one more. On most worlds the high side gives a power, and the low side takes
        one away. High Caladan, for instance, lets you send a fresh force to join the survivors of a battle that you
        win. Type "worlds" to read what each card says now.
    `);
    guess("As Shipment and Movement begins, the Atreides usually see the next Spice card. Do you see it this turn?", #{
        answer: |g| {
            g.step();
            g.view("atreides").decks.spice != ()
        },
        expect: false,
        why: "caladan.low",
        because: "That is the price of low Caladan. It lasts until the population is back at 6.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"],
        forces: #{ atreides: #{ caladan: 8, arrakeen: 7, rim_wall_west: 3 }, harkonnen: #{ carthag: 15 } },
    });
    scene(g, "atreides", `Harkonnen is massing in Carthag, and Arrakeen needs more defenders. You ship, and then
        move.`);
    goal("Get 12 forces into Arrakeen, and keep Caladan high.", #{
        needs: #{
            "Arrakeen has at least 12 of your forces": |g| g.forces("atreides", "arrakeen").total >= 12,
            "Caladan is high": |g| g.world("caladan").side == "high",
        },
        missed_if: |g| g.world("caladan").side == "low",
        solution: [ship(#{ to: "arrakeen", forces: 2 }), move(#{ from: "rim_wall_west", to: "arrakeen", forces: 3 })],
        mistakes: [ship(#{ to: "arrakeen", forces: 5 })],
        hints: ["Caladan can spare only 2.", "Rim Wall West is next to Arrakeen, and a move takes nobody from home."],
        missed: "Caladan has to keep 6, so the rest must come from forces that are on Arrakis already.",
        because: "From now on, count what a shipment leaves behind as well as what it brings.",
    });
});
