//! A slip in a test is an error, and never a pass.

use crate::common::{assert_says, error, run_files, transcript};

const GAME: &str = r#"
    let g = position(#{ seats: ["atreides", "harkonnen"], hands: #{ atreides: ["lasgun"] } });
    let events = g.act("atreides", ship(#{ to: "old_gap:10", forces: 3 }));
"#;

#[test]
fn a_misspelt_id_in_a_comparison_is_an_error() {
    for (comparison, meant) in [
        (r#"events.filter(|e| e.rule == "shipment.reservs")"#, "shipment.reserves"),
        (r#"events.some(|e| e.rule in ["storm.move", "shipment.reservs"])"#, "shipment.reserves"),
        (r#""lazgun" in g.seat("atreides").hand"#, "lasgun"),
        (r#""lazgun" !in g.seat("harkonnen").hand"#, "lasgun"),
        (r#"let hand = g.hands.atreides; hand.index_of("Lasgun")"#, "lasgun"),
        (r#"g.world("caladan").occupier != "harkonen""#, "harkonnen"),
        (r#"g.phase != "shipmnet""#, "shipment"),
        (r#"g.prompts[0].kind == "mvoe""#, "move"),
        (r#""atriedes" in g.spice"#, "atreides"),
        (r#"g.hands.get("atriedes")"#, "atreides"),
        (r#"fn same(a, b) { a == b } try { same(g.seats[1], "harkonen") } catch { }"#, "harkonnen"),
    ] {
        assert_says(error(&format!("{GAME} {comparison};")), &format!("did you mean \"{meant}\"?"));
    }
}

#[test]
fn a_printed_name_in_a_comparison_with_an_id_is_an_error() {
    for (comparison, meant) in [
        (r#"g.phase == "mentat_pause""#, "mentat"),
        (r#""Mentat Pause" != g.phase"#, "mentat"),
        (r#"g.phase == "choam charity""#, "charity"),
        (r#"g.phase in ["battle", "spice_collection"]"#, "collection"),
        (r#"let phases = []; "spice_collection" in phases"#, "collection"),
        (r#"fn mentat_pause(g) { g.phase == "mentat_pause" } mentat_pause(g)"#, "mentat"),
        ("let wanted = \"Shipment and Movement\";\n g.phase == wanted", "shipment"),
    ] {
        assert_says(error(&format!("{GAME} {comparison};")), &format!("did you mean \"{meant}\"?"));
    }
    transcript(&format!(
        r#"{GAME}
        let titles = [];
        assert("Mentat Pause" !in titles && "Mentat Pause" != "Spice Collection" && g.seats[0] != "Mentat Pause");"#
    ));
}

#[test]
fn the_name_of_an_added_thing_is_no_id_either() {
    let script = br#"
        fn variant() { #{ cards: #{ knife: #{ name: "Glass Blade", like: "crysknife" } } } }
        let g = position(#{ seats: ["atreides", "guild"], variant: "v", hands: #{ guild: ["Glass Blade"] } });
        "Glass Blade" in g.hands.guild;"#;
    assert_says(run_files(&[("v.rhai", script)]).0.error.unwrap(), "did you mean \"knife\"?");
}

#[test]
fn an_invariants_comparisons_are_checked_like_any_others() {
    for (invariant, meant) in [
        (r#"!("harkonen" in g.winners)"#, "harkonnen"),
        (r#"!("karma" in g.hands.guild)"#, "karama"),
        (r#"g.phase != "mentatt""#, "mentat"),
        (r#"g.phase != "mentat_pause""#, "mentat"),
    ] {
        let script = format!(
            r#"fn invariants() {{ #{{ belief: |g| {invariant} }} }}
            assert_invariant(position(#{{ seats: ["atreides", "guild"] }}), "v", "belief");"#
        );
        let error = run_files(&[("v.rhai", script.as_bytes())]).0.error.expect(invariant);
        assert_says(error, &format!("did you mean \"{meant}\"?"));
    }
}

#[test]
fn a_misspelt_id_as_a_property_is_told_from_one_that_the_map_leaves_out() {
    for (reading, help) in [
        ("g.spice.harkonen", "did you mean `harkonnen`?"),
        ("g.spice.ixian", "did you mean `ixians`?"),
        (r#"g.hands["bene_geserit"]"#, "did you mean `bene_gesserit`?"),
        ("#{ mentat: 1 }.mentat_pause", "did you mean `mentat`?"),
        ("g.spice.harkonnen", r#"that id is spelt right, but a map may leave it out; `.get("harkonnen")`"#),
        ("g.phaze", "did you mean `phase`?"),
    ] {
        assert_says(
            error(&format!(r#"let g = position(#{{ seats: ["atreides", "guild"] }}); print({reading});"#)),
            help,
        );
    }
}

#[test]
fn other_words_compare_as_usual() {
    transcript(&format!(
        r#"{GAME}
        assert(g.seats[0] != "nobody" && g.seats[0] != "guild" && "none" !in g.hands.atreides);
        assert("Atreides" in events[0].text && "shield snooper" != g.hands.atreides[0]);
        let to = "Carthag";
        assert(to != "polar_sink" && "now" != "low" && "build" !in #{{ guild: 1 }});
        assert("leaders" !in ["leader"] && "row" != "low" && ["a"] != ["b"] && 5 != "5");"#
    ));
}

#[test]
fn a_sector_matches_its_territory_except_in_assert_eq() {
    transcript(
        r#"assert("old_gap:10" == "old_gap" && "old_gap" in ["old_gap:9"] && "old_gap:10" != "old_gap:9");
           assert("note:1" != "note");"#,
    );
    assert_says(error(r#"assert_eq("old_gap:10", "old_gap");"#), "expected \"old_gap\"");
}

#[test]
fn a_variant_that_names_a_territory_applies_in_each_of_its_sectors() {
    let script = br#"
        fn variant() {
            #{ rules: [#{ id: "house.gap", text: "Free.", on: #{ fare: |it| if it.to == "old_gap" { it.spice = 0 } } }] }
        }
        let g = position(#{ seats: ["atreides", "guild"], variant: "gap" });
        let fares = ["old_gap:9", "old_gap:10", "basin"].map(|to| g.quote("atreides", ship(#{ to: to, forces: 2 })).cost);
        assert_eq(fares, [0, 0, 2 * 2]);"#;
    let (outcome, transcript) = run_files(&[("gap.rhai", script)]);
    assert!(outcome.is_ok(), "{transcript}{:?}", outcome.error);
}

#[test]
fn a_variants_comparison_that_can_never_hold_is_an_error() {
    for (condition, cause) in [
        ("it.forces >= 2", "compare their `.total`"),
        (r#"["atriedes"].contains(it.faction)"#, "did you mean \"atreides\""),
        (r#"it.faction in ["atriedes"]"#, "did you mean \"atreides\""),
        (r#"{ let own = "atriedes"; it.faction == own }"#, "did you mean \"atreides\""),
    ] {
        let script = format!(
            r#"fn variant() {{
                #{{ rules: [#{{ id: "house.a", text: "A.", on: #{{ shipped: |it| if ({condition}) {{ tell("a") }} }} }}] }}
            }}
            let g = position(#{{ seats: ["atreides", "guild"], variant: "v" }});
            g.act("atreides", ship(#{{ to: "basin", forces: 2 }}));"#
        );
        assert_says(run_files(&[("v.rhai", script.as_bytes())]).0.error.unwrap(), cause);
    }
    assert_says(error(&format!(r#"{GAME} g.forces("atreides", "basin") != 3;"#)), "compare their `.total`");
}

#[test]
fn assert_error_does_not_take_a_suggestion_for_the_error() {
    for (mistake, words) in [
        (r#"ship(#{ to: "caladn", forces: 1 })"#, "caladan"),
        (r#"ship(#{ to: "caladann", forces: 1 })"#, "caladan"),
        (r#"g.seat("xyz")"#, "harkonnen"),
        ("shp(#{})", "ship"),
    ] {
        assert_says(error(&format!("{GAME} assert_error(|| {mistake}, {words:?});")), "expected an error with");
    }
    assert_says(error(r#"assert_error(|| nope(), "");"#), "needs some words");
    transcript(
        r#"assert_error(|| ship(#{ to: "caladn" }), "caladn");
           assert_error(|| ship(#{ to: "caladn" }), "unknown place");
           assert_error(|| ship(#{ to: "caladn" }), `did you mean "caladan"`);"#,
    );
}
