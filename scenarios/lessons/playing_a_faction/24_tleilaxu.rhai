fn revival_with(natives, spice) {
    let g = position(#{
        seats: ["tleilaxu", "atreides"], phase: "revival", spice: #{ tleilaxu: spice },
        forces: #{ tleilaxu: #{ tleilax: natives, tueks_sietch: 3 }, atreides: #{ arrakeen: 8, tanks: 4 } },
    });
    g.step();
    g
}

// Atreides beats Harkonnen in Carthag with Thufir Hawat, and loses 2 of its 6 forces.
fn atreides_wins(g) {
    g.act("atreides", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 1, leader: "piter_de_vries" }));
}

fn carthag_with(tleilaxu, atreides) {
    position(#{
        seats: ["atreides", "harkonnen", "tleilaxu"], phase: "battle",
        traitors: #{ tleilaxu: ["thufir_hawat", "duncan_idaho", "beast_rabban"] },
        forces: #{ atreides: atreides, harkonnen: #{ carthag: 3 }, tleilaxu: tleilaxu },
    })
}

lesson("Playing the Tleilaxu", || {
    scene(revival_with(9, 5), "tleilaxu", `
        You are the Tleilaxu. You start poor and with nobody on Arrakis, but the Tanks are yours. What the others pay
        for revival goes to you [tleilaxu.revival_payments]. The bank also gives you 1 spice for each faction that takes
        its free revival, your own included [tleilaxu.free_revival_income].

        You revive as many forces and leaders as you like [tleilaxu.unlimited_revival]. Two forces are free, and the
        rest are half price [tleilaxu.half_price]. You may let your ally have half price too [tleilaxu.alliance].
    `);
    guess("A revived force usually costs 2 spice. What does it cost you to revive 6?", #{
        answer: |g| g.quote("tleilaxu", revive(#{ forces: 6 })),
        expect: (6 - 2) * 2 / 2,
        hints: ["Take off the free ones first, and halve the price of the rest."],
    });
    guess("Atreides revives 3 forces, of which 2 are free. How much spice does that bring you?", #{
        answer: |g| {
            let before = g.seat("tleilaxu").spice;
            g.act("atreides", revive(#{ forces: 3 }));
            g.seat("tleilaxu").spice - before
        },
        expect: 1 + 2,
        hints: ["The bank's 1 spice is for the faction, not for each free force.", "Add the price of the third force."],
        because: `You get 1 from the bank and 2 from Atreides. To sell more, you may raise a faction's limit from 3
            forces to 5 [tleilaxu.raise_limit], or name your price for a dead leader that it cannot yet revive
            [tleilaxu.early_revival].`,
    });

    scene(revival_with(7, 2), "tleilaxu", `
        Your world, Tleilax, is high while at least 9 of your forces are at home. Then the forces that you have just
        revived free may go straight to a territory or to another faction's world, all together [tleilax.high]. You
        may do this even if Tleilax was low until that same revival turned it high.

        With 8 or fewer it is low. If it is low as Revival begins, the others' free revivals earn you nothing that turn
        [tleilax.low]. You have 7 at home now, so you get the low world's extra free revival, which makes 3.
    `);
    goal("Put 3 forces into Carthag during this Revival, and leave Tleilax high.", #{
        needs: #{
            "Carthag has 3 of your forces": |g| g.forces("tleilaxu", "carthag").total >= 3,
            "Tleilax is high": |g| g.world("tleilax").side == "high",
        },
        solution: [revive(#{ forces: 5 }), power("tleilax.high", #{ to: "carthag" })],
        mistakes: [[revive(#{ forces: 3 }), power("tleilax.high", #{ to: "carthag" })], revive(#{ forces: 5 })],
        hints: [
            "The 3 free forces will leave again. Who brings Tleilax up to 9?",
            "Revive 5, paying for 2 of them, and send the free ones to Carthag.",
        ],
        missed: "The 3 free forces go to Carthag, so you have to buy 2 more to stay at home.",
        because: "You have taken a city before anyone has shipped, and your own shipment is still to come.",
    });

    let g = carthag_with(#{ tleilax: 11, polar_sink: 3 }, #{ carthag: 6 });
    scene(g, "tleilaxu", `
        You have no traitors. Instead, your three Traitor cards name leaders who are secretly your Face Dancers
        [tleilaxu.face_dancers]. When another faction wins a battle with one of them, you may reveal it, even if you
        were nowhere near [tleilaxu.face_dance].

        That leader dies, and the winner's surviving forces go back to its reserves. You may put as many of your own in
        their place, free, from your reserves or from anywhere on Arrakis [tleilaxu.face_dance_effect].
    `);
    atreides_wins(g);
    say("Atreides is about to win, with 4 forces left. But its leader, Thufir Hawat, is one of your Face Dancers.");
    goal("Take Carthag with 4 forces, and keep Tleilax high.", #{
        needs: #{
            "Carthag has 4 of your forces": |g| g.forces("tleilaxu", "carthag").total >= 4,
            "Tleilax is high": |g| g.world("tleilax").side == "high",
        },
        solution: power("tleilaxu.face_dance", #{ forces: #{ tleilax: 2, polar_sink: 2 } }),
        mistakes: [power("tleilaxu.face_dance", #{ forces: 4 })],
        hints: ["Tleilax has 11 and needs 9.", "The rest can come from the Polar Sink."],
        missed: "Reveal your Face Dancer, but take no more than 2 of the 4 forces from Tleilax.",
        because: `They fought, and you got the city. That Face Dancer is now spent, and you draw new ones only when you
            have revealed all three [tleilaxu.face_dancer_refresh]. In each Mentat Pause you may trade in one that is
            still hidden [tleilaxu.face_dancer_swap].`,
    });

    let g = position(#{
        seats: ["tleilaxu", "harkonnen"], phase: "battle",
        forces: #{ tleilaxu: #{ carthag: 4 }, harkonnen: #{ carthag: 4 } },
    });
    scene(g, "tleilaxu", `
        When you must fight for yourself, your leaders are weak. The exception is Zoal, who in battle copies the
        strength of the leader that he faces [tleilaxu.zoal].

        In the Advanced game you can do better still. While you have fewer than five leaders alive, you may revive
        other factions' dead leaders at half price, and keep them as your own [tleilaxu.gholas].
    `);
    guess("You dial 2 with Zoal. Harkonnen dials 1 with Feyd Rautha (strength 6). What is your total?", #{
        answer: |g| {
            g.act("tleilaxu", fight(#{ place: "carthag", against: "harkonnen" }));
            g.act("tleilaxu", plan(#{ dial: 2, leader: "zoal" }));
            g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha" }));
            g.settle();
            g.last_battle.total("tleilaxu")
        },
        expect: 2 + 6,
        hints: ["Zoal is as strong as Feyd Rautha here. Add your dial."],
        because: "The two leaders cancel out, so if both live, the dials decide. Save Zoal for their best leaders.",
    });

    let g = carthag_with(#{ tleilax: 0, polar_sink: 10 }, #{ carthag: 6, tleilax: 1 });
    scene(g, "tleilaxu", `
        You have left Tleilax empty, and Atreides occupies it with a single force. An occupier collects 2 spice a turn,
        and learns something about your disguises.
    `);
    guess("Far away in Carthag, Atreides wins with Thufir Hawat again. May you reveal your Face Dancer?", #{
        answer: |g| {
            atreides_wins(g);
            let allowed = g.quote("tleilaxu", power("tleilaxu.face_dance", #{ forces: #{ polar_sink: 4 } })).ok;
            g.settle();
            allowed
        },
        expect: false,
        because: `The occupier of Tleilax and its ally are safe from Face Dancers in every battle, anywhere
            [tleilax.occupied]. Do not leave your world unguarded.`,
    });
});
