//! Telling a front end how a script's long calls are getting on, and what they found.

use std::fmt;
use std::sync::Arc;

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
    /// A `simulate` has finished, outside any sweep.
    Simulated(&'a SeriesSummary),
    /// A `compare` has.
    Compared(&'a Comparison),
    /// A sweep has.
    Swept(SweepReport),
}

/// Hears [`LabNews`]. Someone who watches can also cancel, so the time of bot games is then not limited.
#[derive(Clone)]
pub struct Spectator(pub Arc<dyn Fn(LabNews) + Send + Sync>);

impl fmt::Debug for Spectator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Spectator")
    }
}
