//! Finding the game that a request is about, and how much of it the asker may see.

use sandtable_core::{Faction, Journal, View};
use sandtable_scripting::sentence;

use super::Workbench;
use crate::Answer;
use crate::protocol::GameSubject;
use crate::study::seated_vantage;
use crate::vantage::Vantage;

#[derive(Clone, Copy)]
pub(super) struct GameInView<'a> {
    pub(super) journal: &'a Journal,
    pub(super) vantage: Vantage,
    /// The seat that acts, where everything is seen.
    actor: Option<Faction>,
    /// Whether the asker may have all of it, with every secret.
    is_open: bool,
    is_a_table: bool,
}

impl Workbench {
    pub(super) fn subject(&mut self, linked: Option<Faction>, about: &GameSubject) -> Answer<GameInView<'_>> {
        let open = |journal, sight| GameInView {
            journal,
            vantage: seated_vantage(journal, sight),
            actor: None,
            is_open: true,
            is_a_table: false,
        };
        Ok(match about {
            GameSubject::Printed => {
                let printed = match self.printed.take() {
                    Some(printed) => printed,
                    None => Journal::start(&self.settings.sample_game()?.to_setup()?).map_err(sentence)?,
                };
                open(self.printed.insert(printed), None)
            }
            GameSubject::Study { study, sight, actor } => {
                let journal = self.study.play(study, &self.settings)?.journal();
                GameInView { actor: actor.map(|it| it.0), ..open(journal, sight.map(|it| it.0)) }
            }
            GameSubject::Table(id) => {
                let table = self.table(*id)?;
                let (vantage, is_open) = (table.vantage(linked)?, table.is_open_to(linked));
                GameInView { journal: table.journal(), vantage, actor: None, is_open, is_a_table: true }
            }
            GameSubject::Lesson => {
                let (journal, seat) = self
                    .classroom
                    .as_ref()
                    .and_then(|it| it.game())
                    .ok_or("The lesson was interrupted. Reload the page to take it up again.")?;
                open(journal, Some(seat))
            }
            GameSubject::Run { number, sight } => {
                let game = self.last_run.as_ref().and_then(|outcome| outcome.games.get(number.wrapping_sub(1)));
                open(&game.ok_or("That game is no longer at hand. Run the script again.")?.end, sight.map(|it| it.0))
            }
        })
    }
}

impl<'a> GameInView<'a> {
    /// The view of the seat that acts.
    pub(super) fn view(self) -> Answer<View<'a>> {
        let game = self.journal.game();
        let seat = match self.vantage {
            Vantage::Seat(seat) => Some(seat),
            Vantage::Everything => self.actor.filter(|seat| game.seats().contains(seat)),
            Vantage::Public => None,
        };
        Ok(game.view(seat.ok_or("No seat is acting.")?))
    }

    /// Once a game is over, its host may look behind every shield.
    pub(super) fn vantage_on_the_past(self) -> Vantage {
        let is_over = self.journal.game().victory().is_some();
        if self.is_a_table && self.is_open && is_over { Vantage::Everything } else { self.vantage }
    }

    pub(super) fn whole(self) -> Answer<&'a Journal> {
        self.is_open.then_some(self.journal).ok_or_else(|| "A shared game keeps its secrets until it is over.".into())
    }

    /// A position is always at the start of a phase, so a game that is further on is taken back to there.
    pub(super) fn at_the_start_of_its_phase(self) -> Answer<Journal> {
        let mut journal = self.whole()?.clone();
        while !journal.game().is_at_phase_start() {
            if !journal.undo() {
                return Err("A position is laid out at the start of a phase, and this save is in the middle of one. \
                            Skip ahead to a later phase first."
                    .into());
            }
        }
        Ok(journal)
    }
}
