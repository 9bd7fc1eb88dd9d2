//! Reading the keys of a form as typed values.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, forces_value};
use super::form::{Form, Halt, refuse, require};
use super::refusal::Reason;
use super::view::View;
use crate::catalog::{Area, Named, Place, Places, Rule, Set, Territory};
use crate::state::{Cards, Count, Forces, Groups, Key, Pick, Spice, Strength, Value};

type Read<T> = Result<T, Halt>;

/// Where a shipment or move starts.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) area: Area,
    /// The part of it that was named.
    pub(crate) places: Places,
}

/// The reserves of a seat with two worlds.
fn both_homes(view: &View) -> Option<Groups> {
    let group = |home| (home, view.forces(view.seat, home));
    let (home, elite_home) = (view.rules.home(view.seat), view.rules.elite_home(view.seat));
    (home != elite_home).then(|| Groups::pair(group(home), group(elite_home)))
}

impl Form<'_> {
    fn required(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> Read<Value> {
        self.value(key, false, candidates).map(Option::unwrap_or_default)
    }

    #[cold]
    fn mistyped<T>(&mut self, key: Key, value: &Value, wanted: &str) -> Read<T> {
        let words = self.words(|| match value.location().map(|location| location.exact()) {
            Some(Err(sectors)) if wanted == Place::KIND => sectors,
            _ => format!("`{key}` takes a {wanted} here, not {value}"),
        });
        Err(self.refuse(self.draft.rule, Reason::Because(words)))
    }

    fn as_pick<T: Pick>(&mut self, key: Key, value: Value) -> Read<T> {
        let Some(pick) = T::from_value(&value) else { return self.mistyped(key, &value, T::KIND) };
        self.normalise(key, pick.into_value());
        Ok(pick)
    }

    /// A name that the caller goes on to check. `candidates` must include every legal one.
    pub(crate) fn given<T: Pick>(&mut self, key: Key, candidates: impl FnOnce() -> Set<T>) -> Read<T> {
        let value = self.required(key, || candidates().into())?;
        self.as_pick(key, value)
    }

    pub(crate) fn maybe_given<T: Pick>(&mut self, key: Key, candidates: impl FnOnce() -> Set<T>) -> Read<Option<T>> {
        self.value(key, true, || candidates().into())?.map(|value| self.as_pick(key, value)).transpose()
    }

    /// Takes a key to mean something other than it says.
    pub(crate) fn replace<T: Pick>(&mut self, key: Key, meant: T) -> T {
        self.normalise(key, meant.into_value());
        meant
    }

    fn among<T: Pick>(&mut self, key: Key, pick: T, legal: Set<T>) -> Read<T> {
        let rule = self.draft.rule;
        require!(self, !legal.is_empty(), rule, "there is no {} that `{key}` could be", T::KIND);
        require!(self, legal.len() <= 12 || legal.contains(pick), rule, "`{key}` cannot be {pick} here");
        let one_of = if legal.len() > 1 { "one of " } else { "" };
        require!(self, legal.contains(pick), rule, "`{key}` cannot be {pick} here, only {one_of}{legal}");
        Ok(pick)
    }

    /// One of `legal`.
    pub(crate) fn pick<T: Pick>(&mut self, key: Key, legal: impl Into<Set<T>>) -> Read<T> {
        let legal = legal.into();
        let pick = self.given(key, || legal)?;
        self.among(key, pick, legal)
    }

    pub(crate) fn maybe<T: Pick>(&mut self, key: Key, legal: impl Into<Set<T>>) -> Read<Option<T>> {
        let legal = legal.into();
        self.maybe_given(key, || legal)?.map(|pick| self.among(key, pick, legal)).transpose()
    }

    /// The territory of one of `places`, named as `to` or as `place`.
    pub(crate) fn territory(&mut self, places: Places) -> Read<Territory> {
        self.alias(Key::Place, Key::To);
        Ok(self.pick(Key::To, Area::holding(places & Place::ARRAKIS))?.territory().unwrap_or_default())
    }

    fn as_number(&mut self, key: Key, value: Value) -> Read<u16> {
        if let Value::Number(number) = value { Ok(number) } else { self.mistyped(key, &value, "whole number") }
    }

    fn within(&mut self, key: Key, given: u16, range: RangeInclusive<u16>, rule: Rule) -> Read<u16> {
        let (least, most) = (*range.start(), *range.end());
        if range.contains(&given) {
            Ok(given)
        } else {
            Err(self.refuse(rule, Reason::Range { key, given, least, most }))
        }
    }

    /// A number that the caller goes on to check.
    pub(crate) fn given_number(&mut self, key: Key, candidates: RangeInclusive<u16>) -> Read<u16> {
        let value = self.required(key, || Candidates::Numbers(candidates))?;
        self.as_number(key, value)
    }

    pub(crate) fn number(&mut self, key: Key, range: RangeInclusive<u16>) -> Read<u16> {
        let given = self.given_number(key, range.clone())?;
        self.within(key, given, range, self.draft.rule)
    }

    /// An optional number that the caller goes on to check.
    pub(crate) fn maybe_number(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> Read<Option<u16>> {
        self.value(key, true, candidates)?.map(|value| self.as_number(key, value)).transpose()
    }

    /// An amount that is 0 when left out, and that the caller goes on to check.
    pub(crate) fn amount(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> Read<u16> {
        let amount = self.maybe_number(key, candidates)?;
        if amount == Some(0) {
            self.drop_key(key);
        }
        Ok(amount.unwrap_or(0))
    }

    /// How much of a price the ally pays, out of what it has promised.
    pub(crate) fn ally_pays(&mut self, view: &View, price: Spice) -> Read<Spice> {
        let most = view.secrets.promised.min(price);
        let given = self.amount(Key::AllyPays, || Candidates::Numbers(1..=most))?;
        require!(self, given == 0 || view.ally(view.seat).is_some(), Rule::ALLIANCE_PAY, "{} has no ally", view.seat);
        let promised = view.secrets.promised;
        require!(self, given <= promised, Rule::ALLIANCE_PAY, "its ally has promised {promised}, not {given}");
        self.within(Key::AllyPays, given, 0..=most, Rule::ALLIANCE_PAY)
    }

    pub(crate) fn dial(&mut self, key: Key, candidates: impl FnOnce() -> Candidates) -> Read<Strength> {
        let dial = match self.required(key, candidates)? {
            Value::Dial(dial) => dial,
            Value::Number(number) => Strength::from_halves(number.saturating_mul(2)),
            other => return self.mistyped(key, &other, "dial"),
        };
        self.normalise(key, Value::Dial(dial));
        Ok(dial)
    }

    fn as_flag(&mut self, key: Key, value: Value) -> Read<bool> {
        if let Value::Flag(flag) = value { Ok(flag) } else { self.mistyped(key, &value, "true or false") }
    }

    pub(crate) fn yes_or_no(&mut self, key: Key) -> Read<bool> {
        let value = self.required(key, || Candidates::Values(vec![Value::Flag(false), Value::Flag(true)]))?;
        self.as_flag(key, value)
    }

    /// Yes, no, or left to the engine.
    pub(crate) fn maybe_flag(&mut self, key: Key, candidates: &[bool]) -> Read<Option<bool>> {
        let candidates = || Candidates::Values(candidates.iter().copied().map(Value::Flag).collect());
        self.value(key, true, candidates)?.map(|value| self.as_flag(key, value)).transpose()
    }

    /// A flag that is false when left out.
    pub(crate) fn flag(&mut self, key: Key, may_be_true: bool) -> Read<bool> {
        let flag = self.maybe_flag(key, if may_be_true { &[true] } else { &[] })?;
        if flag == Some(false) {
            self.drop_key(key);
        }
        Ok(flag.unwrap_or(false))
    }

    /// A value of whatever sort, which the caller goes on to check.
    pub(crate) fn any(&mut self, key: Key, candidates: impl FnOnce() -> Vec<Value>) -> Read<Value> {
        self.required(key, || Candidates::Values(candidates()))
    }

    /// A rule that the caller goes on to check.
    pub(crate) fn maybe_rule(&mut self, key: Key, candidates: impl FnOnce() -> Vec<Rule>) -> Read<Option<Rule>> {
        match self.value(key, true, || Candidates::Values(candidates().into_iter().map(Value::Rule).collect()))? {
            Some(Value::Rule(rule)) => Ok(Some(rule)),
            Some(other) => self.mistyped(key, &other, "rule"),
            None => Ok(None),
        }
    }

    /// Free text, for which options list no values.
    pub(crate) fn text(&mut self) -> Read<Option<Value>> {
        self.value(Key::Text, true, || Candidates::Values(Vec::new()))
    }

    /// So many of `from`.
    pub(crate) fn cards(&mut self, key: Key, from: Cards, count: RangeInclusive<u8>) -> Read<Cards> {
        self.alias(Key::Card, key);
        let chosen: Cards = match self.required(key, || Candidates::Cards(from, count.clone()))? {
            Value::Cards(cards) if cards.len() <= from.capacity() => cards.iter().copied().collect(),
            Value::Card(card) => [card].into_iter().collect(),
            other => return self.mistyped(key, &other, "list of cards"),
        };
        let copies = |cards: Cards, card| cards.iter().filter(|other| **other == card).count();
        if let Some(card) = chosen.into_iter().find(|card| copies(chosen, *card) > copies(from, *card)) {
            let among = crate::catalog::Listed(from);
            let fault = if from.contains(&card) { "is named too often" } else { "is not among them" };
            refuse!(self, self.draft.rule, "the cards to choose from are {among}, and {card} {fault}");
        }
        self.within(key, chosen.len() as u16, (*count.start()).into()..=(*count.end()).into(), self.draft.rule)?;
        self.normalise(key, Value::cards(chosen));
        Ok(chosen)
    }

    /// A part of `pool` with a total in the range. Forces not named by place come from the first places first.
    pub(crate) fn forces(&mut self, pool: Groups, total: RangeInclusive<u8>) -> Read<Groups> {
        let part = self.given_forces(Key::Forces, pool, total.clone(), self.draft.rule)?;
        self.total_within(part, total)
    }

    /// The same, but with no `forces` it is as many as the range allows.
    pub(crate) fn forces_or_most(&mut self, pool: Groups, total: RangeInclusive<u8>) -> Read<Groups> {
        let named = self.maybe_forces(Key::Forces, pool, total.clone(), self.draft.rule)?;
        self.total_within(named.unwrap_or(pool.take(pool.total().first(*total.end()))), total)
    }

    fn total_within(&mut self, part: Groups, total: RangeInclusive<u8>) -> Read<Groups> {
        let range = (*total.start()).into()..=(*total.end()).into();
        self.within(Key::Forces, part.total().total().into(), range, self.draft.rule).map(|_| part)
    }

    /// A part of `pool` whose total the caller goes on to check. An overdraw breaks `rule`.
    pub(crate) fn given_forces(
        &mut self,
        key: Key,
        pool: Groups,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> Read<Groups> {
        let value = self.required(key, || Candidates::Forces(pool, total))?;
        self.part_of(key, value, pool, pool, rule)
    }

    pub(crate) fn maybe_forces(
        &mut self,
        key: Key,
        pool: Groups,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> Read<Option<Groups>> {
        let value = self.value(key, true, || Candidates::Forces(pool, total))?;
        value.map(|value| self.part_of(key, value, pool, pool, rule)).transpose()
    }

    /// Where a shipment or move starts: its `from`, or else the places that its forces are named by. The seat's own
    /// worlds stand for its reserves, which is also what no `from` at all means.
    pub(crate) fn origin(
        &mut self,
        view: &View,
        optional: bool,
        candidates: impl FnOnce() -> Set<Area>,
    ) -> Read<Origin> {
        let named: Option<Places> = match self.action.get(Key::Forces) {
            Some(Value::ByPlace(groups)) => Some(groups.iter().map(|(location, _)| location.places()).collect()),
            _ => None,
        };
        let places = match named.filter(|_| !self.has(Key::From)) {
            Some(places) => places,
            None => match self.value(Key::From, optional, || candidates().into())? {
                Some(Value::Place(location)) => location.places(),
                Some(other) => return self.mistyped(Key::From, &other, "territory or world"),
                None => Place::Reserves.into(),
            },
        };
        let homes = view.rules.homes(view.seat);
        let at_home = (places - homes - Place::Reserves).is_empty();
        let area =
            if at_home { Some(Area::Reserves) } else { Area::holding(places | named.unwrap_or_default()).only() };
        let Some(area) = area else {
            refuse!(self, self.draft.rule, "forces go from one territory or world at a time, not from {places}");
        };
        self.mark_read(Key::From);
        match area {
            Area::Reserves if optional => self.drop_key(Key::From),
            area => self.normalise(Key::From, area.into_value()),
        }
        Ok(Origin { area, places: if places.contains(Place::Reserves) { homes } else { places } })
    }

    /// Some of the seat's forces at an origin, whose total the caller goes on to check. Only `usable` places count.
    pub(crate) fn forces_at(
        &mut self,
        view: &View,
        origin: Origin,
        usable: Places,
        total: RangeInclusive<u8>,
    ) -> Read<Groups> {
        let one_of_two = origin.area == Area::Reserves && both_homes(view).is_some();
        let rule = if one_of_two { Rule::HOMEWORLD_EMPEROR } else { self.draft.rule };
        if origin.area == Area::Reserves && origin.places == view.rules.homes(view.seat) {
            return self.given_reserves(view, total, rule);
        }
        let pool = match origin.area {
            Area::Reserves => both_homes(view).unwrap_or_else(|| view.reserves(view.seat)),
            area => view.groups(view.seat, area.places() & usable),
        };
        let value = self.required(Key::Forces, || Candidates::Forces(pool, total))?;
        self.part_of(Key::Forces, value, pool, view.groups(view.seat, origin.places & usable), rule)
    }

    /// Some of the seat's reserves, with a total in the range.
    pub(crate) fn reserves(&mut self, view: &View, total: RangeInclusive<u8>) -> Read<Groups> {
        let part = self.given_reserves(view, total.clone(), self.draft.rule)?;
        self.total_within(part, total)
    }

    /// Some of the seat's reserves. With two worlds, each type leaves its own unless places are named.
    pub(crate) fn given_reserves(&mut self, view: &View, total: RangeInclusive<u8>, rule: Rule) -> Read<Groups> {
        let Some(pool) = both_homes(view) else {
            return self.given_forces(Key::Forces, view.reserves(view.seat), total, rule);
        };
        let (home, elite_home) = (view.rules.home(view.seat), view.rules.elite_home(view.seat));
        let (normals, elites) = (Forces::normals(pool.at(home).normal), Forces::elites(pool.at(elite_home).elite));
        let by_type = Groups::pair((home, normals), (elite_home, elites));
        let value = self.required(Key::Forces, || Candidates::Forces(pool, total))?;
        let by_place = matches!(value, Value::ByPlace(_));
        self.part_of(Key::Forces, value, pool, by_type, Rule::HOMEWORLD_EMPEROR).map_err(|halt| match by_place {
            true => halt,
            false => {
                halt.citing(Rule::HOMEWORLD_EMPEROR, "each type leaves its own world, unless the worlds are named")
            }
        })
    }

    /// Reads forces out of `pool`. Those not named by place come out of `unnamed`.
    fn part_of(&mut self, key: Key, value: Value, pool: Groups, unnamed: Groups, rule: Rule) -> Read<Groups> {
        let runs_on = self.runs_on;
        let take = |from: Groups, place: Option<Place>, count: Count| {
            let (needs, has) = (count.of(from.total(), runs_on), from.total());
            match has.covers(needs) {
                true => Ok(from.take(needs)),
                false => Err(Reason::Forces { place, needs, has: place.map_or(has, |place| from.at(place)) }),
            }
        };
        let source = |count: Count| match count {
            Count::Number(_) if unnamed.len() == 2 && unnamed.places().meets(Place::WORLDS) => unnamed.places().first(),
            _ => unnamed.places().only(),
        };
        let part = match &value {
            Value::Forces(count) => take(unnamed, source(*count), *count),
            Value::Number(count) => take(unnamed, None, Count::Number((*count).min(255) as u8)),
            Value::ByPlace(named) => named.iter().try_fold(Groups::default(), |mut part, (location, count)| {
                let left = pool.without(&part);
                let from = left.iter().filter(|(place, _)| location.places().contains(*place)).collect();
                take(from, location.places().only(), *count)?
                    .iter()
                    .for_each(|(place, forces)| part.add(place, forces));
                Ok(part)
            }),
            other => return self.mistyped(key, other, "number of forces"),
        };
        // In the pool's order, so that equal choices are equal values.
        let part = part.map_err(|reason| self.refuse(rule, reason))?;
        let part =
            if part.len() > 1 { Groups::apart(pool.iter().map(|(place, _)| (place, part.at(place)))) } else { part };
        self.normalise(key, forces_value(&pool, part));
        Ok(part)
    }
}
