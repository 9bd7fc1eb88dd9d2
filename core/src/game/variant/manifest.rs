//! Reading what a stack of variants says that it changes.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::faults::{FaultList, VariantFault};
use super::functions::{Functions, VariantLayer};
use super::reading::{declare, is_a_word, one_of, span};
use super::rule::HomebrewRule;
use super::{additions, printed, rule_entry};
use crate::rules::prelude::*;
use crate::rules::{Params, Patch, Slot, SlotContent, SlotSubject};
use crate::state::input::{Brief, Read, flag, text};

/// The most rules, slots or parameters of one variant.
const MOST_ENTRIES: usize = 200;

/// More than there are rules to switch off, or things to patch.
const MOST_NAMED: usize = 2000;

/// What a stack of variants changes.
#[derive(Default)]
pub(super) struct Manifest {
    pub(super) catalog: Catalog,
    pub(super) rulings: Rulings,
    pub(super) patch: Patch,
    pub(super) params: Params,
    pub(super) off: Vec<Rule>,
    pub(super) slots: Vec<Slot>,
    pub(super) rules: Vec<Arc<HomebrewRule>>,
}

pub(super) fn read(layers: &[VariantLayer]) -> Result<Manifest, Vec<VariantFault>> {
    let faults = &mut FaultList::new(layers.iter().map(|layer| layer.name.clone()).collect());
    // The rules of one variant may name what another adds, so all that is added comes first.
    let catalog = additions::read(layers, faults);
    let _catalog = catalog.in_force();

    let mut manifest = Manifest { catalog: catalog.clone(), ..Manifest::default() };
    for (index, layer) in layers.iter().enumerate() {
        faults.layer = index;
        manifest.add(layer, faults);
    }
    for (index, layer) in layers.iter().enumerate() {
        faults.layer = index;
        manifest.check_cards(&layer.manifest, faults);
        manifest.check_borrowed(&layer.manifest, faults);
    }
    if faults.found.is_empty() { Ok(manifest) } else { Err(std::mem::take(&mut faults.found)) }
}

impl Manifest {
    fn add(&mut self, layer: &VariantLayer, faults: &mut FaultList) {
        let json = &layer.manifest;
        let keys = [&["rulings", "patch", "params", "off", "slots", "rules"][..], &additions::KEYS].concat();
        if !faults.record(json, &keys) {
            return;
        }
        faults.entries(json, "rulings", MOST_ENTRIES, |faults, ruling, json| self.add_ruling(ruling, json, faults));
        faults.entries(json, "params", MOST_ENTRIES, |faults, name, json| self.add_param(name, json, faults));
        faults.entries(json, "slots", MOST_ENTRIES, |faults, name, json| {
            self.slots.extend(read_slot(name, json, faults))
        });

        let mut named = Vec::new();
        faults.items(json, "off", MOST_NAMED, |faults, json| {
            let rule = faults.note(self.read_off(json));
            self.off.extend(rule.filter(|rule| takes_over(*rule, Some(json!("off")), &mut named, faults)));
        });
        let functions = Functions(layer.functions.clone());
        faults.items(json, "rules", MOST_ENTRIES, |faults, json| {
            let Some(rule) = rule_entry::read(json, &functions, faults) else { return };
            if faults.within(rule.id.id(), |faults| takes_over(rule.id, None, &mut named, faults)) {
                self.rules.push(Arc::new(rule));
            }
        });

        let mut patch = Patch::default();
        faults.entries(json, "patch", MOST_NAMED, |faults, subject, json| {
            faults.note(patch.add(subject, json, printed::instead_of_a_patch));
        });
        faults.within("patch", |faults| self.add_patch(patch, faults));
    }

    fn add_ruling(&mut self, ruling: &str, json: &Json, faults: &mut FaultList) {
        let set = text(json).and_then(|option| self.rulings.set(ruling, option).map_err(|unknown| unknown.to_string()));
        if faults.note(set).is_some() {
            let option = self.rulings.chosen().find(|(id, _)| same_name(id, ruling)).map(|(_, option)| option);
            faults.decides(format!("the ruling {ruling}"), Some(json!(option)));
        }
    }

    fn add_param(&mut self, name: &str, json: &Json, faults: &mut FaultList) {
        if !is_a_word(name) {
            faults.add("a parameter's name is a word in lower case, such as bounty");
        } else if !(json.is_number() || json.is_boolean() || json.is_string()) {
            faults.add(format!("a parameter is a number, a text, true or false, not {}", Brief(json)));
        } else if faults.decides(format!("the parameter {name}"), Some(json.clone())) {
            self.params.insert(name.into(), json.clone());
        }
    }

    fn read_off(&self, json: &Json) -> Read<Rule> {
        let added: Vec<Rule> = self.catalog.rules().collect();
        let rule = Rule::parse_among(text(json)?, &added).map_err(|unknown| unknown.to_string())?;
        if !rule.is_homebrew() {
            printed::check_separable(rule)?;
        }
        Ok(rule)
    }

