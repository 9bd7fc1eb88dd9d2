//! The end of a book, where a variant switches printed rules off and writes its own.

use std::sync::Arc;

use super::book::{Book, Entry, Subscription, void};
use super::query::PlanCard;
use super::ruleset::{Absence, Additions, Brew, Ruleset, Slot, Wording};
use crate::catalog::{Card, Rule};
use crate::state::Stage;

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
            entry = entry.amends(move |_, slot: &mut PlanCard| slot.allowed &= slot.card != card);
            // With a stage it counts as playable, so the refusal to play it says that it is off.
            entry = entry.runs(Stage::USE, void);
        }
        entry.unless(true, Absence::SwitchedOff);
    }

    /// A rule that a variant writes. A printed one keeps its owner, its face and its Karama.
    pub(crate) fn brew(&mut self, rule: Rule, functions: Arc<dyn Brew>) -> Entry<'_> {
        let mut entry = self.reopen(rule);
        let power = entry.power();
        (power.brew, power.instead, power.trigger) = (Some(functions), None, None);
        entry
    }

    fn reopen(&mut self, rule: Rule) -> Entry<'_> {
        match (self.rules.index_of(rule), Card::of_rule(rule)) {
            (Some(index), _) => self.entry(index),
            (None, Some(card)) => self.card(card),
            (None, None) => self.rule(rule),
        }
    }

    pub(crate) fn finish_variant(mut self, slots: Vec<Slot>, wording: Wording) -> Arc<Ruleset> {
        Arc::new_cyclic(|rules| {
            self.rules.homebrew = Some(Additions { rules: rules.clone(), slots, wording });
            self.rules
        })
    }
}
