//! The easy bot picks among its legal options at random.

use crate::game::{PromptFacts, View, interjections};
use crate::phases::{charity, fares};
use crate::rules::prelude::*;

/// It looks for something to interject at one prompt or window in so many.
const INTERJECTS: usize = 24;

/// Random draws at an answer, before it passes or gives the least one.
const TRIES: usize = 2;

/// A seat that is awaited, and the ways to answer for it. In a playout, an action is done as soon as it has been drawn,
/// which saves judging it twice. The bot still sees nothing but the seat's view.
pub(super) trait Answering {
    fn view(&self) -> View<'_>;

    /// Looks at the table as the seat sees it, and leaves no trace.
    fn glance<T>(&self, look: impl FnOnce(&SeatView) -> T) -> T {
        self.view().quietly(look)
    }
    /// Fills in the form of a verb at random. If that gives a legal action it is the answer, and the result is true.
    fn try_at_random(&mut self, verb: Verb, dice: &mut Dice) -> bool;
    /// Passes if that is legal, and says whether it is.
    fn try_to_pass(&mut self) -> bool;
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

    fn try_to_pass(&mut self) -> bool {
        let Some(action) = self.view.accepted(Action::pass()) else { return false };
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
    answer(&mut suggestion, &view.prompt_facts(), dice);
    suggestion.action
}

#[inline(always)]
pub(super) fn answer(seat: &mut impl Answering, prompt: &PromptFacts, dice: &mut Dice) {
    if dice.below(INTERJECTS) == 0 && interject(seat, dice) {
        return;
    }
    if !prompt.verbs().is_empty() && draw_an_answer(seat, prompt, dice) {
        return;
    }
    if prompt.is_free_to_pass { seat.pass_freely() } else { find_a_way(seat, dice) }
}

/// It has dice of its own, so that a failed try leaves the answer as it would have been.
#[inline(never)]
fn interject(seat: &mut impl Answering, dice: &Dice) -> bool {
    let verbs = seat.glance(interjections);
    draw(seat, &verbs, 1, &mut dice.split_off())
}

#[inline]
fn draw_an_answer(seat: &mut impl Answering, prompt: &PromptFacts, dice: &mut Dice) -> bool {
    let verbs = prompt.verbs();
    let tries = if prompt.urgency == Urgency::Compulsory {
        8 * TRIES
    } else {
        seat.glance(|v| number_of_tries(v, verbs, dice))
    };
    draw(seat, verbs, tries, dice)
}

/// How many draws it makes at an answer that it need not give. None at all is a choice to pass.
#[inline]
fn number_of_tries(v: &SeatView, verbs: &[Verb], dice: &mut Dice) -> usize {
    // It bids and allies seldom, or it would spend all that it has on cards, and change allies without end.
    if matches!(verbs, [Verb::Bid | Verb::Ally, ..]) {
        return usize::from(dice.below(3) == 0);
    }
    if verbs.iter().all(|verb| is_hopeless(v, *verb)) || dice.below(5) == 0 {
        return 0;
    }
    // With next to no spice, a second draw seldom does better.
    if v.secrets.spice < 2 { 1 } else { TRIES }
}

/// Whether the seat can see at a glance that no draw would be legal.
fn is_hopeless(v: &SeatView, verb: Verb) -> bool {
    match verb {
        Verb::Play(card) => !v.secrets.hand.contains(&card),
        Verb::Power(_) | Verb::Choose => false,
        Verb::Ship if v.secrets.spice > 0 || v.secrets.promised > 0 => false,
        _ => has_nothing_for(v, verb),
    }
}

/// The same, where it takes a look at the table.
#[inline(never)]
fn has_nothing_for(v: &SeatView, verb: Verb) -> bool {
    match verb {
        Verb::Charity => {
            v.secrets.spice >= charity::LEVEL && charity::payments(v, v.seat, 0, Rule::CHARITY_CLAIM)[0].spice == 0
        }
        // It has no spice. The only printed shipments that are free include one to the Polar Sink.
        Verb::Ship => v.rules.homebrew.is_none() && fares::from_reserves(v, v.seat, Place::POLAR_SINK, 1) > 0,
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
    if seat.try_to_pass() {
        return;
    }
    let view = seat.view();
    if let Some(answer) = view.least_answer() {
        seat.act(answer);
        return;
    }
    let verbs = view.interjection_verbs();
    if !draw(seat, &verbs, 16 * TRIES, dice) {
        seat.act(Action::pass());
    }
}
