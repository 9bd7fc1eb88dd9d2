//! One guess at the board, worked out: every own play against every opposing one.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Reckoned;
use super::bench::Bench;
use super::likeness::Likeness;
use super::matchups::{Matchups, Meeting, key};
use super::opponent::Opponent;
use super::plays::Stakes;
use super::repertoire::Repertoire;

pub(super) struct Case<'a> {
    pub(super) bench: &'a Bench<'a>,
    pub(super) opponent: Opponent,
    /// One for each own play.
    pub(super) rows: Vec<Rc<Row>>,
}

/// How one own play fares, traitors aside.
pub(super) struct Row {
    /// One for each opposing play.
    pub(super) meetings: Vec<Meeting>,
    /// The chance of winning with each own stake.
    pub(super) chances: Vec<f64>,
    /// The stakes with which it cannot lose.
    pub(super) sure: Stakes,
    /// The chance that nothing saves its leader.
    pub(super) peril: f64,
    /// The forces that it costs besides the dial.
    pub(super) toll: u8,
}

impl<'a> Case<'a> {
    pub(super) fn new(bench: &'a Bench, own: &Repertoire, opponent: Opponent, likeness: &Likeness) -> Reckoned<Self> {
        let mut matchups = Matchups::new(bench, [own, &opponent.repertoire], likeness);
        let (mut alike, mut rows) = (BTreeMap::new(), Vec::new());
        for play in &own.plays {
            let row = match alike.get(&key(likeness, play)) {
                Some(row) => Rc::clone(row),
                None => Rc::new(Row::new(matchups.row(play)?, &opponent.chances, play.stakes, own.stakes.len())),
            };
            alike.insert(key(likeness, play), Rc::clone(&row));
            rows.push(row);
        }
        Ok(Self { bench, opponent, rows })
    }
}

impl Row {
    fn new(meetings: Vec<Meeting>, likelihoods: &[f64], legal: Stakes, stakes: usize) -> Self {
        let (mut chances, mut sure, mut peril, mut toll) = (vec![0.0; stakes], legal, 0.0, 0);
        for (Meeting { matchup, .. }, likelihood) in meetings.iter().zip(likelihoods) {
            chances.iter_mut().zip(&matchup.shares).for_each(|(chance, share)| *chance += likelihood * share);
            sure.0 &= matchup.sure.0;
            peril += if matchup.dooms_leader { *likelihood } else { 0.0 };
            toll = toll.max(matchup.toll);
        }
        Self { meetings, chances, sure, peril, toll }
    }
}
