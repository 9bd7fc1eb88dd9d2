//! The rules of the Dune board game (Gale Force Nine, 2019) for twelve factions, with the Homeworlds module.
//!
//! A [`Setup`] starts a [`Game`]. A seat's [`Action`] can be quoted ([`Quote`]) or done, and is otherwise refused
//! with the rules that it breaks ([`Refusal`]). A [`View`] is the game as one seat knows it, and lists that seat's
//! options. A [`Journal`] around a game keeps its [`Event`]s, undoes, saves, and says [`Why`] a [`Rule`] applied.
//! A [`Variant`] changes the rules, and a [`Catalog`] adds factions, cards and places. A [`Bot`] or any other
//! [`Policy`] plays a seat, [`odds`] is the battle calculator, and [`search`] finds endings and lines of play.
//!
//! There is no I/O, clock or thread here: the same setup, seed and actions give the same game on any machine.

mod bots;
mod catalog;
mod game;
pub mod odds;
mod phases;
mod powers;
mod rules;
pub mod search;
mod state;

pub use bots::{Advice, Bot, Level, Policy, Stall, Weights};
pub use catalog::*;
pub use game::sheet;
pub use game::{
    ActionOption, AuctionFacts, BadSave, BattleFacts, BattleSideFacts, Call, Choices, ClaimRecord, CollectedSpice,
    CommitmentFacts, Endless, Episode, FlipStakes, Frame, Game, Homebrew, HookPoint, Journal, Memory, Partial, Passage,
    Patchable, PendingStep, Prompt, Quote, Reader, Rulebook, SAVE_FORMAT, SeatFacts, Setup, SetupFaults, Threat,
    Variant, VariantFault, VariantLayer, View, Watchdog, Why, WorldFacts, retell, save_schema,
};
pub use rules::{
    ComponentKey, Fact, Fault, KeyNames, KeyShape, KeyWording, PieceFace, Reason, Refusal, Reminder, SeatNote,
    ShownPiece,
};
pub use state::{
    Action, BadAction, BattleReport, Bearing, Bidding, CardPlace, Cause, Claim, Count, Dice, Event, Forces,
    LONGEST_TEXT, LeaderPlace, Listing, MOST_SPICE, Payment, Plan, Presence, Purse, Seed, SideReport, Spice,
    SpiceRange, Strength, TermRole, Transfer, Value, Victory, What,
};

// These serve the program's other crates. Like all that is hidden, they may change in any release.
#[doc(hidden)]
pub use state::{Rhai, scramble};
