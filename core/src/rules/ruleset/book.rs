//! A ruleset being written, and the kinds of power that can be opened in it.

use std::sync::Arc;

use super::Ruleset;
use super::config::Config;
use super::hooks::Rank;
use super::point::PointListing;
use super::power::{Absence, Gate, Power, Reminder, Users};
use super::power_builder::PowerBuilder;
use crate::catalog::{Card, Catalog, Face, Faction, Factions, Module, Numbers, Rule, World};
use crate::rules::{BystanderRules, StandInRules};

pub(crate) struct Book {
    pub(in crate::rules) rules: Ruleset,
    pub(in crate::rules) seated: Factions,
    /// Printed rules that a variant switches off or rewrites.
    pub(in crate::rules) off: Vec<Rule>,
    /// What those rules would have subscribed to.
    pub(in crate::rules) dropped: Vec<Subscription>,
}

/// A printed rule's place among the subscribers to a hook point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Subscription {
    pub(crate) rule: Rule,
    /// The id of a hook point or a moment.
    pub(crate) point: &'static str,
    pub(crate) rank: Rank,
}

impl Book {
    /// The catalog must be in force while the book is written.
    pub(crate) fn new(catalog: &Catalog, config: Config, seated: Factions) -> Self {
        Self::amended(catalog, config, seated, Numbers::default(), Vec::new())
    }

    /// A book with other numbers, in which some printed rules subscribe to nothing.
    pub(crate) fn amended(
        catalog: &Catalog,
        config: Config,
        seated: Factions,
        numbers: Numbers,
        off: Vec<Rule>,
    ) -> Self {
        Self { rules: Ruleset::bare(catalog.clone(), config, numbers, seated), seated, off, dropped: Vec::new() }
    }

    pub(crate) fn catalog(&self) -> Catalog {
        self.rules.catalog.clone()
    }

    pub(crate) fn finish(mut self) -> Arc<Ruleset> {
        self.rules.list_interjections();
        Arc::new(self.rules)
    }

    /// Lists the hook points at which a power asks questions of its own, so that a variant can answer them.
    pub(crate) fn declares(&mut self, points: &'static [PointListing]) {
        self.rules.points.push(points);
    }

    /// Says who decides about the stand-in.
    pub(crate) fn has_stand_in(&mut self, rules: &'static dyn StandInRules) {
        self.rules.stand_in = Some(rules);
    }

    /// Says who decides about bystanders.
    pub(crate) fn has_bystanders(&mut self, rules: &'static dyn BystanderRules) {
        self.rules.bystanders = Some(rules);
    }

    /// A power that belongs to nobody and is always in play.
    pub(crate) fn rule(&mut self, rule: Rule) -> PowerBuilder<'_> {
        self.rules.powers.push(Power {
            gate: Gate { rule, face: None, stoppable: None },
            owner: None,
            users: Users::Fixed(Factions::EMPTY),
            is_lendable: false,
            absence: None,
            is_special_karama: false,
            is_of_a_card: false,
            in_battle: None,
            interjection: None,
            stages: Vec::new(),
            if_stopped: None,
            kin: &[],
            stands_apart: |_| false,
            is_fixed: false,
            parts: &[],
            reminder: Reminder::Always,
            trigger: None,
            homebrew: None,
        });
        if let Some(number) = self.rules.power_numbers.get_mut(rule.slot()) {
            assert_eq!(*number, 0, "{rule} is written twice");
            *number = self.rules.powers.len() as u16;
        }
        let index = self.rules.powers.len() - 1;
        PowerBuilder::new(self, index)
    }

    pub(crate) fn advantage(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.rule(rule).owned_by(owner)
    }

    /// An advantage that another faction may borrow. Its hooks are told who is using it, and name nobody.
    pub(crate) fn lendable(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        let users = (self.rules.catalog.borrowers(rule) | owner) & self.seated;
        let mut entry = self.advantage(users.first().unwrap_or(owner), rule);
        entry.power().users = Users::Fixed(users);
        entry.power().is_lendable = true;
        entry
    }

    /// An advantage of the Advanced game.
    pub(crate) fn advanced(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.advantage(owner, rule).only_advanced()
    }

    /// A power that costs a Karama card and works once a game.
    pub(crate) fn special_karama(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        let mut entry = self.advanced(owner, rule);
        entry.power().is_special_karama = true;
        entry
    }

    /// A face of a Homeworld card, in force only while that face applies. No Karama can stop it.
    pub(crate) fn face(&mut self, world: World, face: Face) -> PowerBuilder<'_> {
        self.rule(world.face(face)).on_face(world, face)
    }

    pub(crate) fn module(&mut self, module: Module, rule: Rule) -> PowerBuilder<'_> {
        let off = !self.rules.modules.contains(module);
        self.rule(rule).unless(off, Absence::Module(module))
    }

    pub(crate) fn card(&mut self, card: Card) -> PowerBuilder<'_> {
        let absent = self.rules.copies(card) == 0;
        let mut builder = self.rule(card.rule()).unless(absent, Absence::NotInDeck);
        builder.power().is_of_a_card = true;
        builder
    }
}
