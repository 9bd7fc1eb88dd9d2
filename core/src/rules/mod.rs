//! The hook points that powers subscribe to, the forms by which actions are judged, and the few operations that
//! change state: transfer, pay, move a card, move a leader.

mod amendment;
mod book;
mod candidates;
mod cards;
mod config;
mod engine;
mod fields;
mod form;
mod geography;
mod leaders;
mod log;
mod numbers;
mod observe;
mod pay;
mod presence;
pub(crate) mod query;
mod refusal;
mod reply;
mod ruleset;
mod table;
mod transfer;
mod view;
mod watch;
mod worlds;

pub(crate) use book::{Book, Entry, Subscription};
pub(crate) use candidates::Candidates;
pub(crate) use config::{Config, Patch};
pub(crate) use engine::Engine;
pub(crate) use fields::Origin;
pub(crate) use form::{Draft, Effect, Filler, Form, Halt, Need, Quoted, check, does, refuse, require};
pub(crate) use log::{Decision, Log, aside, cite, skip, tell, term, whisper};
pub(crate) use observe::Observer;
pub(crate) use pay::Bill;
pub use refusal::{Fault, Reason, Refusal};
pub(crate) use reply::{Bounds, Limit};
pub(crate) use ruleset::{Absence, Brew, Power, Rank, Ruleset, Slot, Trigger, Urgency};
pub(crate) use table::{Answer, Table};
pub(crate) use view::View;

/// What nearly every phase and power needs.
pub(crate) mod prelude {
    pub(crate) use super::query::*;
    pub(crate) use super::{
        Answer, Bill, Book, Candidates, Engine, Form, Halt, Quoted, Rank, Reason, Table, Trigger, Urgency, View, aside,
        check, cite, does, refuse, require, skip, tell, term, whisper,
    };
    pub(crate) use crate::catalog::*;
    pub(crate) use crate::state::moment::*;
    pub(crate) use crate::state::*;
}
