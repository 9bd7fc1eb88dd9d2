//! The printed rules and cards, which need no game.

use std::rc::Rc;

use sandtable_core::{Card, CardSet, Face, Leader, Named, Rule, World, WorldCard};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{named, rule, to_rhai};
use crate::host::Stage;

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry("rule(id)", "A rule: .id, .text and .chapter.")
        .call(with!(stage, |id: &str| to_rhai(&stage, of_rule(rule(id)?))));
    registry
        .entry("card(id)", "A Treachery card: .id, .name, .class, .rule, .text, .one_use and .copies with every set.")
        .call(with!(stage, |id: &str| to_rhai(&stage, of_card(named(id)?))));
    registry
        .entry("leader(id)", "A leader: .id, .name, .faction and .strength.")
        .call(with!(stage, |id: &str| to_rhai(&stage, of_leader(named(id)?))));
    registry
        .entry(
            "world_card(id)",
            "A Homeworld card as printed: .id, .name, .native, .high_from, .high_to, .low_from, .low_to, \
             .high_battle, .low_battle, .occupied_spice, .elites_only, the ids of its .faces, and their words in \
             .high, .low and .occupied.",
        )
        .call(with!(stage, |id: &str| to_rhai(&stage, WorldEntry::of(named(id)?))));
}

fn of_rule(rule: Rule) -> Json {
    json!({ "id": rule, "text": rule.text(), "chapter": rule.chapter() })
}

fn of_card(card: Card) -> Json {
    json!({
        "id": card,
        "name": card.name(),
        "class": card.class(),
        "rule": card.rule(),
        "text": card.rule().text(),
        "one_use": card.is_one_use(),
        "copies": card.copies(CardSet::ALL.iter().copied().collect()),
    })
}

fn of_leader(leader: Leader) -> Json {
    json!({ "id": leader, "name": leader.name(), "faction": leader.faction(), "strength": leader.strength() })
}

#[derive(Serialize)]
struct WorldEntry {
    id: World,
    name: &'static str,
    #[serde(flatten)]
    card: WorldCard,
    high: &'static str,
    low: &'static str,
    occupied: &'static str,
}

impl WorldEntry {
    fn of(world: World) -> WorldEntry {
        let [high, low, occupied] = [Face::High, Face::Low, Face::Occupied].map(|face| world.face(face).text());
        WorldEntry { id: world, name: world.name(), card: world.card(), high, low, occupied }
    }
}
