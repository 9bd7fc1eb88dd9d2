//! An error in a script, and how it is shown.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::output::printable;

/// Why a script or a test stopped, and where. It displays with its file, its line and a caret.
#[derive(Clone, Debug)]
pub struct ScriptError(Box<ErrorDetails>);

#[derive(Clone, Debug, Default)]
struct ErrorDetails {
    message: String,
    site: Option<SourceLine>,
    help: Option<String>,
    notes: Vec<String>,
    is_of_a_limit: bool,
}

/// A place in a script, with the text of its line.
#[derive(Clone, Debug)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) text: String,
    /// In bytes from the start of `text`.
    pub(crate) offset: usize,
}

impl SourceLine {
    /// The line from this place on.
    pub(crate) fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    /// Rhai gives only where a fault begins, so the carets run to the end of the word there.
    fn span(&self) -> std::ops::Range<usize> {
        let after = self.rest().trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        self.offset..self.text.len() - after.len()
    }
}

/// Makes a part of an error safe to print, and cuts it short, since it may quote a value of any size.
fn brief(text: &str) -> String {
    const LONGEST: usize = 10_000;
    let (kept, rest) = text.split_at(text.floor_char_boundary(LONGEST));
    if rest.is_empty() { printable(kept) } else { format!("{}... and {} bytes more", printable(kept), rest.len()) }
}

impl ScriptError {
    pub(crate) fn new(message: impl AsRef<str>) -> ScriptError {
        ScriptError(Box::new(ErrorDetails { message: brief(message.as_ref()), ..ErrorDetails::default() }))
    }

    pub(crate) fn at(mut self, site: Option<SourceLine>) -> ScriptError {
        self.0.site = site;
        self
    }

    pub(crate) fn with_help(mut self, help: Option<String>) -> ScriptError {
        self.0.help = help.as_deref().map(brief);
        self
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> ScriptError {
        self.0.notes.extend(notes.into_iter().map(|note| brief(&note)));
        self
    }

    pub(crate) fn of_a_limit(mut self) -> ScriptError {
        self.0.is_of_a_limit = true;
        self
    }

    /// Whether a limit or an interrupt stopped the script, which then says nothing about the game.
    pub fn is_of_a_limit(&self) -> bool {
        self.0.is_of_a_limit
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The message and any advice, as one piece of text.
    pub(crate) fn in_full(&self) -> String {
        match &self.0.help {
            Some(help) => format!("{}; {help}", self.0.message),
            None => self.0.message.clone(),
        }
    }

    /// The place, the message and any advice on one line, to go inside another error.
    pub(crate) fn in_brief(&self) -> String {
        let place = self.0.site.as_ref().map(|site| format!("{}:{}: ", site.file, site.line));
        format!("{}{}", place.unwrap_or_default(), self.in_full())
    }

    /// The line on which it went wrong, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.site.as_ref().map(|site| site.line)
    }

    /// The file in which it went wrong, with the text of that line before the fault and the word at fault.
    #[doc(hidden)]
    pub fn place(&self) -> Option<(&str, &str, &str)> {
        let site = self.0.site.as_ref()?;
        Some((&site.file, &site.text[..site.offset], &site.text[site.span()]))
    }

    /// Its advice, and then its notes.
    #[doc(hidden)]
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        self.0.help.iter().chain(&self.0.notes).map(String::as_str)
    }

    /// The error as it displays, in colour.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let ErrorDetails { message, site, help, notes, .. } = &*self.0;
        let snippet = site.as_ref().map(|site| {
            let caret = AnnotationKind::Primary.span(site.span());
            Snippet::source(&site.text).path(printable(&site.file)).line_start(site.line).annotation(caret)
        });
        let report = Group::with_title(Level::ERROR.primary_title(message))
            .elements(snippet)
            .elements(help.iter().map(|help| Level::HELP.message(help)))
            .elements(notes.iter().map(|note| Level::NOTE.message(note)));
        renderer.render(&[report])
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for ScriptError {}
