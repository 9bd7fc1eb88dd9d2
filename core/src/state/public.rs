//! What everyone at the table can see.

use serde::{Deserialize, Serialize};

use super::agenda::{Question, Step, is_default};
use super::auction::{Auction, Row};
use super::battle::{Battle, Commitment};
use super::forces::{Forces, Ledger, Transfer};
use super::kept::Kept;
use super::marks::{Mark, Marks, Memo, Stop};
use super::memory::CommonMemory;
use super::modules::ModulePieces;
use super::seats::{BySeat, Order};
use super::spice::Spice;
use super::tokens::Tokens;
use super::worlds::WorldStates;
use crate::catalog::{
    Area, By, Card, Faction, Factions, Leader, List, Phase, Piece, Rule, Sector, Set, SpiceCard, Territory, World,
};

#[derive(Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Public {
    pub(crate) turn: u8,
    pub(crate) phase: Phase,
    /// Absent until the first storm.
    pub(crate) storm: Option<Sector>,
    /// How far the storm is about to move, once that is known.
    pub(crate) storm_distance: Option<u8>,
    /// The two that last used the battle wheels.
    pub(crate) dialers: Factions,
    pub(crate) shield_wall_destroyed: bool,
    pub(crate) seats: BySeat<Seat>,
    pub(crate) board_spice: By<Piece, Spice, { Piece::COUNT }>,
    #[cfg_attr(test, schemars(with = "By<World, super::claims::WorldState, { World::COUNT }>"))]
    pub(crate) worlds: WorldStates,
    /// Worlds whose change of occupier has yet to take its full effect.
    pub(crate) changed_hands: Set<World>,
    /// The leaders that all know to be in the Tanks.
    pub(crate) dead: Set<Leader>,
    /// Where each leader has fought this turn.
    pub(crate) fought: Vec<(Leader, Area)>,
    pub(crate) top_discard: Option<Card>,
    pub(crate) blow: Blow,
    pub(crate) row: Row,
    pub(crate) auction: Option<Auction>,
    pub(crate) battle: Option<Battle>,
    /// Who has yet to take a turn in a phase of turns.
    pub(crate) to_act: Factions,
    /// A group of transfers that waits for its owner to say which world some return to.
    pub(crate) returning: Vec<Transfer>,
    pub(crate) tokens: Tokens,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) modules: ModulePieces,
    pub(crate) commitments: Vec<Commitment>,
    #[cfg_attr(test, schemars(with = "Vec<Mark>"))]
    pub(crate) marks: Marks,
    /// A variant's tokens, and its slots that belong to the table or to a place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) kept: Vec<Kept>,
    pub(crate) stops: Vec<Stop>,
    pub(crate) agenda: Vec<Step>,
    pub(crate) victory: Option<Victory>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) memory: CommonMemory,
}

/// What all know of one faction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Seat {
    pub(crate) forces: Ledger,
    /// Its counters that a variant has taken out of the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) removed: Forces,
    /// The territories in which its forces are advisors.
    #[serde(rename = "advisors")]
    pub(crate) bystanders: Set<Territory>,
    /// The living leaders last seen with it.
    pub(crate) leaders: Set<Leader>,
    /// How many of those have since been taken from it unseen.
    pub(crate) leaders_missing: u8,
    pub(crate) leader_revival_open: bool,
    /// Its dead leaders that may have to wait for the others, as far as the deaths that all have seen can tell.
    #[serde(skip)]
    pub(crate) face_down: Set<Leader>,
    pub(crate) hand_size: u8,
    pub(crate) ally: Option<Faction>,
    /// Spice in front of its shield.
    pub(crate) held: Spice,
    pub(crate) special_karama_used: bool,
    pub(crate) this_turn: Activity,
}

/// What a faction has done this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Activity {
    pub(crate) shipped: bool,
    pub(crate) moved: bool,
    /// Forces revived within its limit.
    pub(crate) revived: u8,
    /// Those of them that were free.
    pub(crate) revived_free: u8,
    /// Elites revived by any means.
    pub(crate) revived_elites: u8,
    pub(crate) revived_leaders: u8,
    /// Territories that it has shipped or moved into.
    pub(crate) entered: Set<Territory>,
    /// Spice collected from the board.
    pub(crate) gathered: Spice,
    pub(crate) stronghold_income: Spice,
    pub(crate) occupation_income: Spice,
}

/// The Spice Blow's open cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Blow {
    /// The territory that a worm on each pile would strike.
    pub(crate) last: [Option<Territory>; 2],
    /// Worms met so far in this run.
    pub(crate) worms: u8,
    /// Where worms have risen that can still be ridden.
    pub(crate) rides: List<Territory, 12>,
    /// Cards set aside, to be shuffled back or to wait for a worm.
    #[serde(rename = "aside")]
    pub(crate) set_aside: List<SpiceCard, 8>,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Victory {
    /// Who won.
    pub winners: Factions,
    /// By which rule.
    pub rule: Rule,
}

