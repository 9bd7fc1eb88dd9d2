//! Variants at the command line.

use crate::desk::Desk;

const HOUSE: &str = r#"
fn variant() {
    #{
        patch: #{ "revival.limit": #{ forces: 4 } },
        off: ["harkonnen.hand"],
        rules: [
            #{ id: "house.surcharge", text: "Fares are 1 more.", on: #{ fare: |it| it.spice += 1 } },
            #{ id: "house.wake", text: "A death is mourned.", on: #{ leader_killed: || tell("Alas") } },
        ],
    }
}

test("a fare is 1 more", || {
    let g = position(#{ seats: ["atreides", "harkonnen"], variant: "house" });
    assert_eq(g.quote("atreides", ship(#{ to: "carthag", forces: 2 })).cost, 2 + 1);
});
"#;

#[test]
fn rules_lists_what_a_variant_changes_and_finds_its_rules() {
    let desk = Desk::new();
    desk.write("house.rhai", HOUSE);
    let changes = desk.run(&["rules", "--variant", "house.rhai", "--format", "json"]).ends(0).json();
    let ids: Vec<_> = changes.as_array().unwrap().iter().map(|article| article["id"].as_str().unwrap()).collect();
    assert_eq!(ids, ["revival.limit", "harkonnen.hand", "house.surcharge", "house.wake"]);

    desk.run(&["rules", "mourned", "--hooks", "--variant", "house.rhai"]).ends(0).prints("Hook points: leader_killed.");
    assert!(!desk.run(&["rules", "house.wake"]).out.contains("mourned"));
}

#[test]
fn coverage_counts_a_variants_rules() {
    let ran = Desk::new().write("house.rhai", HOUSE).run(&["test", "house.rhai", "--coverage", "--format", "json"]);
    let unreached = ran.ends(0).json()["coverage"]["unreached"].as_array().unwrap().clone();
    assert!(unreached.contains(&"house.wake".into()) && !unreached.contains(&"house.surcharge".into()));
}

#[test]
fn a_faulty_hook_stops_a_simulation_with_its_file_and_line() {
    let desk = Desk::new();
    desk.write("house.rhai", &HOUSE.replace("it.spice += 1", "it.spice = 9999"));
    let ran = desk.run(&["sim", "--games", "2", "--bots", "easy", "--variant", "house.rhai"]);
    ran.ends(1).complains("house.rhai:7: `spice` of `fare`");
}

#[test]
fn a_variant_that_keeps_a_bot_busy_for_ever_stops_the_table() {
    let endless = r#"fn variant() {
        let choice = #{ compulsory: true, run: || offer() };
        #{ rules: [#{ id: "guild.again", text: "Again.", owner: "guild", on: #{ seated: || offer() }, choice: choice }] }
    }"#;
    let desk = Desk::new();
    desk.write("v.rhai", endless)
        .type_in("g = new_game(#{ seats: [\"guild\", \"emperor\"], variant: \"v\" });\n:save g\n");
    let ran = desk.run(&["play", "--from", "g", "--seat", "emperor", "--bots", "easy"]);
    ran.ends(2).complains("the rule that keeps it going is guild.again");
}

#[test]
fn a_runaway_variant_in_a_save_is_refused_and_the_repl_goes_on() {
    let desk = Desk::new();
    let game = r#"g = position(#{ seats: ["guild", "emperor"], variant: "house" });"#;
    desk.write("house.rhai", HOUSE).type_in(&format!("{game}\n:save g.json\n")).ends(0);
    let bomb = "fn variant() { let text = `x`; loop { text += text }";
    desk.write("g.json", &desk.read("g.json").replace("fn variant() {", bomb));
    desk.type_in(":load g.json\n6 * 7\n").ends(1).complains("string too large").prints("42");
}
