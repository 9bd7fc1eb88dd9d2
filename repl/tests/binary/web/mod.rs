//! `sandtable web`, as a server. What its pages do is tested in a browser, by `repl/web/tests`.

mod admission;
mod files;
mod lanes;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value as Json, json};

use crate::desk::Desk;

struct WebServer {
    process: Child,
    port: u16,
    token: String,
}

impl WebServer {
    fn start(desk: &Desk, flags: &[&str]) -> WebServer {
        let arguments = [&["web", "--port", "0", "--no-open", "--format", "json"], flags].concat();
        let mut process = desk.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.parse::<Json>().unwrap()["url"].take();
        let parts: Vec<_> = url.as_str().unwrap().strip_prefix("http://127.0.0.1:").unwrap().split('/').collect();
        WebServer { process, port: parts[0].parse().unwrap(), token: parts[1].into() }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap()
    }

    /// Written by hand, since no client would send the headers that are to be refused. HTTP/1.0 has no chunks.
    fn begin(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: 127.0.0.1:{}\r\n", self.port) };
        let length = body.len();
        let head =
            format!("{request} HTTP/1.0\r\n{host}{headers}Content-Type: application/json\r\nContent-Length: {length}");
        let mut stream = self.connect();
        // A body that is too large may be refused before all of it has gone.
        let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
        stream
    }

    /// The status, and the response with its headers.
    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut response = Vec::new();
        let _ = self.begin(request, headers, body).read_to_end(&mut response);
        let response = String::from_utf8(response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    fn json(&self, request: &str, body: &Json) -> Json {
        let (status, response) = self.send(request, "", &body.to_string());
        assert_eq!(status, 200, "{response}");
        response.lines().last().unwrap().parse().unwrap()
    }

    fn call(&self, token: &str, lane: &str, request: Json) -> Json {
        self.json(&format!("POST /{token}/call/{lane}"), &request)
    }

    /// The name of a new shared game, and the token of the Harkonnen, who are to ship.
    fn shared_game(&self) -> (String, String) {
        self.shared_game_from(json!({ "seats": ["harkonnen", "atreides"] }))
    }

    fn shared_game_from(&self, keys: Json) -> (String, String) {
        let start = json!({ "position": { "keys": keys, "variant": null } });
        let table = json!({ "from": { "start": start, "line": [], "at": 0 }, "bots": {}, "seating": "apart" });
        let card = self.call(&self.token, "tab", json!({ "NewTable": { "table": table } }));
        let table = card["reply"]["id"].as_str().unwrap();
        (table.into(), self.seat_token(table, "harkonnen"))
    }

    fn seat_token(&self, table: &str, seat: &str) -> String {
        let links = self.json(&format!("POST /{}/links/{table}", self.token), &json!([seat]));
        links[0]["url"].as_str().unwrap().split('/').nth(3).unwrap().into()
    }

    fn play(&self, token: &str, table: &str, deed: Json) -> Json {
        self.call(token, table, json!({ "Play": { "table": table, "deed": deed } }))["reply"].take()
    }

    fn act(&self, token: &str, table: &str, action: Json) -> Json {
        let stamp = self.watch(token, table)["stamp"].take();
        self.play(token, table, json!({ "decide": { "stamp": stamp, "decision": { "act": action } } }))
    }

    /// `read_at` is when the writer last read the drafts.
    fn keep_draft(&self, key: &str, value: &str, writer: &str, read_at: u64) {
        let change = json!({ "key": key, "value": value, "writer": writer, "read_at": read_at });
        assert_eq!(self.send(&format!("PUT /{}/drafts", self.token), "", &change.to_string()).0, 200);
    }

    fn drafts(&self) -> Json {
        self.json(&format!("GET /{}/drafts", self.token), &Json::Null)
    }

    fn watch(&self, token: &str, table: &str) -> Json {
        self.call(token, table, json!({ "Watch": { "table": table, "digest": "" } }))["reply"].take()
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
