//! What `simulate` counts of a variant's rules. Most games start at the last Mentat Pause, so little is left to chance.

use crate::common::{assert_says, run_files};

const KEYS: &str = r#"#{
    games: 4, bots: "easy", seats: ["emperor", "guild"], turn: 10, phase: "mentat", variant: "house",
    forces: #{ emperor: #{ basin: 9, tanks: 4 } },
}"#;

/// The transcript of a script that has `keys`, with a variant that has these rules.
#[track_caller]
fn with_rules(rules: &str, script: &str) -> String {
    let variant = format!("fn variant() {{ #{{ rules: [{rules}] }} }}");
    let script = format!("let keys = {KEYS};\n{script}");
    let (outcome, transcript) = run_files(&[("case.rhai", script.as_bytes()), ("house.rhai", variant.as_bytes())]);
    if let Some(error) = outcome.errors().next() {
        panic!("{transcript}\n{error}");
    }
    transcript
}

#[test]
fn each_thing_that_a_rule_moves_is_counted_once() {
    with_rules(
        r#"#{ id: "house.all", text: "Much happens.", on: #{ phase_began: || {
            pay(#{ from: "bank", to: "emperor", spice: 3 });
            pay(#{ from: "guild", to: "bank", spice: 99 });
            transfer(#{ faction: "emperor", from: "basin", to: "polar_sink", forces: 4 });
            kill(#{ faction: "emperor", place: "basin", forces: 2 });
            remove_forces(#{ faction: "emperor", place: "basin", forces: 1 });
            transfer(#{ faction: "emperor", from: "tanks", to: "reserves", forces: 5 });
            draw(#{ faction: "guild", count: 2 });
            kill_leader("bashar");
        } } }"#,
        r#"let rule = simulate(keys).homebrew["house.all"];
        assert_eq([rule.games, rule.fired.count, rule.times.mean, rule.wins], [4, 4, 1, 0]);
        // The Guild has only 5 of the 99.
        assert_eq(rule.spice.mean, 3 + 5);
        assert_eq([rule.moved.mean, rule.killed.mean, rule.revived.mean], [4, 2 + 1, 5]);
        assert_eq([rule.cards.mean, rule.leaders.mean], [2, 1]);"#,
    );
}

#[test]
fn a_whole_game_counts_its_setup_and_every_turn_whatever_the_bots_think_of() {
    with_rules(
        r#"#{ id: "house.gift", text: "7 spice at setup.", on: #{ seated: || pay(#{ from: "bank", to: "guild", spice: 7 }) } },
        #{ id: "house.wage", text: "2 spice a turn.", on: #{
            phase_began: |it| if it.phase == "mentat" { pay(#{ from: "bank", to: "guild", spice: 2 }) },
        } }"#,
        r#"for bots in ["easy", "medium"] {
            let games = simulate(#{ games: 2, bots: bots, seats: keys.seats, variant: "house" });
            assert_eq(games.homebrew["house.gift"].spice.mean, 7);
            assert_eq(games.homebrew["house.wage"].times.mean, games.turns.mean);
            assert_eq(games.homebrew["house.wage"].spice.mean, 2 * games.turns.mean);
        }
        let g = new_game(#{ seats: keys.seats, variant: "house" });
        assert_eq(simulate(#{ games: 1, bots: "easy", from: g }).homebrew["house.gift"].fired.count, 0);"#,
    );
}

#[test]
fn a_rule_that_only_answers_a_question_fires_and_can_win() {
    let printed = with_rules(
        r#"#{ id: "house.basin", text: "The Emperor wins.", on: #{ standing: |it| if "emperor" in it.side { it.wins = true } } }"#,
        r#"let games = simulate(keys);
        let rule = games.homebrew["house.basin"];
        assert_eq([rule.fully_counted, rule.times.mean, rule.wins], [true, 1, 4]);
        print(games);"#,
    );
    assert_says(printed, "Games won\nhouse.basin        4    100.0%   1.00          4");
}

#[test]
fn a_rule_that_never_fired_is_told_from_one_that_cannot_be_seen_and_one_that_was_absent() {
    let printed = with_rules(
        r#"#{ id: "house.storm", text: "No storm comes.", on: #{ storm_moved: || tell("A storm") } },
        #{ id: "house.idle", text: "It is called in vain.", on: #{ phase_began: || {} } },
        #{ id: "house.honest", text: "No bribes.", on: #{ may_bribe: |it| it.allowed = false } },
        #{ id: "fremen.song", text: "A song.", owner: "fremen", on: #{ phase_began: || tell("A song") } }"#,
        r#"let games = simulate(keys);
        assert_eq(games.homebrew["house.storm"].fired.count, 0);
        assert_eq([games.homebrew["house.honest"].fired, games.homebrew["house.honest"].times], [(), ()]);
        assert_eq(games.homebrew["fremen.song"].games, 0);
        print(games);"#,
    );
    assert_says(&printed, "Never fired: house.idle, house.storm.");
    assert_says(&printed, "forbids, allows or limits: house.honest.");
    assert_says(&printed, "the Advanced game: fremen.song.");
}

#[test]
fn a_choice_fires_only_when_it_is_made() {
    with_rules(
        r#"#{ id: "guild.tip", text: "It may take 3.", owner: "guild", karama: "use", on: #{ phase_began: || offer() },
            choice: #{ run: || pay(#{ from: "bank", to: "guild", spice: 3 }) } },
        #{ id: "guild.debt", text: "It must pay too much.", owner: "guild", on: #{ phase_began: || offer() },
            choice: #{ compulsory: true, run: || pay(#{ from: "guild", to: "bank", spice: 99 }) } }"#,
        r#"let rules = simulate(keys + #{ games: 40, hands: #{ emperor: ["karama"] } }).homebrew;
        let tip = rules["guild.tip"];
        assert(tip.fired.count > 0 && tip.fired.count < 40);
        assert_eq(tip.times.mean, tip.fired.rate);
        assert_eq((40 * tip.spice.mean).round(), 3 * tip.fired.count);
        assert_eq(rules["guild.debt"].fired.count, 0);"#,
    );
}

#[test]
fn settling_the_storm_in_secret_is_firing() {
    with_rules(
        r#"#{ id: "house.calm", text: "The storm moves 1.", on: #{ phase_began: || set_next_storm(1) } }"#,
        r#"assert_eq(simulate(keys).homebrew["house.calm"].times.mean, 1);"#,
    );
}

#[test]
fn a_condition_reads_how_often_a_rule_fired_and_the_figures_are_for_the_games_kept() {
    with_rules(
        r#"#{ id: "house.coin", text: "Heads pays 4.", on: #{
            phase_began: || if random(0, 1) == 1 { pay(#{ from: "bank", to: "guild", spice: 4 }) },
        } }"#,
        r#"keys.games = 20;
        let heads = simulate(keys + #{ where: `fired["house.coin"] > 0` });
        assert_eq([heads.played, heads.games], [20, simulate(keys).homebrew["house.coin"].fired.count]);
        assert(heads.games > 0 && heads.games < 20);
        assert_eq([heads.kept.len(), heads.homebrew["house.coin"].spice.mean], [heads.games, 4]);"#,
    );
}

#[test]
fn a_comparison_has_a_table_for_the_set_up_that_has_rules() {
    let printed = with_rules(
        r#"#{ id: "house.wage", text: "2 spice.", on: #{ phase_began: || pay(#{ from: "bank", to: "guild", spice: 2 }) } }"#,
        r#"keys.remove("variant");
        let both = compare(keys, #{ variant: "house" });
        assert_eq(both.first.homebrew, #{});
        assert_eq(both.second.homebrew["house.wage"].spice.mean, 2);
        print(both);"#,
    );
    assert!(printed.contains("Homebrew in the second") && !printed.contains("Homebrew in the first"), "{printed}");
}
