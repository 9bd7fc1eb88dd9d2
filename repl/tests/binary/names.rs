//! Which file a name means, and what is said of a file of the wrong kind.

use crate::desk::Desk;

#[test]
fn the_users_file_comes_before_a_bundled_one_of_its_name() {
    let desk = Desk::new();
    desk.write("blood_price/notes.md", "A folder is no script.");
    desk.run(&["rules", "--variant", "blood_price"]).ends(0).prints("blood_price");
    desk.write("blood_price.rhai", r#"fn variant() { #{} } test("mine", || assert(true));"#);
    desk.run(&["rules", "--variant", "blood_price"]).ends(0).prints("It changes nothing.");
    std::fs::remove_dir_all(desk.path("blood_price")).unwrap();
    desk.run(&["test", "blood_price"]).ends(0).prints("mine").prints("1 passed");
}

#[test]
fn a_name_that_ends_in_rhai_is_only_ever_a_file() {
    let desk = Desk::new();
    for command in ["run", "test", "rulings"] {
        desk.run(&[command, "threshold.rhai"])
            .ends(2)
            .complains("no file `threshold.rhai`")
            .complains("write `threshold`");
    }
    let game = r#"position(#{ seats: ["guild", "emperor"], variant: "blood_price.rhai" });"#;
    desk.write("a.rhai", game).run(&["run", "a.rhai"]).ends(1).complains("no file `blood_price.rhai`");
}

#[test]
fn a_table_can_be_loaded_and_is_not_mistaken_for_text() {
    let desk = Desk::new();
    desk.run(&["play", "--table", "t.table", "--seats", "ecaz,guild", "--carry-on"]).ends(0);
    desk.type_in(":load t.table\ng.seats\n").ends(0).prints(r#"["ecaz", "guild"]"#);
    desk.run(&["run", "t.table"]).ends(2).complains("it is a table");
}

#[test]
fn a_stored_game_may_have_any_name_but_a_scenario_ends_in_rhai() {
    let desk = Desk::new();
    desk.type_in(":save monday\n").ends(0);
    desk.run(&["play", "--table", "tuesday", "--seats", "ecaz,guild", "--carry-on"]).ends(0);
    for name in ["monday", "tuesday"] {
        desk.run(&["report", name, "-o", "p.html"]).ends(0);
    }
    desk.write("case.txt", r#"position(#{ seats: ["ecaz", "guild"] });"#);
    desk.run(&["report", "case.txt", "-o", "p.html"]).ends(2).complains("end its name in .rhai");
}

#[test]
fn stray_text_before_a_save_is_named() {
    let desk = Desk::new();
    desk.type_in(":save s.json\n").ends(0);
    desk.write("pasted.json", &format!("Here is my game:\n\n{}", desk.read("s.json")));
    let cause = "other text before the save, which begins on line 3";
    desk.run(&["report", "pasted.json", "-o", "p.html"]).ends(2).complains(cause);
    desk.type_in(":load pasted.json\n").ends(1).complains(cause);
}

#[test]
fn a_rule_that_cannot_be_patched_or_rewritten_is_not_sent_from_one_to_the_other() {
    let desk = Desk::new();
    desk.write("v.rhai", r#"fn variant() { #{ patch: #{ "alliance.size": #{ most: 3 } } } }"#);
    let ran = desk.run(&["rules", "--variant", "v.rhai"]);
    assert!(!ran.ends(2).complains("no number that can be patched").err.contains("rewrite it in"), "{}", ran.err);
}
