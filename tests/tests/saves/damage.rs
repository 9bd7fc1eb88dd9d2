//! A damaged save or an impossible position is refused with its cause.

use sandtable_core::{Action, Dice, Faction, Game, Journal, Named, Setup, SpiceRange, Verb};
use serde_json::{Value as Json, json};

use crate::{load, load_text, saved};

fn keys(more: Json) -> Json {
    let mut keys = json!({ "seats": ["atreides", "harkonnen", "guild"], "mode": "advanced", "phase": "bidding" });
    more.as_object().unwrap().iter().for_each(|(key, value)| keys[key] = value.clone());
    keys
}

fn position(more: Json) -> Journal {
    Journal::start(&Setup::position(keys(more))).unwrap()
}

fn faults(more: Json) -> String {
    Game::start(&Setup::position(keys(more))).unwrap_err().to_string()
}

/// The same game once everyone has passed as far as a prompt of this kind.
fn at(kind: &str, mut journal: Journal) -> Journal {
    while let Some(prompt) = journal.game().prompts().into_iter().next().filter(|prompt| prompt.kind.id() != kind) {
        journal.act(prompt.seat, &Verb::Pass.into()).unwrap();
    }
    journal
}

#[track_caller]
fn assert_refused(text: impl ToString, words: &str) {
    let fault = load_text(&text.to_string()).err().expect("it loads").to_string();
    assert!(fault.contains(words), "{fault}");
}

fn edited(journal: &Journal, pointer: &str, value: Json) -> Json {
    let mut save = saved(journal);
    *save.pointer_mut(pointer).unwrap() = value;
    save
}

#[test]
fn a_save_cut_anywhere_says_so() {
    let save = position(json!({})).to_json();
    (0..save.len()).step_by(97).for_each(|end| assert_refused(&save[..end], "it is cut short"));
}

