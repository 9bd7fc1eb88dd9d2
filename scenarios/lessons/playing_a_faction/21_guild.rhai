lesson("Playing the Guild", || {
    let g = position(#{
        seats: ["harkonnen", "fremen", "guild"], modules: [], spice: #{ guild: 0 },
        forces: #{ guild: #{ tueks_sietch: 8, reserves: 0 }, harkonnen: #{ carthag: 6 }, fremen: #{ sietch_tabr: 6 } },
    });
    scene(g, "guild", `
        The Guild owns the ships. When another faction ships forces down to Arrakis, it pays its fare to you instead
        of the bank [guild.income]. The fare is 1 spice a force to a stronghold, and 2 to anywhere else.
    `);
    guess("Harkonnen ships 3 forces to Carthag, and the Fremen bring 4 to Sietch Tabr. How much do you earn?", #{
        answer: |g| {
            g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));
            g.act("harkonnen", pass());
            g.act("fremen", ship(#{ to: "sietch_tabr", forces: 4 }));
            g.act("fremen", pass());
            g.seat("guild").spice
        },
        expect: 3 * 1 + 0,
        hints: ["Both places are strongholds. But one of these factions lives on the planet already."],
        because: "The Fremen need no ships to reach Arrakis, so they pay you nothing [fremen.on_planet].",
    });
    say(`
        Your own shipments cost half the fare, rounded up, and you pay it to the bank [guild.half_price]. You also have
        more routes than the others. Your one shipment of the turn may carry forces from one territory to any other
        [guild.cross_ship], or back to your reserves at 1 spice for every 2 forces [guild.ship_back].

        Your reserves are empty, but so is Arrakeen, and you have just earned 3 spice.
    `);
    goal("Get 6 forces into Arrakeen, and keep hold of Tuek's Sietch.", #{
        needs: #{
            "Arrakeen has at least 6 of your forces": |g| g.forces("guild", "arrakeen").total >= 6,
            "You still hold Tuek's Sietch": |g| g.forces("guild", "tueks_sietch").total >= 1,
        },
        solution: ship(#{ from: "tueks_sietch", to: "arrakeen", forces: 6 }),
        mistakes: [ship(#{ from: "tueks_sietch", to: "arrakeen", forces: 3 })],
        hints: ["It is too far to walk, so ship them from Tuek's Sietch.", "At half price, 3 spice carries 6 forces."],
        missed: "Ship 6 forces straight from Tuek's Sietch to Arrakeen. At half price you can just afford it.",
        because: `Distance means nothing to you. Your ally also ships at half price, and may ship across the planet as
            you do, though not back to its reserves [guild.alliance].`,
    });

    let g = position(#{
        seats: ["guild", "emperor"], mode: "advanced", modules: [], spice: #{ guild: 0 },
        forces: #{ guild: #{ tueks_sietch: 5 } },
    });
    scene(g, "guild", `
        In the Advanced game you need not keep to the order of play. You may take your shipment and your move, together,
        before or after any other faction's [guild.timing].

        This turn you would be first, but you have no spice. The Emperor is about to land an army in one of the two
        cities, Arrakeen and Carthag, and you do not know which.
    `);
    goal("Get 8 forces into the city that the Emperor leaves empty.", #{
        needs: #{ "The empty city has at least 8 of your forces": |g| g.forces("guild", "carthag").total >= 8 },
        others: #{ emperor: ship(#{ to: "arrakeen", forces: 6 }) },
        solution: ship(#{ to: "carthag", forces: 8 }),
        mistakes: [ship(#{ to: "arrakeen", forces: 8 })],
        hints: ["Let the Emperor go first. You will see where he lands, and his fare will pay for yours."],
        missed: "Wait until the Emperor has shipped and paid you. Then ship 8 forces to the other city.",
        because: `Going last, you see everyone's plans and spend their fares. Once in an Advanced game, you may also
            spend a Karama card to stop another faction's shipment to the planet [guild.special_karama].`,
    });

    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], alliances: [["guild", "emperor"]],
        spice: #{ emperor: 2, guild: 0 },
        forces: #{
            emperor: #{ kaitain: 1, arrakeen: 12, habbanya_sietch: #{ normal: 2, elite: 5 } },
            guild: #{ tueks_sietch: 5 }, harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "guild", `
        With the Homeworlds module your reserves live on Junction, which is high while at least 5 of them are at home.
        High Junction lets you offer another faction a special shipment on its turn, from any territory or world to any
        other, at half or full price as you choose [junction.high].

        Your ally the Emperor needs that favor. He wants to take 4 forces from Arrakeen back to Kaitain, to turn it
        high again, and he has no route of his own. The full fare to a world is 1 spice a force, and he has 2 spice.
        His usual half price as your ally does not apply to this route, so he pays the price that you name.
    `);
    goal("Help the Emperor to get Kaitain high again.", #{
        needs: #{ "Kaitain is high": |g| g.world("kaitain").side == "high" },
        missed_if: |g| g.prompts[0].seat == "guild" && g.prompts[0].kind in ["ship", "move"],
        others: #{ emperor: ship(#{ from: "arrakeen", to: "kaitain", forces: 4 }) },
        solution: power("junction.high", #{ faction: "emperor", price: "half" }),
        mistakes: [power("junction.high", #{ faction: "emperor", price: "full" })],
        hints: ["Make your offer before his turn to ship, at a price that he can pay."],
        missed: "He needs Junction's offer before he ships, and at full price he cannot afford it.",
        because: "You may make this offer to rivals as well, so it is something to bargain with.",
    });

    let g = position(#{
        seats: ["harkonnen", "emperor", "guild"], spice: #{ guild: 0 },
        forces: #{
            guild: #{ junction: 0, tueks_sietch: 14 }, harkonnen: #{ carthag: 5 }, emperor: #{ junction: 2 },
        },
    });
    scene(g, "guild", `
        Cheap shipping makes it easy to empty Junction, but that is costly. While Junction is low you get only half of
        each fare, rounded up, and the bank gets the rest [junction.low]. Here things are worse still, since the Emperor
        occupies it. He takes that other half, as well as 2 spice a turn [junction.occupied].
    `);
    guess("Harkonnen ships 5 forces to Carthag. How much of his fare do you get?", #{
        answer: |g| {
            g.act("harkonnen", ship(#{ to: "carthag", forces: 5 }));
            g.seat("guild").spice
        },
        expect: 5 - 2,
        hints: ["The fare is 5, and your half is rounded up."],
    });
    guess("The Emperor ships 4 forces to Arrakeen himself. How much poorer is he afterwards?", #{
        answer: |g| {
            let before = g.seat("emperor").spice;
            g.act("emperor", ship(#{ to: "arrakeen", forces: 4 }));
            before - g.seat("emperor").spice
        },
        expect: 4 - 2,
        hints: ["He pays the usual fare of 4, and then that fare is split like any other."],
        because: "Half of his own fare comes back to him. Keep 5 forces at home, and all of it is yours.",
    });

    let g = position(#{
        seats: ["harkonnen", "emperor", "guild"], modules: [], turn: 10, phase: "mentat",
        forces: #{ harkonnen: #{ carthag: 6, arrakeen: 6 }, emperor: #{ tueks_sietch: 8 } },
    });
    scene(g, "guild", `
        It is the end of turn 10, the last of the game. Harkonnen holds two strongholds and the Emperor holds one. You
        have nobody on Arrakis at all.
    `);
    guess("Who wins?", #{
        answer: |g| {
            g.skip_to("storm");
            g.winners[0]
        },
        expect: "guild",
        choices: ["harkonnen", "emperor", "guild"],
        hints: ["Nobody has the three strongholds that it takes. Who profits if the fighting never ends?"],
        because: `If nobody has won when the game ends, you do, along with your ally [guild.victory]. Only the Fremen's
            own special victory comes before yours. So you need not conquer Arrakis, as long as nobody else does.`,
    });
});
