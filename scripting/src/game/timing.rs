//! Finding the moment that a script means an action for, by passing whatever stands before it in the phase.

use std::collections::HashSet;
use std::mem;

use sandtable_core::{Action, Faction, Game, Key, Prompt, Refusal, Rule, Verb};

use super::failure::{CallFailure, CallResult};
use super::{Lookahead, chances};

/// What is done with an action at its moment: it is either quoted or carried out. A refusal changes nothing, so the
/// same call that finds the moment does the work.
type ActionTrial<T> = fn(&mut Lookahead, Faction, &Action) -> CallResult<T>;

/// The refusals met on the way that say that it is not yet time for an action.
#[derive(Default)]
struct EarlyRefusals {
    at_window: Option<Refusal>,
    at_prompt: Option<Refusal>,
    /// The first that also names a rule that stands in the way.
    with_a_reason: Option<Refusal>,
}

impl EarlyRefusals {
    /// `passed` is the prompt that is passed next, if any can be.
    fn add(&mut self, refusal: Option<Refusal>, passed: Option<&Prompt>) {
        if self.with_a_reason.is_none() {
            self.with_a_reason = refusal.as_ref().filter(|it| gives_a_reason(it)).cloned();
        }
        match passed {
            Some(prompt) if prompt.window => self.at_window = self.at_window.take().or(refusal),
            Some(_) => self.at_prompt = self.at_prompt.take().or(refusal),
            None => self.at_prompt = refusal,
        }
    }

    /// The refusal to report. One that gives a reason is preferred, and then one at a prompt to one at a window.
    fn most_helpful(self) -> Option<Refusal> {
        if self.at_prompt.as_ref().is_some_and(gives_a_reason) {
            return self.at_prompt;
        }
        self.with_a_reason.or(self.at_prompt).or(self.at_window)
    }
}

fn is_too_early(refusal: &Refusal) -> bool {
    refusal.faults().iter().any(|fault| fault.rule == Rule::GAME_NOT_NOW)
}

fn gives_a_reason(refusal: &Refusal) -> bool {
    refusal.faults().iter().any(|fault| fault.rule != Rule::GAME_NOT_NOW)
}

impl Lookahead {
    /// Passes up to the action, unless the game is strict, and tries it there.
    pub(super) fn at_its_moment<T>(&mut self, seat: Faction, action: &Action, trial: ActionTrial<T>) -> CallResult<T> {
        if self.strict {
            return match trial(self, seat, action) {
                Err(CallFailure::Refused(refusal)) => Err(self.explain(refusal, seat, action).into()),
                other => other,
            };
        }
        if action.verb() == Verb::Pass && self.game().is_at_phase_start() {
            self.go_to_first_prompt(seat, action)?;
            return trial(self, seat, action);
        }
        if action.get(Key::AllyPays).is_some() {
            // Until the ally has pledged its share the action is refused, so only its moment is sought here.
            _ = self.approach(seat, action, Lookahead::quote_now)?;
            if let Some((ally, pledge)) = self.game().pledge_needed(seat, action) {
                self.answer(ally, pledge, false)?;
            }
        }
        Ok(self.approach(seat, action, trial)??)
    }

    /// Every action that the seat can do now or, if they are to be `like` a partial one, at the first moment in the
    /// phase at which there is any. As a phase starts, those of the seat's first prompt count as well.
    pub(crate) fn actions(&mut self, seat: Faction, like: Option<&Action>) -> CallResult<Vec<Action>> {
        let may_pledge = !self.strict;
        let list = |game: &Game| {
            let mut game = game.clone();
            if let Some((ally, pledge)) = like.filter(|_| may_pledge).and_then(|like| game.pledge_needed(seat, like)) {
                // If the ally cannot promise that now, nothing is listed.
                _ = game.act(ally, &pledge);
            }
            let narrow = |too_many| CallFailure::Mistake(format!("{too_many}; give a partial action to narrow them"));
            game.view(seat).actions(like).map_err(narrow)
        };
        let mut actions = list(self.game())?;
        let phase = self.turn_and_phase();
        if self.strict {
            return Ok(actions);
        }
        if like.is_some() {
            while actions.is_empty() && self.pass_next_prompt()?.is_some() && self.turn_and_phase() == phase {
                actions = list(self.game())?;
            }
        } else if self.game().is_at_phase_start() {
            self.go_to_first_prompt(seat, &Action::pass())?;
            let at_the_window = mem::replace(&mut actions, list(self.game())?);
            let listed: HashSet<_> = actions.iter().cloned().collect();
            actions.extend(at_the_window.into_iter().filter(|action| !listed.contains(action)));
        }
        Ok(actions)
    }

