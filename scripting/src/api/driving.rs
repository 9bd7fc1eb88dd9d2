//! The calls that move a game, and `quote` and `suggest`, which only look ahead.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, INT, NativeCallContext as Context};
use sandtable_core::{Action, Bot, LAST_TURN, Level};

use super::Registry;
use super::convert::{array, named, seated};
use super::values::Quotation;
use crate::error::ScriptError;
use crate::host::{Fallible, Stage};
use crate::table::{Call, Obstacle, Table};

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "g.act(seat, action)",
            "Passes the optional prompts and windows that stand before the action in this phase, does it, and lets \
             the windows that it opens close. Returns the events. A refusal throws and changes nothing, those passes \
             included.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            drive(&stage, &call, &table, Call::Act(named(seat)?, action))
        }));
    registry
        .entry(
            "g.declare(seat, action)",
            "Like `g.act`, but stops at the first window, so that someone can respond. Acting there resumes what was \
             interrupted.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            drive(&stage, &call, &table, Call::Declare(named(seat)?, action))
        }));
    registry
        .entry(
            "g.submit(seat, action, version)",
            "A `g.declare` that passes nothing first. Unless `version` is `g.version` it changes nothing and returns \
             `()`, so a repeat is harmless.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action, version: INT| {
            let seat = named(seat)?;
            if u64::try_from(version) != Ok(table.journal().game().version()) {
                return Ok(Dynamic::UNIT);
            }
            drive(&stage, &call, &table, Call::Submit(seat, action)).map(Dynamic::from)
        }));
    registry
        .entry(
            "g.quote(seat, action)",
            "A `quote`: whether `g.act` would accept the action, and what it would pay and move if nobody \
             interfered. It changes nothing, and prints itemised.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            quote(&stage, &call, &table, seat, &action)
        }));
    registry
        .entry(
            "g.step()",
            "Gives the present prompt or window its default: a pass, or else the least answer, which leaves out \
             optional keys and takes the smallest number or the first name. A battle plan has no default. Returns \
             the events.",
        )
        .call(with!(stage, |call: Context, table: Table| drive(&stage, &call, &table, Call::Step)));
    registry
        .entry(
            "g.settle()",
            "Steps until the arrival, revival, auction of one card or battle under way is over. Returns the events.",
        )
        .call(with!(stage, |call: Context, table: Table| drive(&stage, &call, &table, Call::Settle)));
    registry
        .entry(
            "g.skip_to(phase, [turn])",
            "Steps until that phase starts or the game ends, and does nothing if the game rests there already. \
             Returns the events.",
        )
        .call(with!(stage, |call: Context, table: Table, phase: &str| skip_to(&stage, &call, &table, phase, None)))
        .call(with!(stage, |call: Context, table: Table, phase: &str, turn: INT| {
            let turn = u8::try_from(turn).ok().filter(|turn| (1..=LAST_TURN).contains(turn));
            skip_to(&stage, &call, &table, phase, Some(turn.ok_or(format!("turns run from 1 to {LAST_TURN}"))?))
        }));
    registry
        .entry(
            "g.strict = true",
            "From now on `g.act`, `g.declare` and `g.quote` pass nothing for you, as at a real table.",
        )
        .get(|table: &mut Table| Ok(table.is_strict()))
        .set(|table: &mut Table, strict: bool| {
            table.set_strict(strict);
            Ok(())
        });
    registry
        .entry("g.undo()", "Takes back the last call that moved the game. Returns `false` if there is none.")
        .call(with!(stage, |table: Table| table.undo(&stage)));
    registry
        .entry("g.redo()", "Does again what was just undone. Returns `false` if there is nothing.")
        .call(with!(stage, |table: Table| table.redo(&stage)));
    registry
        .entry(
            "g.suggest(seat, [level])",
            "The action that a bot would take for a seat that is awaited. The level is `\"easy\"`, `\"medium\"`, \
             `\"hard\"` (the default) or `\"brutal\"`.",
        )
        .call(with!(stage, |table: Table, seat: &str| suggest(&stage, &table, seat, Level::Hard)))
        .call(with!(stage, |table: Table, seat: &str, level: &str| suggest(&stage, &table, seat, named(level)?)));
}

/// Tries a call on a copy of the game, and makes it real.
fn drive(stage: &Stage, call: &Context, table: &Table, asked: Call) -> Fallible<Array> {
    let mut driver = table.driver();
    driver.make(&asked).map_err(|obstacle| obstructed(stage, call, obstacle))?;
    let events = table.commit(stage, driver)?;
    stage.end_step(call, Some(table.journal().game()));
    Ok(array(events))
}

fn skip_to(stage: &Stage, call: &Context, table: &Table, phase: &str, turn: Option<u8>) -> Fallible<Array> {
    drive(stage, call, table, Call::SkipTo(named(phase)?, turn))
}

pub(super) fn quote(stage: &Stage, call: &Context, table: &Table, seat: &str, action: &Action) -> Fallible<Quotation> {
    let quotation = match table.driver().quote(named(seat)?, action) {
        Ok(quote) => {
            stage.reach(quote.rules());
            Quotation(Ok(quote))
        }
        Err(Obstacle::Refused(refusal)) => {
            stage.reach(refusal.rules());
            Quotation(Err(refusal))
        }
        Err(other) => return Err(obstructed(stage, call, other)),
    };
    stage.trace.note(&quotation);
    stage.end_step(call, None);
    Ok(quotation)
}

fn suggest(stage: &Stage, table: &Table, seat: &str, level: Level) -> Fallible<Action> {
    let journal = table.journal();
    let (game, seat) = (journal.game(), seated(journal.game(), seat)?);
    if !game.awaited().contains(seat) {
        return Err(format!("the game is not waiting for {seat}; g.prompts says for whom").into());
    }
    let action = Bot::new(level, game.version()).choose(&game.view(seat));
    // A search that was cut short has not found what the bot would do.
    stage.budget.check()?;
    Ok(action)
}

/// A script may catch a refusal, but not a broken invariant.
pub(super) fn obstructed(stage: &Stage, call: &Context, obstacle: Obstacle) -> Box<EvalAltResult> {
    if let Err(limit) = stage.budget.check() {
        return limit;
    }
    match &obstacle {
        Obstacle::Broken(_) => return stage.halt(call, ScriptError::new(obstacle.to_string())),
        Obstacle::Refused(refusal) => stage.reach(refusal.rules()),
        Obstacle::Mistake(_) => {}
    }
    stage.trace.note(&obstacle);
    stage.end_step(call, None);
    obstacle.to_string().into()
}
