//! What a seat can do: given a partial action, the values of its next key that can still be completed.

use std::borrow::Cow;
use std::fmt;

use serde_json::{Value as Json, json};

use super::judge::{Judged, answer_verbs, interjections, judge};
use crate::rules::prelude::*;
use crate::rules::{Filler, Need, Refusal};

/// An action being put together, one key at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partial {
    action: Action,
    left_out: Set<Key>,
}

impl<A: Into<Action>> From<A> for Partial {
    fn from(action: A) -> Self {
        Self { action: action.into(), left_out: Set::EMPTY }
    }
}

impl Partial {
    /// The action so far.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// With a key given a value, or with an optional one left out for good.
    #[must_use]
    pub fn with(&self, key: Key, value: Option<Value>) -> Self {
        match value {
            Some(value) => Self { action: self.action.clone().with(key, value), left_out: self.left_out },
            None => Self { action: self.action.clone(), left_out: self.left_out | key },
        }
    }
}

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

enum Progress {
    Complete(Action),
    Needs(Box<Need>),
    Refused,
}

fn progress(v: &View, partial: &Partial) -> Progress {
    match judge(v, Cow::Borrowed(&partial.action), Filler::Listing(partial.left_out)) {
        Ok(judged) => Progress::Complete(judged.action.into_owned()),
        Err(Halt::Needs(need)) => Progress::Needs(need),
        Err(Halt::Refused(_)) => Progress::Refused,
    }
}

/// Each way to settle a key: leaving it out first, then its values from the least.
fn branches(need: &Need) -> impl Iterator<Item = Option<Value>> {
    need.optional.then_some(None).into_iter().chain(need.candidates.all().into_iter().map(Some))
}

/// The least legal action that completes `partial`.
pub(super) fn complete(v: &View, partial: &Partial) -> Option<Action> {
    match progress(&v.quiet(), partial) {
        Progress::Complete(action) => Some(action),
        Progress::Needs(need) => branches(&need).find_map(|value| complete(v, &partial.with(need.key, value))),
        Progress::Refused => None,
    }
}

pub(super) fn candidates(v: &View, partial: &Partial) -> Option<(Key, Vec<Value>)> {
    let Progress::Needs(need) = progress(v, partial) else { return None };
    Some((need.key, need.candidates.all()))
}

/// The next key of `partial`, or nothing if it is complete or cannot be completed.
pub(super) fn next_choices(v: &View, partial: &Partial) -> Option<Choices> {
    let Progress::Needs(need) = progress(&v.quiet(), partial) else { return None };
    let open: Vec<_> =
        branches(&need).filter(|value| complete(v, &partial.with(need.key, value.clone())).is_some()).collect();
    let optional = open.first()?.is_none();
    Some(Choices { key: need.key, optional, values: open.into_iter().flatten().collect() })
}

/// Every verb that might be legal: answers, then interjections, then passing.
pub(super) fn candidate_verbs(v: &View) -> Vec<Verb> {
    let asked = v.prompt().filter(|(_, waiting)| waiting.contains(v.seat));
    let mut verbs: Vec<_> =
        asked.into_iter().flat_map(|(question, _)| answer_verbs(v.rules, question)).copied().collect();
    for verb in interjections(v).into_iter().chain(asked.map(|_| Verb::Pass)) {
        if !verbs.contains(&verb) {
            verbs.push(verb);
        }
    }
    verbs
}

pub(super) fn options(v: &View) -> Vec<ActionOption> {
    let option = |verb: Verb| {
        let mut survey = Survey::default();
        survey.walk(&v.quiet(), &verb.into()).then(|| ActionOption { action: verb.into(), keys: survey.finish() })
    };
    candidate_verbs(v).into_iter().filter_map(option).collect()
}

/// A walk over every legal form of one action.
#[derive(Default)]
struct Survey {
    /// Each key with its depth in the form.
    keys: Vec<(usize, Choices)>,
    /// The keys that start independent parts, which one walk is enough for.
    walked: Set<Key>,
}

