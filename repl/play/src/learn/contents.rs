//! The list of a pack's lessons, with how far the learner has come in each.

use serde::Serialize;

use super::{LearnerProgress, LessonPack, ProgressStore};

/// A pack's table of contents, for one learner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackContents {
    /// The pack's key.
    pub pack: String,
    /// The number of the lesson to go on with, unless all are done.
    pub next: Option<usize>,
    /// The lessons, in order.
    pub lessons: Vec<LessonRow>,
}

/// One lesson in a [`PackContents`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LessonRow {
    /// Its number, which is one more than its index.
    pub number: usize,
    /// Its path within the pack, without the extension.
    pub id: String,
    /// Its title.
    pub title: String,
    /// The heading that it comes under.
    pub chapter: Option<String>,
    /// How far the learner has come in it.
    pub status: LessonStatus,
}

/// How far a learner has come in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonStatus {
    /// No scene of it is finished.
    New,
    /// Some scenes are finished.
    Begun,
    /// It has been finished at least once.
    Done,
    /// It fails its own checks, and cannot be taken.
    Broken,
}

impl PackContents {
    /// The contents of `pack`, for the learner with this progress.
    pub fn of(pack: &LessonPack, progress: &LearnerProgress<impl ProgressStore>) -> PackContents {
        let mut lessons = Vec::new();
        for (number, lesson) in (1..).zip(&pack.lessons) {
            let reached = progress.in_lesson(lesson);
            let status = if lesson.outline.is_err() {
                LessonStatus::Broken
            } else if reached.done {
                LessonStatus::Done
            } else if reached.scene > 0 {
                LessonStatus::Begun
            } else {
                LessonStatus::New
            };
            let id = lesson.id.clone();
            let title = lesson.title();
            let chapter = lesson.chapter();
            lessons.push(LessonRow { number, id, title, chapter, status });
        }
        PackContents { pack: pack.key.clone(), next: progress.next_lesson(pack).map(|index| index + 1), lessons }
    }
}
