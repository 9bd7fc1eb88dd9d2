// What is an invasion of Wallach IX worth when both sides play as well as they can? Each battle is solved as a choice
// that both make at once, for 0 to 20 defenders, with and without the Voice.

// Harkonnen lands 6 forces. Each side has both kinds of weapon and of defense, so each has to outguess the other.
fn invasion(defenders, keys) {
    let theirs = ["maula_pistol", "gom_jabbar", "shield", "snooper"];
    let g = position(#{
        seats: ["harkonnen", "bene_gesserit", "atreides", "fremen", "emperor", "guild"],
        card_sets: [],
        forces: #{ bene_gesserit: #{ wallach_ix: defenders } },
        hands: #{ harkonnen: ["crysknife", "chaumas", "shield", "snooper"], bene_gesserit: theirs },
    });
    g.act("harkonnen", ship(#{ to: "wallach_ix", forces: 6 }));
    g.skip_to("battle");
    odds(g, "harkonnen", keys + #{ opponent: #{ hand: theirs }, count: 1 }).best_play
}

// In percent, to one decimal place.
fn percent(chance) {
    (chance * 1000).round() / 10
}

test("the Voice takes away one of Harkonnen's two guesses", || {
    let wins = sweep("defenders", 0..=20, "voice", [false, true], |defenders, voice| {
        if defenders == 0 {
            return 100.0;   // there is no battle
        }
        let best = invasion(defenders, #{ voice: voice });
        assert_eq(best.gap, 0, "the value is exact");
        percent(best.value)
    });
    print("The chance in percent that Harkonnen wins:");
    print(wins);

    // Feyd Rautha and 6 forces make 12, or 6 if he dies, and win a tie. A defender has its dial, a leader of 5, and a
    // battle number of 2, or of 3 from 11 forces up. Harkonnen makes two even guesses: which weapon will kill, and
    // which defense will save. By forbidding one card, the Voice makes sure that one of those guesses is wrong.
    for defenders in 1..=20 {
        let chances = switch defenders {
            1..=4 => [0.75, 0.5],   // either guess will do: 12 beats 4 + 5 + 2, and 6 ties 4 + 2
            5..=5 => [0.5, 0.0],    // he must live: 12 ties 5 + 5 + 2, but 6 loses to 5 + 2
            6..=10 => [0.25, 0.0],  // he must live and kill: 12 loses to 6 + 5 + 2, and ties 10 + 2
            _ => [0.0, 0.0],        // 11 + 3 beats 12 with no leader at all
        };
        let loyal = 29.0 / 30;      // Bene Gesserit holds one of 30 Traitor cards
        assert_eq(wins.at(defenders, false), percent(chances[0] * loyal));
        assert_eq(wins.at(defenders, true), percent(chances[1] * loyal));
    }
});

test("against 4 defenders, a Karama wins back what the Voice takes", || {
    print(invasion(4, #{}));
    let best = invasion(4, #{ karama: "harkonnen" });
    assert_eq(best.cases[0].moves[1].action, play("karama", #{ cancel: "bene_gesserit.voice" }));
    assert_eq(percent(best.value), percent(0.75 * 29 / 30));
});
