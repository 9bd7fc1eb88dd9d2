//! `sandtable interactions`. The rules are ones that any bot brings about, so that no test depends on how they play.

use crate::desk::{Desk, Ran};

fn search(desk: &Desk, arguments: &[&str]) -> Ran {
    desk.run(&[&["interactions", "--games", "2"], arguments].concat())
}

#[test]
fn a_meeting_is_written_as_a_short_test_that_passes() {
    let desk = Desk::new();
    let ran =
        search(&desk, &["guild.half_price", "shipment.price", "--seats", "guild,atreides,emperor", "-o", "m.rhai"]);
    ran.ends(0).prints(r#"assert(g.why("guild.half_price").applied);"#).prints(r#"g.why("shipment.price")"#);
    assert!(ran.out.lines().count() < 20, "{}", ran.out);
    assert_eq!(desk.read("m.rhai"), ran.out);
    desk.run(&["test", "m.rhai"]).ends(0).prints("1 passed");
    search(&desk, &["guild.half_price", "shipment.price", "-o", "m.rhai"]).ends(2).complains("not overwritten");
}

#[test]
fn one_rule_lists_those_that_it_meets_at_tables_that_have_it() {
    let findings = search(&Desk::new(), &["emperor.income", "--format", "json"]).ends(0).json();
    let met: Vec<_> = findings["meets"].as_array().unwrap().iter().map(|it| it["rule"].as_str().unwrap()).collect();
    assert!(met.contains(&"bidding.sale") && !met.contains(&"shipment.price"), "{met:?}");
}

#[test]
fn a_rule_of_a_variant_can_be_searched_for() {
    let desk = Desk::new();
    let variant = r#"fn variant() { #{ rules: [#{ id: "house.tithe", text: "A spice for the Guild.", owner: "guild",
        on: #{ entered: |entry| pay(#{ from: "bank", to: "guild", spice: 1 }) } }] } }"#;
    desk.write("v/my tithe.rhai", variant);
    let flags = [
        "house.tithe",
        "shipment.price",
        "--variant",
        "v/my tithe.rhai",
        "--seats",
        "guild,atreides",
        "-o",
        "v/m.rhai",
    ];
    search(&desk, &flags).ends(0).prints("same folder as my tithe");
    desk.run(&["test", "v/m.rhai"]).ends(0);
}

#[test]
fn a_rule_meets_the_one_that_forbids_it() {
    // With this patch Tleilax is always low, which bars the income from others' free revivals.
    let flags = ["tleilax.low", "tleilaxu.free_revival_income", "--patch", "tleilax.high_from=21"];
    search(&Desk::new(), &flags).ends(0).prints(r#"g.why("tleilaxu.free_revival_income").text.contains("#);
}

#[test]
fn it_is_honest_when_nothing_is_found() {
    let desk = Desk::new();
    let ran = search(&desk, &["storm.move", "bidding.sale", "--seats", "guild,emperor"]);
    ran.ends(1).complains("In 2 bot games").complains("never the same one").complains("no proof");
    assert_eq!(ran.out, "");
}

#[test]
fn rules_that_cannot_be_in_the_games_are_bad_usage() {
    let desk = Desk::new();
    search(&desk, &["kaitain.lwo"]).ends(2).complains("kaitain.low");
    search(&desk, &["kaitain.low", "--no-homeworlds"]).ends(2).complains("module is off");
    search(&desk, &["kaitain.low", "--seats", "guild,fremen"]).ends(2).complains("Emperor is not playing");
    search(&desk, &["kaitain.low", "kaitain.low"]).ends(2).complains("two different rules");
}

/// The Guild is paid 3 and its luck, which is 2 once `house.luck` has set it. `house.alms` has no bearing on either.
const LUCK: &str = r#"fn variant() { #{ slots: #{ luck: #{} }, rules: [
    #{ id: "house.luck", text: "Luck.", on: #{ collected: |it| set_slot("luck", "guild", 2) } },
    #{ id: "house.wage", text: "A wage.", on: #{
        collected: |it, table| pay(#{ from: "bank", to: "guild", spice: 3 + table.slot("luck", "guild") }),
    } },
    #{ id: "house.alms", text: "Alms.", on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: 1 }) } },
] } }"#;

