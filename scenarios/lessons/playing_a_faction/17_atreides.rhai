lesson("Playing the Atreides", || {
    let g = position(#{
        seats: ["harkonnen", "emperor", "atreides"], modules: [], phase: "bidding",
        forces: #{ atreides: #{ arrakeen: 10 }, harkonnen: #{ carthag: 10 } },
        spice: #{ atreides: 3 }, hands: #{ atreides: ["shield", "snooper", "kulon"] },
        decks: #{ treachery: ["baliset", "crysknife", "jubba_cloak"] },
    });
    scene(g, "atreides", `
        The Atreides win by knowing more than anyone else. The others bid for Treachery cards blind, but you see each
        card as it comes up for auction [atreides.bidding]. That also tells you what your rivals have bought, and you
        are the only player who may take notes on the cards.

        Three cards are for sale. A hand holds 4, so you have room for just one more, and you have no weapon yet.
    `);
    goal("Buy a weapon.", #{
        needs: #{ "You hold a weapon": |g| g.seat("atreides").hand.some(|held| card(held).class == "weapon") },
        missed_if: |g| g.seat("atreides").hand.len() == 4 || g.seat("emperor").hand_size > 0,
        others: #{ harkonnen: bid(1), emperor: bid(1) },
        solution: [pass(), bid(2)],
        mistakes: [bid(2)],
        hints: [
            "Look at each card before you bid. A Baliset is a musical instrument, and worthless in a fight.",
            "Let Harkonnen have the first card, and outbid the Emperor for the second.",
        ],
        missed: "Only the Crysknife is a weapon. Keep the last place in your hand for it, and bid when it comes up.",
        because: "You have your weapon, and you also know that Harkonnen has just paid for a worthless card.",
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], modules: [], phase: "battle",
        forces: #{ atreides: #{ arrakeen: 4 }, harkonnen: #{ arrakeen: 6 } },
        hands: #{ atreides: ["shield", "snooper"], harkonnen: ["crysknife", "chaumas"] },
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    scene(g, "atreides", `
        In battle you have Prescience. Before you make your plan, you may have your opponent show you one part of his:
        the leader, the weapon, the defense or the dial. He must then play what he showed [atreides.prescience]. You
        can do the same in your ally's battles, which makes you a popular friend [atreides.alliance].

        Harkonnen is in Arrakeen, and you expect him to reach a total of 7. Your notes say that he holds a Crysknife,
        which a Shield stops, and Chaumas, which a Snooper stops. You may play only one defense. Your best leaders are
        Thufir Hawat and Lady Jessica (strength 5), and you win a tie.
    `);
    let intended = plan(#{ dial: 3, leader: "beast_rabban", weapon: "chaumas" });
    let shielded = plan(#{ dial: 2, leader: "thufir_hawat", defense: "shield" });
    goal("Use Prescience, and win the battle with your leader alive.", #{
        needs: #{
            "You used Prescience": |g| g.events("atreides.prescience").some(|it| it.seat == "harkonnen"),
            "You win the battle": |g| g.last_battle != () && g.last_battle.winner == "atreides",
            "Your leader lives": |g| g.seat("atreides").dead_leaders.is_empty(),
        },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: [choose("chaumas"), choose("beast_rabban"), choose(3), intended] },
        solution: [
            power("atreides.prescience", #{ ask: "weapon" }),
            plan(#{ dial: 2, leader: "thufir_hawat", defense: "snooper" }),
        ],
        mistakes: [
            [power("atreides.prescience", #{ ask: "leader" }), shielded],
            [power("atreides.prescience", #{ ask: "dial" }), shielded],
        ],
        hints: [
            "Which part of his plan decides the defense that you need?",
            "Ask for his weapon and play the defense that stops it. A leader of 5 and a dial of 2 make 7.",
        ],
        missed: "Ask for his weapon, so that you can protect your leader. Then dial enough to reach 7.",
        because: "Your notes narrowed it down to two weapons, and one question did the rest.",
    });
    guess("Suppose that you ask for his defense, and he says that he will play none. May you ask something else?", #{
        answer: |g| {
            g.act("atreides", power("atreides.prescience", #{ ask: "defense" }));
            g.act("harkonnen", choose("none"));
            g.quote("atreides", power("atreides.prescience", #{ ask: "weapon" })).ok
        },
        expect: false,
        because: `You get one question in each battle, and "none" is a full answer [atreides.prescience_none].`,
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], mode: "advanced", modules: [], phase: "battle",
        forces: #{ atreides: #{ arrakeen: 4, carthag: 3, tanks: 8 }, harkonnen: #{ arrakeen: 1, carthag: 5 } },
        spice: #{ atreides: 3 }, battle_losses: 5, traitors: #{ harkonnen: ["thufir_hawat", "lady_jessica"] },
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", pass());
    scene(g, "atreides", `
        The Advanced game gives you the Kwisatz Haderach, who wakes once you have lost 7 forces in battles over the
        course of the game [atreides.kwisatz_wake]. So far you have lost 5 in battle and 3 to the storm.

        Remember that in the Advanced game a dialed force counts 1 if you pay 1 spice for it, and a half if you do not.
    `);
    guess("You win in Arrakeen, dialing 2 forces and paying for both. Does the Kwisatz Haderach wake?", #{
        answer: |g| {
            g.act("atreides", plan(#{ dial: 2, spice: 2, leader: "gurney_halleck" }));
            g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
            g.settle();
            g.kwisatz_haderach
        },
        expect: 5 + 2 >= 7,
        because: "The storm's victims do not count, but the forces that you lose in winning a battle do.",
    });
    g.act("atreides", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("atreides", pass());
    say(`
        From now on the Kwisatz Haderach may join your leader in one territory each turn. He adds 2 if the leader
        survives, and that leader cannot turn traitor [atreides.kwisatz].

        You need him at once. In Carthag, Harkonnen's total will be 8, and you suspect that he holds the Traitor cards
        for both Thufir Hawat and Lady Jessica (strength 5). You have 3 forces there and 1 spice, and you win a tie.
    `);
    goal("Win Carthag, and keep at least one force there.", #{
        needs: #{
            "Harkonnen is driven out of Carthag": |g| g.forces("harkonnen", "carthag").total == 0,
            "You still have a force there": |g| g.forces("atreides", "carthag").total >= 1,
        },
        missed_if: |g| g.last_battle.place == "carthag",
        others: #{ harkonnen: [plan(#{ dial: 4, spice: 4, leader: "beast_rabban" }), reveal_traitor()] },
        solution: plan(#{ dial: 1, spice: 1, leader: "thufir_hawat", kwisatz_haderach: true }),
        mistakes: [
            plan(#{ dial: 2, spice: 1, leader: "thufir_hawat" }),
            plan(#{ dial: 1, spice: 1, leader: "duncan_idaho", kwisatz_haderach: true }),
        ],
        hints: [
            "With the Kwisatz Haderach beside him, even a traitor is safe to play.",
            "Thufir Hawat and the Kwisatz Haderach make 7, so you need a dial of 1.",
        ],
        missed: "You need a leader of 5, the Kwisatz Haderach to keep that leader loyal, and a dial that makes up 8.",
        because: `Harkonnen's Traitor card was useless. The Advanced game gives you one more trick: once in the game,
            you may spend a Karama card to see a faction's whole battle plan [atreides.special_karama].`,
    });

    let g = position(#{
        seats: ["atreides", "harkonnen"], phase: "battle",
        forces: #{ atreides: #{ caladan: 6, arrakeen: 5 }, harkonnen: #{ arrakeen: 2 } },
    });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", pass());
    scene(g, "atreides", `
        With the Homeworlds module your reserves live on Caladan, which is high while at least 6 of them are at home.
        When you win a battle and have a force left there, high Caladan lets you send 1 more from home to join it, for
        free [caladan.high].
    `);
    guess("You win in Arrakeen with a dial of 2, and send for that force. How many do you then have in Arrakeen?", #{
        answer: |g| {
            g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat" }));
            g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
            g.act("atreides", power("caladan.high"));
            g.forces("atreides", "arrakeen").total
        },
        expect: 5 - 2 + 1,
        hints: ["You have 5 there now. A winner first loses the forces that it dialed."],
        because: `But that force was the sixth on Caladan, which is now low, and that has a price. You normally see the
            next Spice card as Shipment and Movement begins, so that you can get there first
            [atreides.spice_foresight]. While Caladan is low, you do not [caladan.low].`,
    });

    let g = position(#{
        seats: ["atreides", "harkonnen", "emperor"], phase: "bidding",
        forces: #{ atreides: #{ caladan: 0, arrakeen: 14 }, harkonnen: #{ caladan: 2, carthag: 8 } },
        decks: #{ treachery: ["lasgun"] },
    });
    scene(g, "atreides", `
        You have left Caladan empty, and Harkonnen has occupied it. He collects 2 spice for it every turn, and he has
        a claim on your secrets too.
    `);
    guess("The first card comes up for auction. Who sees it?", #{
        answer: |g| {
            while g.prompts[0].kind != "bid" { g.step(); }
            let you = g.view("atreides").auction.card != ();
            let he = g.view("harkonnen").auction.card != ();
            if you && he { "both of you" } else if you { "only you" } else if he { "only Harkonnen" } else { "neither" }
        },
        expect: "both of you",
        choices: ["only you", "only Harkonnen", "both of you"],
        why: "caladan.occupied",
        hints: ["Caladan's occupier gains something, but takes nothing from you at the auction."],
        because: `You still see every card, but so does he [caladan.occupied]. An occupied world also suffers its low
            penalty, so you get no look at the Spice deck either. Keep a guard at home.`,
    });
});
