//! Everything that a script can call.
//!
//! Each function is registered through a [`Registry`] together with its line of help, so the engine, `:help`,
//! completion, did-you-mean and the manual's API page cannot disagree. The help is Markdown, with code in backticks.

/// A closure with its own handle on the script's context.
macro_rules! with {
    ($context:ident, |$($argument:ident: $type:ty),*| $body:expr) => {{
        let $context = std::rc::Rc::clone($context);
        move |$($argument: $type),*| $body
    }};
}

mod actions;
mod advice;
mod best_play;
mod bot_keys;
mod check;
mod closure_text;
pub(crate) mod convert;
mod driving;
mod equality;
mod explore;
mod find_line;
mod games;
mod help;
mod interactions;
mod lessons;
mod lines;
mod named_keys;
mod odds;
mod of_game;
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

use crate::host::ScriptContext;

pub(crate) use of_game::OfGame;
use registry::Registry;
pub use registry::{HelpEntry, HelpTopic};

/// Gives the engine the whole script interface, and returns its table of contents.
pub(crate) fn register(engine: &mut Engine, context: &Rc<ScriptContext>) -> Vec<HelpEntry> {
    let mut registry = Registry::new(engine);
    games::register(registry.topic(HelpTopic::Games), context);
    reading::register_properties(registry.topic(HelpTopic::Keys), context, &help::keys());
    actions::register(registry.topic(HelpTopic::Actions), context);
    driving::register(registry.topic(HelpTopic::Driving), context);
    advice::register(registry.topic(HelpTopic::Driving), context);
    reading::register(registry.topic(HelpTopic::Reading), context);
    values::register(registry.topic(HelpTopic::Values), context);
    reference::register(registry.topic(HelpTopic::Reference), context);
    testing::register(registry.topic(HelpTopic::Tests), context);
    odds::register(registry.topic(HelpTopic::Odds), context);
    lines::register(registry.topic(HelpTopic::Searching), context);
    explore::register(registry.topic(HelpTopic::Searching), context);
    find_line::register(registry.topic(HelpTopic::Searching), context);
    sweep::register(registry.topic(HelpTopic::Lab), context);
    rulings::register(registry.topic(HelpTopic::Lab), context);
    rerun::register(registry.topic(HelpTopic::Lab), context);
    interactions::register(registry.topic(HelpTopic::Lab), context);
    check::register(registry.topic(HelpTopic::Lab), context);
    simulate::register(registry.topic(HelpTopic::Simulation), context);
    lessons::register(registry.topic(HelpTopic::Lessons), context);
    registry.finish()
}
