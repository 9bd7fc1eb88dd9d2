lesson("Playing the Bene Gesserit", || {
    let g = position(#{
        seats: ["harkonnen", "emperor", "bene_gesserit"], modules: [], turn: 4, phase: "mentat",
        alliances: [["harkonnen", "emperor"]], prediction: #{ faction: "harkonnen", turn: 4 },
        forces: #{
            harkonnen: #{ carthag: 6, arrakeen: 4 }, emperor: #{ tueks_sietch: 5, habbanya_sietch: 5 },
            bene_gesserit: #{ polar_sink: 3 },
        },
    });
    scene(g, "bene_gesserit", `
        The Bene Gesserit start weak, and work through others. Before the game begins you secretly predict which other
        faction will win, and on which turn. If you are right, you win instead [bene_gesserit.prediction].

        You predicted Harkonnen on turn 4. That turn is now ending, and he and his ally the Emperor hold the four
        strongholds that an alliance needs.
    `);
    guess("Who wins?", #{
        answer: |g| {
            g.skip_to("storm");
            if g.winners == ["bene_gesserit"] { "you alone" }
            else if "bene_gesserit" in g.winners { "all three" } else { "the two allies" }
        },
        expect: "you alone",
        choices: ["the two allies", "you alone", "all three"],
        hints: ["A faction that wins in an alliance has still won, and you never share a prediction's reward."],
        because: `It would work even if Harkonnen were your own ally. Only the special victories of the Fremen and the
            Guild cannot be stolen. You can also win with strongholds, like anyone else.`,
    });

    let g = position(#{
        seats: ["bene_gesserit", "harkonnen"], modules: [], phase: "battle",
        forces: #{ bene_gesserit: #{ carthag: 3 }, harkonnen: #{ carthag: 6 } },
        hands: #{ bene_gesserit: ["chaumas"], harkonnen: ["shield", "snooper"] },
    });
    g.act("bene_gesserit", fight(#{ place: "carthag", against: "harkonnen" }));
    scene(g, "bene_gesserit", `
        In battle you have the Voice. Before plans are made, you may order your opponent to play one kind of card, or
        not to play it: a poison weapon, say, or a projectile defense [bene_gesserit.voice]. You can do the same in
        your ally's battles [bene_gesserit.alliance].

        Harkonnen will dial 5 with Feyd Rautha (strength 6). You have 3 forces, and all your leaders have strength 5.
        You do hold Chaumas, a poison, but he knows it. He has a Shield against projectiles and a Snooper against
        poison, and may play one of them.
    `);
    let poison = plan(#{ dial: 1, leader: "alia", weapon: "chaumas" });
    let snooper = plan(#{ dial: 5, leader: "feyd_rautha", defense: "snooper" });
    goal("Win the battle.", #{
        needs: #{ "You win the battle": |g| g.last_battle != () && g.last_battle.winner == "bene_gesserit" },
        missed_if: |g| g.last_battle != (),
        others: #{ harkonnen: [snooper, plan(#{ dial: 5, leader: "feyd_rautha", defense: "shield" })] },
        solution: [power("bene_gesserit.voice", #{ must_not: "poison_defense" }), poison],
        mistakes: [poison, [power("bene_gesserit.voice", #{ must_not: "projectile_defense" }), poison]],
        hints: [
            "You cannot reach 11, so Feyd Rautha has to die. What would save him?",
            "Forbid him to play a poison defense, and then play Chaumas.",
        ],
        missed: "Use the Voice to keep his Snooper out of the battle, and put Chaumas in your plan.",
        because: `There were two ways: forbid a poison defense, or demand a projectile defense, which leaves no room for
            the Snooper. The Voice is strongest when you know what your opponent holds.`,
    });
    guess("Suppose that you order him to play a poison weapon, and he has none. May he still play his Snooper?", #{
        answer: |g| {
            g.act("bene_gesserit", power("bene_gesserit.voice", #{ must: "poison_weapon" }));
            g.quote("harkonnen", snooper).ok
        },
        expect: true,
        because: "If he cannot obey, he plays as he likes, and he does not have to tell you so [voice.obey].",
    });

    let g = position(#{
        seats: ["harkonnen", "emperor", "bene_gesserit"], spice: #{ bene_gesserit: 0 },
        forces: #{ bene_gesserit: #{ wallach_ix: 12, habbanya_sietch: 8 }, harkonnen: #{ carthag: 6 } },
    });
    scene(g, "bene_gesserit", `
        Whenever another faction ships to Arrakis from off the planet, you may send a spiritual advisor along: 1 force
        from your reserves goes to the Polar Sink for free [bene_gesserit.spiritual_advisor].

        With the Homeworlds module your reserves live on Wallach IX, which needs 11 of them at home to be high. While
        it is high, you may send 2 forces each time instead of 1 [wallach_ix.high]. While it is low, you may send none
        at all [wallach_ix.low].

        You have 12 at home and no spice. Harkonnen is about to ship, and then the Emperor.
    `);
    let one = power("bene_gesserit.spiritual_advisor", #{ forces: 1 });
    let two = power("bene_gesserit.spiritual_advisor", #{ forces: 2 });
    goal("Get 3 forces to the Polar Sink as spiritual advisors.", #{
        needs: #{ "The Polar Sink has 3 of your forces": |g| g.forces("bene_gesserit", "polar_sink").total >= 3 },
        missed_if: |g| g.prompts[0].seat == "bene_gesserit" && g.prompts[0].kind in ["ship", "move"],
        others: #{ harkonnen: ship(#{ to: "carthag", forces: 2 }), emperor: ship(#{ to: "arrakeen", forces: 4 }) },
        solution: [one, two],
        mistakes: [two, [one, one]],
        hints: ["Wallach IX must still be high when the Emperor ships.", "Send 1 the first time, and 2 the second."],
        missed: "If you send 2 at first, Wallach IX turns low and you get no second chance. Send 1, and then 2.",
        because: `What counts is the side that the card shows before you send them. Now it is low, and there will be no
            more free rides until you have 11 at home again.`,
    });

    let g = position(#{
        seats: ["harkonnen", "bene_gesserit", "emperor"], mode: "advanced", modules: [], phase: "charity",
        spice: #{ bene_gesserit: 5 },
        forces: #{
            bene_gesserit: #{ carthag: #{ advisors: 2 }, arrakeen: #{ advisors: 5 } },
            harkonnen: #{ carthag: 10 }, emperor: #{ arrakeen: 1 },
        },
    });
    scene(g, "bene_gesserit", `
        The Advanced game gives you a good deal more. You may play any worthless card as if it were a Karama
        [bene_gesserit.worthless_karama], and you can claim CHOAM Charity however rich you are [bene_gesserit.charity].
    `);
    guess("You have 5 spice, and claim Charity. How much do you have then?", #{
        answer: |g| {
            g.act("bene_gesserit", charity());
            g.seat("bene_gesserit").spice
        },
        expect: 5 + 2,
        hints: ["Others are only topped up to 2. You get the whole amount every turn."],
    });
    g.skip_to("shipment");
    say(`
        In the Advanced game your forces also have a peaceful side. As advisors they share a territory with anyone, but
        they do not fight, collect spice or hold a stronghold [advisor.peaceful]. Your free force may land as an
        advisor right beside the shipment that it follows [bene_gesserit.accompany], and when a rival comes in on your
        fighters, they may turn into advisors to avoid the battle [bene_gesserit.intrusion].

        Before the first shipment of a turn, you may turn all your advisors in a territory into fighters
        [bene_gesserit.declare_battle]. You have 5 beside a single force of the Emperor's in Arrakeen, and 2 beside 10
        of Harkonnen's in Carthag.
    `);
    let rise = |place| power("bene_gesserit.declare_battle", #{ place: place });
    goal("Get ready to fight for the city that you can take, and keep the peace in the other.", #{
        needs: #{
            "You have fighters where you are stronger": |g| g.forces("bene_gesserit", "arrakeen").normal >= 5,
            "You have advisors where you are weaker": |g| g.forces("bene_gesserit", "carthag").advisors >= 2,
        },
        missed_if: |g| g.forces("bene_gesserit", "carthag").advisors == 0,
        solution: rise.call("arrakeen"),
        mistakes: [rise.call("carthag")],
        hints: ["Turn your advisors in Arrakeen into fighters now, before anyone ships."],
        missed: "Declare battle in Arrakeen alone, and do it before the first shipment.",
        because: `The Emperor now has his shipment and his move in which to answer you. Had he left Arrakeen to your
            advisors, they would have become fighters by themselves [advisor.alone].`,
    });

    let g = position(#{
        seats: ["bene_gesserit", "harkonnen", "emperor"], phase: "battle", alliances: [["harkonnen", "emperor"]],
        forces: #{
            bene_gesserit: #{ wallach_ix: 0, carthag: 12 }, harkonnen: #{ carthag: 6 }, emperor: #{ wallach_ix: 2 },
        },
    });
    scene(g, "bene_gesserit", `
        The Emperor has occupied Wallach IX. It pays him only 1 spice a turn, but he has learned your secrets there,
        and the Voice no longer works on him [wallach_ix.occupied].
    `);
    guess("You fight his ally, Harkonnen, in Carthag. May you use the Voice?", #{
        answer: |g| {
            g.declare("bene_gesserit", fight(#{ place: "carthag", against: "harkonnen" }));
            g.quote("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "poison_weapon" })).ok
        },
        expect: false,
        because: "The occupier's ally is immune too. Losing Wallach IX takes away your best weapon, so guard it well.",
    });
});
