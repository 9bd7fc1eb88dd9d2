//! The calls that move a game, and `quote`, which only looks ahead.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, INT, NativeCallContext as Context};
use sandtable_core::{Action, LAST_TURN};

use super::Registry;
use super::convert::named;
use super::values::{Quotation, array};
use crate::error::ScriptError;
use crate::host::{Fallible, Stage};
use crate::table::{Call, Obstacle, Table};

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "g.act(seat, action)",
            "Passes the optional prompts and windows before the action in this phase, does it, and lets its windows \
             close. Returns the events. A refusal throws and changes nothing.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            drive(&stage, &call, &table, Call::Act(named(seat)?, action))
        }));
    registry
        .entry("g.declare(seat, action)", "Like act, but stops at the first window, so that someone can respond.")
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            drive(&stage, &call, &table, Call::Declare(named(seat)?, action))
        }));
    registry
        .entry(
            "g.submit(seat, action, version)",
            "A strict declare. Unless `version` is g.version it changes nothing and returns (), so a repeat is harmless.",
        )
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action, version: INT| {
            let seat = named(seat)?;
            if u64::try_from(version) != Ok(table.journal().game().version()) {
                return Ok(Dynamic::UNIT);
            }
            drive(&stage, &call, &table, Call::Submit(seat, action)).map(Dynamic::from)
        }));
    registry
        .entry("g.quote(seat, action)", "Whether act would accept the action, and what it would do. Prints itemised.")
        .call(with!(stage, |call: Context, table: Table, seat: &str, action: Action| {
            quote(&stage, &call, &table, seat, &action)
        }));
    registry
        .entry("g.step()", "Gives the present prompt or window its default: a pass, or else the least answer.")
        .call(with!(stage, |call: Context, table: Table| drive(&stage, &call, &table, Call::Step)));
    registry
        .entry("g.settle()", "Steps until the arrival, revival, auction of one card or battle under way is over.")
        .call(with!(stage, |call: Context, table: Table| drive(&stage, &call, &table, Call::Settle)));
    registry
        .entry("g.skip_to(phase, [turn])", "Steps until that phase starts, or the game ends.")
        .call(with!(stage, |call: Context, table: Table, phase: &str| skip_to(&stage, &call, &table, phase, None)))
        .call(with!(stage, |call: Context, table: Table, phase: &str, turn: INT| {
            let turn = u8::try_from(turn).ok().filter(|turn| (1..=LAST_TURN).contains(turn));
            skip_to(&stage, &call, &table, phase, Some(turn.ok_or(format!("turns run from 1 to {LAST_TURN}"))?))
        }));
    registry
        .entry("g.strict = true", "From now on act and quote pass nothing for you, as at a real table.")
        .get(|table: &mut Table| Ok(table.is_strict()))
        .set(|table: &mut Table, strict: bool| table.set_strict(strict));
    registry
        .entry("g.undo()", "Takes back the last call that moved the game. False if there is none.")
        .call(with!(stage, |table: Table| table.undo(&stage)));
    registry
        .entry("g.redo()", "Does again what was just undone. False if there is nothing.")
        .call(with!(stage, |table: Table| table.redo(&stage)));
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

/// A script may catch a refusal, but not a broken invariant.
pub(super) fn obstructed(stage: &Stage, call: &Context, obstacle: Obstacle) -> Box<EvalAltResult> {
    match &obstacle {
        Obstacle::Broken(_) => return stage.halt(call, ScriptError::new(obstacle.to_string())),
        Obstacle::Refused(refusal) => stage.reach(refusal.rules()),
        Obstacle::Mistake(_) => {}
    }
    stage.trace.note(&obstacle);
    stage.end_step(call, None);
    obstacle.to_string().into()
}
