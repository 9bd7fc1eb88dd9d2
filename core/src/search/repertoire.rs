//! Which actions a search tries for the seats whose choices it follows.

use super::actions::ActionListing;
use super::oddness::{self, Oddness};
use super::{OtherSeats, SeatAction};
use crate::game::{Game, Partial, View, candidate_verbs};
use crate::rules::prelude::*;

const PLEDGE: Verb = Verb::Power(Rule::ALLIANCE_PAY);

pub(super) struct Repertoire {
    pub(super) seats: Factions,
    /// If there are any, the seats choose to do nothing else.
    only: Vec<Action>,
    /// Whether one of the seats may promise spice to another without `only` naming that.
    has_pledges: bool,
    /// Whether the other seats would make any use of such a promise.
    has_bots: bool,
}

/// What the seats can do at one rest besides passing.
pub(super) struct Alternatives {
    pub(super) each: Vec<(SeatAction, Oddness)>,
    /// Whether none was left out for being too odd.
    pub(super) is_whole: bool,
}

impl Repertoire {
    pub(super) fn new(game: &Game, seats: Factions, only: &[Action]) -> Self {
        let read = |action: &Action| action.read_by(game.catalog()).unwrap_or_else(|_| action.clone());
        Self { seats, only: only.iter().map(read).collect(), has_pledges: false, has_bots: false }
    }

    pub(super) fn with_pledges(self, others: &OtherSeats) -> Self {
        Self { has_pledges: true, has_bots: matches!(others, OtherSeats::Bots(_)), ..self }
    }

    /// Only what the seats chose to do in one line, with any amounts that `only` leaves open. Also returns the allowance
    /// at which each of those actions can be tried with every amount.
    pub(super) fn narrowed_to(&self, answers: &[SeatAction]) -> (Self, Oddness) {
        let is_chosen = |(seat, action): &&SeatAction| {
            self.seats.contains(*seat) && action.verb() != Verb::Pass && !oddness::is_routine(action.verb())
        };
        let opened = |(_, action): &SeatAction| {
            let is_fixed = |key: &Key| self.named(action.verb()).any(|partial| partial.get(*key).is_some());
            let amounts = [Key::Forces, Key::Spice, Key::AllyPays].into_iter().filter(|key| !is_fixed(key));
            amounts.fold(action.clone(), Action::without)
        };
        let mut only: Vec<_> = answers.iter().filter(is_chosen).map(opened).collect();
        let allowance = only.len() as Oddness * (oddness::LEAST + oddness::MOST_FOR_AN_AMOUNT);
        // An entry for another verb may be what holds the seats to one answer where they cannot pass.
        let verbs: Vec<_> = only.iter().map(Action::verb).collect();
        only.extend(self.only.iter().filter(|partial| !verbs.contains(&partial.verb())).cloned());
        (Self { only, ..*self }, allowance)
    }

    /// False if the seats can certainly do nothing but pass. That is far quicker to learn than what they can do.
    pub(super) fn may_have_a_choice(&self, game: &Game) -> bool {
        // Every action is too odd for an allowance of 0, so the first kind of action that might be legal is left out.
        !self.alternatives(game, 0).is_whole
    }

    pub(super) fn alternatives(&self, game: &Game, allowance: Oddness) -> Alternatives {
        let mut alternatives = Alternatives { each: Vec::new(), is_whole: true };
        let public = &game.state.public;
        let waits_its_turn = self.later_to_seal(game);
        for seat in public.storm_order().into_iter().filter(|seat| self.seats.contains(*seat)) {
            let view = game.view(seat);
            let mut listing = ActionListing::new(allowance);
            view.quietly(|v| {
                for verb in candidate_verbs(v) {
                    let is_an_answer = game.awaited().contains(seat) && view.answer_verbs().contains(&verb);
                    if verb != Verb::Pass && !(is_an_answer && waits_its_turn.contains(seat)) {
                        self.list(&view, v, verb, is_an_answer, &mut listing);
                    }
                }
            });
            alternatives.is_whole &= listing.is_whole;
            alternatives.each.extend(listing.actions.into_iter().map(|(action, oddness)| ((seat, action), oddness)));
        }
        alternatives
    }

