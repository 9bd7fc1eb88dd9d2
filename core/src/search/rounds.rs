//! How the cheapest line is found.
//!
//! The goal is a test that can only say yes or no, so nothing points the way to it. The search therefore goes in rounds,
//! each of which allows [odder](super::oddness) lines than the last. Once it has a line, it drops any other as soon as
//! that has cost as much. It is complete when a round leaves nothing out.

use std::collections::HashMap;
use std::mem;

use super::find::{Cheapest, FoundLine, GoalTest, LineFinding, LineSearch};
use super::fingerprint::{Fingerprint, Fingerprinter};
use super::oddness::{self, Oddness};
use super::repertoire::{Alternatives, Repertoire};
use super::trail::{Trail, TrailPoint, WalkEnd};
use super::usual::{OtherSeats, UsualPlay};
use super::{MOST_CHOICES, Patience, is_halted};
use crate::bots::Stall;
use crate::game::Game;

pub(super) fn search(
    search: &LineSearch,
    game: &Game,
    goal: GoalTest,
    patience: Patience,
) -> Result<LineFinding, Stall> {
    let _catalog = game.catalog().in_force();
    let repertoire = Repertoire::new(game, search.seats, &search.only).with_pledges(&search.others);
    let mut walk = LineWalk {
        search,
        usual: UsualPlay { repertoire, others: &search.others },
        trail: Trail::of(search.seats),
        goal,
        patience,
        finding: LineFinding { line: None, searched: 0, is_complete: false },
        too_dear: search.budget.map_or(u32::MAX, |budget| budget.saturating_add(1)),
        visits: HashMap::new(),
        fingerprinter: Fingerprinter::default(),
    };
    let end = walk.go_round(game);
    let is_halted = is_halted(walk.patience);
    match end {
        Ok(()) => walk.finding.is_complete = !is_halted,
        Err(WalkEnd::Stalled(stall)) if !is_halted => return Err(stall),
        Err(_) => {}
    }
    Ok(walk.finding)
}

/// How odd the lines of each round may be.
#[derive(Default)]
struct SearchRounds {
    allowance: Oddness,
    step: Oddness,
    /// The positions that had been tried when this round began.
    searched: u64,
}

impl SearchRounds {
    /// Each round goes over much of the last again. That wastes little while a round is more work than all those
    /// before it, so whenever one is not, the allowance grows faster.
    fn begin_another(&mut self, searched: u64) {
        let is_growing = searched - self.searched > self.searched;
        let is_early = self.allowance < 4 * oddness::LEAST;
        self.step = if is_growing || is_early { 1 } else { self.step.saturating_mul(2) };
        self.allowance = self.allowance.saturating_add(self.step).min(VISITED_WHOLLY - 1);
        self.searched = searched;
    }
}

/// How many of the lines from some point have been tried or ruled out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineCoverage {
    Part,
    Whole,
}

/// The terms on which the lines from a game have been tried. A later visit on no better terms has nothing to add.
#[derive(Clone, Copy)]
struct PointVisit {
    cost: u32,
    allowance: Oddness,
}

/// The allowance of a visit that left nothing out. One that is still under way has it too, since a line that comes back
/// to that point is a loop, and whatever lies beyond the loop is that visit's to find.
const VISITED_WHOLLY: Oddness = Oddness::MAX;

/// A point at which the seats have a choice.
struct Crossroads {
    point: TrailPoint,
    answers: usize,
    fingerprint: Fingerprint,
    alternatives: Alternatives,
}

struct LineWalk<'a, 'g, 'p> {
    search: &'a LineSearch,
    usual: UsualPlay<'a>,
    trail: Trail,
    goal: GoalTest<'g>,
    patience: Patience<'p>,
    finding: LineFinding,
    /// The least cost at which a line is of no interest.
    too_dear: u32,
    visits: HashMap<Fingerprint, PointVisit>,
    fingerprinter: Fingerprinter,
}

