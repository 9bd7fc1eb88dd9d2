lesson("Playing Moritani", || {
    let g = position(#{
        seats: ["atreides", "harkonnen", "moritani"], phase: "mentat", next_storm: 2, spice: #{ moritani: 2 },
        decks: #{ spice: ["red_chasm"] },
        hands: #{ moritani: ["shield", "snooper", "stunner", "chaumas"] },
        forces: #{
            harkonnen: #{ carthag: 6, sietch_tabr: 4 }, moritani: #{ tueks_sietch: 6 }, atreides: #{ arrakeen: 10 },
        },
    });
    scene(g, "moritani", `
        You are Moritani, and you rule by fear. In each Mentat Pause you may hide one Terror token in a stronghold that
        has none, or move one there [terror.place]. When anyone but you or your ally enters, you may reveal it
        [terror.trigger]. You have six, and most work only once:

        - Assassination kills a random leader of the visitor, and pays you its strength.
        - Atomics kills every force in the stronghold.
        - Extortion pays you 5 spice, and comes back unless someone pays you 3 more.
        - Robbery takes half of the visitor's spice, rounded up, or draws you a card.
        - Sabotage makes the visitor discard a random card.
        - Sneak Attack lands up to 5 of your reserves there, free.

        Harkonnen holds two strongholds, and next turn he will ship 8 forces into Habbanya Sietch to make it three.
    `);
    goal("Lay a trap now, and spring it next turn to wipe out those 8 forces as they land.", #{
        needs: #{ "Harkonnen has 8 forces in the Tanks": |g| g.forces("harkonnen", "tanks").total >= 8 },
        deadline: "battle",
        missed_if: |g| g.forces("harkonnen", "habbanya_sietch").total > 0,
        others: #{ harkonnen: ship(#{ to: "habbanya_sietch", forces: 8 }) },
        solution: [
            power("terror.place", #{ token: "atomics", to: "habbanya_sietch" }),
            power("terror.trigger", #{ token: "atomics" }),
        ],
        mistakes: [
            power("terror.place", #{ token: "atomics", to: "carthag" }),
            power("terror.place", #{ token: "atomics", to: "habbanya_sietch" }),
        ],
        hints: [
            "A token does nothing to those who are already there. It waits for someone to enter.",
            "Hide Atomics in Habbanya Sietch, and reveal it when Harkonnen arrives.",
        ],
        missed: "Only Atomics kills forces. It has to lie where Harkonnen is going, and you have to reveal it.",
        because: `Atomics has a price. You and your ally may hold one card fewer for the rest of the game
            [terror.atomics]. Your hand was full, so you lost a card at random. And nobody can ever ship into that
            stronghold again [terror.aftermath].`,
    });

    let g = position(#{
        seats: ["emperor", "moritani", "harkonnen"], spice: #{ emperor: 10, moritani: 0 },
        forces: #{ moritani: #{ tueks_sietch: 6 }, harkonnen: #{ carthag: 10 } }, terror: #{ arrakeen: ["robbery"] },
    });
    scene(g, "moritani", `
        A token can also win you a friend. Instead of revealing it, you may offer the visitor an alliance on the spot,
        unless it is Ecaz. If it accepts, you both leave any old allies, and you take the token back unseen. If it
        refuses, the token must go off [moritani.enemy_of_my_enemy].

        You have something to offer, too: when your ally loses a battle, it may keep one of the cards that it played,
        as a winner could [moritani.alliance].
    `);
    guess(`The Emperor has 10 spice, and ships 3 forces into Arrakeen, where your Robbery lies. He refuses your offer,
        so you rob him of spice. How much do you take?`, #{
        answer: |g| {
            g.act("emperor", ship(#{ to: "arrakeen", forces: 3 }));
            g.act("moritani", power("moritani.enemy_of_my_enemy", #{ token: "robbery" }));
            g.act("emperor", choose(false));
            g.act("moritani", choose("spice"));
            g.seat("moritani").spice
        },
        expect: (10 - 3 + 1) / 2,
        hints: ["He has already paid 1 spice for each force.", "You take half of what is left, rounded up."],
        because: "He had 7 left after the fare. Since he cannot see the token, any offer of yours might hide Atomics.",
    });

    let g = position(#{
        seats: ["harkonnen", "moritani"], mode: "advanced", phase: "battle",
        traitors: #{ moritani: ["feyd_rautha"] },
        forces: #{ harkonnen: #{ carthag: 8 }, moritani: #{ carthag: 1, tueks_sietch: 6 } },
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "moritani" }));
    scene(g, "moritani", `
        In the Advanced game, even a defeat can pay. Suppose that you lose a battle, the winner's leader survives, and
        no traitor is called. If you hold the Traitor card of another leader of that faction, you may show it. That
        leader dies, and the bank pays you its strength [moritani.assassinate].

        Your one force in Carthag has no hope, and Harkonnen will lead with Beast Rabban. Your traitor is Feyd Rautha.
    `);
    goal("Come out of this battle with Feyd Rautha dead.", #{
        needs: #{ "Feyd Rautha is in the Tanks": |g| "feyd_rautha" in g.dead_leaders },
        others: #{ harkonnen: plan(#{ dial: 3, leader: "beast_rabban" }) },
        solution: [
            plan(#{ dial: 0, leader: "vando_terboli" }),
            power("moritani.assassinate", #{ leader: "feyd_rautha" }),
        ],
        mistakes: [plan(#{ dial: 0, leader: "vando_terboli" })],
        hints: ["Any plan will do, since you mean to lose. Your chance comes when the battle is over."],
        missed: "After you have lost, you have to show the Traitor card. It does not happen by itself.",
        because: `One force bought you his best leader and 6 spice, and you draw a new traitor in the Mentat Pause
            [moritani.assassinate_replace]. It works once against each faction, and never again after you call a
            traitor in the usual way [moritani.assassinate_forfeit].`,
    });

    let g = position(#{
        seats: ["moritani", "harkonnen", "atreides"], spice: #{ moritani: 2 }, terror: #{ sietch_tabr: ["sabotage"] },
        forces: #{
            moritani: #{ grumman: 9, "imperial_basin:10": 4, tueks_sietch: 3 },
            harkonnen: #{ carthag: 3 }, atreides: #{ arrakeen: 3 },
        },
    });
    g.step();
    scene(g, "moritani", `
        In either game, boldness earns you a champion. If Shipment and Movement ends with you facing battles in two
        strongholds, not counting any with Ecaz, you get Duke Vidal for one battle this turn. He is a leader of strength
        6 who cannot be a traitor [duke.moritani].

        Your world, Grumman, is high while at least 8 of your forces are at home. Then in Spice Collection you may add a
        token to a stronghold that already has one, or take one back, and be paid 4 spice for it [grumman.high].

        Your forces in Imperial Basin are next to both Arrakeen and Carthag.
    `);
    goal("Gain Duke Vidal, and keep Grumman high.", #{
        needs: #{
            "Grumman is high": |g| g.world("grumman").side == "high",
            "You have Duke Vidal": |g| g.duke == "moritani",
        },
        solution: [ship(#{ to: "carthag", forces: 1 }), move(#{ from: "imperial_basin", to: "arrakeen", forces: 4 })],
        mistakes: [
            [ship(#{ to: "carthag", forces: 2 }), move(#{ from: "imperial_basin", to: "arrakeen", forces: 4 })],
            [ship(#{ to: "arrakeen", forces: 1 }), move(#{ from: "imperial_basin", to: "arrakeen", forces: 4 })],
        ],
        hints: ["Start one battle with your shipment, and another with your move.", "Grumman can spare only 1 force."],
        missed: "You need forces in both Arrakeen and Carthag, and only 1 of them may come from Grumman.",
        because: "One force is enough to make a battle. Now the Duke can lead the one that you mean to win.",
    });
    guess(`In Spice Collection you take your Sabotage back from Sietch Tabr, for the 4 spice. May you hide it there
        again in the same turn's Mentat Pause?`, #{
        answer: |g| {
            g.skip_to("collection");
            g.act("moritani", power("grumman.high", #{ token: "sabotage" }));
            g.skip_to("mentat");
            g.quote("moritani", power("terror.place", #{ token: "sabotage", to: "sietch_tabr" }))
        },
        expect: true,
        because: "A token that was never revealed is as good as new, so high Grumman can pay you 4 spice every turn.",
    });

    let g = position(#{
        seats: ["harkonnen", "atreides", "moritani"], terror: #{ arrakeen: ["assassination"] },
        forces: #{
            moritani: #{ grumman: 0, tueks_sietch: 12 },
            harkonnen: #{ carthag: 8, arrakeen: 3 }, atreides: #{ grumman: 2, sietch_tabr: 6 },
        },
    });
    scene(g, "moritani", `
        With 7 forces or fewer at home, Grumman is low, and only a group of 3 or more can set off a token as it enters
        [grumman.low].

        Here your world is empty. Atreides occupies it, collects 2 spice a turn for that, and has been reading your
        papers. Your Assassination lies in Arrakeen.
    `);
    guess("Harkonnen has 3 forces in Arrakeen, and ships in 2 more. May you reveal your token?", #{
        answer: |g| {
            g.act("harkonnen", ship(#{ to: "arrakeen", forces: 2 }));
            g.quote("moritani", power("terror.trigger", #{ token: "assassination" })).ok
        },
        expect: false,
        because: "Only the group that is entering counts, and 2 can slip by.",
    });
    guess("Then Atreides ships 5 forces into Arrakeen. May you reveal it now?", #{
        answer: |g| {
            g.act("atreides", ship(#{ to: "arrakeen", forces: 5 }));
            g.quote("moritani", power("terror.trigger", #{ token: "assassination" })).ok
        },
        expect: false,
        because: `The occupier of Grumman and its ally walk past your tokens with any number [grumman.occupied]. Keep 8
            forces at home, and they all have to fear you.`,
    });
});
