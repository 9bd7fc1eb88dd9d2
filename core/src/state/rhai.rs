//! JSON, written as a script would write it.

use std::fmt;

use serde_json::{Value as Json, json};

/// Prints JSON as the Rhai that makes it: on one line or, with `{:#}`, on as many as it needs.
pub struct Rhai<'a>(pub &'a Json);

/// Short enough to indent in a test, and still fit a page.
const WIDEST_LINE: usize = 112;

impl Rhai<'_> {
    fn key(key: &str) -> String {
        if key.chars().all(|c| c.is_ascii_lowercase() || c == '_') { key.into() } else { json!(key).to_string() }
    }

    /// `column` is where it starts on a line that begins with `indent`.
    fn spread(&self, indent: &str, column: usize) -> String {
        let (flat, inner) = (self.to_string(), format!("{indent}    "));
        let mut lines: Vec<String> = Vec::new();
        let (open, close) = match self.0 {
            _ if column + flat.len() < WIDEST_LINE && (!indent.is_empty() || flat.len() < WIDEST_LINE / 2) => {
                return flat;
            }
            Json::Object(map) => {
                for (key, value) in map {
                    let start = format!("{inner}{}: ", Self::key(key));
                    lines.push(format!("{start}{},", Rhai(value).spread(&inner, start.len())));
                }
                ("#{", "}")
            }
            Json::Array(items) => {
                for item in items.iter().map(|item| format!("{},", Rhai(item))) {
                    match lines.last_mut().filter(|line| line.len() + item.len() < WIDEST_LINE) {
                        Some(line) => line.extend([" ", &item]),
                        None => lines.push(format!("{inner}{item}")),
                    }
                }
                ("[", "]")
            }
            _ => return flat,
        };
        format!("{open}\n{}\n{indent}{close}", lines.join("\n"))
    }
}

impl fmt::Display for Rhai<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |parts: Vec<String>| parts.join(", ");
        match self.0 {
            _ if f.alternate() => f.write_str(&self.spread("", 0)),
            Json::Null => f.write_str("()"),
            Json::Array(items) => write!(f, "[{}]", joined(items.iter().map(|item| Rhai(item).to_string()).collect())),
            Json::Object(map) if map.is_empty() => f.write_str("#{}"),
            Json::Object(map) => {
                let entry = |(key, value): (&String, _)| format!("{}: {}", Self::key(key), Rhai(value));
                write!(f, "#{{ {} }}", joined(map.iter().map(entry).collect()))
            }
            plain => plain.fmt(f),
        }
    }
}
