//! The kinds of action, and the keys that each takes.

use super::{Card, Key, Named, Rule};

/// What an action does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verb {
    /// Ships forces.
    Ship,
    /// Moves forces.
    Move,
    /// Revives forces or a leader.
    Revive,
    /// Dials for the storm.
    Dial,
    /// Claims CHOAM Charity.
    Charity,
    /// Bids for the card on offer.
    Bid,
    /// Offers or accepts an alliance.
    Ally,
    /// Leaves an alliance.
    BreakAlliance,
    /// Pays a bribe.
    Bribe,
    /// Names the next battle.
    Fight,
    /// Seals a battle plan.
    Plan,
    /// Calls a traitor.
    RevealTraitor,
    /// Chooses casualties.
    Lose,
    /// Plays a Treachery card.
    Play(Card),
    /// Uses an advantage or a Homeworld face.
    Power(Rule),
    /// Answers any other prompt.
    Choose,
    /// Declines.
    #[default]
    Pass,
}

impl Verb {
    /// One of each, with a stand-in for the card and the rule.
    pub(crate) const ALL: [Self; 17] = [
        Self::Ship,
        Self::Move,
        Self::Revive,
        Self::Dial,
        Self::Charity,
        Self::Bid,
        Self::Ally,
        Self::BreakAlliance,
        Self::Bribe,
        Self::Fight,
        Self::Plan,
        Self::RevealTraitor,
        Self::Lose,
        Self::Play(Card::Karama),
        Self::Power(Rule::GAME_NOT_NOW),
        Self::Choose,
        Self::Pass,
    ];

    /// The name of each script function that makes an action.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().map(Self::name)
    }

    /// The name of the script function that makes it.
    pub fn name(self) -> &'static str {
        self.signature().0
    }

    /// The keys of the map that the script function of this name takes, if it makes an action.
    pub fn keys_of(name: &str) -> Option<&'static [Key]> {
        Self::ALL.into_iter().map(Self::signature).find(|(own, ..)| *own == name).map(|(.., keys)| keys)
    }

    /// Its function's name, the key of the argument that stands alone, and the keys of its map.
    pub(crate) fn signature(self) -> (&'static str, Option<Key>, &'static [Key]) {
        use Key::*;
        match self {
            Self::Ship => ("ship", None, &[From, To, Forces, NoField, Offer, AllyPays]),
            Self::Move => ("move", None, &[From, To, Forces, NoField, Choice, AlsoFrom, Via, Spice]),
            Self::Revive => ("revive", None, &[Forces, Free, Leader]),
            Self::Dial => ("dial", Some(Sectors), &[]),
            Self::Charity => ("charity", None, &[]),
            Self::Bid => ("bid", Some(Spice), &[AllyPays]),
            Self::Ally => ("ally", Some(Faction), &[]),
            Self::BreakAlliance => ("break_alliance", None, &[]),
            Self::Bribe => ("bribe", None, &[To, Spice, Text]),
            Self::Fight => ("fight", None, &[Place, Against]),
            Self::Plan => {
                ("plan", None, &[Dial, Spice, AllyPays, Leader, Weapon, Defense, KwisatzHaderach, SkillSpice, Forces])
            }
            Self::RevealTraitor => ("reveal_traitor", None, &[]),
            Self::Lose => ("lose", Some(Forces), &[]),
            Self::Play(_) => ("play", None, Key::ALL),
            Self::Power(_) => ("power", None, Key::ALL),
            Self::Choose => ("choose", Some(Value), &[]),
            Self::Pass => ("pass", None, &[]),
        }
    }
}
