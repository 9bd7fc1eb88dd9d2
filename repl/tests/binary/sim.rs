//! `sandtable sim` and `sandtable compare`.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::desk::{Desk, PROGRAM, Ran};
use crate::terminal::Terminal;

/// Harkonnen holds three strongholds at the Mentat Pause, which wins among three factions.
const WON: &str = r#"position(#{
    seats: ["atreides", "harkonnen", "guild"],
    turn: 4,
    phase: "mentat",
    forces: #{ harkonnen: #{ arrakeen: 5, carthag: 5, sietch_tabr: 4 }, guild: #{ caladan: 1 }, atreides: #{ caladan: 0 } },
});"#;

fn run(desk: &Desk, line: &str) -> Ran {
    desk.run(&line.split(' ').collect::<Vec<_>>())
}

fn json(desk: &Desk, line: &str) -> Value {
    let mut report = run(desk, &format!("{line} --format json")).ends(0).json();
    assert!(report["seconds"].take().is_f64());
    report
}

fn rows(flags: &str) -> Vec<String> {
    run(&Desk::new(), &format!("sim --format csv {flags}")).ends(0).out.lines().map(String::from).collect()
}

#[test]
fn the_seed_decides_the_games_and_the_threads_do_not() {
    let sim = |flags| json(&Desk::new(), &format!("sim --games 12 --mode advanced {flags}"));
    let report = sim("--seed 1 --threads 1");
    assert_eq!((&report["games"], &report["bots"]), (&json!(12), &json!(["medium"])));
    assert_eq!(report, sim("--seed 1 --threads 3"));
    assert_ne!(report["actions"], sim("--seed 2")["actions"]);
    let seatings: u64 = report["factions"].as_object().unwrap().values().filter_map(|it| it["of"].as_u64()).sum();
    assert_eq!(seatings, 12 * 6);
}

#[test]
fn jobs_that_split_a_run_give_its_rows() {
    let (whole, first, second) = (rows("--games 5"), rows("--games 2"), rows("--games 3 --first-game 2"));
    assert_eq!(whole, [&first[..], &second[1..]].concat());
    assert!(whole[0].starts_with("game,seats,bots,winners,victory,turns,"));
    assert!(whole.iter().all(|row| row.matches(',').count() == 9 + 13 * 3 - 1));
}

#[test]
fn rotation_gives_each_bot_each_seat_of_one_deal() {
    let rows = rows("--games 4 --players 2 --bots easy,medium --rotate");
    let column = |at: usize| rows[1..].iter().map(|row| row.split(',').nth(at).unwrap()).collect::<Vec<_>>();
    let seats = column(1);
    assert!(seats[0] == seats[1] && seats[2] == seats[3] && seats[1] != seats[2], "{seats:?}");
    assert_eq!(column(2), ["easy medium", "medium easy", "easy medium", "medium easy"]);
}

#[test]
fn a_position_that_is_won_is_counted_so() {
    let desk = Desk::new();
    let report = json(desk.write("won.rhai", WON), "sim --games 3 --from won.rhai");
    assert_eq!(report["wins"], json!({ "atreides": 0, "harkonnen": 3, "guild": 0 }));
    assert_eq!(report["victories"]["victory.solo"]["count"], 3);
    assert_eq!(report["endings"], json!([0, 0, 0, 3, 0, 0, 0, 0, 0, 0]));
    // Giedi Prime has 6, and is high from 7. The Guild was on Caladan before these games began.
    assert_eq!(report["worlds"]["giedi_prime"]["low"], 1.0);
    assert_eq!(report["worlds"]["junction"]["low"], 0.0);
    assert_eq!(report["worlds"]["caladan"]["invasions"]["mean"], 0.0);

    let patched = json(&desk, "sim --games 1 --from won.rhai --patch giedi_prime.high_from=6");
    assert_eq!(patched["worlds"]["giedi_prime"]["low"], 0.0);
    run(&desk, "sim --games 3 --from won.rhai").ends(0).prints("played by medium bots").prints("43.9 to 100.0");
}

