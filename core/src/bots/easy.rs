//! The easy bot picks among its legal options at random.

use crate::game::View;
use crate::rules::Urgency;
use crate::state::{Action, Dice, Verb};

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 12;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 4;

pub(super) fn choose(view: &View, dice: &mut Dice) -> Action {
    if dice.below(INTERJECTS) == 0
        && let Some(action) = draw(view, &view.interjection_verbs(), 1, dice)
    {
        return action;
    }
    let verbs = view.answer_verbs();
    if verbs.is_empty() {
        return Verb::Pass.into();
    }
    let (passes, tries) = match view.urgency() {
        Some(Urgency::Compulsory) => (false, 4 * TRIES),
        // Or it would spend all that it has on cards.
        _ if verbs.contains(&Verb::Bid) => (dice.below(3) > 0, 1),
        _ => (dice.below(5) == 0, TRIES),
    };
    let drawn = if passes { None } else { draw(view, &verbs, tries, dice) };
    let answer = drawn.or_else(|| view.try_random(Verb::Pass.into(), dice)).or_else(|| view.least_answer());
    // A promise can leave it no answer until it has played a card.
    let play = || draw(view, &view.interjection_verbs(), 8 * TRIES, dice);
    answer.or_else(play).unwrap_or_else(|| Verb::Pass.into())
}

fn draw(view: &View, verbs: &[Verb], tries: usize, dice: &mut Dice) -> Option<Action> {
    (0..tries).find_map(|_| view.try_random((*dice.pick(verbs.iter())?).into(), dice))
}
