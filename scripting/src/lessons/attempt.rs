//! A goal being played: the learner's actions, and all that the other seats do around them.

use sandtable_core::{Action, Episode, Event, Faction, Game, Journal, Prompt, Refusal, Verb};

use super::condition::ConditionRunner;
use super::events_since;
use super::goal::Goal;
use crate::game::chances::has_a_chance;
use crate::game::{CallFailure, GameHandle};
use crate::output::ScriptError;

/// A variant could keep a phase going for ever, so an attempt stops at several times the answers that a turn takes.
const MOST_ANSWERS: u64 = 5_000;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the learner's move.
    Open,
    /// Everything that the goal needs holds.
    Met,
    /// Time is up, or nothing can save it.
    Missed,
}

/// One try at a [`Goal`]. It rests only where the learner has a say, or at the end. A clone is a point to undo to.
#[derive(Clone)]
pub struct Attempt<'a> {
    goal: &'a Goal,
    runner: ConditionRunner<'a>,
    journal: Journal,
    /// The other seats' moves that are still to be made.
    waiting: Vec<(Faction, Action)>,
    /// Whether each of the goal's needs holds.
    holding: Vec<bool>,
    is_hopeless: bool,
}

/// An [`Attempt`] that is set aside between moves. It borrows nothing, so it can be kept beside its lesson.
#[derive(Clone)]
pub struct PausedAttempt {
    journal: Journal,
    waiting: Vec<(Faction, Action)>,
    holding: Vec<bool>,
    is_hopeless: bool,
}

impl PausedAttempt {
    /// The game so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }
}

