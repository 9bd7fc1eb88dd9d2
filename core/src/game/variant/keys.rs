//! The keys of a homebrew choice, and the values that each may take.

use std::ops::RangeInclusive;

use serde_json::{Map, Value as Json, json};

use super::call::{Call, Caller, Occasion};
use super::faults::FaultList;
use super::functions::Functions;
use super::reading::Function;
use super::reading::{function, key, one_of, required};
use crate::rules::prelude::*;
use crate::state::input::{Read, flag, list, map, number, place, record, set};

/// The greatest number that can be picked. Options try each one.
const GREATEST: u16 = 99;

/// The rule that a choice belongs to.
#[derive(Clone, Copy)]
pub(super) struct ChoiceRule<'a> {
    pub(super) id: Rule,
    pub(super) functions: &'a Functions,
    pub(super) is_referee: bool,
}

impl ChoiceRule<'_> {
    pub(super) fn as_caller(self, has_choice: bool) -> Caller {
        Caller { rule: self.id, has_choice, is_referee: self.is_referee }
    }

    /// Calls the function under a key, which says yes or no about a seat.
    pub(super) fn asks(self, function: Function, key: &str, t: &Table, seat: Faction) -> Read<bool> {
        self.asks_for(function, key, t, seat, flag)
    }

    /// The same, for an answer of any kind.
    pub(super) fn asks_for<T>(
        self,
        function: Function,
        key: &str,
        t: &Table,
        seat: Faction,
        read: fn(&Json) -> Read<T>,
    ) -> Read<T> {
        let pick = PickedKeys::from_iter([("seat".into(), json!(seat))]);
        let answer = self.functions.call(function, &Call::new(t, self.id, true, Occasion::Picking(pick)))?;
        read(&answer).map_err(|fault| self.functions.blame(function, &format!("{key}: {fault}")))
    }
}

/// Why a choice is not judged to its end.
pub(super) enum ChoiceHalt {
    Halted(Halt),
    /// One of its functions failed.
    Faulty(String),
}

impl From<Halt> for ChoiceHalt {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// The seat that is choosing, and what it has picked so far.
pub(super) type PickedKeys = Map<String, Json>;

#[derive(Clone, Copy, PartialEq)]
enum KeySort {
    Place,
    Faction,
    Card,
    Cards,
    Leader,
    Word,
    Number,
    Forces,
}

const SORTS: &[(Key, KeySort)] = &[
    (Key::To, KeySort::Place),
    (Key::From, KeySort::Place),
    (Key::Place, KeySort::Place),
    (Key::Faction, KeySort::Faction),
    (Key::Against, KeySort::Faction),
    (Key::Card, KeySort::Card),
    (Key::Cards, KeySort::Cards),
    (Key::Leader, KeySort::Leader),
    (Key::Choice, KeySort::Word),
    (Key::Ask, KeySort::Word),
    (Key::Spice, KeySort::Number),
    (Key::Count, KeySort::Number),
    (Key::Turn, KeySort::Number),
    (Key::Forces, KeySort::Forces),
];

impl KeySort {
    /// The fields that a key of this sort may have, and the one that it must have, if any.
    fn parts(self) -> (&'static [&'static str], Option<&'static str>) {
        match self {
            Self::Place | Self::Leader | Self::Word => (&["key", "values", "optional"], Some("values")),
            Self::Faction | Self::Card => (&["key", "values", "optional"], None),
            Self::Cards => (&["key", "values", "min", "max"], None),
            Self::Number => (&["key", "min", "max", "optional"], Some("max")),
            Self::Forces => (&["key", "from", "only", "min", "max", "optional"], None),
        }
    }

    fn check_values(self, json: &Json) -> Read {
        match self {
            Self::Place => places(json).map(drop),
            Self::Faction => set::<Faction>(json).map(drop),
            Self::Leader => set::<Leader>(json).map(drop),
            Self::Word => words(json).map(drop),
            _ => set::<Card>(json).map(drop),
        }
    }
}

/// A value, or a function that works it out from what has been picked so far.
enum ValueOrFunction {
    Fixed(Json),
    By(Function),
}

impl ValueOrFunction {
    fn read<T>(json: &Json, name: &str, read: impl FnOnce(&Json) -> Read<T>) -> Read<Option<Self>> {
        key(json, name, |json| {
            if let Ok(function) = function(json) {
                return Ok(Self::By(function));
            }
            read(json)?;
            Ok(Self::Fixed(json.clone()))
        })
    }
}

