//! The calls that move a game, and `quote`, which only looks ahead.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, INT, NativeCallContext as RhaiCall};
use sandtable_core::{Action, LAST_TURN};

use super::convert::named;
use super::of_game::array;
use super::values::QuoteOrRefusal;
use super::{OfGame, Registry};
use crate::game::{CallFailure, GameHandle, ScriptCall};
use crate::host::{Fallible, ScriptContext};
use crate::output::ScriptError;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "g.act(seat, action)",
            "Passes the optional prompts and windows that stand before the action in this phase, does it, and lets \
             the windows that it opens close. Returns the events. A refusal throws and changes nothing, those passes \
             included.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action| {
            drive(&context, &call, &handle, ScriptCall::Act(handle.faction(seat)?, action))
        }));
    registry
        .entry(
            "g.declare(seat, action)",
            "Like `g.act`, but stops at the first window, so that someone can respond. Acting there resumes what was \
             interrupted.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action| {
            drive(&context, &call, &handle, ScriptCall::Declare(handle.faction(seat)?, action))
        }));
    registry
        .entry(
            "g.submit(seat, action, version)",
            "A `g.declare` that passes nothing first. Unless `version` is `g.version` it changes nothing and returns \
             `()`, so a repeat is harmless.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action, version: INT| {
            let seat = handle.faction(seat)?;
            if u64::try_from(version) != Ok(handle.journal().game().version()) {
                return Ok(Dynamic::UNIT);
            }
            drive(&context, &call, &handle, ScriptCall::Submit(seat, action)).map(Dynamic::from)
        }));
    registry
        .entry(
            "g.quote(seat, action)",
            "A `quote`: whether `g.act` would accept the action, and what it would pay and move if nobody \
             interfered. It changes nothing, and prints itemised.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action| {
            quote(&context, &call, &handle, seat, &action)
        }));
    registry
        .entry(
            "g.step()",
            "Gives the present prompt or window its default: a pass, or else the least answer, which leaves out \
             optional keys and takes the smallest number or the first name. A battle plan has no default. Returns \
             the events.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle| drive(&context, &call, &handle, ScriptCall::Step)));
    registry
        .entry(
            "g.settle()",
            "Steps until the arrival, revival, auction of one card or battle under way is over. Returns the events.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle| drive(&context, &call, &handle, ScriptCall::Settle)));
    registry
        .entry(
            "g.skip_to(phase, [turn])",
            "Steps until that phase starts or the game ends, and does nothing if the game rests there already. \
             Returns the events.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, phase: &str| skip_to(
            &context, &call, &handle, phase, None
        )))
        .call(with!(context, |call: RhaiCall, handle: GameHandle, phase: &str, turn: INT| {
            let last = handle.journal().game().read().last_turn().max(LAST_TURN);
            let turn = u8::try_from(turn).ok().filter(|turn| (1..=last).contains(turn));
            skip_to(&context, &call, &handle, phase, Some(turn.ok_or(format!("turns run from 1 to {last}"))?))
        }));
    registry
        .entry(
            "g.strict = true",
            "From now on `g.act`, `g.declare` and `g.quote` pass nothing for you, as at a real table.",
        )
        .get(|handle: &mut GameHandle| Ok(handle.is_strict()))
        .set(|handle: &mut GameHandle, strict: bool| {
            handle.set_strict(strict);
            Ok(())
        });
    registry
        .entry("g.undo()", "Takes back the last call that moved the game. Returns `false` if there is none.")
        .call(with!(context, |handle: GameHandle| handle.undo(&context)));
    registry
        .entry("g.redo()", "Does again what was just undone. Returns `false` if there is nothing.")
        .call(with!(context, |handle: GameHandle| handle.redo(&context)));
}

/// Tries a call on a copy of the game, and makes it real.
pub(super) fn drive(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: &GameHandle,
    asked: ScriptCall,
) -> Fallible<Array> {
    let mut lookahead = handle.lookahead();
    lookahead.make(&asked).map_err(|failure| obstructed(context, call, failure))?;
    let events = handle.commit(context, lookahead);
    context.end_step(call, Some(handle.journal().game()));
    Ok(array(handle.journal().game(), events))
}

fn skip_to(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: &GameHandle,
    phase: &str,
    turn: Option<u8>,
) -> Fallible<Array> {
    drive(context, call, handle, ScriptCall::SkipTo(named(phase)?, turn))
}

pub(super) fn quote(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: &GameHandle,
    seat: &str,
    action: &Action,
) -> Fallible<OfGame<QuoteOrRefusal>> {
    let quotation = match handle.lookahead().quote(handle.faction(seat)?, action) {
        Ok(quote) => {
            context.reach(quote.rules());
            QuoteOrRefusal(Ok(quote))
        }
        Err(CallFailure::Refused(refusal)) => {
            context.reach(refusal.rules());
            QuoteOrRefusal(Err(refusal))
        }
        Err(other) => return Err(obstructed(context, call, other)),
    };
    context.trace.note(&quotation);
    context.end_step(call, None);
    Ok(OfGame::new(handle.journal().game(), quotation))
}

/// A script may catch a refusal, but not a broken invariant.
pub(super) fn obstructed(context: &ScriptContext, call: &RhaiCall, failure: CallFailure) -> Box<EvalAltResult> {
    if let Err(limit) = context.budget.check() {
        return limit;
    }
    match &failure {
        CallFailure::Broken(_) => return context.halt(call, ScriptError::new(failure.to_string())),
        CallFailure::Refused(refusal) => context.reach(refusal.rules()),
        CallFailure::Mistake(_) => {}
    }
    context.trace.note(&failure);
    context.end_step(call, None);
    failure.to_string().into()
}
