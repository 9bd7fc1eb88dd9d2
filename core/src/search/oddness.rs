//! How far-fetched an action is. This only decides which lines are tried first, and never whether one is tried.

use crate::rules::MissingKey;
use crate::rules::prelude::*;

/// The sum of a line's choices. The answer that a seat would give by default counts 0.
pub(super) type Oddness = u32;

/// That of the plainest action.
pub(super) const LEAST: Oddness = 2;

pub(super) const MOST_FOR_AN_AMOUNT: Oddness = 2;

/// Whether it answers a question that cannot be passed. The usual answer serves most lines, and has many others.
pub(super) fn is_routine(verb: Verb) -> bool {
    matches!(verb, Verb::Plan | Verb::Dial | Verb::Fight | Verb::Lose)
}

pub(super) fn of_verb(verb: Verb) -> Oddness {
    match verb {
        Verb::Ship | Verb::Move | Verb::Revive | Verb::Charity => LEAST,
        _ if is_routine(verb) => 3 * LEAST,
        _ => 2 * LEAST,
    }
}

/// What a value adds, given which it is of how many candidates.
pub(super) fn of_value(t: &Table, verb: Verb, need: &MissingKey, value: &Value, rank: (usize, usize)) -> Oddness {
    let of_the_value = match value {
        Value::Place(to) if need.key == Key::To => of_destination(t, to.places()),
        Value::Number(_) | Value::Dial(_) | Value::Forces(_) | Value::ByPlace(_) => of_amount(verb, rank),
        _ => 0,
    };
    of_the_value + Oddness::from(need.optional)
}

fn of_destination(t: &Table, to: Places) -> Oddness {
    let has_spice = |place: Place| place.piece().is_some_and(|piece| t.board_spice[piece] > 0);
    let has_forces = |faction: Faction| t.presence(faction).meets(to);
    if to.meets(t.strongholds()) || to.iter().any(|place| place.world().is_some()) {
        0
    } else if to.iter().any(has_spice) || t.seated().iter().any(has_forces) {
        1
    } else {
        3
    }
}

/// Amounts are listed from the least. A group most often moves whole, and anything else is cheapest when it is small.
fn of_amount(verb: Verb, (index, count): (usize, usize)) -> Oddness {
    let is_the_most = index + 1 == count;
    match index {
        _ if verb == Verb::Move && is_the_most => 0,
        0 => Oddness::from(verb == Verb::Move),
        _ if is_the_most => 1,
        1 | 2 => 1,
        _ => MOST_FOR_AN_AMOUNT,
    }
}
