//! `sandtable learn`: taking lessons, keeping progress, and checking a teacher's pack.

use std::thread;

use serde_json::json;

use crate::desk::{Desk, Ran};

/// The example in the manual: one scene, with a guess and a goal.
fn example() -> &'static str {
    let manual = include_str!("../../../docs/teaching.md");
    manual.split_once("```rhai\n").and_then(|(_, rest)| rest.split_once("```")).unwrap().0
}

/// Two scenes with one guess each, whose answers are 1 and 2.
const SUMS: &str = r#"lesson("Sums", || {
    for forces in [1, 2] {
        scene(position(#{ seats: ["guild", "harkonnen"], hands: #{ harkonnen: ["lasgun"] } }), "guild", `Part ${forces}`);
        guess("The fare?", #{ answer: |g| g.quote("guild", ship(#{ to: "basin", forces: forces })), expect: forces });
    }
});"#;

fn desk_with(lesson: &str) -> Desk {
    let desk = Desk::new();
    desk.write("pack/1_first.rhai", lesson);
    desk
}

fn take(desk: &Desk, typed: &str) -> Ran {
    desk.pipe(&["learn", "pack", "1", "--progress", "kept.json"], typed)
}

fn status(desk: &Desk) -> serde_json::Value {
    desk.run(&["learn", "pack", "--progress", "kept.json", "--format", "json"]).json()["lessons"][0]["status"].clone()
}

#[test]
fn a_lesson_is_taken_at_a_terminal_with_slips_on_the_way() {
    let desk = Desk::new();
    let mut terminal = desk.terminal(&["learn"]);
    let mut answer = |prompt: &str, line: &str| {
        let shown = terminal.expect(prompt);
        terminal.type_line(line);
        shown
    };
    assert!(answer("lesson> ", "reserves").contains("0 of 32 done"));
    answer("guess> ", "low");
    assert!(answer("go on> ", "why").contains("You said low, and the answer is high"));
    assert!(answer("go on> ", "").contains("The price of a shipment  [shipment.price]"));
    answer("guess> ", "n");
    assert!(answer("go on> ", "").contains("Right"));

    assert!(answer("> ", "why not ship arrakeen 9").contains("Your goal"));
    assert!(answer("> ", "ship arrakeen 5").contains("which can give 8"));
    assert!(answer("> ", "").contains("turns Caladan low"));
    assert!(answer("retry> ", "hint").contains(" no  Caladan is high"));
    assert!(answer("retry> ", "undo").contains("Caladan can spare only 2"));
    assert!(answer("> ", "ship arrakeen 2").contains("taken back"));
    for line in ["", "move rim 3 arrakeen", ""] {
        answer("> ", line);
    }
    assert!(terminal.expect("go on> ").contains("That meets the goal"));
    terminal.kill();

    desk.run(&["learn", "--list"]).ends(0).prints("Reserves and thresholds  (done)").prints("1 of 32 done");
    let mut terminal = desk.terminal(&["learn"]);
    terminal.expect("Press Enter for lesson 6");
    terminal.expect("lesson> ");
    terminal.press("\u{4}");
    terminal.ends(0);
}

#[test]
fn every_bundled_lesson_is_proved_and_can_be_sat_through() {
    let desk = Desk::new();
    let checked = desk.run(&["learn", "--check", "--format", "json"]).ends(0).json();
    assert_eq!((&checked["passed"], &checked["failed"]), (&json!(32), &json!(0)));

    for lesson in checked["lessons"].as_array().unwrap() {
        let (guesses, goals) = (lesson["guesses"].as_u64().unwrap(), lesson["goals"].as_u64().unwrap());
        assert!(guesses > 0 && goals > 0);
    }
    // Enter takes the next lesson and goes on from a pause, and `show` answers a question.
    let ran = desk.pipe(&["learn"], &"\nshow\n".repeat(500));
    ran.ends(0).prints("Lesson 32 is done").prints("no lesson left");
    assert!(!ran.out.contains("#{"), "a learner was shown Rhai");
    assert!(!ran.prints("the worlds of 1 of the 2 factions").out.contains("no bearing"));
}

#[test]
fn a_goal_accepts_a_route_that_is_not_the_solution() {
    // The solution ships 2. A third goes to make up for one fewer that moves.
    let lesson = example().replace("caladan: 8", "caladan: 9");
    let ran = take(&desk_with(&lesson), "3\n\nship arrakeen 3\n\nmove rim 2 arrakeen\n\n");
    ran.ends(0).prints("Right: the answer is 3").prints("That meets the goal");
}

#[test]
fn a_missed_goal_is_explained_and_can_be_tried_again() {
    let desk = desk_with(example());
    let ran = take(&desk, "show\n\npass\npass\n\ntask\n");
    ran.prints("Not this time.\n   no  Arrakeen has 12\n  yes  Caladan is high").prints("can spare only 2");
    ran.prints("From the start");
    assert_eq!(status(&desk), "new");
}

#[test]
fn why_not_gives_the_rule_that_a_lesson_promises() {
    let ran = Desk::new().pipe(&["learn", "alliances"], "no\n\nwhy not ally harkonnen\n");
    assert!(ran.out.split_once("> why not").unwrap().1.contains("[homeworld.alliance]"), "{}", ran.out);
}

#[test]
fn a_wrong_number_earns_a_hint_and_a_slip_of_the_keys_costs_nothing() {
    let ran = take(&desk_with(example()), "\nlots\nNaN\n6\nthree spice\nretry\n4\n5\n");
    ran.prints("Not 6. Have another go.\nHint 1 of 1: Arrakeen is a stronghold.").prints("Right: the answer is 3");
    ran.prints("3 spice: 3 forces at 1 each").prints("You said 5, and the answer is 3");
}

#[test]
fn the_learner_sees_only_their_own_seat() {
    let ran = take(&desk_with(SUMS), "board\n1\nboard\n");
    assert!(!ran.prints("1 unseen").out.contains("Lasgun"));

    // Harkonnen's plan is sealed, and then its Crysknife is shown.
    let ran = Desk::new().pipe(&["learn", "4"], "4\n\n\nwhy battle.commit\nboard\n");
    let goal = ran.out.split_once("Your goal").unwrap().1;
    assert!(goal.contains("Harkonnen seals") && !goal.contains("Crysknife") && !goal.contains("Rabban"), "{goal}");
}

#[test]
fn progress_resumes_at_the_part_and_is_kept_for_each_pack() {
    let desk = desk_with(SUMS);
    take(&desk, "1\n");
    assert_eq!(status(&desk), "begun");
    take(&desk, "restart\n1\n").prints("Part 1");
    assert!(!take(&desk, "2\n").prints("Part 2").out.contains("Part 1"));
    assert_eq!(status(&desk), "done");
    take(&desk, "1\n").prints("Part 1");
    assert_eq!(status(&desk), "done");

    desk.write("other/1_first.rhai", SUMS);
    desk.run(&["learn", "other", "--progress", "kept.json", "--reset"]).ends(0).prints("0 of 1 done");
    assert_eq!(status(&desk), "done");
    desk.run(&["learn", "./pack/", "--progress", "kept.json", "--reset"]).ends(0);
    assert_eq!(status(&desk), "new");
}

#[test]
fn terminals_that_finish_lessons_at_once_lose_no_progress() {
    let (desk, learners) = (Desk::new(), 8);
    for number in 1..=learners {
        desk.write(&format!("pack/{number}.rhai"), SUMS);
    }
    thread::scope(|scope| {
        for number in 1..=learners {
            let desk = &desk;
            scope.spawn(move || {
                let ran = desk.pipe(&["learn", "pack", &number.to_string(), "--progress", "kept.json"], "1\n\n2\n");
                assert_eq!(ran.ends(0).err, "");
            });
        }
    });
    desk.run(&["learn", "pack", "--progress", "kept.json", "--list"]).prints("8 of 8 done");
}

#[test]
fn a_file_that_is_not_understood_is_left_alone() {
    let files = [
        ("shopping list", "cannot be read as progress"),
        (r#"{ "format": 1, "pa"#, "move the file away to start afresh"),
        (r#"{ "format": 2 }"#, "newer sandtable"),
    ];
    for (text, cause) in files {
        let desk = desk_with(SUMS);
        desk.write("kept.json", text);
        take(&desk, "1\n\n2\n\n").ends(0).complains(cause).prints("Lesson 1 is done");
        desk.run(&["learn", "pack", "--progress", "kept.json", "--reset"]).ends(2);
        assert_eq!(desk.read("kept.json"), text);
    }
}

#[test]
fn check_names_each_kind_of_fault() {
    let faults = [
        ("expect: 3", "expect: 6", "the lesson expects 6, but the engine answers 3"),
        ("expect: 3,", "", "`expect` is missing"),
        ("expect: 3", r#"expect: "three""#, "`choices` must list three"),
        (r#"g.quote("atreides", ship(#{ to: "arrakeen", forces: 3 }))"#, "3", "no reasons to show"),
        ("hints:", "hnits:", "did you mean `hints`?"),
        ("homeworld.flip", "homeworld.flips", "unknown rule"),
        (">= 12", ">= 7", "the goal is met by doing nothing"),
        (">= 12", ">= 13", r#"the solution does not meet "Arrakeen has 12""#),
        (" >= 12", "", "must give true or false"),
        ("forces: 2 }", "forces: 9 }", "which can give 8"),
        (r#"== "high""#, "!= ()", "mistake 1 meets the goal"),
        ("missed:", "others: #{ harkonnen: bid(1) }, missed:", "Harkonnen never gets to bid(1)"),
        ("missed:", "others: #{ guild: pass() }, missed:", "Guild is not one of the other seats"),
        ("scene(", "// scene(", "there is no scene yet"),
        (r#"scene(g, "atreides""#, r#"scene(g, "guild""#, "Guild is not playing"),
    ];
    let desk = Desk::new();
    for (number, (right, wrong, _)) in faults.iter().enumerate() {
        assert!(example().contains(right), "{right}");
        desk.write(&format!("pack/{number}.rhai"), &example().replace(right, wrong));
    }
    let result = desk.run(&["learn", "pack", "--check", "--format", "json"]).ends(1).json();
    assert_eq!(result["failed"], faults.len());
    for (lesson, (.., words)) in result["lessons"].as_array().unwrap().iter().zip(faults) {
        assert!(lesson["message"].as_str().unwrap().contains(words), "expected {words:?} in {lesson}");
    }
}

#[test]
fn a_lesson_that_fails_its_check_is_not_given() {
    let desk = desk_with(&example().replace("expect: 3", "expect: 6"));
    let ran = take(&desk, "list\n");
    assert!(!ran.ends(1).complains("1_first.rhai:9").prints("(broken").out.contains("What does it cost"));
}

#[test]
fn a_goal_keeps_its_helpers_and_what_it_captured() {
    let lesson = r#"import "helpers" as helpers;
        lesson("Later", || {
            let g = position(#{ seats: ["guild", "harkonnen"] });
            let wanted = 2;
            g.step();
            scene(g, "guild", "Ship.");
            goal("Land two.", #{
                needs: #{ "Two more": |now| helpers::landed(now) == helpers::landed(g) + wanted },
                solution: ship(#{ to: "carthag", forces: 2 }),
            });
            wanted = 5;
            g.act("guild", ship(#{ to: "carthag", forces: 1 }));
            say("And so on.");
        });"#;
    let desk = desk_with(lesson);
    desk.write("pack/helpers.rhai", r#"fn landed(g) { g.forces("guild", "carthag").total }"#);
    let ran = take(&desk, "ship carthag 2\n\n\n\nlist\n");
    ran.ends(0).prints("That meets the goal").prints("Guild ships 1 force").prints("1 of 1 done");
}

#[test]
fn a_pack_is_read_as_a_teacher_would_save_it() {
    let desk = Desk::new();
    let titled = |title: &str| SUMS.replace("Sums", title);
    desk.write("mes leçons/2_more_things/10 last.rhai", &format!("\u{feff}{}", titled("Ten").replace('\n', "\r\n")));
    desk.write("mes leçons/2_more_things/9 next.rhai", &titled(r"Nine\x1b[2J"));
    desk.write("mes leçons/._9 next.rhai", "\0\0");
    desk.run(&["learn", "mes leçons", "--list"]).ends(0).prints("More things\n   1  Nine\\u{1b}[2J\n   2  Ten\n");
    desk.pipe(&["learn", "mes leçons/2_more_things/10 last.rhai"], "").ends(0).prints("Lesson 1: Ten");
}

#[test]
fn a_lesson_with_a_variant_explains_its_rules_as_they_are_played() {
    let variant = r#"fn variant() { #{ rules: [#{ id: "house.toll", text: "Fares are 1 more.", on: #{ fare: |it| it.spice += 1 } }] } }"#;
    let desk = desk_with(
        &SUMS.replace("hands:", r#"variant: "toll", hands:"#).replace("expect: forces", "expect: forces + 1"),
    );
    let ran = take(desk.write("pack/toll.rhai", variant), "rule toll\n2\nwhy\n");
    assert_eq!(ran.ends(0).out.matches("Fares are 1 more.").count(), 2, "{}", ran.out);
}

#[test]
fn bad_usage_names_its_cause() {
    let desk = desk_with(SUMS);
    desk.write("empty/notes.txt", "").write("two/a.rhai", &SUMS.repeat(2));
    desk.write("mute/a.rhai", r#"lesson("Mute", || scene(position(#{ seats: ["guild", "ecaz"] }), "ecaz", "Hm."));"#);
    desk.run(&["learn", "empty"]).ends(2).complains("found no lesson");
    desk.run(&["learn", "missing/"]).ends(2).complains("cannot read missing/");
    desk.run(&["learn", "pakc"]).ends(2).complains("no folder or lesson `pakc`");
    desk.run(&["learn", "pack", "2"]).ends(2).complains("from 1 to 1");
    desk.run(&["learn", "two", "--check"]).ends(1).complains("give each a file of its own");
    desk.run(&["learn", "mute", "--check"]).ends(1).complains("no guess and no goal");
}

#[test]
fn each_scene_is_told_in_the_names_of_its_own_variant() {
    let lesson = r#"lesson("Newcomers", || {
        for (id, index) in ["zensunni", "reavers"] {
            // The Reavers pay half.
            let fare = [2, 2 / 2][index];
            scene(position(#{ seats: [id, "atreides"], variant: id }), id, "You have landed.");
            guess("The fare?", #{ answer: |g| g.quote(g.seats[0], ship(#{ to: "basin", forces: 1 })), expect: fare });
        }
    });"#;
    let ran = take(&desk_with(lesson), "2\n\n1\n\n");
    let (first, second) = ran.ends(0).out.split_once("part 2 of 2").unwrap();
    assert!(first.contains("Poritrin") && !first.contains("Reavers"), "{first}");
    assert!(second.contains("Buzzell") && !second.contains("Zensunni"), "{second}");
}
