fn cache_auction() {
    let g = position(#{
        seats: ["atreides", "emperor", "richese"], phase: "bidding", spice: #{ richese: 5, atreides: 2, emperor: 0 },
        forces: #{ atreides: #{ arrakeen: 10 } },
    });
    g.act("richese", choose("first"));
    g
}

lesson("Playing Richese", || {
    scene(cache_auction(), "richese", `
        You are Richese, inventors who are short of money. You own a cache of ten special Treachery cards, and in each
        Bidding phase you must auction one, face up, in place of one ordinary card [richese.cache_auction]. You choose
        the card, whether it is sold first or last, and how:

        - Once Around gives each faction one chance to bid, and you go last. You pick the direction in which it goes
          round the table [richese.once_around].
        - In a Silent auction, everyone makes one secret bid [richese.silent].

        A buyer pays you, so this is your living [richese.payment]. Today, though, you want a card for yourself, and
        you have already said that it will be sold first. The Emperor has no spice, and Atreides will bid all that it
        has, which is 2.
    `);
    goal("Get the Stone Burner into your own hand, and keep 2 of your 5 spice.", #{
        needs: #{
            "You hold the Stone Burner": |g| "stone_burner" in g.seat("richese").hand,
            "You still have 2 spice": |g| g.seat("richese").spice >= 2,
        },
        missed_if: |g| !g.seat("richese").hand.is_empty() || !g.seat("atreides").hand.is_empty(),
        others: #{ atreides: bid(2) },
        solution: [power("richese.cache_auction", #{ card: "stone_burner", choice: "once_around" }), bid(3)],
        mistakes: [
            [power("richese.cache_auction", #{ card: "stone_burner", choice: "silent" }), bid(2)],
            [power("richese.cache_auction", #{ card: "stone_burner", choice: "once_around" }), bid(4)],
        ],
        hints: ["The cache is not your hand. You have to put the card up for sale, and then outbid Atreides."],
        missed: "Auction the Stone Burner, and bid exactly 3. Atreides is ahead of you in turn order, and wins a tie.",
        because: `You do not pay yourself: your own bid goes to the Emperor, or to the bank if he is not playing. Had
            nobody bid at all, you could have kept the card for nothing [richese.no_bids].`,
    });
    say(`You may give a Richese card from your hand to your ally at any time [richese.alliance_gift]. In the Advanced
        game you also run a Black Market: before the other auctions, you may sell a card from your hand face down, and
        say whatever you like about it [richese.black_market].`);

    let g = position(#{
        seats: ["richese", "harkonnen"], spice: #{ richese: 3 }, forces: #{ harkonnen: #{ carthag: 10 } },
    });
    g.step();
    scene(g, "richese", `
        Your other invention is the No-Field. You have three tokens, worth 0, 3 and 5 forces, and may ship one face down
        for the price of a single force [richese.no_field_ship]. You may reveal it at any time before the Battle phase,
        and that many forces then arrive from your reserves [richese.no_field_reveal]. A battle reveals it too.

        Your world, also called Richese, is high while at least 10 of your forces are at home. Then other forces may
        travel openly with the token, at their usual price [richese.high].
    `);
    guess("What would it cost to ship the No-Field of 5, by itself, into the desert at Red Chasm?", #{
        answer: |g| g.quote("richese", ship(#{ to: "red_chasm", no_field: 5 })),
        expect: 1 * 2,
        hints: ["One force costs 1 spice into a stronghold, and 2 anywhere else."],
        because: `Five forces would have cost 10. You may lend this bargain to your ally, whose token is revealed as it
            lands [richese.alliance_no_field].`,
    });
    goal("With only 3 spice, get 7 forces standing openly in Arrakeen.", #{
        needs: #{
            "Arrakeen has 7 of your forces, none of them hidden": |g| g.forces("richese", "arrakeen").normal >= 7,
        },
        solution: [ship(#{ to: "arrakeen", no_field: 5, forces: 2 }), power("richese.no_field_reveal")],
        mistakes: [
            ship(#{ to: "arrakeen", forces: 3 }),
            [ship(#{ to: "arrakeen", no_field: 5 }), power("richese.no_field_reveal")],
            ship(#{ to: "arrakeen", no_field: 5, forces: 2 }),
        ],
        hints: [
            "Your biggest token costs 1, which leaves 2 spice for forces to go with it.",
            "Ship the No-Field of 5 together with 2 forces, and then reveal it.",
        ],
        missed: "You need the No-Field of 5 and 2 forces in the same shipment, and then you must reveal the token.",
        because: `That is 7 forces for 3 spice. Only one token can be out at a time, and you cannot ship the same one
            twice running, so the next must be the 0 or the 3 [richese.no_field_limits].`,
    });

    let g = position(#{
        seats: ["richese", "harkonnen"], phase: "collection", spice: #{ richese: 0 },
        no_field: #{ place: "red_chasm:7", value: 0 }, board_spice: #{ "red_chasm:7": 8 },
        forces: #{ harkonnen: #{ carthag: 10 } },
    });
    scene(g, "richese", `
        The others never know which token you have shipped, so they must treat each as if it were the 5. While it is
        face down, the rules treat every token as one force [richese.no_field_presence].

        This time you bluffed. Your No-Field of 0 lies alone on 8 spice in Red Chasm, and nobody dared to come.
    `);
    guess("You hold no city. How much spice does the token collect?", #{
        answer: |g| {
            g.skip_to("mentat");
            g.seat("richese").spice
        },
        expect: 1 * 2,
        hints: ["What is hidden under it does not matter. What would one force collect?"],
        because: "Even the 0 collects spice and holds a stronghold. But the 5 collects no more, until you reveal it.",
    });

    let g = position(#{
        seats: ["richese", "harkonnen"], no_field: #{ place: "imperial_basin:10", value: 5 },
        forces: #{ richese: #{ richese: 10, tueks_sietch: 6 }, harkonnen: #{ carthag: 10 } },
    });
    g.step();
    scene(g, "richese", `
        A token can move like a force, but only while your world is high. With 9 forces or fewer at home it is low, and
        the token is stuck, though you may still ship one or reveal it [richese.low].

        You have exactly 10 in reserve, and your No-Field of 5 lies in Imperial Basin, next to Arrakeen.
    `);
    guess("You ship 1 force to Tuek's Sietch. May the token then move into Arrakeen?", #{
        answer: |g| {
            g.act("richese", ship(#{ to: "tueks_sietch", forces: 1 }));
            g.quote("richese", move(#{ from: "imperial_basin:10", to: "arrakeen", no_field: true }))
        },
        expect: false,
        because: "Your shipment comes before your move, and it turned your world low at once.",
    });
    guess("After that shipment, you reveal the token where it lies. How many of your forces are then at home?", #{
        answer: |g| {
            g.act("richese", power("richese.no_field_reveal"));
            g.world("richese").population
        },
        expect: 10 - 1 - 5,
        hints: ["You began with 10 and shipped 1. Where do the token's forces come from?"],
        because: `The hidden forces count as being at home until you reveal them [homeworld.no_field]. So look at your
            world before you reveal a token, or start a battle with one.`,
    });

    let g = position(#{
        seats: ["atreides", "harkonnen", "richese"], phase: "bidding", spice: #{ richese: 0 },
        forces: #{
            richese: #{ richese: 0, tueks_sietch: 12 },
            harkonnen: #{ richese: 2, carthag: 10 },
            atreides: #{ arrakeen: 10 },
        },
    });
    scene(g, "richese", `
        Harkonnen occupies your world, and collects 1 spice a turn for it. You still say when and how the cache card is
        sold, but the occupier picks the card and takes half of the price, rounded down [richese.occupied].
    `);
    guess("Harkonnen picks the Ornithopter, and Atreides buys it for 5. How much do you get?", #{
        answer: |g| {
            g.act("richese", choose("first"));
            g.act("richese", power("richese.cache_auction", #{ choice: "once_around" }));
            g.act("harkonnen", power("richese.occupied", #{ card: "ornithopter" }));
            g.act("atreides", bid(5));
            g.settle();
            g.seat("richese").spice
        },
        expect: 5 - 5 / 2,
        hints: ["The odd spice stays with you."],
        because: "The cache is nearly all of your income, so keep enough forces at home to guard it.",
    });
});
