//! One side's battle plan.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::action::Action;
use super::agenda::is_default;
use super::forces::Forces;
use super::spice::Spice;
use super::strength::{Strength, Worths};
use super::value::Value;
use crate::catalog::{Card, Defense, Key, Leader, List, Verb};

/// One side's battle plan.
///
/// ```
/// use sandtable_core::{Card, Leader, Plan, Strength};
///
/// let mut plan = Plan::default();
/// plan.dial = Strength::whole(3);
/// plan.leader = Some(Leader::Stilgar);
/// plan.weapon = Some(Card::Crysknife);
/// assert_eq!(plan.to_string(), "dial 3, Stilgar, Crysknife");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, schemars(description = "One side's battle plan."))]
#[non_exhaustive]
pub struct Plan {
    /// The strength dialed from forces alone.
    pub dial: Strength,
    /// The spice that supports them.
    pub spice: u8,
    /// How much of that spice the ally pays.
    pub ally_pays: Spice,
    /// The leader or Cheap Hero.
    pub leader: Option<Leader>,
    /// The card in the weapon slot.
    pub weapon: Option<Card>,
    /// The card in the defense slot.
    pub defense: Option<Card>,
    /// Whoever joins the leader without leading. In JSON it is a flag for the one printed companion.
    #[serde(rename = "kwisatz_haderach", serialize_with = "write_flag", deserialize_with = "read_flag")]
    #[cfg_attr(test, schemars(with = "bool"))]
    pub companion: Option<Leader>,
    /// The spice that adds to the leader's strength, as a Spice Banker's does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill_spice: u8,
    /// The forces that the dial stands for, in a game whose plans name them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forces: Option<Forces>,
    /// What its forces were worth when it was sealed. A plan is never repriced.
    pub(crate) worths: Worths,
}

fn write_flag<S: Serializer>(companion: &Option<Leader>, serializer: S) -> Result<S::Ok, S::Error> {
    companion.is_some().serialize(serializer)
}

fn read_flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Leader>, D::Error> {
    bool::deserialize(deserializer).map(Plan::companion_of_flag)
}

impl Plan {
    /// The flag by which an action adds the seat's companion.
    pub(crate) const COMPANION_KEY: Key = Key::KwisatzHaderach;

    /// Whom that flag means in a plan that is read with no game to ask.
    pub(crate) fn companion_of_flag(joins: bool) -> Option<Leader> {
        joins.then_some(Leader::KwisatzHaderach)
    }

    /// The action that seals it.
    pub fn action(&self) -> Action {
        let amount = |amount: Spice| (amount > 0).then_some(Value::Number(amount));
        let keys = [
            (Key::Dial, Some(Value::Dial(self.dial))),
            (Key::Spice, amount(self.spice.into())),
            (Key::AllyPays, amount(self.ally_pays)),
            (Key::Leader, self.leader.map(Value::from)),
            (Key::Weapon, self.weapon.map(Value::from)),
            (Key::Defense, self.defense.map(Value::from)),
            (Self::COMPANION_KEY, self.companion.map(|_| Value::Flag(true))),
            (Key::SkillSpice, amount(self.skill_spice.into())),
            (Key::Forces, self.forces.map(Value::from)),
        ];
        let mut action = Action::from(Verb::Plan);
        for (key, value) in keys {
            if let Some(value) = value {
                action = action.with(key, value);
            }
        }
        action
    }

    /// The Treachery cards that it uses.
    pub(crate) fn cards(&self) -> List<Card, 3> {
        let hero = (self.leader == Some(Leader::CheapHero)).then_some(Card::CheapHero);
        [hero, self.weapon, self.defense].into_iter().flatten().collect()
    }

    /// The leader, unless it is a Cheap Hero.
    pub(crate) fn disc(&self) -> Option<Leader> {
        self.leader.filter(|leader| Leader::DISCS.contains(*leader))
    }

    /// How the card in its defense slot defends.
    pub(crate) fn guard(&self) -> Option<Defense> {
        self.defense.and_then(Card::defense)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "dial {}", self.dial)?;
        if self.spice > 0 {
            write!(f, " with {} spice", self.spice)?;
        }
        if let Some(forces) = self.forces {
            write!(f, " for {forces}")?;
        }
        match self.leader {
            Some(leader) => write!(f, ", {leader}")?,
            None => f.write_str(", no leader")?,
        }
        if self.skill_spice > 0 {
            write!(f, " backed by {} spice", self.skill_spice)?;
        }
        if let Some(companion) = self.companion {
            write!(f, " with the {companion}")?;
        }
        for card in [self.weapon, self.defense].into_iter().flatten() {
            write!(f, ", {card}")?;
        }
        Ok(())
    }
}