impl LineWalk<'_, '_, '_> {
    /// Makes one round after another, until one leaves nothing out.
    fn go_round(&mut self, game: &Game) -> Result<(), WalkEnd> {
        let mut rounds = SearchRounds::default();
        loop {
            let too_dear = self.too_dear;
            if self.round(game, rounds.allowance)? == LineCoverage::Whole {
                return Ok(());
            }
            rounds.begin_another(self.finding.searched);
            if self.too_dear < too_dear && self.search.cheapest == Cheapest::Spice {
                self.try_other_amounts(game)?;
            }
        }
    }

    fn round(&mut self, game: &Game, allowance: Oddness) -> Result<LineCoverage, WalkEnd> {
        self.trail.rewind(0);
        self.follow(TrailPoint::at(game), allowance, 0)
    }

    /// A line is often first found with more forces than it needs. Trying just its actions with other amounts gets to
    /// a cheap one far sooner than the next rounds would, and they can then drop more lines.
    fn try_other_amounts(&mut self, game: &Game) -> Result<(), WalkEnd> {
        let Some(found) = &self.finding.line else { return Ok(()) };
        let (narrowed, allowance) = self.usual.repertoire.narrowed_to(&found.answers);
        if allowance == 0 {
            return Ok(());
        }
        let whole = mem::replace(&mut self.usual.repertoire, narrowed);
        let visits = mem::take(&mut self.visits);
        self.round(game, allowance)?;
        (self.usual.repertoire, self.visits) = (whole, visits);
        Ok(())
    }

    /// Tries the lines from a point that are within the allowance. The usual play comes first and then the choices
    /// along it from the last to the first, so a line is found before the same line with a needless action in it.
    fn follow(&mut self, point: TrailPoint, allowance: Oddness, depth: usize) -> Result<LineCoverage, WalkEnd> {
        let allowance = if depth < MOST_CHOICES { allowance } else { 0 };
        let mut passed = Vec::new();
        let mut coverage = self.play_as_usual(point, allowance, &mut passed)?;
        while let Some(crossroads) = passed.pop() {
            let (cost, fingerprint) = (self.cost(&crossroads.point), crossroads.fingerprint);
            coverage = coverage.min(self.try_each_way(crossroads, allowance, depth)?);
            if cost >= self.too_dear {
                coverage = LineCoverage::Whole;
            }
            let tried_up_to = if coverage == LineCoverage::Whole { VISITED_WHOLLY } else { allowance };
            self.visits.insert(fingerprint, PointVisit { cost, allowance: tried_up_to });
        }
        Ok(coverage)
    }

    /// Follows each alternative at a crossroads, until a line is found that none from there can beat.
    fn try_each_way(&mut self, at: Crossroads, allowance: Oddness, depth: usize) -> Result<LineCoverage, WalkEnd> {
        let mut coverage = if at.alternatives.is_whole { LineCoverage::Whole } else { LineCoverage::Part };
        for ((seat, action), oddness) in at.alternatives.each {
            if self.cost(&at.point) >= self.too_dear {
                break;
            }
            let mut next = at.point.clone();
            self.trail.rewind(at.answers);
            self.trail.give(&mut next, seat, action)?;
            coverage = coverage.min(self.follow(next, allowance - oddness, depth + 1)?);
        }
        Ok(coverage)
    }

    /// Plays on until the goal, the deadline or known ground, and notes each crossroads on the way.
    fn play_as_usual(
        &mut self,
        mut point: TrailPoint,
        allowance: Oddness,
        passed: &mut Vec<Crossroads>,
    ) -> Result<LineCoverage, WalkEnd> {
        let mut coverage = LineCoverage::Whole;
        loop {
            if !(self.patience)(self.finding.searched) {
                return Err(WalkEnd::Halted);
            }
            self.finding.searched += 1;
            if self.cost(&point) >= self.too_dear || self.ends_here(&point) {
                return Ok(coverage);
            }
            if self.can_afford_a_choice(&point) {
                if allowance < oddness::LEAST {
                    coverage = LineCoverage::Part;
                } else if let Some(known) = self.note_crossroads(&point, allowance, passed) {
                    return Ok(known);
                }
            }
            self.usual.go_on(&mut self.trail, &mut point)?;
        }
    }

    /// Tests the goal, keeps the line if it is met, and says whether the line is over.
    fn ends_here(&mut self, point: &TrailPoint) -> bool {
        let game = &point.game;
        let is_time_up = game.awaited().is_empty() || (game.turn(), game.phase()) >= self.search.deadline;
        if !game.is_settled() || !(self.goal)(game, &self.trail.answers) {
            return is_time_up;
        }
        self.too_dear = self.cost(point);
        self.finding.line =
            Some(FoundLine { answers: self.trail.answers.clone(), spice: point.spice, actions: point.deeds });
        true
    }

    /// Adds the point to `passed` if it offers a choice. If it has been visited already, says how thoroughly.
    fn note_crossroads(
        &mut self,
        point: &TrailPoint,
        allowance: Oddness,
        passed: &mut Vec<Crossroads>,
    ) -> Option<LineCoverage> {
        if !self.usual.repertoire.may_have_a_choice(&point.game) {
            return None;
        }
        let (fingerprint, cost) = (self.fingerprint(point), self.cost(point));
        match self.visits.get(&fingerprint).filter(|visit| visit.cost <= cost) {
            Some(visit) if visit.allowance == VISITED_WHOLLY => return Some(LineCoverage::Whole),
            Some(visit) if visit.allowance >= allowance => return Some(LineCoverage::Part),
            _ => {}
        }
        self.visits.insert(fingerprint, PointVisit { cost, allowance: VISITED_WHOLLY });
        let alternatives = self.usual.repertoire.alternatives(&point.game, allowance);
        passed.push(Crossroads { point: point.clone(), answers: self.trail.answers.len(), fingerprint, alternatives });
        None
    }

    fn fingerprint(&mut self, point: &TrailPoint) -> Fingerprint {
        let past = if self.search.reads_the_past { &self.trail.answers[..] } else { &[] };
        let luck = if matches!(self.search.others, OtherSeats::Bots(_)) { point.others_deeds } else { 0 };
        self.fingerprinter.of((&point.game.state, past, luck, point.scripted))
    }

    fn cost(&self, point: &TrailPoint) -> u32 {
        match self.search.cheapest {
            Cheapest::Spice => point.spice,
            Cheapest::Actions => point.deeds,
        }
    }

    /// Any choice is one more action, unless it is a default answer in place of one that `only` names.
    fn can_afford_a_choice(&self, point: &TrailPoint) -> bool {
        self.search.cheapest == Cheapest::Spice || !self.search.only.is_empty() || point.deeds + 1 < self.too_dear
    }
}
