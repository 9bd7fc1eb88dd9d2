//! The table as the page draws it: the ground, who is playing, and everything that stands or lies on it.

mod cast;
mod discoveries;
mod ground;
mod items;
mod knowledge;
mod livery;
mod slots;

pub(crate) use cast::{Cast, about};
pub(crate) use ground::Ground;
pub(crate) use items::{BoardItem, items};
pub(crate) use knowledge::knowledge;
pub(crate) use livery::Livery;
