//! The variants that one script has played with. Only their ids mean anything to it, whatever else the program has
//! loaded.

use std::cell::RefCell;

use sandtable_core::{Game, Rule, UnknownName, Variant};

/// The variants in the order in which they were last used.
#[derive(Default)]
pub(crate) struct VariantsMet(RefCell<Vec<Variant>>);

impl VariantsMet {
    pub(crate) fn note(&self, game: &Game) {
        let Some(variant) = game.variant() else { return };
        let mut met = self.0.borrow_mut();
        met.retain(|other| other.source() != variant.source());
        met.push(variant.clone());
    }

    /// The rules that they add.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        self.0.borrow().iter().flat_map(Variant::rules).filter(|rule| rule.is_homebrew()).collect()
    }

    pub(crate) fn parse(&self, id: &str) -> Result<Rule, UnknownName> {
        let of_additions: Vec<Rule> = self.0.borrow().iter().flat_map(|variant| variant.catalog().rules()).collect();
        Rule::parse_among(id, &[self.rules(), of_additions].concat())
    }

    /// The most recently used variant that adds this rule.
    pub(crate) fn author_of(&self, rule: Rule) -> Option<Variant> {
        let adds_it = |variant: &&Variant| {
            rule.is_homebrew() && variant.rules().chain(variant.catalog().rules()).any(|own| own == rule)
        };
        self.0.borrow().iter().rfind(adds_it).cloned()
    }
}
