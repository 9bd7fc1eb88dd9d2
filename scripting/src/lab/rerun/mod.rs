//! Running a script as it is written and again under a change, to see what the change does to each test.

mod parting;
mod rulings;

use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Factions, Game};
use serde::Serialize;

pub use parting::Parting;
pub use rulings::{Alternative, Dispute, disputes};

use super::Change;
use crate::error::ScriptError;
use crate::host::{Host, Outcome, Settings, Track};
use crate::script::Script;
use crate::text::printable;
use crate::wording::listed;

/// What reports call the part of a script that is in no test.
pub const OUTSIDE_TESTS: &str = "(outside any test)";

/// What a change does to a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Every step goes as before, and it ends as before.
    Same,
    /// Some step goes otherwise, but it passes or fails as before.
    Differs,
    /// It passed, and now fails.
    Broken,
    /// It failed, and now passes.
    Mended,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Same => "same",
            Verdict::Differs => "differs",
            Verdict::Broken => "broken",
            Verdict::Mended => "mended",
        })
    }
}

/// One test under a change.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// The script.
    pub file: String,
    /// The test's name, or [`OUTSIDE_TESTS`].
    pub test: String,
    /// What the change does to it.
    pub verdict: Verdict,
    /// The first step that goes otherwise.
    pub parting: Option<Parting>,
    /// Where and why it fails under the change, if it does.
    pub failure: Option<String>,
    /// What its games set for themselves, otherwise than the change: `rulings.duke_tenure`, `variant`.
    pub own: BTreeSet<String>,
}

/// One run of a script, with what each call did.
pub struct Run {
    pub(crate) script: Script,
    /// How it ended.
    pub outcome: Outcome,
    seated: Factions,
    outside: Track,
    tests: Vec<Track>,
}

impl Run {
    /// Runs a script. The calling thread needs a stack of [`STACK_SIZE`](crate::STACK_SIZE).
    pub fn of(script: &Script, settings: &Settings) -> Result<Run, String> {
        let host = Host::new(script.folder.clone(), settings.clone(), drop);
        host.stage.trace.start();
        let outcome = host.run(script);
        let (outside, tests) = host.stage.trace.finish().map_err(|fault| format!("{}: {fault}", script.name))?;
        Ok(Run { script: script.clone(), outcome, seated: host.stage.trace.seated(), outside, tests })
    }

    /// The same script under a change, unless that cannot matter to any of its games.
    pub fn again(&self, change: &Change, settings: &Settings) -> Result<Option<Run>, String> {
        if self.seated.is_empty() || !change.bears_on(self.seated) {
            return Ok(None);
        }
        let changes = settings.changes.iter().chain([change]).cloned().collect();
        Run::of(&self.script, &Settings { changes, ..settings.clone() }).map(Some)
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.tests.iter().chain([&self.outside]).flat_map(|track| &track.steps).filter_map(|step| step.game.as_deref())
    }

    /// How each of its tests goes in another run and then, if it goes otherwise, the script around them.
    pub fn effects(&self, other: &Run) -> Vec<Effect> {
        let (mut effects, mut theirs) = (Vec::new(), Vec::from_iter(other.outcome.tests.iter().zip(&other.tests)));
        let nothing = Track::default();
        let unreached = ScriptError::new("the script does not get as far as this test");
        for (test, track) in self.outcome.tests.iter().zip(&self.tests) {
            let twin = theirs.iter().position(|(it, _)| it.name == test.name).map(|index| theirs.remove(index));
            let now = twin.map_or((&nothing, Some(&unreached)), |(test, track)| (track, test.failure.as_ref()));
            effects.push(self.effect(&test.name, (track, test.failure.as_ref()), now));
        }
        let (was, now) = ((&self.outside, self.outcome.error.as_ref()), (&other.outside, other.outcome.error.as_ref()));
        let outside = self.effect(OUTSIDE_TESTS, was, now);
        // A test may play a game that was made outside it.
        for effect in &mut effects {
            effect.own.extend(outside.own.iter().cloned());
        }
        effects.extend((outside.verdict != Verdict::Same || effects.is_empty()).then_some(outside));
        effects
    }

    fn effect(&self, test: &str, was: (&Track, Option<&ScriptError>), now: (&Track, Option<&ScriptError>)) -> Effect {
        let (parting, failure) = (Parting::between(was.0, now.0), now.1.map(ScriptError::in_brief));
        let verdict = match (was.1.map(ScriptError::in_brief), &failure) {
            (None, Some(_)) => Verdict::Broken,
            (Some(_), None) => Verdict::Mended,
            (before, _) if before != failure || parting.is_some() => Verdict::Differs,
            _ => Verdict::Same,
        };
        Effect { file: self.script.name.clone(), test: test.into(), verdict, parting, failure, own: now.0.own.clone() }
    }
}

impl Effect {
    /// How many tests a change breaks, and so on, in a sentence or two.
    #[doc(hidden)]
    pub fn tally(effects: &[Effect]) -> String {
        let count = |verdict| effects.iter().filter(|effect| effect.verdict == verdict).count();
        let mended = Some(count(Verdict::Mended)).filter(|count| *count > 0).map(|count| format!(", mends {count}"));
        let mut tally = format!(
            "The change breaks {}{}, alters the course of {} more, and leaves {} the same.",
            count(Verdict::Broken),
            mended.unwrap_or_default(),
            count(Verdict::Differs),
            count(Verdict::Same),
        );
        let own: BTreeSet<_> = effects.iter().flat_map(|effect| &effect.own).collect();
        if !own.is_empty() {
            let keeping = effects.iter().filter(|effect| !effect.own.is_empty()).count();
            tally.push_str(&format!(" In {keeping}, a game sets its own {} and keeps it.", listed(own)));
        }
        tally
    }

    /// Where it parts and where it fails, on lines of their own.
    #[doc(hidden)]
    pub fn details(&self) -> String {
        let failure = self.failure.iter().map(|failure| format!("fails at {failure}"));
        printable(&self.parting.iter().map(Parting::to_string).chain(failure).collect::<Vec<_>>().join("\n"))
    }
}
