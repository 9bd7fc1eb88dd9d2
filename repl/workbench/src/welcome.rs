//! What the page asks for once, when it opens.

use sandtable_core::{Faction, Level, Named};
use sandtable_scripting::Settings;
use serde::Serialize;
use ts_rs::TS;

use crate::board::{Ground, Livery};
use crate::id::Labelled;
use crate::study::StudyStart;

#[derive(Serialize, TS)]
pub(crate) struct Welcome {
    version: &'static str,
    ground: Ground,
    factions: Vec<Livery>,
    levels: Vec<Labelled>,
    /// The names of the scripts that come with the program.
    bundled: Vec<String>,
    /// Something to try at once in the sandbox.
    first_position: StudyStart,
    first_game: StudyStart,
}

impl Welcome {
    pub(crate) fn new(settings: &Settings) -> Welcome {
        Welcome {
            version: env!("CARGO_PKG_VERSION"),
            ground: Ground::new(),
            factions: Faction::ALL.iter().copied().map(Livery::of).collect(),
            levels: Labelled::all(Level::ALL.iter().copied()),
            bundled: settings.bundle.0.iter().map(|(name, _)| (*name).into()).collect(),
            first_position: StudyStart::first_position(),
            first_game: StudyStart::first_game(),
        }
    }
}
