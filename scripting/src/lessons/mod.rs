//! Lessons: scripts that set a position, and ask a learner to guess at it or to play it.
//!
//! A lesson's script runs once, with no learner, as a test of itself: the engine answers each [`Guess`], and each
//! [`Goal`]'s solution is played. What it leaves behind is a [`Lesson`], which has therefore been proved. Nothing in
//! it depends on what a learner does, since a goal is played on a copy of the game.

mod attempt;
mod condition;
mod draft;
mod goal;
mod guess;
mod prose;
mod shortcut;

use std::collections::BTreeSet;

use sandtable_core::{Action, Event, Faction, Journal, Rule};

use crate::host::{Host, Settings};
use crate::output::ScriptError;
use crate::source::Script;

pub use attempt::{Attempt, PausedAttempt, Standing};
pub(crate) use condition::{Condition, ConditionRunner};
pub(crate) use draft::LessonDraft;
pub use goal::Goal;
pub use guess::Guess;
pub(crate) use guess::GuessAnswer;
#[doc(hidden)]
pub use prose::cited;
pub(crate) use prose::prose;

/// A lesson that has passed its own checks.
///
/// ```
/// use sandtable_scripting::lessons::{Lesson, LessonStep};
/// use sandtable_scripting::{Script, Settings};
///
/// let script = Script::new("fares.rhai", r#"
///     lesson("Fares", || {
///         scene(position(#{ seats: ["emperor", "fremen"] }), "emperor", "You are about to ship.");
///         guess("What do 3 forces to the Basin cost?", #{
///             answer: |g| g.quote("emperor", ship(#{ to: "basin", forces: 3 })),
///             expect: 3 * 2,
///         });
///     });"#);
/// let lesson = Lesson::load(&script, &Settings::default())?.unwrap();
/// let LessonStep::Guess(guess) = &lesson.scenes[0].steps[0] else { unreachable!() };
/// assert_eq!(guess.read("six"), Some(guess.answer.clone()));
/// # Ok::<(), sandtable_scripting::ScriptError>(())
/// ```
pub struct Lesson {
    /// What the teacher called it.
    pub title: String,
    /// Its parts, in order.
    pub scenes: Vec<Scene>,
    /// The rules that applied in its games and quotes, or that refused an action.
    pub reached: BTreeSet<Rule>,
    host: Host,
}

/// One position, and what a learner is told and asked about it.
#[non_exhaustive]
pub struct Scene {
    /// The learner's faction.
    pub seat: Faction,
    /// The teacher's words.
    pub text: String,
    /// The game as the scene opens.
    pub start: Journal,
    /// The game after its last step.
    pub end: Journal,
    /// What follows.
    pub steps: Vec<LessonStep>,
}

/// One thing that a learner is told or asked.
#[non_exhaustive]
pub enum LessonStep {
    /// The teacher's words.
    Say(String),
    /// What the script did to the game between other steps, as the learner's seat saw it.
    Happen(Vec<Event>),
    /// A question that the engine answers.
    Guess(Box<Guess>),
    /// Something to bring about.
    Goal(Box<Goal>),
}

impl LessonStep {
    /// Whether it waits for the learner.
    pub fn asks(&self) -> bool {
        matches!(self, LessonStep::Guess(_) | LessonStep::Goal(_))
    }
}

impl Lesson {
    /// Runs and checks the lesson in a script. A script that has none, such as a file of helpers, gives `None`.
    ///
    /// Like [`run`](crate::run), it needs a thread with a stack of [`STACK_SIZE`](crate::STACK_SIZE).
    pub fn load(script: &Script, settings: &Settings) -> Result<Option<Lesson>, ScriptError> {
        let host = Host::new(script.folder.clone(), settings.clone(), None);
        let outcome = host.run(script);
        if let Some(error) = outcome.errors().next() {
            return Err(error.clone());
        }
        let mut written = host.context.lesson.take_finished();
        if written.len() > 1 {
            let message = format!("{} has {} lessons", script.name, written.len());
            return Err(ScriptError::new(message).with_help(Some("give each a file of its own".into())));
        }
        Ok(written.pop().map(|(title, scenes)| Lesson { title, scenes, reached: outcome.reached, host }))
    }

    /// Sits the learner down to one of this lesson's goals.
    pub fn attempt<'a>(&'a self, goal: &'a Goal) -> Result<Attempt<'a>, ScriptError> {
        Attempt::begin(goal, ConditionRunner { engine: &self.host.engine, context: &self.host.context })
    }

    /// A way to one of its goals with fewer actions than the solution has, if a short search finds one.
    pub fn shortcut(&self, goal: &Goal) -> Result<Option<Vec<Action>>, ScriptError> {
        let context = &self.host.context;
        context.unreported(|| goal.shortcut(ConditionRunner { engine: &self.host.engine, context }))
    }

    /// Takes up an attempt at `goal` that was paused.
    pub fn resume<'a>(&'a self, goal: &'a Goal, paused: PausedAttempt) -> Attempt<'a> {
        Attempt::resume(goal, ConditionRunner { engine: &self.host.engine, context: &self.host.context }, paused)
    }
}

/// What `seat` has seen in `after` that it had not seen in `before`.
pub(crate) fn events_since(before: &Journal, after: &Journal, seat: Faction) -> Vec<Event> {
    let known = before.log(Some(seat)).zip(after.log(Some(seat))).take_while(|(old, new)| old == new).count();
    after.log(Some(seat)).skip(known).cloned().collect()
}
