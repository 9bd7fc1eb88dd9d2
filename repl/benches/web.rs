//! How long `sandtable web` takes to answer an action while twenty tables are at play, as `docs/performance.md` gives it.
//!
//! Half of the tables are one person against five bots, and half are six people with a link each. Every person keeps
//! a watch open as the page does, and acts about a second after being asked, which is far faster than real play.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use sandtable_core::{Bot, Journal, Level, Named, Setup, scramble};
use sandtable_scripting::simulation::drawn_seats;
use serde_json::{Map, Value as Json, json};
use ureq::Agent;

const TABLES: u64 = 20;
const LENGTH: Duration = Duration::from_secs(120);
const MOST_THOUGHT_MILLISECONDS: u64 = 2000;

/// One browser, with the address that holds its token.
struct Browser {
    agent: Agent,
    url: String,
}

impl Browser {
    fn new(url: &str) -> Browser {
        Browser { agent: Agent::new_with_defaults(), url: url.into() }
    }

    fn post(&self, path: &str, body: &Json) -> Json {
        let request = self.agent.post(format!("{}{path}", self.url)).content_type("application/json");
        let answer: Json =
            request.send(body.to_string()).unwrap().into_body().read_to_string().unwrap().parse().unwrap();
        assert!(answer.get("error").is_none(), "{answer}");
        answer
    }

    /// How long each of its actions took to be answered, with all that the bots did after it.
    fn play(&self, table: &str, until: Instant, seed: u64) -> Vec<Duration> {
        let (call, watch) = (format!("call/{table}"), format!("watch/{table}"));
        let (mut times, mut scene) = (Vec::new(), json!({ "digest": "" }));
        while Instant::now() < until && scene["standing"]["kind"] != "ended" {
            if scene["standing"]["kind"] != "asked" {
                let newer =
                    self.post(&watch, &json!({ "Watch": { "table": table, "digest": scene["digest"] } }))["reply"]
                        .take();
                scene = if newer.is_null() { scene } else { newer };
                continue;
            }
            let action =
                self.post(&call, &json!({ "Suggest": { "about": { "table": table } } }))["reply"]["quote"]["action"]
                    .take();
            thread::sleep(Duration::from_millis(scramble(seed + times.len() as u64) % MOST_THOUGHT_MILLISECONDS));
            let deed = json!({ "decide": { "stamp": scene["stamp"], "decision": { "act": action } } });
            let began = Instant::now();
            scene = self.post(&call, &json!({ "Play": { "table": table, "deed": deed } }))["reply"].take();
            times.push(began.elapsed());
        }
        times
    }
}

/// A game of six, taken up somewhere in the first two thirds of its course, since a longer game costs more to show.
fn game_under_way(seed: u64) -> Journal {
    let keys = json!({ "seats": drawn_seats(seed)[..6], "mode": "advanced", "seed": seed });
    let (mut journal, mut bot) = (Journal::start(&Setup::new_game(keys)).unwrap(), Bot::new(Level::Medium, seed));
    while let Some(seat) = journal.game().awaited().iter().next() {
        journal.act(seat, &bot.choose(&journal.game().view(seat))).unwrap();
    }
    let kept = journal.game().version() * (seed + 1) * 2 / (3 * TABLES);
    while journal.game().version() > kept && journal.undo() {}
    journal
}

/// Each person at a new table: their address, and the table's name.
fn new_table(owner: &Browser, number: u64) -> Vec<(String, String)> {
    let (journal, is_shared) = (game_under_way(number), number % 2 == 1);
    let seats = journal.game().seats();
    let bots: Map<_, _> =
        seats[1..].iter().filter(|_| !is_shared).map(|it| (it.id().into(), json!("medium"))).collect();
    let from = json!({ "start": { "save": journal.to_json() }, "line": [], "at": 0 });
    let table = json!({ "from": from, "bots": bots, "seating": if is_shared { "apart" } else { "together" } });
    let card = owner.post("call/setup", &json!({ "NewTable": { "table": table } }));
    let id = card["reply"]["id"].as_str().unwrap();
    owner.post(&format!("call/{id}"), &json!({ "Watch": { "table": id, "digest": "" } }));
    let links =
        if is_shared { owner.post(&format!("links/{id}"), &json!(seats)) } else { json!([{ "url": owner.url }]) };
    links.as_array().unwrap().iter().map(|link| (link["url"].as_str().unwrap().into(), id.into())).collect()
}

fn main() {
    // The games are written to a real disk, which a temporary folder may not be on.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    command.args(["web", "--port", "0", "--no-open", "--format", "json"]).stdout(Stdio::piped());
    let mut server = command.env("HOME", home.path()).env_remove("XDG_DATA_HOME").spawn().unwrap();
    let greeting: Json =
        BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    let owner = Browser::new(greeting["url"].as_str().unwrap());

    let people: Vec<_> = (0..TABLES).flat_map(|number| new_table(&owner, number)).collect();
    let until = Instant::now() + LENGTH;
    let sit_down = |(seed, (url, table)): (u64, (String, String))| {
        thread::spawn(move || Browser::new(&url).play(&table, until, seed << 32))
    };
    let players: Vec<_> = (0..).zip(people).map(sit_down).collect();
    let played: Vec<_> = players.into_iter().map(|player| player.join()).collect();
    server.kill().and_then(|()| server.wait()).unwrap();

    let mut times: Vec<_> = played.into_iter().flat_map(Result::unwrap).collect();
    times.sort();
    println!("{} actions at {TABLES} tables in {LENGTH:?}", times.len());
    for percentile in [50, 90, 99, 100] {
        println!("percentile {percentile:3}: {:.1?}", times[(times.len() * percentile).div_ceil(100) - 1]);
    }
}
