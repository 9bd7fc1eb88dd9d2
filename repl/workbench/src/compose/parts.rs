//! Keys whose value has several parts: forces from several piles, or several cards. Each part gets a row of counts,
//! where one row of every combination would be too long to read.

use std::collections::BTreeSet;

use sandtable_core::{Action, Card, Choices, Named, Value, Verb, View};
use sandtable_play::wording::actions::{left_out, location};
use sandtable_play::wording::pile::{ForcePile, piles};
use sandtable_play::wording::situation::is_asked_to_discard;
use sandtable_scripting::sentence;

use super::Picks;
use super::rows::{ChoiceRow, KeyAnswer, LEFT_OUT, RowChoice, RowControl, row_id};

#[derive(Clone, Copy, PartialEq)]
enum ValuePart {
    Pile(ForcePile),
    Card(Card),
}

impl ValuePart {
    fn all_of(value: &Value) -> Vec<ValuePart> {
        match value {
            Value::Cards(cards) => cards.iter().copied().map(ValuePart::Card).collect(),
            _ => piles(value).into_iter().map(|(pile, _)| ValuePart::Pile(pile)).collect(),
        }
    }

    fn count(self, value: &Value) -> usize {
        match (self, value) {
            (ValuePart::Card(card), Value::Cards(cards)) => cards.iter().filter(|it| **it == card).count(),
            (ValuePart::Card(_), _) => 0,
            (ValuePart::Pile(pile), _) => pile.count(value).into(),
        }
    }

    fn id(self) -> String {
        match self {
            ValuePart::Card(card) => card.id().into(),
            ValuePart::Pile(ForcePile { place, elite }) => {
                format!("{}/{}", place.map_or("any", |place| place.id()), if elite { "elite" } else { "normal" })
            }
        }
    }

    fn count_in_words(self, count: usize) -> String {
        match (self, count) {
            (ValuePart::Card(_), 0) => "No".into(),
            (ValuePart::Card(_), 1) => "Yes".into(),
            (ValuePart::Card(_), _) => format!("{count} copies"),
            (ValuePart::Pile(_), _) => count.to_string(),
        }
    }

    fn question(self, is_a_discard: bool) -> String {
        match self {
            ValuePart::Card(card) if is_a_discard => format!("Discard {card}?"),
            ValuePart::Card(card) => format!("{card}?"),
            ValuePart::Pile(ForcePile { place, elite }) => {
                let source = place.map(|place| format!(" from {}", location(place))).unwrap_or_default();
                format!("How many {}{source}?", if elite { "elite forces" } else { "forces" })
            }
        }
    }
}

pub(super) fn has_parts(choices: &Choices) -> bool {
    choices.values.iter().all(|value| matches!(value, Value::Forces(_) | Value::ByPlace(_) | Value::Cards(_)))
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

    let is_a_discard = action.verb() == Verb::Choose && is_asked_to_discard(view);
    let first_row = rows.len();
    let mut fitting: Vec<&Value> = choices.values.iter().collect();
    let mut has_a_pick = false;
    for &part in &parts {
        let id = format!("{}/{}", row_id(choices.key), part.id());
        let counts: BTreeSet<usize> = fitting.iter().map(|value| part.count(value)).collect();
        if let Some(count) = picks.get(&id).and_then(|it| it.parse().ok()).filter(|count| counts.contains(count)) {
            fitting.retain(|value| part.count(value) == count);
            has_a_pick = true;
        }
        let choices = counts.into_iter().map(|count| RowChoice::plain(count, part.count_in_words(count))).collect();
        rows.push(ChoiceRow {
            id,
            question: part.question(is_a_discard),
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
        _ => fitting.iter().min_by_key(size).filter(|_| has_a_pick || fitting.len() == 1),
    };
    let default = default.filter(|_| !has_a_pick).map(|index| &choices.values[index]);
    let Some(value) = default.or(likeliest.copied()) else { return KeyAnswer::Open };
    for (row, part) in own_rows.iter_mut().zip(parts) {
        row.chosen = Some(part.count(value).to_string());
    }
    KeyAnswer::Given(value.clone())
}
