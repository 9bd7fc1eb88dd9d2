//! Homebrew rules. Each is one more power, on the hook points that the printed ones use.

mod additions;
mod blame;
mod call;
mod choice;
mod effect_reader;
mod effects;
mod facts;
mod faults;
mod functions;
mod hidden;
mod keys;
mod manifest;
mod passage;
mod patchable;
mod points;
mod printed;
mod quoting;
mod readers;
mod reading;
mod rule;
mod rule_entry;
pub mod sheet;
mod waiting;
mod wording;
mod work;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde_json::Value as Json;

pub use call::Call;
pub use faults::VariantFault;
pub use functions::{Homebrew, VariantLayer};
use manifest::Manifest;
pub use patchable::Patchable;
pub use points::HookPoint;
pub(super) use printed::{check_separable, instead_of_a_patch};
pub(super) use waiting::postpone;
pub(super) use work::HomebrewWorker;

use super::Game;
use crate::powers;
use crate::rules::prelude::*;
use crate::rules::{Config, Ruleset};
use crate::state::input::Read;

/// Changes to the printed game: other rulings and numbers, rules switched off, and factions, cards, places and rules
/// of its own. It may be a stack of several.
///
/// ```
/// use std::sync::Arc;
///
/// use sandtable_core::{Call, Faction, Game, Homebrew, Setup, Variant};
/// use serde_json::{Value, json};
///
/// /// A variant that only changes numbers has no functions. `sandtable-scripting` supplies those written in Rhai.
/// struct NoFunctions;
///
/// impl Homebrew for NoFunctions {
///     fn call(&self, function: usize, _: &Call) -> Result<Value, String> {
///         Err(format!("there is no function {function}"))
///     }
///
///     fn site(&self, _: usize) -> String {
///         "nowhere".into()
///     }
/// }
///
/// let changes = json!({ "patch": { "fremen": { "spice": 8 } } });
/// let variant = Variant::new(&changes.to_string(), &changes, Arc::new(NoFunctions))?;
/// let game = Game::start(&Setup::position_of([Faction::Fremen, Faction::Guild]).with_variant(variant))?;
/// assert_eq!(game.spice(Faction::Fremen), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Variant {
    source: Arc<str>,
    manifest: Arc<Manifest>,
    /// Its book for its own catalog, which all its games share once the first has written it.
    book: Arc<OnceLock<Arc<Book>>>,
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Variant").finish_non_exhaustive()
    }
}

impl Variant {
    /// Reads the map of what `source` changes. In it, each function is written `{"function": number}`.
    pub fn new(source: &str, manifest: &Json, functions: Arc<dyn Homebrew>) -> Result<Self, String> {
        let layer = VariantLayer { name: "the variant".into(), manifest: manifest.clone(), functions };
        Self::stacked(source, &[layer])
            .map_err(|faults| faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }

    /// Several variants as one, or every mistake and clash in them. `source` is the text of them all.
    pub fn stacked(source: &str, layers: &[VariantLayer]) -> Result<Self, Vec<VariantFault>> {
        Ok(Self { source: source.into(), manifest: manifest::read(layers)?.into(), book: Arc::default() })
    }

    /// The printed catalog with the factions, cards and places that it adds, and the names that it changes.
    pub fn catalog(&self) -> &Catalog {
        &self.manifest.catalog
    }

    /// Its parameters by name, with the values that it gives them itself.
    pub fn params(&self) -> &BTreeMap<String, Json> {
        &self.manifest.params
    }

    /// The text that it was made from, which saves carry.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The rules that it writes: its own, and the printed ones that it rewrites.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.manifest.rules.iter().map(|rule| rule.id)
    }

    /// The hook points of a rule in this variant.
    pub fn hook_points(&self, rule: Rule) -> Vec<HookPoint> {
        match self.manifest.written(rule) {
            Some(written) => written.hooks.iter().map(|(point, _)| *point).collect(),
            None if self.manifest.off.contains(&rule) => Vec::new(),
            None => HookPoint::of(rule),
        }
    }

    /// The options that its games play, unless they choose their own.
    pub fn rulings(&self) -> Rulings {
        self.manifest.rulings
    }

    /// What a rule is called in this variant.
    pub fn rule_title(&self, rule: Rule) -> String {
        self.manifest.wording(rule).title
    }

    /// What a rule says in this variant, followed by any of its numbers that are patched.
    pub fn rule_text(&self, rule: Rule) -> String {
        self.manifest.wording(rule).text
    }

    /// Refuses a game's own patch if it makes no game together with this variant.
    pub(super) fn check_patch(&self, numbers: &Numbers) -> Read {
        self.manifest.check_numbers_have_rules(numbers)?;
        numbers.over(&self.manifest.patch.numbers).check()
    }

    /// The catalog must be in force.
    pub(super) fn ruleset(&self, catalog: &Catalog, config: Config, seated: Factions) -> Arc<Ruleset> {
        let book = if catalog.has_the_rows_of(self.catalog()) {
            Arc::clone(self.book.get_or_init(|| self.write_book(catalog, None)))
        } else {
            self.write_book(catalog, None)
        };
        self.ruleset_from(book, catalog, config, seated)
    }

    /// The same with one more rule switched off, which may be one of its own.
    pub(super) fn ruleset_without(
        &self,
        rule: Rule,
        catalog: &Catalog,
        config: Config,
        seated: Factions,
    ) -> Arc<Ruleset> {
        self.ruleset_from(self.write_book(catalog, Some(rule)), catalog, config, seated)
    }

    fn ruleset_from(&self, book: Arc<Book>, catalog: &Catalog, config: Config, seated: Factions) -> Arc<Ruleset> {
        let manifest = Arc::clone(&self.manifest);
        let rules = Ruleset::new(book, catalog, config, &manifest.patch.numbers, seated);
        rules.with_variant(
            manifest.slots.clone(),
            manifest.params.clone(),
            Box::new(move |rule| manifest.wording(rule)),
        )
    }

    fn write_book(&self, catalog: &Catalog, also_off: Option<Rule>) -> Arc<Book> {
        let also_off = also_off.filter(|rule| !self.manifest.off.contains(rule));
        let off = || self.manifest.off.iter().copied().chain(also_off);
        let mut book = Book::new(catalog, off().chain(self.rules()).collect());
        powers::write(&mut book);
        let printed = book.close_printed();
        for rule in off() {
            book.switch_off(rule);
        }
        for rule in self.manifest.rules.iter().filter(|rule| Some(rule.id) != also_off) {
            rule.write(&mut book, &printed);
        }
        book.close()
    }
}

impl Game {
    /// The variant that it is played with, if any.
    pub fn variant(&self) -> Option<&Variant> {
        self.variant.as_deref()
    }
}
