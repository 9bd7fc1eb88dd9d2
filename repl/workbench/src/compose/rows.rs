//! One row of controls for each key of an action, for as far as the picks so far lead.

use sandtable_core::{Action, Choices, Key, LONGEST_TEXT, Named, Partial, Place, Rule, Value, Verb, View};
use sandtable_play::wording::actions::{BY_DEFAULT, left_out, note_under, question, value_under};
use sandtable_play::wording::choices::next_choices;
use sandtable_play::wording::outcome::ActionOutcome;
use sandtable_scripting::{printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use super::{Picks, parts};
use crate::id::Id;

/// The id of the choice that leaves an optional key out.
pub(super) const LEFT_OUT: &str = "-";

#[derive(Serialize, TS)]
pub(super) struct ChoiceRow {
    pub(super) id: String,
    pub(super) question: String,
    pub(super) control: RowControl,
    pub(super) choices: Vec<RowChoice>,
    /// What was picked or, failing that, what is taken for granted. For text, it is the text.
    pub(super) chosen: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum RowControl {
    Names,
    Numbers,
    Places,
    Text,
}

#[derive(Serialize, TS)]
pub(super) struct RowChoice {
    id: String,
    label: String,
    note: String,
    /// Pointing at any of these picks it.
    places: Vec<Id<Place>>,
    rule: Option<Id<Rule>>,
}

impl RowChoice {
    pub(super) fn plain(id: impl ToString, label: impl ToString) -> RowChoice {
        RowChoice { id: id.to_string(), label: label.to_string(), note: String::new(), places: Vec::new(), rule: None }
    }

    fn of(view: View, action: &Action, key: Key, value: &Value) -> RowChoice {
        let named = RowChoice::plain(choice_id(value), printable(&value_under(view, action, value)));
        let note = note_under(view, action, key, value);
        match *value {
            Value::Place(at) => RowChoice { note, places: at.places().iter().map(Id).collect(), ..named },
            Value::Dial(dial) => RowChoice::plain(named.id, dial),
            Value::Rule(rule) => RowChoice { rule: Some(Id(rule)), ..named },
            _ => RowChoice { note, ..named },
        }
    }
}

pub(super) fn row_id(key: Key) -> &'static str {
    key.id()
}

fn choice_id(value: &Value) -> String {
    value.id().map_or_else(|| value.to_json().to_string(), String::from)
}

/// The picks that give a battle plan.
pub(crate) fn picks_of(action: &Action) -> Picks {
    let picks = |(key, value): (Key, &Value)| match value {
        Value::Forces(_) => parts::picks_of_forces(key, value),
        _ => vec![(row_id(key).into(), choice_id(value))],
    };
    action.args().flat_map(picks).collect()
}

pub(super) struct FilledForm {
    pub(super) rows: Vec<ChoiceRow>,
    /// Each key that was asked for, with the action as it was before it.
    pub(super) asked: Vec<(Key, Partial)>,
    /// Once no key is left open.
    pub(super) action: Option<Action>,
}

/// How far a key has got.
pub(super) enum KeyAnswer {
    Open,
    LeftOut,
    Given(Value),
}

impl FilledForm {
    /// A pick that is no longer among its row's choices counts as not made.
    pub(super) fn of(view: View, verb: Verb, picks: &Picks) -> FilledForm {
        let mut form = FilledForm { rows: Vec::new(), asked: Vec::new(), action: None };
        let mut partial = Partial::from(verb);
        while let Some(mut choices) = next_choices(view, &partial) {
            let action = partial.action();
            let default = default_among(view, &partial, &choices);
            choices.optional &= default.is_none();
            let answer = match choices.key {
                Key::Text => text_row(&choices, picks, &mut form.rows),
                // Left out, it makes as many of a revival free as may be, and nobody wants fewer.
                Key::Free if choices.optional => KeyAnswer::LeftOut,
                _ if choices.values.is_empty() => KeyAnswer::LeftOut,
                _ if parts::has_parts(&choices) => parts::rows(view, action, &choices, default, picks, &mut form.rows),
                _ => plain_row(view, action, &choices, default, picks, &mut form.rows),
            };
            let next = match answer {
                KeyAnswer::Open => None,
                KeyAnswer::LeftOut => Some(partial.with(choices.key, None)),
                KeyAnswer::Given(value) => Some(partial.with(choices.key, Some(value))),
            };
            form.asked.push((choices.key, partial));
            let Some(next) = next else { return form };
            partial = next;
        }
        form.action = view.complete(&partial).or_else(|| Some(partial.action().clone()));
        form
    }
}

/// The listed value that does just what leaving its key out would, so that the row need not offer both.
fn default_among(view: View, partial: &Partial, choices: &Choices) -> Option<usize> {
    const MOST_TRIED: usize = 8;
    let key = choices.key;
    let has_no_words = key == Key::Faction || left_out(view, partial.action(), key) == BY_DEFAULT;
    if !choices.optional || key == Key::Free || !has_no_words {
        return None;
    }
    let outcome = |value: Option<Value>| ActionOutcome::of(view, &partial.with(key, value));
    let without = outcome(None)?;
    let mut alike = (0..choices.values.len().min(MOST_TRIED))
        .filter(|index| outcome(Some(choices.values[*index].clone())).as_ref() == Some(&without));
    alike.next().filter(|_| alike.next().is_none())
}

fn text_row(choices: &Choices, picks: &Picks, rows: &mut Vec<ChoiceRow>) -> KeyAnswer {
    let id = row_id(choices.key);
    let text: String = picks.get(id).map(|text| text.chars().take(LONGEST_TEXT).collect()).unwrap_or_default();
    let answer = match text.trim() {
        "" if choices.optional => KeyAnswer::LeftOut,
        "" => KeyAnswer::Open,
        words => KeyAnswer::Given(Value::Text(words.into())),
    };
    let question = "In what words?".into();
    rows.push(ChoiceRow {
        id: id.into(),
        question,
        control: RowControl::Text,
        choices: Vec::new(),
        chosen: Some(text),
    });
    answer
}

fn plain_row(
    view: View,
    action: &Action,
    choices: &Choices,
    default: Option<usize>,
    picks: &Picks,
    rows: &mut Vec<ChoiceRow>,
) -> KeyAnswer {
    let Choices { key, optional, values, .. } = choices;
    let picked = picks.get(row_id(*key)).and_then(|id| values.iter().find(|value| choice_id(value) == *id));
    // A plan's odds are worth seeing from the first, and a bid is most often the least that will do.
    let takes_the_first = values.len() == 1 || matches!(action.verb(), Verb::Plan | Verb::Bid);
    let (answer, chosen) = match picked
        .or(default.map(|index| &values[index]))
        .or(values.first().filter(|_| takes_the_first && !optional))
    {
        Some(value) => (KeyAnswer::Given(value.clone()), Some(choice_id(value))),
        None if *optional => (KeyAnswer::LeftOut, Some(LEFT_OUT.into())),
        None => (KeyAnswer::Open, None),
    };
    let control = match values[0] {
        Value::Place(_) => RowControl::Places,
        Value::Number(_) | Value::Dial(_) => RowControl::Numbers,
        _ => RowControl::Names,
    };
    let none = optional.then(|| RowChoice::plain(LEFT_OUT, sentence(left_out(view, action, *key))));
    let choices = none.into_iter().chain(values.iter().map(|value| RowChoice::of(view, action, *key, value))).collect();
    let question = question(view, action, *key, &values[0]).into();
    rows.push(ChoiceRow { id: row_id(*key).into(), question, control, choices, chosen });
    answer
}
