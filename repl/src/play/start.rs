//! The game that a new table starts with: a setup, a save, or a scenario's position.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use sandtable_core::{Faction, Journal, Setup};
use sandtable_scripting::{Origin, Played, Script, Settings, compile_variant, read_text, run};
use serde_json::json;

use super::table::is_table;
use crate::Error;
use crate::commands::{self, setup::SetupArgs};

/// Who sits down when nobody is named. A faction that is asked for takes the place of the last.
const BASE_FACTIONS: [Faction; 6] =
    [Faction::Atreides, Faction::Harkonnen, Faction::Fremen, Faction::Emperor, Faction::Guild, Faction::BeneGesserit];

#[derive(clap::Args)]
#[command(next_help_heading = "A new game")]
#[command(mut_arg("seats", |seats| seats.help("2 to 6 factions, in the order of their circles [default: the base six]")))]
pub(super) struct Start {
    /// A save, a scenario file or a bundled scenario to start from, instead of setup
    #[arg(conflicts_with_all = ["SetupArgs", "seed"])]
    file: Option<PathBuf>,

    /// Which of the scenario's games: its number, or words of its test's name
    #[arg(long, value_name = "N|WORDS", requires = "file")]
    game: Option<String>,

    /// Start where the scenario leaves its game, not where it sets it up
    #[arg(long, requires = "file")]
    at_end: bool,

    /// The same seed deals the same cards [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    setup: SetupArgs,
}

impl Start {
    /// Whether any flag says what game to start.
    pub(super) fn is_given(&self) -> bool {
        self.file.is_some() || self.seed.is_some() || self.setup.variant.is_some() || !self.setup.keys().is_empty()
    }

    /// The game. If the flags name no factions, `wanted` are among them.
    pub(super) fn journal(&self, wanted: &[Faction], settings: &Settings) -> Result<Journal, Error> {
        match &self.file {
            Some(file) => self.in_file(file, settings),
            None => self.at_setup(wanted, settings),
        }
    }

    fn at_setup(&self, wanted: &[Faction], settings: &Settings) -> Result<Journal, Error> {
        let mut keys = self.setup.keys();
        // Rhai's integers are signed, and a script may read the seed back.
        keys.insert("seed".into(), json!(self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 1)));
        keys.entry("seats").or_insert_with(|| json!(seats_with(wanted)));
        let setup = self.setup.variant(settings)?.into_iter().fold(Setup::new_game(keys.into()), Setup::with_variant);
        Ok(Journal::start(&setup)?)
    }

    fn in_file(&self, file: &Path, settings: &Settings) -> Result<Journal, Error> {
        if is_table(file) {
            return Err(format!("{0} is a table; sit down at it with `--table {0}`", file.display()).into());
        }
        if file.exists()
            && let text = read_text(file)?
            && text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
        {
            let compile = |source: &str| compile_variant(&Script::new("the saved variant", source), settings.limits);
            return Ok(Journal::from_json(&text, compile)?);
        }
        let script = commands::open(file, settings.bundle)?;
        let outcome = run(&script, &Settings { keep_games: true, ..settings.clone() }, |_| {});
        if let Some(error) = outcome.error {
            return Err(error.to_string().into());
        }
        let Played { start, end, .. } = self.chosen(outcome.games, script.name())?;
        Ok(if self.at_end { end } else { start })
    }

    fn chosen(&self, mut games: Vec<Played>, script: &str) -> Result<Played, Error> {
        games.retain(|game| self.at_end || matches!(game.origin, Origin::Made | Origin::Loaded));
        let title = |game: &Played| game.test.clone().unwrap_or_else(|| "outside any test".into());
        let fits = |(number, game): &(usize, &Played)| match self.game.as_deref().map(|it| (it, it.parse::<usize>())) {
            None => true,
            Some((_, Ok(wanted))) => wanted == *number,
            Some((words, Err(_))) => title(game).to_lowercase().contains(&words.to_lowercase()),
        };
        let fitting: Vec<_> = (1..).zip(&games).filter(fits).collect();
        let listing = match fitting.as_slice() {
            [(_, only)] => return Ok((*only).clone()),
            [] if games.is_empty() => return Err(format!("{script} makes no game").into()),
            [] => (1..).zip(&games).collect(),
            _ => fitting,
        };
        let lines: String = listing.into_iter().map(|(number, it)| format!("\n{number:4}  {}", title(it))).collect();
        Err(format!("say with --game which game of {script} to play:{lines}").into())
    }
}

fn seats_with(wanted: &[Faction]) -> Vec<Faction> {
    let mut seats = BASE_FACTIONS.to_vec();
    for &faction in wanted {
        if !seats.contains(&faction) {
            seats.iter().rposition(|seat| !wanted.contains(seat)).map(|last| seats.remove(last));
            seats.push(faction);
        }
    }
    seats
}
