//! The same game with one rule switched off, to see what that rule changes.

use std::sync::Arc;

use super::setup::rulesets;
use super::{Game, variant};
use crate::catalog::Rule;
use crate::state::{Chance, Step, Task};

impl Game {
    /// Whether a rule is one that can be switched off. The general rules are built into the engine, and cannot.
    pub fn can_switch_off(&self, rule: Rule) -> bool {
        let _catalog = self.catalog().in_force();
        let is_written = self.variant().is_some_and(|variant| variant.rules().any(|written| written == rule));
        is_written || (!rule.is_homebrew() && variant::check_separable(rule).is_ok())
    }

    /// A fork in which a rule is switched off from now on, as a variant's `off` would have it. There is none if the
    /// rule cannot be switched off, or is in the middle of its work. A fork that is saved has the rule again.
    ///
    /// ```
    /// use sandtable_core::{Faction, Game, Rule, Setup};
    ///
    /// let game = Game::start(&Setup::position_of([Faction::Guild, Faction::Emperor]))?;
    /// assert!(game.absence_of(Rule::GUILD_HALF_PRICE).is_none());
    /// assert!(game.without(Rule::GUILD_HALF_PRICE).unwrap().absence_of(Rule::GUILD_HALF_PRICE).is_some());
    /// assert!(game.without(Rule::SHIPMENT_PRICE).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without(&self, rule: Rule) -> Option<Self> {
        if !self.can_switch_off(rule) || self.state.public.agenda.iter().any(|step| rests_on(step, rule)) {
            return None;
        }
        let catalog = self.catalog();
        let _catalog = catalog.in_force();
        let (config, seated) = (self.rules.config.clone(), self.state.public.seated());
        let rules = match &self.variant {
            Some(variant) => variant.ruleset_without(rule, catalog, config, seated),
            None => Arc::new(rulesets::printed_without(rule, catalog, config, seated)),
        };
        Some(Self { rules, ..self.clone() })
    }

    /// A fork whose next random numbers are others. A rule that is switched off draws none, and so leaves its numbers
    /// to the next rule, which is no change in what that one does.
    #[doc(hidden)]
    #[must_use]
    pub fn with_luck(&self, seed: u64) -> Self {
        let mut fork = self.clone();
        fork.state.hidden.chance = Chance::new(seed);
        fork
    }

    /// Whether two forks of a game have drawn equally many random numbers.
    #[doc(hidden)]
    pub fn has_the_luck_of(&self, other: &Self) -> bool {
        self.state.hidden.chance == other.state.hidden.chance
    }
}

/// Whether a pending step needs a rule: it is the rule's own, or it finds its place among the reactions by it.
fn rests_on(step: &Step, rule: Rule) -> bool {
    match step {
        Step::Do(Task::Announce { after, .. }) => *after == Some(rule),
        _ => step.of_power().is_some_and(|step| step.rule == rule),
    }
}
