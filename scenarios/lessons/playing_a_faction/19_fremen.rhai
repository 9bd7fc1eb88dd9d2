lesson("Playing the Fremen", || {
    let g = position(#{
        seats: ["fremen", "harkonnen"], modules: [], spice: #{ fremen: 0 },
        forces: #{ fremen: #{ sietch_tabr: 10 }, harkonnen: #{ carthag: 10 } },
    });
    scene(g, "fremen", `
        The Fremen are poor, but they are at home in the desert and hardly need spice. Your reserves are already on
        the planet, so your shipment is free. It can only land in the Great Flat or within two territories of it
        [fremen.shipment]. That takes in Sietch Tabr, False Wall West, Hagga Basin and the Polar Sink, among others.

        On foot, you move two territories where the others move one [fremen.movement].
    `);
    guess("Arrakeen stands empty, on the far side of the Polar Sink and Imperial Basin. May you ship straight in?", #{
        answer: |g| g.quote("fremen", ship(#{ to: "arrakeen", forces: 5 })),
        expect: false,
        because: "It is too far from the Great Flat, and no amount of spice would help. But you can ship, then move.",
    });
    goal("Get 5 forces into Arrakeen this turn.", #{
        needs: #{ "Arrakeen has at least 5 of your forces": |g| g.forces("fremen", "arrakeen").total >= 5 },
        solution: [ship(#{ to: "polar_sink", forces: 5 }), move(#{ from: "polar_sink", to: "arrakeen", forces: 5 })],
        mistakes: [ship(#{ to: "the_great_flat", forces: 5 })],
        hints: [
            "Land within two territories of Arrakeen. Forces that have just been shipped may move at once.",
            "Ship to the Polar Sink, and walk from there.",
        ],
        missed: "Ship 5 forces to the Polar Sink. From there it is two steps to Arrakeen, through Imperial Basin.",
        because: "A free shipment and a long march put much of the board within your reach, without any spice.",
    });

    let g = position(#{
        seats: ["fremen", "harkonnen"], modules: [], phase: "spice_blow",
        forces: #{ fremen: #{ funeral_plain: 6 }, harkonnen: #{ funeral_plain: 4, carthag: 6 } },
        last_blows: ["funeral_plain"], decks: #{ spice: ["shai_hulud", "red_chasm"] },
    });
    scene(g, "fremen", `
        A worm is about to surface in Funeral Plain, which is bad news only for Harkonnen. Worms never eat your forces
        [fremen.worm_safe], and you may protect your ally from them too [fremen.alliance_worm].

        Better still, after the Nexus your forces there may ride the worm to any territory that is clear of the storm
        [fremen.worm_ride]. The ride is free, and you still get your shipment and your move later in the turn.
    `);
    goal("Take Tuek's Sietch, on the other side of the planet, with all 6 forces.", #{
        needs: #{ "Tuek's Sietch has 6 of your forces": |g| g.forces("fremen", "tueks_sietch").total >= 6 },
        solution: power("fremen.worm_ride", #{ to: "tueks_sietch", forces: 6 }),
        mistakes: [power("fremen.worm_ride", #{ to: "tueks_sietch", forces: 3 })],
        hints: ["Let the worm come, and then ride it with everyone."],
        missed: "A worm gives just one ride, so take all 6 forces to Tuek's Sietch together.",
        because: `It pays to leave forces where the last spice blew. In the Advanced game you can even call a worm
            yourself, once, by spending a Karama card [fremen.special_karama].`,
    });

    let g = position(#{
        seats: ["fremen", "harkonnen"], mode: "advanced", modules: [], storm: 15, spice: #{ fremen: 0 },
        forces: #{ fremen: #{ carthag: #{ normal: 3, elite: 2 } }, harkonnen: #{ carthag: 8 } },
    });
    g.step();
    scene(g, "fremen", `
        In the Advanced game the storm is your friend as well. You know a turn ahead how far it will move
        [fremen.storm_foresight]. Where it would kill all of anyone else's forces, it kills only half of yours, rounded
        up [fremen.storm_losses]. You may even ship into it, at the same cost in lives [fremen.storm_shipment].
    `);
    guess("The storm is over the Great Flat, and you ship 5 forces there. How many of them survive?", #{
        answer: |g| {
            g.act("fremen", ship(#{ to: "the_great_flat", forces: 5 }));
            g.forces("fremen", "the_great_flat").total
        },
        expect: 5 - 3,
        hints: ["Half of them die, and the storm takes the odd one."],
        because: "The storm took the odd force as well, so send an even number if you can.",
    });
    g.skip_to("battle");
    g.act("fremen", fight(#{ place: "carthag", against: "harkonnen" }));
    say(`
        The Advanced game also makes you fearsome in battle. Everyone else must pay 1 spice for a force to fight at
        full strength, but yours always do so for free [fremen.free_support]. And your 3 starred forces, the Fedaykin,
        are each worth two ordinary ones [fremen.fedaykin]. The board lists them as elite.
    `);
    guess("You have 3 ordinary forces and 2 Fedaykin in Carthag, and no spice. What is the most that you can dial?", #{
        answer: |g| {
            let most = 10;
            while !g.quote("fremen", plan(#{ dial: most, leader: "stilgar" })).ok { most -= 1; }
            g.act("fremen", plan(#{ dial: most, leader: "stilgar" }));
            most
        },
        expect: 3 + 2 * 2,
        hints: ["Having no spice makes no difference to you. Count each Fedaykin twice."],
        because: "To match that, Harkonnen would have to dial 7 forces and pay 7 spice, or dial all 8 and pay 6.",
    });

    let g = position(#{
        seats: ["fremen", "harkonnen"], phase: "revival", spice: #{ fremen: 4 },
        forces: #{
            fremen: #{ southern_hemisphere: 4, sietch_tabr: 6, arrakeen: 2, tanks: #{ normal: 5, elite: 3 } },
            harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "fremen", `
        You revive 3 forces a turn for free, though you cannot buy more [fremen.revival], and you may give your ally 3
        free revivals too [fremen.alliance_revival].

        With the Homeworlds module your reserves live in the Southern Hemisphere, which is high while at least 3 are
        at home. While it is high, Fedaykin that you revive may go straight to a territory where you have forces
        [southern_hemisphere.high]. The Fedaykin are your starred forces, which the board lists as elite.

        This is a Basic game, so they fight like any other force, and you may revive all 3 at once. In the Advanced
        game you may revive only one of them each turn.
    `);
    goal("Have 5 forces in Arrakeen by the end of Revival.", #{
        needs: #{ "Arrakeen has at least 5 of your forces": |g| g.forces("fremen", "arrakeen").total >= 5 },
        solution: [
            revive(#{ forces: #{ elite: 3 } }),
            power("southern_hemisphere.high", #{ to: "arrakeen", forces: #{ elite: 3 } }),
        ],
        mistakes: [revive(#{ forces: #{ normal: 3 } })],
        hints: ["Ordinary forces can only go home.", "Revive all 3 Fedaykin, and place them in Arrakeen."],
        missed: "Only Fedaykin can go straight to the board, and only at the moment that you revive them.",
        because: `That used neither your shipment nor your move. A low Southern Hemisphere loses this power, but has no
            other penalty [southern_hemisphere.low].`,
    });

    let g = position(#{
        seats: ["fremen", "harkonnen", "guild"], turn: 10, phase: "collection", spice: #{ fremen: 0 },
        board_spice: #{ funeral_plain: 5 },
        forces: #{
            fremen: #{ southern_hemisphere: 0, funeral_plain: 3, sietch_tabr: 8 },
            harkonnen: #{ southern_hemisphere: 2, carthag: 8, arrakeen: 4 },
            guild: #{ tueks_sietch: 5 },
        },
    });
    scene(g, "fremen", `
        It is the last turn, and Harkonnen occupies the Southern Hemisphere. Besides 2 spice a turn from the bank, its
        occupier takes half of what you collect, rounded down [southern_hemisphere.occupied].
    `);
    guess("You collect the 5 spice in Funeral Plain. How much of it do you keep?", #{
        answer: |g| {
            g.skip_to("mentat");
            g.seat("fremen").spice
        },
        expect: 5 - 2,
        hints: ["Half of 5, rounded down, goes to Harkonnen. You keep the rest."],
    });
    say(`
        You have a victory of your own. If nobody has won by the end of turn 10, you and your ally win on two
        conditions [fremen.victory_test]. No other faction, not even your ally, may be in Sietch Tabr or Habbanya
        Sietch. And Tuek's Sietch must be free of the Atreides, Harkonnen, the Emperor and Richese. Failing that, the
        Guild wins if it is playing.
    `);
    guess("You hold Sietch Tabr, Habbanya Sietch is empty, and the Guild holds Tuek's Sietch. Who wins?", #{
        answer: |g| {
            g.skip_to("storm");
            g.winners[0]
        },
        expect: "fremen",
        choices: ["fremen", "harkonnen", "guild"],
        hints: ["You do not have to hold the sietches. Check who has to be kept out of each."],
        because: "An empty sietch is good enough, and the Guild is allowed in Tuek's Sietch. Time is on your side.",
    });
});
