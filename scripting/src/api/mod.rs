//! Everything that a script can call.
//!
//! Each function is registered through a [`Registry`] together with its line of help, so the engine, `:help`,
//! completion, did-you-mean and the manual's API page cannot disagree. The help is Markdown, with code in backticks.

/// A closure with its own handle on the stage.
macro_rules! with {
    ($stage:ident, |$($argument:ident: $type:ty),*| $body:expr) => {{
        let $stage = std::rc::Rc::clone($stage);
        move |$($argument: $type),*| $body
    }};
}

mod actions;
mod bot_keys;
pub(crate) mod convert;
mod driving;
mod equality;
mod games;
mod interactions;
mod lessons;
mod odds;
mod properties;
mod reading;
mod reference;
mod registry;
mod rerun;
mod rulings;
mod simulate;
mod sweep;
mod testing;
mod values;

use std::rc::Rc;

use rhai::Engine;

use crate::host::Stage;

pub(crate) use games::load;
use registry::Registry;
pub use registry::{Entry, Topic};

/// Gives the engine the whole script interface, and returns its table of contents.
pub(crate) fn register(engine: &mut Engine, stage: &Rc<Stage>) -> Vec<Entry> {
    let mut registry = Registry::new(engine);
    games::register(registry.topic(Topic::Games), stage);
    reading::register_properties(registry.topic(Topic::Keys), stage, properties::KEYS);
    actions::register(registry.topic(Topic::Actions), stage);
    driving::register(registry.topic(Topic::Driving), stage);
    reading::register(registry.topic(Topic::Reading), stage);
    values::register(registry.topic(Topic::Values), stage);
    reference::register(registry.topic(Topic::Reference), stage);
    testing::register(registry.topic(Topic::Tests), stage);
    odds::register(registry.topic(Topic::Odds), stage);
    sweep::register(registry.topic(Topic::Lab), stage);
    rulings::register(registry.topic(Topic::Lab), stage);
    rerun::register(registry.topic(Topic::Lab), stage);
    interactions::register(registry.topic(Topic::Lab), stage);
    simulate::register(registry.topic(Topic::Simulation), stage);
    lessons::register(registry.topic(Topic::Lessons), stage);
    registry.finish()
}
