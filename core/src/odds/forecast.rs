//! What one own plan costs and changes, from battles played to their end. Opposing plans that end alike are played
//! once.

use std::collections::BTreeMap;

use super::board::BoardGuess;
use super::ending::BattleEnding;
use super::equivalents::Equivalents;
use super::legal_plans::LegalPlans;
use super::plays::{CardKit, DialStake, Leadership, UndialedPlan};
use super::ranking::RankedPlan;
use super::runner::{Party, PlanPair};
use super::{Forecast, NoOdds, OddsResult, tidy};
use crate::catalog::Factions;
use crate::state::Plan;

/// About how many plans are played to see whether a long run of them ends alike.
const PROBES: usize = 8;

pub(super) fn forecast(
    ranked: &RankedPlan,
    own: &LegalPlans,
    boards: &[BoardGuess],
    equivalents: &Equivalents,
) -> OddsResult<Forecast> {
    let (traitor, each_board) = (ranked.prospect.traitor, 1.0 / boards.len() as f64);
    let (play, stake) = (own.plays[ranked.play], own.stakes[ranked.stake]);
    let mut endings: Vec<(BattleEnding, f64)> = Vec::new();
    let mut unbeatable = 0.0;
    for board in boards {
        for (callers, chance) in [(Factions::EMPTY, 1.0 - traitor), (ranked.callers, traitor)] {
            if chance > 0.0 {
                let mut run = ForecastRun { board, ranked, play, stake, callers, played: BTreeMap::new() };
                for (ending, share) in run.endings(equivalents)? {
                    endings.push((ending, share * chance * each_board));
                }
            }
        }
        let pairings = &board.rows[ranked.play].pairings;
        unbeatable += board.opponent.chance_of_none(|play| !pairings[play].matchup.sure.contains(ranked.stake));
    }
    let mut changes = BTreeMap::new();
    for (ending, chance) in &endings {
        for change in &ending.changes {
            *changes.entry(*change).or_insert(0.0) += chance;
        }
    }
    let mean =
        |value: fn(&BattleEnding) -> f64| tidy(endings.iter().map(|(ending, chance)| value(ending) * chance).sum());
    Ok(Forecast {
        prospect: ranked.prospect,
        worst_case: tidy((1.0 - traitor) * each_board * unbeatable),
        explosion: mean(|ending| ending.explosion.into()),
        forces_lost: mean(|ending| ending.forces_lost[Party::Own].into()),
        opponent_forces_lost: mean(|ending| ending.forces_lost[Party::Foe].into()),
        spice: mean(|ending| ending.spice.into()),
        leader_lost: mean(|ending| ending.leader_lost.into()),
        changes: changes.into_iter().map(|(change, chance)| (change, tidy(chance))).collect(),
        beaten_by: beaten_by(ranked, boards),
    })
}

/// The opposing play that costs the plan most of its chance, at the lowest dial that does so.
fn beaten_by(ranked: &RankedPlan, boards: &[BoardGuess]) -> Option<Plan> {
    let mut worst: Option<(Plan, f64)> = None;
    for board in boards {
        let foes = &board.opponent.legal_plans;
        for (index, play) in foes.plays.iter().enumerate() {
            let matchup = &board.rows[ranked.play].pairings[index].matchup;
            let Some(stake) = play.stakes.iter().find(|foe| !matchup.wins[*foe].contains(ranked.stake)) else {
                continue;
            };
            let cost = tidy(board.opponent.chances[index] * (1.0 - matchup.shares[ranked.stake]));
            if worst.is_none_or(|(_, most)| cost > most) {
                worst = Some((play.plan(foes.stakes[stake]), cost));
            }
        }
    }
    worst.map(|(plan, _)| plan)
}

/// An opposing play that stands for several, with the chance of them all.
#[derive(Clone, Copy)]
struct SamplePlay {
    play: usize,
    chance: f64,
}

/// Opposing plans that may end alike, by their leader and the index of their stake.
#[derive(Default)]
struct PlanGroup(BTreeMap<(Leadership, usize), SamplePlay>);

impl PlanGroup {
    fn add(&mut self, lead: Leadership, stake: usize, sample: SamplePlay) {
        self.0.entry((lead, stake)).or_insert(SamplePlay { chance: 0.0, ..sample }).chance += sample.chance;
    }
}

/// How a battle goes. Two opposing plans can end alike only if this is the same for both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BattleCourse {
    /// The kind of the two kits, and a bit for each way that the late choices can go, set if the seat then wins.
    /// Neither matters once the seat's leader is a traitor.
    kind_and_wins: Option<(usize, u64)>,
    seat_holds_traitor: bool,
}

/// One own plan on one board, with or without a traitor.
struct ForecastRun<'a> {
    board: &'a BoardGuess<'a>,
    ranked: &'a RankedPlan,
    play: UndialedPlan,
    stake: DialStake,
    /// Those who call the own leader a traitor.
    callers: Factions,
    /// The endings so far, by the opposing play and stake.
    played: BTreeMap<(usize, usize), BattleEnding>,
}

