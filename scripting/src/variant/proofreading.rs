//! The mistakes in a variant's functions that can be seen without calling them.

use std::collections::BTreeSet;

use rhai::{Expr, FnCallExpr, Position};
use sandtable_core::{Call, Class, Location, Named, nearest};
use serde_json::Value as Json;

use super::program::{CompiledVariant, Mistake};
use crate::host::every_id;

/// The ids that a stack of variants makes up, and the texts that its parameters have.
pub(super) fn own_words(stack: &[CompiledVariant]) -> BTreeSet<String> {
    fn keys(json: &Json) -> impl Iterator<Item = String> {
        json.as_object().into_iter().flat_map(|map| map.keys().cloned())
    }
    let mut words = BTreeSet::new();
    for manifest in stack.iter().map(CompiledVariant::manifest) {
        for kind in ["factions", "cards", "places", "spice_cards", "tokens", "slots", "params"] {
            words.extend(keys(&manifest[kind]));
        }
        words.extend(keys(&manifest["cards"]).map(|card| format!("card.{card}")));
        for (id, faction) in manifest["factions"].as_object().into_iter().flatten() {
            let world = faction["world"]["id"].as_str().map_or_else(|| format!("{id}_world"), str::to_owned);
            words.extend(["high", "low", "occupied"].map(|face| format!("{world}.{face}")));
            words.extend(keys(&faction["leaders"]).chain([world, format!("{id}.start")]));
        }
        let rules = manifest["rules"].as_array().into_iter().flatten().map(|rule| &rule["id"]);
        let params = manifest["params"].as_object().into_iter().flat_map(|params| params.values());
        words.extend(rules.chain(params).filter_map(Json::as_str).map(str::to_owned));
    }
    words
}

/// Each such mistake of one variant of a stack.
pub(super) fn mistakes(variant: &CompiledVariant, stack: &[CompiledVariant]) -> Vec<Mistake> {
    let mut mistakes = typos(variant, stack);
    mistakes.extend(leaks(variant, stack));
    mistakes
}

/// Each text that the functions compare with a field or a reader, and that is nearly an id but is none.
/// `it.faction == "harkonen"` is quietly false, and would make a rule that never does anything.
fn typos(variant: &CompiledVariant, stack: &[CompiledVariant]) -> Vec<Mistake> {
    let own = own_words(stack);
    let ids: Vec<&str> = every_id().map(|id| -> &str { id }).chain(own.iter().map(String::as_str)).collect();
    let mut typos = Vec::new();
    for (file, call, _) in variant.calls_under(0..variant.function_count()) {
        if reads_a_class(&call) {
            let classes: Vec<&str> = Class::ALL.iter().map(|class| class.id()).collect();
            for (position, text) in
                texts_compared(&call).into_iter().filter(|(_, text)| !classes.contains(&text.as_str()))
            {
                let fault = format!("no card has the class {text:?}; a class is one of {}", classes.join(", "));
                typos.push(Mistake::at(file, position, fault));
            }
            continue;
        }
        for (position, text) in texts_compared(&call).into_iter().filter(|(_, text)| !ids.contains(&text.as_str())) {
            let place = Location::parse(&text).ok().map(Location::id);
            if let Some(meant) =
                place.or_else(|| id_called(&text, stack)).or_else(|| nearest(&text, ids.iter().copied()))
            {
                typos.push(Mistake::at(
                    file,
                    position,
                    format!("no field or reader ever gives {text:?}; did you mean {meant:?}?"),
                ));
            }
        }
    }
    typos
}

/// The id of an added thing that has this name, or of what players call by this word.
fn id_called<'a>(name: &str, stack: &'a [CompiledVariant]) -> Option<&'a str> {
    let everyday = [("desert", "sand"), ("movement", "shipment")].into_iter().find(|(word, _)| *word == name);
    let kinds = stack.iter().flat_map(|variant| ["factions", "cards", "places"].map(|kind| &variant.manifest()[kind]));
    let mut added = kinds.filter_map(Json::as_object).flatten();
    everyday.map(|(_, id)| id).or_else(|| added.find(|(_, thing)| thing["name"] == name).map(|(id, _)| id.as_str()))
}

/// Whether an argument ends in `.card(...).class`.
fn reads_a_class(call: &FnCallExpr) -> bool {
    fn is_a_class(expression: &Expr) -> bool {
        let Expr::Dot(chain, ..) = expression else { return false };
        match (&chain.lhs, &chain.rhs) {
            (Expr::MethodCall(method, _), Expr::Property(property, _)) => {
                method.name == "card" && property.2 == "class"
            }
            (_, rest) => is_a_class(rest),
        }
    }
    call.args.iter().any(is_a_class)
}

/// The texts in `a.b == "text"`, `a.b != "text"`, `"text" in a.b` or `a.b in ["text", ...]`.
fn texts_compared(call: &FnCallExpr) -> Vec<(Position, String)> {
    let text = |expression: &Expr| match expression {
        Expr::StringConstant(text, at) => Some((*at, text.to_string())),
        _ => None,
    };
    match (call.name.as_str(), call.args.as_slice()) {
        ("contains", [Expr::Array(items, _), Expr::Dot(..)]) => items.iter().filter_map(text).collect(),
        ("==" | "!=" | "contains", [Expr::Dot(..), other] | [other, Expr::Dot(..)]) => Vec::from_iter(text(other)),
        _ => Vec::new(),
    }
}

/// Each public slot that a secret choice may set. The core would refuse it too, but only once it had been picked.
fn leaks(variant: &CompiledVariant, stack: &[CompiledVariant]) -> Vec<Mistake> {
    let choices = variant.manifest()["rules"].as_array().into_iter().flatten().map(|rule| &rule["choice"]);
    let runs =
        choices.filter(|choice| choice["secret"] == true).filter_map(|choice| choice["run"]["function"].as_u64());
    let is_secret = |name: &str| stack.iter().any(|variant| variant.manifest()["slots"][name]["secret"] == true);
    let sets_a_public_slot = |call: &FnCallExpr| {
        call.name == "set_slot" && matches!(call.args.first(), Some(Expr::StringConstant(name, _)) if !is_secret(name))
    };
    let calls = variant.calls_under(runs.map(|number| number as usize));
    let leaking = calls.into_iter().filter(|(_, call, _)| sets_a_public_slot(call));
    leaking.map(|(file, _, position)| Mistake::at(file, position, Call::SECRET_SLOT.into())).collect()
}
