//! Writing to the terminal. `anstream` drops the colour wherever else the output goes.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::Style;
use sandtable_scripting::lab::{TestImpact, TestVerdict};
use sandtable_scripting::{Line, LineKind, Outcome, ScriptError, columns, printable};
use serde::Serialize;

use crate::Error;

pub(crate) use sandtable_play::text::{BAD, BOLD, DIM, GOOD, NOTABLE, paragraph};

/// How the program ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    /// A failed test or a script error.
    Failed = 1,
    /// Bad usage or an unreadable file.
    Unusable = 2,
}

impl Status {
    pub(crate) fn of(succeeded: bool) -> Status {
        if succeeded { Status::Success } else { Status::Failed }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Whether the reader of the output has gone away, as `head` does.
pub(crate) fn is_unread() -> bool {
    IS_UNREAD.load(Ordering::Relaxed)
}

/// Prints part of a result. If nobody reads it the work goes on, since its files and its status are still wanted.
pub(crate) fn show(text: impl Display) {
    if let Err(error) = writeln!(anstream::stdout(), "{text}") {
        if error.kind() == ErrorKind::BrokenPipe {
            IS_UNREAD.store(true, Ordering::Relaxed);
            return;
        }
        complain(format_args!("cannot write the output: {error}"));
        process::exit(Status::Unusable as i32);
    }
}

/// Prints a whole result. Its status stands even if nobody reads it.
pub(crate) fn conclude(text: impl Display, status: Status) -> Result<Status, Error> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}").into()),
        _ => Ok(status),
    }
}

pub(crate) fn conclude_json(result: &impl Serialize, status: Status) -> Result<Status, Error> {
    conclude(serde_json::to_string_pretty(result)?, status)
}

pub(crate) fn show_line(line: Line) {
    let style = match line.kind {
        LineKind::Test | LineKind::Action => BOLD,
        LineKind::Passed => GOOD,
        LineKind::Failed => BAD,
        LineKind::Answer => DIM,
        LineKind::Refusal => NOTABLE,
        _ => Style::new(),
    };
    let citations = Some(line.citations()).filter(|it| !it.is_empty()).map(|it| format!("{DIM}{it}{DIM:#}"));
    show(format_args!("{style}{}{style:#}{}", line.body(), citations.unwrap_or_default()));
}

/// What a change does to a test, with where it parts and where it fails.
pub(crate) fn effect(effect: &TestImpact) -> String {
    let (style, mark) = match effect.verdict {
        TestVerdict::Broken => (BAD, "BROKEN".into()),
        TestVerdict::Mended => (GOOD, effect.verdict.to_string()),
        _ if effect.failure.is_some() => (BAD, "FAILED either way".into()),
        verdict => (NOTABLE, verdict.to_string()),
    };
    let details = textwrap::indent(&effect.details(), "    ");
    format!("{style}{mark}{style:#}: {}\n{details}", printable(&effect.test)).trim_end().to_owned()
}

pub(crate) fn complain(problem: impl Display) {
    anstream::eprintln!("{BAD}error{BAD:#}: {}", printable(&problem.to_string()));
}

/// Reports what has stopped a script or a game.
pub(crate) fn fail(problem: impl Display) -> Status {
    complain(problem);
    Status::Failed
}

pub(crate) fn show_error(error: &ScriptError) {
    anstream::eprintln!("{}", error.styled());
}

/// Shows the error of each failed test, and then the script's own.
pub(crate) fn show_errors(outcome: &Outcome) {
    for error in outcome.errors() {
        show_error(error);
    }
}

const USUAL_WIDTH: usize = 80;

/// The width of the terminal, if the output goes to one.
fn terminal_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// A result whose tables are made to fit the terminal, if the output goes to one.
pub(crate) fn fitted(result: impl Display) -> String {
    match terminal_width() {
        Some(width) => format!("{result:width$}"),
        None => result.to_string(),
    }
}

/// Rows under their titles, without the columns that are empty all the way down. They fit the terminal or, with none,
/// its usual width.
pub(crate) fn table<const N: usize>(titles: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let shown: Vec<_> = (0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())).collect();
    if shown.is_empty() {
        return String::new();
    }
    let mut lines = vec![shown.iter().map(|&column| format!("{DIM}{}{DIM:#}", titles[column])).collect()];
    for row in &rows {
        lines.push(shown.iter().map(|&column| row[column].clone()).collect());
    }
    columns(lines, 2, terminal_width().or(Some(USUAL_WIDTH)), |_| false)
}
