//! A variant's part of a ruleset: the end of the book, where it switches printed rules off and writes its own.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use super::Ruleset;
use super::book::{Book, Subscription};
use super::general_points::MAY_PLAN_CARD;
use super::power_builder::{PowerBuilder, void};
use super::slot::Slot;
use super::wording::RuleWording;
use crate::catalog::{Card, Faction, Rule};
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Quoted};
use crate::rules::table::Table;
use crate::rules::table::seat_view::SeatView;
use crate::state::moment::Moment;
use crate::state::{PowerStep, Public, Stage};

/// What a variant adds to a ruleset, besides its powers.
pub(crate) struct VariantPart {
    /// The ruleset itself, since what its functions are given to read cannot borrow it.
    pub(crate) rules: Weak<Ruleset>,
    pub(crate) slots: Vec<Slot>,
    /// Its parameters, with the values that it gives them itself.
    pub(crate) params: Params,
    pub(crate) wording: VariantWording,
}

/// What each rule says in a variant.
pub(crate) type VariantWording = Box<dyn Fn(Rule) -> RuleWording + Send + Sync>;

/// The values of a variant's parameters, by name.
pub(crate) type Params = BTreeMap<String, serde_json::Value>;

/// The functions of a variant's rule, as far as the engine calls them by the rule's name.
pub(crate) trait HomebrewBehaviour: Send + Sync {
    /// Whether it is an alliance advantage whose owner has no ally.
    fn lacks_its_ally(&self, p: &Public) -> bool;
    /// Whether a seat may use it at will now.
    fn is_timely(&self, t: &Table, seat: Faction) -> bool;
    /// Whether its choice may be used at any time at all.
    fn is_always_timely(&self) -> bool;
    /// Whether it has any bearing on a game in which nobody takes its choice.
    fn acts_unasked(&self) -> bool;
    /// What it tells the bots that its card, or a use of its choice, is worth in spice.
    fn worth_of_use(&self) -> Option<i16>;
    /// What it tells them that a faction's position is worth.
    fn worth_of_position(&self, t: &Table, faction: Faction) -> i16;
    /// Judges a use of its choice, at the prompt of an offer or else at will.
    fn choose(&self, v: &SeatView, f: &mut Form, offer: Option<PowerStep>) -> Quoted;
    /// Does what follows when a Karama stops its choice.
    fn stopped(&self, e: &mut Engine, step: PowerStep);
    /// A fault in its effects as a whole, with the file and line of a function that has them.
    fn blame_effects(&self, fault: &str) -> String;
    /// Reacts to a moment, first opening a window if `may_be_stopped`.
    fn react(&self, e: &mut Engine, moment: Moment, may_be_stopped: bool);
}

impl Book {
    /// Ends the printed rules, and gives what those that are off would have subscribed to.
    pub(crate) fn close_printed(&mut self) -> Vec<Subscription> {
        self.off.clear();
        std::mem::take(&mut self.dropped)
    }

    /// Takes a printed rule out of the game. A card stays in the deck, and cannot be played.
    pub(crate) fn switch_off(&mut self, rule: Rule) {
        let mut entry = self.reopen(rule);
        if let Some(card) = Card::of_rule(rule) {
            entry = entry.amends(MAY_PLAN_CARD, move |_, slot| slot.allowed &= slot.card != card);
            // With a stage it counts as playable, so the refusal to play it says that it is off.
            entry = entry.runs(Stage::USE, void);
        }
        entry.power().is_switched_off = true;
    }

    /// A rule that a variant writes. A printed one keeps its owner, its face and its Karama.
    pub(crate) fn homebrew_rule(&mut self, rule: Rule, functions: Arc<dyn HomebrewBehaviour>) -> PowerBuilder<'_> {
        let mut entry = self.reopen(rule);
        let power = entry.power();
        (power.homebrew, power.if_stopped, power.trigger) = (Some(functions), None, None);
        entry
    }

    fn reopen(&mut self, rule: Rule) -> PowerBuilder<'_> {
        match (self.index_of(rule), Card::of_rule(rule)) {
            (Some(index), _) => PowerBuilder::new(self, index),
            (None, Some(card)) => self.card(card),
            (None, None) => self.rule(rule),
        }
    }
}

impl Ruleset {
    pub(crate) fn with_variant(mut self, slots: Vec<Slot>, params: Params, wording: VariantWording) -> Arc<Self> {
        Arc::new_cyclic(|rules| {
            self.homebrew = Some(VariantPart { rules: rules.clone(), slots, params, wording });
            self
        })
    }
}
