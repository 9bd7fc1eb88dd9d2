//! Calling the functions of one of a variant's rules.

use std::sync::Arc;

use serde_json::Value as Json;

use super::call::Call;
use super::reading::Function;
use crate::state::input::Brief;

/// Runs a variant's functions, which go by number. The core knows nothing of the language that they are written in.
pub trait Homebrew: Send + Sync {
    /// Calls a function, and gives what it returned. An error names the file and the line.
    fn call(&self, function: usize, call: &Call) -> Result<Json, String>;

    /// Where a function is written, as `file:line`.
    fn site(&self, function: usize) -> String;
}

/// The functions of a variant, with the ways in which their faults are told.
#[derive(Clone)]
pub(super) struct Functions(pub(super) Arc<dyn Homebrew>);

impl Functions {
    pub(super) fn call(&self, function: Function, call: &Call) -> Result<Json, String> {
        self.0.call(function.0, call)
    }

    /// Calls a function that works by its effects alone.
    pub(super) fn run(&self, function: Function, call: &Call) -> Result<(), String> {
        match self.call(function, call)? {
            Json::Null => Ok(()),
            returned => Err(self.misplaced(function, &returned, "call an effect, such as pay(#{ ... })")),
        }
    }

    /// A fault in what a function returned, with the function's file and line.
    pub(super) fn blame(&self, function: Function, fault: &str) -> String {
        format!("{}: {fault}", self.0.site(function.0))
    }

    /// The fault of a function that returned its result where it should have set or done it.
    pub(super) fn misplaced(&self, function: Function, returned: &Json, advice: &str) -> String {
        self.blame(function, &format!("this function returned {}, which changes nothing; {advice}", Brief(returned)))
    }
}

/// One variant of a stack, as its file describes it.
#[derive(Clone)]
pub struct VariantLayer {
    /// What a message about a clash calls it.
    pub name: String,
    /// The map of what it changes. In it, each function is written `{"function": number}`.
    pub manifest: Json,
    /// Runs those functions.
    pub functions: Arc<dyn Homebrew>,
}
