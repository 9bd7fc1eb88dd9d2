//! The two voices in which a player is spoken to, besides the plain one.

use sandtable_scripting::printable;
use textwrap::{Options, fill};

use crate::output::{DIM, NOTABLE};

/// The narrowest terminal in common use, less its last column.
pub(crate) const WIDTH: usize = 79;

/// A warning, or what was wrong with an answer.
pub(crate) fn advice(text: &str) -> String {
    let wrap = |line| fill(line, Options::new(WIDTH).subsequent_indent("    "));
    format!("{NOTABLE}{}{NOTABLE:#}", printable(text).lines().map(wrap).collect::<Vec<_>>().join("\n"))
}

/// A hint that can be ignored.
pub(crate) fn aside(text: &str) -> String {
    format!("{DIM}{}{DIM:#}", crate::output::paragraph(text))
}
