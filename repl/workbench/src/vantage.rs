//! Whose eyes a game is shown through. Everything that is sent of a game passes through here or through a seat's `View`.

use sandtable_core::{Event, Faction, Frame, Journal};

use crate::Answer;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Vantage {
    Everything,
    Seat(Faction),
    /// That of someone who stands beside the table and looks behind no shield.
    Public,
}

impl Vantage {
    pub(crate) fn of(seat: Option<Faction>) -> Vantage {
        seat.map_or(Vantage::Everything, Vantage::Seat)
    }

    pub(crate) fn sees(self, event: &Event) -> bool {
        match self {
            Vantage::Everything => event.is_for(None),
            Vantage::Seat(seat) => event.is_for(Some(seat)),
            Vantage::Public => event.is_public(),
        }
    }

    pub(crate) fn sees_behind(self, shield: Faction) -> bool {
        self == Vantage::Everything || self == Vantage::Seat(shield)
    }

    pub(crate) fn events_seen(self, journal: &Journal) -> usize {
        journal.events().filter(|event| self.sees(event)).count()
    }

    pub(crate) fn frames(self, journal: &Journal) -> Answer<Vec<Frame<'_>>> {
        let frames = match self {
            Vantage::Everything => journal.frames(None),
            Vantage::Seat(seat) => journal.frames(Some(seat)),
            Vantage::Public => journal.public_frames(),
        };
        frames.ok_or_else(|| "The past of this game does not lead to its present: its save has been edited.".into())
    }
}
