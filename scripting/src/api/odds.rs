//! `odds`, the battle calculator.

use std::fmt;
use std::rc::Rc;

use rhai::{Array, Dynamic, Map};
use sandtable_core::odds::{Forecast, Odds, Prospect, Query};
use sandtable_core::{Action, Plan};
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{seated, thrown, to_json, to_rhai};
use crate::host::{Fallible, Stage};
use crate::table::Table;

/// Shared, since Rhai copies values freely and this one has thousands of plans.
#[derive(Clone, PartialEq)]
struct Answer(Rc<Odds>);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Like a [`Field`](super::registry::Field), but these may hold actions, which are not plain data.
type Part = (&'static str, &'static str, fn(&Stage, &Odds) -> Fallible<Dynamic>);

const PARTS: &[Part] = &[
    ("odds.chance", "The best chance of winning that any plan has, from 0 to 1.", |_, odds| Ok(odds.chance().into())),
    (
        "odds.sure_win",
        "The cheapest plan that only a traitor can beat, with the keys of a row of `odds.best`; or `()`.",
        |stage, odds| odds.sure_win().map_or(Ok(Dynamic::UNIT), |sure| forecast(stage, sure)),
    ),
    (
        "odds.best",
        "The rows of the printed table, the best chance first. Each has the keys of `odds.plans`, and \
         `.worst_case`, `.forces_lost`, `.opponent_forces_lost`, `.spice`, `.leader_lost`, `.explosion`, \
         `.flips`, `.claims` and `.beaten_by`.",
        |stage, odds| each(&odds.best, |it| forecast(stage, it)),
    ),
    (
        "odds.plans",
        "Every own plan, the best chance first, with `.action`, `.chance`, `.sure` and `.traitor`. Each dial is \
         paid for in the cheapest way.",
        |stage, odds| each(&odds.plans, |it| prospect(stage, it)),
    ),
    ("odds.verdict", "The answer in words, without the table and the assumptions.", |_, odds| {
        Ok(odds.verdict().into())
    }),
    ("odds.assumptions", "What the chances rest on, in sentences.", |stage, odds| to_rhai(stage, &odds.assumptions)),
    ("odds.place", "Where the battle is.", |stage, odds| to_rhai(stage, odds.place)),
    ("odds.against", "Who makes the opposing plan.", |stage, odds| to_rhai(stage, odds.against)),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "odds(g, seat, [#{ ... }])",
            "Weighs each of a seat's battle plans against all that the opponent may make, from what that seat knows, \
             and prints as a table. `place` and `against` name the battle. `voice` is `#{ must }` or `#{ must_not \
             }`. `plan` weighs only that one, `budget` caps the spice, and `count` is the number of rows. \
             `elsewhere` lists cards that the opponent does not have, and `opponent` is what you know of it: `#{ \
             hand, holds, lacks, spice, traitors, leaders, no_field, plan }`.",
        )
        .call(with!(stage, |table: Table, seat: &str| odds(&stage, &table, seat, &Map::new().into())))
        .call(with!(stage, |table: Table, seat: &str, keys: Dynamic| odds(&stage, &table, seat, &keys)));
    registry.printable::<Answer>("odds");
    registry.comparable::<Answer>();
    for &(usage, summary, read) in PARTS {
        registry.entry(usage, summary).get(with!(stage, |answer: &mut Answer| read(&stage, &answer.0)));
    }
}

fn odds(stage: &Stage, table: &Table, seat: &str, keys: &Dynamic) -> Fallible<Answer> {
    let journal = table.journal();
    let seat = seated(journal.game(), seat)?;
    let query = thrown(Query::parse(&with_actions(keys, 2)?))?;
    let odds = journal.game().view(seat).odds(&query);
    stage.budget.check()?;
    Ok(Answer(Rc::new(thrown(odds)?)))
}

/// Plain data as JSON, where an action may stand within so many maps.
fn with_actions(value: &Dynamic, depth: usize) -> Fallible<Json> {
    match (value.read_lock::<Action>(), value.read_lock::<Map>()) {
        (Some(action), _) => Ok(json!(*action)),
        (_, Some(map)) if depth > 0 => {
            map.iter().map(|(key, item)| Ok((key.to_string(), with_actions(item, depth - 1)?))).collect()
        }
        _ => to_json(value),
    }
}

fn each<T>(items: &[T], read: impl Fn(&T) -> Fallible<Dynamic>) -> Fallible<Dynamic> {
    items.iter().map(read).collect::<Fallible<Array>>().map(Dynamic::from)
}

fn prospect(stage: &Stage, prospect: &Prospect) -> Fallible<Dynamic> {
    with_plans(stage, prospect.to_json(), &[("action", Some(prospect.plan))])
}

fn forecast(stage: &Stage, forecast: &Forecast) -> Fallible<Dynamic> {
    let plans = [("action", Some(forecast.prospect.plan)), ("beaten_by", forecast.beaten_by)];
    with_plans(stage, forecast.to_json(), &plans)
}

/// A map of facts, with plans beside them as actions.
fn with_plans(stage: &Stage, facts: Json, plans: &[(&str, Option<Plan>)]) -> Fallible<Dynamic> {
    let mut map = to_rhai(stage, facts)?.cast::<Map>();
    for (key, plan) in plans {
        map.insert((*key).into(), plan.map_or(Dynamic::UNIT, |plan| Dynamic::from(plan.action())));
    }
    Ok(map.into())
}
