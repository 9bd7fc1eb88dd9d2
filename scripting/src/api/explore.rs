//! `explore`, which finds every ending of an action.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{Array, Dynamic, INT, Map, NativeCallContext as RhaiCall};
use sandtable_core::Action;
use sandtable_core::search::Exploring;

use super::Registry;
use super::convert::to_rhai;
use super::driving::obstructed;
use super::lines::{limit, line_as_array, partials_of, seats_of};
use super::named_keys::NamedKeys;
use crate::game::{GameHandle, ScriptCall};
use crate::host::{Fallible, ScriptContext};
use crate::lab::LabAnswer;
use crate::lab::questions::EndingsAnswer;

const USUAL_LIMIT: u64 = 200_000;

type HeldEndings = Arc<EndingsAnswer>;

/// One ending, as a script holds it.
#[derive(Clone)]
struct HeldEnding {
    of: HeldEndings,
    index: usize,
}

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "explore(g, seat, action, [#{ seats, only, limit }])",
            "Does the action on copies of the game, and follows every reaction and choice until the game has settled. \
             The result, an `exploration`, prints as a tree. `seats` and `only` narrow whose choices and which are \
             tried, and `limit` is the most positions to try.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action| {
            explore(&context, &call, &handle, (seat, action), Map::new())
        }))
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, action: Action, keys: Map| {
            explore(&context, &call, &handle, (seat, action), keys)
        }));
    register_exploration(registry, context);
    register_ending(registry, context);
}

fn register_exploration(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<HeldEndings>("exploration");
    registry.entry("exploration.endings", "Each distinct `ending`. In the first, everybody passes who can.").get(
        |answer: &mut HeldEndings| {
            let ending = |index| Dynamic::from(HeldEnding { of: Arc::clone(answer), index });
            Ok((0..answer.exploration.endings.len()).map(ending).collect::<Array>())
        },
    );
    registry
        .entry("exploration.complete", "Whether those are all the endings.")
        .get(|answer: &mut HeldEndings| Ok(answer.exploration.is_complete));
    registry
        .entry("exploration.searched", "How many positions were tried.")
        .get(|answer: &mut HeldEndings| Ok(answer.exploration.searched as INT));
    registry
        .entry("exploration.assumptions", "What the answer rests on, in sentences.")
        .get(with!(context, |answer: &mut HeldEndings| to_rhai(&context, answer.assumptions())));
    registry
        .entry("exploration.to_json()", "The whole answer as JSON text.")
        .call(|answer: &mut HeldEndings| answer.to_json().to_string());
}

fn register_ending(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<HeldEnding>("ending");
    registry
        .entry("ending.line", "A line that leads there from the game that was explored.")
        .get(|ending: &mut HeldEnding| Ok(line_as_array(ending.of.start.game(), ending.of.line(ending.index)?)));
    registry
        .entry("ending.game", "A new copy of the game at that ending, with its log.")
        .get(with!(context, |ending: &mut HeldEnding| Ok(GameHandle::new(&context, ending.of.journal(ending.index)?))));
    registry
        .entry("ending.changes", "How the table differs from what it was before the action, as an array of phrases.")
        .get(with!(context, |ending: &mut HeldEnding| to_rhai(&context, &ending.of.changes()[ending.index])));
    registry
        .entry("ending.by_chance", "Whether a draw or a random pick, which the seed fixes, had a part in it.")
        .get(|ending: &mut HeldEnding| Ok(ending.of.exploration.endings[ending.index].is_by_chance));
}

fn explore(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: &GameHandle,
    (seat, action): (&str, Action),
    keys: Map,
) -> Fallible<HeldEndings> {
    let start = handle.snapshot();
    let game = start.game();
    let keys = NamedKeys::new(keys, &["seats", "only", "limit"])?;
    let mut exploring = Exploring::new(game);
    exploring.seats = keys.optional("seats", |seats| seats_of(game, seats))?.unwrap_or(exploring.seats);
    exploring.only = keys.optional("only", |only| partials_of(game, only))?.unwrap_or_default();
    let limit = keys.optional("limit", limit)?.unwrap_or(USUAL_LIMIT);

    let mut lookahead = handle.lookahead();
    let declaration = ScriptCall::Declare(handle.faction(seat)?, action);
    lookahead.make(&declaration).map_err(|failure| obstructed(context, call, failure))?;
    let answers = lookahead.finish().1.into_iter().map(|answer| (answer.seat, answer.action)).collect();
    let search = || EndingsAnswer::explore(context, Rc::unwrap_or_clone(start), answers, exploring, limit);
    let answer = context.budget.for_a_long_call(search)?.map(Arc::new);
    // After Ctrl-C a variant's functions fail, and that is no fault of theirs.
    let answer = answer.or_else(|fault| context.budget.check().and(Err(fault.into())))?;
    context.deliver(Arc::clone(&answer) as Arc<dyn LabAnswer>)?;
    Ok(answer)
}

impl fmt::Display for HeldEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.of.ending_in_words(self.index))
    }
}
