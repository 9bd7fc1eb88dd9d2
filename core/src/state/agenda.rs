//! Pending work, as data. The agenda is a stack of steps: interrupts push, finishing pops, and the engine runs until
//! the top step needs an answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::battle::Clause;
use super::forces::Forces;
use super::moment::Moment;
use crate::catalog::{Card, Faction, Factions, Leader, List, Phase, Place, Rule, SpiceCard, Territory, Word};

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
// Steps, tasks and questions are told apart at every turn. A plain tag is quicker to read than one packed into a field.
#[repr(u8)]
pub(crate) enum Step {
    /// Runs by itself.
    Do(Task),
    /// Waits for each of some seats to answer or pass.
    Ask { question: Question, waiting: Factions },
}

/// One of the two piles of Spice discards. The Basic game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pile {
    A,
    B,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[repr(u8)]
pub(crate) enum Task {
    BeginPhase(Phase),
    RunPhase,
    ClosePhase,
    Rollover,
    /// Lets each power react in turn, starting after the one named.
    Announce {
        moment: Moment,
        after: Option<Rule>,
    },
    /// A step of a power, skipped if a Karama has stopped it.
    Power(PowerStep),
    /// A step of a variant's rule.
    Homebrew {
        rule: Rule,
        work: super::Work,
    },
    /// Commits the action that a seat has declared, if it still stands. The action itself is kept out of public view.
    Resolve {
        seat: Faction,
        rule: Rule,
    },
    /// Makes each faction discard down to its hand limit.
    TrimHands,

    DealTraitors,
    ReturnTraitors,
    Deploy,
    DealCards,

    SetStormDistance,
    ShowStormDials,
    ReadyStorm,
    MoveStorm,
    /// The storm strikes what is in one place.
    StormHits(Place),
    StormKills(Faction, Place),

    TurnSpiceCard(Pile),
    ThreatenWorm(Territory),
    Devour(Territory),
    /// The Nexus and rides that end a run.
    EndRun,
    Nexus,
    Rides,
    ReturnSpiceCards,
    /// A territory card blows, now that powers have had their say.
    Blow(Pile, SpiceCard),
    /// A worm has devoured or been sent away. `rides` is how many worms of its run could be ridden before it came.
    WormRisen {
        card: SpiceCard,
        rides: u8,
    },
    /// The Nexus that ends a run, unless a power has called it off.
    NexusOfRun,

    CountRow,
    DealRow,
    NextLot,
    NextBidder,
    Sell,
    /// Finds out whether the top bidder can pay.
    CheckFunds,
    /// Tells the powers who has won the card, before it is paid for.
    WinLot,
    Bill,
    PayForCard,
    CloseAuction,

    NextReviver,
    NextShipper,
    ShipperTurn,
    EndShipperTurn(Faction),
    /// Takes the forces that a faction has left beside its ally's.
    SeparateAllies(Faction),

    NextBattle,
    /// Runs the stage that the battle has got to.
    Battle,
    /// Lets a side that has sealed its plan change it, after an interjection.
    ReopenPlans,
    /// Has the winner say where its losses stand, since a power spares some of them.
    NameLosses(Rule),
    /// Takes those losses.
    TakeLosses(Rule),

    Gather,
    ClaimIncome,
    StrongholdIncome,
    OccupationIncome,
    CheckVictory,
}

/// Advantages that a Karama could stop.
pub(crate) type Advantages = List<Rule, 12>;

/// What a seat is asked, or what a window is open for.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[repr(u8)]
pub(crate) enum Question {
    PhaseStart,
    PhaseEnd,
    /// An action has been declared, or an advantage is about to apply.
    Interrupt {
        deed: Deed,
        advantages: Advantages,
    },
    KeepTraitor,
    StormDial,
    StormWindow,
    /// Which of the forces in a place die, when only so many do.
    Casualties {
        rule: Rule,
        place: Place,
        among: Forces,
        count: u8,
    },
    Nexus,
    Charity,
    Bid,
    /// The top bidder is about to pay.
    Sale,
    Revive,
    /// A faction that may take its turn at any point can take it now.
    CutIn,
    Ship,
    Move,
    Fight,
    BattleWindow,
    Plan,
    RevisePlan,
    TraitorCall,
    /// Which forces the dial stands for.
    Dialed,
    /// Which of its forces an ally has added to the dial, when this rule needs to know.
    Added(Rule),
    WinnerLosses,
    /// Which of its forces a native loses to an explosion on its world.
    Blast,
    /// Which of the forces that return to reserves go to a faction's second world.
    Return,
    /// Which of its played cards the winner discards.
    KeepCards,
    HandLimit(Rule),
    Power(PowerStep),
}

