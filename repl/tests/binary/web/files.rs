//! The file that the command is given, and what it says when it cannot start.

use serde_json::{Value as Json, json};

use super::WebServer;
use crate::desk::Desk;

fn opening(desk: &Desk, file: &str) -> Json {
    let server = WebServer::start(desk, &[file]);
    server.json(&format!("GET /{}/opening", server.token), &Json::Null)
}

#[test]
fn a_script_opens_as_an_editor_saved_it() {
    let opened = opening(Desk::new().write("é a.rhai", "\u{feff}print(1);"), "é a.rhai");
    assert_eq!(
        (&opened["kind"], &opened["files"]),
        (&json!("script"), &json!([{ "path": "é a.rhai", "text": "print(1);" }]))
    );
}

#[test]
fn a_table_of_the_first_release_opens_as_a_game() {
    let desk = Desk::new();
    let table = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/format-1/duel.table");
    std::fs::copy(table, desk.path("duel.table")).unwrap();
    let start = json!({ "save": opening(&desk, "duel.table")["text"] });
    let server = WebServer::start(&desk, &[]);
    let study = json!({ "study": { "start": start, "line": [], "at": 0 }, "sight": null, "actor": null });
    let answer = server.call(&server.token, "tab", json!({ "Study": study }));
    assert!(answer["reply"]["scene"]["steps"].as_array().is_some_and(|steps| steps.len() > 1), "{answer}");
}

#[test]
fn it_says_why_it_cannot_start() {
    let desk = Desk::new();
    desk.run(&["web", "--no-open", "--port", "0", "missing.rhai"]).ends(2).complains("missing.rhai");
    let server = WebServer::start(&desk, &[]);
    desk.run(&["web", "--no-open", "--port", &server.port.to_string()]).ends(2).complains("is in use");
}
