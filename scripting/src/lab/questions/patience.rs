//! When a search must stop before it is complete.

use std::fmt;

use super::in_thousands;
use crate::host::{ScriptContext, alarm};
use crate::lab::ProgressTeller;

const POSITIONS_BETWEEN_NEWS: u64 = 1000;

/// Why a search was cut short. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchStop {
    Positions(u64),
    Seconds(u64),
    Interrupted,
    /// There were more endings, actions or choices in a row than the core can hold.
    Room,
}

pub(crate) struct SearchPatience {
    positions: u64,
    is_at_its_limit: bool,
    teller: ProgressTeller,
}

impl SearchPatience {
    /// Runs a search, which has the whole of the limit on time to itself. Also says what would have cut it short.
    pub(crate) fn over<T>(
        context: &ScriptContext,
        positions: u64,
        search: impl FnOnce(&mut SearchPatience) -> T,
    ) -> (T, SearchStop) {
        let thousands = usize::try_from(positions / POSITIONS_BETWEEN_NEWS).unwrap_or(usize::MAX);
        let teller = ProgressTeller::new(context.settings.spectator.clone(), "thousand positions", thousands);
        let mut patience = SearchPatience { positions, is_at_its_limit: false, teller };
        context.budget.with_fresh_limits(|| {
            let result = search(&mut patience);
            let stop = if context.settings.interrupt.is_raised() {
                SearchStop::Interrupted
            } else if patience.is_at_its_limit {
                SearchStop::Positions(positions)
            } else if alarm::reason_to_stop().is_some() {
                // The answer now depends on the machine, so two runs that differ after this must not be compared.
                alarm::note_limit_met();
                SearchStop::Seconds(context.settings.limits.seconds)
            } else {
                SearchStop::Room
            };
            (result, stop)
        })
    }

    /// Whether one more position may be tried.
    pub(crate) fn lasts(&mut self, searched: u64) -> bool {
        if searched >= self.positions {
            self.is_at_its_limit = true;
            return false;
        }
        if (searched + 1).is_multiple_of(POSITIONS_BETWEEN_NEWS) {
            self.teller.count_one();
        }
        alarm::reason_to_stop().is_none()
    }
}

impl fmt::Display for SearchStop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SearchStop::Positions(limit) => write!(
                f,
                "The search stopped at its limit of {} positions. Narrow it with `only`, or raise `limit`.",
                in_thousands(limit)
            ),
            SearchStop::Seconds(limit) => {
                write!(f, "The search stopped after {limit} seconds. Narrow it with `only`, or raise --max-seconds.")
            }
            SearchStop::Interrupted => f.write_str("The search was interrupted."),
            SearchStop::Room => f.write_str("The search met more than it can hold. Narrow it with `only` or `seats`."),
        }
    }
}