impl ForecastRun<'_> {
    /// Each ending with its chance. Within a group, the leader or the stake is told apart only if it matters.
    fn endings(&mut self, equivalents: &Equivalents) -> OddsResult<Vec<(BattleEnding, f64)>> {
        let mut endings = Vec::new();
        for group in self.groups(equivalents)? {
            let leader_matters = self.varies(&group, |(_, stake)| stake)?;
            let stake_matters = self.varies(&group, |(lead, _)| lead)?;
            let mut alike = BTreeMap::new();
            for (&(lead, stake), sample) in &group.0 {
                let key = (leader_matters.then_some(lead), stake_matters.then_some(stake));
                let (_, _, chance) = alike.entry(key).or_insert((sample.play, stake, 0.0));
                *chance += sample.chance;
            }
            for (play, stake, chance) in alike.into_values() {
                endings.push((self.ending(play, stake)?, chance));
            }
        }
        Ok(endings)
    }

    /// Groups the opposing plans by their kit and course, and then merges the groups whose first plans end alike.
    fn groups(&mut self, equivalents: &Equivalents) -> OddsResult<Vec<PlanGroup>> {
        let opponent = &self.board.opponent;
        let mut by_kit: BTreeMap<(CardKit, BattleCourse), PlanGroup> = BTreeMap::new();
        for (index, play) in opponent.legal_plans.plays.iter().enumerate() {
            let lead = equivalents.lead(play.lead);
            let sample = SamplePlay { play: index, chance: opponent.chances[index] / play.stakes.len() as f64 };
            for stake in play.stakes.iter() {
                by_kit.entry((play.kit, self.course(index, lead, stake))).or_default().add(lead, stake, sample);
            }
        }
        let mut merged: BTreeMap<_, PlanGroup> = BTreeMap::new();
        for ((_, course), group) in by_kit {
            let Some((&(lead, stake), first)) = group.0.first_key_value() else { continue };
            let whole = merged.entry((course, lead, stake, self.ending(first.play, stake)?)).or_default();
            for ((lead, stake), sample) in group.0 {
                whole.add(lead, stake, sample);
            }
        }
        Ok(merged.into_values().collect())
    }

    fn course(&self, play: usize, lead: Leadership, stake: usize) -> BattleCourse {
        let (runner, pairing) = (self.board.runner, &self.board.rows[self.ranked.play].pairings[play]);
        let mut wins = 0;
        for branch in &pairing.matchup.branches {
            wins = wins << 1 | u64::from(branch[stake].contains(self.ranked.stake));
        }
        let traitors = runner.game.state.secrets[runner.staged.fighters[Party::Own]].traitors;
        BattleCourse {
            kind_and_wins: self.callers.is_empty().then_some((pairing.kind, wins)),
            seat_holds_traitor: traitors.meets(lead.leader.into()),
        }
    }

    /// Whether the ending changes among the largest set of a group's plans that have one part `fixed`.
    fn varies<K: Ord>(&mut self, group: &PlanGroup, fixed: impl Fn((Leadership, usize)) -> K) -> OddsResult<bool> {
        let mut sets: BTreeMap<K, Vec<(usize, usize)>> = BTreeMap::new();
        for (&(lead, stake), sample) in &group.0 {
            sets.entry(fixed((lead, stake))).or_default().push((sample.play, stake));
        }
        let plans = sets.into_values().max_by_key(Vec::len).unwrap_or_default();
        // One plan cannot show that the other part makes no difference.
        let [(first_play, first_stake), _, ..] = plans[..] else { return Ok(true) };
        let first = self.ending(first_play, first_stake)?;
        for &(play, stake) in plans.iter().step_by(plans.len() / PROBES + 1).chain(plans.last()) {
            if self.ending(play, stake)? != first {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays one battle, and checks its winner against the one that the matchups foretold.
    fn ending(&mut self, play: usize, stake: usize) -> OddsResult<BattleEnding> {
        if let Some(ending) = self.played.get(&(play, stake)) {
            return Ok(ending.clone());
        }
        let (runner, foes) = (self.board.runner, &self.board.opponent.legal_plans);
        let callers = self.callers | runner.staged.fighters[Party::Own];
        let pair = PlanPair { plays: [self.play, foes.plays[play]], stakes: [self.stake, foes.stakes[stake]], callers };
        let ending = BattleEnding::of(runner, &pair)?;
        let matchup = &self.board.rows[self.ranked.play].pairings[play].matchup;
        let is_foretold_win = matchup.wins[stake].contains(self.ranked.stake) && self.callers.is_empty();
        if (ending.winner == Some(Party::Own)) != is_foretold_win {
            return Err(NoOdds::Entangled);
        }
        self.played.insert((play, stake), ending.clone());
        Ok(ending)
    }
}
