//! From a moment in a bot game to the least position and the fewest calls that show it.

use sandtable_core::{Action, Journal, Key, Phase, Refusal, Setup, Verb};
use serde_json::{Value as Json, json};

use super::games::PhaseRecord;
use super::moments::{ActionRecorder, ActionRules};
use crate::game::{CallFailure, Lookahead, ScriptCall};
use crate::lab::prune;

/// How many default answers may be given to bring on one call, or the goal after the last.
pub(in crate::lab) const MOST_STEPS: usize = 40;

/// One call that takes more answers than this is in a phase that does not end.
const MOST_ANSWERS: usize = 400;

/// A case of more calls than one battle takes probably holds something that it does not need.
const FEW_CALLS: usize = 4;

/// What a case must still show as it shrinks.
#[derive(Clone, Copy)]
pub(in crate::lab) struct CaseGoal<'a> {
    /// It is asked after each call.
    pub(in crate::lab) is_reached: &'a dyn Fn(&CaseReplay) -> bool,
    /// Whether a smaller setup is worth trying.
    pub(in crate::lab) allows: &'a dyn Fn(&Setup) -> bool,
}

/// A position and calls that are known to lead to a goal.
pub(in crate::lab) struct MinimalCase<'a> {
    goal: CaseGoal<'a>,
    pub(in crate::lab) setup: Setup,
    /// The calls that matter, without the steps between them.
    pub(in crate::lab) key_calls: Vec<ScriptCall>,
    /// Every call, up to the one that reaches the goal.
    pub(super) calls: Vec<ScriptCall>,
}

/// A case as it is played out.
#[derive(Clone)]
pub(in crate::lab) struct CaseReplay {
    pub(in crate::lab) journal: Journal,
    pub(in crate::lab) recorder: ActionRecorder,
    /// How many moments had ended before the last call.
    closed_before: usize,
}

impl CaseReplay {
    pub(in crate::lab) fn new(setup: &Setup) -> Option<CaseReplay> {
        Journal::start(setup).ok().map(CaseReplay::after)
    }

    pub(in crate::lab) fn after(journal: Journal) -> CaseReplay {
        CaseReplay { recorder: ActionRecorder::new(journal.game().clone()), journal, closed_before: 0 }
    }

    /// Makes a call as a script would. Returns false if the call is refused or does nothing.
    #[must_use]
    pub(in crate::lab) fn make(&mut self, call: &ScriptCall) -> bool {
        self.attempt(call).is_ok()
    }

    /// The same, giving the refusal if the rules refuse the call.
    pub(in crate::lab) fn attempt(&mut self, call: &ScriptCall) -> Result<(), Option<Refusal>> {
        let mut lookahead = Lookahead::new(self.journal.clone().into(), false).within(MOST_ANSWERS);
        match lookahead.make(call) {
            Ok(()) => {}
            Err(CallFailure::Refused(refusal)) => return Err(Some(refusal)),
            Err(_) => return Err(None),
        }
        let (step, answers) = lookahead.finish();
        if !self.journal.commit(step) {
            return Err(None);
        }
        self.closed_before = self.recorder.closed.len();
        for answer in &answers {
            self.recorder.act(answer.seat, &answer.action).map_err(|_| None)?;
        }
        Ok(())
    }

    /// Whether a call that fails now is worth trying after one more step. All but `submit` have looked for their moment
    /// past every prompt that can be passed.
    fn may_come_after_a_step(&self, call: &ScriptCall) -> bool {
        let looks_ahead = matches!(call, ScriptCall::Act(..) | ScriptCall::Declare(..));
        !looks_ahead || self.journal.game().prompts().iter().any(|prompt| !prompt.optional)
    }

    /// The moments that the last call has ended.
    pub(in crate::lab) fn just_closed(&self) -> &[ActionRules] {
        &self.recorder.closed[self.closed_before..]
    }
}

