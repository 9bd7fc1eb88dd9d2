//! Where forces can be. A world is its own kind of place, with no sector.

use super::map::{Piece, Territory};
use super::names::{Named, UnknownName, spelled_by_id};
use super::set::Set;
use super::world::World;

/// One of the places that a counter can be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// One sector of one territory.
    Piece(Piece),
    /// A Homeworld.
    World(World),
    /// The plain reserves of a game without Homeworlds.
    Reserves,
    /// The Tleilaxu Tanks.
    #[default]
    Tanks,
}

/// A set of places.
pub type Places = Set<Place>;

impl Place {
    pub(crate) const COUNT: usize = Piece::COUNT + World::COUNT + 2;
    pub(crate) const ARRAKIS: Places = Set::from_bits((1 << Piece::COUNT) - 1);
    pub(crate) const WORLDS: Places = Set::from_bits(((1 << World::COUNT) - 1) << Piece::COUNT);
    pub(crate) const POLAR_SINK: Self = Self::Piece(Piece::PolarSink);
    pub(crate) const MOBILE_STRONGHOLD: Self = Self::Piece(Piece::HiddenMobileStronghold);

    /// The piece of Arrakis, if it is one.
    pub fn piece(self) -> Option<Piece> {
        if let Self::Piece(piece) = self { Some(piece) } else { None }
    }

    /// The world, if it is one.
    pub fn world(self) -> Option<World> {
        if let Self::World(world) = self { Some(world) } else { None }
    }

    /// The territory that it lies in, if any.
    pub fn territory(self) -> Option<Territory> {
        self.piece().map(Piece::territory)
    }

    /// The whole that it is part of.
    pub fn area(self) -> Area {
        match self {
            Self::Piece(piece) => Area::Territory(piece.territory()),
            Self::World(world) => Area::World(world),
            Self::Reserves => Area::Reserves,
            Self::Tanks => Area::Tanks,
        }
    }

    pub(crate) fn is_stronghold(self) -> bool {
        self.territory().is_some_and(Territory::is_stronghold)
    }
}

/// A whole territory or world, whatever the sector; or the reserves or Tanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Area {
    /// A territory of Arrakis.
    Territory(Territory),
    /// A Homeworld.
    World(World),
    /// A faction's reserves, wherever they stand.
    Reserves,
    /// The Tleilaxu Tanks.
    #[default]
    Tanks,
}

impl Area {
    /// The places that make it up.
    pub fn places(self) -> Places {
        match self {
            Self::Territory(territory) => territory.places(),
            Self::World(world) => Place::World(world).into(),
            Self::Reserves => Place::Reserves.into(),
            Self::Tanks => Place::Tanks.into(),
        }
    }

    /// The territory, if it is one.
    pub fn territory(self) -> Option<Territory> {
        if let Self::Territory(territory) = self { Some(territory) } else { None }
    }

    /// The world, if it is one.
    pub fn world(self) -> Option<World> {
        if let Self::World(world) = self { Some(world) } else { None }
    }

    /// Forces are on a world, and in anything else.
    pub fn preposition(self) -> &'static str {
        if self.world().is_some() { "on" } else { "in" }
    }

    /// The areas that hold any of `places`.
    pub(crate) fn holding(places: Places) -> Set<Self> {
        // What is not on Arrakis comes last in both tables, in the same order.
        let elsewhere = places.bits() >> Piece::COUNT;
        Set::from_bits(Territory::holding(places).bits() | elsewhere << Territory::COUNT)
    }
}

impl World {
    /// Those of `places` that are worlds.
    #[inline]
    pub(crate) fn among(places: Places) -> Set<Self> {
        Set::from_bits(((places & Place::WORLDS).bits() >> Piece::COUNT) as u32)
    }
}