pub(super) struct KeySpec {
    pub(super) key: Key,
    sort: KeySort,
    optional: bool,
    values: Option<ValueOrFunction>,
    min: Option<ValueOrFunction>,
    max: Option<ValueOrFunction>,
    from: Option<ValueOrFunction>,
    /// The most of each type of force.
    only: Option<Forces>,
}

fn words(json: &Json) -> Read<Set<Word>> {
    let all: Vec<_> = Word::VALUES.into_iter().map(|word| (word.id(), word)).collect();
    list(json)?.iter().map(|json| one_of(json, &all)).collect()
}

fn places(json: &Json) -> Read<Vec<Location>> {
    list(json)?.iter().map(place).collect()
}

/// Where the forces of a key come from.
enum ForceSource {
    Whole(Location),
    /// Sectors of one territory, among which the seat chooses too.
    Sectors(Places),
}

fn source(json: &Json) -> Read<ForceSource> {
    if !json.is_array() {
        return place(json).map(ForceSource::Whole);
    }
    let sectors: Places = places(json)?.into_iter().map(Location::places).collect();
    ensure!(Area::holding(sectors).len() <= 1, "forces come from the sectors of one territory, not from {sectors}");
    Ok(ForceSource::Sectors(sectors))
}

fn bound(json: &Json) -> Read<u16> {
    // A bound is often a faction's spice, which may be greater.
    number(json, MOST_SPICE).map(|bound| bound.min(GREATEST))
}

impl KeySpec {
    /// The `keys` of a choice.
    pub(super) fn read_all(choice: &Json, faults: &mut FaultList) -> Vec<Self> {
        let mut specs: Vec<Self> = Vec::new();
        faults.items(choice, "keys", Key::ALL.len(), |faults, json| {
            let Some(spec) = faults.note(Self::read(json)) else { return };
            // Users may write `card` for `cards`.
            let is_of_cards = |it: &Self| matches!(it.sort, KeySort::Card | KeySort::Cards);
            if specs.iter().any(|it| it.key == spec.key || is_of_cards(it) && is_of_cards(&spec)) {
                faults.add(format!("`{}` is there already", spec.key));
            }
            specs.push(spec);
        });
        specs
    }

    fn read(json: &Json) -> Read<Self> {
        let sorts: Vec<_> = SORTS.iter().map(|&(key, sort)| (key.id(), (key, sort))).collect();
        map(json)?;
        let (name, sort) = required(json, "key", |json| one_of(json, &sorts))?;
        let read = || {
            let (parts, needed) = sort.parts();
            record(json, parts)?;
            if let Some(part) = needed {
                required(json, part, Ok)?;
            }
            let types = [("normal", Forces::normals(Faction::FORCES)), ("elite", Forces::elites(Faction::FORCES))];
            Ok(Self {
                key: name,
                sort,
                optional: key(json, "optional", flag)?.unwrap_or(false),
                values: ValueOrFunction::read(json, "values", |json| sort.check_values(json))?,
                min: ValueOrFunction::read(json, "min", bound)?,
                max: ValueOrFunction::read(json, "max", bound)?,
                from: ValueOrFunction::read(json, "from", source)?,
                only: key(json, "only", |json| one_of(json, &types))?,
            })
        };
        read().map_err(|fault: String| format!("{name}: {fault}"))
    }

