fn wins(g) {
    g.skip_to("storm");
    "ecaz" in g.winners
}

lesson("The Ecaz victory", || {
    let g = position(#{
        seats: ["ecaz", "fremen", "atreides", "harkonnen"], phase: "mentat", alliances: [["ecaz", "fremen"]],
        forces: #{
            ecaz: #{ ecaz: 7, arrakeen: 2, caladan: 1 },
            fremen: #{ arrakeen: 3, giedi_prime: 2 },
            atreides: #{ caladan: 0, sietch_tabr: 10 },
            harkonnen: #{ giedi_prime: 0, carthag: 10 },
        },
    });
    scene(g, "ecaz", `
        Worlds are not strongholds, and they win nobody the game, with one exception. Ecaz, who may share a territory
        with its ally, wins with that ally at the Mentat Pause if:

        - the world of Ecaz is high;
        - both of them are in one stronghold, and hold it;
        - between them they occupy, with forces there, the worlds of two other factions.
    `);
    guess("You and the Fremen have only one stronghold. Do you win?", #{
        answer: |g| wins(g),
        expect: true,
        because: "Ecaz is high, you share Arrakeen, and Caladan and Giedi Prime make two.",
    });

    let g = position(#{
        seats: ["ecaz", "fremen", "emperor"], mode: "advanced", phase: "mentat", alliances: [["ecaz", "fremen"]],
        forces: #{
            ecaz: #{ ecaz: 7, arrakeen: 2, kaitain: 1 },
            fremen: #{ arrakeen: 3, salusa_secundus: 2 },
            emperor: #{ kaitain: 0, salusa_secundus: 0, carthag: 10 },
        },
    });
    scene(g, "ecaz", "An Advanced game, and much the same. You occupy Kaitain, and the Fremen Salusa Secundus.");
    guess("Do you win this time?", #{
        answer: |g| wins(g),
        expect: false,
        why: "ecaz.high",
        because: "Those are two worlds, but both are the Emperor's. It takes the worlds of two different factions.",
    });

    let g = position(#{
        seats: ["ecaz", "fremen", "atreides", "harkonnen"], alliances: [["ecaz", "fremen"]],
        forces: #{
            ecaz: #{ ecaz: 8, "imperial_basin:10": 4 },
            fremen: #{ arrakeen: 3, giedi_prime: 2 },
            atreides: #{ caladan: 0, sietch_tabr: 10 },
            harkonnen: #{ giedi_prime: 0, carthag: 10 },
        },
    });
    g.step();
    scene(g, "ecaz", `
        The last lesson, and the game is there for the taking. Your allies the Fremen hold Arrakeen, next door to you,
        and occupy Giedi Prime. Nobody else will stir this turn.
    `);
    goal("Win the game this turn.", #{
        needs: #{
            "Ecaz is high": |g| g.world("ecaz").side == "high",
            "You and the Fremen share a stronghold": |g| g.forces("ecaz", "arrakeen").total > 0,
            "You occupy a second world": |g| g.world("caladan").occupier == "ecaz",
            "You win at the Mentat Pause": |g| "ecaz" in g.winners,
        },
        deadline: "storm",
        solution: [ship(#{ to: "caladan", forces: 1 }), move(#{ from: "imperial_basin", to: "arrakeen", forces: 4 })],
        mistakes: [[ship(#{ to: "caladan", forces: 2 }), move(#{ from: "imperial_basin", to: "arrakeen", forces: 4 })]],
        hints: [
            "You lack a second world and a shared stronghold, and you have one shipment and one move.",
            "Caladan is empty, and Ecaz can spare exactly one force.",
        ],
        missed: "All three conditions have to hold together at the Mentat Pause.",
        because: "One force on an empty world won the game. When Ecaz is at the table, never leave yours unguarded.",
    });
});
