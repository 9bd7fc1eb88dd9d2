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
    let played = server.act(&seat, &table, json!(["ship", { "to": "basin", "forces": 3 }]));
    assert!(played["scene"]["items"].to_string().contains("basin:9/Harkonnen"));
    server.keep_draft("script/../é.rhai", "1 + 1", "a browser", 0);
    drop(server);

    let server = WebServer::start(&desk, &[]);
    assert_eq!(server.watch(&seat, &table)["scene"]["items"], played["scene"]["items"]);
    assert_eq!(server.drafts(), json!({ "script/../é.rhai": "1 + 1" }));
}

#[test]
fn a_restart_does_not_pass_for_a_player_who_asked_to_be_stopped() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let keys = json!({ "seats": ["guild", "harkonnen"], "modules": [], "hands": { "harkonnen": ["karama"] } });
    let (table, harkonnen) = server.shared_game_from(keys);
    server.play(&harkonnen, &table, json!({ "set_stops": "karama" }));
    server.act(&server.seat_token(&table, "guild"), &table, json!(["ship", { "to": "basin", "forces": 4 }]));
    drop(server);

    let scene = WebServer::start(&desk, &[]).watch(&harkonnen, &table);
    assert_eq!([&scene["stops"], &scene["composition"]["heading"]["prompt"]], ["karama", "interrupt"]);
}

#[test]
fn a_study_with_a_homebrew_move_opens_in_a_process_that_has_not_met_its_variant() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let text = r#"fn variant() {
        let choice = #{ at_will: "any_time", run: |pick| pay(#{ from: "bank", to: "guild", spice: 4 }) };
        #{ rules: [#{ id: "guild.windfall", text: "The Guild takes spice.", owner: "guild", choice: choice }] }
    }"#;
    let mut request = study(
        json!({ "position": { "keys": { "seats": ["guild", "ecaz"] }, "variant": { "name": "a", "text": text } } }),
    );
    let study = &mut request["Study"]["study"];
    (study["line"], study["at"]) = (json!([{ "act": ["guild", ["power", "guild.windfall"]] }]), json!(1));
    let link = server.call(&server.token, "first", json!({ "Link": { "linked": { "title": "", "study": study } } }));
    let opened = server.call(&server.token, "second", json!({ "OpenLink": { "link": link["reply"] } }));
    assert_eq!(opened["reply"]["study"], *study);
    let shown = server.call(&server.token, "third", request);
    assert!(shown.to_string().contains(r#""holder":"seat/guild","title":"Spice","words":"9""#), "{shown}");
}

#[test]
fn work_that_a_page_has_not_seen_is_kept_beside_what_it_writes() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    for (text, writer) in [("first", "one browser"), ("second", "one browser"), ("stale", "another")] {
        server.keep_draft("script/a.rhai", text, writer, 0);
    }
    server.keep_draft("script/a.rhai", "after reading", "one browser", u64::from(u32::MAX) * 1000);
    assert_eq!(server.drafts(), json!({ "script/a.rhai": "after reading", "script/copy 2/a.rhai": "second" }));
}

#[test]
fn an_added_faction_is_played_by_its_link() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let variant = json!({ "name": "zensunni", "text": null });
    let start = json!({ "position": { "keys": { "seats": ["zensunni", "atreides"] }, "variant": variant } });
    let table = json!({ "from": { "start": start, "line": [], "at": 0 }, "bots": {}, "seating": "apart" });
    let card = server.call(&server.token, "tab", json!({ "NewTable": { "table": table } }));
    let table = card["reply"]["id"].as_str().unwrap();
    let token = server.seat_token(table, "zensunni");
    let scene = server.act(&token, table, json!(["ship", { "to": "red_wall", "forces": 3 }])).to_string();
    assert!(scene.contains(r#""holder":"red_wall","title":"Zensunni","words":"3""#), "{scene}");
    assert!(!scene.contains("seat/atreides/Spice"));

    let links = format!("POST /{}/links/{table}", server.token);
    assert_eq!(server.send(&links, "", r#"["no/seat"]"#).0, 400);
}
