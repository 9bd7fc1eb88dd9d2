//! Where a player wants to be asked.

use std::collections::BTreeMap;

use clap::ValueEnum;
use sandtable_core::{LAST_TURN, Rule, Verb, View};
use sandtable_scripting::chances::{chances, may_pass};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Stops {
    /// Only where a pass would lose you something
    #[default]
    Chances,
    /// Wherever you could do anything, even only bribe or play an any-time card
    All,
}

#[derive(Clone)]
pub(super) struct Attention {
    stops: Stops,
    /// The chances to let go by, each with the last turn in which to.
    muted: BTreeMap<Rule, u8>,
}

impl Attention {
    pub(super) fn new(stops: Stops) -> Attention {
        Attention { stops, muted: BTreeMap::new() }
    }

    /// Whether the seat passes its present prompt without being asked.
    pub(super) fn passes(&self, view: View, turn: u8) -> bool {
        if !may_pass(&view) {
            return false;
        }
        match chances(&view).as_slice() {
            [] => self.stops == Stops::Chances || view.verbs() == [Verb::Pass],
            chances => self.ignores(chances, turn),
        }
    }

    pub(super) fn ignores(&self, chances: &[Rule], turn: u8) -> bool {
        chances.iter().all(|chance| self.muted.get(chance).is_some_and(|last| turn <= *last))
    }

    /// Lets these chances go by until a turn has ended or, with none, for good.
    pub(super) fn mute(&mut self, chances: &[Rule], turn: Option<u8>) {
        for &chance in chances {
            let last = self.muted.entry(chance).or_default();
            *last = turn.unwrap_or(LAST_TURN).max(*last);
        }
    }
}
