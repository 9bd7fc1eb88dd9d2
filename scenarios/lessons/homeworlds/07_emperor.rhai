lesson("The Emperor's two worlds", || {
    let g = position(#{ seats: ["emperor", "atreides"], mode: "advanced", forces: #{ atreides: #{ arrakeen: 10 } } });
    scene(g, "emperor", `
        In the Basic game the Emperor has only Kaitain. In the Advanced game you have two worlds, each with its own
        card: your normal forces start on Kaitain, and your 5 Sardaukar, the elites, on Salusa Secundus.

        While Salusa Secundus is high, Sardaukar fight at full strength without any spice.
    `);
    guess("You ship 2 normal forces and 4 Sardaukar to Carthag. Which world turns low?", #{
        answer: |g| {
            g.act("emperor", ship(#{ to: "carthag", from: #{ kaitain: 2, salusa_secundus: #{ elite: 4 } } }));
            let low = g.worlds.values().filter(|world| world.side == "low");
            if low.is_empty() { "neither" } else if low.len() == 2 { "both" } else { low[0].id }
        },
        expect: "salusa_secundus",
        choices: ["kaitain", "salusa_secundus", "both", "neither"],
        hints: ["One shipment can draw on both worlds. Count what is left on each."],
        because: `Each world counts for itself. And low Salusa Secundus, alone of all the worlds, gives no low
            bonuses.`,
    });
    say("In place of your move on Arrakis, you may move forces from one of your worlds to the other, for nothing.");
    guess("You move 5 normal forces from Kaitain to join that last Sardaukar. What is Salusa's population then?", #{
        answer: |g| {
            g.act("emperor", move(#{ from: "kaitain", to: "salusa_secundus", forces: 5 }));
            g.world("salusa_secundus").population
        },
        expect: 1,
        why: "salusa_secundus.low",
        hints: [`Type "rule salusa secundus", and see what its card counts.`],
        because: "Salusa Secundus counts only Sardaukar. The other five will defend it, but they cannot turn its card.",
    });

    let g = position(#{
        seats: ["emperor", "atreides"], mode: "advanced",
        forces: #{ emperor: #{ kaitain: 3, carthag: 12 }, atreides: #{ arrakeen: 10 } },
    });
    scene(g, "emperor", `
        Here it is Kaitain that is low, and that costs you half of what the others pay for Treachery cards
        [kaitain.low]. Kaitain is less choosy than Salusa Secundus: it counts any force of yours.
    `);
    goal("Have both your worlds high by the end of this phase.", #{
        needs: #{
            "Kaitain is high": |g| g.world("kaitain").side == "high",
            "Salusa Secundus is high": |g| g.world("salusa_secundus").side == "high",
        },
        solution: move(#{ from: "salusa_secundus", to: "kaitain", forces: #{ elite: 2 } }),
        mistakes: [move(#{ from: "salusa_secundus", to: "kaitain", forces: #{ elite: 4 } })],
        hints: [
            "A shipment only takes forces away. Pass it, and use your move.",
            "Kaitain needs 2 more. Move Sardaukar from your reserves to Kaitain.",
        ],
        missed: "Kaitain needs 5 forces of any kind, and Salusa Secundus has to keep 2 Sardaukar.",
        because: `Sardaukar on Kaitain count there. When they die and are revived, though, they go back to Salusa
            Secundus [homeworld.emperor].`,
    });
});
