//! Reading the keys of a form that say which forces go, and from where.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, draw_part, forces_value};
use super::fields::FieldResult;
use super::refusal::Reason;
use super::{Filler, Form, KeySource, nothing_drawn, refuse, require};
use crate::catalog::{Area, Faction, Key, Location, Place, Places, Rule, Set};
use crate::rules::table::seat_view::SeatView;
use crate::state::{Count, Forces, Groups, Pick, Value};

/// Where a shipment or move starts.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) area: Area,
    /// The part of it that was named.
    pub(crate) places: Places,
}

/// The forces among which a key chooses.
struct ForcePool<'a> {
    all: &'a Groups,
    /// Where forces come from if the key does not name their places.
    unnamed: &'a Groups,
    /// The totals that are listed or drawn.
    total: RangeInclusive<u8>,
    /// The rule that is broken by taking more than there are.
    rule: Rule,
}

impl<'a> ForcePool<'a> {
    fn of(all: &'a Groups, total: RangeInclusive<u8>, rule: Rule) -> Self {
        Self { all, unnamed: all, total, rule }
    }

    /// The place that a refusal names as having too few. A plain number of the Emperor's forces leaves its first world.
    fn source_of(&self, count: Count) -> Option<Place> {
        let places = self.unnamed.places();
        let is_of_two_worlds = self.unnamed.len() == 2 && places.meets(Place::WORLDS);
        if is_of_two_worlds && matches!(count, Count::Number(_)) { places.first() } else { places.only() }
    }
}

/// So many forces out of some groups, from the first places first.
fn take(from: &Groups, place: Option<Place>, count: Count, runs_on: bool) -> Result<Groups, Reason> {
    let has = from.total();
    let needs = count.of(has, runs_on);
    if !has.covers(needs) {
        return Err(Reason::Forces { place, needs, has: place.map_or(has, |place| from.at(place)) });
    }
    Ok(from.take(needs))
}

fn take_by_place(pool: &Groups, named: &[(Location, Count)], runs_on: bool) -> Result<Groups, Reason> {
    let mut part = Groups::default();
    for &(location, count) in named {
        let left = pool.without(&part);
        let there = Groups::apart(left.iter().filter(|(place, _)| location.places().contains(*place)));
        for (place, forces) in take(&there, location.places().only(), count, runs_on)?.iter() {
            part.add(place, forces);
        }
    }
    Ok(part)
}

