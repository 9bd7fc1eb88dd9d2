//! What people read: the lines of a transcript, errors, and the wording and layout that they share.

mod columns;
mod error;
mod escape;
mod transcript;
mod wording;

pub use columns::columns;
pub use error::ScriptError;
pub(crate) use error::SourceLine;
pub use escape::printable;
pub use sandtable_core::sentence;
pub use transcript::{Line, LineKind};
pub(crate) use wording::counted;
pub(crate) use wording::prompt_subject;
pub use wording::{kind_of_game, listed};
