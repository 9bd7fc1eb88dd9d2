//! Reading the keys of a form that say which forces go, and from where.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, forces_value};
use super::fields::FieldResult;
use super::refusal::Reason;
use super::{Form, refuse, require};
use crate::catalog::{Area, Faction, Key, Place, Places, Rule, Set};
use crate::rules::table::seat_view::SeatView;
use crate::state::{Count, Forces, Groups, Pick, Value};

/// Where a shipment or move starts.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) area: Area,
    /// The part of it that was named.
    pub(crate) places: Places,
}

/// The reserves of a seat with two worlds.
fn both_homes(view: &SeatView) -> Option<Groups> {
    let group = |home| (home, view.forces(view.seat, home));
    let (home, elite_home) = (view.rules.home(view.seat), view.rules.elite_home(view.seat));
    (home != elite_home).then(|| Groups::pair(group(home), group(elite_home)))
}

impl Form<'_> {
    /// A part of `pool` with a total in the range. Forces not named by place come from the first places first.
    pub(crate) fn forces(&mut self, pool: Groups, total: RangeInclusive<u8>) -> FieldResult<Groups> {
        let part = self.given_forces(Key::Forces, pool, total.clone(), self.draft.rule)?;
        self.total_within(part, total)
    }

    /// The same, but with no `forces` it is as many as the range allows.
    pub(crate) fn forces_or_most(&mut self, pool: Groups, total: RangeInclusive<u8>) -> FieldResult<Groups> {
        let named = self.maybe_forces(Key::Forces, pool, total.clone(), self.draft.rule)?;
        self.total_within(named.unwrap_or(pool.take(pool.total().first(*total.end()))), total)
    }

    fn total_within(&mut self, part: Groups, total: RangeInclusive<u8>) -> FieldResult<Groups> {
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
    ) -> FieldResult<Groups> {
        if !self.has(key) && *total.start() > 0 {
            require!(self, !pool.total().is_empty(), rule, "there are no forces for that to take");
            require!(
                self,
                *total.end() > 0,
                rule,
                "the limit for that has been reached, so it can take no more forces"
            );
        }
        let value = self.required(key, || Candidates::Forces(pool, total))?;
        self.part_of(key, value, pool, pool, rule)
    }

    pub(crate) fn maybe_forces(
        &mut self,
        key: Key,
        pool: Groups,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> FieldResult<Option<Groups>> {
        let value = self.value(key, true, || Candidates::Forces(pool, total))?;
        value.map(|value| self.part_of(key, value, pool, pool, rule)).transpose()
    }

    /// Where a shipment or move starts: its `from`, or else the places that its forces are named by. The seat's own
    /// worlds stand for its reserves, which is also what no `from` at all means.
    pub(crate) fn origin(
        &mut self,
        view: &SeatView,
        optional: bool,
        candidates: impl FnOnce() -> Set<Area>,
    ) -> FieldResult<Origin> {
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
        view: &SeatView,
        origin: Origin,
        usable: Places,
        total: RangeInclusive<u8>,
    ) -> FieldResult<Groups> {
        let one_of_two = origin.area == Area::Reserves && both_homes(view).is_some();
        let rule = if one_of_two { Rule::HOMEWORLD_EMPEROR } else { self.draft.rule };
        if origin.area == Area::Reserves && origin.places == view.rules.homes(view.seat) {
            return self.given_reserves(view, total, rule);
        }
        let pool = match origin.area {
            Area::Reserves => both_homes(view).unwrap_or_else(|| view.reserves(view.seat)),
            area => view.groups(view.seat, area.places() & usable),
        };
        let can_go_on = self.has(Key::Forces) || !pool.total().is_empty();
        require!(self, can_go_on, rule, "{} has no forces that can leave {}", view.seat, origin.area);
        let value = self.required(Key::Forces, || Candidates::Forces(pool, total))?;
        self.part_of(Key::Forces, value, pool, view.groups(view.seat, origin.places & usable), rule)
    }

    /// The same in a territory, where the forces may be left out.
    pub(crate) fn maybe_forces_at(
        &mut self,
        view: &SeatView,
        origin: Origin,
        usable: Places,
    ) -> FieldResult<Option<Groups>> {
        let pool = view.groups(view.seat, origin.area.places() & usable);
        let named = view.groups(view.seat, origin.places & usable);
        let value = self.value(Key::Forces, true, || Candidates::Forces(pool, 0..=Faction::FORCES))?;
        value.map(|value| self.part_of(Key::Forces, value, pool, named, self.draft.rule)).transpose()
    }

    /// Some of the seat's reserves, with a total in the range.
    pub(crate) fn reserves(&mut self, view: &SeatView, total: RangeInclusive<u8>) -> FieldResult<Groups> {
        let part = self.given_reserves(view, total.clone(), self.draft.rule)?;
        self.total_within(part, total)
    }

    /// Some of the seat's reserves. With two worlds, each type leaves its own unless places are named.
    pub(crate) fn given_reserves(
        &mut self,
        view: &SeatView,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> FieldResult<Groups> {
        let can_go_on = self.has(Key::Forces) || !view.reserves(view.seat).total().is_empty();
        require!(self, can_go_on, self.draft.rule, "{} has no forces in its reserves", view.seat);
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
    fn part_of(&mut self, key: Key, value: Value, pool: Groups, unnamed: Groups, rule: Rule) -> FieldResult<Groups> {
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
            Value::Number(count) => take(unnamed, None, Count::Number(u8::try_from(*count).unwrap_or(u8::MAX))),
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
