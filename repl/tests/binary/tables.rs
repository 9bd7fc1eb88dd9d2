//! Tables that several processes share, and that outlive any of them.

use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::Connection;
use sandtable_core::{Action, Bot, Dice, Faction, Journal, Level, Named, Rule, Setup, What};
use serde_json::{Value, json};

use crate::desk::Desk;

const TABLE: &str = "t.table";

/// A table of people, with the same game beside it, played with no process or file in between.
struct Shared {
    desk: Desk,
    model: Journal,
}

impl Shared {
    fn new(setup: Setup) -> Shared {
        let (desk, model) = (Desk::new(), Journal::start(&setup).unwrap());
        desk.write("start.json", &model.to_json());
        desk.run(&["play", "--table", TABLE, "--from", "start.json", "--carry-on"]).ends(0);
        let mut shared = Shared { desk, model };
        // Making it has passed the windows in which nobody could do anything.
        for (seat, action) in shared.moves() {
            shared.model.act(seat, &action).unwrap();
        }
        shared
    }

    fn version(&self) -> u64 {
        self.model.game().version()
    }

    fn look(&self, seat: Faction) -> Value {
        self.desk.run(&["play", "--table", TABLE, "--seat", seat.id(), "--look", "--format", "json"]).ends(0).json()
    }

    /// Starts a process that submits an action at the model's version.
    fn worker(&self, seat: Faction, action: &Action) -> Child {
        spawn(
            &self.desk,
            &["--seat", seat.id(), "--submit", &json!(action).to_string(), "--at", &self.version().to_string()],
        )
    }

    /// Two processes submit the same action at once. One stores it, and the other is told that it is stale.
    fn race(&mut self, seat: Faction, action: &Action) {
        let workers = [self.worker(seat, action), self.worker(seat, action)];
        let mut answers = workers.map(|worker| answer(worker).unwrap());
        answers.sort_by_key(|answer| answer["stored"] == true);
        assert_eq!([&answers[0]["stored"], &answers[1]["stored"]], [false, true], "{action}");
        assert!(answers[0]["reason"].as_str().unwrap().starts_with("stale"));
        self.model.act(seat, action).unwrap();
    }

    /// Races every default answer until the seat's action is legal, and then that.
    fn race_to(&mut self, seat: Faction, action: Value) {
        let action = serde_json::from_value(action).unwrap();
        self.race_until(|model| model.game().quote(seat, &action).is_ok());
        self.race(seat, &action);
        self.assert_reading_changes_nothing();
    }

    fn race_until(&mut self, is_there: impl Fn(&Journal) -> bool) {
        while !is_there(&self.model) {
            let seat = self.model.game().prompts()[0].seat;
            self.race(seat, &self.model.game().view(seat).default_answer().unwrap());
        }
    }

    fn assert_reading_changes_nothing(&self) {
        let before = fs::read(self.desk.path(TABLE)).unwrap();
        for seat in self.model.game().seats() {
            let seen = self.look(seat);
            assert_eq!(seen["version"], self.version());
            assert_eq!(seen["view"], self.model.game().view(seat).read().to_json());
            assert_eq!(seen["events"].as_array().unwrap().len(), self.model.log(Some(seat)).count());
        }
        assert!(before == fs::read(self.desk.path(TABLE)).unwrap());
    }

    fn moves(&self) -> Vec<(Faction, Action)> {
        let file = Connection::open(self.desk.path(TABLE)).unwrap();
        let mut rows = file.prepare("SELECT seat, action FROM steps WHERE number > 0 ORDER BY number").unwrap();
        let parse =
            |(seat, action): (String, String)| (Faction::parse(&seat).unwrap(), serde_json::from_str(&action).unwrap());
        rows.query_map([], |row| Ok(parse((row.get(0)?, row.get(1)?)))).unwrap().map(Result::unwrap).collect()
    }

    fn sql(&self, statements: &str) {
        Connection::open(self.desk.path(TABLE)).unwrap().execute_batch(statements).unwrap();
    }

    /// The whole of the stored game is the model, event for event.
    fn assert_is_the_model(&self) {
        assert!(stored(&self.desk).to_json() == self.model.to_json());
    }
}

