//! Keeping the mode and the modules of a random game in agreement.

use sandtable_core::{Mode, Module, Named};
use serde_json::Value as Json;

/// Whether an entry of a game's `modules` names one that the Basic game cannot have.
pub(super) fn needs_advanced(name: &Json) -> bool {
    name.as_str().is_some_and(|name| Module::parse(name).is_ok_and(|module| !module.suits(Mode::Basic)))
}
