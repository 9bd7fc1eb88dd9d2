//! What a user asks: which battle, and what is known or assumed beyond the seat's view.

use serde::Deserialize;
use serde_json::Value as Json;

use super::NoOdds;
use super::extras::{CardSupposal, Extras, QuestionSupposal};
use super::plays::DialStake;
use crate::catalog::{Area, Card, Faction, Key, Kind, Leader, Location, Named, Set, StrongholdCard, UnknownName, Verb};
use crate::powers::factions::richese::no_field::NO_FIELDS;
use crate::state::input::{Brief, Read, flag, list, location, named, number, set, text};
use crate::state::{Action, Cards, Count, Forces, MOST_SPICE, Plan, Spice, Strength};

const KEYS: &[&str] = &[
    "place",
    "against",
    "voice",
    "copy",
    "prescience",
    "karama",
    "sapho",
    "plan",
    "budget",
    "count",
    "elsewhere",
    "opponent",
];
pub(super) const STAND_IN_KEY: &str = "no_field";
const OF_OPPONENT: &[&str] = &["hand", "holds", "lacks", "spice", "traitors", "leaders", STAND_IN_KEY, "plan"];
/// How many plans are forecast, unless the query says.
const USUAL_COUNT: usize = 5;
const MOST_COUNT: u16 = 20;

/// A question for the calculator. The default asks about the seat's only battle, and assumes nothing.
///
/// ```
/// use sandtable_core::odds::OddsQuery;
/// use sandtable_core::{Faction, Game, Leader, Plan, Setup, Strength, Territory};
///
/// let setup = Setup::position_of([Faction::Harkonnen, Faction::Atreides])
///     .with_forces(Faction::Harkonnen, Territory::Carthag, 8)
///     .with_forces(Faction::Atreides, Territory::Carthag, 4);
/// let mut plan = Plan::default();
/// plan.dial = Strength::whole(2);
/// plan.leader = Some(Leader::FeydRautha);
///
/// let query = OddsQuery::default().with_plan(plan).with_opposing_traitors([]);
/// let odds = Game::start(&setup)?.view(Faction::Harkonnen).odds(&query)?;
/// // Of 5 leaders with 5 dials each, only the two of strength 5 with a dial of 4 beat 2 + 6.
/// assert_eq!(odds.chance(), 23.0 / 25.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct OddsQuery {
    pub(super) place: Option<Location>,
    pub(super) against: Option<Faction>,
    /// `must` or `must_not`, and of what.
    pub(super) voice: Option<(Key, Kind)>,
    /// The stronghold whose card the mobile stronghold's card is to stand for.
    pub(super) copy: Option<Area>,
    pub(super) extras: Extras,
    /// Whether taking a skilled leader behind the shield is a move of its own, as it is in best play.
    pub(super) weighs_shields: bool,
    /// The one own plan to weigh.
    pub(super) plan: Option<Action>,
    /// The most spice that own plans may spend.
    pub(super) budget: Option<Spice>,
    pub(super) count: Option<usize>,
    /// Copies of cards that are known not to be in the opponent's hand.
    pub(super) elsewhere: Vec<Card>,
    pub(super) opponent: StatedOpponent,
}

/// What the user says of the opponent.
#[derive(Clone, Debug, Default)]
pub(super) struct StatedOpponent {
    pub(super) holds: Cards,
    /// Whether `holds` is its whole hand.
    pub(super) holds_no_more: bool,
    pub(super) lacks: Set<Card>,
    pub(super) spice: Option<Spice>,
    pub(super) traitors: Option<Set<Leader>>,
    pub(super) leaders: Option<Set<Leader>>,
    pub(super) stand_in: Option<u8>,
    pub(super) plan: KnownPlan,
}

/// The parts of a plan that are known. An inner `None` is a part that is known to be left empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct KnownPlan {
    pub(super) dial: Option<Strength>,
    pub(super) spice: Option<u8>,
    pub(super) leader: Option<Option<Leader>>,
    pub(super) weapon: Option<Option<Card>>,
    pub(super) defense: Option<Option<Card>>,
    pub(super) companion: Option<Option<Leader>>,
    pub(super) skill_spice: Option<u8>,
    pub(super) forces: Option<Forces>,
}

impl KnownPlan {
    pub(super) fn allows_stake(&self, stake: &DialStake) -> bool {
        agrees(self.dial, stake.dial) && agrees(self.spice, stake.spice) && agrees(self.forces, stake.forces)
    }

