// Tupile's threshold moves from 11 to 8, 9 or 10. Which scenarios change, and what happens to CHOAM's win rate?

// More games narrow the intervals: four times as many, by half.
const GAMES = 500;

fn high_from(threshold) {
    #{ patch: #{ tupile: #{ high_from: threshold } } }
}

fn percent(share) {
    (1000.0 * share).round() / 10.0
}

test("which scenarios change", || {
    let listed = [];
    for threshold in [10, 9, 8] {
        let reruns = rerun(high_from(threshold));
        let list = (reruns.broken + reruns.differing).map(|it| [it.file, it.test, it.verdict]);
        print(`High from ${threshold}. ` + if list == listed { "The same tests change." } else { reruns.to_string() });
        listed = list;
        // This one has CHOAM spy with 10 on Tupile, which only the low face allows.
        assert(reruns.broken.some(|it| it.file == "acceptance/face_tupile.rhai"));
    }
});

test("what happens to CHOAM's win rate", || {
    let seats = ["choam", "atreides", "harkonnen", "emperor"];
    let games = #{ games: GAMES, seats: seats, mode: "advanced", bots: "medium" };
    let rates = sweep("high from", [10, 9, 8], |threshold| {
        let comparison = compare(games, high_from(threshold));
        let choam = comparison.factions.choam;
        #{
            "wins at 11, %": percent(choam.first),
            "wins, %": percent(choam.second),
            "change, 95% interval": `${percent(choam.low)} to ${percent(choam.high)}`,
            "games altered, %": percent(comparison.changed.rate),
            verdict: if choam.low > 0.0 { "more wins" } else if choam.high < 0.0 { "fewer" } else { "no clear change" },
        }
    });
    print(`CHOAM in ${GAMES} pairs of games for each threshold:`);
    print(rates.only(["wins at 11, %", "wins, %", "change, 95% interval", "games altered, %", "verdict"]));
    print("An interval that only just clears 0 may do so by chance. Raise GAMES before you rely on it.");
    assert_eq(rates.at(8)["wins at 11, %"], rates.at(10)["wins at 11, %"], "each is set against the same games");
});
