//! The hook points that powers subscribe to, the forms by which actions are judged, and the few operations that
//! change state: transfer, pay, move a card, move a leader.
//!
//! From here down, five things are passed to nearly every function, and go by one letter: `p` is the public state,
//! `t` a [`Table`], `v` a seat's [`View`], `f` the [`Form`] of an action, and `e` the [`Engine`].

mod book;
mod bystanders;
mod candidates;
mod cards;
mod component;
mod config;
mod denial;
mod draft;
mod engine;
mod entry;
mod fact;
mod fields;
mod force_fields;
mod form;
mod general_points;
mod geography;
mod homebrew;
mod hooks;
mod layout;
mod leaders;
mod log;
mod memory;
mod numbers;
mod observe;
mod pay;
mod point;
mod power;
mod presence;
pub(crate) mod query;
mod refusal;
mod reply;
mod ruleset;
mod setup_keys;
mod shown;
mod sight;
mod stand_in;
mod table;
mod timing;
mod transfer;
mod view;
mod watch;
mod worlds;

pub(crate) use book::{Book, Subscription};
pub(crate) use bystanders::BystanderRules;
pub(crate) use candidates::Candidates;
pub(crate) use cards::take_copy;
pub use component::ComponentKey;
pub(crate) use component::{Checked, Component, LayoutStage, SecretHolder, SummaryPart, ensure};
pub(crate) use config::{Config, Patch};
pub(crate) use denial::Denial;
pub(crate) use draft::Draft;
pub(crate) use engine::Engine;
pub(crate) use entry::Entry;
pub use fact::Fact;
pub(crate) use force_fields::Origin;
pub(crate) use form::{Effect, Filler, Form, Halt, Need, Quoted, check, does, refuse, require};
pub(crate) use geography::whole_territories;
pub(crate) use homebrew::{Brew, Slot};
pub(crate) use hooks::Rank;
pub(crate) use leaders::DEATHS_FACE_DOWN;
pub(crate) use log::{Log, aside, cite, skip, tell, term, whisper};
pub(crate) use observe::Observer;
pub(crate) use pay::Bill;
pub(crate) use point::{Answerer, Point, PointListing, SharedQuestion, points};
pub use power::Reminder;
pub(crate) use power::{Absence, Power, Trigger, Urgency};
pub use refusal::{Fault, Reason, Refusal};
pub(crate) use reply::{Bounds, Limit};
pub(crate) use ruleset::Ruleset;
pub(crate) use setup_keys::SetupKeys;
pub use shown::{KeyWording, PieceFace, SeatNote, ShownPiece};
pub(crate) use sight::Sight;
pub(crate) use stand_in::{ShippedStandIn, StandInRules};
pub(crate) use table::{Answer, Table};
pub(crate) use timing::place_after;
pub(crate) use view::View;

/// What nearly every phase and power needs.
pub(crate) mod prelude {
    pub(crate) use super::general_points::*;
    pub(crate) use super::query::*;
    pub(crate) use super::{
        Answer, Bill, Book, Candidates, Denial, Engine, Entry, Form, Halt, Quoted, Rank, Reason, Table, Trigger,
        Urgency, View, aside, check, cite, does, place_after, refuse, require, skip, take_copy, tell, term, whisper,
        whole_territories,
    };
    pub(crate) use super::{Power, Reminder, points};
    pub(crate) use crate::catalog::*;
    pub(crate) use crate::state::moment::*;
    pub(crate) use crate::state::*;
}

/// What a component needs, besides that.
pub(crate) mod component_prelude {
    pub(crate) use super::layout::*;
    pub(crate) use super::prelude::*;
    pub(crate) use super::{
        Checked, Component, ComponentKey, Fact, KeyWording, LayoutStage, SeatNote, SecretHolder, SetupKeys, ShownPiece,
        Sight, SummaryPart, ensure,
    };
    pub(crate) use crate::state::input::Read;
}
