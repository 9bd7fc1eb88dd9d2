//! The keys of an action, and the sort of value that each takes.

use super::table;

/// The sort of value that a key takes.
#[derive(Clone, Copy)]
pub(crate) enum ValueSort {
    Flag,
    Number,
    Dial,
    Place,
    PlaceOrFaction,
    Faction,
    Card,
    Cards,
    Leader,
    Forces,
    Rule,
    Kind,
    Word,
    /// A word, a Leader Skill or a card.
    Choice,
    Token,
    Text,
    Any,
}

table! {
    /// A key of an action. Cards and powers share the same few.
    #[non_exhaustive]
    pub enum Key("key", u64) with fn printed -> ValueSort {
        Value "value" "value" => ValueSort::Any,
        Cancel "cancel" "cancel" => ValueSort::Rule,
        Faction "faction" "faction" => ValueSort::Faction,
        Ask "ask" "ask" => ValueSort::Word,
        Choice "choice" "choice" => ValueSort::Choice,
        Token "token" "token" => ValueSort::Token,
        Place "place" "place" => ValueSort::Place,
        Against "against" "against" => ValueSort::Faction,
        From "from" "from" => ValueSort::Place,
        Via "via" "via" => ValueSort::Place,
        To "to" "to" => ValueSort::PlaceOrFaction,
        NoField "no_field" "no_field" => ValueSort::Any,
        Forces "forces" "forces" => ValueSort::Forces,
        Free "free" "free" => ValueSort::Forces,
        Offer "offer" "offer" => ValueSort::Flag,
        Dial "dial" "dial" => ValueSort::Dial,
        Spice "spice" "spice" => ValueSort::Number,
        AllyPays "ally_pays" "ally_pays" => ValueSort::Number,
        Leader "leader" "leader" => ValueSort::Leader,
        Weapon "weapon" "weapon" => ValueSort::Card,
        Defense "defense" "defense" => ValueSort::Card,
        KwisatzHaderach "kwisatz_haderach" "kwisatz_haderach" => ValueSort::Flag,
        Card "card" "card" => ValueSort::Card,
        Cards "cards" "cards" => ValueSort::Cards,
        Count "count" "count" => ValueSort::Number,
        Kind "kind" "kind" => ValueSort::Kind,
        Must "must" "must" => ValueSort::Kind,
        MustNot "must_not" "must_not" => ValueSort::Kind,
        Price "price" "price" => ValueSort::Word,
        Sectors "sectors" "sectors" => ValueSort::Number,
        Turn "turn" "turn" => ValueSort::Number,
        Text "text" "text" => ValueSort::Text,
        AlsoFrom "also_from" "also_from" => ValueSort::Place,
        SkillSpice "skill_spice" "skill_spice" => ValueSort::Number,
    }
}

impl Key {
    pub(crate) fn sort(self) -> ValueSort {
        self.printed()
    }
}
