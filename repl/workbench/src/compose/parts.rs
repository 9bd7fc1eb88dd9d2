//! Keys whose value has several parts: forces from several piles, or several cards, leaders or places. Each part
//! gets a row of counts, where one row of every combination would be too long to read.

use std::collections::BTreeSet;

use sandtable_core::{Action, Choices, Key, Value, Verb, View};
use sandtable_play::wording::actions::{left_out, location, purpose_of_forces, value as value_words};
use sandtable_play::wording::choices::{are_sets, members};
use sandtable_play::wording::pile::{ForcePile, piles};
use sandtable_play::wording::situation::is_asked_to_discard;
use sandtable_scripting::sentence;

use super::Picks;
use super::rows::{ChoiceRow, KeyAnswer, LEFT_OUT, RowChoice, RowControl, row_id};

#[derive(PartialEq)]
enum ValuePart {
    Pile(ForcePile),
    Member(Value),
}

impl ValuePart {
    fn all_of(value: &Value) -> Vec<ValuePart> {
        match value {
            Value::Forces(_) | Value::ByPlace(_) => {
                piles(value).into_iter().map(|(pile, _)| ValuePart::Pile(pile)).collect()
            }
            _ => members(value).into_iter().map(ValuePart::Member).collect(),
        }
    }

    fn count(&self, value: &Value) -> usize {
        match self {
            ValuePart::Member(member) => members(value).iter().filter(|it| *it == member).count(),
            ValuePart::Pile(pile) => pile.count(value).into(),
        }
    }

    fn id(&self) -> String {
        match self {
            ValuePart::Member(member) => member.id().unwrap_or_default().into(),
            ValuePart::Pile(ForcePile { place, elite }) => {
                format!("{}/{}", place.map_or("any", |place| place.id()), if *elite { "elite" } else { "normal" })
            }
        }
    }

    fn count_in_words(&self, count: usize) -> String {
        match (self, count) {
            (ValuePart::Member(_), 0) => "No".into(),
            (ValuePart::Member(_), 1) => "Yes".into(),
            (ValuePart::Member(_), _) => format!("{count} copies"),
            (ValuePart::Pile(_), _) => count.to_string(),
        }
    }

    fn question(&self, view: View, verb: Verb) -> String {
        match self {
            ValuePart::Member(member) => {
                let deed = match (verb, member) {
                    (Verb::Choose, _) if is_asked_to_discard(view) => "Discard ",
                    (Verb::Choose, Value::Leader(_)) => "Give back ",
                    (_, Value::Place(_)) => "In ",
                    _ => "",
                };
                format!("{deed}{}?", value_words(view, member))
            }
            ValuePart::Pile(ForcePile { place, elite }) => {
                let source = place.map(|place| format!(" from {}", location(place))).unwrap_or_default();
                format!(
                    "How many {}{source}{}?",
                    if *elite { "elite forces" } else { "forces" },
                    purpose_of_forces(verb)
                )
            }
        }
    }
}

pub(super) fn has_parts(choices: &Choices) -> bool {
    are_sets(&choices.values)
        || choices.values.iter().all(|value| matches!(value, Value::Forces(_) | Value::ByPlace(_)))
}

/// The picks that give forces which are named by type alone.
pub(super) fn picks_of_forces(key: Key, forces: &Value) -> Vec<(String, String)> {
    let pick = |elite| {
        let part = ValuePart::Pile(ForcePile { place: None, elite });
        (format!("{}/{}", row_id(key), part.id()), part.count(forces).to_string())
    };
    vec![pick(false), pick(true)]
}

/// Each row offers the counts that go with the picks above it. Parts that are not picked are as few as they can be,
/// but in a move as many, so that its destinations are lit as soon as its start is chosen.
pub(super) fn rows(
    view: View,
    action: &Action,
    choices: &Choices,
    default: Option<usize>,
    picks: &Picks,
    rows: &mut Vec<ChoiceRow>,
) -> KeyAnswer {
    let mut parts = Vec::new();
    for part in choices.values.iter().flat_map(ValuePart::all_of) {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.sort_by_key(|part| matches!(part, ValuePart::Pile(pile) if pile.elite));

    let first_row = rows.len();
    let mut fitting: Vec<&Value> = choices.values.iter().collect();
    let mut has_a_pick = false;
    for part in &parts {
        let id = format!("{}/{}", row_id(choices.key), part.id());
        let counts: BTreeSet<usize> = fitting.iter().map(|value| part.count(value)).collect();
        if let Some(count) = picks.get(&id).and_then(|it| it.parse().ok()).filter(|count| counts.contains(count)) {
            fitting.retain(|value| part.count(value) == count);
            has_a_pick = true;
        }
        let choices = counts.into_iter().map(|count| RowChoice::plain(count, part.count_in_words(count))).collect();
        rows.push(ChoiceRow {
            id,
            question: part.question(view, action.verb()),
            control: RowControl::Numbers,
            choices,
            chosen: None,
        });
    }

    let own_rows = &mut rows[first_row..];
    if choices.optional {
        let words = sentence(left_out(view, action, choices.key));
        for row in own_rows.iter_mut() {
            row.choices.insert(0, RowChoice::plain(LEFT_OUT, &words));
            row.chosen = Some(LEFT_OUT.into());
        }
        if !has_a_pick {
            return KeyAnswer::LeftOut;
        }
    }
    let size = |value: &&&Value| parts.iter().map(|part| part.count(value)).sum::<usize>();
    let likeliest = match action.verb() {
        Verb::Move => fitting.iter().max_by_key(size),
        // A plan's odds are worth seeing from the first.
        Verb::Plan => fitting.iter().min_by_key(size),
        _ => fitting.iter().min_by_key(size).filter(|_| has_a_pick || fitting.len() == 1),
    };
    let default = default.filter(|_| !has_a_pick).map(|index| &choices.values[index]);
    let Some(value) = default.or(likeliest.copied()) else { return KeyAnswer::Open };
    for (row, part) in own_rows.iter_mut().zip(parts) {
        row.chosen = Some(part.count(value).to_string());
    }
    KeyAnswer::Given(value.clone())
}
