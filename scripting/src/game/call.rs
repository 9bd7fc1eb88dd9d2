//! The calls that move a game, as values that can be made again or written as Rhai.

use std::fmt;

use sandtable_core::{Action, Faction, Named, Phase};

/// One call that moves a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScriptCall {
    Act(Faction, Action),
    Declare(Faction, Action),
    Submit(Faction, Action),
    Step,
    Settle,
    SkipTo(Phase, Option<u8>),
}

/// As a statement about a game called `g`.
impl fmt::Display for ScriptCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ScriptCall::Act(seat, action) => write!(f, "g.act({:?}, {action});", seat.id()),
            ScriptCall::Declare(seat, action) => write!(f, "g.declare({:?}, {action});", seat.id()),
            ScriptCall::Submit(seat, action) => write!(f, "g.submit({:?}, {action}, g.version);", seat.id()),
            ScriptCall::Step => f.write_str("g.step();"),
            ScriptCall::Settle => f.write_str("g.settle();"),
            ScriptCall::SkipTo(phase, None) => write!(f, "g.skip_to({:?});", phase.id()),
            ScriptCall::SkipTo(phase, Some(turn)) => write!(f, "g.skip_to({:?}, {turn});", phase.id()),
        }
    }
}

/// The calls behind one step of undo.
pub(crate) struct UndoStep {
    pub(crate) calls: Vec<ScriptCall>,
    pub(crate) strict: bool,
}
