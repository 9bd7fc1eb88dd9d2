//! What a user asks: which battle, and what is known or assumed beyond the seat's view.

use serde::Deserialize;
use serde_json::Value as Json;

use super::NoOdds;
use crate::catalog::{Card, Faction, Key, Kind, Leader, Location, Named, Set, UnknownName, Verb};
use crate::powers::factions::richese::no_field::NO_FIELDS;
use crate::state::input::{Brief, Read, flag, list, location, named, number, text};
use crate::state::{Action, Cards, MOST_SPICE, Plan, Spice, Strength};

const KEYS: &[&str] = &["place", "against", "voice", "plan", "budget", "count", "elsewhere", "opponent"];
const OF_OPPONENT: &[&str] = &["hand", "holds", "lacks", "spice", "traitors", "leaders", "no_field", "plan"];
/// How many plans are forecast, unless the query says.
const USUAL_COUNT: usize = 5;
const MOST_COUNT: u16 = 20;

/// A question for the calculator. The default asks about the seat's only battle, and assumes nothing.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub(super) place: Option<Location>,
    pub(super) against: Option<Faction>,
    /// `must` or `must_not`, and of what.
    pub(super) voice: Option<(Key, Kind)>,
    /// The one own plan to weigh.
    pub(super) plan: Option<Action>,
    /// The most spice that own plans may spend.
    pub(super) budget: Option<Spice>,
    count: Option<usize>,
    /// Copies of cards that are known not to be in the opponent's hand.
    pub(super) elsewhere: Vec<Card>,
    pub(super) opponent: Stated,
}

/// What the user says of the opponent.
#[derive(Clone, Debug, Default)]
pub(super) struct Stated {
    pub(super) holds: Cards,
    /// Whether `holds` is its whole hand.
    pub(super) holds_no_more: bool,
    pub(super) lacks: Set<Card>,
    pub(super) spice: Option<Spice>,
    pub(super) traitors: Option<Set<Leader>>,
    pub(super) leaders: Option<Set<Leader>>,
    pub(super) no_field: Option<u8>,
    pub(super) plan: Sketch,
}

/// The parts of a plan that are known. An inner `None` is a part that is known to be left empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sketch {
    pub(super) dial: Option<Strength>,
    pub(super) spice: Option<u8>,
    pub(super) leader: Option<Option<Leader>>,
    pub(super) weapon: Option<Option<Card>>,
    pub(super) defense: Option<Option<Card>>,
    pub(super) kwisatz_haderach: Option<bool>,
}

impl Sketch {
    pub(super) fn allows_stake(&self, dial: Strength, spice: u8) -> bool {
        agrees(self.dial, dial) && agrees(self.spice, spice)
    }

    pub(super) fn allows_play(&self, plan: &Plan) -> bool {
        agrees(self.leader, plan.leader)
            && agrees(self.weapon, plan.weapon)
            && agrees(self.defense, plan.defense)
            && agrees(self.kwisatz_haderach, plan.kwisatz_haderach)
    }
}

fn agrees<T: PartialEq>(known: Option<T>, part: T) -> bool {
    known.is_none_or(|known| known == part)
}

impl From<Plan> for Sketch {
    fn from(plan: Plan) -> Self {
        Self {
            dial: Some(plan.dial),
            spice: Some(plan.spice),
            leader: Some(plan.leader),
            weapon: Some(plan.weapon),
            defense: Some(plan.defense),
            kwisatz_haderach: Some(plan.kwisatz_haderach),
        }
    }
}

impl Query {
    /// Reads the keys that a script gives to `odds`. An action among them is as a save holds it.
    pub fn parse(keys: &Json) -> Result<Self, NoOdds> {
        Self::read(keys).map_err(NoOdds::Because)
    }

    fn read(json: &Json) -> Read<Self> {
        if let Some(key) = OF_OPPONENT.iter().find(|key| !KEYS.contains(key) && json.get(key).is_some()) {
            return Err(format!("`{key}` belongs inside `opponent`: #{{ opponent: #{{ {key}: ... }} }}"));
        }
        let keys = Keys::of(json, KEYS)?;
        Ok(Self {
            place: keys.get("place", |json| location(text(json)?))?,
            against: keys.get("against", named)?,
            voice: keys.get("voice", voice)?,
            plan: keys.get("plan", plan)?,
            budget: keys.get("budget", spice)?,
            count: keys.get("count", |json| number(json, MOST_COUNT).map(usize::from))?,
            elsewhere: keys.get("elsewhere", names)?.unwrap_or_default(),
            opponent: keys.get("opponent", stated)?.unwrap_or_default(),
        })
    }

    /// How many plans to forecast. The best always is.
    pub(super) fn count(&self) -> usize {
        self.count.unwrap_or(USUAL_COUNT).max(1)
    }
}

