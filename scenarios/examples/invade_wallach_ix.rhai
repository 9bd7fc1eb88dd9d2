// Is it ever worth invading Wallach IX with 6 forces? The battle calculator weighs the invasion against 0 to 20
// defenders, with and without the Voice.

// Harkonnen lands with a Crysknife and a Snooper. It knows only that Bene Gesserit holds two cards.
fn invasion(defenders) {
    let g = position(#{
        seats: ["harkonnen", "bene_gesserit", "atreides", "fremen", "emperor", "guild"],
        card_sets: [],
        forces: #{ bene_gesserit: #{ wallach_ix: defenders } },
        hands: #{ harkonnen: ["crysknife", "snooper"], bene_gesserit: ["baliset", "kulon"] },
    });
    g.act("harkonnen", ship(#{ to: "wallach_ix", forces: 6 }));
    g.skip_to("battle");
    g
}

fn percent(chance) {
    (chance * 100).round().to_int()
}

// How Harkonnen's best plan fares under one command of the Voice, or under none.
fn chances(g, command) {
    let best = odds(g, "harkonnen", #{ voice: command, count: 1 }).best[0];
    #{ against_best_play: percent(best.worst_case), against_random_play: percent(best.chance) }
}

test("six forces can take Wallach IX from 10 defenders, or from 5 who use the Voice", || {
    let wins = sweep("defenders", 0..=20, "voice", [false, true], |defenders, voice| {
        let g = invasion(defenders);
        if g.world("wallach_ix").occupier == "harkonnen" {
            return #{ against_best_play: 100, against_random_play: 100 };   // alone there, so no battle
        }
        if !voice {
            return chances(g, ());
        }
        // The Voice forbids whichever of the two cards is missed more.
        let unarmed = chances(g, #{ must_not: "projectile_weapon" });
        let unguarded = chances(g, #{ must_not: "poison_defense" });
        #{
            against_best_play: min(unarmed.against_best_play, unguarded.against_best_play),
            against_random_play: min(unarmed.against_random_play, unguarded.against_random_play),
        }
    });
    print("The chance in percent that Harkonnen wins:");
    print(wins);

    // Of the 31 cards unseen, 4 are Shields, 4 kill through a Snooper, and 4 more are poison. They make 465 hands.
    // Bene Gesserit holds one of 30 Traitor cards, and at home it may call it.
    let of = |hands| percent(hands / 465.0 * 29 / 30);
    let without = |cards| (31 - cards) * (30 - cards) / 2;

    // Feyd Rautha and 6 forces make 12, and win a tie. A defender has its dial, a leader of 5, and a battle number
    // of 2, or of 3 from 11 forces up.
    for defenders in 1..=20 {
        let free = switch defenders {
            1..=4 => 465 - 4 * 4,       // it must both save its leader and kill Feyd Rautha
            5..=5 => without.call(4),   // 5 + 2 beats the 6 that are left when he dies
            6..=10 => without.call(8),  // behind a Shield, 6 + 5 + 2 beats 12
            _ => 0,                     // 11 + 3 beats 12 with no leader at all
        };
        let voiced = switch defenders {
            1..=4 => without.call(4),   // no Crysknife, so its leader lives, and it need only kill
            5..=5 => without.call(8),   // no Snooper, so poison kills too
            _ => 0,                     // no Crysknife, and 6 + 5 + 2 beats 12
        };
        assert_eq(wins.at(defenders, false).against_best_play, of.call(free));
        assert_eq(wins.at(defenders, true).against_best_play, of.call(voiced));
    }

    let most = |voice| wins.rows.filter(|row| row.voice == voice && row.against_best_play >= 50).pop().defenders;
    print(`Yes. Against the best defense, 6 forces win more often than not against up to ${most.call(true)} defenders,`);
    print(`or up to ${most.call(false)} if the Voice is not used. Against more they win only if Bene Gesserit blunders.`);
});

test("against 5 defenders the best plan spends all 6 forces, and still gains the claim", || {
    let five = odds(invasion(5), "harkonnen", #{ count: 3 });
    print(five);
    // Against a Shield and a full dial, nothing less than 6 makes 12.
    assert_eq(five.best[0].action, plan(#{ dial: 6, leader: "feyd_rautha", weapon: "crysknife", defense: "snooper" }));
    assert_eq(five.best[0].forces_lost, 6);
    assert_eq(percent(five.best[0].claims[0].chance), percent(five.chance), "it is alone there before its own losses");
});
