fn grumman_with(natives, phase) {
    position(#{
        seats: ["harkonnen", "moritani"], phase: phase, spice: #{ moritani: 0 },
        forces: #{ harkonnen: #{ carthag: 8 }, moritani: #{ grumman: natives, tueks_sietch: 6 } },
        terror: #{ arrakeen: ["assassination"] },
    })
}

lesson("Terror and Grumman", || {
    scene(grumman_with(8, "collection"), "moritani", `
        You are Moritani. You hide Terror tokens in strongholds, and may reveal one when another faction enters. The
        one that you have in Arrakeen would assassinate a leader.

        High Grumman feeds this trade. In Spice Collection you may add a token to a stronghold that has one already,
        or take one off the board, and for that the bank pays you 4 spice.
    `);
    guess("You want to add a second token. Where may Grumman put it?", #{
        answer: |g| {
            let adding = |to| power("grumman.high", #{ token: "robbery", to: to });
            assert_refused(g, "moritani", adding.call("carthag"), "grumman.high");
            assert_refused(g, "moritani", adding.call("sietch_tabr"), "grumman.high");
            g.act("moritani", adding.call("arrakeen"));
            g.terror.keys()[0]
        },
        expect: "arrakeen",
        choices: ["carthag", "arrakeen", "sietch_tabr"],
        hints: ["Which stronghold has a token already?"],
        because: `Grumman only adds to a stack. Starting one in an empty stronghold is for your usual placing, in the
            Mentat Pause [terror.place].`,
    });

    scene(grumman_with(7, "shipment"), "moritani", `
        With one force fewer, Grumman is low, and your agents are stretched. They notice only a group of 3 or more.
    `);
    guess("Harkonnen ships 2 forces into Arrakeen. May you reveal your token?", #{
        answer: |g| {
            g.act("harkonnen", ship(#{ to: "arrakeen", forces: 2 }));
            g.quote("moritani", power("terror.trigger", #{ token: "assassination" })).ok
        },
        expect: false,
        because: "Two slip by. With Grumman high, even one would have been enough.",
    });

    scene(grumman_with(7, "shipment"), "harkonnen", `
        Change chairs. You want Arrakeen, and Moritani will spring whatever lies there if it gets the chance. Grumman
        is low, and it counts only the group that is entering, not those who are there already.

        From Carthag, your ornithopters can reach Arrakeen.
    `);
    goal("Get 4 forces into Arrakeen without setting off the token.", #{
        needs: #{
            "Arrakeen has at least 4 of your forces": |g| g.forces("harkonnen", "arrakeen").total >= 4,
            "The token is still hidden": |g| g.terror_spent.is_empty(),
        },
        missed_if: |g| !g.terror_spent.is_empty(),
        solution: [ship(#{ to: "arrakeen", forces: 2 }), move(#{ from: "carthag", to: "arrakeen", forces: 2 })],
        others: #{ moritani: power("terror.trigger", #{ token: "assassination" }) },
        mistakes: [ship(#{ to: "arrakeen", forces: 4 })],
        hints: ["A shipment is one entry, and a move is another.", "Ship 2, and then move 2 in from Carthag."],
        missed: "A group of 3 or more can be caught. But you can enter twice this turn: by shipment, and by move.",
        because: `Two and two. And if you occupy Grumman, you and your ally can walk in with any number
            [grumman.occupied].`,
    });
});
