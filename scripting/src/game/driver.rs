//! Finding the answers that a call stands for: the script's own action, and the passes and defaults around it.

use std::fmt;
use std::rc::Rc;

use sandtable_core::{
    Action, Faction, Game, Journal, Key, Named, Phase, Prompt, Quote, Reason, Refusal, Rule, Value, Verb, Watchdog,
};

use super::ScriptCall;

use super::chances;

/// One answer that the game accepted.
#[derive(Clone)]
pub(crate) struct GivenAnswer {
    pub(crate) seat: Faction,
    pub(crate) action: Action,
    /// What the seat was being asked, if anything.
    pub(crate) prompt: Option<Prompt>,
    /// Whether the script gave it, or the driver did.
    pub(crate) is_scripted: bool,
}

/// Why a call cannot be carried out.
pub(crate) enum CallFailure {
    /// The rules do not allow the action.
    Refused(Refusal),
    /// The call makes no sense here, or a variant's function failed.
    Mistake(String),
    /// The engine broke an invariant, which no script should be able to make it do.
    Broken(String),
}

impl From<Refusal> for CallFailure {
    fn from(refusal: Refusal) -> CallFailure {
        match refusal.faults().iter().any(|fault| matches!(fault.reason, Reason::Homebrew(_))) {
            true => CallFailure::Mistake(refusal.to_string()),
            false => CallFailure::Refused(refusal),
        }
    }
}

impl fmt::Display for CallFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CallFailure::Refused(refusal) => write!(f, "refused: {refusal}"),
            CallFailure::Mistake(words) => words.fmt(f),
            CallFailure::Broken(invariant) => write!(f, "a fault in sandtable broke an invariant: {invariant}"),
        }
    }
}

type Driven<T = ()> = Result<T, CallFailure>;

/// Plays ahead on its own copy of a game, so that a refusal at the end takes back every pass before it.
#[derive(Clone)]
pub(crate) struct Driver {
    /// Where it set out from.
    past: Rc<Journal>,
    game: Game,
    strict: bool,
    answers: Vec<GivenAnswer>,
    calls: Vec<ScriptCall>,
    watchdog: Watchdog,
}

impl Driver {
    pub(crate) fn new(past: Rc<Journal>, strict: bool) -> Driver {
        Driver {
            game: past.game().clone(),
            past,
            strict,
            answers: Vec::new(),
            calls: Vec::new(),
            watchdog: Watchdog::default(),
        }
    }

