//! Turns of phrase that transcripts, the board, the dialogue and the replay page share.

use std::fmt::Display;

use sandtable_core::{Named, PromptKind, Reader, Rule};

/// The items, with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// `1 game`, `2 games`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `Basic with Homeworlds`.
pub fn kind_of_game(reader: &Reader) -> String {
    match reader.modules() {
        modules if modules.is_empty() => reader.mode().to_string(),
        modules => format!("{} with {}", reader.mode(), listed(modules)),
    }
}

/// What a prompt of this kind and rule was about. Every power's prompt is of one kind, so its rule says more.
pub(crate) fn prompt_subject(kind: PromptKind, rule: Rule) -> &'static str {
    if kind == PromptKind::Power { rule.id() } else { kind.id() }
}
