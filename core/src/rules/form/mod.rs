//! An action is judged by filling in its form, one key at a time.
//!
//! Each action has one function that reads its keys, checks them, and writes down what it would pay and move. Where a
//! key is absent, the form either stops and reports that key's candidates or picks one at random. So the same function
//! gives the quote, the options and a bot's move, and the three cannot disagree.

pub(super) mod candidates;
pub(super) mod draft;
pub(super) mod fields;
pub(super) mod force_fields;
pub(super) mod refusal;

use std::borrow::Cow;

use super::engine::Engine;
use crate::catalog::{Card, Faction, Factions, Key, Place, Rule, Set, Verb};
use crate::rules::table::seat_view::SeatView;
use crate::state::{Action, Dice, Groups, Payment, Purse, Spice, Transfer, Value};
use candidates::Candidates;
use draft::Draft;
use refusal::{Fault, Reason, Refusal};

/// What an action does besides its payments and transfers. It is made afresh for each quote and never stored.
pub(crate) type Effect = Box<dyn FnOnce(&mut Engine)>;

pub(crate) type Quoted = Result<Effect, Halt>;

/// A form has stopped short. The form itself keeps the reason, so that the many results that carry this stay small.
pub(crate) struct Halt(());

/// Why a form stopped short.
pub(crate) enum Shortfall {
    Refused(Refusal),
    Needs(Box<MissingKey>),
}

/// The next key of a partial action.
pub(crate) struct MissingKey {
    pub(crate) key: Key,
    pub(crate) candidates: Candidates,
    pub(crate) optional: bool,
    /// Whether it starts a part of the form that does not depend on the keys before it.
    pub(crate) starts_afresh: bool,
    /// The rule under which it is asked.
    pub(crate) rule: Rule,
}

/// What a form does about an absent key.
pub(crate) enum Filler<'a> {
    /// Stops at a required one, and takes an optional one as left out.
    Strict,
    /// Stops at any but these, which are left out on purpose.
    Listing(Set<Key>),
    Random(&'a mut Dice),
}

/// Where the value of a key comes from.
enum KeySource {
    Action,
    /// The key is optional, and is left out.
    Nowhere,
    /// It is drawn from its candidates, or they are listed.
    Candidates {
        starts_afresh: bool,
    },
}

/// What follows when a key has no candidate to draw. Nobody reads why a random draw failed, so it names no rule.
fn nothing_drawn<T>(optional: bool) -> Result<Option<T>, Halt> {
    if optional { Ok(None) } else { Err(Halt(())) }
}

pub(crate) struct Form<'a> {
    pub(crate) seat: Faction,
    pub(crate) draft: Draft,
    /// Completed as it is read.
    pub(crate) action: Cow<'a, Action>,
    filler: Filler<'a>,
    read: Set<Key>,
    afresh: bool,
    pub(super) is_broken: bool,
    /// Kept only if someone is listening.
    faults: Vec<Fault>,
    /// The key at which it has stopped to ask.
    missing: Option<Box<MissingKey>>,
    listening: bool,
    spendable: Spice,
    /// Whether a number of the seat's forces runs on into its starred counters.
    pub(super) runs_on: bool,
}

impl<'a> Form<'a> {
    #[inline(always)]
    pub(crate) fn new(view: &SeatView, action: Cow<'a, Action>, filler: Filler<'a>) -> Self {
        Self { action, ..Self::of_a_pass(view, filler) }
    }

    /// A form whose caller may go on to build another action in it, which spares copying that action.
    #[inline(always)]
    pub(crate) fn of_a_pass(view: &SeatView, filler: Filler<'a>) -> Self {
        // These come first, so that the draft is built in place.
        let (spendable, runs_on) = (view.spendable(), view.rules.stars_are_plain(view.seat));
        Self {
            seat: view.seat,
            draft: Draft::BLANK,
            action: Cow::Borrowed(Action::PASS),
            filler,
            read: Set::EMPTY,
            afresh: false,
            is_broken: false,
            faults: Vec::new(),
            missing: None,
            listening: view.is_listening(),
            spendable,
            runs_on,
        }
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.listening
    }

    /// Whether it is part of a search among the legal actions, where nobody reads why one is refused.
    pub(crate) fn is_listing(&self) -> bool {
        matches!(self.filler, Filler::Listing(_))
    }

    /// Words for a reader, if there is one.
    pub(crate) fn words(&self, words: impl FnOnce() -> String) -> String {
        if self.listening { crate::rules::table::log::aloud(words) } else { String::new() }
    }

    /// Notes a broken rule and carries on, so that a refusal can name every one.
    #[cold]
    pub(crate) fn fault(&mut self, rule: Rule, reason: Reason) {
        self.is_broken = true;
        if self.listening {
            self.faults.push(Fault { rule, reason });
        }
    }

