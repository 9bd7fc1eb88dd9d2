//! The effects that one call of a variant's function asks for.

use serde_json::Value as Json;

use super::effect_reader::{AskedEffect, EffectReader};
use super::facts::Facts;
use super::hidden::HiddenChange;
use super::reading::prose;
use crate::rules::Limit;
use crate::rules::prelude::*;
use crate::state::input::Read;

/// The most effects of one call.
const MOST_EFFECTS: usize = 100;

/// What one call has asked for.
#[derive(Default)]
pub(super) struct Effects {
    pub(super) hidden: Vec<HiddenChange>,
    pub(super) alterations: Vec<Alteration>,
    /// Sentences for the log, each with the one seat that sees it if it is a secret.
    told: Vec<(Option<Faction>, String)>,
    /// The reason that the function gave for refusing the choice, if it did.
    pub(super) refusal: Option<String>,
    /// The game's stream of chance as the call has left it, if the call may draw from it.
    pub(super) chance: Option<Chance>,
}

impl Effects {
    fn len(&self) -> usize {
        self.hidden.len() + self.alterations.len() + self.told.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether a Karama could stop them. An offer gets its window when it is taken, and a slot is only bookkeeping.
    pub(super) fn is_a_use(&self) -> bool {
        self.alterations.iter().any(|it| !matches!(it, Alteration::Offer { .. } | Alteration::SetSlot { .. }))
            || self.hidden.iter().any(|it| !matches!(it, HiddenChange::Keep(..)))
    }

    pub(super) fn add(&mut self, facts: &Facts, name: &str, arguments: &[Json]) -> Read {
        ensure!(self.len() < MOST_EFFECTS, "one call may have at most {MOST_EFFECTS} effects");
        let bounds = facts.bounds(Limit::None);
        match (name, arguments) {
            ("tell", [words]) => self.told.push((None, prose(words, LONGEST_TEXT)?)),
            ("tell", [faction, words]) => self.told.push((Some(bounds.faction(faction)?), prose(words, LONGEST_TEXT)?)),
            ("refuse", [words]) => _ = self.refusal.get_or_insert(prose(words, LONGEST_TEXT)?),
            _ => match facts.look(|t| EffectReader { t, rule: facts.rule, bounds }.effect(name, arguments))? {
                AskedEffect::Open(alteration) => self.alterations.push(alteration),
                AskedEffect::Hidden(change) => self.hidden.push(change),
            },
        }
        Ok(())
    }

    /// Writes the sentences, makes the hidden changes, and queues the rest in order.
    pub(super) fn queue(self, e: &mut Engine, rule: Rule) {
        if let Some(chance) = self.chance {
            e.hidden().chance = chance;
        }
        for (seat, words) in &self.told {
            match seat {
                Some(seat) => whisper!(e, rule, *seat, "{words}"),
                None => tell!(e, rule, e.rules.owner(rule), "{words}"),
            }
        }
        for change in self.hidden {
            if let Err(fault) = change.make(e, rule) {
                let fault = e.rules.homebrew_of(rule).map_or(fault.clone(), |homebrew| homebrew.blame_effects(&fault));
                e.log.fail(rule, fault);
            }
        }
        for alteration in self.alterations {
            e.then(Task::Homebrew { rule, work: Work::Make(alteration) });
        }
    }
}
