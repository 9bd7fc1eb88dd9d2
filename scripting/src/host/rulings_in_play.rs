//! Which rulings the games of a script could play, so that no time goes on trying the others.

use std::collections::BTreeSet;

use sandtable_core::{Game, Ruling};

use super::ScriptContext;

/// The rulings that could make a difference to some games.
#[derive(Default)]
pub(crate) struct RulingsInPlay {
    ids: BTreeSet<&'static str>,
    /// How many games or series were set up and never seen, as those of bots are. Any ruling may matter to them.
    unseen: usize,
}

impl RulingsInPlay {
    pub(crate) fn includes(&self, ruling: &Ruling) -> bool {
        self.unseen > 0 || self.ids.contains(ruling.id)
    }
}

impl ScriptContext {
    /// Does `work`, and gives the rulings that are in play in the games that it makes.
    pub(crate) fn watching_rulings<T>(&self, work: impl FnOnce() -> T) -> (T, RulingsInPlay) {
        self.ruling_watches.borrow_mut().push(RulingsInPlay::default());
        let result = work();
        (result, self.ruling_watches.borrow_mut().pop().unwrap_or_default())
    }

    /// Notes that a game or a series is being set up.
    pub(crate) fn expect_games(&self) {
        for watch in self.ruling_watches.borrow_mut().iter_mut() {
            watch.unseen += 1;
        }
    }

    /// Notes that the setup that was last expected has given this one game.
    pub(crate) fn see_game(&self, game: &Game) {
        for watch in self.ruling_watches.borrow_mut().iter_mut() {
            watch.unseen -= 1;
            watch.ids.extend(game.rulebook().rulings_in_play());
        }
    }
}
