//! The fields of questions and moments, as a homebrew rule reads them.

use serde_json::{Value as Json, json};

use super::{Cards, Deed, Forces, Memo, Order, Purse, Span, Strength, Worths};
use super::{Payment, Price};
use crate::catalog::{
    Area, Card, Faction, Factions, Leader, Location, Phase, Piece, Place, Places, Rule, Set, Side, SpiceCard,
    Territory, Weapon, World,
};

/// A value in the shape in which scripts read it.
pub(crate) trait Shown {
    fn shown(&self) -> Json;
}

macro_rules! shown_as_saved {
    ($($type:ty),*) => {$(
        impl Shown for $type {
            fn shown(&self) -> Json {
                json!(self)
            }
        }
    )*};
}

shown_as_saved! {
    bool, u8, u16, Area, Card, Cards, Deed, Faction, Factions, Leader, Order, Phase, Rule, Set<World>, Side, Span, SpiceCard,
    Strength, Territory, Weapon, World, Worths
}

impl<T: Shown> Shown for Option<T> {
    fn shown(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::shown)
    }
}

impl Shown for Place {
    fn shown(&self) -> Json {
        Location::Place(*self).id().into()
    }
}

impl Shown for Piece {
    fn shown(&self) -> Json {
        Place::Piece(*self).shown()
    }
}

impl Shown for Places {
    fn shown(&self) -> Json {
        self.iter().map(|place| place.shown()).collect()
    }
}

impl Shown for Purse {
    fn shown(&self) -> Json {
        if let Self::Board(piece) = self { piece.shown() } else { self.id().into() }
    }
}

impl Shown for Price {
    fn shown(&self) -> Json {
        let shown =
            |it: &Payment| json!({ "from": it.from.shown(), "to": it.to.shown(), "spice": it.spice, "rule": it.rule });
        self.iter().map(shown).collect()
    }
}

impl Shown for Forces {
    fn shown(&self) -> Json {
        json!({ "normal": self.normal, "elite": self.elite, "total": self.total() })
    }
}

impl Shown for Memo {
    fn shown(&self) -> Json {
        match self {
            Self::Done => true.into(),
            Self::Number(number) => number.shown(),
            Self::Forces(forces) => forces.shown(),
            Self::Word(word) => json!(word),
            Self::Place(place) => place.shown(),
            Self::Faction(faction) => faction.shown(),
            Self::Leader(leader) => leader.shown(),
            Self::Card(card) => card.shown(),
        }
    }
}
