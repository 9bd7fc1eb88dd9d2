// The same two plans, wherever the armies meet.
fn explode(g, place) {
    g.act("harkonnen", fight(#{ place: place, against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu", weapon: "lasgun" }));
    g.act("atreides", plan(#{ dial: 5, leader: "duncan_idaho", defense: "shield" }));
    g.settle();
    g.forces("atreides", place).total
}

fn armies(forces) {
    position(#{
        seats: ["harkonnen", "atreides"], phase: "battle", forces: forces,
        hands: #{ harkonnen: ["lasgun"], atreides: ["shield"] },
    })
}

lesson("Explosions", || {
    scene(armies(#{ atreides: #{ arrakeen: 9 }, harkonnen: #{ arrakeen: 3 } }), "atreides", `
        First, a reminder from Arrakis. When a Lasgun and a Shield are played in one battle, by either side, they
        explode, and nobody wins.
    `);
    guess("You dial 5 and play your Shield. Harkonnen has a Lasgun. How many of your 9 forces in Arrakeen survive?", #{
        answer: |g| explode(g, "arrakeen"),
        expect: 0,
        hints: ["What you dialed makes no difference to an explosion."],
        because: "On Arrakis an explosion kills everything in the territory, and both leaders.",
    });

    scene(armies(#{ atreides: #{ caladan: 9, arrakeen: 11 }, harkonnen: #{ caladan: 3 } }), "atreides", `
        A world is a bigger place. An explosion there still kills both leaders and every foreign force, even those of
        a faction that was not in the battle. But the native loses only as many as its battle number.
    `);
    guess("The same plans, on Caladan: you dial 5, and Lasgun meets Shield. How many of your 9 survive?", #{
        answer: |g| explode(g, "caladan"),
        expect: 7,
        hints: ["The dial still makes no difference. Find Caladan's battle number in the table."],
        because: "You lost 2, and the invader lost everything. One Lasgun cannot wipe out a whole people.",
    });

    let g = position(#{
        seats: ["harkonnen", "guild"], phase: "battle",
        forces: #{ guild: #{ junction: 7, tueks_sietch: 8 }, harkonnen: #{ junction: 16 } },
        hands: #{ guild: ["lasgun", "shield", "snooper"] },
    });
    scene(g, "guild", `
        Sixteen Harkonnen have landed on Junction. They will dial 15 with Feyd Rautha, and play no cards. Even with
        Feyd dead, your whole army and your best leader could not match that.
    `);
    goal("Rid Junction of the invaders, and keep it high.", #{
        needs: #{
            "Harkonnen is gone from Junction": |g| g.forces("harkonnen", "junction").total == 0,
            "Junction is high": |g| g.world("junction").side == "high",
        },
        others: #{ harkonnen: plan(#{ dial: 15, leader: "feyd_rautha" }) },
        solution: plan(#{ dial: 0, leader: "guild_rep", weapon: "lasgun", defense: "shield" }),
        mistakes: [plan(#{ dial: 7, leader: "staban_tuek", weapon: "lasgun" })],
        hints: ["You do not have to win the battle.", "The Lasgun and the Shield may both be in your own plan."],
        missed: "No total of yours can win this. But there is a way for nobody to win.",
        because: "Sixteen of theirs for two of yours. Your leader dies too, so this is a job for your weakest one.",
    });
});
