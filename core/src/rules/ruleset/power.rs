//! A power as a book holds it: when it is in force, how it is used, and the stages of its steps.

use std::sync::Arc;

use super::homebrew::HomebrewBehaviour;
use super::need::Need;
use crate::catalog::{Face, Faction, Factions, Phase, Rule, Verb, World};
use crate::rules::Halt;
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Quoted};
use crate::rules::table::Table;
use crate::rules::table::seat_view::SeatView;
use crate::state::{Battle, PowerStep, Public, Span, Stage};

/// An exception to the general rules: an advantage, a Homeworld face, a card or a token.
pub(crate) struct Power {
    /// Its place in the book.
    pub(super) index: usize,
    pub(crate) gate: Gate,
    /// The faction that it is printed for, if it belongs to one for the whole game.
    pub(crate) owner: Option<Faction>,
    pub(crate) users: Users,
    /// The ids by which a faction that is added to the catalog may borrow it. Most have none, or only their own.
    pub(crate) lent_by: Vec<Rule>,
    /// For a card's, the playing of that card and of each added card that is like it.
    pub(super) plays: Vec<Verb>,
    /// What a game must have for it to be in play. The first need that is not met is given as the reason.
    pub(super) needs: Vec<Need>,
    pub(super) is_switched_off: bool,
    pub(crate) is_special_karama: bool,
    /// Whether a win by it is one that no prediction can take.
    pub(crate) is_beyond_prediction: bool,
    /// Whether it is a Treachery card's, and so is used by playing that card.
    pub(crate) is_of_a_card: bool,
    /// For an advantage that is stopped for a battle: whether it has a part in this one.
    pub(crate) in_battle: Option<HasAPart>,
    pub(crate) interjection: Option<Interjection>,
    /// Refuses a seat that could not use it at any moment.
    pub(crate) requirement: Option<Requirement>,
    pub(crate) stages: Vec<(Stage, StageKind)>,
    /// What happens in place of a step that a Karama stops.
    pub(crate) if_stopped: Option<fn(&mut Engine, PowerStep)>,
    /// The other rules that are printed as one advantage with it. A Karama may name any of them, and stops them all.
    pub(crate) kin: &'static [Rule],
    /// Whether the use that a Karama is answering is one in which it stands apart from its `kin`.
    pub(crate) stands_apart: fn(&Engine) -> bool,
    /// Whether the game would break, or go on just the same, without its subscriptions.
    pub(crate) is_fixed: bool,
    /// Other rules that it works, which can be switched off only with it.
    pub(crate) parts: &'static [Rule],
    /// When a person who could use it should be asked about it.
    pub(crate) reminder: Reminder,
    pub(crate) trigger: Option<Trigger>,
    /// Its functions, if a variant wrote it.
    pub(crate) homebrew: Option<Arc<dyn HomebrewBehaviour>>,
}

/// Who has the use of a power.
#[derive(Clone, Copy)]
pub(crate) enum Users {
    /// Its owner, and any faction that has borrowed it.
    Fixed(Factions),
    /// Whoever occupies a world at the time.
    Occupier(World),
}

impl Users {
    #[inline]
    pub(crate) fn now(self, p: &Public) -> Factions {
        match self {
            Self::Fixed(factions) => factions & p.seated(),
            Self::Occupier(world) => p.occupier(world).into(),
        }
    }
}

/// What the steps of a power come of, which loading a save looks for on record. Each starts with an entry, whose
/// faction, place and count the step carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Entry,
    /// A token was then revealed under the power's rule.
    RevealedToken,
    /// An action under its rule then named a token, which stays sealed until its steps are done.
    SealedToken,
}

/// Refuses a seat that lacks what a power needs, such as its card.
pub(crate) type Requirement = fn(&SeatView, &mut Form) -> Result<(), Halt>;

/// Whether a power has a part in a battle.
pub(crate) type HasAPart = Box<dyn Fn(&Table, &Battle) -> bool + Send + Sync>;

/// What decides whether a power is in force at a given moment.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub(crate) rule: Rule,
    pub(crate) face: Option<(World, Face)>,
    /// How long a Karama stops it, if one can.
    pub(crate) stoppable: Option<Span>,
}

/// A use of a power that needs no prompt of its own.
#[derive(Clone, Copy)]
pub(crate) struct Interjection {
    /// Whether this is a moment for it. It reads only public facts.
    pub(crate) when: fn(&Table, Faction) -> bool,
    pub(crate) form: fn(&SeatView, &mut Form) -> Quoted,
}

#[derive(Clone, Copy)]
pub(crate) enum StageKind {
    Run(fn(&mut Engine, PowerStep)),
    Prompt(PowerPrompt),
}

#[derive(Clone, Copy)]
pub(crate) struct PowerPrompt {
    /// The action that answers it.
    pub(crate) verb: Verb,
    pub(crate) urgency: Urgency,
    pub(crate) form: fn(&SeatView, &mut Form, PowerStep) -> Quoted,
    /// Whether it comes between actions, so that anything usable at any time may be used at it.
    pub(crate) between_actions: bool,
    /// Whether it is answered yes or no, with `form` for a yes.
    pub(crate) is_proposal: bool,
    /// What passing does.
    pub(crate) declined: Option<fn(&mut Engine, PowerStep)>,
}

impl PowerPrompt {
    /// Whether it may be passed, with no effect of its own.
    pub(crate) fn is_free_to_decline(&self) -> bool {
        self.urgency != Urgency::Compulsory && self.declined.is_none()
    }
}

/// Whether a question needs an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    Compulsory,
    Optional,
    /// A chance to interject, which a driver may pass for many at once.
    Window,
}

impl Power {
    /// Whether this is a moment at which a seat might use it unasked.
    pub(crate) fn is_timely(&self, t: &Table, seat: Faction) -> bool {
        t.rules.has(self)
            && self.interjection.is_some_and(|interjection| (interjection.when)(t, seat))
            && self.homebrew.as_ref().is_none_or(|homebrew| homebrew.is_timely(t, seat))
    }

    /// Whether a faction is its owner or has borrowed it.
    pub(crate) fn belongs_to(&self, faction: Faction) -> bool {
        self.owner == Some(faction) || matches!(self.users, Users::Fixed(users) if users.contains(faction))
    }

    /// Whether a seat ever has to say that it uses it.
    pub(crate) fn has_uses(&self) -> bool {
        // Each of a variant's rules has the stages that its effects may need, whether or not it has a choice.
        let has_stages =
            if self.homebrew.is_some() { self.stage(Stage::USE).is_some() } else { !self.stages.is_empty() };
        self.interjection.is_some() || has_stages
    }

    /// The faction whose advantage it must be that is being used, unless several have it.
    pub(crate) fn sole_user(&self, p: &Public) -> Option<Faction> {
        self.users.now(p).only()
    }

    pub(crate) fn stage(&self, stage: Stage) -> Option<&StageKind> {
        self.stages.iter().find(|(name, _)| *name == stage).map(|(_, kind)| kind)
    }
}

/// When to stop and ask a person about a card or power that they could use. A game offers far more chances to
/// interject than anyone wants to be asked about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reminder {
    /// At each chance, since passing may lose it.
    #[default]
    Always,
    /// Never: it can as well be used at the seat's next prompt.
    Never,
    /// Once, as this phase is about to begin. It stays open for a phase or more.
    Once(Phase),
    /// Only at the window before the storm moves, when its distance is known.
    BeforeTheStorm,
}
