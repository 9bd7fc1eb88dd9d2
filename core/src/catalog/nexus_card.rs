//! The Nexus cards.

use super::{Faction, Factions, Named, Rule, table};

table! {
    /// One of the three effects of a Nexus card. Who is seated decides which of them its holder may use.
    pub enum NexusMode("effect of a Nexus card", u8) {
        Betrayal "betrayal" "Betrayal",
        Cunning "cunning" "Cunning",
        SecretAlly "secret_ally" "Secret Ally",
    }
}

table! {
    /// A Nexus card. It has the id of its faction.
    pub enum NexusCard("Nexus card", u16) with fn printed -> (Faction, [Rule; NexusMode::COUNT]) {
        Atreides "atreides" "the Atreides Nexus card" => (Faction::Atreides, [
            Rule::NEXUS_CARD_ATREIDES_BETRAYAL,
            Rule::NEXUS_CARD_ATREIDES_CUNNING,
            Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY,
        ]),
        BeneGesserit "bene_gesserit" "the Bene Gesserit Nexus card" => (Faction::BeneGesserit, [
            Rule::NEXUS_CARD_BENE_GESSERIT_BETRAYAL,
            Rule::NEXUS_CARD_BENE_GESSERIT_CUNNING,
            Rule::NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY,
        ]),
        Choam "choam" "the CHOAM Nexus card" => (Faction::Choam, [
            Rule::NEXUS_CARD_CHOAM_BETRAYAL,
            Rule::NEXUS_CARD_CHOAM_CUNNING,
            Rule::NEXUS_CARD_CHOAM_SECRET_ALLY,
        ]),
        Ecaz "ecaz" "the Ecaz Nexus card" => (Faction::Ecaz, [
            Rule::NEXUS_CARD_ECAZ_BETRAYAL,
            Rule::NEXUS_CARD_ECAZ_CUNNING,
            Rule::NEXUS_CARD_ECAZ_SECRET_ALLY,
        ]),
        Emperor "emperor" "the Emperor Nexus card" => (Faction::Emperor, [
            Rule::NEXUS_CARD_EMPEROR_BETRAYAL,
            Rule::NEXUS_CARD_EMPEROR_CUNNING,
            Rule::NEXUS_CARD_EMPEROR_SECRET_ALLY,
        ]),
        Fremen "fremen" "the Fremen Nexus card" => (Faction::Fremen, [
            Rule::NEXUS_CARD_FREMEN_BETRAYAL,
            Rule::NEXUS_CARD_FREMEN_CUNNING,
            Rule::NEXUS_CARD_FREMEN_SECRET_ALLY,
        ]),
        Guild "guild" "the Spacing Guild Nexus card" => (Faction::Guild, [
            Rule::NEXUS_CARD_GUILD_BETRAYAL,
            Rule::NEXUS_CARD_GUILD_CUNNING,
            Rule::NEXUS_CARD_GUILD_SECRET_ALLY,
        ]),
        Harkonnen "harkonnen" "the Harkonnen Nexus card" => (Faction::Harkonnen, [
            Rule::NEXUS_CARD_HARKONNEN_BETRAYAL,
            Rule::NEXUS_CARD_HARKONNEN_CUNNING,
            Rule::NEXUS_CARD_HARKONNEN_SECRET_ALLY,
        ]),
        Ixians "ixians" "the Ixian Nexus card" => (Faction::Ixians, [
            Rule::NEXUS_CARD_IXIANS_BETRAYAL,
            Rule::NEXUS_CARD_IXIANS_CUNNING,
            Rule::NEXUS_CARD_IXIANS_SECRET_ALLY,
        ]),
        Moritani "moritani" "the Moritani Nexus card" => (Faction::Moritani, [
            Rule::NEXUS_CARD_MORITANI_BETRAYAL,
            Rule::NEXUS_CARD_MORITANI_CUNNING,
            Rule::NEXUS_CARD_MORITANI_SECRET_ALLY,
        ]),
        Richese "richese" "the Richese Nexus card" => (Faction::Richese, [
            Rule::NEXUS_CARD_RICHESE_BETRAYAL,
            Rule::NEXUS_CARD_RICHESE_CUNNING,
            Rule::NEXUS_CARD_RICHESE_SECRET_ALLY,
        ]),
        Tleilaxu "tleilaxu" "the Tleilaxu Nexus card" => (Faction::Tleilaxu, [
            Rule::NEXUS_CARD_TLEILAXU_BETRAYAL,
            Rule::NEXUS_CARD_TLEILAXU_CUNNING,
            Rule::NEXUS_CARD_TLEILAXU_SECRET_ALLY,
        ]),
    }
}

impl NexusCard {
    /// The faction that it shows.
    pub fn faction(self) -> Faction {
        self.printed().0
    }

    /// The rule of one of its effects.
    pub fn effect(self, mode: NexusMode) -> Rule {
        self.printed().1[mode.index()]
    }

    /// The one effect that its holder can play with these factions seated.
    pub fn mode_for(self, holder: Faction, seated: Factions) -> NexusMode {
        match self.faction() {
            shown if shown == holder => NexusMode::Cunning,
            shown if seated.contains(shown) => NexusMode::Betrayal,
            _ => NexusMode::SecretAlly,
        }
    }

    /// The card and the effect that a rule describes, if it describes one.
    pub(crate) fn of_effect(rule: Rule) -> Option<(Self, NexusMode)> {
        let mut effects = Self::VALUES.into_iter().flat_map(|card| NexusMode::VALUES.map(|mode| (card, mode)));
        effects.find(|(card, mode)| card.effect(*mode) == rule)
    }
}
