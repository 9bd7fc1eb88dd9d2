//! Looking for a way to a goal that is shorter than the teacher's.

use sandtable_core::search::{Cheapest, LineSearch, LineStep, OtherSeats};
use sandtable_core::{Action, Journal};

use super::attempt::{Attempt, Standing};
use super::condition::ConditionRunner;
use super::goal::Goal;
use crate::lab::questions::{SearchPatience, line_of, seek};
use crate::output::ScriptError;

/// A pack has dozens of goals, and a shortcut that a learner would come upon is found early.
const MOST_POSITIONS: u64 = 20_000;

impl Goal {
    /// A solution with fewer actions, if a short search finds one. It has been played as a learner would play it.
    pub(super) fn shortcut(&self, runner: ConditionRunner) -> Result<Option<Vec<Action>>, ScriptError> {
        let length = self.solution.iter().filter(|action| **action != Action::pass()).count();
        // No goal is met by doing nothing.
        if length < 2 {
            return Ok(None);
        }
        let mut search = LineSearch::new(self.seat.into(), self.time_up_at());
        search.others = OtherSeats::Scripted(self.others.clone());
        search.cheapest = Cheapest::Actions;
        search.budget = Some(length as u32 - 1);
        let meets_every_need = |journal: Journal| {
            self.needs.iter().try_fold(true, |so_far, need| Ok(so_far && runner.holds(need, &journal)?))
        };
        let run =
            |patience: &mut SearchPatience| seek(runner.context, &mut search, &self.start, &meets_every_need, patience);
        let Some(found) = SearchPatience::over(runner.context, MOST_POSITIONS, run).0?.line else { return Ok(None) };

        let own = |step| match step {
            LineStep::Act(seat, action) if seat == self.seat => Some(action),
            _ => None,
        };
        let moves: Vec<_> =
            line_of(&self.start, &found.answers).map_err(ScriptError::new)?.0.into_iter().filter_map(own).collect();
        let mut attempt = Attempt::begin(self, runner)?;
        let works = attempt.play("the shortcut", &moves).is_ok() && attempt.standing() == Standing::Met;
        let catalog = self.start.game().catalog();
        Ok((works && moves.len() < length).then(|| moves.into_iter().map(|it| it.detached_from(catalog)).collect()))
    }
}
