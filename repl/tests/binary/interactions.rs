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
