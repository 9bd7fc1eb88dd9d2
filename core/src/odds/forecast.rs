//! What one own plan costs and changes, from battles played to their end. Opposing plans that end alike are played
//! once.

use std::collections::BTreeMap;

use super::bench::{Bout, Party};
use super::case::Case;
use super::ending::Ending;
use super::likeness::Likeness;
use super::plays::{Kit, Lead, Play, Stake};
use super::ranking::Entry;
use super::repertoire::Repertoire;
use super::{Forecast, NoOdds, Reckoned, tidy};
use crate::catalog::Factions;
use crate::state::Plan;

pub(super) fn forecast(entry: &Entry, own: &Repertoire, cases: &[Case], likeness: &Likeness) -> Reckoned<Forecast> {
    let (traitor, each) = (entry.prospect.traitor, 1.0 / cases.len() as f64);
    let mut endings: Vec<(Ending, f64)> = Vec::new();
    for case in cases {
        for (callers, chance) in [(Factions::EMPTY, 1.0 - traitor), (entry.callers, traitor)] {
            if chance > 0.0 {
                let (play, stake) = (own.plays[entry.play], own.stakes[entry.stake]);
                let mut trial = Trial { case, entry, play, stake, callers, played: BTreeMap::new() };
                endings.extend(trial.endings(likeness)?.into_iter().map(|(it, share)| (it, share * chance * each)));
            }
        }
    }
    let mean = |value: fn(&Ending) -> f64| tidy(endings.iter().map(|(ending, chance)| value(ending) * chance).sum());
    let mut changes = BTreeMap::new();
    for (ending, chance) in &endings {
        ending.changes.iter().for_each(|change| *changes.entry(*change).or_insert(0.0) += chance);
    }
    let unbeatable = |case: &Case| {
        let meetings = &case.rows[entry.play].meetings;
        case.opponent.chance_of_none(|play| !meetings[play].matchup.sure.contains(entry.stake))
    };
    Ok(Forecast {
        prospect: entry.prospect,
        worst_case: tidy((1.0 - traitor) * each * cases.iter().map(unbeatable).sum::<f64>()),
        explosion: mean(|ending| ending.explosion.into()),
        forces_lost: mean(|ending| ending.forces_lost[Party::Own].into()),
        opponent_forces_lost: mean(|ending| ending.forces_lost[Party::Foe].into()),
        spice: mean(|ending| ending.spice.into()),
        leader_lost: mean(|ending| ending.leader_lost.into()),
        changes: changes.into_iter().map(|(change, chance)| (change, tidy(chance))).collect(),
        beaten_by: beaten_by(entry, cases),
    })
}

/// The opposing play that costs the plan most of its chance, at the lowest dial that does so.
fn beaten_by(entry: &Entry, cases: &[Case]) -> Option<Plan> {
    let threats = cases.iter().flat_map(|case| {
        let (foes, meetings) = (&case.opponent.repertoire, &case.rows[entry.play].meetings);
        foes.plays.iter().zip(meetings).zip(&case.opponent.chances).filter_map(|((play, meeting), chance)| {
            let stake = play.stakes.iter().find(|foe| !meeting.matchup.wins[*foe].contains(entry.stake))?;
            Some((play.plan(foes.stakes[stake]), tidy(chance * (1.0 - meeting.matchup.shares[entry.stake]))))
        })
    });
    threats.min_by(|(_, one), (_, other)| other.total_cmp(one)).map(|(plan, _)| plan)
}

/// Opposing plans by their lead and stake, each with a play that stands for them and their chance.
type Group = BTreeMap<(Lead, usize), (usize, f64)>;

/// One own plan in one case, with or without a traitor.
struct Trial<'a> {
    case: &'a Case<'a>,
    entry: &'a Entry,
    play: Play,
    stake: Stake,
    /// Those who call the own leader a traitor.
    callers: Factions,
    played: BTreeMap<(usize, usize), Ending>,
}

