//! How what is said to a player is laid out.

use anstyle::Style;
use sandtable_core::Rule;
use sandtable_scripting::printable;
use textwrap::{Options, fill};

use crate::output::{DIM, NOTABLE, paragraph};

/// The narrowest terminal in common use, less its last column.
pub(crate) const WIDTH: usize = 79;

/// A warning, or what was wrong with an answer.
pub(crate) fn advice(text: &str) -> String {
    let wrap = |line| fill(line, Options::new(WIDTH).subsequent_indent("    "));
    format!("{NOTABLE}{}{NOTABLE:#}", printable(text).lines().map(wrap).collect::<Vec<_>>().join("\n"))
}

/// Words that are safe to print, with their rule after them.
pub(super) fn cited(indent: &str, words: &str, rule: Rule) -> String {
    let hanging = format!("{indent}    ");
    fill(
        &format!("{words}  {DIM}[{rule}]{DIM:#}"),
        Options::new(WIDTH).initial_indent(indent).subsequent_indent(&hanging),
    )
}

/// A hint that can be ignored.
pub(crate) fn aside(text: &str) -> String {
    format!("{DIM}{}{DIM:#}", paragraph(text))
}

/// Prose, wrapped at the margin.
pub(crate) fn flow(text: &str, style: Style) -> String {
    let wrap =
        |line: &str| fill(line, Options::new(WIDTH).subsequent_indent(if line.starts_with("- ") { "  " } else { "" }));
    format!("{style}{}{style:#}", text.lines().map(wrap).collect::<Vec<_>>().join("\n"))
}