    pub(super) fn allows_play(&self, plan: &Plan) -> bool {
        agrees(self.leader, plan.leader)
            && agrees(self.weapon, plan.weapon)
            && agrees(self.defense, plan.defense)
            && agrees(self.companion, plan.companion)
            && agrees(self.skill_spice, plan.skill_spice)
    }
}

fn agrees<T: PartialEq>(known: Option<T>, part: T) -> bool {
    known.is_none_or(|known| known == part)
}

impl From<Plan> for KnownPlan {
    fn from(plan: Plan) -> Self {
        Self {
            dial: Some(plan.dial),
            spice: Some(plan.spice),
            leader: Some(plan.leader),
            weapon: Some(plan.weapon),
            defense: Some(plan.defense),
            companion: Some(plan.companion),
            skill_spice: Some(plan.skill_spice),
            forces: plan.forces,
        }
    }
}

impl OddsQuery {
    /// About the battle in this territory or on this world.
    #[must_use]
    pub fn at(self, place: impl Into<Location>) -> Self {
        Self { place: Some(place.into()), ..self }
    }

    /// About the battle against this faction.
    #[must_use]
    pub fn against(self, faction: Faction) -> Self {
        Self { against: Some(faction), ..self }
    }

    /// About only this plan of the seat's.
    #[must_use]
    pub fn with_plan(self, plan: Plan) -> Self {
        Self { plan: Some(plan.action()), ..self }
    }

    /// About plans that spend at most so much spice.
    #[must_use]
    pub fn with_budget(self, spice: Spice) -> Self {
        Self { budget: Some(spice), ..self }
    }

    /// With so many plans worked out in full, up to 20, instead of 5.
    #[must_use]
    pub fn with_count(self, count: usize) -> Self {
        Self { count: Some(count.min(MOST_COUNT.into())), ..self }
    }

    /// Supposing that the opponent holds just these cards. No hand has room for more than 16.
    pub fn with_opposing_hand(mut self, cards: &[Card]) -> Result<Self, NoOdds> {
        self.opponent.holds = as_hand(cards).map_err(NoOdds::Because)?;
        self.opponent.holds_no_more = true;
        Ok(self)
    }

    /// Supposing that the opposing side holds just these Traitor cards.
    #[must_use]
    pub fn with_opposing_traitors(mut self, leaders: impl IntoIterator<Item = Leader>) -> Self {
        self.opponent.traitors = Some(leaders.into_iter().collect());
        self
    }

    /// With no Voice, Prescience, Karama or Juice of Sapho to come in best play.
    #[must_use]
    pub fn with_plans_alone(self) -> Self {
        Self { extras: Extras::NONE, ..self }
    }

    /// Reads the keys that a script gives to `odds`. An action among them is as a save holds it.
    pub fn parse(keys: &Json) -> Result<Self, NoOdds> {
        Self::read(keys).map_err(NoOdds::Because)
    }

