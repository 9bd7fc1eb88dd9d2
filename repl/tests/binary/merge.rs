//! `sandtable sim --format part` and `sandtable sim --merge`.

use std::fs;

use serde_json::{Value, json};

use crate::desk::{Desk, Ran};

/// Quick games, with Homeworlds.
const SHORT: &str = "--bots easy --players 2 --patch game.length.turns=2";

fn sim(desk: &Desk, flags: &str) -> Ran {
    desk.run(&["sim"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>())
}

fn play_part(desk: &Desk, name: &str, flags: &str) {
    desk.write(name, &sim(desk, &format!("{flags} --format part")).ends(0).out);
}

/// What is printed, without the time that it took.
fn timeless(ran: &Ran) -> String {
    let lines = ran.ends(0).out.lines().filter(|line| !line.starts_with("That took"));
    lines.map(|line| line.split("\"seconds\"").next().unwrap()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_same(desk: &Desk, one: &str, other: &str) {
    for format in ["text", "json", "csv", "part"] {
        let [one, other] = [one, other].map(|flags| timeless(&sim(desk, &format!("{flags} --format {format}"))));
        assert_eq!(one, other, "{format}");
    }
}

/// Games 0 and 1 in `a`, and 2 and 3 in `b`.
fn two_parts() -> Desk {
    let desk = Desk::new();
    play_part(&desk, "a", &format!("{SHORT} --games 2"));
    play_part(&desk, "b", &format!("{SHORT} --games 2 --first-game 2"));
    desk
}

#[test]
fn parts_in_any_order_give_the_result_of_one_run_in_every_format() {
    let desk = Desk::new();
    let flags = "--seats reavers,guild --bots easy,easy --rotate --shuffle-seats --variant reavers \
                 --variant no_alliances --param bounty=2 --patch game.length.turns=2 --seed 18446744073709551615";
    // Each cut falls inside a deal, and there are enough deals for an average to have an interval.
    for (name, first, games) in [("a", 4, 21), ("b", 25, 2), ("c", 27, 39)] {
        play_part(&desk, name, &format!("{flags} --first-game {first} --games {games}"));
    }
    assert_same(&desk, "--merge c a b", &format!("{flags} --first-game 4 --games 62"));
    assert_same(&desk, "--merge c a b", "--merge b c a");
    let report = sim(&desk, "--merge a b c --format json").json();
    assert!(report["homebrew"]["reavers.soostones"]["spice"]["low"].is_f64(), "{report}");
}

#[test]
fn a_merge_needs_neither_the_variant_nor_the_game_that_its_parts_began_from() {
    let desk = Desk::new();
    let rule =
        r#"#{ id: "house.throne", text: "The Emperor wins.", on: #{ standing: |it| it.wins = "emperor" in it.side } }"#;
    desk.write("throne.rhai", &format!("fn variant() {{ #{{ rules: [{rule}] }} }}"));
    desk.write("start.rhai", r#"position(#{ seats: ["emperor", "guild"], phase: "collection" });"#);
    let flags = "--bots easy --from start.rhai --variant throne.rhai";
    play_part(&desk, "a", &format!("{flags} --games 2"));
    play_part(&desk, "b", &format!("{flags} --games 1 --first-game 2"));
    assert_same(&desk, "--merge b a", &format!("{flags} --games 3"));

    let elsewhere = Desk::new();
    elsewhere.write("both", &(desk.read("b") + &desk.read("a")));
    assert_eq!(sim(&elsewhere, "--merge both --format json").ends(0).json()["homebrew"]["house.throne"]["wins"], 3);
}

#[test]
fn a_merge_keeps_the_condition_of_its_parts_or_takes_another() {
    let desk = Desk::new();
    play_part(&desk, "a", &format!("{SHORT} --games 2 --where game>2"));
    play_part(&desk, "b", &format!("{SHORT} --games 3 --where game>2 --first-game 2"));
    assert_same(&desk, "--merge a b", &format!("{SHORT} --games 5 --where game>2"));
    assert_same(&desk, "--merge a b --where game<2", &format!("{SHORT} --games 5 --where game<2"));
    sim(&desk, "--merge a b --where gaem<2").ends(2).complains("did you mean `game`");
}

#[test]
fn games_that_no_part_has_are_named() {
    let desk = two_parts();
    play_part(&desk, "c", &format!("{SHORT} --games 1 --first-game 5"));
    play_part(&desk, "d", &format!("{SHORT} --games 1 --first-game 9"));
    let words = "No part has game 4, games 6 to 8.";
    sim(&desk, "--merge a b c d").ends(0).prints("6 games of seed 0").prints(words);
    sim(&desk, "--merge a b c d --format csv").ends(0).complains(words);
    let missing = json!([{ "first": 4, "last": 4 }, { "first": 6, "last": 8 }]);
    assert_eq!(sim(&desk, "--merge d c b a --format json").json()["missing"], missing);
}

#[test]
fn a_job_that_was_stopped_leaves_the_run_interrupted_until_another_plays_the_rest() {
    let desk = two_parts();
    desk.write("a", &desk.read("a").replace("\"last_game\":1", "\"last_game\":3"));
    let alone = sim(&desk, "--merge a --format json");
    assert_eq!(alone.ends(0).complains("stopped after game 1").json()["interrupted"], true);
    assert_eq!(sim(&desk, "--merge a b --format json").json()["interrupted"], false);
}

#[test]
fn parts_of_different_runs_are_refused() {
    let desk = two_parts();
    desk.write("start.rhai", r#"position(#{ seats: ["emperor", "guild"], turn: 10, phase: "mentat" });"#);
    for (flags, cause) in [
        (format!("{SHORT} --seed 7"), "--seed (7, against 0)"),
        (format!("{SHORT} --mode advanced"), "--mode (\"advanced\", against none given)"),
        (format!("{SHORT} --tech-tokens"), "modules"),
        (format!("{SHORT} --patch guild.spice=9"), "--patch"),
        (format!("{SHORT} --ruling ally_separation=same_turn"), "--ruling"),
        (format!("{SHORT} --variant no_alliances"), "--variant"),
        (format!("{SHORT} --rotate"), "--rotate"),
        (format!("{SHORT} --shuffle-seats"), "--shuffle-seats"),
        (format!("{SHORT} --where turns>1"), "--where"),
        (SHORT.replace("easy", "easy,easy"), "--bots"),
        (SHORT.replace("players 2", "players 3"), "--players"),
        ("--bots easy --from start.rhai".into(), "--from"),
    ] {
        play_part(&desk, "other", &format!("{flags} --games 1 --first-game 4"));
        sim(&desk, "--merge a b other").ends(2).complains("other: it is not of the same run as a").complains(cause);
    }
    sim(&desk, "--merge a b --seed 7").ends(2).complains("cannot be used with");
}

#[test]
fn no_game_is_counted_twice() {
    let desk = two_parts();
    play_part(&desk, "c", &format!("{SHORT} --games 2 --first-game 3"));
    sim(&desk, "--merge a b c").ends(2).complains("b and c: both have game 3");
    sim(&desk, "--merge a b a").ends(2).complains("a: it gives game 0 twice");
}

#[test]
fn a_file_that_is_not_a_whole_part_is_refused_with_its_name_and_the_cause() {
    let desk = two_parts();
    let whole = desk.read("b");
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    let report = |format| sim(&desk, &format!("{SHORT} --games 1 --format {format}")).out;
    for (text, cause) in [
        (String::new(), "it is empty"),
        ("\u{feff}\r\n".into(), "it is empty"),
        (whole[..20].into(), "it is cut short"),
        (whole[..whole.len() - 2].into(), "it is cut short"),
        (lines[..3].concat(), "it is cut short"),
        (lines[..2].concat() + &whole, "it is cut short"),
        ([lines[0], lines[1], lines[3]].concat(), "it holds 1 game, though its job played 2"),
        (lines[0].to_owned() + r#"{"played":0,"last_game":3,"seconds":0}"#, "it holds no games"),
        (whole.clone() + "Stopped\n", "line 5 is damaged"),
        (whole.replace("\"turns\":2,\"a", "\"turns\":0,\"a"), "line 2 is damaged"),
        (whole.replace("\"turns\":2,\"a", "\"turns\":99,\"a"), "line 2 is damaged"),
        (whole.replace("victory.", "victroy."), "line 2 is damaged"),
        (whole.replace("\"sandtable_part\":1", "\"sandtable_part\":2"), "a later sandtable"),
        (report("text"), "it is not a part"),
        (report("json"), "it is not a part"),
        (report("csv"), "it is not a part"),
    ] {
        let ran = sim(desk.write("bad", &text), "--merge a bad");
        assert_eq!(ran.ends(2).complains(&format!("cannot merge bad: {cause}")).out, "");
    }
    sim(&desk, "--merge a absent").ends(2).complains("cannot read absent");
}

#[test]
fn a_part_is_read_however_it_was_saved() {
    let desk = two_parts();
    let expected = timeless(&sim(&desk, "--merge a b"));
    let plain = desk.read("b");
    let windows = format!("\u{feff}{}\r\n", plain.replace('\n', "\r\n"));
    let indented: String = plain.lines().map(|line| format!("{:#}", line.parse::<Value>().unwrap())).collect();
    // Windows PowerShell writes UTF-16 where a command's output is sent to a file.
    let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), indented.into_bytes(), utf_16] {
        fs::write(desk.path("b"), bytes).unwrap();
        assert_eq!(timeless(&sim(&desk, "--merge a b")), expected);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "it needs GNU parallel, which .ci/run installs"]
fn gnu_parallel_plays_the_parts_of_a_run() {
    let desk = Desk::new();
    let flags = format!("{SHORT} --variant reavers");
    let job = format!("{} sim {flags} --games 3 --first-game {{}} --threads 1 --format part", crate::desk::PROGRAM);
    desk.shell(&format!("parallel '{job} > part-{{}}.jsonl' ::: $(seq 0 3 9)"), "").ends(0);
    desk.shell(&format!("parallel '{job}' ::: 9 0 6 3 > all.jsonl"), "").ends(0);
    let whole = format!("{flags} --games 12");
    assert_same(&desk, "--merge part-0.jsonl part-3.jsonl part-6.jsonl part-9.jsonl", &whole);
    assert_same(&desk, "--merge all.jsonl", &whole);
}
