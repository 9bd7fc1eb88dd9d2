//! A variant or a patch that changes nothing changes no game, whichever bots play it.

use std::ops::ControlFlow;

use sandtable_core::{Action, Bot, Dice, Faction, Game, Level, Mode, Named, Setup, Variant, World};
use sandtable_scripting::simulation::{Batch, GameRecord, Series, SeriesStart, compare};
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::settings;
use serde_json::{Value as Json, json};

const IDLE_VARIANTS: [&str; 4] = [
    "#{}",
    "#{ patch: #{ tupile: #{ high_from: 11 }, caladan: #{} } }",
    r#"#{ slots: #{ unused: "game" }, rules: [#{ id: "house.idle", text: "Nothing.", on: #{ shipped: |it| () } }] }"#,
    r#"#{ rules: [#{ id: "house.same", text: "The same.", on: #{ fare: |it| it.spice += 0, total: |it| () } }] }"#,
];

/// Enough for `brutal` to go through every round of its search. More steps only repeat those rounds.
const SEARCH: u64 = 6_000;

fn idle_variant(seed: u64) -> Variant {
    let manifest = IDLE_VARIANTS[seed as usize % IDLE_VARIANTS.len()];
    let script = Script::new("idle.rhai", format!("fn variant() {{ {manifest} }}"));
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

/// A random table's seats, its keys, and the same keys with a patch that changes nothing.
fn random_table(seed: u64, most_seats: usize) -> (Vec<Faction>, Json, Json) {
    let (mut dice, mut seats) = (Dice::new(seed), Faction::ALL.to_vec());
    dice.shuffle(&mut seats);
    seats.truncate(2 + dice.below(most_seats - 1));
    let (mode, modules) = (Mode::ALL[dice.below(2)], &["homeworlds", "tech_tokens"][..=dice.below(2)]);
    let plain = json!({ "seats": seats, "mode": mode, "modules": modules });
    let mut patched = plain.clone();
    patched["patch"] = idle_patch(&seats);
    (seats, plain, patched)
}

/// Simulates a random table as it is, and then under each change that is none.
fn holds(seed: u64, levels: &[Level], most_seats: usize) {
    let (seats, plain, patched) = random_table(seed, most_seats);
    let rotate = levels.len() > 1;
    let series = |keys: &Json, variant| {
        let bots = levels.iter().copied().cycle().take(if rotate { seats.len() } else { 1 }).collect();
        let mut series = Series::new(SeriesStart::keys(keys.clone(), variant), bots);
        (series.seed, series.rotate) = (seed, rotate);
        series
    };
    let variant = idle_variant(seed);
    for changed in [series(&patched, None), series(&plain, Some(variant))] {
        let same = |first: &GameRecord, second: &GameRecord| {
            // Only a game with a variant has a record of its rules.
            let mut second = second.clone();
            second.rules.clear();
            assert_eq!(*first, second, "seed {seed}, {levels:?}, {plain}");
        };
        let comparison = compare([&series(&plain, None), &changed], &Batch::of(0..2), same).unwrap();
        assert_eq!((comparison.games, comparison.changed.count), (2, 0));
    }
}

#[test]
fn whole_games_of_easy_and_medium_bots() {
    for seed in 0..8 {
        for levels in [&[Level::Easy][..], &[Level::Medium], &[Level::Easy, Level::Medium]] {
            holds(seed, levels, 6);
        }
    }
}

/// With a variant a playout judges each action in the ordinary way, and without one it takes short cuts.
#[test]
fn many_games_of_easy_bots() {
    for seed in 100..140 {
        holds(seed, &[Level::Easy], 6);
    }
}

#[test]
fn whole_games_of_hard_bots() {
    for seed in 0..4 {
        holds(seed, &[Level::Hard], 3);
        holds(seed, &[Level::Hard, Level::Medium], 3);
    }
}

/// Every action of a game's last turn, since a search makes a whole game slow.
fn last_turn(keys: &Json, variant: Option<Variant>, seed: u64, mut bot: Bot) -> Vec<(Faction, Action)> {
    let mut keys = keys.clone();
    keys["turn"] = json!(10);
    keys["phase"] = json!("bidding");
    let mut setup = Setup::position(keys).with_seed(seed);
    if let Some(variant) = variant {
        setup = setup.with_variant(variant);
    }
    let mut actions = Vec::new();
    let record = |_: &Game, seat, action: &Action| {
        actions.push((seat, action.clone()));
        ControlFlow::Continue(())
    };
    bot.play_watched(&mut Game::start(&setup).unwrap(), record).unwrap();
    actions
}

#[test]
fn the_last_turn_of_brutal_bots() {
    for (seed, opponent) in [(2, Level::Brutal), (3, Level::Medium), (4, Level::Medium), (5, Level::Brutal)] {
        let (seats, plain, patched) = random_table(seed, 2);
        let bot = || Bot::new(Level::Brutal, seed).with_budget(SEARCH).with_level(seats[1], opponent);
        let expected = last_turn(&plain, None, seed, bot());
        assert_eq!(last_turn(&patched, None, seed, bot()), expected, "seed {seed}, {patched}");
        assert_eq!(last_turn(&plain, Some(idle_variant(seed)), seed, bot()), expected, "seed {seed}, {plain}");
    }
}
