//! What one battle, played to its end, has changed.

use super::bench::{Bench, Bout, Party, Until};
use super::{Change, Reckoned};
use crate::game::Game;
use crate::rules::Decision;
use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ending {
    pub(super) winner: Option<Party>,
    pub(super) explosion: bool,
    /// The counters that each side has sent to the Tanks.
    pub(super) forces_lost: [u8; 2],
    /// What the seat has gained, or with a minus lost.
    pub(super) spice: i32,
    pub(super) leader_lost: bool,
    pub(super) changes: Vec<Change>,
}

impl Ending {
    /// At a late choice a side would win, or else keep the other from winning, then save its leader, then kill theirs.
    pub(super) fn of(bench: &Bench, bout: &Bout) -> Reckoned<Self> {
        let tree = bench.fight(bout, Until::Over, |after, decision| Self::read(bench, after, decision))?;
        let merit = |party: Party, (ending, killed): &(Self, [bool; 2])| {
            (ending.winner == Some(party), ending.winner.is_none(), !killed[party], killed[party.other()])
        };
        let best =
            tree.solve(&|leaf| leaf, &|party, one, other| std::cmp::max_by_key(other, one, |it| merit(party, it)));
        Ok(best.0.clone())
    }

    /// With whether each side's leader was killed.
    fn read(bench: &Bench, after: &Game, decision: &Decision) -> (Self, [bool; 2]) {
        let (battle, fighters) = (decision.public.battle.unwrap_or(bench.staged.battle), bench.staged.fighters);
        let (old, new, seat) = (&bench.game.state.public, &after.state.public, fighters[Party::Own]);
        let sides = fighters.map(|fighter| battle.side(fighter));
        let in_tanks = |p: &Public, side: &Combatant| side.members.iter().map(|it| p.tanks(it).total()).sum::<u8>();
        let ending = Self {
            winner: Party::BOTH.into_iter().find(|party| battle.winner == Some(fighters[*party])),
            explosion: battle.explosion,
            forces_lost: sides.map(|side| in_tanks(new, side).saturating_sub(in_tanks(old, side))),
            spice: i32::from(after.spice(seat)) - i32::from(bench.game.spice(seat)),
            leader_lost: sides[Party::Own].plan.disc().is_some_and(|leader| new.dead.contains(leader)),
            changes: after.rules.worlds.iter().flat_map(|world| changes(world, old, new)).collect(),
        };
        (ending, sides.map(|side| side.leader_killed))
    }
}

fn changes(world: World, old: &Public, new: &Public) -> impl Iterator<Item = Change> + use<> {
    let (old, new) = (old.worlds[world], new.worlds[world]);
    let flip = (old.side != new.side).then_some(Change::Flip(world, new.side));
    let gained = (new.claimants() - old.claimants()).iter().map(move |faction| Change::Claim(world, faction));
    let lost = (old.claimants() - new.claimants()).iter().map(move |faction| Change::ClaimLost(world, faction));
    flip.into_iter().chain(gained).chain(lost)
}
