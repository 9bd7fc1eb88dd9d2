//! What a front end needs to set a variant out for people: each faction's advantages, the slots and the tokens.

use crate::catalog::token_names;
use crate::game::Game;
use crate::rules::prelude::*;
use crate::rules::{Slot, SlotContent, SlotSubject};

/// One advantage of an added faction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetEntry {
    /// Its rule.
    pub rule: Rule,
    /// Where it stands on the faction's sheet.
    pub part: SheetPart,
    /// Whether it is a variant's own, and only for the Advanced game. A printed rule's text says that itself.
    pub is_advanced: bool,
    /// What a Karama stops of it, if anything, as in "a Karama stops it for one battle".
    pub karama: Option<&'static str>,
}

/// A heading on a faction's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SheetPart {
    /// The faction has it in every game.
    Basic,
    /// It is a printed faction's too.
    Borrowed,
    /// The faction has it in the Advanced game.
    Advanced,
    /// It is in force while the faction has an ally.
    Alliance,
    /// It is the faction's special Karama power.
    SpecialKarama,
}

/// Something that a variant keeps, as it is declared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DeclaredSlot<'a> {
    /// Its key under `slots`.
    pub name: &'a str,
    /// Its name as a heading.
    pub title: &'static str,
    /// What it has a value for.
    pub per: SlotPer,
    /// What those values are.
    pub holds: SlotHolds,
    /// Whether only the faction that it belongs to knows it.
    pub is_secret: bool,
}

/// What a slot has a value for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotPer {
    /// Each seat.
    Faction,
    /// Each territory and world.
    Place,
    /// The whole table.
    Table,
}

/// What sort of value a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotHolds {
    /// A whole number.
    Number,
    /// A faction that is playing.
    Faction,
    /// A place.
    Place,
    /// A leader.
    Leader,
    /// A Treachery card.
    Card,
}

impl Game {
    /// The advantages that the variant gives a faction, whether or not it is playing, in the order of its sheet.
    pub fn sheet(&self, faction: Faction) -> Vec<SheetEntry> {
        let Some(variant) = self.variant() else { return Vec::new() };
        let karama = |rule| self.karama_stops(rule);
        let mut entries = Vec::new();
        for rule in variant.manifest.rules.iter().filter(|rule| rule.terms.owner == Some(faction)) {
            let part = match rule.terms {
                terms if terms.is_special_karama => SheetPart::SpecialKarama,
                terms if terms.needs_an_ally => SheetPart::Alliance,
                terms if terms.advanced => SheetPart::Advanced,
                _ => SheetPart::Basic,
            };
            entries.push(SheetEntry { rule: rule.id, part, is_advanced: rule.terms.advanced, karama: karama(rule.id) });
        }
        let added = self.catalog().added_factions().filter(|(added, _)| *added == faction);
        for &rule in added.flat_map(|(_, added)| &added.borrows) {
            entries.push(SheetEntry { rule, part: SheetPart::Borrowed, is_advanced: false, karama: karama(rule) });
        }
        entries.sort_by_key(|entry| entry.part);
        entries
    }

    /// For how long a rule declares that a Karama stops it, as in "for one battle". Of most rules, none can.
    pub fn karama_stops(&self, rule: Rule) -> Option<&'static str> {
        self.rules.power(rule)?.gate.stoppable.map(in_words)
    }

    /// The rules of the variant that stand on a face of a Homeworld card.
    pub fn rules_on_a_face(&self, world: World, face: Face) -> Vec<Rule> {
        let rules = self.variant().into_iter().flat_map(|variant| &variant.manifest.rules);
        rules.filter(|rule| rule.terms.face == Some((world, face))).map(|rule| rule.id).collect()
    }

    /// The slots that the variant declares.
    pub fn declared_slots(&self) -> Vec<DeclaredSlot<'_>> {
        self.rules.variant_slots().iter().map(declared).collect()
    }

    /// The id, the name and the mark on a map of each kind of token that the variant declares.
    pub fn declared_tokens(&self) -> Vec<[&'static str; 3]> {
        let _catalog = self.catalog().in_force();
        self.catalog().tokens().filter_map(|(token, _)| token_names(token)).collect()
    }
}

fn in_words(span: Span) -> &'static str {
    match span {
        Span::Use => "for one use",
        Span::Battle => "for one battle",
        Span::Phase => "for the rest of the phase",
        Span::Turn => "for the rest of the turn",
        Span::Game => "for the rest of the game",
    }
}

fn declared(slot: &Slot) -> DeclaredSlot<'_> {
    let per = match slot.subject {
        SlotSubject::Faction => SlotPer::Faction,
        SlotSubject::Place => SlotPer::Place,
        SlotSubject::Table => SlotPer::Table,
    };
    let holds = match slot.content {
        SlotContent::Number => SlotHolds::Number,
        SlotContent::Faction => SlotHolds::Faction,
        SlotContent::Place => SlotHolds::Place,
        SlotContent::Leader => SlotHolds::Leader,
        SlotContent::Card => SlotHolds::Card,
    };
    DeclaredSlot { name: &slot.name, title: slot.title, per, holds, is_secret: slot.is_secret }
}