    /// A pass at a phase's start is meant for the seat's first prompt in the phase, if it has one.
    fn go_to_first_prompt(&mut self, seat: Faction, pass: &Action) -> CallResult {
        let mut ahead = self.clone();
        ahead.step()?;
        let is_at_prompt = |game: &Game| !game.is_at_window();
        if ahead.turn_and_phase() == self.turn_and_phase()
            && ahead.pass_until_timely(seat, pass, Lookahead::quote_now, is_at_prompt).is_ok()
        {
            *self = ahead;
        }
        Ok(())
    }

    /// The outer error is that the action's moment does not come, and the inner one that it is refused then.
    fn approach<T>(&mut self, seat: Faction, action: &Action, trial: ActionTrial<T>) -> CallResult<Result<T, Refusal>> {
        // A pass fits every window, but is meant only for one that is open already.
        let version = self.game().version();
        let is_meant = |game: &Game| action.verb() != Verb::Pass || !game.is_at_window() || game.version() == version;
        let result = self.pass_until_timely(seat, action, trial, is_meant)?;
        if result.is_ok() || !self.may_be_asked_again(seat, action) {
            return Ok(result);
        }

        // An optional prompt has refused the action. If a later one in the phase accepts it, the later one was meant.
        let mut ahead = self.clone();
        while ahead.may_be_asked_again(seat, action) {
            let has_passed = ahead.answer(seat, Action::pass(), false).is_ok();
            if !has_passed || ahead.turn_and_phase() != self.turn_and_phase() {
                break;
            }
            match ahead.pass_until_timely(seat, action, trial, |_| true) {
                Ok(Ok(accepted)) => {
                    *self = ahead;
                    return Ok(Ok(accepted));
                }
                Ok(Err(_)) => {}
                Err(CallFailure::Refused(_)) => break,
                Err(failure) => return Err(failure),
            }
        }
        Ok(result)
    }

    /// Several prompts take `choose`, and a card or a power can be offered twice running.
    fn may_be_asked_again(&self, seat: Faction, action: &Action) -> bool {
        let Some(prompt) = self.game().view(seat).prompt() else { return false };
        let verb = action.verb();
        matches!(verb, Verb::Choose | Verb::Play(_) | Verb::Power(_))
            && prompt.optional
            && chances::answers(verb, &prompt)
    }

    /// Passes until it is the action's moment, and returns what comes of trying it there.
    fn pass_until_timely<T>(
        &mut self,
        seat: Faction,
        action: &Action,
        trial: ActionTrial<T>,
        is_meant: impl Fn(&Game) -> bool,
    ) -> CallResult<Result<T, Refusal>> {
        let phase = self.turn_and_phase();
        let mut refusals = EarlyRefusals::default();
        while self.turn_and_phase() == phase {
            let refusal = if is_meant(self.game()) {
                match trial(self, seat, action) {
                    Ok(accepted) => return Ok(Ok(accepted)),
                    Err(CallFailure::Refused(refusal)) if is_too_early(&refusal) => Some(refusal),
                    Err(CallFailure::Refused(refusal)) => return Ok(Err(refusal)),
                    Err(failure) => return Err(failure),
                }
            } else {
                self.game().quote(seat, action).err().filter(is_too_early)
            };
            let passed = self.pass_next_prompt()?;
            refusals.add(refusal, passed.as_ref());
            if passed.is_none() {
                break;
            }
        }
        Err(match refusals.most_helpful() {
            Some(refusal) => self.explain(refusal, seat, action).into(),
            None => CallFailure::Mistake(format!("{seat} has nothing to pass in this phase")),
        })
    }

    /// Passes the first prompt that can be passed, and returns it. A window is passed by all who can, since no action
    /// becomes timely while it stays open.
    fn pass_next_prompt(&mut self) -> CallResult<Option<Prompt>> {
        let mut first = None;
        for prompt in self.game().prompts().into_iter().filter(|prompt| prompt.optional) {
            let others = self.game().awaited() - prompt.seat;
            match self.answer(prompt.seat, Action::pass(), false) {
                Ok(()) => {}
                // A promise can forbid a pass.
                Err(CallFailure::Refused(_)) => continue,
                Err(failure) => return Err(failure),
            }
            let is_still_open = prompt.window && self.game().is_at_window() && self.game().awaited() == others;
            first.get_or_insert(prompt);
            if !is_still_open {
                break;
            }
        }
        Ok(first)
    }
}
