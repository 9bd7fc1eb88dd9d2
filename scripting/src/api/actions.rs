//! The functions that make actions. The core reads their arguments, so that each key is known in one place.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::Action;

use super::Registry;
use super::convert::{thrown, to_json, to_rhai};
use crate::host::{Fallible, ScriptContext};

const ACTIONS: &[(&str, &str)] = &[
    (
        "ship(#{ to, forces, from })",
        "Ships forces; without `from`, from reserves. Several sources go in `from`, with no `forces`: `from: #{ \
         kaitain: 2, salusa_secundus: #{ elite: 1 } }`. `no_field` ships the No-Field of that value. `offer` \
         says whether to use Junction's offer, which is otherwise used if it is needed or cheaper. `ally_pays` \
         is the ally's part of the price.",
    ),
    (
        "move(#{ from, to, forces })",
        "Moves one group, or the Emperor's forces between its two worlds. `no_field: true` takes the No-Field \
         along, and `choice: \"fighters\"` flips advisors.",
    ),
    (
        "revive(#{ forces, free, leader })",
        "Revives `forces` or a `leader`, and can be repeated until the seat passes. `free` names which of the \
         forces are the free ones, if not the cheapest choice.",
    ),
    ("dial(sectors)", "Dials for the storm."),
    ("charity()", "Claims CHOAM Charity."),
    ("bid(spice, [#{ ally_pays }])", "Bids for the card on offer. `ally_pays` is the ally's part of the price."),
    ("ally(faction)", "Offers or accepts an alliance at a Nexus."),
    ("break_alliance()", "Leaves an alliance at a Nexus."),
    (
        "bribe(#{ to, spice, text })",
        "In the Advanced game, pays a faction a bribe, which it collects in the Mentat Pause. Any terms in `text` are \
         recorded, not enforced.",
    ),
    ("fight(#{ place, against })", "Names the aggressor's next battle, which it must do even for its only one."),
    (
        "plan(#{ dial, spice, leader, weapon, defense, kwisatz_haderach })",
        "Seals a battle plan; either side may go first. `dial` counts forces only, and the engine adds the \
         bonuses. `spice` supports forces in the Advanced game, with `ally_pays` as the ally's part. \
         `kwisatz_haderach: true` adds him to the leader.",
    ),
    ("reveal_traitor()", "Calls the opposing leader a traitor, once the plans are shown."),
    ("lose(forces)", "Answers a choice of casualties: forces, or a map of place to forces."),
    (
        "play(card, [#{ ... }])",
        "Plays a Treachery card outside a plan: `play(\"karama\", #{ cancel: \"emperor.sardaukar\" })`.",
    ),
    (
        "power(rule, [#{ ... }])",
        "Uses an advantage or a Homeworld face, by its rule's id: `power(\"kaitain.high\", #{ cards: \
         [\"baliset\"] })`.",
    ),
    ("choose(value)", "Answers any other prompt, such as which traitor to keep. `g.options(seat)` lists the values."),
    ("pass()", "Declines an optional prompt, or lets a window go by."),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    for &(usage, summary) in ACTIONS {
        let (name, own) = (function_name(usage), Rc::clone(context));
        registry
            .entry(usage, summary)
            .call(move || make(&own, name, &[]))
            .call(with!(context, |first: Dynamic| make(&context, name, &[first])))
            .call(with!(context, |first: Dynamic, second: Dynamic| make(&context, name, &[first, second])));
    }

    registry.printable::<Action>("action");
    registry.comparable::<Action>();
    registry
        .entry(
            "action.to_json()",
            "The action as text, as a save holds it: an array of the function's name and its arguments.",
        )
        .call(|action: Action| serde_json::json!(action).to_string());
    registry
        .entry("action.name", "The function that makes it, such as `\"ship\"`.")
        .get(|action: &mut Action| Ok(action.verb().name()));
    registry
        .entry("action.arguments", "What that function is given, as an array.")
        .get(with!(context, |action: &mut Action| to_rhai(&context, action.arguments())));
}

fn function_name(usage: &str) -> &str {
    usage.split_once('(').map_or(usage, |(name, _)| name)
}

fn make(context: &ScriptContext, name: &str, arguments: &[Dynamic]) -> Fallible<Action> {
    let arguments = arguments.iter().map(to_json).collect::<Fallible<Vec<_>>>()?;
    // The core reads the id of any variant that has been loaded, and a script only those of its own.
    let rules =
        arguments.first().filter(|_| name == "power").into_iter().chain(arguments.iter().map(|it| &it["cancel"]));
    for id in rules.filter_map(serde_json::Value::as_str) {
        context.variants.parse(id).map_err(|unknown| format!("{name}: {unknown}"))?;
    }
    thrown(Action::parse(name, &arguments))
}

#[cfg(test)]
mod tests {
    use sandtable_core::Verb;

    use super::{ACTIONS, function_name};

    #[test]
    fn every_verb_has_its_function() {
        let names = ACTIONS.iter().map(|(usage, _)| function_name(usage));
        assert_eq!(names.collect::<Vec<_>>(), Verb::names().collect::<Vec<_>>());
    }
}
