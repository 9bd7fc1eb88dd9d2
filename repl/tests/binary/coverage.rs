//! The filters of `test --coverage`.

use serde_json::{Value, json};

use crate::desk::Desk;

/// It reaches the high face of Tupile.
const CASE: &str = r#"test("t", || {
    let g = position(#{ seats: ["choam", "guild"], forces: #{ choam: #{ tupile: 11 } }, hands: #{ choam: ["baliset"] } });
    assert_refused(g, "choam", power("choam.sell_worthless", #{ cards: ["baliset"] }), "tupile.high");
});"#;

fn coverage(desk: &Desk, file: &str, filter: &str) -> Value {
    desk.run(&["test", file, &format!("--coverage={filter}"), "--format", "json"]).ends(0).json()["coverage"].take()
}

fn lacks(coverage: &Value, rule: &str) -> bool {
    coverage["unreached"].as_array().unwrap().contains(&json!(rule))
}

#[test]
fn a_filter_names_a_kind_a_chapter_a_world_or_the_start_of_an_id() {
    let desk = Desk::new();
    desk.write("c.rhai", CASE);
    desk.run(&["test", "c.rhai", "--coverage=faces"]).ends(0).prints("of 39 rules reached, among the Homeworld faces");
    assert_eq!(coverage(&desk, "c.rhai", "Tupile")["unreached"], json!(["tupile.low", "tupile.occupied"]));
    assert_eq!(coverage(&desk, "c.rhai", "low,tupile")["rules"], 13 + 2);
    assert_eq!(coverage(&desk, "c.rhai", "ix")["rules"], 3);
    let prefixed = coverage(&desk, "c.rhai", "harkonnen.capture");
    assert!(lacks(&prefixed, "harkonnen.capture_keep") && !lacks(&prefixed, "harkonnen.hand"));
    let chapter = coverage(&desk, "c.rhai", "cards");
    assert!(lacks(&chapter, "karama.cancel") && !lacks(&chapter, "caladan.high"));
    let advantages = coverage(&desk, "c.rhai", "advantages");
    assert!(lacks(&advantages, "fremen.movement"));
    assert!(!lacks(&advantages, "fremen.start") && !lacks(&advantages, "caladan.high"));
}

#[test]
fn a_faction_has_its_advantages_its_pieces_and_its_worlds() {
    let desk = Desk::new();
    desk.write("c.rhai", CASE);
    for (faction, rules) in [
        ("emperor", ["emperor.sardaukar", "kaitain.low", "salusa_secundus.high"]),
        ("bene gesserit", ["bene_gesserit.voice", "advisor.alone", "wallach_ix.low"]),
        ("ecaz", ["ambassador.cycle", "duke.revival", "ecaz.low"]),
        ("moritani", ["terror.supply", "duke.moritani", "grumman.low"]),
    ] {
        let coverage = coverage(&desk, "c.rhai", faction);
        assert!(rules.iter().all(|rule| lacks(&coverage, rule)), "{coverage}");
    }
    let all = "atreides,harkonnen,fremen,emperor,guild,bene_gesserit,ixians,tleilaxu,choam,richese,ecaz,moritani";
    let all = coverage(&desk, "c.rhai", all);
    assert!(!lacks(&all, "entry.arrive") && !lacks(&all, "tech.income"));
}

#[test]
fn a_variants_rules_are_found_by_their_owner_and_their_face() {
    let variant = r#"fn variant() { #{ rules: [
        #{ id: "house.own", text: "A.", owner: "fremen", on: #{ collected: |it| () } },
        #{ id: "house.face", text: "B.", face: "caladan.low", on: #{ collected: |it| () } },
    ] } }"#;
    let desk = Desk::new();
    desk.write("v.rhai", variant)
        .write("c.rhai", r#"test("t", || assert_eq(position(#{ seats: ["guild", "ecaz"], variant: "v" }).turn, 2));"#);
    for (filter, is_own) in [("fremen", true), ("advantages", true), ("faces", false), ("atreides", false)] {
        let coverage = coverage(&desk, "c.rhai", filter);
        assert_eq!((lacks(&coverage, "house.own"), lacks(&coverage, "house.face")), (is_own, !is_own), "{filter}");
    }
    desk.run(&["test", "reavers", "--coverage=buzzell"])
        .ends(0)
        .prints("1 of 1 rules reached, among the faces of Buzzell");
    let changed = desk.run(&["test", "threshold", "--variant", "v.rhai", "--coverage=caladan"]);
    changed.ends(0).prints("house.face");
}

#[test]
fn a_filter_that_names_nothing_is_an_error() {
    let desk = Desk::new();
    desk.write("c.rhai", CASE);
    for (filter, words) in [
        ("face", "did you mean `faces`?"),
        ("faces,kaitan", "did you mean `kaitain`?"),
        ("", "there is no filter"),
        ("homebrew", "no rule to reach"),
        ("players.three", "no rule to reach"),
    ] {
        assert_eq!(desk.run(&["test", "c.rhai", &format!("--coverage={filter}")]).ends(2).complains(words).out, "");
    }
    desk.run(&["test", "c.rhai", "--coverage", "faces"]).ends(2).complains("--coverage=faces");
}

#[test]
fn a_word_after_the_flag_is_a_path_even_if_it_could_be_a_filter() {
    let desk = Desk::new();
    desk.write("faces/c.rhai", CASE);
    let before = desk.run(&["test", "--coverage", "faces"]);
    before.ends(0).prints("homeworld.explosion").prints("1 passed");
    assert_eq!(before.out, desk.run(&["test", "faces", "--coverage"]).out);
}
