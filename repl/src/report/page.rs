//! One file that holds everything: the markup, the style, the script and the games.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use sandtable_core::Faction;
use sha2::{Digest, Sha256};

use super::map::EmptyMap;
use super::replay::Replay;
use crate::Error;

const STYLE: &str = concat!(include_str!("assets/page.css"), include_str!("assets/map.css"));

const SCRIPT: &str = concat!(
    "'use strict';\n",
    include_str!("assets/dom.js"),
    include_str!("assets/facts.js"),
    include_str!("assets/counters.js"),
    include_str!("assets/map.js"),
    include_str!("assets/story.js"),
    include_str!("assets/panels.js"),
    include_str!("assets/controls.js"),
);

#[derive(Template)]
#[template(path = "report/page.html")]
struct ReplayPage<'a> {
    title: &'a str,
    seat: Option<Faction>,
    ground: EmptyMap,
    replay: String,
}

pub(super) fn render(title: &str, replay: &Replay) -> Result<String, Error> {
    // Only `<` can end a script element or open a comment in one, and in JSON it occurs only within strings.
    let json = serde_json::to_string(replay)?.replace('<', "\\u003c");
    Ok(ReplayPage { title, seat: replay.seat(), ground: EmptyMap, replay: json }.render()?)
}

/// How the Content Security Policy names the one style and the one script that it allows.
fn digest(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}