    fn add_patch(&mut self, patch: Patch, faults: &mut FaultList) {
        for (subject, key, value) in patch.entries() {
            faults.within(subject, |faults| faults.decides(format!("`{key}` of {subject}"), Some(value)));
        }
        self.patch.numbers = self.patch.numbers.over(&patch.numbers);
        if !patch.numbers.0.is_empty() {
            faults.note(self.patch.numbers.check());
        }
        // This variant may also have taken over a rule that an earlier one patches.
        if faults.found.iter().all(|fault| !fault.problem.contains(HAS_NO_NUMBERS)) {
            faults.note(self.check_numbers_have_rules(&self.patch.numbers));
        }
        for (id, name) in patch.names {
            let renamed = self.catalog.renamed(&[(id.clone(), name)].into()).map_err(|bad| bad.problem);
            if let Some(catalog) = faults.within(&id, |faults| faults.note(renamed)) {
                self.catalog = catalog;
            }
        }
    }

    /// Refuses a number in the text of a rule that is no longer played as printed.
    pub(super) fn check_numbers_have_rules(&self, numbers: &Numbers) -> Read {
        let figures = numbers.0.iter().filter(|(printed, _)| matches!(printed, Printed::Figure(_)));
        let is_gone = |rule: &Rule| self.off.contains(rule) || self.written(*rule).is_some();
        match figures.map(|(printed, _)| printed.listing().rule).find(is_gone) {
            Some(rule) => Err(format!("{rule} {HAS_NO_NUMBERS}")),
            None => Ok(()),
        }
    }

    /// Refuses each card of a variant that would do nothing.
    fn check_cards(&self, json: &Json, faults: &mut FaultList) {
        for (id, card) in json["cards"].as_object().into_iter().flatten().filter(|(_, card)| card["like"].is_null()) {
            let Ok(rule) = Card::parse(id).map(Card::rule) else { continue };
            let is_reported =
                faults.found.iter().any(|fault| fault.path.iter().any(|key| key == id || key == rule.id()));
            if card.is_object() && !is_reported && self.written(rule).is_none_or(|rule| rule.choice.is_none()) {
                let advice = format!("give it `like`, or add a rule with the id \"{rule}\" and a `choice`");
                faults.within("cards", |faults| {
                    faults.within(id, |faults| faults.add(format!("it would do nothing; {advice}")))
                });
            }
        }
    }

    /// Refuses to lend an advantage that is no longer the printed one, since the borrower would have nothing.
    fn check_borrowed(&self, json: &Json, faults: &mut FaultList) {
        for (_, added) in self.catalog.added_factions().filter(|(_, added)| json["factions"].get(&added.id).is_some()) {
            for rule in added.borrows.iter().filter(|rule| self.off.contains(rule) || self.written(**rule).is_some()) {
                let fault = format!(
                    "it borrows {rule}, which is switched off or rewritten. Write a rule of your own in `rules`, with \
                     this faction as its `owner`"
                );
                faults.within("factions", |faults| {
                    faults.within(&added.id, |faults| faults.within("borrows", |faults| faults.add(fault)))
                });
            }
        }
    }

    /// The rule as some variant of the stack writes it.
    pub(super) fn written(&self, rule: Rule) -> Option<&HomebrewRule> {
        self.rules.iter().find(|written| written.id == rule).map(Arc::as_ref)
    }
}

const HAS_NO_NUMBERS: &str = "is off or rewritten, so it has no numbers";

/// Whether a rule is still free to be switched off or written. `named` are those that this variant has taken so far.
fn takes_over(rule: Rule, how: Option<Json>, named: &mut Vec<Rule>, faults: &mut FaultList) -> bool {
    if named.iter().any(|other| same_name(other.id(), rule.id())) {
        faults.add(format!("{rule} is named twice; a printed rule in `rules` is rewritten, and needs no `off`"));
        return false;
    }
    named.push(rule);
    faults.decides(format!("the rule {rule}"), how)
}

/// A slot is a map, or else just how long a number for each faction lasts.
fn read_slot(name: &str, json: &Json, faults: &mut FaultList) -> Option<Slot> {
    if !is_a_word(name) {
        faults.add(format!("a slot's name is a word in lower case, such as grudge, not {name:.60?}"));
        return None;
    }
    faults.decides(format!("the slot {name}"), None).then_some(())?;
    // No rule's id has a colon, so a slot's id cannot clash with one.
    let id = faults.note(declare(&format!("slot:{name}")))?;
    let lasts = if json.is_object() {
        faults.record(json, &["lasts", "of", "holds", "secret"]);
        faults.key(json, "lasts", span)
    } else {
        faults.note(span(json))
    };
    let subjects = [("faction", SlotSubject::Faction), ("place", SlotSubject::Place), ("table", SlotSubject::Table)];
    let contents = [
        ("number", SlotContent::Number),
        ("faction", SlotContent::Faction),
        ("place", SlotContent::Place),
        ("leader", SlotContent::Leader),
        ("card", SlotContent::Card),
    ];
    let slot = Slot {
        name: name.into(),
        title: spelling(&sentence(name.replace('_', " "))),
        id,
        span: lasts.unwrap_or(Span::Game),
        subject: faults.key(json, "of", |json| one_of(json, &subjects)).unwrap_or(SlotSubject::Faction),
        content: faults.key(json, "holds", |json| one_of(json, &contents)).unwrap_or(SlotContent::Number),
        is_secret: faults.key(json, "secret", flag).unwrap_or(false),
    };
    if slot.is_secret && slot.subject != SlotSubject::Faction {
        faults.add("only a faction can keep a slot secret; for a secret in a place, put a token there face down");
    }
    Some(slot)
}
