//! Turns of phrase that transcripts, the board, the dialogue and the replay page share.

use std::fmt::Display;

use sandtable_core::{Faction, Location, Named, Reader, Rule};
use serde_json::Value as Json;

/// The items, with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// With its first letter a capital.
pub fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `1 game`, `2 games`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The printed names of a reader's list of ids, unless it is empty or hidden.
pub fn names<T: Named>(ids: &Json) -> Option<String> {
    let names = ids.as_array()?.iter().filter_map(|id| Some(T::parse(id.as_str()?).ok()?.name()));
    Some(listed(names)).filter(|names| !names.is_empty())
}

/// A faction's counters in a place, if it has any there.
pub fn presence(reader: &Reader, faction: Faction, location: Location) -> Option<String> {
    let presence = reader.presence(faction, location);
    (presence.total > 0).then(|| presence.to_string())
}

/// `Basic with Homeworlds`.
pub fn kind_of_game(reader: &Reader) -> String {
    match reader.modules() {
        modules if modules.is_empty() => reader.mode().to_string(),
        modules => format!("{} with {}", reader.mode(), listed(modules)),
    }
}

/// What a prompt of this kind and rule was about. Every power's prompt is of one kind, so its rule says more.
pub fn prompt_subject(kind: &str, rule: Rule) -> &str {
    if kind == "power" { rule.id() } else { kind }
}