impl<'a> MinimalCase<'a> {
    /// The shortest case that can be found for a goal that was reached in a phase.
    pub(in crate::lab) fn of(phase: &PhaseRecord, goal: CaseGoal<'a>) -> Result<MinimalCase<'a>, String> {
        let setup = phase.start.to_setup()?;
        let answers = || phase.answers.iter().cloned();
        let steps = answers().filter(|(_, action)| action.verb() != Verb::Pass);
        // The list without passes is shorter, but an action in it may come at another moment. The list with every
        // pass always repeats the game exactly.
        let candidates: [Vec<_>; 2] = [
            steps.map(|(seat, action)| ScriptCall::Declare(seat, action)).collect(),
            answers().map(|(seat, action)| ScriptCall::Submit(seat, action)).collect(),
        ];
        let played = |key_calls: Vec<ScriptCall>| {
            Some(MinimalCase { goal, calls: play(&setup, &key_calls, goal)?, setup: setup.clone(), key_calls })
        };
        let mut case = candidates.into_iter().find_map(played).ok_or("the meeting could not be played again")?;
        case.drop_calls();
        loop {
            let dropped_keys = case.drop_keys();
            let dropped_calls = case.drop_calls();
            if !(dropped_keys || dropped_calls || case.drop_keys_with_their_calls() || case.drop_arguments()) {
                break;
            }
        }
        case.polish();
        Ok(case)
    }

    /// Adopts this setup and these calls if they still reach the goal, in no more calls. Of two cases of one length, the one
    /// with fewer `g.step()`s reads better.
    fn attempt(&mut self, setup: Setup, key_calls: Vec<ScriptCall>) -> bool {
        let length =
            |calls: &[ScriptCall]| (calls.len(), calls.iter().filter(|call| **call == ScriptCall::Step).count());
        let Some(calls) = play(&setup, &key_calls, self.goal) else { return false };
        if length(&calls) > length(&self.calls) {
            return false;
        }
        self.setup = setup;
        self.key_calls = key_calls;
        self.calls = calls;
        true
    }

    /// Drops runs of calls, the longest first.
    fn drop_calls(&mut self) -> bool {
        let count = self.key_calls.len();
        for length in (1..=count).rev().filter(|length| length.is_power_of_two() || count - length < 4) {
            for from in (0..self.key_calls.len()).step_by(length).rev() {
                let rest = self.key_calls.get(from + length..).unwrap_or_default();
                self.attempt(self.setup.clone(), [&self.key_calls[..from], rest].concat());
            }
        }
        self.key_calls.len() < count
    }

    fn drop_keys(&mut self) -> bool {
        prune(self.setup.keys.clone(), |keys| {
            let mut setup = self.setup.clone();
            setup.keys = keys.clone();
            self.attempt(setup, self.key_calls.clone())
        })
    }

    /// Drops keys together with the calls that need them. An earlier battle, for example, can be dropped only if its
    /// forces and its plans go at the same time.
    fn drop_keys_with_their_calls(&mut self) -> bool {
        prune(self.setup.keys.clone(), |keys| {
            let mut setup = self.setup.clone();
            setup.keys = keys.clone();
            if self.key_calls.len() <= FEW_CALLS || !(self.goal.allows)(&setup) {
                return false;
            }
            let Some(key_calls) = playable(&setup, &self.key_calls) else { return false };
            key_calls.len() < self.key_calls.len() && self.attempt(setup, key_calls)
        })
    }

    /// Leaves out of each action what it can do without, such as a plan's defense.
    fn drop_arguments(&mut self) -> bool {
        let mut dropped = false;
        for index in 0..self.key_calls.len() {
            let ScriptCall::Declare(seat, action) = self.key_calls[index].clone() else { continue };
            dropped |= prune(json!(action), |json: &Json| {
                let Ok(shorter) = serde_json::from_value::<Action>(json.clone()) else { return false };
                // A reader wants to see what goes where, and to work that out the game would try every possibility.
                if [Key::To, Key::Forces].iter().any(|key| shorter.get(*key).is_none() && action.get(*key).is_some()) {
                    return false;
                }
                let mut key_calls = self.key_calls.clone();
                key_calls[index] = ScriptCall::Declare(seat, shorter);
                key_calls != self.key_calls && self.attempt(self.setup.clone(), key_calls)
            });
        }
        dropped
    }

    /// Rewrites the calls as a person would write them, with `act` wherever nobody responds and one call in place of
    /// the last run of steps.
    fn polish(&mut self) {
        for index in 0..self.key_calls.len() {
            let mut key_calls = self.key_calls.clone();
            if let ScriptCall::Declare(seat, action) = self.key_calls[index].clone() {
                key_calls[index] = ScriptCall::Act(seat, action);
                self.attempt(self.setup.clone(), key_calls);
            }
        }
        if self.calls.ends_with(&[ScriptCall::Step, ScriptCall::Step]) {
            let next = Journal::start(&self.setup).ok().and_then(|journal| journal.game().phase().next());
            for ending in [ScriptCall::Settle, ScriptCall::SkipTo(next.unwrap_or(Phase::Storm), None)] {
                let key_calls = self.key_calls.iter().cloned().chain([ending]).collect();
                if self.attempt(self.setup.clone(), key_calls) {
                    return;
                }
            }
        }
    }
}

/// The key calls with the steps that they need, up to the goal, if it comes within the phase.
fn play(setup: &Setup, key_calls: &[ScriptCall], goal: CaseGoal) -> Option<Vec<ScriptCall>> {
    if !(goal.allows)(setup) {
        return None;
    }
    let mut replay = CaseReplay::new(setup)?;
    let mut key_calls = key_calls.iter().peekable();
    let mut calls = Vec::new();
    let mut steps = 0;
    let mut may_be_timely = true;
    let phase = replay.journal.game().phase();
    while !(goal.is_reached)(&replay) {
        if replay.journal.game().phase() != phase || steps == MOST_STEPS {
            return None;
        }
        if let Some(&call) = key_calls.peek()
            && may_be_timely
            && replay.make(call)
        {
            key_calls.next();
            calls.push(call.clone());
            steps = 0;
            continue;
        }
        may_be_timely = key_calls.peek().is_some_and(|call| replay.may_come_after_a_step(call));
        if !replay.make(&ScriptCall::Step) {
            return None;
        }
        calls.push(ScriptCall::Step);
        steps += 1;
    }
    Some(calls)
}

/// The key calls, without those whose moment never comes.
fn playable(setup: &Setup, key_calls: &[ScriptCall]) -> Option<Vec<ScriptCall>> {
    let mut replay = CaseReplay::new(setup)?;
    let phase = replay.journal.game().phase();
    let mut playable = Vec::new();
    for call in key_calls {
        let mut ahead = replay.clone();
        let mut may_be_timely = true;
        for _ in 0..MOST_STEPS {
            if may_be_timely && ahead.make(call) {
                replay = ahead;
                playable.push(call.clone());
                break;
            }
            may_be_timely = ahead.may_come_after_a_step(call);
            if !ahead.make(&ScriptCall::Step) || ahead.journal.game().phase() != phase {
                break;
            }
        }
    }
    Some(playable)
}
