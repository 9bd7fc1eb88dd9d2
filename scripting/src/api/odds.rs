//! `odds`, the battle calculator.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};
use sandtable_core::odds::{Forecast, Odds, OddsQuery, Prospect};
use sandtable_core::{Action, Catalog, Plan};
use serde_json::{Value as Json, json};

use super::convert::{seated, thrown, to_json, to_rhai};
use super::{OfGame, Registry, help};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext};

/// Shared, since Rhai copies values freely and this one has thousands of plans.
type SharedOdds = OfGame<Rc<Odds>>;

/// Like a [`RecordField`](super::registry::RecordField), but these may hold actions, which are not plain data.
type OddsField = (&'static str, &'static str, fn(&ScriptContext, &Odds) -> Fallible<Dynamic>);

const FIELDS: &[OddsField] = &[
    ("odds.chance", "The best chance of winning that any plan has, from 0 to 1.", |_, odds| Ok(odds.chance().into())),
    (
        "odds.sure_win",
        "The cheapest plan that only a traitor can beat, with the keys of a row of `odds.best`; or `()`.",
        |context, odds| odds.sure_win().map_or(Ok(Dynamic::UNIT), |sure| forecast(context, sure)),
    ),
    (
        "odds.best",
        "The rows of the printed table, the best chance first. Each has the keys of `odds.plans`, and \
         `.worst_case`, `.forces_lost`, `.opponent_forces_lost`, `.spice`, `.leader_lost`, `.explosion`, \
         `.flips`, `.claims` and `.beaten_by`.",
        |context, odds| each(&odds.best, |it| forecast(context, it)),
    ),
    (
        "odds.plans",
        "Every own plan, the best chance first, with `.action`, `.chance`, `.sure` and `.traitor`. Each dial is \
         paid for in the cheapest way.",
        |context, odds| each(&odds.plans, |it| prospect(context, it)),
    ),
    ("odds.verdict", "The answer in words, without the table and the assumptions.", |_, odds| {
        Ok(odds.verdict().into())
    }),
    ("odds.assumptions", "What the chances rest on, in sentences.", |context, odds| {
        to_rhai(context, &odds.assumptions)
    }),
    ("odds.place", "Where the battle is.", |context, odds| to_rhai(context, odds.place)),
    ("odds.against", "Who makes the opposing plan.", |context, odds| to_rhai(context, odds.against)),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry("odds(g, seat, [#{ ... }])", help::ODDS)
        .call(with!(context, |handle: GameHandle, seat: &str| odds(&context, &handle, seat, &Map::new().into())))
        .call(with!(context, |handle: GameHandle, seat: &str, keys: Dynamic| odds(&context, &handle, seat, &keys)));
    registry.printable::<SharedOdds>("odds");
    registry.comparable::<SharedOdds>();
    for &(usage, summary, read) in FIELDS {
        registry
            .entry(usage, summary)
            .get(with!(context, |answer: &mut SharedOdds| answer.read(|odds| read(&context, odds))));
    }
}

fn odds(context: &ScriptContext, handle: &GameHandle, seat: &str, keys: &Dynamic) -> Fallible<SharedOdds> {
    let journal = handle.journal();
    let seat = seated(journal.game(), seat)?;
    let query = thrown(OddsQuery::parse(&with_actions(keys, 2)?))?;
    let odds = journal.game().view(seat).odds(&query);
    context.budget.check()?;
    Ok(OfGame::new(journal.game(), Rc::new(thrown(odds)?)))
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

fn prospect(context: &ScriptContext, prospect: &Prospect) -> Fallible<Dynamic> {
    with_plans(context, prospect.to_json(), &[("action", Some(prospect.plan))])
}

fn forecast(context: &ScriptContext, forecast: &Forecast) -> Fallible<Dynamic> {
    let plans = [("action", Some(forecast.prospect.plan)), ("beaten_by", forecast.beaten_by)];
    with_plans(context, forecast.to_json(), &plans)
}

/// A map of facts, with plans beside them as actions. The catalog of their game is in force.
fn with_plans(context: &ScriptContext, facts: Json, plans: &[(&str, Option<Plan>)]) -> Fallible<Dynamic> {
    let mut map = to_rhai(context, facts)?.cast::<Map>();
    for (key, plan) in plans {
        map.insert(
            (*key).into(),
            plan.map_or(Dynamic::UNIT, |plan| Dynamic::from(plan.action().detached_from(&Catalog::current()))),
        );
    }
    Ok(map.into())
}
