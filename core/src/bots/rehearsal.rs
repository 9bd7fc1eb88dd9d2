//! Trying an action out under the real rules, in a game that is imagined from what the seat knows.

use super::appraisal::Appraisal;
use super::player::ThinkingBot;
use super::survey::BoardSurvey;
use super::weights::Weights;
use super::worth::{Price, PriceList};
use crate::game::Game;
use crate::rules::Log;
use crate::rules::prelude::*;

/// Far more prompts than a round has. Only a variant's rules can go on longer.
const MOST_PROMPTS: usize = 500;

/// The same for what one action sets off.
const MOST_REACTIONS: usize = 24;

/// How far a rehearsal goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Horizon {
    /// Until all that the action set off is over.
    Reactions,
    /// Until the battle under way is over or, with none, the phase.
    Episode,
    /// Until the same phase comes round again.
    Round,
}

/// An imagined game. Nobody in it bids, allies or starts a battle, and only the seat itself may ship and move, so it
/// shows what the rules make of an action and not what the other seats would.
#[derive(Clone)]
pub(super) struct Rehearsal<'a> {
    /// It is large, and a rehearsal is often moved.
    pub(super) game: Box<Game>,
    seat: Faction,
    weights: &'a Weights,
    /// Seeds each answer alike, so that two rehearsals differ only by what was done in them.
    luck: u64,
    /// Whether the seats revive, and this one takes its turn if that is still to come.
    is_lively: bool,
    /// Whether it is being used to answer a prompt of another rehearsal.
    is_nested: bool,
    ignores_homebrew: bool,
    /// Whether one of a variant's rules has done anything in it.
    pub(super) has_met_homebrew: bool,
}

impl<'a> ThinkingBot<'a> {
    /// A game to try things out in, if it can imagine one now. Each `number` gives another.
    ///
    /// It draws nothing from the stream of the decision, which is therefore the same however many games a variant
    /// makes it imagine.
    pub(super) fn rehearsal(&self, number: u64) -> Option<Rehearsal<'a>> {
        if self.is_hasty() {
            return None;
        }
        let luck = self.dice.split_off().below(u32::MAX as usize) as u64 + number;
        let game = Box::new(self.view.imagine_roughly(&mut Dice::for_purpose([luck]))?);
        let (seat, weights) = (self.seat, self.weights);
        let (is_lively, is_nested, ignores_homebrew, has_met_homebrew) = Default::default();
        Some(Rehearsal { game, seat, weights, luck, is_lively, is_nested, ignores_homebrew, has_met_homebrew })
    }
}

impl Rehearsal<'_> {
    pub(super) fn lively(self) -> Self {
        Self { is_lively: true, ..self }
    }

    /// The same game, in which a variant's rules do nothing from now on.
    pub(super) fn without_homebrew(&self) -> Self {
        Self { ignores_homebrew: true, ..self.clone() }
    }

    /// The game once the seat has acted and it has been played on. It is `None` if the action is refused, or a
    /// variant's rule fails.
    pub(super) fn after(&self, action: &Action, horizon: Horizon) -> Option<Self> {
        let (mut next, start) = (self.clone(), self.moment());
        let log = self.log();
        next.game.act_with(self.seat, action, &log).ok()?;
        next.play_until(horizon, start, &log)
    }

    /// The same, with no action.
    pub(super) fn played_on(self, horizon: Horizon) -> Option<Self> {
        let (start, log) = (self.moment(), self.log());
        self.play_until(horizon, start, &log)
    }

    /// It is `None` if a variant's hint fails.
    pub(super) fn appraisal(&self) -> Option<Appraisal> {
        let log = Log::default();
        let appraisal = Appraisal::of(&self.game, self.seat, self.weights, &log);
        log.take_fault().is_none().then_some(appraisal)
    }

    /// What the seat's forces can look forward to where they stand, less the danger of a rival's win.
    pub(super) fn prospects(&self) -> Price {
        if self.game.victory().is_some() {
            return 0.0;
        }
        self.game.view(self.seat).quietly(|&v| BoardSurvey::new(&PriceList { v, weights: self.weights }).prospects())
    }

    fn log(&self) -> Log {
        if self.ignores_homebrew { Log::ignoring_homebrew() } else { Log::default() }
    }

    /// The turn and phase, and whether a battle is under way.
    fn moment(&self) -> (u8, Phase, bool) {
        (self.game.turn(), self.game.phase(), self.game.state.public.battle.is_some())
    }

    fn play_until(mut self, horizon: Horizon, (turn, phase, in_battle): (u8, Phase, bool), log: &Log) -> Option<Self> {
        for _ in 0..if horizon == Horizon::Reactions { MOST_REACTIONS } else { MOST_PROMPTS } {
            let (public, now) = (&self.game.state.public, (self.game.turn(), self.game.phase()));
            let is_over = match (public.question(), horizon) {
                (None, _) => true,
                (Some(Question::Power(_)), Horizon::Reactions) => false,
                (_, Horizon::Reactions) => Table::new(public, &self.game.rules, log).is_between_actions(),
                (_, Horizon::Episode) => now != (turn, phase) || (in_battle && public.battle.is_none()),
                (_, Horizon::Round) => now >= (turn + 1, phase),
            };
            if is_over {
                self.has_met_homebrew |= log.has_met_homebrew();
                return log.take_fault().is_none().then_some(self);
            }
            self.answer_prompt(now.0 == turn, log)?;
        }
        None
    }

    fn answer_prompt(&mut self, is_same_turn: bool, log: &Log) -> Option<()> {
        let (&question, waiting) = self.game.state.public.prompt()?;
        let seat = waiting.first()?;
        let is_answered = match question {
            Question::Ship | Question::Move => self.is_lively && is_same_turn && seat == self.seat,
            Question::Revive => self.is_lively,
            Question::Bid | Question::Nexus | Question::CutIn | Question::Fight => false,
            Question::Power(_) => true,
            _ => self.game.rules.urgency(&question) != Urgency::Window,
        };
        if !is_answered {
            self.game.skip_prompt(log);
            return Some(());
        }
        let is_homebrew = matches!(question, Question::Power(step) if self.game.rules.homebrew_of(step.rule).is_some());
        let action = if is_homebrew && !self.is_nested { self.take_up_offer(seat)? } else { self.hasty_answer(seat) };
        self.game.act_with(seat, &action, log).ok()
    }

    fn hasty_answer(&self, seat: Faction) -> Action {
        let dice = &mut Dice::for_purpose([self.luck, seat as u64]);
        super::think_hastily(&self.game.view(seat), self.weights, dice)
    }

    /// Answers a variant's prompt with whatever does most for a seat at once. It is `None` if the rule fails, or
    /// keeps asking.
    fn take_up_offer(&self, seat: Faction) -> Option<Action> {
        let (view, dice) = (self.game.view(seat), &mut Dice::for_purpose([self.luck, seat as u64]));
        let nested = Self { seat, is_nested: true, ..self.clone() };
        let uses = view.answer_verbs().iter().cycle().take(3).filter_map(|verb| view.try_random((*verb).into(), dice));
        let mut best = (None, self.hasty_answer(seat));
        for action in [best.1.clone()].into_iter().chain(uses) {
            let worth = Some(nested.after(&action, Horizon::Reactions)?.appraisal()?.total());
            if worth > best.0 {
                best = (worth, action);
            }
        }
        Some(best.1)
    }
}
