//! Saves: JSON with readable ids. Loading trusts the state and never replays, so a corrected rule cannot break an old
//! save. It does check the state, each pending step against the events that caused it, and whether the save has been
//! edited. It repairs nothing.

mod checks;
mod edits;
mod migration;
mod parts;
#[cfg(test)]
mod schema;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::{Value as Json, json};

use super::journal::{FactChange, JournalPage};
use super::{Game, Journal, Variant};
use crate::catalog::{Additions, Catalog};
use crate::rules::ensure;
use crate::rules::prelude::*;
use crate::rules::{Config, Engine, Log};

/// The format of the saves that this version writes.
pub const SAVE_FORMAT: u32 = 1;

/// The message of a fault is cut to this many characters, since it may quote a key of any length.
const LONGEST_FAULT: usize = 1000;

/// A test writes this from the types, and fails while it is stale. It lies in the crate so that it is packaged too.
const SCHEMA: &str = include_str!("../../../save.schema.json");

/// The JSON Schema of the saves that this version writes. Loading checks more than a schema can.
pub fn save_schema() -> Json {
    serde_json::from_str(SCHEMA).expect("a test has written it as JSON")
}

/// A game of sandtable with its past, secrets and all.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Save<'a> {
    /// The layout of the rest.
    #[cfg_attr(test, schemars(extend("const" = SAVE_FORMAT)))]
    format: u32,
    /// The keys that the game was made from. They are only a record: loading does not read them.
    setup: Cow<'a, Json>,
    /// What is fixed for the whole game.
    config: Cow<'a, Config>,
    /// The source of its variant, if it has one.
    variant: Option<Cow<'a, str>>,
    /// What it adds to the printed catalog, if anything. The rest may then name those things too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    catalog: Option<Cow<'a, Additions>>,
    /// How many actions have been accepted.
    version: u64,
    /// Whether the record goes back to setup.
    has_history: bool,
    /// A checksum of `config` and `state`, to tell whether they have been edited.
    checksum: String,
    /// The game as it stands.
    state: Cow<'a, State>,
    /// The log, oldest first.
    events: Vec<Cow<'a, Event>>,
    /// What each action did to the table.
    changes: Vec<Cow<'a, FactChange>>,
}

fn owned<T: Clone>(items: Vec<Cow<T>>) -> Vec<T> {
    items.into_iter().map(Cow::into_owned).collect()
}

fn to_json_text(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("every key of a save is a string")
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| error.to_string())
}

/// Makes a variant from its source. It is boxed so that the code that reads saves is not compiled again in each
/// caller's crate.
type Compile<'a> = Box<dyn FnOnce(&str) -> Result<Variant, String> + 'a>;

/// A save that has been read, and not yet checked.
struct ParsedSave {
    save: Save<'static>,
    catalog: Catalog,
    variant: Option<Variant>,
    is_edited: bool,
}

/// Where a save begins in a text. Its first key is `format`, or `changes` if a tool has sorted the keys.
fn start_of_save(text: &str) -> Option<usize> {
    let opens_a_save = |at: &usize| {
        let rest = text[at + 1..].trim_start();
        rest.starts_with("\"format\"") || rest.starts_with("\"changes\"")
    };
    text.match_indices('{').map(|(at, _)| at).find(opens_a_save)
}

/// How many lines end before a save begins, if anything but white space stands there.
fn stray_lines(text: &str) -> Option<usize> {
    let before = &text[..start_of_save(text)?];
    let is_stray = !before.trim().is_empty() && !before.trim_start().starts_with("{\"");
    is_stray.then(|| before.matches('\n').count())
}

fn read_catalog(additions: Json) -> Result<Catalog, String> {
    let _printed = Catalog::PRINTED.in_force();
    let additions: Option<Additions> =
        serde_path_to_error::deserialize(additions).map_err(|error| error.to_string())?;
    let catalog = Catalog::new(additions.unwrap_or_default()).map_err(|fault| fault.to_string())?;
    crate::powers::additions::check(&catalog)?;
    Ok(catalog)
}

