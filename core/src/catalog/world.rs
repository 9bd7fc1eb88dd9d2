//! The 13 Homeworld cards.

use serde::Serialize;

use super::faction::Faction::{self, *};
use super::names::table;
use super::open_table::open_table;
use super::rules::Rule;

table! {
    /// The side of a Homeworld card that is up.
    pub enum Side("side", u8) {
        High "high" "high",
        Low "low" "low",
    }
}

table! {
    /// One of the three texts on a Homeworld card.
    pub enum Face("face", u8) {
        High "high" "high",
        Low "low" "low",
        Occupied "occupied" "occupied",
    }
}

/// What a Homeworld card prints. Both ranges are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WorldCard {
    /// The faction whose home it is.
    pub native: Faction,
    /// The least population of the high side.
    pub high_from: u8,
    /// The greatest population of the high side.
    pub high_to: u8,
    /// The least population of the low side.
    pub low_from: u8,
    /// The greatest population of the low side.
    pub low_to: u8,
    /// The battle number of the high side.
    pub high_battle: u8,
    /// The battle number of the low side.
    pub low_battle: u8,
    /// What the bank pays its occupier each turn.
    pub occupied_spice: u8,
    /// Whether only elites count toward its population. Such a world is its faction's second, exists only in the
    /// Advanced game, and gives no low bonuses.
    pub elites_only: bool,
    /// The rules of its high, low and occupied faces.
    pub faces: [Rule; 3],
}

impl WorldCard {
    pub(super) const fn new(
        native: Faction,
        high_from: u8,
        battle: (u8, u8),
        occupied_spice: u8,
        faces: [Rule; 3],
    ) -> WorldCard {
        WorldCard {
            native,
            high_from,
            high_to: Faction::FORCES,
            low_from: 0,
            low_to: high_from - 1,
            high_battle: battle.0,
            low_battle: battle.1,
            occupied_spice,
            elites_only: false,
            faces,
        }
    }
}

open_table! {
    /// A Homeworld.
    pub enum World("world", u32) with fn printed -> WorldCard {
        Caladan "caladan" "Caladan" => WorldCard::new(Atreides, 6, (2, 2), 2, [
            Rule::CALADAN_HIGH, Rule::CALADAN_LOW, Rule::CALADAN_OCCUPIED,
        ]),
        GiediPrime "giedi_prime" "Giedi Prime" => WorldCard::new(Harkonnen, 7, (2, 2), 2, [
            Rule::GIEDI_PRIME_HIGH, Rule::GIEDI_PRIME_LOW, Rule::GIEDI_PRIME_OCCUPIED,
        ]),
        SouthernHemisphere "southern_hemisphere" "Southern Hemisphere" => WorldCard::new(Fremen, 3, (2, 2), 2, [
            Rule::SOUTHERN_HEMISPHERE_HIGH, Rule::SOUTHERN_HEMISPHERE_LOW, Rule::SOUTHERN_HEMISPHERE_OCCUPIED,
        ]),
        Junction "junction" "Junction" => WorldCard::new(Guild, 5, (2, 2), 2, [
            Rule::JUNCTION_HIGH, Rule::JUNCTION_LOW, Rule::JUNCTION_OCCUPIED,
        ]),
        WallachIx "wallach_ix" "Wallach IX" => WorldCard::new(BeneGesserit, 11, (3, 2), 1, [
            Rule::WALLACH_IX_HIGH, Rule::WALLACH_IX_LOW, Rule::WALLACH_IX_OCCUPIED,
        ]),
        Kaitain "kaitain" "Kaitain" => WorldCard::new(Emperor, 5, (2, 3), 2, [
            Rule::KAITAIN_HIGH, Rule::KAITAIN_LOW, Rule::KAITAIN_OCCUPIED,
        ]),
        SalusaSecundus "salusa_secundus" "Salusa Secundus" => WorldCard {
            high_to: 5,
            low_to: 2,
            elites_only: true,
            ..WorldCard::new(Emperor, 2, (3, 2), 0, [
                Rule::SALUSA_SECUNDUS_HIGH, Rule::SALUSA_SECUNDUS_LOW, Rule::SALUSA_SECUNDUS_OCCUPIED,
            ])
        },
        Ix "ix" "Ix" => WorldCard::new(Ixians, 5, (2, 2), 2, [
            Rule::IX_HIGH, Rule::IX_LOW, Rule::IX_OCCUPIED,
        ]),
        Tleilax "tleilax" "Tleilax" => WorldCard::new(Tleilaxu, 9, (2, 2), 2, [
            Rule::TLEILAX_HIGH, Rule::TLEILAX_LOW, Rule::TLEILAX_OCCUPIED,
        ]),
        Tupile "tupile" "Tupile" => WorldCard::new(Choam, 11, (2, 2), 2, [
            Rule::TUPILE_HIGH, Rule::TUPILE_LOW, Rule::TUPILE_OCCUPIED,
        ]),
        Richese "richese" "Richese" => WorldCard::new(Richese, 10, (2, 2), 1, [
            Rule::RICHESE_HIGH, Rule::RICHESE_LOW, Rule::RICHESE_OCCUPIED,
        ]),
        Ecaz "ecaz" "Ecaz" => WorldCard::new(Ecaz, 7, (2, 2), 2, [
            Rule::ECAZ_HIGH, Rule::ECAZ_LOW, Rule::ECAZ_OCCUPIED,
        ]),
        Grumman "grumman" "Grumman" => WorldCard::new(Moritani, 8, (2, 2), 2, [
            Rule::GRUMMAN_HIGH, Rule::GRUMMAN_LOW, Rule::GRUMMAN_OCCUPIED,
        ]),
    }
    and worlds [Added1 Added2 Added3 Added4]
}

impl World {
    /// Its card as printed, before any ruling or patch.
    pub fn card(self) -> WorldCard {
        self.printed()
    }

    /// The faction whose home it is.
    pub fn native(self) -> Faction {
        self.printed().native
    }

    /// The face that helps its native. The other side's face is a penalty.
    pub(crate) fn favourable_face(self) -> Face {
        if self == World::Tupile { Face::Low } else { Face::High }
    }

    /// Whether a face does nothing as it is printed.
    pub(crate) fn is_blank(self, face: Face) -> bool {
        face == Face::Low && matches!(self, World::GiediPrime | World::SouthernHemisphere)
    }

    /// The rule of one of its faces.
    pub fn face(self, face: Face) -> Rule {
        self.printed().faces[face as usize]
    }
}
