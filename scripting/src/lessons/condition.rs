//! The teacher's closures, which judge a learner's game after the lesson's script has ended.

use rhai::{Dynamic, Engine, FnPtr, GlobalRuntimeState, NativeCallContext, Position};
use sandtable_core::Journal;

use crate::game::GameHandle;
use crate::host::ScriptContext;
use crate::output::ScriptError;

/// Something that is true of a game or not.
pub(crate) struct Condition {
    pub(super) words: String,
    test: FnPtr,
    /// The script's functions, constants and imports, which the test needs after the script has ended.
    surroundings: GlobalRuntimeState,
}

impl Condition {
    pub(crate) fn new(context: &ScriptContext, call: &NativeCallContext, words: String, mut test: FnPtr) -> Condition {
        // The script goes on, and may change what the closure has captured. The learner must face what was proved.
        for captured in test.iter_curry_mut() {
            *captured = captured.flatten_clone();
            if let Some(handle) = captured.clone().try_cast::<GameHandle>() {
                *captured = Dynamic::from(GameHandle::new(context, handle.journal().clone()));
            }
        }
        Condition { words, test, surroundings: call.global_runtime_state().clone() }
    }
}

/// What it takes to run a [`Condition`]'s test.
#[derive(Clone, Copy)]
pub(crate) struct ConditionRunner<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) context: &'a ScriptContext,
}

impl ConditionRunner<'_> {
    pub(super) fn holds(self, condition: &Condition, journal: &Journal) -> Result<bool, ScriptError> {
        let call =
            NativeCallContext::new_with_all_fields(self.engine, "goal", None, &condition.surroundings, Position::NONE);
        let game = GameHandle::on_loan(journal.clone());
        let result =
            self.context.budget.with_fresh_limits(|| condition.test.call_within_context::<Dynamic>(&call, (game,)));
        let verdict = self.context.conclude(result, condition.surroundings.source())?;
        verdict.as_bool().map_err(|_| ScriptError::new(format!("\"{}\" must give true or false", condition.words)))
    }
}
