//! The parts of `odds.best_play`.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::odds::{BestPlay, OpeningMove, PlanShare, PlayCase};
use serde_json::json;

use super::convert::to_rhai;
use super::odds::{action, each, with_values};
use super::{OfGame, Registry};
use crate::host::{Fallible, ScriptContext};

type SharedBestPlay = OfGame<Rc<BestPlay>>;

type BestPlayField = (&'static str, &'static str, fn(&ScriptContext, &BestPlay) -> Fallible<Dynamic>);

const FIELDS: &[BestPlayField] = &[
    (
        "best_play.value",
        "The chance of winning that the seat's strategy has whatever the opponent does, from 0 to 1.",
        |_, best| Ok(best.value.into()),
    ),
    ("best_play.gap", "The most by which any strategy can do better. It is 0 if the value is exact.", |_, best| {
        Ok(best.gap.into())
    }),
    ("best_play.complete", "It is false if Ctrl-C or the limit on time stopped the work.", |_, best| {
        Ok((!best.is_halted).into())
    }),
    (
        "best_play.plans_alone",
        "The value with no Voice, Prescience, Karama or Juice of Sapho to come; or `()` if that was not found exactly.",
        |context, best| to_rhai(context, best.plans_alone),
    ),
    (
        "best_play.plans",
        "The seat's mixed strategy in the likeliest case. Each plan has `.action`, `.share` and `.words`.",
        |context, best| mix(context, best.plans()),
    ),
    (
        "best_play.cases",
        "Each way in which the battle may open, the likeliest first, with its `.chance`, its `.moves`, the seat's \
         `.plans` and the opponent's `.replies`. A move has `.seat`, `.action`, `.share` and `.words`.",
        |context, best| each(&best.cases, |it| case(context, it)),
    ),
    (
        "best_play.counted",
        "The powers and cards that the value counts besides the plans, in words.",
        |context, best| to_rhai(context, &best.counted),
    ),
    ("best_play.uncounted", "Those that a fighter could use, and that it does not count.", |context, best| {
        to_rhai(context, &best.uncounted)
    }),
    ("best_play.assumptions", "What the value rests on, besides `odds.assumptions`.", |context, best| {
        to_rhai(context, &best.assumptions)
    }),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<SharedBestPlay>("best_play");
    registry.comparable::<SharedBestPlay>();
    for &(usage, summary, read) in FIELDS {
        registry
            .entry(usage, summary)
            .get(with!(context, |answer: &mut SharedBestPlay| answer.read(|best| read(&context, best))));
    }
    registry
        .entry("best_play.to_json()", "All of it, as JSON text.")
        .call(|answer: &mut SharedBestPlay| answer.read(|best| best.to_json().to_string()));
}

fn case(context: &ScriptContext, case: &PlayCase) -> Fallible<Dynamic> {
    let lists = vec![
        ("moves", each(&case.moves, |it| opening_move(context, it))?),
        ("plans", mix(context, &case.plans)?),
        ("replies", mix(context, &case.replies)?),
    ];
    with_values(context, json!({ "chance": case.chance }), lists)
}

fn opening_move(context: &ScriptContext, it: &OpeningMove) -> Fallible<Dynamic> {
    with_values(context, it.to_json(), vec![("action", action(it.action.clone()))])
}

fn mix(context: &ScriptContext, mix: &[PlanShare]) -> Fallible<Dynamic> {
    each(mix, |it| with_values(context, it.to_json(), vec![("action", action(it.plan.action()))]))
}
