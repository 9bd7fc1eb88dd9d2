//! The calls that move a game, as values that can be made again or written as Rhai.

use std::fmt;
use std::rc::Rc;

use sandtable_core::search::LineOfPlay;
use sandtable_core::{Action, Faction, Journal, Named, Phase};

use super::Lookahead;

/// One call that moves a game.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is the script function of its name")]
pub enum ScriptCall {
    Act(Faction, Action),
    Declare(Faction, Action),
    Submit(Faction, Action),
    Step,
    Settle,
    SkipTo(Phase, Option<u8>),
    Play(LineOfPlay),
}

impl ScriptCall {
    /// The journal after this call, as a script that is not strict would make it.
    pub fn made_on(&self, journal: &Journal) -> Result<Journal, String> {
        let _catalog = journal.game().catalog().in_force();
        let before = Rc::new(journal.clone());
        let mut lookahead = Lookahead::new(Rc::clone(&before), false);
        lookahead.make(self).map_err(|failure| failure.to_string())?;
        let (step, _) = lookahead.finish();
        let mut after = Rc::unwrap_or_clone(before);
        after.commit(step);
        Ok(after)
    }
}

/// As a statement about a game called `g`, whose catalog must be in force.
impl fmt::Display for ScriptCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ScriptCall::Act(seat, action) => write!(f, "g.act({:?}, {action});", seat.id()),
            ScriptCall::Declare(seat, action) => write!(f, "g.declare({:?}, {action});", seat.id()),
            ScriptCall::Submit(seat, action) => write!(f, "g.submit({:?}, {action}, g.version);", seat.id()),
            ScriptCall::Play(line) => write!(f, "g.play({line});"),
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
