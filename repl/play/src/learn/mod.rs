//! One learner's time with a pack of lessons.

mod contents;
mod goal;
mod group_rules;
mod guess;
mod hints;
mod pack;
mod progress;
mod protocol;
mod scene;

use sandtable_core::{Journal, View};
use sandtable_scripting::{ScriptError, Settings};

pub use contents::{LessonRow, LessonStatus, PackContents};
pub use group_rules::GroupRules;
pub use pack::{LessonFile, LessonOutline, LessonPack};
pub use progress::{LearnerProgress, LessonProgress, MemoryProgressStore, PackProgress, ProgressStore};
pub use protocol::{GoalNeed, GuessVerdict, LearnObjection, LearnRequest, LearnUpdate, SceneOpening};
pub(crate) use scene::OpenScene;

/// A learner taking the lessons of one pack, as a state machine.
///
/// Lessons are scripts, so a session stays on one thread. That thread needs a stack of
/// [`STACK_SIZE`](sandtable_scripting::STACK_SIZE) if it is to stop a runaway script with an error.
///
/// ```
/// use sandtable_play::{LearnRequest, LearnSession, LearnUpdate, LearnerProgress, LessonPack, MemoryProgressStore};
/// use sandtable_scripting::{Script, Settings};
///
/// let script = Script::new("fares.rhai", r#"lesson("Fares", || {
///     scene(position(#{ seats: ["emperor", "fremen"] }), "emperor", "The desert costs 2 a force.");
///     guess("And 3 forces?", #{ answer: |g| g.quote("emperor", ship(#{ to: "basin", forces: 3 })), expect: 6 });
/// });"#);
/// let settings = Settings::default();
/// let pack = LessonPack::new("my pack".into(), vec![("fares.rhai".into(), script)], &settings);
/// let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
/// let mut session = LearnSession::new(pack, progress, settings);
///
/// let updates = session.handle(LearnRequest::Start(0));
/// assert!(matches!(updates.last(), Some(LearnUpdate::GuessAsked { .. })));
///
/// let updates = session.handle(LearnRequest::Guess("six".into()));
/// assert!(matches!(&updates[0], LearnUpdate::Revealed(it) if it.guessed.as_ref() == Some(&it.answer)));
///
/// let updates = session.handle(LearnRequest::GoOn);
/// assert!(matches!(updates[..], [LearnUpdate::LessonDone(0), LearnUpdate::LessonAsked(None)]));
/// ```
pub struct LearnSession<P> {
    pack: LessonPack,
    progress: LearnerProgress<P>,
    settings: Settings,
    open: Option<OpenScene>,
    /// The updates for the request in hand.
    updates: Vec<LearnUpdate>,
}

impl<P: ProgressStore> LearnSession<P> {
    /// A session with no lesson open. `settings` limit the lessons' scripts, and their `changes` are the group's rules.
    pub fn new(pack: LessonPack, progress: LearnerProgress<P>, settings: Settings) -> Self {
        LearnSession { pack, progress, settings, open: None, updates: Vec::new() }
    }

    /// The lessons.
    pub fn pack(&self) -> &LessonPack {
        &self.pack
    }

