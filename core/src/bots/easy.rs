//! The easy bot picks among its legal options at random.

use crate::game::View;
use crate::rules::prelude::*;

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 24;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 2;

/// No question is answered by more kinds of action than this, besides passing.
const MOST_ANSWER_VERBS: usize = 2;

/// A seat that is awaited, and the ways to answer for it. In a playout, an action is done as soon as it has been drawn,
/// which saves judging it twice. The bot still sees nothing but the seat's view.
pub(super) trait Answering {
    fn view(&self) -> View<'_>;
    /// Fills in the form of a verb at random. If that gives a legal action it is the answer, and the result is true.
    fn try_at_random(&mut self, verb: Verb, dice: &mut Dice) -> bool;
    /// Passes, which the seat must be free to do.
    fn pass_freely(&mut self);
    fn act(&mut self, action: Action);
}

/// An answer that is only chosen, and not done.
struct Suggestion<'a> {
    view: View<'a>,
    action: Action,
}

impl Answering for Suggestion<'_> {
    fn view(&self) -> View<'_> {
        self.view
    }

    fn try_at_random(&mut self, verb: Verb, dice: &mut Dice) -> bool {
        let Some(action) = self.view.try_random(verb.into(), dice) else { return false };
        self.action = action;
        true
    }

    fn pass_freely(&mut self) {
        self.action = Action::pass();
    }

    fn act(&mut self, action: Action) {
        self.action = action;
    }
}

pub(super) fn choose(view: &View, dice: &mut Dice) -> Action {
    let mut suggestion = Suggestion { view: *view, action: Action::pass() };
    answer(&mut suggestion, dice);
    suggestion.action
}

#[inline(always)]
pub(super) fn answer(seat: &mut impl Answering, dice: &mut Dice) {
    if dice.below(INTERJECTS) == 0 && interject(seat, dice) {
        return;
    }
    if !seat.view().answer_verbs().is_empty() && draw_an_answer(seat, dice) {
        return;
    }
    if seat.view().is_free_to_pass() { seat.pass_freely() } else { find_a_way(seat, dice) }
}

/// It has dice of its own, so that a failed try leaves the answer as it would have been.
#[inline(never)]
fn interject(seat: &mut impl Answering, dice: &Dice) -> bool {
    let verbs = seat.view().interjection_verbs();
    draw(seat, &verbs, 1, &mut dice.split_off())
}

#[inline]
fn draw_an_answer(seat: &mut impl Answering, dice: &mut Dice) -> bool {
    let view = seat.view();
    let verbs: List<Verb, MOST_ANSWER_VERBS> = view.answer_verbs().iter().copied().collect();
    let tries = view.quietly(|v| number_of_tries(v, &verbs, dice));
    draw(seat, &verbs, tries, dice)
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

fn draw(seat: &mut impl Answering, verbs: &[Verb], tries: usize, dice: &mut Dice) -> bool {
    for _ in 0..tries {
        if let Some(&verb) = verbs.get(dice.below(verbs.len()))
            && seat.try_at_random(verb, dice)
        {
            return true;
        }
    }
    false
}

/// A pass, or else the least answer.
pub(super) fn give_up(view: &View, dice: &mut Dice) -> Action {
    let mut suggestion = Suggestion { view: *view, action: Action::pass() };
    if !view.is_free_to_pass() {
        find_a_way(&mut suggestion, dice);
    }
    suggestion.action
}

/// A promise can leave a seat with neither a pass nor an answer until it has played a card.
#[inline(never)]
fn find_a_way(seat: &mut impl Answering, dice: &mut Dice) {
    let view = seat.view();
    if let Some(answer) = view.accepted(Action::pass()).or_else(|| view.least_answer()) {
        seat.act(answer);
        return;
    }
    let verbs = view.interjection_verbs();
    if !draw(seat, &verbs, 16 * TRIES, dice) {
        seat.act(Action::pass());
    }
}
