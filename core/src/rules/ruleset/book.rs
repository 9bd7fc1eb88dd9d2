//! Every power that a game might have, whoever is seated. A ruleset takes from it those that one game does have.

use std::sync::Arc;

use super::denial::ExplainDenial;
use super::general_points::GENERAL_POINTS;
use super::hooks::{Rank, React};
use super::need::Need;
use super::point::PointListing;
use super::power::{Gate, Power, Reminder, Users};
use super::power_builder::PowerBuilder;
use super::query::Hooks;
use super::subscribers::{SubscriberRows, Subscribers};
use crate::catalog::{Card, Catalog, Face, Faction, Factions, Module, Rule, Verb, World};
use crate::rules::{BystanderRules, StandInRules};

pub(crate) struct Book {
    pub(super) catalog: Catalog,
    pub(super) powers: Vec<Power>,
    /// One more than each printed rule's index in `powers`, or 0.
    power_numbers: [u16; Rule::SLOTS],
    /// Those of each question, in a list for each topic.
    pub(super) hooks: Hooks,
    /// In a list for each kind of moment.
    pub(super) reactions: Subscribers<React>,
    /// This and the next two are empty until the book is closed.
    pub(super) rows: SubscriberRows,
    /// Each need with the indexes of the powers that have it, so that starting a game need not visit every power.
    pub(super) needs: Vec<(Need, Vec<usize>)>,
    /// The index of each power that can be used unasked, other than by playing its card.
    pub(super) interjections: Vec<usize>,
    pub(super) explainers: Vec<(Rank, ExplainDenial)>,
    pub(super) stand_in: Option<&'static dyn StandInRules>,
    pub(super) bystanders: Option<&'static dyn BystanderRules>,
    /// The hook points of the general rules, and then those that powers declare.
    points: Vec<&'static [PointListing]>,
    /// Why some advantages cannot be borrowed, with the beginnings of their ids.
    unlent: Vec<(&'static str, &'static [&'static str])>,
    /// Printed rules that a variant switches off or rewrites.
    pub(super) off: Vec<Rule>,
    /// What those rules would have subscribed to.
    pub(super) dropped: Vec<Subscription>,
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
    /// An empty book, in which the printed rules that are `off` will subscribe to nothing. The catalog must be in
    /// force while it is written.
    pub(crate) fn new(catalog: &Catalog, off: Vec<Rule>) -> Self {
        Self {
            catalog: catalog.clone(),
            powers: Vec::new(),
            power_numbers: [0; Rule::SLOTS],
            hooks: Hooks::default(),
            reactions: Subscribers::default(),
            rows: SubscriberRows::default(),
            needs: Vec::new(),
            interjections: Vec::new(),
            explainers: Vec::new(),
            stand_in: None,
            bystanders: None,
            points: vec![GENERAL_POINTS],
            unlent: Vec::new(),
            off,
            dropped: Vec::new(),
        }
    }

    /// The book with all its powers written, ready for games to share.
    pub(crate) fn close(mut self) -> Arc<Self> {
        self.hooks.close(&mut self.rows);
        self.reactions.close(&mut self.rows);
        for power in &self.powers {
            for need in &power.needs {
                match self.needs.iter_mut().find(|(known, _)| known == need) {
                    Some((_, powers)) => powers.push(power.index),
                    None => self.needs.push((*need, vec![power.index])),
                }
            }
            if power.interjection.is_some() && !power.is_of_a_card {
                self.interjections.push(power.index);
            }
        }
        Arc::new(self)
    }

    pub(crate) fn catalog(&self) -> Catalog {
        self.catalog.clone()
    }

    /// The power that a rule describes.
    #[inline]
    pub(crate) fn power(&self, rule: Rule) -> Option<&Power> {
        self.powers.get(self.index_of(rule)?)
    }

    #[inline]
    pub(super) fn index_of(&self, rule: Rule) -> Option<usize> {
        match self.power_numbers.get(rule.slot()) {
            Some(number) => usize::from(*number).checked_sub(1),
            None => self.index_of_homebrew(rule),
        }
    }

    #[cold]
    #[inline(never)]
    fn index_of_homebrew(&self, rule: Rule) -> Option<usize> {
        self.powers.iter().rposition(|power| power.gate.rule == rule)
    }

    /// The power that works a rule which is no power of its own, or which cannot be switched off alone.
    pub(crate) fn whole_of(&self, part: Rule) -> Option<Rule> {
        self.powers.iter().find(|power| power.parts.contains(&part)).map(|power| power.gate.rule)
    }

    /// Every hook point that a variant can answer.
    pub(crate) fn points(&self) -> impl Iterator<Item = &'static PointListing> {
        self.points.iter().copied().flatten()
    }

    /// Lists the hook points at which a power asks questions of its own, so that a variant can answer them.
    pub(crate) fn declares(&mut self, points: &'static [PointListing]) {
        self.points.push(points);
    }

    /// Says who decides about the stand-in.
    pub(crate) fn has_stand_in(&mut self, rules: &'static dyn StandInRules) {
        self.stand_in = Some(rules);
    }

    /// Says who decides about bystanders.
    pub(crate) fn has_bystanders(&mut self, rules: &'static dyn BystanderRules) {
        self.bystanders = Some(rules);
    }

    /// A power that belongs to nobody and is always in play.
    pub(crate) fn rule(&mut self, rule: Rule) -> PowerBuilder<'_> {
        let index = self.powers.len();
        self.powers.push(Power {
            index,
            gate: Gate { rule, face: None, stoppable: None },
            owner: None,
            users: Users::Fixed(Factions::EMPTY),
            lent_by: Vec::new(),
            plays: Vec::new(),
            needs: Vec::new(),
            is_switched_off: false,
            is_special_karama: false,
            is_beyond_prediction: false,
            is_of_a_card: false,
            in_battle: None,
            interjection: None,
            requirement: None,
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
        if let Some(number) = self.power_numbers.get_mut(rule.slot()) {
            assert_eq!(*number, 0, "{rule} is written twice");
            *number = self.powers.len() as u16;
        }
        PowerBuilder::new(self, index)
    }

    pub(crate) fn advantage(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.rule(rule).owned_by(owner)
    }

    /// An advantage that another faction may borrow. Its hooks name nobody, and serve whoever has it.
    pub(crate) fn lendable(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.lendable_by(owner, rule, &[rule])
    }

    /// The same, for one that a faction has if it borrows any of `ids`. That is how an advantage brings whatever it
    /// cannot work without.
    pub(crate) fn lendable_by(&mut self, owner: Faction, rule: Rule, ids: &[Rule]) -> PowerBuilder<'_> {
        let mut entry = self.rule(rule).serving(owner, ids);
        entry.power().owner = Some(owner);
        entry
    }

    /// Whether an added faction can borrow something by this id.
    pub(crate) fn lends(&self, id: Rule) -> bool {
        self.powers.iter().any(|power| power.lent_by.contains(&id))
    }

    /// Says why no faction can borrow the rules whose ids begin in one of some ways.
    pub(crate) fn does_not_lend(&mut self, ids: &'static [&'static str], why: &'static str) {
        self.unlent.push((why, ids));
    }