    /// The game as the answers so far leave it.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn into_answers(self) -> Vec<GivenAnswer> {
        self.answers
    }

    /// The calls that it has made or, if it was driven in some other way, one for each answer.
    pub(super) fn calls(&self) -> Vec<ScriptCall> {
        let answers = self.answers.iter().map(|answer| ScriptCall::Submit(answer.seat, answer.action.clone()));
        if self.calls.is_empty() { answers.collect() } else { self.calls.clone() }
    }

    /// Does what a script's call stands for.
    pub(crate) fn make(&mut self, call: &ScriptCall) -> Driven {
        self.calls.push(call.clone());
        match call {
            ScriptCall::Act(seat, action) => self.act(*seat, action),
            ScriptCall::Declare(seat, action) => self.declare(*seat, action),
            ScriptCall::Submit(seat, action) => self.submit(*seat, action),
            ScriptCall::Step => self.step(),
            ScriptCall::Settle => self.settle(),
            ScriptCall::SkipTo(phase, turn) => self.skip_to(*phase, *turn),
        }
    }

    /// Declares the action, and lets the windows that follow close.
    pub(crate) fn act(&mut self, seat: Faction, action: &Action) -> Driven {
        let start = self.game.clone();
        self.declare(seat, action)?;
        // A card that stands as its seat's answer to the start of a phase, like Weather Control, sets it going.
        let has_left = start.awaited().contains(seat) && !self.game.awaited().contains(seat);
        let has_answered = has_left && action.verb() != Verb::Pass && self.is_in_phase_of(&start);
        if !self.strict && has_answered && self.game.is_at_phase_start() {
            self.step()?;
        }
        while !self.strict && self.game.is_at_window() && !self.game.is_at_phase_start() {
            self.step()?;
        }
        Ok(())
    }

    /// Passes up to the action, and does it.
    pub(crate) fn declare(&mut self, seat: Faction, action: &Action) -> Driven {
        self.quote(seat, action)?;
        self.submit(seat, action)
    }

    /// Does the action now or not at all.
    pub(crate) fn submit(&mut self, seat: Faction, action: &Action) -> Driven {
        self.answer(seat, action.clone(), true)
    }

    /// Passes up to the action, and quotes it there.
    pub(crate) fn quote(&mut self, seat: Faction, action: &Action) -> Driven<Quote> {
        if self.strict {
            return Ok(self.game.quote(seat, action).map_err(|refusal| self.explain(refusal, seat, action))?);
        }
        if action.verb() == Verb::Pass && self.game.is_at_phase_start() {
            return self.approach_pass(seat, action);
        }
        self.approach(seat, action)?;
        if self.pledge(seat, action)? {
            // A pledge lets the other side of a battle think again, which now stands before the action.
            self.approach(seat, action)?;
        }
        Ok(self.game.quote(seat, action)?)
    }

    /// A pass at a phase's start is meant for the seat's first prompt in the phase, if it has one.
    fn approach_pass(&mut self, seat: Faction, pass: &Action) -> Driven<Quote> {
        let mut ahead = self.clone();
        ahead.step()?;
        if ahead.is_in_phase_of(&self.game) && ahead.approach_where(seat, pass, |game| !game.is_at_window()).is_ok() {
            *self = ahead;
        }
        Ok(self.game.quote(seat, pass)?)
    }

    fn approach(&mut self, seat: Faction, action: &Action) -> Driven {
        // A pass fits every window, but is meant only for one that is open already.
        let version = self.game.version();
        let is_meant = |game: &Game| action.verb() != Verb::Pass || !game.is_at_window() || game.version() == version;
        self.approach_where(seat, action, is_meant)?;
        self.pass_mistaken_prompts(seat, action);
        Ok(())
    }

    /// Several prompts take `choose`, and a card or power can be offered twice running. If an optional one refuses the
    /// action and a later one in the phase accepts it, the later one was meant.
    fn pass_mistaken_prompts(&mut self, seat: Faction, action: &Action) {
        let can_be_asked_twice = matches!(action.verb(), Verb::Choose | Verb::Play(_) | Verb::Power(_));
        let is_refused_answer = |game: &Game| {
            let takes_it =
                |prompt: Prompt| prompt.optional && can_be_asked_twice && chances::answers(action.verb(), &prompt);
            game.view(seat).prompt().is_some_and(takes_it) && game.quote(seat, action).is_err()
        };
        if !is_refused_answer(&self.game) {
            return;
        }
        let mut ahead = self.clone();
        while is_refused_answer(&ahead.game) {
            let has_passed = ahead.answer(seat, Verb::Pass.into(), false).is_ok() && ahead.is_in_phase_of(&self.game);
            if !has_passed || ahead.approach_where(seat, action, |_| true).is_err() {
                return;
            }
        }
        if ahead.game.quote(seat, action).is_ok() {
            *self = ahead;
        }
    }

    /// Passes until it is the action's moment, whether or not the rules then allow it.
    fn approach_where(&mut self, seat: Faction, action: &Action, is_meant: impl Fn(&Game) -> bool) -> Driven {
        let start = self.game.clone();
        // What a real prompt waits for says more than the windows before it, unless they name a rule in the way.
        let (mut at_window, mut at_prompt, mut telling) = (None::<Refusal>, None, None);
        while self.is_in_phase_of(&start) {
            let untimely = self.game.quote(seat, action).err().filter(|it| it.rules().contains(&Rule::GAME_NOT_NOW));
            if untimely.is_none() && is_meant(&self.game) {
                return Ok(());
            }
            telling = telling.or(untimely.clone().filter(|refusal| refusal.rules().len() > 1));
            let pass = Action::from(Verb::Pass);
            let may_pass = |prompt: &Prompt| prompt.optional && self.game.quote(prompt.seat, &pass).is_ok();
            let Some(prompt) = self.game.prompts().into_iter().find(may_pass) else {
                at_prompt = untimely;
                break;
            };
            let first = if prompt.window { &mut at_window } else { &mut at_prompt };
            *first = first.take().or(untimely);
            self.answer(prompt.seat, pass, false)?;
        }
        let refusal = at_prompt.take_if(|it| it.rules().len() > 1).or(telling).or(at_prompt).or(at_window);
        let refusal = refusal.map(|refusal| self.explain(refusal, seat, action));
        Err(refusal
            .map_or_else(|| CallFailure::Mistake(format!("{seat} has nothing to pass in this phase")), Into::into))
    }

    /// Adds what the passes so far have shown of why the moment for a card or a power does not come.
    fn explain(&self, refusal: Refusal, seat: Faction, action: &Action) -> Refusal {
        if !matches!(action.verb(), Verb::Play(_) | Verb::Power(_)) || !refusal.is_not_now() {
            return refusal;
        }
        let mut ahead = Journal::clone(&self.past);
        match ahead.act_all(self.answers.iter().map(|answer| (answer.seat, &answer.action))) {
            Ok(_) => ahead.explain(refusal, seat, action.verb()),
            Err(_) => refusal,
        }
    }

    fn is_in_phase_of(&self, other: &Game) -> bool {
        (self.game.turn(), self.game.phase()) == (other.turn(), other.phase())
    }

    /// Has the ally pledge what the action says that it pays, unless it has already. Says whether it did.
    fn pledge(&mut self, seat: Faction, action: &Action) -> Driven<bool> {
        let (Some(&Value::Number(share)), Some(facts)) = (action.get(Key::AllyPays), self.game.read().seat(seat))
        else {
            return Ok(false);
        };
        match facts["ally"].as_str().and_then(|ally| Faction::parse(ally).ok()) {
            Some(ally) if facts["promised"].as_u64() < Some(share.into()) => {
                let pledge = Action::from(Verb::Power(Rule::ALLIANCE_PAY)).with(Key::Spice, Value::Number(share));
                self.answer(ally, pledge, false).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    /// Closes the present window, or gives the first seat awaited its default answer.
    pub(crate) fn step(&mut self) -> Driven {
        let prompts = self.game.prompts();
        let count = if self.game.is_at_window() { prompts.len() } else { 1 };
        for Prompt { seat, kind, .. } in prompts.into_iter().take(count) {
            let none = || CallFailure::Mistake(format!("{seat} must answer for itself: there is no default `{kind}`"));
            self.answer(seat, self.game.view(seat).default_answer().ok_or_else(none)?, false)?;
        }
        Ok(())
    }

    /// Steps until what is under way is over.
    pub(crate) fn settle(&mut self) -> Driven {
        let episode = self.game.under_way();
        while episode.is_some() && self.game.under_way() == episode && !self.is_over() {
            self.step()?;
        }
        Ok(())
    }

    /// Steps until the phase starts, in that turn or in any, or until the game is over.
    pub(crate) fn skip_to(&mut self, phase: Phase, turn: Option<u8>) -> Driven {
        let is_there = |game: &Game| {
            game.is_at_phase_start() && game.phase() == phase && turn.is_none_or(|turn| turn == game.turn())
        };
        let is_past = |turn| (turn, phase) <= (self.game.turn(), self.game.phase());
        if !is_there(&self.game) && (phase == Phase::Setup || turn.is_some_and(is_past)) {
            let turn = turn.map(|turn| format!(" in turn {turn}")).unwrap_or_default();
            return Err(CallFailure::Mistake(format!("the start of {phase}{turn} is already past")));
        }
        while !is_there(&self.game) && !self.is_over() {
            self.step()?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.awaited().is_empty()
    }

    /// Gives one answer now, as the script's own or on its behalf.
    pub(crate) fn answer(&mut self, seat: Faction, action: Action, is_scripted: bool) -> Driven {
        self.watchdog.watch(&self.game, seat, &action).map_err(|endless| CallFailure::Mistake(endless.to_string()))?;
        let prompt = self.game.view(seat).prompt();
        self.game.act(seat, &action)?;
        self.game.check_invariants().map_err(CallFailure::Broken)?;
        self.answers.push(GivenAnswer { seat, action, prompt, is_scripted });
        Ok(())
    }
}
