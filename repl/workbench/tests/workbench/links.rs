//! A study in a link.

use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value as Json, json};

use crate::page::{Page, study, words};

fn linked(study: &Json) -> String {
    Page::new().ask("Link", json!({ "linked": { "title": "Écaz <b>", "study": study } })).as_str().unwrap().into()
}

fn packed(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 1))
}

#[test]
fn a_link_opens_whole_however_mail_has_left_it() {
    let study = study(json!({ "seats": ["ecaz", "guild"] }), &[json!("step")]);
    let link = linked(&study);
    for sent in [link.clone(), format!("{link}."), format!("{}\r\n {})", &link[..20], &link[20..])] {
        let opened = Page::new().ask("OpenLink", json!({ "link": sent }));
        assert_eq!(opened, json!({ "title": "Écaz <b>", "study": study, "script": null }));
    }
}

#[test]
fn a_link_of_format_1_still_opens() {
    let mut page = Page::new();
    let link = include_str!("../../../../tests/fixtures/format-1/link.txt");
    let study = page.ask("OpenLink", json!({ "link": link }))["study"].take();
    let shown = page.ask("Study", json!({ "study": study, "sight": null, "actor": null }));
    assert_eq!((words(&shown["scene"], "basin:9/Harkonnen"), &shown["fault"]), (Some("3"), &Json::Null));
}

#[test]
fn a_script_in_a_link_is_shown_and_not_run() {
    let (mut page, endless) = (Page::new(), "fn variant() { loop {} }");
    let mut study = study(json!({ "seats": ["ecaz", "guild"] }), &[]);
    study["start"]["position"]["variant"] = json!({ "name": "a.rhai", "text": endless });
    assert_eq!(page.ask("OpenLink", json!({ "link": linked(&study) }))["script"], endless);

    let harmless = r#"fn variant() { #{ rulings: #{ occupied_side: "forced_low" } } }"#;
    study["start"]["position"]["variant"]["text"] = json!(harmless);
    let save = page.ask("Save", json!({ "about": { "study": { "study": study, "sight": null, "actor": null } } }));
    study["start"] = json!({ "save": save });
    assert_eq!(page.ask("OpenLink", json!({ "link": linked(&study) }))["script"], harmless);
}

#[test]
fn a_link_that_cannot_be_opened_says_why() {
    let whole = linked(&study(json!({ "seats": ["ecaz", "guild"] }), &[]));
    for (link, reason) in [
        (whole[..whole.len() - 9].to_owned(), "only a part of it was copied"),
        (packed(r#"{"format":2}"#), "from a newer sandtable"),
        (packed(&" ".repeat(9 << 20)), "holds more than a link may"),
        ("A".repeat(500_001), "holds more than a link may"),
    ] {
        let refusal = Page::new().refusal("OpenLink", json!({ "link": link }));
        assert!(refusal.contains(reason), "{refusal}");
    }
}
