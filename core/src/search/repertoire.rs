//! Which actions a search tries for the seats whose choices it follows.

use super::SeatAction;
use super::actions::ActionListing;
use super::oddness::{self, Oddness};
use crate::game::{Game, candidate_verbs};
use crate::rules::prelude::*;

const PLEDGE: Verb = Verb::Power(Rule::ALLIANCE_PAY);

pub(super) struct Repertoire {
    pub(super) seats: Factions,
    /// If there are any, the seats choose to do nothing else.
    only: Vec<Action>,
    /// Whether one of the seats may promise spice to another.
    has_pledges: bool,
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
        Self { seats, only: only.iter().map(read).collect(), has_pledges: false }
    }

    pub(super) fn with_pledges(self) -> Self {
        Self { has_pledges: true, ..self }
    }

    /// False if the seats can certainly do nothing but pass. That is far quicker to learn than what they can do.
    pub(super) fn may_have_a_choice(&self, game: &Game) -> bool {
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
                        self.list(v, verb, is_an_answer, &mut listing);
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

    fn list(&self, v: &SeatView, verb: Verb, is_an_answer: bool, listing: &mut ActionListing) {
        let oddness = oddness::of_verb(verb);
        let mut named = self.named(verb).peekable();
        if named.peek().is_some() {
            // Whoever names an action thinks it likely.
            _ = named.try_for_each(|partial| listing.add_completions(v, partial, oddness::LEAST));
            return;
        }
        let is_compulsory = || v.question().is_some_and(|question| v.rules.urgency(question) == Urgency::Compulsory);
        let partial = match verb {
            PLEDGE => self.pledge(v),
            _ if is_an_answer && is_compulsory() => Some(verb.into()),
            _ if !self.only.is_empty() || is_only_talk(v, verb) => None,
            _ => Some(verb.into()),
        };
        if let Some(partial) = partial {
            _ = listing.add_completions(v, &partial, oddness);
        }
    }

    /// The entries of `only` that have this verb.
    pub(super) fn named(&self, verb: Verb) -> impl Iterator<Item = &Action> {
        self.only.iter().filter(move |partial| partial.verb() == verb)
    }

    /// A promise of all the seat's spice, just as its ally is asked for something that it could pay for. That allows
    /// whatever a smaller or an earlier promise would, since the ally's action says how much of it is used.
    fn pledge(&self, v: &SeatView) -> Option<Action> {
        let ally = v.ally(v.seat).filter(|ally| self.has_pledges && self.seats.contains(*ally))?;
        let (question, waiting) = v.prompt()?;
        let verb = match question {
            Question::Ship | Question::CutIn => Verb::Ship,
            Question::Bid => Verb::Bid,
            Question::Plan | Question::RevisePlan => Verb::Plan,
            Question::Power(step) => Verb::Power(step.rule),
            _ => return None,
        };
        let may_be_used = verb == Verb::Plan || self.only.is_empty() || self.named(verb).next().is_some();
        let most = v.spendable().saturating_add(v.backing()).min(v.secrets.spice);
        let is_of_use = waiting.contains(ally) && may_be_used && most > v.secrets.pledged;
        is_of_use.then(|| Action::from(PLEDGE).with(Key::Spice, Value::Number(most)))
    }
}

/// Bribes and Truthtrance have thousands of forms at every moment, and are about what players say to each other.
fn is_only_talk(v: &SeatView, verb: Verb) -> bool {
    match verb {
        Verb::Bribe => true,
        Verb::Play(card) => v.card_use(card).rule == Card::Truthtrance.rule(),
        _ => false,
    }
}
