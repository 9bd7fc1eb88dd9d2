//! The games in a file: a scenario's, a save's or a table's.

use std::path::{Path, PathBuf};

use sandtable_core::Journal;
use sandtable_scripting::{GameOrigin, Limits, Outcome, PlayedGame, Settings, load_save, read_text, run_quietly};

use crate::Error;
use crate::play::read_table;
use crate::storage::{Content, is_table};

/// What a file holds.
pub(crate) enum Source {
    /// The one game of a save or a table.
    Stored(Journal),
    /// How a scenario ran.
    Scenario(Outcome),
}

impl Source {
    /// A `.rhai` file is a scenario, and so is a name that is no file's. Any other file is a stored game.
    pub(crate) fn open(file: &Path, settings: &Settings) -> Result<Source, Error> {
        if file.is_file() && !Content::Script.fits(file) {
            return Ok(Source::Stored(stored_game(file, settings.limits)?));
        }
        let script = super::open(file, settings)?;
        let mut settings = settings.clone();
        settings.keep_games = true;
        Ok(Source::Scenario(run_quietly(&script, &settings)))
    }
}

/// The game in a table or a save.
pub(crate) fn stored_game(file: &Path, limits: Limits) -> Result<Journal, Error> {
    if is_table(file) {
        return read_table(file, limits);
    }
    match load_save(&read_text(file, limits)?, limits) {
        Ok(journal) => Ok(journal),
        Err(error) if Content::Save.fits(file) => Err(error.into()),
        Err(error) => Err(format!("{error}; if {} is a scenario, end its name in .rhai", file.display()).into()),
    }
}

/// The flags that pick one game out of a file.
#[derive(Clone, clap::Args)]
pub(crate) struct SourceArgs {
    /// Start from a scenario's position, a save, or a copy of a table, instead of from setup
    #[arg(long, value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,

    /// Which of the scenario's games: its number, or words of its test's name
    #[arg(long, value_name = "N|WORDS", requires = "from")]
    game: Option<String>,

    /// Start where the scenario leaves its game, not where it sets it up
    #[arg(long, requires = "from")]
    at_end: bool,
}

impl SourceArgs {
    /// The game, if a file is named.
    pub(crate) fn journal(&self, settings: &Settings) -> Result<Option<Journal>, Error> {
        let Some(file) = &self.from else { return Ok(None) };
        match Source::open(file, settings)? {
            Source::Stored(_) if self.game.is_some() => {
                Err(format!("{} holds one game, so --game has no use", file.display()).into())
            }
            Source::Stored(journal) => Ok(Some(journal)),
            Source::Scenario(Outcome { error: Some(error), .. }) => {
                Err(error.to_string().trim_start_matches("error: ").into())
            }
            Source::Scenario(outcome) => {
                let played = self.chosen(&outcome.games, file)?;
                Ok(Some(if self.at_end { &played.end } else { &played.start }.clone()))
            }
        }
    }

    fn chosen<'a>(&self, games: &'a [PlayedGame], file: &Path) -> Result<&'a PlayedGame, String> {
        let title = |game: &PlayedGame| {
            let fork = if game.origin == GameOrigin::Forked { " (a fork)" } else { "" };
            format!("{}{fork}", game.test.as_deref().unwrap_or("outside any test"))
        };
        let fits = |&(number, game): &(usize, &PlayedGame)| {
            let wanted = self.game.as_deref();
            if let Some(Ok(wanted)) = wanted.map(str::parse::<usize>) {
                return wanted == number;
            }
            // A fork or a shared game starts as another game does, so only its end is worth offering.
            if game.origin == GameOrigin::Forked && !self.at_end {
                return false;
            }
            match wanted {
                Some(words) => title(game).to_lowercase().contains(&words.to_lowercase()),
                None => game.origin != GameOrigin::Shared || self.at_end,
            }
        };
        let fitting: Vec<_> = (1..).zip(games).filter(fits).collect();
        let listing = match fitting[..] {
            [(_, only)] => return Ok(only),
            [] if games.is_empty() => return Err(format!("{} makes no game", file.display())),
            [] => (1..).zip(games).collect(),
            _ => fitting,
        };
        let lines: String = listing.into_iter().map(|(number, it)| format!("\n{number:4}  {}", title(it))).collect();
        Err(format!("say with --game which game of {} is meant:{lines}", file.display()))
    }
}