fn search_with(variant: &str, arguments: &[&str]) -> Ran {
    let desk = Desk::new();
    desk.write("house.rhai", variant);
    search(&desk, &[arguments, &["--variant", "house.rhai", "--seats", "guild,emperor"]].concat())
}

#[test]
fn a_rule_that_changes_another_comes_before_one_that_only_occurs_with_it() {
    let findings = search_with(LUCK, &["house.wage", "--format", "json"]).ends(0).json();
    let [luck, alms] = [0, 1].map(|rank| &findings["meets"][rank]);
    assert_eq!(luck["changes_it"], "Without house.luck, house.wage pays Guild 3 spice and not 5.");
    assert!(luck["changed_by_it"].is_null());
    // The luck stays once it is set, so only the first wage of each of the 2 games depends on setting it.
    assert_eq!(luck["changed"], 2);
    assert_eq!((&alms["rule"], &alms["changed"]), (&"house.alms".into(), &0.into()));
    assert_eq!(alms["replayed"], alms["times"]);

    let text = search_with(LUCK, &["house.luck"]);
    text.ends(0).prints("Without house.luck, house.wage pays Guild 3 spice and not 5.").prints("only occurred with it");
}

#[test]
fn an_example_says_whether_its_two_rules_interact() {
    let real = search_with(LUCK, &["house.wage", "house.luck"]);
    real.ends(0).prints("// These two rules interact.").prints("pays Guild 3 spice and not 5.");
    search_with(LUCK, &["house.wage", "house.alms"]).ends(0).prints("// These two rules only occur together here.");
    search_with(LUCK, &["shipment.price", "entry.definition"]).ends(0).prints("Neither can be switched off");
}

#[test]
fn a_change_only_in_a_note_is_no_interaction() {
    // The Guild's income opens a window, at which the other rule notes that nothing has moved yet.
    let ran = search(&Desk::new(), &["occupation.never", "guild.income"]);
    ran.ends(0).prints("were not seen to interact").prints("only what `why` notes of occupation.never differs");
}

#[test]
fn an_action_that_becomes_illegal_is_no_interaction() {
    // At 99 a force nobody could ship, and then no tithe would follow.
    let variant = r#"fn variant() { #{ rules: [
        #{ id: "house.dear", text: "Dear.", order: "first", on: #{ fare: |it| it.spice = 99 } },
        #{ id: "house.free", text: "Free.", order: "last", on: #{ fare: |it| it.spice = 0 } },
        #{ id: "house.tithe", text: "A tithe.", on: #{ shipped: |it| pay(#{ from: "bank", to: "guild", spice: 1 }) } },
    ] } }"#;
    let ran = search_with(variant, &["house.free", "house.tithe", "--no-homeworlds"]);
    ran.ends(0).prints("were not seen to interact").prints("A replay without house.free shows nothing");
}

#[test]
fn a_defense_interacts_with_the_weapon_that_it_stops() {
    let ran = Desk::new().run(&["interactions", "card.shield", "card.crysknife", "--bots", "easy"]);
    ran.ends(0).prints("// These two rules interact.").prints("Crysknife kills").prints("Shield saves");
}

#[test]
fn two_rules_that_only_share_the_dice_do_not_interact() {
    let variant = r#"fn variant() { #{ rules: [
        #{ id: "house.one", text: "Dice.", on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: random(1, 50) }) } },
        #{ id: "house.two", text: "Dice.", on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: random(1, 50) }) } },
    ] } }"#;
    let findings = search_with(variant, &["house.two", "--format", "json"]).ends(0).json();
    assert_eq!((&findings["meets"][0]["rule"], &findings["meets"][0]["changed"]), (&"house.one".into(), &0.into()));
}