    /// Notes a broken rule past which nothing more can be judged.
    #[cold]
    pub(crate) fn refuse(&mut self, rule: Rule, reason: Reason) -> Halt {
        self.fault(rule, reason);
        Halt(())
    }

    /// Passes a halt on, with one more rule named if it is a refusal.
    #[cold]
    pub(crate) fn citing(&mut self, halt: Halt, rule: Rule, words: &str) -> Halt {
        if !self.faults.is_empty() {
            self.faults.push(Fault { rule, reason: Reason::Because(words.into()) });
        }
        halt
    }

    /// Why it has stopped.
    pub(crate) fn shortfall(&mut self, _: Halt) -> Shortfall {
        match self.missing.take() {
            Some(missing) => Shortfall::Needs(missing),
            None => Shortfall::Refused(Refusal(std::mem::take(&mut self.faults))),
        }
    }

    /// Stops if any rule has been broken.
    #[inline]
    pub(crate) fn checkpoint(&mut self) -> Result<(), Halt> {
        if self.is_broken { Err(Halt(())) } else { Ok(()) }
    }

    /// Says that the keys from here on do not depend on those so far, which saves listing every pairing.
    pub(crate) fn afresh(&mut self) {
        self.afresh = true;
    }

    /// Draws no more keys at random, so that the action can be read again just as it stands.
    pub(crate) fn stop_drawing(&mut self) {
        self.filler = Filler::Strict;
    }

    #[inline]
    pub(crate) fn has(&self, key: Key) -> bool {
        self.action.keys().contains(key)
    }

    /// Counts a key as read, and says where its value is to come from.
    #[inline]
    fn source_of(&mut self, key: Key, optional: bool) -> KeySource {
        self.read.insert(key);
        let starts_afresh = std::mem::take(&mut self.afresh);
        if self.has(key) {
            return KeySource::Action;
        }
        let is_left_out = optional
            && match &mut self.filler {
                Filler::Strict => true,
                Filler::Listing(skipped) => skipped.contains(key),
                Filler::Random(dice) => dice.below(2) == 0,
            };
        if is_left_out { KeySource::Nowhere } else { KeySource::Candidates { starts_afresh } }
    }

    /// The value of a key, which for an optional one may be nothing.
    #[inline]
    fn value(
        &mut self,
        key: Key,
        optional: bool,
        candidates: impl FnOnce() -> Candidates,
    ) -> Result<Option<Value>, Halt> {
        match self.source_of(key, optional) {
            KeySource::Action => Ok(self.action.get(key).cloned()),
            KeySource::Nowhere => Ok(None),
            KeySource::Candidates { starts_afresh } => {
                self.checkpoint()?;
                self.draw_or_ask(key, optional, starts_afresh, candidates())
            }
        }
    }

    /// Draws the value of an absent key if the form is being filled at random, and otherwise stops to ask for it.
    fn draw_or_ask(
        &mut self,
        key: Key,
        optional: bool,
        starts_afresh: bool,
        candidates: Candidates,
    ) -> Result<Option<Value>, Halt> {
        let Filler::Random(dice) = &mut self.filler else {
            return Err(self.ask_for(key, optional, starts_afresh, candidates));
        };
        let Some(value) = candidates.sample(dice) else { return nothing_drawn(optional) };
        self.fill(key, value.clone());
        Ok(Some(value))
    }

    #[cold]
    fn ask_for(&mut self, key: Key, optional: bool, starts_afresh: bool, candidates: Candidates) -> Halt {
        self.missing = Some(Box::new(MissingKey { key, candidates, optional, starts_afresh, rule: self.draft.rule }));
        Halt(())
    }

    #[inline(always)]
    fn fill(&mut self, key: Key, value: Value) {
        self.action.to_mut().set(key, value);
    }

    pub(crate) fn mark_read(&mut self, key: Key) {
        self.read.insert(key);
    }

    /// Rewrites a key's value in the one way that options list it.
    pub(crate) fn normalise(&mut self, key: Key, value: Value) {
        if self.action.get(key) != Some(&value) {
            self.action.to_mut().set(key, value);
        }
    }

    /// Lets users say `other` for `key`.
    pub(crate) fn alias(&mut self, other: Key, key: Key) {
        if let Some(value) = self.action.get(other).filter(|_| !self.has(key)).cloned() {
            self.drop_key(other);
            self.normalise(key, value);
        }
    }

    /// Drops a key that was given the value that its absence means.
    #[inline]
    pub(crate) fn drop_key(&mut self, key: Key) {
        if self.has(key) {
            self.action.to_mut().remove(key);
        }
    }

    /// The card that the action plays, which may be one that a variant has made like a printed one.
    pub(crate) fn played(&self, printed: Card) -> Card {
        if let Verb::Play(card) = self.action.verb() { card } else { printed }
    }

