lesson("Karama and the worlds", || {
    let g = position(#{
        seats: ["harkonnen", "emperor"], phase: "battle", hands: #{ harkonnen: ["karama"] },
        forces: #{ harkonnen: #{ kaitain: 6 }, emperor: #{ kaitain: 4, carthag: 12 } },
    });
    scene(g, "harkonnen", `
        A Karama card stops one use of another faction's advantage. You hold one, and you are invading Kaitain, where
        the Emperor adds 3 to his total.
    `);
    guess("The battle begins. May your Karama cancel his battle number?", #{
        answer: |g| {
            g.declare("harkonnen", fight(#{ place: "kaitain", against: "emperor" }));
            g.quote("harkonnen", play("karama", #{ cancel: "homeworld.battle_bonus" }))
        },
        expect: false,
        because: `What comes from a Homeworld card is not a faction's advantage. No Karama touches its powers, its
            battle number, the low bonuses or an occupier's income.`,
    });

    let g = position(#{
        seats: ["harkonnen", "atreides", "emperor"], phase: "bidding",
        spice: #{ atreides: 0 }, hands: #{ harkonnen: ["karama"] },
        forces: #{
            atreides: #{ kaitain: 1, arrakeen: 10 },
            emperor: #{ kaitain: 0, tueks_sietch: 16 },
            harkonnen: #{ carthag: 10 },
        },
    });
    scene(g, "atreides", `
        Ordinary advantages can still be stopped, and the Emperor's income from cards is one. You occupy Kaitain, so
        half of that income, rounded down, comes to you.
    `);
    guess("Harkonnen buys a card for 6, and plays Karama to stop the Emperor's income. How much do you get?", #{
        answer: |g| {
            g.act("harkonnen", bid(6));
            g.act("atreides", pass());
            g.declare("emperor", pass());
            g.act("harkonnen", play("karama", #{ cancel: "emperor.income" }));
            g.seat("atreides").spice
        },
        expect: 3,
        hints: ["The Emperor's half is his advantage. Your half comes from Kaitain's card."],
        because: "The Emperor's half went to the bank. Yours comes from the card, so the Karama could not reach it.",
    });

    let g = position(#{
        seats: ["harkonnen", "bene_gesserit"], hands: #{ harkonnen: ["karama"] },
        forces: #{ harkonnen: #{ carthag: 6 } },
    });
    scene(g, "harkonnen", `
        When you ship to Arrakis, the Bene Gesserit may send a free spiritual advisor to the Polar Sink. High Wallach
        IX lets them send two, and they mean to. You cannot stop the card. But the card only adds to an advantage.
    `);
    goal("Ship to Arrakis, and stop both advisors with your Karama.", #{
        needs: #{
            "The Polar Sink stays empty": |g| g.forces("bene_gesserit", "polar_sink").total == 0,
            "Your Karama stops the advisors": |g| g.events("karama.cancel").len() > 0,
        },
        missed_if: |g| g.forces("bene_gesserit", "polar_sink").total > 0,
        others: #{ bene_gesserit: power("bene_gesserit.spiritual_advisor", #{ forces: 2 }) },
        solution: [
            ship(#{ to: "carthag", forces: 2 }),
            play("karama", #{ cancel: "bene_gesserit.spiritual_advisor" }),
        ],
        mistakes: [ship(#{ to: "carthag", forces: 2 })],
        hints: [
            "Keep the Karama for now. Ship first, anywhere on Arrakis.",
            "When the Bene Gesserit declare their advisors, you will be asked. Play the Karama then.",
        ],
        missed: "A Karama stops an advantage as it is used: after your shipment, when the advisors are declared.",
        because: "With no advisor to send, Wallach IX had nothing to add to.",
    });
});
