lesson("The storm and the spice", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], turn: 3, phase: "storm", storm: 7,
        forces: #{
            atreides: #{ arrakeen: 4, red_chasm: 2, "old_gap:9": 3, "shield_wall:9": 1 },
            harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "atreides", `
        Welcome to Arrakis. You lead the Atreides, and every turn begins with the storm.

        Two players each dial 1 to 3 in secret, and the storm moves that many of the 18 sectors in all. In each sector
        that it enters, forces on open sand die and go to the Tanks. Rock and strongholds give shelter.
    `);
    guess(`You dial 2 and Harkonnen dials 1. Red Chasm and Old Gap are sand, the Shield Wall is rock, and Arrakeen is
        a stronghold. How many of your forces die?`, #{
        answer: |g| {
            g.act("atreides", dial(2));
            g.act("harkonnen", dial(1));
            g.forces("atreides", "tanks").total
        },
        expect: 3,
        hints: ["The storm leaves sector 7 and enters 8, 9 and 10. Which of your forces there stand on sand?"],
        because: "Only the 3 in Old Gap were caught. The storm does not hit the sector that it starts from.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], turn: 4, phase: "storm", storm: 11,
        forces: #{ atreides: #{ arrakeen: 6, "habbanya_erg:16": 4 }, harkonnen: #{ carthag: 5, the_great_flat: 5 } },
    });
    scene(g, "atreides", `
        The storm can be a weapon. Both of you have forces out on the sand, and a spy tells you that Harkonnen will
        dial 2.
    `);
    goal("Bring the storm down on Harkonnen, and keep it off your own forces.", #{
        needs: #{
            "Harkonnen loses the 5 in the Great Flat": |g| g.forces("harkonnen", "tanks").total == 5,
            "You lose nobody": |g| g.forces("atreides", "tanks").total == 0,
        },
        others: #{ harkonnen: dial(2) },
        solution: dial(2),
        mistakes: [dial(1), dial(3)],
        hints: [
            "The storm is in sector 11. Harkonnen is in 15, and you are in 16.",
            "It has to move exactly 4, and Harkonnen's dial gives 2 of them.",
        ],
        missed: "The two dials are added together, and the storm hits the sector that it stops in too.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], turn: 5, phase: "spice_blow", storm: 3,
        forces: #{
            atreides: #{ arrakeen: 4, "hagga_basin:12": 2, "hagga_basin:13": 3 },
            harkonnen: #{ carthag: 10 },
        },
        board_spice: #{ "hagga_basin:13": 2 },
        last_blows: ["hagga_basin"],
        decks: #{ spice: ["shai_hulud", "red_chasm"] },
    });
    scene(g, "atreides", `
        After the storm comes the Spice Blow: a card is turned, and spice appears where it says. But the card may be
        Shai-Hulud, the worm, who devours the forces and the spice in the territory of the last blow.

        Last turn's blow was in Hagga Basin, and you have lingered there.
    `);
    guess("The card is Shai-Hulud. How many of your forces does he devour?", #{
        answer: |g| {
            g.skip_to("charity");
            g.forces("atreides", "tanks").total
        },
        expect: 5,
        hints: ["The storm goes by sectors. The worm does not."],
        because: `A worm takes the whole territory, in every sector. Then more cards are turned until spice blows,
            and a Nexus follows: the moment at which alliances are made and broken [alliance.nexus].`,
    });
});