    /// The game as the learner's seat knows it, if a lesson is open.
    pub fn view(&self) -> Option<View<'_>> {
        let open = self.open.as_ref()?;
        Some(open.journal().game().view(open.scene().seat))
    }

    /// The game of the open lesson with its past, for a driver that draws it. It holds the other seats' secrets too.
    #[doc(hidden)]
    pub fn journal(&self) -> Option<&Journal> {
        Some(self.open.as_ref()?.journal())
    }

    /// What the present goal needs, if there is one that is still to be met.
    pub fn needs(&self) -> Option<&[GoalNeed]> {
        self.open.as_ref()?.needs()
    }

    pub(crate) fn open_scene(&self) -> Option<&OpenScene> {
        self.open.as_ref()
    }

    /// Does what is asked, and returns what the driver should show and ask, in order.
    pub fn handle(&mut self, request: LearnRequest) -> Vec<LearnUpdate> {
        self.turn_to_its_game();
        if let Err(error) = self.carry_out(request) {
            self.updates.push(LearnUpdate::Broken(error));
            self.leave_lesson();
        }
        self.turn_to_its_game();
        if let Some(error) = self.progress.take_failure() {
            self.updates.insert(0, LearnUpdate::ProgressNotKept(error));
        }
        std::mem::take(&mut self.updates)
    }

    /// Leaves the open scene's catalog in force. Each scene of a lesson may have a variant of its own.
    pub(crate) fn turn_to_its_game(&self) {
        if let Some(open) = &self.open {
            open.journal().game().catalog().leave_in_force();
        }
    }

    fn carry_out(&mut self, request: LearnRequest) -> Result<(), ScriptError> {
        match request {
            LearnRequest::Contents => {
                self.updates.push(LearnUpdate::Contents(PackContents::of(&self.pack, &self.progress)));
                self.leave_lesson();
                Ok(())
            }
            LearnRequest::Start(index) => self.start(index),
            _ => self.carry_out_in_lesson(request),
        }
    }

    fn carry_out_in_lesson(&mut self, request: LearnRequest) -> Result<(), ScriptError> {
        let Some(open) = &mut self.open else {
            self.updates.push(LearnUpdate::Declined(LearnObjection::NoOpenLesson));
            return Ok(());
        };
        let view = open.journal().game().view(open.scene().seat);
        match request {
            LearnRequest::Quote(action) => self.updates.push(match view.quote(&action) {
                Ok(quote) => LearnUpdate::Quoted(Box::new(quote)),
                Err(refusal) => LearnUpdate::Refused(refusal),
            }),
            LearnRequest::Options => self.updates.push(LearnUpdate::Options(view.options())),
            LearnRequest::Choices(partial) => self.updates.push(LearnUpdate::Choices(view.choices(&partial))),
            LearnRequest::Restart => self.open_scene_at(0)?,
            LearnRequest::GoOn if !open.is_paused() => {
                self.updates.push(LearnUpdate::Declined(LearnObjection::QuestionStillOpen));
            }
            LearnRequest::GoOn => match open.next_step() {
                Some(step) => {
                    open.run_from(step, &mut self.updates)?;
                    self.note_if_answered();
                }
                None => {
                    let next_scene = open.scene_index + 1;
                    self.open_scene_at(next_scene)?;
                }
            },
            _ => {
                let was_answered = open.is_answered();
                open.handle(request, &mut self.updates)?;
                if !was_answered {
                    self.note_if_answered();
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, index: usize) -> Result<(), ScriptError> {
        let Some(file) = self.pack.lessons.get(index) else {
            self.updates.push(LearnUpdate::Declined(LearnObjection::NoSuchLesson));
            return Ok(());
        };
        let Some((lesson, group_rules)) = group_rules::load(&file.script, &self.settings)? else {
            self.leave_lesson();
            return Ok(());
        };
        let scene_index = self.progress.in_lesson(file).scene;
        self.open = Some(OpenScene::new(index, lesson, 0));
        self.updates.extend(group_rules.map(LearnUpdate::GroupRules));
        self.open_scene_at(scene_index)
    }

    /// Opens a scene of the present lesson or, past its last, ends the lesson.
    fn open_scene_at(&mut self, scene_index: usize) -> Result<(), ScriptError> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let Some(scene) = open.lesson.scenes.get(scene_index) else {
            self.updates.push(LearnUpdate::LessonDone(open.lesson_index));
            self.leave_lesson();
            return Ok(());
        };
        self.progress.note(&self.pack.lessons[open.lesson_index], LessonProgress { done: false, scene: scene_index });
        self.updates.push(LearnUpdate::SceneOpened(SceneOpening {
            lesson: open.lesson_index,
            title: open.lesson.title.clone(),
            part: scene_index + 1,
            parts: open.lesson.scenes.len(),
            seat: scene.seat,
            text: scene.text.clone(),
        }));
        scene.start.game().catalog().leave_in_force();
        open.scene_index = scene_index;
        open.run_from(0, &mut self.updates)?;
        self.note_if_answered();
        Ok(())
    }

    /// A scene counts as soon as its last question is answered, even if the learner leaves right then.
    fn note_if_answered(&mut self) {
        let Some(open) = self.open.as_ref().filter(|open| open.is_answered()) else { return };
        let finished = open.scene_index + 1;
        let done = finished == open.lesson.scenes.len();
        let reached = LessonProgress { done, scene: if done { 0 } else { finished } };
        self.progress.note(&self.pack.lessons[open.lesson_index], reached);
    }

    fn leave_lesson(&mut self) {
        self.open = None;
        self.updates.push(LearnUpdate::LessonAsked(self.progress.next_lesson(&self.pack)));
    }
}
