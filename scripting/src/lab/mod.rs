//! The designer's lab: one question asked of many games.

mod answer;
mod change;
pub(crate) mod check;
mod interactions;
mod meetings;
mod mode;
mod prune;
pub(crate) mod questions;
mod readings;
mod recording;
mod rerun;
pub(crate) mod scenario;
mod spectator;
pub(crate) mod sweep;

pub use answer::{AnswerLink, AnswerRow, LabAnswer};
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
pub use rerun::{
    CountDifference, Disputes, Divergence, EndComparison, GameDifference, OUTSIDE_TESTS, OptionImpact, Rerun, Reruns,
    RulingImpact, ScriptRun, TestImpact, TestVerdict, WinnersDifference,
};
pub(crate) use rerun::{Trace, TracedGame};
pub(crate) use spectator::ProgressTeller;
#[doc(hidden)]
pub use spectator::{LabNews, Spectator};
pub use sweep::SweepFiles;
#[doc(hidden)]
pub use sweep::SweepReport;
