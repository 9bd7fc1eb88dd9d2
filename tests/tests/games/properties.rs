//! Each property, after every action of some seeded random games. `examples/soak.rs` plays many more.

use std::ops::Range;

use sandtable_core::{Game, Named, Setup, What};
use sandtable_scripting::Script;
use sandtable_tests::hunt::{Failure, Hunt, Roster};
use sandtable_tests::play;
use sandtable_tests::properties::{self, Breach, Property};
use serde_json::json;

/// A turn or two. The dearer properties see more kinds of moment in many short games than in a few whole ones.
const SHORT: Option<usize> = Some(150);

fn failures(property: Property, seeds: Range<u64>, most_actions: Option<usize>) -> impl Iterator<Item = Failure> {
    seeds.filter_map(move |seed| {
        Hunt { roster: Roster::All, variants: &[], properties: &[property], most_actions }.play(seed).failure
    })
}

fn holds(property: Property, seeds: Range<u64>, most_actions: Option<usize>) {
    if let Some(failure) = failures(property, seeds, most_actions).next() {
        panic!("{}", failure.shrunk());
    }
}

#[test]
fn games_end_with_every_invariant_kept() {
    holds(properties::INVARIANTS, 0..100, None);
}

#[test]
fn each_faction_keeps_its_twenty_counters_and_its_elites() {
    holds(properties::COUNTERS, 1000..1040, None);
}

#[test]
fn every_card_is_in_one_place() {
    holds(properties::CARDS, 2000..2040, None);
}

#[test]
fn every_leader_is_in_one_place() {
    holds(properties::LEADERS, 3000..3030, None);
}

#[test]
fn spice_changes_only_by_a_cited_payment() {
    holds(properties::SPICE, 4000..4050, None);
}

#[test]
fn the_quote_is_what_happens() {
    holds(properties::QUOTES, 5000..5050, None);
}

#[test]
fn a_refusal_changes_nothing() {
    holds(properties::REFUSALS, 6000..6030, SHORT);
}

#[test]
fn options_and_quotes_agree() {
    holds(properties::OPTIONS, 7000..7030, SHORT);
}

#[test]
fn a_loaded_game_has_the_same_future() {
    holds(properties::SAVES, 8000..8030, SHORT);
}

#[test]
fn a_seat_cannot_tell_when_what_it_does_not_see_is_reshuffled() {
    holds(properties::SECRECY, 9000..9020, SHORT);
}

#[test]
fn a_seat_remembers_only_what_is_true_and_what_it_saw() {
    holds(properties::MEMORY, 10_000..10_024, Some(500));
}

/// The house rules of `scenarios/variants`, but for `no_alliances`, which would leave another with nothing to do.
const HOUSE_RULES: &[&str] = &[
    "defender_wins_ties",
    "storm_walkers",
    "storm_battles",
    "traitor_redraw",
    "lasting_karama",
    "optional_leader",
    "lapsing_alliances",
    "instant_bribes",
    "fifteen_turns",
    "shield_wall_stronghold",
];

fn all_hold_with(variants: &[&str], seeds: Range<u64>) {
    let whole = Hunt { roster: Roster::All, variants, properties: &[properties::INVARIANTS], most_actions: None };
    let short = Hunt { properties: properties::ALL, most_actions: Some(60), ..whole };
    if let Some(failure) = seeds.flat_map(|seed| [whole.play(seed), short.play(seed)]).find_map(|it| it.failure) {
        panic!("{}", failure.shrunk());
    }
}

#[test]
fn all_of_it_holds_with_the_three_original_factions_at_one_table() {
    all_hold_with(&["zensunni", "reavers", "schemers"], 11_000..11_005);
}

#[test]
fn all_of_it_holds_with_the_house_rules_stacked() {
    all_hold_with(HOUSE_RULES, 12_000..12_002);
    all_hold_with(&[HOUSE_RULES, &["no_alliances"]].concat(), 13_000..13_001);
}

/// Or the property of secrecy would hold of any engine.
#[test]
fn reshuffling_changes_what_the_seat_does_not_see() {
    let game = Game::start(&Setup::position(json!({
        "seats": ["atreides", "bene_gesserit", "guild"],
        "hands": { "bene_gesserit": ["lasgun", "karama"] },
        "traitors": { "bene_gesserit": ["duncan_idaho"] },
        "prediction": { "faction": "guild", "turn": 3 },
    })))
    .unwrap();
    let twins: Vec<_> = (0..10).map(|seed| game.reshuffled(game.seats()[0], seed)).collect();
    for secret in ["hands", "traitors", "prediction", "spice", "decks"] {
        assert!(twins.iter().any(|twin| twin.read().get(secret) != game.read().get(secret)), "{secret} never changes");
    }
}

/// False on purpose.
const NOBODY_INVADES: Property = Property::new("peace", |step| {
    let invasion = step.events.iter().find_map(|event| match event.what {
        What::Transferred(it) => Some((it.faction, it.to.world().filter(|world| world.native() != it.faction)?)),
        _ => None,
    });
    invasion.map_or(Ok(()), |(faction, world)| {
        let evidence = format!("assert_eq(g.forces({:?}, {:?}).total, 0, \"invaded\");", faction.id(), world.id());
        Err(Breach::new("nobody invades", format!("{faction} lands on {world}")).shown_by(evidence))
    })
});

#[test]
fn a_failure_prints_a_short_scenario_that_shows_it() {
    let found: Vec<_> = failures(NOBODY_INVADES, 0..100, None).take(8).collect();
    assert_eq!(found.len(), 8);
    let mut lengths = Vec::new();
    for failure in &found {
        let shrunk = failure.shrunk();
        let heading = format!("Seed {}, checking peace: it should be that nobody invades.", failure.seed);
        assert_eq!(shrunk.to_string(), format!("{heading}\n\n{}", shrunk.scenario()));
        for scenario in [failure.scenario(), shrunk.scenario()] {
            let (outcome, _) = play(&Script::new("failure.rhai", &*scenario));
            let errors: Vec<_> = outcome.errors().map(ToString::to_string).collect();
            assert!(matches!(&errors[..], [error] if error.contains("invaded")), "{errors:?} from\n{scenario}");
        }
        lengths.push(shrunk.scenario().lines().count());
    }
    assert!(lengths.iter().all(|lines| *lines <= 20), "the scenarios have {lengths:?} lines");
}

#[test]
fn a_panic_is_a_failure_like_any_other() {
    let fragile = Property::new("fragile", |step| {
        assert!(step.after().version() < 3, "too far");
        Ok(())
    });
    let breach = failures(fragile, 0..1, None).next().unwrap().shrunk().breach().clone();
    assert!(breach.claim.contains("properties.rs"), "{breach:?}");
    assert_eq!(breach.detail, "too far");
}
