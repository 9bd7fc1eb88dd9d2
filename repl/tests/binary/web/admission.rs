//! Who is let in, and how much they may send.

use std::io::Read;
use std::net::TcpStream;

use serde_json::json;

use super::WebServer;
use crate::desk::Desk;

#[test]
fn every_address_but_the_threshold_needs_its_token() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let (status, page) = server.send(&format!("GET /{}/", server.token), "", "");
    assert!(status == 200 && page.contains("content-security-policy: default-src 'none'"), "{page}");
    assert!(!server.send("GET /", "", "").1.contains(&server.token));
    assert!(!server.send("GET /open/guess", "", "").1.contains(&server.token));

    let wrong = server.token.chars().rev().collect::<String>();
    for (method, path) in [
        ("GET", ""),
        ("GET", "app.js"),
        ("GET", "drafts"),
        ("GET", "opening"),
        ("PUT", "drafts"),
        ("POST", "call/tab"),
        ("POST", "watch/tab"),
    ] {
        assert_eq!(server.send(&format!("{method} /{wrong}/{path}"), "", "{}").0, 403, "{path}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let (request, port) = (format!("GET /{}/drafts", server.token), server.port);
    let status = |header: &str| server.send(&request, &format!("{header}\r\n"), "").0;
    for header in [
        &format!("Host: elsewhere.example:{port}"),
        "Origin: http://elsewhere.example",
        "Origin: null",
        "Origin: http://127.0.0.1:1",
    ] {
        assert_eq!(status(header), 403, "{header}");
    }
    assert_eq!(
        [format!("Host: localhost:{port}"), format!("Origin: http://127.0.0.1:{port}")].map(|it| status(&it)),
        [200; 2]
    );
}

/// Linux gives every address that begins with 127 to this computer.
#[cfg(target_os = "linux")]
#[test]
fn only_with_share_does_it_listen_on_other_addresses() {
    for (flags, is_reached) in [(&[][..], false), (&["--share"], true)] {
        let desk = Desk::new();
        let server = WebServer::start(&desk, flags);
        assert_eq!(TcpStream::connect(("127.0.0.2", server.port)).is_ok(), is_reached);
    }
}

#[test]
fn a_seats_token_opens_only_its_own_seat() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let ((table, token), (other_table, _)) = (server.shared_game(), server.shared_game());
    assert_eq!(server.watch(&token, &table)["composition"]["seat"], "harkonnen");

    let forged = token.replace("harkonnen", "atreides");
    for request in [
        format!("POST /{forged}/call/{table}"),
        format!("POST /{token}/call/{other_table}"),
        format!("POST /{token}/call/job-1"),
        format!("POST /{token}/links/{table}"),
        format!("GET /{token}/drafts"),
        format!("GET /{token}/opening"),
    ] {
        assert_eq!(server.send(&request, "", r#"["atreides"]"#).0, 403, "{request}");
    }
    assert_eq!(server.send(&format!("GET /{token}/..%2Fsecret"), "", "").0, 404);
}

#[test]
fn a_line_break_in_a_request_does_not_begin_another_as_the_owner() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let (table, token) = server.shared_game();
    let two = format!("{}\nnull\n{}", json!({ "Welcome": {} }), json!({ "Bundled": { "path": "invasion" } }));
    assert!(server.send(&format!("POST /{token}/call/{table}"), "", &two).1.contains("The request cannot be read"));
    assert_eq!(server.watch(&token, &table)["composition"]["seat"], "harkonnen");
}

#[test]
fn a_guest_past_a_limit_is_refused_and_the_owner_is_still_served() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let (table, token) = server.shared_game();
    let (status, refusal) = server.send(&format!("POST /{token}/call/{table}"), "", &" ".repeat((16 << 10) + 1));
    assert!(status == 413 && refusal.ends_with("at most 16 KiB."), "{refusal}");

    assert!((0..20_000).any(|_| server.send(&format!("GET /{token}/icon.svg"), "", "").0 == 429));
    assert_eq!(server.send(&format!("GET /{}/icon.svg", server.token), "", "").0, 200);
}

#[test]
fn a_connection_past_the_limit_is_closed() {
    let desk = Desk::new();
    let server = WebServer::start(&desk, &[]);
    let _held: Vec<_> = (0..256).map(|_| server.connect()).collect();
    let mut response = Vec::new();
    let _ = server.begin("GET /", "", "").read_to_end(&mut response);
    assert_eq!(response, b"");
}
