//! When a search must stop before it is complete.

use std::fmt;

use super::in_thousands;
use crate::host::{ScriptContext, alarm};
use crate::lab::ProgressTeller;
use crate::platform::platform;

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
    seconds: u64,
    /// By the platform's clock.
    deadline: u64,
    teller: ProgressTeller,
    stop: Option<SearchStop>,
}

impl SearchPatience {
    /// A search has the whole of the limit on time to itself.
    pub(crate) fn new(context: &ScriptContext, positions: u64) -> SearchPatience {
        let seconds = context.settings.limits.seconds;
        let deadline = platform().milliseconds().saturating_add(seconds.saturating_mul(1000));
        let thousands = usize::try_from(positions / POSITIONS_BETWEEN_NEWS).unwrap_or(usize::MAX);
        let teller = ProgressTeller::new(context.settings.spectator.clone(), "thousand positions", thousands);
        SearchPatience { positions, seconds, deadline, teller, stop: None }
    }

    /// Whether one more position may be tried.
    pub(crate) fn lasts(&mut self, searched: u64) -> bool {
        if searched >= self.positions {
            self.stop = Some(SearchStop::Positions(self.positions));
        } else if platform().milliseconds() >= self.deadline {
            // The answer now depends on the machine, so two runs that differ after this must not be compared.
            alarm::note_limit_met();
            self.stop = Some(SearchStop::Seconds(self.seconds));
        } else if alarm::reason_to_stop().is_some() {
            self.stop = Some(SearchStop::Interrupted);
        } else if (searched + 1).is_multiple_of(POSITIONS_BETWEEN_NEWS) {
            self.teller.count_one();
        }
        self.stop.is_none()
    }

    /// Why the search is not complete, if it is not.
    pub(crate) fn stop(self, is_complete: bool) -> Option<SearchStop> {
        let unnoticed = if alarm::reason_to_stop().is_some() { SearchStop::Interrupted } else { SearchStop::Room };
        (!is_complete).then(|| self.stop.unwrap_or(unnoticed))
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
