//! One file of a group's rulings, for every command.

use crate::desk::Desk;

/// High Caladan's battle number is 2 on the card, and 3 by this ruling.
const OURS: &str = r#"fn variant() { #{ rulings: #{ caladan_number: "example_three" } } }"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("ours.rhai", OURS);
    desk
}

#[test]
fn a_script_and_the_repl_play_by_it_unless_a_game_or_a_flag_says_otherwise() {
    let desk = desk();
    let script = r#"
        for rulings in [#{}, #{ caladan_number: "card_two" }] {
            let g = position(#{ seats: ["atreides", "guild"], rulings: rulings });
            print(`number ${from_json(g.to_json()).world("caladan").battle_number}`);
        }"#;
    desk.write("case.rhai", script);
    let numbers = |flags: &[&str]| {
        let out = desk.run(&[&["run", "case.rhai"], flags].concat()).out;
        out.lines().filter_map(|line| line.strip_prefix("number ")).collect::<String>()
    };
    assert_eq!(numbers(&[]), "22");
    assert_eq!(numbers(&["--variant", "ours.rhai"]), "32");
    assert_eq!(numbers(&["--ruling", "caladan_number=example_three"]), "32");
    assert_eq!(numbers(&["--variant", "ours.rhai", "--ruling", "caladan_number=card_two"]), "22");

    let input = "print(`number ${g.world(\"caladan\").battle_number}`)\n:rule caladan\n";
    desk.pipe(&["--variant", "ours.rhai"], input).ends(0).prints("number 3").prints("battle number 3");
}

#[test]
fn rules_shows_what_the_group_plays() {
    let desk = desk();
    desk.run(&["rules", "--variant", "ours.rhai"]).ends(0).prints("example_three (played in this game)");
    desk.run(&["rules", "caladan", "--ruling", "caladan_number=example_three"]).prints("forces, battle number 3");
}

#[test]
fn a_misspelt_ruling_in_the_file_is_named() {
    let desk = Desk::new();
    desk.write("ours.rhai", &OURS.replace("example_three", "example_thre"));
    desk.run(&["rules", "--variant", "ours.rhai"]).ends(2).complains("caladan_number").complains("example_three");
}

#[test]
fn a_lesson_follows_the_group_or_says_that_it_cannot() {
    let desk = desk();
    desk.pipe(&["learn", "1", "--variant", "ours.rhai"], "quit\n")
        .prints("This lesson is played by your group's rules");

    let lesson = r#"lesson("Home", || {
        scene(position(#{ seats: ["atreides", "guild"] }), "atreides", "Caladan is high.");
        guess("Its number?", #{ answer: |g| g.world("caladan").battle_number, expect: 2, why: "caladan.high" });
    });"#;
    let ran = desk.write("home.rhai", lesson).pipe(&["learn", "home.rhai", "--variant", "ours.rhai"], "2\n");
    ran.ends(0).prints("cannot follow your group's rules").prints("Right: the answer is 2");
    desk.run(&["learn", "home.rhai", "--variant", "ours.rhai", "--check"]).ends(1);
}

#[test]
fn each_faction_has_a_lesson_under_its_name() {
    for (name, title) in [("fremen", "the Fremen"), ("emperor", "the Emperor"), ("Bene Gesserit", "the Bene Gesserit")]
    {
        Desk::new().pipe(&["learn", name], "quit\n").ends(0).prints(&format!("Playing {title}"));
    }
}
