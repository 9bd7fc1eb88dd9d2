//! `interactions`, the search for an action that two rules shape.

use std::rc::Rc;

use rhai::Map;
use serde_json::{Value as Json, json};

use super::Registry;
use super::bot_keys::{self, WHOLE, take, take_levels};
use super::convert::{thrown, to_json};
use super::registry::Field;
use crate::host::{Fallible, Stage, alarm};
use crate::lab::{Findings, Search};

const FINDINGS: &[Field<Findings>] = &[
    ("findings.games", "How many games were played.", |it| json!(it.games)),
    ("findings.applied", "For each rule asked about, how many actions it shaped.", |it| json!(it.applied)),
    (
        "findings.meets",
        "Each `.rule` that met the first, the most frequent first, with how many `.times`, an `.example`, and \
         whether it is a `.power` of a card, faction or world.",
        |it| json!(it.meets),
    ),
    ("findings.scenario", "The text of a test in which the two rules meet, or `()`.", |it| json!(it.scenario)),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "interactions(rule, [rule], [#{ games, bots, ... }])",
            "Searches bot games for an action that both rules shape or, with one, for the rules that it meets. It \
             takes `games`, `seed`, `bots` and the keys of `new_game`. The result, `findings`, prints as `sandtable \
             interactions` does.",
        )
        .call(with!(stage, |rule: &str| search(&stage, (rule, None), Map::new())))
        .call(with!(stage, |rule: &str, keys: Map| search(&stage, (rule, None), keys)))
        .call(with!(stage, |rule: &str, other: &str| search(&stage, (rule, Some(other)), Map::new())))
        .call(with!(stage, |rule: &str, other: &str, keys: Map| search(&stage, (rule, Some(other)), keys)));
    registry.record(stage, "findings", FINDINGS);
}

fn search(stage: &Stage, rules: (&str, Option<&str>), keys: Map) -> Fallible<Findings> {
    bot_keys::check(&keys, &["games", "bots"])?;
    let mut keys = to_json(&keys.into())?;
    let variant = stage.amend_for_script(&mut keys)?;
    let (games, seed) = (take(&mut keys, "games", WHOLE)?, take(&mut keys, "seed", WHOLE)?);
    let bots = take_levels(&mut keys)?;
    let Json::Object(keys) = keys else { return Err("expected a map".into()) };

    let mut search = Search::new(rules, keys, variant, &stage.settings)?;
    search.games = games.unwrap_or(search.games);
    search.seed = seed.unwrap_or(search.seed);
    search.bots = bots.unwrap_or(search.bots);
    let findings = search.run(&stage.settings, &|| alarm::ringing().is_some(), &|| {});
    stage.budget.check()?;
    thrown(findings)
}
