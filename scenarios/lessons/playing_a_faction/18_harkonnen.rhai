lesson("Playing the Harkonnen", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"], modules: [], phase: "bidding",
        forces: #{ harkonnen: #{ carthag: 10 }, atreides: #{ arrakeen: 10 } },
        hands: #{ harkonnen: ["shield", "snooper", "chaumas", "kulon", "baliset"] },
        decks: #{ treachery: ["crysknife", "jubba_cloak", "stunner", "lasgun"] },
    });
    scene(g, "harkonnen", `
        The Harkonnen win by treachery, and you have more of it than anyone. Others may hold 4 Treachery cards, but you
        may hold 8 [harkonnen.hand]. And when you buy a card, you draw another from the deck for free, which not even
        the Atreides get to see [harkonnen.bonus_card].
    `);
    guess("You hold 5 cards, and buy both of the cards that are for sale. How many do you hold then?", #{
        answer: |g| {
            for sale in 0..2 {
                g.act("harkonnen", bid(1));
                g.settle();
            }
            g.seat("harkonnen").hand.len()
        },
        expect: 5 + 2 + 1,
        hints: ["Take one purchase at a time, and remember the limit on your hand."],
        because: "The first purchase brought a free card. The second filled your hand, so it brought none.",
    });

    let g = position(#{
        seats: ["harkonnen", "atreides", "emperor"], modules: [], phase: "battle",
        forces: #{ harkonnen: #{ arrakeen: 3 }, atreides: #{ arrakeen: 10 } },
        traitors: #{ harkonnen: ["thufir_hawat", "duncan_idaho", "caid", "bashar"] },
    });
    g.act("harkonnen", fight(#{ place: "arrakeen", against: "atreides" }));
    g.act("atreides", pass());
    scene(g, "harkonnen", `
        Everyone is dealt 4 Traitor cards at the start. The others keep one, but you keep all 4 [harkonnen.traitors].
        Yours are Thufir Hawat and Duncan Idaho of the Atreides, and the Emperor's Caid and Bashar.

        You have walked into Arrakeen with 3 forces against 10. It looks like madness, but the Atreides like to put
        Thufir Hawat in command.
    `);
    let defense = plan(#{ dial: 7, leader: "thufir_hawat" });
    goal("Take Arrakeen.", #{
        needs: #{ "You win the battle": |g| g.last_battle != () && g.last_battle.winner == "harkonnen" },
        missed_if: |g| g.last_battle != (),
        others: #{ atreides: defense },
        solution: [plan(#{ dial: 0, leader: "umman_kudu" }), reveal_traitor()],
        mistakes: [plan(#{ dial: 3, leader: "feyd_rautha" })],
        hints: ["No dial can win this. Make any plan, and see who leads theirs.", "Call Thufir Hawat as a traitor."],
        missed: "A traitor does nothing unless you call him, once both plans have been shown.",
        because: `A traitor wins you the battle whatever the totals, and the bank pays you his strength
            [traitor.winner]. You may also call your traitors against your ally's opponents [harkonnen.alliance].`,
    });
    guess("Suppose that you dial all 3 of your forces, and then call the traitor. How many of them survive?", #{
        answer: |g| {
            g.act("harkonnen", plan(#{ dial: 3, leader: "feyd_rautha" }));
            g.act("atreides", defense);
            g.act("harkonnen", reveal_traitor());
            g.settle();
            g.forces("harkonnen", "arrakeen").total
        },
        expect: 3,
        hints: ["A win by a traitor is not paid for as other wins are."],
        because: "You lose nothing at all. So you can dial in earnest, in case they play a loyal leader after all.",
    });

    let g = position(#{
        seats: ["harkonnen", "fremen", "emperor"], mode: "advanced", modules: [], phase: "battle",
        forces: #{
            harkonnen: #{ carthag: 4, tueks_sietch: 3 }, fremen: #{ carthag: 1 }, emperor: #{ tueks_sietch: 4 },
        },
        spice: #{ harkonnen: 2 }, hands: #{ fremen: ["cheap_hero"] },
        dead_leaders: ["chani", "otheym", "shadout_mapes", "jamis"],
    });
    g.act("harkonnen", fight(#{ place: "carthag", against: "fremen" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("fremen", plan(#{ dial: 1, leader: "cheap_hero" }));
    while g.prompts[0].rule != "harkonnen.capture" { g.step(); }
    scene(g, "harkonnen", `
        In the Advanced game, whenever you win a battle you may capture one of the loser's leaders at random
        [harkonnen.capture]. You can kill the captive for spice, or keep him to fight one battle for you.

        Feyd Rautha has just beaten the Fremen in Carthag, and their only living leader is Stilgar (strength 7). Next
        you must fight in Tuek's Sietch, where the Emperor's total will be 9 and you win a tie. Feyd cannot fight in a
        second territory, and your next best leader is Beast Rabban (4). In the Advanced game a dialed force counts 1
        if you pay 1 spice for it, and a half if you do not.
    `);
    let capture = power("harkonnen.capture");
    goal("Win the battle in Tuek's Sietch.", #{
        needs: #{
            "You win that battle": |g| g.last_battle.place == "tueks_sietch" && g.last_battle.winner == "harkonnen",
        },
        missed_if: |g| g.last_battle.place == "tueks_sietch",
        others: #{ emperor: plan(#{ dial: 3, spice: 3, leader: "hasimir_fenring" }) },
        solution: [capture, choose("keep"), plan(#{ dial: 2, spice: 2, leader: "stilgar" })],
        mistakes: [[capture, choose("kill"), plan(#{ dial: 3, spice: 3, leader: "beast_rabban" })]],
        hints: [
            "Even with all 3 of your forces, Beast Rabban cannot reach 9.",
            "Capture Stilgar and keep him. Then give him a dial of 2, and pay 2 spice for it.",
        ],
        missed: "Only Stilgar is strong enough. Capture him, keep him, and dial 2 with both of your spice.",
        because: "A captive serves for one battle, and then goes home if he has survived [harkonnen.capture_keep].",
    });
    guess("Suppose that you kill Stilgar instead. How much spice does the bank pay you?", #{
        answer: |g| {
            g.act("harkonnen", capture);
            g.act("harkonnen", choose("kill"));
            g.seat("harkonnen").spice - 2
        },
        expect: 2,
        hints: ["The price is the same for every captive, and it is small."],
        because: `It is always 2, whatever his strength [harkonnen.capture_kill]. The Advanced game also lets you rob a
            rival once: spend a Karama card during Bidding to take up to 4 of his cards unseen, and give him back as
            many of your choice [harkonnen.special_karama].`,
    });

    let g = position(#{
        seats: ["harkonnen", "emperor"], spice: #{ harkonnen: 4 }, board_spice: #{ "hagga_basin:13": 6 },
        forces: #{ harkonnen: #{ giedi_prime: 8, carthag: 2 }, emperor: #{ tueks_sietch: 6 } },
    });
    scene(g, "harkonnen", `
        You have no income of your own, so you will often be short of spice. With the Homeworlds module, Giedi Prime
        helps. It is high while at least 7 of your forces are at home. It then pays you 2 extra spice in any turn in
        which you collect from the desert or from a world that you occupy [giedi_prime.high]. Low Giedi Prime has no
        penalty, apart from the loss of that bonus [giedi_prime.low].

        You have 4 spice, and 6 more lie in sector 13 of Hagga Basin, within one move of Carthag. As long as you
        hold Carthag, each of your forces collects 3 spice instead of 2.
    `);
    goal("End Spice Collection with at least 11 spice.", #{
        needs: #{ "You have at least 11 spice": |g| g.seat("harkonnen").spice >= 4 - 1 + 6 + 2 },
        deadline: "mentat",
        solution: [ship(#{ to: "carthag", forces: 1 }), move(#{ from: "carthag", to: "hagga_basin:13", forces: 2 })],
        mistakes: [
            [ship(#{ to: "carthag", forces: 2 }), move(#{ from: "carthag", to: "hagga_basin:13", forces: 2 })],
            move(#{ from: "carthag", to: "hagga_basin:13", forces: 2 }),
        ],
        hints: [
            "Two forces can collect all 6, if a third stays in Carthag. Giedi Prime can spare only one.",
            "Ship 1 force to Carthag, and then move 2 from there to the spice.",
        ],
        missed: "You need all 6 spice and Giedi Prime's 2, so keep 7 at home and 1 in Carthag, and spend only 1.",
        because: "You spent 1, collected 6, and got 2 more for keeping Giedi Prime high.",
    });

    let g = position(#{
        seats: ["harkonnen", "emperor"], phase: "bidding",
        forces: #{ harkonnen: #{ giedi_prime: 0, carthag: 14 }, emperor: #{ giedi_prime: 2 } },
        decks: #{ treachery: ["baliset", "kulon", "lasgun"] },
    });
    scene(g, "harkonnen", `
        Since low Giedi Prime costs so little, it is tempting to ship everyone out. You have done so, and now the
        Emperor occupies your world, which pays him 2 spice a turn.
    `);
    guess("You buy a card. Who gets the free card that comes with it?", #{
        answer: |g| {
            g.act("harkonnen", bid(1));
            g.settle();
            if g.seat("emperor").hand_size == 1 { "emperor" } else if g.seat("harkonnen").hand_size == 2 { "harkonnen" }
        },
        expect: "emperor",
        choices: ["harkonnen", "emperor", ()],
        hints: ["The card is still drawn, as long as the right hand has room for it."],
        because: `Your free cards go to the occupier, or to his ally, for as long as the occupation lasts
            [giedi_prime.occupied]. Every card that you buy now arms your enemy.`,
    });
});