    /// Keeps the action from all but `seats`. The others learn only that the seat does what `outwardly` says.
    pub(crate) fn secret(&mut self, seats: impl Into<Factions>, outwardly: impl std::fmt::Display) {
        self.draft.secret = Some(seats.into());
        if self.listening {
            self.draft.words_mut().outwardly = self.words(|| outwardly.to_string());
        }
    }

    /// Reads the forces that follow as another faction's.
    pub(crate) fn count_as(&mut self, view: &SeatView, faction: Faction) {
        self.runs_on = view.rules.stars_are_plain(faction);
    }

    /// Reads a plain number of forces as whichever type is there to choose from.
    pub(crate) fn count_any_type(&mut self) {
        self.runs_on = true;
    }

    pub(crate) fn keep_prompt(&mut self) {
        self.draft.keeps_prompt = true;
    }

    pub(crate) fn pay(&mut self, from: impl Into<Purse>, to: impl Into<Purse>, spice: impl Into<Spice>, rule: Rule) {
        self.pay_all([Payment::new(from, to, spice, rule)]);
    }

    pub(crate) fn pay_all(&mut self, payments: impl IntoIterator<Item = Payment>) {
        for payment in payments {
            if payment.spice > 0 {
                self.draft.payments.push(payment);
            }
        }
    }

    /// Judges the action as if the seat had so much more to spend.
    pub(crate) fn count_on(&mut self, spice: Spice) {
        self.spendable = self.spendable.saturating_add(spice);
    }

    pub(crate) fn can_afford(&self, needs: Spice) -> bool {
        needs <= self.spendable
    }

    /// Checks that the seat has the spice for something.
    pub(crate) fn afford(&mut self, needs: Spice, rule: Rule) {
        if !self.can_afford(needs) {
            self.fault(rule, Reason::Spice { needs, has: self.spendable });
        }
    }

    /// Has the seat pay, if it can.
    pub(crate) fn charge(&mut self, to: impl Into<Purse>, spice: impl Into<Spice>, rule: Rule) {
        let spice = spice.into();
        self.afford(spice, rule);
        self.pay(self.seat, to, spice, rule);
    }

    /// Sends some of the seat's forces to one place.
    pub(crate) fn send(&mut self, groups: Groups, to: Place, rule: Rule) {
        for (from, forces) in groups.iter() {
            if from != to {
                self.draft.transfers.push(Transfer { faction: self.seat, from, to, forces, rule });
            }
        }
    }

    /// Ends the form of an action that only pays and transfers.
    pub(crate) fn done(&mut self) -> Quoted {
        self.then(|_| {})
    }

    /// Ends the form, with what else the action does once it has paid and transferred.
    pub(crate) fn then(&mut self, effect: impl FnOnce(&mut Engine) + 'static) -> Quoted {
        self.finish()?;
        Ok(Box::new(effect))
    }

    #[inline]
    fn finish(&mut self) -> Result<(), Halt> {
        if !(self.action.keys() - self.read).is_empty() {
            self.fault_unread_key();
        }
        self.checkpoint()
    }

    #[cold]
    fn fault_unread_key(&mut self) {
        if let Some(key) = (self.action.keys() - self.read).first() {
            let reason = self.words(|| format!("`{key}` has no meaning here"));
            self.fault(self.draft.rule, Reason::Because(reason));
        }
    }
}

/// Notes a broken rule and carries on, so that the refusal names every rule that is broken.
macro_rules! fault {
    ($form:expr, $rule:expr, $($words:tt)+) => {{
        let words = $form.words(|| format!($($words)+));
        $form.fault($rule, $crate::rules::Reason::Because(words));
    }};
}

/// Notes a broken rule unless a condition holds, and carries on.
macro_rules! check {
    ($form:expr, $holds:expr, $rule:expr, $($words:tt)+) => {
        if !$holds {
            std::hint::cold_path();
            $crate::rules::fault!($form, $rule, $($words)+);
        }
    };
}

/// Returns a refusal.
macro_rules! refuse {
    ($form:expr, $rule:expr, $($words:tt)+) => {{
        let words = $form.words(|| format!($($words)+));
        return Err($form.refuse($rule, $crate::rules::Reason::Because(words)));
    }};
}

/// Returns a refusal unless a condition holds.
macro_rules! require {
    ($form:expr, $holds:expr, $rule:expr, $($words:tt)+) => {
        if !$holds {
            $crate::rules::refuse!($form, $rule, $($words)+)
        }
    };
}

/// Says what the seat does, in words that follow its name.
macro_rules! does {
    ($form:expr, $($words:tt)+) => {
        if $form.is_listening() {
            $form.draft.words_mut().summary = $form.words(|| format!($($words)+));
        }
    };
}

pub(crate) use {check, does, fault, refuse, require};