impl<'a> Attempt<'a> {
    pub(super) fn resume(goal: &'a Goal, runner: ConditionRunner<'a>, paused: PausedAttempt) -> Attempt<'a> {
        let PausedAttempt { journal, waiting, holding, is_hopeless } = paused;
        Attempt { goal, runner, journal, waiting, holding, is_hopeless }
    }

    /// Sets it aside, for [`Lesson::resume`](super::Lesson::resume) to take up again.
    pub fn pause(self) -> PausedAttempt {
        let Attempt { journal, waiting, holding, is_hopeless, .. } = self;
        PausedAttempt { journal, waiting, holding, is_hopeless }
    }

    pub(super) fn begin(goal: &'a Goal, runner: ConditionRunner<'a>) -> Result<Attempt<'a>, ScriptError> {
        let journal = goal.start.clone();
        let waiting = goal.others.clone();
        let mut attempt = Attempt { goal, runner, journal, waiting, holding: Vec::new(), is_hopeless: false };
        attempt.run_on(None)?;
        Ok(attempt)
    }

    /// The game so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Whether the goal is met, missed or neither.
    pub fn standing(&self) -> Standing {
        let game = self.journal.game();
        let is_time_up = self.goal.is_time_up(game);
        // Halfway through a battle, its winner has yet to lose what it dialed.
        if !is_time_up && matches!(game.under_way(), Some(Episode::Battle(_) | Episode::Action)) {
            Standing::Open
        } else if self.holding.iter().all(|holds| *holds) {
            Standing::Met
        } else if self.is_hopeless || is_time_up {
            Standing::Missed
        } else {
            Standing::Open
        }
    }

    /// Each thing that the goal needs, with whether it holds now.
    pub fn needs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.goal.needs.iter().zip(&self.holding).map(|(need, holds)| (need.words.as_str(), *holds))
    }

    /// All that the learner has seen happen in this attempt.
    pub fn story(&self) -> Vec<Event> {
        events_since(&self.goal.start, &self.journal, self.goal.seat)
    }

    /// Takes the learner's action and lets the others answer it. Returns what the learner sees happen.
    pub fn act(&mut self, action: &Action) -> Result<Vec<Event>, ScriptError> {
        let before = self.journal.clone();
        self.run_on(Some((action.clone(), true)))?;
        Ok(events_since(&before, &self.journal, self.goal.seat))
    }

    /// The same goal, played the teacher's way.
    pub fn solution(&self) -> Result<Attempt<'a>, ScriptError> {
        let mut solved = Attempt::begin(self.goal, self.runner)?;
        solved.play("the solution", &self.goal.solution)?;
        Ok(solved)
    }

    pub(super) fn waiting_moves(&self) -> &[(Faction, Action)] {
        &self.waiting
    }

    /// Plays to the end, taking each of `moves` in turn as soon as it is allowed, and default answers between them.
    /// It is an error if a move is never taken. `route` names the moves in that error.
    pub(super) fn play(&mut self, route: &str, mut moves: &[Action]) -> Result<(), ScriptError> {
        let seat = self.goal.seat;
        let mut refusal: Option<Refusal> = None;
        let last_version = self.journal.game().version() + MOST_ANSWERS;
        while self.standing() == Standing::Open {
            let game = self.journal.game();
            if game.version() > last_version {
                return Err(ScriptError::new(format!(
                    "in {route}, the goal is still open after {MOST_ANSWERS} answers"
                )));
            }
            if let [next, rest @ ..] = moves {
                let Err(refused) = game.quote(seat, next) else {
                    moves = rest;
                    refusal = None;
                    self.run_on(Some((next.clone(), true)))?;
                    continue;
                };
                // A refusal at the move's own moment is kept, since it says more than "not now" does.
                if refusal.as_ref().is_none_or(Refusal::is_not_now) {
                    refusal = Some(refused);
                }
            }
            self.run_on(Some((default_answer(game, seat)?, false)))?;
        }
        let Some(action) = moves.first() else { return Ok(()) };
        Err(ScriptError::new(match refusal {
            Some(refusal) => format!("in {route}, {action} is refused: {refusal}"),
            None => format!("in {route}, the goal is decided before {action}"),
        }))
    }

    /// Gives the learner's answer, plays for the others until it has a say again or time is up, and judges the game.
    /// An answer comes with whether it was chosen, or is only the default.
    fn run_on(&mut self, answer: Option<(Action, bool)>) -> Result<(), ScriptError> {
        let handle = GameHandle::new(self.runner.context, self.journal.clone());
        let mut lookahead = handle.lookahead();
        if let Some((action, is_chosen)) = answer {
            lookahead.answer(self.goal.seat, action, is_chosen).map_err(failure)?;
        }
        while !self.goal.is_time_up(lookahead.game()) {
            let game = lookahead.game();
            let (seat, action, is_chosen) = match (self.take_scripted(game), game.prompts().first()) {
                (Some((seat, action)), _) => (seat, action, true),
                (None, Some(Prompt { seat, .. })) if !has_a_chance(&game.view(self.goal.seat)) => {
                    (*seat, default_answer(game, *seat)?, false)
                }
                (None, _) => break,
            };
            lookahead.answer(seat, action, is_chosen).map_err(failure)?;
        }
        handle.commit(self.runner.context, lookahead);
        self.journal = handle.journal().clone();

        let holds = |condition| self.runner.holds(condition, &self.journal);
        self.holding = self.goal.needs.iter().map(holds).collect::<Result<_, _>>()?;
        self.is_hopeless = match &self.goal.missed_if {
            Some(condition) => holds(condition)?,
            None => false,
        };
        Ok(())
    }

    /// The first of the other seats' moves that is allowed now.
    fn take_scripted(&mut self, game: &Game) -> Option<(Faction, Action)> {
        let is_due = |(index, (seat, action)): (usize, &(Faction, Action))| {
            // A pass fits any window or prompt, but is meant for a prompt that comes after the moves before it.
            let is_early = || game.is_at_window() || self.waiting[..index].iter().any(|(other, _)| other == seat);
            !(action.verb() == Verb::Pass && is_early()) && game.quote(*seat, action).is_ok()
        };
        let index = self.waiting.iter().enumerate().position(is_due)?;
        Some(self.waiting.remove(index))
    }
}

/// A pass, or else the least answer. In battle that is the least plan, so that no attempt can stall.
fn default_answer(game: &Game, seat: Faction) -> Result<Action, ScriptError> {
    let view = game.view(seat);
    let answer = view.default_answer().or_else(|| view.complete(&Verb::Plan.into()));
    answer.ok_or_else(|| ScriptError::new(format!("{seat} has no legal answer")))
}

fn failure(failure: CallFailure) -> ScriptError {
    ScriptError::new(failure.to_string())
}
