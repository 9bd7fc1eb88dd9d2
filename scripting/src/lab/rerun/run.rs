//! One run of a script, and comparing it with another.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::OnceLock;

use sandtable_core::{Catalog, Factions, Rule, Rulings, Variant};

use super::end::compare_ends;
use super::holdings::GameHoldings;
use super::trace::{GameSighting, TestIndex, TestTrace, TraceAim, TraceStep};
use super::{Divergence, OUTSIDE_TESTS, TestImpact, TestVerdict};
use crate::host::{Host, RulingsInPlay};
use crate::lab::RuleChange;
use crate::{Outcome, Script, ScriptError, Settings};

/// One run of a script, with a digest of what each call did.
///
/// ```
/// use sandtable_scripting::lab::{RuleChange, ScriptRun, TestVerdict};
/// use sandtable_scripting::{Script, Settings};
/// use serde_json::{Map, json};
///
/// let script = Script::new("caladan.rhai", r#"test("7 at home are enough", || {
///     let g = position(#{ seats: ["atreides", "guild"], forces: #{ atreides: #{ caladan: 7 } } });
///     assert_eq(g.world("caladan").side, "high");
/// });"#);
/// let settings = Settings::default();
/// let keys = Map::from_iter([("patch".into(), json!({ "caladan": { "high_from": 8 } }))]);
/// let rerun = ScriptRun::of(&script, &settings)?.under(&RuleChange::new(keys, None, settings.limits)?)?;
/// assert_eq!(rerun.effects[0].verdict, TestVerdict::Broken);
/// # Ok::<(), String>(())
/// ```
pub struct ScriptRun {
    pub(crate) script: Script,
    /// How it ended.
    pub outcome: Outcome,
    settings: Settings,
    seated: Factions,
    pub(super) rulings: Vec<Rulings>,
    pub(super) rulings_in_play: RulingsInPlay,
    outside: TestTrace,
    tests: Vec<TestTrace>,
    pub(super) holdings: HashMap<GameSighting, GameHoldings>,
    carried_on: OnceLock<Box<ScriptRun>>,
}

/// A script under a change.
#[non_exhaustive]
pub struct Rerun {
    /// How each of its tests goes and then, if it goes otherwise, the script around them.
    pub effects: Vec<TestImpact>,
    /// The rules that it then reaches.
    pub reached: BTreeSet<Rule>,
    /// The rules that its games' variants then add.
    pub homebrew: BTreeSet<Rule>,
    /// Those variants.
    pub variants: Vec<Variant>,
}

/// A test, or the script around the tests, in two runs.
pub(super) struct TestPair {
    pub(super) was: TestIndex,
    /// There is none if the second run does not get as far.
    pub(super) now: Option<TestIndex>,
    /// The index of the first step that goes otherwise.
    pub(super) parts_at: Option<usize>,
}

impl ScriptRun {
    /// Runs a script. It is an error if any part of it runs past a limit, since that says nothing about the rules.
    ///
    /// The calling thread needs a stack of [`STACK_SIZE`](crate::STACK_SIZE).
    pub fn of(script: &Script, settings: &Settings) -> Result<ScriptRun, String> {
        ScriptRun::traced(script, settings, TraceAim::Digests)
    }

    /// Runs the script in the same way once more, to find out something else.
    pub(super) fn again(&self, aim: TraceAim) -> Result<ScriptRun, String> {
        ScriptRun::traced(&self.script, &self.settings, aim)
    }

    /// The same run carried on past failed assertions, with a sighting of each game. It serves for every change.
    pub(super) fn carried_on(&self) -> Result<&ScriptRun, String> {
        if let Some(run) = self.carried_on.get() {
            return Ok(run);
        }
        let run = self.again(TraceAim::Sightings)?;
        Ok(self.carried_on.get_or_init(|| Box::new(run)))
    }

    fn traced(script: &Script, settings: &Settings, aim: TraceAim) -> Result<ScriptRun, String> {
        // Past a failed assertion a test may do anything. If it meets a limit there, it has only stopped early.
        let may_meet_a_limit = aim.carries_on();
        let host = Host::new(script.folder.clone(), settings.clone(), None);
        let trace = &host.context.trace;
        trace.start(aim);

        // A script leaves its last game's catalog in force, and without threads its caller is on the same one.
        let callers_catalog = Catalog::current();
        Catalog::PRINTED.leave_in_force();
        let (outcome, rulings_in_play) = host.context.watching_rulings(|| host.run(script));
        callers_catalog.leave_in_force();

        let is_fatal = !may_meet_a_limit || settings.interrupt.is_raised();
        if let Some(limit) = outcome.errors().find(|error| is_fatal && error.is_of_a_limit()) {
            return Err(format!("{} cannot be compared, since it met a limit: {}", script.name, limit.in_brief()));
        }
        let (outside, tests) = trace.finish();
        Ok(ScriptRun {
            script: script.clone(),
            outcome,
            settings: settings.clone(),
            seated: trace.seated(),
            rulings: trace.take_rulings(),
            rulings_in_play,
            outside,
            tests,
            holdings: trace.take_holdings(),
            carried_on: OnceLock::new(),
        })
    }

    /// What a change does to the script, which is not run again if that cannot matter to any of its games.
    pub fn under(&self, change: &RuleChange) -> Result<Rerun, String> {
        if self.seated.is_empty() || !change.bears_on(self.seated) {
            return self.compare_with(self);
        }
        let changes = self.settings.changes.iter().chain([change]).cloned().collect();
        self.compare_with(&ScriptRun::of(&self.script, &Settings { changes, ..self.settings.clone() })?)
    }

