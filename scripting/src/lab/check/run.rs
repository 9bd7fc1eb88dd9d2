//! Playing a check's games in batches, and gathering what they show.

use super::Check;
use super::breach::Breach;
use super::invariant::OwnInvariant;
use super::play::CheckedGame;
use super::report::{CheckFailure, CheckReport};
use super::trial::FailedGame;
use crate::host::{Settings, alarm};
use crate::platform::map_in_parallel;

/// New failures are shrunk after each batch of games, so that a halt finds them ready. The sizes of the batches are
/// fixed, so that what is found does not depend on the number of threads.
const FIRST_BATCH: u32 = 8;
const LARGEST_BATCH: u32 = 64;

/// How many of a batch's cases of one failure are shrunk, to keep the shortest.
const MOST_SHRUNK: usize = 2;

/// A check under way.
pub(super) struct CheckRun<'a> {
    check: Check,
    closures: &'a [OwnInvariant<'a>],
    settings: &'a Settings,
    halt: &'a (dyn Fn() -> bool + Sync),
    /// Each distinct breach, with its place among the report's failures. One that haste alone has caused has none.
    breaches: Vec<(Breach, Option<usize>)>,
    /// Whether the games are played with the hasty variant, since a function has been seen never to end.
    is_hasty: bool,
}

impl<'a> CheckRun<'a> {
    pub(super) fn new(
        check: Check,
        closures: &'a [OwnInvariant<'a>],
        settings: &'a Settings,
        halt: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { check, closures, settings, halt, breaches: Vec::new(), is_hasty: false }
    }

    pub(super) fn report(mut self, progress: &(dyn Fn() + Sync)) -> Result<CheckReport, String> {
        let halt = self.halt;
        let mut report = CheckReport::before_any_game(&self.check, &self.invariants()?);
        while report.games < self.check.games && !halt() {
            let check = &self.check;
            let size = report.games.clamp(FIRST_BATCH, LARGEST_BATCH);
            let numbers: Vec<_> = (report.games..check.games).take(size as usize).collect();
            let games = self.map(&numbers, &|number, invariants| {
                // A game that is halted may end in a fault that the halt itself has caused.
                let game = (!halt()).then(|| check.play(*number, invariants, halt)).filter(|_| !halt());
                game.inspect(|_| progress())
            })?;
            self.add(games.into_iter().flatten().collect(), &mut report)?;

            if !self.is_hasty
                && self.breaches.iter().any(|(breach, _)| breach.is_a_runaway())
                && let Some(hasty) = self.check.hasty_variant(self.settings)
            {
                self.check.random.variant = Some(hasty);
                self.is_hasty = true;
            }
        }
        report.failures.sort_by_key(|failure| failure.kind);
        Ok(report)
    }

    fn invariants(&self) -> Result<Vec<OwnInvariant<'a>>, String> {
        let mut invariants = written_invariants(&self.check, self.settings)?;
        invariants.extend_from_slice(self.closures);
        Ok(invariants)
    }

    /// Does some work for each item, with the invariants as the thread that does it has compiled them.
    fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: &(dyn Fn(&T, &[OwnInvariant]) -> R + Sync),
    ) -> Result<Vec<R>, String> {
        let Self { check, settings, .. } = self;
        if self.closures.is_empty() {
            return map_in_parallel(items, |item| Ok(work(item, &written_invariants(check, settings)?)));
        }
        let invariants = self.invariants()?;
        Ok(items.iter().map(|item| work(item, &invariants)).collect())
    }

    /// Adds a batch of games to the report, with a scenario for each failure that is new.
    fn add(&mut self, games: Vec<CheckedGame>, report: &mut CheckReport) -> Result<(), String> {
        let mut cases = Vec::new();
        for mut game in games {
            report.count(&game, &self.check.rules);
            cases.append(&mut game.failures);
        }
        // The fewer rules a loop has and the fewer moves a game has, the sooner it is shrunk.
        cases.sort_by_key(|case| (case.breach.rules.len(), case.moves.len()));
        for case in &cases {
            let place = match self.known(&case.breach) {
                Some((_, place)) => *place,
                None => self.add_failure(case, &cases, report)?,
            };
            if let Some(place) = place {
                report.failures[place].count(case.start.is_made_up);
            }
        }
        Ok(())
    }

    fn known(&self, breach: &Breach) -> Option<&(Breach, Option<usize>)> {
        self.breaches.iter().find(|(known, _)| breach.is_a_case_of(known))
    }

    /// Adds the failure of which this is the first case, and returns its place in the report.
    fn add_failure(
        &mut self,
        case: &FailedGame,
        all: &[FailedGame],
        report: &mut CheckReport,
    ) -> Result<Option<usize>, String> {
        let Self { check, settings, halt, .. } = &*self;
        let alike: Vec<_> =
            all.iter().filter(|other| case.breach.is_a_case_of(&other.breach)).take(MOST_SHRUNK).collect();
        let shown = self.map(&alike, &|case, invariants| check.show(case, invariants, settings, halt))?;
        let best = shown.into_iter().min_by_key(|it| (!it.is_confirmed, it.scenario.len()));
        let best = best.expect("a case is like itself");
        // Shrinking may have shown it to be a loop that is known already.
        if let Some(&(_, place)) = self.known(&best.breach) {
            self.breaches.push((case.breach.clone(), place));
            return Ok(place);
        }
        if self.is_hasty && best.breach.is_a_runaway() && !best.is_confirmed {
            self.breaches.push((best.breach, None));
            return Ok(None);
        }
        let place = Some(report.failures.len());
        self.breaches.push((best.breach.clone(), place));
        report.failures.push(CheckFailure::new(best));
        Ok(place)
    }
}

/// Reading them is short work, and a halt must not turn it into an error.
fn written_invariants<'a>(check: &Check, settings: &Settings) -> Result<Vec<OwnInvariant<'a>>, String> {
    let listing: Vec<_> = check.scripts.iter().filter(|it| it.text().contains("invariants")).cloned().collect();
    let mut invariants = Ok(Vec::new());
    alarm::under(&[], || invariants = OwnInvariant::written_in(&listing, settings));
    invariants
}
