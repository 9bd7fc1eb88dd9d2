//! The list of a pack's lessons, as text.

use std::fmt;

use crate::text::style::{BAD, BOLD, GOOD, NOTABLE};
use crate::{LessonRow, LessonStatus, PackContents};

impl fmt::Display for PackContents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rows in self.lessons.chunk_by(|a, b| a.chapter == b.chapter) {
            writeln!(f, "{BOLD}{}{BOLD:#}", rows[0].chapter.as_deref().unwrap_or("Lessons"))?;
            for LessonRow { number, title, status, .. } in rows {
                let status = match status {
                    LessonStatus::New => String::new(),
                    LessonStatus::Begun => format!("  {NOTABLE}(begun){NOTABLE:#}"),
                    LessonStatus::Done => format!("  {GOOD}(done){GOOD:#}"),
                    LessonStatus::Broken => format!("  {BAD}(broken: --check says why){BAD:#}"),
                };
                writeln!(f, "{number:>4}  {title}{status}")?;
            }
        }
        let done = self.lessons.iter().filter(|row| row.status == LessonStatus::Done).count();
        write!(f, "{done} of {} done.", self.lessons.len())
    }
}
