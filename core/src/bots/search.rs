//! `brutal` tries each of its likeliest actions in games imagined from its view, and plays them on for a while. The
//! budget is counted in steps, not time, so the result is the same on any machine.

use super::Level;
use super::outlook::VictoryProgress;
use super::player::ThinkingBot;
use super::worth::{self, Price};
use crate::game::Game;
use crate::rules::prelude::*;

/// The answers, passes included, that one search may play unless the bot is given another budget.
pub(super) const DEFAULT_BUDGET: u64 = 120_000;

/// The answers after which one playout is given up, whatever the budget. Only a variant can make one so long.
const LONGEST_PLAYOUT: u64 = 120_000;

/// Each round keeps the better half of the actions.
const ROUNDS: u64 = 3;

/// How far the first choice of the heuristics must be bettered.
const BENEFIT_OF_THE_DOUBT: Price = 0.01;

/// How much of a win or a loss is believed if it comes only in a later turn, when much may go otherwise.
const FORESIGHT: Price = 0.9;

impl ThinkingBot<'_> {
    /// The best of some legal actions, which come in the order in which `hard` would take them.
    pub(super) fn search(&mut self, actions: Vec<Action>) -> Option<Action> {
        let mut scored: Vec<_> = actions.into_iter().enumerate().map(|(rank, action)| (0.0, rank, action)).collect();
        let last_turn = self.turn + u8::from(self.seated().len() < 4);
        let mut steps = 0;
        for round in 1..=ROUNDS {
            while scored.len() > 1 && steps < self.budget / ROUNDS * round {
                // Every action meets the same game and the same luck, so that only they differ.
                let Some(game) = self.view.imagine(self.dice) else { break };
                let luck = Dice::new(self.dice.below(usize::from(u16::MAX)) as u64);
                for (score, rank, action) in &mut scored {
                    let ending = play_on(game.clone(), self.seat, action, &mut luck.clone(), last_turn);
                    *score += prospects(&ending, self.seat, self.turn);
                    *score += if *rank == 0 { BENEFIT_OF_THE_DOUBT } else { 0.0 };
                    steps += ending.version().max(1);
                }
            }
            scored.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
            scored.truncate(scored.len().div_ceil(2));
        }
        scored.into_iter().next().map(|(.., action)| action)
    }
}

/// The game once `last_turn` is over. A variant's fault ends it where it stands.
fn play_on(mut game: Game, seat: Faction, action: &Action, dice: &mut Dice, last_turn: u8) -> Game {
    if game.act(seat, action).is_err() {
        return game;
    }
    while game.turn() <= last_turn && game.version() < LONGEST_PLAYOUT {
        let Some(seat) = game.awaited().first() else { break };
        let view = &game.view(seat);
        let action = view.quietly(|&v| ThinkingBot { view, v, level: Level::Hard, budget: 0, dice }.choose());
        if game.act(seat, &action).is_err() {
            break;
        }
    }
    game
}

/// From 0 for a game that the seat has lost in `this_turn` to 1 for one that it has won in it.
fn prospects(game: &Game, seat: Faction, this_turn: u8) -> Price {
    if let Some(victory) = game.victory() {
        let shares = (victory.winners - game.state.public.alliance(seat)).len() + 1;
        let result = Price::from(victory.winners.contains(seat)) / shares as Price;
        return 0.5 + (result - 0.5) * if game.turn() > this_turn { FORESIGHT } else { 1.0 };
    }
    let fortune = |faction: Faction| game.view(faction).quietly(fortune);
    let side = game.state.public.alliance(seat);
    let best_of = |factions: Factions| factions.iter().map(fortune).fold(Price::MIN, Price::max);
    let lead = fortune(seat) - best_of(game.state.public.seated() - side);
    0.5 + 0.45 * lead / (lead * lead + 1600.0).sqrt()
}

/// All that a seat has, in spice.
fn fortune(v: &SeatView) -> Price {
    let (seat, progress) = (v.seat, VictoryProgress::of(v, v.seat));
    let in_strongholds = v.forces_in(seat, v.strongholds());
    let forces =
        worth::of_forces(v.forces_in(seat, Places::all() - Place::Tanks)) + 0.5 * worth::of_forces(in_strongholds);
    let income: Spice = Territory::holding(progress.held).iter().map(|it| v.rules.income(it)).sum();
    let strongholds =
        12.0 * (Price::from(4 - progress.needed.min(4)) + progress.held.len() as Price) + 2.0 * Price::from(income);
    let cards: Price = v.secrets.hand.iter().map(|card| worth::of_held_card(v, *card)).sum();
    let leaders: Price = (v.leaders() & Leader::DISCS).iter().map(|it| worth::of_leader(v, it)).sum();
    let world = |world: World| match v.occupier(world) {
        Some(occupier) if occupier == seat => 1.5 * worth::of_occupation(v, world),
        _ if world.native() == seat && v.is_high(world) => worth::of_high_side(world),
        _ => 0.0,
    };
    let worlds: Price = v.rules.worlds.iter().map(world).sum();
    let spice = Price::from(v.secrets.spice);
    let tech = 3.0 * v.tokens.tech_of(seat).len() as Price;
    forces + strongholds + 0.7 * cards + 0.5 * leaders + worlds + spice.min(15.0) * 0.6 + spice * 0.3 + tech
}