fn spawn(desk: &Desk, arguments: &[&str]) -> Child {
    let mut command = desk.command(&["play", "--table", TABLE, "--format", "json"]);
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn stored(desk: &Desk) -> Journal {
    let file = Connection::open(desk.path(TABLE)).unwrap();
    let head: String = file.query_one("SELECT head FROM game", [], |row| row.get(0)).unwrap();
    let mut rows = file.prepare("SELECT record FROM steps ORDER BY number").unwrap();
    let steps: Vec<String> = rows.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    Journal::from_parts(&head, &steps, |_| unreachable!()).unwrap()
}

/// What a process printed, unless it was killed first. It has not failed in any other way.
fn answer(worker: Child) -> Option<Value> {
    let output = worker.wait_with_output().unwrap();
    assert!(output.status.code().is_none_or(|code| code < 2), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).ok()
}

#[test]
fn recovery_two_workers() {
    use Faction::{Atreides, Harkonnen, Moritani};
    let mut table = Shared::new(Setup::position(json!({
        "seats": ["harkonnen", "atreides", "moritani"],
        "forces": { "atreides": { "caladan": 2, "the_great_flat": 2, "arrakeen": 5, "tanks": 11 } },
        "board_spice": { "the_great_flat": 10 },
        "terror": { "carthag": ["robbery", "sabotage"] },
    })));

    table.race_to(Harkonnen, json!(["ship", { "to": "caladan", "forces": 5 }]));
    table.race_to(Atreides, json!(["move", { "from": "arrakeen", "to": "carthag", "forces": 3 }]));
    table.race_to(Moritani, json!(["power", "terror.trigger", { "token": "robbery" }]));
    table.race_to(Moritani, json!(["choose", "spice"]));
    table.race_to(Harkonnen, json!(["fight", { "place": "caladan" }]));
    table.race_to(Harkonnen, json!(["plan", { "dial": 3, "leader": "feyd_rautha" }]));
    assert_eq!(table.look(Atreides)["view"]["battle"]["plans"]["harkonnen"], Value::Null);
    table.race_to(Atreides, json!(["plan", { "dial": 0, "leader": "duncan_idaho" }]));
    table.race_until(|model| model.game().turn() == 3);
    table.assert_reading_changes_nothing();
    table.assert_is_the_model();

    let journal = stored(&table.desk);
    let count = |test: fn(&What) -> bool| journal.log(None).filter(|event| test(&event.what)).count();
    assert_eq!(count(|what| matches!(what, What::Fought(_))), 1);
    assert_eq!(count(|what| matches!(what, What::Occupied { .. })), 1);
    assert_eq!(journal.log(None).filter(|it| it.rule == Rule::TERROR_ROBBERY && it.spice().is_some()).count(), 1);
    assert_eq!(journal.log(None).filter(|it| it.what == What::Began && it.turn == 3).count(), 1);
    // The fare of five; the occupier's 2 from Caladan; and high Giedi Prime's 2 for collecting from a world.
    assert_eq!(journal.game().spice(Harkonnen), 10 - 5 + 2 + 2);
    // Half is robbed; two forces with ornithopters collect 3 each.
    assert_eq!(journal.game().spice(Atreides), 10 - 5 + 2 * 3);
    assert_eq!(journal.game().spice(Moritani), 12 + 5);
    assert_eq!(table.look(Moritani)["view"]["terror"], json!({ "carthag": ["sabotage"] }));
}

/// Kills a process at a random moment within `lifetime`. Gives its answer, and whether it was still running.
fn cut_short(mut worker: Child, lifetime: Duration, dice: &mut Dice) -> (Option<Value>, bool) {
    thread::sleep(lifetime * dice.below(1000) as u32 / 1000);
    let was_running = worker.try_wait().unwrap().is_none();
    worker.kill().unwrap();
    (answer(worker), was_running)
}

/// Follows how long a process lives, so that kills fall all over its life, and some come too late.
fn adjusted(lifetime: Duration, has_finished: bool) -> Duration {
    lifetime.mul_f64(if has_finished { 0.8 } else { 1.1 })
}

#[test]
fn two_hundred_kills_lose_and_repeat_nothing() {
    let mut table = Shared::new(Setup::new_game(json!({ "seats": ["atreides", "harkonnen", "emperor", "guild"] })));
    let (mut dice, mut kills, mut bot) = (Dice::new(1), 0, Bot::new(Level::Easy, 1));
    let began = Instant::now();
    table.look(Faction::Guild);
    let mut lifetime = began.elapsed();

    while kills < 200 {
        let seat = table.model.game().prompts()[0].seat;
        let action = bot.choose(&table.model.game().view(seat));
        // Like any client, it submits again until it hears that the action is in.
        let answer = loop {
            let (answer, was_running) = cut_short(table.worker(seat, &action), lifetime, &mut dice);
            (kills, lifetime) = (kills + u32::from(was_running), adjusted(lifetime, answer.is_some()));
            if let Some(answer) = answer {
                break answer;
            }
        };
        table.model.act(seat, &action).unwrap();
        assert_eq!(answer["version"], table.version(), "{}", answer["reason"]);
    }
    assert!(table.version() > 20, "too few kills came late enough to test anything");
    table.assert_is_the_model();
}

#[test]
fn bots_play_the_same_game_however_many_processes_carry_it_on_and_die() {
    let flags = ["--seats", "atreides,harkonnen,fremen", "--seed", "5", "--bots", "easy", "--carry-on"];
    let (alone, crowded) = (Desk::new(), Desk::new());
    let began = Instant::now();
    let end = answer(spawn(&alone, &flags)).unwrap();
    let (lifetime, mut dice) = (began.elapsed() / 10, Dice::new(2));

    for _ in 0..10 {
        for worker in [spawn(&crowded, &flags), spawn(&crowded, &flags)] {
            cut_short(worker, lifetime, &mut dice);
        }
    }
    for worker in [spawn(&crowded, &flags), spawn(&crowded, &flags)] {
        assert_eq!(answer(worker).unwrap(), end);
    }
    assert!(end["winners"].is_array() && stored(&alone).to_json() == stored(&crowded).to_json());
}

fn duel() -> Setup {
    Setup::position(json!({
        "seats": ["harkonnen", "emperor"],
        "phase": "battle",
        "forces": { "harkonnen": { "carthag": 4 }, "emperor": { "carthag": 2 } },
    }))
}

#[test]
fn two_terminals_plan_at_once_and_neither_loses_its_plan() {
    let table = Shared::new(duel());
    let mut emperor = table.desk.terminal(&["play", "--table", TABLE, "--seat", "emperor"]);
    assert!(emperor.expect("Waiting for Harkonnen").contains("can read every secret"));
    let mut harkonnen = table.desk.terminal(&["play", "--table", TABLE, "--seat", "harkonnen"]);
    harkonnen.expect("[Enter: do it] > ");
    harkonnen.type_line("");
    for (terminal, plan) in [(&mut harkonnen, "3 feyd"), (&mut emperor, "2 bashar")] {
        terminal.expect("What do you dial");
        terminal.type_line(plan);
        terminal.expect("[Enter: do it] > ");
    }
    harkonnen.type_line("");
    harkonnen.expect("Waiting for Emperor");
    emperor.type_line("");
    for terminal in [&mut harkonnen, &mut emperor] {
        assert!(!terminal.expect("Victory for Harkonnen in Carthag: 9 to 4").contains("moved on"));
    }
}

#[test]
fn an_action_chosen_before_the_table_moved_is_quoted_again() {
    let mut table = Shared::new(Setup::position(json!({ "seats": ["harkonnen", "emperor"], "mode": "advanced" })));
    table.race_until(|model| !model.game().is_at_window());
    let mut harkonnen = table.desk.terminal(&["play", "--table", TABLE, "--seat", "harkonnen"]);
    harkonnen.expect("What do you do?");
    harkonnen.type_line("ship carthag 3");
    harkonnen.expect("[Enter: do it] > ");
    table.race_to(Faction::Emperor, json!(["bribe", { "to": "harkonnen", "spice": 2 }]));

    harkonnen.type_line("");
    harkonnen.expect("The table moved on");
    let again = harkonnen.expect("[Enter: do it] > ");
    assert!(again.contains("Emperor bribes Harkonnen") && again.contains(" 3 spice"), "{again}");
    table.assert_is_the_model();
    harkonnen.type_line("");
    harkonnen.expect("You have 7 spice");
}

#[test]
fn a_waiting_seat_can_look_around_and_leave() {
    let table = Shared::new(duel());
    let mut emperor = table.desk.terminal(&["play", "--table", TABLE, "--seat", "emperor"]);
    emperor.expect("Ctrl-C lets you");
    emperor.press("\x03");
    emperor.expect("Emperor: out of turn");
    emperor.expect("> ");
    emperor.type_line("quit");
    assert!(emperor.ends(0).contains("sandtable play --table t.table --seat emperor"));
}

#[test]
fn a_refused_or_stale_action_stores_nothing() {
    let table = Shared::new(duel());
    let (before, now) = (fs::read(table.desk.path(TABLE)).unwrap(), table.version().to_string());
    let submit =
        |action, at| table.desk.run(&["play", "--table", TABLE, "--seat", "harkonnen", "--submit", action, "--at", at]);
    submit(r#"["pass"]"#, &now).ends(1).complains("must answer");
    submit(r#"["fight"]"#, "0").ends(1).complains("stale");
    submit(r#"["fihgt"]"#, &now).ends(2).complains("did you mean");
    assert!(before == fs::read(table.desk.path(TABLE)).unwrap());
    submit(r#"["fight"]"#, &now).ends(0).prints("Stored.");
}

#[test]
fn the_stored_state_is_trusted_over_what_its_actions_would_now_do() {
    let table = Shared::new(duel());
    let mut emperor = table.desk.terminal(&["play", "--table", TABLE, "--seat", "emperor"]);
    emperor.expect("Ctrl-C lets you");
    // As if a release with other rules had taken a step that this one would refuse.
    let mut richer = duel();
    richer.keys["spice"] = json!({ "emperor": 42 });
    let head = Shared::new(richer).model.head_json();
    table.sql(&format!(
        r#"BEGIN;
        INSERT INTO steps SELECT steps, 'emperor', '["charity"]', '{{"events":[],"changes":[]}}' FROM game;
        UPDATE game SET version = version + 1, steps = steps + 1, head = '{head}';
        COMMIT;"#
    ));
    assert_eq!(table.look(Faction::Emperor)["view"]["spice"]["emperor"], 42);
    emperor.press("\x03");
    emperor.expect("You have 42 spice");
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_alone() {
    let refused = |spoil: &dyn Fn(&Shared), words: &str| {
        let table = Shared::new(duel());
        spoil(&table);
        let before = fs::read(table.desk.path(TABLE)).unwrap();
        table.desk.run(&["play", "--table", TABLE, "--seat", "emperor"]).ends(2).complains(TABLE).complains(words);
        assert!(before == fs::read(table.desk.path(TABLE)).unwrap());
    };
    let by_sql = |statements: &str, words| refused(&|table| table.sql(statements), words);
    by_sql("PRAGMA user_version = 2", "it has format 2, and this version reads format 1");
    by_sql("PRAGMA application_id = 0", "another program's database");
    by_sql("DELETE FROM steps WHERE number = 1", "damaged");
    by_sql("UPDATE steps SET number = 500 WHERE number = 1", "damaged");
    by_sql("DELETE FROM steps; UPDATE game SET steps = 0", "damaged");
    by_sql("DELETE FROM game", "damaged");
    by_sql("UPDATE steps SET record = '{'", "step 0");
    by_sql("UPDATE game SET head = substr(head, 1, 99)", "cannot be loaded");
    by_sql("INSERT INTO bots VALUES ('harkonnen', 'genius')", "unknown bot level");
    let endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT max(x) seat, 1 level FROM n";
    by_sql(&format!("DROP TABLE bots; CREATE VIEW bots AS {endless}"), "damaged");
    refused(&|table| _ = table.desk.write(TABLE, "x"), "it is not a table");
    refused(&|table| _ = table.desk.write(TABLE, "a shopping list"), "it is not a table");
    refused(
        &|table| fs::File::options().write(true).open(table.desk.path(TABLE)).unwrap().set_len(5000).unwrap(),
        "damaged",
    );
}

#[test]
fn a_table_is_joined_only_at_a_persons_seat_and_only_if_it_is_there() {
    let desk = Desk::new();
    desk.run(&["play", "--table", TABLE, "--look"]).ends(2).complains("there is no table");
    desk.run(&["play", "--table", TABLE, "--seats", "guild", "--carry-on"]).ends(2);
    assert!(!desk.path(TABLE).exists());
    desk.run(&["play", "--table", "no/folder", "--carry-on"]).ends(2).complains("check its folder");

    desk.run(&["play", "--table", TABLE, "--people", "guild,fremen", "--carry-on"]).ends(0);
    desk.run(&["play", "--table", TABLE, "--seat", "emperor"]).ends(2).complains("a bot plays Emperor");
    desk.run(&["play", "--table", TABLE, "--seat", "guild", "--seed", "3"]).ends(0).complains("are not used");
}

#[test]
fn each_process_finds_an_added_faction_and_its_place_in_the_table() {
    let desk = Desk::new();
    desk.write(
        "p.rhai",
        r#"position(#{ seats: ["zensunni", "reavers", "guild"], variant: ["reavers", "zensunni"] });"#,
    );
    let table = |flags: &[&str]| desk.run(&[&["play", "--table", TABLE, "--format", "json"], flags].concat());
    let made = table(&["--from", "p.rhai", "--people", "zensunni", "--bots", "easy", "--carry-on"]).ends(0).json();
    let ship = r#"["ship", { "to": "red_wall", "forces": 3 }]"#;
    table(&["--seat", "zensunni", "--submit", ship, "--at", &made["version"].to_string(), "--carry-on"]).ends(0);
    let seen = table(&["--seat", "zensunni", "--look"]).ends(0).json();
    assert_eq!(seen["view"]["spice"]["zensunni"], 4 - 3);
    table(&["--seat", "reavers", "--look"]).ends(2).complains("a bot plays Reavers");
}
