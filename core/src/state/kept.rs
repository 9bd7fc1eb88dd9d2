//! What a variant keeps that a mark cannot hold: a slot of the table or of a place, a secret slot, or a token.

use serde::{Deserialize, Serialize};

use super::{Memo, Span};
use crate::catalog::{Faction, List, Place, Rule};

/// The most slots and faces of tokens that one seat keeps secret at a time.
pub(crate) const MOST_KEPT_SECRETS: usize = 10;

/// What one seat keeps secret.
pub(crate) type KeptSecrets = List<Kept, MOST_KEPT_SECRETS>;

/// The value of a slot, or a token on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Kept {
    /// The slot, or the kind of token.
    pub(crate) id: Rule,
    pub(crate) span: Span,
    /// Whose it is.
    pub(crate) faction: Option<Faction>,
    pub(crate) place: Option<Place>,
    /// A token that lies face down has none, since its owner keeps that among its secrets.
    pub(crate) memo: Option<Memo>,
}

impl Kept {
    /// Whether the two are the same slot or token, whatever each holds.
    pub(crate) fn is_at(&self, other: &Self) -> bool {
        (self.id, self.faction, self.place) == (other.id, other.faction, other.place)
    }
}

/// It only pads fixed-size lists.
impl Default for Kept {
    fn default() -> Self {
        Self { id: Rule::default(), span: Span::Use, faction: None, place: None, memo: None }
    }
}
