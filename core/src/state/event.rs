//! What has happened. Every event cites a rule, and knows who may see it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::battle::BattleReport;
use super::claims::Cause;
use super::forces::{Forces, Transfer};
use super::spice::{Payment, Purse, Spice};
use crate::catalog::{Area, Card, Chapter, Faction, Factions, Leader, Phase, Place, PromptKind, Rule, Side, World};

/// One thing that happened.
///
/// ```
/// use sandtable_core::{Action, Faction, Journal, Rule, Setup, Territory, What};
///
/// let mut journal = Journal::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in journal.game().awaited() {
///     journal.act(seat, &Action::pass())?;
/// }
///
/// let events = journal.act(Faction::Atreides, &Action::ship(Territory::Basin, 3))?;
/// let payment = events.iter().find(|event| matches!(event.what, What::Paid(_))).unwrap();
/// assert_eq!(payment.rule, Rule::SHIPMENT_PRICE);
/// assert_eq!(payment.to_string(), "6 spice from Atreides to the bank");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Event {
    /// The turn in which it happened.
    pub turn: u8,
    /// The phase.
    pub phase: Phase,
    /// The rule behind it.
    pub rule: Rule,
    /// The only seats that may see it, if it is secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience: Option<Factions>,
    /// Whether it is only the outward part of a secret happening, which another event gives in full.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outward: bool,
    /// What it was.
    pub what: What,
}

/// Somewhere that a Treachery card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CardPlace {
    /// The top of the deck.
    Deck,
    /// The bottom of the deck.
    DeckBottom,
    /// The discard pile.
    Discards,
    /// A faction's hand.
    Hand(Faction),
    /// A faction's own store of cards, outside its hand.
    Cache(Faction),
    /// Dealt face down.
    Row,
    /// Up for auction.
    Lot,
    /// Out of the game.
    Removed,
}

/// Somewhere that a leader can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LeaderPlace {
    /// Alive, and a faction's to use.
    With(Faction),
    /// Dead.
    Tanks,
    /// Alive, and nobody's.
    #[serde(rename = "aside")]
    SetAside,
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those that each variant's sentence names")]
pub enum What {
    /// The game came to rest at the start of a phase.
    Began,
    /// A seat declared an action, and a window opened on it. `sources` is what stood in each place that it draws on.
    Declared { seat: Faction, action: Action, summary: String, sources: Vec<(Place, Forces)> },
    /// A seat did an action. If it has two worlds, `homes` is what stood on each beforehand.
    Acted {
        seat: Faction,
        action: Action,
        summary: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        homes: Vec<(Place, Forces)>,
    },
    /// A seat passed at a prompt, or let a window close.
    Passed { seat: Faction, kind: PromptKind, window: bool },
    /// Spice changed hands.
    Paid(Payment),
    /// Counters changed place.
    Transferred(Transfer),
    /// Counters left the game for good.
    Removed { seat: Faction, place: Place, forces: Forces },
    /// A group entered a territory.
    Entered { seat: Faction, place: Place, count: u8 },
    /// A Homeworld card turned over.
    Flipped { world: World, side: Side, population: u8 },
    /// A faction gained or renewed a claim.
    Claimed { world: World, seat: Faction, cause: Cause },
    /// A claim expired.
    ClaimEnded { world: World, seat: Faction },
    /// A world's occupier changed.
    Occupied { world: World, seat: Option<Faction> },
    /// A card changed place; its name is absent for those who did not see it.
    CardMoved { card: Option<Card>, from: CardPlace, to: CardPlace },
    /// A leader changed place; its name is absent for those who did not see it.
    LeaderMoved { leader: Option<Leader>, owner: Option<Faction>, to: LeaderPlace },
    /// A battle was decided.
    Fought(Box<BattleReport>),
    /// A rule shaped a price, limit, strength or total.
    Term {
        text: String,
        #[serde(default, skip_serializing_if = "TermRole::is_a_fact")]
        role: TermRole,
    },
    /// Anything else.
    Told { seat: Option<Faction>, place: Option<Area>, text: String },
    /// A rule was weighed. These stay out of the log and of saves; `why` reads them.
    #[serde(skip_deserializing)]
    #[cfg_attr(test, schemars(skip))]
    Aside { bearing: Bearing, text: String },
}

