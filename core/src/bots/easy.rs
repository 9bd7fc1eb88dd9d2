//! The easy bot picks among its legal options at random.

use super::decision::Decision;
use crate::game::{DrawnAction, View};
use crate::rules::prelude::*;

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 24;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 2;

#[inline]
pub(super) fn decide(view: &View, dice: &mut Dice) -> Decision {
    // A failed try at interjecting leaves the answer as it would have been.
    if dice.below(INTERJECTS) == 0
        && let Some(drawn) = draw(view, &view.interjection_verbs(), 1, &mut dice.split_off())
    {
        return Decision::Drawn(drawn);
    }
    let verbs = view.answer_verbs();
    if !verbs.is_empty() {
        let tries = view.quietly(|v| number_of_tries(v, verbs, dice));
        if let Some(drawn) = draw(view, verbs, tries, dice) {
            return Decision::Drawn(drawn);
        }
    }
    if view.is_free_to_pass() { Decision::FreePass } else { Decision::Proposed(find_a_way(view, dice)) }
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

#[inline]
fn draw(view: &View, verbs: &[Verb], tries: usize, dice: &mut Dice) -> Option<DrawnAction> {
    for _ in 0..tries {
        if let Some(&verb) = verbs.get(dice.below(verbs.len()))
            && let Some(drawn) = view.draw(verb, dice)
        {
            return Some(drawn);
        }
    }
    None
}

/// A pass, or else the least answer. A promise can leave it with neither until it has played a card.
#[inline]
pub(super) fn give_up(view: &View, dice: &mut Dice) -> Action {
    if view.is_free_to_pass() { Verb::Pass.into() } else { find_a_way(view, dice) }
}

fn find_a_way(view: &View, dice: &mut Dice) -> Action {
    if let Some(answer) = view.accepted(Action::pass()).or_else(|| view.least_answer()) {
        return answer;
    }
    draw(view, &view.interjection_verbs(), 16 * TRIES, dice).map_or(Action::pass(), DrawnAction::into_action)
}
