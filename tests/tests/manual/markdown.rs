//! The few pieces of Markdown that the pages are made of.

use sandtable_core::Rule;

/// A table, and the blank line after it.
pub(crate) fn table<const N: usize>(heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let rows: String = rows.into_iter().map(line).collect();
    format!("{}|{}\n{rows}\n", line(heads.map(str::to_owned)), "---|".repeat(N))
}

pub(crate) fn code(text: &str) -> String {
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}

pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// Code that can be linked to as `#id`.
pub(crate) fn anchored(id: &str, text: &str) -> String {
    format!("<a id=\"{id}\"></a>{}", code(text))
}

/// A link to a heading of the same page.
pub(crate) fn to_heading(title: &str) -> String {
    format!("[{title}](#{})", title.to_lowercase().replace([',', '\''], "").replace(' ', "-"))
}

pub(crate) fn to_rule(rule: Rule) -> String {
    format!("[`{rule}`](rules.md#{rule})")
}
