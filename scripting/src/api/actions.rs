//! The functions that make actions. The core reads their arguments, so that each key is known in one place.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::Action;

use super::Registry;
use super::convert::{thrown, to_json, to_rhai};
use crate::host::{Fallible, Stage};

const ACTIONS: &[(&str, &str)] = &[
    (
        "ship(#{ to, forces, from })",
        "Ships forces; without `from`, from reserves. Several sources are a map in `from`, with no `forces`. \
         Also `no_field`, `offer` and `ally_pays`.",
    ),
    ("move(#{ from, to, forces })", "Moves one group; also the Emperor's transfer between worlds."),
    ("revive(#{ forces, free, leader })", "Revives forces or a leader. `free` names which forces are the free ones."),
    ("dial(sectors)", "Dials for the storm."),
    ("charity()", "Claims CHOAM Charity."),
    ("bid(spice, [#{ ally_pays }])", "Bids for the card on offer."),
    ("ally(faction)", "Offers or accepts an alliance at a Nexus."),
    ("break_alliance()", "Leaves an alliance at a Nexus."),
    ("bribe(#{ to, spice })", "Pays a bribe, which waits until the Mentat Pause."),
    ("fight(#{ place, against })", "Names the aggressor's next battle."),
    (
        "plan(#{ dial, spice, leader, weapon, defense, kwisatz_haderach })",
        "Seals a battle plan. `dial` counts forces only, and is the one key required.",
    ),
    ("reveal_traitor()", "Calls the opposing leader a traitor."),
    ("lose(forces)", "Chooses casualties: forces, or a map of place to forces."),
    ("play(card, [#{ ... }])", "Plays a Treachery card: play(\"karama\", #{ cancel: \"emperor.sardaukar\" })."),
    ("power(rule, [#{ ... }])", "Uses an advantage or a Homeworld face: power(\"caladan.high\")."),
    ("choose(value)", "Answers any other prompt."),
    ("pass()", "Declines."),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    for &(usage, summary) in ACTIONS {
        let (name, own) = (function_name(usage), Rc::clone(stage));
        registry
            .entry(usage, summary)
            .call(move || make(&own, name, &[]))
            .call(with!(stage, |first: Dynamic| make(&stage, name, &[first])))
            .call(with!(stage, |first: Dynamic, second: Dynamic| make(&stage, name, &[first, second])));
    }

    registry.printable::<Action>("action");
    registry.comparable::<Action>();
    registry
        .entry("action.to_json()", "As a save holds it: the function's name, then its arguments.")
        .call(|action: Action| serde_json::json!(action).to_string());
    registry
        .entry("action.name", "The function that makes it: \"ship\".")
        .get(|action: &mut Action| Ok(action.verb().name()));
    registry
        .entry("action.arguments", "What that function is given, as an array.")
        .get(with!(stage, |action: &mut Action| to_rhai(&stage, action.arguments())));
}

fn function_name(usage: &str) -> &str {
    usage.split_once('(').map_or(usage, |(name, _)| name)
}

fn make(stage: &Stage, name: &str, arguments: &[Dynamic]) -> Fallible<Action> {
    let arguments = arguments.iter().map(to_json).collect::<Fallible<Vec<_>>>()?;
    // The core reads the id of any variant that has been loaded, and a script only those of its own.
    let rules =
        arguments.first().filter(|_| name == "power").into_iter().chain(arguments.iter().map(|it| &it["cancel"]));
    for id in rules.filter_map(serde_json::Value::as_str) {
        stage.variants.parse(id).map_err(|unknown| format!("{name}: {unknown}"))?;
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
