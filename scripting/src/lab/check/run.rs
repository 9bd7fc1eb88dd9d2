//! Playing a check's games in batches, and gathering what they show.

use super::Check;
use super::breach::Breach;
use super::invariant::OwnInvariant;
use super::play::CheckedGame;
use super::report::{CheckFailure, CheckReport};
use super::trial::FailedGame;
use crate::host::{Settings, alarm};
use crate::platform::map_in_parallel;

/// New failures are shrunk after each batch of games, so that a halt finds them ready. Batches are of one size, so that
/// what is found does not depend on the number of threads.
const BATCH: usize = 32;

/// How many of a batch's cases of one failure are shrunk, to keep the shortest.
const MOST_SHRUNK: usize = 2;

/// A check under way.
pub(super) struct CheckRun<'a> {
    pub(super) check: &'a Check,
    pub(super) closures: &'a [OwnInvariant<'a>],
    pub(super) settings: &'a Settings,
    pub(super) halt: &'a (dyn Fn() -> bool + Sync),
    /// The breach behind each failure of the report.
    pub(super) breaches: Vec<Breach>,
}

impl<'a> CheckRun<'a> {
    pub(super) fn report(mut self, progress: &(dyn Fn() + Sync)) -> Result<CheckReport, String> {
        let Self { check, halt, .. } = self;
        let mut report = CheckReport::before_any_game(check, &self.invariants()?);
        while report.games < check.games && !halt() {
            let numbers: Vec<_> = (report.games..check.games).take(BATCH).collect();
            let games = self.map(&numbers, &|number, invariants| {
                // A game that is halted may end in a fault that the halt itself has caused.
                let game = (!halt()).then(|| check.play(*number, invariants, halt)).filter(|_| !halt());
                game.inspect(|_| progress())
            })?;
            self.add(games.into_iter().flatten().collect(), &mut report)?;
        }
        report.failures.sort_by_key(|failure| failure.kind);
        Ok(report)
    }

    fn invariants(&self) -> Result<Vec<OwnInvariant<'a>>, String> {
        let mut invariants = self.check.written_invariants(self.settings)?;
        invariants.extend_from_slice(self.closures);
        Ok(invariants)
    }

    /// Does some work for each item, with the invariants as the thread that does it has compiled them.
    fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: &(dyn Fn(&T, &[OwnInvariant]) -> R + Sync),
    ) -> Result<Vec<R>, String> {
        let Self { check, settings, .. } = *self;
        if self.closures.is_empty() {
            return map_in_parallel(items, |item| Ok(work(item, &check.written_invariants(settings)?)));
        }
        let invariants = self.invariants()?;
        Ok(items.iter().map(|item| work(item, &invariants)).collect())
    }

    /// Adds a batch of games to the report, with a scenario for each failure that is new.
    fn add(&mut self, games: Vec<CheckedGame>, report: &mut CheckReport) -> Result<(), String> {
        let mut cases = Vec::new();
        for mut game in games {
            cases.append(&mut game.failures);
            report.count(&game, &self.check.rules);
        }
        // The fewer rules a loop has and the fewer moves a game has, the sooner it is shrunk.
        cases.sort_by_key(|case| (case.breach.rules.len(), case.moves.len()));
        for case in &cases {
            let known = self.breaches.iter().position(|known| case.breach.is_a_case_of(known));
            let index = match known {
                Some(index) => index,
                None => self.add_failure(case, &cases, report)?,
            };
            report.failures[index].count(case.start.is_made_up);
        }
        Ok(())
    }

    /// Adds the failure of which this is the first case, and returns its place in the report.
    fn add_failure(
        &mut self,
        case: &FailedGame,
        all: &[FailedGame],
        report: &mut CheckReport,
    ) -> Result<usize, String> {
        let Self { check, settings, halt, .. } = *self;
        let alike: Vec<_> =
            all.iter().filter(|other| other.breach.claim == case.breach.claim).take(MOST_SHRUNK).collect();
        let shown = self.map(&alike, &|case, invariants| check.show(case, invariants, settings, halt))?;
        let best = shown.into_iter().min_by_key(|it| (!it.is_confirmed, it.scenario.len()));
        let best = best.expect("a case is like itself");
        // Shrinking may have shown it to be a loop that is known already.
        if let Some(index) = self.breaches.iter().position(|known| best.breach.is_a_case_of(known)) {
            return Ok(index);
        }
        self.breaches.push(best.breach.clone());
        report.failures.push(CheckFailure::new(best));
        Ok(report.failures.len() - 1)
    }
}

impl Check {
    /// Reading them is short work, and a halt must not turn it into an error.
    fn written_invariants<'a>(&self, settings: &Settings) -> Result<Vec<OwnInvariant<'a>>, String> {
        let listing: Vec<_> = self.scripts.iter().filter(|it| it.text().contains("invariants")).cloned().collect();
        let mut invariants = Ok(Vec::new());
        alarm::under(&[], || invariants = OwnInvariant::written_in(&listing, settings));
        invariants
    }
}
