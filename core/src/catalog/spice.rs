//! The Spice deck.

use super::map::Piece;
use super::open_table::open_table;
use super::{CardSet, Module, Set};

open_table! {
    /// A card of the Spice deck.
    pub enum SpiceCard("Spice card", u64) with fn printed -> Option<(Piece, u16)> {
        BrokenLand "broken_land" "Broken Land" => Some((Piece::BrokenLand12, 8)),
        CielagoNorth "cielago_north" "Cielago North" => Some((Piece::CielagoNorth3, 8)),
        CielagoSouth "cielago_south" "Cielago South" => Some((Piece::CielagoSouth2, 12)),
        FuneralPlain "funeral_plain" "Funeral Plain" => Some((Piece::FuneralPlain15, 6)),
        HabbanyaErg "habbanya_erg" "Habbanya Erg" => Some((Piece::HabbanyaErg16, 8)),
        HabbanyaRidgeFlat "habbanya_ridge_flat" "Habbanya Ridge Flat" => Some((Piece::HabbanyaRidgeFlat18, 10)),
        HaggaBasin "hagga_basin" "Hagga Basin" => Some((Piece::HaggaBasin13, 6)),
        OldGap "old_gap" "Old Gap" => Some((Piece::OldGap10, 6)),
        RedChasm "red_chasm" "Red Chasm" => Some((Piece::RedChasm7, 8)),
        RockOutcroppings "rock_outcroppings" "Rock Outcroppings" => Some((Piece::RockOutcroppings14, 6)),
        SihayaRidge "sihaya_ridge" "Sihaya Ridge" => Some((Piece::SihayaRidge9, 6)),
        SouthMesa "south_mesa" "South Mesa" => Some((Piece::SouthMesa5, 10)),
        TheGreatFlat "the_great_flat" "The Great Flat" => Some((Piece::TheGreatFlat15, 10)),
        TheMinorErg "the_minor_erg" "The Minor Erg" => Some((Piece::TheMinorErg8, 8)),
        WindPassNorth "wind_pass_north" "Wind Pass North" => Some((Piece::WindPassNorth17, 6)),
        ShaiHulud "shai_hulud" "Shai-Hulud" => None,
        Sandtrout "sandtrout" "Sandtrout" => None,
        SihayaRidgeDiscovery "sihaya_ridge_discovery" "Sihaya Ridge (Discovery)"
            => Some((Piece::SihayaRidge9, 6)),
        RockOutcroppingsDiscovery "rock_outcroppings_discovery" "Rock Outcroppings (Discovery)"
            => Some((Piece::RockOutcroppings14, 6)),
        HaggaBasinDiscovery "hagga_basin_discovery" "Hagga Basin (Discovery)"
            => Some((Piece::HaggaBasin13, 6)),
        FuneralPlainDiscovery "funeral_plain_discovery" "Funeral Plain (Discovery)"
            => Some((Piece::FuneralPlain15, 6)),
        WindPassNorthDiscovery "wind_pass_north_discovery" "Wind Pass North (Discovery)"
            => Some((Piece::WindPassNorth17, 6)),
        OldGapDiscovery "old_gap_discovery" "Old Gap (Discovery)"
            => Some((Piece::OldGap10, 6)),
        GreatMaker "great_maker" "Great Maker" => None,
    }
    and spice_cards [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
        Added14 Added15]
}

impl SpiceCard {
    /// Where a territory card blows, and how much.
    pub fn blow(self) -> Option<(Piece, u16)> {
        self.printed()
    }

    /// Whether it brings a worm.
    pub(crate) fn is_worm(self) -> bool {
        matches!(self, Self::ShaiHulud | Self::GreatMaker)
    }

    /// How many the deck holds with these sets and modules.
    pub(crate) fn copies(self, sets: Set<CardSet>, modules: Set<Module>) -> usize {
        match self {
            Self::ShaiHulud => 6,
            Self::Sandtrout => sets.contains(CardSet::Ix).into(),
            _ if (Self::SihayaRidgeDiscovery..=Self::GreatMaker).contains(&self) => {
                modules.contains(Module::Discoveries).into()
            }
            _ => 1,
        }
    }
}