/// What a term adds to the events around it, and so how it is [retold](crate::retell).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TermRole {
    /// Something that no other event says.
    #[default]
    Fact,
    /// How a price or an income comes to this much. It is told with the payment.
    Sum(Spice),
    /// Only its rule, since the next event gives the result.
    Citation,
    /// Nothing. It is a step of the working, which only the full detail shows.
    Working,
}

impl TermRole {
    fn is_a_fact(&self) -> bool {
        *self == Self::Fact
    }

    /// The whole of a term with this role.
    pub(crate) fn completing(self, text: &str) -> String {
        if let Self::Sum(spice) = self { format!("{text}: {spice}") } else { text.to_owned() }
    }
}

/// What came of weighing a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bearing {
    /// It applied.
    Applied,
    /// It was asked a question, and had nothing to say to it.
    Irrelevant,
    /// One of its conditions was not met.
    Unmet,
    /// A Karama stopped it.
    Stopped,
    /// This other rule forbade it.
    Forbidden(Rule),
}

/// Whether it is a secret who has yet to pass at an optional prompt. A seat that can do nothing else passes at once,
/// so one that is still thinking holds a card, a traitor or too little spice.
pub(crate) fn is_veiled(kind: PromptKind, rule: Rule, is_window: bool) -> bool {
    let is_for_a_card = kind == PromptKind::Power
        && (rule.chapter() == Chapter::Cards || rule.chapter() == Chapter::NexusCards && rule != Rule::NEXUS_CARD_DRAW);
    is_window || is_for_a_card || matches!(kind, PromptKind::Charity | PromptKind::Traitor | PromptKind::PhaseEnd)
}

impl Event {
    /// Whether its rule applied. One that was declined, or weighed and did nothing, did not.
    pub fn applied(&self) -> bool {
        !matches!(self.what, What::Passed { .. }) && self.bearing().is_none_or(|it| it == Bearing::Applied)
    }

    /// What came of weighing its rule, if it is an aside.
    pub(crate) fn bearing(&self) -> Option<Bearing> {
        if let What::Aside { bearing, .. } = self.what { Some(bearing) } else { None }
    }

    /// Whether it belongs in the log of one seat or, with none, in that of a reader who sees everything.
    pub fn is_for(&self, seat: Option<Faction>) -> bool {
        let Some(reader) = seat else { return !self.outward };
        match &self.what {
            What::Passed { seat, kind, window } if is_veiled(*kind, self.rule, *window) => *seat == reader,
            _ => self.audience.is_none_or(|audience| audience.contains(reader)),
        }
    }

    /// Whether it belongs in the log of an onlooker, who has no seat.
    pub fn is_public(&self) -> bool {
        match &self.what {
            What::Passed { kind, window, .. } if is_veiled(*kind, self.rule, *window) => false,
            _ => self.outward || self.audience.is_none(),
        }
    }

    /// Whether it is the doing of the action that `declaration` declared.
    pub fn carries_out(&self, declaration: &Event) -> bool {
        matches!(
            (&self.what, &declaration.what),
            (What::Acted { seat, action, .. }, What::Declared { seat: by, action: declared, .. })
                if (seat, action) == (by, declared)
        )
    }

    /// The faction that it is chiefly about.
    pub fn seat(&self) -> Option<Faction> {
        match &self.what {
            What::Declared { seat, .. }
            | What::Acted { seat, .. }
            | What::Passed { seat, .. }
            | What::Removed { seat, .. }
            | What::Entered { seat, .. }
            | What::Claimed { seat, .. }
            | What::ClaimEnded { seat, .. } => Some(*seat),
            What::Paid(payment) => payment.to.faction().or(payment.from.faction()),
            What::Transferred(transfer) => Some(transfer.faction),
            What::Flipped { world, .. } => Some(world.native()),
            What::Occupied { seat, .. } | What::Told { seat, .. } => *seat,
            What::CardMoved { to: CardPlace::Hand(seat), .. }
            | What::CardMoved { from: CardPlace::Hand(seat), .. }
            | What::LeaderMoved { to: LeaderPlace::With(seat), .. } => Some(*seat),
            What::LeaderMoved { owner, .. } => *owner,
            What::Fought(report) => report.winner,
            What::Began | What::CardMoved { .. } | What::Term { .. } | What::Aside { .. } => None,
        }
    }