    fn read(json: &Json) -> Read<Self> {
        if let Some(key) = OF_OPPONENT.iter().find(|key| !KEYS.contains(key) && json.get(key).is_some()) {
            return Err(format!("`{key}` belongs inside `opponent`: #{{ opponent: #{{ {key}: ... }} }}"));
        }
        let keys = QueryMap::of(json, KEYS)?;
        Ok(Self {
            place: keys.get("place", |json| location(text(json)?))?,
            against: keys.get("against", named)?,
            voice: keys.get("voice", voice)?.flatten(),
            copy: keys.get("copy", |json| Ok(named::<StrongholdCard>(json)?.stronghold().into()))?,
            weighs_shields: false,
            extras: Extras {
                leaves_out_voice: json["voice"] == false,
                prescience: keys.get("prescience", QuestionSupposal::read)?.unwrap_or_default(),
                karama: keys.get("karama", CardSupposal::read)?.unwrap_or_default(),
                sapho: keys.get("sapho", CardSupposal::read)?.unwrap_or_default(),
            },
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

fn stated(json: &Json) -> Read<StatedOpponent> {
    let keys = QueryMap::of(json, OF_OPPONENT)?;
    let (whole, part) = (keys.get("hand", hand)?, keys.get("holds", hand)?);
    if whole.is_some() && part.is_some() {
        return Err("give the whole `hand` or what it `holds`, not both".into());
    }
    Ok(StatedOpponent {
        holds: whole.or(part).unwrap_or_default(),
        holds_no_more: whole.is_some(),
        lacks: keys.get("lacks", lacks)?.unwrap_or_default(),
        spice: keys.get("spice", spice)?,
        traitors: keys.get("traitors", set)?,
        leaders: keys.get("leaders", set)?,
        stand_in: keys.get(STAND_IN_KEY, stand_in)?,
        plan: keys.get("plan", known_plan)?.unwrap_or_default(),
    })
}

fn stand_in(json: &Json) -> Read<u8> {
    let value = NO_FIELDS.into_iter().find(|value| json == value);
    value.ok_or_else(|| format!("a No-Field is 0, 3 or 5, not {}", Brief(json)))
}

/// A map gives some parts of a plan. An action gives them all, since what it leaves out is empty.
fn known_plan(json: &Json) -> Read<KnownPlan> {
    if json.is_array() {
        let parts = known_plan(&plan(json)?.arguments().pop().unwrap_or_default())?;
        return Ok(KnownPlan::from(Plan {
            dial: parts.dial.unwrap_or_default(),
            spice: parts.spice.unwrap_or_default(),
            leader: parts.leader.flatten(),
            weapon: parts.weapon.flatten(),
            defense: parts.defense.flatten(),
            companion: parts.companion.flatten(),
            skill_spice: parts.skill_spice.unwrap_or_default(),
            forces: parts.forces,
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
    let companion = Plan::COMPANION_KEY.id();
    let keys =
        QueryMap::of(json, &["dial", "spice", "leader", "weapon", "defense", companion, "skill_spice", "forces"])?;
    let amount = |json: &Json| number(json, Faction::FORCES.into()).map(|spice| spice as u8);
    Ok(KnownPlan {
        dial: keys.get("dial", dial)?,
        spice: keys.get("spice", amount)?,
        leader: keys.get("leader", or_none)?,
        weapon: keys.get("weapon", or_none)?,
        defense: keys.get("defense", or_none)?,
        companion: keys.get(companion, flag)?.map(Plan::companion_of_flag),
        skill_spice: keys.get("skill_spice", amount)?,
        forces: keys.get("forces", Count::from_json)?.map(|count| count.of(Forces::NONE, false)),
    })
}

fn plan(json: &Json) -> Read<Action> {
    let action = match json {
        Json::Object(_) => Some(Action::parse("plan", std::slice::from_ref(json)).map_err(|bad| bad.to_string())?),
        _ => Action::deserialize(json).ok().filter(|action| action.verb() == Verb::Plan),
    };
    action.ok_or_else(|| format!("expected plan(#{{ dial: ... }}), not {}", Brief(json)))
}

/// A command. A flag gives none, and only says whether best play counts the Voice.
fn voice(json: &Json) -> Read<Option<(Key, Kind)>> {
    if json.is_boolean() {
        return Ok(None);
    }
    let keys = QueryMap::of(json, &["must", "must_not"])?;
    match (keys.get("must", named)?, keys.get("must_not", named)?) {
        (Some(kind), None) => Ok(Some((Key::Must, kind))),
        (None, Some(kind)) => Ok(Some((Key::MustNot, kind))),
        _ => Err("a command is either `must` or `must_not`".into()),
    }
}

/// Cards, or kinds of card as Truthtrance asks about them.
fn lacks(json: &Json) -> Read<Set<Card>> {
    let mut cards = Set::EMPTY;
    for name in list(json)? {
        match (named::<Card>(name), named::<Kind>(name)) {
            (Ok(card), _) => cards.insert(card),
            (_, Ok(kind)) => cards |= Set::all().filter(|card| kind.covers(card)),
            (Err(not_a_card), _) => return Err(not_a_card),
        }
    }
    Ok(cards)
}

fn hand(json: &Json) -> Read<Cards> {
    as_hand(&names(json)?)
}

fn as_hand(cards: &[Card]) -> Read<Cards> {
    Cards::try_from(cards).map_err(|_| format!("no hand has more than {} cards", Cards::new().capacity()))
}

fn spice(json: &Json) -> Read<Spice> {
    number(json, MOST_SPICE)
}

fn names<T: Named>(json: &Json) -> Read<Vec<T>> {
    list(json)?.iter().map(named).collect()
}

/// A map that has only known keys.
struct QueryMap<'a>(&'a Json);

impl<'a> QueryMap<'a> {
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
