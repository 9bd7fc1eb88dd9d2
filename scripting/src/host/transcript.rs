//! Where a script's transcript goes, and the last lines of it, which a failure shows.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::output::{Line, LineKind};

/// How many lines of the transcript a failure shows.
const LINES_RECALLED: usize = 6;

/// Takes each line of a transcript as it is made.
pub(crate) type TranscriptReader = Box<dyn FnMut(Line)>;

enum RecentLine {
    Worded(Line),
    /// A summary of a whole game, which is costly, and so is put into words only if a failure shows it.
    Scene(Box<dyn FnOnce() -> String>),
}

/// The last lines about a game.
#[derive(Default)]
pub(super) struct RecentLines(RefCell<VecDeque<RecentLine>>);

impl RecentLines {
    pub(super) fn add(&self, line: Line) {
        self.push(RecentLine::Worded(line));
    }

    pub(super) fn add_scene(&self, words: impl FnOnce() -> String + 'static) {
        self.push(RecentLine::Scene(Box::new(words)));
    }

    fn push(&self, line: RecentLine) {
        let mut lines = self.0.borrow_mut();
        if lines.len() == LINES_RECALLED {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub(super) fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub(super) fn take(&self) -> Vec<Line> {
        let worded = |line| match line {
            RecentLine::Worded(line) => line,
            RecentLine::Scene(words) => Line::new(LineKind::Scene, words()),
        };
        self.0.take().into_iter().map(worded).collect()
    }
}
