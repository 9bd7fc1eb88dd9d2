//! What a component tells a front end about itself, so that the front end need not know which components there are.

use std::fmt;

use serde::Serialize;

use crate::catalog::{Faction, Named, Place, Set};

/// A piece on the board other than forces and spice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShownPiece {
    /// What it is called.
    pub name: &'static str,
    /// Two or three letters that stand for it on a map.
    pub mark: &'static str,
    /// Whose it is.
    pub owner: Option<Faction>,
    /// Where it is.
    pub place: Place,
    /// What is on its hidden side.
    pub face: PieceFace,
    /// Whether it stands in for forces.
    pub is_stand_in: bool,
}

/// What a reader knows of a piece's hidden side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceFace {
    /// It hides nothing.
    Open,
    /// The reader does not know.
    Unseen,
    /// The reader knows that it is this.
    Known(String),
}

impl ShownPiece {
    /// A piece that hides nothing.
    pub(crate) fn open(name: &'static str, mark: &'static str, owner: Option<Faction>, place: Place) -> Self {
        Self { name, mark, owner, place, face: PieceFace::Open, is_stand_in: false }
    }

    /// The same piece face down, with its face if the reader knows it.
    pub(crate) fn face_down(self, face: Option<impl ToString>) -> Self {
        Self { face: face.map_or(PieceFace::Unseen, |face| PieceFace::Known(face.to_string())), ..self }
    }
}

/// Its name, with its hidden side in brackets.
impl fmt::Display for ShownPiece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.face {
            PieceFace::Open => f.write_str(self.name),
            PieceFace::Unseen => write!(f, "{} (unseen)", self.name),
            PieceFace::Known(face) => write!(f, "{} ({face})", self.name),
        }
    }
}

/// A secret that only one faction has, in words for the person who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SeatNote {
    /// What it is about.
    pub title: &'static str,
    /// What it is.
    pub text: String,
}

impl SeatNote {
    /// A note that lists some things, unless there are none.
    pub(crate) fn listing<T: Named>(title: &'static str, things: Set<T>) -> Option<Self> {
        let names: Vec<_> = things.iter().map(T::name).collect();
        (!names.is_empty()).then(|| Self { title, text: names.join(", ") })
    }
}

/// How to ask a person for a key that belongs to one faction's piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyWording {
    /// The question, unless the usual one for the key will do.
    pub question: Option<&'static str>,
    /// What it means to leave the key out.
    pub if_left_out: &'static str,
    /// Whether 0 is a value of its own, and not the same as leaving the key out.
    pub has_zero: bool,
}
