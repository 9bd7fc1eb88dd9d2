//! What a seat has been told already, and need not be told at every question.

use std::collections::{BTreeMap, BTreeSet};

/// One seat's memory of the headings and tips of its earlier questions.
#[derive(Default)]
pub(in crate::text) struct AlreadySaid {
    /// The latest words on each topic.
    situation: BTreeMap<SituationTopic, String>,
    tips: BTreeSet<String>,
}

/// A part of a question's heading that is given again only when it has changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SituationTopic {
    Bidding,
    Battle,
    BattleHoldings,
    Threats,
    Means,
    Hand,
}

impl AlreadySaid {
    /// The words, unless they are the last that were said on this topic.
    pub(super) fn news(&mut self, topic: SituationTopic, words: String) -> Option<String> {
        let is_old = self.situation.insert(topic, words.clone()).is_some_and(|earlier| earlier == words);
        (!is_old && !words.is_empty()).then_some(words)
    }

    /// Whether this is the first time for a tip or a rule's text, which are given once in a game.
    pub(in crate::text) fn is_new_tip(&mut self, tip: &str) -> bool {
        self.tips.insert(tip.to_owned())
    }

    /// Has the next heading given in full, as when the screen has been cleared.
    pub(in crate::text) fn forget_situation(&mut self) {
        self.situation.clear();
    }
}
