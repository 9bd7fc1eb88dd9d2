//! `sandtable sim` and `sandtable compare`.

use std::collections::BTreeSet;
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
        ("sim --from won.rhai --shuffle-seats", "its own seats"),
        ("sim --show 1 --format part", "no part of a run"),
        ("rules kaitain --format part", "only `sim` writes a part"),
        ("compare --without-homeworlds --format part", "only `sim` writes a part"),
        ("compare --without-homeworlds --where turns<3", "takes no condition"),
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

/// One column of some rows of CSV, without its title.
fn column(rows: &[String], at: usize) -> Vec<&str> {
    rows[1..].iter().map(|row| row.split(',').nth(at).unwrap()).collect()
}

/// Games that are over in one turn.
const SHORT: &str = "--patch game.length.turns=1";

#[test]
fn shuffled_seats_come_in_every_order() {
    let rows = rows(&format!("--games 40 --bots easy --seats guild,emperor,choam --shuffle-seats {SHORT}"));
    let orders: BTreeSet<_> = column(&rows, 1).into_iter().collect();
    assert_eq!(orders.len(), 3 * 2);
    assert!(orders.iter().all(|order| ["guild", "emperor", "choam"].iter().all(|faction| order.contains(faction))));
}

#[test]
fn a_level_follows_its_faction_into_a_shuffled_seat_and_a_rotated_deal_keeps_its_seats() {
    let flags = format!("--seats guild,emperor,choam --bots medium,easy,easy --shuffle-seats {SHORT}");
    let played_by_medium = |rows: &[String]| -> Vec<String> {
        let faction = |(seats, bots): (&str, &str)| {
            seats.split(' ').zip(bots.split(' ')).find(|(_, bot)| *bot == "medium").unwrap().0.to_owned()
        };
        column(rows, 1).into_iter().zip(column(rows, 2)).map(faction).collect()
    };
    let plain = rows(&format!("--games 4 {flags}"));
    assert_eq!(played_by_medium(&plain), ["guild"; 4]);

    let rotated = rows(&format!("--games 12 --rotate {flags}"));
    assert_eq!(played_by_medium(&rotated), ["guild", "emperor", "choam"].repeat(4));
    assert_eq!(column(&rotated, 1), column(&plain, 1).into_iter().flat_map(|seats| [seats; 3]).collect::<Vec<_>>());

    let moved = column(&plain, 2).into_iter().position(|bots| !bots.starts_with("medium")).unwrap();
    let bots = column(&plain, 2)[moved].replace(' ', ", ");
    run(&Desk::new(), &format!("sim {flags} --show {moved}")).ends(0).prints(&format!("played by {bots} bots"));
}

#[test]
fn both_games_of_a_pair_have_the_same_shuffled_seats() {
    let flags = format!("--games 8 --bots easy --seats guild,emperor,atreides --shuffle-seats {SHORT}");
    let report = json(&Desk::new(), &format!("compare {flags} --with-patch tupile.high_from=8"));
    assert_eq!((&report["changed"]["count"], &report["second"]["shuffle_seats"]), (&json!(0), &json!(true)));
}

#[test]
fn drawn_seats_are_not_shuffled_again() {
    let flags = format!("--games 3 --bots easy --players 3 {SHORT}");
    assert_eq!(rows(&flags), rows(&format!("{flags} --shuffle-seats")));
}

#[test]
fn a_condition_keeps_the_games_whose_rows_meet_it() {
    let flags = format!("--games 30 --bots easy --players 4 {SHORT}");
    let condition = r#"--where game>=5&&("guild"in(seats)||caladan_invasions>=0)"#;
    let all = rows(&flags);
    let meets = |row: &&String| row.contains("guild") || row.contains("atreides");
    let expected: Vec<_> = all[1 + 5..].iter().filter(meets).cloned().collect();
    let kept = rows(&format!("{flags} {condition}"));
    assert_eq!(kept[1..], expected);

    let numbers: Vec<u32> = column(&kept, 0).into_iter().map(|number| number.parse().unwrap()).collect();
    let report = json(&Desk::new(), &format!("sim {flags} {condition}"));
    assert_eq!([&report["played"], &report["games"]], [30, numbers.len()]);
    assert_eq!(report["kept"], json!(numbers));
    assert_eq!(report["levels"]["easy"]["of"], 4 * numbers.len());
}

#[test]
fn the_report_says_which_games_were_kept() {
    let desk = Desk::new();
    let sim = |condition| run(&desk, &format!("sim --games 24 --bots easy --from won.rhai --where {condition}"));
    desk.write("won.rhai", WON);
    sim("game%2==1")
        .ends(0)
        .prints("24 games of seed 0")
        .prints("12 of them (50.0%) met the condition `game%2==1`: games 1, 3, 5, 7, 9, 11, 13, 15, 17, 19 and 2 more.")
        .prints("`--show 1`");
    sim("turns!=4").ends(0).prints("None of them met the condition");
    sim("winners[1]==\"guild\"").ends(1).complains("fails in game 0");
}

#[test]
fn a_mistake_in_a_condition_is_found_before_any_game() {
    for (condition, cause) in [
        ("turn <= 2", "did you mean `turns`"),
        ("false && \"gild\" in winners", "did you mean \"guild\""),
        ("false && winners.lenn() > 1", "did you mean `len`"),
        ("false && winners == \"guild\"", "`\"guild\" in winners`"),
        ("false && winners > 1", "`winners.len()`"),
        ("false && victory == 3", "not a number"),
        ("false && \"guild\" in turns", "`in` is given the wrong kind"),
        ("fired[\"victory.solo\"] > 0", "only a variant's rules"),
        ("guild in winners", "double quotes"),
        ("'guild' in winners", "double quotes"),
        ("“guild” in winners", "double quotes"),
        ("turns = 2", "`==`"),
        ("1 < turns < 4", "join two comparisons"),
        ("turns < 3 and battles > 1", "`&&`"),
        ("turns", "not true or false"),
        ("turns <", "one whole expression"),
        ("", "one whole expression"),
        ("loop {}", "one whole expression"),
        ("xyzzy > 1", "a game has game, seats, bots"),
    ] {
        let ran = Desk::new().run(&["sim", "--games", "4000000000", "--format", "csv", "--where", condition]);
        assert_eq!(ran.ends(2).complains(cause).out, "");
    }
}
