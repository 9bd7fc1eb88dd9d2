//! `interactions`.

use std::rc::Rc;

use rhai::Map;
use sandtable_core::{Level, Named};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{thrown, to_json};
use super::values::{Field, describe};
use crate::host::{Fallible, Stage};
use crate::lab::{Findings, Search};

const FINDINGS: &[Field<Findings>] = &[
    ("findings.games", "How many games were played.", |it| json!(it.games)),
    ("findings.applied", "How many actions each rule asked about shaped.", |it| json!(it.applied)),
    ("findings.meets", "Each rule that met the first, with .rule, .power, .times and .example.", |it| json!(it.meets)),
    ("findings.scenario", "The text of a test in which the two rules meet, or ().", |it| json!(it.scenario)),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "interactions(rule, [rule], [#{ games, bots, ... }])",
            "Searches bot games for an action that both rules shape or, with one, for the rules that it meets. It \
             takes the keys of new_game too. Prints what it finds.",
        )
        .call(with!(stage, |rule: &str| search(&stage, (rule, None), Map::new())))
        .call(with!(stage, |rule: &str, keys: Map| search(&stage, (rule, None), keys)))
        .call(with!(stage, |rule: &str, other: &str| search(&stage, (rule, Some(other)), Map::new())))
        .call(with!(stage, |rule: &str, other: &str, keys: Map| search(&stage, (rule, Some(other)), keys)));
    describe(registry, stage, "findings", FINDINGS);
}

fn search(stage: &Stage, rules: (&str, Option<&str>), keys: Map) -> Fallible<Findings> {
    let mut keys = to_json(&keys.into())?;
    let variant = stage.amend_for_script(&mut keys)?;
    let Json::Object(mut keys) = keys else { return Err("expected a map".into()) };
    let mut take = |key| keys.shift_remove(key).unwrap_or_default();
    let (games, seed, bots) = (take("games"), take("seed"), take("bots"));

    let mut search = Search::new(rules, keys, variant, &stage.settings)?;
    let whole = |key, json| format!("{key}: expected a whole number, 0 or more, not {json}");
    search.games = Option::deserialize(&games).map_err(|_| whole("games", &games))?.unwrap_or(search.games);
    search.seed = Option::deserialize(&seed).map_err(|_| whole("seed", &seed))?.unwrap_or(search.seed);
    if !bots.is_null() {
        let level =
            |json: &Json| thrown(Level::parse(json.as_str().ok_or("bots: expected a level, or a list of them")?));
        let levels =
            bots.as_array().filter(|levels| !levels.is_empty()).map_or(std::slice::from_ref(&bots), Vec::as_slice);
        search.bots = levels.iter().map(level).collect::<Fallible<_>>()?;
    }
    let findings = search.run(&stage.settings, &stage.budget.alarm(), &|| {});
    stage.budget.check()?;
    thrown(findings)
}
