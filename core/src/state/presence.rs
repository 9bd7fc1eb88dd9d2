//! A faction's counters in one place, as a reader is given them.

use std::fmt;

use serde::Serialize;

use super::Forces;

/// A faction's counters in a place, by how they stand there.
///
/// ```
/// use sandtable_core::{Faction, Forces, Game, Piece, Setup};
///
/// let setup = Setup::position_of([Faction::Emperor, Faction::Fremen])
///     .with_forces(Faction::Emperor, Piece::Arrakeen10, Forces::new(4, 1));
/// let presence = Game::start(&setup)?.read().presence(Faction::Emperor, Piece::Arrakeen10);
/// assert_eq!((presence.total, presence.to_string().as_str()), (5, "4 + 1 elite"));
/// # Ok::<(), sandtable_core::SetupFaults>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Presence {
    /// Its ordinary fighters.
    pub normal: u8,
    /// Its starred fighters.
    pub elite: u8,
    /// Those that are there without occupying the place: the Bene Gesserit's advisors.
    #[serde(rename = "advisors")]
    pub bystanders: u8,
    /// All of them together.
    pub total: u8,
}

impl Presence {
    /// What scripts call [`Self::bystanders`], in a position and in what they read.
    pub const BYSTANDERS: &str = "advisors";

    /// Some forces, all of them on one side.
    pub fn new(forces: Forces, are_bystanders: bool) -> Self {
        let total = forces.total();
        if are_bystanders {
            Self { normal: 0, elite: 0, bystanders: total, total }
        } else {
            Self { normal: forces.normal, elite: forces.elite, bystanders: 0, total }
        }
    }
}

/// As a count on a board: "3", "2 + 1 elite" or "1 as advisors".
impl fmt::Display for Presence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.normal, self.elite, self.bystanders) {
            (normal, 0, 0) => write!(f, "{normal}"),
            (0, elite, 0) => write!(f, "{elite} elite"),
            (normal, elite, 0) => write!(f, "{normal} + {elite} elite"),
            (.., bystanders) => write!(f, "{bystanders} as {}", Self::BYSTANDERS),
        }
    }
}
