//! Saves: JSON with readable ids. Loading trusts the state and never replays, so a corrected rule cannot break an old
//! save. It does check the state, and each pending step against the events that caused it. It repairs nothing.

mod checks;
mod parts;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::invariants::ensure;
use super::journal::{Change, Page};
use super::{Game, Journal, Variant, setup};
use crate::rules::Config;
use crate::rules::prelude::*;

/// The format of the saves that this version writes.
pub const SAVE_FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<'a> {
    format: u32,
    setup: Cow<'a, Json>,
    config: Cow<'a, Config>,
    variant: Option<Cow<'a, str>>,
    version: u64,
    has_history: bool,
    state: Cow<'a, State>,
    events: Vec<Cow<'a, Event>>,
    changes: Vec<Cow<'a, Change>>,
}

fn owned<T: Clone>(items: Vec<Cow<T>>) -> Vec<T> {
    items.into_iter().map(Cow::into_owned).collect()
}

fn written(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("every key of a save is a string")
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| error.to_string())
}

impl Save<'_> {
    /// The format comes first, since a later one may differ in anything else. The variant comes next, since the
    /// rest may name its rules.
    fn parse(
        text: &str,
        compile: impl FnOnce(&str) -> Result<Variant, String>,
    ) -> Result<(Self, Option<Variant>), String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
            #[serde(default)]
            variant: Json,
        }
        let Header { format, variant } = serde_json::from_str(text).map_err(|error| error.to_string())?;
        ensure!(format == SAVE_FORMAT, "it has format {format}, and this version reads format {SAVE_FORMAT}");
        let variant = variant.as_str().map(compile).transpose()?;
        Ok((read(text)?, variant))
    }
}

/// Why a save cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSave(String);

impl fmt::Display for BadSave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the save cannot be loaded: {}", self.0)
    }
}

impl std::error::Error for BadSave {}

impl Journal {
    /// The game and its log, secrets and all.
    pub fn to_json(&self) -> String {
        let (events, changes) = (self.events().map(Cow::Borrowed), self.changes().map(Cow::Borrowed));
        written(&Save { events: events.collect(), changes: changes.collect(), ..self.head() })
    }

    /// A save without its past.
    fn head(&self) -> Save<'_> {
        let game = self.game();
        Save {
            format: SAVE_FORMAT,
            setup: Cow::Borrowed(&self.setup),
            config: Cow::Borrowed(&game.rules.config),
            variant: game.variant.as_ref().map(|variant| variant.source().into()),
            version: game.version,
            has_history: self.has_history,
            state: Cow::Borrowed(&game.state),
            events: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Loads a save. If it has a variant, `compile` makes that from its source. Undo stops at the load.
    pub fn from_json(text: &str, compile: impl FnOnce(&str) -> Result<Variant, String>) -> Result<Self, BadSave> {
        Save::parse(text, compile).and_then(|(save, variant)| Self::load(save, variant)).map_err(BadSave)
    }

    fn load(save: Save, variant: Option<Variant>) -> Result<Self, String> {
        let variant = variant.map(Arc::new);
        let state = save.state.into_owned();
        let rules = setup::ruleset(save.config.into_owned(), state.public.seated(), variant.as_ref());
        let game = Game { state, rules, variant, version: save.version };
        game.check_invariants()?;
        let journal = Self {
            setup: Arc::new(save.setup.into_owned()),
            has_history: save.has_history,
            first: Page::loaded(game, owned(save.events), owned(save.changes)),
            later: Vec::new(),
            undone: Vec::new(),
        };
        journal.check_record()?;
        Ok(journal)
    }
}