/// Written out for the reason that `State`'s is.
impl Clone for Public {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            fought: self.fought.clone(),
            returning: self.returning.clone(),
            commitments: self.commitments.clone(),
            marks: self.marks.clone(),
            kept: self.kept.clone(),
            stops: self.stops.clone(),
            agenda: self.agenda.clone(),
            ..*self
        }
    }
}

impl Public {
    pub(crate) fn new(order: Order) -> Self {
        let last = order.last().copied();
        Self {
            turn: 1,
            phase: Phase::Setup,
            storm: None,
            storm_distance: None,
            // The circles are filled from sector 2, so the first and the last are either side of Storm Start.
            dialers: Factions::from(order.first().copied()) | last,
            shield_wall_destroyed: false,
            seats: BySeat::new(order),
            board_spice: By::default(),
            worlds: WorldStates::default(),
            changed_hands: Set::EMPTY,
            dead: Set::EMPTY,
            fought: Vec::new(),
            top_discard: None,
            blow: Blow::default(),
            row: Row::default(),
            auction: None,
            battle: None,
            to_act: Set::EMPTY,
            returning: Vec::new(),
            tokens: Tokens::default(),
            modules: ModulePieces::default(),
            commitments: Vec::new(),
            marks: Marks::default(),
            kept: Vec::new(),
            stops: Vec::new(),
            agenda: Vec::new(),
            victory: None,
            memory: CommonMemory::default(),
        }
    }

    pub(crate) fn seated(&self) -> Factions {
        self.seats.seated()
    }

    /// A mark or a step needs a faction, so those that belong to the whole table are kept under the first seat.
    pub(crate) fn clerk(&self) -> Faction {
        self.seats.order()[0]
    }

    pub(crate) fn plays(&self, faction: Faction) -> bool {
        self.seated().contains(faction)
    }

    pub(crate) fn ally(&self, faction: Faction) -> Option<Faction> {
        self.seats[faction].ally
    }

    pub(crate) fn allied(&self, one: Faction, other: Faction) -> bool {
        self.ally(one) == Some(other)
    }

    /// A faction with its ally.
    pub(crate) fn alliance(&self, faction: Faction) -> Factions {
        Factions::from(faction) | self.ally(faction)
    }

    pub(crate) fn hand_size(&self, faction: Faction) -> u8 {
        self.seats[faction].hand_size
    }

    pub(crate) fn card_holders(&self) -> Factions {
        self.seats.iter().map(|(faction, seat)| Set::of_if(faction, seat.hand_size > 0)).collect()
    }

    pub(crate) fn tanks(&self, faction: Faction) -> Forces {
        self.seats[faction].forces.at(crate::catalog::Place::Tanks)
    }

    /// The seats from the first player on. A circle in the storm's own sector has been passed.
    pub(crate) fn storm_order(&self) -> Order {
        super::going_round(self.seats.order(), self.storm.unwrap_or(Sector::STORM_START).circles_passed())
    }

    /// The question that the game rests on, and who is awaited.
    pub(crate) fn prompt(&self) -> Option<(&Question, Factions)> {
        match self.agenda.last()? {
            Step::Ask { question, waiting } => Some((question, *waiting)),
            Step::Do(_) => None,
        }
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.prompt().map(|(question, _)| question)
    }

    /// Whether `seat` is awaited on `question`.
    pub(crate) fn asks(&self, seat: Faction, question: Question) -> bool {
        self.prompt().is_some_and(|(asked, waiting)| *asked == question && waiting.contains(seat))
    }

    /// What `rule` remembers about `faction`, oldest first.
    pub(crate) fn memos(&self, rule: Rule, faction: Faction) -> impl Iterator<Item = Memo> {
        self.marks.of(rule).filter(move |mark| mark.faction == faction).map(|mark| mark.memo)
    }

    pub(crate) fn memo(&self, rule: Rule, faction: Faction) -> Option<Memo> {
        self.memos(rule, faction).last()
    }

    pub(crate) fn marked(&self, rule: Rule, faction: Faction) -> bool {
        self.memos(rule, faction).next().is_some()
    }

    pub(crate) fn remembers(&self, rule: Rule, faction: Faction, memo: Memo) -> bool {
        self.memos(rule, faction).any(|kept| kept == memo)
    }

    /// The number that `rule` remembers about `faction`, or 0.
    pub(crate) fn tally(&self, rule: Rule, faction: Faction) -> u16 {
        if let Some(Memo::Number(number)) = self.memo(rule, faction) { number } else { 0 }
    }

    /// The first mark of `rule`, about whichever faction.
    pub(crate) fn mark(&self, rule: Rule) -> Option<&Mark> {
        self.marks.of(rule).next()
    }

    pub(crate) fn is_stopped(&self, rule: Rule) -> bool {
        self.stops.iter().any(|stop| stop.rule == rule)
    }
}
