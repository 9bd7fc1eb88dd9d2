//! The expansions' tokens, as far as everyone can see them.

use serde::{Deserialize, Serialize};

use super::agenda::is_default;
use crate::catalog::{Ambassador, By, Faction, List, Piece, Place, Set, TechToken, Territory, Terror};

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Tokens {
    /// The piece that the mobile stronghold points at, once it is placed.
    pub(crate) mobile_stronghold: Option<Piece>,
    /// Every other place that lies inside a piece of the map, with that piece. Such a place exists once it is here.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub(crate) doors: List<(Piece, Piece), { Piece::COUNT - 1 - Piece::HiddenMobileStronghold as usize }>,
    /// Those of them that stay open while the storm covers their doors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) open_in_storm: Set<Territory>,
    pub(crate) tech: By<TechToken, Option<Faction>, { TechToken::COUNT }>,
    /// Whose concealed No-Field is where. Its value is its owner's secret.
    #[serde(rename = "no_field")]
    pub(crate) stand_in: Option<(Faction, Place)>,
    /// The value of the No-Field last revealed.
    #[serde(rename = "last_no_field")]
    pub(crate) last_stand_in: Option<u8>,
    /// The territory of each Terror token on the board, in catalog order, so that nothing tells one from another.
    pub(crate) terror: List<Territory, { Terror::COUNT }>,
    /// Terror tokens that have been revealed and are not back in the supply.
    pub(crate) terror_spent: Set<Terror>,
    pub(crate) aftermath: Option<Territory>,
    pub(crate) ambassadors: By<Ambassador, AmbassadorPlace, { Ambassador::COUNT }>,
}

/// Where an Ambassador token is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum AmbassadorPlace {
    #[default]
    Pool,
    Supply,
    At(Territory),
    SetAside,
    Removed,
}

impl Tokens {
    /// Whether a territory has a face-down token that an entry can set off.
    pub(crate) fn lie_in_wait(&self, territory: Territory) -> bool {
        self.terror.contains(&territory)
    }

    /// Visits each place that lies inside a piece of the map, with that piece, which is its door.
    #[inline]
    pub(crate) fn for_each_door(&self, mut visit: impl FnMut(Place, Place)) {
        if let Some(door) = self.mobile_stronghold {
            visit(Place::MOBILE_STRONGHOLD, door.into());
        }
        for &(inner, door) in &self.doors {
            visit(inner.into(), door.into());
        }
    }

    pub(crate) fn ambassadors_in(&self, posting: AmbassadorPlace) -> Set<Ambassador> {
        self.ambassadors.iter().filter(|(_, at)| **at == posting).map(|(token, _)| token).collect()
    }

    pub(crate) fn tech_of(&self, faction: Faction) -> Set<TechToken> {
        self.tech.iter().filter(|(_, holder)| **holder == Some(faction)).map(|(token, _)| token).collect()
    }
}
