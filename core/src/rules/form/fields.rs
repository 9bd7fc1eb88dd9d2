//! Reading the keys of a form as typed values. Forces have a file of their own.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, draw_between};
use super::refusal::Reason;
use super::{Filler, Form, Halt, KeySource, nothing_drawn, refuse, require};
use crate::catalog::{Area, Key, Listed, Location, Named, Place, Places, Rule, Set, Territory};
use crate::rules::table::seat_view::SeatView;
use crate::state::{Cards, MOST_SPICE, Pick, Spice, Strength, Value};

pub(in crate::rules) type FieldResult<T> = Result<T, Halt>;

/// A refusal lists the legal values only if there are no more than this.
const MOST_LISTED: usize = 12;

/// Each territory or world that has one of `places`, followed by its sectors if it has several of them.
fn parts_of(places: Places) -> Candidates {
    let mut parts: Vec<Location> = Vec::new();
    for area in Area::holding(places) {
        let sectors = area.places() & places;
        parts.push(area.into());
        parts.extend(sectors.iter().filter(|_| sectors.len() > 1).map(Location::Place));
    }
    Candidates::Values(parts.into_iter().map(Value::Place).collect())
}

fn one_or_list<T: Pick>(picks: Set<T>) -> Value {
    picks.only().map_or_else(|| Value::list(picks), T::into_value)
}

/// Each part of a set whose size is in a range. Of a large set, only its first members are combined.
fn subsets<T: Pick>(all: Set<T>, size: RangeInclusive<u16>) -> Candidates {
    const MOST_COMBINED: usize = 8;
    let mut parts = vec![Set::EMPTY];
    for (index, member) in all.iter().enumerate() {
        let combined = if index < MOST_COMBINED { parts.len() } else { 1 };
        parts.extend_from_within(..combined);
        parts.iter_mut().rev().take(combined).for_each(|part| part.insert(member));
    }
    Candidates::Values(parts.into_iter().filter(|part| size.contains(&(part.len() as u16))).map(one_or_list).collect())
}

