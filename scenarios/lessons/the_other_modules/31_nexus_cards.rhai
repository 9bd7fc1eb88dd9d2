// Who draws a Nexus card, which of its three effects applies, and what allying costs.

fn table(keys) { position(#{ seats: ["harkonnen", "guild", "emperor", "atreides"], modules: ["nexus_cards"] } + keys) }

lesson("Nexus Cards", || {
    let g = table(#{
        phase: "spice_blow", last_blows: ["red_chasm"], alliances: [["emperor", "atreides"]],
        decks: #{ spice: ["shai_hulud", "old_gap"], nexus: ["guild"] },
    });
    scene(g, "harkonnen", `
        Nexus cards help the factions that are left without an ally. If there has been a Nexus this turn, and any
        alliance exists, each faction with no ally may draw one card as Spice Blow and Nexus ends [nexus_card.draw].
        The others can see that you hold a card, but not which [nexus_card.secret].

        The Emperor and the Atreides are allies, and a worm is about to bring a Nexus.
    `);
    guess("The Emperor stays in his alliance. May he draw a Nexus card?", #{
        answer: |g| g.quote("emperor", power("nexus_card.draw")),
        expect: false,
        because: "Only you and the Guild may draw, since neither of you has an ally.",
    });
    goal("Get a Nexus card.", #{
        needs: #{ "You hold a Nexus card": |g| g.seat("harkonnen").has_nexus_card },
        solution: power("nexus_card.draw"),
        hints: ["Make no alliance at the Nexus. Your chance to draw comes after it."],
        missed: "You have to choose to draw, once the Nexus is over.",
        because: "You can keep the card for as many turns as you like, and play it once [nexus_card.play].",
    });

    let g = table(#{ nexus_cards: #{ emperor: "guild" } });
    scene(g, "emperor", `
        There is a card for each of the twelve factions, and each has three effects. You do not choose among them. Who
        is in the game decides which one you get [nexus_card.modes]:

        - Betrayal, if another player has the faction on the card.
        - Secret Ally, if nobody is playing that faction.
        - Cunning, if it is your own faction.

        This time you are the Emperor, and you hold the Guild's card. The Guild is in the game, so yours is a Betrayal:
        you can take the whole fare for one shipment [nexus_card.guild_betrayal].
    `);
    guess("You have 10 spice, and take the fare as Harkonnen ships 4 to the Polar Sink. How much have you now?", #{
        answer: |g| {
            g.declare("harkonnen", ship(#{ to: "polar_sink", forces: 4 }));
            g.act("emperor", power("nexus_card.guild_betrayal"));
            g.seat("emperor").spice
        },
        expect: 10 + 4 * 2,
        hints: ["The Polar Sink is not a stronghold, so each force costs 2 spice."],
        because: "Harkonnen pays as usual, and the Guild gets nothing. No Karama can stop this [nexus_card.karama].",
    });

    let g = table(#{ nexus_cards: #{ harkonnen: "richese" }, spice: #{ harkonnen: 2 } });
    scene(g, "harkonnen", `
        Now you are Harkonnen, with only 2 spice and the Richese card. Nobody is playing Richese, so it is your Secret
        Ally. Play it just before you ship, and up to 5 forces travel for the price of one
        [nexus_card.richese_secret_ally].
    `);
    goal("Land 5 forces in Arrakeen.", #{
        needs: #{ "You have 5 forces in Arrakeen": |g| g.forces("harkonnen", "arrakeen").total >= 5 },
        solution: [power("nexus_card.richese_secret_ally"), ship(#{ to: "arrakeen", forces: 5 })],
        mistakes: [ship(#{ to: "arrakeen", forces: 2 })],
        hints: ["Play the card first, and then make your shipment."],
        missed: "Without the card, 2 spice ship only 2 forces.",
        because: `A Secret Ally helps you once, and is no real ally. You still win alone with 3 strongholds
            [nexus_card.no_ally].`,
    });

    let g = table(#{ seats: ["guild", "harkonnen", "emperor", "atreides"], nexus_cards: #{ guild: "guild" } });
    scene(g, "guild", `
        As the Guild, you have drawn your own card. You could have discarded it at once and drawn another
        [nexus_card.redraw], but you kept it for its Cunning. That gives you a second shipment, right after your usual
        shipment and move [nexus_card.guild_cunning].
    `);
    goal("Get forces into both Sietch Tabr and Tuek's Sietch this turn.", #{
        needs: #{
            "You are in Sietch Tabr": |g| g.forces("guild", "sietch_tabr").total > 0,
            "You are in Tuek's Sietch": |g| g.forces("guild", "tueks_sietch").total > 0,
        },
        solution: [
            ship(#{ to: "sietch_tabr", forces: 2 }),
            power("nexus_card.guild_cunning"),
            ship(#{ to: "tueks_sietch", forces: 2 }),
        ],
        mistakes: [ship(#{ to: "sietch_tabr", forces: 2 })],
        hints: ["Ship to one of them, and keep some spice. Pass your move, play the card, and ship again."],
        missed: "They are too far apart for a move, so you need both shipments.",
        because: "The others could see that you held a card, but could not know that it was this one.",
    });

    let g = table(#{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
        nexus_cards: #{ harkonnen: "fremen" },
    });
    scene(g, "harkonnen", "You have saved a Nexus card from an earlier turn, and a worm is about to bring a Nexus.");
    guess("You ally with the Emperor. Do you still have your card?", #{
        answer: |g| {
            g.act("harkonnen", ally("emperor"));
            g.act("emperor", ally("harkonnen"));
            g.seat("harkonnen").has_nexus_card
        },
        expect: false,
        because: "Entering an alliance costs you the card [nexus_card.alliance], so try to use it before then.",
    });
});
