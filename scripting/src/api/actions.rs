//! The functions that make actions. The core reads their arguments, so that each key is known in one place.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::{Action, Catalog};

use super::Registry;
use super::convert::{thrown, to_json, to_rhai};
use super::help::ACTIONS;
use crate::host::{Fallible, ScriptContext};

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    for &(usage, summary) in ACTIONS {
        let name = function_name(usage);
        let own = Rc::clone(context);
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
    // The core accepts a rule of any variant that has been loaded, but a script may name only those of its own.
    let power = if name == "power" { arguments.first() } else { None };
    let cancelled = arguments.iter().map(|argument| &argument["cancel"]);
    let rules = power.into_iter().chain(cancelled);
    for id in rules.filter_map(serde_json::Value::as_str) {
        context.variants.parse(id).map_err(|unknown| format!("{name}: {unknown}"))?;
    }
    let action = {
        // It is the latest game that knows what a misspelt name may have meant.
        let _catalog = context.variants.latest_catalog().in_force();
        thrown(Action::parse(name, &arguments))?
    };
    if action.read_by(&Catalog::PRINTED).is_ok() {
        return Ok(action);
    }
    // It names an added thing. Reading it finds its mistakes now, and spells it as a game's own actions are spelt.
    thrown(context.variants.by_any_catalog(|catalog| action.read_by(catalog).map(|read| read.detached_from(catalog))))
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
