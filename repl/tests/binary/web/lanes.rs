//! That one request's trouble is no other's, and that a restart loses nothing.

use std::io::Read;

use serde_json::{Value as Json, json};

use super::WebServer;
use crate::desk::Desk;

fn run(text: &str) -> Json {
    json!({ "Run": { "script": { "files": [{ "path": "a.rhai", "text": text }], "path": "a.rhai" } } })
}

fn study(start: Json) -> Json {
    json!({ "Study": { "study": { "start": start, "line": [], "at": 0 }, "sight": null, "actor": null } })
}

#[test]
fn a_runaway_script_or_a_hostile_save_gets_an_error_and_a_game_goes_on() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &["--max-operations", "100000", "--max-memory", "200"]);
    let (table, seat) = server.shared_game();
    let scene = server.watch(&seat, &table);

    for runaway in ["loop {}", "fn f(x) { f(x + 1) } f(0)", r#"let s = "x"; loop { s += s; }"#] {
        let answer = server.call(&server.token, "job-1", run(runaway));
        assert!(answer["error"].is_string() || answer["reply"]["fault"].is_object(), "{runaway}: {answer}");
    }
    let endless = json!({ "keys": { "seats": ["guild", "ecaz"] }, "variant": { "name": "a", "text": "fn variant() { loop {} }" } });
    for start in
        [json!({ "position": endless }), json!({ "save": "[".repeat(1 << 20) }), json!({ "save": r#"{"format":1}"# })]
    {
        assert!(server.call(&server.token, "tab", study(start))["error"].is_string());
    }
    assert_eq!(server.watch(&seat, &table), scene);
    assert_eq!(server.call(&server.token, "job-1", run("print(1 + 1)"))["reply"]["lines"][0]["text"], "2");
}

#[test]
fn a_long_run_holds_up_no_game_and_ends_when_its_page_stops_waiting() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let long = run(r#"simulate(#{ games: 100000, bots: "hard", seats: ["guild", "ecaz"] })"#).to_string();
    let mut running = server.begin(&format!("POST /{}/call/job-1", server.token), "", &long);
    running.read_exact(&mut [0; 12]).unwrap();
    let (table, seat) = server.shared_game();
    assert_eq!(server.watch(&seat, &table)["standing"]["kind"], "asked");

    drop(running);
    assert_eq!(server.call(&server.token, "job-1", run("print(1 + 1)"))["reply"]["lines"][0]["text"], "2");
}

#[test]
fn games_links_and_drafts_outlast_a_restart() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let (table, seat) = server.shared_game();
    let ship = json!({ "act": ["ship", { "to": "basin", "forces": 3 }] });
    let deed = json!({ "decide": { "stamp": server.watch(&seat, &table)["stamp"], "decision": ship } });
    let played = server.call(&seat, &table, json!({ "Play": { "table": table, "deed": deed } }))["reply"].take();
    assert!(played["scene"]["items"].to_string().contains("basin:9/Harkonnen"));
    let drafts = format!("/{}/drafts", server.token);
    assert_eq!(server.send(&format!("PUT {drafts}"), "", r#"["script/../é.rhai", "1 + 1"]"#).0, 200);
    drop(server);

    let server = WebServer::start(&desk, &[]);
    assert_eq!(server.watch(&seat, &table)["scene"]["items"], played["scene"]["items"]);
    assert_eq!(server.json(&format!("GET {drafts}"), &Json::Null), json!({ "script/../é.rhai": "1 + 1" }));
}
