//! The Spice deck.

use super::map::Piece;
use super::open_table::open_table;

open_table! {
    /// A card of the Spice deck.
    pub enum SpiceCard("Spice card", u32) with fn printed -> Option<(Piece, u16)> {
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
    }
    and spice_cards [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
        Added14 Added15]
}

impl SpiceCard {
    /// Where a territory card blows, and how much.
    pub fn blow(self) -> Option<(Piece, u16)> {
        self.printed()
    }

    /// How many the deck holds, with or without the Ixian set.
    pub(crate) fn copies(self, with_ix: bool) -> usize {
        match self {
            Self::ShaiHulud => 6,
            Self::Sandtrout => usize::from(with_ix),
            _ => 1,
        }
    }
}
