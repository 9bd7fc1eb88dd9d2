//! Explaining an answer that is not among the choices, by asking the engine what it would make of it.

use sandtable_core::{
    Action, Area, Card, Count, Faction, Key, Leader, Location, Named, Reason, Refusal, Rule, Value, Verb, View,
};

use super::question::amount;

/// The refusal of an answer that means something, but is not legal.
pub(super) type WhyNot<'a> = Box<dyn Fn(&str) -> Option<String> + 'a>;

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

/// For an action, a card or a power that is not on offer.
pub(super) fn verb(view: View<'_>) -> WhyNot<'_> {
    Box::new(move |name| {
        let name = name.to_lowercase();
        let name = name.trim_start_matches("play ").trim_start_matches("use ");
        let own_power = || Rule::parse(&format!("{}.{name}", view.seat().id()));
        let verb = (PLAIN_VERBS.into_iter().find(|verb| verb.name() == name.replace(' ', "_")))
            .or_else(|| Card::parse(name).ok().map(Verb::Play))
            .or_else(|| Rule::parse(name).or_else(|_| own_power()).ok().map(Verb::Power))?;
        explain(view, verb.into())
    })
}

/// For a key of `action`, whose value `read` makes of the answer.
pub(super) fn value<'a>(
    view: View<'a>,
    action: &Action,
    key: Key,
    read: impl Fn(&str) -> Option<Value> + 'a,
) -> WhyNot<'a> {
    let action = action.clone();
    Box::new(move |text| explain(view, action.clone().with(key, read(text)?)))
}

/// Reads a value of the same sort as `like`. A territory stands for its first sector.
pub(super) fn read_like(like: &Value, text: &str) -> Option<Value> {
    Some(match like {
        Value::Number(_) => Value::Number(text.parse().ok()?),
        Value::Dial(_) => Value::Dial(amount(text)?),
        Value::Forces(_) | Value::ByPlace(_) => Value::Forces(Count::Number(count(text)?)),
        Value::Place(_) => Value::Place(Location::Place(Area::parse(text).ok()?.places().iter().next()?)),
        Value::Card(_) => Card::parse(text).ok()?.into(),
        Value::Leader(_) => Leader::parse(text).ok()?.into(),
        Value::Faction(_) => Faction::parse(text).ok()?.into(),
        Value::Rule(_) => Value::Rule(Rule::parse(text).ok()?),
        _ => return None,
    })
}

/// A number of forces that a faction could have.
pub(super) fn count(text: &str) -> Option<u8> {
    text.parse().ok().filter(|count| *count <= Faction::FORCES)
}

/// Why no action that begins so is legal.
fn explain(view: View, action: Action) -> Option<String> {
    let refusal = view.quote(&action).err().filter(|_| view.complete(&action.into()).is_none())?;
    let only_lacks_keys = refusal.faults().iter().all(|fault| matches!(fault.reason, Reason::Missing { .. }));
    (!only_lacks_keys).then(|| refused(&refusal))
}

pub(super) fn refused(refusal: &Refusal) -> String {
    let faults = refusal.faults().iter().map(|fault| format!("No: {}  [{}]", fault.reason, fault.rule));
    faults.collect::<Vec<_>>().join("\n")
}
