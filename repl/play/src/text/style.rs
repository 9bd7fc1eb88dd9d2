//! How what is said to a player is laid out.

use anstyle::{AnsiColor, Style};
use sandtable_core::Rule;
use sandtable_scripting::printable;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter, fill};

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
        let hanging = match line.chars().next() {
            Some('-') => "      ",
            Some(' ') => "        ",
            _ => "    ",
        };
        layout(PARAGRAPH_WIDTH).initial_indent("    ").subsequent_indent(hanging)
    })
}

/// A warning, or what was wrong with an answer.
pub(super) fn advice(text: &str) -> String {
    let wrapped = wrap_lines(&printable(text), |_| layout(WIDTH).subsequent_indent("    "));
    format!("{NOTABLE}{wrapped}{NOTABLE:#}")
}

/// Words that are safe to print, with their rules after them.
pub(super) fn cited(indent: &str, words: &str, rules: &[Rule]) -> String {
    cited_line(indent, words, rules.iter().map(|rule| rule.id()))
}

/// Words that are safe to print, wrapped, with the ids of any articles after them.
pub fn cited_line<'a>(indent: &str, words: &str, ids: impl IntoIterator<Item = &'a str>) -> String {
    let citations: String = ids.into_iter().map(|id| format!(" {DIM}[{id}]{DIM:#}")).collect();
    let hanging = " ".repeat(indent.trim_end_matches("- ").len() + 2);
    fill(format!("{words} {citations}").trim_end(), layout(WIDTH).initial_indent(indent).subsequent_indent(&hanging))
}

/// A rule or an article: its title and its id, and its text beneath them.
pub fn titled(title: &str, id: &str, text: &str) -> String {
    format!("{}\n{}", cited_line("", &format!("{BOLD}{}{BOLD:#}", printable(title)), [id]), paragraph(text))
}

/// Any lines, with those that are too wide for the screen wrapped under their own indentation.
pub(super) fn fitted(text: &str) -> String {
    let fit = |line: &str| {
        if display_width(line) <= PARAGRAPH_WIDTH {
            return line.to_owned();
        }
        let hanging = " ".repeat((line.len() - line.trim_start().len() + 4).min(WIDTH / 2));
        fill(line, layout(WIDTH).subsequent_indent(&hanging))
    };
    text.split('\n').map(fit).collect::<Vec<_>>().join("\n")
}

/// A name is not broken at its hyphen.
fn layout<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

/// A remark that can be ignored.
pub(super) fn tip(text: &str) -> String {
    format!("{DIM}{}{DIM:#}", paragraph(text))
}

/// Prose that is safe to print, wrapped at the margin.
pub(super) fn prose(text: &str, style: Style) -> String {
    let wrapped =
        wrap_lines(text, |line| layout(WIDTH).subsequent_indent(if line.starts_with("- ") { "  " } else { "" }));
    format!("{style}{wrapped}{style:#}")
}

/// The engine's working, laid out as events are.
pub(super) fn working(text: &str) -> String {
    wrap_lines(text, |_| layout(WIDTH).initial_indent("  ").subsequent_indent("      "))
}

fn wrap_lines(text: &str, layout: impl Fn(&str) -> Options<'static>) -> String {
    text.lines().map(|line| fill(line, layout(line))).collect::<Vec<_>>().join("\n")
}
