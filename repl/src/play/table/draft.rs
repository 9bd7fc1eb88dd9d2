//! Actions on their way into a table.

use sandtable_core::{Action, Faction, Game, Journal, Refusal};

use super::Move;

/// Actions that have been done to a table's game and are not yet stored. Dropping it takes them back.
pub(in crate::play) struct Draft<'a> {
    pub(super) journal: &'a mut Journal,
    pub(super) moves: Vec<Move>,
    events: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn on(journal: &'a mut Journal) -> Self {
        Draft { journal, moves: Vec::new(), events: 0 }
    }

    pub(in crate::play) fn game(&self) -> &Game {
        self.journal.game()
    }

    pub(in crate::play) fn act(&mut self, seat: Faction, action: Action) -> Result<(), Refusal> {
        self.events += self.journal.act(seat, &action)?.len();
        self.moves.push((seat, action));
        Ok(())
    }

    /// Lets its actions stand, and gives the number of their events.
    pub(super) fn keep(mut self) -> usize {
        self.moves.clear();
        self.events
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        for _ in &self.moves {
            self.journal.undo();
        }
    }
}
