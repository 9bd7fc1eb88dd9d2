lesson("Leader Skills", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: ["leader_skills"], phase: "battle",
        skills: #{ gurney_halleck: "swordmaster_of_ginaz" }, hands: #{ atreides: ["crysknife"], harkonnen: ["shield"] },
        forces: #{ atreides: #{ carthag: 3 }, harkonnen: #{ carthag: 2 } },
    });
    g.act("atreides", fight(#{ place: "carthag" }));
    let again = g.fork();
    let enemy_plan = plan(#{ dial: 2, leader: "feyd_rautha", defense: "shield" });
    scene(g, "atreides", `
        With Leader Skills, each faction starts by giving one of its leaders a skill card [skill.assign]. The card and
        the leader lie in front of your shield, where everyone can see them.

        Your Gurney Halleck is a Swordmaster of Ginaz. Like every skill, his has two parts:

        - While he stays in front of the shield, any other leader of yours gains 1 with a projectile weapon.
        - When he fights with a projectile weapon himself, he gains 3.
    `);
    guess("Gurney stays in front. You dial 2, and play Duncan Idaho (2) with your Crysknife. What is your total?", #{
        answer: |g| {
            g.act("atreides", plan(#{ dial: 2, leader: "duncan_idaho", weapon: "crysknife" }));
            g.act("harkonnen", enemy_plan);
            g.settle();
            g.last_battle.total("atreides")
        },
        expect: 2 + 2 + 1,
        hints: ["Add the dial, the leader and the bonus. The Crysknife is a projectile weapon."],
        because: "The weapon earns the bonus even though a Shield stops it.",
    });

    scene(again, "atreides", "Now play the same battle again, and try to win it.");
    guess("Gurney is still in front of your shield. May you put him in your plan?", #{
        answer: |g| g.quote("atreides", plan(#{ dial: 2, leader: "gurney_halleck", weapon: "crysknife" })),
        expect: false,
        because: `You must first take him behind your shield, and your opponent sees you do it. You may then play
            another leader as a bluff, but the skill does nothing in that battle [skill.bluff].`,
    });
    goal("Harkonnen will dial 2 and play Feyd Rautha (6) with a Shield. Win, and keep 2 forces in Carthag.", #{
        needs: #{
            "You have won the battle": |g| g.last_battle != () && g.last_battle.winner == "atreides",
            "You have 2 forces in Carthag": |g| g.forces("atreides", "carthag").total >= 2,
        },
        others: #{ harkonnen: enemy_plan },
        solution: [power("skill.shield"), plan(#{ dial: 1, leader: "gurney_halleck", weapon: "crysknife" })],
        mistakes: [plan(#{ dial: 1, leader: "thufir_hawat", weapon: "crysknife" })],
        hints: ["You need 8, since you win a tie, and you can dial only 1.", "Take Gurney behind your shield first."],
        missed: "Only Gurney with the Crysknife is strong enough: 1 + 4 + 3 makes 8.",
        because: `Fighting is a risk. Had Gurney been killed, he would have added nothing, and his card would have gone
            back into the deck [skill.death]. You could draw a new one when you next revived a leader [skill.revival].`,
    });

    let g = position(#{
        seats: ["emperor", "harkonnen"], modules: ["leader_skills"], skills: #{ bashar: "smuggler" },
        forces: #{ harkonnen: #{ carthag: 5 } },
    });
    scene(g, "emperor", `
        Many skills work outside battle. Now you are the Emperor, and Bashar is your Smuggler. When you ship 2 or more
        forces to a territory with nobody in it, one of them travels free [skill.smuggler].
    `);
    guess("Arrakeen is empty. What does it cost to ship 5 forces there?", #{
        answer: |g| g.quote("emperor", ship(#{ to: "arrakeen", forces: 5 })),
        expect: 5 - 1,
        hints: ["A stronghold costs 1 spice for each force that you pay for."],
    });
    guess("Harkonnen is in Carthag. What does it cost to ship 5 forces there?", #{
        answer: |g| g.quote("emperor", ship(#{ to: "carthag", forces: 5 })),
        expect: 5,
        hints: ["The Smuggler needs an empty territory."],
        because: "There are 14 skills in all [skill.deck]. To read one, type `rule` and its name.",
    });
});
