//! The list of a pack's lessons, with how far the learner has come in each.

use std::fmt;

use serde::Serialize;

use super::pack::{Entry, Pack};
use super::progress::Progress;
use crate::output::{BAD, BOLD, GOOD, NOTABLE};

#[derive(Serialize)]
pub(super) struct Contents<'a> {
    pack: &'a str,
    /// The number of the lesson that Enter would start.
    next: Option<usize>,
    lessons: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    number: usize,
    id: &'a str,
    title: String,
    chapter: Option<String>,
    status: State,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum State {
    New,
    Begun,
    Done,
    Broken,
}

impl<'a> Contents<'a> {
    pub(super) fn of(pack: &'a Pack, progress: &Progress) -> Contents<'a> {
        let row = |(number, entry): (usize, &'a Entry)| {
            let status = match progress.mark(entry) {
                _ if entry.outline.is_err() => State::Broken,
                mark if mark.done => State::Done,
                mark if mark.scene > 0 => State::Begun,
                _ => State::New,
            };
            Row { number, id: &entry.id, title: entry.title(), chapter: entry.chapter(), status }
        };
        let next = progress.next(pack).map(|index| index + 1);
        Contents { pack: &pack.key, next, lessons: (1..).zip(&pack.entries).map(row).collect() }
    }
}

impl fmt::Display for Contents<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rows in self.lessons.chunk_by(|a, b| a.chapter == b.chapter) {
            writeln!(f, "{BOLD}{}{BOLD:#}", rows[0].chapter.as_deref().unwrap_or("Lessons"))?;
            for Row { number, title, status, .. } in rows {
                let status = match status {
                    State::New => String::new(),
                    State::Begun => format!("  {NOTABLE}(begun){NOTABLE:#}"),
                    State::Done => format!("  {GOOD}(done){GOOD:#}"),
                    State::Broken => format!("  {BAD}(broken: --check says why){BAD:#}"),
                };
                writeln!(f, "{number:>4}  {title}{status}")?;
            }
        }
        let done = self.lessons.iter().filter(|row| row.status == State::Done).count();
        write!(f, "{done} of {} done.", self.lessons.len())
    }
}
