//! Spice changing hands.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalog::{Faction, Named, Piece, Rule};

/// An amount of spice.
pub type Spice = u16;

/// The most spice that a position or an action may name. Far above real play, it keeps sums from overflowing.
pub const MOST_SPICE: Spice = 9999;

/// Somewhere that spice can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purse {
    /// The bank, which never runs dry.
    #[default]
    Bank,
    /// Behind a faction's shield.
    Seat(Faction),
    /// In front of a faction's shield, out of reach until the Mentat Pause.
    Held(Faction),
    /// On the board.
    Board(Piece),
}

impl Purse {
    /// The id used in scripts: `"bank"`, a faction or a place.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bank => "bank",
            Self::Seat(faction) | Self::Held(faction) => faction.id(),
            Self::Board(piece) => piece.id(),
        }
    }

    /// The faction that it belongs to.
    pub fn faction(self) -> Option<Faction> {
        match self {
            Self::Seat(faction) | Self::Held(faction) => Some(faction),
            Self::Bank | Self::Board(_) => None,
        }
    }
}

impl From<Faction> for Purse {
    fn from(faction: Faction) -> Self {
        Self::Seat(faction)
    }
}

impl From<Option<Faction>> for Purse {
    fn from(faction: Option<Faction>) -> Self {
        faction.map_or(Self::Bank, Self::Seat)
    }
}

impl fmt::Display for Purse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bank => f.write_str("the bank"),
            Self::Seat(faction) => faction.fmt(f),
            Self::Held(faction) => write!(f, "{faction} (held until the Mentat Pause)"),
            Self::Board(piece) => piece.fmt(f),
        }
    }
}

/// Spice going from one purse to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Payment {
    /// Who pays.
    pub from: Purse,
    /// Who is paid.
    pub to: Purse,
    /// How much.
    pub spice: Spice,
    /// The rule that calls for it.
    pub rule: Rule,
}

impl Payment {
    /// What fills the unused room of a list.
    pub(crate) const NOTHING: Self = Self { from: Purse::Bank, to: Purse::Bank, spice: 0, rule: Rule::GAME_PIECES };

    pub(crate) fn new(from: impl Into<Purse>, to: impl Into<Purse>, spice: impl Into<Spice>, rule: Rule) -> Self {
        Self { from: from.into(), to: to.into(), spice: spice.into(), rule }
    }
}

/// The payments that settle the price of one thing. Each of two allies pays a share, which a world may split in two.
pub(crate) type Price = crate::catalog::List<Payment, 4>;

impl fmt::Display for Payment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.from, self.to) {
            (from, to) if from == to => write!(f, "{} spice comes back to {to}", self.spice),
            (Purse::Held(faction), Purse::Bank) => {
                write!(f, "{} of the spice in front of the {faction} shield goes to the bank", self.spice)
            }
            (Purse::Held(faction), _) => write!(f, "{faction} takes the {} spice in front of its shield", self.spice),
            (from, to) => write!(f, "{} spice from {from} to {to}", self.spice),
        }
    }
}
