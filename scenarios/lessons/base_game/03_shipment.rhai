lesson("Shipping, moving and collecting spice", || {
    let g = position(#{
        seats: ["emperor", "atreides"], modules: [],
        forces: #{ atreides: #{ arrakeen: 10 } },
    });
    scene(g, "emperor", `
        You are the Emperor, and all your forces wait off the planet, in reserve. Each turn you may make one shipment
        and then one move.

        Shipping costs 1 spice a force into a stronghold, and 2 a force anywhere else.
    `);
    guess("What does it cost to ship 4 forces to the open sand of Red Chasm?", #{
        answer: |g| g.quote("emperor", ship(#{ to: "red_chasm", forces: 4 })),
        expect: 8,
        hints: ["Red Chasm is not a stronghold."],
    });
    say(`A move takes one group into the next territory. But if you have a force in Arrakeen or Carthag, the two
        cities, you have ornithopters, and any group of yours can fly up to three territories.`);
    g.act("emperor", ship(#{ to: "carthag", forces: 4 }));
    guess(`You have only just landed in Carthag. May these forces fly at once to the Polar Sink, two territories
        away?`, #{
        answer: |g| g.quote("emperor", move(#{ from: "carthag", to: "polar_sink", forces: 4 })),
        expect: true,
        because: "Forces may move as soon as they land, and you hold the city as the move starts.",
    });

    let g = position(#{
        seats: ["emperor", "atreides"], modules: [],
        forces: #{ atreides: #{ arrakeen: 10 } },
        spice: #{ emperor: 4 },
        board_spice: #{ "broken_land:12": 8 },
    });
    scene(g, "emperor", `
        Now to earn some spice. After the battles, each force collects up to 2 spice from the sector that it stands
        in, or 3 if you hold a city.

        There is 8 spice in sector 12 of the Broken Land, two territories from empty Carthag. You have 4 to spend.
    `);
    goal("Collect all 8 spice this turn.", #{
        needs: #{ "You collect all the spice in the Broken Land": |g| g.spice_at("broken_land") == 0 },
        deadline: "mentat",
        solution: [ship(#{ to: "carthag", forces: 4 }), move(#{ from: "carthag", to: "broken_land:12", forces: 3 })],
        mistakes: [ship(#{ to: "broken_land:12", forces: 2 })],
        hints: [
            "Shipping straight to the sand gets you only 2 forces, who can carry 4.",
            "Carthag is half the price, and it has ornithopters.",
            "Ship 4 to Carthag, then move 3 or 4 of them to sector 12 of the Broken Land.",
        ],
        missed: "It takes 4 forces in sector 12 to carry 8 spice, or 3 while another holds a city.",
        because: "Four forces carry 2 each. Three carry it all too, if the fourth stays behind to hold Carthag.",
    });
});