    /// The seats that need not answer yet. Sealed answers come to the same in any order.
    fn later_to_seal(&self, game: &Game) -> Factions {
        let public = &game.state.public;
        if !matches!(public.question(), Some(Question::Plan | Question::StormDial)) {
            return Factions::EMPTY;
        }
        let can_answer = |seat: &Faction| game.view(*seat).least_answer().is_some();
        let awaited = game.awaited() & self.seats;
        if awaited.len() < 2 {
            return Factions::EMPTY;
        }
        awaited - public.storm_order().into_iter().filter(|seat| awaited.contains(*seat)).find(can_answer)
    }

    fn list(&self, view: &View, v: &SeatView, verb: Verb, is_an_answer: bool, listing: &mut ActionListing) {
        let is_compulsory = is_an_answer && v.question().is_some_and(|it| v.rules.urgency(it) == Urgency::Compulsory);
        // An entry that is meant for another seat, or for a leader who is dead, must not leave a seat without answers.
        let is_named =
            self.named(verb).any(|partial| !is_compulsory || view.complete(&partial.clone().into()).is_some());
        let oddness = oddness::of_verb(verb);
        if verb == PLEDGE && self.named(verb).all(|partial| partial.get(Key::Spice).is_none()) {
            if let Some(pledge) = self.pledge(v) {
                _ = listing.add_completions(v, &pledge, oddness);
            }
        } else if is_named {
            // Whoever names an action thinks it likely.
            _ = self.named(verb).try_for_each(|partial| listing.add_completions(v, partial, oddness::LEAST));
        } else if self.only.is_empty() && is_played_in_the_shrine(v, verb) {
            // With a question the card is a Truthtrance, which is only talk.
            _ = listing.walk(v, &Partial::from(verb).with(Key::Ask, None), oddness);
        } else if is_compulsory || (self.only.is_empty() && !is_only_talk(v, verb)) {
            _ = listing.add_completions(v, &verb.into(), oddness);
        }
    }

    /// The entries of `only` that have this verb.
    pub(super) fn named(&self, verb: Verb) -> impl Iterator<Item = &Action> {
        self.only.iter().filter(move |partial| partial.verb() == verb)
    }

    /// A promise of spice, just as the seat's ally is asked for something that it could pay for. If the ally is searching
    /// too, it is of all the spice, since the ally's action says how much is used. A bot is offered each amount.
    fn pledge(&self, v: &SeatView) -> Option<Action> {
        let asks_for_one = |partial: &Action| partial.verb() == PLEDGE || partial.get(Key::AllyPays).is_some();
        let is_tried = if self.only.is_empty() { self.has_pledges } else { self.only.iter().any(asks_for_one) };
        let ally = v.ally(v.seat).filter(|ally| is_tried && (self.has_bots || self.seats.contains(*ally)))?;
        let (question, waiting) = v.prompt()?;
        let may_cost = matches!(
            question,
            Question::Ship
                | Question::CutIn
                | Question::Bid
                | Question::Plan
                | Question::RevisePlan
                | Question::Power(_)
        );
        if !(may_cost && waiting.contains(ally)) {
            return None;
        }
        if !self.seats.contains(ally) {
            return Some(PLEDGE.into());
        }
        let most = v.spendable().saturating_add(v.backing()).min(v.secrets.spice);
        (most > v.secrets.pledged).then(|| Action::from(PLEDGE).with(Key::Spice, Value::Number(most)))
    }
}

fn is_played_in_the_shrine(v: &SeatView, verb: Verb) -> bool {
    matches!(verb, Verb::Play(card) if v.card_use(card).rule == Rule::DISCOVERY_SHRINE)
}

/// Bribes and Truthtrance have thousands of forms at every moment, and are about what players say to each other.
fn is_only_talk(v: &SeatView, verb: Verb) -> bool {
    match verb {
        Verb::Bribe => true,
        Verb::Play(card) => v.card_use(card).rule == Card::Truthtrance.rule(),
        _ => false,
    }
}
