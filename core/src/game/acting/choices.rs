//! The legal values of an action's keys, as they are shown to a person or a script.

use std::fmt;

use serde_json::{Value as Json, json};

use crate::catalog::{Key, Location};
use crate::state::{Action, Count, Forces, Strength, Value};

/// The legal values of one key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// The key.
    pub key: Key,
    /// Whether it may be left out.
    pub optional: bool,
    /// Each value with which the action can be completed. Free text lists none.
    pub values: Vec<Value>,
}

/// One kind of thing that a seat can do, with every value that each of its keys takes in some legal form of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionOption {
    /// The action, without its keys.
    pub action: Action,
    /// Its keys, in the order in which they are chosen.
    pub keys: Vec<Choices>,
}

/// A run of numbers that go up by one step.
#[derive(Clone, Copy)]
struct NumberRun {
    least: Strength,
    most: Strength,
}

impl Choices {
    /// The values as runs of numbers with their step in halves, if they are numbers or forces.
    fn runs(&self) -> Option<(Vec<NumberRun>, u16)> {
        let total = |count: &Count| u16::from(count.of(Forces::NONE, false).total());
        let halves = |value: &Value| match value {
            Value::Number(number) => Some(number * 2),
            Value::Dial(dial) => Some(dial.halves()),
            Value::Forces(count) => Some(total(count) * 2),
            Value::ByPlace(groups) => Some(groups.iter().map(|(_, count)| total(count) * 2).sum()),
            _ => None,
        };
        let mut numbers: Vec<u16> = self.values.iter().map(halves).collect::<Option<_>>()?;
        numbers.sort_unstable();
        numbers.dedup();
        let step = if numbers.iter().any(|halves| halves % 2 == 1) { 1 } else { 2 };
        let run = |run: &[u16]| NumberRun {
            least: Strength::from_halves(run[0]),
            most: Strength::from_halves(run[run.len() - 1]),
        };
        (!numbers.is_empty()).then(|| (numbers.chunk_by(|a, b| a + step == *b).map(run).collect(), step))
    }

    /// The most of each type that any of the values takes from each place, where type or place is a choice.
    fn sources(&self) -> Vec<(Option<Location>, Forces)> {
        let mut most: Vec<(Option<Location>, Forces)> = Vec::new();
        let mut add = |place, count: &Count| {
            let forces = count.of(Forces::NONE, false);
            match most.iter_mut().find(|(at, _)| *at == place) {
                Some((_, most)) => *most += forces - *most,
                None => most.push((place, forces)),
            }
        };
        for value in &self.values {
            match value {
                Value::Forces(count) => add(None, count),
                Value::ByPlace(groups) => {
                    for (place, count) in groups.iter() {
                        add(Some(*place), count);
                    }
                }
                _ => {}
            }
        }
        most.retain(|(place, forces)| place.is_some() || forces.elite > 0);
        most
    }

    /// The values in a few words: "1 to 7", or a list.
    pub fn summary(&self) -> String {
        let Some((runs, step)) = self.runs() else {
            let names: Vec<_> =
                self.values.iter().map(|value| value.id().map_or_else(|| value.to_string(), Into::into)).collect();
            return if self.key == Key::Text { "any text".into() } else { names.join(", ") };
        };
        let run =
            |NumberRun { least, most }| if least == most { format!("{least}") } else { format!("{least} to {most}") };
        let mut words = runs.into_iter().map(run).collect::<Vec<_>>().join(", ");
        words += if step == 1 { " in halves" } else { "" };
        let source = |(place, forces): (Option<Location>, _)| match place {
            Some(place) => format!("{forces} from {}", place.id()),
            None => format!("{forces}"),
        };
        let sources: Vec<_> = self.sources().into_iter().map(source).collect();
        if sources.is_empty() { words } else { format!("{words} (at most {})", sources.join("; ")) }
    }

    /// As a script reads it: `key`, `optional`, `values`, and for numbers and forces `min`, `max` and `ranges`.
    pub fn to_json(&self) -> Json {
        let runs = self.runs().map(|(runs, _)| runs).unwrap_or_default();
        json!({
            "key": self.key,
            "optional": self.optional,
            "values": self.values.iter().map(Value::to_json).collect::<Vec<_>>(),
            "min": runs.first().map(|run| run.least),
            "max": runs.last().map(|run| run.most),
            "ranges": runs.iter().map(|run| [run.least, run.most]).collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}: {}", self.key, if self.optional { " (optional)" } else { "" }, self.summary())
    }
}

/// The action, then a line for each key.
impl fmt::Display for ActionOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.action.fmt(f)?;
        for choices in &self.keys {
            write!(f, "\n  {choices}")?;
        }
        Ok(())
    }
}
