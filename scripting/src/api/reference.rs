//! The rules and cards as they are printed or as a variant adds them, which need no game.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::{
    Card, CardSet, Discovery, Face, HookPoint, Leader, Named, NexusCard, NexusMode, Rule, Skill, StrongholdCard, World,
    WorldCard,
};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{rule, thrown, to_rhai};
use crate::host::{Fallible, ScriptContext};
use crate::variant::hook_example;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "rule(id)",
            "A rule: `.id`, `.title`, `.text`, `.example`, `.details`, `.related`, `.sources`, `.chapter`, and the \
             `.hooks` that it uses or that ask about it. Or a hook point for variants: `.id`, `.text`, `.kind`, `.fields`, `.answers`, `.limit` and `.example`.",
        )
        .call(with!(context, |id: &str| match HookPoint::parse(id) {
            Ok(point) => to_rhai(&context, of_hook_point(point)),
            Err(_) => to_rhai(&context, of_rule(&context, rule(&context, id)?)),
        }));
    registry
        .entry(
            "card(id)",
            "A Treachery card: `.id`, `.name`, `.class`, `.rule`, `.text`, `.one_use`, and its `.copies` with every \
             card set.",
        )
        .call(with!(context, |id: &str| look_up(&context, id, |card| of_card(&context, card))));
    registry
        .entry(
            "leader(id)",
            "A leader as printed, or as a variant adds it: `.id`, `.name`, `.faction` and `.strength`.",
        )
        .call(with!(context, |id: &str| look_up(&context, id, of_leader)));
    registry
        .entry(
            "world_card(id)",
            "A Homeworld card as printed, or as a variant adds it: `.id`, `.name`, `.native`, `.high_from`, `.high_to`, \
             `.low_from`, `.low_to`, `.high_battle`, `.low_battle`, `.occupied_spice`, `.elites_only`, the ids of its \
             `.faces`, and their words in `.high`, `.low` and `.occupied`.",
        )
        .call(with!(context, |id: &str| look_up(&context, id, |world| PrintedWorldCard::of(&context, world))));
    register_modules(registry, context);
}

fn register_modules(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry("skill_card(id)", "A Leader Skill: `.id`, `.name`, and the words of its `.passive` and `.battle` parts.")
        .call(with!(context, |id: &str| look_up(&context, id, |skill| of_skill(&context, skill))));
    registry
        .entry("stronghold_card(id)", "The Stronghold Card of a stronghold: `.id`, `.name` and `.text`.")
        .call(with!(context, |id: &str| look_up(&context, id, |card| of_stronghold_card(&context, card))));
    registry
        .entry(
            "nexus_card(id)",
            "The Nexus card of a faction: `.id`, and the words of its `.betrayal`, `.cunning` and `.secret_ally`.",
        )
        .call(with!(context, |id: &str| look_up(&context, id, |card| of_nexus_card(&context, card))));
    registry
        .entry("discovery(id)", "A Discovery token: `.id`, `.name`, `.kind`, `.text`, and whether it is a `.location`.")
        .call(with!(context, |id: &str| look_up(&context, id, |token| of_discovery(&context, token))));
}

/// Describes a printed thing, or one that a variant of the script adds, under the name that the latest game gives it.
fn look_up<T: Named, D: Serialize>(context: &ScriptContext, id: &str, describe: impl Fn(T) -> D) -> Fallible<Dynamic> {
    let (thing, catalog) = thrown(context.variants.find(id))?;
    let _catalog = catalog.in_force();
    to_rhai(context, describe(thing))
}

fn text_of(context: &ScriptContext, rule: Rule) -> String {
    let Some(variant) = context.variants.author_of(rule) else { return rule.text().to_owned() };
    let _catalog = variant.catalog().in_force();
    variant.rule_text(rule)
}

fn of_rule(context: &ScriptContext, rule: Rule) -> Json {
    let text = text_of(context, rule);
    let (title, hooks) = match context.variants.author_of(rule) {
        Some(variant) => {
            let _catalog = variant.catalog().in_force();
            (variant.rule_title(rule), variant.hook_points(rule))
        }
        None => (rule.title().into(), HookPoint::of(rule)),
    };
    let entry = rule.entry().filter(|entry| text.starts_with(entry.text));
    json!({
        "id": rule,
        "title": title,
        "text": text,
        "example": entry.and_then(|entry| entry.example),
        "details": Vec::from_iter(entry.into_iter().flat_map(|entry| entry.details).map(ToString::to_string)),
        "related": entry.map_or(&[][..], |entry| entry.see),
        "sources": entry.map_or(&[][..], |entry| entry.sources),
        "chapter": rule.chapter(),
        "hooks": Vec::from_iter(hooks.into_iter().map(of_hook_point)),
    })
}

fn of_hook_point(point: HookPoint) -> Json {
    json!({
        "id": point.id,
        "text": point.meaning,
        "kind": if point.is_question() { "question" } else { "moment" },
        "fields": point.fields,
        "answers": point.answers,
        "limit": point.limit(),
        "example": hook_example(point),
    })
}

fn of_card(context: &ScriptContext, card: Card) -> Json {
    json!({
        "id": card,
        "name": card.name(),
        "class": card.class(),
        "rule": card.rule(),
        "text": text_of(context, card.rule()),
        "one_use": card.is_one_use(),
        "copies": card.copies(CardSet::ALL.iter().copied().collect()),
    })
}

fn of_leader(leader: Leader) -> Json {
    json!({ "id": leader, "name": leader.name(), "faction": leader.faction(), "strength": leader.strength() })
}

fn of_skill(context: &ScriptContext, skill: Skill) -> Json {
    let [passive, battle] = [skill.passive(), skill.battle()].map(|part| text_of(context, part));
    json!({ "id": skill, "name": skill.name(), "passive": passive, "battle": battle })
}

fn of_stronghold_card(context: &ScriptContext, card: StrongholdCard) -> Json {
    json!({ "id": card, "name": card.name(), "text": text_of(context, card.rule()) })
}

fn of_nexus_card(context: &ScriptContext, card: NexusCard) -> Json {
    let effects = NexusMode::ALL.iter().map(|mode| (mode.id(), text_of(context, card.effect(*mode))));
    effects.chain([("id", card.id().to_owned())]).collect()
}

fn of_discovery(context: &ScriptContext, token: Discovery) -> Json {
    json!({
        "id": token,
        "name": token.name(),
        "kind": token.kind(),
        "location": token.location().is_some(),
        "text": text_of(context, token.rule()),
    })
}

#[derive(Serialize)]
struct PrintedWorldCard {
    id: World,
    name: &'static str,
    #[serde(flatten)]
    card: WorldCard,
    high: String,
    low: String,
    occupied: String,
}

impl PrintedWorldCard {
    fn of(context: &ScriptContext, world: World) -> PrintedWorldCard {
        let [high, low, occupied] =
            [Face::High, Face::Low, Face::Occupied].map(|face| text_of(context, world.face(face)));
        PrintedWorldCard { id: world, name: world.name(), card: world.card(), high, low, occupied }
    }
}
