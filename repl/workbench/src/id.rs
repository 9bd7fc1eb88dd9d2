//! The game's ids as they cross to the page.

use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS};

/// A faction, place, rule or the like. To the page it is only a string, to be compared and sent back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Id<T>(pub(crate) T);

impl<T> TS for Id<T> {
    type WithoutGenerics = Id<()>;
    type OptionInnerType = Self;

    fn name(_: &Config) -> String {
        "string".into()
    }

    fn inline(config: &Config) -> String {
        Self::name(config)
    }
}

/// Something that can be chosen, with the words to show for it.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Labelled {
    pub(crate) id: String,
    pub(crate) label: String,
}

impl Labelled {
    pub(crate) fn new(id: impl Into<String>, label: impl Into<String>) -> Labelled {
        Labelled { id: id.into(), label: label.into() }
    }

    pub(crate) fn all<T: sandtable_core::Named>(values: impl IntoIterator<Item = T>) -> Vec<Labelled> {
        values.into_iter().map(|value| Labelled::new(value.id(), sandtable_scripting::sentence(value.name()))).collect()
    }
}
