//! One file that holds everything: the markup, the style, the script and the games.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use sandtable_workbench::Replay;
use sha2::{Digest, Sha256};

use crate::Error;

const STYLE: &str = include_str!("../../web/dist/replay.css");
const SCRIPT: &str = include_str!("../../web/dist/replay.js");

#[derive(Template)]
#[template(path = "report/page.html")]
struct ReplayPage<'a> {
    title: &'a str,
    replay: String,
}

pub(super) fn render(title: &str, replay: &Replay) -> Result<String, Error> {
    // Only `<` can end a script element or open a comment in one, and in JSON it occurs only within strings.
    let json = serde_json::to_string(replay)?.replace('<', "\\u003c");
    Ok(ReplayPage { title, replay: json }.render()?)
}

/// How the Content Security Policy names the one style and the one script that it allows.
pub(crate) fn digest(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}