/// What a declared action is, as far as others may interrupt it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Deed {
    #[default]
    Other,
    Shipment {
        by: Faction,
        route: Rule,
        off_planet: bool,
        /// Whether it has no fare.
        #[serde(default, skip_serializing_if = "is_default")]
        free: bool,
    },
    Move {
        by: Faction,
        to: Place,
    },
    Karama {
        by: Faction,
    },
    /// The use of a power that no Karama stops, but that something else may.
    Use {
        by: Faction,
        rule: Rule,
    },
}

/// A step of a power. Its stages are named in the power's own file, so the agenda needs no variant for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerStep {
    pub(crate) rule: Rule,
    /// The seat that it is for.
    pub(crate) seat: Faction,
    pub(crate) stage: Stage,
    pub(crate) about: About,
}

impl PowerStep {
    pub(crate) fn new(rule: Rule, seat: Faction, stage: Stage) -> Self {
        Self { rule, seat, stage, about: About::default() }
    }

    /// The same step, at another stage.
    pub(crate) fn at(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// The same step, for another seat.
    pub(crate) fn by(self, seat: Faction) -> Self {
        Self { seat, ..self }
    }

    pub(crate) fn faction(self, faction: Faction) -> Self {
        Self { about: About { faction, ..self.about }, ..self }
    }

    pub(crate) fn place(self, place: Place) -> Self {
        Self { about: About { place, ..self.about }, ..self }
    }

    pub(crate) fn forces(self, forces: Forces) -> Self {
        Self { about: About { forces, ..self.about }, ..self }
    }

    pub(crate) fn number(self, number: impl Into<u16>) -> Self {
        Self { about: About { number: number.into(), ..self.about }, ..self }
    }

    pub(crate) fn card(self, card: Card) -> Self {
        Self { about: About { card, ..self.about }, ..self }
    }

    pub(crate) fn leader(self, leader: Leader) -> Self {
        Self { about: About { leader, ..self.about }, ..self }
    }

    pub(crate) fn clause(self, clause: Option<Clause>) -> Self {
        Self { about: About { clause, ..self.about }, ..self }
    }

    pub(crate) fn word(self, word: Word) -> Self {
        Self { about: About { word, ..self.about }, ..self }
    }
}

/// The public particulars of a power's step. A power reads only those that it set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct About {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) faction: Faction,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) place: Place,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) forces: Forces,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) number: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) card: Card,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) leader: Leader,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) word: Word,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) clause: Option<Clause>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The name of a stage of a power, of up to eight letters, held inline.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Stage([u8; 8]);

impl Stage {
    /// The stage of a power that has only one.
    pub(crate) const USE: Self = Self::named("use");

    pub(crate) const fn named(name: &str) -> Self {
        let mut letters = [0; 8];
        letters.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self(letters)
    }
}

impl TryFrom<String> for Stage {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        (name.len() <= 8).then(|| Self::named(&name)).ok_or("no power has such a stage")
    }
}

impl From<Stage> for String {
    fn from(stage: Stage) -> Self {
        Self::from_utf8_lossy(&stage.0).trim_end_matches('\0').to_owned()
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl Step {
    /// The step of a power that it runs or asks about.
    pub(crate) fn of_power(&self) -> Option<PowerStep> {
        match self {
            Self::Do(Task::Power(step)) | Self::Ask { question: Question::Power(step), .. } => Some(*step),
            _ => None,
        }
    }
}

impl From<Task> for Step {
    fn from(task: Task) -> Self {
        Self::Do(task)
    }
}

impl From<PowerStep> for Step {
    fn from(step: PowerStep) -> Self {
        Self::Do(Task::Power(step))
    }
}
