lesson("Alliances", || {
    let g = position(#{
        seats: ["atreides", "guild", "harkonnen"], alliances: [["atreides", "guild"]],
        forces: #{ atreides: #{ arrakeen: 10 }, guild: #{ junction: 2, tueks_sietch: 12 }, harkonnen: #{ carthag: 6 } },
    });
    scene(g, "atreides", "The Guild is your ally, and Harkonnen is eyeing its thinly held world.");
    guess("May you ship 4 forces to Junction, to help defend it?", #{
        answer: |g| g.quote("atreides", ship(#{ to: "junction", forces: 4 })),
        expect: false,
        because: "No force may ever arrive on an ally's world. Each of you guards your own home.",
    });

    let g = position(#{
        seats: ["harkonnen", "atreides", "emperor"], phase: "spice_blow", turn: 3,
        forces: #{ atreides: #{ caladan: 0, arrakeen: 14 }, harkonnen: #{ caladan: 2, carthag: 10 } },
        decks: #{ spice: ["shai_hulud", "red_chasm"] }, last_blows: ["old_gap"],
    });
    scene(g, "atreides", `
        It works the other way round too. Two factions cannot ally while either has forces on the other's world, or
        has occupied it this turn.

        A worm is about to bring a Nexus, and you could use a friend. Harkonnen would be a strong one, but he is on
        Caladan. Type "why not ally harkonnen" when you are asked.
    `);
    goal("Leave the Nexus with an ally.", #{
        needs: #{ "You have an ally": |g| g.seat("atreides").ally != () },
        others: #{ emperor: ally("atreides") },
        solution: ally("emperor"),
        hints: ["The Emperor has made you an offer. To accept it, offer him an alliance in return."],
        missed: "An alliance needs both of you to say so before the Nexus ends.",
        because: "Think before you invade a faction: you also rule it out as an ally for as long as you stay.",
    });

    let g = position(#{
        seats: ["atreides", "emperor", "harkonnen"], phase: "collection", alliances: [["atreides", "emperor"]],
        spice: #{ emperor: 0 },
        forces: #{ atreides: #{ giedi_prime: 3, arrakeen: 10 }, harkonnen: #{ giedi_prime: 0, carthag: 14 } },
    });
    scene(g, "atreides", `
        Allies can share the spoils. You occupy Giedi Prime, and your ally the Emperor has told you that he is out of
        spice. When an occupier is paid, it may at once hand any part of that to its ally.
    `);
    goal("Give the Emperor some of what Giedi Prime pays you.", #{
        needs: #{ "The Emperor has spice": |g| g.seat("emperor").spice > 0 },
        solution: power("occupation.share", #{ spice: 2 }),
        hints: ["Choose to share it, and then say how much."],
        missed: "The chance comes only as you are paid. After that the spice is yours alone.",
        because: `It is his to spend at once, unlike a bribe. Several occupied cards help the occupier's ally too:
            "rule tupile" shows one.`,
    });
});
