//! A battle under way, what binds its plans, and its report.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::agenda::is_default;
use super::forces::Forces;
use super::plan::Plan;
use super::strength::Strength;
use crate::catalog::{Area, Card, Faction, Factions, Kind, Leader, List, Listed, Places, Rule, Weapon};

/// How far a battle has got. Each stage is one step of the agenda.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum BattleStage {
    Opening,
    Plans,
    Reveal,
    Calls,
    Traitors,
    Result,
    LoserForces,
    LoserCards,
    WinnerForces,
    WinnerCards,
    WinnerKeeps,
    Aftermath,
    Close,
}

/// One side of a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Combatant {
    /// Who makes the plan.
    pub(crate) fighter: Faction,
    /// Whose forces are dialed.
    pub(crate) army: Faction,
    /// Everyone whose forces share the side's fate.
    pub(crate) members: Factions,
    pub(crate) sealed: bool,
    /// Empty until the reveal.
    pub(crate) plan: Plan,
    /// The weapon as it will act, after any choice or copy.
    pub(crate) weapon: Option<Weapon>,
    /// The native's battle number, fixed at the reveal.
    pub(crate) battle_number: u8,
    /// Who called this side's leader a traitor.
    pub(crate) betrayed_by: Option<Faction>,
    pub(crate) leader_killed: bool,
    /// The forces that its dial stands for, once they are named.
    pub(crate) dialed: Option<Forces>,
    /// The forces of an ally beside the army that join the dial unasked.
    pub(crate) added: u8,
    /// The side's counters that are neither dialed nor added, once the dialed are named.
    pub(crate) undialed: u8,
    /// What its army has lost in this battle, and what an ally beside it has.
    pub(crate) lost: Forces,
    pub(crate) ally_lost: u8,
    /// The cards that it played and has not yet discarded or kept.
    pub(crate) on_table: List<Card, 3>,
    /// Those that it has taken back into hand.
    pub(crate) kept: List<Card, 3>,
    /// The opposing defense that one of its cards acts as.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) copied_defense: Option<Card>,
    /// A card that its leader was allowed to play, though the card's own conditions are not met. It does nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) idle_card: Option<Card>,
    /// Which of the winner's losses are spared, once that has been chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spared: Option<Forces>,
    /// Those of them that stay where they are. The rest return to its reserves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) staying: Forces,
}

impl Combatant {
    pub(crate) fn alone(faction: Faction) -> Self {
        Self { fighter: faction, army: faction, members: faction.into(), ..Self::default() }
    }

    /// The card that its leader is defended by, whether its own or one that it has copied.
    pub(crate) fn defense(&self) -> Option<Card> {
        self.copied_defense.or(self.plan.defense).filter(|card| card.defense().is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Battle {
    pub(crate) area: Area,
    /// The part of the area whose forces take part.
    pub(crate) field: Places,
    /// The aggressor first.
    pub(crate) sides: [Combatant; 2],
    /// The stage that runs next.
    pub(crate) stage: BattleStage,
    pub(crate) winner: Option<Faction>,
    pub(crate) explosion: bool,
    /// Set by the battle calculator, which resolves the battle itself. It opens one more window just before that.
    #[serde(skip)]
    pub(crate) pauses_before_result: bool,
}

impl Battle {
    /// The aggressor, then the defender.
    pub(crate) fn fighters_in_order(&self) -> [Faction; 2] {
        [self.sides[0].fighter, self.sides[1].fighter]
    }

    pub(crate) fn fighters(&self) -> Factions {
        self.fighters_in_order().into()
    }

    fn index(&self, faction: Faction) -> usize {
        usize::from(self.sides[1].members.contains(faction))
    }

    /// The side of a faction that is in the battle.
    pub(crate) fn side(&self, faction: Faction) -> &Combatant {
        &self.sides[self.index(faction)]
    }

    pub(crate) fn side_mut(&mut self, faction: Faction) -> &mut Combatant {
        &mut self.sides[self.index(faction)]
    }

    /// The side against a faction that is in the battle.
    pub(crate) fn against(&self, faction: Faction) -> &Combatant {
        &self.sides[1 - self.index(faction)]
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.stage > BattleStage::Reveal
    }

    pub(crate) fn has_traitor(&self) -> bool {
        self.sides.iter().any(|side| side.betrayed_by.is_some())
    }

    /// The fighter that lost to a winner.
    pub(crate) fn loser(&self) -> Option<Faction> {
        self.winner.map(|winner| self.against(winner).fighter)
    }

    pub(crate) fn has_weapon(&self, weapon: Weapon) -> bool {
        self.sides.iter().any(|side| side.weapon == Some(weapon))
    }
}

/// Something that a plan or a shipment may or may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Clause {
    /// Some card of the kind is played in its printed role. Voice can force no other.
    PlaysPrinted(Kind),
    /// Some card is played as the kind, in whichever role.
    Plays(Kind),
    PlaysCard(Card),
    Leader(Option<Leader>),
    Weapon(Option<Card>),
    Defense(Option<Card>),
    Dial(Strength),
    DialAtLeast(Strength),
    /// This turn's shipment brings at least so many to the area or, with none, to any territory.
    Ships {
        to: Option<Area>,
        at_least: u8,
    },
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::PlaysPrinted(kind) | Self::Plays(kind) => write!(f, "play {kind}"),
            Self::PlaysCard(card) => write!(f, "play {card}"),
            Self::Leader(Some(leader)) => write!(f, "play {leader} as leader"),
            Self::Leader(None) => f.write_str("play no leader"),
            Self::Weapon(Some(card)) => write!(f, "play {card} as weapon"),
            Self::Weapon(None) => f.write_str("play no weapon"),
            Self::Defense(Some(card)) => write!(f, "play {card} as defense"),
            Self::Defense(None) => f.write_str("play no defense"),
            Self::Dial(dial) => write!(f, "dial {dial}"),
            Self::DialAtLeast(dial) => write!(f, "dial {dial} or more"),
            Self::Ships { to: Some(to), at_least: 1 } => write!(f, "ship to {to}"),
            Self::Ships { to: None, at_least: 1 } => f.write_str("ship to a territory"),
            Self::Ships { to: Some(to), at_least } => write!(f, "ship {at_least} or more to {to}"),
            Self::Ships { to: None, at_least } => write!(f, "ship {at_least} or more to a territory"),
        }
    }
}

