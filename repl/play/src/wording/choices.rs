//! The values of a key, as a person expects to find them.

use sandtable_core::{Choices, Key, Partial, Value, View};

/// The next key and its values. The engine lists each pair of territories for a double move only once, but a person may
/// name either of them first.
pub fn next_choices(view: View, partial: &Partial) -> Option<Choices> {
    let mut choices = view.choices(partial)?;
    let (action, alone) = (partial.action(), partial.with(Key::AlsoFrom, None));
    let has_only_its_start = action.args().map(|(key, _)| key).eq([Key::From]) && alone != *partial;
    if has_only_its_start && let Some(starts) = view.choices(&action.verb().into()) {
        let can_join = |other: &Value| view.complete(&partial.with(Key::AlsoFrom, Some(other.clone()))).is_some();
        let others: Vec<_> = starts.values.into_iter().filter(|_| starts.key == Key::From).filter(can_join).collect();
        if !others.is_empty() {
            (choices.key, choices.optional, choices.values) = (Key::AlsoFrom, view.complete(&alone).is_some(), others);
        }
    }
    Some(choices)
}

/// Whether the values are sets of cards, leaders or places, which are too many to list and are picked member by member.
pub fn are_sets(values: &[Value]) -> bool {
    values.iter().any(|value| matches!(value, Value::Cards(_) | Value::List(_)))
}

/// The members of such a set. A set of one leader or place is written as that leader or place.
pub fn members(value: &Value) -> Vec<Value> {
    match value {
        Value::Cards(cards) => cards.iter().copied().map(Value::Card).collect(),
        Value::List(values) => values.iter().map(|it| it.value()).collect(),
        only => vec![only.clone()],
    }
}
