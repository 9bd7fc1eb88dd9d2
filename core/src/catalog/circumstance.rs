//! The parts of the game that the designer of a new rule most often forgets.

use super::names::table;
use super::{Key, Rule};

table! {
    /// Something that changes who is in a battle or a territory, and that a new rule may not have allowed for.
    ///
    /// ```
    /// use sandtable_core::{Circumstance, Named, Rule};
    ///
    /// assert_eq!(Circumstance::Occupy.name(), "Occupy");
    /// assert_eq!(Circumstance::Occupy.rule(), Rule::ECAZ_OCCUPY);
    /// ```
    pub enum Circumstance("circumstance", u8) with fn brought_by -> Rule {
        Allies "allies" "Allies" => Rule::ALLIANCE_NEXUS,
        Capture "capture" "Capture" => Rule::HARKONNEN_CAPTURE,
        Gholas "gholas" "Gholas" => Rule::TLEILAXU_GHOLAS,
        Occupy "occupy" "Occupy" => Rule::ECAZ_OCCUPY,
        StandIn "no_fields" "No-Fields" => Rule::RICHESE_NO_FIELD_SHIP,
        Bystanders "advisors" "Advisors" => Rule::BENE_GESSERIT_ACCOMPANY,
        Occupation "occupation" "Occupation" => Rule::OCCUPATION_OCCUPIER,
    }
}

impl Circumstance {
    /// The key by which an action ships or moves the stand-in, and by which a position lays it out.
    #[doc(hidden)]
    pub const STAND_IN_KEY: Key = Key::NoField;

    /// The rule that a game must have for it to come about.
    pub fn rule(self) -> Rule {
        self.brought_by()
    }
}