/// Lists the parts of Arrakis, then the worlds, the reserves and the Tanks.
macro_rules! located {
    (@list $part:ident, $count:ident) => {{
        let mut all = [Self::Tanks; $part::$count + World::$count + 2];
        let mut index = 0;
        while index < $part::$count + World::$count {
            all[index] = match index.checked_sub($part::$count) {
                None => Self::$part($part::EVERY_SLOT[index]),
                Some(world) => Self::World(World::EVERY_SLOT[world]),
            };
            index += 1;
        }
        all[index] = Self::Reserves;
        all
    }};
    ($type:ident($bits:ty): $part:ident) => {
        impl Named for $type {
            const KIND: &'static str = "place";
            const ALL: &'static [Self] = &located!(@list $part, PRINTED);
            const SLOTS: &'static [Self] = &located!(@list $part, COUNT);
            type Bits = $bits;

            fn id(self) -> &'static str {
                match self {
                    Self::$part(part) => part.id(),
                    Self::World(world) => world.id(),
                    Self::Reserves => "reserves",
                    Self::Tanks => "tanks",
                }
            }

            fn name(self) -> &'static str {
                match self {
                    Self::$part(part) => part.name(),
                    Self::World(world) => world.name(),
                    Self::Reserves => "reserves",
                    Self::Tanks => "the Tanks",
                }
            }

            #[inline]
            fn known() -> Set<Self> {
                let parts = $part::known().bits() | World::known().bits() << $part::COUNT;
                Set::from_bits(parts) | Self::Reserves | Self::Tanks
            }

            #[inline]
            fn index(self) -> usize {
                // Two small matches compile to a sum, where one would be a jump that the processor cannot predict.
                let within_its_kind = match self {
                    Self::$part(part) => part as u8,
                    Self::World(world) => world as u8,
                    _ => 0,
                };
                let kind = match self {
                    Self::$part(_) => 0,
                    Self::World(_) => 1,
                    Self::Reserves => 2,
                    Self::Tanks => 3,
                };
                const RESERVES: u8 = ($part::COUNT + World::COUNT) as u8;
                const FIRST_OF_KIND: &[u8; 4] = &[0, $part::COUNT as u8, RESERVES, RESERVES + 1];
                usize::from(FIRST_OF_KIND[kind]) + usize::from(within_its_kind)
            }
        }

        spelled_by_id!($type);

        impl From<$part> for $type {
            fn from(part: $part) -> Self {
                Self::$part(part)
            }
        }

        impl From<World> for $type {
            fn from(world: World) -> Self {
                Self::World(world)
            }
        }
    };
}

located!(Place(u128): Piece);
located!(Area(u128): Territory);

/// A place as a user names it: with its sector, or as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// Exactly one place.
    Place(Place),
    /// A territory with several sectors, none of them named.
    Territory(Territory),
}

impl Location {
    /// Reads a world, `"tanks"`, `"reserves"`, a territory or `"territory:sector"`.
    pub fn parse(text: &str) -> Result<Self, UnknownName> {
        // Only a sector has a colon, and a failed search of the areas is slow.
        if !text.contains(':')
            && let Ok(area) = Area::parse(text)
        {
            return Ok(area.into());
        }
        Place::parse(text).map(Self::Place).map_err(|error| {
            match Territory::parse(text.split(':').next().unwrap_or(text)) {
                Ok(territory) => UnknownName::among("place", text, territory.places().iter().map(Place::id).collect()),
                Err(_) if text.contains(':') => error,
                Err(_) => UnknownName::new("place", text, Area::known().iter().map(Area::id)),
            }
        })
    }

    /// The id used in scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Place(place) if place.area().places().len() > 1 => place.id(),
            _ => self.area().id(),
        }
    }

    /// The places that it covers.
    pub fn places(self) -> Places {
        match self {
            Self::Place(place) => place.into(),
            Self::Territory(territory) => territory.places(),
        }
    }

    /// The whole that it is or is part of.
    pub fn area(self) -> Area {
        match self {
            Self::Place(place) => place.area(),
            Self::Territory(territory) => territory.into(),
        }
    }

    /// The one place that it names, or a sentence that asks for the sector.
    pub(crate) fn exact(self) -> Result<Place, String> {
        self.places().only().ok_or_else(|| {
            let ids: Vec<_> = self.places().iter().map(Place::id).collect();
            format!("{} lies in several sectors; name one of {}", self.area(), ids.join(", "))
        })
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Place(place) => place.fmt(f),
            Self::Territory(territory) => territory.fmt(f),
        }
    }
}

impl From<Place> for Location {
    fn from(place: Place) -> Self {
        Self::Place(place)
    }
}

impl From<Piece> for Location {
    fn from(piece: Piece) -> Self {
        Self::Place(piece.into())
    }
}

impl From<World> for Location {
    fn from(world: World) -> Self {
        Self::Place(world.into())
    }
}

impl From<Territory> for Location {
    fn from(territory: Territory) -> Self {
        Area::Territory(territory).into()
    }
}

impl From<Area> for Location {
    fn from(area: Area) -> Self {
        match (area.places().only(), area) {
            (None, Area::Territory(territory)) => Self::Territory(territory),
            (place, _) => Self::Place(place.unwrap_or_default()),
        }
    }
}

impl serde::Serialize for Location {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> serde::Deserialize<'de> for Location {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl Default for Location {
    fn default() -> Self {
        Self::Place(Place::default())
    }
}
