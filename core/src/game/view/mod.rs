//! A game as one seat knows it.

pub(super) mod imagine;
pub(super) mod memory;
pub(super) mod prompt;
pub(super) mod prompt_facts;
pub(super) mod reshuffle;

use std::borrow::Cow;
use std::sync::Arc;

use super::Variant;
use super::reader::Reader;
use crate::catalog::{Catalog, Faction, Key, Rule, Verb};
use crate::game::acting::choices::{ActionOption, Choices};
use crate::game::acting::judge::{Interjections, filled_in, interjections};
use crate::game::acting::options::{self, Partial};
use crate::game::acting::quote::Quote;
use crate::rules::{self, Filler, Log, Reason, Refusal, Reminder, Ruleset, Sight, Table};
use crate::state::{Action, Dice, Public, Question, Secrets, Value};
use prompt::Prompt;

/// Borrows the public part of a game and one seat's secrets. Nothing reached through it can depend on any other.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, Setup, Verb};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// let view = game.view(Faction::Atreides);
/// assert!(view.verbs().contains(&Verb::Ship));
/// assert_eq!(view.read().seat(Faction::Atreides).unwrap().spice, Some(10));
/// assert_eq!(view.read().seat(Faction::Harkonnen).unwrap().spice, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) public: &'a Public,
    pub(super) rules: &'a Arc<Ruleset>,
    pub(super) variant: &'a Option<Arc<Variant>>,
    pub(super) seat: Faction,
    pub(super) secrets: &'a Secrets,
}

impl<'a> View<'a> {
    pub(crate) fn with<T>(&self, log: &Log, look: impl FnOnce(&rules::SeatView) -> T) -> T {
        let _catalog = self.rules.catalog.in_force();
        look(&rules::SeatView {
            table: Table::new(self.public, self.rules, log),
            seat: self.seat,
            secrets: self.secrets,
        })
    }

    pub(crate) fn quietly<T>(&self, look: impl FnOnce(&rules::SeatView) -> T) -> T {
        self.with(&Log::default(), |view| look(&view.quiet()))
    }

    #[inline]
    pub(crate) fn public(&self) -> &'a Public {
        self.public
    }

    /// The catalog of its game.
    pub fn catalog(&self) -> &'a Catalog {
        &self.rules.catalog
    }

    /// Whose view it is.
    pub fn seat(&self) -> Faction {
        self.seat
    }

    /// The readers, with only what this seat may know.
    pub fn read(&self) -> Reader<'a> {
        Reader { sight: Sight::of_seat(self.public, self.rules, self.seat, self.secrets) }
    }

    /// What this seat is being asked, if anything.
    pub fn prompt(&self) -> Option<Prompt> {
        let (question, waiting) = self.public.prompt()?;
        waiting.contains(self.seat).then(|| self.quietly(|view| Prompt::new(view, question, self.seat)))
    }

    /// Whether an action would be accepted now, and what it would do.
    pub fn quote(&self, action: &Action) -> Result<Quote, Refusal> {
        let (log, _catalog) = (Log::new(true), self.rules.catalog.in_force());
        let quote = self.with(&log, |view| options::judge_whole(view, action).map(|judged| Quote::new(view, judged)));
        let quote = quote.map_err(|refusal| self.blame_variant(self.blame_karama(refusal, action), action));
        log.take_fault().map_or(quote, |(rule, fault)| Err(Refusal::new(rule, Reason::Homebrew(fault))))
    }

    /// Says so if only a Karama keeps an action from being accepted.
    fn blame_karama(&self, mut refusal: Refusal, action: &Action) -> Refusal {
        for (index, stop) in self.public.stops.iter().enumerate() {
            let mut unstopped = self.public.clone();
            unstopped.stops.remove(index);
            if (View { public: &unstopped, ..*self }).quietly(|view| options::judge_whole(view, action).is_ok()) {
                refusal.add(Rule::KARAMA_REDO, format!("a Karama has stopped {}", self.rules.named(stop.rule)));
            }
        }
        refusal
    }

    /// When a person in this seat should be asked about an action that they could interject.
    pub fn reminder(&self, verb: Verb) -> Reminder {
        let rule = match verb {
            Verb::Bribe => return Reminder::Never,
            Verb::Play(card) => self.quietly(|_| card.rule()),
            Verb::Power(rule) => rule,
            _ => return Reminder::Always,
        };
        self.rules.power(rule).map_or(Reminder::Always, |power| power.reminder)
    }

    /// Everything that this seat can do now.
    pub fn options(&self) -> Vec<ActionOption> {
        self.quietly(options::options)
    }

    /// The kinds of action that it can do now, without surveying their keys.
    pub fn verbs(&self) -> Vec<Verb> {
        let mut verbs = self.quietly(options::candidate_verbs);
        verbs.retain(|verb| self.complete(&(*verb).into()).is_some());
        verbs
    }

    /// The legal values of the next key of `partial`; nothing if it is complete or cannot be completed.
    pub fn choices(&self, partial: &Partial) -> Option<Choices> {
        self.quietly(|view| options::next_choices(view, partial))
    }

    /// The least legal action that completes `partial`: optional keys are left out, and each other key takes its
    /// smallest number or its first name in catalog order.
    pub fn complete(&self, partial: &Partial) -> Option<Action> {
        self.quietly(|view| options::complete(view, partial))
    }

    /// A pass if that is legal, and otherwise the least answer. A battle plan has no default.
    pub fn default_answer(&self) -> Option<Action> {
        let plans = matches!(self.public.question()?, Question::Plan | Question::RevisePlan);
        self.complete(&Verb::Pass.into()).or_else(|| self.least_answer().filter(|_| !plans))
    }

    pub(crate) fn least_answer(&self) -> Option<Action> {
        self.answer_verbs().iter().find_map(|verb| self.complete(&(*verb).into()))
    }

    /// The action with its keys normalised, if it is whole and would be accepted.
    pub(crate) fn accepted(&self, action: Action) -> Option<Action> {
        self.quietly(|view| filled_in(view, Cow::Owned(action), Filler::Strict))
    }

    /// The next key of `partial` with the values that it might take, which costs far less than finding the legal ones.
    pub(crate) fn candidates(&self, partial: &Partial) -> Option<(Key, Vec<Value>)> {
        self.quietly(|view| options::candidates(view, partial))
    }

    #[inline(always)]
    pub(crate) fn is_free_to_pass(&self) -> bool {
        let asked = self.public.prompt().filter(|(_, waiting)| waiting.contains(self.seat));
        asked.is_some_and(|(question, _)| crate::phases::is_free_to_pass(self.public, self.rules, question))
    }

    /// The kinds of action with which it might answer the open question, other than passing.
    #[inline]
    pub(crate) fn answer_verbs(&self) -> &'a [Verb] {
        self.public.question().map_or(&[], |question| self.rules.answer_verbs(question))
    }

    /// The kinds of action that it might interject now.
    pub(crate) fn interjection_verbs(&self) -> Interjections {
        self.quietly(interjections)
    }

    /// Fills in an action's absent keys at random, in one pass. The result is legal; an unlucky draw gives nothing.
    pub fn try_random(&self, partial: Action, dice: &mut Dice) -> Option<Action> {
        self.quietly(|view| filled_in(view, partial.resolved().ok()?, Filler::Random(dice)))
    }
}
