//! The figures of docs/performance.md: six of the twelve factions, in the Advanced game with Homeworlds and Tech Tokens.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use sandtable_core::odds::OddsQuery;
use sandtable_core::{Action, Bot, Faction, Game, Journal, Level, Named, Setup};
use sandtable_scripting::simulation::{Batch, Series, SeriesStart, drawn_seats, simulate};
use sandtable_scripting::{Script, Settings, run};
use serde_json::{Value as Json, json};

/// Each sample plays the same games, since one may be ten times as long as another.
const GAMES: u64 = 128;

fn rules() -> Json {
    json!({ "mode": "advanced", "modules": ["homeworlds", "tech_tokens"] })
}

fn setup(seed: u64) -> Setup {
    let mut keys = rules();
    (keys["seats"], keys["seed"]) = (json!(drawn_seats(seed)[..6]), json!(seed));
    Setup::new_game(keys)
}

/// A game as it starts, every answer that ends it, and how many of those are not passed windows.
struct RecordedGame {
    start: Game,
    answers: Vec<(Faction, Action)>,
    actions: u64,
}

fn record(seed: u64) -> RecordedGame {
    let (start, mut answers) = (Game::start(&setup(seed)).unwrap(), Vec::new());
    let note = |_: &Game, seat, action: &Action| {
        answers.push((seat, action.clone()));
        ControlFlow::Continue(())
    };
    let actions = Bot::new(Level::Easy, seed).play_watched(&mut start.clone(), note).unwrap();
    RecordedGame { start, answers, actions }
}

fn replay(criterion: &mut Criterion) {
    let recordings: Vec<_> = (0..GAMES).map(record).collect();
    let replay = |RecordedGame { start, answers, .. }: &RecordedGame| {
        let mut game = start.clone();
        answers.iter().for_each(|(seat, action)| game.act(*seat, action).unwrap());
        black_box(game.victory());
    };
    let mut group = criterion.benchmark_group("replay");
    group
        .throughput(Throughput::Elements(recordings.iter().map(|it| it.actions).sum()))
        .sampling_mode(SamplingMode::Flat);
    group.sample_size(30).bench_function("actions", |bencher| bencher.iter(|| recordings.iter().for_each(replay)));
}

/// Forks a game in its third turn, when the board has filled, and undoes a step of it for good.
fn fork_and_undo(criterion: &mut Criterion) {
    let mut journal = Journal::start(&setup(0)).unwrap();
    let mut answers = record(0).answers.into_iter();
    while let Some((seat, action)) = answers.next().filter(|_| journal.game().turn() < 3) {
        journal.act(seat, &action).unwrap();
    }
    let game = journal.game();
    criterion.bench_function("fork", |bencher| bencher.iter(|| _ = black_box(&black_box(game).clone())));
    criterion.bench_function("undo", |bencher| {
        bencher.iter_batched_ref(|| journal.clone(), |journal| journal.undo(), BatchSize::NumIterations(64))
    });
}

/// Plays from setup to victory. The throughput is in games. A game of `brutal` bots is too long to repeat ten times.
fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("games");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.throughput(Throughput::Elements(GAMES));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let setups: Vec<_> = (0..GAMES).map(|seed| (seed, setup(seed))).collect();
        let play =
            |(seed, setup): &(u64, Setup)| Bot::new(level, *seed).play_out(&mut Game::start(setup).unwrap()).unwrap();

        group.bench_function(level.id(), |bencher| bencher.iter(|| setups.iter().map(play).sum::<u64>()));
    }
}

/// The whole simulator, with its tallies.
fn threads(criterion: &mut Criterion) {
    let (series, games) = (Series::new(SeriesStart::keys(rules(), None), vec![Level::Easy]), 4 * GAMES);
    let mut group = criterion.benchmark_group("threads");
    group.throughput(Throughput::Elements(games)).sampling_mode(SamplingMode::Flat).sample_size(10);
    for threads in [1, 2] {
        let mut run = Batch::of(0..games as u32);
        run.threads = NonZeroUsize::new(threads);
        group.bench_function(threads.to_string(), |bencher| bencher.iter(|| simulate(&series, &run, |_| {}).unwrap()));
    }
}

/// Weighs the plans of 8 cards against 4 unknown ones, with 20 forces a side.
fn odds(criterion: &mut Criterion) {
    let game = Game::start(&Setup::position(json!({
        "seats": ["harkonnen", "emperor", "atreides", "fremen", "guild", "bene_gesserit"],
        "mode": "advanced",
        "forces": { "harkonnen": { "carthag": 20 }, "emperor": { "carthag": { "normal": 15, "elite": 5 } } },
        "spice": { "harkonnen": 20 },
        "hands": {
            "harkonnen": ["crysknife", "chaumas", "lasgun", "poison_tooth", "shield", "snooper", "baliset", "cheap_hero"],
            "emperor": ["shield", "stunner", "weirding_way", "chemistry"],
        },
    })))
    .unwrap();
    let (view, query) = (game.view(Faction::Harkonnen), OddsQuery::default());
    let mut group = criterion.benchmark_group("odds");
    group.sample_size(10).bench_function("full_hands", |bencher| bencher.iter(|| view.odds(&query).unwrap()));
}

/// A game, its save and a script, each at one size and at ten times that.
fn scale(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("scale");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    let (seed, long) = (0..).map(|seed| (seed, record(seed).answers)).find(|(_, it)| it.len() >= 2000).unwrap();
    for answers in [200, 2000] {
        let play = || {
            let mut journal = Journal::start(&setup(seed)).unwrap();
            long[..answers].iter().for_each(|(seat, action)| _ = journal.act(*seat, action).unwrap());
            journal
        };
        let journal = play();
        let reload = || Journal::from_json(&journal.to_json(), |_| Err("it has no variant".into())).unwrap();
        group.bench_function(format!("game/{answers}"), |bencher| bencher.iter(play));
        group.bench_function(format!("save/{answers}"), |bencher| bencher.iter(reload));
    }
    for tests in [500, 5000] {
        let script = Script::new("long.rhai", long_test().repeat(tests));
        group.bench_function(format!("script/{tests}"), |bencher| {
            bencher.iter(|| assert!(run(&script, &Settings::default(), drop).is_ok()))
        });
    }
}

/// A shipment under a long comment. 5,000 of them make 16 MiB.
fn long_test() -> String {
    let test = r#"test("low", || {
        let g = position(#{ seats: ["guild", "harkonnen"], forces: #{ harkonnen: #{ giedi_prime: 8, carthag: 10 } } });
        g.act("harkonnen", ship(#{ to: "arrakeen", forces: 3 }));
        assert_eq(g.world("giedi_prime").side, "low");
    });"#;
    format!("// {}\n{test}\n", "-".repeat((16 << 20) / 5000 - test.len()))
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    replay(&mut criterion);
    fork_and_undo(&mut criterion);
    games(&mut criterion);
    threads(&mut criterion);
    odds(&mut criterion);
    scale(&mut criterion);
    criterion.final_summary();
}
