//! The REPL, fed through a pipe.

use crate::desk::Desk;

const SHIP: &str = "g.act(\"atreides\", ship(#{ to: \"arrakeen\", forces: 5 }))\n";

#[test]
fn a_value_is_printed_and_nothing_else() {
    let ran = Desk::new().type_in("let n = 2;\nn * 21\ng.turn;\n");
    assert_eq!(ran.ends(0).out, "42\n");
}

#[test]
fn functions_closures_and_imports_last_and_may_span_lines() {
    let desk = Desk::new();
    desk.write("helpers.rhai", "fn one() { 1 }");
    let input =
        "import \"helpers\" as h;\nfn twice(n) {\n\n    2 * n\n}\nlet f = |n| n + 1;\nf.call(twice(h::one()))\n";
    assert_eq!(desk.type_in(input).ends(0).out, "3\n");
}

#[test]
fn a_change_is_followed_by_the_board_and_the_worlds() {
    let ran = Desk::new().type_in(SHIP);
    ran.ends(0).prints("Caladan turns low").prints("Atreides 15").prints("Homeworld");
    assert_eq!(ran.out.matches("Caladan turns low").count(), 1);
}

#[test]
fn an_error_keeps_the_game_and_sets_the_status() {
    let ran = Desk::new().type_in(&format!("{SHIP}g.atc()\n:bord\n`spice ${{g.spice.atreides}}`\n"));
    ran.ends(1).complains("<input>:2:3").complains("did you mean `:board`?").prints("spice 5");
}

#[test]
fn input_that_ends_halfway_is_an_error() {
    Desk::new().type_in("fn f() {\n").ends(1).complains("expecting '}'");
}

#[test]
fn undo_and_redo_move_the_game() {
    let spice = "`spice ${g.spice.atreides}`\n";
    let ran = Desk::new().type_in(&format!("{SHIP}:undo\n{spice}:redo\n{spice}:redo\n"));
    let seen: Vec<_> = ran.out.lines().filter(|line| line.starts_with("spice ")).collect();
    assert_eq!(seen, ["spice 10", "spice 5"]);
    ran.complains("nothing to redo");
}

#[test]
fn a_save_is_loaded_by_another_run() {
    let desk = Desk::new();
    desk.type_in(&format!("{SHIP}:save my game.json\n")).ends(0);
    let input = "let spice = || g.spice.atreides;\n:load my game.json\n`spice ${spice.call()}`\n";
    desk.type_in(input).ends(0).prints("spice 5");
}

#[test]
fn a_bad_save_or_path_loses_nothing() {
    let desk = Desk::new();
    desk.write("cut.json", "{\"format\": 1, \"sta");
    let ran =
        desk.type_in(&format!("{SHIP}:load cut.json\n:save no/such/folder.json\n`spice ${{g.spice.atreides}}`\n"));
    ran.ends(1).complains("cannot write").prints("spice 5");
    assert_eq!(ran.err.lines().count(), 2);
}

#[test]
fn a_view_hides_the_other_hands() {
    let desk = Desk::new();
    let game = r#"g = position(#{ seats: ["guild", "fremen"], hands: #{ guild: ["lasgun"], fremen: ["hajr"] } })"#;
    desk.type_in(&format!("{game}\n:save g.json\n")).ends(0);
    let ran = desk.type_in(":load g.json\nprint(\"VIEW\")\n:view guild\n");
    let view = ran.out.split_once("VIEW").unwrap().1;
    assert!(view.contains("Lasgun") && view.contains("1 unseen") && !view.contains("Hajr"), "{view}");
}

#[test]
fn the_commands_that_explain() {
    let desk = Desk::new();
    desk.type_in(":help\n").ends(0).prints(":worlds").prints("g.skip_to");
    desk.type_in(":help act\n").ends(0).prints("g.act(seat, action)");
    desk.type_in(":worlds\n").ends(0).prints("caladan.high");
    desk.type_in(":rule lasgun\n").ends(0).prints("card.lasgun");
    desk.type_in("g.step();\n:options\n").ends(0).prints("forces: 1 to 10");
    desk.type_in(&format!("{SHIP}:why caladan.high\n")).ends(0).prints("not in force");
    assert_eq!(desk.type_in(":quit\n1\n").ends(0).out, "");
}

