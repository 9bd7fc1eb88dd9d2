//! Homebrew rules. Each is one more power, on the hook points that the printed ones use.

mod blame;
mod call;
mod choice;
mod effects;
mod facts;
mod functions;
mod keys;
mod manifest;
mod patch;
mod points;
mod printed;
mod reading;
mod rule;
mod work;

use std::sync::{Arc, OnceLock};

use serde_json::Value as Json;

pub use call::Call;
use functions::Functions;
pub use functions::Homebrew;
use manifest::Manifest;
pub use patch::Patchable;
pub use points::HookPoint;
use rule::HomebrewRule;
pub(super) use work::{HomebrewWorker, postpone};

use super::Game;
use crate::powers;
use crate::rules::prelude::*;
use crate::rules::{Config, RuleWording, Ruleset};

/// Changes to the printed game: other rulings and numbers, rules switched off, and rules of its own.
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
    /// Its book for the printed catalog, which all its games share once the first has written it.
    book: Arc<OnceLock<Arc<Book>>>,
}

impl Variant {
    /// Reads the map of `rulings`, `patch`, `off`, `slots` and `rules` that `source` describes. In it, each function is
    /// written `{"function": number}`.
    pub fn new(source: &str, manifest: &Json, functions: Arc<dyn Homebrew>) -> Result<Self, String> {
        let manifest = manifest::read(manifest, &Functions(functions))?;
        Ok(Self { source: source.into(), manifest: manifest.into(), book: Arc::default() })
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
        match self.written(rule) {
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
        self.wording(rule).title
    }

    /// What a rule says in this variant, followed by any of its numbers that are patched.
    pub fn rule_text(&self, rule: Rule) -> String {
        self.wording(rule).text
    }

    fn wording(&self, rule: Rule) -> RuleWording {
        let mut wording = RuleWording::printed(rule);
        if self.manifest.off.contains(&rule) {
            let text = format!("Switched off in this variant. As printed: {}", wording.text);
            return RuleWording { text, is_replaced: true, ..wording };
        }
        match self.written(rule) {
            // The printed title says what the printed rule does.
            Some(written) if written.text != wording.text => {
                wording = RuleWording { title: rule.id_in_words(), text: written.text.clone(), is_replaced: true };
            }
            Some(_) => {
                wording.text += " This variant rewrites the rule and gives no new text, so it may play otherwise.";
                wording.is_replaced = true;
            }
            None => {}
        }
        if let Some(title) = self.written(rule).and_then(|written| written.title.clone()) {
            wording.title = title;
        }
        let patched = self.manifest.numbers.0.iter().filter(|(printed, _)| printed.listing().rule == rule);
        let patched: Vec<_> = patched.map(|(printed, number)| format!("{} is {number}", printed.in_words())).collect();
        if !patched.is_empty() {
            wording.text += &format!(" In this variant, {}.", Listed(&patched));
        }
        wording
    }

    fn written(&self, rule: Rule) -> Option<&HomebrewRule> {
        self.manifest.rules.iter().find(|written| written.id == rule).map(Arc::as_ref)
    }

    pub(super) fn ruleset(self: &Arc<Self>, catalog: &Catalog, config: Config, seated: Factions) -> Arc<Ruleset> {
        let book = match catalog.additions() {
            None => Arc::clone(self.book.get_or_init(|| self.write_book(catalog))),
            Some(_) => self.write_book(catalog),
        };
        let variant = Arc::clone(self);
        let rules = Ruleset::new(book, config, self.manifest.numbers.clone(), seated);
        rules.with_variant(self.manifest.slots.clone(), Box::new(move |rule| variant.wording(rule)))
    }

    fn write_book(&self, catalog: &Catalog) -> Arc<Book> {
        let replaced = self.manifest.off.iter().copied().chain(self.rules().filter(|rule| !rule.is_homebrew()));
        let mut book = Book::new(catalog, replaced.collect());
        powers::write(&mut book);
        let printed = book.close_printed();
        for rule in &self.manifest.off {
            book.switch_off(*rule);
        }
        for rule in &self.manifest.rules {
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
