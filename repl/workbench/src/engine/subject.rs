//! Finding the game that a request is about, and how much of it the asker may see.

use sandtable_core::{Faction, Journal, View};
use sandtable_scripting::sentence;

use super::Workbench;
use crate::Answer;
use crate::id::WrittenId;
use crate::protocol::GameSubject;
use crate::study::{StudyVariant, seated_vantage};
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
    pub(super) fn subject(&mut self, linked: Option<&str>, about: &GameSubject) -> Answer<GameInView<'_>> {
        Ok(match about {
            GameSubject::Printed => GameInView::open(self.sample(None)?, None),
            GameSubject::Variant(script) => GameInView::open(self.sample(Some(script.as_a_variant()))?, None),
            GameSubject::Study { study, sight, actor } => {
                let journal = self.study.play(study, &self.settings)?.journal();
                let actor = WrittenId::if_known(actor.as_ref());
                GameInView { actor, ..GameInView::open(journal, sight.as_ref()) }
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
                GameInView { vantage: Vantage::Seat(seat), ..GameInView::open(journal, None) }
            }
            GameSubject::Run { number, sight } => {
                let game = self.last_run.get(number.wrapping_sub(1));
                let game = game.ok_or("That game is no longer at hand. Run the script again.")?;
                GameInView::open(game, sight.as_ref())
            }
        })
    }

    fn sample(&mut self, variant: Option<StudyVariant>) -> Answer<&Journal> {
        let journal = match (self.sample.take().filter(|(kept, _)| *kept == variant), &variant) {
            (Some((_, kept)), _) => kept,
            (None, Some(variant)) => variant.sample_game(&self.settings)?,
            (None, None) => Journal::start(&self.settings.sample_game()?.to_setup()?).map_err(sentence)?,
        };
        Ok(&self.sample.insert((variant, journal)).1)
    }
}

impl<'a> GameInView<'a> {
    /// Turns to a game that is all the asker's own.
    fn open(journal: &'a Journal, sight: Option<&WrittenId<Faction>>) -> GameInView<'a> {
        journal.game().catalog().leave_in_force();
        let vantage = seated_vantage(journal, WrittenId::if_known(sight));
        GameInView { journal, vantage, actor: None, is_open: true, is_a_table: false }
    }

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
