//! How the rules of a variant meet a Karama and each circumstance.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{fs, thread};

use sandtable_core::{Circumstance, Named};
use sandtable_scripting::lab::{MeetingOutcome, MeetingReport, MeetingSearch, RuleMeetings};
use sandtable_scripting::{Limits, STACK_SIZE, Script};
use serde_json::{Value as Json, json};
use tempfile::tempdir;

use crate::common::{assert_says, run_files, settings};

const TITHE: &str = r#"#{ id: "house.tithe", text: "A spice for the Guild.", owner: "guild",
    on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: 1 }) } }"#;

fn variant(rules: &str) -> String {
    format!("fn variant() {{ #{{ rules: [{rules}] }} }}")
}

/// The report on some rules, from up to 4 games, of which at most so many are let finish.
fn report_within(rules: &str, keys: Json, most_games: u32) -> MeetingReport {
    let folder = tempdir().unwrap();
    let path = folder.path().join("house.rhai");
    fs::write(&path, variant(rules)).unwrap();
    let search = move || {
        let (script, settings) = (Script::read(&path, Limits::default()).unwrap(), settings(|_| {}));
        let mut search = MeetingSearch::new(keys.as_object().unwrap().clone(), vec![script], &settings).unwrap();
        search.games = 4;
        let played = AtomicU32::new(0);
        let report =
            search.run(&settings, &|| played.load(Relaxed) >= most_games, &|| _ = played.fetch_add(1, Relaxed));
        report.inspect(|report| assert_eq!(report.games, played.load(Relaxed))).unwrap()
    };
    thread::Builder::new().stack_size(STACK_SIZE).spawn(search).unwrap().join().unwrap()
}

fn report(rules: &str, keys: Json) -> MeetingReport {
    report_within(rules, keys, u32::MAX)
}

/// All that is said of one circumstance, each of which must have this outcome.
#[track_caller]
fn said(rule: &RuleMeetings, circumstance: Circumstance, outcome: MeetingOutcome) -> String {
    let meetings: Vec<_> = rule.meets.iter().filter(|meeting| meeting.circumstance == circumstance).collect();
    assert!(!meetings.is_empty() && meetings.iter().all(|meeting| meeting.outcome == outcome), "{meetings:#?}");
    assert!(meetings.iter().all(|it| it.scenario.is_some() == (outcome != MeetingOutcome::NotSeen)), "{meetings:#?}");
    meetings.iter().map(|meeting| meeting.sentence.as_str()).collect()
}

#[test]
fn a_toll_is_stopped_by_a_karama_spares_an_ally_and_counts_a_no_field_as_one() {
    let toll = r#"#{ id: "house.toll", text: "Others pay the Guild 1 a force to land.", owner: "guild", karama: "use",
        on: #{ entered: |it, table| if it.off_planet && it.faction !in table.alliance("guild") {
            pay(#{ from: it.faction, to: "guild", spice: it.count })
        } } }"#;
    let report = report(toll, json!({ "seats": ["guild", "emperor", "harkonnen"] }));
    let rule = &report.rules[0];
    assert_eq!((rule.karama.can_stop, rule.karama.sentence.as_str()), (true, "A Karama stops it for one use."));
    assert_says(rule.karama.scenario.as_ref().unwrap(), "stopped it with a Karama");
    assert_says(said(rule, Circumstance::Allies, MeetingOutcome::Changes), "are allies, it does not apply");
    assert_says(said(rule, Circumstance::StandIn, MeetingOutcome::Changes), "has Richese pay Guild 1 spice and not 3");
    assert_says(said(rule, Circumstance::Capture, MeetingOutcome::Same), "It applies as usual when Harkonnen");

    let (variant, scenarios) = (variant(toll), report.scenarios());
    assert_eq!(scenarios[0].0, "house-toll-karama");
    assert!(scenarios.len() > Circumstance::ALL.len());
    for (_, scenario) in &scenarios {
        let (outcome, transcript) =
            run_files(&[("case.rhai", scenario.as_bytes()), ("house.rhai", variant.as_bytes())]);
        assert!(outcome.errors().next().is_none(), "{scenario}\n{transcript}");
    }
}