    /// Reads the key from the form, and gives its value as the choice's functions see it.
    pub(super) fn fill(
        &self,
        rule: ChoiceRule,
        v: &SeatView,
        f: &mut Form,
        picked: &PickedKeys,
    ) -> Result<Json, ChoiceHalt> {
        let at = KeyFilling { spec: self, rule, v, picked };
        Ok(match self.sort {
            KeySort::Place => {
                let named = at.given(&self.values, places)?.unwrap_or_default();
                let areas: Set<Area> = named.iter().map(|location| location.area()).collect();
                let places: Places = named.iter().map(|location| location.places()).collect();
                let names_no_sector = named.iter().all(|location| *location == location.area().into());
                if names_no_sector { self.pick(f, areas)?.shown() } else { self.pick(f, places)?.shown() }
            }
            KeySort::Faction => json!(self.pick(f, at.given(&self.values, set)?.unwrap_or(Set::all()) & v.seated())?),
            KeySort::Card => json!(self.pick(f, at.given(&self.values, set::<Card>)?.unwrap_or(v.hand()))?),
            KeySort::Leader => json!(self.pick(f, at.given(&self.values, set::<Leader>)?.unwrap_or_default())?),
            KeySort::Word => json!(self.pick(f, at.given(&self.values, words)?.unwrap_or_default())?),
            KeySort::Cards => {
                let among = at.given(&self.values, set)?.unwrap_or(Set::all());
                let mut hand = v.secrets.hand;
                hand.retain(|card| among.contains(*card));
                json!(f.cards(self.key, hand, at.count(hand.len().max(1) as u8)?)?)
            }
            KeySort::Number => {
                let range = at.range(GREATEST)?;
                let is_left_out =
                    self.optional && f.maybe_number(self.key, || Candidates::Numbers(range.clone()))?.is_none();
                if is_left_out { Json::Null } else { json!(f.number(self.key, range)?) }
            }
            KeySort::Forces => at.forces(f)?,
        })
    }

    fn pick<T: Pick>(&self, f: &mut Form, legal: Set<T>) -> Result<Option<T>, Halt> {
        if self.optional { f.maybe(self.key, legal) } else { f.pick(self.key, legal).map(Some) }
    }
}

/// What is needed to work out the values and bounds of one key, which may depend on the keys picked before it.
struct KeyFilling<'a> {
    spec: &'a KeySpec,
    rule: ChoiceRule<'a>,
    v: &'a SeatView<'a>,
    picked: &'a PickedKeys,
}

impl KeyFilling<'_> {
    fn given<T>(
        &self,
        given: &Option<ValueOrFunction>,
        read: impl FnOnce(&Json) -> Read<T>,
    ) -> Result<Option<T>, ChoiceHalt> {
        let value = match given {
            None => return Ok(None),
            Some(ValueOrFunction::Fixed(json)) => read(json),
            Some(ValueOrFunction::By(function)) => {
                let call = Call::for_seat(self.v, self.rule.id, Occasion::Picking(self.picked.clone()));
                let blame =
                    |fault| self.rule.functions.blame(*function, &format!("for the key `{}`: {fault}", self.spec.key));
                self.rule.functions.call(*function, &call).and_then(|json| read(&json).map_err(blame))
            }
        };
        value.map(Some).map_err(ChoiceHalt::Faulty)
    }

    fn forces(&self, f: &mut Form) -> Result<Json, ChoiceHalt> {
        let (spec, v) = (self.spec, self.v);
        let eligible = |there: Forces| spec.only.map_or(there, |only| there.within(only));
        let source = self.given(&spec.from, source)?.unwrap_or(ForceSource::Whole(Area::Reserves.into()));
        let pool = match source {
            ForceSource::Whole(from) => {
                let places = if from.area() == Area::Reserves { v.rules.homes(v.seat) } else { from.places() };
                Groups::one(places.first().unwrap_or_default(), eligible(v.forces_in(v.seat, places)))
            }
            ForceSource::Sectors(sectors) => {
                v.groups(v.seat, sectors).iter().map(|(place, there)| (place, eligible(there))).collect()
            }
        };
        if spec.only.is_some() {
            f.count_any_type();
        }
        let count = self.count(Faction::FORCES)?;
        if spec.optional && f.maybe_forces(Key::Forces, pool, count.clone(), self.rule.id)?.is_none() {
            return Ok(Json::Null);
        }
        let picked = f.forces(pool, count)?;
        let mut json = picked.total().shown();
        if matches!(source, ForceSource::Sectors(_)) {
            json["by_place"] =
                picked.iter().map(|(place, forces)| (Location::Place(place).id(), forces.shown())).collect();
        }
        Ok(json)
    }

    fn range(&self, most: u16) -> Result<RangeInclusive<u16>, ChoiceHalt> {
        let min = self.given(&self.spec.min, bound)?.unwrap_or(1);
        let max = self.given(&self.spec.max, bound)?.unwrap_or(most);
        Ok(min..=max)
    }

    fn count(&self, most: u8) -> Result<RangeInclusive<u8>, ChoiceHalt> {
        let range = self.range(most.into())?;
        Ok(*range.start() as u8..=*range.end() as u8)
    }
}
