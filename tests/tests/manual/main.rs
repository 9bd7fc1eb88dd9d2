//! The pages of the manual that are written from the code. The tests of the binary run the examples of every page.

mod acceptance;
mod api;
mod hooks;
mod markdown;
mod names;
mod rules;
mod rulings;

use std::{env, fs};

const REWRITE: &str = "INSTA_UPDATE=always cargo test --test manual";

/// Fails unless the page is `body`, or makes it so.
fn keep_fresh(page: &str, body: &str) {
    let path = format!("{}/../docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let fresh = format!("<!-- Written from the code by `{REWRITE}`. Do not edit. -->\n\n{}\n", body.trim_end());
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        return fs::write(path, fresh).unwrap();
    }
    assert!(fs::read_to_string(path).is_ok_and(|it| it == fresh), "docs/{page} is stale. To rewrite it: {REWRITE}");
}

#[test]
fn the_api_page_is_fresh() {
    keep_fresh("api.md", &api::page());
}

#[test]
fn the_rules_page_is_fresh() {
    keep_fresh("rules.md", &rules::page());
}

#[test]
fn the_rulings_page_is_fresh() {
    keep_fresh("rulings.md", &rulings::page());
}

#[test]
fn the_names_page_is_fresh() {
    keep_fresh("names.md", &names::page());
}

#[test]
fn the_hooks_page_is_fresh() {
    keep_fresh("hooks.md", &hooks::page());
}

#[test]
fn the_acceptance_page_is_fresh() {
    keep_fresh("acceptance.md", &acceptance::page());
}
