//! A save in parts, for a store that is written after every action. The *head* is the save without its past, and is
//! replaced each time. The past is one part for each step of undo, and is only added to.

use std::borrow::Cow;
use std::ptr;

use serde::{Deserialize, Serialize};

use super::{BadSave, ParsedSave, read, to_json_text};
use crate::game::journal::FactChange;
use crate::game::{Journal, Variant};
use crate::state::Event;

/// What one step adds to a save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedStep<'a> {
    events: Vec<Cow<'a, Event>>,
    changes: Vec<Cow<'a, FactChange>>,
}

impl Journal {
    /// The save without its past. It does not grow as the game goes on.
    pub fn head_json(&self) -> String {
        let _catalog = self.game().catalog().in_force();
        to_json_text(&self.head())
    }

    /// The number of steps: one for where the game started or was loaded, and one for each that can be undone.
    pub fn steps(&self) -> usize {
        1 + self.later.len()
    }

    /// What each step adds to the save, after the first `skipped`.
    pub fn steps_json(&self, skipped: usize) -> impl Iterator<Item = String> {
        self.pages().skip(skipped).map(|page| {
            let _catalog = page.game.catalog().in_force();
            let events = page.events.iter().map(Cow::Borrowed);
            let changes = page.changes.iter().map(Cow::Borrowed);
            to_json_text(&SavedStep { events: events.collect(), changes: changes.collect() })
        })
    }

    /// How many steps it has in common with `other`. This is 0 unless one is a fork of the other.
    pub fn steps_shared_with(&self, other: &Self) -> usize {
        self.pages().zip(other.pages()).take_while(|(own, other)| ptr::eq(*own, *other)).count()
    }

    /// Loads a head and its steps, as [`Self::from_json`] loads a whole save.
    pub fn from_parts(
        head: &str,
        steps: &[String],
        compile: impl FnOnce(&str) -> Result<Variant, String>,
    ) -> Result<Self, BadSave> {
        let head = ParsedSave::new(head, Box::new(compile)).map_err(BadSave)?;
        let whole = head.with_steps(steps).map_err(BadSave)?;
        whole.load().map_err(BadSave)
    }
}

impl ParsedSave {
    fn with_steps(mut self, steps: &[String]) -> Result<Self, String> {
        let _catalog = self.catalog.in_force();
        for (number, step) in steps.iter().enumerate() {
            let SavedStep { events, changes } = read(step).map_err(|fault| format!("step {number}: {fault}"))?;
            self.save.events.extend(events);
            self.save.changes.extend(changes);
        }
        Ok(self)
    }
}
