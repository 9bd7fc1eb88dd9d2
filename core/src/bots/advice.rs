//! What a bot would do, and why.

use std::borrow::Cow;

use super::worth::Price;
use crate::rules::prelude::*;

/// A bot's choice for a seat, with its reason.
///
/// ```
/// use sandtable_core::{Bot, Faction, Game, Level, Setup};
///
/// let game = Game::start(&Setup::new_game_of([Faction::Atreides, Faction::Harkonnen]))?;
/// let advice = Bot::new(Level::Medium, 0).advise(&game.view(Faction::Atreides));
/// assert!(game.quote(Faction::Atreides, &advice.action).is_ok());
/// println!("{}: {}", advice.action, advice.reason);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What it would do.
    pub action: Action,
    /// Why, in a sentence that is addressed to the seat. It tells nothing that the seat does not know.
    pub reason: Cow<'static, str>,
}

/// Gives an action its reason, if there is an action.
pub(super) trait Because {
    fn because(self, reason: impl Into<Cow<'static, str>>) -> Option<Advice>;
}

impl Because for Option<Action> {
    fn because(self, reason: impl Into<Cow<'static, str>>) -> Option<Advice> {
        self.map(|action| Advice { action, reason: reason.into() })
    }
}

/// A chance in words. A bot's estimate is too rough for more than tenths.
pub(super) fn in_tenths(chance: Price) -> String {
    match (10.0 * chance).round() as u8 {
        0 => "hardly ever".into(),
        1 => "about 1 time in 10".into(),
        10.. => "nearly always".into(),
        tenths => format!("about {tenths} times in 10"),
    }
}

/// Why a seat passes at a question, when nothing that it could do there is worth doing.
pub(super) fn reason_to_pass(question: &Question) -> &'static str {
    match question {
        Question::Nexus => "No change of alliance that is open to you would help you.",
        Question::Charity => "You have too much spice to be given charity.",
        Question::Revive => "You have nobody left to revive who is worth the price.",
        Question::CutIn => "The later you go, the more you know, and the fewer factions can answer you.",
        Question::Ship => "No shipment that you can make would gain more than it costs.",
        Question::Move => "Your forces are as well placed as one move could make them.",
        Question::RevisePlan => "Your plan still stands.",
        Question::TraitorCall => "You have no traitor to call.",
        Question::KeepCards => "The cards that you played will be of use again.",
        Question::Power(_) => "No use of this would leave you better off.",
        _ => "Nothing that you could do at this moment would leave you better off.",
    }
}
