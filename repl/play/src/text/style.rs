//! How what is said to a player is laid out.

use anstyle::{AnsiColor, Style};
use sandtable_core::Rule;
use sandtable_scripting::printable;
use textwrap::{Options, fill};

/// For headings and questions.
pub const BOLD: Style = Style::new().bold();
/// For what can be ignored.
pub const DIM: Style = Style::new().dimmed();
/// For a success.
pub const GOOD: Style = AnsiColor::Green.on_default();
/// For a failure.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// For what is easily overlooked.
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();

/// The narrowest terminal in common use, less its last column.
pub(super) const WIDTH: usize = 79;

const PARAGRAPH_WIDTH: usize = 80;

/// Anyone's prose, made safe to print, indented and wrapped for reading.
pub fn paragraph(text: &str) -> String {
    wrap_lines(&printable(text), |line| {
        let is_item = line.starts_with([' ', '-']);
        let hanging = if is_item { "        " } else { "    " };
        Options::new(PARAGRAPH_WIDTH).initial_indent("    ").subsequent_indent(hanging)
    })
}

/// A warning, or what was wrong with an answer.
pub(super) fn advice(text: &str) -> String {
    let wrapped = wrap_lines(&printable(text), |_| Options::new(WIDTH).subsequent_indent("    "));
    format!("{NOTABLE}{wrapped}{NOTABLE:#}")
}

/// Words that are safe to print, with their rule after them.
pub(super) fn cited(indent: &str, words: &str, rule: Rule) -> String {
    let hanging = format!("{indent}    ");
    let layout = Options::new(WIDTH).initial_indent(indent).subsequent_indent(&hanging);
    fill(&format!("{words}  {DIM}[{rule}]{DIM:#}"), layout)
}

/// A remark that can be ignored.
pub(super) fn tip(text: &str) -> String {
    format!("{DIM}{}{DIM:#}", paragraph(text))
}

/// Prose that is safe to print, wrapped at the margin.
pub(super) fn prose(text: &str, style: Style) -> String {
    let wrapped =
        wrap_lines(text, |line| Options::new(WIDTH).subsequent_indent(if line.starts_with("- ") { "  " } else { "" }));
    format!("{style}{wrapped}{style:#}")
}

/// The engine's working, laid out as events are.
pub(super) fn working(text: &str) -> String {
    wrap_lines(text, |_| Options::new(WIDTH).initial_indent("  ").subsequent_indent("      "))
}

fn wrap_lines(text: &str, layout: impl Fn(&str) -> Options<'static>) -> String {
    text.lines().map(|line| fill(line, layout(line))).collect::<Vec<_>>().join("\n")
}
