//! What the map means: terrain, sectors and borders, as sets of places.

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
pub enum Shelter {
    /// It is open sand.
    Never,
    /// Until the Shield Wall is destroyed.
    WhileWallStands,
    /// Whatever happens.
    Always,
}

macro_rules! territories {
    ($($value:ident $id:literal $name:literal $terrain:ident $shelter:ident;)*) => {
        $crate::catalog::open_table::open_table! {
            /// A territory of Arrakis. Besides the 42 of the map there are the mobile stronghold and the five
            /// locations of Discoveries.
            pub enum Territory("territory", u64) with fn printed -> (Terrain, Shelter) {
                $($value $id $name => (Terrain::$terrain, Shelter::$shelter),)*
            }
            and territories [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
                Added14 Added15 Added16]
        }
    };
}

macro_rules! pieces {
    ($($value:ident $id:literal $name:literal $territory:ident $sector:literal [$($neighbour:ident)*];)*) => {
        $crate::catalog::open_table::open_table! {
            /// The part of one territory that lies in one sector.
            pub enum Piece("place", u128) with fn printed -> (Territory, u8, u128) {
                $($value $id $name => (Territory::$territory, $sector, 0 $(| 1 << Piece::$neighbour as u32)*),)*
            }
            and pieces [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
                Added14 Added15 Added16]
        }
    };
}

pub(super) use {pieces, territories};

/// One of the 18 sectors, numbered counter-clockwise from Storm Start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "u8")]
#[cfg_attr(test, schemars(extend("minimum" = 1, "maximum" = Sector::COUNT)))]
pub struct Sector(u8);

impl Sector {
    pub(crate) const COUNT: u8 = 18;
    pub(crate) const STORM_START: Self = Self(1);

    /// The sector of the `seat`th player circle.
    pub(crate) fn circle(seat: usize) -> Self {
        Self::STORM_START.after(1 + 3 * seat as u8)
    }

    /// How many player circles lie from Storm Start up to this sector, its own included.
    pub(crate) fn circles_passed(self) -> usize {
        usize::from(self.0 + 1) / 3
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
    pub fn terrain(self) -> Terrain {
        self.printed().0
    }

    /// Whether it is a stronghold.
    pub fn is_stronghold(self) -> bool {
        matches!(self.terrain(), Terrain::Stronghold)
    }

    /// When it keeps the storm off its forces.
    pub fn shelter(self) -> Shelter {
        self.printed().1
    }

    /// What it pays its occupier in the Advanced game, if it is a printed one.
    pub(super) fn printed_income(self) -> u16 {
        match self {
            Self::Arrakeen | Self::Carthag => 2,
            Self::TueksSietch => 1,
            _ => 0,
        }
    }

    /// Its pieces, as places.
    #[inline]
    pub fn places(self) -> Places {
        Places::from_bits(MASKS.territories[self as usize])
    }

    /// Its first piece, which for a stronghold is its only one.
    pub fn first_place(self) -> Place {
        self.places().first().expect("every territory has a piece")
    }

    /// The territories that hold any of `places`.
    pub(crate) fn holding(places: Places) -> Set<Self> {
        Piece::among(places).iter().map(Piece::territory).collect()
    }
}

impl Place {
    /// The open desert.
    pub(crate) const SAND: Places = Places::from_bits(PRINTED_MASKS.terrains[Terrain::Sand as usize]);
    /// The printed strongholds, with those that lie inside another place.
    pub(crate) const PRINTED_STRONGHOLDS: Places =
        Places::from_bits(PRINTED_MASKS.terrains[Terrain::Stronghold as usize]);
    /// The pieces of the printed map. Any other lies inside one of these, and may not exist in a game.
    pub(crate) const MAP: Places = Places::from_bits((1 << Piece::HiddenMobileStronghold as u32) - 1);

    /// The strongholds, and every place inside another. They share the limit on factions and the lower fare.
    pub(crate) const ENCLOSED: Places = Places::from_bits(
        PRINTED_MASKS.terrains[Terrain::Stronghold as usize]
            | ((1 << Piece::COUNT) - (1 << Piece::HiddenMobileStronghold as u32)),
    );