    /// The territory or world that it is about.
    pub fn place(&self) -> Option<Area> {
        match &self.what {
            What::Transferred(Transfer { to: Place::Tanks, from: place, .. })
            | What::Transferred(Transfer { to: place, .. })
            | What::Removed { place, .. }
            | What::Entered { place, .. } => Some(place.area()),
            What::Paid(Payment { from: Purse::Board(piece), .. } | Payment { to: Purse::Board(piece), .. }) => {
                Some(piece.territory().into())
            }
            What::Flipped { world, .. }
            | What::Claimed { world, .. }
            | What::ClaimEnded { world, .. }
            | What::Occupied { world, .. } => Some((*world).into()),
            What::Fought(report) => Some(report.place),
            What::Told { place, .. } => *place,
            _ => None,
        }
    }

    /// The spice that it moved.
    pub fn spice(&self) -> Option<Spice> {
        if let What::Paid(payment) = &self.what { Some(payment.spice) } else { None }
    }
}

/// One line of the log, without its rule. A [`Passage`](crate::Passage) has it as a story would.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.what {
            What::Began if self.phase == Phase::Setup => f.write_str("Setup"),
            What::Began => write!(f, "Turn {}: {}", self.turn, self.phase),
            What::Declared { seat, summary, .. } => write!(f, "Declared: {seat} {summary}"),
            What::Acted { seat, summary, .. } => write!(f, "{seat} {summary}"),
            What::Passed { seat, kind, .. } => write!(f, "{seat} passes ({})", kind.in_words()),
            What::Paid(payment) => payment.fmt(f),
            What::Transferred(transfer) => transfer.fmt(f),
            What::Removed { seat, place, forces } => {
                write!(f, "{seat} loses {forces} from {place} for the rest of the game")
            }
            What::Entered { seat, place, count } => write!(f, "{seat} enters {} with {count}", place.area()),
            What::Flipped { world, side, population } => write!(f, "{world} turns {side}: population {population}"),
            What::Claimed { world, seat, cause } => write!(f, "{seat} has a claim to {world}: {cause}"),
            What::ClaimEnded { world, seat } => write!(f, "The {seat} claim to {world} ends"),
            What::Occupied { world, seat: Some(seat) } => write!(f, "{seat} occupies {world}"),
            What::Occupied { world, seat: None } => write!(f, "{world} is no longer occupied"),
            What::CardMoved { card: Some(card), from, to } => write!(f, "{card} goes from {from} to {to}"),
            What::CardMoved { card: None, from, to } => write!(f, "A card goes from {from} to {to}"),
            What::LeaderMoved { leader: Some(leader), to, .. } => write!(f, "{leader} {to}"),
            What::LeaderMoved { owner: Some(owner), to, .. } => write!(f, "An unseen {owner} leader {to}"),
            What::LeaderMoved { to, .. } => write!(f, "An unseen leader {to}"),
            What::Fought(report) => report.headline().fmt(f),
            What::Term { text, role } => role.completing(text).fmt(f),
            What::Told { text, .. } | What::Aside { text, .. } => text.fmt(f),
        }
    }
}

impl fmt::Display for CardPlace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Deck => f.write_str("the deck"),
            Self::DeckBottom => f.write_str("the bottom of the deck"),
            Self::Discards => f.write_str("the discards"),
            Self::Hand(faction) => faction.fmt(f),
            Self::Cache(faction) => write!(f, "the {faction} cache"),
            Self::Row => f.write_str("the row"),
            Self::Lot => f.write_str("the auction"),
            Self::Removed => f.write_str("the box"),
        }
    }
}

impl fmt::Display for LeaderPlace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::With(faction) => write!(f, "joins {faction}"),
            Self::Tanks => f.write_str("goes to the Tanks"),
            Self::SetAside => f.write_str("is set aside"),
        }
    }
}
