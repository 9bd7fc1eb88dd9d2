//! From a meeting in a bot game to the least position and the fewest calls that show it.

use sandtable_core::{Action, Journal, Phase, Rule, Setup, Verb};
use serde_json::{Value as Json, json};

use super::moments::Watcher;
use super::search::Sighting;
use crate::lab::prune;
use crate::table::{Call, Driver};

/// How many default answers may be given to bring on one call, or the meeting after the last.
const MOST_STEPS: usize = 40;

/// A case of more calls than one battle takes probably holds something that it does not need.
const FEW_CALLS: usize = 6;

/// A position and calls that are known to lead to a meeting.
pub(super) struct Case {
    rules: [Rule; 2],
    pub(super) setup: Setup,
    /// The calls that matter, without the steps between them.
    plot: Vec<Call>,
    /// Every call, up to the one in which the rules meet.
    pub(super) calls: Vec<Call>,
}

/// A case as it is played out.
#[derive(Clone)]
pub(super) struct Rehearsal {
    pub(super) journal: Journal,
    pub(super) watcher: Watcher,
}

impl Rehearsal {
    pub(super) fn new(setup: &Setup) -> Option<Rehearsal> {
        let journal = Journal::start(setup).ok()?;
        Some(Rehearsal { watcher: Watcher::new(journal.game().clone()), journal })
    }

    /// Makes a call as a script would, unless it is refused or does nothing.
    pub(super) fn make(&mut self, call: &Call) -> Option<()> {
        let mut driver = Driver::new(self.journal.clone().into(), false);
        driver.make(call).ok()?;
        let answers = Some(driver.into_answers()).filter(|answers| !answers.is_empty())?;
        self.journal.act_all(answers.iter().map(|it| (it.seat, &it.action))).ok()?;
        answers.iter().try_for_each(|it| self.watcher.act(it.seat, &it.action).ok())
    }
}

impl Case {
    /// The shortest case that can be found for a sighting.
    pub(super) fn of(sighting: &Sighting, rules: [Rule; 2]) -> Result<Case, String> {
        let setup = sighting.start.to_setup()?;
        let answers = || sighting.answers.iter().cloned();
        let deeds = answers().filter(|(_, action)| action.verb() != Verb::Pass);
        // Without its passes an action may come at another moment. With them all, it is the very game again.
        let plots: [Vec<_>; 2] = [
            deeds.map(|(seat, action)| Call::Declare(seat, action)).collect(),
            answers().map(|(seat, action)| Call::Submit(seat, action)).collect(),
        ];
        let played =
            |plot: Vec<Call>| Some(Case { rules, calls: play(&setup, &plot, rules)?, setup: setup.clone(), plot });
        let mut case = plots.into_iter().find_map(played).ok_or("the meeting could not be played again")?;
        case.drop_calls();
        while case.drop_keys() | case.drop_calls() || case.drop_keys_with_their_calls() || case.drop_arguments() {}
        case.polish();
        Ok(case)
    }

    /// Takes this setup and plot if the rules still meet, and no later. A named action reads better than a step.
    fn attempt(&mut self, setup: Setup, plot: Vec<Call>) -> bool {
        let length = |calls: &[Call]| (calls.len(), calls.iter().filter(|call| **call == Call::Step).count());
        let calls = play(&setup, &plot, self.rules).filter(|calls| length(calls) <= length(&self.calls));
        calls.map(|calls| (self.setup, self.plot, self.calls) = (setup, plot, calls)).is_some()
    }

    /// Drops runs of calls, the longest first.
    fn drop_calls(&mut self) -> bool {
        let count = self.plot.len();
        for length in (1..=count).rev().filter(|length| length.is_power_of_two() || count - length < 4) {
            for from in (0..self.plot.len()).step_by(length).rev() {
                let rest = self.plot.get(from + length..).unwrap_or_default();
                self.attempt(self.setup.clone(), [&self.plot[..from], rest].concat());
            }
        }
        self.plot.len() < count
    }

