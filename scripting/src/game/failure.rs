//! Why a script's call cannot be carried out.

use std::fmt;

use sandtable_core::{Reason, Refusal};

pub(crate) enum CallFailure {
    /// The rules do not allow the action.
    Refused(Refusal),
    /// The call makes no sense here, or a variant's function failed.
    Mistake(String),
    /// The engine broke an invariant, which no script should be able to make it do.
    Broken(String),
}

pub(super) type CallResult<T = ()> = Result<T, CallFailure>;

impl From<Refusal> for CallFailure {
    fn from(refusal: Refusal) -> CallFailure {
        if refusal.faults().iter().any(|fault| matches!(fault.reason, Reason::Homebrew(_))) {
            return CallFailure::Mistake(refusal.to_string());
        }
        CallFailure::Refused(refusal)
    }
}

impl fmt::Display for CallFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CallFailure::Refused(refusal) => write!(f, "refused: {refusal}"),
            CallFailure::Mistake(words) => words.fmt(f),
            CallFailure::Broken(invariant) => write!(f, "a fault in sandtable broke an invariant: {invariant}"),
        }
    }
}
