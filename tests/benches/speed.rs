//! Forks and whole games, with six of the twelve factions, in the Advanced game with Homeworlds and Tech Tokens.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use sandtable_core::{Bot, Dice, Faction, Game, Level, Named, Setup};
use serde_json::json;

/// Each sample plays the same games, since one may be ten times as long as another.
const GAMES: u64 = 32;

fn setup(seed: u64) -> Setup {
    let mut factions = Faction::ALL.to_vec();
    Dice::new(seed).shuffle(&mut factions);
    Setup::new_game(json!({
        "seats": factions[..6],
        "mode": "advanced",
        "modules": ["homeworlds", "tech_tokens"],
        "seed": seed,
    }))
}

/// Forks a game in its third turn, when the board has filled.
fn fork(criterion: &mut Criterion) {
    let (mut game, mut bot) = (Game::start(&setup(0)).unwrap(), Bot::new(Level::Easy, 0));
    while let Some(seat) = game.awaited().iter().next().filter(|_| game.turn() < 3) {
        game.act(seat, &bot.choose(&game.view(seat))).unwrap();
    }
    criterion.bench_function("fork", |bencher| bencher.iter(|| black_box(&game).clone()));
}

/// Plays from setup to victory. The throughput is in games.
fn games(criterion: &mut Criterion) {
    let setups: Vec<_> = (0..GAMES).map(|seed| (seed, setup(seed))).collect();
    let mut group = criterion.benchmark_group("games");
    group.throughput(Throughput::Elements(GAMES)).sample_size(20);
    for &level in Level::ALL {
        let play = |(seed, setup): &(u64, Setup)| Bot::new(level, *seed).play_out(&mut Game::start(setup).unwrap());
        group.bench_function(level.id(), |bencher| {
            bencher.iter(|| setups.iter().map(play).sum::<Result<u64, _>>().unwrap())
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    fork(&mut criterion);
    games(&mut criterion);
    criterion.final_summary();
}