/// What Voice, Prescience or Truthtrance holds a faction to, for as long as it can comply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Commitment {
    /// The rule that makes it binding.
    pub(crate) rule: Rule,
    /// The power that exacted it. A Karama on that lifts it.
    pub(crate) by: Rule,
    pub(crate) faction: Faction,
    pub(crate) clause: Clause,
    pub(crate) holds: bool,
}

impl Commitment {
    /// The card that it promises to play, if it names one.
    pub(crate) fn card_to_play(&self) -> Option<Card> {
        match self.clause {
            _ if !self.holds => None,
            Clause::Weapon(card) | Clause::Defense(card) => card,
            Clause::PlaysCard(card) => Some(card),
            Clause::Leader(Some(Leader::CheapHero)) => Some(Card::CheapHero),
            _ => None,
        }
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} must {}{}", self.faction, if self.holds { "" } else { "not " }, self.clause)
    }
}

/// How a battle came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BattleReport {
    /// Where it was fought.
    pub place: Area,
    /// The aggressor, then the defender.
    pub sides: [SideReport; 2],
    /// Nobody wins after an explosion or two traitors.
    pub winner: Option<Faction>,
    /// Whether a Lasgun met a Shield.
    pub explosion: bool,
    /// The leaders that died.
    pub killed: Vec<Leader>,
}

/// One side of a [`BattleReport`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SideReport {
    /// Who made the plan.
    pub faction: Faction,
    /// The plan.
    pub plan: Plan,
    /// Absent when a traitor or an explosion decided the battle.
    #[serde(deserialize_with = "Strength::read_total")]
    pub total: Option<Strength>,
    /// Whether its leader was a traitor.
    pub betrayed: bool,
    /// How the total is made up: each rule, with what it did.
    pub terms: Vec<(Rule, String)>,
}

impl BattleReport {
    /// The side on which `faction` made the plan.
    pub fn side(&self, faction: Faction) -> Option<&SideReport> {
        self.sides.iter().find(|side| side.faction == faction)
    }

    /// The result in one sentence.
    pub(crate) fn headline(&self) -> String {
        let (place, at) = (self.place, self.place.preposition());
        let Some(winner) = self.winner else {
            let cause = if self.explosion { "Lasgun meets Shield" } else { "Both leaders are traitors" };
            return format!("{cause}: nobody wins {place}");
        };
        let [aggressor, defender] = &self.sides;
        let (won, lost) = if aggressor.faction == winner { (aggressor, defender) } else { (defender, aggressor) };
        match (won.total, lost.total) {
            (Some(a), Some(b)) if a == b => {
                let role = if aggressor.faction == winner { "aggressor" } else { "defender" };
                format!("Victory for {winner} {at} {place}: {a} to {b}, as {role}")
            }
            (Some(a), Some(b)) => format!("Victory for {winner} {at} {place}: {a} to {b}"),
            _ => format!("Victory for {winner} {at} {place}: {} is a traitor", lost.plan.leader.unwrap_or_default()),
        }
    }
}

/// Itemised, on several lines.
impl fmt::Display for BattleReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.headline().fmt(f)?;
        for side in &self.sides {
            write!(f, "\n  {}: {}", side.faction, side.plan)?;
            for (rule, text) in &side.terms {
                write!(f, "\n    {text} [{rule}]")?;
            }
        }
        write!(f, "\n  Leaders killed: {}", Listed(&self.killed))
    }
}
