//! Playing the answers that a script's call stands for: its own action, and the passes and defaults around it.

use std::rc::Rc;

use sandtable_core::search::{LineOfPlay, LineStep};
use sandtable_core::{Action, Faction, Game, Journal, PendingStep, Phase, Prompt, Quote, Refusal, Verb, Watchdog};

use super::ScriptCall;
use super::failure::{CallFailure, CallResult};

/// One answer that the game accepted.
#[derive(Clone)]
pub(crate) struct GivenAnswer {
    pub(crate) seat: Faction,
    pub(crate) action: Action,
    /// What the seat was being asked, if anything.
    pub(crate) prompt: Option<Prompt>,
    /// Whether the script gave it, rather than having it given on its behalf.
    pub(crate) is_scripted: bool,
}

/// Plays ahead on a pending step of a journal, so that a refusal at the end takes back every pass before it.
#[derive(Clone)]
pub(crate) struct Lookahead {
    journal: Rc<Journal>,
    step: PendingStep,
    /// Whether nothing is passed on the script's behalf.
    pub(super) strict: bool,
    answers: Vec<GivenAnswer>,
    calls: Vec<ScriptCall>,
    watchdog: Watchdog,
    most_answers: usize,
}

impl Lookahead {
    pub(crate) fn new(journal: Rc<Journal>, strict: bool) -> Lookahead {
        let step = journal.begin_step();
        Lookahead {
            journal,
            step,
            strict,
            answers: Vec::new(),
            calls: Vec::new(),
            watchdog: Watchdog::default(),
            most_answers: usize::MAX,
        }
    }

    /// The same, giving up long before the watchdog would. That suits a search, which need not say why a phase is endless.
    pub(crate) fn within(self, most_answers: usize) -> Lookahead {
        Lookahead { most_answers, ..self }
    }

    /// The game as the answers so far leave it.
    pub(crate) fn game(&self) -> &Game {
        self.step.game()
    }

    /// The step to commit, and the answers in it.
    pub(crate) fn finish(self) -> (PendingStep, Vec<GivenAnswer>) {
        (self.step, self.answers)
    }

    /// The calls that it has made or, if it was given bare answers, one call for each.
    pub(super) fn calls(&self) -> Vec<ScriptCall> {
        if !self.calls.is_empty() {
            return self.calls.clone();
        }
        self.answers.iter().map(|answer| ScriptCall::Submit(answer.seat, answer.action.clone())).collect()
    }

    /// Does what a script's call stands for.
    pub(crate) fn make(&mut self, call: &ScriptCall) -> CallResult {
        self.calls.push(call.clone());
        match call {
            ScriptCall::Act(seat, action) => self.act(*seat, &self.read(action)),
            ScriptCall::Declare(seat, action) => self.at_its_moment(*seat, &self.read(action), Lookahead::submit),
            ScriptCall::Submit(seat, action) => self.submit(*seat, action),
            ScriptCall::Play(line) => self.play(line),
            ScriptCall::Step => self.step(),
            ScriptCall::Settle => self.settle(),
            ScriptCall::SkipTo(phase, turn) => self.skip_to(*phase, *turn),
        }
    }

    /// Passes up to the action, and quotes it there.
    pub(crate) fn quote(&mut self, seat: Faction, action: &Action) -> CallResult<Quote> {
        self.at_its_moment(seat, &self.read(action), Lookahead::quote_now)
    }

    /// An action that names an added thing shows its card and its keys only once it is read, and its moment depends on
    /// them. One that this game cannot read is left for the game to refuse.
    fn read(&self, action: &Action) -> Action {
        action.read_by(self.game().catalog()).unwrap_or_else(|_| action.clone())
    }

    pub(super) fn quote_now(&mut self, seat: Faction, action: &Action) -> CallResult<Quote> {
        Ok(self.game().quote(seat, action)?)
    }

    /// Does the action now or not at all.
    fn submit(&mut self, seat: Faction, action: &Action) -> CallResult {
        self.answer(seat, action.clone(), true)
    }

