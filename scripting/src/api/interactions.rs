//! `interactions`, the search for an action that two rules shape.

use std::rc::Rc;

use rhai::Map;
use serde_json::{Value as Json, json};

use super::Registry;
use super::bot_keys::{self, WHOLE, take, take_levels};
use super::convert::to_json;
use super::registry::RecordField;
use crate::host::{Fallible, ScriptContext, alarm};
use crate::lab::{AnswerRow, InteractionFindings, InteractionSearch, LabAnswer};

const FINDINGS: &[RecordField<InteractionFindings>] = &[
    ("findings.games", "How many games were played.", |it| json!(it.games)),
    ("findings.applied", "For each rule asked about, how many actions it shaped.", |it| json!(it.applied)),
    (
        "findings.meets",
        "Each `.rule` that met the first, those that interact with it before those that only occur with it. It has how \
         many `.times` they met, an `.example`, and whether it is a `.power` of a card, faction or world. Of those \
         actions, so many were `.replayed` with one of the two switched off, and in so many that `.changed` what the \
         other did. `.changes_it` and `.changed_by_it` are each a sentence on such a change, or `()`.",
        |it| json!(it.meets),
    ),
    ("findings.scenario", "The text of a test in which the two rules meet, or `()`.", |it| json!(it.scenario)),
    (
        "findings.changes",
        "What switching either rule off changes in that test, as sentences. It is empty if they only occur together.",
        |it| json!(it.changes),
    ),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "interactions(rule, [rule], [#{ games, bots, ... }])",
            "Searches bot games for an action that both rules shape or, with one, for the rules that it meets. Two \
             rules interact if switching one off changes what the other does. It takes `games`, `seed`, `bots` and \
             the keys of `new_game`. The result, `findings`, prints as `sandtable interactions` does.",
        )
        .call(with!(context, |rule: &str| search(&context, (rule, None), Map::new())))
        .call(with!(context, |rule: &str, keys: Map| search(&context, (rule, None), keys)))
        .call(with!(context, |rule: &str, other: &str| search(&context, (rule, Some(other)), Map::new())))
        .call(with!(context, |rule: &str, other: &str, keys: Map| search(&context, (rule, Some(other)), keys)));
    registry.record(context, "findings", FINDINGS);
}

fn search(context: &ScriptContext, rules: (&str, Option<&str>), keys: Map) -> Fallible<InteractionFindings> {
    bot_keys::check(&keys, &["games", "bots"])?;
    let mut keys = to_json(&keys.into())?;
    let (_, variant) = context.amend_with_scripts(&mut keys)?;
    let games = take(&mut keys, "games", WHOLE)?;
    let seed = take(&mut keys, "seed", WHOLE)?;
    let bots = take_levels(&mut keys)?;
    let Json::Object(keys) = keys else { return Err("expected a map".into()) };

    let mut search = InteractionSearch::new(rules, keys, variant, &context.settings)?;
    search.games = games.unwrap_or(search.games);
    search.seed = seed.unwrap_or(search.seed);
    search.bots = bots.unwrap_or(search.bots);
    let progress = context.progress("games", search.games as usize);
    let run = || search.run(&context.settings, &|| alarm::reason_to_stop().is_some(), &progress);
    context.deliver_or_throw(context.for_many_games(run))
}

impl LabAnswer for InteractionFindings {
    fn function(&self) -> &'static str {
        "interactions"
    }

    fn to_json(&self) -> Json {
        json!(self)
    }

    fn rows(&self) -> Vec<AnswerRow> {
        let scenario = self.scenario.clone().map(|text| ("meeting".to_owned(), text));
        AnswerRow::with_scenarios(&self.to_string(), scenario.into_iter().collect())
    }
}
