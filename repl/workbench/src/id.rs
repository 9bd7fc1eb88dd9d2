//! The game's ids and actions as they cross to the page.

use sandtable_core::Action;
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

/// An action as the page holds it. It may name a homebrew rule, so it can be read only once its game has been opened.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct WrittenAction(serde_json::Value);

impl WrittenAction {
    pub(crate) fn read(&self) -> crate::Answer<Action> {
        Action::deserialize(&self.0).map_err(|error| format!("The action cannot be read: {:.300}.", error.to_string()))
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
