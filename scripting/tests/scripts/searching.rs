//! `g.actions`, `g.play`, `explore` and `find_line`, as a designer uses them.

use std::fs;
use std::sync::Arc;

use sandtable_scripting::Script;
use sandtable_scripting::lab::{LabNews, Spectator};
use sandtable_scripting::lessons::{Lesson, LessonStep};
use serde_json::json;
use tempfile::tempdir;

use crate::common::{assert_says, error, run_files, run_with, settings, transcript};

/// Atreides has 3 spice, and ships first.
const DUEL: &str = r#"let g = position(#{ seats: ["atreides", "harkonnen"], spice: #{ atreides: 3 } });"#;

#[track_caller]
fn in_a_duel(text: &str) -> String {
    transcript(&format!("{DUEL}\n{text}"))
}

#[track_caller]
fn error_in_a_duel(text: &str) -> String {
    error(&format!("{DUEL}\n{text}")).to_string()
}

#[test]
fn actions_are_narrowed_by_a_partial_one_at_the_moment_that_act_would_find() {
    in_a_duel(
        r#"
        assert_eq(g.actions("atreides", ship(#{ to: "carthag" })), [1, 2, 3].map(|n| ship(#{ to: "carthag", forces: n })));
        assert_eq(g.actions("harkonnen", ship(#{ to: "basin" })).len(), 10 / 2);
        // The Old Gap has three sectors.
        assert_eq(g.actions("atreides", ship(#{ to: "old_gap" })).len(), 3);
        assert_eq(g.actions("atreides", ship(#{ to: "basin", forces: 2 })), []);
        let all = g.actions("atreides");
        assert(pass() in all && ship(#{ to: "basin", forces: 1 }) in all);
        for action in all { assert(g.quote("atreides", action).ok); }

        g.strict = true;
        assert_eq(g.actions("atreides"), [pass()]);
        assert_eq(g.actions("atreides", ship()), []);
        "#,
    );
}

#[test]
fn a_line_prints_as_the_rhai_that_plays_it() {
    let search = r#"find_line(g, #{ seats: "harkonnen", turn: 3, only: ship(#{ to: "basin" }),
        goal: |g| g.phase == "battle" && g.turn == 3 && g.forces("harkonnen", "basin").total >= 1 })"#;
    let printed = in_a_duel(&format!("print({search}.line);"));
    let line = printed.lines().last().unwrap();
    in_a_duel(&format!(
        r#"let end = {search}.game;
        g.play({line});
        assert_eq([g.turn, g.phase, g.spice.harkonnen], [3, "battle", 10 - 2]);
        assert_eq(g.forces, end.forces);"#
    ));
}

#[test]
fn a_line_is_one_step_of_undo_and_a_refused_one_changes_nothing() {
    in_a_duel(
        r#"
        let landing = ["atreides", ship(#{ to: "carthag", forces: 1 })];
        g.play([landing, #{ skip_to: "shipment", turn: 3 }, #{ seat: "harkonnen", action: ship(#{ to: "basin", forces: 1 }) }]);
        assert_eq([g.turn, g.spice.harkonnen], [3, 10 - 2]);
        g.undo();
        assert_error(|| g.play([landing, ["harkonnen", ship(#{ to: "basin", forces: 6 })]]), "step 2 of the line");
        assert_eq(g.version, 0);
        "#,
    );
    assert_says(error_in_a_duel(r#"g.play([["atreides", ship(#{ to: "basin", forces: 2 })]])"#), "4 spice");
    assert_says(error_in_a_duel(r#"g.play([#{ skip_to: "storm", turn: 2 }])"#), "is already past");
    assert_says(error_in_a_duel(r#"g.play([["guild", pass()]])"#), "step 1 of the line: Guild is not playing");
    assert_says(error_in_a_duel(r#"g.play([#{ seat: "atreides", acton: pass() }])"#), "did you mean `action`");
    assert_says(error_in_a_duel("g.play([pass()])"), "expected #{ seat, action }");
}

#[test]
fn only_a_complete_search_says_that_there_is_no_way() {
    let search = |more: &str| {
        in_a_duel(&format!(
            r#"let search = find_line(g, #{{ seats: "atreides", goal: |g| g.forces("atreides", "carthag").total >= 4,
                by: "battle", {more} }});
            print(search);
            print(`${{search.found}} ${{search.complete}} ${{search.line == ()}} ${{search.spice == ()}}`);"#
        ))
    };
    let whole = search("");
    assert_says(&whole, "There is no way for Atreides to reach the goal before Battle of turn 2");
    assert_says(&whole, "- Harkonnen passes");
    assert_says(&whole, "false true true true");
    let cut = search("limit: 50");
    assert!(!cut.contains("no way"), "{cut}");
    assert_says(&cut, "stopped at its limit of 50 positions");
    assert_says(&cut, "false false true true");
}

#[test]
fn the_cheapest_line_and_the_shortest_may_differ() {
    in_a_duel(
        r#"
        let keys = #{ seats: "atreides", goal: |g| g.forces("atreides", "basin").total == 1, by: "battle" };
        // A force lands in Arrakeen for 1 and flies on, or lands in the desert for 2.
        let cheapest = find_line(g, keys);
        assert_eq([cheapest.spice, cheapest.line.len()], [1, 2]);
        let shortest = find_line(g, keys + #{ cheapest: "actions" });
        assert_eq([shortest.spice, shortest.line.len()], [2, 1]);
        assert_eq(shortest.line[0].action, ship(#{ to: "basin", forces: 1 }));
        let free = find_line(g, keys + #{ budget: 0 });
        assert(free.complete && !free.found);
        "#,
    );
}

#[test]
fn an_ally_pays_when_the_line_needs_it() {
    transcript(
        r#"
        let g = position(#{ seats: ["atreides", "emperor", "fremen"], alliances: [["atreides", "emperor"]], spice: #{ atreides: 1 } });
        let keys = #{ goal: |g| g.forces("atreides", "carthag").total == 4, by: "battle",
            only: [ship(#{ to: "carthag" }), power("alliance.pay")] };
        assert_eq(find_line(g, keys + #{ seats: ["atreides", "emperor"] }).spice, 4);
        assert(!find_line(g, keys + #{ seats: "atreides" }).found);
        "#,
    );
}

#[test]
fn a_goal_may_read_the_past() {
    in_a_duel(
        r#"
        let keys = #{ seats: "harkonnen", by: "collection", only: ship(#{ to: "caladan" }), budget: 3 };
        // Thufir Hawat and high Caladan make 5 + 2, and Atreides wins a tie, so Feyd Rautha (6) needs a dial of 2.
        let won = find_line(g, keys + #{ goal: |g| g.last_battle?.winner == "harkonnen" });
        assert_eq([won.spice, won.game.last_battle.total("harkonnen")], [2, 6 + 2]);
        assert_eq(find_line(g, keys + #{ goal: |g| g.events("homeworld.shipment").len() > 0 }).spice, 1);
        assert_eq(find_line(g, keys + #{ goal: |g| g.world("caladan").claims.len() > 0 }).spice, 2);
        "#,
    );
}

#[test]
fn a_bot_defends_where_a_passing_seat_does_not() {
    let printed = transcript(
        r#"
        let g = position(#{ seats: ["harkonnen", "emperor"], phase: "battle",
            forces: #{ harkonnen: #{ carthag: 2 }, emperor: #{ carthag: 12 } }, hands: #{ emperor: ["crysknife"] } });
        let keys = #{ seats: "harkonnen", goal: |g| g.forces("emperor", "carthag").total == 0, by: "collection" };
        assert(find_line(g, keys).found);
        print(find_line(g, keys + #{ others: "hard" }));
        "#,
    );
    assert_says(&printed, "There is no way");
    assert_says(&printed, "Emperor is played by a hard bot");
}

#[test]
fn a_mistake_in_a_question_is_an_error_and_never_an_answer() {
    let asked = |keys: &str| error_in_a_duel(&format!(r#"find_line(g, #{{ seats: "atreides", limit: 200, {keys} }})"#));
    assert_says(asked(r#"goal: |h| g.turn == 3, by: "battle""#), "never reads the game that it is given");
    assert_says(asked(r#"goal: |g| g.turn, by: "battle""#), "must give true or false");
    assert_says(asked(r#"goal: || true, by: "battle""#), "take the game");
    assert_says(asked(r#"goal: |g| g.forces("atreides", "carthagg").total > 0, by: "battle""#), "did you mean");
    assert_says(asked(r#"goal: |g| true"#), "give `by`");
    assert_says(asked(r#"goal: |g| true, by: "revival", turn: 2"#), "that time is up already");
    assert_says(asked(r#"goal: |g| true, turn: 11"#), "from 1 to 10");
    assert_says(asked(r#"goal: |g| true, by: "battle", only: []"#), "name at least one action");
    assert_says(asked(r#"goal: |g| true, by: "battle", others: "meduim""#), "did you mean");
    assert_says(asked(r#"gaol: |g| true, by: "battle""#), "did you mean `goal`");
    assert_says(error_in_a_duel(r#"explore(g, "atreides", ship(#{ to: "basin", forces: 2 }))"#), "refused");
}

#[test]
fn the_tree_shows_each_change_under_the_choice_that_makes_it_certain() {
    let printed = transcript(
        r#"
        let g = position(#{ seats: ["guild", "harkonnen"], hands: #{ harkonnen: ["karama"] } });
        let all = explore(g, "guild", ship(#{ to: "basin", forces: 4 }));
        print(all);
        assert_eq(all.endings.map(|it| it.game.spice.guild), [5 - 4 * 2 / 2, 5]);
        assert_eq(g.version, 0);
        assert_eq(explore(g, "guild", ship(#{ to: "basin", forces: 4 }), #{ seats: "guild" }).endings.len(), 1);
        g.play(all.endings[1].line);
        assert_eq(g.hands.harkonnen, []);
        "#,
    );
    assert_says(&printed, "That has 2 endings, and no other.\n- Harkonnen passes: ending 1\n  = Guild has 4 in Basin");
    assert_says(&printed, ": ending 2\n  = A Karama has stopped");
}

#[test]
fn an_ending_that_takes_a_draw_says_that_the_seed_fixes_it() {
    let printed = transcript(
        r#"
        let g = position(#{ seats: ["atreides", "moritani"], terror: #{ carthag: ["assassination"] }, seed: 7 });
        let all = explore(g, "atreides", ship(#{ to: "carthag", forces: 1 }));
        assert(all.endings.all(|it| it.by_chance == (it.game.dead_leaders.len() == 1)));
        print(all);
        "#,
    );
    assert_says(&printed, "ending 2, by chance");
    assert_says(&printed, "fixed by seed 7");
}

#[test]
fn a_variants_failing_rule_is_reported_and_not_skipped() {
    let variant = r#"fn variant() {
        #{ rules: [#{ id: "house.trap", text: "It fails.", on: #{ shipped: |it| if it.forces.total == 2 { throw "sprung" } } }] }
    }"#;
    let script = r#"let g = position(#{ seats: ["atreides", "harkonnen"], variant: "trap.rhai" });
        find_line(g, #{ seats: "atreides", goal: |g| g.turn == 9, by: "battle", only: ship(#{ to: "carthag" }) });"#;
    let (outcome, _) = run_files(&[("case.rhai", script.as_bytes()), ("trap.rhai", variant.as_bytes())]);
    let error = outcome.error.unwrap().to_string();
    assert_says(&error, r#"Atreides could not ship(#{ to: "carthag", forces: 2 })"#);
    assert_says(&error, "sprung");
}

#[test]
fn ctrl_c_prints_what_a_search_has_found_and_ends_the_script() {
    let script = r#"let g = position(#{ seats: ["atreides", "harkonnen"] });
        find_line(g, #{ seats: "atreides", goal: |g| g.forces("atreides", "carthag").total == 10, turn: 4 });
        print("it went on");"#;
    let settings = settings(|settings| {
        let interrupt = settings.interrupt.clone();
        settings.keep_answers = true;
        settings.spectator = Some(Spectator { hear: Arc::new(move |_| interrupt.raise()), lifts_time_limit: false });
    });
    let (outcome, printed) = run_with(Script::new("case.rhai", script), settings);
    assert_says(outcome.error.unwrap(), "interrupted");
    assert_says(&printed, "The search was interrupted.");
    assert!(!printed.contains("it went on") && !printed.contains("no way"), "{printed}");
    assert_eq!(outcome.answers[0].to_json()["complete"], json!(false));
}

#[test]
fn ctrl_c_keeps_the_line_that_was_found_under_a_variant() {
    let variant = r#"fn variant() { #{ rules: [#{ id: "house.dear", text: "Fares are 1 more.", on: #{ fare: |it| it.spice += 1 } }] } }"#;
    let script = r#"let g = position(#{ seats: ["atreides", "harkonnen"], variant: "dear.rhai" });
        find_line(g, #{ seats: "atreides", goal: |g| g.turn == 3 && g.forces("atreides", "carthag").total == 1, turn: 3 });"#;
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("dear.rhai"), variant).unwrap();
    fs::write(folder.path().join("case.rhai"), script).unwrap();
    let settings = settings(|settings| {
        let interrupt = settings.interrupt.clone();
        let hear = move |news: LabNews| {
            if matches!(news, LabNews::Progress { done: 5, .. }) {
                interrupt.raise();
            }
        };
        settings.spectator = Some(Spectator { hear: Arc::new(hear), lifts_time_limit: false });
    });
    let (outcome, printed) =
        run_with(Script::read(&folder.path().join("case.rhai"), settings.limits).unwrap(), settings);
    assert_says(outcome.error.unwrap(), "interrupted");
    assert_says(&printed, "for 2 spice. There may be a cheaper line.");
}

#[test]
fn a_plan_that_is_named_for_one_seat_leaves_the_other_all_of_its_own() {
    transcript(
        r#"
        let g = position(#{ seats: ["harkonnen", "atreides"], phase: "battle", forces: #{ harkonnen: #{ carthag: 1 }, atreides: #{ carthag: 2 } } });
        assert(find_line(g, #{
            seats: ["harkonnen", "atreides"],
            goal: |g| g.forces("atreides", "carthag").total == 1,
            by: "collection",
            only: plan(#{ leader: "umman_kudu" }),
        }).found);
        "#,
    );
}

#[test]
fn an_action_that_an_ally_helps_to_pay_for_brings_its_promise_with_it() {
    transcript(
        r#"
        let g = position(#{ seats: ["atreides", "emperor", "fremen"], alliances: [["atreides", "emperor"]], spice: #{ atreides: 1 } });
        let helped = ship(#{ to: "carthag", forces: 3, ally_pays: 2 });
        assert_eq(g.actions("atreides", helped), [helped]);
        let goal = |g| g.spice.emperor == 10 - 2;
        assert(find_line(g, #{ seats: ["atreides", "emperor"], goal: goal, by: "battle", only: helped }).found);
        g.play([["atreides", helped]]);
        assert(goal.call(g));
        "#,
    );
}

#[test]
fn a_promise_is_tried_on_an_ally_that_a_bot_plays() {
    transcript(
        r#"
        let g = position(#{ seats: ["atreides", "harkonnen", "guild"], alliances: [["atreides", "harkonnen"]],
            spice: #{ harkonnen: 0, atreides: 20, guild: 0 } });
        let keys = #{ seats: "atreides", goal: |g| g.seat("harkonnen").promised == 3, by: "battle", only: power("alliance.pay") };
        assert(find_line(g, keys + #{ others: "medium" }).found);
        "#,
    );
}

#[test]
fn a_storm_dial_is_followed_until_the_storm_has_moved() {
    transcript(
        r#"
        let g = position(#{ seats: ["atreides", "harkonnen"], phase: "storm", storm: 1 });
        assert_eq(explore(g, "atreides", dial(2)).endings.map(|it| it.game.storm), [1, 2, 3].map(|other| 1 + 2 + other));
        "#,
    );
}

#[test]
fn a_lessons_goal_may_have_a_shorter_solution_than_the_teachers() {
    let lesson = |spice: u8| {
        format!(
            r#"lesson("Basin", || {{
                scene(position(#{{ seats: ["atreides", "harkonnen"], spice: #{{ atreides: {spice} }} }}), "atreides", "Go.");
                goal("Get a force to the Basin.", #{{
                    needs: #{{ "It is there": |g| g.forces("atreides", "basin").total == 1 }},
                    solution: [ship(#{{ to: "arrakeen", forces: 1 }}), move(#{{ from: "arrakeen", to: "basin", forces: 1 }})],
                }});
            }});"#
        )
    };
    let shortcut = |spice| {
        let lesson = Lesson::load(&Script::new("basin.rhai", lesson(spice)), &settings(|_| {})).unwrap().unwrap();
        let LessonStep::Goal(goal) = &lesson.scenes[0].steps[0] else { panic!("the first step is a goal") };
        lesson.shortcut(goal).unwrap().map(|moves| moves.iter().map(ToString::to_string).collect::<Vec<_>>())
    };
    assert_eq!(shortcut(2), Some(vec![r#"ship(#{ to: "basin", forces: 1 })"#.to_owned()]));
    assert_eq!(shortcut(1), None);
}
