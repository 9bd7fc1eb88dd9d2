//! Telling a front end how a script's long calls are getting on, and what they found.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::SweepReport;
use crate::simulation::{Comparison, SeriesSummary};

/// Something for a front end to draw.
pub enum LabNews<'a> {
    /// So many of a call's games or points are finished.
    Progress {
        /// What is counted, in the plural.
        unit: &'static str,
        /// How many are finished.
        done: usize,
        /// How many there are.
        of: usize,
    },
    /// That call is over, whether or not it got to the end.
    Finished,
    /// A `simulate` has finished, outside any sweep.
    Simulated(&'a SeriesSummary),
    /// A `compare` has.
    Compared(&'a Comparison),
    /// A sweep has.
    Swept(SweepReport),
}

/// Hears [`LabNews`].
#[derive(Clone)]
pub struct Spectator {
    /// Takes each piece of news.
    pub hear: Arc<dyn Fn(LabNews) + Send + Sync>,
    /// Whether bot games may take any time, as they may where there is no flag to raise the limit and a way to cancel.
    pub lifts_time_limit: bool,
}

/// Tells a spectator, if there is one, how one call is getting on.
pub(crate) struct ProgressTeller {
    spectator: Option<Spectator>,
    unit: &'static str,
    done: Mutex<usize>,
    of: usize,
}

impl ProgressTeller {
    pub(crate) fn new(spectator: Option<Spectator>, unit: &'static str, of: usize) -> ProgressTeller {
        ProgressTeller { spectator, unit, done: Mutex::new(0), of }
    }

    pub(crate) fn count_one(&self) {
        // The lock is held while telling, so that counts from several threads arrive in order.
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        self.tell(LabNews::Progress { unit: self.unit, done: *done, of: self.of });
    }

    fn tell(&self, news: LabNews) {
        if let Some(spectator) = &self.spectator {
            (spectator.hear)(news);
        }
    }
}

impl Drop for ProgressTeller {
    fn drop(&mut self) {
        self.tell(LabNews::Finished);
    }
}

impl fmt::Debug for Spectator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Spectator")
    }
}
