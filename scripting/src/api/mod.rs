//! Everything that a script can call.
//!
//! Each function is registered through a [`Registry`] together with its line of help, so the engine, `:help`,
//! completion and did-you-mean cannot disagree.

mod compare;
mod registry;
mod testing;

use std::rc::Rc;

use rhai::Engine;

use crate::host::Stage;

use registry::Registry;
pub use registry::{Entry, Topic};

/// Gives the engine the whole script interface, and returns its table of contents.
pub(crate) fn register(engine: &mut Engine, stage: &Rc<Stage>) -> Vec<Entry> {
    let mut registry = Registry::new(engine);
    testing::register(registry.topic(Topic::Tests), stage);
    registry.finish()
}
