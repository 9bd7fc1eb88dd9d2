//! A goal being played, until it is met or the learner asks to be shown.

use sandtable_core::{Faction, Journal};
use sandtable_scripting::ScriptError;
use sandtable_scripting::lessons::{Attempt, Goal, Lesson, PausedAttempt, Standing};

use super::hints::HintsGiven;
use super::{GoalNeed, LearnObjection, LearnRequest, LearnUpdate};

/// How far a learner has come with one goal.
pub(super) struct OpenGoal {
    seat: Faction,
    start: GoalPosition,
    /// Where each of the learner's moves has led.
    moves: Vec<GoalPosition>,
    hints: HintsGiven,
}

/// An attempt at a point where the learner has a say, or at its end.
struct GoalPosition {
    attempt: PausedAttempt,
    standing: Standing,
    needs: Vec<GoalNeed>,
}

impl GoalPosition {
    fn of(attempt: Attempt) -> GoalPosition {
        let needs = attempt.needs().map(|(words, holds)| GoalNeed { words: words.to_owned(), holds }).collect();
        GoalPosition { standing: attempt.standing(), needs, attempt: attempt.pause() }
    }
}

impl OpenGoal {
    pub(super) fn set(
        lesson: &Lesson,
        goal: &Goal,
        seat: Faction,
        updates: &mut Vec<LearnUpdate>,
    ) -> Result<OpenGoal, ScriptError> {
        let attempt = lesson.attempt(goal)?;
        updates.push(LearnUpdate::GoalSet { task: goal.task.clone(), events: attempt.story() });
        let open = OpenGoal { seat, start: GoalPosition::of(attempt), moves: Vec::new(), hints: HintsGiven::default() };
        open.tell_standing(goal, updates);
        Ok(open)
    }

    pub(super) fn journal(&self) -> &Journal {
        self.now().attempt.journal()
    }

    pub(super) fn is_met(&self) -> bool {
        self.now().standing == Standing::Met
    }

    pub(super) fn needs(&self) -> &[GoalNeed] {
        &self.now().needs
    }

    fn now(&self) -> &GoalPosition {
        self.moves.last().unwrap_or(&self.start)
    }

    pub(super) fn handle(
        &mut self,
        lesson: &Lesson,
        goal: &Goal,
        request: LearnRequest,
        updates: &mut Vec<LearnUpdate>,
    ) -> Result<(), ScriptError> {
        match request {
            LearnRequest::Act(action) if self.now().standing == Standing::Open => {
                if let Err(refusal) = self.journal().game().view(self.seat).quote(&action) {
                    updates.push(LearnUpdate::Refused(refusal));
                    return Ok(());
                }
                let mut attempt = lesson.resume(goal, self.now().attempt.clone());
                updates.push(LearnUpdate::Moved(attempt.act(&action)?));
                self.moves.push(GoalPosition::of(attempt));
            }
            LearnRequest::Show if !self.is_met() => {
                let solved = lesson.resume(goal, self.start.attempt.clone()).solution()?;
                updates.push(LearnUpdate::SolutionShown(solved.story()));
                self.moves.push(GoalPosition::of(solved));
            }
            LearnRequest::Undo | LearnRequest::Retry if self.moves.is_empty() => {
                updates.push(LearnUpdate::Declined(LearnObjection::NotMovedYet));
            }
            LearnRequest::Undo => {
                self.moves.pop();
                updates.push(LearnUpdate::MoveTakenBack);
            }
            LearnRequest::Retry => {
                self.moves.clear();
                updates.push(LearnUpdate::GoalRestarted(goal.task.clone()));
            }
            LearnRequest::Hint if !self.is_met() => {
                updates.push(self.hints.next_of(&goal.hints));
                return Ok(());
            }
            _ => {
                updates.push(LearnUpdate::Declined(LearnObjection::NoOpenQuestion));
                return Ok(());
            }
        }
        self.tell_standing(goal, updates);
        Ok(())
    }

    fn tell_standing(&self, goal: &Goal, updates: &mut Vec<LearnUpdate>) {
        match self.now().standing {
            Standing::Open => updates.push(LearnUpdate::MoveAsked(self.journal().game().view(self.seat).prompt())),
            Standing::Missed => {
                updates.push(LearnUpdate::GoalMissed(self.needs().to_vec()));
                updates.extend(goal.missed.clone().map(LearnUpdate::Said));
                updates.push(LearnUpdate::RetryAsked);
            }
            Standing::Met => {
                updates.push(LearnUpdate::GoalMet(self.needs().to_vec()));
                updates.extend(goal.because.clone().map(LearnUpdate::Said));
                updates.push(LearnUpdate::Paused);
            }
        }
    }
}
