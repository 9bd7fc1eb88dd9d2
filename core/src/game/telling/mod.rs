//! The game in words for people: events with each thing said once, and what is at stake.

mod deed;
mod retelling;
mod sentences;
mod stakes;
mod threats;

use std::fmt;

pub use retelling::retell;
pub use stakes::FlipStakes;
pub use threats::Threat;

use crate::catalog::Rule;
use crate::state::Event;

/// One sentence of a story, which may stand for several events.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The event that it is chiefly about.
    pub event: &'a Event,
    /// The sentence, with a capital and no full stop.
    pub text: String,
    /// The rules behind it, each once.
    pub rules: Vec<Rule>,
}

impl<'a> Passage<'a> {
    /// One event, told by itself.
    pub fn of(event: &'a Event) -> Self {
        Self { event, text: sentences::of(event), rules: vec![event.rule] }
    }

    fn cite(&mut self, rules: impl IntoIterator<Item = Rule>) {
        for rule in rules {
            if !self.rules.contains(&rule) {
                self.rules.push(rule);
            }
        }
    }
}

/// The sentence, and each of its rules in square brackets.
impl fmt::Display for Passage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        self.rules.iter().try_for_each(|rule| write!(f, " [{rule}]"))
    }
}
