//! The designer's lab: one question asked of many games.

mod change;
pub(crate) mod check;
mod interactions;
mod meetings;
mod prune;
mod readings;
mod recording;
mod rerun;
pub(crate) mod scenario;
mod spectator;
pub(crate) mod sweep;

pub use change::RuleChange;
pub(crate) use change::sample_game;
#[doc(hidden)]
pub use check::hunting;
pub use check::{BreachKind, Check, CheckFailure, CheckReport, InvariantRecord, RuleFiring, RuleSilence};
pub use interactions::{Interaction, InteractionFindings, InteractionSearch};
pub use meetings::{CircumstanceMeeting, KaramaAnswer, MeetingOutcome, MeetingReport, MeetingSearch, RuleMeetings};
#[doc(hidden)]
pub use prune::prune;
pub(crate) use readings::GameReadings;
pub use readings::ReadingDifference;
pub use recording::Recording;
pub(crate) use rerun::Trace;
pub use rerun::{
    Divergence, OUTSIDE_TESTS, OptionImpact, Rerun, RulingImpact, ScriptRun, TestImpact, TestVerdict, disputes,
};
#[doc(hidden)]
pub use spectator::{LabNews, Spectator};
pub use sweep::SweepFiles;
#[doc(hidden)]
pub use sweep::SweepReport;
