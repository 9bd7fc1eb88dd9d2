//! Who is awaited, and for what.

use serde::Serialize;

use crate::catalog::{Area, Faction, PromptKind, Rule};
use crate::rules::{Table, Urgency};
use crate::state::moment::Moment;
use crate::state::{Question, Step, Task, is_veiled};

/// A seat that the game is waiting for.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, PromptKind, Setup};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// let prompt = &game.prompts()[0];
/// assert_eq!((prompt.seat, prompt.kind), (Faction::Atreides, PromptKind::Ship));
/// assert!(prompt.optional && !prompt.window);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prompt {
    /// The seat.
    pub seat: Faction,
    /// What it is asked.
    pub kind: PromptKind,
    /// The rule under which it is asked.
    pub rule: Rule,
    /// Whether it may pass.
    pub optional: bool,
    /// Whether this is only a chance to interject, which a driver may pass for every seat at once.
    pub window: bool,
    /// The advantages that this window is open on.
    pub advantages: Vec<Rule>,
}

impl Prompt {
    pub(in crate::game) fn new(t: &Table, question: &Question, seat: Faction) -> Self {
        let (kind, rule, urgency) = (question.terms().kind, question.rule(), t.rules.urgency(question));
        let advantages = match question {
            Question::Interrupt { advantages, .. } => {
                advantages.iter().copied().filter(|it| !t.is_stopped(*it)).collect()
            }
            _ => Vec::new(),
        };
        Self {
            seat,
            kind,
            rule,
            optional: urgency != Urgency::Compulsory,
            window: urgency == Urgency::Window,
            advantages,
        }
    }

    /// Whether other seats may not be told that this one is awaited, since that would show what it holds.
    pub fn is_veiled(&self) -> bool {
        self.optional && is_veiled(self.kind, self.rule, self.window)
    }
}

/// Something that has begun and is not over. Two in a row are unequal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Episode {
    /// The battle in this place.
    Battle(Area),
    /// The phase's auction with this number.
    Auction(u8),
    /// An arrival or a revival, with the reactions to it.
    Action,
}

impl Episode {
    pub(in crate::game) fn under_way(t: &Table) -> Option<Self> {
        use crate::catalog::Phase::{Revival, Shipment};
        let entering = |step: &Step| matches!(step, Step::Do(Task::Announce { moment: Moment::Entered(_), .. }));
        let resolving =
            matches!(t.phase, Revival | Shipment) || t.has_declared_action() || t.agenda.iter().any(entering);
        let battle = t.battle.as_ref().map(|battle| Self::Battle(battle.area));
        let auction = t.auction.as_ref().map(|auction| Self::Auction(auction.number));
        battle.or(auction).or((resolving && t.prompt().is_some() && !t.is_between_actions()).then_some(Self::Action))
    }
}