impl Survey {
    fn walk(&mut self, v: &View, partial: &Partial) -> bool {
        let need = match progress(v, partial) {
            Progress::Complete(_) => return true,
            Progress::Refused => return false,
            Progress::Needs(need) if self.walked.contains(need.key) => return complete(v, partial).is_some(),
            Progress::Needs(need) => need,
        };
        let depth = partial.action.args().count() + partial.left_out.len();
        let mut legal = false;
        for value in branches(&need) {
            if self.walk(v, &partial.with(need.key, value.clone())) {
                legal = true;
                self.add(depth, need.key, value);
            }
        }
        self.walked.set(need.key, legal && need.starts_afresh);
        legal
    }

    fn add(&mut self, depth: usize, key: Key, value: Option<Value>) {
        let index = self.keys.iter().position(|(_, choices)| choices.key == key).unwrap_or_else(|| {
            self.keys.push((depth, Choices { key, optional: false, values: Vec::new() }));
            self.keys.len() - 1
        });
        let choices = &mut self.keys[index].1;
        match value {
            None => choices.optional = true,
            Some(value) if choices.values.contains(&value) => {}
            Some(value) => choices.values.push(value),
        }
    }

    fn finish(mut self) -> Vec<Choices> {
        self.keys.sort_by_key(|(depth, _)| *depth);
        let keys = self.keys.into_iter().map(|(_, choices)| choices);
        keys.filter(|choices| !choices.values.is_empty() || choices.key == Key::Text).collect()
    }
}

/// Judges an action strictly, filling in each absent key that has just one legal value.
#[inline]
pub(super) fn judge_whole<'a>(v: &View, action: &'a Action) -> Result<Judged<'a>, Refusal> {
    judge(v, Cow::Borrowed(action), Filler::Strict).or_else(|halt| fill_in(v, action, halt))
}

#[cold]
fn fill_in<'a>(v: &View, action: &Action, mut halt: Halt) -> Result<Judged<'a>, Refusal> {
    let mut action = action.clone();
    loop {
        let need = match halt {
            Halt::Refused(refusal) => return Err(refusal),
            Halt::Needs(need) => need,
        };
        // Whatever that attempt wrote will be written again.
        v.log.take_events();
        let (key, partial, candidates) = (need.key, Partial::from(action), need.candidates.all());
        let completes = |value: &&Value| complete(v, &partial.with(key, Some((*value).clone()))).is_some();
        let values: Vec<_> = candidates.iter().filter(completes).cloned().collect();
        let value = match (values.as_slice(), candidates.first()) {
            // With no legal value, trying any finds the rule that is broken.
            ([only], _) | ([], Some(only)) => only.clone(),
            ([], None) => return Err(Refusal::new(need.rule, Reason::Because(format!("no `{key}` is possible")))),
            _ => {
                let values = Choices { key, optional: false, values }.summary();
                return Err(Refusal::new(need.rule, Reason::Missing { key, values }));
            }
        };
        action = partial.action.with(key, value);
        halt = match judge(v, Cow::Owned(action.clone()), Filler::Strict) {
            Ok(judged) => return Ok(judged),
            Err(halt) => halt,
        };
    }
}

/// A run of numbers that go up by one step.
#[derive(Clone, Copy)]
struct Run {
    least: Strength,
    most: Strength,
}

impl Choices {
    /// The values as runs of numbers with their step in halves, if they are numbers or forces.
    fn runs(&self) -> Option<(Vec<Run>, u16)> {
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
        let run =
            |run: &[u16]| Run { least: Strength::from_halves(run[0]), most: Strength::from_halves(run[run.len() - 1]) };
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
                Value::ByPlace(groups) => groups.iter().for_each(|(place, count)| add(Some(*place), count)),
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
        let run = |Run { least, most }| if least == most { format!("{least}") } else { format!("{least} to {most}") };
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
        self.keys.iter().try_for_each(|choices| write!(f, "\n  {choices}"))
    }
}
