//! A variant or a patch that changes nothing changes no game, whichever bots play it.

use sandtable_core::{Dice, Faction, Level, Mode, Named, Variant, World};
use sandtable_scripting::simulation::{Batch, Series, SeriesStart, compare};
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::settings;
use serde_json::{Value as Json, json};

const IDLE_VARIANTS: [&str; 4] = [
    "#{}",
    "#{ patch: #{ tupile: #{ high_from: 11 }, caladan: #{} } }",
    r#"#{ slots: #{ unused: "game" }, rules: [#{ id: "house.idle", text: "Nothing.", on: #{ shipped: |it| () } }] }"#,
    r#"#{ rules: [#{ id: "house.same", text: "The same.", on: #{ fare: |it| it.spice += 0, total: |it| () } }] }"#,
];

fn idle_variant(index: usize) -> Variant {
    let script = Script::new("idle.rhai", format!("fn variant() {{ {} }}", IDLE_VARIANTS[index]));
    compile_variant(&script, settings().limits).unwrap()
}

/// Every number of every world in the game, as it is printed.
fn idle_patch(seats: &[Faction]) -> Json {
    let numbers = |world: &World| {
        let card = world.card();
        let numbers = json!({
            "high_from": card.high_from,
            "high_battle": card.high_battle,
            "low_battle": card.low_battle,
            "occupied_spice": card.occupied_spice,
        });
        (world.id(), numbers)
    };
    World::ALL.iter().filter(|world| seats.contains(&world.native())).map(numbers).collect()
}

/// Plays a random table as it is, and then under each change that is none. `keys` add to those that are drawn.
fn holds(seed: u64, levels: &[Level], most_seats: usize, keys: &Json) {
    let (mut dice, mut seats) = (Dice::new(seed), Faction::ALL.to_vec());
    dice.shuffle(&mut seats);
    seats.truncate(2 + dice.below(most_seats - 1));
    let (mode, modules) = (Mode::ALL[dice.below(2)], &["homeworlds", "tech_tokens"][..=dice.below(2)]);
    let mut plain = json!({ "seats": seats, "mode": mode, "modules": modules });
    keys.as_object().into_iter().flatten().for_each(|(key, value)| plain[key] = value.clone());
    let mut patched = plain.clone();
    patched["patch"] = idle_patch(&seats);

    let rotate = levels.len() > 1;
    let series = |keys: &Json, variant| {
        let bots = levels.iter().copied().cycle().take(if rotate { seats.len() } else { 1 }).collect();
        let mut series = Series::new(SeriesStart::keys(keys.clone(), variant), bots);
        (series.seed, series.rotate) = (seed, rotate);
        series
    };
    let variant = idle_variant(seed as usize % IDLE_VARIANTS.len());
    for changed in [series(&patched, None), series(&plain, Some(variant))] {
        let same = |first: &_, second: &_| assert_eq!(first, second, "seed {seed}, {levels:?}, {plain}");
        let comparison = compare([&series(&plain, None), &changed], &Batch::of(0..2), same).unwrap();
        assert_eq!((comparison.games, comparison.changed.count), (2, 0));
    }
}

#[test]
fn whole_games_of_easy_and_medium_bots() {
    for seed in 0..8 {
        for levels in [&[Level::Easy][..], &[Level::Medium], &[Level::Easy, Level::Medium]] {
            holds(seed, levels, 6, &json!({}));
        }
    }
}

/// With a variant a playout judges each action in the ordinary way, and without one it takes short cuts.
#[test]
fn many_games_of_easy_bots() {
    for seed in 100..140 {
        holds(seed, &[Level::Easy], 6, &json!({}));
    }
}

#[test]
fn whole_games_of_hard_bots() {
    for seed in 0..4 {
        holds(seed, &[Level::Hard], 3, &json!({}));
        holds(seed, &[Level::Hard, Level::Medium], 3, &json!({}));
    }
}

/// Their search makes a whole game slow.
#[test]
fn the_last_turn_of_brutal_bots() {
    holds(2, &[Level::Brutal], 2, &json!({ "turn": 10, "phase": "bidding" }));
}

#[test]
fn the_last_turn_of_a_brutal_and_a_medium_bot() {
    holds(3, &[Level::Brutal, Level::Medium], 2, &json!({ "turn": 10, "phase": "bidding" }));
}