#[test]
fn a_rule_of_battle_meets_occupy_captives_and_gholas() {
    let rules = r#"#{ id: "house.blood", text: "Harkonnen takes 1 for each kill.", owner: "harkonnen",
        on: #{ killed: |it| if it.by == "harkonnen" { pay(#{ from: "bank", to: "harkonnen", spice: it.forces.total }) } } }"#;
    let report = report(rules, json!({ "seats": ["harkonnen", "emperor", "guild"] }));
    let rule = &report.rules[0];
    // When Ecaz makes the plan, the kills are not Harkonnen's.
    assert_says(said(rule, Circumstance::Occupy, MeetingOutcome::Changes), "and leads the battle, it does not apply");
    assert_says(said(rule, Circumstance::Capture, MeetingOutcome::Same), "Harkonnen fights with a captive");
    assert_says(said(rule, Circumstance::Gholas, MeetingOutcome::Same), "Tleilaxu fights with a ghola");
    assert!(!rule.karama.can_stop);
    assert_says(rule.karama.scenario.as_ref().unwrap(), r#"cancel: "house.blood" }), "karama.immune");"#);
}

#[test]
fn advisors_do_not_occupy_and_an_occupier_is_laid_out() {
    let rules = r#"#{ id: "house.rent", text: "The bank pays 1 to each faction in Arrakeen, unless Kaitain is occupied.",
        owner: "emperor", on: #{ collected: |it, table| if table.world("kaitain").occupier == () {
            for faction in table.occupants("arrakeen") { pay(#{ from: "bank", to: faction, spice: 1 }) }
        } } }"#;
    let report = report(rules, json!({ "seats": ["emperor", "atreides", "guild"] }));
    let rule = &report.rules[0];
    assert_says(
        said(rule, Circumstance::Bystanders, MeetingOutcome::Changes),
        "1 spice from the bank to Bene Gesserit",
    );
    assert_says(said(rule, Circumstance::Occupation, MeetingOutcome::Changes), "occupies Kaitain");
}

#[test]
fn a_rule_that_only_decides_the_winner_is_not_taken_to_allow_what_the_winner_does() {
    let home = r#"#{ id: "house.home", text: "The defender adds 4.",
        on: #{ total: |it, table| if it.faction == table.battle.defender { it.total += 4 } } }"#;
    let report = report(home, json!({ "seats": ["emperor", "harkonnen", "fremen"] }));
    let meets = &report.rules[0].meets;
    assert!(meets.iter().any(|it| it.circumstance == Circumstance::Occupy && it.scenario.is_some()), "{report}");
    assert!(meets.iter().all(|it| !it.sentence.contains("refused")), "{report}");
}

#[test]
fn a_payer_that_has_less_left_to_give_is_no_change() {
    // Few can pay 25 in full, and both an ally and an occupier may change what a shipper has left.
    let toll = r#"#{ id: "house.toll", text: "A shipper pays 25.",
        on: #{ shipped: |it| pay(#{ from: it.faction, to: "bank", spice: 25 }) } }"#;
    let report = report(toll, json!({ "seats": ["guild", "emperor", "harkonnen"] }));
    for circumstance in [Circumstance::Allies, Circumstance::Occupation] {
        said(&report.rules[0], circumstance, MeetingOutcome::Same);
    }
    assert!(report.scenarios().iter().all(|(name, text)| name.ends_with("karama") || !text.contains("has only")));
}