impl Trial<'_> {
    fn endings(&mut self, likeness: &Likeness) -> Reckoned<Vec<(Ending, f64)>> {
        let mut endings = Vec::new();
        for group in self.groups(likeness)? {
            let (by_lead, by_stake) =
                (self.varies(&group, |(_, stake)| stake)?, self.varies(&group, |(lead, _)| lead)?);
            let mut alike = BTreeMap::new();
            for (&(lead, stake), &(play, chance)) in &group {
                alike.entry((by_lead.then_some(lead), by_stake.then_some(stake))).or_insert((play, stake, 0.0)).2 +=
                    chance;
            }
            for (play, stake, chance) in alike.into_values() {
                endings.push((self.ending(play, stake)?, chance));
            }
        }
        Ok(endings)
    }

    /// Groups the opposing plans whose kits are of one kind and end alike, and that win or lose by the same choices.
    fn groups(&mut self, likeness: &Likeness) -> Reckoned<Vec<Group>> {
        let (opponent, meetings) = (&self.case.opponent, &self.case.rows[self.entry.play].meetings);
        let traitors = self.case.bench.game.state.secrets[self.case.bench.staged.fighters[Party::Own]].traitors;
        let mut by_kit: BTreeMap<(Kit, _), Group> = BTreeMap::new();
        for (index, (play, meeting)) in opponent.repertoire.plays.iter().zip(meetings).enumerate() {
            let (lead, chance) = (likeness.lead(play.lead), opponent.chances[index] / play.stakes.len() as f64);
            for stake in play.stakes.iter() {
                let wins = meeting.matchup.branches.iter().map(|wins| wins[stake].contains(self.entry.stake));
                let course = (meeting.kind, wins.fold(0, |bits, wins| bits << 1 | u64::from(wins)));
                let course = (self.callers.is_empty().then_some(course), traitors.meets(lead.leader.into()));
                by_kit.entry((play.kit, course)).or_default().entry((lead, stake)).or_insert((index, 0.0)).1 += chance;
            }
        }
        let mut merged: BTreeMap<_, Group> = BTreeMap::new();
        for ((_, course), group) in by_kit {
            let Some((&(lead, stake), &(play, _))) = group.first_key_value() else { continue };
            let whole = merged.entry((course, lead, stake, self.ending(play, stake)?)).or_default();
            group.into_iter().for_each(|(key, (play, chance))| whole.entry(key).or_insert((play, 0.0)).1 += chance);
        }
        Ok(merged.into_values().collect())
    }

    /// Whether the ending changes along the longest line of a group on which one part of the plan is `fixed`.
    fn varies<K: Ord>(&mut self, group: &Group, fixed: impl Fn((Lead, usize)) -> K) -> Reckoned<bool> {
        let mut lines: BTreeMap<K, Vec<(usize, usize)>> = BTreeMap::new();
        group.iter().for_each(|(key, (play, _))| lines.entry(fixed(*key)).or_default().push((*play, key.1)));
        let line = lines.into_values().max_by_key(Vec::len).unwrap_or_default();
        let mut endings = Vec::new();
        // Every lead is tried, and of a long run of stakes about as many.
        for &(play, stake) in line.iter().step_by(line.len() / 8 + 1).chain(line.last()) {
            endings.push(self.ending(play, stake)?);
            endings.dedup();
            if endings.len() > 1 {
                return Ok(true);
            }
        }
        // A line of one shows nothing.
        Ok(line.len() == 1)
    }

    /// Each battle played here is a check on the chances, which took it for granted.
    fn ending(&mut self, play: usize, stake: usize) -> Reckoned<Ending> {
        if let Some(ending) = self.played.get(&(play, stake)) {
            return Ok(ending.clone());
        }
        let (bench, foes) = (self.case.bench, &self.case.opponent.repertoire);
        let callers = self.callers | bench.staged.fighters[Party::Own];
        let bout = Bout { plays: [self.play, foes.plays[play]], stakes: [self.stake, foes.stakes[stake]], callers };
        let ending = Ending::of(bench, &bout)?;
        let foretold = self.case.rows[self.entry.play].meetings[play].matchup.wins[stake].contains(self.entry.stake);
        if (ending.winner == Some(Party::Own)) != (foretold && self.callers.is_empty()) {
            return Err(NoOdds::Entangled);
        }
        self.played.insert((play, stake), ending.clone());
        Ok(ending)
    }
}