impl ParsedSave {
    /// The format comes first, since a later one may differ in anything else. The variant comes next, since the
    /// rest may name its rules.
    fn new(text: &str, compile: Compile) -> Result<Self, String> {
        #[derive(Default, Deserialize)]
        #[serde(default, expecting = "a map")]
        struct SaveOutline {
            format: Json,
            catalog: Json,
            variant: Json,
            config: Json,
            state: Json,
        }
        let SaveOutline { format, catalog, variant, config, state } =
            serde_json::from_str(text).map_err(|error| match error.classify() {
                Category::Eof => format!("it is cut short ({error})"),
                Category::Data => format!("it is not a save ({error})"),
                Category::Syntax if let Some(line) = stray_lines(text) => {
                    format!("there is other text before the save, which begins on line {}; take it out", line + 1)
                }
                Category::Syntax | Category::Io => format!("it is not JSON ({error})"),
            })?;
        ensure!(!format.is_null(), "it is not a save (it has no `format`)");
        ensure!(format == SAVE_FORMAT, "it has format {format}, and this version reads format {SAVE_FORMAT}");
        let catalog = read_catalog(catalog).map_err(|fault| format!("catalog: {fault}"))?;
        let _in_force = catalog.in_force();
        let variant = variant.as_str().map(compile).transpose()?;
        let is_its_own =
            |variant: &Variant| variant.catalog().additions().is_none() || catalog.has_the_rows_of(variant.catalog());
        ensure!(variant.as_ref().is_none_or(is_its_own), "its `catalog` is not the one that its variant adds");
        let mut save: Save = read(text)?;
        let numbers = &save.config.patch.numbers;
        variant.as_ref().map_or_else(|| numbers.check(), |variant| variant.check_patch(numbers))?;
        migration::config(save.config.to_mut(), &config);
        Ok(Self { is_edited: save.checksum != edits::checksum(config, state), save, catalog, variant })
    }

    /// The checks that can name a fault come first, since the checksum can only tell that something has changed.
    fn load(self) -> Result<Journal, String> {
        let Self { save, catalog, variant, is_edited } = self;
        let _in_force = catalog.in_force();
        ensure!(save.version <= Seed::MOST_EXACT, "no game has had {} actions", save.version);
        let variant = variant.map(Arc::new);
        let state = save.state.into_owned();
        let rules = crate::game::setup::rulesets::ruleset(
            &catalog,
            save.config.into_owned(),
            state.public.seated(),
            variant.as_ref(),
        );
        let mut game = Game { state, rules, variant, version: save.version };
        if is_edited {
            // What the seats remember having seen may no longer be true after an edit.
            game.state.clear_memories();
        }
        game.check_invariants()?;
        Engine::new(&mut game.state, &game.rules, &Log::default()).review_face_down();
        let journal = Journal {
            setup: Arc::new(save.setup.into_owned()),
            has_history: save.has_history,
            first: JournalPage::loaded(game, owned(save.events), owned(save.changes)),
            later: Vec::new(),
            undone: Vec::new(),
        };
        journal.check_record()?;
        if is_edited {
            edits::check_edited(journal.game())?;
        }
        Ok(journal)
    }
}

/// Why a save cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSave(String);

impl fmt::Display for BadSave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the save cannot be loaded: {:.LONGEST_FAULT$}", self.0)
    }
}

impl std::error::Error for BadSave {}

impl Journal {
    /// The game and its log, secrets and all.
    pub fn to_json(&self) -> String {
        let _catalog = self.game().catalog().in_force();
        let events = self.events().map(Cow::Borrowed);
        let changes = self.changes().map(Cow::Borrowed);
        to_json_text(&Save { events: events.collect(), changes: changes.collect(), ..self.head() })
    }

    /// A save without its past.
    fn head(&self) -> Save<'_> {
        let game = self.game();
        Save {
            format: SAVE_FORMAT,
            setup: Cow::Borrowed(&self.setup),
            config: Cow::Borrowed(&game.rules.config),
            variant: game.variant.as_ref().map(|variant| variant.source().into()),
            catalog: game.catalog().additions().map(Cow::Borrowed),
            version: game.version,
            has_history: self.has_history,
            checksum: edits::checksum(json!(game.rules.config), json!(game.state)),
            state: Cow::Borrowed(&game.state),
            events: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Loads a save. If it has a variant, `compile` makes that from its source. Undo stops at the load.
    pub fn from_json(text: &str, compile: impl FnOnce(&str) -> Result<Variant, String>) -> Result<Self, BadSave> {
        ParsedSave::new(text, Box::new(compile)).and_then(ParsedSave::load).map_err(BadSave)
    }
}