#[test]
fn a_world_or_a_faction_that_the_variant_names_is_seated() {
    let levy = r#"#{ id: "house.levy", text: "A levy.", owner: "emperor", on: #{ collected: |it, table| {
        let spice = if table.occupier("ix") == "emperor" { 5 }
            else if table.ally("emperor") == "moritani" { 3 } else { 1 };
        pay(#{ from: "bank", to: "emperor", spice: spice })
    } } }"#;
    let report = report(levy, json!({ "seats": ["emperor", "guild"] }));
    let rule = &report.rules[0];
    assert_says(said(rule, Circumstance::Occupation, MeetingOutcome::Changes), "pays Emperor 5 spice and not 1");
    assert_says(said(rule, Circumstance::Allies, MeetingOutcome::Changes), "pays Emperor 3 spice and not 1");
}

#[test]
fn a_rule_that_only_forbids_is_seen_too() {
    let ban = r#"#{ id: "house.ban", text: "Nobody ships.", on: #{ shipment_access: |it| it.to = [] } }"#;
    let report = report(ban, json!({ "seats": ["emperor", "guild"] }));
    said(&report.rules[0], Circumstance::Occupation, MeetingOutcome::Same);
    assert!(report.scenarios().iter().any(|(_, scenario)| scenario.contains(r#"}), "house.ban");"#)));
}

#[test]
fn dice_are_no_change() {
    let dice = r#"#{ id: "house.dice", text: "The Guild rolls for spice.", owner: "guild",
        on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: random(1, 50) }) } }"#;
    let report = report(dice, json!({ "seats": ["guild", "emperor"] }));
    assert!(report.rules[0].meets.iter().all(|meeting| meeting.outcome != MeetingOutcome::Changes), "{report}");
}

#[test]
fn it_says_what_it_has_not_seen_and_what_the_games_lack() {
    let never = r#"#{ id: "house.never", text: "Never.", on: #{ entered: |it| if it.count > 50 { tell("Now") } } }"#;
    let report = report(&format!("{TITHE}, {never}"), json!({ "seats": ["guild", "emperor"], "mode": "basic" }));
    assert_says(said(&report.rules[0], Circumstance::Capture, MeetingOutcome::NotSeen), "belongs to the Advanced game");
    assert_says(
        said(&report.rules[1], Circumstance::Allies, MeetingOutcome::NotSeen),
        "the 4 separate games played for this part",
    );
}

#[test]
fn a_variant_that_throws_or_loops_still_gets_a_report() {
    let throws =
        r#"#{ id: "house.bad", text: "Bad.", on: #{ phase_ended: |it| if it.phase == "mentat" { throw "oops" } } }"#;
    let echoes = r#"#{ id: "house.echo", text: "Again.", owner: "guild",
        on: #{ phase_began: |it| if it.phase == "mentat" { offer() }, acted: |it| if it.rule == "house.echo" { offer() } },
        choice: #{ compulsory: true, run: |pick| tell("Again") } }"#;
    for (bad, fault) in [(throws, "oops"), (echoes, "does not end")] {
        let report = report(&format!("{TITHE}, {bad}"), json!({ "seats": ["guild", "emperor"] }));
        assert_says(report.fault.as_ref().unwrap(), fault);
        assert_says(&report, "4 of the 4 games for this did not finish");
        said(&report.rules[0], Circumstance::Allies, MeetingOutcome::Same);
    }
}

#[test]
fn a_halted_search_claims_nothing_that_it_has_not_finished() {
    let report = report_within(TITHE, json!({ "seats": ["guild", "emperor"] }), 1);
    assert!(report.partial);
    assert_says(
        said(&report.rules[0], Circumstance::Allies, MeetingOutcome::NotSeen),
        "stopped before it had an answer",
    );
}

#[test]
fn keys_that_make_no_game_are_refused() {
    let keys = json!({ "seats": ["guild"] }).as_object().unwrap().clone();
    let refused = MeetingSearch::new(keys, vec![Script::new("house", variant(TITHE))], &settings(|_| {}));
    assert_says(refused.err().unwrap(), "a game seats 2 to 6 factions");
}
