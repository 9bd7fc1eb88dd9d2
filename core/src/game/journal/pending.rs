//! A step of undo that is put together action by action, and then kept or dropped whole.

use std::sync::Arc;

use super::{Fact, Journal, JournalPage};
use crate::catalog::Faction;
use crate::game::Game;
use crate::rules::{Log, Refusal};
use crate::state::Action;

/// Actions that have been done on a copy of a journal's game. [`Journal::commit`] keeps them without doing them again,
/// and dropping the step leaves the journal as it was.
///
/// ```
/// use sandtable_core::{Faction, Journal, Setup, Verb};
///
/// let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]);
/// let mut journal = Journal::start(&setup)?;
/// let mut step = journal.begin_step();
/// for seat in journal.game().awaited() {
///     step.act(seat, &Verb::Pass.into())?;
/// }
/// assert!(journal.game().is_at_phase_start());
///
/// assert!(journal.commit(step));
/// assert!(!journal.game().is_at_phase_start());
/// assert_eq!(journal.events_by_action().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PendingStep {
    /// The page that it follows.
    previous: Arc<JournalPage>,
    page: JournalPage,
    /// The facts of the game as it stands. They are first gathered when an action is tried.
    facts: Option<Vec<Fact>>,
}

impl PendingStep {
    /// The game as the actions so far leave it.
    pub fn game(&self) -> &Game {
        &self.page.game
    }

    /// Does an action as [`Game::act`] does.
    pub fn act(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        let facts = self.facts.get_or_insert_with(|| self.page.game.read().facts());
        let log = Log::new(true);
        if let Err(refusal) = self.page.game.act_with(seat, action, &log) {
            // A quote's refusal also says whether a Karama or a variant is to blame.
            return Err(self.page.game.quote(seat, action).err().unwrap_or(refusal));
        }
        self.page.note(facts, log.take_events());
        Ok(())
    }
}

impl Journal {
    /// Begins a step from the game as it stands.
    pub fn begin_step(&self) -> PendingStep {
        PendingStep { previous: Arc::clone(self.last()), page: JournalPage::blank(self.game().clone()), facts: None }
    }

    /// Adds a step, and says whether it did. It does not if the step has no action, or did not begin where the journal
    /// now stands.
    pub fn commit(&mut self, step: PendingStep) -> bool {
        if step.page.changes.is_empty() || !Arc::ptr_eq(&step.previous, self.last()) {
            return false;
        }
        self.push_page(step.page);
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::{Faction, Verb};
    use crate::game::{Journal, Setup};

    #[test]
    fn a_step_from_an_earlier_state_is_not_added() {
        let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]);
        let mut journal = Journal::start(&setup).unwrap();
        let mut stale = journal.begin_step();
        stale.act(Faction::Harkonnen, &Verb::Pass.into()).unwrap();
        journal.act(Faction::Atreides, &Verb::Pass.into()).unwrap();

        assert!(!journal.commit(stale));
        assert_eq!(journal.game().awaited(), Faction::Harkonnen.into());
    }
}
