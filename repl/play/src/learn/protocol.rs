//! What a driver says to a [`LearnSession`](super::LearnSession), and what it hears back.

use std::fmt;

use sandtable_core::{Action, ActionOption, Choices, Event, Faction, Partial, Prompt, Quote, Refusal, Why};
use sandtable_scripting::ScriptError;

use super::PackContents;
use crate::StoreError;

/// What a driver asks of a [`LearnSession`](super::LearnSession).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LearnRequest {
    /// Leaves any lesson, and lists them all.
    Contents,
    /// Opens the lesson with this index, at the scene where it was left.
    Start(usize),
    /// Opens the present lesson again, at its first scene.
    Restart,
    /// Answers [`LearnUpdate::Paused`].
    GoOn,
    /// Answers a guess with a number, or with a choice's number or words.
    Guess(String),
    /// Makes a move toward a goal.
    Act(Action),
    /// Asks what a move would do, without making it.
    Quote(Action),
    /// Asks for every move that the learner can make now.
    Options,
    /// Asks for the legal values of the next key of a move that is being put together.
    Choices(Partial),
    /// Asks for the next hint.
    Hint,
    /// Gives up, and asks for the answer or the solution.
    Show,
    /// Takes back the last move or guess.
    Undo,
    /// Starts the present goal or guess over.
    Retry,
}

/// What a [`LearnSession`](super::LearnSession) tells its driver. It holds only what the learner's seat may know.
///
/// When a request moves the lesson on, its last update says what the learner is asked. It is one of those from
/// [`LessonAsked`](Self::LessonAsked) down.
#[derive(Debug)]
#[non_exhaustive]
pub enum LearnUpdate {
    /// How the lesson that is about to open stands to the group's own rules, if it has any.
    GroupRules(super::GroupRules),
    /// The lessons, with the learner's progress.
    Contents(PackContents),
    /// A scene begins.
    SceneOpened(SceneOpening),
    /// The teacher's words.
    Said(String),
    /// What the lesson did to the game between two questions.
    Happened(Vec<Event>),
    /// A hint.
    Hint {
        /// Which it is, from 1.
        number: usize,
        /// How many the question has.
        count: usize,
        /// Its words.
        text: String,
    },
    /// This guess is wrong. A hint follows, and the learner may guess again.
    WrongGuess(String),
    /// The answer to a guess, with the engine's working.
    Revealed(Box<GuessVerdict>),
    /// A goal begins.
    GoalSet {
        /// What the learner is to do.
        task: String,
        /// What the other seats did before the learner's first move.
        events: Vec<Event>,
    },
    /// The answer to [`LearnRequest::Quote`], if the move is legal.
    Quoted(Box<Quote>),
    /// The answer to [`LearnRequest::Options`].
    Options(Vec<ActionOption>),
    /// The answer to [`LearnRequest::Choices`]. There are none if the move is complete or cannot be completed.
    Choices(Option<Choices>),
    /// The rules forbid the move that was sent.
    Refused(Refusal),
    /// The learner's move, and the other seats' answers to it.
    Moved(Vec<Event>),
    /// The teacher's solution, played from the start of the goal.
    SolutionShown(Vec<Event>),
    /// The learner's last move is undone.
    MoveTakenBack,
    /// The goal with this task is back at its start.
    GoalRestarted(String),
    /// The goal is met.
    GoalMet(Vec<GoalNeed>),
    /// The goal can no longer be met.
    GoalMissed(Vec<GoalNeed>),
    /// The lesson with this index is finished.
    LessonDone(usize),
    /// The lesson's script is at fault, and the lesson has been left.
    Broken(ScriptError),
    /// The progress store has failed, and nothing more will be stored in it.
    ProgressNotKept(StoreError),
    /// The request makes no sense now, and nothing has changed.
    Declined(LearnObjection),

    /// No lesson is open. This is the index of the one to go on with, unless all are done.
    LessonAsked(Option<usize>),
    /// The learner is to guess.
    GuessAsked {
        /// What is asked.
        question: String,
        /// The answers to pick from. There are none if the answer is a number.
        choices: Vec<String>,
    },
    /// The learner is to move.
    MoveAsked(Option<Prompt>),
    /// The goal was missed. The learner may retry it, undo a move or be shown.
    RetryAsked,
    /// There is something to read. Send [`LearnRequest::GoOn`] once the learner has.
    Paused,
}

/// The start of a scene.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneOpening {
    /// The index of its lesson.
    pub lesson: usize,
    /// The lesson's title.
    pub title: String,
    /// Which of the lesson's scenes it is, from 1.
    pub part: usize,
    /// How many scenes the lesson has.
    pub parts: usize,
    /// The learner's faction.
    pub seat: Faction,
    /// The teacher's words.
    pub text: String,
}

/// How a guess came out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GuessVerdict {
    /// The learner's last guess, spelt as the answer is. There is none if they asked to be shown.
    pub guessed: Option<String>,
    /// The engine's answer.
    pub answer: String,
    /// What happened on the way to it.
    pub events: Vec<Event>,
    /// The quote or the refusal that it was read from.
    pub quote: Option<Result<Quote, Refusal>>,
    /// How the rules that the teacher pointed to stand afterwards.
    pub whys: Vec<Why>,
}

/// One thing that a goal needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalNeed {
    /// The teacher's words for it.
    pub words: String,
    /// Whether it holds now.
    pub holds: bool,
}

/// Why a [`LearnRequest`] was declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LearnObjection {
    /// The pack has no lesson with that index.
    NoSuchLesson,
    /// No lesson is open.
    NoOpenLesson,
    /// The lesson has a kind of step that this library cannot show. The step is left out.
    UnknownStep,
    /// No question is waiting for that kind of answer.
    NoOpenQuestion,
    /// A question must be answered before the lesson goes on.
    QuestionStillOpen,
    /// The guess is not a number, or not one of the choices.
    UnclearGuess,
    /// The question has no hints.
    NoHints,
    /// All of its hints have been given.
    NoMoreHints,
    /// There is no guess or goal to take back.
    NothingToTakeBack,
    /// The goal is still at its start.
    NotMovedYet,
}

impl fmt::Display for LearnObjection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LearnObjection::NoSuchLesson => "There is no such lesson.",
            LearnObjection::NoOpenLesson => "No lesson is open.",
            LearnObjection::UnknownStep => "This lesson has a kind of step that cannot be shown.",
            LearnObjection::NoOpenQuestion => "No question is open.",
            LearnObjection::QuestionStillOpen => "A question is still open.",
            LearnObjection::UnclearGuess => "That is not a number, or not one of the choices.",
            LearnObjection::NoHints => "There is no hint for this one. `show` gives the answer.",
            LearnObjection::NoMoreHints => "That was the last hint. `show` gives the answer.",
            LearnObjection::NothingToTakeBack => "There is nothing to take back.",
            LearnObjection::NotMovedYet => "You have not moved yet.",
        })
    }
}
