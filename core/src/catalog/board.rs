//! What the map means: terrain, sectors and borders, as sets of places.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::map::{Piece, Territory};
use super::place::{Place, Places};
use super::set::Set;

/// The kind of ground that a territory is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    /// Open desert.
    Sand,
    /// Rock, safe from the storm.
    Rock,
    /// A stronghold.
    Stronghold,
    /// The Polar Sink.
    PolarSink,
}

/// When a territory keeps the storm off its forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelter {
    Never,
    WhileWallStands,
    Always,
}

macro_rules! territories {
    ($($value:ident $id:literal $name:literal $terrain:ident $shelter:ident;)*) => {
        $crate::catalog::table! {
            /// A territory of Arrakis. The mobile stronghold is one, besides the 42 printed.
            #[non_exhaustive]
            pub enum Territory("territory", u64) with fn printed -> (Terrain, Shelter) {
                $($value $id $name => (Terrain::$terrain, Shelter::$shelter),)*
            }
        }
    };
}

macro_rules! pieces {
    ($($value:ident $id:literal $name:literal $territory:ident $sector:literal [$($neighbour:ident)*];)*) => {
        $crate::catalog::table! {
            /// The part of one territory that lies in one sector.
            #[non_exhaustive]
            pub enum Piece("place", u128) with fn printed -> (Territory, u8, u128) {
                $($value $id $name => (Territory::$territory, $sector, 0 $(| 1 << Piece::$neighbour as u32)*),)*
            }
        }
    };
}

pub(super) use {pieces, territories};

/// One of the 18 sectors, numbered counter-clockwise from Storm Start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u8")]
#[schemars(extend("minimum" = 1, "maximum" = Sector::COUNT))]
pub struct Sector(u8);

impl Sector {
    pub(crate) const COUNT: u8 = 18;
    pub(crate) const STORM_START: Self = Self(1);

    /// The sector of the `seat`th player circle.
    pub(crate) fn circle(seat: usize) -> Self {
        Self::STORM_START.after(1 + 3 * seat as u8)
    }

    /// Its number, from 1 to 18.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The sector `steps` further counter-clockwise.
    pub(crate) fn after(self, steps: u8) -> Self {
        Self((self.0 - 1 + steps % Self::COUNT) % Self::COUNT + 1)
    }

    pub(crate) fn places(self) -> Places {
        Places::from_bits(MASKS.sectors[usize::from(self.0)])
    }
}

impl TryFrom<u8> for Sector {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let valid = (1..=Self::COUNT).contains(&number);
        valid.then_some(Self(number)).ok_or_else(|| format!("sectors run from 1 to 18, not {number}"))
    }
}

impl std::fmt::Display for Sector {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "sector {}", self.0)
    }
}

impl Territory {
    /// The two strongholds that give ornithopters.
    pub(crate) const CITIES: [Self; 2] = [Self::Arrakeen, Self::Carthag];

    /// Its ground.
    pub const fn terrain(self) -> Terrain {
        self.printed().0
    }

    /// Whether it is a stronghold.
    pub const fn is_stronghold(self) -> bool {
        matches!(self.terrain(), Terrain::Stronghold)
    }

    pub(crate) fn shelter(self) -> Shelter {
        self.printed().1
    }

    /// What it pays its occupier in the Advanced game.
    pub(crate) fn income(self) -> u16 {
        match self {
            Self::Arrakeen | Self::Carthag => 2,
            Self::TueksSietch => 1,
            _ => 0,
        }
    }

    /// Its pieces, as places.
    pub fn places(self) -> Places {
        Places::from_bits(MASKS.territories[self as usize])
    }

    /// Its first piece, which for a stronghold is its only one.
    pub fn first_place(self) -> Place {
        self.places().first().expect("every territory has a piece")
    }

    /// The territories that hold any of `places`.
    pub(crate) fn holding(places: Places) -> Set<Self> {
        places.iter().filter_map(Place::territory).collect()
    }
}

impl Terrain {
    pub(crate) fn places(self) -> Places {
        Places::from_bits(MASKS.terrains[self as usize])
    }
}

impl Piece {
    /// The territory that it is part of.
    pub const fn territory(self) -> Territory {
        self.printed().0
    }

    /// Its sector; the Polar Sink and the mobile stronghold have none.
    pub fn sector(self) -> Option<Sector> {
        Sector::try_from(self.printed().1).ok()
    }

    /// The pieces that border it on the printed map.
    pub fn neighbours(self) -> Places {
        Places::from_bits(self.printed().2)
    }
}

/// The pieces of each territory, sector and terrain. A piece has the same bit as its place.
struct Masks {
    territories: [u128; Territory::COUNT],
    sectors: [u128; Sector::COUNT as usize + 1],
    terrains: [u128; 4],
}

static MASKS: Masks = {
    let mut masks = Masks { territories: [0; _], sectors: [0; _], terrains: [0; _] };
    let mut index = 0;
    while index < Piece::COUNT {
        let (territory, sector, _) = Piece::VALUES[index].printed();
        masks.territories[territory as usize] |= 1 << index;
        masks.sectors[sector as usize] |= 1 << index;
        masks.terrains[territory.terrain() as usize] |= 1 << index;
        index += 1;
    }
    masks
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_map_has_42_territories_in_86_pieces_besides_the_mobile_stronghold() {
        assert_eq!((Territory::COUNT - 1, Piece::COUNT - 1), (42, 86));
    }

    #[test]
    fn borders_run_both_ways() {
        for piece in Piece::VALUES {
            for neighbour in piece.neighbours().iter().filter_map(Place::piece) {
                assert!(neighbour.neighbours().contains(piece.into()), "{piece} and {neighbour}");
            }
        }
    }

    #[test]
    fn sectors_wrap_round() {
        assert_eq!(Sector(17).after(3), Sector(2));
        assert_eq!(Sector::STORM_START.after(40), Sector(5));
    }
}