    /// Passes up to the action, does it, and lets the windows that follow close.
    fn act(&mut self, seat: Faction, action: &Action) -> CallResult {
        let phase = self.turn_and_phase();
        let was_awaited = self.game().awaited().contains(seat);
        self.at_its_moment(seat, action, Lookahead::submit)?;
        if self.strict {
            return Ok(());
        }
        // A card such as Weather Control is its seat's answer to the start of a phase, so the phase then begins.
        let has_answered = was_awaited && !self.game().awaited().contains(seat) && action.verb() != Verb::Pass;
        if has_answered && self.turn_and_phase() == phase && self.game().is_at_phase_start() {
            self.step()?;
        }
        while self.game().is_at_window() && !self.game().is_at_phase_start() {
            self.step()?;
        }
        Ok(())
    }

    /// Gives every answer that a line stands for.
    fn play(&mut self, line: &LineOfPlay) -> CallResult {
        let answers = line.answers(self.game()).map_err(|fault| CallFailure::Mistake(fault.to_string()))?;
        let mut written = line.0.iter().filter(|step| matches!(step, LineStep::Act(..))).peekable();
        for (seat, action) in answers {
            let is_scripted = written.next_if_eq(&&LineStep::Act(seat, action.clone())).is_some();
            self.answer(seat, action, is_scripted)?;
        }
        Ok(())
    }

    pub(super) fn turn_and_phase(&self) -> (u8, Phase) {
        (self.game().turn(), self.game().phase())
    }

    /// Adds what the passes so far have shown of why the moment for a card or a power does not come.
    pub(super) fn explain(&self, refusal: Refusal, seat: Faction, action: &Action) -> Refusal {
        if !matches!(action.verb(), Verb::Play(_) | Verb::Power(_)) || !refusal.is_not_now() {
            return refusal;
        }
        let mut journal = Journal::clone(&self.journal);
        journal.commit(self.step.clone());
        journal.explain(refusal, seat, action.verb())
    }

    /// Closes the present window, or gives the first seat awaited its default answer.
    pub(super) fn step(&mut self) -> CallResult {
        let prompts = self.game().prompts();
        let count = if self.game().is_at_window() { prompts.len() } else { 1 };
        for Prompt { seat, kind, .. } in prompts.into_iter().take(count) {
            let none = || CallFailure::Mistake(format!("{seat} must answer for itself: there is no default `{kind}`"));
            self.answer(seat, self.game().view(seat).default_answer().ok_or_else(none)?, false)?;
        }
        Ok(())
    }

    /// Steps until what is under way is over.
    fn settle(&mut self) -> CallResult {
        let episode = self.game().under_way();
        while episode.is_some() && self.game().under_way() == episode && !self.is_over() {
            self.step()?;
        }
        Ok(())
    }

    /// Steps until the phase starts, in that turn or in any, or until the game is over.
    fn skip_to(&mut self, phase: Phase, turn: Option<u8>) -> CallResult {
        let is_there = |game: &Game| {
            game.is_at_phase_start() && game.phase() == phase && turn.is_none_or(|turn| turn == game.turn())
        };
        let is_past = |turn| (turn, phase) <= self.turn_and_phase();
        if !is_there(self.game()) && (phase == Phase::Setup || turn.is_some_and(is_past)) {
            let turn = turn.map(|turn| format!(" in turn {turn}")).unwrap_or_default();
            return Err(CallFailure::Mistake(format!("the start of {phase}{turn} is already past")));
        }
        while !is_there(self.game()) && !self.is_over() {
            self.step()?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game().awaited().is_empty()
    }

    /// Gives one answer now, as the script's own or on its behalf.
    pub(crate) fn answer(&mut self, seat: Faction, action: Action, is_scripted: bool) -> CallResult {
        if self.answers.len() >= self.most_answers {
            return Err(CallFailure::Mistake(format!("this takes more than {} answers", self.most_answers)));
        }
        let action = self.read(&action);
        self.watchdog
            .watch(self.step.game(), seat, &action)
            .map_err(|endless| CallFailure::Mistake(endless.to_string()))?;
        let prompt = self.game().view(seat).prompt();
        // Most answers pass a window that stays open for other seats, which moves nothing.
        let moves_nothing =
            action.verb() == Verb::Pass && self.game().is_at_window() && self.game().awaited().len() > 1;
        self.step.act(seat, &action)?;
        if !moves_nothing {
            self.game().check_invariants().map_err(CallFailure::Broken)?;
        }
        self.answers.push(GivenAnswer { seat, action, prompt, is_scripted });
        Ok(())
    }
}
