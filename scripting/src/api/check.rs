//! `check`, which plays random games to find what a designer has forgotten, and the assertions that its scenarios use.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr, Map, NativeCallContext as RhaiCall};
use sandtable_core::{Action, Journal, Listed};
use serde_json::{Value as Json, json};

use super::Registry;
use super::bot_keys::{self, WHOLE, take};
use super::closure_text::{ClosureText, closure_text};
use super::convert::to_json;
use super::registry::RecordField;
use super::testing::count_assertion;
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext, alarm};
use crate::lab::check::hunting::PlayedMove;
use crate::lab::check::invariant::{IS_BROKEN, OwnInvariant, verdict};
use crate::lab::check::passive::finish_phase;
use crate::lab::check::unlimited::use_up;
use crate::lab::scenario::setup_of;
use crate::lab::{AnswerRow, Check, CheckReport, LabAnswer};
use crate::output::ScriptError;
use crate::variant::WrittenInvariant;

/// The keys of `check` besides those of a game.
const KEYS: [&str; 3] = ["games", "invariants", "meetings"];

/// The name of an invariant that is given as a bare closure.
const UNNAMED: &str = "the invariant holds";

const REPORT: &[RecordField<CheckReport>] = &[
    ("checkup.ok", "Whether nothing failed. A rule that never fired is no failure.", |it| json!(it.is_ok())),
    ("checkup.games", "How many games were played.", |it| json!(it.games)),
    (
        "checkup.failures",
        "Each distinct failure. Its `.kind` is `\"loop\"`, `\"unlimited\"`, `\"stall\"`, `\"fault\"`, \
         `\"invariant\"` or `\"engine\"`. It has a `.name`, a `.text`, the `.rules` to blame, its number of `.games` and how many of those began from \
         `.random_positions`. Its `.scenario` is the text of a test, which has been seen to fail if it is `.confirmed`.",
        |it| json!(it.failures),
    ),
    ("checkup.rules", "Each `.rule` of the variant, with its `.title` and the `.games` in which it fired.", |it| {
        json!(it.rules)
    }),
    (
        "checkup.never_fired",
        "Those that fired in none. Each says `.why`: `\"absent\"`, `\"never_asked\"`, `\"no_effect\"`, \
         `\"never_chosen\"`, `\"no_answer\"` or `\"failed\"`, and the same as a `.text`.",
        |it| json!(it.never_fired().collect::<Vec<_>>()),
    ),
    (
        "checkup.invariants",
        "Each invariant's `.name`, the `.games` in which it was checked, and whether it `.held`.",
        |it| json!(it.invariants),
    ),
    (
        "checkup.meetings",
        "For each `.rule`, whether a `.karama` can stop it and how it `.meets` each circumstance, or `()` if that \
         was left out. Each answer has a `.sentence`, and a `.scenario` if there is one.",
        |it| json!(it.meetings.as_ref().map(|meetings| &meetings.rules)),
    ),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "check(subject, [#{ games, seed, ... }], [|g| ...])",
            "Plays random games, and looks for endless loops, stalls, errors, broken invariants and rules that never \
             fire. The subject is the name of a variant or a list of them, a game at the start of a phase, or the \
             map. That takes `games`, `seed`, `invariants` by name, `meetings: false`, and the keys of `new_game` or `position`. The \
             closure is one more invariant. The result, a `checkup`, prints as `sandtable check` does.",
        )
        .call(with!(context, |call: RhaiCall, subject: Dynamic| check(&context, &call, subject, Map::new(), None)))
        .call(with!(context, |call: RhaiCall, subject: Dynamic, keys: Map| check(&context, &call, subject, keys, None)))
        .call(with!(context, |call: RhaiCall, subject: Dynamic, invariant: FnPtr| {
            check(&context, &call, subject, Map::new(), Some(invariant))
        }))
        .call(with!(context, |call: RhaiCall, subject: Dynamic, keys: Map, invariant: FnPtr| {
            check(&context, &call, subject, keys, Some(invariant))
        }));
    registry.record(context, "checkup", REPORT);
    registry
        .entry(
            "assert_phase_ends(g)",
            "Fails unless the phase comes to an end when every seat passes or gives its least answer or plan. It \
             plays a copy of the game.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle| {
            let fault = finish_phase(handle.snapshot().game()).err();
            assert_none(&context, &call, fault.map(|breach| ScriptError::new(breach.detail)))
        }));
    registry
        .entry(
            "assert_runs_out(g, seat, action)",
            "Fails if the seat can use that card or power 100 times in a row, to some effect each time and at no cost \
             in spice. It plays a copy of the game.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action| {
            let journal = handle.snapshot();
            let _catalog = journal.game().catalog().in_force();
            let action = action.read_by(journal.game().catalog()).unwrap_or(action);
            let played = PlayedMove { seat: handle.faction(seat)?, action };
            let fault = use_up(journal.game(), &played).err();
            assert_none(&context, &call, fault.map(|breach| ScriptError::new(breach.detail)))
        }));
    registry
        .entry(
            "assert_invariant(g, file, name)",
            "Fails unless the game keeps the invariant of that name in the file's `fn invariants()`.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, file: &str, name: &str| {
            let fault = match verdict(written(&context, file, name)?.ask(&handle.snapshot())) {
                Ok(holds) => (!holds).then(|| format!("{name}: {IS_BROKEN}")),
                Err(error) => Some(error.in_brief()),
            };
            assert_none(&context, &call, fault.map(ScriptError::new))
        }));
}