    /// The first such reason that was given for a rule.
    pub(crate) fn reason_not_to_lend(&self, rule: Rule) -> Option<&'static str> {
        self.unlent.iter().find(|(_, ids)| ids.iter().any(|id| rule.id().starts_with(id))).map(|(why, _)| *why)
    }

    /// An advantage of the Advanced game.
    pub(crate) fn advanced(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.advantage(owner, rule).only_advanced()
    }

    /// A power that costs a Karama card and works once a game.
    pub(crate) fn special_karama(&mut self, owner: Faction, rule: Rule) -> PowerBuilder<'_> {
        self.advantage(owner, rule).costs_a_karama()
    }

    /// A face of a Homeworld card, in force only while that face applies. No Karama can stop it.
    pub(crate) fn face(&mut self, world: World, face: Face) -> PowerBuilder<'_> {
        self.rule(world.face(face)).on_face(world, face)
    }

    pub(crate) fn module(&mut self, module: Module, rule: Rule) -> PowerBuilder<'_> {
        self.rule(rule).only_with(Need::Module(module))
    }

    pub(crate) fn card(&mut self, card: Card) -> PowerBuilder<'_> {
        let mut entry = self.rule(card.rule()).only_with(Need::Card(card));
        entry.power().is_of_a_card = true;
        entry.power().plays = card.with_likes().iter().map(Verb::Play).collect();
        entry
    }
}
