//! The front end's files, which are built from `repl/web` and committed.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use super::passes::Bearer;
use crate::report::page::digest;

const PAGE: &str = include_str!("../../web/dist/index.html");

/// What the page has as it is built, for the static site. Served from here, it is told otherwise.
const STATIC_HOST: &str = r#"data-host="site""#;

const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 5] = [
    ("app.js", JAVASCRIPT, include_str!("../../web/dist/app.js")),
    ("editor.js", JAVASCRIPT, include_str!("../../web/dist/editor.js")),
    ("app.css", "text/css; charset=utf-8", include_str!("../../web/dist/app.css")),
    ("icon.svg", "image/svg+xml", include_str!("../../web/dist/icon.svg")),
    ("licences.txt", "text/plain; charset=utf-8", include_str!("../../web/dist/licences.txt")),
];

/// A link to a position has no token, so that it is safe to give away. The owner's own browser remembers the token.
const ONWARD: &str = "const t=localStorage.getItem('sandtable.token');if(t)location.replace('/'+encodeURIComponent(t)+'/'+location.hash)";

pub(super) fn page(bearer: Bearer, is_sharing: bool) -> Html<String> {
    let host = match bearer {
        Bearer::Owner if is_sharing => r#"data-host="sharing""#.into(),
        Bearer::Owner => r#"data-host="server""#.into(),
        Bearer::Seat(pass) => format!(r#"data-host="seat" data-table="{}""#, pass.table),
    };
    Html(PAGE.replace(STATIC_HOST, &host))
}

pub(super) fn file(name: &str) -> Response {
    match FILES.iter().find(|(known, ..)| *known == name) {
        Some((_, kind, text)) => ([(header::CONTENT_TYPE, *kind)], *text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// What someone without a token gets.
pub(super) fn threshold() -> Response {
    let policy = format!("default-src 'none'; script-src '{}'; frame-ancestors 'none'", digest(ONWARD));
    let page = format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>sandtable</title><p>Open the address that <code>sandtable web</code> printed when it started, or the \
         link that the host of your game gave you.</p><p>If somebody sent you this link to a position, copy it, open \
         your own workbench, press the study's name, and paste it there.</p><script>{ONWARD}</script></html>"
    );
    (StatusCode::FORBIDDEN, [(header::CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response()
}