    fn compare_with(&self, other: &ScriptRun) -> Result<Rerun, String> {
        let pairs = self.pairs_with(other);
        let mut divergences = self.divergences(other, &pairs)?;
        let mut effects: Vec<_> = pairs.iter().map(|it| self.effect(other, it, divergences.remove(&it.was))).collect();

        let altered = pairs.iter().zip(&effects).filter(|(_, effect)| effect.verdict != TestVerdict::Same);
        let with_games = altered.filter(|(pair, _)| self.may_have_games(other, pair)).map(|(pair, _)| pair.was);
        let mut ends = compare_ends(self, other, &with_games.collect())?;
        for (pair, effect) in pairs.iter().zip(&mut effects) {
            effect.end = ends.remove(&pair.was);
        }

        let is_alone = effects.len() == 1;
        effects.pop_if(|outside| outside.verdict == TestVerdict::Same && !is_alone);
        let Outcome { reached, homebrew, variants, .. } = &other.outcome;
        Ok(Rerun { effects, reached: reached.clone(), homebrew: homebrew.clone(), variants: variants.clone() })
    }

    /// Each of its tests with the one of that name in another run, and last the scripts around them.
    pub(super) fn pairs_with(&self, other: &ScriptRun) -> Vec<TestPair> {
        let mut theirs: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (index, test) in other.outcome.tests.iter().enumerate() {
            theirs.entry(&test.name).or_default().push_back(index);
        }
        let mut pairs = Vec::new();
        for (index, test) in self.outcome.tests.iter().enumerate() {
            let namesake = theirs.get_mut(test.name.as_str()).and_then(VecDeque::pop_front);
            pairs.push(match namesake {
                Some(namesake) => self.pair(Some(index), other, Some(namesake)),
                None => TestPair { was: Some(index), now: None, parts_at: None },
            });
        }
        pairs.push(self.pair(None, other, None));
        pairs
    }

    fn pair(&self, was: TestIndex, other: &ScriptRun, now: TestIndex) -> TestPair {
        let mut digests = self.trace_of(was).digests.iter().zip(&other.trace_of(now).digests);
        TestPair { was, now: Some(now), parts_at: digests.position(|(ours, theirs)| ours != theirs) }
    }

    /// Runs both again, to see in full the steps at which they part.
    fn divergences(&self, other: &ScriptRun, pairs: &[TestPair]) -> Result<HashMap<TestIndex, Divergence>, String> {
        let parted: Vec<_> = pairs.iter().filter_map(|pair| Some((pair.was, pair.now?, pair.parts_at?))).collect();
        if parted.is_empty() {
            return Ok(HashMap::new());
        }
        let first = self.again(TraceAim::Steps(parted.iter().map(|it| (it.0, it.2)).collect()))?;
        let second = other.again(TraceAim::Steps(parted.iter().map(|it| (it.1, it.2)).collect()))?;
        let parting = |(was, now, index): (TestIndex, TestIndex, usize)| {
            Some((was, Divergence::at(index + 1, first.kept(was)?, second.kept(now)?)?))
        };
        Ok(parted.into_iter().filter_map(parting).collect())
    }

    fn effect(&self, other: &ScriptRun, pair: &TestPair, parting: Option<Divergence>) -> TestImpact {
        let failure = match pair.now {
            Some(now) => other.failure(now),
            None => Some("the script does not get as far as this test".to_owned()),
        };
        let verdict = match (self.failure(pair.was), &failure) {
            (None, Some(_)) => TestVerdict::Broken,
            (Some(_), None) => TestVerdict::Mended,
            (before, _) if before != failure || parting.is_some() => TestVerdict::Differs,
            _ => TestVerdict::Same,
        };
        // A test may play a game that was made outside it.
        let mut own = other.outside.own.clone();
        if let Some(now) = pair.now {
            own.extend(other.trace_of(now).own.iter().cloned());
        }
        let test = self.name_of(pair.was).to_owned();
        TestImpact { file: self.script.name.clone(), test, verdict, parting, end: None, failure, own }
    }

    /// A test that only has bots play has no end to compare, and may be slow to run again.
    fn may_have_games(&self, other: &ScriptRun, pair: &TestPair) -> bool {
        let has_there = pair.now.is_some_and(|now| other.trace_of(now).has_games);
        has_there || self.trace_of(pair.was).has_games || self.failure(pair.was).is_some()
    }

    pub(super) fn name_of(&self, id: TestIndex) -> &str {
        id.map_or(OUTSIDE_TESTS, |index| &self.outcome.tests[index].name)
    }

    pub(super) fn trace_of(&self, id: TestIndex) -> &TestTrace {
        id.map_or(&self.outside, |index| &self.tests[index])
    }

    /// A file that the script imports may have been edited between two runs, so the test may not be there.
    fn kept(&self, id: TestIndex) -> Option<&TraceStep> {
        id.map_or(Some(&self.outside), |index| self.tests.get(index))?.kept.as_ref()
    }

    pub(super) fn failure(&self, id: TestIndex) -> Option<String> {
        let error = id.map_or(&self.outcome.error, |index| &self.outcome.tests[index].failure);
        error.as_ref().map(ScriptError::in_brief)
    }
}
