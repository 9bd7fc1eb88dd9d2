//! The game's ids and actions as they cross to the page.

use std::marker::PhantomData;

use sandtable_core::{Action, Named};
use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS};

/// A faction, place, rule or the like. To the page it is only a string, to be compared and sent back.
///
/// It is written by the catalog that is in force. A request holds a [`WrittenId`] for anything that a variant can add.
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

/// An id as the page sent it. It may be of an added thing, so it can be read only once its game has been opened.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct WrittenId<T>(String, #[serde(skip)] PhantomData<T>);

impl<T: Named> WrittenId<T> {
    pub(crate) fn of(value: T) -> WrittenId<T> {
        WrittenId(value.id().into(), PhantomData)
    }

    pub(crate) fn read(&self) -> crate::Answer<T> {
        T::parse(&self.0).map_err(sandtable_scripting::sentence)
    }

    /// What a request names, if this game has it. The page may still be showing a game that had other things.
    pub(crate) fn if_known(written: Option<&WrittenId<T>>) -> Option<T> {
        written?.read().ok()
    }
}

impl<T> TS for WrittenId<T> {
    type WithoutGenerics = WrittenId<()>;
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

    pub(crate) fn all<T: Named>(values: impl IntoIterator<Item = T>) -> Vec<Labelled> {
        values.into_iter().map(|value| Labelled::new(value.id(), sandtable_scripting::sentence(value.name()))).collect()
    }
}
