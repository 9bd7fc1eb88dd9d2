//! The easy bot picks among its legal options at random.

use crate::game::View;
use crate::rules::Urgency;
use crate::state::{Action, Dice, Verb};

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 24;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 2;

pub(super) fn choose(view: &View, dice: &mut Dice) -> Action {
    let urgency = view.urgency();
    if dice.below(INTERJECTS) == 0
        && let Some(action) = draw(view, &view.interjection_verbs(), 1, dice)
    {
        return action;
    }
    let verbs = view.answer_verbs();
    if verbs.is_empty() && urgency == Some(Urgency::Window) {
        return Verb::Pass.into();
    }
    let tries = match (urgency, verbs.first()) {
        (_, None) => 0,
        (Some(Urgency::Compulsory), _) => 8 * TRIES,
        // Or it would spend all that it has on cards, and change allies without end.
        (_, Some(Verb::Bid | Verb::Ally)) => usize::from(dice.below(3) == 0),
        _ if dice.below(5) == 0 => 0,
        // With next to no spice, a second draw seldom does better.
        _ if view.spice() < 2 => 1,
        _ => TRIES,
    };
    draw(view, &verbs, tries, dice).unwrap_or_else(|| give_up(view, dice))
}

fn draw(view: &View, verbs: &[Verb], tries: usize, dice: &mut Dice) -> Option<Action> {
    (0..tries).find_map(|_| view.try_random((*dice.pick(verbs.iter())?).into(), dice))
}

/// A pass, or else the least answer. A promise can leave it with neither until it has played a card.
pub(super) fn give_up(view: &View, dice: &mut Dice) -> Action {
    if view.is_free_to_pass() {
        return Verb::Pass.into();
    }
    let answer = view.try_random(Verb::Pass.into(), dice).or_else(|| view.least_answer());
    answer.or_else(|| draw(view, &view.interjection_verbs(), 16 * TRIES, dice)).unwrap_or_else(|| Verb::Pass.into())
}
