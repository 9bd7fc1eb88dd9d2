//! How the games of a test come out in two runs.
//!
//! Two games are compared only where both runs have done the same calls, or where both have finished the test. To get
//! that far, the runs are made again and carried on past failed assertions. They keep a digest of each game after each
//! move, and are made once more to keep in full the few that differ.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use sandtable_core::Listed;
use serde::Serialize;

use super::run::TestPair;
use super::trace::{GameSighting, TestIndex, TraceAim, TracedGame};
use super::{GameDifference, ScriptRun};
use crate::output::counted;

/// A sweep can make thousands of games. The rest of those that differ are only counted.
const MOST_GAMES: usize = 10;

/// How the games of a test come out under a change, in spice, forces and winners.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EndComparison {
    /// If the ends cannot be compared, the last step that both runs share. The games are compared after that.
    pub after_step: Option<usize>,
    /// Why the ends cannot be compared.
    pub why: Option<String>,
    /// How many failed assertions were ignored to get so far, in the run that has more.
    pub ignored_assertions: usize,
    /// How many games were compared.
    pub compared: usize,
    /// How many of them differ.
    pub differing: usize,
    /// The first ten of those.
    pub games: Vec<GameDifference>,
}

/// A game that differs, as each run last saw it.
struct SightingPair {
    was: GameSighting,
    now: GameSighting,
}

/// Compares the ends of some tests of the first run. A test that has no game in both runs is left out.
pub(super) fn compare_ends(
    written: &ScriptRun,
    changed: &ScriptRun,
    tests: &HashSet<TestIndex>,
) -> Result<HashMap<TestIndex, EndComparison>, String> {
    if tests.is_empty() {
        return Ok(HashMap::new());
    }
    let (first, second) = (written.carried_on()?, changed.carried_on()?);
    let is_wanted = |pair: &TestPair| tests.contains(&pair.was) && first.name_of(pair.was) == written.name_of(pair.was);
    let pairs = first.pairs_with(second).into_iter().filter(is_wanted);
    let mut ends: Vec<_> = pairs.filter_map(|pair| Some((pair.was, outline(first, second, &pair)?))).collect();

    let differing = || ends.iter().flat_map(|(_, (_, differing))| differing);
    if differing().next().is_some() {
        let first = written.again(TraceAim::Holdings(differing().map(|it| (it.was.game, it.was.step)).collect()))?;
        let second = changed.again(TraceAim::Holdings(differing().map(|it| (it.now.game, it.now.step)).collect()))?;
        for (test, (end, differing)) in &mut ends {
            let in_full = |&SightingPair { was, now }: &SightingPair| {
                let (game, is_outside) = (was.game, was.game.made_in != *test);
                Some(first.holdings.get(&was)?.difference(second.holdings.get(&now)?, game.number, is_outside))
            };
            end.games = differing.iter().filter_map(in_full).collect();
        }
    }
    Ok(ends.into_iter().map(|(test, (end, _))| (test, end)).collect())
}

/// All that the digests tell: where to compare a test's games, and which of them differ there.
fn outline(first: &ScriptRun, second: &ScriptRun, pair: &TestPair) -> Option<(EndComparison, Vec<SightingPair>)> {
    let runs = [(first, pair.was), (second, pair.now?)];
    let traces = runs.map(|(run, test)| run.trace_of(test));
    let why = obstacle(runs);
    let shared_steps = pair.parts_at.unwrap_or(traces[0].digests.len().min(traces[1].digests.len()));
    let after_step = why.is_some().then_some(shared_steps);
    let steps = after_step.unwrap_or(usize::MAX);

    let [was, now] = runs.map(|(run, test)| last_sightings(run, test, steps));
    let mut keys: Vec<_> = was.keys().chain(now.keys()).copied().collect();
    keys.sort_unstable();
    keys.dedup();
    let mut compared = 0;
    let mut differing = Vec::new();
    for key in keys {
        let seen = |sightings: &BTreeMap<_, GameSighting>, (run, test)| {
            sightings.get(&key).copied().or_else(|| as_the_test_found_it(run, test, key))
        };
        let (Some(was), Some(now)) = (seen(&was, runs[0]), seen(&now, runs[1])) else { continue };
        compared += 1;
        if was.digest != now.digest {
            differing.push(SightingPair { was, now });
        }
    }

    let ignored = traces.map(|trace| trace.ignored_assertions.iter().filter(|step| **step < steps).count());
    let end = EndComparison {
        after_step,
        why,
        ignored_assertions: ignored[0].max(ignored[1]),
        compared,
        differing: differing.len(),
        games: Vec::new(),
    };
    differing.truncate(MOST_GAMES);
    differing.shrink_to_fit();
    (compared > 0).then_some((end, differing))
}

