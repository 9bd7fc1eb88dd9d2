//! What a variant's rules did in one game, read from its log.
//!
//! Bots play without a log, and call a variant's functions in the games that they imagine too. So a game's answers are
//! given again afterwards, with a log and no bots.

use sandtable_core::{Action, Event, Faction, Game, Journal, Place, Rule, Variant, What};
use serde::{Deserialize, Serialize};

use crate::lab::check::tells_of_a_skip;

/// The questions at which the log cites every rule that changes what happens. At the others a rule can forbid, allow
/// or limit something and leave no line.
const QUESTIONS_IN_THE_LOG: &[&str] = &[
    "traitors_dealt",
    "starting_cards",
    "storm_losses",
    "blow_size",
    "charity",
    "row_size",
    "card_price",
    "card_payee",
    "revival_price",
    "revival_payee",
    "fare",
    "fare_payee",
    "total",
    "tie",
    "support_payee",
    "haul",
    "stronghold_income",
    "standing",
    "last_turn_winners",
];

/// What one rule of a variant did in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RuleRecord {
    /// How many steps of the game cite it in the log. A step is one seat's answer, with all that follows by itself.
    #[serde(skip_serializing_if = "is_zero")]
    pub times: u32,
    /// The spice that it moved.
    #[serde(skip_serializing_if = "is_zero")]
    pub spice: u32,
    /// The forces that it moved, other than into or out of the Tanks.
    #[serde(skip_serializing_if = "is_zero")]
    pub moved: u32,
    /// The forces that it sent to the Tanks or out of the game.
    #[serde(skip_serializing_if = "is_zero")]
    pub killed: u32,
    /// The forces that it took out of the Tanks.
    #[serde(skip_serializing_if = "is_zero")]
    pub revived: u32,
    /// The Treachery cards that it moved.
    #[serde(skip_serializing_if = "is_zero")]
    pub cards: u32,
    /// The leaders that it killed, revived or handed over.
    #[serde(skip_serializing_if = "is_zero")]
    pub leaders: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl RuleRecord {
    fn add_step<'a>(&mut self, rule: Rule, events: impl Iterator<Item = &'a Event>) {
        let mut has_fired = false;
        for event in events.filter(|event| event.rule == rule && is_a_deed(event)) {
            has_fired = true;
            match &event.what {
                What::Paid(payment) => self.spice += u32::from(payment.spice),
                What::Transferred(it) if it.to == Place::Tanks => self.killed += u32::from(it.forces.total()),
                What::Transferred(it) if it.from == Place::Tanks => self.revived += u32::from(it.forces.total()),
                What::Transferred(it) => self.moved += u32::from(it.forces.total()),
                What::Removed { forces, .. } => self.killed += u32::from(forces.total()),
                What::CardMoved { .. } => self.cards += 1,
                What::LeaderMoved { .. } => self.leaders += 1,
                _ => {}
            }
        }
        self.times += u32::from(has_fired);
    }
}

/// Whether an event tells of something that its rule did, and not of a choice that was offered, declined or declared.
fn is_a_deed(event: &Event) -> bool {
    match &event.what {
        What::Passed { .. } | What::Declared { .. } => false,
        // `set_next_storm` is the one effect that leaves only an aside.
        What::Aside { text, .. } => text.contains("has settled how far the next storm moves"),
        _ => event.is_for(None) && !tells_of_a_skip(event),
    }
}

/// Whether the log shows all that a rule does.
pub(super) fn is_fully_logged(variant: &Variant, rule: Rule) -> bool {
    variant.hook_points(rule).iter().all(|point| !point.is_question() || QUESTIONS_IN_THE_LOG.contains(&point.id))
}

/// The rules that a game's variant writes, whether or not that game has them.
pub(super) fn rules_of(game: &Game) -> impl Iterator<Item = Rule> {
    game.variant().into_iter().flat_map(Variant::rules)
}

/// What each rule that is in a game did from `start` on. With `counts_setup`, that includes the log of `start`.
pub(super) fn count_firings(
    start: &Journal,
    counts_setup: bool,
    answers: &[(Faction, Action)],
) -> Result<Vec<(Rule, RuleRecord)>, String> {
    let mut game = start.game().clone();
    let rules = rules_of(&game).filter(|rule| game.absence_of(*rule).is_none());
    let mut records: Vec<_> = rules.map(|rule| (rule, RuleRecord::default())).collect();
    if counts_setup {
        for (rule, record) in &mut records {
            record.add_step(*rule, start.events());
        }
    }
    for (seat, action) in answers {
        let events = game.act_aloud(*seat, action).map_err(|refusal| refusal.to_string())?;
        for (rule, record) in &mut records {
            record.add_step(*rule, events.iter());
        }
    }
    Ok(records)
}
