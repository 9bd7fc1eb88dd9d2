//! The machinery that phases and powers are written with. It has one folder for each job:
//!
//! - `ruleset` has the hook points, and the powers that subscribe to them in one game.
//! - `table` answers questions from the public facts.
//! - `form` judges an action.
//! - `engine` changes the state: it transfers forces, pays spice, and moves cards and leaders.
//! - `component` is what a piece that belongs to one faction or module must say about itself.
//!
//! From here down, five things are passed to nearly every function, and go by one letter: `p` is the public state,
//! `t` a [`Table`], `v` a [`SeatView`], `f` the [`Form`] of an action, and `e` the [`Engine`].

mod component;
mod engine;
mod form;
mod ruleset;
mod table;

pub use component::ComponentKey;
pub(crate) use component::bystanders::BystanderRules;
pub use component::fact::Fact;
pub use component::key_shape::{KeyNames, KeyShape};
pub(crate) use component::setup_keys::SetupKeys;
pub use component::shown::{KeyWording, PieceFace, SeatNote, ShownPiece};
pub(crate) use component::sight::Sight;
pub(crate) use component::stand_in::{ShippedStandIn, StandInRules};
pub(crate) use component::{Checked, Component, ComponentDeck, LayoutStage, SecretHolder, SummaryPart, ensure};
pub(crate) use engine::Engine;
pub(crate) use engine::cards::take_copy;
pub(crate) use engine::leaders::DEATHS_FACE_DOWN;
pub(crate) use engine::observe::Observer;
pub(crate) use engine::pay::Bill;
pub(crate) use form::candidates::Candidates;
pub(crate) use form::draft::Draft;
pub(crate) use form::force_fields::Origin;
pub use form::refusal::{Fault, Reason, Refusal};
pub(crate) use form::{Effect, Filler, Form, Halt, MissingKey, Quoted, Shortfall, check, does, fault, refuse, require};
pub(crate) use ruleset::Ruleset;
pub(crate) use ruleset::book::{Book, Subscription};
pub(crate) use ruleset::config::Config;
pub(crate) use ruleset::denial::Denial;
pub(crate) use ruleset::homebrew::{HomebrewBehaviour, Params};
pub(crate) use ruleset::hooks::Rank;
pub(crate) use ruleset::need::Absence;
pub(crate) use ruleset::patch::Patch;
pub(crate) use ruleset::point::{Answerer, Point, PointListing, SharedQuestion, points};
pub use ruleset::power::Reminder;
pub(crate) use ruleset::power::{Power, Trigger, Urgency};
pub(crate) use ruleset::power_builder::PowerBuilder;
pub(crate) use ruleset::reply::{Bounds, Limit};
pub(crate) use ruleset::slot::{Slot, SlotContent, SlotSubject};
pub(crate) use ruleset::wording::RuleWording;
pub(crate) use table::geography::whole_territories;
pub(crate) use table::log::{Log, tell, term, whisper, why_applied, why_not, why_noted};
pub(crate) use table::seat_view::SeatView;
pub(crate) use table::timing::place_after;
pub(crate) use table::{Answer, Table};

/// What nearly every phase and power needs.
pub(crate) mod prelude {
    pub(crate) use super::ruleset::general_points::*;
    pub(crate) use super::ruleset::query::*;
    pub(crate) use super::{
        Answer, Bill, Book, Candidates, Denial, Engine, Form, Halt, PowerBuilder, Quoted, Rank, Reason, SeatView,
        Table, Trigger, Urgency, check, does, fault, place_after, refuse, require, take_copy, tell, term, whisper,
        whole_territories, why_applied, why_not, why_noted,
    };
    pub(crate) use super::{Power, Reminder, points};
    pub(crate) use crate::catalog::*;
    pub(crate) use crate::state::moment::*;
    pub(crate) use crate::state::*;
}

/// What a component needs, besides that.
pub(crate) mod component_prelude {
    pub(crate) use super::component::layout::*;
    pub(crate) use super::prelude::*;
    pub(crate) use super::{
        Checked, Component, ComponentDeck, ComponentKey, Fact, KeyNames, KeyShape, KeyWording, LayoutStage, Ruleset,
        SeatNote, SecretHolder, SetupKeys, ShownPiece, Sight, SummaryPart, ensure,
    };
    pub(crate) use crate::state::input::Read;
}
