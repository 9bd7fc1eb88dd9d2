//! `simulate`, `compare`, `g.suggest` and `g.advice`.

use sandtable_scripting::Script;

use crate::common::{error, run_with, settings, transcript};

#[test]
fn the_keys_of_a_position_start_every_game_there() {
    let printed = transcript(
        r#"let games = simulate(#{
            games: 4, bots: "hard", seats: ["atreides", "harkonnen", "guild"], turn: 4, phase: "mentat",
            forces: #{ harkonnen: #{ arrakeen: 5, carthag: 5, sietch_tabr: 4 } },
        });
        assert_eq(games.wins, #{ atreides: 0, harkonnen: 4, guild: 0 });
        assert_eq(games.factions.harkonnen.rate, 1);
        assert_eq(games.turns.mean, 4);
        print(games);"#,
    );
    assert!(printed.starts_with("4 games of seed 0, played by hard bots."), "{printed}");
}

#[test]
fn games_from_a_game_leave_it_as_it_is_and_differ_among_themselves() {
    transcript(
        r#"let g = position(#{ seats: ["atreides", "harkonnen"], phase: "spice_blow" });
        let before = g.to_json();
        let lengths = [0, 1, 2, 3].map(|game| simulate(#{ from: g, games: 1, first_game: game }).actions);
        assert_eq(g.to_json(), before);
        let first = lengths[0];
        assert(lengths.some(|actions| actions != first));
        assert_eq(simulate(#{ from: g, games: 4 }).actions, lengths.reduce(|sum, actions| sum + actions, 0));"#,
    );
}

#[test]
fn the_second_set_up_keeps_what_it_does_not_change() {
    transcript(
        r#"let keys = #{ games: 3, seats: ["choam", "emperor"], patch: #{ kaitain: #{ high_from: 21 } } };
        let both = compare(keys, #{ patch: #{ tupile: #{ high_from: 21 } } });
        assert_eq(both.first, simulate(keys));
        assert(both.first.worlds.tupile.low < 1);
        assert_eq([both.second.worlds.kaitain.low, both.second.worlds.tupile.low], [1, 1]);"#,
    );
}

#[test]
fn a_suggestion_is_an_action_that_the_game_accepts() {
    transcript(
        r#"let g = position(#{ seats: ["atreides", "harkonnen"] });
        g.step();
        assert(g.quote("atreides", g.suggest("atreides")).ok);
        assert(g.quote("atreides", g.suggest("atreides", "brutal")).ok);
        assert_error(|| g.suggest("harkonnen"), "not waiting for Harkonnen");"#,
    );
}

#[test]
fn advice_is_the_suggestion_with_its_reason() {
    transcript(
        r#"let g = position(#{ seats: ["atreides", "harkonnen"] });
        g.step();
        let version = g.version;
        let advice = g.advice("atreides");
        assert_eq(g.version, version);
        assert_eq(advice, g.advice("atreides", "hard"));
        assert_eq(advice.action, g.suggest("atreides"));
        assert_eq(g.advice("atreides", "easy").action, g.suggest("atreides", "easy"));
        assert(advice.reason != "");
        assert(`${advice}`.starts_with("Atreides ") && `${advice}`.ends_with(`. ${advice.reason}`));
        assert_error(|| g.advice("harkonnen"), "not waiting for Harkonnen");
        assert_error(|| g.advice("atreides", "wise"), "bot level");
        g.act("atreides", advice.action);"#,
    );
}

#[test]
fn a_run_past_the_time_limit_is_an_error_and_never_a_shorter_run() {
    let settings = settings(|it| it.limits.seconds = 1);
    let script = Script::new("long.rhai", "try { print(simulate(#{ games: 4000000000, players: 2 })); } catch { }");
    let (outcome, printed) = run_with(script, settings);
    assert!(outcome.error.unwrap().message().contains("--max-seconds"));
    assert_eq!(printed, "");
}

#[test]
fn mistaken_keys_are_named() {
    for (call, cause) in [
        ("simulate(#{ gmaes: 5 })", "did you mean \"games\""),
        ("simulate(#{ games: -5 })", "games: expected a whole number"),
        ("simulate(#{ games: 0 })", "at least 1 game"),
        ("simulate(#{ bots: [] })", "one level of bot"),
        ("simulate(#{ bots: 3 })", "bots: expected a level"),
        ("simulate(#{ from: 3 })", "from: expected a game"),
        ("simulate(#{ mood: \"advanced\" })", "did you mean \"mode\""),
        ("simulate(#{ players: 2, seats: [\"guild\", \"ecaz\"] })", "draw their seats"),
        ("simulate(#{ where: |game| true })", "the condition as text"),
        ("simulate(#{ where: \"turn < 3\" })", "did you mean `turns`"),
        ("simulate(#{ shuffle_seats: 1 })", "true or false"),
        ("compare(#{ where: \"turns < 3\" }, #{ mode: \"advanced\" })", "takes no condition"),
        ("compare(#{}, #{ where: \"turns < 3\" })", "takes no condition"),
        ("compare(#{}, #{ seed: 2 })", "belongs in the first map"),
    ] {
        let error = error(call);
        assert!(error.message().contains(cause), "{call}: {error}");
    }
}

#[test]
fn a_rotated_comparison_pairs_the_same_deals_however_the_levels_are_listed() {
    transcript(
        r#"let both = compare(#{ games: 8, players: 2, rotate: true, bots: "medium" }, #{ bots: ["medium", "medium"] });
           assert_eq([both.games, both.changed.count], [8, 0]);"#,
    );
}

#[test]
fn replays_of_a_deal_do_not_narrow_an_interval() {
    transcript(
        r#"let keys = #{ seats: ["guild", "emperor"], bots: ["easy", "easy"] };
           let once = simulate(keys + #{ games: 10 }).factions.guild;
           let twice = simulate(keys + #{ games: 2 * 10, rotate: true }).factions.guild;
           assert_eq(twice.of, 2 * once.of);
           assert((twice.low - once.low).abs() < 1e-9 && (twice.high - once.high).abs() < 1e-9);"#,
    );
}

#[test]
fn a_large_seed_has_games_of_its_own() {
    transcript(
        r#"let lengths = [0, 1 << 32, 1 << 33].map(|seed| simulate(#{ games: 3, bots: "easy", seed: seed }).actions);
           assert(lengths[0] != lengths[1] && lengths[0] != lengths[2] && lengths[1] != lengths[2]);"#,
    );
}

#[test]
fn a_comparison_does_not_depend_on_those_before_it() {
    transcript(
        r#"let usual = #{ games: 2, seats: ["choam", "emperor"], turn: 9, phase: "storm", bots: "easy" };
        let others = [#{}, #{ games: 3 }, #{ first_game: 1 }, #{ seed: 1 }, #{ bots: "medium" }, #{ turn: 10 }, #{ shuffle_seats: true }];
        for other in others {
            compare(usual, #{ mode: "advanced" });
            assert_eq(compare(usual + other, #{ mode: "advanced" }).first, simulate(usual + other), `${other}`);
        }"#,
    );
}
