//! One guess at the board, worked out: every own play against every opposing one.

use std::collections::{BTreeMap, btree_map};
use std::rc::Rc;

use super::OddsResult;
use super::equivalents::Equivalents;
use super::legal_plans::LegalPlans;
use super::matchups::{Matchups, Pairing, key};
use super::opponent::OpposingPlays;
use super::plays::StakeSet;
use super::runner::BattleRunner;

/// There is one for each value that the opponent's stand-in may have, and otherwise just one.
pub(super) struct BoardGuess<'a> {
    pub(super) runner: &'a BattleRunner<'a>,
    pub(super) opponent: OpposingPlays,
    /// One for each own play.
    pub(super) rows: Vec<Rc<PlayResults>>,
}

/// How one own play fares, traitors aside.
pub(super) struct PlayResults {
    /// One for each opposing play.
    pub(super) pairings: Vec<Pairing>,
    /// The chance of winning with each own stake.
    pub(super) chances: Vec<f64>,
    /// The stakes with which it cannot lose.
    pub(super) sure: StakeSet,
    /// The chance that nothing saves its leader.
    pub(super) leader_risk: f64,
    /// The forces that it costs besides the dial.
    pub(super) extra_losses: u8,
}

impl<'a> BoardGuess<'a> {
    pub(super) fn new(
        runner: &'a BattleRunner,
        own: &LegalPlans,
        opponent: OpposingPlays,
        equivalents: &Equivalents,
    ) -> OddsResult<Self> {
        let mut matchups = Matchups::new(runner, [own, &opponent.legal_plans], equivalents);
        let mut by_key = BTreeMap::new();
        let mut rows = Vec::new();
        for play in &own.plays {
            let key = key(equivalents, play);
            if let btree_map::Entry::Vacant(slot) = by_key.entry(key) {
                let results = PlayResults::new(matchups.row(play)?, &opponent.chances, play.stakes, own.stakes.len());
                slot.insert(Rc::new(results));
            }
            rows.push(Rc::clone(&by_key[&key]));
        }
        Ok(Self { runner, opponent, rows })
    }
}

impl PlayResults {
    fn new(pairings: Vec<Pairing>, likelihoods: &[f64], legal: StakeSet, stakes: usize) -> Self {
        let (mut chances, mut sure) = (vec![0.0; stakes], legal);
        let (mut leader_risk, mut extra_losses) = (0.0, 0);
        for (Pairing { matchup, .. }, likelihood) in pairings.iter().zip(likelihoods) {
            for (chance, share) in chances.iter_mut().zip(&matchup.shares) {
                *chance += likelihood * share;
            }
            sure.0 &= matchup.sure.0;
            if matchup.dooms_leader {
                leader_risk += likelihood;
            }
            extra_losses = extra_losses.max(matchup.extra_losses);
        }
        Self { pairings, chances, sure, leader_risk, extra_losses }
    }
}
