//! What scripts need of the machine that they run on.

pub(crate) mod clock;
mod threads;

pub use threads::in_parallel;
pub(crate) use threads::playing_on;