fn stated(json: &Json) -> Read<Stated> {
    let keys = Keys::of(json, OF_OPPONENT)?;
    let (whole, part) = (keys.get("hand", hand)?, keys.get("holds", hand)?);
    if whole.is_some() && part.is_some() {
        return Err("give the whole `hand` or what it `holds`, not both".into());
    }
    let no_field = |json: &Json| {
        let value = NO_FIELDS.into_iter().find(|value| json == value);
        value.ok_or_else(|| format!("a No-Field is 0, 3 or 5, not {}", Brief(json)))
    };
    Ok(Stated {
        holds: whole.or(part).unwrap_or_default(),
        holds_no_more: whole.is_some(),
        lacks: keys.get("lacks", lacks)?.unwrap_or_default(),
        spice: keys.get("spice", spice)?,
        traitors: keys.get("traitors", set)?,
        leaders: keys.get("leaders", set)?,
        no_field: keys.get("no_field", no_field)?,
        plan: keys.get("plan", sketch)?.unwrap_or_default(),
    })
}

/// A map gives some parts of a plan. An action gives them all, since what it leaves out is empty.
fn sketch(json: &Json) -> Read<Sketch> {
    if json.is_array() {
        let parts = sketch(&plan(json)?.arguments().pop().unwrap_or_default())?;
        return Ok(Sketch::from(Plan {
            dial: parts.dial.unwrap_or_default(),
            spice: parts.spice.unwrap_or_default(),
            leader: parts.leader.flatten(),
            weapon: parts.weapon.flatten(),
            defense: parts.defense.flatten(),
            kwisatz_haderach: parts.kwisatz_haderach.unwrap_or_default(),
            ..Plan::default()
        }));
    }
    fn or_none<T: Named>(json: &Json) -> Read<Option<T>> {
        if json == "none" { Ok(None) } else { named(json).map(Some) }
    }
    let dial = |json: &Json| match json {
        Json::Number(number) => number.clone().try_into(),
        _ => Err(format!("expected a number, not {}", Brief(json))),
    };
    let keys = Keys::of(json, &["dial", "spice", "leader", "weapon", "defense", "kwisatz_haderach"])?;
    Ok(Sketch {
        dial: keys.get("dial", dial)?,
        spice: keys.get("spice", |json| number(json, Faction::FORCES.into()).map(|spice| spice as u8))?,
        leader: keys.get("leader", or_none)?,
        weapon: keys.get("weapon", or_none)?,
        defense: keys.get("defense", or_none)?,
        kwisatz_haderach: keys.get("kwisatz_haderach", flag)?,
    })
}

fn plan(json: &Json) -> Read<Action> {
    let action = match json {
        Json::Object(_) => Some(Action::parse("plan", std::slice::from_ref(json)).map_err(|bad| bad.to_string())?),
        _ => Action::deserialize(json).ok().filter(|action| action.verb() == Verb::Plan),
    };
    action.ok_or_else(|| format!("expected plan(#{{ dial: ... }}), not {}", Brief(json)))
}

fn voice(json: &Json) -> Read<(Key, Kind)> {
    let keys = Keys::of(json, &["must", "must_not"])?;
    match (keys.get("must", named)?, keys.get("must_not", named)?) {
        (Some(kind), None) => Ok((Key::Must, kind)),
        (None, Some(kind)) => Ok((Key::MustNot, kind)),
        _ => Err("a command is either `must` or `must_not`".into()),
    }
}

/// Cards, or kinds of card as Truthtrance asks about them.
fn lacks(json: &Json) -> Read<Set<Card>> {
    let of_kind = |kind: Kind| Set::all().filter(|card| kind.covers(card));
    let cards = |json| named::<Card>(json).map(Set::from).or_else(|error| named(json).map(of_kind).or(Err(error)));
    list(json)?.iter().map(cards).collect()
}

fn hand(json: &Json) -> Read<Cards> {
    let (cards, room) = (names(json)?, Cards::new().capacity());
    Cards::try_from(cards.as_slice()).map_err(|_| format!("no hand has more than {room} cards"))
}

fn spice(json: &Json) -> Read<Spice> {
    number(json, MOST_SPICE)
}

fn names<T: Named>(json: &Json) -> Read<Vec<T>> {
    list(json)?.iter().map(named).collect()
}

fn set<T: Named>(json: &Json) -> Read<Set<T>> {
    list(json)?.iter().map(named::<T>).collect()
}

/// A map that has only known keys.
struct Keys<'a>(&'a Json);

impl<'a> Keys<'a> {
    fn of(json: &'a Json, known: &[&'static str]) -> Read<Self> {
        let expected = || format!("expected a map such as #{{ {}: ... }}, not {}", known[0], Brief(json));
        match json.as_object().ok_or_else(expected)?.keys().find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(UnknownName::new("key", key, known.iter().copied()).to_string()),
            None => Ok(Self(json)),
        }
    }

    /// A key whose value is null is absent.
    fn get<T>(&self, key: &str, read: impl FnOnce(&Json) -> Read<T>) -> Read<Option<T>> {
        let value = self.0.get(key).filter(|json| !json.is_null());
        value.map(read).transpose().map_err(|fault| format!("`{key}`: {fault}"))
    }
}
