//! What one rule of a variant did over some games.

use sandtable_core::{Rule, Variant};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::firing::is_fully_logged;
use super::{Mean, RuleRecord, Share};

/// One rule of a variant, over the games that had it. Each mean is for one such game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RuleSummary {
    /// What it is called.
    pub title: String,
    /// Whether the log shows all that it does. If not, it may have fired more often than was counted.
    pub is_fully_counted: bool,
    /// The games in which it fired, out of those that had it.
    pub fired: Share,
    /// How often it fired.
    pub times: Mean,
    /// The spice that it moved.
    pub spice: Mean,
    /// The forces that it moved, other than into or out of the Tanks.
    pub moved: Mean,
    /// The forces that it sent to the Tanks or out of the game.
    pub killed: Mean,
    /// The forces that it took out of the Tanks.
    pub revived: Mean,
    /// The Treachery cards that it moved.
    pub cards: Mean,
    /// The leaders that it killed, revived or handed over.
    pub leaders: Mean,
    /// The games that were won by it.
    pub wins: u32,
}

impl RuleSummary {
    pub(super) fn new(variant: &Variant, rule: Rule) -> RuleSummary {
        RuleSummary {
            title: variant.rule_title(rule),
            is_fully_counted: is_fully_logged(variant, rule),
            ..RuleSummary::default()
        }
    }

    pub(super) fn add(&mut self, deal: u32, record: &RuleRecord, has_won: bool) {
        self.fired.add(deal, record.times > 0);
        self.times.add(deal, record.times);
        self.spice.add(deal, record.spice);
        self.moved.add(deal, record.moved);
        self.killed.add(deal, record.killed);
        self.revived.add(deal, record.revived);
        self.cards.add(deal, record.cards);
        self.leaders.add(deal, record.leaders);
        self.wins += u32::from(has_won);
    }

    /// Whether its counts say anything. A count of 0 says nothing of a rule that can act without a line in the log.
    pub fn is_counted(&self) -> bool {
        self.fired.count > 0 || (self.is_fully_counted && self.fired.of > 0)
    }
}

impl Serialize for RuleSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({
            "title": self.title,
            "games": self.fired.of,
            "fully_counted": self.is_fully_counted,
            "fired": self.is_counted().then_some(self.fired),
            "times": self.is_counted().then_some(self.times),
            "spice": self.spice,
            "moved": self.moved,
            "killed": self.killed,
            "revived": self.revived,
            "cards": self.cards,
            "leaders": self.leaders,
            "wins": self.wins,
        })
        .serialize(serializer)
    }
}