impl Form<'_> {
    pub(super) fn required(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> FieldResult<Value> {
        self.value(key, false, candidates).map(Option::unwrap_or_default)
    }

    #[cold]
    pub(super) fn mistyped<T>(&mut self, key: Key, value: &Value, wanted: &str) -> FieldResult<T> {
        let words = self.words(|| match value.location().map(|location| location.exact()) {
            Some(Err(sectors)) if wanted == Place::KIND => sectors,
            _ => format!("`{key}` takes a {wanted} here, not {value}"),
        });
        Err(self.refuse(self.draft.rule, Reason::Because(words)))
    }

    #[inline(never)]
    fn given_pick<T: Pick>(&mut self, key: Key) -> FieldResult<Option<T>> {
        let Some(value) = self.action.get(key) else { return Ok(None) };
        let Some(pick) = T::from_value(value) else { return self.mistyped(key, &value.clone(), T::KIND) };
        self.normalise(key, pick.into_value());
        Ok(Some(pick))
    }

    /// A name that the caller goes on to check. `candidates` must include every legal one.
    pub(crate) fn given<T: Pick>(&mut self, key: Key, candidates: impl FnOnce() -> Set<T>) -> FieldResult<T> {
        let pick = self.read_pick(key, false, candidates)?;
        Ok(pick.expect("a required key has a value, or else the form has stopped"))
    }

    pub(crate) fn maybe_given<T: Pick>(
        &mut self,
        key: Key,
        candidates: impl FnOnce() -> Set<T>,
    ) -> FieldResult<Option<T>> {
        self.read_pick(key, true, candidates)
    }

    #[inline]
    fn read_pick<T: Pick>(
        &mut self,
        key: Key,
        optional: bool,
        candidates: impl FnOnce() -> Set<T>,
    ) -> FieldResult<Option<T>> {
        match self.source_of(key, optional) {
            KeySource::Action => self.given_pick(key),
            KeySource::Nowhere => Ok(None),
            KeySource::Candidates { starts_afresh } => {
                self.checkpoint()?;
                self.draw_pick(key, optional, starts_afresh, candidates())
            }
        }
    }

    fn draw_pick<T: Pick>(
        &mut self,
        key: Key,
        optional: bool,
        starts_afresh: bool,
        candidates: Set<T>,
    ) -> FieldResult<Option<T>> {
        let Filler::Random(dice) = &mut self.filler else {
            return Err(self.ask_for(key, optional, starts_afresh, candidates.into()));
        };
        let Some(pick) = candidates.nth(dice.below(candidates.len())) else { return nothing_drawn(optional) };
        self.fill(key, pick.into_value());
        Ok(Some(pick))
    }

    /// Takes a key to mean something other than it says.
    pub(crate) fn replace<T: Pick>(&mut self, key: Key, meant: T) -> T {
        self.normalise(key, meant.into_value());
        meant
    }

    pub(crate) fn among<T: Pick>(&mut self, key: Key, pick: T, legal: Set<T>) -> FieldResult<T> {
        if legal.contains(pick) {
            return Ok(pick);
        }
        let rule = self.draft.rule;
        require!(self, !legal.is_empty(), rule, "there is no {} that `{key}` could be", T::KIND);
        require!(self, legal.len() <= MOST_LISTED, rule, "`{key}` cannot be {pick} here");
        let one_of = if legal.len() > 1 { "one of " } else { "" };
        refuse!(self, rule, "`{key}` cannot be {pick} here, only {one_of}{legal}")
    }

    /// One of `legal`.
    pub(crate) fn pick<T: Pick>(&mut self, key: Key, legal: impl Into<Set<T>>) -> FieldResult<T> {
        let legal = legal.into();
        let pick = self.given(key, || legal)?;
        self.among(key, pick, legal)
    }

    pub(crate) fn maybe<T: Pick>(&mut self, key: Key, legal: impl Into<Set<T>>) -> FieldResult<Option<T>> {
        let legal = legal.into();
        self.maybe_given(key, || legal)?.map(|pick| self.among(key, pick, legal)).transpose()
    }

    /// The territory of one of `places`, named as `to` or as `place`.
    pub(crate) fn territory(&mut self, places: Places) -> FieldResult<Territory> {
        // A refusal names the key that was typed.
        let key = if self.has(Key::Place) && !self.has(Key::To) { Key::Place } else { Key::To };
        let area = self.pick(key, Area::holding(places & Place::ARRAKIS))?;
        self.alias(Key::Place, Key::To);
        self.mark_read(Key::To);
        Ok(area.territory().unwrap_or_default())
    }

    /// A territory or world that has one of `places`, or just one such sector of a territory.
    pub(crate) fn part(&mut self, key: Key, places: Places) -> FieldResult<Location> {
        let value = self.required(key, || parts_of(places))?;
        self.as_part(key, value, places)
    }

    pub(crate) fn maybe_part(&mut self, key: Key, places: Places) -> FieldResult<Option<Location>> {
        let value = self.value(key, true, || Area::holding(places).into())?;
        value.map(|value| self.as_part(key, value, places)).transpose()
    }

    fn as_part(&mut self, key: Key, value: Value, places: Places) -> FieldResult<Location> {
        let Some(named) = value.location() else { return self.mistyped(key, &value, Area::KIND) };
        let area = self.among(key, named.area(), Area::holding(places))?;
        let legal = area.places() & places;
        require!(self, named.places().meets(legal), self.draft.rule, "`{key}` cannot be {named} here, only {legal}");
        let part = if (legal - named.places()).is_empty() { area.into() } else { named };
        self.normalise(key, Value::Place(part));
        Ok(part)
    }

    fn as_number(&mut self, key: Key, value: Value) -> FieldResult<u16> {
        let Value::Number(number) = value else { return self.mistyped(key, &value, "whole number") };
        // A purse can hold more than a script can name, and every action must be one that a script could make.
        self.within(key, number, 0..=MOST_SPICE, self.draft.rule)
    }

    pub(super) fn within(&mut self, key: Key, given: u16, range: RangeInclusive<u16>, rule: Rule) -> FieldResult<u16> {
        let (least, most) = (*range.start(), *range.end());
        if range.contains(&given) {
            Ok(given)
        } else {
            Err(self.refuse(rule, Reason::Range { key, given, least, most }))
        }
    }

    /// A number that the caller goes on to check.
    pub(crate) fn given_number(&mut self, key: Key, candidates: RangeInclusive<u16>) -> FieldResult<u16> {
        Ok(self.read_number(key, false, *candidates.start(), MOST_SPICE.min(*candidates.end()))?.unwrap_or(0))
    }

    /// A number whose candidates run from `least` to `most`. Drawing one builds no list of them.
    fn read_number(&mut self, key: Key, optional: bool, least: u16, most: u16) -> FieldResult<Option<u16>> {
        let starts_afresh = match self.source_of(key, optional) {
            KeySource::Action => return self.named_number(key),
            KeySource::Nowhere => return Ok(None),
            KeySource::Candidates { starts_afresh } => starts_afresh,
        };
        self.checkpoint()?;
        let Filler::Random(dice) = &mut self.filler else {
            return Err(self.ask_for(key, optional, starts_afresh, Candidates::Numbers(least..=most)));
        };
        let Some(number) = draw_between(dice, least, most) else { return nothing_drawn(optional) };
        self.fill(key, Value::Number(number));
        self.within(key, number, 0..=MOST_SPICE, self.draft.rule).map(Some)
    }

    #[inline(never)]
    fn named_number(&mut self, key: Key) -> FieldResult<Option<u16>> {
        self.action.get(key).cloned().map(|value| self.as_number(key, value)).transpose()
    }

    pub(crate) fn number(&mut self, key: Key, range: RangeInclusive<u16>) -> FieldResult<u16> {
        let given = self.given_number(key, range.clone())?;
        self.within(key, given, range, self.draft.rule)
    }

    /// An optional number that the caller goes on to check.
    pub(crate) fn maybe_number(
        &mut self,
        key: Key,
        candidates: impl FnOnce() -> Candidates,
    ) -> FieldResult<Option<u16>> {
        self.value(key, true, candidates)?.map(|value| self.as_number(key, value)).transpose()
    }

    /// An amount that is 0 when left out, and that the caller goes on to check.
    pub(crate) fn amount(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> FieldResult<u16> {
        let amount = self.maybe_number(key, candidates)?;
        Ok(self.or_zero(key, amount))
    }

    fn or_zero(&mut self, key: Key, amount: Option<u16>) -> u16 {
        if amount == Some(0) {
            self.drop_key(key);
        }
        amount.unwrap_or(0)
    }

    /// How much of a price the ally pays, out of what it has promised.
    pub(crate) fn ally_pays(&mut self, view: &SeatView, price: Spice) -> FieldResult<Spice> {
        let most = view.secrets.promised.min(price);
        let given = self.read_number(Key::AllyPays, true, 1, most)?;
        let given = self.or_zero(Key::AllyPays, given);
        if given == 0 {
            return Ok(0);
        }
        require!(self, view.ally(view.seat).is_some(), Rule::ALLIANCE_PAY, "{} has no ally", view.seat);
        let promised = view.secrets.promised;
        require!(self, given <= promised, Rule::ALLIANCE_PAY, "its ally has promised {promised}, not {given}");
        self.within(Key::AllyPays, given, 0..=most, Rule::ALLIANCE_PAY)
    }

    pub(crate) fn dial(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> FieldResult<Strength> {
        let dial = match self.required(key, candidates)? {
            Value::Dial(dial) => dial,
            Value::Number(number) => Strength::from_halves(number.saturating_mul(2)),
            other => return self.mistyped(key, &other, "dial"),
        };
        self.normalise(key, Value::Dial(dial));
        Ok(dial)
    }

    fn as_flag(&mut self, key: Key, value: Value) -> FieldResult<bool> {
        if let Value::Flag(flag) = value { Ok(flag) } else { self.mistyped(key, &value, "true or false") }
    }

    pub(crate) fn yes_or_no(&mut self, key: Key) -> FieldResult<bool> {
        let value = self.required(key, || Candidates::Flags(&[false, true]))?;
        self.as_flag(key, value)
    }

    /// Yes, no, or left to the engine.
    pub(crate) fn maybe_flag(&mut self, key: Key, candidates: &'static [bool]) -> FieldResult<Option<bool>> {
        let Some(value) = self.value(key, true, || Candidates::Flags(candidates))? else { return Ok(None) };
        self.as_flag(key, value).map(Some)
    }

    /// A flag that is false when left out.
    pub(crate) fn flag(&mut self, key: Key, may_be_true: bool) -> FieldResult<bool> {
        let flag = self.maybe_flag(key, if may_be_true { &[true] } else { &[] })?;
        if flag == Some(false) {
            self.drop_key(key);
        }
        Ok(flag.unwrap_or(false))
    }

    /// A value of whatever sort, which the caller goes on to check.
    pub(crate) fn any(&mut self, key: Key, candidates: impl FnOnce() -> Vec<Value>) -> FieldResult<Value> {
        self.required(key, || Candidates::Values(candidates()))
    }

    /// The same, for a key that may be left out if it is `optional`.
    pub(crate) fn any_or_none(
        &mut self,
        key: Key,
        optional: bool,
        candidates: impl FnOnce() -> Vec<Value>,
    ) -> FieldResult<Option<Value>> {
        self.value(key, optional, || Candidates::Values(candidates()))
    }

    /// A rule that the caller goes on to check.
    pub(crate) fn maybe_rule(&mut self, key: Key, candidates: impl FnOnce() -> Vec<Rule>) -> FieldResult<Option<Rule>> {
        match self.value(key, true, || Candidates::Values(candidates().into_iter().map(Value::Rule).collect()))? {
            Some(Value::Rule(rule)) => Ok(Some(rule)),
            Some(other) => self.mistyped(key, &other, "rule"),
            None => Ok(None),
        }
    }

    /// Free text, for which options list no values.
    pub(crate) fn text(&mut self) -> FieldResult<Option<Value>> {
        self.value(Key::Text, true, || Candidates::Values(Vec::new()))
    }

    /// Some of `legal`, as many as `count` allows. One alone need not be written as a list.
    pub(crate) fn several<T: Pick>(
        &mut self,
        key: Key,
        optional: bool,
        legal: Set<T>,
        count: RangeInclusive<u16>,
    ) -> FieldResult<Option<Set<T>>> {
        let Some(value) = self.value(key, optional, || subsets(legal, count.clone()))? else { return Ok(None) };
        let named =
            if let Value::List(values) = &value { values.iter().map(|it| it.value()).collect() } else { vec![value] };
        let mut picks = Set::EMPTY;
        for value in &named {
            let Some(pick) = T::from_value(value) else { return self.mistyped(key, value, T::KIND) };
            picks.insert(self.among(key, pick, legal)?);
        }
        self.within(key, picks.len() as u16, count, self.draft.rule)?;
        self.normalise(key, one_or_list(picks));
        Ok(Some(picks))
    }

    /// So many of `from`.
    pub(crate) fn cards(&mut self, key: Key, from: Cards, count: RangeInclusive<u8>) -> FieldResult<Cards> {
        self.alias(Key::Card, key);
        let chosen: Cards = match self.required(key, || Candidates::Cards(from, count.clone()))? {
            Value::Cards(cards) if cards.len() <= from.capacity() => cards.iter().copied().collect(),
            Value::Card(card) => [card].into_iter().collect(),
            other => return self.mistyped(key, &other, "list of cards"),
        };
        let copies = |cards: Cards, card| cards.iter().filter(|other| **other == card).count();
        if let Some(card) = chosen.into_iter().find(|card| copies(chosen, *card) > copies(from, *card)) {
            let among = Listed(from);
            let fault = if from.contains(&card) { "is named too often" } else { "is not among them" };
            refuse!(self, self.draft.rule, "the cards to choose from are {among}, and {card} {fault}");
        }
        self.within(key, chosen.len() as u16, (*count.start()).into()..=(*count.end()).into(), self.draft.rule)?;
        self.normalise(key, Value::cards(chosen));
        Ok(chosen)
    }
}
