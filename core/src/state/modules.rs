//! The cards and tokens of Leader Skills, Stronghold Cards, Nexus cards and Discoveries.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use crate::catalog::{
    By, Discovery, DiscoveryKind, DiscoverySite, Faction, Factions, Leader, List, NexusCard, Set, Skill, StrongholdCard,
};

/// A value for each site of a Discovery token.
pub(crate) type BySite<T> = By<DiscoverySite, T, { DiscoverySite::COUNT }>;

/// A pile of Nexus cards, the top one last.
pub(crate) type NexusPile = List<NexusCard, { NexusCard::COUNT }>;

/// A pile of Discovery tokens, the top one last.
pub(crate) type DiscoveryPile = List<Discovery, { Discovery::COUNT }>;

/// What everyone can see of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ModulePieces {
    /// The leader that carries each skill.
    pub(crate) skills: By<Skill, Option<Leader>, { Skill::COUNT }>,
    /// The skills whose leaders have been captured.
    pub(crate) captured_skills: Set<Skill>,
    pub(crate) stronghold_cards: By<StrongholdCard, Option<Faction>, { StrongholdCard::COUNT }>,
    pub(crate) nexus_holders: Factions,
    pub(crate) nexus_discards: NexusPile,
    /// The sites on which a token lies face down.
    pub(crate) face_down: Set<DiscoverySite>,
    /// Who has looked at each of those tokens.
    pub(crate) seen_by: BySite<Factions>,
    /// The locations whose free entry is still to come, in the order in which they were revealed.
    pub(crate) new_locations: DiscoveryPile,
    pub(crate) ornithopter_token: Option<Faction>,
    pub(crate) discoveries_removed: Set<Discovery>,
}

impl ModulePieces {
    /// The leaders whose capture everyone has seen, because their skills went with them.
    pub(crate) fn open_captives(&self) -> Set<Leader> {
        self.captured_skills.iter().map(|skill| self.skills[skill]).collect()
    }
}

/// What one seat knows of them and the table does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ModuleSecrets {
    /// The skills that it is choosing between.
    pub(crate) skills_offered: Set<Skill>,
    /// Its choice at setup, until all are shown.
    pub(crate) skill_kept: Option<(Skill, Leader)>,
    /// The Traitor cards that it has been shown from the deck in this battle.
    pub(crate) traitors_shown: List<Leader, 2>,
    pub(crate) nexus_card: Option<NexusCard>,
    /// The face-down tokens that it knows.
    pub(crate) discoveries: BySite<Option<Discovery>>,
}

/// What nobody knows of them. Each pile has its top last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ModuleDecks {
    pub(crate) skills: List<Skill, { Skill::COUNT }>,
    pub(crate) nexus: NexusPile,
    pub(crate) hiereg: DiscoveryPile,
    pub(crate) smuggler: DiscoveryPile,
    /// The tokens that lie face down on the board.
    pub(crate) discoveries: BySite<Option<Discovery>>,
}

impl ModuleDecks {
    pub(crate) fn supply(&mut self, kind: DiscoveryKind) -> &mut DiscoveryPile {
        match kind {
            DiscoveryKind::Hiereg => &mut self.hiereg,
            DiscoveryKind::Smuggler => &mut self.smuggler,
        }
    }

    /// Shuffles every pile. The empty piles of a module that is off use no random number.
    pub(crate) fn shuffle(&mut self, dice: &mut Dice) {
        dice.shuffle(&mut self.skills);
        dice.shuffle(&mut self.nexus);
        dice.shuffle(&mut self.hiereg);
        dice.shuffle(&mut self.smuggler);
    }
}
