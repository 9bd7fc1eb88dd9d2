//! A question's hints, given one at a time.

use super::{LearnObjection, LearnUpdate};

/// How many of a question's hints the learner has had.
#[derive(Default)]
pub(super) struct HintsGiven(usize);

impl HintsGiven {
    pub(super) fn are_left_of(&self, hints: &[String]) -> bool {
        self.0 < hints.len()
    }

    pub(super) fn next_of(&mut self, hints: &[String]) -> LearnUpdate {
        match hints.get(self.0) {
            Some(hint) => {
                self.0 += 1;
                LearnUpdate::Hint { number: self.0, count: hints.len(), text: hint.clone() }
            }
            None if hints.is_empty() => LearnUpdate::Declined(LearnObjection::NoHints),
            None => LearnUpdate::Declined(LearnObjection::NoMoreHints),
        }
    }
}
