//! The Stronghold Cards.

use super::{Rule, Territory, table};

table! {
    /// A Stronghold Card. It has the id of its stronghold.
    pub enum StrongholdCard("Stronghold Card", u8) with fn printed -> (Territory, Rule) {
        Arrakeen "arrakeen" "Arrakeen" => (Territory::Arrakeen, Rule::STRONGHOLD_CARD_ARRAKEEN),
        Carthag "carthag" "Carthag" => (Territory::Carthag, Rule::STRONGHOLD_CARD_CARTHAG),
        HabbanyaSietch "habbanya_sietch" "Habbanya Sietch"
            => (Territory::HabbanyaSietch, Rule::STRONGHOLD_CARD_HABBANYA_SIETCH),
        HiddenMobileStronghold "hidden_mobile_stronghold" "Hidden Mobile Stronghold"
            => (Territory::HiddenMobileStronghold, Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD),
        SietchTabr "sietch_tabr" "Sietch Tabr" => (Territory::SietchTabr, Rule::STRONGHOLD_CARD_SIETCH_TABR),
        TueksSietch "tueks_sietch" "Tuek's Sietch" => (Territory::TueksSietch, Rule::STRONGHOLD_CARD_TUEKS_SIETCH),
    }
}

impl StrongholdCard {
    /// The stronghold in which it works.
    pub fn stronghold(self) -> Territory {
        self.printed().0
    }

    /// The rule that says what it does.
    pub fn rule(self) -> Rule {
        self.printed().1
    }
}
