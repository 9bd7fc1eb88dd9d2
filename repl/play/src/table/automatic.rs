//! The answers that no person need be asked for: bots' turns, and passes. Any session may give them.

use sandtable_core::{Action, Bot, Faction, Journal, Seed, Verb, View, Watchdog};

use super::unstored::UnstoredActions;
use super::{SharedTable, TableError, TableStore};

impl<S: TableStore> SharedTable<S> {
    /// Plays the bots' turns, and passes windows for people who can only pass, until a person is awaited.
    pub fn carry_on(&mut self) -> Result<(), TableError> {
        let mut watchdog = Watchdog::default();
        while self.answer_automatically(&mut watchdog, |view, _| may_pass_for(view).then(Action::pass))? {
            self.refresh()?;
        }
        Ok(())
    }

    /// Stores the automatic answers up to the first that is not a pass, and says whether there were any to give.
    ///
    /// `for_a_person` gives the answer, if any, that a person's seat makes to its present prompt without being asked.
    pub(crate) fn answer_automatically(
        &mut self,
        watchdog: &mut Watchdog,
        for_a_person: impl Fn(View, &Journal) -> Option<Action>,
    ) -> Result<bool, TableError> {
        let mut answers = UnstoredActions::on(self);
        while let Some((seat, action)) = answers.table().next_automatic_answer(&for_a_person) {
            watchdog.watch(answers.game(), seat, &action).map_err(TableError::Endless)?;
            let is_pass = action.verb() == Verb::Pass;
            let phase = answers.game().phase();
            answers.act(seat, action).map_err(|refusal| TableError::Stuck { seat, refusal })?;
            // A phase that may never end is not stored an answer at a time, which would take minutes.
            if (!is_pass && !watchdog.is_uneasy()) || answers.game().phase() != phase {
                break;
            }
        }
        if answers.is_empty() {
            return Ok(false);
        }
        // If another session was quicker, it has given the same answers.
        answers.store()?;
        Ok(true)
    }

    fn next_automatic_answer(
        &self,
        for_a_person: impl Fn(View, &Journal) -> Option<Action>,
    ) -> Option<(Faction, Action)> {
        let game = self.game();
        for prompt in game.prompts() {
            let view = game.view(prompt.seat);
            if let Some(&level) = self.bots.get(&prompt.seat) {
                if self.must_wait_for_an_answer(prompt.seat) {
                    continue;
                }
                // A bot is seeded afresh for each choice, so that it chooses alike in every session.
                let Seed(seed) = self.journal().seed();
                let mut bot = Bot::new(level, seed.rotate_left(u32::BITS) ^ game.version());
                return Some((prompt.seat, bot.choose(&view)));
            }
            if let Some(action) = for_a_person(view, self.journal()) {
                return Some((prompt.seat, action));
            }
        }
        None
    }

    /// At a Nexus the bots would pair off in an instant, so they wait while a person has an offer to answer. A bot
    /// still answers an offer that a person has made to it.
    fn must_wait_for_an_answer(&self, bot: Faction) -> bool {
        let reader = self.game().read();
        let is_a_person = |seat: &Faction| !self.bots.contains_key(seat);
        let mut awaited = self.game().awaited().iter().filter(is_a_person);
        awaited.any(|person| !reader.offers_to(person).is_empty())
            && !reader.offers_to(bot).iter().any(|by| is_a_person(&by))
    }
}

/// Whether one session may pass for a person who plays in another.
///
/// A pass must be all that the person can do. The prompt must also be one at which nobody is told who is awaited, or
/// the speed of the pass would show that the seat has no spice or no card to play.
pub(crate) fn may_pass_for(view: View) -> bool {
    view.prompt().is_some_and(|prompt| prompt.is_veiled()) && view.verbs() == [Verb::Pass]
}
