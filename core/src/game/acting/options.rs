//! What a seat can do: given a partial action, the values of its next key that can still be completed.

use std::borrow::Cow;

use super::choices::{ActionOption, Choices};
use super::judge::{Judged, fill_in_form, interjections, judge};
use crate::rules::prelude::*;
use crate::rules::{Filler, MissingKey, Refusal, Shortfall};

/// An action being put together, one key at a time.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, Key, Partial, Setup, Verb};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// // Settle each key in turn, leaving it out if that is allowed, and otherwise taking its first value.
/// let view = game.view(Faction::Atreides);
/// let mut shipment = Partial::from(Verb::Ship);
/// while let Some(choices) = view.choices(&shipment) {
///     let value = if choices.optional { None } else { choices.values.first().cloned() };
///     shipment = shipment.with(choices.key, value);
/// }
/// assert!(shipment.action().get(Key::To).is_some());
/// game.act(Faction::Atreides, shipment.action())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// How far a partial action has got.
pub(crate) enum Completion {
    Complete(Action),
    Needs(Box<MissingKey>),
    Refused,
}

pub(crate) fn progress(v: &SeatView, partial: &Partial) -> Completion {
    let Ok(action) = partial.action.resolved() else { return Completion::Refused };
    let mut form = Form::new(v, action, Filler::Listing(partial.left_out));
    match fill_in_form(v, &mut form).map_err(|halt| form.shortfall(halt)) {
        Ok(_) => Completion::Complete(form.action.into_owned()),
        Err(Shortfall::Needs(need)) => Completion::Needs(need),
        Err(Shortfall::Refused(_)) => Completion::Refused,
    }
}

/// Each way to settle a key: leaving it out first, then its values from the least.
fn branches(need: &MissingKey) -> impl Iterator<Item = Option<Value>> {
    need.optional.then_some(None).into_iter().chain(need.candidates.all().into_iter().map(Some))
}

/// The least legal action that completes `partial`.
pub(in crate::game) fn complete(v: &SeatView, partial: &Partial) -> Option<Action> {
    match progress(&v.quiet(), partial) {
        Completion::Complete(action) => Some(action),
        Completion::Needs(need) => branches(&need).find_map(|value| complete(v, &partial.with(need.key, value))),
        Completion::Refused => None,
    }
}

/// Whether there is any legal action with this verb.
pub(super) fn is_possible(v: &SeatView, verb: Verb) -> bool {
    // One lucky draw proves it, at a fraction of the cost of a search. A variant's functions are spared the extra call.
    let dice = &mut Dice::for_purpose([]);
    let v = &v.quiet();
    let is_lucky = v.rules.homebrew.is_none()
        && fill_in_form(v, &mut Form::new(v, Cow::Owned(verb.into()), Filler::Random(dice))).is_ok();
    is_lucky || complete(v, &verb.into()).is_some()
}

pub(in crate::game) fn candidates(v: &SeatView, partial: &Partial) -> Option<(Key, Vec<Value>)> {
    let Completion::Needs(need) = progress(v, partial) else { return None };
    Some((need.key, need.candidates.all()))
}

/// The next key of `partial`, or nothing if it is complete or cannot be completed.
pub(in crate::game) fn next_choices(v: &SeatView, partial: &Partial) -> Option<Choices> {
    let Completion::Needs(need) = progress(&v.quiet(), partial) else { return None };
    let open: Vec<_> =
        branches(&need).filter(|value| complete(v, &partial.with(need.key, value.clone())).is_some()).collect();
    let optional = open.first()?.is_none();
    Some(Choices { key: need.key, optional, values: open.into_iter().flatten().collect() })
}

/// Every verb that might be legal: answers, then interjections, then passing.
pub(crate) fn candidate_verbs(v: &SeatView) -> Vec<Verb> {
    let asked = v.prompt().filter(|(_, waiting)| waiting.contains(v.seat));
    let mut verbs: Vec<_> =
        asked.into_iter().flat_map(|(question, _)| v.rules.answer_verbs(question)).copied().collect();
    for verb in interjections(v).into_iter().chain(asked.map(|_| Verb::Pass)) {
        if !verbs.contains(&verb) {
            verbs.push(verb);
        }
    }
    verbs
}

pub(in crate::game) fn options(v: &SeatView) -> Vec<ActionOption> {
    let option = |verb: Verb| {
        let mut survey = OptionSurvey::default();
        survey.walk(&v.quiet(), &verb.into()).then(|| ActionOption { action: verb.into(), keys: survey.finish() })
    };
    candidate_verbs(v).into_iter().filter_map(option).collect()
}

/// A walk over every legal form of one action.
#[derive(Default)]
struct OptionSurvey {
    /// Each key with its depth in the form.
    keys: Vec<(usize, Choices)>,
    /// The keys that start independent parts, which one walk is enough for.
    walked: Set<Key>,
}

impl OptionSurvey {
    fn walk(&mut self, v: &SeatView, partial: &Partial) -> bool {
        let need = match progress(v, partial) {
            Completion::Complete(_) => return true,
            Completion::Refused => return false,
            Completion::Needs(need) if self.walked.contains(need.key) => return complete(v, partial).is_some(),
            Completion::Needs(need) => need,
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
pub(in crate::game) fn judge_whole<'a>(v: &SeatView, action: &'a Action) -> Result<Judged<'a>, Refusal> {
    match judge(v, resolve(action)?, Filler::Strict) {
        Ok(judged) => Ok(judged),
        Err(shortfall) => fill_in(v, &*resolve(action)?, shortfall),
    }
}

#[inline]
fn resolve(action: &Action) -> Result<Cow<'_, Action>, Refusal> {
    action.resolved().map_err(|fault| Refusal::new(Rule::GAME_PIECES, Reason::Because(fault.to_string())))
}

#[cold]
fn fill_in<'a>(v: &SeatView, action: &Action, mut shortfall: Shortfall) -> Result<Judged<'a>, Refusal> {
    let mut action = action.clone();
    loop {
        let need = match shortfall {
            Shortfall::Refused(refusal) => return Err(refusal),
            Shortfall::Needs(need) => need,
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
        shortfall = match judge(v, Cow::Owned(action.clone()), Filler::Strict) {
            Ok(judged) => return Ok(judged),
            Err(shortfall) => shortfall,
        };
    }
}
