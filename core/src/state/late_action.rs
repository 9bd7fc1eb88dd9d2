//! An action is made before any game is named, so it may name something that only some game's catalog has. Such an
//! action keeps its call as it was written, and is read when a game judges it.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value as Json;

use super::{Action, BadAction, MOST_SPICE};
use crate::catalog::{Catalog, is_an_added_name};

/// Whether some arguments name a thing that a catalog has added, as a value or as a key.
pub(super) fn names_an_addition(json: &Json) -> bool {
    match json {
        Json::String(text) => is_an_added_name(text),
        Json::Array(items) => items.iter().any(names_an_addition),
        Json::Object(map) => map.iter().any(|(key, value)| is_an_added_name(key) || names_an_addition(value)),
        _ => false,
    }
}

/// The arguments of an action that has yet to be read.
pub(super) type UnreadArguments = Arc<Vec<Json>>;

impl Action {
    /// The action as a game with this catalog reads it. Until then, one that names an added thing has no keys.
    pub fn read_by(&self, catalog: &Catalog) -> Result<Self, BadAction> {
        let _catalog = catalog.in_force();
        self.resolved().map(Cow::into_owned)
    }

    /// The same action of a game with this catalog, in a form that can be printed and compared without the catalog.
    #[must_use]
    pub fn detached_from(self, catalog: &Catalog) -> Self {
        let _catalog = catalog.in_force();
        if catalog.additions().is_none() {
            return self;
        }
        Self::parse(self.verb().name(), &self.arguments()).unwrap_or(self)
    }

    /// The action with every name read by the catalog that is in force.
    #[inline]
    pub(crate) fn resolved(&self) -> Result<Cow<'_, Self>, BadAction> {
        match &self.unread {
            None => Ok(Cow::Borrowed(self)),
            Some(arguments) => {
                let mut action = Self::parse_within(self.verb().name(), arguments, MOST_SPICE)?;
                for (key, value) in self.args() {
                    action.set(key, value.clone());
                }
                Ok(Cow::Owned(action))
            }
        }
    }
}
