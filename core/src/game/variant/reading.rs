//! Reading the small parts of a variant's map: keys, words, text and functions.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, text};

/// The number of one of a variant's functions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Function(pub(super) usize);

/// Reads a key that may be absent, and names it in any fault.
pub(super) fn key<'a, T>(json: &'a Json, key: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Read<Option<T>> {
    let given = json.get(key).filter(|json| !json.is_null());
    given.map(read).transpose().map_err(|fault| format!("{key}: {fault}"))
}

pub(super) fn required<'a, T>(json: &'a Json, name: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Read<T> {
    key(json, name, read)?.ok_or_else(|| absence(json, name, "nothing"))
}

/// Reads a key that must name a faction or a purse. A field such as a battle's `winner` may name nobody.
pub(super) fn somebody<'a, T>(json: &'a Json, name: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Read<T> {
    key(json, name, read)?.ok_or_else(|| absence(json, name, "nobody; test for that first, as in `if it.winner != ()`"))
}

/// Why a key has no value: it is left out, or it is written and has turned out to be `()`.
pub(super) fn absence(json: &Json, name: &str, meaning: &str) -> String {
    match json.get(name) {
        Some(_) => format!("`{name}` is `()`, which means {meaning}"),
        None => format!("`{name}` is missing"),
    }
}

/// What one of a few words stands for.
pub(super) fn one_of<T: Copy>(json: &Json, words: &[(&'static str, T)]) -> Read<T> {
    let given = text(json)?;
    let unknown = || UnknownName::among("value", given, words.iter().map(|(word, _)| *word).collect()).to_string();
    words.iter().find(|(word, _)| same_name(word, given)).map(|(_, value)| *value).ok_or_else(unknown)
}

pub(super) fn function(json: &Json) -> Read<Function> {
    let number = json.get("function").and_then(|number| usize::deserialize(number).ok());
    number
        .map(Function)
        .ok_or_else(|| format!("expected a function, such as |it, table| ... or Fn(\"name\"), not {}", Brief(json)))
}

/// Text on one line, so that it cannot pass for other events in a transcript, or steer a terminal.
pub(super) fn prose(json: &Json, longest: usize) -> Read<String> {
    match text(json)?.split_whitespace().collect::<Vec<_>>().join(" ") {
        words if words.chars().count() > longest => Err(format!("text may have at most {longest} characters")),
        words if words.contains(char::is_control) => Err("text may have no control characters".into()),
        words => Ok(words),
    }
}

pub(super) fn is_a_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

/// The homebrew rule or slot with an id.
pub(super) fn declare(id: &str) -> Read<Rule> {
    const LONGEST_ID: usize = 60;
    if id.len() > LONGEST_ID {
        return Err(format!("an id has at most {LONGEST_ID} letters"));
    }
    Rule::declare(id).ok_or_else(|| "this program has been given too many different homebrew ids".into())
}

/// How long something is remembered.
pub(super) fn span(json: &Json) -> Read<Span> {
    one_of(json, &[("battle", Span::Battle), ("phase", Span::Phase), ("turn", Span::Turn), ("game", Span::Game)])
}
