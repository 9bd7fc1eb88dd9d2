fn battle_for_carthag() {
    let g = position(#{
        seats: ["ixians", "harkonnen"], phase: "battle",
        forces: #{ ixians: #{ carthag: #{ normal: 6, elite: 2 } }, harkonnen: #{ carthag: 7 } },
    });
    g.act("ixians", fight(#{ place: "carthag", against: "harkonnen" }));
    g
}

lesson("Playing the Ixians", || {
    let g = position(#{
        seats: ["ixians", "emperor"], phase: "storm", storm: 1, next_storm: 2, spice: #{ ixians: 0 },
        mobile_stronghold: "polar_sink",
        forces: #{ ixians: #{ hidden_mobile_stronghold: #{ normal: 2, elite: 2 } }, emperor: #{ carthag: 6 } },
        board_spice: #{ "the_great_flat:15": 10, "hagga_basin:13": 6, "red_chasm:7": 8 },
    });
    scene(g, "ixians", `
        You are the Ixians, the machine makers, and you start in a stronghold that travels. The Hidden Mobile
        Stronghold counts toward victory like any other, and no storm or worm can hurt those inside [hms.stronghold].
        Only you can ship into it. Others have to walk in from the territory that it points at [hms.enter].

        Before each storm after the first, if you have forces inside, you may move it up to 3 territories [hms.move].
        From each pile of spice on its way, it gathers up to 2 for every force of yours inside [hms.collect].

        It now points at the Polar Sink. Hagga Basin is 1 territory away, the Great Flat is 2, and Red Chasm is 4.
    `);
    goal("Move your stronghold, and gather at least 8 spice.", #{
        needs: #{ "You have at least 8 spice": |g| g.seat("ixians").spice >= 8 },
        solution: power("hms.move", #{ to: "the_great_flat:15" }),
        mistakes: [power("hms.move", #{ to: "hagga_basin:13", spice: 6 })],
        hints: ["Your 4 forces can take up to 8 from a pile.", "Which pile is both big enough and near enough?"],
        missed: "Red Chasm is too far, and Hagga Basin alone is too little. Head for the Great Flat.",
        because: `That spice is yours in time for the auction, and nobody had a chance to fight you for it. Look for a
            way that crosses several piles: going through Hagga Basin to the Great Flat brings in 14.`,
    });

    let g = position(#{
        seats: ["guild", "ixians", "emperor"], phase: "bidding", alliances: [["guild", "ixians"]],
        spice: #{ ixians: 0 },
        forces: #{ ixians: #{ hidden_mobile_stronghold: #{ normal: 3, elite: 3 } }, guild: #{ tueks_sietch: 5 } },
        decks: #{ treachery: ["baliset", "lasgun", "kulon", "crysknife", "jubba_cloak"] },
    });
    scene(g, "ixians", `
        You also have a hand in the Treachery deck. At setup you pick your own card from those about to be dealt
        [ixians.starting_card]. In each Bidding phase, one more card is drawn than will be sold. You see them all, and
        put one back on the top or the bottom of the deck. The rest are shuffled and sold [ixians.bidding].

        Your ally may throw away a card that it has just bought, and draw the top card of the deck instead
        [ixians.alliance]. Your ally today is the Guild, which will buy the first card and do just that.
    `);
    goal("Make sure that the Guild ends up with the Lasgun.", #{
        needs: #{
            "The Guild keeps the Lasgun": |g| "lasgun" in g.seat("guild").hand && !g.discards.is_empty(),
        },
        missed_if: |g| !g.discards.is_empty(),
        others: #{ guild: [bid(1), power("ixians.alliance")] },
        solution: power("ixians.bidding", #{ card: "lasgun", choice: "top" }),
        mistakes: [
            power("ixians.bidding", #{ card: "lasgun", choice: "bottom" }),
            power("ixians.bidding", #{ card: "kulon", choice: "top" }),
        ],
        hints: ["It does not matter which card the Guild buys. Where will its new one come from?"],
        missed: "The Guild draws from the top of the deck, so that is where the Lasgun has to be.",
        because: `A Lasgun for 1 spice. In the Advanced game you may also, once in each Bidding phase, swap a card from
            your hand for the one that is about to be sold [ixians.technology].`,
    });

    scene(battle_for_carthag(), "ixians", `
        Your army is of two kinds. Your 7 starred forces, which the board lists as elite, are Cyborgs and count 2 each
        in battle [ixians.cyborg_strength]. The 13 ordinary forces are Suboids, which count only a half
        [ixians.suboid_strength]. A Cyborg also collects 3 spice, and lets its group move 2 territories
        [ixians.cyborg_collection] [ixians.cyborg_movement].

        After a win, each Suboid that survived there may go to the Tanks in place of a Cyborg that you have just lost
        [ixians.substitution].
    `);
    guess("You have 2 Cyborgs and 6 Suboids in Carthag. What is the most that you can dial?", #{
        answer: |g| {
            let dial = g.options("ixians").find(|option| option.name == "plan").keys.find(|key| key.key == "dial");
            dial.max
        },
        expect: 2 * 2 + 6 / 2,
        why: "ixians.cyborg_strength",
        hints: ["Two Suboids together make 1."],
        because: `The Cyborgs give 4 and the Suboids 3. In the Advanced game a Cyborg needs a spice to count 2, and is
            otherwise 1. A Suboid stays at a half, and needs no spice.`,
    });
    say(`Harkonnen will dial 7 with Beast Rabban (strength 4), and has no cards. Your best leaders have strength 5, and
        a tie goes to you.`);
    goal("Win the battle, and end it with both your Cyborgs in Carthag.", #{
        needs: #{
            "Harkonnen is driven out of Carthag": |g| g.forces("harkonnen", "carthag").total == 0,
            "You have 2 Cyborgs there": |g| g.forces("ixians", "carthag").elite == 2,
        },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: plan(#{ dial: 7, leader: "beast_rabban" }) },
        solution: [plan(#{ dial: 6, leader: "ctair_pilru" }), power("ixians.substitution", #{ forces: 2 })],
        mistakes: [plan(#{ dial: 7, leader: "ctair_pilru" }), plan(#{ dial: 3, leader: "ctair_pilru" })],
        hints: [
            "You need a total of 11, and 2 Suboids that you did not dial.",
            "A dial of 6 costs both Cyborgs and 4 Suboids. Then give up the last 2 Suboids for the Cyborgs.",
        ],
        missed: "You have to reach 11 and still have 2 Suboids left over, and then send those in the Cyborgs' place.",
        because: "Your Cyborgs did the fighting and your Suboids did the dying. Always send the two kinds together.",
    });

    let g = position(#{
        seats: ["ixians", "emperor"], phase: "revival",
        forces: #{ ixians: #{ ix: 5, hidden_mobile_stronghold: #{ normal: 2, elite: 3 } }, emperor: #{ carthag: 6 } },
    });
    scene(g, "ixians", `
        You revive 1 force free, of either kind. After that a Suboid costs 2 and a Cyborg 3 [ixians.cyborg_revival].

        Your world, Ix, is high while at least 5 of your forces are at home. Then every Cyborg that you pay for brings
        2 Suboids out of the Tanks with it, for nothing [ix.high].
    `);
    guess("You revive 3 Cyborgs, one of them free. How many forces come back in all?", #{
        answer: |g| {
            let before = g.world("ix").population;
            g.act("ixians", revive(#{ forces: #{ elite: 3 } }));
            g.world("ix").population - before
        },
        expect: 3 + 2 * 2,
        hints: ["The free Cyborg brings nobody with it.", "The extra Suboids do not count toward the limit of 3."],
        because: "The two paid Cyborgs brought 2 Suboids each. That is 7 forces for 6 spice.",
    });

    let g = position(#{
        seats: ["ixians", "emperor", "guild"], phase: "storm", next_storm: 2, mobile_stronghold: "polar_sink",
        decks: #{ spice: ["red_chasm"] },
        forces: #{
            ixians: #{ ix: 0, hidden_mobile_stronghold: #{ normal: 6, elite: 4 } },
            emperor: #{ ix: 2 },
            guild: #{ tueks_sietch: 5 },
        },
    });
    scene(g, "ixians", `
        Here you have shipped too much. With 4 forces or fewer at home, Ix is low, and your machines begin to fail.
        Worse, the Emperor has landed on Ix and occupies it. He collects 2 spice a turn for that, and he takes over your
        power to look at the auction cards.
    `);
    guess("Your stronghold is full of forces, and a storm is coming. Can you move it?", #{
        answer: |g| g.quote("ixians", power("hms.move", #{ to: "hagga_basin:13" })).ok,
        expect: false,
        why: "ix.low",
        because: `While Ix is low, occupied or not, your stronghold cannot move [ix.low]. It still shelters those
            inside, and still counts toward victory.`,
    });
    guess("Bidding begins, and all three factions have room for a card. How many of the drawn cards do you see?", #{
        answer: |g| {
            g.skip_to("bidding");
            while g.prompts[0].rule != "ix.occupied" { g.step(); }
            assert_eq(g.seat("emperor").shown.len(), 3 + 1);
            g.seat("ixians").shown.len()
        },
        expect: 0,
        why: "ix.occupied",
        hints: ["The Emperor does not share your advantage. He takes it."],
        because: `The occupier sees all 4 and puts one back, while you bid blind [ix.occupied]. Keep 5 forces on Ix if
            you can.`,
    });
});
