//! Making the ordinary actions from typed values. Any further key is added by [`Action::with`].

use super::{Action, Count, Spice, Value};
use crate::catalog::{Card, Faction, Key, Location, Rule, Verb};

impl Action {
    /// Declines a prompt, or lets a window close.
    pub fn pass() -> Self {
        Verb::Pass.into()
    }

    /// Ships forces from the reserves.
    pub fn ship(to: impl Into<Location>, forces: impl Into<Count>) -> Self {
        Self::from(Verb::Ship).with(Key::To, to.into()).with(Key::Forces, forces.into())
    }

    /// Moves one group.
    pub fn move_group(from: impl Into<Location>, to: impl Into<Location>, forces: impl Into<Count>) -> Self {
        Self::from(Verb::Move).with(Key::From, from.into()).with(Key::To, to.into()).with(Key::Forces, forces.into())
    }

    /// Revives forces.
    pub fn revive(forces: impl Into<Count>) -> Self {
        Self::from(Verb::Revive).with(Key::Forces, forces.into())
    }

    /// Dials for the storm.
    pub fn dial(sectors: u8) -> Self {
        Self::from(Verb::Dial).with(Key::Sectors, Value::Number(sectors.into()))
    }

    /// Bids for the card on offer.
    pub fn bid(spice: Spice) -> Self {
        Self::from(Verb::Bid).with(Key::Spice, Value::Number(spice))
    }

    /// Offers or accepts an alliance.
    pub fn ally(faction: Faction) -> Self {
        Self::from(Verb::Ally).with(Key::Faction, faction)
    }

    /// Names the next battle.
    pub fn fight(place: impl Into<Location>, against: Faction) -> Self {
        Self::from(Verb::Fight).with(Key::Place, place.into()).with(Key::Against, against)
    }

    /// Chooses casualties.
    pub fn lose(forces: impl Into<Count>) -> Self {
        Self::from(Verb::Lose).with(Key::Forces, forces.into())
    }

    /// Plays a Treachery card.
    pub fn play(card: Card) -> Self {
        Verb::Play(card).into()
    }

    /// Uses an advantage or a Homeworld face.
    pub fn power(rule: Rule) -> Self {
        Verb::Power(rule).into()
    }

    /// Answers any other prompt.
    pub fn choose(value: impl Into<Value>) -> Self {
        Self::from(Verb::Choose).with(Key::Value, value)
    }
}

impl From<Location> for Value {
    fn from(location: Location) -> Self {
        Self::Place(location)
    }
}

impl From<Count> for Value {
    fn from(count: Count) -> Self {
        Self::Forces(count)
    }
}

impl From<u8> for Count {
    fn from(number: u8) -> Self {
        Self::Number(number)
    }
}
