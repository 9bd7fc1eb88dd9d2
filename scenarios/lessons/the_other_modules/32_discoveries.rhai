lesson("Discoveries", || {
    let g = position(#{
        seats: ["emperor", "harkonnen", "fremen"], modules: ["discoveries"], phase: "spice_blow",
        decks: #{ spice: ["old_gap_discovery"] }, board_spice: #{ "old_gap:10": 4 },
        forces: #{ emperor: #{ arrakeen: 5 }, fremen: #{ "old_gap:9": 3 }, harkonnen: #{ "old_gap:10": 2 } },
    });
    scene(g, "emperor", `
        The Discoveries module hides prizes and new territories in the desert. It adds six special blows to the Spice
        deck. Each one first destroys all the forces and spice in its territory. Then it places 6 spice there, and puts
        a face-down Discovery token in another territory [discovery.blow].

        The next card is the Discovery blow for Old Gap, where there are 4 spice, 2 Harkonnen forces and 3 Fremen.
    `);
    guess("How many forces does the blow kill?", #{
        answer: |g| {
            g.skip_to("charity");
            g.forces("fremen", "tanks").total + g.forces("harkonnen", "tanks").total
        },
        expect: 2 + 3,
        hints: ["The Fremen are safe from worms, but this is not a worm."],
        because: `Nobody is spared, and the old 4 spice are gone too. The token is one of two kinds. The Fremen always
            know what a Hiereg token is, and the Guild knows the Smuggler tokens [discovery.foresight].`,
    });

    let g = position(#{
        seats: ["emperor", "harkonnen", "fremen"], modules: ["discoveries"], spice: #{ emperor: 1 },
        discoveries: #{ pasty_mesa: "spice_stash" }, forces: #{ emperor: #{ tueks_sietch: 4 } },
    });
    scene(g, "emperor", `
        Anyone else has to go and look. At the end of Spice Collection, you see the token in each territory that you
        occupy, and you may reveal it or leave it face down [discovery.reveal]. Three of the eight tokens are prizes for
        the faction that reveals them:

        - The Spice Stash gives 7 spice.
        - The Treachery Card Stash gives a card.
        - The Ornithopter lets one later move go 3 territories.

        A Smuggler token lies in Pasty Mesa, next to your forces in Tuek's Sietch.
    `);
    goal("Reveal the token this turn.", #{
        needs: #{ "The token is revealed": |g| g.discoveries.len() == 0 },
        deadline: "mentat",
        solution: [move(#{ from: "tueks_sietch", to: "pasty_mesa:5", forces: 1 }), power("discovery.reveal")],
        mistakes: [move(#{ from: "tueks_sietch", to: "pasty_mesa:5", forces: 1 })],
        hints: ["You cannot afford to ship there, but you can walk. One force in any sector of Pasty Mesa is enough."],
        missed: "You need a force in Pasty Mesa, and in Spice Collection you must choose to reveal the token.",
        because: "It was the Spice Stash. Only you gain by it, and the token leaves the game [discovery.spice_stash].",
    });

    let g = position(#{
        seats: ["emperor", "harkonnen", "fremen"], modules: ["discoveries"], phase: "collection", storm: 18,
        next_storm: 2, discoveries: #{ meridian: "cistern" }, discoveries_seen: #{ emperor: ["meridian"] },
        forces: #{ emperor: #{ "meridian:2": 5 } },
    });
    scene(g, "emperor", `
        The other five tokens are locations. A revealed location becomes a small territory inside the one where it lies,
        safe from storms and worms [discovery.location]. Each rewards whoever occupies it:

        - Jacurutu Sietch counts as a stronghold, and pays spice for battles won there.
        - The Cistern pays 2 spice each turn.
        - The Ecological Testing Station moves the storm 1 sector more or less.
        - The Shrine lets you play a Truthtrance as a Karama, and a Karama as a Truthtrance.
        - The Orgiz Processing Station takes 1 spice wherever another faction collects from the board.

        You have found the Cistern in Meridian, and the next storm is going to sweep over your 5 forces there.
    `);
    goal("Bring all 5 forces through the storm alive.", #{
        needs: #{
            "The storm has moved": |g| g.storm != 18,
            "You have lost no forces": |g| g.forces("emperor", "tanks").total == 0,
        },
        deadline: "spice_blow",
        solution: [power("discovery.reveal"), power("discovery.enter", #{ forces: 5 })],
        mistakes: [power("discovery.reveal")],
        hints: ["Reveal the Cistern now. As the next turn starts, you may go inside before the storm moves."],
        missed: "A location starts empty. After you reveal it, you still have to move in as the next turn starts.",
        because: `That move is free, and is offered only once [discovery.enter]. From now on anyone may walk in from
            Meridian, or ship straight in for 1 spice a force [discovery.ship].`,
    });

    let g = position(#{
        seats: ["fremen", "emperor", "harkonnen", "atreides"], modules: ["discoveries"], phase: "spice_blow",
        decks: #{ spice: ["great_maker", "old_gap"] }, last_blows: ["red_chasm"],
        forces: #{ fremen: #{ sietch_tabr: 10 }, harkonnen: #{ carthag: 6, red_chasm: 4 } },
    });
    scene(g, "fremen", `
        The module's seventh Spice card is a worm called the Great Maker. It devours like Shai-Hulud, but the factions
        vote on whether to hold its Nexus [discovery.maker_vote]. Afterwards the Fremen may ride it from their reserves
        to any territory, free [discovery.maker_ride].

        You are the Fremen now, and the Great Maker is about to appear.
    `);
    goal("Have 6 forces in Arrakeen before this phase ends.", #{
        needs: #{ "Arrakeen has 6 of your forces": |g| g.forces("fremen", "arrakeen").total >= 6 },
        solution: [power("discovery.maker_ride", #{ to: "arrakeen", forces: 6 })],
        hints: ["Vote as you like. Your ride comes afterwards, whatever the result."],
        missed: "When the vote is over, ride the Great Maker to Arrakeen with at least 6 of your reserves.",
        because: "Arrakeen is beyond the reach of your free shipment, and you still have that and your move to come.",
    });
    guess("Suppose that you and the Emperor vote for a Nexus, and the other two against. Is there a Nexus?", #{
        answer: |g| {
            for seat in ["fremen", "emperor"] { g.act(seat, choose(true)); }
            for seat in ["harkonnen", "atreides"] { g.act(seat, choose(false)); }
            g.events("nexus.timing").len() > 0
        },
        expect: false,
        because: "More than half of the factions must vote yes, so a tie is not enough.",
    });
});
