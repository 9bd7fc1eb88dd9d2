//! How far a learner has come, and where that is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LessonFile, LessonPack};
use crate::StoreError;

/// The progress in one pack, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackProgress {
    /// The id of the lesson that was last worked on.
    pub last: Option<String>,
    /// The progress in each lesson that has been opened, by its id.
    pub lessons: BTreeMap<String, LessonProgress>,
}

/// The progress in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonProgress {
    /// Whether it has ever been finished.
    pub done: bool,
    /// How many scenes are finished, this time through.
    pub scene: usize,
}

/// Storage for a learner's progress, which other sessions may be writing to as well.
pub trait ProgressStore {
    /// The progress in the pack with this key. It is empty if none has been stored.
    fn read(&mut self, pack: &str) -> Result<PackProgress, StoreError>;

    /// Applies `change` to the progress as it is stored now, stores the result and returns it. No other writer may come
    /// between the reading and the writing.
    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError>;
}

/// Progress that lasts only as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryProgressStore(BTreeMap<String, PackProgress>);

impl ProgressStore for MemoryProgressStore {
    fn read(&mut self, pack: &str) -> Result<PackProgress, StoreError> {
        Ok(self.0.get(pack).cloned().unwrap_or_default())
    }

    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError> {
        let progress = self.0.entry(pack.to_owned()).or_default();
        change(progress);
        Ok(progress.clone())
    }
}

/// A learner's progress in one pack. If its store fails, lessons go on, and the progress is only held in memory.
///
/// ```
/// use sandtable_play::{LearnerProgress, LessonPack, LessonStatus, MemoryProgressStore, PackContents};
/// use sandtable_scripting::{Script, Settings};
///
/// let script = Script::new("fares.rhai", r#"lesson("Fares", || {
///     scene(position(#{ seats: ["emperor", "fremen"] }), "emperor", "The desert costs 2 a force.");
///     guess("And 3 forces?", #{ answer: |g| g.quote("emperor", ship(#{ to: "basin", forces: 3 })), expect: 6 });
/// });"#);
/// let pack = LessonPack::new("my pack".into(), vec![("fares.rhai".into(), script)], &Settings::default());
/// let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
///
/// assert_eq!(progress.next_lesson(&pack), Some(0));
/// assert_eq!(PackContents::of(&pack, &progress).lessons[0].status, LessonStatus::New);
/// ```
pub struct LearnerProgress<P> {
    store: P,
    pack: String,
    known: PackProgress,
    has_store_failed: bool,
    /// Why the store failed, until the learner has been told.
    untold_failure: Option<StoreError>,
}

impl<P: ProgressStore> LearnerProgress<P> {
    /// Reads the progress in `pack` from `store`.
    pub fn open(mut store: P, pack: &LessonPack) -> Self {
        let stored = store.read(&pack.key);
        let mut progress = LearnerProgress {
            store,
            pack: pack.key.clone(),
            known: PackProgress::default(),
            has_store_failed: false,
            untold_failure: None,
        };
        progress.take_in(stored);
        progress
    }

    /// Why progress is no longer being stored. It is given once, so that the learner is told once.
    pub fn take_failure(&mut self) -> Option<StoreError> {
        self.untold_failure.take()
    }

    /// The index of the lesson to go on with: the one last worked on, or the first after it that is still to do.
    pub fn next_lesson(&self, pack: &LessonPack) -> Option<usize> {
        let last = pack.lessons.iter().position(|lesson| Some(&lesson.id) == self.known.last.as_ref());
        let start = last.unwrap_or(0);
        for index in (start..pack.lessons.len()).chain(0..start) {
            let lesson = &pack.lessons[index];
            let reached = self.in_lesson(lesson);
            let is_being_taken_again = reached.scene > 0 && last == Some(index);
            if lesson.outline.is_ok() && (!reached.done || is_being_taken_again) {
                return Some(index);
            }
        }
        None
    }

    /// Forgets all progress in the pack.
    pub fn reset(&mut self) -> Result<(), StoreError> {
        self.known = self.store.change(&self.pack, &|progress| *progress = PackProgress::default())?;
        Ok(())
    }

    /// A lesson that no longer has the scene at which it was left is begun again.
    pub(super) fn in_lesson(&self, lesson: &LessonFile) -> LessonProgress {
        let mut reached = self.known.lessons.get(&lesson.id).copied().unwrap_or_default();
        if !lesson.outline.as_ref().is_ok_and(|outline| reached.scene < outline.scenes) {
            reached.scene = 0;
        }
        reached
    }

    /// Notes where the learner is in a lesson. Having finished it once is never forgotten.
    pub(super) fn note(&mut self, lesson: &LessonFile, reached: LessonProgress) {
        let change = |progress: &mut PackProgress| {
            let kept = progress.lessons.entry(lesson.id.clone()).or_default();
            kept.done |= reached.done;
            kept.scene = reached.scene;
            progress.last = Some(lesson.id.clone());
        };
        change(&mut self.known);
        if !self.has_store_failed {
            let stored = self.store.change(&self.pack, &change);
            self.take_in(stored);
        }
    }

    fn take_in(&mut self, stored: Result<PackProgress, StoreError>) {
        match stored {
            Ok(progress) => self.known = progress,
            Err(error) => {
                self.has_store_failed = true;
                self.untold_failure = Some(error);
            }
        }
    }
}