/// The reserves of a seat with two worlds.
fn both_homes(view: &SeatView) -> Option<Groups> {
    let (home, elite_home) = (view.rules.home(view.seat), view.rules.elite_home(view.seat));
    if home == elite_home {
        return None;
    }
    Some(Groups::pair((home, view.forces(view.seat, home)), (elite_home, view.forces(view.seat, elite_home))))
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
        Ok(self.read_forces(key, false, &ForcePool::of(&pool, total, rule))?.unwrap_or_default())
    }

    /// A part of `pool` whose total the caller goes on to check. A plain count comes from the `preferred` places.
    pub(crate) fn forces_preferring(
        &mut self,
        pool: Groups,
        preferred: Places,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> FieldResult<Groups> {
        require!(self, self.has(Key::Forces) || !pool.total().is_empty(), rule, "there are no forces for that to take");
        let unnamed = Groups::apart(pool.iter().filter(|(place, _)| preferred.contains(*place)));
        let pool = ForcePool { unnamed: &unnamed, ..ForcePool::of(&pool, total, rule) };
        Ok(self.read_forces(Key::Forces, false, &pool)?.unwrap_or_default())
    }

    pub(crate) fn maybe_forces(
        &mut self,
        key: Key,
        pool: Groups,
        total: RangeInclusive<u8>,
        rule: Rule,
    ) -> FieldResult<Option<Groups>> {
        self.read_forces(key, true, &ForcePool::of(&pool, total, rule))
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
        let unnamed = view.groups(view.seat, origin.places & usable);
        let pool = ForcePool { unnamed: &unnamed, ..ForcePool::of(&pool, total, rule) };
        Ok(self.read_forces(Key::Forces, false, &pool)?.unwrap_or_default())
    }

    /// The same in a territory, where the forces may be left out.
    pub(crate) fn maybe_forces_at(
        &mut self,
        view: &SeatView,
        origin: Origin,
        usable: Places,
    ) -> FieldResult<Option<Groups>> {
        let pool = view.groups(view.seat, origin.area.places() & usable);
        let unnamed = view.groups(view.seat, origin.places & usable);
        let pool = ForcePool { unnamed: &unnamed, ..ForcePool::of(&pool, 0..=Faction::FORCES, self.draft.rule) };
        self.read_forces(Key::Forces, true, &pool)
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
        let reserves = view.reserves(view.seat);
        let can_go_on = self.has(Key::Forces) || reserves.len() > 0;
        require!(self, can_go_on, self.draft.rule, "{} has no forces in its reserves", view.seat);
        let Some(pool) = both_homes(view) else {
            return self.given_forces(Key::Forces, reserves, total, rule);
        };
        let (home, elite_home) = (view.rules.home(view.seat), view.rules.elite_home(view.seat));
        let (normals, elites) = (Forces::normals(pool.at(home).normal), Forces::elites(pool.at(elite_home).elite));
        let by_type = Groups::pair((home, normals), (elite_home, elites));
        let is_by_type = self.action.get(Key::Forces).is_some_and(|value| !matches!(value, Value::ByPlace(_)));
        let pool = ForcePool { unnamed: &by_type, ..ForcePool::of(&pool, total, Rule::HOMEWORLD_EMPEROR) };
        match self.read_forces(Key::Forces, false, &pool) {
            Ok(part) => Ok(part.unwrap_or_default()),
            Err(halt) if is_by_type => Err(self.citing(
                halt,
                Rule::HOMEWORLD_EMPEROR,
                "each type leaves its own world, unless the worlds are named",
            )),
            Err(halt) => Err(halt),
        }
    }

    fn read_forces(&mut self, key: Key, optional: bool, pool: &ForcePool) -> FieldResult<Option<Groups>> {
        let starts_afresh = match self.source_of(key, optional) {
            KeySource::Action => return self.given_part(key, pool),
            KeySource::Nowhere => return Ok(None),
            KeySource::Candidates { starts_afresh } => starts_afresh,
        };
        self.checkpoint()?;
        let Filler::Random(dice) = &mut self.filler else {
            return Err(self.ask_for(key, optional, starts_afresh, Candidates::Forces(*pool.all, pool.total.clone())));
        };
        let Some(part) = draw_part(dice, pool.all, pool.total.clone()) else { return nothing_drawn(optional) };
        self.fill(key, forces_value(pool.all, &part));
        // A part of a single group is written without its place, so that place must be one that needs no naming.
        if pool.all.len() == 1 && pool.unnamed.len() == 0 { self.given_part(key, pool) } else { Ok(Some(part)) }
    }

    /// The forces that the action names under a key.
    fn given_part(&mut self, key: Key, pool: &ForcePool) -> FieldResult<Option<Groups>> {
        let part = match self.action.get(key) {
            None => return Ok(None),
            Some(Value::Forces(count)) => take(pool.unnamed, pool.source_of(*count), *count, self.runs_on),
            Some(Value::Number(count)) => {
                take(pool.unnamed, None, Count::Number(u8::try_from(*count).unwrap_or(u8::MAX)), self.runs_on)
            }
            Some(Value::ByPlace(named)) => take_by_place(pool.all, named, self.runs_on),
            Some(other) => return self.mistyped(key, &other.clone(), "number of forces"),
        };
        let mut part = part.map_err(|reason| self.refuse(pool.rule, reason))?;
        if part.len() > 1 {
            // In the pool's order, so that equal choices are equal values.
            part = Groups::apart(pool.all.iter().map(|(place, _)| (place, part.at(place))));
        }
        self.normalise(key, forces_value(pool.all, &part));
        Ok(Some(part))
    }
}