#[test]
fn other_text_is_told_from_a_save() {
    assert_refused("let g = 1;", "it is not JSON");
    assert_refused("7", "it is not a save");
    assert_refused(r#"{ "name": "a package" }"#, "it is not a save");
    assert_refused(r#"{ "format": 2, "state": [] }"#, "it has format 2, and this version reads format 1");
    assert_refused(format!(r#"{{ "state": {} }}"#, "[".repeat(100_000)), "recursion limit");
}

#[test]
fn an_unknown_key_is_refused_wherever_it_is_and_quoted_briefly() {
    let journal = at("bid", position(json!({})));
    for pointer in ["", "/events/0", "/state/public/auction", "/state/hidden/chance", "/changes/0/come/0"] {
        let mut save = saved(&journal);
        save.pointer_mut(pointer).unwrap()["colour"] = json!("red");
        assert_refused(save, "unknown field `colour`");
    }
    let mut save = saved(&journal);
    save["x".repeat(100_000)] = json!(0);
    assert!(load(&save).err().unwrap().to_string().len() < 2000);
}

#[test]
fn the_layout_of_a_save_is_no_edit() {
    let journal = at("bid", position(json!({})));
    let mut save = saved(&journal);
    save.sort_all_objects();
    assert!(load_text(&format!("{save:#}")).unwrap().game() == journal.game());
}

/// Each keeps every invariant. If it were played on, the first two would lose cards and the third overdraw Caladan.
#[test]
fn an_edit_in_the_middle_of_a_phase_is_refused() {
    let journal = at("bid", position(json!({})));
    let agenda = saved(&journal)["state"]["public"]["agenda"].take();
    let instead = |task: &str, other: Json| {
        let index = agenda.as_array().unwrap().iter().position(|step| step["do"] == task).unwrap();
        edited(&journal, &format!("/state/public/agenda/{index}/do"), other)
    };
    for save in [
        instead("next_lot", json!("trim_hands")),
        instead("next_bidder", json!("next_lot")),
        instead("close_phase", json!({ "announce": { "moment": { "deploying": {} }, "after": null } })),
        edited(&journal, "/config/rulings/occupied_side", json!("forced_low")),
    ] {
        assert_refused(save, "only a game at the start of a phase can be edited");
    }
}

#[test]
fn an_edit_at_the_start_of_a_phase_must_give_a_position() {
    let journal = position(json!({}));
    let spice = |spice: u16| edited(&journal, "/state/secrets/0/1/spice", json!(spice));
    assert_eq!(load(&spice(42)).unwrap().game().spice(Faction::Atreides), 42);
    assert_refused(spice(65535), "spice.atreides: expected a whole number from 0 to 9999");
    for (pointer, value) in [
        ("/state/public/row/auctions", json!(255)),
        ("/state/public/seats/0/1/this_turn/revived", json!(255)),
        ("/state/public/tokens/aftermath", json!("carthag")),
        ("/state/hidden/chance/position", json!(u64::MAX)),
    ] {
        assert_refused(edited(&journal, pointer, value), "it has been edited into what no position gives");
    }
    let patch = json!({ "caladan": { "high_battle": 255 } });
    assert_refused(edited(&journal, "/config/patch", patch), "`high_battle` is a whole number from 0 to 21, not 255");
}

#[test]
fn an_edit_leaves_the_seats_remembering_nothing() {
    let mut journal = Journal::start(&Setup::new_game_of([Faction::Atreides, Faction::Guild])).unwrap();
    while !journal.game().is_at_phase_start() {
        let seat = journal.game().prompts()[0].seat;
        journal.act(seat, &journal.game().view(seat).default_answer().unwrap()).unwrap();
    }
    let counted = |save: &Json| load(save).unwrap().game().view(Faction::Guild).memory().spice(Faction::Atreides);
    assert_eq!(counted(&saved(&journal)), SpiceRange::exactly(10));
    assert_eq!(counted(&edited(&journal, "/state/secrets/0/1/spice", json!(42))), SpiceRange::default());
}

#[test]
fn a_count_that_could_overflow_is_refused() {
    let journal = position(json!({}));
    assert_refused(edited(&journal, "/version", json!(u64::MAX)), "no game has had");
    assert_refused(edited(&journal, "/state/public/turn", json!(255)), "there is no turn 255");
    assert!(faults(json!({ "past": { "rolls": u64::MAX } })).starts_with("past: rolls"));
    let mark = json!({ "rule": "bidding.deal", "faction": "guild", "span": "game", "memo": { "number": 65535 } });
    assert_eq!(faults(json!({ "marks": [mark] })), "marks: bidding.deal remembers no number over 9999");
}

#[test]
fn a_stream_of_chance_is_taken_up_at_once_however_far_on() {
    let journal = at("bid", position(json!({ "past": { "rolls": u32::MAX }, "seed": u64::MAX })));
    assert!(load(&saved(&journal)).unwrap().game() == journal.game());
}

#[test]
fn no_option_names_more_spice_than_a_save_can_hold() {
    let rich = json!({ "phase": "mentat", "spice": { "guild": 9999 }, "held_spice": { "guild": 9999 } });
    let mut journal = position(rich);
    while journal.game().turn() == 2 {
        journal.act(journal.game().prompts()[0].seat, &Verb::Pass.into()).unwrap();
    }
    assert_eq!(journal.game().spice(Faction::Guild), 19998);
    let dice = &mut Dice::new(0);
    for _ in 0..20 {
        let bribe = journal.game().view(Faction::Guild).try_random(Verb::Bribe.into(), dice).unwrap();
        assert_eq!(serde_json::from_value::<Action>(json!(bribe)).unwrap(), bribe);
    }
}

#[test]
fn a_position_has_two_factions_in_a_stronghold_at_most() {
    let with = |third: &str, place: &str, forces: Json| {
        json!({
            "seats": ["atreides", "harkonnen", third],
            "forces": { "atreides": { place: 1 }, "harkonnen": { place: 1 }, third: { place: forces } },
        })
    };
    assert_eq!(
        faults(with("guild", "carthag", json!(1))),
        "forces: Atreides, Harkonnen and Guild all occupy Carthag, and a stronghold holds two factions"
    );
    let mut concealed = with("richese", "carthag", json!(0));
    concealed["no_field"] = json!({ "place": "carthag", "value": 0 });
    assert!(faults(concealed).contains("a stronghold holds two factions"));
    position(with("guild", "basin", json!(1)));
    position(with("bene_gesserit", "carthag", json!({ "advisors": 1 })));
    position(with("ecaz", "carthag", json!(1)));
}

#[test]
fn a_position_names_nobody_who_is_not_playing_and_stops_nothing_twice() {
    let mark = json!({ "rule": "alliance.nexus", "faction": "guild", "span": "game", "memo": { "faction": "ecaz" } });
    assert_eq!(faults(json!({ "marks": [mark] })), "marks: Ecaz is not playing");
    let stopped = json!({ "past": { "stopped": ["guild.half_price", "guild.half_price"] } });
    assert_eq!(faults(stopped), "past.stopped: guild.half_price is named twice");
}

#[test]
fn in_a_very_long_record_only_the_last_renewal_of_a_claim_is_live() {
    let mut save = saved(&position(json!({ "forces": { "atreides": { "caladan": 0 }, "guild": { "caladan": 1 } } })));
    let events = save["events"].as_array_mut().unwrap();
    let claim = events.iter().find(|event| event["what"].get("claimed").is_some()).unwrap().clone();
    events.extend(std::iter::repeat_n(claim, 20_000));
    let claims = load(&save).unwrap().claims(sandtable_core::World::Caladan);
    assert_eq!((claims.len(), claims.iter().position(|claim| claim.live)), (20_001, Some(20_000)));
}
