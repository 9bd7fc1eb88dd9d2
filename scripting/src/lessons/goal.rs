//! Something for a learner to bring about, by any legal way.

use sandtable_core::{Action, Faction, Game, Journal, Named, Phase};

use super::attempt::Attempt;
use super::condition::{Condition, ConditionRunner};
use crate::output::{ScriptError, listed};

/// A task, with the test of whether it is done and one way to do it.
pub struct Goal {
    /// What the learner is to do.
    pub task: String,
    /// Nudges, the gentlest first.
    pub hints: Vec<String>,
    /// What the teacher says once it is met.
    pub because: Option<String>,
    /// What the teacher says when it is missed.
    pub missed: Option<String>,
    pub(crate) seat: Faction,
    pub(crate) start: Journal,
    pub(crate) needs: Vec<Condition>,
    /// Ends an attempt early, once nothing can save it.
    pub(crate) missed_if: Option<Condition>,
    /// The phase at whose next start time is up; by default, whichever comes next.
    pub(crate) deadline: Option<Phase>,
    pub(crate) solution: Vec<Action>,
    /// The other seats' moves.
    pub(crate) others: Vec<(Faction, Action)>,
}

impl Goal {
    /// Checks that the solution meets the goal, and that neither a mistake nor doing nothing does. Only the solution
    /// goes into the transcript.
    pub(crate) fn prove(&self, runner: ConditionRunner, mistakes: &[Vec<Action>]) -> Result<(), ScriptError> {
        let mut unmade = self.others.clone();
        let mut play = |route: &str, moves: &[Action]| {
            let mut attempt = Attempt::begin(self, runner)?;
            attempt.play(route, moves)?;
            unmade.retain(|scripted| attempt.waiting_moves().contains(scripted));
            let unmet = attempt.needs().filter(|(_, holds)| !holds).map(|(words, _)| format!("\"{words}\""));
            Ok::<_, ScriptError>(unmet.collect::<Vec<_>>())
        };

        if runner.context.unreported(|| play("doing nothing", &[]))?.is_empty() {
            return Err(ScriptError::new("the goal is met by doing nothing"));
        }
        for (number, moves) in (1..).zip(mistakes) {
            if runner.context.unreported(|| play(&format!("mistake {number}"), moves))?.is_empty() {
                return Err(ScriptError::new(format!("mistake {number} meets the goal")));
            }
        }
        let unmet = play("the solution", &self.solution)?;
        if !unmet.is_empty() {
            return Err(ScriptError::new(format!("the solution does not meet {}", listed(unmet))));
        }
        if let Some((seat, action)) = unmade.first() {
            let help = "the rules may not allow it; if it answers a wrong move, put that move in `mistakes`";
            return Err(ScriptError::new(format!("{seat} never gets to {action}")).with_help(Some(help.into())));
        }
        Ok(())
    }

    pub(super) fn is_time_up(&self, game: &Game) -> bool {
        game.awaited().is_empty() || (game.turn(), game.phase()) >= self.time_up_at()
    }

    /// The turn and the phase at whose start time is up.
    pub(super) fn time_up_at(&self) -> (u8, Phase) {
        let (turn, phase) = (self.start.game().turn(), self.start.game().phase());
        let next = || Phase::ALL.iter().copied().find(|next| *next > phase).unwrap_or(Phase::Storm);
        let deadline = self.deadline.unwrap_or_else(next);
        (turn + u8::from(deadline <= phase), deadline)
    }
}
