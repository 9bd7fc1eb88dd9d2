//! The pieces of Leader Skills, Stronghold Cards, Nexus cards and Discoveries in a random position.

use sandtable_core::{
    Dice, Discovery, DiscoverySite, Faction, Leader, Module, Named, NexusCard, Skill, StrongholdCard, Territory,
};
use serde_json::{Value as Json, json};

use super::Draw;
use super::start::RandomSeating;

/// Puts each Discovery token somewhere, or leaves it in its supply. Returns the territories that are then worth a visit.
pub(super) fn discoveries(table: &RandomSeating, keys: &mut Json, dice: &mut Dice) -> Vec<Territory> {
    let mut sights = Vec::new();
    if !table.modules.contains(Module::Discoveries) {
        return sights;
    }
    let mut sites = dice.shuffled(DiscoverySite::ALL.iter().copied());
    let mut new_locations = Vec::new();
    for token in dice.shuffled(Discovery::ALL.iter().copied()) {
        if token == Discovery::Ornithopter && dice.one_in(3) {
            keys["ornithopter_token"] = json!(dice.one_of(&table.seats));
            continue;
        }
        let Some(index) = sites.iter().position(|site| site.kind() == token.kind()).filter(|_| !dice.one_in(3)) else {
            continue;
        };
        let site = sites.remove(index);
        match token.location().filter(|_| !dice.one_in(4)) {
            Some(location) => {
                keys["locations"][site.id()] = json!(token);
                sights.push(location.territory());
                new_locations.extend(dice.one_in(3).then_some(token));
            }
            None => keys["discoveries"][site.id()] = json!(token),
        }
        sights.extend(dice.one_in(2).then_some(site.parent()));
    }
    keys["new_locations"] = json!(new_locations);
    dice.some_of(sights, 2)
}

/// Gives most factions a skill, on one of these leaders.
pub(super) fn skills(table: &RandomSeating, able: &[Leader], keys: &mut Json, dice: &mut Dice) {
    if !table.modules.contains(Module::LeaderSkills) {
        return;
    }
    for (&faction, skill) in table.seats.iter().zip(dice.shuffled(Skill::ALL)) {
        let own = able.iter().filter(|leader| leader.faction() == Some(faction));
        if let Some(leader) = dice.pick(own).filter(|_| !dice.one_in(6)) {
            keys["skills"][leader.id()] = json!(skill);
        }
    }
}

pub(super) fn cards(table: &RandomSeating, alliances: &[[Faction; 2]], keys: &mut Json, dice: &mut Dice) {
    if table.modules.contains(Module::StrongholdCards) {
        let is_in_game = |card: &&StrongholdCard| {
            **card != StrongholdCard::HiddenMobileStronghold || table.seats.contains(&Faction::Ixians)
        };
        for card in StrongholdCard::ALL.iter().filter(is_in_game) {
            keys["stronghold_cards"][card.id()] = json!(dice.one_of(&table.seats));
        }
    }
    if table.modules.contains(Module::NexusCards) {
        let mut deck = dice.shuffled(NexusCard::ALL.iter().copied());
        for &faction in table.seats.iter().filter(|faction| !alliances.as_flattened().contains(faction)) {
            // A faction seldom draws its own card, which alone has its Cunning.
            let own = deck.iter().position(|card| card.faction() == faction).filter(|_| dice.one_in(3));
            keys["nexus_cards"][faction.id()] = json!(deck.remove(own.unwrap_or(0)));
        }
    }
}
