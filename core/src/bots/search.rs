//! `brutal` tries its likeliest shipments and moves in imagined games, which every seat then plays on for a while. The budget
//! is counted in steps, not time, so the result is the same on any machine.

use super::appraisal::Appraisal;
use super::deployment::Deployment;
use super::player::ThinkingBot;
use super::weights::Weights;
use super::worth::Price;
use crate::game::Game;
use crate::rules::Log;
use crate::rules::prelude::*;

/// The answers, passes included, that one search of `brutal` may play unless the bot is given another budget.
pub(super) const DEFAULT_BUDGET: u64 = 150_000;

/// The answers after which one playout is given up, whatever the budget. Only a variant can make one so long.
const LONGEST_PLAYOUT: u64 = 120_000;

/// Each round keeps the better half of the actions.
const ROUNDS: u64 = 3;

/// What each spice of an estimated gain adds to a score, which is a sum of chances to win. The estimates therefore
/// decide while there have been few playouts, and count for little once there have been many.
const HEAD_START: Price = 0.04;

/// How much of a win or a loss is believed if it comes only in a later turn, when much may go otherwise.
const FORESIGHT: Price = 0.9;

/// The lead over its strongest rival at which a seat is well ahead.
const CLEAR_LEAD: Price = 80.0;

/// A deployment with its legal action, or else a pass.
pub(super) type Candidate = Option<(Deployment, Action)>;

impl ThinkingBot<'_> {
    /// The best of some candidates.
    pub(super) fn search(&mut self, candidates: Vec<Candidate>, budget: u64) -> Candidate {
        let head_start = |it: &Candidate| it.as_ref().map_or(0.0, |(deployment, _)| HEAD_START * deployment.gain);
        let mut scored: Vec<_> = candidates.into_iter().map(|it| (head_start(&it), it)).collect();
        // The turns of a small table are short, so it can look further ahead.
        let last_turn = self.turn + 4_u8.saturating_sub(self.seated().len() as u8);
        let mut steps = 0;
        for round in 1..=ROUNDS {
            while scored.len() > 1 && steps < budget / ROUNDS * round {
                // Every action meets the same game and the same luck, so that only they differ.
                let Some(game) = self.view.imagine(self.dice) else { break };
                let luck = self.dice.below(u32::MAX as usize) as u64;
                for (score, candidate) in &mut scored {
                    let action = candidate.as_ref().map_or(Action::PASS, |(_, action)| action);
                    let ending = self.play_on(game.clone(), action, luck, last_turn);
                    *score += prospects(&ending, self.seat, self.turn, self.weights);
                    steps += ending.version().max(1);
                }
            }
            scored.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
            scored.truncate(scored.len().div_ceil(2));
        }
        scored.into_iter().next()?.1
    }

    /// The game once `last_turn` is over. A variant's fault ends it where it stands.
    fn play_on(&self, mut game: Game, action: &Action, luck: u64, last_turn: u8) -> Game {
        if game.act(self.seat, action).is_err() {
            return game;
        }
        while game.turn() <= last_turn && game.version() < LONGEST_PLAYOUT {
            let Some(seat) = game.awaited().first() else { break };
            let dice = &mut Dice::for_purpose([luck, seat as u64, game.turn().into()]);
            let action = super::think_hastily(&game.view(seat), self.weights, dice);
            if game.act(seat, &action).is_err() {
                break;
            }
        }
        game
    }
}

/// From 0 for a game that the seat has lost in `this_turn` to 1 for one that it has won in it.
fn prospects(game: &Game, seat: Faction, this_turn: u8, weights: &Weights) -> Price {
    let public = &game.state.public;
    if let Some(victory) = game.victory() {
        let shares = (victory.winners - public.alliance(seat)).len() + 1;
        let result = Price::from(victory.winners.contains(seat)) / shares as Price;
        return 0.5 + (result - 0.5) * if game.turn() > this_turn { FORESIGHT } else { 1.0 };
    }
    let fortune = |faction| Appraisal::fortune(game, faction, weights, &Log::default());
    let best_rival = (public.seated() - public.alliance(seat)).iter().map(fortune).fold(Price::MIN, Price::max);
    let lead = fortune(seat) - best_rival;
    0.5 + 0.45 * lead / (lead * lead + CLEAR_LEAD * CLEAR_LEAD).sqrt()
}
