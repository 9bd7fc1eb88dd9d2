//! Explaining an answer that is not among the choices, by asking the engine what it would make of it.

use sandtable_core::{
    Action, Area, Card, Count, Faction, Key, Leader, Location, Named, Reason, Refusal, Rule, Value, Verb, View,
};

use super::answer::amount;
use crate::wording::actions::{sector_number, telling_faults};
use crate::wording::pile::ForcePile;

/// The actions that go by a name of their own, unlike cards and powers.
const PLAIN_VERBS: [Verb; 13] = [
    Verb::Ship,
    Verb::Move,
    Verb::Revive,
    Verb::Dial,
    Verb::Charity,
    Verb::Bid,
    Verb::Ally,
    Verb::BreakAlliance,
    Verb::Bribe,
    Verb::Fight,
    Verb::Plan,
    Verb::RevealTraitor,
    Verb::Pass,
];

/// How a question makes an action of an answer that it does not offer, so that the engine can say what forbids it.
pub(super) enum WhyNot {
    /// The answer names an action, a card or a power.
    Verb,
    /// The answer is a value for this key of this action.
    Value(Action, Key, ValueReading),
}

/// How an answer is read as a key's value.
pub(super) enum ValueReading {
    /// As a value of the same sort as this one.
    Like(Value),
    /// As so many forces from this pile, with what this value takes from the other piles.
    Forces(ForcePile, Value),
    /// As the number of a sector of this territory.
    Sector(Area),
}

impl WhyNot {
    /// The refusal of an answer that means something, but is not legal.
    pub(super) fn explain(&self, view: View, answer: &str) -> Option<String> {
        let action: Action = match self {
            WhyNot::Verb => read_verb(view.seat(), answer)?.into(),
            WhyNot::Value(action, key, reading) => action.clone().with(*key, reading.read(answer)?),
        };
        let refusal = view.quote(&action).err()?;
        let only_lacks_keys = refusal.faults().iter().all(|fault| matches!(fault.reason, Reason::Missing { .. }));
        if only_lacks_keys || view.complete(&action.into()).is_some() {
            return None;
        }
        Some(refused(&refusal))
    }
}

impl ValueReading {
    fn read(&self, text: &str) -> Option<Value> {
        match self {
            ValueReading::Like(like) => read_like(like, text),
            ValueReading::Forces(pile, like) => Some(pile.with_count(like, read_count(text)?)),
            ValueReading::Sector(area) => {
                let number = text.parse().ok()?;
                let sector = area.places().iter().find(|place| sector_number(*place) == Some(number))?;
                Some(Value::Place(Location::Place(sector)))
            }
        }
    }
}

fn read_verb(seat: Faction, text: &str) -> Option<Verb> {
    let text = text.to_lowercase();
    let name = text.trim_start_matches("play ").trim_start_matches("use ");
    if let Some(verb) = PLAIN_VERBS.into_iter().find(|verb| verb.name() == name.replace(' ', "_")) {
        return Some(verb);
    }
    if let Ok(card) = Card::parse(name) {
        return Some(Verb::Play(card));
    }
    // A seat may name its own power without its faction.
    let rule = Rule::parse(name).or_else(|_| Rule::parse(&format!("{}.{name}", seat.id())));
    rule.ok().map(Verb::Power)
}

/// A territory stands for its first sector.
fn read_like(like: &Value, text: &str) -> Option<Value> {
    Some(match like {
        Value::Number(_) => Value::Number(text.parse().ok()?),
        Value::Dial(_) => Value::Dial(amount(text)?),
        Value::Forces(_) | Value::ByPlace(_) => Value::Forces(Count::Number(read_count(text)?)),
        Value::Place(_) => Value::Place(Location::Place(Area::parse(text).ok()?.places().iter().next()?)),
        Value::Card(_) => Card::parse(text).ok()?.into(),
        Value::Leader(_) => Leader::parse(text).ok()?.into(),
        Value::Faction(_) => Faction::parse(text).ok()?.into(),
        Value::Rule(_) => Value::Rule(Rule::parse(text).ok()?),
        _ => return None,
    })
}

/// A number of forces that a faction could have.
fn read_count(text: &str) -> Option<u8> {
    text.parse().ok().filter(|count| *count <= Faction::FORCES)
}

/// Each fault of a refusal on a line, with its rule.
pub(super) fn refused(refusal: &Refusal) -> String {
    let faults = telling_faults(refusal).map(|fault| format!("No: {}  [{}]", fault.reason, fault.rule));
    faults.collect::<Vec<_>>().join("\n")
}