    fn drop_keys(&mut self) -> bool {
        prune(self.setup.keys.clone(), |keys| {
            let mut setup = self.setup.clone();
            setup.keys = keys.clone();
            self.attempt(setup, self.plot.clone())
        })
    }

    /// An earlier battle can go only with both its forces and its plans.
    fn drop_keys_with_their_calls(&mut self) -> bool {
        prune(self.setup.keys.clone(), |keys| {
            let mut setup = self.setup.clone();
            setup.keys = keys.clone();
            let plot = (self.plot.len() > FEW_CALLS).then(|| playable(&setup, &self.plot)).flatten();
            plot.is_some_and(|plot| plot.len() < self.plot.len() && self.attempt(setup, plot))
        })
    }

    /// Leaves out of each action what it can do without, such as a plan's defense.
    fn drop_arguments(&mut self) -> bool {
        let mut dropped = false;
        for index in 0..self.plot.len() {
            let Call::Declare(seat, action) = self.plot[index].clone() else { continue };
            dropped |= prune(json!(action), |json: &Json| {
                let Ok(shorter) = serde_json::from_value::<Action>(json.clone()) else { return false };
                let mut plot = self.plot.clone();
                std::mem::replace(&mut plot[index], Call::Declare(seat, shorter)) != plot[index]
                    && self.attempt(self.setup.clone(), plot)
            });
        }
        dropped
    }

    /// Says it as a person would: `act` wherever nobody responds, and one call for the last run of steps.
    fn polish(&mut self) {
        for index in 0..self.plot.len() {
            let mut plot = self.plot.clone();
            if let Call::Declare(seat, action) = self.plot[index].clone() {
                plot[index] = Call::Act(seat, action);
                self.attempt(self.setup.clone(), plot);
            }
        }
        if self.calls.ends_with(&[Call::Step, Call::Step]) {
            let next = Journal::start(&self.setup).ok().and_then(|journal| journal.game().phase().next());
            for ending in [Call::Settle, Call::SkipTo(next.unwrap_or(Phase::Storm), None)] {
                let plot = self.plot.iter().cloned().chain([ending]).collect();
                if self.attempt(self.setup.clone(), plot) {
                    return;
                }
            }
        }
    }
}

/// The calls of a plot with the steps that they need, up to a meeting, if it comes within the phase.
fn play(setup: &Setup, plot: &[Call], rules: [Rule; 2]) -> Option<Vec<Call>> {
    let mut rehearsal = Rehearsal::new(setup)?;
    let (mut plot, mut calls, mut steps) = (plot.iter().peekable(), Vec::new(), 0);
    let phase = rehearsal.journal.game().phase();
    while rehearsal.watcher.meeting(rules).is_none() {
        if rehearsal.journal.game().phase() != phase || steps == MOST_STEPS {
            return None;
        }
        match plot.next_if(|call| rehearsal.make(call).is_some()) {
            Some(call) => (steps, _) = (0, calls.push(call.clone())),
            None => (steps, _) = (steps + 1, rehearsal.make(calls.push_mut(Call::Step))?),
        }
    }
    Some(calls)
}

/// A plot without the calls for which no moment comes.
fn playable(setup: &Setup, plot: &[Call]) -> Option<Vec<Call>> {
    let mut rehearsal = Rehearsal::new(setup)?;
    let phase = rehearsal.journal.game().phase();
    let finds_its_moment = |call: &&Call| {
        let mut ahead = rehearsal.clone();
        for _ in 0..MOST_STEPS {
            if ahead.make(call).is_some() {
                rehearsal = ahead;
                return true;
            }
            if ahead.make(&Call::Step).is_none() || ahead.journal.game().phase() != phase {
                break;
            }
        }
        false
    };
    Some(plot.iter().filter(finds_its_moment).cloned().collect())
}