/// Why it would not be fair to compare the games as two runs of a test leave them.
fn obstacle(runs: [(&ScriptRun, TestIndex); 2]) -> Option<String> {
    let [was, now] = runs.map(|(run, test)| run.trace_of(test));
    let [was_stopped, now_stopped] = runs.map(|(run, test)| run.failure(test));
    let first_line = |error: &str| error.lines().next().unwrap_or_default().to_owned();
    match (was_stopped, now_stopped) {
        (first, second) if first == second && was.digests == now.digests && was.games_made == now.games_made => None,
        // This is then the failure that the report gives already.
        (_, Some(_)) if now.ignored_assertions.is_empty() => Some("the changed run stops early".into()),
        (_, Some(error)) => Some(format!("the changed run later stops at {}", first_line(&error))),
        (Some(error), None) => Some(format!("the run as written stops at {}", first_line(&error))),
        (None, None) => (was.games_made != now.games_made).then(|| "the two runs make different games".into()),
    }
}

/// What makes a game the same in two runs, which may number their tests differently: whether the test made it itself,
/// and its number.
type GameKey = (bool, usize);

/// Each game that a test makes or moves in its first so many steps, as those leave it.
fn last_sightings(run: &ScriptRun, test: TestIndex, steps: usize) -> BTreeMap<GameKey, GameSighting> {
    let sightings = run.trace_of(test).sightings.iter().filter(|it| it.step < steps);
    let is_known = |it: &&GameSighting| it.game.made_in == test || it.game.made_in.is_none();
    sightings.filter(is_known).map(|it| ((it.game.made_in == test, it.game.number), *it)).collect()
}

/// A game from outside a test, which only the other run has moved.
fn as_the_test_found_it(run: &ScriptRun, test: TestIndex, (is_own, number): GameKey) -> Option<GameSighting> {
    let before = &run.trace_of(None).sightings[..run.trace_of(test).sightings_outside];
    before.iter().rfind(|it| !is_own && it.game == TracedGame { made_in: None, number }).copied()
}

impl fmt::Display for EndComparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(why) = &self.why {
            writeln!(f, "The ends cannot be compared, since {}.", why.trim_end_matches('.'))?;
        }
        match self.after_step {
            Some(step) => write!(f, "After step {step}, the last that both runs share")?,
            None => f.write_str("At the end")?,
        }
        if self.ignored_assertions > 0 {
            write!(f, ", ignoring {}", counted(self.ignored_assertions as u64, "failed assertion"))?;
        }
        match (self.differing, self.compared) {
            (0, 1) => return f.write_str(", spice, forces and winners are the same."),
            (0, 2) => return f.write_str(", spice, forces and winners are the same in both games."),
            (0, all) => return write!(f, ", spice, forces and winners are the same in all {all} games."),
            (_, 1) => f.write_str(":")?,
            (1, all) => write!(f, ", 1 of {all} games differs:")?,
            (some, all) => write!(f, ", {some} of {all} games differ:")?,
        }
        for alike in self.games.chunk_by(|a, b| a.outside == b.outside && a.words == b.words) {
            let mut indent = "  ";
            if self.compared > 1 {
                let noun = if alike.len() == 1 { "Game" } else { "Games" };
                let whence = if alike[0].outside { " from outside the test" } else { "" };
                write!(f, "\n  {noun} {}{whence}:", Listed(alike.iter().map(|it| it.game)))?;
                indent = "    ";
            }
            for sentence in &alike[0].words {
                write!(f, "\n{indent}{sentence}")?;
            }
        }
        match self.differing - self.games.len() {
            0 => Ok(()),
            more => write!(f, "\n  And {more} more."),
        }
    }
}
