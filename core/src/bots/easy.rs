//! The easy bot picks among its legal options at random.

use crate::game;
use crate::rules::prelude::*;

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 24;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 2;

#[inline]
pub(super) fn choose(view: &game::View, dice: &mut Dice) -> Action {
    // A failed try at interjecting leaves the answer as it would have been.
    if dice.below(INTERJECTS) == 0
        && let Some(action) = draw(view, &view.interjection_verbs(), 1, &mut dice.split_off())
    {
        return action;
    }
    match view.answer_verbs() {
        [] if view.is_free_to_pass() => Verb::Pass.into(),
        verbs => answer(view, verbs, dice),
    }
}

fn answer(view: &game::View, verbs: &[Verb], dice: &mut Dice) -> Action {
    let tries = view.quietly(|v| number_of_tries(v, verbs, dice));
    draw(view, verbs, tries, dice).unwrap_or_else(|| give_up(view, dice))
}

/// How many draws it makes at an answer. None at all is a choice to pass.
fn number_of_tries(v: &SeatView, verbs: &[Verb], dice: &mut Dice) -> usize {
    if v.question().is_some_and(|question| v.rules.urgency(question) == Urgency::Compulsory) {
        return 8 * TRIES;
    }
    if verbs.iter().all(|verb| is_hopeless(v, *verb)) {
        return 0;
    }
    // It bids and allies seldom, or it would spend all that it has on cards, and change allies without end.
    if matches!(verbs, [Verb::Bid | Verb::Ally, ..]) {
        return usize::from(dice.below(3) == 0);
    }
    if dice.below(5) == 0 {
        return 0;
    }
    // With next to no spice, a second draw seldom does better.
    if v.secrets.spice < 2 { 1 } else { TRIES }
}

/// Whether the seat can see at a glance that no draw would be legal.
fn is_hopeless(v: &SeatView, verb: Verb) -> bool {
    match verb {
        Verb::Play(card) => !v.secrets.hand.contains(&card),
        Verb::Revive => v.tanks(v.seat).is_empty() && v.known_dead().is_empty(),
        Verb::Move => !v.presence(v.seat).meets(Place::ARRAKIS) && v.rules.homes(v.seat).len() < 2,
        Verb::RevealTraitor => {
            let mut leaders = v.battle.iter().flat_map(|battle| &battle.sides).filter_map(|side| side.plan.leader);
            !leaders.any(|leader| v.secrets.traitors.contains(leader))
        }
        _ => false,
    }
}

fn draw(view: &game::View, verbs: &[Verb], tries: usize, dice: &mut Dice) -> Option<Action> {
    for _ in 0..tries {
        if let Some(&verb) = dice.pick(verbs.iter())
            && let Some(action) = view.try_random(verb.into(), dice)
        {
            return Some(action);
        }
    }
    None
}

/// A pass, or else the least answer. A promise can leave it with neither until it has played a card.
#[inline]
pub(super) fn give_up(view: &game::View, dice: &mut Dice) -> Action {
    if view.is_free_to_pass() { Verb::Pass.into() } else { find_a_way(view, dice) }
}

fn find_a_way(view: &game::View, dice: &mut Dice) -> Action {
    let answer = view.accepted(Verb::Pass.into()).or_else(|| view.least_answer());
    answer.or_else(|| draw(view, &view.interjection_verbs(), 16 * TRIES, dice)).unwrap_or_else(|| Verb::Pass.into())
}
