//! A scene being taken: its steps in order, with a stop at each question.

use sandtable_core::Journal;
use sandtable_scripting::ScriptError;
use sandtable_scripting::lessons::{Lesson, LessonStep, Scene};

use super::goal::OpenGoal;
use super::guess::OpenGuess;
use super::{GoalNeed, LearnObjection, LearnRequest, LearnUpdate};

/// A learner's place in a lesson.
pub(crate) struct OpenScene {
    /// The index of the lesson in its pack.
    pub(super) lesson_index: usize,
    pub(super) lesson: Lesson,
    pub(super) scene_index: usize,
    /// The index of the step that is being asked. At the end of a scene, it is past the last.
    step_index: usize,
    question: SceneQuestion,
}

enum SceneQuestion {
    /// The scene has ended with something to read.
    None,
    Guess(OpenGuess),
    Goal(OpenGoal),
}

impl OpenScene {
    /// The scene is not yet under way: [`Self::run_from`] begins it.
    pub(super) fn new(lesson_index: usize, lesson: Lesson, scene_index: usize) -> OpenScene {
        OpenScene { lesson_index, lesson, scene_index, step_index: 0, question: SceneQuestion::None }
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.lesson.scenes[self.scene_index]
    }

    /// The game as the learner now sees it.
    pub(crate) fn journal(&self) -> &Journal {
        match (&self.question, self.scene().steps.get(self.step_index)) {
            (SceneQuestion::Guess(open), Some(LessonStep::Guess(guess))) if open.is_revealed => &guess.after,
            (SceneQuestion::Guess(_), Some(LessonStep::Guess(guess))) => &guess.before,
            (SceneQuestion::Goal(open), _) => open.journal(),
            _ => &self.scene().end,
        }
    }

    /// The words of the present guess or goal, if there is one.
    pub(crate) fn task(&self) -> Option<&str> {
        match self.scene().steps.get(self.step_index) {
            Some(LessonStep::Guess(guess)) => Some(&guess.question),
            Some(LessonStep::Goal(goal)) => Some(&goal.task),
            _ => None,
        }
    }

    /// What the present goal needs, if it is still to be met.
    pub(super) fn needs(&self) -> Option<&[GoalNeed]> {
        match &self.question {
            SceneQuestion::Goal(open) if !open.is_met() => Some(open.needs()),
            _ => None,
        }
    }

    /// Whether the learner has only to read, and then go on.
    pub(super) fn is_paused(&self) -> bool {
        match &self.question {
            SceneQuestion::None => true,
            SceneQuestion::Guess(open) => open.is_revealed,
            SceneQuestion::Goal(open) => open.is_met(),
        }
    }

    /// Whether the scene's last question has been answered.
    pub(super) fn is_answered(&self) -> bool {
        self.is_paused() && !self.scene().steps.iter().skip(self.step_index + 1).any(LessonStep::asks)
    }

    /// The index of the step after the present one, if the scene has one.
    pub(super) fn next_step(&self) -> Option<usize> {
        Some(self.step_index + 1).filter(|next| *next < self.scene().steps.len())
    }

    /// Tells the steps from `first` on, as far as the next question or the end of the scene.
    pub(super) fn run_from(&mut self, first: usize, updates: &mut Vec<LearnUpdate>) -> Result<(), ScriptError> {
        let scene = &self.lesson.scenes[self.scene_index];
        for (index, step) in scene.steps.iter().enumerate().skip(first) {
            self.step_index = index;
            match step {
                LessonStep::Say(text) => updates.push(LearnUpdate::Said(text.clone())),
                LessonStep::Happen(events) => updates.push(LearnUpdate::Happened(events.clone())),
                LessonStep::Guess(guess) => {
                    self.question = SceneQuestion::Guess(OpenGuess::ask(guess, updates));
                    return Ok(());
                }
                LessonStep::Goal(goal) => {
                    self.question = SceneQuestion::Goal(OpenGoal::set(&self.lesson, goal, scene.seat, updates)?);
                    return Ok(());
                }
                _ => updates.push(LearnUpdate::Declined(LearnObjection::UnknownStep)),
            }
        }
        self.step_index = scene.steps.len();
        self.question = SceneQuestion::None;
        updates.push(LearnUpdate::Paused);
        Ok(())
    }

    /// Passes a request to the present question.
    pub(super) fn handle(&mut self, request: LearnRequest, updates: &mut Vec<LearnUpdate>) -> Result<(), ScriptError> {
        let step = self.lesson.scenes[self.scene_index].steps.get(self.step_index);
        match (&mut self.question, step) {
            (SceneQuestion::Guess(open), Some(LessonStep::Guess(guess))) => open.handle(guess, request, updates),
            (SceneQuestion::Goal(open), Some(LessonStep::Goal(goal))) => {
                open.handle(&self.lesson, goal, request, updates)?
            }
            _ if matches!(request, LearnRequest::Undo | LearnRequest::Retry) => {
                updates.push(LearnUpdate::Declined(LearnObjection::NothingToTakeBack));
            }
            _ => updates.push(LearnUpdate::Declined(LearnObjection::NoOpenQuestion)),
        }
        Ok(())
    }
}
