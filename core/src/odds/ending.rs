//! What one battle, played to its end, has changed.

use super::runner::{BattleRunner, Party, PartyOutcome, PlanPair};
use super::{OddsResult, WorldChange};
use crate::game::Game;
use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BattleEnding {
    pub(super) winner: Option<Party>,
    pub(super) explosion: bool,
    /// The counters that each side has sent to the Tanks.
    pub(super) forces_lost: [u8; 2],
    /// What the seat has gained, or with a minus lost.
    pub(super) spice: i32,
    pub(super) leader_lost: bool,
    pub(super) changes: Vec<WorldChange>,
}

impl BattleEnding {
    /// How two plans end when each side makes its choices after the reveal as well as it can.
    pub(super) fn of(runner: &BattleRunner, pair: &PlanPair) -> OddsResult<Self> {
        let tree = runner.endings(pair, |after, outcome| (outcome, Self::read(runner, pair, after, outcome)))?;
        let (_, ending) = tree.solve(&|leaf| leaf, &|party, one, other| {
            if merit(party, &other.0) > merit(party, &one.0) { other } else { one }
        });
        Ok(ending.clone())
    }

    fn read(runner: &BattleRunner, pair: &PlanPair, after: &Game, outcome: PartyOutcome) -> Self {
        let (before, staged) = (&runner.game, runner.staged);
        let (old, new, seat) = (&before.state.public, &after.state.public, staged.fighters[Party::Own]);
        let in_tanks = |p: &Public, fighter: Faction| -> u8 {
            staged.battle.side(fighter).members.iter().map(|member| p.tanks(member).total()).sum()
        };
        Self {
            winner: outcome.winner,
            explosion: outcome.is_explosion,
            forces_lost: staged.fighters.map(|fighter| in_tanks(new, fighter).saturating_sub(in_tanks(old, fighter))),
            spice: i32::from(after.spice(seat)) - i32::from(before.spice(seat)),
            leader_lost: new.dead.meets(pair.plays[Party::Own].lead.leader.into()),
            changes: world_changes(after.rules.worlds, old, new),
        }
    }
}

/// A side wants to win, or else to keep the other from winning, then to save its leader, then to kill the other's.
fn merit(party: Party, outcome: &PartyOutcome) -> [bool; 4] {
    let PartyOutcome { winner, leaders_killed, .. } = *outcome;
    [winner == Some(party), winner.is_none(), !leaders_killed[party], leaders_killed[party.other()]]
}

fn world_changes(worlds: Set<World>, old: &Public, new: &Public) -> Vec<WorldChange> {
    let mut changes = Vec::new();
    for world in worlds {
        let (old, new) = (&old.worlds[world], &new.worlds[world]);
        if old.side != new.side {
            changes.push(WorldChange::Flip(world, new.side));
        }
        for faction in new.claimants() - old.claimants() {
            changes.push(WorldChange::Claim(world, faction));
        }
        for faction in old.claimants() - new.claimants() {
            changes.push(WorldChange::ClaimLost(world, faction));
        }
    }
    changes
}
