//! What happens at a rest of the game unless a search tries something else.

use super::SeatAction;
use super::repertoire::Repertoire;
use super::trail::{Trail, TrailPoint};
use crate::bots::{Bot, Level, Stall};
use crate::game::{Game, View};
use crate::rules::prelude::*;

/// How the seats play whose choices a search does not follow.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum OtherSeats {
    /// They pass, and where they cannot they give the least answer. In battle that is a dial of 0.
    #[default]
    Pass,
    /// Bots play them.
    Bots(Level),
    /// They pass, but make each of these moves once, as soon as it is allowed. Only the first 64 count.
    Scripted(Vec<SeatAction>),
}

pub(super) struct UsualPlay<'a> {
    pub(super) repertoire: Repertoire,
    pub(super) others: &'a OtherSeats,
}

impl UsualPlay<'_> {
    /// Gives the usual answers at one rest: the passes of all who pass, up to the first answer that is no pass. The
    /// other seats answer first.
    pub(super) fn go_on(&self, trail: &mut Trail, point: &mut TrailPoint) -> Result<(), Stall> {
        if let Some((index, (seat, action))) = self.scripted_move(point) {
            point.scripted |= 1 << index;
            return trail.give(point, *seat, action.clone());
        }
        let mut awaited = point.game.awaited();
        let order = point.game.state.public.storm_order();
        let mut has_answered = false;
        for group in [awaited - self.repertoire.seats, awaited & self.repertoire.seats] {
            for seat in order.into_iter().filter(|seat| group.contains(*seat)) {
                let Some(action) = self.answer(point, seat) else { continue };
                let is_a_pass = action.verb() == Verb::Pass;
                // The searching seats must have their chance before one of them is held to an answer.
                if has_answered && !is_a_pass && self.repertoire.seats.contains(seat) {
                    return Ok(());
                }
                trail.give(point, seat, action)?;
                has_answered = true;
                awaited.remove(seat);
                if !is_a_pass || point.game.awaited() != awaited {
                    return Ok(());
                }
            }
        }
        match awaited.first() {
            // Nobody has an answer, and the refusal of a pass says what is asked.
            Some(seat) if !has_answered => trail.give(point, seat, Action::pass()),
            _ => Ok(()),
        }
    }

    fn scripted_move(&self, point: &TrailPoint) -> Option<(usize, &SeatAction)> {
        let OtherSeats::Scripted(moves) = self.others else { return None };
        let is_due = |(index, (seat, action)): &(usize, &SeatAction)| {
            let is_legal = || point.game.view(*seat).actions(Some(action)).is_ok_and(|legal| !legal.is_empty());
            point.scripted & (1 << index) == 0 && action.verb() != Verb::Pass && is_legal()
        };
        moves.iter().enumerate().take(u64::BITS as usize).find(is_due)
    }

    fn answer(&self, point: &TrailPoint, seat: Faction) -> Option<Action> {
        let view = point.game.view(seat);
        if !self.repertoire.seats.contains(seat) {
            return match self.others {
                // The luck must follow from the point alone, or two ways to one point would go on differently.
                OtherSeats::Bots(level) => Some(Bot::new(*level, point.others_deeds.into()).choose(&view)),
                _ => least_answer(&view),
            };
        }
        let least = least_answer(&view)?;
        if least.verb() == Verb::Pass {
            return Some(least);
        }
        let mut named = self.repertoire.named(least.verb());
        let chosen = named.find_map(|partial| view.complete(&partial.clone().into()));
        Some(chosen.or_else(|| winning_plan(&point.game, seat)).unwrap_or(least))
    }
}

fn least_answer(view: &View) -> Option<Action> {
    if view.is_free_to_pass() {
        return Some(Action::pass());
    }
    view.default_answer().or_else(|| view.least_answer())
}

/// The lowest dial with which the seat's strongest leader beats a plan that is sealed already. Trying that first lets a
/// line go through several battles without a guess at each.
fn winning_plan(game: &Game, seat: Faction) -> Option<Action> {
    let battle = game.state.public.battle.filter(|_| game.state.public.question() == Some(&Question::Plan))?;
    let foe = Some(battle.against(seat)).filter(|foe| foe.sealed)?.army;
    let view = game.view(seat);
    let mut leaders: Vec<Leader> = view.read().seat(seat)?.leaders.iter().collect();
    leaders.sort_by_key(|leader| std::cmp::Reverse(game.rulebook().strength(*leader)));
    let mut led = leaders.into_iter().map(|leader| Action::from(Verb::Plan).with(Key::Leader, leader));
    let led = led.find(|plan| view.complete(&plan.clone().into()).is_some())?;

    let wins = |plan: &Action| {
        let mut trial = game.clone();
        let is_fought = trial.act(seat, plan).is_ok() && fight_on(&mut trial).is_some();
        is_fought && !trial.state.public.presence(foe).meets(battle.field)
    };
    let (key, dials) = view.candidates(&led.clone().into())?;
    let plan_of = |dial: Value| view.complete(&led.clone().with(key, dial).into());
    dials.into_iter().filter_map(plan_of).find(wins)
}

/// Plays a battle whose plans are sealed to its end, with default answers.
fn fight_on(game: &mut Game) -> Option<()> {
    /// A variant's loop could keep the battle going.
    const MOST_ANSWERS: usize = 200;
    for _ in 0..MOST_ANSWERS {
        let Some(seat) = game.awaited().first().filter(|_| game.state.public.battle.is_some()) else { return Some(()) };
        game.act(seat, &least_answer(&game.view(seat))?).ok()?;
    }
    None
}
