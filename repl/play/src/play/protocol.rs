//! What a driver says to a [`PlaySession`](super::PlaySession), and what it hears back.

use std::fmt;

use sandtable_core::{Action, ActionOption, Choices, Event, Faction, Partial, Prompt, Quote, Refusal, Spice, Victory};

use super::{SkipSpan, Stops};
use crate::table::TableError;

/// What a driver asks of a [`PlaySession`](super::PlaySession).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlayRequest {
    /// Catches up with the table, and then gives one round of automatic answers or finds who is awaited.
    Advance,
    /// Only catches up with the table.
    CatchUp,
    /// Does a whole action for a seat.
    Act(Faction, Action),
    /// Asks what an action would do, without doing it.
    Quote(Faction, Action),
    /// Asks for everything that a seat can do now.
    Options(Faction),
    /// Asks for the legal values of the next key of an action that is being put together.
    Choices(Faction, Partial),
    /// Passes a seat's present chance, and later ones of the same kind.
    Skip(Faction, SkipSpan),
    /// Bids for a seat in the present auction, by the least raise each time, as far as this much. With 0 the seat is
    /// out of the auction.
    BidUpTo(Faction, Spice),
    /// Takes back the last answer that a person gave, and all that followed it. Only someone who plays alone can.
    Undo,
    /// Sets where the game stops to ask a seat, and forgets what it has skipped.
    SetStops(Faction, Stops),
    /// Says that a seat wants to act or look around, whether or not it is awaited.
    Interject(Faction),
    /// Answers [`PlayUpdate::HandOver`]: the shared screen is now in that seat's hands.
    HandedOver(Faction),
    /// Answers [`PlayUpdate::RollCall`]: nobody wants to act. With a span, later ones of the same kind pass too.
    PassRollCall(Option<SkipSpan>),
    /// Takes a seat's secrets off a shared screen, and tells everyone all that they have not yet been told.
    PutAway,
}

/// What a [`PlaySession`](super::PlaySession) tells its driver. It holds nothing that the screen may not show.
///
/// When a request moves play on, its last update says what comes next. It is one of those from
/// [`MoreToDo`](Self::MoreToDo) down.
#[derive(Debug)]
#[non_exhaustive]
pub enum PlayUpdate {
    /// What has happened since the reader was last told.
    Happened(Vec<Event>),
    /// A shared screen is changing hands, and all that it shows must be wiped.
    HideSecrets,
    /// The answer to [`PlayRequest::Quote`], if the action is legal.
    Quoted(Box<Quote>),
    /// The answer to [`PlayRequest::Options`].
    Options(Vec<ActionOption>),
    /// The answer to [`PlayRequest::Choices`]. There are none if the action is complete or cannot be completed.
    Choices(Option<Choices>),
    /// A seat's action is done and stored.
    Accepted(Faction),
    /// The game is back where it was before a seat gave this answer.
    TakenBack(Faction, Action),
    /// The rules forbid the action that was sent.
    Refused(Refusal),
    /// Something happened at the table while the seat chose, so its action was not done.
    MovedOn(Faction, Action),
    /// The request makes no sense now, and nothing has changed.
    Declined(PlayObjection),

    /// Send [`PlayRequest::Advance`] at once.
    MoreToDo,
    /// A seat may act. It has no prompt if it is interjecting.
    Asked(Faction, Option<Prompt>),
    /// The shared screen must pass to this seat. Send [`PlayRequest::HandedOver`] once it has.
    HandOver(Faction),
    /// These seats at a shared screen all have the same prompt, and must be asked aloud. To hand the screen only to the
    /// one that could answer would give its cards away. Send [`PlayRequest::Interject`] or
    /// [`PlayRequest::PassRollCall`].
    RollCall(Vec<Prompt>),
    /// People in other sessions are awaited. They are not named where that would show who holds a card. Send
    /// [`PlayRequest::Advance`] after a while, or when the store has changed.
    Waiting(Option<Vec<Faction>>),
    /// The game is over.
    Ended(Victory),
    /// Play cannot go on.
    Failed(TableError),
}

/// Why a [`PlayRequest`] was declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayObjection {
    /// The seat is not one of this session's.
    NotPlayedHere(Faction),
    /// The screen is shared, and has not been handed to that seat.
    NotHandedOver(Faction),
    /// At a shared screen, chances are skipped only at a roll call.
    SkipAtSharedScreen,
    /// The seat may not pass its present prompt.
    CannotPass,
    /// The prompt is part of every turn, so it cannot be skipped for the whole game.
    WouldSitOutGame,
    /// No roll call is open.
    NoRollCall,
    /// The seat is not being asked for a bid.
    NotBidding,
    /// Each seat bids only once in this auction, so a limit would mean nothing.
    BidsOnlyOnce,
    /// Other people play at the table, and have seen what an undo would take back.
    UndoInCompany,
    /// The session has given no answer that it could take back.
    NothingToUndo,
}

impl fmt::Display for PlayObjection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlayObjection::NotPlayedHere(seat) => write!(f, "{seat} is not played here."),
            PlayObjection::NotHandedOver(seat) => write!(f, "The screen has not been handed to {seat}."),
            PlayObjection::SkipAtSharedScreen => {
                f.write_str("At a shared keyboard, that is agreed by all when they are asked aloud.")
            }
            PlayObjection::CannotPass => f.write_str("You cannot pass now."),
            PlayObjection::WouldSitOutGame => f.write_str("That would sit out the game; `skip` sits out a turn."),
            PlayObjection::NoRollCall => f.write_str("Nobody is being asked aloud."),
            PlayObjection::NotBidding => f.write_str("That is for when it is your turn to bid."),
            PlayObjection::BidsOnlyOnce => f.write_str("You have only one bid in this auction, so name it outright."),
            PlayObjection::UndoInCompany => f.write_str("Nothing can be taken back in a game with other people."),
            PlayObjection::NothingToUndo => f.write_str("You have done nothing since you sat down that can be undone."),
        }
    }
}
