//! A question's hints, given one at a time.

use crate::output::{NOTABLE, show};
use crate::play::style::{advice, flow};

pub(super) struct Hints<'a> {
    all: &'a [String],
    given: usize,
}

impl<'a> Hints<'a> {
    pub(super) fn new(all: &'a [String]) -> Hints<'a> {
        Hints { all, given: 0 }
    }

    pub(super) fn are_left(&self) -> bool {
        self.given < self.all.len()
    }

    pub(super) fn give(&mut self) {
        match self.all.get(self.given) {
            Some(hint) => show(flow(&format!("Hint {} of {}: {hint}", self.given + 1, self.all.len()), NOTABLE)),
            None if self.all.is_empty() => show(advice("There is no hint for this one. `show` gives the answer.")),
            None => show(advice("That was the last hint. `show` gives the answer.")),
        }
        self.given += 1;
    }
}
