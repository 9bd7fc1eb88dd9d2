//! The Leader Skill cards.

use super::{Rule, table};

table! {
    /// A Leader Skill card.
    pub enum Skill("Leader Skill", u16) with fn printed -> (Rule, Rule) {
        Bureaucrat "bureaucrat" "Bureaucrat" => (Rule::SKILL_BUREAUCRAT, Rule::SKILL_BUREAUCRAT_BATTLE),
        Diplomat "diplomat" "Diplomat" => (Rule::SKILL_DIPLOMAT, Rule::SKILL_DIPLOMAT_BATTLE),
        KillerMedic "killer_medic" "Killer Medic" => (Rule::SKILL_KILLER_MEDIC, Rule::SKILL_KILLER_MEDIC_BATTLE),
        MasterOfAssassins "master_of_assassins" "Master of Assassins"
            => (Rule::SKILL_MASTER_OF_ASSASSINS, Rule::SKILL_MASTER_OF_ASSASSINS_BATTLE),
        Mentat "mentat" "Mentat" => (Rule::SKILL_MENTAT, Rule::SKILL_MENTAT_BATTLE),
        Planetologist "planetologist" "Planetologist" => (Rule::SKILL_PLANETOLOGIST, Rule::SKILL_PLANETOLOGIST_BATTLE),
        PranaBinduAdept "prana_bindu_adept" "Prana-Bindu Adept"
            => (Rule::SKILL_PRANA_BINDU_ADEPT, Rule::SKILL_PRANA_BINDU_ADEPT_BATTLE),
        RihaniDecipherer "rihani_decipherer" "Rihani Decipherer"
            => (Rule::SKILL_RIHANI_DECIPHERER, Rule::SKILL_RIHANI_DECIPHERER_BATTLE),
        Sandmaster "sandmaster" "Sandmaster" => (Rule::SKILL_SANDMASTER, Rule::SKILL_SANDMASTER_BATTLE),
        Smuggler "smuggler" "Smuggler" => (Rule::SKILL_SMUGGLER, Rule::SKILL_SMUGGLER_BATTLE),
        SpiceBanker "spice_banker" "Spice Banker" => (Rule::SKILL_SPICE_BANKER, Rule::SKILL_SPICE_BANKER_BATTLE),
        SukGraduate "suk_graduate" "Suk Graduate" => (Rule::SKILL_SUK_GRADUATE, Rule::SKILL_SUK_GRADUATE_BATTLE),
        SwordmasterOfGinaz "swordmaster_of_ginaz" "Swordmaster of Ginaz"
            => (Rule::SKILL_SWORDMASTER_OF_GINAZ, Rule::SKILL_SWORDMASTER_OF_GINAZ_BATTLE),
        Warmaster "warmaster" "Warmaster" => (Rule::SKILL_WARMASTER, Rule::SKILL_WARMASTER_BATTLE),
    }
}

impl Skill {
    /// The rule of the part that works while its leader is in front of the shield.
    pub fn passive(self) -> Rule {
        self.printed().0
    }

    /// The rule of the part that works when its leader fights.
    pub fn battle(self) -> Rule {
        self.printed().1
    }
}