    /// The places that border any of `places` within a territory. A territory's pieces are listed in a row, each
    /// bordering the next, so these are the bits on either side.
    #[inline]
    pub(crate) fn beside(places: Places) -> Places {
        let (bits, continued) = (places.bits(), PRINTED_MASKS.continued);
        Places::from_bits(((bits & continued) << 1) | ((bits >> 1) & continued))
    }
}

impl Piece {
    /// Those of `places` that are pieces. A piece has the same bit as its place.
    #[inline]
    pub(crate) fn among(places: Places) -> Set<Self> {
        Set::from_bits((places & Place::ARRAKIS).bits())
    }

    pub(crate) fn is_on_the_map(self) -> bool {
        Place::MAP.contains(self.into())
    }
    /// The territory that it is part of.
    #[inline]
    pub fn territory(self) -> Territory {
        MASKS.wholes[self as usize]
    }

    /// Its sector; the Polar Sink has none, and nor has a place inside another.
    pub fn sector(self) -> Option<Sector> {
        let (_, number, _) = self.printed();
        (number > 0).then_some(Sector(number))
    }

    /// The pieces that border it on the printed map.
    #[inline]
    pub fn neighbours(self) -> Places {
        Places::from_bits(MASKS.neighbours[self as usize])
    }
}

/// The pieces of each territory, sector and terrain. A piece has the same bit as its place.
struct PieceMasks {
    territories: [u128; Territory::COUNT],
    sectors: [u128; Sector::COUNT as usize + 1],
    terrains: [u128; 4],
    /// The territory of each piece.
    wholes: [Territory; Piece::COUNT],
    neighbours: [u128; Piece::COUNT],
    /// The pieces whose territory goes on in the next piece.
    continued: u128,
}

static MASKS: PieceMasks = PRINTED_MASKS;

const PRINTED_MASKS: PieceMasks = {
    let mut masks = PieceMasks {
        territories: [0; _],
        sectors: [0; _],
        terrains: [0; _],
        wholes: [Territory::PolarSink; _],
        neighbours: [0; _],
        continued: 0,
    };
    let mut index = 0;
    while index < Piece::PRINTED {
        let (territory, sector, neighbours) = Piece::PRINTED_FACTS[index];
        let (terrain, _) = Territory::PRINTED_FACTS[territory as usize];
        masks.territories[territory as usize] |= 1 << index;
        masks.sectors[sector as usize] |= 1 << index;
        masks.terrains[terrain as usize] |= 1 << index;
        masks.wholes[index] = territory;
        masks.neighbours[index] = neighbours;
        if index > 0 && masks.wholes[index - 1] as usize == territory as usize {
            masks.continued |= 1 << (index - 1);
        }
        index += 1;
    }
    // Each added territory is one piece.
    while index < Piece::COUNT {
        let territory = Territory::EVERY_SLOT[Territory::PRINTED + index - Piece::PRINTED];
        masks.territories[territory as usize] = 1 << index;
        masks.wholes[index] = territory;
        index += 1;
    }
    masks
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Named;

    #[test]
    fn the_map_has_42_territories_in_86_pieces_besides_the_mobile_stronghold_and_five_locations() {
        assert_eq!((Territory::PRINTED - 1 - 5, Piece::PRINTED - 1 - 5), (42, 86));
    }

    #[test]
    fn borders_run_both_ways() {
        for piece in Piece::known() {
            for neighbour in piece.neighbours().iter().filter_map(Place::piece) {
                assert!(neighbour.neighbours().contains(piece.into()), "{piece} and {neighbour}");
            }
        }
    }

    #[test]
    fn the_pieces_of_a_territory_are_listed_in_a_row() {
        for piece in Piece::known() {
            let within_territory = piece.neighbours() & piece.territory().places();
            assert_eq!(Place::beside(Place::from(piece).into()), within_territory, "{piece}");
        }
    }

    #[test]
    fn sectors_wrap_round() {
        assert_eq!(Sector(17).after(3), Sector(2));
        assert_eq!(Sector::STORM_START.after(40), Sector(5));
    }
}