fn assert_none(context: &ScriptContext, call: &RhaiCall, fault: Option<ScriptError>) -> Fallible<()> {
    count_assertion(context);
    context.budget.check()?;
    fault.map_or(Ok(()), |error| Err(context.halt(call, error)))
}

fn written(context: &ScriptContext, file: &str, name: &str) -> Result<WrittenInvariant, String> {
    let script = context.open(file).map_err(|fault| format!("cannot read the invariants of `{file}`: {fault}"))?;
    let mut all = WrittenInvariant::all_of(&script, &context.settings)?;
    match all.iter().position(|invariant| invariant.name == name) {
        Some(index) => Ok(all.swap_remove(index)),
        None => {
            Err(format!("`{file}` has no invariant {name:?}; it has {}", Listed(all.iter().map(|it| json!(it.name)))))
        }
    }
}

fn check(
    context: &ScriptContext,
    call: &RhaiCall,
    subject: Dynamic,
    mut keys: Map,
    invariant: Option<FnPtr>,
) -> Fallible<CheckReport> {
    let subject = subject.flatten();
    let from = subject.clone().try_cast::<GameHandle>();
    if let Some(own) = subject.read_lock::<Map>() {
        keys = own.clone().into_iter().chain(keys).collect();
    } else if subject.is_string() || subject.is_array() {
        if keys.insert("variant".into(), subject.clone()).is_some() {
            return Err("name the variants once: to stack several, give a list".into());
        }
    } else if from.is_none() {
        return Err("check: expected the name of a variant, a list of them, a game or a map of keys".into());
    }
    bot_keys::check(&keys, &KEYS)?;
    let named = keys.remove("invariants").map(|it| WrittenInvariant::functions_in(it.flatten())).transpose();
    let named = named.map_err(|fault| format!("invariants: {fault}"))?.unwrap_or_default();
    let closures = named.into_iter().chain(invariant.map(|closure| (UNNAMED.into(), closure)));
    let closures: Vec<_> = closures.map(|(name, closure)| of_closure(context, call, name, closure)).collect();

    let mut keys = to_json(&keys.into())?;
    let games = take(&mut keys, "games", WHOLE)?;
    if games == Some(0) {
        return Err("games: play at least 1 game".into());
    }
    let seed = take(&mut keys, "seed", WHOLE)?;
    let meetings = take(&mut keys, "meetings", "true or false")?;
    if let Some(handle) = &from {
        keys = keys_of(&handle.journal(), &keys)?;
    }
    let (variant, scripts) = context.amend_with_scripts(&mut keys)?;
    if let Some(variant) = &variant {
        context.meet(Some(variant), variant.catalog());
    }
    let its_own = from.as_ref().and_then(|handle| handle.journal().game().variant().cloned());
    if its_own.is_some_and(|own| variant.is_none_or(|read| read.source() != own.source())) {
        return Err("that game's variant is not as its file now has it; start the game afresh".into());
    }
    let Json::Object(keys) = keys else { return Err("expected a map".into()) };

    let mut check = Check::new(keys, scripts, &context.settings)?;
    if from.is_some() {
        check.start_as_given();
    }
    check.games = games.unwrap_or(check.games);
    check.seed = seed.unwrap_or(check.seed);
    check.meetings = meetings.unwrap_or(check.meetings);
    let progress = context.progress("games", check.most_games() as usize);
    let run = || check.run_with(&closures, &context.settings, &|| alarm::reason_to_stop().is_some(), &progress);
    context.deliver_or_throw(context.for_many_games(run))
}

impl LabAnswer for CheckReport {
    fn function(&self) -> &'static str {
        "check"
    }

    fn to_json(&self) -> Json {
        json!(self)
    }

    fn rows(&self) -> Vec<AnswerRow> {
        // A page wraps the rows itself.
        AnswerRow::with_scenarios(&format!("{self:#}"), self.scenarios())
    }
}

/// The keys that give a game as it stands. `others` are what else was asked for, which must be nothing.
fn keys_of(journal: &Journal, others: &Json) -> Result<Json, String> {
    if let Some(key) = others.as_object().and_then(|keys| keys.keys().next()) {
        return Err(format!("a game that is given has its own `{key}`"));
    }
    let mut keys = setup_of(journal).map_err(|why| format!("no check can start from this game: {why}"))?.keys;
    if keys.get("seed").is_none() {
        // Left out, it would be drawn afresh for each game.
        keys["seed"] = json!(0);
    }
    Ok(keys)
}

/// A closure as an invariant. Its text is copied into a scenario, so that the scenario can stand alone.
fn of_closure<'a>(context: &'a ScriptContext, call: &'a RhaiCall, name: String, pointer: FnPtr) -> OwnInvariant<'a> {
    let (definitions, assertion) = match closure_text(context, call, &pointer) {
        Some(ClosureText { functions, mut captured, closure }) => {
            captured.extend([format!("let holds = {closure};"), format!("assert(holds.call(g), {});", json!(name))]);
            (functions, captured.join("\n"))
        }
        None => (String::new(), format!("// Assert here that {name}. The closure for that could not be copied.")),
    };
    let function = Rc::new(move |journal: &Journal| {
        let ask = || pointer.call_within_context(call, (GameHandle::new(context, journal.clone()),));
        context.conclude(context.unreported(|| context.budget.with_fresh_limits(ask)), call.call_source())
    });
    OwnInvariant { name, assertion, definitions, function }
}
