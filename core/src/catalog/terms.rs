//! The small vocabularies of the game: modes, phases, tokens and the words of a choice.

use super::Rule;
use super::names::table;

table! {
    /// Which rulebook is played.
    pub enum Mode("mode", u8) {
        Basic "basic" "Basic",
        Advanced "advanced" "Advanced",
    }
}

table! {
    /// An optional module.
    #[non_exhaustive]
    pub enum Module("module", u8) {
        Homeworlds "homeworlds" "Homeworlds",
        TechTokens "tech_tokens" "Tech Tokens",
        LeaderSkills "leader_skills" "Leader Skills",
        StrongholdCards "stronghold_cards" "Stronghold Cards",
        NexusCards "nexus_cards" "Nexus cards",
        Discoveries "discoveries" "Discoveries",
    }
}

impl Module {
    /// The rule that brings it into a game.
    pub fn rule(self) -> Rule {
        match self {
            Self::Homeworlds => Rule::HOMEWORLD_MODULE,
            Self::TechTokens => Rule::TECH_SETUP,
            Self::LeaderSkills => Rule::SKILL_MODULE,
            Self::StrongholdCards => Rule::STRONGHOLD_CARD_MODULE,
            Self::NexusCards => Rule::NEXUS_CARD_MODULE,
            Self::Discoveries => Rule::DISCOVERY_MODULE,
        }
    }

    /// Whether a game of this mode can have it.
    pub fn suits(self, mode: Mode) -> bool {
        self != Self::StrongholdCards || mode == Mode::Advanced
    }
}

table! {
    /// Setup, or one of the nine phases of a turn.
    pub enum Phase("phase", u16) {
        Setup "setup" "Setup",
        Storm "storm" "Storm",
        SpiceBlow "spice_blow" "Spice Blow and Nexus",
        Charity "charity" "CHOAM Charity",
        Bidding "bidding" "Bidding",
        Revival "revival" "Revival",
        Shipment "shipment" "Shipment and Movement",
        Battle "battle" "Battle",
        Collection "collection" "Spice Collection",
        Mentat "mentat" "Mentat Pause",
    }
}

impl Phase {
    /// The phase after this one in the same turn.
    pub fn next(self) -> Option<Self> {
        Self::VALUES.get(self as usize + 1).copied()
    }
}

/// The number of the last turn, as printed.
pub const LAST_TURN: u8 = 10;

/// The most turns that a patch can give a game.
pub const MOST_TURNS: u8 = 15;

table! {
    /// A word that names one of the ways to use a card or power.
    #[non_exhaustive]
    pub enum Word("choice", u64) {
        None "none" "none",
        Use "use" "use",
        Kill "kill" "kill",
        Zero "zero" "zero",
        Keep "keep" "keep",
        Remove "remove" "remove",
        Half "half" "half",
        Full "full" "full",
        Leader "leader" "leader",
        Weapon "weapon" "weapon",
        Defense "defense" "defense",
        Dial "dial" "dial",
        Hand "hand" "hand",
        Traitor "traitor" "traitor",
        Spice "spice" "spice",
        Plan "plan" "plan",
        Shipment "shipment" "shipment",
        Other "other" "other",
        Unknown "unknown" "unknown",
        Advisors "advisors" "advisors",
        Fighters "fighters" "fighters",
        Top "top" "top",
        Bottom "bottom" "bottom",
        First "first" "first",
        Last "last" "last",
        Aggressor "aggressor" "aggressor",
        Normal "normal" "normal",
        OnceAround "once_around" "Once Around (counterclockwise)",
        OnceAroundClockwise "once_around_clockwise" "Once Around (clockwise)",
        Silent "silent" "Silent",
        Double "double" "Double",
        Cancel "cancel" "Cancel",
        Card "card" "card",
        Duke "duke" "the Duke",
        Alliance "alliance" "alliance",
        Weapons "weapons" "weapons",
        Defenses "defenses" "defenses",
        Far "far" "far",
        Twice "twice" "twice",
        Elite "elite" "elite",
    }
}
