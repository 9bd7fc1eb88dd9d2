//! The variants that one script has played with. Only their ids mean anything to it, whatever else the program has
//! loaded.

use std::cell::RefCell;

use sandtable_core::{Card, Catalog, Named, Rule, UnknownName, Variant};

#[derive(Default)]
pub(crate) struct VariantsMet {
    /// In the order in which they were last used.
    variants: RefCell<Vec<Variant>>,
    /// Likewise. A game that renames something has a catalog of its own, with or without a variant.
    catalogs: RefCell<Vec<Catalog>>,
}

impl VariantsMet {
    /// Returns whether the variant is new.
    pub(crate) fn note_variant(&self, variant: &Variant) -> bool {
        make_latest(&mut self.variants.borrow_mut(), variant, |other| other.source() == variant.source())
    }

    /// Returns whether the catalog is new.
    pub(crate) fn note_catalog(&self, catalog: &Catalog) -> bool {
        make_latest(&mut self.catalogs.borrow_mut(), catalog, |other| other == catalog)
    }

    /// The catalog of the latest game.
    pub(crate) fn latest_catalog(&self) -> Catalog {
        self.catalogs.borrow().last().cloned().unwrap_or_default()
    }

    /// What `read` makes of the latest catalog that it can. If it fails with all, the error is that of the latest.
    pub(crate) fn by_any_catalog<T, E>(&self, read: impl Fn(&Catalog) -> Result<T, E>) -> Result<T, E> {
        read(&self.latest_catalog())
            .or_else(|fault| self.catalogs.borrow().iter().rev().find_map(|catalog| read(catalog).ok()).ok_or(fault))
    }

    /// The faction, card, leader or world of this name, with the catalog that has it.
    pub(crate) fn find<T: Named>(&self, name: &str) -> Result<(T, Catalog), UnknownName> {
        self.by_any_catalog(|catalog| Ok((catalog.find(name)?, catalog.clone())))
    }

    pub(crate) fn all(&self) -> Vec<Variant> {
        self.variants.borrow().clone()
    }

    /// The rules that they add and that play can reach: those that they write, and those of their cards.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        for variant in self.variants.borrow().iter() {
            let _catalog = variant.catalog().in_force();
            rules.extend(variant.rules().chain(Card::known().iter().map(Card::rule)).filter(|rule| rule.is_homebrew()));
        }
        rules
    }

    pub(crate) fn parse(&self, id: &str) -> Result<Rule, UnknownName> {
        let mut rules = self.rules();
        rules.extend(self.variants.borrow().iter().flat_map(|variant| variant.catalog().rules()));
        Rule::parse_among(id, &rules)
    }

    /// The most recently used variant that adds this rule.
    pub(crate) fn author_of(&self, rule: Rule) -> Option<Variant> {
        let adds_it = |variant: &&Variant| {
            rule.is_homebrew() && variant.rules().chain(variant.catalog().rules()).any(|own| own == rule)
        };
        self.variants.borrow().iter().rfind(adds_it).cloned()
    }
}

/// Moves an item to the end of a list, and returns whether it is new there.
fn make_latest<T: Clone>(list: &mut Vec<T>, item: &T, is_same: impl Fn(&T) -> bool) -> bool {
    let known = list.iter().rposition(is_same).map(|index| list.remove(index));
    list.push(item.clone());
    known.is_none()
}
