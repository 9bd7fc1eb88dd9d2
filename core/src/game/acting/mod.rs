//! Doing an action: it is judged by its form, committed, and followed by a run of the agenda. Its quote and a
//! seat's options come from the same judging.

pub(super) mod choices;
pub(super) mod commit;
pub(super) mod judge;
pub(super) mod options;
pub(super) mod quote;
pub(super) mod run;
pub(super) mod silent_play;
mod skipping;