#[test]
fn one_game_is_shown_as_it_was_counted_and_can_be_saved() {
    let (desk, flags) = (Desk::new(), "--seats atreides,harkonnen,guild --seed 5");
    let row = &rows(&format!("{flags} --games 1 --first-game 7"))[1];
    let cells: Vec<_> = row.split(',').collect();
    let shown = run(&desk, &format!("sim {flags} --show 7 --save game.json"));
    shown.ends(0).prints("Game 7 of seed 5").prints(&format!("[{}]", cells[4]));
    assert_eq!(shown.out.matches(" fights ").count().to_string(), cells[7]);
    assert_eq!(
        serde_json::from_str::<Value>(&desk.read("game.json")).unwrap()["state"]["public"]["turn"].to_string(),
        cells[5]
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_the_games_so_far() {
    let mut command = Command::new(PROGRAM);
    command
        .args("sim --games 4000000000 --players 2 --format csv".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().skip(1).map(Result::unwrap);
    let first = lines.next().unwrap();
    assert!(Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success());
    let numbers: Vec<usize> =
        [first].into_iter().chain(lines).map(|row| row.split(',').next().unwrap().parse().unwrap()).collect();
    assert!(numbers.iter().copied().eq(0..numbers.len()));

    let mut complaint = String::new();
    child.stderr.take().unwrap().read_to_string(&mut complaint).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(complaint, format!("Stopped after {} of 4000000000 games.\n", numbers.len()));
}

#[test]
fn a_change_that_bears_on_nothing_parts_no_pair() {
    let report = json(&Desk::new(), "compare --games 6 --seats atreides,guild --with-patch tupile.high_from=8");
    assert_eq!(report["changed"]["count"], 0);
    assert_eq!(report["first"], report["second"]);
    assert_eq!(report["factions"]["guild"]["difference"], 0.0);
}

#[test]
fn each_side_of_a_comparison_is_the_run_that_sim_gives() {
    let (desk, flags) = (Desk::new(), "--games 6 --seats emperor,guild,harkonnen");
    let report = json(&desk, &format!("compare {flags} --without-homeworlds"));
    for (side, more) in [("first", ""), ("second", " --no-homeworlds")] {
        assert_eq!(report[side]["factions"], json(&desk, &format!("sim {flags}{more}"))["factions"]);
    }
    assert_eq!(report["changed"]["count"], 6);
    run(&desk, &format!("compare {flags} --with-bots easy")).ends(0).prints("by medium bots, then by easy bots");
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    let desk = Desk::new();
    desk.write("won.rhai", WON);
    for (line, cause) in [
        ("sim --bots brutl", "brutal"),
        ("sim --ruling homeworld_fair=guild", "homeworld_fare"),
        ("sim --seats guild", "2 to 6"),
        ("sim --players 13", "2 to 6"),
        ("sim --bots easy,easy", "6 seats"),
        ("sim --first-game 4294967295 --games 2", "numbered below"),
        ("sim --from won.rhai --mode advanced", "its own `mode`"),
        ("sim --show 1 --format csv", "no CSV form"),
        ("rules kaitain --format csv", "only `sim` and `compare`"),
        ("compare", "--with-ruling"),
        ("compare --with-patch tupil.high_from=8", "in the second set-up"),
    ] {
        run(&desk, line).ends(2).complains(cause);
    }
}

#[test]
fn tables_fit_a_terminal_and_are_not_wrapped_for_a_pipe() {
    let desk = Desk::new();
    let command = format!("'{PROGRAM}' sim --from won.rhai --games 2");
    // Harkonnen wins every game, so its row ends in a bar of 30 blocks.
    let widest_row =
        |text: &str| text.lines().filter(|line| line.contains("%  █")).map(|line| line.chars().count()).max();
    assert!(widest_row(&desk.write("won.rhai", WON).shell(&command, "").ends(0).out) > Some(70));

    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("stty cols 70 rows 24; {command}")]).current_dir(desk.path(""));
    let widest = widest_row(&Terminal::run(shell).ends(0));
    assert!(widest.is_some_and(|width| width <= 70), "{widest:?}");
}
