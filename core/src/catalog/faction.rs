//! The twelve factions and the numbers printed on their sheets.

use super::open_table::open_table;

use super::rules::Rule;
use super::set::{By, Set};

/// A value for each faction.
pub(crate) type ByFaction<T> = By<Faction, T, { Faction::COUNT }>;

/// A set of factions.
pub type Factions = Set<Faction>;

#[derive(Clone, Copy)]
pub(super) struct FactionSheet {
    pub(super) start: Rule,
    pub(super) spice: u16,
    pub(super) free_revival: u8,
    pub(super) forces: u8,
    pub(super) elites: u8,
}

const fn sheet(start: Rule, spice: u16, free_revival: u8, elites: u8) -> FactionSheet {
    FactionSheet { start, spice, free_revival, forces: Faction::FORCES, elites }
}

open_table! {
    /// A faction.
    pub enum Faction("faction", u16) with fn sheet -> FactionSheet {
        Atreides "atreides" "Atreides" => sheet(Rule::ATREIDES_START, 10, 2, 0),
        Harkonnen "harkonnen" "Harkonnen" => sheet(Rule::HARKONNEN_START, 10, 2, 0),
        Fremen "fremen" "Fremen" => sheet(Rule::FREMEN_START, 3, 3, 3),
        Emperor "emperor" "Emperor" => sheet(Rule::EMPEROR_START, 10, 1, 5),
        Guild "guild" "Guild" => sheet(Rule::GUILD_START, 5, 1, 0),
        BeneGesserit "bene_gesserit" "Bene Gesserit" => sheet(Rule::BENE_GESSERIT_START, 5, 1, 0),
        Ixians "ixians" "Ixians" => sheet(Rule::IXIANS_START, 10, 1, 7),
        Tleilaxu "tleilaxu" "Tleilaxu" => sheet(Rule::TLEILAXU_START, 5, 2, 0),
        Choam "choam" "CHOAM" => sheet(Rule::CHOAM_START, 2, 0, 0),
        Richese "richese" "Richese" => sheet(Rule::RICHESE_START, 5, 2, 0),
        Ecaz "ecaz" "Ecaz" => sheet(Rule::ECAZ_START, 12, 2, 0),
        Moritani "moritani" "Moritani" => sheet(Rule::MORITANI_START, 12, 2, 0),
    }
    and factions [Added1 Added2 Added3 Added4]
}

impl Faction {
    /// How many counters each printed faction has. No faction has more.
    pub const FORCES: u8 = 20;

    /// How many counters it has before any patch, starred ones included.
    pub fn forces(self) -> u8 {
        self.sheet().forces
    }

    /// The rule that gives its starting position.
    pub fn start_rule(self) -> Rule {
        self.sheet().start
    }

    /// The spice that it starts with.
    pub(crate) fn starting_spice(self) -> u16 {
        self.sheet().spice
    }

    /// How many forces it revives free, before any bonus.
    pub fn free_revival(self) -> u8 {
        self.sheet().free_revival
    }

    /// How many of its counters are starred, before any patch.
    pub fn starred(self) -> u8 {
        self.sheet().elites
    }

    /// Whether its starred counters differ from the rest in the Basic game too.
    pub(crate) fn has_elites_in_basic(self) -> bool {
        self == Self::Ixians
    }
}
