//! `sandtable sim`.

use serde_json::Value;

use crate::desk::Desk;

fn sim(flags: &str) -> Value {
    let arguments: Vec<_> = "sim --format json".split(' ').chain(flags.split(' ')).collect();
    let mut report = Desk::new().run(&arguments).ends(0).json();
    assert!(report["seconds"].take().is_f64());
    report
}

#[test]
fn the_seed_decides_the_games_and_the_threads_do_not() {
    let report = sim("--games 12 --seed 1 --mode advanced --threads 1");
    assert_eq!(report["games"], 12);
    assert_eq!(report, sim("--games 12 --seed 1 --mode advanced --threads 3"));
    assert_ne!(report["actions"], sim("--games 12 --seed 2 --mode advanced")["actions"]);
    let seatings: u64 = report["played"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    assert_eq!(seatings, 12 * 6);
}

#[test]
fn named_seats_play_every_game_and_someone_wins_each() {
    let report = sim("--games 10 --seats atreides,guild --no-homeworlds --ruling homeworld_fare=guild");
    let wins = report["wins"].as_object().unwrap();
    assert_eq!(wins.keys().collect::<Vec<_>>(), ["atreides", "guild"]);
    assert!(wins.values().filter_map(Value::as_u64).sum::<u64>() >= 10);
}

#[test]
fn what_does_not_exist_is_refused_by_name() {
    let desk = Desk::new();
    desk.run(&["sim", "--bots", "brutal"]).ends(2).complains("brutal");
    desk.run(&["sim", "--show", "3"]).ends(2).complains("--show");
    desk.run(&["sim", "--ruling", "homeworld_fair=guild"]).ends(2).complains("homeworld_fare");
    desk.run(&["sim", "--seats", "guild"]).ends(2).complains("2 to 6");
    desk.run(&["sim", "--bots", "easy,easy"]).ends(2).complains("6 seats");
}