#[test]
fn the_board_shows_tokens_and_a_view_hides_their_faces() {
    let game = r#"g = position(#{
        seats: ["moritani", "ecaz", "richese", "ixians"], modules: ["homeworlds", "tech_tokens"],
        terror: #{ carthag: ["robbery"] }, ambassadors: #{ arrakeen: "guild" }, tech_tokens: #{ heighliners: "ecaz" },
        no_field: #{ place: "imperial_basin:10", value: 3 }, mobile_stronghold: "polar_sink",
    })"#;
    let ran = Desk::new().type_in(&format!("{game}\nprint(\"VIEW\")\n:view ecaz\n"));
    let (whole, view) = ran.ends(0).out.split_once("VIEW").unwrap();
    for token in ["Terror (Robbery)", "No-Field (3)"] {
        assert!(whole.contains(token) && !view.contains(token), "{token} in {}", ran.out);
    }
    for token in ["Terror (unseen)", "No-Field (unseen)", "Guild Ambassador", "Heighliners", "stronghold points here"] {
        assert!(view.contains(token), "{token} in {view}");
    }
}

#[test]
fn a_piped_else_may_begin_a_line() {
    let input = "if false { 1 } // no\n\n// nor\nelse if false { 2 }\nelse\n{ 3 }\nif true { 4 }\nlet elsewhere = 5;\n\
                 if true { 6 }\nelsewhere\nif true { 7 }";
    assert_eq!(Desk::new().type_in(input).ends(0).out, "3\n4\n6\n5\n7\n");
}

#[test]
fn a_piped_chain_of_calls_may_run_over_lines() {
    let input = "let sum = [1, 2]\r\n    .map(|n| 2 * n)\n\n    // 2 and 4\n    .reduce(|a, b| a + b, 0);\nsum\n";
    assert_eq!(Desk::new().type_in(input).ends(0).out, "6\n");
    Desk::new().type_in("print(1);\n.len()\n").ends(1).prints("1");
}

#[test]
fn input_with_no_end_of_line_is_refused() {
    let (desk, endless) = (Desk::new(), "0".repeat(32 << 20));
    desk.type_in(&endless).ends(2).complains("longer than 32 MiB");
    desk.pipe(&["play"], &endless).ends(2).complains("longer than 32 MiB");
}

#[test]
fn a_save_replaces_no_script_and_nothing_replaces_a_table() {
    let desk = Desk::new();
    desk.write("mine.rhai", "// mine").type_in(":save mine.rhai\n").ends(1).complains("name it mine.json");
    assert_eq!(desk.read("mine.rhai"), "// mine");

    desk.run(&["play", "--table", "t", "--carry-on"]).ends(0);
    desk.type_in(":save t\n").ends(1).complains("t is a table");
    desk.run(&["report", "invasion", "-o", "t"]).ends(2).complains("t is a table");
    desk.pipe(&["play", "--table", "t", "--seat", "bene_gesserit"], "save t\n").ends(0).prints("is a table");
    desk.run(&["play", "--table", "t", "--look"]).ends(0);
}

#[test]
fn a_newcomer_needs_no_colon_for_help_and_exit_and_can_ask_why_of_a_world() {
    let ran = Desk::new().type_in("help\n:why caladan\nexit\nprint(\"too late\")\n");
    ran.ends(0).prints(":options").prints("[caladan.high] did not apply").prints("[caladan.occupied]");
    assert!(!ran.out.contains("too late"));
}

#[test]
fn options_are_those_that_act_would_accept() {
    let desk = Desk::new();
    desk.type_in(":options\n").ends(0).prints("Atreides\n    ship(").prints("move(");
    desk.type_in(":options harkonnen\n").ends(0).prints("Harkonnen\n    ship(");
    assert!(!desk.type_in("g.strict = true;\n:options atreides\n").out.contains("ship("));
}
