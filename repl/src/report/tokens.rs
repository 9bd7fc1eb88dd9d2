//! The pieces other than forces and spice, as the page draws them. Their owners in the core say what they are.

use sandtable_core::{Fact, Faction, PieceFace, Place, ShownPiece};
use sandtable_scripting::listed;
use serde::Serialize;

/// The pieces of one name in one place, which the page draws as one square.
#[derive(Serialize)]
pub(super) struct TokenStack {
    place: Place,
    faction: Option<Faction>,
    name: &'static str,
    mark: &'static str,
    count: usize,
    /// Its name, with its count and as much of its hidden sides as the reader knows.
    words: String,
}

/// The stacks that these facts put on the board.
pub(super) fn stacks(facts: &[Fact]) -> Vec<TokenStack> {
    let pieces = ShownPiece::among(facts);
    pieces.chunk_by(|one, other| one.place == other.place && one.name == other.name).map(stack).collect()
}

fn stack(alike: &[ShownPiece]) -> TokenStack {
    let mut faces = Vec::new();
    for piece in alike {
        if let PieceFace::Known(face) = &piece.face {
            faces.push(face);
        }
    }
    let top = &alike[0];
    let count = alike.len();
    let words = if count == 1 {
        top.to_string()
    } else if faces.is_empty() {
        format!("{count} {top}")
    } else {
        format!("{count} {} ({})", top.name, listed(faces))
    };
    TokenStack { place: top.place, faction: top.owner, name: top.name, mark: top.mark, count, words }
}
