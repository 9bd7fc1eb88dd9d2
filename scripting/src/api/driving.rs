//! The calls that move a game, and `quote`, which only looks ahead.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, INT, NativeCallContext as Call};
use sandtable_core::{Action, LAST_TURN};

use super::Registry;
use super::convert::named;
use super::values::{Quotation, array};
use crate::error::ScriptError;
use crate::host::{Fallible, Stage};
use crate::table::{Driver, Obstacle, Table};

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "g.act(seat, action)",
            "Passes the optional prompts and windows before the action in this phase, does it, and lets its windows \
             close. Returns the events. A refusal throws and changes nothing.",
        )
        .call(with!(stage, |call: Call, table: Table, seat: &str, action: Action| {
            let seat = named(seat)?;
            drive(&stage, &call, &table, |driver| driver.act(seat, &action))
        }));
    registry
        .entry("g.declare(seat, action)", "Like act, but stops at the first window, so that someone can respond.")
        .call(with!(stage, |call: Call, table: Table, seat: &str, action: Action| {
            let seat = named(seat)?;
            drive(&stage, &call, &table, |driver| driver.declare(seat, &action))
        }));
    registry
        .entry(
            "g.submit(seat, action, version)",
            "A strict declare. Unless `version` is g.version it changes nothing and returns (), so a repeat is harmless.",
        )
        .call(with!(stage, |call: Call, table: Table, seat: &str, action: Action, version: INT| {
            let seat = named(seat)?;
            if u64::try_from(version) != Ok(table.journal().game().version()) {
                return Ok(Dynamic::UNIT);
            }
            drive(&stage, &call, &table, |driver| driver.submit(seat, &action)).map(Dynamic::from)
        }));
    registry
        .entry("g.quote(seat, action)", "Whether act would accept the action, and what it would do. Prints itemised.")
        .call(with!(stage, |call: Call, table: Table, seat: &str, action: Action| {
            quote(&stage, &call, &table, seat, &action)
        }));
    registry
        .entry("g.step()", "Gives the present prompt or window its default: a pass, or else the least answer.")
        .call(with!(stage, |call: Call, table: Table| drive(&stage, &call, &table, Driver::step)));
    registry
        .entry("g.settle()", "Steps until the arrival, revival, auction of one card or battle under way is over.")
        .call(with!(stage, |call: Call, table: Table| drive(&stage, &call, &table, Driver::settle)));
    registry
        .entry("g.skip_to(phase, [turn])", "Steps until that phase starts, or the game ends.")
        .call(with!(stage, |call: Call, table: Table, phase: &str| skip_to(&stage, &call, &table, phase, None)))
        .call(with!(stage, |call: Call, table: Table, phase: &str, turn: INT| {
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

/// Finds a route on a copy of the game, and makes it real.
pub(crate) fn drive(
    stage: &Stage,
    call: &Call,
    table: &Table,
    route: impl FnOnce(&mut Driver) -> Result<(), Obstacle>,
) -> Fallible<Array> {
    let mut driver = table.driver();
    route(&mut driver).map_err(|obstacle| obstructed(stage, call, obstacle))?;
    table.commit(stage, driver).map(array)
}

fn skip_to(stage: &Stage, call: &Call, table: &Table, phase: &str, turn: Option<u8>) -> Fallible<Array> {
    let phase = named(phase)?;
    drive(stage, call, table, |driver| driver.skip_to(phase, turn))
}

pub(super) fn quote(stage: &Stage, call: &Call, table: &Table, seat: &str, action: &Action) -> Fallible<Quotation> {
    match table.driver().quote(named(seat)?, action) {
        Ok(quote) => {
            stage.reach(quote.rules());
            Ok(Quotation(Ok(quote)))
        }
        Err(Obstacle::Refused(refusal)) => {
            stage.reach(refusal.rules());
            Ok(Quotation(Err(refusal)))
        }
        Err(other) => Err(obstructed(stage, call, other)),
    }
}

/// A script may catch a refusal, but not a broken invariant.
pub(crate) fn obstructed(stage: &Stage, call: &Call, obstacle: Obstacle) -> Box<EvalAltResult> {
    match &obstacle {
        Obstacle::Broken(_) => return stage.halt(call, ScriptError::new(obstacle.to_string())),
        Obstacle::Refused(refusal) => stage.reach(refusal.rules()),
        Obstacle::Mistake(_) => {}
    }
    obstacle.to_string().into()
}
