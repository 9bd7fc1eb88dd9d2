//! The game that a new table starts with: a setup, a save, or a scenario's position.

use std::hash::{BuildHasher, RandomState};

use sandtable_core::{Catalog, Faction, Journal, Seed, Setup};
use sandtable_scripting::Settings;
use serde_json::json;

use crate::Error;
use crate::commands::setup::SetupArgs;
use crate::commands::source::SourceArgs;

/// Who sits down when nobody is named. A faction that is asked for takes the place of the last.
const BASE_FACTIONS: [Faction; 6] =
    [Faction::Atreides, Faction::Harkonnen, Faction::Fremen, Faction::Emperor, Faction::Guild, Faction::BeneGesserit];

#[derive(clap::Args)]
#[command(next_help_heading = "A new game")]
#[command(mut_arg("seats", |seats| seats.help("2 to 6 factions, in the order of their circles [default: the base six]")))]
#[command(mut_arg("from", |from| from.conflicts_with_all(["SetupArgs", "seed"])))]
pub(super) struct NewGameArgs {
    /// The same seed deals the same cards [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    source: SourceArgs,
}

impl NewGameArgs {
    /// Whether any flag says what game to start.
    pub(super) fn is_given(&self) -> bool {
        self.source.from.is_some()
            || self.seed.is_some()
            || !self.setup.variant.is_empty()
            || !self.setup.keys().is_empty()
    }

    /// The game. If the flags name no factions, `wanted` are among them, and so are those that the variant adds.
    pub(super) fn journal(&self, wanted: &[String], settings: &Settings) -> Result<Journal, Error> {
        if let Some(journal) = self.source.journal(settings)? {
            return Ok(journal);
        }
        let mut keys = self.setup.keys();
        keys.insert("seed".into(), self.seed.unwrap_or_else(random_seed).into());
        let variant = self.setup.variant(settings)?;
        if !keys.contains_key("seats") {
            let catalog = variant.as_ref().map(|variant| variant.catalog().clone()).unwrap_or_default();
            let _catalog = catalog.in_force();
            keys.insert("seats".into(), json!(seats_with(super::factions(wanted)?, &catalog)));
        }
        let mut setup = Setup::new_game(keys.into());
        if let Some(variant) = variant {
            setup = setup.with_variant(variant);
        }
        Ok(Journal::start(&setup)?)
    }
}

/// It is small enough to be a plain number in a save, and too large to be guessed from the cards.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % Seed::MOST_EXACT
}

fn seats_with(mut wanted: Vec<Faction>, catalog: &Catalog) -> Vec<Faction> {
    for (added, _) in catalog.added_factions() {
        if wanted.len() < BASE_FACTIONS.len() && !wanted.contains(&added) {
            wanted.push(added);
        }
    }
    let mut seats = BASE_FACTIONS.map(|faction| catalog.playing_as(faction)).to_vec();
    for &faction in &wanted {
        if !seats.contains(&faction) {
            if let Some(last_unwanted) = seats.iter().rposition(|seat| !wanted.contains(seat)) {
                seats.remove(last_unwanted);
            }
            seats.push(faction);
        }
    }
    seats
}
